import { bracketed, neg, num, quotient, unbracketed } from '../../expr/build.js';
import { pretty } from '../../expr/print.js';
import { Rational } from '../../expr/rational.js';
import type { Comparison, Expr } from '../../expr/tree.js';
import { literalValue, symbolsOf } from '../../expr/walk.js';
import type { DiagramContext, DiagramKind } from '../diagram.js';
import type { Amount, Caption, Color, Drawn, Look, Position } from '../figure.js';
import { minus, plus } from './live/amounts.js';
import { captionHeight, captionWidth } from './measure.js';
import { itemsOf, kindOf, rectangle, splitTerm, stroke } from './terms.js';

const WIDTH = 320;
const PAN_WIDTH = 144;
export const PAN_CENTRES = [74, 246] as const;
const LEAST_LOAD_HEIGHT = 84;
const MOST_LOAD_HEIGHT = 200;
const MOST_COPIES = 6;
const GAP = 3;
const STRING_LENGTH = 12;
export const TILT = 10;
const ACTIONS = ['add', 'multiply', 'divide'];
const SIGNS: Partial<Record<Comparison, string>> = { '=': '=', '<': '<', '<=': '≤', '>': '>', '>=': '≥' };

/** A weight, or for a negative term a balloon. */
interface Load {
  readonly caption: Caption;
  readonly lifts: boolean;
  readonly color: Color;
  /** Cancelled by its opposite, or one of the shares that a division sets aside. */
  readonly isGone?: boolean;
}

interface Action {
  readonly verb: string;
  readonly amount: Expr;
}

export const balance: DiagramKind = {
  name: 'balance',
  signature: 'balance(equation or inequality, "add" | "multiply" | "divide", amount)',
  summary: 'Terms as weights, negative ones as balloons. The optional verb and amount act on both sides.',
  example: 'balance(2x + 3 = 11, "add", -3)',
  lower([statement, ...rest], context) {
    const op = statement?.kind === 'relation' && statement.ops.length === 1 ? statement.ops[0] : undefined;
    if (statement?.kind !== 'relation' || !op || !SIGNS[op]) {
      return context.fail('A balance shows one equation or inequality.', 'Write it as balance(2x + 3 = 11).');
    }
    const action = readAction(rest, context);
    const pans = statement.sides.map((side) => fillPan(side, action));
    const badge = pans.some((pan) => !pan.showsAction) ? badgeOf(action) : undefined;
    const stacks = badge ? statement.sides.map((side) => fillPan(side, undefined).rows) : pans.map((pan) => pan.rows);
    const panY = Math.max(LEAST_LOAD_HEIGHT, ...stacks.map(stackHeight)) + TILT + 4;
    const { tilt, sign } = leaning(statement.sides, op);
    const shapes = [
      ...scalesAt(panY, tilt),
      { kind: 'text', at: [WIDTH / 2, panY - 14], caption: [sign], bold: true, key: 'sign' } satisfies Drawn,
      ...stacks.flatMap((rows, side) => drawStack(rows, side, panY + (side === 0 ? tilt : -tilt))),
      ...PAN_CENTRES.flatMap((x): Drawn[] =>
        badge ? [{ kind: 'text', at: [x, panY + 44], caption: badge, color: 'orange', bold: true }] : [],
      ),
    ];
    const doing = action ? `, about to ${action.verb} both sides: ${pretty(action.amount)}` : '';
    const description = `A balance showing ${pretty(statement)}${doing}.`;
    return { width: WIDTH, height: panY + 66, description, shapes, lines: [statement] };
  },
};

function readAction([verb, amount, extra]: readonly Expr[], context: DiagramContext): Action | undefined {
  if (!verb) return undefined;
  if (verb.kind === 'text' && ACTIONS.includes(verb.text) && amount && !extra) return { verb: verb.text, amount };
  return context.fail('After its equation a balance takes a verb and an amount.', 'Such as "add", -3 or "divide", 2.');
}

function badgeOf(action: Action | undefined): Caption | undefined {
  if (!action) return undefined;
  const { verb, amount } = action;
  const math = amount.kind === 'neg' || amount.kind === 'sum' ? bracketed(amount) : amount;
  return [verb === 'divide' ? '÷ ' : '× ', { math }];
}

