import { lcmBig, Rational } from '../../expr/rational.js';
import type { Algebra, Atom } from '../algebra/atoms.js';
import * as F from '../algebra/fraction.js';
import * as P from '../algebra/polynomial.js';
import { spend } from '../budget.js';
import type { Rule } from '../logic/branch.js';
import { hasSign } from '../logic/formula.js';
import { primePowers } from '../whole-numbers.js';

/** A sum of multiples of points of the unit circle, each given as a fraction of a turn. */
type Points = readonly (readonly [turns: Rational, weight: Rational])[];

function product(a: Points, b: Points): Points {
  spend(3 * a.length * b.length);
  const sums = new Map<string, Points[number]>();
  for (const [first, x] of a) {
    for (const [second, y] of b) {
      const angle = first.add(second);
      const turns = angle.sub(Rational.of(angle.floor()));
      sums.set(String(turns), [turns, x.mul(y).add(sums.get(String(turns))?.[1] ?? Rational.ZERO)]);
    }
  }
  return [...sums.values()].filter(([, weight]) => !weight.isZero);
}

const cosine = (turns: Rational, times = 1): Points => [turns, turns.neg()].map((at) => [at, Rational.of(times, 2)]);

function asPoints(algebra: Algebra, { kind, args: [arg], degree }: Atom): Points | undefined {
  if (arg && kind === 'root' && degree === 2) {
    const radicand = String(F.constantOf(arg));
    if (radicand === '5') return [...cosine(Rational.of(1, 10), 4), [Rational.ZERO, Rational.of(-1)]];
    return radicand === '2' || radicand === '3' ? cosine(Rational.of(1, radicand === '2' ? 8 : 12), 2) : undefined;
  }
  if (!arg || (kind !== 'sin' && kind !== 'cos')) return undefined;
  const [term, ...others] = F.termsOf(arg);
  if (!term || others.length > 0 || F.loneAtom(algebra, term.part)?.kind !== 'pi') return undefined;
  const turns = term.coefficient.div(Rational.of(2));
  return cosine(kind === 'cos' ? turns : Rational.of(1, 4).sub(turns));
}

/** A sum of n-th roots of unity is zero just if its product with every 1 − ζₚ, for the primes p of n, cancels. */
function isZero(points: Points): boolean {
  const order = points.reduce((all, [turns]) => lcmBig(all, turns.bottom), 1n);
  const oneLess = (prime: bigint): Points => [
    [Rational.ZERO, Rational.ONE],
    [Rational.of(1n, prime), Rational.of(-1)],
  ];
  const start = product(points, [[Rational.ZERO, Rational.ONE]]);
  return primePowers(order).reduce((all, [prime]) => product(all, oneLess(prime)), start).length === 0;
}

/** Strikes out terms that cancel through relations between fixed angles, as cos 20° cos 40° cos 80° − 1/8 does. */
export const cancelFixedAngles: Rule = ({ algebra, facts }) => {
  for (const fact of facts) {
    const known = new Map(algebra.atomsIn(fact.value).map((atom) => [atom.id, asPoints(algebra, atom)]));
    if (![...known].some(([id, points]) => points && algebra.at(id).kind !== 'root')) continue;
    const groups = new Map<P.Monomial, { terms: P.Polynomial[]; points: Points }>();
    for (const [term, coefficient] of fact.value) {
      let [rest, points]: [P.Monomial, Points] = [term, [[Rational.ZERO, coefficient]]];
      for (const [id, exponent] of P.powersOf(term)) {
        const factor = known.get(id);
        if (factor) rest = P.withExponent(rest, id, 0);
        for (let times = 0; factor && times < exponent; times++) points = product(points, factor);
      }
      const group = groups.get(rest) ?? { terms: [], points: [] };
      groups.set(rest, { terms: [...group.terms, P.term(term, coefficient)], points: [...group.points, ...points] });
    }
    const kept = [...groups.values()].filter(({ points }) => !isZero(points));
    if (kept.length === groups.size) continue;
    return [{ drop: [fact], add: hasSign(algebra, P.total(kept.flatMap(({ terms }) => terms)), fact.signs) }];
  }
  return undefined;
};
