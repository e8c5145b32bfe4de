import type { Expr } from '../../../expr/tree.js';
import type { LAWS, MEASURES } from '../../problem/chance.js';
import type { AskOf } from '../../problem.js';
import type { Device, Experiment } from './experiment.js';

export type Measure = (typeof MEASURES)[number];
export type Law = (typeof LAWS)[number];
export type Wanted = AskOf<'of-sequence'>['wanted'][number];
type Values = readonly Expr[];

/** A short name that the working uses for a long expression. */
export type Named = { name: string; is: Expr };

/** Outcomes that an event cannot tell apart. They have one label, or else just these properties. */
export type Branch = { label?: string; properties: Values; size: number };
export type Path = { branches: readonly Branch[]; chances: Values; chance: Expr; fits: boolean };
export type Tree = {
  experiment: Experiment;
  stages: readonly (readonly Branch[])[];
  drawn: readonly Path[];
  used: readonly Path[];
};
/** The rows of outcomes, counted by their first outcome. `cell` is what each pair of a grid comes to. */
export type Listing = { experiment: Experiment; hasGrid: boolean; cell?: Expr; counts: readonly number[] };
/** How many rows of outcomes have a property 0, 1, 2… times. */
export type Tally = { device: Device; property: Expr; ways: readonly bigint[] };
export type Opening = { by: 'one' | 'binomial' } | { by: 'listing'; listing: Listing } | { by: 'tree'; tree: Tree };

/** Some terms of a sequence by position. A missing value is not yet known. */
export type Shown = {
  terms: readonly (readonly [position: number, value?: Expr])[];
  marked?: readonly number[];
  style?: 'steps' | 'paired';
};
/** A step of a lesson on a sequence that goes from term to term by `step`. */
type Stepping<More = object> = More & { isArithmetic: boolean; step: Expr; shown?: Shown };
export type SequenceCheck =
  | { by: 'step' | 'rule' | 'stepped-over' | 'moves-away' }
  | { by: 'from-first' | 'from-term' | 'position' | 'middle' | 'few'; count: number };

export type Rules = {
  'pose-probability': { experiment: Experiment; named: Named; opening: Opening };
  'count-single-outcomes': { device: Device };
  'count-single-fits': { device: Device; fits: readonly boolean[]; statement: Expr; mayOverlap: boolean };
  'count-rows': Listing & { total: number; score?: 'sum' | 'product' | 'difference' };
  'count-fitting-rows': Listing & { statement: Expr; total: number; examples: readonly (readonly string[])[] };
  'count-repeated-rows': { count: number; size: number; total: bigint };
  'sort-rows-by-hits': Tally & { example: number };
  'add-fitting-bars': Tally & {
    allowed: readonly number[];
    worked: readonly number[];
    isByComplement: boolean;
    total: bigint;
  };
  'share-of-outcomes': { ways: bigint; total: bigint; common: bigint };
  'check-other-outcomes': { others: bigint };
  'start-probability-tree': Tree & { isWhole: boolean };
  'fill-probability-tree': Tree & { sample: Path };
  'multiply-along-paths': Tree & { isByComplement: boolean };
  'add-paths': { count: number; isByComplement: boolean; simplifies: boolean };
  'check-all-paths': Tree;
  'scale-up-to-tries': { chance: Expr; tries: Expr; expected: Expr };
  'probability-in-form': { isPercent: boolean };

  'pose-chance-law': { law: Law; given: Readonly<Record<string, Expr>> };
  'apply-chance-law': { law: Law; formula: Expr; given: Readonly<Record<string, Expr>>; result: Expr };

  'pose-data': { values: Values; measures: readonly Measure[]; names: readonly Named[] };
  'total-the-data': { values: Values; total: Expr };
  'share-the-total': { values: Values; mean: Expr; near?: Expr };
  'sort-the-data': { sorted: Values; wasSorted: boolean };
  'middle-of-data': { sorted: Values };
  'stack-the-data': { values: Values };
  'tallest-stack': { values: Values; modes: Values; most: number };
  'ends-of-data': { values: Values; low: Expr; high: Expr };
  'subtract-the-ends': { values: Values; low: Expr; high: Expr };
  'check-measures': { values: Values; measures: readonly Measure[]; results: Values };
  'pose-missing-value': { values: Values; mean: Expr; letter: Expr };
  'total-from-the-mean': { values: Values; mean: Expr; total: Expr };
  'total-of-known-values': { values: Values; mean: Expr; total: Expr };
  'rest-of-the-total': { values: Values; mean: Expr; missing: Expr };
  'check-missing-value': { mean: Expr; missing: Expr };

  'pose-sequence': Stepping<{ wanted: readonly Wanted[]; names: readonly Named[] }>;
  'take-one-step': Stepping<{ from: Expr }>;
  'compare-neighbours': Stepping;
  'step-between-terms': Stepping<{ from: number; to: number }>;
  'back-to-first-term': Stepping<{ from: number }>;
  'continue-sequence': Stepping<{ found: Values; last: number }>;
  'jump-to-term': Stepping<{ position: number }>;
  'steps-to-term-n': Stepping<{ first: Expr }>;
  'simplify-nth-term': Stepping;
  'steps-to-value': Stepping<{ value: Expr; position?: number }>;
  'last-term-of-sum': Stepping<{ count: number }>;
  'pair-the-terms': Stepping<{ count: number; pair: Expr }>;
  'halve-the-pairs': Stepping;
  'shift-the-sum': Stepping<{ count: number }>;
  'subtract-shifted-sum': Stepping;
  'divide-shifted-sum': Stepping;
  'check-sequence': Stepping<{
    checks: readonly SequenceCheck[];
    wanted: readonly Wanted[];
    results: readonly Values[];
  }>;
  'pose-sequence-rule': { rule: Expr; shown: Shown };
  'put-in-positions': { positions: readonly number[]; shown: Shown };
  'add-listed-terms': { count: number };
  'check-rule-pattern': { start: Values; shown: Shown };
};
export type Slips = 'one-step-too-many' | 'first-and-step-swapped';
export type Reasons = {
  'too-many-outcomes': object;
  'no-such-sequence': { type?: 'arithmetic' | 'geometric' };
  'not-a-term': { value: Expr };
  'beyond-the-sequence': { most: number };
};
export type Conventions =
  | 'drawn-together'
  | 'count-is-exact'
  | 'any-order'
  | 'total-of-dice'
  | 'two-dice'
  | 'not-or-as-neither'
  | 'y-is-consonant'
  | 'girl-or-boy'
  | 'numbers-listed'
  | 'terms-are-rows'
  | 'ends-of-range';
