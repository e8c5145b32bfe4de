import { findSolution, type Verdict } from '../check/decide.js';
import { isLarge, sizeOf } from '../check/scan.js';
import { num } from '../expr/build.js';
import { approximate } from '../expr/numeric.js';
import { plain, pretty } from '../expr/print.js';
import type { Expr } from '../expr/tree.js';
import { childrenOf, substitute, symbolsOf } from '../expr/walk.js';
import { attempt } from '../kernel/budget.js';
import { Valuation } from '../kernel/calculus/valuation.js';
import { truthOf } from '../kernel/exact.js';
import type { Obligation } from '../kernel/obligation.js';
import { readStatement } from '../kernel/statement.js';
import { whyNotTiled } from './objections/tiling-claim.js';
import { sameSolutions } from './obligations/answer.js';
import type { Debt, Owed } from './obligations/claims.js';
import type { Premises } from './obligations/premises.js';
import { explained, type Outcome, PROVED, refuted, together, unproved } from './outcome.js';
import type { Range } from './scene/params.js';
import type { Searcher } from './searcher.js';

function outcomeOf(verdict: Verdict): Outcome {
  if (verdict.status === 'proved') return { status: 'proved', conditions: verdict.conditions.map(pretty) };
  if (verdict.status === 'unproved') return unproved(verdict.why);
  const counterexample = Object.fromEntries([...verdict.counterexample].map(([name, value]) => [name, plain(value)]));
  return { ...refuted(verdict.explanation), counterexample };
}

/** A long comparison of numbers is far quicker to refute by enclosing its sides than by simplifying them. */
function refutedByDigits(claim: Expr, given: readonly Expr[], start: ReadonlyMap<string, number>): Verdict | undefined {
  const [left, right, another] = childrenOf(claim);
  if (!left || !right || another || !isLarge(sizeOf(claim))) return undefined;
  const areSo = (): boolean => given.every((each) => truthOf(readStatement(each)) === true);
  const point = new Valuation();
  for (const [name, value] of start) point.set(name, num(value));
  if (attempt(200_000, () => areSo() && point.test(claim) === false) !== true) return undefined;
  const [a, b] = [left, right].map((side) => Number(approximate(side, start).toPrecision(6)));
  const explanation = `The left side is about ${a} and the right side is about ${b}.`;
  return { status: 'refuted', counterexample: new Map(), explanation };
}

/** Says what became of obligations, for the report, and asks further questions under the same premises. */
export class Prover {
  constructor(
    readonly premises: Premises,
    private readonly searcher: Searcher,
  ) {}

  under(premises: Premises): Prover {
    return premises === this.premises ? this : new Prover(premises, this.searcher);
  }

  assuming = (statements: readonly Expr[]): Prover => this.under(this.premises.assuming(statements));
  proves = (statement: Expr): boolean => this.premises.proves(statement);
  check = (statement: Expr): Outcome => this.outcomeOf(this.premises.owe(statement));
  checkSolutions = (problem: Expr, answer: Expr): Outcome =>
    this.outcomeOf(sameSolutions(problem, answer, this.premises).obligation);

  checkDefined(value: Expr): Outcome {
    const obligation = this.premises.definedness(value);
    return obligation ? this.outcomeOf(obligation) : PROVED;
  }

  /** Values for which the statement is shown to hold, if any are found. */
  exampleOf(statement: Expr): ReadonlyMap<string, Expr> | undefined {
    return findSolution([statement, ...this.premises.owe(statement, 'somewhere').assume], this.searcher.left);
  }

  /** The first failure that makes a debt false, or else the first that leaves it open. */
  settle({ owed, provided }: Debt): Outcome {
    const outcomes: Outcome[] = [{ status: 'proved', conditions: provided.map(pretty) }];
    for (const each of owed) {
      // A statement about a figure that may not exist means nothing.
      if (outcomes.at(-1)?.status === 'refuted') break;
      outcomes.push(this.settleOne(each, provided));
    }
    return together(outcomes);
  }

  private settleOne({ obligation, otherwise, doubt, tiling }: Owed, provided: readonly Expr[]): Outcome {
    if (tiling) return whyNotTiled(tiling.region, tiling.pieces, this.assuming(provided));
    const found = this.outcomeOf(obligation);
    if (found.status === 'proved') return otherwise || doubt ? PROVED : found;
    const outcome = otherwise ? explained(found, otherwise) : found;
    return doubt === undefined ? outcome : unproved(`${otherwise ? outcome.explanation : ''} ${doubt}`.trim());
  }

  /** A side condition on the parameters alone is no excuse, because the handles can break it. */
  private outcomeOf(obligation: Obligation): Outcome {
    const early = this.failureAtStart(obligation);
    if (early) return early;
    const verdict = this.searcher.verdictOn(obligation);
    if (verdict.status !== 'proved' || this.premises.ranges.size === 0) return outcomeOf(verdict);
    const onHandles = verdict.conditions.filter((condition) => this.premises.covers(condition));
    const conditions = verdict.conditions.filter((condition) => !onHandles.includes(condition));
    const kept = onHandles.map((condition) =>
      explained(outcomeOf(this.searcher.verdictOn(this.premises.owe(condition))), 'it is undefined'),
    );
    return together([outcomeOf({ ...verdict, conditions }), ...kept]);
  }

  /** Where the handles start is the counterexample that is quickest to find, and easiest to see. */
  private failureAtStart({ claim, assume, scope }: Obligation): Outcome | undefined {
    const { ranges } = this.premises;
    if (ranges.size === 0 || scope !== 'everywhere' || claim.kind !== 'relation') return undefined;
    const at = (pick: (range: Range, index: number) => number) =>
      new Map(
        symbolsOf(claim, ...assume).map((name, index) => [
          name,
          ranges.has(name) ? pick(ranges.get(name) as Range, index) : Number.NaN,
        ]),
      );
    // A figure often starts out symmetric. The search would find another position, but not for a large claim.
    const others = isLarge(sizeOf(claim))
      ? [0, 1, 2].map((turn) => at(({ min, max }, index) => (index % 3 === turn ? min : max)))
      : [];
    const start = [at(({ value }) => value), ...others].find((position) => approximate(claim, position) === 0);
    if (!start?.size) return undefined;
    const values = new Map([...start].map(([name, value]) => [name, num(value)]));
    const [there, ...given] = [claim, ...assume].map((each) => substitute(each, values));
    const verdict =
      refutedByDigits(claim, given, start) ??
      this.searcher.verdictOn({ claim: there as Expr, assume: given, scope: 'whereDefined' });
    if (verdict.status !== 'refuted') return undefined;
    const counterexample = Object.fromEntries([...values].map(([name, value]) => [name, plain(value)]));
    const failure = verdict.explanation.replace(/^(The|Both) /, (word) => word.toLowerCase()).replace(/\.$/, '');
    return explained({ ...refuted(''), counterexample }, failure);
  }
}
