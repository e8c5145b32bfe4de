import { call, decimal, equation, neg, num, power, product, quotient, sum } from '../../../expr/build.js';
import { lcmBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { amountIn } from '../../../kernel/euclid/gaps.js';
import { factorsOf, isAngle, type Sum, written } from '../../../kernel/euclid/sums.js';

/** The fraction with a small denominator that a double seems to be. */
export function fractionNear(value: number, largest = 2000): Rational | undefined {
  let [before, last, rest] = [0, 1, Math.abs(value)];
  while (last <= largest && Number.isFinite(rest)) {
    const top = Math.round(value * last);
    const error = Math.abs(value - top / last);
    // Some fraction comes within 1/q² of any number, so a match must be far closer than that.
    if (error < 2e-10 * Math.max(1, Math.abs(value)))
      return Number.isSafeInteger(top) && error * last ** 2 < 1e-5 ? Rational.of(top, last) : undefined;
    rest = 1 / (rest - Math.floor(rest));
    [before, last] = [last, Math.floor(rest + 1e-9) * last + before];
  }
  return undefined;
}

/** The fraction, or the square root of one, that a double seems to be. It is a guess until a proof ends in it. */
export function exactNear(value: number, largest = 2000): Expr | undefined {
  const fraction = fractionNear(value, largest);
  if (fraction) return decimal(fraction);
  const square = value > 0 && value < 1e4 ? fractionNear(value * value, Math.min(largest, 400)) : undefined;
  if (!square) return undefined;
  let [outside, inside] = [1n, square.top * square.bottom];
  for (let factor = 2n; factor * factor <= inside && factor < 1000n; factor++)
    for (; inside % (factor * factor) === 0n; inside /= factor * factor) outside *= factor;
  const { top, bottom } = Rational.of(outside, square.bottom);
  const root = product(...(top === 1n ? [] : [num(top)]), call('sqrt', num(inside)));
  return bottom === 1n ? root : quotient(root, num(bottom));
}

function termOf(term: string, times: Rational): Expr {
  const factors = factorsOf(term);
  const powers = [...new Set(factors)].map((factor) => {
    const [base, count] = [
      factor[0] === '#' ? amountIn(factor) : written(factor),
      factors.filter((each) => each === factor).length,
    ];
    return count > 1 ? power(base, num(count)) : base;
  });
  return product(...(times.isOne ? [] : [decimal(times)]), ...powers);
}

/** A sum as it would be written, with what is added before what is taken away. */
export const writtenSum = (terms: Sum): Expr =>
  sum(
    ...[...terms]
      .sort(([, a], [, b]) => b.sign - a.sign)
      .map(([term, times]) => (times.sign < 0 ? neg(termOf(term, times.neg())) : termOf(term, times))),
  );

/** That a sum is zero, with no minus signs and any number on the right. */
export function writtenEquation(zero: Sum): Expr {
  const measures = [...zero].filter(([term]) => term !== '');
  const least = measures.map(([, times]) => times.abs()).reduce((a, b) => (a.compare(b) <= 0 ? a : b));
  const whole = Rational.of(measures.reduce((all, [, times]) => lcmBig(all, times.div(least).bottom), 1n)).div(least);
  const constant = zero.get('');
  const isUpright =
    constant && measures.some(([, times]) => times.sign !== constant.sign)
      ? constant.sign < 0
      : measures[0]?.[1].sign === 1;
  const inDegrees = measures.some(([term]) => isAngle(term));
  const side = (sign: number): Expr =>
    sum(
      ...[...zero]
        .filter(([, times]) => times.sign === sign)
        .map(([term, times]) => {
          const amount = termOf(term, times.abs().mul(whole));
          return inDegrees && term === '' ? call('degrees', amount) : amount;
        }),
    );
  return isUpright ? equation(side(1), side(-1)) : equation(side(-1), side(1));
}
