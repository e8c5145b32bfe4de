import { decide, decideDefined, decideSolutionSet, findSolution, type Verdict } from '../check/decide.js';
import { call, num, relation, symbol } from '../expr/build.js';
import { approximate } from '../expr/numeric.js';
import { plain, pretty } from '../expr/print.js';
import type { Expr } from '../expr/tree.js';
import { childrenOf, literalValue, substitute, symbolsOf } from '../expr/walk.js';
import { workMeter } from '../kernel/budget.js';
import { isAngleMeasure } from '../kernel/geometry/angles.js';
import { evidentSign, isEvident, type Sign } from '../kernel/geometry/evident.js';
import { type Judge, versusZero } from '../kernel/geometry/judge.js';
import type { ClaimReport } from './checked.js';
import type { Range } from './scene/params.js';

/** What was found out about one statement. */
export type Outcome = Pick<ClaimReport, 'status' | 'conditions' | 'counterexample' | 'explanation'>;

export const PROVED: Outcome = { status: 'proved', conditions: [] };
export const unproved = (explanation: string): Outcome => ({ status: 'unproved', conditions: [], explanation });
export const refuted = (explanation: string): Outcome => ({ status: 'refuted', conditions: [], explanation });

export function outcomeOf(verdict: Verdict): Outcome {
  if (verdict.status === 'proved') return { status: 'proved', conditions: verdict.conditions.map(pretty) };
  if (verdict.status === 'unproved') return unproved(verdict.why);
  const counterexample = Object.fromEntries([...verdict.counterexample].map(([name, value]) => [name, plain(value)]));
  return { ...refuted(verdict.explanation), counterexample };
}

/** The outcome of several statements that must all hold. */
export function together(outcomes: readonly Outcome[]): Outcome {
  const worst =
    outcomes.find(({ status }) => status === 'refuted') ?? outcomes.find(({ status }) => status !== 'proved');
  return worst ?? { status: 'proved', conditions: [...new Set(outcomes.flatMap(({ conditions }) => conditions))] };
}

/** Says what a failed check was for, and where it fails. */
export function explained(outcome: Outcome, failure: string): Outcome {
  if (outcome.status === 'proved') return outcome;
  if (outcome.status === 'unproved') return unproved(`It could not be ruled out that ${failure}.`);
  const values = Object.entries(outcome.counterexample ?? {}).map(([name, value]) => `${name} = ${value}`);
  const sentence =
    values.length > 0
      ? `With ${values.join(', ')}, ${failure}.`
      : `${failure.replace(/^./, (first) => first.toUpperCase())}.`;
  return { ...outcome, explanation: sentence };
}

const ALWAYS_DEFINED = new Set([
  'abs',
  'sin',
  'cos',
  'degrees',
  'percent',
  'min',
  'max',
  'floor',
  'ceil',
  'sign',
  'exp',
]);

function mayBeUndefined(node: Expr): boolean {
  if (node.kind === 'quotient') return literalValue(node.bottom)?.isZero !== false;
  if (node.kind === 'power')
    return !(node.exponent.kind === 'number' && node.exponent.value.isInteger && !node.exponent.value.isZero);
  if (node.kind === 'constant') return node.name === 'infinity';
  return node.kind === 'call' && !ALWAYS_DEFINED.has(node.name);
}

/** An undecided claim uses the kernel's whole budget, so a lesson full of them is cut short. */
const MOST_UNDECIDED = 25;
/** For all of a lesson's statements together, in the kernel's units. */
const MOST_WORK = 10_000_000;

/** Decides statements for every position of the handles, under a lesson's assumptions. */
export class Prover implements Judge {
  readonly position: ReadonlyMap<string, Expr>;
  private readonly sample: ReadonlyMap<string, number>;
  private readonly answered = new Map<string, boolean>();

  constructor(
    readonly ranges: ReadonlyMap<string, Range> = new Map(),
    private readonly assumed: readonly Expr[] = [],
    private readonly patience = { left: MOST_UNDECIDED, work: MOST_WORK },
  ) {
    this.sample = new Map([...ranges].map(([name, range]) => [name, range.typical]));
    this.position = new Map([...this.sample].map(([name, value]) => [name, num(value)]));
  }

  assuming(statements: readonly Expr[]): Prover {
    return statements.length > 0 ? new Prover(this.ranges, [...this.assumed, ...statements], this.patience) : this;
  }

  get hasAssumptions(): boolean {
    return this.assumed.length > 0;
  }

  /** Whether every letter in the expression is a parameter. */
  covers(expr: Expr): boolean {
    return symbolsOf(expr).every((name) => this.ranges.has(name));
  }

