import { Rational } from '../../expr/rational.js';
import type { Algebra, Atom, Fraction } from '../algebra/atoms.js';
import * as F from '../algebra/fraction.js';
import type { Polynomial } from '../algebra/polynomial.js';
import * as P from '../algebra/polynomial.js';
import { realPower, squareRoot } from '../algebra/powers.js';
import { type Dense, isolateRoots, signAt, sturmCounter, toDense } from '../algebra/real-roots.js';
import type { Branch, Rule } from '../logic/branch.js';
import { all, compared, type Formula, hasSign, type SignFact, withProperty } from '../logic/formula.js';
import { NOT_NEGATIVE, NOT_ZERO, signBit, ZERO } from '../signs.js';
import { caseWith } from './cases.js';

interface Unknown {
  readonly fact: SignFact;
  readonly symbol: Atom;
  readonly coefficients: Polynomial[];
}

/** The symbols in which some equation is a polynomial of a fitting degree, in the shortest equations first. */
function unknownsOf({ algebra, facts }: Branch, fits = (degree: number): boolean => degree === 1): Unknown[] {
  const equations = facts.filter(({ signs }) => signs === ZERO).sort((a, b) => a.value.size - b.value.size);
  return equations.flatMap((fact) => {
    const atoms = algebra.atomsIn(fact.value);
    return atoms
      .filter(
        ({ id, kind }) =>
          kind === 'symbol' && fits(P.degreeIn(fact.value, id)) && !atoms.some(({ inner }) => inner.has(id)),
      )
      .map((symbol) => ({ fact, symbol, coefficients: P.coefficientsIn(fact.value, symbol.id) }));
  });
}

const rootOfLinear = (algebra: Algebra, [rest = P.NOUGHT, slope = P.UNIT]: readonly Polynomial[]) =>
  F.divide(algebra, F.whole(P.negate(rest)), F.whole(slope));

const isStillInSet = (algebra: Algebra, { set }: Atom, value: Fraction): Formula =>
  set === 'integer' || set === 'rational' ? withProperty(algebra, set, value, true) : true;

/** Solves an equation for a symbol whose coefficient is a number. */
export const solveLinear: Rule = (branch) => {
  const { algebra } = branch;
  for (const { fact, symbol, coefficients } of unknownsOf(branch)) {
    const slope = coefficients[1] as Polynomial;
    if (!algebra.isClosed(slope) || hasSign(algebra, slope, NOT_ZERO) !== true) continue;
    const value = rootOfLinear(algebra, coefficients);
    if (symbol.set === 'rational')
      return [{ drop: [fact], add: isStillInSet(algebra, symbol, value), replace: new Map([[symbol.id, value]]) }];
    // Replacing an integer by something that may not be one would lose knowledge.
    if (symbol.set !== 'real' && F.splitWhole(algebra, value).rest.top.size > 0) continue;
    return [{ drop: [fact], replace: new Map([[symbol.id, value]]) }];
  }
  return undefined;
};

/** Solves an equation for a symbol with any coefficient, which is a case of its own when it is zero. */
export const solveByCases: Rule = (branch) => {
  const { algebra, ranges } = branch;
  const unknowns = unknownsOf(branch);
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

/** Values among which are all real roots of a quadratic, if its coefficients are numbers. */
function quadraticRoots(algebra: Algebra, coefficients: readonly Polynomial[]): Fraction[] | undefined {
  const [, b, a] = coefficients as [Polynomial, Polynomial, Polynomial];
  if (!coefficients.every((part) => algebra.isClosed(part)) || hasSign(algebra, a, NOT_ZERO) !== true) return undefined;
  const square = discriminant(algebra, coefficients);
  const isReal = hasSign(algebra, square, NOT_NEGATIVE);
  if (isReal !== true) return isReal === false ? [] : undefined;
  const root = squareRoot(algebra, F.whole(square));
  return [root, F.negate(root)].map((signed) =>
    F.divide(algebra, F.subtract(algebra, signed, F.whole(b)), F.whole(P.add(a, a))),
  );
}

/** Values among which are all real roots of axⁿ + c, if a and c are numbers. */
function pureRoots(algebra: Algebra, coefficients: readonly Polynomial[]): Fraction[] | undefined {
  const [c, a, ...others] = coefficients.filter(({ size }, exponent) => size > 0 || exponent === 0);
  if (
    !c ||
    !a ||
    others.length > 0 ||
    !algebra.isClosed(c) ||
    !algebra.isClosed(a) ||
    hasSign(algebra, a, NOT_ZERO) !== true
  )
    return undefined;
  const power = F.divide(algebra, F.whole(P.negate(c)), F.whole(a));
  const degree = coefficients.length - 1;
  const isReal = degree % 2 === 1 || compared(algebra, power, NOT_NEGATIVE);
  if (isReal !== true) return isReal === false ? [] : undefined;
  const root = realPower(algebra, power, F.rational(Rational.of(1, degree)));
  return degree % 2 === 1 ? [root] : [root, F.negate(root)];
}

/** Solves a quadratic or a pure power, in one symbol. */
export const solveByRadicals: Rule = (branch) => {
  const { algebra } = branch;
  for (const { fact, symbol, coefficients } of unknownsOf(branch, (degree) => degree > 1)) {
    const cases = (coefficients.length === 3 ? quadraticRoots : pureRoots)(algebra, coefficients)?.map((root) => ({
      drop: [fact],
      add: isStillInSet(algebra, symbol, root),
      replace: new Map([[symbol.id, root]]),
    }));
    if (cases) return cases;
  }
  return undefined;
};

/** The fact with each cos² written as 1 − sin², if that leaves no cosine. Normal forms do the opposite. */
function inSines(algebra: Algebra, p: Polynomial): Polynomial {
  const [sine, cosine] = algebra.atomsIn(p).filter(({ closed }) => !closed);
  const square = sine?.kind === 'sin' && sine.reducesTo;
  if (!square || !cosine || P.degreeIn(square, cosine.id) !== 2) return p;
  const [rest, odd, even, ...higher] = P.coefficientsIn(p, cosine.id);
  if (!rest || odd?.size || !even || higher.length > 0) return p;
  return P.add(rest, P.multiply(even, P.subtract(P.UNIT, P.variable(sine.id, 2))));
}

/** The quadratic formula, for an equation in one exponential, logarithm, sine or cosine. */
export const solveQuadraticInFunction: Rule = ({ algebra, facts }) => {
  for (const fact of facts.filter(({ signs }) => signs === ZERO)) {
    const value = inSines(algebra, fact.value);
    const [atom, ...others] = algebra.atomsIn(value).filter(({ closed }) => !closed);
    if (!atom || others.length > 0 || !['exp', 'ln', 'sin', 'cos'].includes(atom.kind)) continue;
    const roots =
      P.degreeIn(value, atom.id) === 2 ? quadraticRoots(algebra, P.coefficientsIn(value, atom.id)) : undefined;
    if (roots) return roots.map((root) => ({ drop: [fact], add: compared(algebra, F.ofAtom(atom), ZERO, root) }));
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
