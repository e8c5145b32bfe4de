import { Rational } from '../expr/rational.js';
import type { Algebra, Atom, Fraction } from '../kernel/algebra/atoms.js';
import * as F from '../kernel/algebra/fraction.js';
import * as P from '../kernel/algebra/polynomial.js';
import { absolutePower, realPower, squareRoot } from '../kernel/algebra/powers.js';
import { inverseAngle, pi } from '../kernel/algebra/trigonometry.js';
import type { Branch } from '../kernel/logic/branch.js';
import { cellsOf, discriminant, factsInOnly } from '../kernel/rules/equations.js';
import { NOT_ZERO, ZERO } from '../kernel/signs.js';

const SMALL = [1, 2, 0, -1, 3, -2, 0.5, 4, -3, 5, -0.5, 10, 1.5, -10, 7, 0.25, 100, -100].map(Rational.fromNumber);

const EXTREME = [1e3, -1e3, 1e-3, 1e6, -1e6, 1e-6, 1e12, 1e-12, -1e-12, 1e30, 1e-30].map(Rational.fromNumber);

/** The fraction with the smallest denominator strictly between two others. */
function simplestBetween(low: Rational, high: Rational): Rational {
  if (low.sign < 0) return high.sign > 0 ? Rational.ZERO : simplestBetween(high.neg(), low.neg()).neg();
  const whole = Rational.of(low.floor());
  if (whole.add(Rational.ONE).compare(high) < 0) return whole.add(Rational.ONE);
  const from = high.sub(whole).inverse();
  const to = low.isInteger ? from.add(Rational.of(2)) : low.sub(whole).inverse();
  return whole.add(simplestBetween(from, to).inverse());
}

/** Values in a range that are easy to calculate with, the easiest first. */
export function easyValues(low: Rational | undefined, high: Rational | undefined, wholeOnly: boolean): Rational[] {
  if (!low && !high) return wholeOnly ? SMALL.filter((value) => value.isInteger) : SMALL;
  const near = [0n, 1n, 2n].flatMap((step) => [
    low && Rational.of(low.ceil() + step),
    high && Rational.of(high.floor() - step),
  ]);
  const inner = low && high && low.compare(high) < 0 ? simplestBetween(low, high) : undefined;
  const spread = [4, 2, 6, 1, 7].map((eighths) => low && high?.sub(low).mul(Rational.of(eighths, 8)).add(low));
  const values = [...SMALL.slice(0, 6), ...near, inner, ...SMALL.slice(6, 12), low, high, ...spread, ...SMALL.slice(12)]
    .filter((value) => value !== undefined)
    .filter((value) => low?.compare(value) !== 1 && high?.compare(value) !== -1 && (value.isInteger || !wholeOnly));
  return [...new Map(values.map((value) => [String(value), value])).values()];
}

/** Possible roots of a polynomial that is linear or quadratic in a power of the symbol, as x⁴ − 10x² + 1 is. */
function* radicalRoots(algebra: Algebra, p: P.Polynomial, id: number): Generator<Fraction> {
  const coefficients = P.coefficientsIn(p, id);
  const degree = coefficients.length - 1;
  const present = coefficients.filter(({ size }) => size > 0);
  const [c, b, a] = present.map(F.whole);
  if (!c || !b || !coefficients[0]?.size || present.length > 3 || (a && !coefficients[degree / 2]?.size)) return;
  const root = a && squareRoot(algebra, F.whole(discriminant(algebra, present)));
  const powers = root
    ? [root, F.negate(root)].map((signed) => F.divide(algebra, F.subtract(algebra, signed, b), F.add(algebra, a, a)))
    : [F.divide(algebra, c, b)];
  for (const power of powers) {
    const size = absolutePower(algebra, power, Rational.of(a ? 2 : 1, degree));
    yield* [size, F.negate(size)];
  }
}

