import { equation } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import type { SlipId } from '../ids.js';
import { differInValue, type Quiz, type Step } from '../step.js';
import type { MoveId, Moves } from './ids.js';

/** How one part of a line changes. */
export interface Change {
  readonly to: Expr;
  /** A line of working on the way to `to`. */
  readonly via?: Expr;
  /** The part with the factors that group or cancel written apart. */
  readonly spread?: Expr;
  /** What each slip gives in place of `to`, where it can happen. */
  readonly slips?: { readonly [Id in SlipId]?: Expr | false };
  /** The slips are made in this smaller piece. `within` gives the whole of `to` with another piece in its place. */
  readonly piece?: { readonly from: Expr; readonly to: Expr; within(piece: Expr): Expr };
  /** What to ask if no slip gives a wrong value. */
  readonly quiz?: Quiz;
  readonly claims?: readonly Expr[];
}

export type Move = Change & { readonly rule: MoveId; readonly args?: object };

export const move = <Id extends MoveId>(rule: Id, args: Moves[Id], change: Change): Move => ({ rule, args, ...change });

export const blank = (answer: Expr, equals: Expr): Quiz => ({ kind: 'blank', answer, equals });

/** Asks what `from` becomes. A slip that happens to give the right value is no option. */
export function quizOn(start: Expr, change: Change): Quiz | undefined {
  const { from, to } = change.piece ?? { from: start, to: change.to };
  const wrong = (Object.entries(change.slips ?? {}) as [SlipId, Expr | false | undefined][]).flatMap(([slip, after]) =>
    after && differInValue(after, to) ? { slip, claim: equation(from, after) } : [],
  );
  return wrong.length > 0 ? { kind: 'choice', right: equation(from, to), wrong } : change.quiz;
}

/** Lets the first few rules that have something to ask do so, once each. */
export class Quizzes {
  private readonly asked = new Set<MoveId>();

  constructor(private readonly most = 2) {}

  on(from: Expr, made: Move): Quiz | undefined {
    const quiz = this.asked.size < this.most && !this.asked.has(made.rule) ? quizOn(from, made) : undefined;
    if (quiz) this.asked.add(made.rule);
    return quiz;
  }
}

/** What a step says of a move on the part `from`. */
export const placed = (made: Move, from: Expr) => ({
  ...made.args,
  from,
  to: made.to,
  asked: made.piece?.from ?? from,
});

/** A move on the whole of a line, as a step. */
export const stepOf = (made: Move, before: Expr, more: Partial<Omit<Step, 'args'>> & { args?: object } = {}): Step =>
  ({
    rule: made.rule,
    at: [],
    before,
    after: made.to,
    claims: made.claims,
    substeps: [],
    ...more,
    args: { ...placed(made, before), also: [], ...more.args },
  }) as Step;
