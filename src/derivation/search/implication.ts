import { PlainAlgebra } from '../../check/inference/algebra.js';
import { Facts } from '../../check/inference/facts.js';
import { infer, inferByDecision } from '../../check/inference/infer.js';
import { differsSomewhere, isPlausible, prove, proveOutright, proveQuickly } from '../../check/witness/prover.js';
import type { Expr } from '../../expr/tree.js';
import { attempt, GiveUp } from '../../kernel/budget.js';
import { allowedBy, presupposedBy } from '../../kernel/comparisons.js';
import { NOT_ZERO } from '../../kernel/signs.js';
import type { Conditions } from '../obligations/conditions.js';
import { relevantTo } from './relevance.js';

const WORK = 60_000;

const isPlainly = (condition: Expr, given: readonly Expr[]): boolean =>
  attempt(WORK, () => new Facts(new PlainAlgebra(), given).unmet(condition).length === 0) === true;

/** Whether a condition follows from equations and other conditions. */
export const isEntailed = (condition: Expr, given: readonly Expr[]): boolean =>
  isPlainly(condition, given) || prove(condition, given);

/** Conditions in their simplest parts, without those that `given` or the earlier ones plainly imply. */
export function unmet(conditions: Conditions, given: readonly Expr[]): Conditions {
  const kept: Expr[] = [];
  for (const condition of conditions) {
    const parts = attempt(WORK, () => new Facts(new PlainAlgebra(), [...given, ...kept]).unmet(condition));
    kept.push(...(parts instanceof GiveUp ? [condition] : parts));
  }
  return kept;
}

/** The conditions under which the premises give the goal, not all of which need be necessary. */
export function implication(
  premises: readonly Expr[],
  goal: Expr,
  all: Conditions,
  thorough = false,
): Conditions | undefined {
  const known = relevantTo([...premises, goal], all);
  return (thorough ? inferByDecision : infer)({ premises, goal, known, prove, isPlausible });
}

/** Leaves out the conditions that follow anyway. A divisor is named even if a later condition covers it. */
export function necessary(conditions: Conditions, given: readonly Expr[]): Conditions {
  const kept: Expr[] = [];
  conditions.forEach((condition, at) => {
    const isDivisor = allowedBy(condition) === NOT_ZERO;
    const others = [
      ...kept,
      ...conditions.slice(at + 1).filter((later) => !isDivisor && allowedBy(later) === NOT_ZERO),
    ];
    if (!proveOutright(condition, [...given, ...others])) kept.push(condition);
  });
  return kept;
}

/** The conditions under which `to` is `from` rearranged: each gives the other, and no branch is chosen. */
export function equivalence(from: Expr, to: Expr, known: Conditions, isMultiple = false): Conditions | undefined {
  const between = (source: Expr, goal: Expr, given: Conditions): Conditions | undefined => {
    const found = implication([source], goal, given);
    return found && necessary(found, [source, ...relevantTo([source, goal], given)]);
  };
  const forwards = between(from, to, known);
  if (!forwards || isMultiple) return forwards;
  const backwards = between(to, from, [...known, ...forwards, ...presupposedBy(from)]);
  const isMild = (condition: Expr): boolean => allowedBy(condition) === NOT_ZERO;
  return backwards?.every(isMild) && forwards.every(isMild) ? forwards : undefined;
}

export function isIdentity(equation: Expr): boolean {
  return (
    !differsSomewhere(equation) &&
    (attempt(WORK, () => new PlainAlgebra().gap(equation).top.size) === 0 || proveQuickly(equation, []))
  );
}