/** The real root of a cubic that has only one, by Cardano's formula. */
function* cubicRoot(algebra: Algebra, cubic: P.Polynomial, id: number): Generator<Fraction> {
  const [d, c, b, a] = P.coefficientsIn(cubic, id).map(P.constantOf);
  if (!a || !b || !c || !d) return;
  const [two, three] = [Rational.of(2), Rational.of(3)];
  const centre = b.div(a.mul(three)).neg();
  const third = c.div(a.mul(three)).sub(centre.pow(2));
  const half = [a, b, c, d]
    .reduce((value, next) => value.mul(centre).add(next))
    .div(a.mul(two))
    .neg();
  const square = half.pow(2).add(third.pow(3));
  if (square.sign < 0) return;
  const root = squareRoot(algebra, F.rational(square));
  const part = (signed: Fraction): Fraction =>
    realPower(algebra, F.add(algebra, F.rational(half), signed), F.rational(three.inverse()));
  yield F.add(algebra, F.rational(centre), part(root), part(F.negate(root)));
}

/** Angles at which a sine or cosine takes a special value, or the value that a fact gives it. */
function* likelyAngles({ algebra, atoms, facts }: Branch, symbol: Atom): Generator<Fraction> {
  const wave = atoms.find(({ kind, inner }) => (kind === 'sin' || kind === 'cos') && inner.has(symbol.id));
  const rate = wave?.args[0] && F.divide(algebra, wave.args[0], F.ofAtom(symbol));
  if (!rate || !algebra.isClosed(rate.top) || rate.bottom.length > 0) return;
  const turn = (steps: number): Fraction => F.scale(pi(algebra), Rational.of(steps, 12));
  const angles = [6, 12, 3, 2, 4, 18, -6, 8, 9, 10].map(turn);
  for (const { value } of facts.filter(({ signs, value }) => signs === ZERO && value.size === 2)) {
    const [first, second] = [...value].sort(([a], [b]) => (a < b ? 1 : -1)).map(([, amount]) => amount) as [
      Rational,
      Rational,
    ];
    const angle = inverseAngle(algebra, value.has('') ? 'asin' : 'atan', F.rational(second.div(first).neg()));
    angles.unshift(
      ...[0, 12, 6, -6].flatMap((steps) => [F.add, F.subtract].map((op) => op(algebra, turn(steps), angle))),
    );
  }
  for (const angle of angles) yield F.divide(algebra, angle, rate);
}

/** Where a fact in several symbols turns, or is zero, as this symbol varies. */
function* turningPoints({ algebra, facts }: Branch, id: number): Generator<Fraction> {
  for (const { value, signs } of facts) {
    const atoms = algebra.atomsIn(value);
    const degree = P.degreeIn(value, id);
    if (signs === NOT_ZERO || atoms.length < 2 || degree < 1 || degree > 2 || atoms.some(({ inner }) => inner.has(id)))
      continue;
    const [rest, slope] = P.coefficientsIn(degree === 2 ? P.derivative(value, id) : value, id).map(F.whole) as [
      Fraction,
      Fraction,
    ];
    const root = F.negate(F.divide(algebra, rest, slope));
    yield* degree === 2 ? [root] : [0, 1, -1].map((step) => F.add(algebra, root, F.integer(step)));
  }
}

/** Values to try for a symbol of an open branch. They may be in terms of its other symbols. */
export function* candidatesFor(branch: Branch, symbol: Atom): Generator<Fraction> {
  const { id, set } = symbol;
  const { low, high } = branch.ranges.of(id);
  const easy = easyValues(low?.at, high?.at, set === 'integer')
    .slice(0, 10)
    .map(F.rational);
  yield* easy.slice(0, 2);
  if (set !== 'integer') yield* turningPoints(branch, id);
  yield* easy.slice(2);
  const own = factsInOnly(branch.facts, id);
  const ends = cellsOf(own, id).brackets.flat();
  yield* [...ends.map((end) => end.round()), ...(set === 'integer' ? [] : ends)].map(F.rational);
  for (const { value } of branch.facts) {
    if (!branch.algebra.atomsIn(value).every((atom) => atom.closed || atom.id === id)) continue;
    yield* radicalRoots(branch.algebra, value, id);
    if (P.degreeIn(value, id) === 3) yield* cubicRoot(branch.algebra, value, id);
  }
  yield* likelyAngles(branch, symbol);
  yield* EXTREME.filter((value) => value.isInteger || set !== 'integer').map(F.rational);
}
