import { call, num, ONE } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { half, isZero, minus, opposite, over, plus, tidy, times, total } from './arithmetic.js';
import { type Judge, magnitude, type Setting, versusZero } from './judge.js';
import { cross, dot, lengthOf } from './lengths.js';

export { cross, dot };

/** A point or a vector. Its coordinates are expressions in the parameters. */
export interface Point {
  readonly x: Expr;
  readonly y: Expr;
}

/** Two points, which may stand for a segment, a ray or a line. */
export type Pair = readonly [from: Point, to: Point];
export type Polygon = readonly Point[];

export const pointAt = (x: Expr, y: Expr): Point => ({ x: tidy(x), y: tidy(y) });
export const shifted = (p: Point, by: Point): Point => pointAt(plus(p.x, by.x), plus(p.y, by.y));
export const vector = (from: Point, to: Point): Point => pointAt(minus(to.x, from.x), minus(to.y, from.y));
export const scaled = (v: Point, factor: Expr): Point => pointAt(times(factor, v.x), times(factor, v.y));
export const turnedLeft = (v: Point): Point => ({ x: opposite(v.y), y: v.x });

/** Twice the signed area of a triangle: positive if `c` is to the left of the way from `a` to `b`. */
export const turning = (a: Point, b: Point, c: Point): Expr => cross(vector(a, b), vector(a, c));

export function squaredDistance(a: Point, b: Point): Expr {
  const v = vector(a, b);
  return knownSquare(a, b) ?? dot(v, v);
}

/** For each point of contact, its squared distances from the centre and from where its tangent starts. */
const knownSquares = new WeakMap<Point, Map<Point, Expr>>();

const knownSquare = (a: Point, b: Point): Expr | undefined =>
  knownSquares.get(a)?.get(b) ?? knownSquares.get(b)?.get(a);

export function distance(a: Point, b: Point, judge: Judge): Expr {
  const v = vector(a, b);
  if (isZero(v.x) || isZero(v.y)) return magnitude(isZero(v.x) ? v.y : v.x, judge);
  return lengthOf(v, knownSquare(a, b));
}

export const edgesOf = (polygon: Polygon): Pair[] =>
  polygon.map((corner, at) => [corner, polygon[(at + 1) % polygon.length] as Point]);

/** By the shoelace formula. Positive if the corners run anticlockwise. */
export const signedArea = (polygon: Polygon): Expr =>
  tidy(half(total(edgesOf(polygon).map(([a, b]) => minus(times(a.x, b.y), times(a.y, b.x))))));

/** The vector along a line, which must not be zero. */
export function directionOf([from, to]: Pair, setting: Setting): Point {
  const v = vector(from, to);
  const size = isZero(v.x) ? v.y : isZero(v.y) ? v.x : (knownSquare(from, to) ?? dot(v, v));
  setting.require(versusZero(size, '!='), 'two points that should give a direction coincide');
  return v;
}

export const along = ([from, to]: Pair, fraction: Expr): Point => shifted(from, scaled(vector(from, to), fraction));

export const midpoint = (pair: Pair): Point => along(pair, half(ONE));

export function foot(p: Point, line: Pair, setting: Setting): Point {
  const v = directionOf(line, setting);
  return along(line, over(dot(vector(line[0], p), v), dot(v, v)));
}

/** Where a tangent from `p` touches the circle: on the left as seen from `p`, facing the centre, or on the right. */
export function touchPoint(p: Point, center: Point, radius: Expr, isLeft: boolean, setting: Setting): Point {
  const [out, far, near] = [vector(center, p), squaredDistance(center, p), times(radius, radius)];
  const excess = tidy(minus(far, near));
  setting.require(versusZero(excess, '>'), 'the point is not outside the circle');
  const across = over(times(radius, call('sqrt', excess)), far);
  const middle = shifted(center, scaled(out, over(near, far)));
  const contact = shifted(middle, scaled(turnedLeft(out), isLeft ? opposite(across) : across));
  knownSquares.set(
    contact,
    new Map([
      [p, excess],
      [center, near],
    ]),
  );
  return contact;
}

export function intersection(first: Pair, second: Pair, setting: Setting): Point {
  const [u, v] = [vector(...first), vector(...second)];
  setting.require(versusZero(cross(u, v), '!='), 'the lines do not meet in one point');
  return along(first, over(cross(vector(first[0], second[0]), v), cross(u, v)));
}

export function slope(line: Pair, setting: Setting): Expr {
  const v = vector(...line);
  setting.require(versusZero(v.x, '!='), 'the line is vertical, so it has no slope');
  return over(v.y, v.x);
}

export function turned(p: Point, about: Point, cosine: Expr, sine: Expr): Point {
  const v = vector(about, p);
  return shifted(shifted(about, scaled(v, cosine)), scaled(turnedLeft(v), sine));
}

export const flipped = (p: Point, line: Pair, setting: Setting): Point => along([p, foot(p, line, setting)], num(2));

/** Moves a point along the line by `factor` times its signed distance to the left of it. */
export function sheared(p: Point, line: Pair, factor: Expr, setting: Setting): Point {
  const v = directionOf(line, setting);
  return shifted(p, scaled(v, over(times(factor, cross(v, vector(line[0], p))), dot(v, v))));
}
