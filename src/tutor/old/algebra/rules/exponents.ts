import { call, neg, num, ONE, power, product, quotient, sum, ZERO } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue } from '../../../../expr/walk.js';
import { math } from '../../wording.js';
import { isNegativeExponent, readMonomial, writeMonomial, writeNumber, writePower } from '../monomial.js';
import { baseAndExponent, dotted, exponentOf, factorsOf, isOne, over, signed, splitSign, times } from '../parts.js';
import { Polynomial, toPolynomial } from '../polynomial.js';
import { primePowers } from '../roots.js';
import { asking, type Move, type Rule, type Setting } from '../rule.js';
import { isNeverNegative } from '../signs.js';

const MOST_DIGITS = 300;

/** a⁰ → 1 */
export const zeroExponent: Rule = (node) => {
  if (!exponentOf(node)?.isZero) return undefined;
  const [base] = baseAndExponent(node);
  return [
    {
      title: 'A zero exponent',
      text: `Anything but zero, raised to the power 0, is 1: it is what is left when a power is divided by itself. Here the exponent belongs to ${math(base)}.`,
      to: ONE,
      drawn: quotient(base, base),
      mark: 'cancel',
      question: asking(
        `What is ${math({ ...node, parens: false })}?`,
        [ZERO, 'The exponent 0 does not multiply by 0. Think of a power divided by itself.'],
        [base, 'That is the power 1.'],
      ),
    },
  ];
};

/** a¹ → a */
export const firstPower: Rule = (node) => {
  if (!exponentOf(node)?.isOne) return undefined;
  const [base] = baseAndExponent(node);
  const question = asking(`What is ${math({ ...node, parens: false })}?`, [ONE, 'That is the power 0.']);
  return [
    { title: 'The first power', text: `The exponent 1 means just one factor ${math(base)}.`, to: base, question },
  ];
};

/** |x|² → x², and |−3| → 3 */
export const dropAbsoluteValue: Rule = (node, setting) => {
  const [base, exponent] = baseAndExponent(node);
  const inside = base.kind === 'call' && base.name === 'abs' ? base.args[0] : undefined;
  if (!inside) return undefined;
  const title = 'Drop the absolute value';
  if (node.kind === 'power' && (exponentOf(node)?.top ?? 1n) % 2n === 0n) {
    return [{ title, text: 'An even power is never negative anyway.', to: power(inside, exponent) }];
  }
  const { body } = splitSign(inside);
  if (node.kind === 'power' || !isNeverNegative(body, setting.nonNegative)) return undefined;
  return [
    { title, text: `The absolute value is the size without the sign, and ${math(body)} is not negative.`, to: body },
  ];
};

/** (a/b)⁻ⁿ → (b/a)ⁿ */
export const flipFraction: Rule = (node) => {
  const exponent = exponentOf(node);
  const { negative, body } = splitSign(baseAndExponent(node)[0]);
  if (exponent?.sign !== -1 || body.kind !== 'quotient') return undefined;
  const raised = (base: Expr): Expr => writePower({ base, exponent: Polynomial.constant(exponent.neg()) });
  const [kept, flipped] = [signed(negative, body), signed(negative, over(body.bottom, body.top))];
  return [
    {
      title: 'Turn the fraction over',
      text: 'A negative exponent means the reciprocal. Swap the top and the bottom, and the exponent becomes positive.',
      to: raised(flipped),
      question: asking('Which has the same value, with a positive exponent?', [
        neg(raised(kept)),
        'A negative exponent does not make the value negative. It means the reciprocal.',
      ]),
    },
  ];
};

