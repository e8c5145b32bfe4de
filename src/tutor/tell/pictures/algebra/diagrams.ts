import { call, list, quoted } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf } from '../../../../expr/walk.js';
import { mathWidth, total } from '../../../../spec/diagrams/terms.js';
import { readTerms } from '../../../solve/algebra/monomial.js';
import { isSum, termsOf } from '../../../solve/algebra/trees.js';

export type Mark = 'cancel' | 'group';

export const UNKNOWN = quoted('?');
const BLANK = quoted('');
const ROOM = 316;
const MOST_SIDES = 8;
const MOST_TILED_TERMS = 12;

export const chips = (expr: Expr, mark?: Mark): Expr => call('factorChips', expr, ...(mark ? [quoted(mark)] : []));

/** Chips whose factors have the colours that they have in each of `others`. */
export const chipsAmong = (expr: Expr, others: readonly Expr[]): Expr => call('factorChips', expr, list(others));

export const tiles = (terms: readonly Expr[], sorted = false): Expr | undefined =>
  terms.length > MOST_TILED_TERMS
    ? undefined
    : call('algebraTiles', list(terms), ...(sorted ? [quoted('sorted')] : []));

/** Tiles for a sum of terms, and chips for anything else. */
export const pictureOf = (expr: Expr): Expr =>
  (isSum(expr) && readTerms(expr) ? tiles(termsOf(expr)) : undefined) ?? chips(expr);

type CellAt = (row: number, column: number) => Expr;

function grid(rows: readonly Expr[], columns: readonly Expr[], cellAt: CellAt): Expr | undefined {
  const cells = rows.map((_, row) => columns.map((_, column) => cellAt(row, column)));
  const across = [rows, ...columns.map((side, at) => [side, ...cells.map((row) => row[at] as Expr)])];
  const width = total(across.map((items) => Math.max(...items.map(mathWidth)) + 10));
  if (width > ROOM || Math.max(rows.length, columns.length) > MOST_SIDES) return undefined;
  return call('areaModel', list(rows), list(columns), list(cells.map(list)));
}

/** An area model, turned on its side if only that fits a phone. Without `cellAt` the cells are empty. */
export const area = (rows: readonly Expr[], columns: readonly Expr[], cellAt: CellAt = () => BLANK): Expr | undefined =>
  grid(rows, columns, cellAt) ?? grid(columns, rows, (row, column) => cellAt(column, row));

/** As many of the pictures as fit above the text: two area models of one row each, or else just the first. */
export function stackable(pictures: readonly Expr[]): Expr[] {
  const isStrip = (picture: Expr): boolean =>
    picture.kind === 'call' && picture.name === 'areaModel' && childrenOf(picture.args[0] as Expr).length === 1;
  const two = pictures.slice(0, 2);
  return two.every(isStrip) ? two : two.slice(0, 1);
}
