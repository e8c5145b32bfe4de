import { Rational } from '../../expr/rational.js';
import type { Algebra, Atom, Fraction } from '../algebra/atoms.js';
import { type AtomBounds, encloseAtom, encloseClosed, encloseFraction, evidentSigns } from '../algebra/enclosure.js';
import { type Interval, Precision } from '../algebra/interval.js';
import type { Polynomial } from '../algebra/polynomial.js';
import * as P from '../algebra/polynomial.js';
import { spend } from '../budget.js';
import {
  ANY_SIGN,
  isWithin,
  mirrored,
  NEGATIVE,
  NOT_ZERO,
  POSITIVE,
  type Signs,
  signBit,
  signsOfPower,
  signsOfProduct,
  signsOfSum,
  ZERO,
} from '../signs.js';
import type { SignFact } from './formula.js';

export interface End {
  readonly at: Rational;
  readonly open: boolean;
}

/** A missing end is infinite. */
export interface Range {
  readonly low?: End;
  readonly high?: End;
}

const closedAt = (at: Rational): End => ({ at, open: false });
export const between = (low: Rational, high: Rational): Range => ({ low: closedAt(low), high: closedAt(high) });

function tighter(a: End | undefined, b: End | undefined, direction: number): End | undefined {
  if (!a || !b) return a ?? b;
  const order = a.at.compare(b.at) * direction;
  return order > 0 || (order === 0 && a.open) ? a : b;
}

const meet = (a: Range, b: Range): Range => ({ low: tighter(a.low, b.low, 1), high: tighter(a.high, b.high, -1) });

export function isEmpty({ low, high }: Range): boolean {
  const order = low && high ? low.at.compare(high.at) : -1;
  return order > 0 || (order === 0 && Boolean(low?.open || high?.open));
}

/** The values of x for which x − c can have these signs, given bounds on c. */
function beyond(signs: Signs, low: Rational, high = low): Range {
  const open = !(signs & ZERO);
  return {
    low: signs & NEGATIVE ? undefined : { at: low, open },
    high: signs & POSITIVE ? undefined : { at: high, open },
  };
}

/** The bound that a fact puts on a single atom, if that is all it says. */
export function boundOf(algebra: Algebra, { value, signs }: SignFact): { id: number; range: Range } | undefined {
  if (signs === NOT_ZERO || value.size > 4) return undefined;
  const [atom, ...others] = algebra.atomsIn(value).filter(({ closed }) => !closed);
  if (!atom || others.length > 0 || P.degreeIn(value, atom.id) > 1) return undefined;
  const [offset, slope] = P.coefficientsIn(value, atom.id) as [Polynomial, Polynomial];
  const direction = evidentSigns(algebra, slope);
  if (direction !== POSITIVE && direction !== NEGATIVE) return undefined;
  const [plainOffset, plainSlope] = [P.constantOf(offset), P.constantOf(slope)];
  const ends =
    plainOffset && plainSlope
      ? ([plainOffset.neg().div(plainSlope)] as const)
      : encloseClosed(algebra, { top: P.negate(offset), bottom: [{ base: slope, power: 1 }] }, 64);
  return ends && { id: atom.id, range: beyond(direction === POSITIVE ? signs : mirrored(signs), ends[0], ends[1]) };
}

const PRECISION = new Precision(30);
const UNIT_RANGE = between(Rational.of(-1), Rational.ONE);
const BEYOND_RIGHT_ANGLE = Rational.of(15708, 10000);

/** Replaces the coefficients of p(x) by those of p(x + by). */
function shift(coefficients: Polynomial[], by: Rational): Polynomial[] {
  for (let start = 0; start < coefficients.length - 1 && !by.isZero; start++) {
    for (let at = coefficients.length - 2; at >= start; at--) {
      spend(1);
      coefficients[at] = P.add(coefficients[at] as Polynomial, P.scale(coefficients[at + 1] as Polynomial, by));
    }
  }
  return coefficients;
}

const stretch = (coefficients: Polynomial[], by: Rational): Polynomial[] =>
  coefficients.map((coefficient, exponent) => P.scale(coefficient, by.pow(exponent)));

/** The signs that values can have, given a range for some atoms and the signs of some polynomials. */
export class Ranges {
  private readonly ranges = new Map<number, Range>();

  constructor(
    private readonly algebra: Algebra,
    readonly stated: ReadonlyMap<number, Range>,
    private readonly facts: ReadonlyMap<string, SignFact>,
  ) {}

  static of(
    algebra: Algebra,
    facts: ReadonlyMap<string, SignFact>,
    bounds: Iterable<{ id: number; range: Range }>,
  ): Ranges {
    const stated = new Map<number, Range>();
    for (const { id, range } of bounds) stated.set(id, meet(range, stated.get(id) ?? {}));
    return new Ranges(algebra, stated, facts);
  }

