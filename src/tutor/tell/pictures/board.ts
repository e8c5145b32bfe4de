import { clean } from '../../../expr/numeric.js';
import { print } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import type { SceneParam, StyledObject } from '../../../spec/schema.js';
import type { Named } from '../../solve/chance/ids.js';
import { figured } from '../../solve/formula.js';
import { axisRange, type Range } from '../../solve/ranges.js';
import type { Canvas } from '../canvas.js';

export type Look = Omit<StyledObject, 'is'>;

/** Puts the names that a solver uses into the scene. Claims show each by its caption. */
export function defineNames(
  canvas: Canvas,
  names: readonly Named[],
  captionOf: (at: number) => string | undefined,
): void {
  for (const [at, { name, is }] of names.entries()) {
    const caption = captionOf(at);
    canvas.define(name, caption ? { is: print(is), name: caption } : print(is));
  }
}

/** A parameter, as a tree for the figure and by name for a step's `controls` and a point's `drag`. */
export function handle(canvas: Canvas, name: string, param: SceneParam): [value: Expr, name: string] {
  const [min, max, value] = [param.min, param.max, param.value].map(clean) as [number, number, number];
  return [canvas.param(name, { ...param, min, max, value }), canvas.named(name)];
}

/** Axes that hold these points. With `isSquare`, both have one length, so that shapes keep their look. */
export function axesAround(
  canvas: Canvas,
  points: readonly (readonly [x: number, y: number])[],
  isSquare = false,
): { axes: string; across: Range; up: Range } {
  const [wide, tall] = [0, 1].map((axis) =>
    axisRange([...(isSquare ? [0] : []), ...points.map((point) => point[axis] as number)], 1),
  ) as [Range, Range];
  const longest = Math.max(wide.high - wide.low, tall.high - tall.low);
  const [across, up] = [wide, tall].map((range) => {
    const extra = isSquare ? Math.max(0, Math.ceil((0.8 * longest - range.high + range.low) / 2)) : 0;
    return { ...range, low: range.low - extra, high: range.high + extra };
  }) as [Range, Range];
  return { axes: canvas.styled(figured`axes(${across.low}, ${across.high}, ${up.low}, ${up.high})`, {}), across, up };
}
