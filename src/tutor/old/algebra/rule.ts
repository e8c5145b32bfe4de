import type { Expr } from '../../../expr/tree.js';
import type { Mistake } from '../lesson-builder.js';
import type { Method } from '../request.js';
import type { Atoms } from './atoms.js';
import type { Style } from './monomial.js';
import type { Mark } from './pictures.js';

/** What was decided once for the whole problem. */
export interface Setting extends Style {
  readonly atoms: Atoms;
  readonly method?: Method;
  readonly nonNegative: ReadonlySet<string>;
  /** Whether a sum of fractions is to become one fraction. */
  readonly combine: boolean;
  /** Numbers that the exponent laws are about, so that their powers are worked out last. */
  readonly keptBases: ReadonlySet<string>;
  /** A result such as 5⁶ stays a power if it is larger than this. */
  readonly largestWorkedOut: number;
  /** Whether a result that is a product of brackets stays one. */
  readonly keepFactored: boolean;
  /** Whether 4ⁿ and 6ⁿ are to be written with prime bases. */
  readonly primeBases: boolean;
  /** Whether 2ⁿ⁺¹ is to be split into 2 · 2ⁿ, to make like terms. */
  readonly splitExponents: boolean;
  /** Which of the two ways of writing a root the answer must use, if it matters. */
  readonly rootsAs?: 'radicals' | 'powers';
}

export interface Place {
  readonly parent?: Expr;
  /** A factor of a fraction's top or bottom, or of a radicand, where factored form is the useful one. */
  readonly factored: boolean;
  /** Somewhere above or below a fraction bar, where routine algebra is a side task and is told briefly. */
  readonly inFraction?: boolean;
}

export interface Question {
  readonly prompt: string;
  /** By default what the move starts from, and what it gives. */
  readonly from?: Expr;
  readonly right?: Expr;
  readonly mistakes: readonly Mistake[];
  /** The working for a new exponent, to ask for when the powers are too large to compare. */
  readonly exponent?: Expr;
}

/** One step of a lesson, about one part of the expression. */
export interface Move {
  readonly title: string;
  readonly text: string;
  /** A line of working on the way to `to`. */
  readonly via?: Expr;
  readonly to: Expr;
  /** A diagram of this part. Without one the whole line is drawn as chips, with `drawn` in place of `to`. */
  readonly picture?: Expr;
  readonly drawn?: Expr;
  readonly mark?: Mark;
  /** The diagram to open the lesson with, if this move comes first. */
  readonly opening?: Expr;
  readonly question?: Question;
}

/** Proposes the moves that rewrite one node, or undefined if it has nothing to do there. The kernel checks them. */
export type Rule = (node: Expr, setting: Setting, place: Place) => readonly Move[] | undefined;

/** Leaves out mistakes that do not apply. */
export const asking = (prompt: string, ...mistakes: (readonly [Expr | undefined | false, string])[]): Question => ({
  prompt,
  mistakes: mistakes.flatMap(([to, feedback]) => (to ? [{ to, feedback }] : [])),
});
