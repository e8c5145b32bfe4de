import { call, iff, ONE } from '../expr/build.js';
import type { Expr } from '../expr/tree.js';
import { childrenOf, literalValue, mapChildren, symbolsOf } from '../expr/walk.js';
import { attempt, GiveUp } from '../kernel/budget.js';
import { failureOf, type Goal, goalOf, type Obligation, scopeOf, successOf } from '../kernel/obligation.js';
import { isNeverTrue, type Plan, type Point, type Proof, prove, type Strategy } from '../kernel/proof.js';
import { every, holds, readStatement, type Statement } from '../kernel/statement.js';
import { planBySigns } from './boxes.js';
import { conditionsOf } from './conditions.js';
import { assignmentsOf, explain } from './explain.js';
import { plansForWholeNumbers } from './induction.js';
import { findPoint, searchFurther, searchQuickly } from './search.js';
import { AT_ONCE, BY_INTERVALS, QUICK, STANDARD } from './strategy.js';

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
  atOnce: 5_000,
  reading: 600_000,
  quick: 30_000,
  search: 100_000,
  second: 70_000,
  intervals: 200_000,
  last: 350_000,
};

/** For all stages together. */
export const WORK_PER_CLAIM = 750_000;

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

/** The claim as people wrote it, without the `holds` round a problem whose solutions are compared. */
const asShown = (claim: Expr): Expr =>
  claim.kind === 'logic'
    ? mapChildren(claim, (part) => (part.kind === 'call' && part.name === 'holds' && part.args[0]) || part)
    : claim;

function decideExistence(obligation: Obligation, goal: Goal): Verdict {
  const wanted = successOf(goal);
  const example = findPoint(wanted, 2 * WORK.search);
  const proof = example && attempt(WORK.second, () => prove(obligation, { strategy: STANDARD, example }));
  if (proof && !(proof instanceof GiveUp)) return { status: 'proved', proof, conditions: [] };
  return attempt(WORK.intervals, () => isNeverTrue(wanted, STANDARD)) === true
    ? { status: 'refuted', counterexample: new Map(), explanation: 'It holds for no values.' }
    : unproved('No values were found for which it holds.');
}

/** Sums, products and whole powers, which have a value everywhere. */
const isPolynomial = (expr: Expr): boolean =>
  expr.kind === 'quotient'
    ? literalValue(expr.bottom)?.isZero === false && isPolynomial(expr.top)
    : expr.kind === 'power'
      ? expr.exponent.kind === 'number' && /^[1-9]$/.test(String(expr.exponent.value)) && isPolynomial(expr.base)
      : (expr.kind !== 'call' || expr.name === 'holds') &&
        expr.kind !== 'constant' &&
        childrenOf(expr).every(isPolynomial);

/** Most lines of working, and most wrong options, need no search for a point at which they are defined. */
function decideAtOnce(obligation: Obligation): Verdict | undefined {
  const { claim, assume, scope } = obligation;
  if (assume.length > 0 || scope === 'somewhere' || !isPolynomial(claim)) return undefined;
  const example = { values: new Map(symbolsOf(claim).map((name) => [name, ONE])) };
  const proof = attempt(WORK.atOnce, () => prove(obligation, { strategy: AT_ONCE, example }));
  if (proof instanceof GiveUp) return undefined;
  if (proof) return { status: 'proved', proof, conditions: [] };
  const point = searchQuickly(failureOf(goalOf(obligation)), WORK.atOnce);
  return point && refutedAt(point, asShown(claim), assume);
}

function decideFreely(obligation: Obligation): Verdict {
  const goal = attempt(WORK.reading, () => goalOf(obligation));
  if (goal instanceof GiveUp) return unproved(goal.why);
  if (obligation.scope === 'somewhere') return decideExistence(obligation, goal);
  const [shown, { assume }] = [asShown(obligation.claim), obligation];
  const near = searchQuickly(scopeOf(goal), WORK.search);
  const vacuous = near ? undefined : whyVacuous(goal);
  if (vacuous) return unproved(vacuous);
  const example = near ?? searchFurther(scopeOf(goal), WORK.search);
  let stopped: GiveUp | undefined;

  const proveBy = (strategy: Strategy, units: number, plan?: Plan): Verdict | undefined => {
    const outcome = attempt(units, () => prove(obligation, { ...plan, strategy, example }));
    if (strategy === STANDARD && !plan) stopped = outcome instanceof GiveUp ? outcome : undefined;
    if (!outcome || outcome instanceof GiveUp) return undefined;
    const conditions = attempt(WORK.intervals, () => conditionsOf(goal));
    return {
      status: 'proved',
      proof: outcome,
      conditions: conditions instanceof GiveUp ? [call('defined', shown)] : conditions,
    };
  };
  const proveByPlans = (): Verdict | undefined => {
    for (const plan of [planBySigns(obligation) ?? [], ...plansForWholeNumbers(obligation)].flat()) {
      const verdict = proveBy(plan.strategy, WORK.search, plan);
      if (verdict) return verdict;
    }
    return undefined;
  };
  const refuteBy = (search: typeof searchQuickly): Verdict | undefined => {
    const point = search(failureOf(goal), WORK.search);
    return point && refutedAt(point, shown, assume);
  };

  // An equation in which the first search finds no fault is nearly always true, and gets all the work at once.
  const isIdentity = shown.kind === 'relation' && shown.ops.join() === '=';
  // Proof and search take turns, each time with more effort.
  return (
    proveBy(QUICK, WORK.quick) ??
    refuteBy(searchQuickly) ??
    proveBy(STANDARD, isIdentity ? WORK.last : WORK.second) ??
    proveByPlans() ??
    (assume.length > 0 ? proveBy(BY_INTERVALS, WORK.intervals) : undefined) ??
    refuteBy(searchFurther) ??
    (stopped?.outOfWork && !isIdentity ? proveBy(STANDARD, WORK.last) : undefined) ??
    unproved(
      stopped?.why ??
        (example
          ? 'Neither a proof nor a counterexample was found.'
          : 'No values were found for which it is defined and the assumptions hold.'),
    )
  );
}

/** Proves an obligation, refutes it, or says why it did neither. */
export function decideObligation(obligation: Obligation, work = WORK_PER_CLAIM): Verdict {
  const verdict = attempt(
    Math.max(0, Math.min(work, WORK_PER_CLAIM)),
    () => decideAtOnce(obligation) ?? decideFreely(obligation),
  );
  return verdict instanceof GiveUp ? unproved(verdict.why) : verdict;
}

/** Proves a claim, refutes it with a counterexample, or says why it did neither. */
export const decide = (claim: Expr, { assume = [], total = false }: Context = {}): Verdict =>
  decideObligation({ claim, assume, scope: total ? 'everywhere' : 'whereDefined' });

/** Decides whether two statements have the same real solutions. Where one is undefined it counts as false. */
export const decideSolutionSet = (problem: Expr, answer: Expr, context: Context = {}): Verdict =>
  decide(iff(call('holds', problem), answer), context);

/** Decides whether a value or statement is defined wherever the assumptions hold. */
export const decideDefined = (expr: Expr, context: Context = {}): Verdict => decide(call('defined', expr), context);

/** Values that make all these statements true, if some can be found. */
export function findSolution(statements: readonly Expr[], work = Infinity): ReadonlyMap<string, Expr> | undefined {
  const wanted = attempt(WORK.reading, () => every(...statements.map((statement) => holds(readStatement(statement)))));
  return wanted instanceof GiveUp ? undefined : findPoint(wanted, Math.max(0, Math.min(work, 2 * WORK.search)))?.values;
}
