import type { Expr } from '../../../expr/tree.js';

export type Rules = {
  'pose-linear-equation': { unknown: Expr };
  'add-to-both-sides': { amount: Expr };
  'divide-both-sides': { amount: Expr; unknown: Expr };
  'check-root': { root: Expr; value: Expr };
};
export type Slips = 'kept-the-sign' | 'subtracted-the-coefficient';
export type Reasons = Record<never, never>;
export type Conventions = never;
