import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import type { AskOf } from '../../problem.js';

type None = Record<never, never>;
export type Amount = { readonly value: Rational; readonly unit?: string };
/** `part` is `rate` percent of `whole`. */
export type Share = { rate: Rational; whole: Rational; part: Rational; unit?: string };
/** `size` is the easy percent that is passed through on the way. */
type Passing = Share & { size: Rational };
export type Change = NonNullable<AskOf<'percent-change'>['change']>;
type Changing = Share & { change: Change; falls: boolean };
type Bars = { boxes: readonly bigint[]; names?: readonly string[] };
type Sharing = Bars & { amount: Amount; each: Rational };
export type Pair = readonly [Expr, Expr];
/** `open` has the unknown on its `side`. */
type Equal = { known: Pair; open: Pair; side: 0 | 1; isRatio: boolean };
type Scaling = { amount: Amount; per: Amount; at?: Rational; isConversion: boolean };
export type Offer = { price: Amount; size: Amount };

export type Rules = {
  'pose-percent': Share & { sought: 'part' | 'whole' | 'rate' };
  'find-easy-percent': Passing;
  'scale-easy-percent': Passing;
  'back-to-easy-percent': Passing;
  'scale-to-hundred': Passing;
  'find-one-percent': Share;
  'count-one-percents': Share;
  'check-percent': Share;
  'pose-percent-change': Changing & { sought: 'after' | 'before' | 'rate' };
  'apply-change': Changing;
  'percent-that-is-left': Changing;
  'size-of-change': Share;

  'pose-ratio': { terms: readonly Expr[]; wholes: readonly bigint[]; unit?: string; one?: 0 | 1 };
  'make-terms-whole': { wholes: readonly bigint[]; scale: Rational };
  'largest-common-box': { wholes: readonly bigint[]; common: bigint };
  'count-common-boxes': { wholes: readonly bigint[]; common: bigint };
  'make-term-one': { terms: readonly Expr[]; scaled: readonly Expr[]; one: 0 | 1 };
  'check-ratio': { factor: Expr };
  'pose-sharing': Sharing;
  'count-all-boxes': Sharing;
  'find-one-box': Sharing;
  'fill-bars': Sharing;
  'check-shares': None;

  'pose-proportion': Equal;
  'find-scale-factor': Equal & { factor: Expr; divides: boolean; scaled: Expr };
  'scale-other-term': Equal & { answer: Expr };
  'cross-products': Equal & { multiple: Expr };
  'divide-cross-product': Equal & { answer: Expr; forOne?: Pair };
  'check-cross-products': { answer: Expr };

  'pose-rate': Scaling;
  'amount-for-one': Scaling;
  'scale-from-one': Scaling;
  'check-rate': { isScaled: boolean };
  'pose-temperature': { from: Amount; to: string };
  'read-both-scales': { celsius: Rational; fahrenheit: Rational };
  'pose-best-buy': { offers: readonly Offer[]; best: number; isTie: boolean };
  'price-for-one': { offer: Offer; at: number };
  'compare-unit-prices': { offer: Offer; isTie: boolean };
};

export type Slips = never;

export type Reasons = {
  'one-must-be-missing': None;
  'percent-of-nothing': None;
  'change-goes-the-other-way': { falls: boolean };
  'needs-positive-amounts': None;
  'units-differ': { from?: string; to?: string };
};

export type Conventions = 'calculator-percent' | 'us-ton' | 'us-capacity' | 'same-unit-first';
