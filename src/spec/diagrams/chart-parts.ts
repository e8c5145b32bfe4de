import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue } from '../../expr/walk.js';
import type { DiagramContext } from '../diagram.js';
import type { Drawn, Look } from '../figure.js';
import { mathAt, mathHeight, mathWidth } from './terms.js';

export const CHART_WIDTH = 320;

export const spoken = (item: Expr): string => (item.kind === 'text' ? item.text : pretty(item));

export function listOf(arg: Expr | undefined, most: number, what: string, { fail }: DiagramContext): readonly Expr[] {
  const items = arg?.kind === 'list' ? arg.items : [];
  return items.length > 0 && items.length <= most ? items : fail(`Give a list of 1 to ${most} ${what}.`);
}

export function numberIn(item: Expr, { fail }: DiagramContext): number {
  const value = literalValue(item)?.toNumber();
  return value !== undefined && Number.isFinite(value) ? value : fail(`${pretty(item)} is not a written number.`);
}

/** The indices meant by a list of positions, which count from 1. */
export function positionsIn(arg: Expr | undefined, count: number, context: DiagramContext): ReadonlySet<number> {
  const positions = arg?.kind === 'list' ? arg.items.map((item) => numberIn(item, context)) : [];
  const stray = positions.find((position) => !Number.isInteger(position) || position < 1 || position > count);
  if (stray !== undefined) context.fail(`There is no position ${stray}.`, `Count from 1 to ${count}.`);
  return new Set(positions.map((position) => position - 1));
}

type Box = readonly [left: number, top: number, right: number, bottom: number];

/** Writes labels where there is room and drops the others, so the important ones should come first. */
export class Labels {
  readonly shapes: Drawn[] = [];
  private readonly taken: Box[] = [];

  keepClear(box: Box): void {
    this.taken.push(box);
  }

  write(centre: number, y: number, label: Expr, look?: Look): void {
    const [across, down] = [mathWidth(label) / 2, mathHeight(label) / 2];
    const x = Math.min(Math.max(centre, across), CHART_WIDTH - across);
    const box: Box = [x - across, y - down, x + across, y + down];
    const meets = ([left, top, right, bottom]: Box): boolean =>
      left < box[2] + 2 && box[0] - 2 < right && top < box[3] && box[1] < bottom;
    if (2 * across > CHART_WIDTH || this.taken.some(meets)) return;
    this.taken.push(box);
    this.shapes.push(mathAt(x, y, label, look));
  }
}

/** The indices up to `count`, the marked ones first. */
export const markedFirst = (count: number, marked: ReadonlySet<number>): number[] => [
  ...new Set([...marked, ...Array(count).keys()]),
];
