// Pages run this file too, so it imports only the construction.
import { cross, distance, dot, minus, norm, type Spot, type Spots, turnAt } from './construction.js';

/** The sine of the turn from AB to AP. */
const side = (p: Spot, a: Spot, b: Spot): number =>
  cross(minus(b, a), minus(p, a)) / (distance(a, b) * Math.max(distance(p, a), distance(p, b)));
const cosine = (a: Spot, b: Spot, c: Spot): number => dot(minus(a, b), minus(c, b)) / (distance(a, b) * distance(c, b));
const agree = (one: number, other: number): number => Math.sign(one * other) * Math.min(Math.abs(one), Math.abs(other));

/** How far a point is inside each side of a convex polygon, leaving out the sides that it is a corner of. */
function depths(p: Spot, corners: readonly Spot[]): number[] {
  const way = Math.sign(side(...(corners as [Spot, Spot, Spot])));
  return corners.flatMap((from, at) => {
    const to = corners[(at + 1) % corners.length] as Spot;
    return p === from || p === to ? [] : way * side(p, from, to);
  });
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
  triangle: (a: Spot, b: Spot, c: Spot) => Math.min(...[side(a, b, c), side(b, c, a), side(c, a, b)].map(Math.abs)),
  /** Convex, with its corners in this order. */
  polygon: (...corners: Spot[]) => Math.min(...corners.flatMap((corner) => depths(corner, corners))),
  inside: (p: Spot, ...corners: Spot[]) => Math.min(...depths(p, corners)),
  outside: (p: Spot, ...corners: Spot[]) => -Math.min(...depths(p, corners)),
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

export const isOrderKind = (kind: string): kind is OrderKind => Object.hasOwn(MARGINS, kind);

/** How clearly an order fact holds, on a scale of about 1. */
export const marginOf = ({ kind, points }: Order, spots: Spots): number =>
  (MARGINS[kind] as (...spots: Spot[]) => number)(...[...points].map((name) => spots[name] as Spot));

/** The greatest distance between two points. */
export function extentOf(spots: Spots): number {
  const all = Object.values(spots);
  return Math.max(...all.flatMap((a) => all.map((b) => norm(minus(a, b)))));
}

/** The least distance between two points, as a share of the greatest. */
export function spacingOf(spots: Spots): number {
  const all = Object.values(spots);
  return Math.min(...all.flatMap((a, at) => all.slice(0, at).map((b) => distance(a, b)))) / extentOf(spots);
}

/** Whether the points exist, are apart and keep their order, with room to spare. A handle stops where this fails. */
export const keepsOrder = (spots: Spots, order: readonly Order[], room = 0.01): boolean =>
  spacingOf(spots) > room && order.every((fact) => marginOf(fact, spots) > room);
