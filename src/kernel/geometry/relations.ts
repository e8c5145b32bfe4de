import { and, equation, or, TRUE } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { minus, times } from './arithmetic.js';
import { type Judge, provesEqual, type Setting, versusZero } from './judge.js';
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

/** That under some matching of the corners, the two values in each of the given pairs are equal. */
function underSomeMatching(polygon: Polygon, pairsFor: (matched: Polygon) => [Expr, Expr][], judge: Judge): Expr {
  const options: Expr[] = [];
  for (const pairs of matchings(polygon).map(pairsFor)) {
    const looksRight = pairs.every(([a, b]) => Math.abs(judge.estimate(minus(a, b))) < 1e-6);
    if (looksRight && pairs.every(([a, b]) => provesEqual(a, b, judge))) return TRUE;
    options.push(and(...pairs.map(([a, b]) => equation(a, b))));
  }
  return or(...options);
}

/** For polygons with the same number of corners. */
export function congruent(first: Polygon, second: Polygon, judge: Judge): Expr {
  const mine = spans(first);
  return underSomeMatching(second, (matched) => spans(matched).map((span, at) => [mine[at] as Expr, span]), judge);
}

/** For polygons with the same number of corners. */
export function similar(first: Polygon, second: Polygon, setting: Setting): Expr {
  for (const polygon of [first, second]) directionOf(polygon.slice(0, 2) as [Point, Point], setting);
  const [unit, ...mine] = spans(first) as [Expr, ...Expr[]];
  const inProportion = (matched: Polygon): [Expr, Expr][] => {
    const [theirUnit, ...theirs] = spans(matched) as [Expr, ...Expr[]];
    return theirs.map((span, at) => [times(mine[at] as Expr, theirUnit), times(span, unit)]);
  };
  return underSomeMatching(second, inProportion, setting.judge);
}
