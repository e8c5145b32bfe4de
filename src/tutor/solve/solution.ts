import { and, call, equation, iff, TRUE } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import type { AnswerKind } from '../../spec/schema.js';
import { isStatement } from '../../spec/statements.js';
import type { AskKind, AskOf, Convention, Demand, Fact, Quantity } from '../problem.js';
import type { ReasonArgs, ReasonId, RuleArgs, RuleId, TopicConventionId } from './ids.js';
import type { Detail, Step } from './step.js';

/** One thing asked, with all that is given for it. */
export interface Question<Kind extends AskKind = AskKind> {
  readonly ask: AskOf<Kind>;
  readonly facts: readonly Fact[];
  readonly quantities: readonly Quantity[];
}

/** An exact result. The kinds `none` and `all` need no values. */
export interface Result {
  readonly kind: AnswerKind;
  readonly values: readonly Expr[];
  /** The unknown of `roots`, or those of a `system` in alphabetical order. */
  readonly unknowns?: readonly string[];
  readonly unit?: string;
  readonly isRounded?: boolean;
}

export interface Solution {
  readonly kind: 'done';
  /** The first one poses the problem. */
  readonly steps: readonly Step[];
  /** The problem as the kernel is to check it, such as `solve(2x = 8, x)`. */
  readonly problem: Expr;
  readonly goal: readonly Expr[];
  readonly result: Result;
  readonly assumptions: readonly Expr[];
  readonly conventions: readonly Convention[];
  readonly met: readonly Demand[];
  /** It ends on its goal and has no answer to give, as a construction does. */
  readonly isDemonstration?: boolean;
}

export type Stuck = {
  [Id in ReasonId]: { readonly kind: 'stuck'; readonly why: Id; readonly args: ReasonArgs[Id] };
}[ReasonId];

export type Solved = Solution | Stuck | { readonly kind: 'unmet'; readonly demands: readonly Demand[] };

/** A problem about a lettered figure has no steps: all its asks share one proof, from `proofs/`. */
export type Solvers = { readonly [Kind in Exclude<AskKind, 'prove' | 'deduce'>]: (question: Question<Kind>) => Solved };

export const stuck = <Id extends ReasonId>(why: Id, args: ReasonArgs[Id]): Stuck =>
  ({ kind: 'stuck', why, args }) as Stuck;

/** The claim that one line of working may follow another. */
export const link = (from: Expr, to: Expr): Expr => (isStatement(from) ? iff(from, to) : equation(from, to));

/** Collects the steps of one solution. */
export class Working {
  readonly steps: Step[] = [];
  private readonly assumptions: Expr[] = [];
  private readonly conventions: Convention[] = [];
  private readonly met = new Set<Demand>();
  /** The latest line. Set it to begin a new chain. */
  line: Expr;

  constructor(readonly start: Expr) {
    this.line = start;
  }

  /** Adds a step from the latest line. Without `after` it only explains or checks. */
  add<Id extends RuleId>(
    rule: Id,
    args: RuleArgs[Id],
    detail: Detail & Partial<Pick<Step, 'after' | 'at' | 'substeps'>> = {},
  ): this {
    const before = this.line;
    return this.take({ at: [], substeps: [], ...detail, rule, args, before, after: detail.after ?? before } as Step);
  }

  /** Adds steps that rules have made. */
  take(...steps: readonly Step[]): this {
    this.steps.push(...steps);
    this.line = steps.at(-1)?.after ?? this.line;
    return this;
  }

  /** Records that the solution uses the method, or gives the form, that was asked for. */
  meet(...demands: Demand[]): this {
    for (const demand of demands) this.met.add(demand);
    return this;
  }

  assume(...statements: Expr[]): this {
    this.assumptions.push(...statements);
    return this;
  }

  notice(id: TopicConventionId, detail: Omit<Convention, 'id'> = {}): this {
    this.conventions.push({ id, ...detail });
    return this;
  }

  /** Ends a lesson that shows something and finds nothing. Its problem and result reach no page. */
  demonstrated(...goal: Expr[]): Solution {
    const problem = call('decide', and(...goal));
    return { ...this.done(problem, { kind: 'boolean', values: [TRUE] }, goal), isDemonstration: true };
  }

  /** The goal is by default that the start of the working equals, or is equivalent to, its last line. */
  done(problem: Expr, result: Result, goal: readonly Expr[] = [link(this.start, this.line)]): Solution {
    const { steps, assumptions, conventions } = this;
    return { kind: 'done', steps, problem, goal, result, assumptions, conventions, met: [...this.met] };
  }
}
