import { call, iff } from '../expr/build.js';
import type { Expr } from '../expr/tree.js';
import { attempt, GiveUp } from '../kernel/budget.js';
import { failureOf, type Goal, isNeverTrue, type Point, type Proof, prove, type Strategy } from '../kernel/proof.js';
import { every, holds, readStatement, type Statement } from '../kernel/statement.js';
import { conditionsOf } from './conditions.js';
import { assignmentsOf, explain } from './explain.js';
import { findPoint } from './search.js';
import { BY_INTERVALS, STANDARD } from './strategy.js';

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
const WORK = {
  reading: 100_000,
  quickProof: 30_000,
  search: 240_000,
  proof: 400_000,
  intervals: 250_000,
  conditions: 200_000,
};

const unproved = (why: string): Verdict => ({ status: 'unproved', why });

/** Only a short name is taken to mean "any function". A longer one may be a function that the checker lacks. */
const isArbitrary = (name: string): boolean => /^\p{L}(_\w+|\d)?'*$/u.test(name);

function whyVacuous(goal: Goal, scope: Statement): string {
  const isEmpty = (statement: Statement): boolean =>
    attempt(WORK.quickProof, () => isNeverTrue(statement, STANDARD)) === true;
  if (isEmpty(every(...goal.assumptions.map(holds)))) return 'The assumptions contradict each other.';
  if (isEmpty(scope))
    return `It is not defined for any values${goal.assumptions.length > 0 ? ' that the assumptions allow' : ''}.`;
  return 'No values were found for which it is defined and the assumptions hold.';
}

/** A verdict, or why the attempt ended without one. */
function tryToProve(goal: Goal, strategy: Strategy, units: number): Verdict | GiveUp | undefined {
  let vacuous: Statement | undefined;
  const findExample = (scope: Statement): Point | undefined => {
    const example = findPoint(scope, WORK.search);
    if (!example) vacuous = scope;
    return example;
  };
  const proof = attempt(units, () => prove(goal, strategy, findExample));
  if (vacuous && units > WORK.quickProof) return unproved(whyVacuous(goal, vacuous));
  if (vacuous) return new GiveUp('', true);
  if (!proof || proof instanceof GiveUp) return proof;
  const conditions = attempt(WORK.conditions, () => conditionsOf(goal));
  return conditions instanceof GiveUp ? conditions : { status: 'proved', proof, conditions };
}

function tryToRefute(goal: Goal, shown: Expr, assume: readonly Expr[]): Verdict | undefined {
  const failure = failureOf(goal);
  const point = findPoint(failure, WORK.search);
  if (!point) return undefined;
  const unknown = [...(point.functions?.keys() ?? [])].find((name) => !isArbitrary(name));
  if (unknown) return unproved(`The checker does not know the function ${unknown}.`);
  const counterexample = assignmentsOf(point, shown, ...assume);
  return { status: 'refuted', counterexample, explanation: explain(shown, point, counterexample) };
}

function decideStatement(read: () => Statement, shown: Expr, { assume = [], total = false }: Context): Verdict {
  const goal = attempt(WORK.reading, (): Goal => ({ claim: read(), assumptions: assume.map(readStatement), total }));
  if (goal instanceof GiveUp) return unproved(goal.why);
  let outcome = tryToProve(goal, STANDARD, WORK.quickProof);
  if (outcome && !(outcome instanceof GiveUp)) return outcome;
  const refutation = tryToRefute(goal, shown, assume);
  if (refutation) return refutation;
  if (!outcome || outcome.outOfWork) {
    const byIntervals = assume.length > 0 ? tryToProve(goal, BY_INTERVALS, WORK.intervals) : undefined;
    if (byIntervals && !(byIntervals instanceof GiveUp)) return byIntervals;
  }
  if (outcome?.outOfWork) outcome = tryToProve(goal, STANDARD, WORK.proof);
  if (outcome && !(outcome instanceof GiveUp)) return outcome;
  return unproved(outcome?.why ?? 'Neither a proof nor a counterexample was found.');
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
  return wanted instanceof GiveUp ? undefined : findPoint(wanted, WORK.search)?.values;
}
