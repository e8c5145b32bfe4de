// All that passes from reading a pupil's working to marking it.
import type { Expr } from '../../expr/tree.js';
import type { Construction } from '../../kernel/euclid/construction.js';
import type { AnswerKind } from '../../spec/schema.js';
import type { Form } from './demands.js';
import type { Rounding } from './fields.js';

/** Stands for the letter in an answer that names none, such as "2 or 3" and "(2, ∞)". */
export const UNNAMED = '?';

/** What the words or signs around a piece of maths say about it. */
export type Cue = 'continues' | 'check' | 'let' | 'answer' | 'rejected' | 'positive' | 'rounded' | 'may-be-note';

/** One step of a line. */
export interface Written {
  readonly text: string;
  /** The ways to read it, the likeliest first. None if it is only a remark, or could not be read. */
  readonly readings: readonly Expr[];
  readonly cues: readonly Cue[];
  readonly isUnread?: boolean;
}

export interface WrittenLine {
  readonly text: string;
  readonly pieces: readonly Written[];
}

interface Wanted {
  readonly form?: Form;
  readonly rounding?: Rounding;
}

export interface SolveTask extends Wanted {
  readonly kind: 'solve';
  readonly statement: Expr;
  /** Of a formula, the letter that is to stand alone, if that was said. */
  readonly unknown?: string;
}

export interface SystemTask extends Wanted {
  readonly kind: 'system';
  readonly rows: readonly Expr[];
}

export interface RewriteTask extends Wanted {
  readonly kind: 'rewrite';
  readonly expression: Expr;
  /** Without one, the simplest form and the factored form both finish the work. */
  readonly aim?: 'simplify' | 'factor';
  readonly given?: Readonly<Record<string, Expr>>;
  readonly assume?: readonly Expr[];
  /** The tutor's own last line. */
  readonly answer?: Expr;
}

/** Any other problem, such as a story: the pupil chooses the route, and only the end of it is known. */
export interface AnswerTask extends Wanted {
  readonly kind: 'answer';
  readonly answerKind: AnswerKind;
  readonly values: readonly Expr[];
  readonly isOrdered?: boolean;
  /** The problem's own numbers, and those met on the tutor's way to the answer. */
  readonly givens: readonly number[];
  readonly waypoints: readonly number[];
}

/** What a piece of working sets out to do. */
export type Task = SolveTask | SystemTask | RewriteTask | AnswerTask;

/** A problem about a lettered figure. For something to find, the goal is the equation that gives its value. */
export interface ProofTask {
  readonly text: string;
  readonly given: readonly Expr[];
  readonly goal: readonly Expr[];
  readonly figure: Construction;
  /** A value that is merely to be found may be given with no reasons. */
  readonly needsReasons: boolean;
}

export interface ProofLine {
  readonly text: string;
  /** None for a heading or a remark. Undefined if the line could not be read. */
  readonly statements?: readonly Expr[];
  /** The ids that its reason may stand for. Empty if it gives none, and undefined if its words are not known. */
  readonly reasons?: readonly string[];
  /** It adds a point to the figure. */
  readonly constructs?: boolean;
}
