// Pages run this file too, so it imports nothing.

export type Spot = readonly [x: number, y: number];
/** Where each point is, by its letter. */
export type Spots = Readonly<Record<string, Spot>>;

/** Each kind of curve, with the points that it is made from. */
export const CURVES = {
  line: 'AB',
  parallel: 'PAB: through P',
  perpendicular: 'PAB: through P',
  mediator: 'AB: its perpendicular bisector',
  bisector: 'ABC: of that angle',
  turned: 'PQ or PQABC: PQ turned about P, by `by` degrees or by `by` times the turn from BA to BC',
  fraction: 'AB: perpendicular to it, `by` of the way along',
  across: 'P or none: level with P, or y = `by`',
  upright: 'P or none: above P, or x = `by`',
  circle: 'O or OAB: about O, with the radius `by` or `by` times AB',
  circumcircle: 'ABC',
  arc: 'AB: from which AB is seen at `by` degrees, anticlockwise',
} as const;

export interface Curve {
  readonly is: keyof typeof CURVES;
  readonly of: string;
  readonly by?: number;
}

/**
 * One point. On no curve it is free, and `at` is its x and y. On one, `at` is how far along a line, or round a circle
 * in radians. On two it has no handle, and `at` is 1 or -1 for one of two meetings, or 0 for the one that no earlier
 * point has taken.
 */
export interface Placement {
  readonly point: string;
  readonly on: readonly Curve[];
  readonly at: readonly number[];
}

/** A ruler-and-compass construction: each point is placed from those before it. */
export type Construction = readonly Placement[];

export type Locus = { readonly from: Spot; readonly along: Spot } | { readonly centre: Spot; readonly radius: number };

export const minus = (a: Spot, b: Spot): Spot => [a[0] - b[0], a[1] - b[1]];
export const dot = (a: Spot, b: Spot): number => a[0] * b[0] + a[1] * b[1];
export const cross = (a: Spot, b: Spot): number => a[0] * b[1] - a[1] * b[0];
export const norm = (a: Spot): number => Math.sqrt(dot(a, a));
export const distance = (a: Spot, b: Spot): number => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
export const shifted = (from: Spot, by: Spot, times = 1): Spot => [from[0] + by[0] * times, from[1] + by[1] * times];
/** The turn from BA to BC, in radians, anticlockwise. */
export const turnAt = (a: Spot, b: Spot, c: Spot): number =>
  Math.atan2(cross(minus(a, b), minus(c, b)), dot(minus(a, b), minus(c, b)));

export function spotsOf(points: string, spots: Spots): Spot[] {
  const found: Spot[] = [];
  for (let at = 0; at < points.length; at++) found.push(spots[points[at] as string] as Spot);
  return found;
}

const left = (a: Spot): Spot => [-a[1], a[0]];
const turned = (a: Spot, by: number): Spot => shifted(shifted([0, 0], a, Math.cos(by)), left(a), Math.sin(by));

function arcThrough(a: Spot, b: Spot, turn: number): Locus {
  const centre = shifted(shifted(a, minus(b, a), 0.5), left(minus(b, a)), 0.5 / Math.tan(turn));
  return { centre, radius: distance(centre, a) };
}

export function locusOf({ is, of, by = 1 }: Curve, spots: Spots): Locus {
  const [a, b, c, d, e] = spotsOf(of, spots) as [Spot, Spot, Spot, Spot, Spot];
  switch (is) {
    case 'line':
      return { from: a, along: minus(b, a) };
    case 'parallel':
      return { from: a, along: minus(c, b) };
    case 'perpendicular':
      return { from: a, along: left(minus(c, b)) };
    case 'mediator':
    case 'fraction':
      return { from: shifted(a, minus(b, a), is === 'mediator' ? 0.5 : by), along: left(minus(b, a)) };
    case 'bisector':
      return { from: b, along: turned(minus(a, b), turnAt(a, b, c) / 2) };
    case 'turned':
      return { from: a, along: turned(minus(b, a), by * (c ? turnAt(c, d, e) : Math.PI / 180)) };
    case 'across':
      return { from: a ?? [0, by], along: [1, 0] };
    case 'upright':
      return { from: a ?? [by, 0], along: [0, 1] };
    case 'circle':
      return { centre: a, radius: by * (b ? distance(b, c) : 1) };
    case 'circumcircle':
      return arcThrough(a, b, turnAt(a, c, b));
    case 'arc':
      return arcThrough(a, b, (by * Math.PI) / 180);
  }
}

export const pointOn = (locus: Locus, at: number): Spot =>
  'from' in locus ? shifted(locus.from, locus.along, at) : shifted(locus.centre, turned([locus.radius, 0], at));

/** The value of a handle that puts its point nearest to a spot. */
export const nearestOn = (locus: Locus, spot: Spot): number =>
  'from' in locus
    ? dot(minus(spot, locus.from), locus.along) / dot(locus.along, locus.along)
    : Math.atan2(spot[1] - locus.centre[1], spot[0] - locus.centre[0]);

/** Its coordinates are not finite if the curves do not meet. Two straight lines ignore `branch`. */
export function meeting(first: Locus, second: Locus, branch: number): Spot {
  if ('from' in second) {
    if (!('from' in first)) return meeting(second, first, branch);
    return pointOn(first, cross(minus(second.from, first.from), second.along) / cross(first.along, second.along));
  }
  if ('from' in first) {
    const foot = pointOn(first, nearestOn(first, second.centre));
    const half = Math.sqrt(second.radius ** 2 - distance(foot, second.centre) ** 2);
    return shifted(foot, first.along, (branch * half) / norm(first.along));
  }
  const apart = minus(second.centre, first.centre);
  const share = 0.5 + (first.radius ** 2 - second.radius ** 2) / (2 * dot(apart, apart));
  return meeting({ from: shifted(first.centre, apart, share), along: left(apart) }, second, branch);
}

export function spotOf({ on, at }: Placement, earlier: Spots): Spot {
  const [first, second] = on.map((curve) => locusOf(curve, earlier));
  const [x = 0, y = 0] = at;
  if (!first) return [x, y];
  if (!second) return pointOn(first, x);
  if (x !== 0) return meeting(first, second, x);
  const [one, other] = [meeting(first, second, 1), meeting(first, second, -1)];
  const room = (spot: Spot): number => Math.min(...Object.values(earlier).map((taken) => distance(taken, spot)));
  return room(one) >= room(other) ? one : other;
}

export function place(construction: Construction): Spots {
  const spots: Record<string, Spot> = {};
  for (const placement of construction) spots[placement.point] = spotOf(placement, spots);
  return spots;
}
