import type { Algebra, Atom } from '../algebra/atoms.js';
import * as F from '../algebra/fraction.js';
import * as P from '../algebra/polynomial.js';
import type { Branch, Rule } from '../logic/branch.js';
import { all, any, hasSign, withProperty } from '../logic/formula.js';
import { isWithin, NOT_NEGATIVE, NOT_ZERO, ZERO } from '../signs.js';

/** Whether an atom is bᵏ, for whole numbers b and k. */
function isWholePower({ algebra, ranges }: Branch, { kind, args: [arg] }: Atom): boolean {
  const log = kind === 'exp' && arg?.bottom.length === 0 && algebra.atomsIn(arg.top).find(({ kind }) => kind === 'ln');
  const exponent =
    log && F.constantOf(log.args[0] ?? F.NOUGHT)?.isInteger && P.divideExactly(arg.top, P.variable(log.id));
  if (!exponent || F.splitWhole(algebra, F.whole(exponent)).rest.top.size > 0) return false;
  return isWithin(ranges.signs(exponent), NOT_NEGATIVE);
}

/** Forgets all about a power such as 2ⁿ, except that it is an integer. */
export const nameWholePowers: Rule = (branch) => {
  const { algebra, properties } = branch;
  const atoms = properties.flatMap(({ value }) => algebra.atomsIn(value.top));
  const powers = [...new Set(atoms)].filter((atom) => isWholePower(branch, atom));
  if (powers.length === 0) return undefined;
  return [{ replace: new Map(powers.map(({ id }) => [id, F.ofAtom(algebra.freshSymbol('integer'))])) }];
};

/** Takes a whole multiple of an integer from what is said to be none, if that makes it shorter. */
export const subtractMultiples: Rule = ({ algebra, properties }) => {
  const facts = properties.filter(({ property, value }) => property === 'integer' && value.bottom.length === 0);
  for (const fact of facts.filter(({ holds }) => !holds)) {
    for (const { value } of facts.filter(({ holds }) => holds)) {
      for (const [term, coefficient] of value.top) {
        const times = fact.value.top.get(term)?.div(coefficient);
        if (!times?.isInteger) continue;
        const { rest } = F.splitWhole(algebra, F.subtract(algebra, fact.value, F.scale(value, times)));
        if (rest.top.size < fact.value.top.size)
          return [{ drop: [fact], add: withProperty(algebra, 'integer', rest, false) }];
      }
    }
  }
  return undefined;
};

const isRationalSymbol = ({ kind, set }: Atom): boolean => kind === 'symbol' && set !== 'real';

/** In an equation such as p² = 2q², whose terms all have one degree, q is 0 or p is a rational multiple of it. */
export const divideThrough: Rule = ({ algebra, facts }) => {
  for (const { value } of facts.filter(({ signs }) => signs === ZERO)) {
    const [p, q, another] = algebra.atomsIn(value).filter(({ closed }) => !closed);
    if (!p || !q || another || ![p, q].every(isRationalSymbol) || P.commonPowers(value).length > 0) continue;
    if (new Set([...value.keys()].map((term) => P.exponentIn(term, p.id) + P.exponentIn(term, q.id))).size > 1)
      continue;
    const multiple = F.multiply(algebra, F.ofAtom(algebra.freshSymbol('rational')), F.ofAtom(q));
    return [
      { replace: new Map([[q.id, F.NOUGHT]]) },
      { add: hasSign(algebra, P.variable(q.id), NOT_ZERO), replace: new Map([[p.id, multiple]]) },
    ];
  }
  return undefined;
};

const rationalFactorOf = (algebra: Algebra, p: P.Polynomial): number | undefined =>
  P.commonPowers(p).find(([id]) => algebra.at(id).set !== 'real')?.[0];

/** A rational factor other than 0 does not change whether a product is rational. */
export const cancelRationals: Rule = ({ algebra, properties }) => {
  for (const fact of properties.filter(({ property }) => property === 'rational')) {
    const id = rationalFactorOf(algebra, fact.value.top);
    if (id === undefined) continue;
    const rest = { ...fact.value, top: P.divideExactly(fact.value.top, P.variable(id)) as P.Polynomial };
    const [isZero, isNot] = [ZERO, NOT_ZERO].map((signs) => hasSign(algebra, P.variable(id), signs));
    const add = any(
      all(fact.holds, isZero ?? true),
      all(isNot ?? true, withProperty(algebra, 'rational', rest, fact.holds)),
    );
    return [{ drop: [fact], add }];
  }
  return undefined;
};
