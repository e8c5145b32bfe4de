import type { Posed } from '../../../tutor/mark-proof.js';
import type { MarkedLine, Marking } from '../../../tutor/tell/marking.js';

/** A step of the tutor's, for a problem whose route the pupil chooses. */
export interface Guide {
  readonly words: string;
  /** MathML. */
  readonly line?: string;
  /** The number that it arrives at. */
  readonly reaches?: number;
}

export interface PageProblem {
  /** HTML. */
  readonly question: string;
  /** What the lines are marked against, with its maths as `{ maths: text }`. */
  readonly task?: unknown;
  /** In place of a task, for a problem about a figure. */
  readonly proof?: Posed;
  readonly guide: readonly Guide[];
}

/** What a practice page carries for its script. */
export interface PageData {
  /** The same for the same problems, so that progress is kept for them alone. */
  readonly id: string;
  readonly problems: readonly PageProblem[];
  /** Gzipped JSON in base64: the parts that the lessons' pages share, and each page as text and their indices. */
  readonly lessons: string;
}

export interface ShownLine extends MarkedLine {
  /** The line and its correction as HTML. */
  readonly html: string;
  readonly correctionHtml?: string;
}

/** How the lines of one problem are marked. */
export interface Marker {
  /** What a phone's keyboard hides. */
  readonly keys: readonly string[];
  preview(text: string): string;
  mark(lines: readonly string[]): { status: Marking['status']; lines: readonly ShownLine[] };
  /** The next step after lines that are all right. */
  hint(lines: readonly string[]): Guide | undefined;
}
