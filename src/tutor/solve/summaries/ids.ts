import type { Expr } from '../../../expr/tree.js';
import type { Named } from '../chance/ids.js';
import type { Point } from '../coordinates/ids.js';
import type { Boxed, Summary } from '../data/ids.js';

type Values = readonly Expr[];
type Naming = { names: readonly Named[] };
/** A leaf counts `unit`s, and a stem tens of them. */
export type Stemmed = { values: Values; unit: Expr; rows: readonly { stem: number; leaves: readonly number[] }[] };
export type Fenced = Boxed & { fences: Values; outliers: Values };
export type Pulled = { others: Values; outlier: Expr; means: Values; medians: Values };
export type Squaring = { values: Values; mean: Expr };
/** `points` are the upper ends of the classes, with how many values lie below each. */
export type Climbing = { edges: Values; counts: Values; points: readonly Point[] };
export type Paired = { boxes: readonly Boxed[]; sets: readonly string[] };

export type Rules = {
  'pose-stems': Stemmed & Naming;
  'write-the-stems': Stemmed;
  'hang-the-leaves': Stemmed;
  'pose-outliers': Fenced & Naming;
  'find-the-box': Fenced;
  'put-up-fences': Fenced;
  'look-past-fences': Fenced;
  'pose-outlier-effect': Pulled & Naming;
  'average-with-and-without': Pulled & { measure: 'mean' | 'median' };
  'judge-the-pull': Pulled;
  'pose-standard-deviation': Squaring & Naming;
  'square-the-distances': Squaring;
  'root-the-mean-square': Squaring;
  'pose-cumulative': Climbing & Naming & { wanted: readonly Summary[] };
  'keep-a-running-total': Climbing;
  'read-off-the-curve': Climbing & { which: Summary; at: Point };
  'pose-two-lists': Paired & Naming;
  'compare-medians': Paired;
  'compare-spreads': Paired;
};
export type Conventions = 'whole-population' | 'spread-evenly';
