import { call, num, power, product } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue } from '../../../../expr/walk.js';
import { collectedTerms } from '../like-terms.js';
import { readMonomial, writeNumber } from '../monomial.js';
import { move } from '../move.js';
import type { Polynomial } from '../polynomial.js';
import { primePowers, radical } from '../roots.js';
import { isNeverNegative } from '../signs.js';
import {
  baseAndExponent,
  dotted,
  factorsOf,
  hasOutside,
  isClosed,
  isFraction,
  isOne,
  isSum,
  rootOf,
  signed,
  times,
} from '../trees.js';
import { rule } from './rule.js';
import type { Setting } from './setting.js';

export type Counted = readonly [base: Expr, count: number];

const turnedRound = (bracket: Expr, { atoms }: Setting): Expr =>
  atoms.restore((atoms.read(bracket) as Polynomial).neg().toExpr());

export const raise = ([base, count]: Counted): Expr => (count === 1 ? base : power(base, num(count)));

/** Multiplies the numbers together and writes the rest as powers. */
export function writeCounted(parts: readonly Counted[]): Expr {
  const present = parts.filter(([, count]) => count > 0);
  const number = present.reduce(
    (all, [base, count]) => all.mul(literalValue(base)?.pow(count) ?? Rational.ONE),
    Rational.ONE,
  );
  return times(num(number), ...present.filter(([base]) => !literalValue(base)).map(raise));
}

/** A radicand as primes, letters and brackets. Undefined if it holds a fraction or is not yet simplified. */
export function countFactors(radicand: Expr, setting: Setting): { negative: boolean; parts: Counted[] } | undefined {
  const isReady = factorsOf(radicand).factors.every((factor) => {
    const [base] = baseAndExponent(factor);
    return isSum(base) ? collectedTerms(base) : readMonomial(factor);
  });
  const found = isReady && !hasOutside(radicand, isFraction) ? setting.atoms.factorise(radicand) : undefined;
  if (!found?.constant.isInteger || found.constant.isZero) return undefined;
  const parts = [
    ...primePowers(found.constant.top).map(([prime, count]): Counted => [num(prime), count]),
    ...found.factors.map(({ factor, multiplicity }): Counted => [setting.atoms.restore(factor.toExpr()), multiplicity]),
  ];
  // Under an even root, 4 − x must not become −(x − 4).
  const turned = found.constant.sign < 0 ? parts.findIndex(([base, count]) => isSum(base) && count % 2 === 1) : -1;
  if (turned < 0) return { negative: found.constant.sign < 0, parts };
  const [base, count] = parts[turned] as Counted;
  return { negative: false, parts: parts.with(turned, [turnedRound(base, setting), count]) };
}

/** √49 → 7 */
export const rootOfNumber = rule('root-of-number', ['call'], (node, setting) => {
  const root = rootOf(node);
  const value = root && literalValue(root.radicand);
  const exact = value?.root(root?.index);
  if (!root || !value || !exact) return undefined;
  const to = writeNumber(exact, setting);
  const slips = {
    'root-as-division': writeNumber(value.div(Rational.of(root.index)), setting),
    'sign-of-root': writeNumber(exact.neg(), setting),
  };
  return { args: root, to, spread: radical(power(to, num(root.index)), root.index), slips };
});

/** √72 → 6√2, and √(x²) → |x| */
export const extractRoot = rule('extract-root', ['call'], (node, setting) => {
  const root = rootOf(node);
  const counted = root && countFactors(root.radicand, setting);
  if (!root || !counted) return undefined;
  const [{ index }, { negative, parts }] = [root, counted];
  const groups = parts
    .map(([base, count]): Counted => [base, Math.floor(count / index)])
    .filter(([, count]) => count > 0);
  if (negative ? index % 2 === 0 : groups.length === 0) return undefined;

  const write = (some: readonly Counted[]): Expr => signed(negative, writeCounted(some));
  const perfect = write(groups.map(([base, count]) => [base, count * index]));
  const left = writeCounted(parts.map(([base, count]) => [base, count % index]));
  const rest = isOne(left) ? undefined : left;
  const unsure = groups.filter(
    ([base, count]) => index % 2 === 0 && count % 2 === 1 && !isNeverNegative(base, setting.nonNegative),
  );
  const size = (group: Counted): Counted => {
    const [base, count] = group;
    if (!unsure.includes(group)) return group;
    if (!isClosed(base)) return [call('abs', raise(group)), 1];
    return approximate(base) < 0 ? [turnedRound(base, setting), count] : group;
  };
  const outside = write(groups.map(size));
  const beside = (front: Expr): Expr => (rest ? times(front, radical(rest, index)) : front);
  const open = unsure.find(([base]) => !isClosed(base));
  const find = move(
    'find-perfect-power',
    { ...root, perfect: rest && perfect },
    {
      via: rest && radical(dotted(perfect, rest), index),
      to: rest
        ? dotted(radical(perfect, index), radical(rest, index))
        : radical(power(write(groups), num(index)), index),
      spread: radical(signed(negative, product(...parts.map(raise))), index),
    },
  );
  return {
    lead: [find],
    args: { index, rest, isNegative: negative, unsigned: open && raise(open) },
    to: beside(outside),
    spread:
      rest && unsure.length === 0 ? signed(negative, product(...groups.map(raise), radical(rest, index))) : undefined,
    slips: {
      'extracted-without-rooting': beside(perfect),
      'absolute-value-lost': open && beside(writeCounted(groups)),
      'root-sign-lost': rest && times(outside, rest),
    },
  };
});
