import { Rational } from '../../expr/rational.js';
import {
  ANY_SIGN,
  NEGATIVE,
  POSITIVE,
  type Signs,
  signBit,
  signsOfPower,
  signsOfProduct,
  signsOfSum,
  ZERO,
} from '../signs.js';
import type { Algebra, Atom, Fraction } from './atoms.js';
import { absolute, type Interval, Precision, plus, scaled } from './interval.js';
import { type Polynomial, powersOf } from './polynomial.js';

/** Gives an interval that holds an atom's value wherever it is defined, if one is known. */
export type AtomBounds = (id: number) => Interval | undefined;

export function enclosePolynomial(p: Polynomial, precision: Precision, bounds: AtomBounds): Interval | undefined {
  let total: Interval = [0n, 0n];
  for (const [term, coefficient] of p) {
    let value = precision.one;
    for (const [id, exponent] of powersOf(term)) {
      const atom = bounds(id);
      if (!atom) return undefined;
      value = precision.times(value, precision.power(atom, exponent));
    }
    total = plus(total, scaled(value, coefficient.top, coefficient.bottom));
  }
  return total;
}

export function encloseFraction(value: Fraction, precision: Precision, bounds: AtomBounds): Interval | undefined {
  let result = enclosePolynomial(value.top, precision, bounds);
  for (const { base, power } of value.bottom) {
    const divisor = enclosePolynomial(base, precision, bounds);
    result = result && divisor && precision.over(result, precision.power(divisor, power));
  }
  return result;
}

/** Encloses an atom from its argument. */
export function encloseAtom(atom: Atom, precision: Precision, bounds: AtomBounds): Interval | undefined {
  if (atom.kind === 'pi') return precision.pi;
  const arg = atom.args[0] && atom.kind !== 'call' ? encloseFraction(atom.args[0], precision, bounds) : undefined;
  if (!arg) return undefined;
  switch (atom.kind) {
    case 'abs':
      return absolute(arg);
    case 'root':
      return precision.root(arg, atom.degree);
    case 'ln':
      return precision.ln(absolute(arg));
    case 'exp':
    case 'sin':
    case 'cos':
    case 'asin':
    case 'atan':
    case 'floor':
      return precision[atom.kind](arg);
    default:
      return undefined;
  }
}

function closedBounds(algebra: Algebra, precision: Precision): AtomBounds {
  const known = algebra.enclosures.get(precision.bits) ?? new Map<number, Interval | undefined>();
  algebra.enclosures.set(precision.bits, known);
  const bounds: AtomBounds = (id) => {
    if (!known.has(id)) known.set(id, encloseAtom(algebra.at(id), precision, bounds));
    return known.get(id);
  };
  return bounds;
}

/** Two fractions between which a closed value lies. More bits bring them closer. */
export function encloseClosed(algebra: Algebra, value: Fraction, bits: number): [Rational, Rational] | undefined {
  const precision = new Precision(bits);
  const interval = encloseFraction(value, precision, closedBounds(algebra, precision));
  return interval && [Rational.of(interval[0], precision.unit), Rational.of(interval[1], precision.unit)];
}

export const signsOfInterval = ([low, high]: Interval): Signs =>
  (low < 0n ? NEGATIVE : 0) | (low <= 0n && high >= 0n ? ZERO : 0) | (high > 0n ? POSITIVE : 0);

/** The signs that a closed value can have, going by its digits. */
export function numericSigns(algebra: Algebra, p: Polynomial, bits: number): Signs {
  const precision = new Precision(bits);
  const interval = enclosePolynomial(p, precision, closedBounds(algebra, precision));
  return interval ? signsOfInterval(interval) : ANY_SIGN;
}

/** The signs that a polynomial can have, without any assumption: from its terms, or from its digits. */
export function evidentSigns(algebra: Algebra, p: Polynomial): Signs {
  let signs = ZERO;
  for (const [term, coefficient] of p) {
    let ofTerm = signBit(coefficient.top);
    for (const [id, exponent] of powersOf(term)) {
      ofTerm = signsOfProduct(ofTerm, signsOfPower(algebra.at(id).signs, exponent));
    }
    signs = signsOfSum(signs, ofTerm);
    if (signs === ANY_SIGN) break;
  }
  return signs & ZERO && signs !== ZERO && algebra.isClosed(p) ? signs & numericSigns(algebra, p, 64) : signs;
}
