import { Rational } from '../../expr/rational.js';
import type { Algebra, Atom } from '../algebra/atoms.js';
import * as F from '../algebra/fraction.js';
import type { Polynomial } from '../algebra/polynomial.js';
import * as P from '../algebra/polynomial.js';
import { squareRoot } from '../algebra/powers.js';
import { type Dense, isolateRoots, signAt, sturmCounter, toDense } from '../algebra/real-roots.js';
import type { Branch, Rule } from '../logic/branch.js';
import { all, hasSign, type SignFact, withProperty } from '../logic/formula.js';
import { NOT_NEGATIVE, NOT_ZERO, signBit, ZERO } from '../signs.js';
import { caseWith } from './cases.js';

interface Unknown {
  readonly fact: SignFact;
  readonly symbol: Atom;
  readonly coefficients: Polynomial[];
}

/** The symbols in which some equation is a polynomial of this degree, in the shortest equations first. */
function unknownsOfDegree({ algebra, facts }: Branch, degree: number): Unknown[] {
  const equations = facts.filter(({ signs }) => signs === ZERO).sort((a, b) => a.value.size - b.value.size);
  return equations.flatMap((fact) => {
    const atoms = algebra.atomsIn(fact.value);
    return atoms
      .filter(
        ({ id, kind }) =>
          kind === 'symbol' && P.degreeIn(fact.value, id) === degree && !atoms.some(({ inner }) => inner.has(id)),
      )
      .map((symbol) => ({ fact, symbol, coefficients: P.coefficientsIn(fact.value, symbol.id) }));
  });
}

const rootOfLinear = (algebra: Algebra, [rest = P.NOUGHT, slope = P.UNIT]: readonly Polynomial[]) =>
  F.divide(algebra, F.whole(P.negate(rest)), F.whole(slope));

/** Solves an equation for a symbol whose coefficient is a number. */
export const solveLinear: Rule = (branch) => {
  const { algebra } = branch;
  for (const { fact, symbol, coefficients } of unknownsOfDegree(branch, 1)) {
    const slope = coefficients[1] as Polynomial;
    if (!algebra.isClosed(slope) || hasSign(algebra, slope, NOT_ZERO) !== true) continue;
    const value = rootOfLinear(algebra, coefficients);
    // Replacing an integer by something that may not be one would lose knowledge.
    if (symbol.set !== 'real' && F.splitWhole(algebra, value).rest.top.size > 0) continue;
    return [{ drop: [fact], replace: new Map([[symbol.id, value]]) }];
  }
  return undefined;
};

/** Solves an equation for a symbol with any coefficient, which is a case of its own when it is zero. */
export const solveByCases: Rule = (branch) => {
  const { algebra, ranges } = branch;
  const unknowns = unknownsOfDegree(branch, 1);
  const chosen =
    unknowns.find(({ coefficients }) => !(ranges.signs(coefficients[1] as Polynomial) & ZERO)) ?? unknowns[0];
  if (!chosen) return undefined;
  const { fact, symbol, coefficients } = chosen;
  const solved = caseWith(hasSign(algebra, coefficients[1] as Polynomial, NOT_ZERO), symbol.id, () =>
    rootOfLinear(algebra, coefficients),
  );
  const vanishes = all(...coefficients.map((coefficient) => hasSign(algebra, coefficient, ZERO)));
  return [
    { ...solved, drop: [fact] },
    { drop: [fact], add: vanishes },
  ];
};

export const discriminant = (
  algebra: Algebra,
  [c = P.NOUGHT, b = P.NOUGHT, a = P.NOUGHT]: readonly Polynomial[],
): Polynomial => P.subtract(F.times(algebra, b, b), P.scale(F.times(algebra, a, c), Rational.of(4)));

/** The quadratic formula, for an equation in one real symbol. */
export const solveQuadratic: Rule = (branch) => {
  const { algebra } = branch;
  for (const { fact, symbol, coefficients } of unknownsOfDegree(branch, 2)) {
    const [, b, a] = coefficients as [Polynomial, Polynomial, Polynomial];
    if (!coefficients.every((part) => algebra.isClosed(part)) || hasSign(algebra, a, NOT_ZERO) !== true) continue;
    const square = discriminant(algebra, coefficients);
    const isReal = hasSign(algebra, square, NOT_NEGATIVE);
    if (!isReal) return [];
    const root = squareRoot(algebra, F.whole(square));
    return [root, F.negate(root)].map((signed) => {
      const value = F.divide(algebra, F.subtract(algebra, signed, F.whole(b)), F.whole(P.add(a, a)));
      const isWhole = symbol.set === 'integer' ? withProperty(algebra, 'integer', value, true) : true;
      return { drop: [fact], add: all(isReal, isWhole), replace: new Map([[symbol.id, value]]) };
    });
  }
  return undefined;
};

/** Takes multiples of an equation off the other facts. */
export const reduceByEquation: Rule = ({ algebra, facts }) => {
  for (const equation of facts.filter(({ signs }) => signs === ZERO)) {
    for (const fact of facts.filter((other) => other !== equation)) {
      const rest = P.remainder(fact.value, equation.value);
      if (P.keyOf(rest) === P.keyOf(fact.value)) continue;
      return [{ drop: [fact], add: hasSign(algebra, F.reduce(algebra, rest), fact.signs) }];
    }
  }
  return undefined;
};

/** The facts about one atom alone, with the roots of them all bracketed. */
export function cellsOf(
  facts: readonly SignFact[],
  id: number,
): { polynomials: Dense[]; brackets: ReturnType<typeof isolateRoots> } {
  const product = facts.reduce((whole, { value }) => P.multiply(whole, value), P.UNIT);
  return { polynomials: facts.map(({ value }) => toDense(value, id)), brackets: isolateRoots(toDense(product, id)) };
}

export const factsInOnly = (facts: readonly SignFact[], id: number): SignFact[] =>
  facts.filter(({ value }) => P.atomsOf(value).every((atom) => atom === id));

function haveCommonSolution(facts: readonly SignFact[], id: number): boolean {
  const { polynomials, brackets } = cellsOf(facts, id);
  const fits = (signOf: (p: Dense, at: number) => number): boolean =>
    polynomials.every((p, at) => signBit(signOf(p, at)) & (facts[at] as SignFact).signs);
  // No sign changes between roots, so the ends of the brackets stand for everything but the roots.
  if ([Rational.ZERO, ...brackets.flat()].some((point) => fits((p) => signAt(p, point)))) return true;
  const counters = polynomials.map(sturmCounter);
  return brackets.some(([low, high]) =>
    fits((p, at) => (counters[at]?.(low) === counters[at]?.(high) ? signAt(p, low) : 0)),
  );
}

/** Decides the facts that are polynomials in a single atom, by Sturm's theorem. */
export const oneVariable: Rule = (branch) => {
  for (const { id, closed } of branch.atoms) {
    const facts = closed ? [] : factsInOnly(branch.facts, id);
    const isCurved = facts.some(({ value, signs }) => signs !== NOT_ZERO && P.degreeIn(value, id) > 1);
    if (isCurved && !haveCommonSolution(facts, id)) return [];
  }
  return undefined;
};
