import type { Expr } from '../../../expr/tree.js';
import type { Construction } from '../../../kernel/euclid/construction.js';

export interface FoundLine {
  readonly statement: Expr;
  /** An id from the kernel's list. */
  readonly reason: string;
  /** The numbers of earlier lines, counted from 1. */
  readonly from: readonly number[];
}

/** What became of a problem about a figure. None of it is trusted: the kernel checks the lines. */
export type Finding =
  | {
      readonly kind: 'proved';
      readonly given: readonly Expr[];
      /** For something to find, the equation that gives its exact value. */
      readonly goal: readonly Expr[];
      readonly lines: readonly FoundLine[];
      readonly figure: Construction;
      /** The exact value of each thing to find. An angle is its number of degrees. */
      readonly values: readonly Expr[];
    }
  /** The figure meets the givens, and `fails` is a goal that is false in it. */
  | { readonly kind: 'refuted'; readonly given: readonly Expr[]; readonly fails: Expr; readonly figure: Construction }
  /** It holds in every figure that was drawn, but the theorems do not reach it. */
  | { readonly kind: 'unreached'; readonly goal: Expr }
  /** Two figures meet the givens and give it different values. */
  | { readonly kind: 'not-fixed'; readonly find: Expr }
  /** No figure was found that meets the givens. */
  | { readonly kind: 'no-figure' }
  | { readonly kind: 'too-large'; readonly mostPoints: number }
  /** A statement is not in the notation. `why` says how to write it. */
  | { readonly kind: 'unclear'; readonly statement: Expr; readonly why: string };
