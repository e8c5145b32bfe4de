import type { Look } from '../../figure.js';

/** Right, up and, in a solid, away from the reader. */
export type Spot = readonly [x: number, y: number, z?: number];

export type Piece = Look &
  (
    | { readonly points: readonly Spot[]; readonly closed?: boolean; readonly ticks?: number }
    | { readonly corner: readonly [Spot, Spot, Spot]; readonly isUnknown?: boolean }
    | {
        readonly center: Spot;
        readonly radius: number;
        readonly radiusY?: number;
        readonly span?: readonly [from: number, to: number];
        readonly sector?: boolean;
      }
  );

/** Where a measure is shown: between two spots, or as the angle at the middle one of three. */
export interface Mark {
  readonly at: readonly Spot[];
  /** It is no edge of the figure, as a height is not. */
  readonly inner?: boolean;
  /** The square that stands on it. Its area is then shown, in place of the length. */
  readonly area?: readonly Spot[];
  /** The right angle that it makes. */
  readonly square?: readonly [Spot, Spot, Spot];
}

export interface Drawing {
  readonly pieces: readonly Piece[];
  readonly marks: Readonly<Record<string, Mark>>;
}

export interface Outline extends Drawing {
  /** Pieces added to explain a formula, or a drawing that takes the figure's place, such as its net. */
  readonly views?: Readonly<Record<string, readonly Piece[] | Drawing>>;
}

/** The measures that are known, by letter. A figure makes up what it lacks. */
export type Sizes = Readonly<Record<string, number | undefined>>;
export type Sketcher = (sizes: Sizes) => Outline;

export const ORIGIN: Spot = [0, 0];
export const DEGREE = Math.PI / 180;
export const GUIDE: Look = { color: 'grey', stroke: 'dashed', fill: 'none' };
export const FINE: Look = { color: 'grey', stroke: 'thin', fill: 'none' };
export const COPY: Look = { color: 'yellow', stroke: 'dashed' };

export const face = (points: readonly Spot[], look: Look = {}): Piece => ({
  points,
  closed: true,
  color: 'blue',
  ...look,
});
export const stroke = (points: readonly Spot[], look: Look = GUIDE): Piece => ({ points, ...look });
export const edge = (...at: Spot[]): Mark => ({ at });
export const rightAngle = (...corner: [Spot, Spot, Spot]): Piece => ({ corner, color: 'grey' });
export const rim = (points: readonly Spot[]): Piece[] => [
  face(points, { color: 'red', stroke: 'thick', fill: 'none' }),
];

export const box = (x: number, y: number, width: number, height: number): [Spot, Spot, Spot, Spot] => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];

export const toward = ([x, y]: Spot, length: number, degrees: number): Spot => [
  x + length * Math.cos(degrees * DEGREE),
  y + length * Math.sin(degrees * DEGREE),
];

export const upTo = (count: number): number[] => Array.from({ length: Math.max(0, count) }, (_, at) => at);

/** The whole numbers inside a length, if they are few enough to draw a line at each. */
export const unitsIn = (length: number, most = 16): number[] =>
  length <= most ? upTo(Math.ceil(length) - 1).map((at) => at + 1) : [];

/** The dashed height from a spot down to the base line. */
export const heightFrom = (top: Spot, side: Spot): Mark => {
  const foot: Spot = [top[0], 0, top[2]];
  return { at: [top, foot], inner: true, square: [top, foot, side] };
};

/** The other leg of a right triangle. */
export const legOf = (hypotenuse: number, leg: number): number => Math.sqrt(hypotenuse ** 2 - leg ** 2);

/** What a mark measures as drawn: a length, or an angle in degrees. */
export function sizeOf({ at }: Mark): number {
  const [from, middle, to] = at as [Spot, Spot, Spot?];
  const arm = ([x, y, z = 0]: Spot): [number, number, number] => [x - middle[0], y - middle[1], z - (middle[2] ?? 0)];
  if (!to) return Math.hypot(...arm(from));
  const [[a, b], [c, d]] = [arm(from), arm(to)];
  return Math.abs(Math.atan2(a * d - b * c, a * c + b * d)) / DEGREE;
}
