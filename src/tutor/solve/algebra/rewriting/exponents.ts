import { call, neg, num, ONE, power, product, quotient, sum, ZERO } from '../../../../expr/build.js';
import type { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue } from '../../../../expr/walk.js';
import { isNegativeExponent, readMonomial, writeMonomial, writeNumber, writePower } from '../monomial.js';
import { blank } from '../move.js';
import { Polynomial, toPolynomial } from '../polynomial.js';
import { primePowers } from '../roots.js';
import { isNeverNegative } from '../signs.js';
import { baseAndExponent, dotted, exponentOf, factorsOf, isOne, over, signed, splitSign, times } from '../trees.js';
import { rule } from './rule.js';
import type { Setting } from './setting.js';

const MOST_DIGITS = 300;

/** a⁰ → 1 */
export const zeroExponent = rule('zero-exponent', ['power'], (node) => {
  const [base] = baseAndExponent(node);
  const slips = { 'zero-power-as-zero': ZERO, 'zero-power-as-base': base };
  return exponentOf(node)?.isZero && { args: { base }, to: ONE, spread: quotient(base, base), slips };
});

/** a¹ → a */
export const firstPower = rule(
  'first-power',
  ['power'],
  (node) => exponentOf(node)?.isOne && { to: baseAndExponent(node)[0], slips: { 'first-power-as-one': ONE } },
);

/** |x|² → x², and |−3| → 3 */
export const dropAbsoluteValue = rule('drop-absolute-value', ['power', 'call'], (node, { nonNegative }) => {
  const [base, exponent] = baseAndExponent(node);
  const inside = base.kind === 'call' && base.name === 'abs' ? base.args[0] : undefined;
  if (!inside) return undefined;
  if (node.kind === 'power')
    return (exponentOf(node)?.top ?? 1n) % 2n === 0n && { args: { isEvenPower: true }, to: power(inside, exponent) };
  const { body } = splitSign(inside);
  return isNeverNegative(body, nonNegative) && { args: { isEvenPower: false }, to: body };
});

/** (a/b)⁻ⁿ → (b/a)ⁿ */
export const flipFraction = rule('flip-negative-power', ['power'], (node) => {
  const exponent = exponentOf(node);
  const { negative, body } = splitSign(baseAndExponent(node)[0]);
  if (exponent?.sign !== -1 || body.kind !== 'quotient') return undefined;
  const raised = (base: Expr): Expr =>
    writePower({ base: signed(negative, base), exponent: Polynomial.constant(exponent.neg()) });
  return { to: raised(over(body.bottom, body.top)), slips: { 'negative-exponent-as-sign': neg(raised(body)) } };
});

function signedFactors(side: Expr): Expr[] {
  const { negative, factors } = factorsOf(side);
  const [first = ONE, ...rest] = factors;
  return !negative ? factors : literalValue(first) ? [neg(first), ...rest] : [neg(ONE), ...factors];
}

/** (ab)ⁿ → aⁿbⁿ, and (a/b)ⁿ → aⁿ/bⁿ */
export const powerOfProduct = rule('power-of-product', ['power'], (node) => {
  const [base, exponent] = baseAndExponent(node);
  if (literalValue(base) || !['neg', 'product', 'quotient'].includes(base.kind)) return undefined;
  const raised = (factor: Expr): Expr => (isOne(factor) ? factor : power(factor, exponent));
  const { negative, body } = splitSign(base);
  const isQuotient = body.kind === 'quotient';
  const [first = ONE, ...rest] = signedFactors(isQuotient ? signed(negative, body.top) : base);
  const bottom = isQuotient ? signedFactors(body.bottom) : [];
  const [top, below] = [[first, ...rest], bottom].map((side) => product(...side.map(raised))) as [Expr, Expr];
  const withFirst = (front: Expr): Expr | false => rest.length > 0 && over(times(front, ...rest.map(raised)), below);
  const [number, count] = [literalValue(first), literalValue(exponent)];
  return {
    args: { exponent, isQuotient, hasNumber: number !== undefined && !number.isOne },
    to: over(top, below),
    slips: {
      'first-factor-not-raised': withFirst(first),
      'bottom-not-raised': isQuotient && quotient(top, product(...bottom)),
      'base-times-exponent': number && count && withFirst(num(count.mul(number))),
    },
  };
});

/** (aᵐ)ⁿ → aᵐⁿ */
export const powerOfPower = rule('power-of-power', ['power'], (node, { nonNegative }) => {
  const [inside, outer] = baseAndExponent(node);
  const [written, inner] = baseAndExponent(inside);
  const [m, n] = inside.kind === 'power' ? [toPolynomial(inner), toPolynomial(outer)] : [];
  if (!m || !n) return undefined;
  const exponent = m.mul(n);
  const isEven = (value: Rational | undefined): boolean => value !== undefined && value.top % 2n === 0n;
  const losesSign = isEven(m.value) && !isEven(exponent.value) && !isNeverNegative(written, nonNegative);
  const areCounts = [m, n].every(({ value }) => value?.isInteger && value.sign > 0);
  const base = losesSign ? call('abs', written) : written;
  return {
    args: { unsigned: losesSign ? written : undefined, counts: areCounts ? ([outer, inner] as const) : undefined },
    via: m.value || n.value ? power(base, dotted(inner, outer)) : undefined,
    to: writePower({ base, exponent }),
    slips: { 'nested-exponents-added': power(base, m.add(n).toExpr()) },
    quiz: exponent.value && blank(exponent.toExpr(), dotted(inner, outer)),
  };
});

