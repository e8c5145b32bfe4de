import { and, equation, num, or } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { substitute } from '../../expr/walk.js';
import { withoutAngles } from '../../kernel/geometry/angles.js';
import { plus, times } from '../../kernel/geometry/arithmetic.js';
import type { Setting } from '../../kernel/geometry/judge.js';
import { distance, edgesOf, type Point, slope } from '../../kernel/geometry/plane.js';
import { polygonArea, polygonPerimeter } from '../../kernel/geometry/polygons.js';
import {
  areAlike,
  collinear,
  onCircle,
  onLine,
  onRay,
  onSegment,
  parallel,
  perpendicular,
} from '../../kernel/geometry/relations.js';
import { byGrantedFact, isFact } from '../../kernel/laws.js';
import { asMaths, isBounded, maths, polygon, type Value } from './values.js';
import type { Arguments, Word } from './word.js';

export function lengthOf(value: Value, setting: Setting): Expr | undefined {
  if (value.kind === 'arc') return byGrantedFact('arc length', [value.radius, value.sweep], setting);
  return value.kind === 'line' && isBounded(value.extent) ? distance(...value.through, setting.judge) : undefined;
}

export function areaOf(value: Value, setting: Setting): Expr | undefined {
  if (value.kind === 'circle') return byGrantedFact('circle area', [value.radius], setting);
  if (value.kind === 'sector') return byGrantedFact('sector area', [value.radius, value.sweep], setting);
  return value.kind === 'polygon' ? polygonArea(value.corners, setting) : undefined;
}

export function perimeterOf(value: Value, setting: Setting): Expr | undefined {
  if (value.kind === 'circle') return byGrantedFact('circle perimeter', [value.radius], setting);
  if (value.kind === 'polygon') return polygonPerimeter(value.corners, setting.judge);
  if (value.kind !== 'sector') return undefined;
  return plus(times(num(2), value.radius), byGrantedFact('arc length', [value.radius, value.sweep], setting));
}

const ofRegion =
  (measure: typeof areaOf): Word['make'] =>
  (take, setting) => {
    const what = 'a polygon, a circle or a sector';
    if (!take.seesPoint) return maths(take.as(what, (value) => measure(value, setting)));
    return maths(measure(polygon(take.points(3)), setting) ?? take.expected(what));
  };

const ofSolid =
  (measure: string, what: string): Word['make'] =>
  (take, setting) =>
    take.as(what, (value) => {
      if (value.kind !== 'solid') return undefined;
      const fact = `${value.solid} ${measure}`;
      return isFact(fact) ? maths(byGrantedFact(fact, value.sizes, setting)) : undefined;
    });

export const MEASURES: readonly Word[] = [
  {
    name: 'length',
    signature: 'length(A, B) or length(segment or arc)',
    make(take, setting) {
      if (take.seesPoint) return maths(distance(...take.line(), setting.judge));
      return maths(take.as('a segment, an arc or two points', (value) => lengthOf(value, setting)));
    },
  },
  { name: 'area', signature: 'area(shape)', make: ofRegion(areaOf) },
  { name: 'perimeter', signature: 'perimeter(shape)', make: ofRegion(perimeterOf) },
  {
    name: 'slope',
    signature: 'slope(A, B) or slope(line)',
    make: (take, setting) => maths(slope(take.line(), setting)),
  },
  {
    name: 'radius',
    signature: 'radius(circle)',
    make: (take) => maths(take.as('a circle', (value) => ('radius' in value ? value.radius : undefined))),
  },
  { name: 'volume', signature: 'volume(solid)', make: ofSolid('volume', 'a solid') },
  {
    name: 'surface',
    signature: 'surface(solid)',
    make: ofSolid('surface', 'a cuboid, a cylinder, a cone or a sphere'),
  },
];

export function liesOn(p: Point, value: Value, setting: Setting): Expr | undefined {
  switch (value.kind) {
    case 'line':
      if (isBounded(value.extent)) return onSegment(p, value.through);
      return (value.extent === 'ray' ? onRay : onLine)(p, value.through, setting);
    case 'circle':
      return onCircle(p, value.center, value.radius);
    case 'polygon':
      return or(...edgesOf(value.corners).map((edge) => onSegment(p, edge)));
    case 'graph':
      return substitute(
        value.statement,
        new Map([
          [value.letters[0], p.x],
          [value.letters[1], p.y],
        ]),
      );
    default:
      return undefined;
  }
}

/** Says of the first argument and each of the others that `related` holds. */
const pairwise =
  (what: string, related: (first: Value, other: Value, setting: Setting) => Expr | undefined): Word['make'] =>
  (take, setting) => {
    const first = take.value();
    const next = (): Expr => take.as(what, (other) => related(first, other, setting));
    return maths(and(...Array.from({ length: Math.max(1, take.left) }, next)));
  };

export function areCongruent(first: Value, other: Value, setting: Setting): Expr | undefined {
  if (first.kind === 'polygon' && other.kind === 'polygon') {
    return first.corners.length === other.corners.length
      ? areAlike(first.corners, other.corners, false, setting)
      : undefined;
  }
  if (first.kind === 'circle' && other.kind === 'circle') return equation(first.radius, other.radius);
  if (first.kind !== other.kind || (first.kind !== 'line' && first.kind !== 'angle')) return undefined;
  const sides = [asMaths(first, setting), asMaths(other, setting)];
  return withoutAngles({ kind: 'relation', ops: ['='], sides }, setting.judge);
}

const areSimilar = (first: Value, other: Value, setting: Setting): Expr | undefined =>
  first.kind === 'polygon' && other.kind === 'polygon' && first.corners.length === other.corners.length
    ? areAlike(first.corners, other.corners, true, setting)
    : undefined;

function tiles(take: Arguments): Value {
  const region = take.polygon();
  return { kind: 'tiling', region, pieces: Array.from({ length: Math.max(1, take.left) }, () => take.polygon()) };
}

export const RELATIONS: readonly Word[] = [
  {
    name: 'perpendicular',
    signature: 'perpendicular(s, t)',
    make: (take, setting) => maths(perpendicular(take.line(), take.line(), setting)),
  },
  {
    name: 'parallel',
    signature: 'parallel(s, t)',
    make: (take, setting) => maths(parallel(take.line(), take.line(), setting)),
  },
  { name: 'collinear', signature: 'collinear(A, B, C, …)', make: (take) => maths(collinear(take.points(3))) },
  {
    name: 'on',
    signature: 'on(P, object)',
    summary: 'a segment, line, ray, circle, graph or the edge of a polygon',
    make(take, setting) {
      const p = take.point();
      return maths(take.as('a line, a circle, a polygon or a graph', (value) => liesOn(p, value, setting)));
    },
  },
  {
    name: 'congruent',
    signature: 'congruent(p, q, …)',
    make: pairwise('a polygon, circle, segment or angle like the first', areCongruent),
  },
  {
    name: 'similar',
    signature: 'similar(p, q, …)',
    summary: 'like congruent, in the order of the corners if they are named, as in similar(ABC, HAC)',
    make: pairwise('a polygon with as many corners as the first', areSimilar),
  },
  {
    name: 'tiles',
    signature: 'tiles(region, piece, piece, …)',
    summary: 'the polygons fill the region with no gap or overlap',
    make: tiles,
  },
];
