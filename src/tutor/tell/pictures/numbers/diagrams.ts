// Each gives undefined for numbers that its diagram cannot show well.
import { call, decimal, list, num, quoted, unbracketed } from '../../../../expr/build.js';
import type { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { MOST_WHOLES } from '../../../../spec/diagrams/fraction-bars.js';
import { MOST_HUNDREDS } from '../../../../spec/diagrams/fraction-grid.js';
import { MOST_DIGITS, paddedDigits } from '../../../../spec/diagrams/point-shift.js';
import { amountOf, piecesOf } from '../../../solve/numbers/numerals.js';

export const UNKNOWN = quoted('?');

/** The first of these that can be drawn. With none, the last picture stays. */
export const firstOf = (...options: (Expr | undefined | false)[]): Expr[] | undefined => {
  const picture = options.find(Boolean);
  return picture ? [picture] : undefined;
};

const isShort = (value: Rational): boolean =>
  String(value.top).length + String(value.bottom).length < 19 && (value.toDecimal() ?? '').length < 13;

export const tree = (expr: Expr, ...branchAndValue: Expr[]): Expr => call('expressionTree', expr, ...branchAndValue);

/** Jumps from `start`, with the stops after the first `known` jumps hidden. */
export function jumps(
  start: Expr,
  moves: readonly Expr[],
  known = moves.length,
  show: (value: Rational) => Expr = decimal,
): Expr | undefined {
  const values = [amountOf(start)];
  for (const move of moves) values.push(amountOf(move).add(values.at(-1) as Rational));
  if (moves.length > 12 || !values.every(isShort)) return undefined;
  const stops = values.map((value, at) => (at === 0 ? unbracketed(start) : at > known ? UNKNOWN : show(value)));
  return call('numberJumps', list(stops), list(moves.map(unbracketed)));
}

const isDrawable = (numeral: Expr, most: number): boolean =>
  piecesOf(numeral).bottom < 1_000_000n && amountOf(numeral).abs().toNumber() <= most;

export function bars(...rows: Expr[]): Expr | undefined {
  const termsOf = (row: Expr): readonly Expr[] => (row.kind === 'sum' && !row.style ? row.terms : [row]);
  const sizeOf = (row: Expr): number => termsOf(row).reduce((all, term) => all + amountOf(term).abs().toNumber(), 0);
  const fits = rows.length <= 5 && rows.every((row) => sizeOf(row) <= (rows.length > 2 ? 8 : MOST_WHOLES));
  return fits && rows.flatMap(termsOf).every((part) => isDrawable(part, MOST_WHOLES))
    ? call('fractionBars', ...rows.map(unbracketed))
    : undefined;
}

const cellsAlong = (side: Expr): number => Number(piecesOf(side).bottom * amountOf(side).abs().ceil());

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
  const across = columns.map((column) => (hidden === 'columns' ? UNKNOWN : decimal(column)));
  return call('areaModel', list(rows.map((row) => decimal(row))), list(across), list(cells));
}

export function chips(wholes: readonly bigint[], isMarked: (whole: bigint) => boolean = () => false): Expr {
  const marked = wholes.flatMap((whole, at) => (isMarked(whole) ? num(at + 1) : []));
  return call('chips', list(wholes.map(num)), ...(marked.length > 0 ? [list(marked)] : []));
}

/** As many copies of a piece as fill a length. */
export function fitted(length: Expr, piece: Expr): Expr | undefined {
  const count = amountOf(length).div(amountOf(piece));
  return count.toNumber() <= 60 && count.toNumber() >= 0.05 && amountOf(piece).sign > 0
    ? call('laidAlong', list([unbracketed(length), unbracketed(piece), num(count)]))
    : undefined;
}