/** (ab)ⁿ → aⁿbⁿ, and (a/b)ⁿ → aⁿ/bⁿ */
export const powerOfProduct: Rule = (node) => {
  if (node.kind !== 'power') return undefined;
  const [base, exponent] = baseAndExponent(node);
  if (literalValue(base) || !['neg', 'product', 'quotient'].includes(base.kind)) return undefined;
  const raised = (factor: Expr): Expr => (isOne(factor) ? factor : power(factor, exponent));
  const each = (side: Expr): Expr[] => {
    const { negative, factors } = factorsOf(side);
    const [first = ONE, ...rest] = factors;
    return !negative ? factors : literalValue(first) ? [neg(first), ...rest] : [neg(ONE), ...factors];
  };
  const { negative, body } = splitSign(base);
  const isQuotient = body.kind === 'quotient';
  const [top, bottom] = isQuotient ? [each(signed(negative, body.top)), each(body.bottom)] : [each(base), []];
  const [first = ONE, ...rest] = top;
  const below = product(...bottom.map(raised));
  const count = literalValue(exponent);
  return [
    {
      title: isQuotient ? 'A power of a fraction' : 'A power of a product',
      text: `The exponent ${math(exponent)} applies to every factor in the bracket${isQuotient ? ', above and below the bar' : ''}${literalValue(first) && !isOne(first) ? ', numbers included' : ''}.`,
      to: over(product(...top.map(raised)), below),
      question: asking(
        'Remove the bracket. Which line is right?',
        [
          rest.length > 0 && over(times(first, ...rest.map(raised)), below),
          `${math(first)} is raised to the power too.`,
        ],
        [
          isQuotient && quotient(product(...top.map(raised)), product(...bottom)),
          'The bottom is raised to the power too.',
        ],
        [
          count &&
            rest.length > 0 &&
            literalValue(first) &&
            over(times(num(count.mul(literalValue(first) as Rational)), ...rest.map(raised)), below),
          `The number is raised to the power, not multiplied by ${math(exponent)}.`,
        ],
      ),
    },
  ];
};

/** (aᵐ)ⁿ → aᵐⁿ */
export const powerOfPower: Rule = (node, setting) => {
  if (node.kind !== 'power' || node.base.kind !== 'power') return undefined;
  const [inside, outer] = baseAndExponent(node);
  const [written, inner] = baseAndExponent(inside);
  const [m, n] = [toPolynomial(inner), toPolynomial(outer)];
  if (!m || !n) return undefined;
  const exponent = m.mul(n);
  const isEvenPower = (value: Rational | undefined): boolean => value !== undefined && value.top % 2n === 0n;
  const losesSign =
    isEvenPower(m.value) && !isEvenPower(exponent.value) && !isNeverNegative(written, setting.nonNegative);
  const base = losesSign ? call('abs', written) : written;
  const why = losesSign
    ? ` The result cannot be negative although ${math(written)} can, so it needs an absolute value.`
    : n.value?.isInteger && m.value?.isInteger && n.value.sign > 0 && m.value.sign > 0
      ? ` Here there are ${n.value} groups of ${m.value} factors.`
      : '';
  return [
    {
      title: 'Multiply the exponents',
      text: `To raise a power to a power, multiply the exponents.${why}`,
      via: m.value || n.value ? power(base, dotted(inner, outer)) : undefined,
      to: writePower({ base, exponent }),
      question: {
        ...asking(`What is ${math({ ...node, parens: false })} as one power?`, [
          power(base, m.add(n).toExpr()),
          'Adding is for a product of powers. A power of a power multiplies the exponents.',
        ]),
        exponent: dotted(inner, outer),
      },
    },
  ];
};

function workOutPower(node: Expr, setting: Setting): [Move, Rational] | undefined {
  const [base] = baseAndExponent(node);
  const [value, exponent] = [literalValue(base), exponentOf(node)];
  if (value?.isOne && node.kind === 'power')
    return [{ title: 'Work out the power', text: 'Every power of 1 is 1.', to: ONE }, value];
  if (!value || !exponent?.isInteger || exponent.sign <= 0) return undefined;
  const digits = Math.log10(Math.max(Math.abs(Number(value.top)), Number(value.bottom))) * exponent.toNumber();
  if (!(digits <= MOST_DIGITS)) return undefined;
  const result = value.pow(exponent.top);
  const parity =
    exponent.top % 2n === 0n
      ? 'An even number of negative factors is positive.'
      : 'An odd number of negative factors is negative.';
  const move: Move = {
    title: 'Work out the power',
    text: `${math({ ...node, parens: false })} is ${exponent} factors of ${math(base)} multiplied together.${value.sign < 0 ? ` ${parity}` : ''}`,
    to: writeNumber(result, setting),
    question: asking(
      `What is ${math({ ...node, parens: false })}?`,
      [writeNumber(value.mul(exponent), setting), 'The exponent counts the factors. It is not a factor itself.'],
      [value.sign < 0 && writeNumber(result.neg(), setting), parity],
    ),
  };
  return [move, result];
}

/** 2³ → 8, for a number that the exponent laws are not about. */
export const powerOfNumber: Rule = (node, setting) => {
  const isKept = setting.keptBases.has(String(literalValue(baseAndExponent(node)[0])));
  return isKept ? undefined : (workOutPower(node, setting)?.slice(0, 1) as [Move] | undefined);
};

