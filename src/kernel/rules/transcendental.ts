import { gcdBig, Rational } from '../../expr/rational.js';
import { type Algebra, type Atom, atomsOfFraction, type Fraction, fractionKey } from '../algebra/atoms.js';
import { evidentSigns } from '../algebra/enclosure.js';
import * as F from '../algebra/fraction.js';
import type { Polynomial } from '../algebra/polynomial.js';
import * as P from '../algebra/polynomial.js';
import { exponential, logarithm } from '../algebra/powers.js';
import { direction, inverseAngle, pi } from '../algebra/trigonometry.js';
import type { Rule } from '../logic/branch.js';
import { all, any, compared, type Formula, opposite, type SignFact } from '../logic/formula.js';
import {
  mirrored,
  NEGATIVE,
  NOT_NEGATIVE,
  NOT_POSITIVE,
  NOT_ZERO,
  POSITIVE,
  type Signs,
  signBit,
  signsOfPower,
  signsOfProduct,
} from '../signs.js';

// These rules apply an increasing function to both sides of a fact.

const holdsLogarithm = (algebra: Algebra, value: Fraction, closed: boolean): boolean =>
  algebra.within(atomsOfFraction(value)).some((atom) => atom.kind === 'ln' && atom.closed === closed);

/** Signs after dividing by a value of this sign, if that is one sign. */
const dividedBy = (signs: Signs, divisor: Signs): Signs | undefined =>
  divisor === POSITIVE ? signs : divisor === NEGATIVE ? mirrored(signs) : undefined;

/** u has the sign of eᵘ − 1. */
export const undoLogarithm: Rule = ({ algebra, facts, ranges }) => {
  for (const fact of facts) {
    const closed = algebra.isClosed(fact.value);
    const atom = algebra.atomsIn(fact.value).find((found) => found.kind === 'ln' && found.closed === closed);
    const [, slope, ...higher] = atom ? P.coefficientsIn(fact.value, atom.id) : [];
    if (!slope || higher.length > 0) continue;
    const divisor = P.constantOf(slope)?.abs().compare(Rational.of(12)) === -1 ? P.UNIT : slope;
    const signs = dividedBy(fact.signs, ranges.signs(divisor));
    if (signs === undefined) continue;
    const value = exponential(algebra, F.divide(algebra, F.whole(fact.value), F.whole(divisor)));
    if (!holdsLogarithm(algebra, value, closed))
      return [{ drop: [fact], add: compared(algebra, value, signs, F.UNIT) }];
  }
  return undefined;
};

/** For positive a and b, a − b has the sign of ln a − ln b. */
export const undoExponential: Rule = ({ algebra, facts }) => {
  for (const fact of facts) {
    const atoms = algebra.atomsIn(fact.value).filter(({ closed }) => !closed);
    if (!atoms[0] || !atoms.every(({ kind }) => kind === 'exp')) continue;
    const { id } = atoms[0];
    const sides = P.coefficientsIn(fact.value, id).flatMap((coefficient, exponent) =>
      coefficient.size > 0 ? [{ side: P.multiply(coefficient, P.variable(id, exponent)), coefficient }] : [],
    );
    const isProduct = ({ coefficient }: (typeof sides)[number]): boolean =>
      algebra.factors(coefficient).factors.every(({ base }) => base.size === 1 || algebra.isClosed(base));
    if (sides.length !== 2 || !sides.every(isProduct)) continue;
    const signOf = ({ coefficient }: (typeof sides)[number]): Signs => {
      const { unit, factors } = algebra.factors(coefficient);
      return factors.reduce(
        (signs, { base, power }) => signsOfProduct(signs, signsOfPower(evidentSigns(algebra, base), power)),
        signBit(unit.top),
      );
    };
    const [first, second] = sides as [(typeof sides)[number], (typeof sides)[number]];
    const signs = dividedBy(fact.signs, signOf(first));
    if (signs === undefined || signOf(second) !== mirrored(signOf(first))) continue;
    const gap = F.subtract(algebra, logarithm(algebra, F.whole(first.side)), logarithm(algebra, F.whole(second.side)));
    if (!holdsLogarithm(algebra, gap, false)) return [{ drop: [fact], add: compared(algebra, gap, signs) }];
  }
  return undefined;
};

