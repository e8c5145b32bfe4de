// Pages run this file too, so it imports only the construction.
import { cross, distance, dot, minus, type Spot, type Spots, spotsOf, turnAt } from './construction.js';

/** The sine of the turn from AB to AP. */
const side = (p: Spot, a: Spot, b: Spot): number =>
  cross(minus(b, a), minus(p, a)) / (distance(a, b) * Math.max(distance(p, a), distance(p, b)));
const cosine = (a: Spot, b: Spot, c: Spot): number => dot(minus(a, b), minus(c, b)) / (distance(a, b) * distance(c, b));
const agree = (one: number, other: number): number => Math.sign(one * other) * Math.min(Math.abs(one), Math.abs(other));

/** How far a point is inside a convex polygon, leaving out the sides that it is an end of. */
function depthIn(p: Spot, corners: readonly Spot[]): number {
  const way = Math.sign(side(...(corners as [Spot, Spot, Spot])));
  return corners.reduce((least, from, at) => {
    const to = corners[(at + 1) % corners.length] as Spot;
    return p === from || p === to ? least : Math.min(least, way * side(p, from, to));
  }, 1);
}

/** Each is positive just where its fact holds, so none of them can hide an equality. */
const MARGINS = {
  /** Along a line through all three, M comes between A and B. */
  between: (a: Spot, m: Spot, b: Spot) => -cosine(a, m, b),
  /** Along a line through all three, P and Q are on the same side of V. */
  sameRay: (v: Spot, p: Spot, q: Spot) => cosine(p, v, q),
  sameSide: (p: Spot, q: Spot, a: Spot, b: Spot) => agree(side(p, a, b), side(q, a, b)),
  oppositeSides: (p: Spot, q: Spot, a: Spot, b: Spot) => agree(side(p, a, b), -side(q, a, b)),
  /** P is inside the angle ABC. */
  inAngle: (p: Spot, a: Spot, b: Spot, c: Spot) =>
    Math.min(agree(side(p, b, a), side(c, b, a)), agree(side(p, b, c), side(a, b, c))),
  triangle: (a: Spot, b: Spot, c: Spot) =>
    Math.min(Math.abs(side(a, b, c)), Math.abs(side(b, c, a)), Math.abs(side(c, a, b))),
  /** Convex, with its corners in this order. */
  polygon: (...corners: Spot[]) => Math.min(...corners.map((corner) => depthIn(corner, corners))),
  inside: (p: Spot, ...corners: Spot[]) => depthIn(p, corners),
  outside: (p: Spot, ...corners: Spot[]) => -depthIn(p, corners),
  /** The lines AB and CD are not parallel. */
  crossing: (a: Spot, b: Spot, c: Spot, d: Spot) =>
    Math.abs(cross(minus(b, a), minus(d, c))) / (distance(a, b) * distance(c, d)),
  shorter: (a: Spot, b: Spot, c: Spot, d: Spot) => 1 - distance(a, b) / distance(c, d),
  smaller: (a: Spot, b: Spot, c: Spot, d: Spot, e: Spot, f: Spot) =>
    Math.abs(turnAt(d, e, f)) - Math.abs(turnAt(a, b, c)),
  acute: cosine,
  obtuse: (a: Spot, b: Spot, c: Spot) => -cosine(a, b, c),
} as const;

export type OrderKind = keyof typeof MARGINS;
/** What a proof may take from the picture. */
export interface Order {
  readonly kind: OrderKind;
  readonly points: string;
}

const KINDS: ReadonlySet<string> = new Set(Object.keys(MARGINS));
export const isOrderKind = (kind: string): kind is OrderKind => KINDS.has(kind);

/** How clearly an order fact holds, on a scale of about 1. */
export const marginOf = ({ kind, points }: Order, spots: Spots): number =>
  (MARGINS[kind] as (...spots: Spot[]) => number)(...spotsOf(points, spots));

/** The least and the greatest distance between two points. */
function rangeOf(spots: Spots): readonly [number, number] {
  const all = Object.values(spots);
  let [least, most] = [Infinity, 0];
  for (let first = 0; first < all.length; first++) {
    for (let second = 0; second < first; second++) {
      const apart = distance(all[first] as Spot, all[second] as Spot);
      least = Math.min(least, apart);
      most = Math.max(most, apart);
    }
  }
  return [least, most];
}

export const extentOf = (spots: Spots): number => rangeOf(spots)[1];

/** The least distance between two points, as a share of the greatest. */
export function spacingOf(spots: Spots): number {
  const [least, most] = rangeOf(spots);
  return least / most;
}

/** Whether the points exist, are apart and keep their order, with room to spare. A handle stops where this fails. */
export const keepsOrder = (spots: Spots, order: readonly Order[], room = 0.01): boolean =>
  spacingOf(spots) > room && order.every((fact) => marginOf(fact, spots) > room);
