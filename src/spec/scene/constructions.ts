import { call, num, PI, relation, ZERO } from '../../expr/build.js';
import { approximate } from '../../expr/numeric.js';
import type { Expr } from '../../expr/tree.js';
import { angleMeasure, ratioOf } from '../../kernel/geometry/angles.js';
import { minus, tidy, times } from '../../kernel/geometry/arithmetic.js';
import { type Judge, provesPositive, type Setting, versusZero } from '../../kernel/geometry/judge.js';
import {
  along,
  directionOf,
  distance,
  edgesOf,
  foot,
  midpoint,
  type Point,
  pointAt,
  scaled,
  shifted,
  touchPoint,
  turnedLeft,
  turning,
  vector,
} from '../../kernel/geometry/plane.js';
import { COMPASS, circumcenter } from './compass.js';
import { type Extent, point, polygon, segment, type Value } from './values.js';
import type { Arguments, Word } from './word.js';

const FULL_TURN = times(num(2), PI);

export const unitVector = (angle: Expr, judge: Judge): Point =>
  pointAt(ratioOf('cos', angle, judge), ratioOf('sin', angle, judge));

const polar = (center: Point, radius: Expr, angle: Expr, judge: Judge): Point =>
  shifted(center, scaled(unitVector(angle, judge), radius));

const straight = (extent: Extent, summary?: string): Word => ({
  name: extent,
  signature: `${extent}(A, B)`,
  summary,
  make(take, setting) {
    const through = take.line();
    if (extent === 'line' || extent === 'ray') directionOf(through, setting);
    return { kind: 'line', through, extent };
  },
});

function square(take: Arguments, setting: Setting): Value {
  const [a, b] = take.line();
  const inside = take.left > 0 ? turning(a, b, take.point()) : undefined;
  const flips = inside !== undefined && setting.judge.estimate(inside) > 0;
  if (inside) setting.require(versusZero(inside, flips ? '>' : '<'), 'the point to keep away from changes sides');
  const [from, to] = flips ? [b, a] : [a, b];
  const height = turnedLeft(vector(from, to));
  return polygon([from, to, shifted(to, height), shifted(from, height)]);
}

function rectangle(take: Arguments): Value {
  const corner = take.place();
  const far = take.seesPoint ? take.point() : shifted(corner, take.place());
  return polygon([corner, { x: far.x, y: corner.y }, far, { x: corner.x, y: far.y }]);
}

function radiusFrom(center: Point, take: Arguments, setting: Setting): Expr {
  if (take.seesPoint) return distance(center, take.point(), setting.judge);
  const radius = take.number();
  setting.require(versusZero(radius, '>='), 'the radius is negative');
  return radius;
}

const curved = (kind: 'arc' | 'sector'): Word => ({
  name: kind,
  signature: `${kind}(O, A, B) or ${kind}(O, r, 0°, 90°)`,
  summary: kind === 'arc' ? 'anticlockwise about O' : undefined,
  make(take, setting) {
    const { judge } = setting;
    const center = take.point();
    if (!take.seesPoint) {
      const [radius, from] = [radiusFrom(center, take, setting), take.number()];
      const sweep = minus(take.number(), from);
      setting.require(
        { kind: 'relation', ops: ['<=', '<='], sides: [ZERO, sweep, FULL_TURN] },
        'the arc does not turn by 0° to 360°',
      );
      return { kind, center, start: polar(center, radius, from, judge), radius, sweep, clockwise: false };
    }
    const [start, end] = [take.point(), take.point()];
    const angle = angleMeasure(start, center, end, setting);
    const side = turning(center, start, end);
    const isMinor = provesPositive(side, '>=', judge) || judge.estimate(side) > 0;
    setting.require(relation(side, isMinor ? '>=' : '<', ZERO), 'the arc passes a half turn; give its angles instead');
    const sweep = isMinor ? angle : minus(FULL_TURN, angle);
    return { kind, center, start, radius: distance(center, start, judge), sweep, clockwise: false };
  },
});

function angle(take: Arguments, setting: Setting, isReflex = false): Value {
  const [from, vertex, to] = take.threePoints();
  for (const end of [from, to]) directionOf([vertex, end], setting);
  return { kind: 'angle', arms: [from, vertex, to], isReflex };
}

