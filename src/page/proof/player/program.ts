// What the compiler hands to the player of a two-column proof.
import type { Construction } from '../../../kernel/euclid/construction.js';
import type { OrderKind } from '../../../kernel/euclid/order.js';
import type { CardWords } from '../../player/program.js';

/**
 * Something in the figure: a sign and its points. `AB` and `ABC` run straight between their outermost points, `∠ABC`
 * is an angle and `⟲ABC` a reflex one, `+ABCD` the angle between two lines, `#ABC` a polygon, `@OA` and `@ABC` circles,
 * `/AB` the circle on a diameter, `~TA` a tangent that runs on past A, and `A` a point.
 */
export type Item = string;

/** A line or circle, from the step that first needs it. Those that the problem does not draw are dashed. */
export type Trace = readonly [item: Item, from: number, isDashed?: 1];

/**
 * A count of ticks or arcs, 0 for a right angle, or a label, shown from one step up to another. Besides items, it may be on `^AB` for
 * chevrons, or on `|AB` for a segment that has points along it and so gets a bracket.
 */
export type Mark = readonly [on: Item, says: number | string, from: number, to: number];

/** What a line of the proof speaks of, the lines that it rests on, and the sentence that explains its reason. */
export type Row = readonly [items: readonly Item[], from: readonly number[], sentence: number, moves?: 1];

export interface ProofFigure {
  readonly figure: Construction;
  /** The step in which each auxiliary point appears. */
  readonly added: Readonly<Record<string, number>>;
  readonly traces: readonly Trace[];
  readonly marks: readonly Mark[];
  /** Set if points have coordinates. */
  readonly axes?: 1;
  readonly grid?: 1;
  /** −1 to draw it mirrored, so that its letters run the way that books have them. */
  readonly hand: 1 | -1;
  /** What follows a point's letter. */
  readonly coordinates: Readonly<Record<string, string>>;
}

export interface ProofProgram extends ProofFigure {
  readonly keeps: readonly (readonly [kind: OrderKind, points: string])[];
  readonly goal: readonly Item[];
  readonly rows: readonly Row[];
  readonly sentences: readonly string[];
  /** The right option, for each line whose reason is asked. Line n is step n, after the problem's step 0. */
  readonly answers: Readonly<Record<number, number>>;
  readonly textScale: number;
  readonly words: Readonly<Record<'earlierLines' | 'figure' | 'point', string> & { card: CardWords }>;
}
