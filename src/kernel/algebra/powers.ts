import { Rational } from '../../expr/rational.js';
import { TOO_LARGE } from '../budget.js';
import { isWithin, NEGATIVE, NOT_NEGATIVE, NOT_POSITIVE, NOT_ZERO, POSITIVE, ZERO } from '../signs.js';
import { isLongGrowth, primePowers } from '../whole-numbers.js';
import { type Algebra, type Atom, type Fraction, fractionKey, Undefined } from './atoms.js';
import { evidentSigns } from './enclosure.js';
import * as F from './fraction.js';
import type { Polynomial } from './polynomial.js';
import * as P from './polynomial.js';

// Absolute values, roots, exponentials and logarithms. Each splits its argument into factors and works on their
// absolute values, which makes √(ab) = √|a|·√|b| and ln(ab) = ln|a| + ln|b| safe for any signs.

const FINEST_ROOT = 1000n;
const HALF = Rational.of(1, 2);
const argOf = (atom: Atom): Fraction => atom.args[0] as Fraction;

function absoluteOfFactor(algebra: Algebra, factor: Polynomial): Polynomial {
  const signs = evidentSigns(algebra, factor);
  if (isWithin(signs, NOT_NEGATIVE)) return factor;
  if (isWithin(signs, NOT_POSITIVE)) return P.negate(factor);
  const reducesTo = F.times(algebra, factor, factor);
  return P.variable(
    algebra.intern({ kind: 'abs', args: [F.whole(factor)], signs: NOT_NEGATIVE, degree: 2, reducesTo }).id,
  );
}

/** The factors of |value| with their powers, the constant split into primes. */
function positiveFactors(algebra: Algebra, value: Fraction): { base: Polynomial; power: number }[] {
  const { unit, factors } = F.factorsOf(algebra, value);
  const primes = (of: bigint, sign: number): typeof factors =>
    primePowers(of).map(([prime, power]) => ({ base: P.constant(Rational.of(prime)), power: sign * power }));
  return [...primes(unit.abs().top, 1), ...primes(unit.bottom, -1), ...factors];
}

/** √(a + t) as a sum of two plain roots, where t² is rational and a² − t² is a square. */
function denested(algebra: Algebra, radicand: Polynomial): Fraction | undefined {
  const a = radicand.get('');
  if (radicand.size !== 2 || !a || a.sign < 0 || !algebra.isClosed(radicand)) return undefined;
  const surd = P.subtract(radicand, P.constant(a));
  const square = P.constantOf(F.times(algebra, surd, surd));
  const gap = square && a.mul(a).sub(square).root(2);
  const sign = evidentSigns(algebra, surd);
  if (!gap || (sign !== POSITIVE && sign !== NEGATIVE)) return undefined;
  const half = (sum: Rational): Fraction => absolutePower(algebra, F.rational(sum.mul(HALF)), HALF);
  return F.add(algebra, half(a.add(gap)), F.scale(half(a.sub(gap)), Rational.of(sign === POSITIVE ? 1 : -1)));
}

function powerOfFactor(algebra: Algebra, factor: Polynomial, exponent: Rational): Fraction {
  const atom = F.loneAtom(algebra, F.whole(factor));
  if (atom?.kind === 'exp') return exponential(algebra, F.scale(argOf(atom), exponent));
  if (atom?.kind === 'abs') return absolutePower(algebra, argOf(atom), exponent);
  if (atom?.kind === 'root') return absolutePower(algebra, argOf(atom), exponent.div(Rational.of(atom.degree)));
  if (exponent.isInteger && exponent.top % 2n === 0n) return F.power(algebra, F.whole(factor), exponent.top);
  const size = absoluteOfFactor(algebra, factor);
  if (exponent.isInteger) return F.power(algebra, F.whole(size), exponent.top);
  const plain = exponent.bottom === 2n ? denested(algebra, size) : undefined;
  if (plain) return F.power(algebra, plain, exponent.top);
  if (exponent.bottom > 20_000n) throw TOO_LARGE;
  const family = algebra.familyFor(`root ${P.keyOf(factor)}`, Rational.of(1n, exponent.bottom), 1000);
  const signs = evidentSigns(algebra, factor) & ZERO ? NOT_NEGATIVE : POSITIVE;
  const degree = Number(family.unit.bottom);
  const root = algebra.member(family, { kind: 'root', args: [F.whole(factor)], signs, degree, reducesTo: size });
  const rest = exponent.sub(Rational.of(exponent.floor())).div(family.unit);
  const wholePower = F.power(algebra, F.whole(size), exponent.floor());
  return F.multiply(algebra, wholePower, F.whole(P.variable(root.id, Number(rest.top))));
}

/** |value| to a rational power. */
export function absolutePower(algebra: Algebra, value: Fraction, exponent: Rational): Fraction {
  if (value.top.size === 0 && exponent.sign <= 0) throw new Undefined();
  if (value.top.size === 0) return F.NOUGHT;
  const plain = exponent.isInteger ? F.constantOf(value) : undefined;
  if (plain) return F.power(algebra, F.rational(plain.abs()), exponent.top);
  const powers = positiveFactors(algebra, value).map(({ base, power }) =>
    powerOfFactor(algebra, base, exponent.mul(Rational.of(power))),
  );
  return F.product(algebra, powers);
}

