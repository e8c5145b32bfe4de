import type { Expr } from '../expr/tree.js';

/**
 * A scene lowered to the few primitives that the player draws. Every `Amount` is a plain number or an
 * arithmetic expression in the parameters, so what is drawn is what was proved.
 */
export interface Figure {
  readonly params: readonly Param[];
  /** The first panel is the plane that geometry lives in. Each diagram has a panel of its own. */
  readonly panels: readonly Panel[];
  readonly shapes: readonly Shape[];
  /** One for each step of the lesson. */
  readonly steps: readonly FigureStep[];
}

export type Amount = Expr | number;
export type Position = readonly [x: Amount, y: Amount];
export type Color = 'blue' | 'orange' | 'green' | 'purple' | 'red' | 'yellow' | 'grey' | 'ink';

export interface Param {
  readonly name: string;
  readonly label: string;
  readonly min: number;
  readonly max: number;
  readonly value: number;
  readonly step: number;
  readonly unit?: string;
}

/**
 * The plane has y upwards and is fitted to its contents. A diagram has y downwards, in units of one pixel on
 * the smallest screen: at most 320 wide and 300 high, with text 14 units tall. Visible panels are stacked.
 */
export type Panel =
  | { readonly kind: 'plane' }
  | { readonly kind: 'diagram'; readonly width: number; readonly height: number; readonly description: string };

/** Words, typeset maths, or a number that follows the handles. */
export type Caption = readonly (
  | string
  /** The symbol that starts with `slotFor(n)` shows the nth of `values`. */
  | { readonly math: Expr; readonly values?: readonly LiveNumber[] }
  | LiveNumber
)[];

export interface LiveNumber {
  readonly live: Expr;
  /** An `operand` has brackets while it is negative, and a `raised` number is an exponent. */
  readonly format?: 'decimal' | 'fraction' | 'degrees' | 'operand' | 'raised';
}

/** The name of a place for a live number, as long as the number can get, so that a layout leaves room for it. */
export const slotFor = (index: number, length: number): string =>
  String.fromCharCode(0xe100 + index).padEnd(length, '\ue0ff');
export const slotNumber = (name: string): number => name.charCodeAt(0) - 0xe100;
/** A slot in printed maths, with the sign of a power if it is the exponent. */
export const SLOT = /(?:\^\((?=.\ue0ff*\))|\^)?([\ue100-\ue1ff])\ue0ff*(?:(?<=\^\(.\ue0ff*)\))?/;

export type Primitive =
  | { readonly kind: 'dot'; readonly at: Position; readonly open?: boolean }
  | {
      readonly kind: 'path';
      readonly points: readonly Position[];
      readonly closed?: boolean;
      readonly arrows?: 'end' | 'both';
      /** A ray or a line: two points, drawn on to the edge of the frame. */
      readonly extend?: 'end' | 'both';
      /** Marks across the middle for equal lengths, and along it for parallel lines. */
      readonly ticks?: number;
      readonly chevrons?: number;
    }
  | {
      /** A circle or an ellipse; with `from` and `to` (radians, anticlockwise on screen) an arc or a sector. */
      readonly kind: 'arc';
      readonly center: Position;
      readonly radius: Amount;
      readonly radiusY?: Amount;
      readonly from?: Amount;
      readonly to?: Amount;
      readonly sector?: boolean;
      readonly arrows?: 'end';
    }
  /** The mark of an angle, at a fixed size on screen. A right angle is drawn as a square. */
  | {
      readonly kind: 'angle';
      readonly from: Position;
      readonly vertex: Position;
      readonly to: Position;
      readonly arcs?: number;
      readonly isReflex?: boolean;
      /** Its size is still to be found, so it keeps an arc even if it is a right angle. */
      readonly isUnknown?: boolean;
    }
  /** The graph of `y` as a function of `variable`, across the frame. */
  | { readonly kind: 'curve'; readonly variable: string; readonly y: Expr; readonly shade?: 'above' | 'below' }
  /** Axes with ticks and a grid, which set the frame of the plane. Unless `square`, the two scales may differ. */
  | {
      readonly kind: 'axes';
      readonly box: readonly [left: number, right: number, bottom: number, top: number];
      readonly names: readonly [x: string, y: string];
      readonly square?: boolean;
    }
  /** Text centred on a fixed place, for diagrams that make room for it. Anything else uses `label`. */
  | {
      readonly kind: 'text';
      readonly at: Position;
      readonly caption: Caption;
      readonly align?: 'start' | 'end';
      readonly bold?: boolean;
    };

export interface Look {
  readonly color?: Color;
  /** Closed shapes get a light tint unless this says otherwise. */
  readonly fill?: 'none' | 'strong';
  readonly stroke?: 'dashed' | 'thin' | 'thick' | 'none';
  /** Placed by the player, near the shape and clear of everything else. */
  readonly label?: Caption;
  /** Drawn only while this statement about the parameters holds. */
  readonly when?: Expr;
  /** A shape glides from the one that had the same key in the step before. */
  readonly key?: string;
  /** Draws so many copies, each moved on from the last by `across` and `down`. */
  readonly repeat?: readonly [count: Amount, across: Amount, down: Amount];
  /** For a dot: the parameters that dragging it changes. */
  readonly drag?: readonly string[];
  /** For a shape in a diagram: a name that steps and text can point at, as `diagram.part`. */
  readonly part?: string;
}

export type Drawn = Primitive & Look;

export type Shape = Drawn & {
  /** The scene object that this shape belongs to. */
  readonly object: string;
  /** An index into `panels`. */
  readonly panel: number;
};

export type Motion =
  | { readonly kind: 'slide'; readonly by: Position }
  | { readonly kind: 'turn'; readonly about: Position; readonly angle: Amount }
  | { readonly kind: 'flip'; readonly line: readonly [Position, Position] }
  /** Each point moves along the line by `factor` times its signed distance to the left of it. */
  | { readonly kind: 'shear'; readonly line: readonly [Position, Position]; readonly factor: Amount };

export interface FigureStep {
  /** Names of objects. */
  readonly visible: readonly string[];
  /** Names of objects, or `diagram.part`. */
  readonly highlighted: readonly string[];
  /** The motions made in this step, in order. They add to those of earlier steps. */
  readonly moves: readonly { readonly object: string; readonly motions: readonly Motion[] }[];
  /** The parameters that can be changed in this step. */
  readonly controls: readonly string[];
  /** Values that parameters take when the step opens. */
  readonly set?: Readonly<Record<string, number>>;
}