function workOutPower(node: Expr, setting: Setting) {
  const [base, exponent] = baseAndExponent(node);
  const [value, count] = [literalValue(base), exponentOf(node)];
  const args = { base, exponent, isOdd: count?.top !== undefined && count.top % 2n !== 0n };
  if (value?.isOne) return { args, to: ONE };
  if (!value || !count?.isInteger || count.sign <= 0) return undefined;
  const digits = Math.log10(Math.max(Math.abs(Number(value.top)), Number(value.bottom))) * count.toNumber();
  if (!(digits <= MOST_DIGITS)) return undefined;
  const result = value.pow(count.top);
  const slips = {
    'base-times-exponent': writeNumber(value.mul(count), setting),
    'sign-of-power': value.sign < 0 && writeNumber(result.neg(), setting),
  };
  return { args, to: writeNumber(result, setting), slips };
}

/** 2³ → 8, for a number that the exponent laws are not about. */
export const powerOfNumber = rule(
  'power-of-number',
  ['power'],
  (node, setting) =>
    !setting.keptBases.has(String(literalValue(baseAndExponent(node)[0]))) && workOutPower(node, setting),
);

/** 2³ → 8 once the laws have been used. A large power that is the whole answer stays as it is. */
export const lastPowerOfNumber = rule('power-of-number', ['power'], (node, setting, { parent }) => {
  const worked = workOutPower(node, setting);
  const isAnswer = !parent || (parent.kind === 'quotient' && isOne(parent.top));
  const size = worked && literalValue(worked.to)?.abs().toNumber();
  return !(isAnswer && (size ?? 0) > setting.largestWorkedOut) && worked;
});

function hasNegativeExponent(node: Expr): boolean {
  const { body } = splitSign(node);
  if (body.kind === 'quotient') return hasNegativeExponent(body.top) || hasNegativeExponent(body.bottom);
  if (body.kind === 'product') return body.factors.some(hasNegativeExponent);
  return body.kind === 'power' && isNegativeExponent(toPolynomial(body.exponent) ?? Polynomial.ZERO);
}

/** 3x⁻² → 3/x² */
export const negativeExponent = rule(
  'negative-exponent',
  ['power', 'product', 'quotient'],
  (node, setting, { parent }) => {
    if (!hasNegativeExponent(node)) return undefined;
    const [monomial, isLone] = [readMonomial(node), node.kind === 'power'];
    const isPart = parent && ['product', 'quotient'].includes(parent.kind) && readMonomial(parent);
    if (isPart || (!monomial && !isLone)) return undefined;
    const [base, written] = baseAndExponent(node);
    const positive = writePower({ base, exponent: (toPolynomial(written) as Polynomial).neg() });
    const style = { ...setting, under: true };
    const to = monomial ? writeMonomial(monomial, style) : quotient(ONE, positive);
    const moved = monomial?.coefficient.isZero === false && {
      ...monomial,
      coefficient: monomial.coefficient.inverse(),
    };
    return {
      to,
      slips: {
        'negative-exponent-as-sign': neg(isLone ? positive : to),
        'reciprocal-negated': isLone && neg(to),
        'coefficient-moved-too': moved && writeMonomial(moved, style),
      },
    };
  },
);

/** 12ⁿ → 2²ⁿ · 3ⁿ */
export const primeBases = rule('prime-bases', ['power'], (node, setting) => {
  const [base, written] = baseAndExponent(node);
  if (!setting.primeBases || base.kind !== 'number' || !base.value.isInteger) return undefined;
  const [exponent, primes] = [toPolynomial(written), primePowers(base.value.top)];
  if (!exponent || primes.reduce((count, [, each]) => count + each, 0) < 2) return undefined;
  const raised = (by: Polynomial): Expr =>
    dotted(...primes.map(([prime, count]) => writePower({ base: num(prime), exponent: by.scale(count) })));
  return { via: power(raised(Polynomial.ONE), written), to: raised(exponent) };
});

/** 2ⁿ⁺³ → 2³ · 2ⁿ */
export const splitExponent = rule('split-exponent', ['power'], (node, setting) => {
  const [base, written] = baseAndExponent(node);
  const exponent = setting.splitExponents && literalValue(base) ? toPolynomial(written) : undefined;
  const last = exponent?.terms.at(-1);
  if (!exponent || exponent.value || !last || last.powers.size > 0 || !last.coefficient.isInteger) return undefined;
  const shared = power(base, exponent.sub(Polynomial.of([last])).toExpr());
  const number = power(base, num(last.coefficient));
  const value = toPolynomial(number)?.toExpr();
  if (!value) return undefined;
  const slips = { 'split-powers-added': sum(value, shared) };
  return { args: { shared }, via: dotted(number, shared), to: dotted(value, shared), slips };
});
