import type { Expr } from '../../expr/tree.js';
import type { NotationId } from '../problem/notation.js';
import type { Ask, Convention, Fact, Quantity, Span } from '../problem.js';
import type { ReasonArgs, RuleArgs, RuleId, SlipId, TopicConventionId } from '../solve/ids.js';
import type { Question, Solution } from '../solve/solution.js';
import type { Step, StepOf } from '../solve/step.js';

/** What is said of one step. All but `title` and `answer` is marked up: see `math` and `plainText`. */
export interface Words {
  /** For the first step, the title of the lesson. */
  readonly title: string;
  readonly text: string;
  /** For the first step: what the pupil will learn. */
  readonly aim?: string;
  /** With it, the step's quiz or mistakes become a task. */
  readonly prompt?: string;
  readonly hint?: string;
  /** Its task is set only if the lesson has no other. */
  readonly isSpareTask?: boolean;
  /** How an option of a choice reads, if not as the last side of its claim. */
  option?(claim: Expr): string | undefined;
  /** The lesson's answer in words, if the values alone would not do. */
  readonly answer?: string;
  /** What follows the answer, such as the option that it is. */
  readonly answerNote?: string;
}

/** Where a step stands. */
export interface Context {
  readonly question: Question;
  readonly solution: Solution;
  readonly letters?: ReadonlyMap<string, string>;
  readonly sideNames?: ReadonlyMap<string, string>;
  /** The names of the objects that it shows, for `[words](name.part)`. */
  readonly shown: readonly string[];
  /** A play has taken the place of the step's usual picture, and says for itself what to look at. */
  readonly isPlayed: boolean;
  /** The problem's own words at a span, as plain text. */
  wordsAt(span: Span): string;
}

/** Why a problem was not answered, and the nearest request that would be. */
export type Refusal =
  | string
  | {
      readonly message: string;
      readonly instead: string;
      /** Of a statement that was to be shown. With it the error is `refuted`, not `declined`. */
      readonly refutation?: { claim: string; counterexample: Record<string, string>; explanation: string };
    };

/** All that one topic says in one language, by id. */
export interface Wording<Rules, Slips extends string, Reasons, Conventions extends string> {
  readonly steps: { readonly [Id in keyof Rules & RuleId]: (step: StepOf<Id>, context: Context) => Words };
  /** What a pupil who made the slip is told. */
  readonly slips: { readonly [Id in Slips]: string | ((step: Step) => string) };
  readonly reasons: { readonly [Id in keyof Reasons]: (args: Reasons[Id]) => Refusal };
  /** Plain text. `words` are the user's own, from the convention's span. */
  readonly conventions: {
    readonly [Id in Conventions]: string | ((convention: Convention, words: string) => string);
  };
  /** A fact, or what is asked, in plain words, if it is this topic's. */
  fact?(fact: Fact, quantities: readonly Quantity[]): string | undefined;
  ask?(ask: Ask, quantities: readonly Quantity[]): string | undefined;
}

export type Language = Required<Wording<RuleArgs, SlipId, ReasonArgs, TopicConventionId | NotationId>>;
