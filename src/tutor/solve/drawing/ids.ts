import type { Expr } from '../../../expr/tree.js';
import type { CONSTRUCTIONS, Move, SOLIDS } from '../../problem/drawing.js';
import type { Named } from '../chance/ids.js';
import type { Point } from '../coordinates/ids.js';

/** A figure before and after one move. `stage` counts the moves before it, and so the primes on its letters. */
export type Moving = {
  move: Move;
  letters: string;
  stage: number;
  from: readonly Point[];
  to: readonly Point[];
  /** Every point of the lesson, so that all its steps have one frame. */
  landmarks: readonly Point[];
};

export type ConstructionId = (typeof CONSTRUCTIONS)[number];
/** In a recipe's own letters. An arc about its first point crosses the others. */
export type Stroke =
  | { readonly arc: string; readonly opening: 'any' | 'wide' | 'same' | { readonly to: string } }
  | { readonly rule: string; readonly as: Ruled };
/** A perpendicular is dropped from the first point to the base, which it meets at the second. */
export type Ruled = 'line' | 'ray' | 'segment' | 'polygon' | 'perpendicular';
export interface Recipe {
  /** The given points: those of the segment or angle, then any other. */
  readonly given: string;
  readonly drawn: readonly Stroke[];
  readonly points: Readonly<Record<string, string>>;
  /** Which parameter each point is dragged by. */
  readonly drags: Readonly<Record<string, 'd' | 'h' | 'r' | 't' | 'p'>>;
  readonly strokes: readonly Stroke[];
  /** Sets of segments that the compass made equal. */
  readonly equal: readonly (readonly string[])[];
  /** Segments that are not in the first set, for the wrong options of a task. */
  readonly decoys?: readonly string[];
  readonly goal: readonly string[];
}
/** `letters` gives the problem's letter for each of the recipe's. */
export type Constructing = {
  what: ConstructionId;
  recipe: Recipe;
  letters: Readonly<Record<string, string>>;
  size?: Expr;
};

/** The base is the longest side, unless the third is not known. */
export type Hinged = { base: Expr; left: Expr; right: Expr; closes: boolean; letters: string };

export type Solid = (typeof SOLIDS)[number];
export type Face = { shape: 'square' | 'rectangle' | 'triangle' | 'circle'; count: number };
export type Unfolding = { solid: Solid; sizes: readonly Expr[]; isMeasured: boolean; faces: readonly Face[] };

export type Rules = {
  'pose-moves': Moving & { moves: readonly Move[]; names: readonly Named[] };
  'move-one-corner': Moving & { corner: number };
  'move-every-corner': Moving;
  'free-the-move': Moving;
  'pose-unknown-move': Moving;
  'tell-kind-of-move': Moving;
  'fix-the-move': Moving & { names: readonly Named[] };

  'pose-construction': Constructing;
  /** `fixed` has the points that this stroke is the last to pass through. */
  'make-stroke': Constructing & { done: number; fixed: string };
  'see-equal-radii': Constructing;
  'justify-construction': Constructing;

  'pose-three-sides': Hinged & { isConstructed: boolean };
  'lay-sides-flat': Hinged;
  'swing-one-side': Hinged & { isLeft: boolean };
  'see-sides-meet': Hinged & { isConstructed: boolean };
  'pose-third-side': Hinged;
  'open-the-hinge': Hinged & { isWide: boolean };
  'bound-third-side': Hinged;

  'pose-net': Unfolding;
  'count-faces': Unfolding & { names: readonly Named[] };
  'count-parts': Unfolding & { part: 'edges' | 'vertices'; names: readonly Named[] };
  'measure-faces': Unfolding;
  'add-faces': Unfolding & { names: readonly Named[] };
};

export type Slips =
  | 'moved-backwards'
  | 'swapped-the-shifts'
  | 'wrong-mirror'
  | 'turned-other-way'
  | 'flipped-instead'
  | 'added-the-scale'
  | 'forgot-the-centre'
  | 'not-a-radius';
export type Reasons = {
  'not-a-quarter-turn': Record<never, never>;
  'no-single-move': { count: number };
  'sides-do-not-meet': { sides: readonly Expr[] };
};
export type Conventions = 'about-the-origin' | 'anticlockwise' | 'corners-reordered' | 'one-of-many-ways';
