import type { Expr } from '../../../expr/tree.js';
import type { CHARTS, Region, SUMMARIES } from '../../problem/data.js';
import type { Named } from '../chance/ids.js';
import type { Point } from '../coordinates/ids.js';

type Values = readonly Expr[];
type Naming = { names: readonly Named[] };
export type Chart = (typeof CHARTS)[number];
export type Summary = (typeof SUMMARIES)[number];

/** Frequencies by value, name or class. `data` are the items that were counted, each with the index of its group. */
export type Tallied = {
  type: Chart;
  labels: Values;
  edges?: Values;
  counts: Values;
  data: readonly (readonly [item: Expr, group: number])[];
};
export type Boxed = { values: Values; sorted: Values; five: Values };
export type Deviating = { values: Values; mean: Expr };
export type Scattered = { points: readonly Point[]; axes: readonly string[] };
export type Fitted = Scattered & { slope: Expr; intercept: Expr; middle: Point };
/** `cells` are in the order of the regions. One that is not yet known is missing. */
export type Sorted = {
  sets: readonly string[];
  view: 'venn' | 'table';
  cells: readonly (Expr | undefined)[];
  lit: readonly Region[];
  areChances: boolean;
};

export type Rules = {
  'pose-chart': Tallied & Naming;
  'choose-groups': Tallied;
  'tally-the-data': Tallied & { asked: number };
  'read-the-chart': Tallied;
  'share-the-circle': Tallied & { total: Expr };
  'cut-one-slice': Tallied & { angles: Values; done: number };
  'finish-the-pie': Tallied & { angles: Values };
  'pose-table-mean': Tallied & Naming;
  'weigh-the-values': Tallied;
  'divide-by-frequency': Tallied;

  'pose-quartiles': Boxed & Naming & { wanted: readonly Summary[] };
  'order-for-quartiles': Boxed;
  'halve-the-data': Boxed & { which: 'median' | 'q1' | 'q3' };
  'draw-the-box': Boxed;
  'measure-the-box': Boxed;
  'read-the-box': Boxed & { wanted: readonly Summary[]; results: Values };
  'pose-deviation': Deviating & Naming;
  'balance-the-data': Deviating;
  'measure-distances': Deviating;
  'average-distances': Deviating & { results: Values };

  'pose-scatter': Scattered & { isFitted: boolean };
  'see-the-trend': Fitted & Naming & { strength: number };
  'fit-by-eye': Fitted;
  'fit-least-squares': Fitted & Naming;
  'predict-from-line': Fitted & { at: Point; isOutside: boolean };

  'pose-two-sets': Sorted;
  'pose-conditional': Sorted & Naming & { events: readonly string[]; outcomes: number };
  'fill-region': Sorted & { from: readonly Region[] | 'overlap' | 'share' };
  'count-regions': Sorted & { total: Expr };
  'narrow-to-given': Sorted & { total: Expr };
  'chance-of-regions': Sorted & { given?: readonly Region[] };
  'check-regions': Sorted & { results: Values };
  'pose-members': Sorted & Naming & { listed: readonly Values[] };
  'place-members': Sorted & { isShared: boolean };
  'read-members': Sorted & { members: Values };
};

export type Slips = never;
export type Reasons = {
  'counts-disagree': Record<never, never>;
  'region-not-fixed': Record<never, never>;
  'unequal-classes': Record<never, never>;
  'too-few-values': { least: number };
};
export type Conventions =
  'quartile-halves' | 'class-edges' | 'class-midpoints' | 'class-width-chosen' | 'least-squares' | 'sets-include-both';
