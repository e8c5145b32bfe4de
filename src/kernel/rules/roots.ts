import { gcdBig } from '../../expr/rational.js';
import type { Algebra, Atom } from '../algebra/atoms.js';
import * as F from '../algebra/fraction.js';
import type { Polynomial } from '../algebra/polynomial.js';
import * as P from '../algebra/polynomial.js';
import type { Rule } from '../logic/branch.js';
import { all, any, type Formula, hasSign, opposite, type SignFact } from '../logic/formula.js';
import { ANY_SIGN, NEGATIVE, NOT_NEGATIVE, NOT_POSITIVE, otherSigns, POSITIVE, type Signs, ZERO } from '../signs.js';

/** The formula that a + b√d has one of some signs, where d is not negative. */
export function surdHasSign(algebra: Algebra, a: Polynomial, b: Polynomial, d: Polynomial, signs: Signs): Formula {
  if (b.size === 0 || d.size === 0 || signs === 0 || signs === ANY_SIGN) return hasSign(algebra, a, signs);
  const norm = P.subtract(F.times(algebra, a, a), F.times(algebra, F.times(algebra, b, b), d));
  const is = (p: Polynomial, allowed: Signs): Formula => hasSign(algebra, p, allowed);
  const only = (sign: Signs): Formula => {
    if (sign !== ZERO) {
      return any(all(is(a, sign), any(is(norm, POSITIVE), is(b, sign))), all(is(b, sign), is(norm, NEGATIVE)));
    }
    const opposed = any(all(is(a, NOT_NEGATIVE), is(b, NOT_POSITIVE)), all(is(a, NOT_POSITIVE), is(b, NOT_NEGATIVE)));
    return all(is(norm, ZERO), opposed);
  };
  return [NEGATIVE, ZERO, POSITIVE].includes(signs) ? only(signs) : opposite(algebra, only(otherSigns(signs)));
}

/** A fact in other words, with a root gone or of lower degree. */
function withoutRoot(algebra: Algebra, { value, signs }: SignFact, root: Atom): Formula | undefined {
  const terms = P.coefficientsIn(value, root.id).flatMap((coefficient, exponent) =>
    coefficient.size > 0
      ? [{ exponent, term: P.multiply(coefficient, P.variable(root.id, exponent)), coefficient }]
      : [],
  );
  const step = Number(terms.reduce((common, { exponent }) => gcdBig(common, BigInt(exponent)), BigInt(root.degree)));
  const degree = root.degree / step;
  if (degree % 2 === 0) {
    const isOdd = (exponent: number): boolean => (exponent / step) % 2 === 1;
    const even = P.total(terms.filter(({ exponent }) => !isOdd(exponent)).map(({ term }) => term));
    const odd = P.divideExactly(P.subtract(value, even), P.variable(root.id, step)) as Polynomial;
    return surdHasSign(algebra, even, odd, F.reduce(algebra, P.variable(root.id, 2 * step)), signs);
  }
  const powers = (): Polynomial => P.total(terms.map(({ term }) => F.raise(algebra, term, degree)));
  // An odd power keeps order, so x + y and xⁿ + yⁿ have the same sign.
  if (terms.length <= 2) return hasSign(algebra, powers(), signs);
  if (degree !== 3) return undefined;
  // x³ + y³ + z³ − 3xyz is x + y + z times a square that is zero only when x = y = z.
  const [x, y, z] = terms.map(({ term }) => term) as [Polynomial, Polynomial, Polynomial];
  const product = F.times(algebra, F.times(algebra, x, y), z);
  const cube = (p: Polynomial): Polynomial => F.raise(algebra, p, 3);
  const areEqual = all(...[y, z].map((other) => hasSign(algebra, P.subtract(cube(x), cube(other)), ZERO)));
  const norm = P.subtract(powers(), P.total([product, product, product]));
  return any(
    all(areEqual, hasSign(algebra, x, signs)),
    all(opposite(algebra, areEqual), hasSign(algebra, norm, signs)),
  );
}

/** Removes a root from a fact by raising to a power, keeping track of signs. Equations go first. */
export const eliminateRoot =
  (closed: boolean): Rule =>
  ({ algebra, facts }) => {
    const weight = ({ signs, value }: SignFact): number => (signs === ZERO ? 0 : 1000) + value.size;
    for (const fact of facts.toSorted((a, b) => weight(a) - weight(b))) {
      const atoms = algebra.atomsIn(fact.value);
      const root = atoms.find((atom) => atom.kind === 'root' && atom.closed === closed);
      // Squaring only obscures a fact that also holds the root inside a function.
      if (!root || atoms.some(({ inner }) => inner.has(root.id))) continue;
      const add = withoutRoot(algebra, fact, root);
      if (add !== undefined) return [{ drop: [fact], add }];
    }
    return undefined;
  };