const isInverse = ({ kind }: Atom): boolean => kind === 'asin' || kind === 'atan';

/** Between −π and π, an angle has the sign of its sine. */
export const undoInverseAngle: Rule = ({ algebra, facts, marks }) => {
  for (const { value, signs } of facts) {
    const inverses = algebra.atomsIn(value).filter(isInverse);
    const mark = `sine of ${P.keyOf(value)}`;
    if (inverses.length === 0 || marks.has(mark)) continue;
    const slopes = inverses.map(({ id }) =>
      P.degreeIn(value, id) === 1 ? P.constantOf(P.coefficientsIn(value, id)[1] as Polynomial) : undefined,
    );
    if (!slopes.every((slope) => slope !== undefined)) continue;
    const angle = F.whole(
      P.scale(
        value,
        Rational.of(
          1n,
          slopes.reduce((common, { top }) => gcdBig(common, top), 0n),
        ),
      ),
    );
    const halfTurn = pi(algebra);
    const outside = [
      compared(algebra, angle, NOT_NEGATIVE, halfTurn),
      compared(algebra, angle, NOT_POSITIVE, F.negate(halfTurn)),
    ];
    const { sin } = direction(algebra, angle);
    if (algebra.within(atomsOfFraction(sin)).some(isInverse)) continue;
    const inside = outside.map((formula) => opposite(algebra, formula));
    return [{ mark, add: any(all(compared(algebra, sin, signs), ...inside), ...outside) }];
  }
  return undefined;
};

/** What a fact a·sin u + b·cos u + c, with one of the numbers a, b, c zero, says about u on the principal branch. */
function aboutAngle(algebra: Algebra, { value, signs }: SignFact): Formula | undefined {
  const atoms = algebra.atomsIn(value).filter(({ closed }) => !closed);
  const angle = atoms[0]?.args[0];
  if (
    !angle ||
    !atoms.every(
      ({ kind, args }) => (kind === 'sin' || kind === 'cos') && fractionKey(args[0] as Fraction) === fractionKey(angle),
    )
  )
    return undefined;
  const [lead, other] = atoms as [Atom, Atom | undefined];
  const [rest = P.NOUGHT, slope = P.NOUGHT, ...higher] = P.coefficientsIn(value, lead.id);
  const offset = other ? P.divideExactly(rest, P.variable(other.id)) : rest;
  const allowed = dividedBy(signs, evidentSigns(algebra, slope));
  if (higher.length > 0 || !offset || !algebra.isClosed(slope) || !algebra.isClosed(offset) || !allowed)
    return undefined;
  if (other && lead.kind !== 'sin') return undefined;
  const level = F.divide(algebra, F.whole(P.negate(offset)), F.whole(slope));
  if (!other && compared(algebra, F.multiply(algebra, level, level), NOT_POSITIVE, F.UNIT) !== true) return undefined;
  const rightAngle = F.scale(pi(algebra), Rational.of(1, 2));
  const rising = lead.kind === 'cos' ? F.subtract(algebra, rightAngle, angle) : angle;
  // At ±90° the tangent has no value, so those angles count as outside.
  const beyond = other ? NOT_NEGATIVE : POSITIVE;
  return any(
    compared(algebra, rising, allowed, inverseAngle(algebra, other ? 'atan' : 'asin', level)),
    compared(algebra, rising, beyond, rightAngle),
    compared(algebra, F.negate(rising), beyond, rightAngle),
  );
}

/** Solves sin u = k, cos u < k, tan u ≥ k and the like for an angle that is bounded. */
export const undoTrigonometry: Rule = ({ algebra, facts, marks, ranges, atoms }) => {
  if (!atoms.some(({ kind, id }) => kind === 'symbol' && ranges.of(id).low && ranges.of(id).high)) return undefined;
  for (const fact of facts) {
    const mark = `angle of ${P.keyOf(fact.value)}`;
    const add = marks.has(mark) || fact.signs === NOT_ZERO ? undefined : aboutAngle(algebra, fact);
    if (add !== undefined) return [{ mark, add }];
  }
  return undefined;
};
