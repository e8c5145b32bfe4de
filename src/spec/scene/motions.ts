import { call, ZERO } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { over, tidy, times } from '../../kernel/geometry/arithmetic.js';
import { type Setting, versusZero } from '../../kernel/geometry/judge.js';
import {
  along,
  cross,
  dot,
  flipped,
  type Pair,
  type Point,
  pointAt,
  sheared,
  shifted,
  turned,
  turning,
  vector,
} from '../../kernel/geometry/plane.js';
import { Mistake } from '../faults.js';
import type { Motion, Position } from '../figure.js';
import { unitVector } from './constructions.js';
import { slidGraph } from './slid-graph.js';
import { describeValue, mapPoints, point, pointOf, type Value } from './values.js';
import type { SceneSetting, Word } from './word.js';

/** A motion as the player animates it, and as the kernel applies it to a point. */
export interface Movement {
  readonly motion: Motion;
  move(p: Point): Point;
}

export const positionOf = ({ x, y }: Point): Position => [x, y];

function shearFactor(line: Pair, from: Point, to: Point, setting: Setting): Expr {
  const [direction, shift, height] = [vector(...line), vector(from, to), turning(...line, from)];
  setting.require(versusZero(height, '!='), 'a shear cannot move a point of its own line');
  setting.require(versusZero(cross(direction, shift), '='), 'a shear moves points only parallel to its line');
  return tidy(over(dot(direction, shift), height));
}

export const MOTIONS: readonly Word<Movement>[] = [
  {
    name: 'slide',
    signature: 'slide(dx, dy) or slide(P, Q)',
    make(take) {
      const by = take.seesPoint && take.left === 2 ? vector(take.point(), take.point()) : take.place();
      return { motion: { kind: 'slide', by: positionOf(by) }, move: (p) => shifted(p, by) };
    },
  },
  {
    name: 'turn',
    signature: 'turn(P, 90°)',
    summary: 'anticlockwise about P',
    make(take, { judge }) {
      const [about, angle] = [take.point(), take.number()];
      const { x, y } = unitVector(angle, judge);
      return { motion: { kind: 'turn', about: positionOf(about), angle }, move: (p) => turned(p, about, x, y) };
    },
  },
  {
    name: 'flip',
    signature: 'flip(A, B)',
    summary: 'in the line AB',
    make(take, setting) {
      const line = take.line();
      const motion = { kind: 'flip', line: [positionOf(line[0]), positionOf(line[1])] } as const;
      return { motion, move: (p) => flipped(p, line, setting) };
    },
  },
  {
    name: 'shear',
    signature: 'shear(A, B, k) or shear(A, B, P, Q)',
    summary: 'along AB by k times the distance to its left, or so that P goes to Q',
    make(take, setting) {
      const line = take.line();
      const factor = take.seesPoint ? shearFactor(line, take.point(), take.point(), setting) : take.number();
      const motion = { kind: 'shear', line: [positionOf(line[0]), positionOf(line[1])], factor } as const;
      return { motion, move: (p) => sheared(p, line, factor, setting) };
    },
  },
];

export function moved(value: Value, { motion, move }: Movement, setting: SceneSetting): Value {
  if (value.kind === 'graph') {
    if (motion.kind === 'slide') return slidGraph(value, move(pointAt(ZERO, ZERO)), setting);
    const fix = 'A graph can only slide. Otherwise define a second graph, or put a parameter in its equation.';
    throw new Mistake('wrong-type', `${motion.kind} cannot move a graph.`, fix, motion.kind);
  }
  const at = pointOf(value);
  const keepsShape = motion.kind !== 'shear' || !('radius' in value);
  const result = keepsShape ? mapPoints(at ? point(at) : value, move) : undefined;
  if (!result)
    throw new Mistake('wrong-type', `${motion.kind} cannot move ${describeValue(value)}.`, undefined, motion.kind);
  return motion.kind === 'flip' && 'clockwise' in result ? { ...result, clockwise: !result.clockwise } : result;
}

/** With an object as its first argument, a motion makes a moved copy. */
export const COPIES: readonly Word[] = [
  ...MOTIONS.map(
    ({ name, signature, make }): Word => ({
      name,
      signature: signature.replaceAll('(', '(object, '),
      make: (take, setting) => moved(take.value(), make(take, setting), setting),
    }),
  ),
  {
    name: 'scale',
    signature: 'scale(object, P, k)',
    make(take, setting) {
      const [value, center, factor] = [take.value(), take.point(), take.number()];
      setting.require(versusZero(factor, '!='), 'the scale factor is 0');
      const copy =
        mapPoints(value, (p) => along([center, p], factor)) ?? take.fail(`scale cannot copy ${describeValue(value)}.`);
      return 'radius' in copy ? { ...copy, radius: tidy(times(copy.radius, call('abs', factor))) } : copy;
    },
  },
];