  /** The same knowledge, with one atom held to a narrower range. */
  narrowed(id: number, range: Range): Ranges {
    const narrower = new Ranges(
      this.algebra,
      new Map(this.stated).set(id, meet(range, this.stated.get(id) ?? {})),
      this.facts,
    );
    for (const [other, known] of this.ranges)
      if (other !== id && !this.algebra.at(other).inner.has(id)) narrower.ranges.set(other, known);
    return narrower;
  }

  private readonly bounds: AtomBounds = (id) => {
    const { low, high } = this.of(id);
    return low && high && [PRECISION.of(low.at)[0], PRECISION.of(high.at)[1]];
  };

  private static toRange(interval: Interval | undefined): Range {
    return interval ? between(Rational.of(interval[0], PRECISION.unit), Rational.of(interval[1], PRECISION.unit)) : {};
  }

  enclose(value: Fraction): Range {
    return Ranges.toRange(encloseFraction(value, PRECISION, this.bounds));
  }

  private signsOfAtom({ kind, args: [arg], signs }: Atom): Signs {
    if (!arg) return signs;
    if (kind === 'root' || kind === 'abs') return signs & signsOfPower(this.signsOf(arg), 2);
    return kind === 'asin' || kind === 'atan' || kind === 'sign' ? this.signsOf(arg) : signs;
  }

  private implied(atom: Atom): Range {
    if (atom.kind === 'symbol') return {};
    const bySign = beyond(this.signsOfAtom(atom), Rational.ZERO);
    const range = meet(bySign, Ranges.toRange(encloseAtom(atom, PRECISION, this.bounds)));
    if (['sin', 'cos', 'sign', 'parity'].includes(atom.kind)) return meet(range, UNIT_RANGE);
    const isAngle = atom.kind === 'asin' || atom.kind === 'atan';
    return isAngle ? meet(range, between(BEYOND_RIGHT_ANGLE.neg(), BEYOND_RIGHT_ANGLE)) : range;
  }

  /** A range that holds an atom's value wherever that is defined. */
  of(id: number): Range {
    const range = this.ranges.get(id) ?? meet(this.stated.get(id) ?? {}, this.implied(this.algebra.at(id)));
    this.ranges.set(id, range);
    return range;
  }

  /** Writes a polynomial in terms that are positive inside the range (Bernstein's), and adds up their signs. */
  private signsOver(coefficients: Polynomial[], { low, high }: Range): Signs {
    const end = low ?? high;
    if (!end) {
      const upper = this.signsOver([...coefficients], { low: closedAt(Rational.ZERO) });
      return upper === ANY_SIGN ? upper : upper | this.signsOver(coefficients, { high: closedAt(Rational.ZERO) });
    }
    let terms = shift(coefficients, end.at);
    if (!low) terms = stretch(terms, Rational.of(-1));
    else if (high) terms = shift(stretch(terms, high.at.sub(low.at)).reverse(), Rational.ONE).reverse();
    let [inside, atEnds] = [ZERO, 0];
    for (const [at, term] of terms.entries()) {
      const signs = this.computed(term);
      inside = signsOfSum(inside, signs);
      if (inside === ANY_SIGN) break;
      if ((at === 0 && !end.open) || (at === terms.length - 1 && low && high?.open === false)) atEnds |= signs;
    }
    return inside | atEnds;
  }

  /** The signs of a polynomial, from the ranges of its atoms alone. */
  computed(p: Polynomial): Signs {
    const plain = P.constantOf(p);
    if (plain) return signBit(plain.top);
    spend(2);
    const atom = this.algebra.atomsIn(p).find(({ closed }) => !closed);
    if (!atom || P.degreeIn(p, atom.id) > 40) return evidentSigns(this.algebra, p);
    const signs = this.signsOver(P.coefficientsIn(p, atom.id), this.of(atom.id));
    return signs & ZERO ? signs & evidentSigns(this.algebra, p) : signs;
  }

  /** The signs of a polynomial, from the facts too. */
  signs(p: Polynomial): Signs {
    const { unit, part } = P.primitive(p);
    const known = this.facts.get(P.keyOf(part))?.signs ?? ANY_SIGN;
    const stated = unit.sign < 0 ? mirrored(known) : known;
    return isWithin(stated, POSITIVE) || isWithin(stated, NEGATIVE) ? stated : stated & this.computed(p);
  }

  signsOf({ top, bottom }: Fraction): Signs {
    const ofFactor = ({ base, power }: Fraction['bottom'][number]): Signs =>
      power % 2 === 0 ? POSITIVE : this.signs(base) & NOT_ZERO;
    return bottom.map(ofFactor).reduce(signsOfProduct, this.signs(top));
  }
}
