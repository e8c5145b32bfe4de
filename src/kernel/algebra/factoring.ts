import { absBig, gcdBig, Rational } from '../../expr/rational.js';
import { spend, wordsOf } from '../budget.js';
import type { Polynomial } from './polynomial.js';
import * as P from './polynomial.js';
import { rationalRoots, toDense } from './real-roots.js';

export interface Factor {
  readonly base: Polynomial;
  readonly power: number;
}

const contentOf = (p: Polynomial): bigint => absBig(P.primitive(p).unit.top);
const heightOf = (p: Polynomial): bigint =>
  [...p.values()].reduce((most, { top }) => (absBig(top) > most ? absBig(top) : most), 0n);

/** Guesses the greatest common divisor of whole polynomials from that of their values at a large number. */
function guessCommonDivisor(a: Polynomial, b: Polynomial): Polynomial | undefined {
  if (a.size === 0 || b.size === 0) return a.size === 0 ? b : a;
  const height = heightOf(a) + heightOf(b);
  if (wordsOf(height) > 60) return undefined;
  spend(wordsOf(height) ** 2);
  const content = Rational.of(gcdBig(contentOf(a), contentOf(b)));
  if (P.constantOf(a) || P.constantOf(b)) return P.constant(content);
  const atom = Math.max(P.atomsOf(a)[0] ?? 0, P.atomsOf(b)[0] ?? 0);
  if (P.degreeIn(a, atom) + P.degreeIn(b, atom) > 120) return undefined;
  const radix = height * 202n + 29n;
  const atRadix = (p: Polynomial): Polynomial =>
    P.coefficientsIn(P.primitive(p).part, atom).reduceRight((value, next) =>
      P.add(P.scale(value, Rational.of(radix)), next),
    );
  const common = guessCommonDivisor(atRadix(a), atRadix(b));
  if (!common) return undefined;
  const digits = new Map<string, Rational>();
  for (const [of, coefficient] of common) {
    for (let [rest, place] = [coefficient.top, 0]; rest !== 0n; place++) {
      const next = Rational.of(2n * rest + radix, 2n * radix).floor();
      if (rest !== next * radix) digits.set(P.withExponent(of, atom, place), Rational.of(rest - next * radix));
      rest = next;
    }
  }
  return P.scale(P.primitive(digits).part, content);
}

function squareRoot(p: Polynomial): Polynomial | undefined {
  const powers = P.powersOf(P.leadingMonomial(p));
  const coefficient = P.leadingCoefficient(p).root(2);
  if (!coefficient || powers.some(([, exponent]) => exponent % 2 === 1)) return undefined;
  const lead = P.term(powers.map(([atom, exponent]) => P.monomial(atom, exponent / 2)).join(''), coefficient);
  let root = lead;
  for (let terms = 0; terms <= p.size; terms++) {
    const rest = P.subtract(p, P.multiply(root, root));
    if (rest.size === 0) return root;
    const next = P.divideExactly(P.term(P.leadingMonomial(rest), P.leadingCoefficient(rest)), P.add(lead, lead));
    if (!next) return undefined;
    root = P.add(root, next);
  }
  return undefined;
}

/** Polynomials that may divide `p`. They are only guesses: `factorise` tests each by division. */
function* likelyDivisors(p: Polynomial): Generator<Polynomial | undefined> {
  const atoms = P.atomsOf(p).sort((a, b) => P.degreeIn(p, a) - P.degreeIn(p, b));
  const [atom = 0] = atoms;
  const coefficients = P.coefficientsIn(p, atom);
  const present = coefficients.filter((coefficient) => coefficient.size > 0);
  if (present.every((coefficient) => coefficient.size > 1)) {
    yield present.reduce((common, next) => guessCommonDivisor(common, next) ?? P.UNIT);
  }
  const degree = coefficients.length - 1;
  if (degree === 1) return;
  const [c = P.NOUGHT, b = P.NOUGHT, a = P.NOUGHT] = [0, degree / 2, degree].map((at) => coefficients[at]);
  if (degree % 2 === 0 && present.length === (b.size > 0 ? 3 : 2)) {
    const root = squareRoot(P.subtract(P.multiply(b, b), P.scale(P.multiply(a, c), Rational.of(4))));
    const multiple = root && P.total([P.multiply(P.add(a, a), P.variable(atom, degree / 2)), b, root]);
    if (multiple) yield guessCommonDivisor(p, multiple);
    if (degree === 2) return;
  }
  yield guessCommonDivisor(p, P.derivative(p, atom));
  if (atoms.length === 1 && degree <= 24) {
    for (const root of rationalRoots(toDense(p, atom))) yield P.subtract(P.variable(atom), P.constant(root));
  }
  yield P.total(atoms.map((each) => P.variable(each)));
  for (const other of atoms.slice(1)) {
    yield P.subtract(P.variable(atom), P.variable(other));
    yield P.add(P.variable(atom), P.variable(other));
  }
}

const isLinear = (p: Polynomial): boolean =>
  [...p.keys()].every((term) => term === '' || term === P.monomial(term.charCodeAt(0)));

function collect(p: Polynomial, power: number, found: Map<string, Factor>): void {
  if (P.constantOf(p)) return;
  for (const guess of p.size > 200 || isLinear(p) ? [] : likelyDivisors(p)) {
    const divisor = guess && !P.constantOf(guess) ? P.primitive(guess).part : undefined;
    const rest = divisor && P.divideExactly(p, divisor);
    if (divisor && rest && !P.constantOf(rest)) {
      collect(divisor, power, found);
      collect(rest, power, found);
      return;
    }
  }
  found.set(P.keyOf(p), { base: p, power: power + (found.get(P.keyOf(p))?.power ?? 0) });
}

/**
 * Writes a polynomial that is not zero as `unit × Π baseᵖᵒʷᵉʳ`, with primitive bases. It finds common, repeated,
 * linear and quadratic-formula factors, so a base may still be reducible.
 */
export function factorise(p: Polynomial): { unit: Rational; factors: Factor[] } {
  const { unit, part } = P.primitive(p);
  const common = P.commonPowers(part);
  if (p.size === 1) return { unit, factors: common.map(([atom, power]) => ({ base: P.variable(atom), power })) };
  const found = new Map<string, Factor>();
  for (const [atom, exponent] of common) collect(P.variable(atom), exponent, found);
  const shared = P.term(common.map(([atom, exponent]) => P.monomial(atom, exponent)).join(''));
  collect(common.length > 0 ? (P.divideExactly(part, shared) as Polynomial) : part, 1, found);
  return { unit, factors: [...found.values()] };
}
