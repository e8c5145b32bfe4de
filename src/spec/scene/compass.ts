// What ruler and compass make from points, lines and circles that are there already.
import { call, num } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { half, minus, opposite, over, plus, squared, tidy, total } from '../../kernel/geometry/arithmetic.js';
import { type Setting, versusZero } from '../../kernel/geometry/judge.js';
import {
  along,
  directionOf,
  distance,
  dot,
  flipped,
  foot,
  intersection,
  midpoint,
  type Pair,
  type Point,
  scaled,
  shifted,
  squaredDistance,
  turnedLeft,
  turning,
  vector,
} from '../../kernel/geometry/plane.js';
import { onCircle, onLine } from '../../kernel/geometry/relations.js';
import { type Circle, point, type Value } from './values.js';
import type { Arguments, Word } from './word.js';

type Corners = readonly [Point, Point, Point];

const lineThrough = (through: Pair): Value => ({ kind: 'line', through, extent: 'line' });
const heading = (from: Point, way: Point): Pair => [from, shifted(from, way)];
const across = (p: Point, line: Pair, setting: Setting): Pair => heading(p, turnedLeft(directionOf(line, setting)));
const mediator = (ends: Pair, setting: Setting): Pair => across(midpoint(ends), ends, setting);

const requireTriangle = (corners: Corners, setting: Setting): void =>
  setting.require(versusZero(turning(...corners), '!='), 'the three points are in line');

export function circumcenter([a, b, c]: Corners, setting: Setting): Point {
  return intersection(mediator([a, b], setting), mediator([a, c], setting), setting);
}

function weighted(corners: Corners, weights: readonly Expr[]): Point {
  return corners.map((corner, at) => scaled(corner, over(weights[at] as Expr, total(weights)))).reduce(shifted);
}

function incenter(corners: Corners, setting: Setting): Point {
  const [a, b, c] = corners;
  requireTriangle(corners, setting);
  const sides: Pair[] = [
    [b, c],
    [c, a],
    [a, b],
  ];
  return weighted(
    corners,
    sides.map((side) => distance(...side, setting.judge)),
  );
}

function bisector([from, vertex, to]: Corners, setting: Setting): Value {
  requireTriangle([from, vertex, to], setting);
  const [first, second] = [from, to].map((end) => distance(vertex, end, setting.judge)) as [Expr, Expr];
  return { kind: 'line', through: [vertex, along([from, to], over(first, plus(first, second)))], extent: 'ray' };
}

/** The two points of a circle that lie either way from the middle of a chord, the one against `way` first. */
function endsOfChord(middle: Point, way: Point, { center, radius }: Circle, setting: Setting): Point[] {
  const excess = tidy(minus(squared(radius), squaredDistance(center, middle)));
  setting.require(versusZero(excess, '>='), 'they do not meet');
  const reach = call('sqrt', tidy(over(excess, dot(way, way))));
  return [opposite(reach), reach].map((share) => shifted(middle, scaled(way, share)));
}

function whereCirclesMeet(first: Circle, second: Circle, setting: Setting): Point[] {
  const centers: Pair = [first.center, second.center];
  const way = directionOf(centers, setting);
  const share = half(plus(num(1), over(minus(squared(first.radius), squared(second.radius)), dot(way, way))));
  return endsOfChord(along(centers, share), turnedLeft(way), first, setting).reverse();
}

/** A line and a circle in either order, or two circles. */
function withCircle(take: Arguments): [other: Pair | Circle, circle: Circle] {
  if (take.next?.kind !== 'circle') return [take.line(), take.circle()];
  const first = take.circle();
  return take.seesCircle ? [first, take.circle()] : [take.line(), first];
}

function meeting(take: Arguments, setting: Setting): Point {
  if (!take.hasCircle) return intersection(take.line(), take.line(), setting);
  const [other, circle] = withCircle(take);
  if ('center' in other) return take.numbered(whereCirclesMeet(other, circle, setting));
  return take.numbered(endsOfChord(foot(circle.center, other, setting), vector(...other), circle, setting));
}

/** A reflection needs no square root, so that far more can be proved of this point than of `meeting`'s. */
function meetingAgain(take: Arguments, setting: Setting): Point {
  const [other, circle] = withCircle(take);
  const known = take.point();
  setting.require(onCircle(known, circle.center, circle.radius), 'the point is not on the circle');
  if ('center' in other) {
    setting.require(onCircle(known, other.center, other.radius), 'the point is not on both circles');
    return flipped(known, [other.center, circle.center], setting);
  }
  setting.require(onLine(known, other, setting), 'the point is not on the line');
  return along([known, foot(circle.center, other, setting)], num(2));
}

function tangent(take: Arguments, setting: Setting): Value {
  const [contact, { center, radius }] = [take.point(), take.circle()];
  setting.require(onCircle(contact, center, radius), 'the point is not on the circle; from outside it, use touchPoint');
  return lineThrough(across(contact, [center, contact], setting));
}

const centerOfTriangle = (name: string, find: (corners: Corners, setting: Setting) => Point): Word => ({
  name,
  signature: `${name}(A, B, C)`,
  make: (take, setting) => point(find(take.threePoints(), setting)),
});

export const COMPASS: readonly Word[] = [
  {
    name: 'intersection',
    signature: 'intersection(s, t) or intersection(s, circle, n)',
    summary:
      'where two lines meet. With a circle, n is 1 or 2: in order along a line, or left and right of the way from the first centre to the second',
    make: (take, setting) => point(meeting(take, setting)),
  },
  {
    name: 'meetAgain',
    signature: 'meetAgain(s, circle, P)',
    summary: 'where a line or circle through P meets the circle again; easier to prove things of than intersection',
    make: (take, setting) => point(meetingAgain(take, setting)),
  },
  {
    name: 'parallelThrough',
    signature: 'parallelThrough(P, s)',
    make: (take, setting) => lineThrough(heading(take.point(), directionOf(take.line(), setting))),
  },
  {
    name: 'perpendicularThrough',
    signature: 'perpendicularThrough(P, s)',
    make: (take, setting) => lineThrough(across(take.point(), take.line(), setting)),
  },
  {
    name: 'perpendicularBisector',
    signature: 'perpendicularBisector(A, B)',
    make: (take, setting) => lineThrough(mediator(take.line(), setting)),
  },
  {
    name: 'bisector',
    signature: 'bisector(A, B, C)',
    summary: 'the ray that halves the angle at B',
    make: (take, setting) => bisector(take.threePoints(), setting),
  },
  { name: 'tangent', signature: 'tangent(P, circle)', summary: 'at a point of the circle', make: tangent },
  centerOfTriangle('circumcenter', circumcenter),
  centerOfTriangle('incenter', incenter),
  centerOfTriangle('centroid', (corners) => weighted(corners, [num(1), num(1), num(1)])),
  centerOfTriangle('orthocenter', ([a, b, c], setting) =>
    intersection(across(a, [b, c], setting), across(b, [a, c], setting), setting),
  ),
];