  private contextFor(exprs: readonly Expr[], { integers = true } = {}): { assume: Expr[]; total: boolean } {
    const mentioned = symbolsOf(...exprs);
    // Leaving out an assumption can only make a proof harder, and those about other letters cannot help.
    const bearsOnIt = this.assumed.some((statement) => symbolsOf(statement).some((name) => mentioned.includes(name)));
    const assume = bearsOnIt ? [...this.assumed] : [];
    for (const name of symbolsOf(...exprs, ...assume)) {
      const range = this.ranges.get(name);
      if (!range) continue;
      assume.push(relation(num(range.min), '<=', symbol(name)), relation(symbol(name), '<=', num(range.max)));
      if (range.integer && integers) assume.push(call('integer', symbol(name)));
    }
    return { assume, total: mentioned.length > 0 && mentioned.every((name) => this.ranges.has(name)) };
  }

  private ask(question: () => Verdict): Verdict {
    if (this.patience.left === 0) return { status: 'unproved', why: 'Too many claims before it could not be decided.' };
    if (this.patience.work < 0) return { status: 'unproved', why: 'The claims before it used up the work allowed.' };
    const since = workMeter();
    const verdict = question();
    this.patience.work -= since();
    if (verdict.status === 'unproved') this.patience.left--;
    return verdict;
  }

  /** A side condition on the parameters alone is no excuse, because the handles can break it. */
  private settle(verdict: Verdict): Outcome {
    if (verdict.status !== 'proved' || this.ranges.size === 0) return outcomeOf(verdict);
    const onHandles = verdict.conditions.filter((condition) => this.covers(condition));
    const conditions = verdict.conditions.filter((condition) => !onHandles.includes(condition));
    const kept = onHandles.map((condition) =>
      explained(outcomeOf(decide(condition, this.contextFor([condition]))), 'it is undefined'),
    );
    return together([outcomeOf({ ...verdict, conditions }), ...kept]);
  }

  check(statement: Expr): Outcome {
    if (statement.kind === 'constant' && statement.name === 'true') return PROVED;
    if (isEvident(statement, this.signOf)) return PROVED;
    return (
      this.failureAtStart(statement) ?? this.settle(this.ask(() => decide(statement, this.contextFor([statement]))))
    );
  }

  /** Where the handles start is the counterexample that is quickest to find, and easiest to see. */
  private failureAtStart(statement: Expr): Outcome | undefined {
    if (this.ranges.size === 0 || this.assumed.length > 0 || statement.kind !== 'relation') return undefined;
    const start = symbolsOf(statement).map((name) => [name, this.ranges.get(name)?.value ?? Number.NaN] as const);
    if (start.length === 0 || approximate(statement, new Map(start)) !== 0 || !this.covers(statement)) return undefined;
    const verdict = decide(substitute(statement, new Map(start.map(([name, value]) => [name, num(value)]))));
    if (verdict.status !== 'refuted') return undefined;
    const counterexample = Object.fromEntries(start.map(([name, value]) => [name, plain(num(value))]));
    const failure = verdict.explanation.replace(/^(The|Both) /, (word) => word.toLowerCase()).replace(/\.$/, '');
    return explained({ ...refuted(''), counterexample }, failure);
  }

  checkSolutions(problem: Expr, answer: Expr): Outcome {
    return outcomeOf(decideSolutionSet(problem, answer, { ...this.contextFor([problem, answer]), total: false }));
  }

  checkDefined(value: Expr): Outcome {
    if (this.isPlainlyDefined(value)) return PROVED;
    return outcomeOf(this.ask(() => decideDefined(value, this.contextFor([value]))));
  }

  isPlainlyDefined(value: Expr): boolean {
    // Measuring it required both arms to have a direction, and that is all it needs.
    if (isAngleMeasure(value)) return true;
    if (!mayBeUndefined(value)) return childrenOf(value).every((child) => this.isPlainlyDefined(child));
    if (value.kind !== 'quotient') return evidentSign(value, this.signOf) !== undefined;
    return this.isPlainlyDefined(value.top) && this.covers(value.bottom) && this.proves(versusZero(value.bottom, '!='));
  }

  /** Values for which the statement is shown to hold, if any are found. */
  exampleOf(statement: Expr): ReadonlyMap<string, Expr> | undefined {
    return findSolution([statement, ...this.contextFor([statement]).assume]);
  }

  private judged(statement: Expr, integers: boolean): boolean {
    if (isEvident(statement, this.signOf)) return true;
    const key = `${integers} ${plain(statement)}`;
    const known = this.answered.get(key);
    if (known !== undefined) return known;
    const isProved =
      this.ask(() => decide(statement, { ...this.contextFor([statement], { integers }), total: true })).status ===
      'proved';
    this.answered.set(key, isProved);
    return isProved;
  }

  readonly signOf = (name: string): Sign | undefined => {
    const { min = 0, max = 0 } = this.ranges.get(name) ?? {};
    return min > 0 ? 1 : max < 0 ? -1 : undefined;
  };
  readonly proves = (statement: Expr): boolean => this.judged(statement, true);
  readonly provesThroughout = (statement: Expr): boolean => this.judged(statement, false);
  readonly estimate = (value: Expr): number => approximate(value, this.sample);
}
