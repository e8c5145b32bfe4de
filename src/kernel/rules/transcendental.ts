import { gcdBig, Rational } from '../../expr/rational.js';
import { type Algebra, type Atom, atomsOfFraction, type Fraction, fractionKey } from '../algebra/atoms.js';
import { evidentSigns } from '../algebra/enclosure.js';
import * as F from '../algebra/fraction.js';
import type { Polynomial } from '../algebra/polynomial.js';
import * as P from '../algebra/polynomial.js';
import { exponential, logarithm } from '../algebra/powers.js';
import { direction, inverseAngle, pi } from '../algebra/trigonometry.js';
import type { Branch, Rule } from '../logic/branch.js';
import { all, any, compared, type Formula, type SignFact } from '../logic/formula.js';
import {
  mirrored,
  NEGATIVE,
  NOT_NEGATIVE,
  NOT_POSITIVE,
  POSITIVE,
  type Signs,
  signBit,
  signsOfPower,
  signsOfProduct,
  ZERO,
} from '../signs.js';

// These rules apply an increasing function to both sides of a fact.

const holds = (algebra: Algebra, value: Fraction, kind: Atom['kind'], closed: boolean): boolean =>
  algebra.within(atomsOfFraction(value)).some((atom) => atom.kind === kind && atom.closed === closed);

/** Signs after dividing by a value of this sign, if that is one sign. */
const dividedBy = (signs: Signs, divisor: Signs): Signs | undefined =>
  divisor === POSITIVE ? signs : divisor === NEGATIVE ? mirrored(signs) : undefined;

/** u has the sign of eᵘ − 1. */
export const undoLogarithm: Rule = ({ algebra, atoms, facts, ranges, marks }) => {
  if (!atoms.some(({ kind }) => kind === 'ln')) return undefined;
  for (const fact of facts) {
    const mark = `exponential of ${P.keyOf(fact.value)}`;
    const closed = algebra.isClosed(fact.value);
    const atom = algebra.atomsIn(fact.value).find((found) => found.kind === 'ln' && found.closed === closed);
    const [, slope, ...higher] = atom ? P.coefficientsIn(fact.value, atom.id) : [];
    if (!slope || higher.length > 0 || marks.has(mark)) continue;
    const divisor = P.constantOf(slope)?.abs().compare(Rational.of(12)) === -1 ? P.UNIT : slope;
    const signs = dividedBy(fact.signs, ranges.signs(divisor));
    if (signs === undefined) continue;
    const value = exponential(algebra, F.divide(algebra, F.whole(fact.value), F.whole(divisor)));
    const isOuter = ({ id, kind, closed: isFixed }: Atom): boolean =>
      kind === 'ln' && isFixed === closed && (closed || !atom?.inner.has(id));
    if (algebra.within(atomsOfFraction(value)).some(isOuter)) continue;
    // If that only trades one function for another, either form may be the useful one.
    const drop = holds(algebra, value, 'exp', closed) ? [] : [fact];
    return [{ drop, mark, add: compared(algebra, value, signs, F.UNIT) }];
  }
  return undefined;
};

/** The signs of a product of atoms and closed factors, or `undefined` for anything else. */
function signsOfTerm(algebra: Algebra, p: Polynomial): Signs | undefined {
  const { unit, factors } = algebra.factors(p);
  if (!factors.every(({ base }) => base.size === 1 || algebra.isClosed(base))) return undefined;
  return factors.reduce(
    (signs, { base, power }) => signsOfProduct(signs, signsOfPower(evidentSigns(algebra, base), power)),
    signBit(unit.top),
  );
}

