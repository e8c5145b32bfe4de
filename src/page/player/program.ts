// What the compiler hands to the player. It is written into every page, so it is made of tuples and small numbers.

export type CardWords = readonly [right: string, wrong: string, showAnswer: string, tryAgain: string];

/** A constant, or the value of a register. */
export type Term = number | readonly [register: number];
/** A register holds an input (given by its first value) or the result of an operation. */
export type Instruction = number | readonly [operation: string, ...operands: Term[]];

export const DECIMAL = 0;
export const FRACTION = 1;
export const DEGREES = 2;
export const OPERAND = 3;
export const RAISED = 4;
/** A number that follows the handles. With `equated` it brings its own sign: = if exact, ≈ if rounded. */
export type Live = readonly [value: Term, format: number, equated?: 1];
/** Strings are escaped markup. A backtick comes before each italic letter, and `\nTOP\tBOTTOM\n` is a fraction. */
export type Caption = string | readonly (string | Live)[];

export const AXES = 0;
export const POLYGON = 1;
export const ARC = 2;
export const ANGLE = 3;
export const CURVE = 4;
export const PATH = 5;
export const DOT = 6;
export const TEXT = 7;

export interface Extras {
  /** A shape glides from the one with the same key. */
  readonly key?: number;
  /** Shares its numbering with the objects. */
  readonly part?: number;

  /** A number of copies, and how far across and down each is from the last. */
  readonly repeat?: readonly Term[];
  readonly drag?: readonly number[];
  /** The number of ends that have an arrowhead, and that run on to the frame. */
  readonly arrows?: number;
  readonly extend?: number;
  /** Marks for equal lengths, or the arcs of an angle. */
  readonly ticks?: number;
  readonly chevrons?: number;
  /** For text, 1 starts at the place and −1 ends there. For a curve, 1 shades above and −1 below. An angle with −1 is reflex. */
  readonly side?: number;
  /** An arc closed through its centre, axes with equal scales, or an angle that is never marked square. */
  readonly closed?: 1;
}

/**
 * `terms` are x, y pairs, except for an arc (centre, two radii, from, to), a curve (its variable, y) and axes
 * (left, bottom, right, top), whose caption holds their two names. A polygon of two points is an upright rectangle.
 */
export type Shape = readonly [
  kind: number,
  look: number,
  terms: readonly Term[],
  caption?: Caption | 0,
  when?: Term,
  extras?: Extras,
];

export const SLIDE = 0;
export const TURN = 1;
export const FLIP = 2;
export const SHEAR = 3;
export type Motion = readonly [kind: number, ...terms: Term[]];
export type Move = readonly [object: number, ...motions: Motion[]];

/** The parameter at index n lives in register n. */
export type Param = readonly [label: string, min: number, max: number, step: number, unit: string];
export type Setting = readonly [param: number, value: number];

export type Picture = readonly [
  visible: readonly number[],
  highlighted: readonly number[],
  controls: readonly number[],
];

export const BLANK = 0;
export const CHOICE = 1;
export const MATCH = 2;
/** `right` is the number to type, the index to choose or the statement to make true. */
export type Task = readonly [kind: number, right: Term, solution?: readonly Setting[]];

export interface Step {
  readonly picture: Picture;
  /** Shown until the task is done, where the step's own picture would give the answer away. */
  readonly before?: Picture;
  readonly moves?: readonly Move[];
  readonly set?: readonly Setting[];
  readonly task?: Task;
}

export type Panel = readonly [width: number, height: number, description: string];

export interface Drawing {
  readonly code: readonly Instruction[];
  readonly params: readonly Param[];
  /** Lists of CSS classes. */
  readonly looks: readonly string[];
  readonly shapes: readonly Shape[];
  /** Panel 0 is the plane, and its entry is not used. */
  readonly panels: readonly Panel[];
  readonly objects: readonly (readonly [panel: number, ...shapes: number[]])[];
  readonly steps: readonly Step[];
  readonly grid?: 0 | 1;
}

export interface Program extends Drawing {
  /** The numbers in the text. */
  readonly lives: readonly Live[];
  /** The symbols and names in formulas that stand for an object, with its colour. */
  readonly names: readonly (readonly [text: string, color: string, object?: number])[];
  readonly textScale: number;
  readonly words: readonly [card: CardWords, notAValue: string, earlierLines: string];
}
