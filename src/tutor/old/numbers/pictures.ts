import { call, decimal, list, num, quoted, unbracketed } from '../../../expr/build.js';
import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { MOST_WHOLES } from '../../../spec/diagrams/fraction-bars.js';
import { MOST_HUNDREDS } from '../../../spec/diagrams/fraction-grid.js';
import { MOST_DIGITS, paddedDigits } from '../../../spec/diagrams/point-shift.js';
import { amountOf, fractionOf, UNKNOWN } from './numerals.js';

// Each gives undefined for numbers that its diagram cannot show well.

const isShort = (value: Rational): boolean =>
  String(value.top).length + String(value.bottom).length < 19 && (value.toDecimal() ?? '').length < 13;

export const tree = (expr: Expr, ...branchAndValue: Expr[]): Expr => call('expressionTree', expr, ...branchAndValue);

/** Jumps from `start`, with the stops after the first `known` jumps hidden. */
export function jumps(
  start: Expr,
  moves: readonly Expr[],
  show: (value: Rational) => Expr = decimal,
  known = moves.length,
): Expr | undefined {
  const values = [amountOf(start)];
  for (const move of moves) values.push(amountOf(move).add(values.at(-1) as Rational));
  if (moves.length > 12 || !values.every(isShort)) return undefined;
  const stops = values.map((value, at) => (at === 0 ? unbracketed(start) : at > known ? UNKNOWN : show(value)));
  return call('numberJumps', list(stops), list(moves.map(unbracketed)));
}

const isDrawable = (numeral: Expr, most: number): boolean => {
  const { top, bottom } = fractionOf(numeral);
  return bottom < 1_000_000n && Math.abs(Number(top) / Number(bottom)) <= most;
};

export function bars(...rows: Expr[]): Expr | undefined {
  const sizeOf = (row: Expr): number =>
    (row.kind === 'sum' ? row.terms : [row]).reduce(
      (all, term) => all + Math.max(0, Math.abs(amountOf(term).toNumber())),
      0,
    );
  const parts = rows.flatMap((row) => (row.kind === 'sum' && !row.style ? row.terms : [row]));
  const fits = rows.length <= 5 && rows.every((row) => sizeOf(row) <= (rows.length > 2 ? 8 : MOST_WHOLES));
  return fits && parts.every((part) => isDrawable(part, MOST_WHOLES))
    ? call('fractionBars', ...rows.map(unbracketed))
    : undefined;
}

const cellsAlong = (side: Expr): number => Number(fractionOf(side).bottom * amountOf(side).abs().ceil());

export const grid = (across: Expr, down: Expr): Expr | undefined =>
  [across, down].every((side) => isDrawable(side, 12) && !amountOf(side).isZero && cellsAlong(side) <= 60)
    ? call('fractionGrid', across, down)
    : undefined;

export const hundredSquare = (shown: Expr, value: Rational): Expr | undefined =>
  value.sign >= 0 && value.toNumber() <= MOST_HUNDREDS && isShort(value)
    ? call('fractionGrid', unbracketed(shown))
    : undefined;

export function shift(value: Rational, places: number): Expr | undefined {
  const text = value.abs().toDecimal();
  const fits = text && Math.abs(places) <= MOST_DIGITS && paddedDigits(text, places).digits.length <= MOST_DIGITS;
  return fits ? call('pointShift', decimal(value.abs()), num(places)) : undefined;
}

/** A rectangle of partial products. For a question, the cells or the columns are hidden. */
export function area(
  rows: readonly Rational[],
  columns: readonly Rational[],
  hidden?: 'cells' | 'columns',
): Expr | undefined {
  const digits = columns.reduce(
    (all, column) => all + (column.mul(rows[0] ?? column).toDecimal()?.length ?? 99) + 2,
    0,
  );
  if (rows.length > 4 || columns.length > 6 || digits > 30) return undefined;
  const cells = rows.map((row) =>
    list(columns.map((column) => (hidden === 'cells' ? UNKNOWN : decimal(row.mul(column))))),
  );
  return call(
    'areaModel',
    list(rows.map((row) => decimal(row))),
    list(columns.map((column) => (hidden === 'columns' ? UNKNOWN : decimal(column)))),
    list(cells),
  );
}

export const doubleLine = (upper: string, lower: string, ...pairs: (readonly Expr[])[]): Expr =>
  call('doubleNumberLine', quoted(upper), quoted(lower), ...pairs.map(list));
