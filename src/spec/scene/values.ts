import { call, num, tuple } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { angleMeasure } from '../../kernel/geometry/angles.js';
import { minus, opposite } from '../../kernel/geometry/arithmetic.js';
import type { Setting } from '../../kernel/geometry/judge.js';
import { distance, type Pair, type Point, type Polygon } from '../../kernel/geometry/plane.js';
import type { Diagram } from '../diagram.js';
import { Mistake } from '../faults.js';
import type { Drawn } from '../figure.js';

export type Extent = 'segment' | 'line' | 'ray' | 'arrow';

/** What an expression in a scene stands for. */
export type Value =
  /** A number, a statement or a list, with all geometry reduced to algebra. */
  | { readonly kind: 'maths'; readonly expr: Expr }
  | { readonly kind: 'point'; readonly at: Point }
  | { readonly kind: 'line'; readonly through: Pair; readonly extent: Extent }
  | { readonly kind: 'polygon'; readonly corners: Polygon }
  | {
      readonly kind: 'angle';
      readonly arms: readonly [from: Point, vertex: Point, to: Point];
      readonly isReflex?: boolean;
    }
  | Circle
  | Arc
  | { readonly kind: 'solid'; readonly solid: string; readonly sizes: readonly Expr[] }
  | {
      readonly kind: 'axes';
      readonly box: readonly [number, number, number, number];
      readonly names: readonly [string, string];
    }
  | Graph
  | { readonly kind: 'diagram'; readonly diagram: Diagram }
  | { readonly kind: 'tiling'; readonly region: Polygon; readonly pieces: readonly Polygon[] };

export interface Circle {
  readonly kind: 'circle';
  readonly center: Point;
  readonly radius: Expr;
}

export interface Arc {
  readonly kind: 'arc' | 'sector';
  readonly center: Point;
  readonly start: Point;
  readonly radius: Expr;
  /** Radians, never negative. */
  readonly sweep: Expr;
  readonly clockwise: boolean;
}

export interface Graph {
  readonly kind: 'graph';
  readonly statement: Expr;
  readonly letters: readonly [x: string, y: string];
  readonly shapes: readonly Drawn[];
  /** Two points on it, if it is a straight line. */
  readonly through?: Pair;
}

/** What a letter in a label stands for, written in the names of the scene. On an angle, `value` counts degrees. */
export interface Letter {
  readonly value: Expr;
  readonly angle?: Expr;
}

export const maths = (expr: Expr): Value => ({ kind: 'maths', expr });
export const point = (at: Point): Value => ({ kind: 'point', at });
export const polygon = (corners: Polygon): Value => ({ kind: 'polygon', corners });
export const segment = (through: Pair): Value => ({ kind: 'line', through, extent: 'segment' });

export const isBounded = (extent: Extent): boolean => extent === 'segment' || extent === 'arrow';

export function describeValue(value: Value): string {
  const noun = value.kind === 'line' ? value.extent : value.kind === 'maths' ? 'number' : value.kind;
  return noun === 'axes' ? 'a pair of axes' : `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
}

export function pointOf(value: Value | undefined): Point | undefined {
  if (value?.kind === 'point') return value.at;
  if (value?.kind === 'maths' && value.expr.kind === 'neg') {
    const mirrored = pointOf(maths(value.expr.arg));
    return mirrored && { x: opposite(mirrored.x), y: opposite(mirrored.y) };
  }
  const items = value?.kind === 'maths' && value.expr.kind === 'list' ? value.expr.items : [];
  const [x, y] = items;
  return x && y && items.length === 2 ? { x, y } : undefined;
}

/** In arithmetic a segment is its length, an angle its size and a point its pair of coordinates. */
export function asMaths(value: Value, setting: Setting, word?: string): Expr {
  if (value.kind === 'maths') return value.expr;
  if (value.kind === 'point') return tuple(value.at.x, value.at.y);
  if (value.kind === 'angle') {
    const measure = angleMeasure(...value.arms, setting);
    return value.isReflex ? minus(call('degrees', num(360)), measure) : measure;
  }
  if (value.kind === 'line' && isBounded(value.extent)) return distance(...value.through, setting.judge);
  if (value.kind === 'tiling') throw new Mistake('wrong-type', 'tiles(…) must be a claim of its own.', undefined, word);
  const fix =
    value.kind === 'polygon' || value.kind === 'circle' ? `Measure it, as in area(${word ?? '…'}).` : undefined;
  throw new Mistake('wrong-type', `A number is needed here, not ${describeValue(value)}.`, fix, word);
}

/** The same figure with each of its points moved. */
export function mapPoints(value: Value, move: (p: Point) => Point): Value | undefined {
  switch (value.kind) {
    case 'point':
      return point(move(value.at));
    case 'line':
      return { ...value, through: [move(value.through[0]), move(value.through[1])] };
    case 'polygon':
      return polygon(value.corners.map(move));
    case 'angle':
      return { ...value, arms: [move(value.arms[0]), move(value.arms[1]), move(value.arms[2])] };
    case 'circle':
      return { ...value, center: move(value.center) };
    case 'arc':
    case 'sector':
      return { ...value, center: move(value.center), start: move(value.start) };
    default:
      return undefined;
  }
}

/** The numbers that fix a figure in the plane. */
export function amountsOf(value: Value): Expr[] {
  const amounts = 'sweep' in value ? [value.radius, value.sweep] : 'radius' in value ? [value.radius] : [];
  mapPoints(value, (p) => {
    amounts.push(p.x, p.y);
    return p;
  });
  return amounts;
}
