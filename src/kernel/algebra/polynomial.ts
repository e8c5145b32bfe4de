import { gcdBig, lcmBig, Rational } from '../../expr/rational.js';
import { over, plus, spend, TOO_LARGE, times, wordsOf } from '../budget.js';

/**
 * A product of atoms, as pairs of character codes (atom, exponent) with the latest atom first. Comparing the
 * strings then gives the lexicographic order, and they serve as map keys.
 */
export type Monomial = string;
/** Coefficients are never zero. Here atoms are independent: their relations are applied in fraction.ts. */
export type Polynomial = ReadonlyMap<Monomial, Rational> & { cachedKey?: string };

const LARGEST_CODE = 60_000;

export function monomial(atom: number, exponent = 1): Monomial {
  if (exponent > LARGEST_CODE || atom > LARGEST_CODE) throw TOO_LARGE;
  return exponent === 0 ? '' : String.fromCharCode(atom, exponent);
}

export function powersOf(term: Monomial): [atom: number, exponent: number][] {
  const powers: [number, number][] = [];
  for (let at = 0; at < term.length; at += 2) powers.push([term.charCodeAt(at), term.charCodeAt(at + 1)]);
  return powers;
}

export function exponentIn(term: Monomial, atom: number): number {
  for (let at = 0; at < term.length; at += 2) if (term.charCodeAt(at) === atom) return term.charCodeAt(at + 1);
  return 0;
}

export function withExponent(term: Monomial, atom: number, exponent: number): Monomial {
  let at = 0;
  while (at < term.length && term.charCodeAt(at) > atom) at += 2;
  return term.slice(0, at) + monomial(atom, exponent) + term.slice(term.charCodeAt(at) === atom ? at + 2 : at);
}

function multiplyMonomials(a: Monomial, b: Monomial): Monomial {
  let [result, i, j] = ['', 0, 0];
  while (i < a.length && j < b.length) {
    const [first, second] = [a.charCodeAt(i), b.charCodeAt(j)];
    const exponent = (first >= second ? a.charCodeAt(i + 1) : 0) + (second >= first ? b.charCodeAt(j + 1) : 0);
    result += monomial(Math.max(first, second), exponent);
    if (first >= second) i += 2;
    if (second >= first) j += 2;
  }
  return result + a.slice(i) + b.slice(j);
}

function divideMonomials(a: Monomial, b: Monomial): Monomial | undefined {
  let result = a;
  for (const [atom, exponent] of powersOf(b)) {
    const left = exponentIn(a, atom) - exponent;
    if (left < 0) return undefined;
    result = withExponent(result, atom, left);
  }
  return result;
}

export const term = (of: Monomial, coefficient = Rational.ONE): Polynomial =>
  coefficient.isZero ? new Map() : new Map<Monomial, Rational>().set(of, coefficient);
export const constant = (value: Rational): Polynomial => term('', value);
export const variable = (atom: number, exponent = 1): Polynomial => term(monomial(atom, exponent));
export const NOUGHT = constant(Rational.ZERO);
export const UNIT = constant(Rational.ONE);

export const constantOf = (p: Polynomial): Rational | undefined =>
  p.size === 0 ? Rational.ZERO : p.size === 1 ? p.get('') : undefined;

/** The atom that a polynomial consists of, if it is nothing more. */
export function loneAtom(p: Polynomial): number | undefined {
  const only = p.size === 1 ? leadingMonomial(p) : '';
  return only.length === 2 && only.charCodeAt(1) === 1 && p.get(only)?.isOne ? only.charCodeAt(0) : undefined;
}

function addTerm(into: Map<Monomial, Rational>, of: Monomial, coefficient: Rational): void {
  const present = into.get(of);
  if (!present) spend(0.5);
  const total = present ? plus(present, coefficient) : coefficient;
  if (total.isZero) into.delete(of);
  else into.set(of, total);
}

export function total(parts: readonly Polynomial[]): Polynomial {
  if (parts.length === 1) return parts[0] as Polynomial;
  const result = new Map<Monomial, Rational>();
  for (const part of parts) for (const [of, coefficient] of part) addTerm(result, of, coefficient);
  return result;
}

export const add = (a: Polynomial, b: Polynomial): Polynomial => (a.size === 0 ? b : b.size === 0 ? a : total([a, b]));

export function scale(p: Polynomial, by: Rational): Polynomial {
  if (by.isOne) return p;
  const result = new Map<Monomial, Rational>();
  if (!by.isZero) for (const [of, coefficient] of p) result.set(of, times(coefficient, by));
  return result;
}

const MINUS_ONE = Rational.of(-1);
export const negate = (p: Polynomial): Polynomial => scale(p, MINUS_ONE);
export const subtract = (a: Polynomial, b: Polynomial): Polynomial => add(a, negate(b));

export function multiply(a: Polynomial, b: Polynomial): Polynomial {
  const [first, second] = [constantOf(a), constantOf(b)];
  if (first) return scale(b, first);
  if (second) return scale(a, second);
  spend(a.size * b.size);
  const result = new Map<Monomial, Rational>();
  for (const [left, x] of a) for (const [right, y] of b) addTerm(result, multiplyMonomials(left, right), times(x, y));
  return result;
}