/** 2³ → 8 once the laws have been used. A large power that is the whole answer stays as it is. */
export const lastPowerOfNumber: Rule = (node, setting, { parent }) => {
  const [move, result] = workOutPower(node, setting) ?? [];
  const isAnswer = !parent || (parent.kind === 'quotient' && isOne(parent.top));
  const stays = isAnswer && result && result.abs().toNumber() > setting.largestWorkedOut;
  return move && !stays ? [move] : undefined;
};

const hasNegativeExponent = (node: Expr): boolean => {
  const { body } = splitSign(node);
  if (body.kind === 'quotient') return hasNegativeExponent(body.top) || hasNegativeExponent(body.bottom);
  if (body.kind === 'product') return body.factors.some(hasNegativeExponent);
  return body.kind === 'power' && isNegativeExponent(toPolynomial(body.exponent) ?? Polynomial.ZERO);
};

/** 3x⁻² → 3/x² */
export const negativeExponent: Rule = (node, setting, { parent }) => {
  if (node.kind === 'neg' || !hasNegativeExponent(node)) return undefined;
  const monomial = readMonomial(node);
  const isPart = parent && ['product', 'quotient'].includes(parent.kind) && readMonomial(parent);
  if (isPart || (!monomial && node.kind !== 'power')) return undefined;
  const [base, written] = baseAndExponent(node);
  const positive = writePower({ base, exponent: (toPolynomial(written) as Polynomial).neg() });
  const to = monomial ? writeMonomial(monomial, { ...setting, under: true }) : quotient(ONE, positive);
  const isLone = node.kind === 'power';
  const coefficient = monomial?.coefficient ?? Rational.ONE;
  return [
    {
      title: 'Make the exponents positive',
      text: 'A negative exponent means the reciprocal: move that power to the other side of the fraction bar and make its exponent positive. Everything else stays where it is.',
      to,
      question: asking(
        'Which has the same value, with positive exponents only?',
        [
          isLone ? neg(positive) : neg(to),
          'A negative exponent does not make the value negative. It means the reciprocal.',
        ],
        [isLone && neg(to), 'Taking the reciprocal does not change the sign.'],
        [
          monomial && writeMonomial({ ...monomial, coefficient: coefficient.inverse() }, { ...setting, under: true }),
          'The number in front has no negative exponent, so it does not move.',
        ],
      ),
    },
  ];
};

/** 12ⁿ → 2²ⁿ · 3ⁿ */
export const primeBases: Rule = (node, setting) => {
  if (!setting.primeBases || node.kind !== 'power' || node.base.kind !== 'number') return undefined;
  const exponent = toPolynomial(node.exponent);
  const primes = node.base.value.isInteger ? primePowers(node.base.value.top) : [];
  if (!exponent || primes.reduce((count, [, each]) => count + each, 0) < 2) return undefined;
  const raised = (by: Polynomial): Expr =>
    dotted(...primes.map(([prime, count]) => writePower({ base: num(prime), exponent: by.scale(count) })));
  return [
    {
      title: 'Use prime bases',
      text: 'The exponent laws need equal bases, so write each base as a product of primes and multiply the exponents.',
      via: power(raised(Polynomial.ONE), node.exponent),
      to: raised(exponent),
    },
  ];
};

/** 2ⁿ⁺³ → 2³ · 2ⁿ */
export const splitExponent: Rule = (node, setting) => {
  if (!setting.splitExponents || node.kind !== 'power' || !literalValue(node.base)) return undefined;
  const exponent = toPolynomial(node.exponent);
  const last = exponent?.terms.at(-1);
  if (!exponent || exponent.value || !last || last.powers.size > 0 || !last.coefficient.isInteger) return undefined;
  const rest = power(node.base, exponent.sub(Polynomial.of([last])).toExpr());
  const number = power(node.base, num(last.coefficient));
  const value = toPolynomial(number)?.value;
  return (
    value && [
      {
        title: 'Split the powers',
        text: `A sum in an exponent is a product of powers. Splitting it shows the common factor ${math(rest)}.`,
        via: dotted(number, rest),
        to: dotted(num(value), rest),
        question: asking('Which has the same value?', [
          sum(num(value), rest),
          'The two powers are multiplied, not added.',
        ]),
      },
    ]
  );
};