/** For positive a and b, a − b has the sign of ln a − ln b. */
export const undoExponential: Rule = ({ algebra, facts }) => {
  for (const fact of algebra.hasExponentials ? facts : []) {
    const closed = algebra.isClosed(fact.value);
    const atoms = algebra.atomsIn(fact.value).filter((atom) => (closed ? atom.kind === 'exp' : !atom.closed));
    if (!atoms[0] || !atoms.every(({ kind }) => kind === 'exp')) continue;
    const { id } = atoms[0];
    const [first, second, ...others] = P.coefficientsIn(fact.value, id).flatMap((coefficient, exponent) =>
      coefficient.size > 0 ? [P.multiply(coefficient, P.variable(id, exponent))] : [],
    );
    if (!first || !second || others.length > 0) continue;
    const ofFirst = signsOfTerm(algebra, first) ?? 0;
    const signs = dividedBy(fact.signs, ofFirst);
    if (signs === undefined || signsOfTerm(algebra, second) !== mirrored(ofFirst)) continue;
    const gap = F.subtract(algebra, logarithm(algebra, F.whole(first)), logarithm(algebra, F.whole(second)));
    const add = compared(algebra, gap, signs);
    if (closed ? typeof add === 'boolean' : !holds(algebra, gap, 'ln', false)) return [{ drop: [fact], add }];
  }
  return undefined;
};

const isInverse = ({ kind }: Atom): boolean => kind === 'asin' || kind === 'atan';

/** Between −π and π an angle has the sign of its sine, and between −2π and 2π it is zero just if its cosine is 1. */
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
    const { sin, cos } = direction(algebra, angle);
    if (algebra.within(atomsOfFraction(sin)).some(isInverse)) continue;
    const isSymmetric = signs === mirrored(signs);
    const limit = F.scale(pi(algebra), Rational.of(isSymmetric ? 2 : 1));
    const outside = [
      compared(algebra, angle, NOT_NEGATIVE, limit),
      compared(algebra, angle, NOT_POSITIVE, F.negate(limit)),
    ];
    const inside = isSymmetric ? compared(algebra, cos, signs, F.UNIT) : compared(algebra, sin, signs);
    return [{ mark, add: any(inside, ...outside) }];
  }
  return undefined;
};

/** What a fact a·sin u + b·cos u + c, with one of the numbers a, b, c zero, says about a bounded u. */
function aboutAngle({ algebra, ranges }: Branch, { value, signs }: SignFact): Formula | undefined {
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
  const { low, high } = ranges.enclose(F.divide(algebra, F.add(algebra, rising, rightAngle), pi(algebra)));
  if (!low || !high || high.at.floor() - low.at.floor() > 8n) return undefined;
  const principal = inverseAngle(algebra, other ? 'atan' : 'asin', level);
  const stretches: Formula[] = [];
  // Around each multiple of π the sine only rises or only falls, and the cosine keeps its sign.
  for (let halfTurns = low.at.floor(); halfTurns <= high.at.floor(); halfTurns++) {
    const offset = F.subtract(algebra, rising, F.scale(pi(algebra), Rational.of(halfTurns)));
    const falls = halfTurns % 2n !== 0n;
    const crossing = falls && !other ? F.negate(principal) : principal;
    const start = compared(algebra, offset, ZERO, F.negate(rightAngle));
    const within = all(
      compared(algebra, offset, POSITIVE, F.negate(rightAngle)),
      compared(algebra, offset, NEGATIVE, rightAngle),
    );
    stretches.push(start, all(within, compared(algebra, offset, falls ? mirrored(allowed) : allowed, crossing)));
  }
  return any(...stretches);
}

function solvedForAngle(branch: Branch, facts: readonly SignFact[]): ReturnType<Rule> {
  for (const fact of facts) {
    const mark = `angle of ${P.keyOf(fact.value)}`;
    const add = branch.marks.has(mark) ? undefined : aboutAngle(branch, fact);
    if (add !== undefined) return [{ mark, add }];
  }
  return undefined;
}

/** Solves sin u = k, cos u < k, tan u ≥ k and the like. */
export const undoTrigonometry: Rule = (branch) => solvedForAngle(branch, branch.facts);

/** The same for equations such as sin u = √2/2, which squaring the surd away would obscure. */
export const undoTrigonometryAtSurds: Rule = (branch) =>
  solvedForAngle(
    branch,
    branch.facts.filter(
      ({ value, signs }) =>
        signs === ZERO && branch.algebra.atomsIn(value).some(({ kind, closed }) => kind === 'root' && closed),
    ),
  );
