import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import type { Form } from '../../problem/demands.js';
import type { AskOf, Rounding } from '../../problem.js';

type None = Record<never, never>;
/** A fraction as it is written, not reduced. The sign is in `top`. */
export type Pieces = { readonly top: bigint; readonly bottom: bigint };
type Walk = { start: Rational; moves: readonly Rational[] };
type Rectangle = { rows: readonly Rational[]; columns: readonly Rational[] };
/** Two fractions to add, the second with its sign. */
type Addends = { first: Pieces; second: Pieces };
export type CommonName = AskOf<'gcf-lcm'>['wanted'][number];

/** Why an operation is the one to do now. */
export type Precedence = 'inside' | 'power-before-sign' | 'power' | 'product' | 'left-to-right' | 'last' | 'any';
export type Group = 'brackets' | 'absolute' | 'root' | 'exponent' | 'top' | 'bottom';

export type Rules = {
  'pose-calculation': { form?: Form; isConversion: boolean };
  'pose-evaluation': { expression: Expr; settings: readonly Expr[]; name?: string };
  'put-values-in': None;
  'pose-special-angles': None;
  'recall-ratios': None;
  'put-ratios-in': None;
  /** `place` is its number among the operations that are ready. `walk` is a row of additions as jumps. */
  'do-operation': { place: number; branch: Expr; result: Expr; why: Precedence; group?: Group; walk?: Walk };
  'undo-operation': { sign: string; left: Expr; right: Expr; result: Expr; whole?: Expr };
  'tidy-number': None;
  'already-one-number': None;

  'two-signs': { adds: boolean; left: Expr; move: Expr };
  'split-by-place': Walk;
  jump: Walk & { done: number; isPart: boolean };
  'distance-from-zero': { inside: Expr };
  'settle-sign': { areAlike: boolean; divides: boolean };
  'move-point': { value: Rational; places: number; by: Rational; divides: boolean };
  'equal-jumps': { count: bigint; size: Rational; divides: boolean };
  'set-points-aside': { places: number; value: Rational };
  'whole-divisor': { divisor: Rational; places: number };
  'one-rectangle': Rectangle & { divides: boolean; isRound: boolean };
  'split-rectangle': Rectangle & { divides: boolean };
  'fill-rectangle': Rectangle & { divides: boolean };
  'add-rectangles': None;
  'write-out-factors': { base: Expr; count: bigint };
  'multiply-in-turn': None;

  'plain-fractions': { changed: readonly Expr[]; fractions: readonly Expr[] };
  'make-pieces-alike': Addends;
  'count-pieces': Addends;
  'use-reciprocal': { dividend: Expr; divisor: Expr; reciprocal: Expr };
  'multiply-tops-and-bottoms': { first: Pieces; second: Pieces };
  'fraction-sign': None;
  'cancel-number-factor': { fraction: Pieces; common: bigint };
  'no-common-factor': { top: Expr; bottom: Expr };

  'out-of-a-hundred': None;
  'count-all-pieces': { mixed: Expr; fraction: Pieces };
  'read-place-value': { fraction: Pieces; places: number };
  'take-out-wholes': { value: Rational };
  'divide-for-ever': { value: Rational; near: Expr; digits: string; block?: string };
  'power-of-ten-below': { fraction: Pieces; factor: Expr };
  'write-decimal': { value: Rational; places: number };
  'count-hundredths': { value: Rational };
  'check-hundredths': None;

  'pose-scientific': { isOrdinary: boolean; digits?: Rational };
  'one-digit-in-front': { digits: Rational; moved: number };
  'point-back': { digits: Rational; moved: number };
  'write-in-full': { digits: Rational; exponent: number };
  'match-powers-of-ten': { digits: Rational; moved: number; exponent: number };
  'group-powers-of-ten': None;
  'work-out-front': { branch: Expr; result: Expr; whole: Expr; isFactored: boolean };
  'combine-powers-of-ten': { branch: Expr; result: Expr; divides: boolean };

  'pose-rounding': { low: Expr; high: Expr; rounding: Rounding };
  'find-neighbours': { low: Expr; high: Expr; gap: Expr; rounding: Rounding };
  'compare-with-halfway': { low: Expr; high: Expr; middle: Expr; side: number };
  'nearer-neighbour': { low: Expr; high: Expr; rounded: Expr; rounding: Rounding };

  'pose-recurring': { start: string; block: string; unknown: Expr };
  'line-up-tails': { start: string; block: string; multiples: readonly Expr[]; wholes: readonly bigint[] };
  'divide-out-tail': { by: bigint; value: Expr };

  'pose-comparison': {
    numbers: readonly Expr[];
    values: readonly Rational[];
    wanted: AskOf<'compare'>['wanted'];
    order: Expr;
  };
  'write-alike': { alike: readonly Expr[]; bottom: bigint; places: number };
  'read-order': { numbers: readonly Expr[]; values: readonly Rational[] };

  'pose-remainder': { dividend: bigint; divisors: readonly bigint[]; wanted: AskOf<'divide-whole'>['wanted'] };
  'fit-groups': { dividend: bigint; divisor: bigint };
  'see-remainder': { dividend: bigint; divisor: bigint };
  'check-remainder': None;
  'test-divisor': { dividend: bigint; divisor: bigint };

  'pose-factors': { whole: bigint; wanted: AskOf<'factors'>['wanted'] };
  'split-off-prime': { whole: bigint; branches: readonly Expr[]; from: bigint; prime: bigint; times: number };
  'end-in-primes': { whole: bigint; branches: readonly Expr[]; last: bigint; hasPowers: boolean };
  'look-for-factor': { whole: bigint; smallest: bigint };
  'factor-pair': { whole: bigint; side: bigint };
  'pairs-meet': { whole: bigint; divisors: readonly bigint[] };
  'pose-common-factors': { wholes: readonly bigint[]; candidates: readonly bigint[] };
  'keep-common-factors': { candidates: readonly bigint[]; common: readonly bigint[] };
  'check-common-factors': { common: readonly bigint[] };
  'pose-gcf-lcm': { wholes: readonly bigint[]; names: readonly CommonName[] };
  'list-divisors-or-multiples': { whole: bigint; items: readonly bigint[]; isGcf: boolean };
  'compare-lists': { isGcf: boolean };
  'break-into-primes': { whole: bigint; branches: readonly Expr[] };
  'line-up-primes': { primes: readonly (readonly bigint[])[] };
  'read-columns': { primes: readonly (readonly bigint[])[]; name: CommonName; isGcf: boolean };
  'check-gcf-lcm': { wholes: readonly bigint[]; answer: bigint; isGcf: boolean };
  'pose-multiples': { whole: bigint; count: number };
  'jump-to-multiple': { whole: bigint; count: number; known: number };
  'pose-sieve': { left: readonly bigint[] };
  'sieve-multiples': { left: readonly bigint[]; prime: bigint };
  'primes-left': { left: readonly bigint[]; primes: readonly bigint[]; to: bigint };

  'pose-translation': { maths: Expr };
  'name-operation': { branch: Expr; whole: Expr };
  'try-translation': { settings: readonly Expr[]; filled: Expr; value: Expr };
};

export type Slips =
  | 'raised-the-minus-sign'
  | 'went-left-to-right'
  | 'added-tops-and-bottoms'
  | 'lost-a-minus-sign'
  | 'turned-the-wrong-fraction'
  | 'misordered-numbers'
  | 'misjudged-prime';

export type Reasons = {
  'divides-by-zero': { maths: Expr };
  'zero-to-the-zero': { maths: Expr };
  'not-a-real-number': { maths: Expr };
  'percent-added-to-number': { maths: Expr };
  'not-whole-numbers': { maths: readonly Expr[] };
  'too-many-factors': { whole: bigint; most: number };
};

export type Conventions = 'scientific-divisor';