function axes(take: Arguments): Value {
  const edge = (): number => approximate(take.number());
  const box = [edge(), edge(), edge(), edge()] as const;
  if (!box.every(Number.isFinite)) take.fail('The edges of the axes must be fixed numbers.');
  if (box[0] >= box[1] || box[2] >= box[3]) take.fail('Left must be less than right, and bottom less than top.');
  return { kind: 'axes', box, names: [take.name() ?? 'x', take.name() ?? 'y'] };
}

const solid = (name: string, ...sizes: string[]): Word => ({
  name,
  signature: `${name}(${sizes.join(', ')})`,
  make: (take) => ({ kind: 'solid', solid: name, sizes: sizes.map(() => tidy(take.number())) }),
});

export const CONSTRUCTIONS: readonly Word[] = [
  {
    name: 'point',
    signature: 'point(x, y)',
    summary: 'also (x, y), A + B, 2*A; its coordinates are A.x and A.y',
    make: (take) => point(take.place()),
  },
  { name: 'midpoint', signature: 'midpoint(A, B)', make: (take) => point(midpoint(take.line())) },
  {
    name: 'along',
    signature: 'along(A, B, t)',
    summary: 'the point a fraction t of the way from A to B',
    make: (take) => point(along(take.line(), take.number())),
  },
  {
    name: 'polar',
    signature: 'polar(O, r, 30°)',
    summary: 'the point at that distance and direction from O',
    make: (take, { judge }) => point(polar(take.point(), take.number(), take.number(), judge)),
  },
  {
    name: 'foot',
    signature: 'foot(P, A, B)',
    summary: 'the foot of the perpendicular from P to the line AB',
    make: (take, setting) => point(foot(take.point(), take.line(), setting)),
  },
  ...COMPASS,
  {
    name: 'touchPoint',
    signature: 'touchPoint(P, circle, n)',
    summary: 'where a tangent from P touches: 1 on the left as seen from P, 2 on the right',
    make(take, setting) {
      const from = take.point();
      const { center, radius } = take.circle();
      return point(touchPoint(from, center, radius, take.numbered([true, false]), setting));
    },
  },
  {
    name: 'vertex',
    signature: 'vertex(polygon, n)',
    summary: 'counted from 1',
    make: (take) => point(take.numbered(take.polygon())),
  },
  { name: 'side', signature: 'side(polygon, n)', make: (take) => segment(take.numbered(edgesOf(take.polygon()))) },
  straight('segment', 'AB is short for it; in arithmetic it is its length'),
  straight('line'),
  straight('ray'),
  straight('arrow'),
  { name: 'polygon', signature: 'polygon(A, B, C, …)', make: (take) => polygon(take.points(3)) },
  {
    name: 'triangle',
    signature: 'triangle(A, B, C)',
    make: (take) => polygon([take.point(), take.point(), take.point()]),
  },
  { name: 'rectangle', signature: 'rectangle(x, y, width, height) or rectangle(A, C)', make: rectangle },
  {
    name: 'square',
    signature: 'square(A, B) or square(A, B, P)',
    summary: 'on the side AB: to the left going from A to B, or away from P',
    make: square,
  },
  {
    name: 'circle',
    signature: 'circle(O, r), circle(O, A) or circle(A, B, C)',
    make(take, setting) {
      if (take.left === 3) {
        const corners = take.threePoints();
        const center = circumcenter(corners, setting);
        return { kind: 'circle', center, radius: distance(center, corners[0], setting.judge) };
      }
      const center = take.point();
      return { kind: 'circle', center, radius: radiusFrom(center, take, setting) };
    },
  },
  curved('arc'),
  curved('sector'),
  {
    name: 'angle',
    signature: 'angle(A, B, C)',
    summary: 'at B, from 0° to 180°; drawn as a mark, and in arithmetic its size',
    make: angle,
  },
  {
    name: 'reflexAngle',
    signature: 'reflexAngle(A, B, C)',
    summary: 'the rest of the full turn at B',
    make: (take, setting) => angle(take, setting, true),
  },
  { name: 'axes', signature: 'axes(left, right, bottom, top)', summary: 'two names in quotes may follow', make: axes },
];

/** Solids are measured but not drawn. */
export const SOLIDS: readonly Word[] = [
  solid('cuboid', 'l', 'w', 'h'),
  solid('prism', 'baseArea', 'h'),
  solid('pyramid', 'baseArea', 'h'),
  solid('cylinder', 'r', 'h'),
  solid('cone', 'r', 'h'),
  solid('sphere', 'r'),
];

export const bearing = (from: Point, to: Point): Expr => call('atan2', vector(from, to).y, vector(from, to).x);
