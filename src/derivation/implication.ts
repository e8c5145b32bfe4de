import { isPlausible, prove, proveQuickly } from '../check/witness-prover.js';
import type { Expr } from '../expr/tree.js';
import { attempt } from '../kernel/budget.js';
import { infer, inferByDecision } from '../kernel/inference.js';
import { PlainAlgebra } from '../kernel/inference-algebra.js';
import { allowedBy, Facts, presupposedBy } from '../kernel/inference-facts.js';
import { NOT_ZERO } from '../kernel/signs.js';
import { type Conditions, relevantTo } from './conditions.js';

const WORK = 60_000;

/** Whether a condition follows from equations and other conditions. */
export function isEntailed(condition: Expr, given: readonly Expr[]): boolean {
  const isPlain = attempt(WORK, () => new Facts(new PlainAlgebra(), given).unmet(condition).length === 0);
  return isPlain === true || proveQuickly(condition, given);
}

/** The conditions under which the premises give the goal, without those that follow anyway. */
export function implication(
  premises: readonly Expr[],
  goal: Expr,
  all: Conditions,
  thorough = false,
): Conditions | undefined {
  const known = relevantTo([...premises, goal], all);
  const found = (thorough ? inferByDecision : infer)({ premises, goal, known, prove, isPlausible });
  if (!found) return undefined;
  const kept: Expr[] = [];
  for (const condition of found) {
    if (!proveQuickly(condition, [...premises, ...known, ...kept])) kept.push(condition);
  }
  return kept;
}

/** The conditions under which `to` is `from` rearranged: each gives the other, and no branch is chosen. */
export function equivalence(from: Expr, to: Expr, known: Conditions, isMultiple = false): Conditions | undefined {
  const forwards = implication([from], to, known);
  if (!forwards || isMultiple) return forwards;
  const backwards = implication([to], from, [...known, ...forwards, ...presupposedBy(from)]);
  const isMild = (condition: Expr): boolean => allowedBy(condition) === NOT_ZERO;
  return backwards?.every(isMild) && forwards.every(isMild) ? forwards : undefined;
}

export function isIdentity(equation: Expr): boolean {
  return (
    isPlausible(equation) &&
    (attempt(WORK, () => new PlainAlgebra().gap(equation).top.size) === 0 || proveQuickly(equation, []))
  );
}