/** Raises to a whole power by repeated squaring with the given product. */
export function power(base: Polynomial, exponent: number, product = multiply): Polynomial {
  if (exponent <= 1) return exponent === 1 ? base : UNIT;
  if (base.size === 1 && product === multiply && leadingCoefficient(base).isOne) {
    return term(
      powersOf(leadingMonomial(base))
        .map(([atom, own]) => monomial(atom, own * exponent))
        .join(''),
    );
  }
  const half = power(base, Math.floor(exponent / 2), product);
  return exponent % 2 === 0 ? product(half, half) : product(product(half, half), base);
}

export function leadingMonomial(p: Polynomial): Monomial {
  let leading = '';
  for (const of of p.keys()) if (of > leading) leading = of;
  return leading;
}

export const leadingCoefficient = (p: Polynomial): Rational => p.get(leadingMonomial(p)) ?? Rational.ZERO;

/** The atoms that occur, the latest first. */
export function atomsOf(p: Polynomial): number[] {
  const atoms: number[] = [];
  for (const of of p.keys()) {
    for (let at = 0; at < of.length; at += 2) if (!atoms.includes(of.charCodeAt(at))) atoms.push(of.charCodeAt(at));
  }
  return atoms.sort((a, b) => b - a);
}

export function degreeIn(p: Polynomial, atom: number): number {
  let degree = 0;
  for (const of of p.keys()) degree = Math.max(degree, exponentIn(of, atom));
  return degree;
}

/** The coefficients of the powers of one atom, from the constant term up. */
export function coefficientsIn(p: Polynomial, atom: number): Polynomial[] {
  const coefficients: Map<Monomial, Rational>[] = [];
  for (let left = degreeIn(p, atom); left >= 0; left--) coefficients.push(new Map());
  spend(p.size + coefficients.length);
  for (const [of, coefficient] of p) coefficients[exponentIn(of, atom)]?.set(withExponent(of, atom, 0), coefficient);
  return coefficients;
}

export function derivative(p: Polynomial, atom: number): Polynomial {
  const result = new Map<Monomial, Rational>();
  for (const [of, coefficient] of p) {
    const exponent = exponentIn(of, atom);
    if (exponent > 0) addTerm(result, withExponent(of, atom, exponent - 1), coefficient.mul(Rational.of(exponent)));
  }
  return result;
}

/** Divides for as long as the leading term allows: `p = quotient × divisor + remainder`. */
function divideLeading(p: Polynomial, divisor: Polynomial): { quotient: Polynomial; remainder: Polynomial } {
  const [lead, leadCoefficient] = [leadingMonomial(divisor), leadingCoefficient(divisor)];
  const quotient = new Map<Monomial, Rational>();
  const remainder = new Map(p);
  while (remainder.size > 0) {
    spend(1 + remainder.size / 8);
    const top = leadingMonomial(remainder);
    const factor = divideMonomials(top, lead);
    if (factor === undefined) break;
    const coefficient = over(remainder.get(top) as Rational, leadCoefficient);
    quotient.set(factor, coefficient);
    for (const [of, value] of divisor)
      addTerm(remainder, multiplyMonomials(of, factor), times(value, coefficient).neg());
  }
  return { quotient, remainder };
}

export function divideExactly(p: Polynomial, divisor: Polynomial): Polynomial | undefined {
  const { quotient, remainder } = divideLeading(p, divisor);
  return remainder.size === 0 ? quotient : undefined;
}

/** What is left of `p` after taking off multiples of `divisor` until no term is divisible by its leading one. */
export function remainder(p: Polynomial, divisor: Polynomial): Polynomial {
  const kept = new Map<Monomial, Rational>();
  for (let rest = divideLeading(p, divisor).remainder; rest.size > 0; ) {
    const lead = term(leadingMonomial(rest), leadingCoefficient(rest));
    kept.set(leadingMonomial(rest), leadingCoefficient(rest));
    rest = divideLeading(subtract(rest, lead), divisor).remainder;
  }
  return kept;
}

/** Writes `p` as `unit × part`, where `part` has coprime whole coefficients and leads with a positive one. */
export function primitive(p: Polynomial): { unit: Rational; part: Polynomial } {
  if (p.size === 0) return { unit: Rational.ONE, part: p };
  let [top, bottom] = [0n, 1n];
  for (const coefficient of p.values()) {
    if (top > 1n) spend(wordsOf(top) ** 2 / 2);
    if (top !== 1n) top = gcdBig(top, coefficient.top);
    if (!coefficient.isInteger) bottom = lcmBig(bottom, coefficient.bottom);
  }
  const unit = Rational.of(leadingCoefficient(p).sign < 0 ? -top : top, bottom);
  return { unit, part: scale(p, unit.inverse()) };
}

/** The largest monomial that divides every term. */
export function commonPowers(p: Polynomial): [atom: number, exponent: number][] {
  if (p.has('')) return [];
  const terms = [...p.keys()];
  return powersOf(terms[0] ?? '')
    .map(([atom, most]): [number, number] => [
      atom,
      terms.reduce((least, of) => Math.min(least, exponentIn(of, atom)), most),
    ])
    .filter(([, exponent]) => exponent > 0);
}

/** A text that is the same for equal polynomials only. */
export function keyOf(p: Polynomial): string {
  if (p.cachedKey === undefined) {
    let key = '';
    for (const of of p.size === 1 ? p.keys() : [...p.keys()].sort())
      key += `${of.length}:${of}${p.get(of)?.toString()};`;
    p.cachedKey = key;
  }
  return p.cachedKey;
}
