import type { Expr } from '../../../expr/tree.js';
import type { StepPlan } from '../lesson-builder.js';

/** How one operation on written numbers is done. */
export interface Explanation {
  readonly result: Expr;
  /** A sentence and the lines, the result last, for when this is one operation among several. */
  readonly summary: string;
  readonly lines: readonly Expr[];
  /** The whole lesson, for when it is the only one. With none, the summary is the one step. */
  readonly steps: readonly StepPlan[];
  /** The picture of the question, before anything is worked out. */
  readonly opening?: Expr;
}

export const linesOf = (steps: readonly StepPlan[]): Expr[] => steps.flatMap(({ to }) => to ?? []);
