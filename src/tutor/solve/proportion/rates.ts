import { bracketed, call, decimal, dividedBy, equation, num, quotient, relation } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { knownUnits, unitsIn } from '../../units.js';
import { workOut } from '../numbers/calculate.js';
import { valueResult } from '../numbers/forms.js';
import { amountOf, blank, by, ends, guarded, minus, plus, to } from '../numbers/numerals.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import { inOneUnit, valuesOf } from './amounts.js';
import type { Amount, Offer } from './ids.js';

const MOST_OFFERS = 4;
const each = (amount: Amount, per: Amount): Expr => dividedBy(decimal(amount.value), decimal(per.value));

/** The unitary method: the amount for one, and then for `at`. Its line ends as the answer. */
export function scaleRate(amount: Amount, per: Amount, at?: Rational, isConversion = false): Working {
  const [args, rate] = [{ amount, per, at, isConversion }, amount.value.div(per.value)];
  const split = per.value.isOne ? decimal(amount.value) : each(amount, per);
  const scaled = (one: Expr): Expr => (at ? by(one, decimal(at)) : one);
  const answer = decimal(rate.mul(at ?? Rational.ONE));
  const working = new Working(scaled(split)).add('pose-rate', args);
  if (!per.value.isOne || !at)
    working.add('amount-for-one', args, { ...to(scaled(decimal(rate))), ...blank(decimal(rate), each(amount, per)) });
  if (at) working.add('scale-from-one', args, { ...to(answer), ...blank(answer, scaled(split)) });
  const check = at
    ? equation(dividedBy(answer, decimal(at)), split)
    : equation(by(answer, decimal(per.value)), decimal(amount.value));
  return working.add('check-rate', { isScaled: at !== undefined }, { claims: [check] });
}

export function solveRate({ ask }: Question<'rate'>): Solved {
  const amounts = valuesOf([ask.amount, ask.per, ...(ask.at ? [ask.at] : [])]);
  if ('kind' in amounts) return amounts;
  if (amounts.some(({ value }) => value.sign <= 0)) return stuck('needs-positive-amounts', {});
  const [first, second, at] = amounts as [Amount, Amount, Amount?];
  const [amount, per] =
    at?.unit && at.unit === first.unit && at.unit !== second.unit ? [second, first] : [first, second];
  const size = at?.unit && per.unit ? unitsIn(at.unit, per.unit) : Rational.ONE;
  if (!size) return stuck('units-differ', { from: at?.unit, to: per.unit });
  const working = scaleRate(amount, per, at?.value.mul(size));
  if (!size.isOne) working.notice('same-unit-first');
  const unit = at || !amount.unit || !per.unit ? amount.unit : `${amount.unit}/${per.unit}`;
  return working.done(working.start, valueResult(working.line, unit));
}

function convertTemperature(from: Amount, unit: string): Solved {
  const given = decimal(from.value);
  const formula =
    unit === '°C'
      ? by(quotient(num(5), num(9)), bracketed(minus(given, num(32))))
      : plus(by(quotient(num(9), num(5)), guarded(given)), num(32));
  const working = new Working(formula).add('pose-temperature', { from, to: unit });
  const failure = workOut(working, true);
  const other = amountOf(working.line);
  working.add(
    'read-both-scales',
    unit === '°C' ? { celsius: other, fahrenheit: from.value } : { celsius: from.value, fahrenheit: other },
  );
  return failure ?? working.done(formula, valueResult(working.line, unit));
}

export function solveConversion({ ask }: Question<'convert'>): Solved {
  const amounts = valuesOf([ask.amount]);
  if ('kind' in amounts) return amounts;
  const [from, unit] = [amounts[0] as Amount, ask.to];
  if (`${from.unit}${unit}` === '°C°F' || `${from.unit}${unit}` === '°F°C') return convertTemperature(from, unit);
  const size = from.unit && from.unit !== unit ? unitsIn(from.unit, unit) : undefined;
  if (!size) return stuck('units-differ', { from: from.unit, to: unit });
  if (from.value.sign <= 0) return stuck('needs-positive-amounts', {});
  // The fact to start from is the one that people know: 1 km is 1000 m, and 1 in is 2.54 cm.
  const isForward = ends(size) && (size.floor() > 0n || !ends(size.inverse()));
  const [old, fresh] = isForward
    ? [Rational.ONE, size]
    : ends(size.inverse())
      ? [size.inverse(), Rational.ONE]
      : [Rational.of(size.bottom), Rational.of(size.top)];
  const working = scaleRate({ value: fresh, unit }, { value: old, unit: from.unit }, from.value, true);
  const units = [from.unit ?? '', unit].map((symbol) => knownUnits().get(symbol));
  if (units.some((known) => known?.symbol === 'tons')) working.notice('us-ton');
  if (
    units.some((known) => known?.power === 3 && known.system === 'customary') &&
    units[0]?.system !== units[1]?.system
  )
    working.notice('us-capacity');
  return working.done(working.start, valueResult(working.line, unit));
}

export function solveBestBuy({ ask }: Question<'best-buy'>): Solved {
  const [prices, sizes] = [
    inOneUnit(ask.offers.map(({ price }) => price)),
    inOneUnit(ask.offers.map(({ size }) => size)),
  ];
  if ('kind' in prices) return prices;
  if ('kind' in sizes) return sizes;
  if (prices.length > MOST_OFFERS) return stuck('past-limit', { what: 'items', most: MOST_OFFERS });
  if (prices.length < 2 || [...prices, ...sizes].some(({ value }) => value.sign <= 0))
    return stuck('needs-positive-amounts', {});
  const offers = prices.map((price, at): Offer => ({ price, size: sizes[at] as Amount }));
  const [costOf, split] = [
    ({ price, size }: Offer) => price.value.div(size.value),
    ({ price, size }: Offer) => each(price, size),
  ];
  const [best, next] = offers.toSorted((a, b) => costOf(a).compare(costOf(b))) as [Offer, Offer];
  const [problem, cost, isTie] = [
    call('min', ...offers.map(split)),
    decimal(costOf(best)),
    costOf(best).equals(costOf(next)),
  ];
  const working = new Working(problem).add('pose-best-buy', { offers, best: offers.indexOf(best), isTie });
  for (const [at, offer] of offers.entries()) {
    const one = decimal(costOf(offer));
    working.add('price-for-one', { offer, at }, { claims: [equation(split(offer), one)], ...blank(one, split(offer)) });
  }
  working.add(
    'compare-unit-prices',
    { offer: best, isTie },
    { claims: [relation(split(best), isTie ? '=' : '<', split(next))] },
  );
  return working.done(problem, valueResult(cost, best.price.unit), [equation(problem, cost)]);
}
