import { call, iff } from '../expr/build.js';
import type { Expr } from '../expr/tree.js';
import { attempt, GiveUp } from '../kernel/budget.js';
import {
  failureOf,
  type Goal,
  isNeverTrue,
  type Point,
  type Proof,
  prove,
  type Strategy,
  scopeOf,
  withCountsDone,
} from '../kernel/proof.js';
import { every, holds, readStatement, type Statement } from '../kernel/statement.js';
import { conditionsOf } from './conditions.js';
import { assignmentsOf, explain } from './explain.js';
import { findPoint, searchFurther, searchQuickly } from './search.js';
import { BY_INTERVALS, QUICK, STANDARD } from './strategy.js';

export type { Proof };

export interface Context {
  readonly assume?: readonly Expr[];
  /** The claim must also be defined wherever the assumptions hold. */
  readonly total?: boolean;
}

export type Verdict =
  | { readonly status: 'proved'; readonly proof: Proof; readonly conditions: readonly Expr[] }
  | { readonly status: 'refuted'; readonly counterexample: ReadonlyMap<string, Expr>; readonly explanation: string }
  | { readonly status: 'unproved'; readonly why: string };

/** Units of work for each stage. Together they take well under a second. */
const WORK = { reading: 600_000, quick: 30_000, search: 100_000, second: 70_000, intervals: 200_000, last: 350_000 };

const unproved = (why: string): Verdict => ({ status: 'unproved', why });

/** Only a short name is taken to mean "any function". A longer one may be a function that the checker lacks. */
const isArbitrary = (name: string): boolean => /^\p{L}(_\w+|\d)?'*$/u.test(name);

/** Why a goal speaks of no point at all, if that can be shown. */
function whyVacuous(goal: Goal): string | undefined {
  const isEmpty = (statement: Statement): boolean =>
    attempt(WORK.quick, () => isNeverTrue(statement, STANDARD)) === true;
  if (!isEmpty(scopeOf(goal))) return undefined;
  if (goal.assumptions.length === 0) return 'It is not defined for any values.';
  if (isEmpty(every(...goal.assumptions.map(holds)))) return 'The assumptions contradict each other.';
  return 'It is not defined for any values that the assumptions allow.';
}

function refutedAt(point: Point, shown: Expr, assume: readonly Expr[]): Verdict {
  const unknown = [...(point.functions?.keys() ?? [])].find((name) => !isArbitrary(name));
  if (unknown) return unproved(`The checker does not know the function ${unknown}.`);
  const counterexample = assignmentsOf(point, shown, ...assume);
  return { status: 'refuted', counterexample, explanation: explain(shown, point, counterexample) };
}

function decideStatement(read: () => Statement, shown: Expr, { assume = [], total = false }: Context): Verdict {
  const goal = attempt(
    WORK.reading,
    (): Goal => ({ claim: withCountsDone(read()), assumptions: assume.map(readStatement), total }),
  );
  if (goal instanceof GiveUp) return unproved(goal.why);
  const near = searchQuickly(scopeOf(goal), WORK.search);
  const vacuous = near ? undefined : whyVacuous(goal);
  if (vacuous) return unproved(vacuous);
  const example = near ?? searchFurther(scopeOf(goal), WORK.search);
  let stopped: GiveUp | undefined;

  const proveBy = (strategy: Strategy, units: number): Verdict | undefined => {
    const outcome = attempt(units, () => prove(goal, strategy, example ?? { values: new Map() }));
    if (strategy === STANDARD) stopped = outcome instanceof GiveUp ? outcome : undefined;
    if (!outcome || outcome instanceof GiveUp) return undefined;
    const conditions = attempt(WORK.intervals, () => conditionsOf(goal));
    return {
      status: 'proved',
      proof: outcome,
      conditions: conditions instanceof GiveUp ? [call('defined', shown)] : conditions,
    };
  };
  const refuteBy = (search: typeof searchQuickly): Verdict | undefined => {
    const point = search(failureOf(goal), WORK.search);
    return point && refutedAt(point, shown, assume);
  };

  // Proof and search take turns, each time with more effort.
  return (
    proveBy(QUICK, WORK.quick) ??
    refuteBy(searchQuickly) ??
    proveBy(STANDARD, WORK.second) ??
    (assume.length > 0 ? proveBy(BY_INTERVALS, WORK.intervals) : undefined) ??
    refuteBy(searchFurther) ??
    (stopped?.outOfWork ? proveBy(STANDARD, WORK.last) : undefined) ??
    unproved(
      stopped?.why ??
        (example
          ? 'Neither a proof nor a counterexample was found.'
          : 'No values were found for which it is defined and the assumptions hold.'),
    )
  );
}

/** Proves a claim, refutes it with a counterexample, or says why it did neither. */
export const decide = (claim: Expr, context: Context = {}): Verdict =>
  decideStatement(() => readStatement(claim), claim, context);

/** Decides whether two statements have the same real solutions. Where one is undefined it counts as false. */
export const decideSolutionSet = (problem: Expr, answer: Expr, context: Context = {}): Verdict =>
  decideStatement(
    () => ({ kind: 'iff', from: holds(readStatement(problem)), to: readStatement(answer) }),
    iff(problem, answer),
    context,
  );

/** Decides whether a value or statement is defined wherever the assumptions hold. */
export const decideDefined = (expr: Expr, context: Context = {}): Verdict => decide(call('defined', expr), context);

/** Values that make all these statements true, if some can be found. */
export function findSolution(statements: readonly Expr[]): ReadonlyMap<string, Expr> | undefined {
  const wanted = attempt(WORK.reading, () => every(...statements.map((statement) => holds(readStatement(statement)))));
  return wanted instanceof GiveUp ? undefined : findPoint(wanted, 2 * WORK.search)?.values;
}
