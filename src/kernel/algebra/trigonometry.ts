import { Rational } from '../../expr/rational.js';
import { POSITIVE } from '../signs.js';
import { type Algebra, type Atom, atomsOfFraction, type Fraction, fractionKey } from './atoms.js';
import { encloseClosed } from './enclosure.js';
import * as F from './fraction.js';
import * as P from './polynomial.js';
import { parity, squareRoot } from './powers.js';

/** The point of the unit circle at an angle. */
export interface Direction {
  readonly cos: Fraction;
  readonly sin: Fraction;
}

const EAST: Direction = { cos: F.UNIT, sin: F.NOUGHT };
const HALF = Rational.of(1, 2);

export const pi = (algebra: Algebra): Fraction => F.ofAtom(algebra.intern({ kind: 'pi', signs: POSITIVE }));

function addAngles(algebra: Algebra, a: Direction, b: Direction): Direction {
  if (a === EAST || b === EAST) return a === EAST ? b : a;
  return {
    cos: F.subtract(algebra, F.multiply(algebra, a.cos, b.cos), F.multiply(algebra, a.sin, b.sin)),
    sin: F.add(algebra, F.multiply(algebra, a.sin, b.cos), F.multiply(algebra, a.cos, b.sin)),
  };
}

function multiple(algebra: Algebra, unit: Direction, times: bigint): Direction {
  if (times < 0n) return multiple(algebra, { cos: unit.cos, sin: F.negate(unit.sin) }, -times);
  if (times === 0n) return EAST;
  const half = multiple(algebra, unit, times / 2n);
  return addAngles(algebra, addAngles(algebra, half, half), times % 2n === 1n ? unit : EAST);
}

function asAtoms(angle: Fraction, make: (spec: Parameters<Algebra['intern']>[0]) => Atom, signs?: number): Direction {
  const cos = make({ kind: 'cos', args: [angle], signs });
  const reducesTo = P.subtract(P.UNIT, P.variable(cos.id, 2));
  return { cos: F.ofAtom(cos), sin: F.ofAtom(make({ kind: 'sin', args: [angle], signs, degree: 2, reducesTo })) };
}

/** For an angle qπ up to 45°, the cosine of twice the angle as [a, b, c], meaning (a + b√c)/4. */
const DOUBLED_COSINES = new Map<string, readonly [number, number, number]>([
  ['1/12', [0, 2, 3]],
  ['1/10', [1, 1, 5]],
  ['1/8', [0, 2, 2]],
  ['1/6', [2, 0, 1]],
  ['1/5', [-1, 1, 5]],
  ['1/4', [0, 0, 1]],
]);

function ofHalfTurns(algebra: Algebra, halfTurns: Rational): Direction {
  const quarters = halfTurns.div(HALF).floor();
  if (quarters !== 0n) {
    const rest = ofHalfTurns(algebra, halfTurns.sub(Rational.of(quarters, 2n)));
    return addAngles(algebra, rest, multiple(algebra, { cos: F.NOUGHT, sin: F.UNIT }, quarters & 3n));
  }
  if (halfTurns.isZero) return EAST;
  if (halfTurns.compare(Rational.of(1, 4)) > 0) {
    const complement = ofHalfTurns(algebra, HALF.sub(halfTurns));
    return { cos: complement.sin, sin: complement.cos };
  }
  const special = DOUBLED_COSINES.get(String(halfTurns));
  if (!special) return asAtoms(F.scale(pi(algebra), halfTurns), (spec) => algebra.intern(spec), POSITIVE);
  const [a, b, c] = special;
  const halved = (sign: number): Fraction => {
    const surd = F.scale(squareRoot(algebra, F.integer(c)), Rational.of(sign * b, 8));
    return squareRoot(algebra, F.add(algebra, F.rational(Rational.of(4 + sign * a, 8)), surd));
  };
  return { cos: halved(1), sin: halved(-1) };
}

function ofInverse(algebra: Algebra, atom: Atom): Direction {
  const arg = atom.args[0] as Fraction;
  const square = F.multiply(algebra, arg, arg);
  if (atom.kind === 'asin') return { cos: squareRoot(algebra, F.subtract(algebra, F.UNIT, square)), sin: arg };
  const cos = F.inverse(algebra, squareRoot(algebra, F.add(algebra, F.UNIT, square)));
  return { cos, sin: F.multiply(algebra, arg, cos) };
}

/** Half of an angle that is at most a right angle either way. */
function bisected(algebra: Algebra, angle: Direction): Direction {
  const cos = squareRoot(algebra, F.scale(F.add(algebra, F.UNIT, angle.cos), HALF));
  return { cos, sin: F.divide(algebra, F.scale(angle.sin, HALF), cos) };
}

function ofTerm(algebra: Algebra, coefficient: Rational, part: Fraction): Direction {
  const atom = F.loneAtom(algebra, part);
  if (atom?.kind === 'pi') return ofHalfTurns(algebra, coefficient);
  if (coefficient.bottom <= 2n && coefficient.abs().top <= 24n && (atom?.kind === 'asin' || atom?.kind === 'atan')) {
    const angle = ofInverse(algebra, atom);
    return multiple(algebra, coefficient.isInteger ? angle : bisected(algebra, angle), coefficient.top);
  }
  if (coefficient.isInteger && algebra.atomsIn(part.top).some(({ kind }) => kind === 'pi')) {
    const halfTurns = F.scale(F.divide(algebra, part, pi(algebra)), coefficient);
    if (F.splitWhole(algebra, halfTurns).rest.top.size === 0) return { cos: parity(algebra, halfTurns), sin: F.NOUGHT };
  }
  const family = algebra.familyFor(`angle ${fractionKey(part)}`, coefficient.abs(), 32);
  const unit = asAtoms(F.scale(part, family.unit), (spec) => algebra.member(family, spec));
  return multiple(algebra, unit, coefficient.div(family.unit).top);
}

/** The cosine and sine of an angle, with sums and multiples expanded. */
export function direction(algebra: Algebra, angle: Fraction): Direction {
  algebra.angles.set(fractionKey(angle), angle);
  return F.termsOf(angle).reduce(
    (all, { coefficient, part }) => addAngles(algebra, all, ofTerm(algebra, coefficient, part)),
    EAST,
  );
}

/** The multiple of 15° that an inverse function gives exactly, if there is one. */
function specialAngle(algebra: Algebra, kind: 'asin' | 'atan', value: Fraction): Fraction | undefined {
  const isSurd = atomsOfFraction(value).every((id) => algebra.at(id).closed && algebra.at(id).kind === 'root');
  const near = isSurd ? encloseClosed(algebra, value, 64)?.[0].toNumber() : undefined;
  // Floating point only picks the candidate.
  const steps = near === undefined ? Number.NaN : (Math[kind](near) * 12) / Math.PI;
  if (!(Math.abs(steps - Math.round(steps)) < 1e-6)) return undefined;
  const halfTurns = Rational.of(Math.round(steps), 12);
  const { sin, cos } = ofHalfTurns(algebra, halfTurns);
  const gap = F.subtract(algebra, sin, kind === 'asin' ? value : F.multiply(algebra, value, cos));
  return gap.top.size === 0 ? F.scale(pi(algebra), halfTurns) : undefined;
}

export function inverseAngle(algebra: Algebra, kind: 'asin' | 'atan', value: Fraction): Fraction {
  if (P.leadingCoefficient(value.top).sign < 0) return F.negate(inverseAngle(algebra, kind, F.negate(value)));
  return specialAngle(algebra, kind, value) ?? F.ofAtom(algebra.intern({ kind, args: [value] }));
}
