import { and, equation, FALSE, or, TRUE } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { minus, times } from './arithmetic.js';
import { provesEqual, type Setting, versusZero } from './judge.js';
import {
  cross,
  directionOf,
  dot,
  type Pair,
  type Point,
  type Polygon,
  squaredDistance,
  turning,
  vector,
} from './plane.js';

export const perpendicular = (s: Pair, t: Pair, setting: Setting): Expr =>
  versusZero(dot(directionOf(s, setting), directionOf(t, setting)), '=');

/** A line counts as parallel to itself. */
export const parallel = (s: Pair, t: Pair, setting: Setting): Expr =>
  versusZero(cross(directionOf(s, setting), directionOf(t, setting)), '=');

export function collinear(points: readonly Point[]): Expr {
  const [first, ...others] = points as [Point, ...Point[]];
  return and(...others.flatMap((a, at) => others.slice(at + 1).map((b) => versusZero(turning(first, a, b), '='))));
}

export const onLine = (p: Point, line: Pair, setting: Setting): Expr =>
  versusZero(cross(directionOf(line, setting), vector(line[0], p)), '=');

export const onRay = (p: Point, ray: Pair, setting: Setting): Expr =>
  and(onLine(p, ray, setting), versusZero(dot(vector(...ray), vector(ray[0], p)), '>='));

export const onSegment = (p: Point, [a, b]: Pair): Expr =>
  and(versusZero(turning(a, b, p), '='), versusZero(dot(vector(p, a), vector(p, b)), '<='));

export const onCircle = (p: Point, center: Point, radius: Expr): Expr =>
  equation(squaredDistance(center, p), times(radius, radius));

/** The squared distances between all pairs of corners, which fix a polygon up to congruence. */
const spans = (polygon: Polygon): Expr[] =>
  polygon.flatMap((a, at) => polygon.slice(at + 1).map((b) => squaredDistance(a, b)));

const matchings = (polygon: Polygon): Polygon[] =>
  [polygon, polygon.toReversed()].flatMap((way) => way.map((_, at) => [...way.slice(at), ...way.slice(0, at)]));

/** The pairs of values that are equal just if two polygons are congruent, or similar, corner for corner. */
function pairsFor(first: Polygon, second: Polygon, mayScale: boolean): [Expr, Expr][] {
  const [mine, theirs] = [spans(first), spans(second)] as [[Expr, ...Expr[]], [Expr, ...Expr[]]];
  if (!mayScale) return theirs.map((span, at) => [mine[at] as Expr, span]);
  return theirs.slice(1).map((span, at) => [times(mine[at + 1] as Expr, theirs[0]), times(span, mine[0])]);
}

function underOneOf(first: Polygon, matched: readonly Polygon[], mayScale: boolean, setting: Setting): Expr {
  const { judge } = setting;
  const options: Expr[] = [];
  for (const polygon of mayScale ? [first, matched[0] as Polygon] : [])
    directionOf(polygon.slice(0, 2) as [Point, Point], setting);
  for (const pairs of matched.map((second) => pairsFor(first, second, mayScale))) {
    const looksRight = pairs.every(([a, b]) => Math.abs(judge.estimate(minus(a, b))) < 1e-6);
    if (looksRight && pairs.every(([a, b]) => provesEqual(a, b, judge))) return TRUE;
    options.push(and(...pairs.map(([a, b]) => equation(a, b))));
  }
  return or(...options);
}

/** Congruent, or with `mayScale` similar, with their corners matched in order. */
export const correspond = (first: Polygon, second: Polygon, mayScale: boolean, setting: Setting): Expr =>
  first.length === second.length ? underOneOf(first, [second], mayScale, setting) : FALSE;

/** The same under some matching of the corners, of which they have as many. */
export const areAlike = (first: Polygon, second: Polygon, mayScale: boolean, setting: Setting): Expr =>
  underOneOf(first, matchings(second), mayScale, setting);
