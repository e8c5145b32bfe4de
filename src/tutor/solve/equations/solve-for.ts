import type { Expr } from '../../../expr/tree.js';
import { linesOf } from '../../../spec/statements.js';
import type { Method } from '../../problem/demands.js';
import type { Step } from '../step.js';
import { solveEquation } from './methods/equation.js';
import { readFromGraph } from './methods/graphing.js';
import { solveInequality } from './methods/inequality.js';
import { rootsOf } from './roots.js';
import { endsOf } from './solution-set.js';
import { type SolveOptions, Solving } from './solving.js';
import { isEquation, isTruth } from './statements.js';

export interface Found {
  /** Without an opening or a check. */
  readonly steps: readonly Step[];
  /** `x = 1 or x = 2`, `x > 3`, `true` or `false`. */
  readonly line: Expr;
  /** Of an equation, from the least up. */
  readonly roots: readonly Expr[];
  readonly methods: readonly Method[];
}

/** The working of one equation or inequality in one letter, by the method asked for where that fits. */
export function workOut(statement: Expr, letter: string, options: SolveOptions): Solving | undefined {
  const solving = new Solving(statement, letter, options);
  if (!isEquation(statement)) {
    if (linesOf(statement).length > 1) solving.kind = 'compound';
    if (!solveInequality(solving.workOutNumbers())) return undefined;
    return solving.mark(...endsOf(solving.line));
  }
  if (!solveEquation(solving)) return undefined;
  if (options.method !== 'graphing') return solving;
  if (isTruth(solving.line, true)) return solving.uses('graphing');
  const graphed = new Solving(statement, letter, options);
  graphed.kind = solving.kind;
  return readFromGraph(graphed, rootsOf(solving.line));
}

/** Steps that can stand in any lesson. Undefined if the statement is beyond the tutor. */
export function solveFor(statement: Expr, letter: string, options: SolveOptions = {}): Found | undefined {
  const solving = workOut(statement, letter, options);
  if (!solving) return undefined;
  const { steps, line, methods } = solving;
  return { steps, line, roots: rootsOf(line), methods: [...methods] };
}
