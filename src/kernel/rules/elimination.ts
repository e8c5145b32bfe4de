import { Rational } from '../../expr/rational.js';
import type { Algebra } from '../algebra/atoms.js';
import * as F from '../algebra/fraction.js';
import type { Polynomial } from '../algebra/polynomial.js';
import * as P from '../algebra/polynomial.js';
import type { Case, Rule } from '../logic/branch.js';
import { all, any, type Formula, hasSign, productHasSign, type SignFact } from '../logic/formula.js';
import { mirrored, NOT_NEGATIVE, NOT_ZERO, type Signs, ZERO } from '../signs.js';
import { discriminant } from './equations.js';
import { surdHasSign } from './roots.js';

/** The point (u + v√d)/w, which exists where `exists` holds. */
interface Root {
  readonly exists: Formula;
  readonly u: Polynomial;
  readonly v: Polynomial;
  readonly d: Polynomial;
  readonly w: Polynomial;
}

function rootsOf(algebra: Algebra, p: Polynomial, id: number): Root[] {
  const coefficients = P.coefficientsIn(p, id);
  const [c = P.NOUGHT, b = P.NOUGHT, a = P.NOUGHT] = coefficients;
  const isLinear = all(hasSign(algebra, a, ZERO), hasSign(algebra, b, NOT_ZERO));
  const linear = { exists: isLinear, u: P.negate(c), v: P.NOUGHT, d: P.NOUGHT, w: b };
  if (a.size === 0) return [linear];
  const d = discriminant(algebra, coefficients);
  const exists = all(hasSign(algebra, a, NOT_ZERO), hasSign(algebra, d, NOT_NEGATIVE));
  return [linear, ...[P.UNIT, P.negate(P.UNIT)].map((v) => ({ exists, u: P.negate(b), v, d, w: P.add(a, a) }))];
}

function signsAt(algebra: Algebra, p: Polynomial, id: number, { u, v, d, w }: Root, signs: Signs): Formula {
  const times = (x: Polynomial, y: Polynomial): Polynomial => F.times(algebra, x, y);
  const coefficients = P.coefficientsIn(p, id);
  // Horner's rule for wⁿ·p(x), as a + b√d.
  let [a, b, scale] = [P.NOUGHT, P.NOUGHT, P.UNIT];
  for (const [at, coefficient] of coefficients.toReversed().entries()) {
    if (at > 0) scale = times(scale, w);
    [a, b] = [
      P.total([times(a, u), times(times(b, v), d), times(coefficient, scale)]),
      P.add(times(a, v), times(b, u)),
    ];
  }
  const ofValue = (allowed: Signs): Formula => surdHasSign(algebra, a, b, d, allowed);
  if (coefficients.length % 2 === 1 || signs === mirrored(signs)) return ofValue(signs);
  return productHasSign(signs, (allowed) => hasSign(algebra, w, allowed & NOT_ZERO), ofValue);
}

/** The formula that the first of some values that is not zero has one of these signs, or all are zero if allowed. */
const firstSignIs = (signs: Signs, values: readonly ((allowed: Signs) => Formula)[]): Formula =>
  values.reduceRight<Formula>(
    (rest, has) => any(has(signs & NOT_ZERO), rest && all(has(ZERO), rest)),
    (signs & ZERO) !== 0,
  );

function eliminate(algebra: Algebra, facts: readonly SignFact[], id: number): Case[] {
  const everyFact = (holds: (fact: SignFact) => Formula): Formula =>
    facts.reduce<Formula>((formula, fact) => formula && all(formula, holds(fact)), true);
  const atRoot = (root: Root): Formula => everyFact(({ value, signs }) => signsAt(algebra, value, id, root, signs));
  const afterRoot = (root: Root): Formula =>
    everyFact(({ value, signs }) => {
      const derivatives = [value];
      while (P.degreeIn(derivatives.at(-1) as Polynomial, id) > 0)
        derivatives.push(P.derivative(derivatives.at(-1) as Polynomial, id));
      return firstSignIs(
        signs,
        derivatives.map((p) => (allowed) => signsAt(algebra, p, id, root, allowed)),
      );
    });
  const farLeft = (): Formula =>
    everyFact(({ value, signs }) => {
      const terms = P.coefficientsIn(value, id).map((p, exponent) => P.scale(p, Rational.of(-1).pow(exponent)));
      return firstSignIs(
        signs,
        terms.reverse().map((p) => (allowed) => hasSign(algebra, p, allowed)),
      );
    });
  const equation = facts.find(({ signs, value }) => signs === ZERO && P.degreeIn(value, id) <= 2);
  if (equation) {
    const vanishes = all(...P.coefficientsIn(equation.value, id).map((p) => hasSign(algebra, p, ZERO)));
    const atRoots = rootsOf(algebra, equation.value, id).map((root) => root.exists && all(root.exists, atRoot(root)));
    return [...atRoots.map((add) => ({ drop: facts, add })), { drop: [equation], add: vanishes }];
  }
  const tests = facts.flatMap(({ value, signs }) =>
    rootsOf(algebra, value, id).map(
      (root) => root.exists && all(root.exists, (signs & ZERO ? atRoot : afterRoot)(root)),
    ),
  );
  return [farLeft(), ...tests].map((add) => ({ drop: facts, add }));
}

/**
 * Removes a symbol of degree at most two (Weispfenning's virtual substitution). If the facts have a solution, its
 * leftmost stretch starts far left, at a root of a fact that allows zero, or just after a root of one that does not.
 */
export const eliminateSymbol: Rule = (branch) => {
  const { algebra, atoms } = branch;
  if (branch.choices.length > 0 || branch.properties.length > 0) return undefined;
  const options = atoms
    .filter(({ id, kind }) => kind === 'symbol' && !atoms.some(({ inner }) => inner.has(id)))
    .map(({ id }) => {
      const facts = branch.facts.filter(({ value }) => P.degreeIn(value, id) > 0);
      const degrees = facts.map(({ value }) => P.degreeIn(value, id));
      const solved = facts.some(({ signs }, at) => signs === ZERO && (degrees[at] as number) <= 2);
      const cost = degrees.reduce((sum, degree) => sum + (degree > 2 && !solved ? Infinity : degree ** 3), 0);
      return { id, facts, cost: solved ? cost / 100 : cost };
    });
  const [best] = options.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost);
  return best && eliminate(algebra, best.facts, best.id);
};
