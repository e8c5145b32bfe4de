import type { Expr } from '../expr/tree.js';
import type { Status } from '../kernel/badge.js';
import type { Construction } from '../kernel/euclid/construction.js';
import type { Circle } from '../kernel/euclid/diagram.js';
import type { Fact } from '../kernel/euclid/facts.js';
import type { Order } from '../kernel/euclid/order.js';
import type { Color, Figure } from './figure.js';
import type { PrintedAnswer } from './obligations/printed-answer.js';
import type { Range } from './scene/params.js';
import type { MathSpec } from './schema.js';

export type { Status };

/** What a lesson, or one part of it, arrives at. A page must show all that it rests on with the goal. */
export interface Conclusion {
  /** The problem as read, such as `solve(2x + 3 = 11, x)`. */
  readonly problem: Expr | undefined;
  readonly goal: readonly CheckedClaim[];
  /** The side conditions that every claim relies on. */
  readonly assume: readonly Expr[];
  /** The ranges of the sliders that the goal was not proved without. */
  readonly limits: readonly Range[];
  /** The values that the scene gives to letters of the goal. */
  readonly definitions: readonly Expr[];
  /** The formulas that it calculates with, and that are not among the kernel's laws. */
  readonly formulas: readonly Expr[];
  /** `text` and `unit` are the author's words. Nothing is `printed` if there is no problem to check the values against. */
  readonly answer?: { readonly printed?: PrintedAnswer; readonly text: string; readonly unit?: string };
}

/** Part (a) or (b) of a lesson, with the steps from `from` up to `to`. */
export interface LessonPart extends Conclusion {
  readonly label: string;
  readonly from: number;
  readonly to: number;
}

/** A lesson after checking: everything that a page needs. */
export interface Lesson extends Conclusion {
  readonly spec: MathSpec;
  readonly report: LessonReport;
  readonly figure: Figure | undefined;
  /** A lesson with a two-column proof has its goal in here. */
  readonly proof?: CheckedProof;
  readonly parts: readonly LessonPart[];
  readonly steps: readonly LessonStep[];
  /** What the symbols and quoted names in displayed maths stand for, so that they share their object's colour. */
  readonly names: ReadonlyMap<string, { readonly object: string; readonly color: Color }>;
}

/** A statement about a lettered figure, with all that it says. */
export interface Stated {
  readonly statement: Expr;
  readonly facts: readonly Fact[];
}

export interface CheckedLine extends Stated {
  readonly reason: string;
  /** The numbers of earlier lines, counted from 1. */
  readonly from: readonly number[];
  readonly status: Status;
  readonly explanation?: string;
  /** The point that it adds to the figure. */
  readonly introduces?: string;
  /** Reasons that a pupil might give for it, none of which would do. */
  readonly wrongReasons: readonly string[];
}

export interface CheckedProof {
  readonly given: readonly Stated[];
  readonly goal: readonly (Stated & { readonly status: Status })[];
  readonly lines: readonly CheckedLine[];
  /** What is taken from the picture and not given. A page must list it. */
  readonly order: readonly Order[];
  /** All the order facts that dragging must keep. */
  readonly keeps: readonly Order[];
  readonly figure: Construction;
  /** The points that are given, or constructed, to be in line, in their order. */
  readonly straight: readonly string[];
  readonly circles: readonly Circle[];
}

export interface LessonStep {
  readonly title: string;
  readonly instruction: Markup;
  readonly visualFocus?: string;
  readonly claims: readonly CheckedClaim[];
  readonly task?: CheckedTask;
}

export interface CheckedClaim {
  /** As the author wrote it. */
  readonly claim: string;
  /** For display: an object that has a `name` is a quoted text here, and `length(A, B)` is the symbol `AB`. */
  readonly expr: Expr;
  /** For a claim such as `tiles(…)` or `parallel(…)`: a sentence to show in place of `expr`. */
  readonly words?: Markup;
  /** For a relation that follows the handles: each side as arithmetic in the parameters. */
  readonly live?: readonly Live[];
  /** The ranges of the sliders that it was not proved without. */
  readonly limits?: readonly Range[];
  /** It starts from a line that the lesson only supposes. */
  readonly isSupposed?: boolean;
  readonly status: Status;
  readonly conditions: readonly string[];
  readonly explanation?: string;
}

export interface Live {
  readonly kind: 'live';
  /** Arithmetic in the parameters. */
  readonly expr: Expr;
  /** `degrees`: the value is in radians, and is shown in degrees with the sign. */
  readonly format?: 'decimal' | 'fraction' | 'degrees';
}

export type Inline =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'bold'; readonly content: Markup }
  /** A statement has a status. A value has none. */
  | { readonly kind: 'math'; readonly expr: Expr; readonly status?: Status }
  | Live
  /** Words that name an object, or `diagram.part`. */
  | { readonly kind: 'reference'; readonly object: string; readonly color: Color; readonly content: Markup };

export type Markup = readonly Inline[];

export type CheckedTask = { readonly prompt: Markup; readonly hint?: Markup } & (
  | {
      readonly kind: 'blank';
      /** A number, or arithmetic in the parameters. An angle is its number of degrees. */
      readonly answer: Expr;
    }
  | {
      readonly kind: 'choice';
      readonly options: readonly { readonly text: Markup; readonly right: boolean; readonly feedback?: Markup }[];
    }
  | {
      readonly kind: 'match';
      /** A statement in the parameters. */
      readonly target: Expr;
      /** Values of the parameters that meet the target, for "show me". */
      readonly solution: Readonly<Record<string, number>>;
    }
);

export interface ClaimReport {
  readonly claim: string;
  readonly status: Status;
  readonly path: string;
  /** Counted from 1. */
  readonly step?: number;
  readonly role: 'goal' | 'step' | 'answer' | 'task' | 'figure' | 'text';
  readonly conditions: readonly string[];
  readonly counterexample?: Readonly<Record<string, string>>;
  readonly explanation?: string;
}

/** Plain JSON. */
export interface LessonReport {
  readonly status: Status;
  readonly claims: readonly ClaimReport[];
  /** Why the lesson is not proved. */
  readonly reasons: readonly string[];
  /** The kernel's facts that were taken for granted. */
  readonly granted: readonly string[];
  /** What else the goal rests on: the author's own formulas, and the values that the scene gives its letters. */
  readonly assumed?: readonly string[];
}
