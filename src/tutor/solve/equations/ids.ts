import type { Expr } from '../../../expr/tree.js';
import type { Nature, Property } from '../../problem/equations.js';
import type { Ratio } from '../../problem/geometry.js';
import type { Step } from '../step.js';
import type { Relation } from './statements.js';
import type { Trial, Values } from './truth.js';

/** What the pictures of one equation or inequality need to know of all of it. */
export interface View {
  readonly letter: string;
  /** The numbers that matter: solutions, rejected candidates, excluded values, a vertex. */
  readonly landmarks: readonly Expr[];
  readonly excluded: readonly Expr[];
}

/** The same for a system. `gone` is the letter that is removed first. */
export interface Plane {
  readonly letters: readonly string[];
  readonly original: readonly Relation[];
  readonly points: readonly Values[];
  readonly gone?: string;
}

export type EquationKind =
  'quadratic' | 'polynomial' | 'absolute' | 'exponential' | 'radical' | 'rational' | 'compound';
/** What an inequality between a root and a number comes to. */
export type RootOutcome = 'raised' | 'raised-where-defined' | 'wherever-defined' | 'never';
export type Pair = readonly [Expr, Expr];
export type Coefficients = readonly [a: Expr, b: Expr, c: Expr];

export interface Factoring {
  readonly pattern:
    | 'common'
    | 'common-first'
    | 'two-powers'
    | 'grouping'
    | 'trial'
    | 'quadratics'
    | 'two-squares'
    | 'square'
    | 'pair'
    | 'split'
    | 'hidden';
  readonly parts: readonly Expr[];
}

/** Why an equation that was not given is solved. */
export type Lead =
  | { readonly kind: 'count' }
  | { readonly kind: 'domain'; readonly rule: Expr; readonly isSquare: boolean; readonly isBelow: boolean }
  | { readonly kind: 'nature'; readonly line: Relation; readonly has: Nature }
  | { readonly kind: 'divisor'; readonly divisor: Expr; readonly isFactor: boolean };

type None = Record<never, never>;
type Seen = { view: View };
type Needing = { needs?: readonly Expr[] };
type Parabola = Seen & { value: Expr; parabola: Expr; centre: Expr };
type Corner = { unknown: Expr; b: Expr; half: Expr; corner: Expr; isLastResort: boolean };
type Bars = Seen & { content: Expr; right: Expr };
type System = { plane: Plane; rows: readonly Relation[] };
type Scalings = readonly { row: number; by: Expr }[];
type Posed = { lead?: Lead; wanted?: Expr };

/** With `view` a move is seen as graphs, with `tested` beside a test point, and with `sample` as its sides there. */
export type MoveRules = {
  'work-out-numbers': { facts: readonly Pair[] };
  'open-inner-brackets': None;
  'clear-fractions': { amount: Expr; count: number };
  'clear-decimals': { amount: Expr; places: number };
  'clear-denominators': Needing & { amount: Expr; factored: readonly Expr[] };
  'multiply-across': None;
  'open-brackets': { outside: 'number' | 'minus' | 'factor'; example: Pair };
  'tidy-sides': { isArithmetic: boolean; hasLikeTerms: boolean; examples: readonly Pair[] };
  'add-to-both-sides': { amount: Expr; unknown: Expr; aim: 'gather' | 'vanish' | 'free' | 'zero' | 'separate' };
  'factor-out-unknown': { unknown: Expr };
  'scale-both-sides': Needing & {
    verb: 'multiply' | 'divide';
    amount: Expr;
    unknown: Expr;
    flips: boolean;
    aim: 'product' | 'quotient' | 'reciprocal' | 'opposite' | 'monic' | 'simple';
  };
  'swap-sides': { unknown: Expr };
  'order-the-terms': None;
  'take-roots': Needing & { base: Expr; index: number; value: Expr; root: Expr; which: 'only' | 'positive' | 'both' };
  'raise-both-sides': Needing & { index: number };
  'invert-ratio': { ratio: Ratio; angle: Expr };
  'read-what-is-left': { unknown: Expr };
};
export type Staged = { view?: View; tested?: View; sample?: Expr };

