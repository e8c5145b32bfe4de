import { Rational } from '../../expr/rational.js';
import { TOO_LARGE } from '../budget.js';
import { isWithin, NOT_NEGATIVE, ZERO } from '../signs.js';
import { boundedPower } from '../whole-numbers.js';
import { type Algebra, type Atom, type Fraction, Undefined } from './atoms.js';
import { evidentSigns } from './enclosure.js';
import type { Factor } from './factoring.js';
import type { Polynomial } from './polynomial.js';
import * as P from './polynomial.js';

export const whole = (top: Polynomial): Fraction => ({ top, bottom: [] });
export const rational = (value: Rational): Fraction => whole(P.constant(value));
export const integer = (value: number | bigint): Fraction => rational(Rational.of(value));
export const ofAtom = (atom: Atom): Fraction => whole(P.variable(atom.id));
export const NOUGHT = whole(P.NOUGHT);
export const UNIT = whole(P.UNIT);

export const constantOf = ({ top, bottom }: Fraction): Rational | undefined =>
  bottom.length === 0 ? P.constantOf(top) : undefined;
export const negate = ({ top, bottom }: Fraction): Fraction => ({ top: P.negate(top), bottom });
export const scale = ({ top, bottom }: Fraction, by: Rational): Fraction =>
  by.isZero ? NOUGHT : { top: P.scale(top, by), bottom };

function reducedTerm(algebra: Algebra, term: P.Monomial, coefficient: Rational): Polynomial | undefined {
  for (const [id, exponent] of P.powersOf(term)) {
    const { degree, reducesTo } = algebra.at(id);
    if (!reducesTo || exponent < degree) continue;
    const rest = P.term(P.withExponent(term, id, exponent % degree), coefficient);
    return reduce(algebra, P.multiply(rest, P.power(reducesTo, Math.floor(exponent / degree))));
  }
  return undefined;
}

/** Applies the atoms' relations, such as (√2)² = 2 and sin² = 1 − cos². */
export function reduce(algebra: Algebra, p: Polynomial): Polynomial {
  if (!algebra.hasRelations) return p;
  const [kept, changed] = [new Map<P.Monomial, Rational>(), [] as Polynomial[]];
  for (const [term, coefficient] of p) {
    const reduced = reducedTerm(algebra, term, coefficient);
    if (reduced) changed.push(reduced);
    else kept.set(term, coefficient);
  }
  return changed.length === 0 ? p : P.total([kept, ...changed]);
}

export const times = (algebra: Algebra, a: Polynomial, b: Polynomial): Polynomial => reduce(algebra, P.multiply(a, b));
export const raise = (algebra: Algebra, base: Polynomial, exponent: number): Polynomial =>
  algebra.hasRelations ? P.power(base, exponent, (a, b) => times(algebra, a, b)) : P.power(base, exponent);
const expand = (algebra: Algebra, start: Polynomial, factors: readonly Factor[]): Polynomial =>
  factors.reduce((all, { base, power }) => times(algebra, all, raise(algebra, base, power)), start);

function cancel(top: Polynomial, bottom: readonly Factor[]): Fraction {
  if (top.size === 0 || bottom.length === 0) return whole(top);
  let rest = top;
  const left: Factor[] = [];
  for (let { base, power } of bottom) {
    const atom = P.loneAtom(base);
    if (atom !== undefined) {
      const shared = Math.min(power, P.commonPowers(rest).find(([id]) => id === atom)?.[1] ?? 0);
      if (shared > 0) rest = P.divideExactly(rest, P.variable(atom, shared)) as Polynomial;
      if (shared < power) left.push({ base, power: power - shared });
      continue;
    }
    for (let next = P.divideExactly(rest, base); next; next = power > 0 ? P.divideExactly(rest, base) : undefined) {
      rest = next;
      power--;
    }
    if (power > 0) left.push({ base, power });
  }
  return { top: rest, bottom: left };
}

function merge(factors: readonly Factor[], combine: (a: number, b: number) => number): Factor[] {
  const merged = new Map<string, Factor>();
  for (const { base, power } of factors) {
    merged.set(P.keyOf(base), { base, power: combine(merged.get(P.keyOf(base))?.power ?? 0, power) });
  }
  return [...merged.values()];
}

export function total(algebra: Algebra, parts: readonly Fraction[]): Fraction {
  if (parts.every(({ bottom }) => bottom.length === 0)) return whole(P.total(parts.map(({ top }) => top)));
  const common = merge(
    parts.flatMap(({ bottom }) => bottom),
    Math.max,
  );
  const tops = parts.map(({ top, bottom }) => {
    const owned = bottom.map(({ base, power }) => ({ base, power: -power }));
    return expand(
      algebra,
      top,
      merge([...common, ...owned], (a, b) => a + b),
    );
  });
  return cancel(P.total(tops), common);
}

export const add = (algebra: Algebra, ...parts: Fraction[]): Fraction => total(algebra, parts);
export const subtract = (algebra: Algebra, a: Fraction, b: Fraction): Fraction =>
  b.top.size === 0 ? a : total(algebra, [a, negate(b)]);

