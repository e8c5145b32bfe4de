import type { Rational } from '../expr/rational.js';
import type { Expr } from '../expr/tree.js';
import { literalValue, substitute, symbolsOf, transform } from '../expr/walk.js';
import { Algebra } from './algebra/atoms.js';
import { Valuation } from './calculus/valuation.js';
import { NeedsValues } from './domain.js';
import { type Citation, isSound } from './euclid/check.js';
import { truthOf } from './exact.js';
import { finiteCases } from './finite-cases.js';
import { isOpaque } from './functions.js';
import { generalised, rewritten } from './generalise.js';
import { type Induction, leastFailures, sumFailures } from './induction.js';
import { Branch, openBranches } from './logic/branch.js';
import { Translation } from './logic/translate.js';
import { failureOf, type Goal, goalOf, type Obligation, scopeOf, successOf } from './obligation.js';
import { decideAbstractly, placeAngles } from './rules/abstraction.js';
import {
  compareWithRanges,
  moreDigits,
  refresh,
  resolvePieces,
  splitChoice,
  splitFactors,
  splitPieces,
  subdivide,
} from './rules/cases.js';
import { cancelRationals, divideThrough, nameWholePowers, subtractMultiples } from './rules/divisibility.js';
import {
  oneVariable,
  reduceByEquation,
  solveByCases,
  solveByRadicals,
  solveLinear,
  solveQuadraticInFunction,
} from './rules/equations.js';
import {
  enumerate,
  equateToInteger,
  nameIntegers,
  relateFactorials,
  splitOffInteger,
  splitRemainders,
} from './rules/integers.js';
import { eliminateRoot } from './rules/roots.js';
import { cancelFixedAngles } from './rules/roots-of-unity.js';
import {
  undoExponential,
  undoInverseAngle,
  undoLogarithm,
  undoTrigonometry,
  undoTrigonometryAtSurds,
} from './rules/transcendental.js';
import { ANY_SIGN } from './signs.js';
import { compare, fails, mapValues, type Statement } from './statement.js';

/** Every step of reasoning that the kernel takes. They are sound in any order. */
const RULES = {
  refresh,
  solveLinear,
  resolvePieces,
  compareWithRanges,
  splitChoice,
  nameIntegers,
  relateFactorials,
  splitPieces,
  splitFactors,
  solveByRadicals,
  solveQuadraticInFunction,
  oneVariable,
  nameWholePowers,
  subtractMultiples,
  divideThrough,
  cancelRationals,
  splitRemainders,
  equateToInteger,
  enumerate,
  splitOffInteger,
  cancelFixedAngles,
  someDigits: moreDigits(256),
  manyDigits: moreDigits(1024, 4096),
  undoLogarithm,
  undoExponential,
  undoInverseAngle,
  undoTrigonometry,
  undoTrigonometryAtSurds,
  placeAngles,
  subdivide: subdivide(40),
  subdivideFinely: subdivide(3000),
  eliminateRoot: eliminateRoot(false),
  eliminateSurd: eliminateRoot(true),
  reduceByEquation,
  solveByCases,
  decideAbstractly,
} as const;

/** The rules to try, in order of preference. */
export type Strategy = readonly (keyof typeof RULES)[];

/** Values for symbols, and polynomials in their arguments for unknown functions. */
export interface Point {
  readonly values: ReadonlyMap<string, Expr>;
  readonly functions?: ReadonlyMap<string, (args: readonly Expr[]) => Expr>;
}

/** How to go about a proof. Nothing in it is trusted: a bad plan only fails. */
export interface Plan {
  readonly strategy: Strategy;
  /** A point that the obligation speaks of, so that nothing is proved vacuously. */
  readonly example?: Point;
  readonly induction?: Induction;
  /** Terms to treat as single symbols. */
  readonly opaque?: readonly Expr[];
  /** Statements to prove first, in turn, and then to assume. */
  readonly lemmas?: readonly (readonly [Expr, Plan])[];
  /** The only assumptions to use. */
  readonly only?: readonly Expr[];
  /** Assumed equations to put into the claim. */
  readonly rewrites?: readonly Expr[];
  /** For each line of an argument, how its theorem applies. */
  readonly citations?: readonly (readonly Citation[])[];
}

