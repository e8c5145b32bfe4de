import type { Expr } from '../../../expr/tree.js';
import type { Named } from '../chance/ids.js';

type Values = readonly Expr[];
type Naming = { names: readonly Named[] };
export type Bounded = { value: Expr; gap: Expr; lower: Expr; upper: Expr; wanted: readonly ('lower' | 'upper')[] };
export type Estimating = { expression: Expr; rough: Expr; pairs: readonly (readonly [Expr, Expr])[] };
export type Placing = { number: Expr; digits: string; at: number; digit: Expr; place: number };
export type Scaling = { terms: Values; rows: readonly Values[]; headings?: readonly string[] };
export type Marking = { numbers: Values; marked: Values };
export type Spanning = { low: Expr; high: Expr; crossesZero: boolean };
export type Sharing = { numbers: Values; factor: Expr; parts: Values };

export type Rules = {
  'pose-bounds': Bounded & Naming;
  'find-bound': Bounded & { isUpper: boolean };
  'join-bounds': Bounded;
  'pose-estimate': Estimating & Naming;
  'round-each-number': Estimating & { places?: number };
  'work-with-round-numbers': Estimating;
  'pose-place-value': Placing & Naming;
  'name-the-place': Placing;
  'weigh-the-digit': Placing;
  'pose-equivalents': Scaling;
  'scale-both-terms': Scaling & { times: number };
  'pose-marks': Marking;
  'mark-one-number': Marking & { number: Expr; isOpposite: boolean };
  'pose-gap': Spanning & Naming;
  'count-the-gap': Spanning;
  'subtract-for-gap': Spanning;
  'pose-shared-factor': Sharing;
  'find-shared-factor': Sharing;
  'take-out-shared-factor': Sharing;
};
export type Conventions = 'one-figure-estimate';