export function multiply(algebra: Algebra, a: Fraction, b: Fraction): Fraction {
  if (a.bottom.length + b.bottom.length === 0) return whole(times(algebra, a.top, b.top));
  const [first, second] = [cancel(a.top, b.bottom), cancel(b.top, a.bottom)];
  const bottom = merge([...first.bottom, ...second.bottom], (x, y) => x + y);
  const product = P.multiply(first.top, second.top);
  const top = reduce(algebra, product);
  return top === product && top.size > 0 ? { top, bottom } : cancel(top, bottom);
}

export const product = (algebra: Algebra, parts: readonly Fraction[]): Fraction =>
  parts.reduce((all, part) => multiply(algebra, all, part), UNIT);

/** A multiplier that clears the latest root from a denominator, and is not zero unless the denominator is. */
function rationaliser(algebra: Algebra, base: Polynomial): Polynomial | undefined {
  const atoms = algebra.atomsIn(base);
  const [atom] = atoms;
  if (atom?.kind !== 'root' && atom?.kind !== 'abs') return undefined;
  if (P.loneAtom(base) !== undefined) return P.variable(atom.id, atom.degree - 1);
  if (atom.degree !== 2 || atoms.length > 3 || !algebra.isClosed(base)) return undefined;
  const [rest = P.NOUGHT, coefficient = P.NOUGHT] = P.coefficientsIn(base, atom.id);
  const conjugate = P.subtract(rest, P.multiply(coefficient, P.variable(atom.id)));
  return evidentSigns(algebra, conjugate) & ZERO ? undefined : conjugate;
}

export function inverse(algebra: Algebra, value: Fraction): Fraction {
  const plain = P.constantOf(value.top);
  if (plain?.isZero) throw new Undefined();
  const { unit, factors } = plain ? { unit: plain, factors: [] } : algebra.factors(value.top);
  let result = whole(expand(algebra, P.constant(unit.inverse()), value.bottom));
  for (const factor of factors) {
    const multiplier = rationaliser(algebra, factor.base);
    if (multiplier) {
      const cleared = divide(algebra, whole(multiplier), whole(times(algebra, factor.base, multiplier)));
      result = multiply(algebra, result, power(algebra, cleared, BigInt(factor.power)));
    } else result = multiply(algebra, result, { top: P.UNIT, bottom: [factor] });
  }
  return result;
}

export const divide = (algebra: Algebra, a: Fraction, b: Fraction): Fraction =>
  multiply(algebra, a, inverse(algebra, b));

export function power(algebra: Algebra, base: Fraction, exponent: bigint): Fraction {
  if (exponent === 0n || exponent === 1n) return exponent === 0n ? UNIT : base;
  if (exponent < 0n) return power(algebra, inverse(algebra, base), -exponent);
  const plain = constantOf(base);
  if (plain) return rational(boundedPower(plain, exponent));
  if (exponent > 50_000n) throw TOO_LARGE;
  const bottom = base.bottom.map((factor) => ({ ...factor, power: factor.power * Number(exponent) }));
  const top = raise(algebra, base.top, Number(exponent));
  return algebra.hasRelations ? cancel(top, bottom) : { top, bottom };
}

/** A polynomial with the same sign as a value, wherever that is defined. */
export const withSameSign = (algebra: Algebra, { top, bottom }: Fraction): Polynomial =>
  bottom
    .filter(({ base, power }) => power % 2 === 1 && !isWithin(evidentSigns(algebra, base), NOT_NEGATIVE))
    .reduce((all, { base }) => times(algebra, all, base), top);

/** A value that is not zero as `unit × Π baseᵖᵒʷᵉʳ`, where a power may be negative. */
export function factorsOf(algebra: Algebra, { top, bottom }: Fraction): { unit: Rational; factors: Factor[] } {
  const { unit, factors } = algebra.factors(top);
  return { unit, factors: [...factors, ...bottom.map(({ base, power }) => ({ base, power: -power }))] };
}

/** A value as a sum of multiples of simpler ones. */
export const termsOf = ({ top, bottom }: Fraction): { coefficient: Rational; part: Fraction }[] =>
  [...top].map(([term, coefficient]) => ({ coefficient, part: cancel(P.term(term), bottom) }));

export function loneAtom(algebra: Algebra, { top, bottom }: Fraction): Atom | undefined {
  const id = bottom.length === 0 ? P.loneAtom(top) : undefined;
  return id === undefined ? undefined : algebra.at(id);
}

export const isWholeTerm = (algebra: Algebra, term: P.Monomial): boolean =>
  P.powersOf(term).every(([id]) => algebra.at(id).set === 'integer');

/** Splits off the terms that are evidently integers, with the whole part of the constant. */
export function splitWhole(algebra: Algebra, value: Fraction): { wholePart: Fraction; rest: Fraction } {
  const taken = new Map<P.Monomial, Rational>();
  for (const [term, coefficient] of value.bottom.length === 0 ? value.top : []) {
    const amount = term === '' ? Rational.of(coefficient.floor()) : coefficient;
    if (amount.isInteger && !amount.isZero && isWholeTerm(algebra, term)) taken.set(term, amount);
  }
  return { wholePart: whole(taken), rest: subtract(algebra, value, whole(taken)) };
}