/** Two plain numbers tip the beam as they really would, whatever the statement says. */
function leaning(sides: readonly Expr[], op: Comparison): { tilt: number; sign: string } {
  const [left, right] = sides.map(literalValue);
  if (!left || !right) return { tilt: op === '=' ? 0 : op.startsWith('<') ? -TILT : TILT, sign: SIGNS[op] ?? '' };
  const order = left.compare(right);
  return { tilt: order * TILT, sign: order === 0 ? '=' : op === '=' ? '≠' : order < 0 ? '<' : '>' };
}

function smallCount(expr: Expr | undefined): number | undefined {
  const count = expr?.kind === 'number' && expr.value.isInteger ? expr.value.toNumber() : 0;
  return count >= 2 && count <= MOST_COPIES ? count : undefined;
}

function loadOf(term: Expr, color?: Color): Load {
  const lifts = isNegative(term);
  const fits = captionWidth([{ math: term }]) <= PAN_WIDTH - 10;
  return {
    caption: fits ? [{ math: unbracketed(term) }] : ['…'],
    lifts,
    color: color ?? (symbolsOf(term).length > 0 ? 'blue' : 'green'),
  };
}

function isNegative(term: Expr): boolean {
  if (term.kind === 'neg') return !isNegative(term.arg);
  if (term.kind === 'product') return term.factors.filter(isNegative).length % 2 === 1;
  return term.kind === 'quotient' && isNegative(term.top) !== isNegative(term.bottom);
}

/** `3x` as three `x`, and `-2(x + 1)` as two `-(x + 1)`. */
function copiesOf(term: Expr): Expr[] {
  if (term.kind === 'neg') return copiesOf(term.arg).map(neg);
  if (term.kind !== 'product' || term.factors.length !== 2) return [term];
  const [first, unit] = term.factors as [Expr, Expr];
  const count = smallCount(first.kind === 'neg' ? first.arg : first);
  if (!count || symbolsOf(unit).length === 0) return [term];
  return Array.from({ length: count }, () => (first.kind === 'neg' ? neg(unit) : unit));
}

function termsOf(side: Expr): readonly Expr[] {
  if (literalValue(side)?.isZero) return [];
  return itemsOf(side);
}

/** A side cut into equal shares, if that can be drawn. */
function sharesOf(side: Expr, count: number): Expr[] | undefined {
  const value = literalValue(side);
  if (value) return Array.from({ length: count }, () => num(value.div(Rational.of(count))));
  const copies = copiesOf(side);
  if (copies.length === count) return copies;
  return side.kind === 'symbol' ? Array.from({ length: count }, () => quotient(side, num(count))) : undefined;
}

function signedKey(term: Expr, isOpposite: boolean): string {
  const { amount } = splitTerm(term);
  return `${isOpposite ? amount.neg() : amount} ${kindOf(term)}`;
}

function loadsUnder(side: Expr, { verb, amount }: Action, split: (term: Expr) => Expr[]): Load[] | undefined {
  const own = termsOf(side).flatMap(split);
  if (verb === 'add') {
    const added = termsOf(amount).flatMap(split);
    const uncancelled = added.map((term) => signedKey(term, false));
    const kept = own.map((term) => {
      const partner = uncancelled.indexOf(signedKey(term, true));
      if (partner >= 0) uncancelled[partner] = '';
      return { ...loadOf(term), isGone: partner >= 0 };
    });
    return [...kept, ...added.map((term, at) => ({ ...loadOf(term, 'orange'), isGone: uncancelled[at] === '' }))];
  }
  const count = smallCount(amount);
  if (!count) return undefined;
  if (verb === 'divide') return sharesOf(side, count)?.map((share, at) => ({ ...loadOf(share), isGone: at > 0 }));
  if (own.length > 1) return undefined;
  return Array.from({ length: count }).flatMap((_, at) =>
    own.map((term) => loadOf(term, at > 0 ? 'orange' : undefined)),
  );
}

/** The most detailed drawing of a side that fits: copies one by one, then whole terms, then a single weight. */
export function fillPan(side: Expr, action: Action | undefined): { rows: Load[][]; showsAction: boolean } {
  for (const split of [copiesOf, (term: Expr) => [term]]) {
    const acted = action && loadsUnder(side, action, split);
    const rows = intoRows(acted ?? termsOf(side).flatMap((term) => split(term).map((copy) => loadOf(copy))));
    const room = split === copiesOf ? LEAST_LOAD_HEIGHT + 40 : MOST_LOAD_HEIGHT;
    if (stackHeight(rows) <= room) return { rows, showsAction: !action || acted !== undefined };
  }
  const added = action?.verb === 'add' ? [loadOf(action.amount, 'orange')] : [];
  return { rows: intoRows([loadOf(side), ...added]), showsAction: !action || added.length > 0 };
}

