import type { Expr } from '../../../expr/tree.js';
import type { Growth } from '../../problem/patterns.js';
import type { Named } from '../chance/ids.js';
import type { Point } from '../coordinates/ids.js';

type Values = readonly Expr[];
export type Tabled = { points: readonly Point[]; growth?: Growth };
export type Secant = { rule: Expr; from: Point; to: Point };
/** `rows` are the terms, and then what has been worked out from them. */
export type Differencing = { rows: readonly Values[] };
export type Recurring = { terms: Values; step: Expr; isRatio: boolean };
/** Of a line and an exponential, the second is ahead for good from `last`. */
export type Racing = { rules: Values; last: number; areLines: boolean };
export type Undoing = { rule: Expr; inverse: Expr };

export type Rules = {
  'pose-table-pattern': Tabled & {
    wanted: 'growth' | 'rate' | 'rule';
    among: readonly Growth[];
    names: readonly Named[];
  };
  'compare-rates': Tabled & { isAnswer: boolean };
  'try-other-growth': Tabled & { among: readonly Growth[] };
  'start-the-rule': Tabled & { rule: Expr };
  'pose-average-rate': Secant & { names: readonly Named[] };
  'find-both-ends': Secant;
  'slope-of-chord': Secant;
  'pose-quadratic-sequence': Differencing;
  'take-differences': Differencing;
  'take-away-squares': Differencing & { squares: Expr };
  'join-quadratic-rule': Differencing & { squares: Expr; rest: Expr; rule: Expr };
  'use-quadratic-rule': Differencing & { rule: Expr };
  'pose-recursion': Recurring;
  'find-recursive-step': Recurring;
  'write-recursion': Recurring;
  'pose-race': Racing & { names: readonly Named[] };
  'rate-each-line': Racing & { rates: Values };
  'tabulate-the-race': Racing;
  'see-who-leads': Racing;
  'pose-inverse': Undoing;
  'swap-and-solve': Undoing;
  'mirror-the-graph': Undoing;
};
export type Conventions = 'second-differences-go-on';
