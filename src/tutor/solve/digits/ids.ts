import type { Expr } from '../../../expr/tree.js';

/** `isOfPi` numbers are irrational because π is, and the others because of a root. */
export type Classed = { number: Expr; simplest: Expr; fraction?: Expr; isOfPi: boolean };
/** `digits` of the dividend, with any zeros that were added, of which `places` stand after the point. */
export type Dividing = { dividend: Expr; divisor: Expr; digits: string; places: number };

export type Rules = {
  'pose-rationality': { all: readonly Classed[] };
  'try-for-fraction': Classed & { all: readonly Classed[] };
  'pose-root-squeeze': { square: Expr; low: Expr; high: Expr };
  'squeeze-between': { square: Expr; low: Expr; high: Expr; places: number };
  'test-the-middle': { square: Expr; low: Expr; high: Expr; middle: Expr; nearest: Expr };
  /** Both numbers have been multiplied by `scale`, to make the divisor whole. */
  'pose-long-division': Dividing & { scale: Expr };
  /** `done` digits of the dividend have been used, and `part` is what the divisor goes into now. */
  'divide-one-place': Dividing & { done: number; part: Expr; digit: Expr; isFirst: boolean };
  'check-long-division': Dividing & { quotient: Expr; remainder?: Expr; recurs: boolean };
};
export type Slips = 'is-a-fraction' | 'is-no-fraction';
export type Reasons = { 'decimal-never-ends': { dividend: Expr; divisor: Expr } };
export type Conventions = 'estimate-to-tenths';
