import { and, or } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { opposite, times, total } from './arithmetic.js';
import { type Judge, magnitude, provesPositive, type Setting, versusZero } from './judge.js';
import { distance, dot, edgesOf, type Pair, type Point, type Polygon, signedArea, turning, vector } from './plane.js';

/** Ways for something to hold. In each way, every value in the list is positive. */
type Ways = readonly (() => Expr[])[];

/** Two segments are apart exactly if one lies beside the other's line, or beyond one of the other's ends. */
function waysApart(first: Pair, second: Pair): Ways {
  const from = ([a, b]: Pair, other: Pair): Ways => [
    () => other.map((p) => turning(a, b, p)),
    () => other.map((p) => turning(b, a, p)),
    () => other.map((p) => dot(vector(a, b), vector(b, p))),
    () => other.map((p) => dot(vector(b, a), vector(a, p))),
  ];
  return [...from(first, second), ...from(second, first)];
}

function edgePairs(polygon: Polygon): Ways[] {
  const edges = edgesOf(polygon);
  return edges.flatMap((edge, at) =>
    edges.slice(at + 2, at === 0 ? -1 : undefined).map((other) => waysApart(edge, other)),
  );
}

/** The triangles on the two sides of each diagonal of a quadrilateral. */
function halves(polygon: Polygon): [Expr, Expr][] {
  const [a, b, c, d] = polygon as [Point, Point, Point, Point];
  return [
    [turning(a, b, c), turning(a, c, d)],
    [turning(b, c, d), turning(b, d, a)],
  ];
}

/**
 * Whether the polygon is proved to go once round its inside, so that the shoelace formula gives its area.
 * A triangle or a quadrilateral may flatten. With more corners, edges that are not neighbours must never touch.
 */
export function provesSimple(polygon: Polygon, judge: Judge): boolean {
  if (polygon.length === 3) return true;
  const allPositive = (values: Expr[], op: '>' | '>='): boolean =>
    values.every((value) => !(judge.estimate(value) < -1e-9)) &&
    values.every((value) => provesPositive(value, op, judge));
  if (polygon.length > 4) return edgePairs(polygon).every((ways) => ways.some((way) => allPositive(way(), '>')));
  return halves(polygon).some((pair) => allPositive(pair, '>=') || allPositive(pair.map(opposite), '>='));
}

/** The same condition as one statement, for when no single reason holds at every position. */
function simplicity(polygon: Polygon): Expr {
  if (polygon.length === 4) return or(...halves(polygon).map((pair) => versusZero(times(...pair), '>=')));
  const holds = (way: () => Expr[]): Expr => and(...way().map((value) => versusZero(value, '>')));
  return and(...edgePairs(polygon).map((ways) => or(...ways.map(holds))));
}

export function polygonArea(polygon: Polygon, setting: Setting): Expr {
  if (!provesSimple(polygon, setting.judge)) setting.require(simplicity(polygon), 'the polygon crosses itself');
  return magnitude(signedArea(polygon), setting.judge);
}

export const polygonPerimeter = (polygon: Polygon, judge: Judge): Expr =>
  total(edgesOf(polygon).map(([a, b]) => distance(a, b, judge)));
