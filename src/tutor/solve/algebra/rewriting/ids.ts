import type { Expr } from '../../../../expr/tree.js';

/** Every row times every column. */
export type Grid = { rows: readonly Expr[]; columns: readonly Expr[]; cells: readonly (readonly Expr[])[] };
type Terms = readonly Expr[];

export type Rewritings = {
  'zero-exponent': { base: Expr };
  'first-power': object;
  'drop-absolute-value': { isEvenPower: boolean };
  'flip-negative-power': object;
  'power-of-product': { exponent: Expr; isQuotient: boolean; hasNumber: boolean };
  'power-of-power': { unsigned?: Expr; counts?: readonly [groups: Expr, each: Expr] };
  'power-of-number': { base: Expr; exponent: Expr; isOdd: boolean };
  'negative-exponent': object;
  'prime-bases': object;
  'split-exponent': { shared: Expr };
  'reciprocal-as-power': object;
  'count-equal-factors': object;
  'power-as-factors': { count: number };

  'two-minus-signs': object;
  'reduce-number': { isMixed: boolean; common?: Expr };
  'multiply-roots': { copies?: number };
  'multiply-coefficients': { hasInnerSign: boolean };
  'add-exponents': { base: Expr; hasNumbers: boolean; cancels: boolean };
  'zero-on-top': object;
  'divide-monomials': { common?: Expr; reduces: boolean; minuses: number; shared?: Expr; law?: 'count' | 'subtract' };

  'split-root': object;
  'merge-roots': object;
  'undo-root': { root: Expr; index: number };
  'power-of-root': object;
  'root-of-root': object;
  'lower-index': { common: number };
  'common-index': { index: number };
  'power-as-root': { index: number; count: number };
  'root-as-power': { index: number };
  'root-of-number': { index: number; radicand: Expr };
  'find-perfect-power': { index: number; radicand: Expr; perfect?: Expr };
  'extract-root': { index: number; rest?: Expr; isNegative: boolean; unsigned?: Expr };
  'rationalise-root': { index: number; helper: Expr };
  'root-below-gone': { product: Expr; cleared: Expr };
  'multiply-by-conjugate': { bracket: Expr; conjugate: Expr };
  'conjugates-below': { grid: Grid };

  'drop-bracket': object;
  'subtract-bracket': { grid: Grid };
  'distribute-term': { grid: Grid; isBrief: boolean };
  'multiply-brackets': { grid: Grid; isFoil: boolean };
  'multiply-in-columns': { grid: Grid; columns: readonly (readonly (Expr | undefined)[])[] };
  'work-out-products': { grid: Grid };
  'multiply-conjugates': { grid: Grid; terms: readonly [Expr, Expr] };
  'work-out-squares': { grid: Grid };
  'square-binomial': { grid: Grid };
  'work-out-square-parts': { grid: Grid; doubled: Expr };
  'power-as-product': { count: number };
  'binomial-power': { count: number; terms: Terms };
  'work-out-binomial-terms': { alternates: boolean };

  'add-plain-numbers': { hasOnlyZeros: boolean };
  'sort-like-terms': { sorted: Terms; alike: Terms; isInOrder: boolean };
  'collect-like-terms': { sorted: Terms; unit?: Expr; cancels: boolean; isBrief: boolean };
  'descending-order': object;

  'clear-small-fractions': { lowest: Expr };
  'multiply-by-flipped': { divisor: Expr; flipped: Expr };
  'multiply-algebraic-fractions': object;
  'factor-denominators': { turned?: Expr };
  'raise-to-common-denominator': { lowest: Expr; missing: Terms };
  'combine-numerators': { subtracts: boolean; keepsBracket: boolean };
  'divide-each-term': { terms: Terms; divisor: Expr };
  'factor-top-and-bottom': { isReordering: boolean; isTurned: boolean };
  'cancel-brackets': { shared: Terms };
  'tidy-denominator': { isOne: boolean };
  'set-common-term-apart': { common: Expr };
  'cancel-common-term': { common: Expr };
  'gather-factors': { repeats: boolean };
  'write-as-product': object;

  'as-sine-and-cosine': object;
  'negative-angle': { isSine: boolean };
  'double-angle': { isSine: boolean };
  'sum-of-angles': { isSine: boolean; angles: Terms };
  'pythagorean-identity': { square: Expr; replacement: Expr };
};

/** How pupils misapply each rule. */
export const SLIPS = {
  'zero-exponent': ['zero-power-as-zero', 'zero-power-as-base'],
  'first-power': ['first-power-as-one'],
  'flip-negative-power': ['negative-exponent-as-sign'],
  'power-of-product': ['first-factor-not-raised', 'bottom-not-raised', 'base-times-exponent'],
  'power-of-power': ['nested-exponents-added'],
  'power-of-number': ['base-times-exponent', 'sign-of-power'],
  'negative-exponent': ['negative-exponent-as-sign', 'reciprocal-negated', 'coefficient-moved-too'],
  'split-exponent': ['split-powers-added'],
  'multiply-roots': ['radicands-added'],
  'add-exponents': ['exponents-multiplied', 'bases-multiplied', 'unwritten-exponent-lost'],
  'divide-monomials': ['exponents-divided', 'exponents-added-in-division', 'exponents-subtracted-backwards'],
  'undo-root': ['root-dropped-power-kept'],
  'power-as-root': ['base-times-exponent', 'index-and-power-swapped'],
  'root-as-power': ['root-as-negative-power'],
  'root-of-number': ['root-as-division', 'sign-of-root'],
  'extract-root': ['extracted-without-rooting', 'absolute-value-lost', 'root-sign-lost'],
  'rationalise-root': ['only-bottom-multiplied', 'fraction-squared'],
  'multiply-by-conjugate': ['only-bottom-multiplied', 'different-multipliers'],
  'subtract-bracket': ['first-sign-only'],
  'distribute-term': ['multiplied-first-term-only', 'two-negatives-negative'],
  'multiply-brackets': ['corner-products-only', 'first-strip-only', 'two-negatives-negative'],
  'multiply-in-columns': ['corner-products-only'],
  'multiply-conjugates': ['conjugate-squares-added', 'conjugate-middle-kept'],
  'square-binomial': ['middle-term-lost', 'middle-term-once'],
  'power-as-product': ['power-over-sum'],
  'binomial-power': ['power-over-sum'],
  'collect-like-terms': ['like-unit-changed', 'term-sign-lost'],
  'clear-small-fractions': ['only-bottom-multiplied'],
  'multiply-by-flipped': ['dividend-flipped', 'divisor-not-flipped'],
  'combine-numerators': ['only-bottom-multiplied', 'algebraic-denominators-added', 'first-sign-only'],
  'divide-each-term': ['divided-first-term-only'],
  'cancel-brackets': ['terms-struck-out', 'cancelled-to-zero', 'leftovers-swapped', 'minus-miscounted'],
  'cancel-common-term': ['divided-first-term-only'],
  'as-sine-and-cosine': ['ratio-inverted'],
  'double-angle': ['ratio-doubled'],
  'sum-of-angles': ['addition-formula-sign'],
  'pythagorean-identity': ['minus-miscounted'],
} as const satisfies { [Id in keyof Rewritings]?: readonly string[] };

export type RewritingSlips = (typeof SLIPS)[keyof typeof SLIPS][number];