const widthOf = (load: Load): number =>
  Math.min(PAN_WIDTH, Math.max(26, Math.ceil(captionWidth(load.caption)) + (load.lifts ? 16 : 10)));
const heightOf = (load: Load): number => Math.ceil(captionHeight(load.caption)) + (load.lifts ? 12 : 8);
const rowWidth = (row: readonly Load[]): number => row.reduce((total, load) => total + widthOf(load) + GAP, -GAP);
const rowHeight = (row: readonly Load[]): number =>
  Math.max(...row.map(heightOf)) + (row[0]?.lifts ? STRING_LENGTH : 0) + 1;
export const stackHeight = (rows: readonly Load[][]): number => rows.reduce((total, row) => total + rowHeight(row), 0);

/** Rows from the pan upwards: weights first, balloons above them. */
function intoRows(loads: readonly Load[]): Load[][] {
  const rows: Load[][] = [];
  for (const load of [...loads.filter(({ lifts }) => !lifts), ...loads.filter(({ lifts }) => lifts)]) {
    const row = rows.at(-1);
    if (row && row[0]?.lifts === load.lifts && rowWidth([...row, load]) <= PAN_WIDTH) row.push(load);
    else rows.push([load]);
  }
  return rows;
}

export function drawStack(rows: readonly Load[][], side: number, panY: number): Drawn[] {
  const shapes: Drawn[] = [];
  const counts = new Map<string, number>();
  const placed: { left: number; right: number; top: number }[] = [];
  const centre = PAN_CENTRES[side] as number;
  let floor = panY - 2;
  for (const row of rows) {
    let left = Math.round(centre - rowWidth(row) / 2);
    for (const load of row) {
      const family = `${side}${load.color[0]}${load.lifts ? '-' : '+'}`;
      counts.set(family, (counts.get(family) ?? 0) + 1);
      const [width, height] = [widthOf(load), heightOf(load)];
      const [middle, bottom] = [left + width / 2, load.lifts ? floor - STRING_LENGTH : floor];
      const key = `${family}${counts.get(family)}`;
      if (load.lifts) {
        const anchor = placed.findLast((below) => below.left <= middle && middle <= below.right)?.top ?? panY;
        shapes.push(stroke(middle, anchor, middle, bottom, { stroke: 'thin', color: 'grey', key: `${key}s` }));
      }
      shapes.push(...drawLoad(load, left, bottom - height, key));
      placed.push({ left, right: left + width, top: bottom - height });
      left += width + GAP;
    }
    floor -= rowHeight(row);
  }
  return rows.length > 0 ? shapes : [{ kind: 'text', at: [centre, panY - 14], caption: ['0'] }];
}

function drawLoad(load: Load, left: number, top: number, key: string): Drawn[] {
  const [width, height] = [widthOf(load), heightOf(load)];
  const at = [left + width / 2, top + height / 2] as const;
  const look: Look = { color: load.color, key, ...(load.isGone && { fill: 'none', stroke: 'dashed' }) };
  return [
    load.lifts
      ? { kind: 'arc', center: at, radius: width / 2, radiusY: height / 2, ...look }
      : rectangle(left, top, width, height, look),
    { kind: 'text', at, caption: load.caption, key: `${key}t`, ...(load.isGone && { color: 'grey' }) },
  ];
}

export function scalesAt(panY: number, tilt: Amount): Drawn[] {
  const [middle, beamY] = [WIDTH / 2, panY + 14];
  const [left, right] = PAN_CENTRES;
  const [lower, upper] = [plus(panY, tilt), minus(panY, tilt)];
  const pan = (x: number, y: Amount, key: string): Drawn =>
    stroke(x - PAN_WIDTH / 2, y, x + PAN_WIDTH / 2, y, { stroke: 'thick', key });
  const stand: Position[] = [
    [middle, beamY],
    [middle + 16, beamY + 34],
    [middle - 16, beamY + 34],
  ];
  const beam: Position[] = [
    [left, lower],
    [left, plus(beamY, tilt)],
    [right, minus(beamY, tilt)],
    [right, upper],
  ];
  return [
    { kind: 'path', points: stand, closed: true, color: 'grey', key: 'stand' },
    { kind: 'path', points: beam, color: 'grey', key: 'beam' },
    pan(left, lower, 'left'),
    pan(right, upper, 'right'),
  ];
}
