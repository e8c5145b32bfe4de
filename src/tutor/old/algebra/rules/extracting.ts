import { call, num, power, product } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue, symbolsOf } from '../../../../expr/walk.js';
import { math } from '../../wording.js';
import { collectedTerms, readMonomial, writeNumber } from '../monomial.js';
import {
  baseAndExponent,
  dotted,
  factorsOf,
  hasOutside,
  isClosed,
  isFraction,
  isOne,
  isSum,
  type Root,
  rootOf,
  signed,
  times,
} from '../parts.js';
import type { Polynomial } from '../polynomial.js';
import { primePowers, radical } from '../roots.js';
import { asking, type Move, type Rule, type Setting } from '../rule.js';
import { isNeverNegative } from '../signs.js';

export type Counted = readonly [base: Expr, count: number];

const ORDINALS = ['square', 'cube', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];

export const rootName = (index: number): string =>
  ORDINALS[index - 2] ? `${ORDINALS[index - 2]} root` : `root of index ${index}`;
export const perfectName = (index: number): string =>
  index <= 3
    ? `perfect ${ORDINALS[index - 2]}`
    : ORDINALS[index - 2]
      ? `perfect ${ORDINALS[index - 2]} power`
      : `power with exponent ${index}`;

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
  const flipped = setting.atoms.restore((setting.atoms.read(base) as Polynomial).neg().toExpr());
  return { negative: false, parts: parts.with(turned, [flipped, count]) };
}

function rootOfNumber({ index, radicand }: Root, setting: Setting): Move[] | undefined {
  const value = literalValue(radicand);
  const exact = value?.root(index);
  if (!value || !exact) return undefined;
  const to = writeNumber(exact, setting);
  const sign = exact.sign < 0 ? ' An odd root of a negative number is negative.' : '';
  return [
    {
      title: 'Take the root',
      text: `The ${rootName(index)} of ${math(radicand)} is ${math(to)}, because ${math(power(to, num(index)))} is ${math(radicand)}.${sign}`,
      to,
      drawn: radical(power(to, num(index)), index),
      mark: 'group',
      question: asking(
        `What is ${math(radical(radicand, index))}?`,
        [writeNumber(value.div(Rational.of(index)), setting), `A ${rootName(index)} does not divide by ${index}.`],
        [
          writeNumber(exact.neg(), setting),
          index % 2 === 0 ? 'The root sign means the root that is not negative.' : 'An odd root keeps the sign.',
        ],
      ),
    },
  ];
}

/** √72 → 6√2, and √(x²) → |x| */
export const extractRoot: Rule = (node, setting) => {
  const root = rootOf(node);
  if (!root) return undefined;
  const { index, radicand } = root;
  const whole = rootOfNumber(root, setting);
  const counted = whole ? undefined : countFactors(radicand, setting);
  if (!counted) return whole;
  const { negative, parts } = counted;
  const isEven = index % 2 === 0;
  if (negative && isEven) return undefined;
  const groups = parts
    .map(([base, count]): Counted => [base, Math.floor(count / index)])
    .filter(([, count]) => count > 0);
  if (groups.length === 0 && !negative) return undefined;

  const perfect = signed(negative, writeCounted(groups.map(([base, count]) => [base, count * index])));
  const rest = writeCounted(parts.map(([base, count]) => [base, count % index]));
  const unsure = groups.filter(
    ([base, count]) => isEven && count % 2 === 1 && !isNeverNegative(base, setting.nonNegative),
  );
  const size = (group: Counted): Counted => {
    if (!unsure.includes(group)) return group;
    const [base, count] = group;
    if (!isClosed(base)) return [call('abs', raise(group)), 1];
    return [
      approximate(base) < 0 ? setting.atoms.restore((setting.atoms.read(base) as Polynomial).neg().toExpr()) : base,
      count,
    ];
  };
  const outside = signed(negative, writeCounted(groups.map(size)));
  const beside = (front: Expr): Expr => (isOne(rest) ? front : times(front, radical(rest, index)));
  const drawn = radical(signed(negative, product(...parts.map(raise))), index);
  const groupWord = index === 2 ? 'pair' : `group of ${index}`;
  const [open] = unsure.filter(([base]) => !isClosed(base));
  const caution = open
    ? ` An even root is never negative, but ${math(raise(open))} may be, so it needs an absolute value.`
    : '';
  const sign = negative ? ' An odd root keeps the minus sign.' : '';
  const squared = isOne(rest) ? power(signed(negative, writeCounted(groups)), num(index)) : undefined;
  return [
    {
      title: `Find the ${perfectName(index)}`,
      text: squared
        ? `The factors under the root all fall into ${index === 2 ? 'equal pairs' : `equal groups of ${index}`}, so ${math(radicand)} is a ${perfectName(index)}.`
        : `Look for ${index === 2 ? 'pairs of' : `groups of ${index}`} equal factors. They make ${math(perfect)}, the largest ${perfectName(index)} that is a factor of ${math(radicand)}. Give it a root of its own.`,
      via: squared ? undefined : radical(dotted(perfect, rest), index),
      to: squared ? radical(squared, index) : dotted(radical(perfect, index), radical(rest, index)),
      drawn,
      mark: 'group',
    },
    {
      title: 'Take it out of the root',
      text: `Each ${groupWord} comes out of the root as one factor.${isOne(rest) ? '' : ` ${math(rest)} has no ${groupWord}, so it stays inside.`}${sign}${caution}`,
      to: beside(outside),
      drawn:
        unsure.length > 0 || isOne(rest)
          ? undefined
          : signed(negative, product(...groups.map(raise), radical(rest, index))),
      question: asking(
        'Take the root. Which is right?',
        [beside(perfect), `What comes out is the ${rootName(index)} of ${math(perfect)}.`],
        [
          open && beside(writeCounted(groups)),
          `Try a negative value of ${symbolsOf(open?.[0] ?? radicand)[0]}: an even root is never negative.`,
        ],
        [!isOne(rest) && times(outside, rest), `${math(rest)} is still under the root.`],
      ),
    },
  ];
};