export type PolynomialRules = {
  'factor-left-side': Factoring & { rectangle: Pair };
  'see-hidden-quadratic': Seen & { block: Expr };
  'zero-product': Seen & { side: Expr; factors: readonly Expr[]; number?: Expr };
  'no-even-root': Seen & { index: number };
  'simplify-surd': { value: Expr; index: number; root: Expr; cancels?: boolean };
  'write-both-solutions': { spread?: { centre: Expr; distance: Expr }; recipe?: readonly Step[] };
  'see-square-as-area': Corner;
  'move-half-strip': Corner;
  'add-the-corner': Corner;
  'write-side-as-square': { side: Expr; isBuilt: boolean };
  'quote-quadratic-formula': Seen & { coefficients: Coefficients; isLastResort: boolean };
  'find-discriminant': Parabola;
  'no-real-root': { value: Expr };
  'fill-quadratic-formula': Parabola;
  'finish-quadratic-formula': Parabola & { root?: Expr };
};

export type CaseRules = {
  'one-case-holds': Seen & { sure: Expr; from: 'sizes' | 'far' | 'or' };
  'solve-each-case': {
    recipes: readonly (readonly Step[])[];
    roots: readonly Expr[];
    centre?: Expr;
    hasDeadEnd: boolean;
  };
  'gather-the-cases': { roots: readonly Expr[] };
  'reject-extraneous': Seen & { rejected: readonly { value: Expr; isExcluded: boolean; tried: Trial }[] };
  'distance-is-not-negative': Bars;
  'split-absolute-equation': Bars & { against: 'number' | 'bars' | 'letters' };
  'split-absolute-inequality': Bars & { isNear: boolean };
  'exclude-values': Seen & { values: readonly Expr[] };
  'leave-out-excluded': Seen;
  'roots-exist-nowhere': Seen & { bounds: readonly Expr[] };
  'write-power-as-root': None;
  'root-is-not-negative': Seen & { root: Expr; value: Expr };
  'power-is-positive': Seen;
  'use-one-base': Seen & { base: Expr; numbers: readonly Pair[]; isNested: boolean; isProduct: boolean };
  'equate-exponents': Seen & { base: Expr };
  'draw-one-side': Seen & { at: number; points: readonly Pair[] };
  'read-the-crossings': Seen;
};

export type InequalityRules = {
  'pose-inequality': Seen & Posed & { kind?: EquationKind };
  'split-double-inequality': None;
  'undo-root-in-inequality': Seen & { root: Expr; bound: Expr; index: number; outcome: RootOutcome };
  'solve-one-part': Seen & { at: number; part: Expr; solved: Expr; recipe: readonly Step[] };
  'one-part-holds': None;
  'join-the-parts': Seen & { parts: readonly Expr[]; needsBoth: boolean };
  'compare-with-zero': Seen;
  'find-critical-values': Seen & { critical: readonly Expr[]; hasSurds: boolean };
  'test-each-stretch': Seen & { critical: readonly Expr[]; trials: readonly Trial[] };
  'choose-the-stretches': Seen & { line: Relation; hasZeros: boolean };
  'show-solution-set': Seen;
  'try-a-test-point': Seen & { problem: Expr; sample: Expr; trials: readonly Trial[] };
  'pick-out-a-root': { which: 'smallest' | 'largest'; kept: Expr; other: Expr };
  'pick-out-integers': { values: readonly Expr[]; from?: Expr };
};

export type SystemRules = {
  'pose-system': Posed & { plane: Plane; isGraphed: boolean };
  'line-up-terms': System & { scalings: Scalings; moved: readonly number[] };
  'solve-one-row': System & { row: number; unknown: Expr; recipe: readonly Step[]; why?: 'easiest' | 'last' };
  'substitute-row': System & { row: number; others: readonly number[]; unknown: Expr; value: Expr };
  'match-terms': System & { unknown: Expr; scalings: Scalings; terms: readonly Expr[] };
  'eliminate-letter': System & {
    row: number;
    other: number;
    unknown: Expr;
    terms: readonly Expr[];
    scalings: Scalings;
    subtracts: boolean;
    restores: boolean;
    isOneOfSeveral: boolean;
  };
  'simplify-row': System & { row: number };
  'read-empty-row': System & { isTrue: boolean };
  'substitute-back': System & { row: number; unknown: Expr; known: Values; isAlone: boolean };
  'draw-row-line': System & { row: number; start: Expr; slope: Expr; isUpright: boolean; isRearranged: boolean };
  'compare-row-lines': { isSame: boolean };
  'read-rows-crossing': System;
  'substitute-into-curve': { row: number; subject: Expr; value: Expr; isAlone: boolean; cancels: boolean };
  'find-partners': { subject: Expr; roots: readonly Expr[]; tried: Trial; plane: Plane };
  'check-system': { plane: Plane; tried?: Trial; free: readonly Expr[] };
};

