import { call, decimal, list, num, product, quoted } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { rateNumeral } from '../../../solve/numbers/forms.js';
import { HUNDRED, hasBar } from '../../../solve/numbers/numerals.js';
import type { Amount, Pair, Rules, Share } from '../../../solve/proportion/ids.js';
import { isStep } from '../../../solve/step.js';
import type { Pictures } from '../../canvas.js';
import { PROPORTION_PLAY } from '../../english/handles.js';
import { CAPTIONS } from '../../english/proportion/index.js';
import { bars, firstOf, tree, UNKNOWN } from '../numbers/diagrams.js';

const doubleLine = ([upper, lower]: readonly [string, string], ...pairs: (readonly Expr[])[]): Expr[] => [
  call('doubleNumberLine', quoted(upper), quoted(lower), ...pairs.map(list)),
];

/** The percent scale over the amounts. `hidden` has a question mark for its amount, or for its percent. */
function percentLine({ whole, unit }: Share, known: readonly Rational[], hidden?: Rational, hidesRate = false): Expr[] {
  const amountAt = (rate: Rational): Expr => decimal(whole.mul(rate).div(HUNDRED));
  const shown = known.filter((rate, at) => known.findIndex((other) => other.equals(rate)) === at);
  const open = hidden && (hidesRate || !shown.some((rate) => rate.equals(hidden))) ? [hidden] : [];
  return doubleLine(
    [CAPTIONS.percent, CAPTIONS.amount(unit)],
    ...shown.map((rate) => [rateNumeral(rate), amountAt(rate)]),
    ...open.map((rate) => (hidesRate ? [UNKNOWN, amountAt(rate)] : [rateNumeral(rate), UNKNOWN])),
  );
}
const leftOf = ({ rate, falls }: Rules['apply-change']): Rational => HUNDRED.add(falls ? rate.neg() : rate);

function barModel(
  boxes: readonly bigint[],
  amounts: readonly Expr[],
  each?: Expr,
  names: readonly string[] = CAPTIONS.bars,
): Expr[] {
  const rows = boxes.map((count, at) => list([quoted(names[at] ?? ''), num(count), amounts[at] ?? UNKNOWN]));
  return [call('barModel', ...rows, ...(each ? [each] : []))];
}

const equalRatios = ({ known, open, side, isRatio }: Rules['pose-proportion'], value: Expr, forOne?: Pair): Expr[] =>
  doubleLine(CAPTIONS.terms(isRatio), known, ...(forOne ? [forOne] : []), open.with(side, value));

/** `amount` against `per`, with the amounts for more counts of `per`. */
function rateLine(amount: Amount, per: Amount, known: readonly Rational[], hidden?: Rational): Expr[] {
  const counts = [per.value, ...known, ...(hidden ? [hidden] : [])].filter(
    (count, at, all) => all.findIndex((other) => other.equals(count)) === at,
  );
  const pairs = counts.map((count) => [
    decimal(count),
    count === hidden && count !== per.value ? UNKNOWN : decimal(amount.value.div(per.value).mul(count)),
  ]);
  return doubleLine([CAPTIONS.unit(per.unit), CAPTIONS.unit(amount.unit)], ...pairs);
}

