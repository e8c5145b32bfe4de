import type { Expr } from '../../../../expr/tree.js';
import type { Grid } from '../rewriting/ids.js';

/** Most steps of a factoring find the sides of a rectangle. */
type Rectangle = { grid: Grid };
type Pair = readonly [Expr, Expr];

export type Factorings = {
  'prepare-to-factor': { by: 'collecting' | 'descending' | 'positive-first' | 'opening' };
  'find-common-term': Rectangle & { isWhole: boolean };
  'take-out-common-term': Rectangle;
  'take-out-given-term': Rectangle;
  'factor-each-group': Rectangle & { isRegrouped: boolean };
  'take-out-common-bracket': Rectangle;
  'spot-two-squares': Rectangle;
  'make-two-squares': Rectangle & { isRegrouping: boolean };
  'factor-two-squares': Rectangle;
  'spot-two-cubes': { cubes: Pair; roots: Pair; isDifference: boolean };
  'factor-two-cubes': Rectangle;
  'spot-perfect-square': Rectangle;
  'factor-perfect-square': Rectangle;
  'find-a-zero': { letter: Expr; root: Expr; factor: Expr; isWhole: boolean };
  'divide-by-found-factor': Rectangle;
  'try-a-factor': Rectangle;
  'try-two-brackets': Rectangle & { middle: Expr };
  'try-brackets-again': Rectangle & { middle: Expr };
  'find-product-and-sum': { cells: readonly Expr[]; pair: Pair; ends: Pair; product: Expr; sum: Expr; letter?: Expr };
  'read-off-brackets': Rectangle;
};

export type FactoringSlips =
  | 'factored-with-wrong-sign'
  | 'factored-out-one-lost'
  | 'squares-as-one-square'
  | 'squares-not-rooted'
  | 'cubes-middle-sign'
  | 'cubes-middle-doubled'
  | 'square-as-conjugates'
  | 'pair-with-wrong-sum';
