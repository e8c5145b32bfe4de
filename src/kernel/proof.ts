import { num } from '../expr/build.js';
import { Rational } from '../expr/rational.js';
import type { Expr } from '../expr/tree.js';
import { contains, literalValue, mapChildren, substitute, symbolsOf, transform } from '../expr/walk.js';
import { Algebra } from './algebra/atoms.js';
import { spend } from './budget.js';
import { NeedsValues } from './domain.js';
import { evaluate, truthOf } from './exact.js';
import { finiteCases } from './finite-cases.js';
import { BINDERS, isOpaque } from './functions.js';
import { inductionFailures } from './induction.js';
import { Branch, openBranches } from './logic/branch.js';
import { Translation } from './logic/translate.js';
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
import { compare, defined, every, fails, holds, mapValues, type Statement } from './statement.js';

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

export interface Goal {
  readonly claim: Statement;
  readonly assumptions: readonly Statement[];
  /** Whether the claim must also be defined wherever the assumptions hold. */
  readonly total: boolean;
}

/** Values for symbols, and polynomials in their arguments for unknown functions. */
export interface Point {
  readonly values: ReadonlyMap<string, Expr>;
  readonly functions?: ReadonlyMap<string, (args: readonly Expr[]) => Expr>;
}

declare const checked: unique symbol;
/** The goal's claim holds wherever it is defined and the assumptions hold, and that is so at `example`. */
export type Proof = Readonly<{ goal: Goal; example: Point; [checked]: true }>;

// A cast can fake the brand, but cannot join this set.
const minted = new WeakSet<object>();
export const isProof = (value: object): value is Proof => minted.has(value);

/** The same statement with its fixed sums and counts worked out, so that a long count is done only once. */
export function withCountsDone(statement: Statement): Statement {
  const workedOut = (node: Expr): Expr => {
    spend(0.1);
    const value = node.kind === 'call' && BINDERS.has(node.name) ? evaluate(node) : undefined;
    return value instanceof Rational ? num(value) : value ? node : mapChildren(node, workedOut);
  };
  return mapValues(statement, (value) =>
    contains(value, (node) => node.kind === 'call' && BINDERS.has(node.name)) ? workedOut(value) : value,
  );
}

/** Holds at the points that a goal speaks of. */
export const scopeOf = ({ claim, assumptions, total }: Goal): Statement =>
  every(...assumptions.map(holds), ...(total ? [] : [defined(claim)]));

/** Holds at the counterexamples to a goal. */
export const failureOf = (goal: Goal): Statement =>
  every(scopeOf(goal), fails(goal.total ? every(defined(goal.claim), goal.claim) : goal.claim));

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

function neverFails(goal: Goal, strategy: Strategy): boolean {
  try {
    return isNeverTrue(failureOf(goal), strategy);
  } catch (error) {
    const failures = error instanceof NeedsValues && !goal.total && inductionFailures(goal.claim, goal.assumptions);
    if (!failures) throw error;
    return failures.every((failure) => isNeverTrue(failure, strategy));
  }
}

/** Proves a goal, or gives `undefined`. The example must be a point that it speaks of, so nothing is proved vacuously. */
export function prove(goal: Goal, strategy: Strategy, example: Point): Proof | undefined {
  if (!neverFails(goal, strategy) || !isTrueAt(scopeOf(goal), example, strategy)) return undefined;
  const proof = Object.freeze({ goal: Object.freeze({ ...goal }), example }) as Proof;
  minted.add(proof);
  return proof;
}