export const pictures: Pictures = {
  'pose-percent': ({ args }) =>
    args.sought === 'whole'
      ? percentLine(args, [args.rate], HUNDRED)
      : percentLine(args, [HUNDRED], args.rate, args.sought === 'rate'),
  'find-easy-percent': ({ args }) => percentLine(args, [HUNDRED, args.size], args.rate),
  'scale-easy-percent': ({ args }) => percentLine(args, [HUNDRED, args.size, args.rate]),
  'back-to-easy-percent': ({ args }) => percentLine(args, [args.rate, args.size], HUNDRED),
  'scale-to-hundred': ({ args }) => percentLine(args, [args.rate, args.size, HUNDRED]),
  'find-one-percent': ({ args }) => percentLine(args, [HUNDRED, Rational.ONE], args.rate, true),
  'count-one-percents': ({ args }) => percentLine(args, [HUNDRED, Rational.ONE, args.rate]),
  'check-percent'({ args: { rate, whole, unit } }, canvas) {
    const step = [1, 0.5, 0.25, 0.1].find((size) => rate.div(Rational.fromNumber(size)).isInteger);
    const value = step ? rate.toNumber() : Math.round(rate.toNumber());
    const range = { min: Math.min(0, Math.floor(value / 50) * 50), max: Math.max(100, Math.ceil(value / 50) * 50) };
    const handle = canvas.param('r', { ...range, value, step: step ?? 1, label: CAPTIONS.slider, unit: '%' });
    const moving = [handle, product(decimal(whole.div(HUNDRED)), handle)];
    return {
      only: doubleLine([CAPTIONS.percent, CAPTIONS.amount(unit)], [num(100), decimal(whole)], moving),
      controls: [canvas.named('r')],
    };
  },
  'pose-percent-change': ({ args }) =>
    args.sought === 'before'
      ? doubleLine(
          [CAPTIONS.percent, CAPTIONS.amount(args.unit)],
          [num(100), UNKNOWN],
          [rateNumeral(args.rate), UNKNOWN],
        )
      : percentLine(args, [HUNDRED], args.sought === 'after' ? args.rate : leftOf(args), args.sought === 'rate'),
  'apply-change': ({ args }) => percentLine(args, [HUNDRED, args.rate, leftOf(args)]),
  'percent-that-is-left': ({ args }) => percentLine(args, [leftOf(args)], HUNDRED),
  'size-of-change': ({ args }) => percentLine(args, [HUNDRED], args.rate, true),

  'pose-ratio': ({ args: { terms, wholes } }) =>
    firstOf(terms.some(hasBar) && bars(...terms)) ?? barModel(wholes, terms),
  'make-terms-whole': ({ args: { wholes } }) => barModel(wholes, wholes.map(num)),
  'largest-common-box': ({ args: { wholes, common } }) =>
    barModel(
      wholes.map((whole) => whole / common),
      wholes.map(num),
      num(common),
    ),
  'count-common-boxes': ({ args: { wholes, common } }) =>
    barModel(
      wholes.map((whole) => whole / common),
      wholes.map((whole) => num(whole / common)),
    ),
  'make-term-one': ({ args }) => doubleLine(CAPTIONS.terms(true), args.terms, args.scaled),
  'pose-sharing': ({ args }) => barModel(args.boxes, [], undefined, args.names),
  'count-all-boxes': ({ args }) => barModel(args.boxes, [], UNKNOWN, args.names),
  'find-one-box': ({ args }) => barModel(args.boxes, [], decimal(args.each), args.names),
  'fill-bars': ({ args: { boxes, each, names } }) =>
    barModel(
      boxes,
      boxes.map((part) => decimal(each.mul(Rational.of(part)))),
      decimal(each),
      names,
    ),

  'pose-proportion': ({ args }) => equalRatios(args, UNKNOWN),
  'find-scale-factor': ({ args }) => equalRatios(args, args.scaled),
  'scale-other-term': ({ args }) => equalRatios(args, args.answer),
  'divide-cross-product': ({ args }) => equalRatios(args, args.answer, args.forOne),

  'pose-rate': ({ args: { amount, per, at } }) => rateLine(amount, per, [], at ?? Rational.ONE),
  'amount-for-one': ({ args: { amount, per, at } }) => rateLine(amount, per, [Rational.ONE], at),
  'scale-from-one': ({ args: { amount, per, at } }) => rateLine(amount, per, [Rational.ONE, at ?? Rational.ONE]),
  'pose-temperature': ({ before }) => [tree(before)],
  'read-both-scales': ({ args: { celsius, fahrenheit } }) => {
    const scale = (value: Rational, low: number, high: number): Expr =>
      call(
        'numberLine',
        num(Math.min(low, Number(value.floor()))),
        num(Math.max(high, Number(value.ceil()))),
        decimal(value),
      );
    return [scale(celsius, 0, 100), scale(fahrenheit, 32, 212)];
  },
  'pose-best-buy': ({
    args: {
      offers: [first],
    },
  }) => first && rateLine(first.price, first.size, [], Rational.ONE),
  'compare-unit-prices'(_, __, { solution }) {
    const { offers = [] } = solution.steps.find((step) => isStep(step, 'pose-best-buy'))?.args ?? {};
    const prices = offers.map(({ price, size }) => price.value.div(size.value));
    if (offers.length > 4 || prices.some((price) => (price.toDecimal()?.length ?? Infinity) > 6)) return undefined;
    return [
      call(
        'bars',
        list(offers.map((_, at) => quoted(PROPORTION_PLAY.offer(at)))),
        list(prices.map((price) => decimal(price))),
      ),
    ];
  },
  'price-for-one': ({ args: { offer } }) => rateLine(offer.price, offer.size, [Rational.ONE]),
};
