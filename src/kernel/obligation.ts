import { num } from '../expr/build.js';
import { Rational } from '../expr/rational.js';
import type { Expr } from '../expr/tree.js';
import { contains, mapChildren } from '../expr/walk.js';
import { spend } from './budget.js';
import type { Argument } from './euclid/check.js';
import { evaluate } from './exact.js';
import { BINDERS } from './functions.js';
import { defined, every, fails, holds, mapValues, readStatement, type Statement } from './statement.js';

/** Something that has to be proved. */
export interface Obligation {
  readonly claim: Expr;
  readonly assume: readonly Expr[];
  /**
   * Where the claim must hold, among the points at which the assumptions do.
   * - `whereDefined`: at each where it is defined, and there is one.
   * - `everywhere`: at each, and there is one.
   * - `follows`: at each, if there is any.
   * - `somewhere`: at one.
   * - `numerically`: it is one comparison of numbers, in which `gamma` and `erf` are the usual functions.
   */
  readonly scope: 'whereDefined' | 'everywhere' | 'follows' | 'somewhere' | 'numerically';
  /** With it, the claim is about a lettered figure, and is proved by checking the reason of each line. */
  readonly argument?: Argument;
}

/** An obligation in the core language. */
export interface Goal {
  readonly claim: Statement;
  readonly assumptions: readonly Statement[];
  /** Whether the claim must also be defined wherever the assumptions hold. */
  readonly total: boolean;
}

const isBinder = (node: Expr): boolean => node.kind === 'call' && BINDERS.has(node.name);

/** The same statement with its fixed sums and counts worked out, so that a long count is done only once. */
function withCountsDone(statement: Statement): Statement {
  const workedOut = (node: Expr): Expr => {
    spend(0.1);
    const value = isBinder(node) ? evaluate(node) : undefined;
    return value instanceof Rational ? num(value) : value ? node : mapChildren(node, workedOut);
  };
  return mapValues(statement, (value) => (contains(value, isBinder) ? workedOut(value) : value));
}

const goals = new WeakMap<Obligation, Goal>();

export function goalOf(obligation: Obligation): Goal {
  const { claim, assume, scope } = obligation;
  const goal = goals.get(obligation) ?? {
    claim: withCountsDone(readStatement(claim)),
    assumptions: assume.map(readStatement),
    total: scope !== 'whereDefined',
  };
  goals.set(obligation, goal);
  return goal;
}

/** Holds at the points that a goal speaks of. */
export const scopeOf = ({ claim, assumptions, total }: Goal): Statement =>
  every(...assumptions.map(holds), ...(total ? [] : [defined(claim)]));

/** Holds at the points that a goal speaks of and is true at. */
export const successOf = ({ claim, assumptions }: Goal): Statement => every(...[claim, ...assumptions].map(holds));

/** Holds at the counterexamples to a goal. */
export const failureOf = (goal: Goal): Statement =>
  every(scopeOf(goal), fails(goal.total ? every(defined(goal.claim), goal.claim) : goal.claim));