export const absolute = (algebra: Algebra, value: Fraction): Fraction => absolutePower(algebra, value, Rational.ONE);
export const squareRoot = (algebra: Algebra, value: Fraction): Fraction => absolutePower(algebra, value, HALF);

export function signOf(algebra: Algebra, value: Fraction): Fraction {
  if (value.top.size === 0) return F.NOUGHT;
  const { unit, factors } = F.factorsOf(algebra, value);
  const signs = factors.map(({ base, power }) => {
    const evident = evidentSigns(algebra, base);
    const known = evident === POSITIVE ? F.UNIT : evident === NEGATIVE ? F.integer(-1) : undefined;
    const sign = known ?? F.ofAtom(algebra.intern({ kind: 'sign', args: [F.whole(base)], set: 'integer' }));
    return F.power(algebra, sign, power % 2 === 0 ? 2n : 1n);
  });
  return F.scale(F.product(algebra, signs), Rational.of(unit.sign));
}

/** ln |value|. */
export function logarithm(algebra: Algebra, value: Fraction): Fraction {
  if (value.top.size === 0) throw new Undefined();
  const ofFactor = (factor: Polynomial): Fraction => {
    const atom = F.loneAtom(algebra, F.whole(factor));
    if (atom?.kind === 'exp') return argOf(atom);
    if (atom?.kind === 'abs') return logarithm(algebra, argOf(atom));
    if (atom?.kind === 'root') return F.scale(logarithm(algebra, argOf(atom)), Rational.of(1, atom.degree));
    const signs = P.constantOf(factor) ? POSITIVE : undefined;
    return F.ofAtom(algebra.intern({ kind: 'ln', args: [F.whole(factor)], signs }));
  };
  const terms = positiveFactors(algebra, value).map(({ base, power }) => F.scale(ofFactor(base), Rational.of(power)));
  return F.total(algebra, terms);
}

export function exponential(algebra: Algebra, value: Fraction): Fraction {
  const factors = F.termsOf(value).map(({ coefficient, part }) => {
    const atom = F.loneAtom(algebra, part);
    if (atom?.kind === 'ln' && coefficient.bottom <= FINEST_ROOT)
      return absolutePower(algebra, argOf(atom), coefficient);
    const family = algebra.familyFor(`exp ${fractionKey(part)}`, coefficient.abs(), 200);
    const unit = algebra.member(family, { kind: 'exp', args: [F.scale(part, family.unit)], signs: POSITIVE });
    return F.power(algebra, F.ofAtom(unit), coefficient.div(family.unit).top);
  });
  return F.product(algebra, factors);
}

/** (−1) to a power, which must be a fraction with an odd denominator. */
export function parity(algebra: Algebra, exponent: Fraction): Fraction {
  const atomFor = (arg: Fraction): Fraction =>
    F.ofAtom(
      algebra.intern({ kind: 'parity', args: [arg], set: 'integer', signs: NOT_ZERO, degree: 2, reducesTo: P.UNIT }),
    );
  if (exponent.bottom.length > 0) return atomFor(exponent);
  const [factors, rest] = [[] as Fraction[], new Map<P.Monomial, Rational>()];
  for (const [term, coefficient] of exponent.top) {
    const isOdd = ([id]: [number, number]): boolean => ['integer', 'oddDenominator'].includes(algebra.at(id).set);
    const splits = coefficient.bottom % 2n === 1n && P.powersOf(term).every(isOdd);
    if (!splits) rest.set(term, coefficient);
    else if (coefficient.top % 2n !== 0n) factors.push(term === '' ? F.integer(-1) : atomFor(F.whole(P.term(term))));
  }
  if (rest.size > 0 && P.constantOf(rest)) throw new Undefined();
  return F.product(algebra, rest.size > 0 ? [...factors, atomFor(F.whole(rest))] : factors);
}

/** |base| to any power, for a base that is not zero. */
export const positivePower = (algebra: Algebra, base: Fraction, exponent: Fraction): Fraction =>
  exponential(algebra, F.multiply(algebra, exponent, logarithm(algebra, base)));

export function realPower(algebra: Algebra, base: Fraction, exponent: Fraction): Fraction {
  const plain = F.constantOf(exponent);
  const rate = F.constantOf(base);
  if (plain && rate && isLongGrowth(rate, plain)) {
    return F.ofAtom(algebra.intern({ kind: 'exp', args: [F.scale(logarithm(algebra, base), plain)], signs: POSITIVE }));
  }
  if (plain?.isInteger) return F.power(algebra, base, plain.top);
  if (plain && plain.bottom <= FINEST_ROOT) {
    const size = absolutePower(algebra, base, plain);
    const keepsSign = plain.top % 2n !== 0n && plain.bottom % 2n !== 0n;
    return keepsSign ? F.multiply(algebra, signOf(algebra, base), size) : size;
  }
  const signs = evidentSigns(algebra, F.withSameSign(algebra, base));
  if (signs === ZERO) return F.NOUGHT;
  if (signs === POSITIVE) return positivePower(algebra, base, exponent);
  if (signs === NEGATIVE) return F.multiply(algebra, parity(algebra, exponent), positivePower(algebra, base, exponent));
  return F.ofAtom(algebra.intern({ kind: 'power', args: [base, exponent] }));
}
