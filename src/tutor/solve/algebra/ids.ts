import type { Expr } from '../../../expr/tree.js';
import type { FactoringSlips, Factorings } from './factoring/ids.js';
import type { RewritingSlips, Rewritings } from './rewriting/ids.js';

/** The steps that change one part of a line. */
export type Moves = Rewritings & Factorings;
export type MoveId = keyof Moves;

/** A move at one place. `asked` is what its quiz is about. */
export type Placed<Id extends MoveId> = Moves[Id] & { from: Expr; to: Expr; asked: Expr };

type MoveArgs<Id extends MoveId> = Placed<Id> & {
  /** The other places where the same move is made at once. */
  also: readonly Placed<Id>[];
  /** The line with the factors that group or cancel written apart. */
  spread?: Expr;
  /** The step is the first about one bracket of a product, or about the right side of an identity. */
  turnsTo?: 'bracket' | 'right-side';
};

export type Values = readonly (readonly [letter: string, value: Expr])[];
export type Subject = 'roots' | 'fractions' | 'powers' | 'terms' | 'division';
export type Common = 'factor' | 'multiple' | 'denominator';
export type Feature = 'degree' | 'kind' | 'terms' | 'coefficient' | 'like-terms';

/** What was given about the letters, and the values that they cannot take. */
export type Conditions = { given: readonly Expr[]; excluded: readonly Expr[] };
/** The square with side `letter + half`. */
export type Square = { letter: Expr; half: Expr; strip: Expr; corner: Expr };
/** A long division so far: `work` has two rows for each term of the quotient. */
export type Tableau = { columns: readonly Expr[]; divisor: Expr; found: readonly Expr[]; work: readonly Expr[][] };
type Synthetic = { root: Expr; numbers: readonly Expr[]; done: number };
type Division = { dividend: Expr; divisor: Expr };
type Law = 'commutative' | 'associative';
type Estimate = { index: number; radicand: Expr; ends: readonly [Expr, Expr]; powers: readonly [Expr, Expr] };
type Ending = 'answer' | 'unchanged' | 'identity' | 'square';

export type Rules = { [Id in MoveId]: MoveArgs<Id> } & {
  'pose-simplifying': Conditions & { order: 'simplify' | 'expand' | 'divide' | 'rationalise'; subject: Subject };
  'note-excluded-values': { excluded: readonly Expr[]; hasConjugate: boolean };
  'already-simplest': { subject: Subject };
  'root-is-not-real': { radicand: Expr };
  'spot-check': { ending: Ending; start: Expr; result: Expr; values: Values; value?: Expr; isExact?: boolean };

  'pose-factoring': { commonOnly: boolean; given?: Expr };
  'nothing-more-factors': {
    brackets: readonly Expr[];
    isPrime: boolean;
    why?: 'sum-of-squares' | { product: Expr; sum: Expr; discriminant: Expr; corners: readonly [Expr, Expr] };
  };
  'multiply-factors-back': { grid: Rewritings['work-out-products']['grid'] };

  'pose-polynomial-division': Conditions & Division & { asksIfFactor: boolean };
  'set-out-long-division': { tableau: Tableau; hasGaps: boolean };
  'long-division-round': { tableau: Tableau; leads: readonly [Expr, Expr]; term: Expr; taken: Expr; rest: Expr };
  'set-out-synthetic-division': Synthetic & { letter: Expr };
  'synthetic-division-round': Synthetic & { carried: Expr };
  'read-synthetic-division': object;
  'multiply-quotient-back': { quotient: Expr; remainder: Expr };
  'remainder-theorem': { letter: Expr; zero: Expr };

  'pose-vertex-form': object;
  'pose-missing-corner': { start: Expr; square: Square; constant?: Expr };
  'name-the-corner': { constant: Expr; corner: Expr; result: Expr };
  'halve-middle-term': { square: Square; lead?: Expr; middle: Expr };
  'fill-the-corner': { square: Square; keepsValue: boolean };
  'write-completed-square': { side: Expr; lead?: Expr; keepsValue: boolean };

  'pose-identity': Conditions & { statement: Expr; from: 'left' | 'right' | 'both' };
  'compare-simplified-sides': { sides: readonly Expr[]; isCrossed: boolean; by: 'terms' | 'angles' | 'functions' };
  'pose-never-negative': { statement: Expr; larger: Expr };
  'subtract-the-sides': object;
  'arrange-into-squares': { grid: Rewritings['work-out-products']['grid']; hasRest: boolean };
  'squares-not-negative': { least: Expr };
  'pose-always-true': { statement: Expr };
  'try-a-counterexample': { values: Values; tried: readonly Expr[]; found: readonly (Expr | undefined)[] };

  'pose-common-term': { common: Common; written: readonly Expr[]; parts: readonly Expr[] };
  'factor-each-expression': { products: readonly Expr[]; result: Expr };
  'choose-common-factors': { common: Common; number?: Expr; base?: Expr; inPrimes: Expr };
  'check-common-term': { common: Common; parts: readonly Expr[]; others: readonly Expr[] };

  'pose-excluded-values': { expression: Expr; letter: Expr; wantsDomain: boolean };
  'factor-the-divisor': { shown: Expr };
  'zeros-of-divisor': { letter: Expr; divisor: Expr; roots: readonly Expr[]; linear?: Expr; isAnswer: boolean };
  'state-rational-domain': { roots: readonly Expr[]; allowed: Expr; inIntervals: boolean };

  'pose-rearranging': { law: Law };
  'rearrange-by-law': { law: Law; isSum: boolean };
  'pose-root-estimate': Estimate;
  'nearest-perfect-powers': Estimate;
  'root-between': Estimate;

  'pose-polynomial-feature': { feature: Feature; terms: readonly Expr[] };
  'degree-of-each-term': { terms: readonly Expr[]; degrees: readonly Expr[] };
  'state-polynomial-feature': { feature: Feature; terms: readonly Expr[]; groups: readonly (readonly Expr[])[] };
};

export type Slips = RewritingSlips | FactoringSlips | 'subtracted-first-term-only' | 'wrong-square-constant';

export type Reasons = {
  'even-root-of-negative': { maths: Expr };
  'zero-denominator': { maths: Expr };
  'imaginary-unit': object;
  'too-large-to-factor': { maths: Expr };
  'quotient-has-remainder': Division;
  refuted: { statement: Expr; counterexample: ReadonlyMap<string, Expr>; explanation: string };
};

export type Conventions = 'signs-assumed' | 'rules-written-out' | 'names-written-out';
