import type { Expr } from '../../../expr/tree.js';
import type { OutcomeOfTwo } from '../../problem/counting.js';
import type { Named } from '../chance/ids.js';

type Naming = { names: readonly Named[] };
/** How many ways there are at each stage. `kinds` name the stages, unless they are picks from one set. */
export type Staged = { ways: readonly number[]; kinds?: readonly string[]; isOrdered: boolean };
export type Listing = { devices: readonly ('coin' | 'die')[] };
/** `paths` are in the order yes-yes, yes-no, no-yes, no-no, and `marked` are those that are wanted. */
export type Branching = {
  chances: readonly Expr[];
  misses: readonly Expr[];
  paths: readonly Expr[];
  marked: readonly number[];
  wanted: OutcomeOfTwo;
  events?: readonly string[];
};
export type Overlapping = { chances: readonly Expr[]; events: readonly string[]; holds: boolean };

export type Rules = {
  'pose-ways': Staged & Naming;
  'multiply-the-ways': Staged;
  'forget-the-order': Staged;
  'pose-sample-space': Listing & Naming;
  'list-the-outcomes': Listing;
  'pose-two-chances': Branching & Naming;
  'multiply-along-branches': Branching;
  'add-the-paths': Branching;
  'pose-independence': Overlapping;
  'multiply-the-chances': Overlapping;
  'judge-independence': Overlapping;
};
export type Conventions = 'taken-as-independent';
