import { and } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { symbolsOf } from '../../../../expr/walk.js';
import type { Method } from '../../../problem/demands.js';
import { hasDecimals } from '../../algebra/trees.js';
import type { Step } from '../../step.js';
import type { Plane } from '../ids.js';
import { Notation } from '../notation.js';
import type { SolveOptions } from '../solving.js';
import { gapOf, isEquation, isStraight } from '../statements.js';
import { solveCurves } from './curved.js';
import { asStatement, solveRows } from './linear.js';
import { Rows } from './rows.js';

export const MOST_UNKNOWNS = 4;

export interface FoundTogether {
  /** Without an opening or a check. */
  readonly steps: readonly Step[];
  /** `x = 1 and y = 2`, several of those, `false`, or for a dependent system some letters in terms of the others. */
  readonly line: Expr;
  readonly plane: Plane;
  readonly methods: readonly Method[];
}

/** Steps that can stand in any lesson. There are no `solutions` if there are none, or infinitely many. */
export function solveSystem(
  rows: readonly Expr[],
  options: SolveOptions = {},
): (FoundTogether & { readonly solutions: readonly ReadonlyMap<string, Expr>[] }) | undefined {
  const found = solveTogether(rows, options);
  return found && { ...found, solutions: found.plane.points.map((point) => new Map(Object.entries(point))) };
}

function solveTogether(rows: readonly Expr[], options: SolveOptions): FoundTogether | undefined {
  const letters = symbolsOf(...rows).sort();
  if (!rows.every(isEquation) || Math.max(letters.length, rows.length) > MOST_UNKNOWNS) return undefined;
  if (!rows.every((row) => isStraight(row) && gapOf(row)?.degree() === 1)) return solveCurves(rows, letters, options);
  const notation = new Notation(options.decimals ?? hasDecimals(and(...rows)));
  const { steps, line, plane, methods, solution } = solveRows(new Rows(rows, letters, notation), options.method);
  return { steps, line: solution ? asStatement(solution) : line, plane, methods: [...methods] };
}