declare const checked: unique symbol;
export type Proof = Readonly<{ of: Obligation; [checked]: true }>;

// A cast can fake the brand, but cannot join this set.
const minted = new WeakSet<object>();
export const isProof = (value: object): value is Proof => minted.has(value);

/** The cases in which the rules cannot show a statement to be untrue. With none, it holds nowhere. */
export function openCases(start: Statement | Branch, strategy: Strategy): Generator<Branch> {
  const rules = strategy.map((name) => RULES[name]);
  if (start instanceof Branch) return openBranches(start, rules);
  const algebra = new Algebra();
  return openBranches(new Branch(algebra, new Translation(algebra).formula(start)), rules);
}

export function valueAt(value: Expr, { values, functions }: Point): Expr {
  const filled = substitute(value, values);
  if (!functions?.size) return filled;
  return transform(
    filled,
    (node) => (node.kind === 'call' && isOpaque(node.name) && functions.get(node.name)?.(node.args)) || node,
  );
}

/** Whether a statement has been shown to hold nowhere. */
export function isNeverTrue(statement: Statement, strategy: Strategy): boolean {
  const truth = truthOf(statement);
  if (truth !== 'unknown') return truth !== true;
  try {
    return openCases(statement, strategy).next().done === true;
  } catch (error) {
    if (!(error instanceof NeedsValues)) throw error;
    const cases = finiteCases(statement, error.symbols);
    if (!cases) throw error;
    return cases.every((instance) => isNeverTrue(instance, strategy));
  }
}

/** Whether a statement has been shown to hold at a point, whatever the values of symbols that the point leaves out. */
export function isTrueAt(statement: Statement, point: Point, strategy: Strategy): boolean {
  const plain = new Map<string, Rational>();
  for (const [name, value] of point.values) {
    const literal = literalValue(value);
    if (literal) plain.set(name, literal);
    else if (symbolsOf(value).length > 0 || !isNeverTrue(fails(compare(value, ANY_SIGN)), strategy)) return false;
  }
  const truth = truthOf(statement, plain);
  if (truth !== 'unknown') return truth === true;
  return isNeverTrue(fails(mapValues(statement, (value) => valueAt(value, point))), strategy);
}

function neverFails(goal: Goal, { strategy, induction }: Plan): boolean {
  const areImpossible = (failures: readonly Statement[]) => failures.every((each) => isNeverTrue(each, strategy));
  if (induction) return areImpossible(leastFailures(failureOf(goal), induction));
  try {
    return isNeverTrue(failureOf(goal), strategy);
  } catch (error) {
    const failures = error instanceof NeedsValues && !goal.total && sumFailures(goal.claim, goal.assumptions);
    if (!failures) throw error;
    return areImpossible(failures);
  }
}

function holds(obligation: Obligation, plan: Plan): boolean {
  let reduced = obligation;
  for (const [lemma, own] of plan.lemmas ?? []) {
    if (!holds({ claim: lemma, assume: reduced.assume, scope: 'follows' }, own)) return false;
    reduced = { ...reduced, assume: [...reduced.assume, lemma] };
  }
  if (plan.rewrites) reduced = rewritten(reduced, plan.rewrites);
  if (plan.only) reduced = { ...reduced, assume: reduced.assume.filter((each) => plan.only?.includes(each)) };
  return neverFails(goalOf(plan.opaque ? generalised(reduced, plan.opaque) : reduced), plan);
}

function isMet(obligation: Obligation, plan: Plan): boolean {
  const { strategy, example = { values: new Map() } } = plan;
  if (obligation.argument)
    return isSound(obligation.argument, plan.citations ?? [], (step) => holds(step, { strategy }));
  if (obligation.scope === 'numerically') return new Valuation().test(obligation.claim) === true;
  if (obligation.scope === 'somewhere') return isTrueAt(successOf(goalOf(obligation)), example, strategy);
  if (!holds(obligation, plan)) return false;
  return obligation.scope === 'follows' || isTrueAt(scopeOf(goalOf(obligation)), example, strategy);
}

/** The only place where a proof is made. */
export function prove(obligation: Obligation, plan: Plan): Proof | undefined {
  if (!isMet(obligation, plan)) return undefined;
  const proof = Object.freeze({ of: Object.freeze(obligation) }) as Proof;
  minted.add(proof);
  return proof;
}