export type AskRules = {
  'pose-equation': Seen & Posed & { whole: Expr; kind?: EquationKind; formula?: Expr; given?: Values };
  'check-roots': Seen & { trials: readonly Trial[] };
  'check-any-number': Seen & { problem: Relation; isAlways: boolean; tried?: Trial };
  'apply-the-condition': { conditions: readonly Expr[]; kept: readonly Expr[]; isAnyLost: boolean };
  'write-roots-mixed': None;
  'evaluate-what-was-asked': { wanted: Expr };
  'pose-formula': { unknown: Expr };
  'check-formula': { unknown: Expr; result: Expr; tried?: Trial };
  'pose-candidate': { candidate: Expr; parts: readonly Relation[]; given: Values };
  'try-the-candidate': { tried: Trial; at?: number; verdict?: Expr };
  'judge-the-candidate': { isSolution: boolean; parts: readonly Relation[]; given: Values };
  'name-the-count': { count: 'one' | 'none' | 'many'; isSystem: boolean; isClassified: boolean };
  'pose-quadratic-question': { wanted: readonly Property[] };
  'read-off-coefficients': Seen & { coefficients: Coefficients; isForRoots: boolean };
  'work-out-property': { property: Property; coefficients: Coefficients; value: Expr };
  'read-discriminant-sign': Seen & { value: Expr; count: number };
  'check-by-solving': Seen & { roots: readonly Expr[]; values: readonly Expr[]; wanted: readonly Property[] };
};

export type With<Table, More> = { [Id in keyof Table]: Table[Id] & More };

/** `taking` is the case or part that a step turns to. */
export type Rules = With<
  With<MoveRules, Staged> & PolynomialRules & CaseRules & InequalityRules & SystemRules & AskRules,
  { taking?: Expr }
>;

export type Slips =
  | 'cleared-only-the-fractions'
  | 'minus-reached-one-term'
  | 'factor-reached-one-term'
  | 'moved-without-changing-sign'
  | 'changed-one-side'
  | 'kept-the-direction'
  | 'turned-the-sign-round'
  | 'lost-the-minus-sign'
  | 'subtracted-the-coefficient'
  | 'used-the-inverse-operation'
  | 'misjudged-what-is-left'
  | 'took-the-letter-for-zero'
  | 'forgot-the-negative-root'
  | 'odd-root-with-both-signs'
  | 'divided-instead-of-rooting'
  | 'rooted-a-negative'
  | 'any-power-will-do'
  | 'turned-both-signs'
  | 'turned-one-sign'
  | 'distance-can-be-negative'
  | 'dropped-the-bars'
  | 'swapped-near-and-far'
  | 'looked-at-one-root'
  | 'root-can-be-negative'
  | 'raised-term-by-term'
  | 'multiplied-by-the-exponent'
  | 'kept-an-extraneous-root'
  | 'misread-a-crossing'
  | 'confused-and-with-or'
  | 'misjudged-an-end'
  | 'misjudged-a-candidate'
  | 'substituted-without-brackets'
  | 'substituted-one-term'
  | 'combined-sides-differently'
  | 'combined-left-sides-only'
  | 'confused-parallel-with-same'
  | 'misread-a-point';

export type Reasons = {
  'which-letter': { statement: Expr; letters: readonly string[] };
  'percent-of-what': { statement: Expr };
  'no-exact-roots': { statement: Expr };
  'no-common-base': { statement: Expr };
  'endless-integers': { solved: Expr };
};
export type Conventions = 'chain-as-system' | 'degrees-left-out' | 'set-equal-to-zero' | 'solved-by-that-method';
