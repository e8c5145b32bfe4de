import type { Expr } from '../../../../expr/tree.js';
import { type Monomial, multiplied, readMonomial, type Style, writeMonomial } from '../monomial.js';
import type { Grid } from './ids.js';

/** Every one of some single terms times every one of some others. */
export function gridOf(rows: readonly Expr[], columns: readonly Expr[], style: Style): Grid {
  const [down, across] = [rows, columns].map((side) => side.map(readMonomial)) as [Monomial[], Monomial[]];
  const cells = down.map((row) => across.map((column) => writeMonomial(multiplied([row, column], style), style)));
  return { rows, columns, cells };
}

export const cellOf = ({ cells }: Grid, row: number, column: number): Expr => cells.at(row)?.at(column) as Expr;
