// What each transformation does to a point, and which one takes a figure to another.
import { call, equation, num, tuple } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import type { Move } from '../../problem/drawing.js';
import {
  isSamePlace,
  type Line,
  lineOf,
  lineThrough,
  midpointOf,
  type Place,
  placesOf,
  sizeOf,
  slopeIntercept,
  stepAlong,
  turned,
  X,
  Y,
} from '../coordinates/lines.js';

const { ZERO, ONE } = Rational;
const pairOf = ({ x, y }: Place): Expr => tuple(num(x), num(y));
const less = (a: Place, b: Place): Place => ({ x: a.x.sub(b.x), y: a.y.sub(b.y) });
const more = (a: Place, b: Place): Place => ({ x: a.x.add(b.x), y: a.y.add(b.y) });
const times = (k: Rational, { x, y }: Place): Place => ({ x: k.mul(x), y: k.mul(y) });
const dot = (a: Place, b: Place): Rational => a.x.mul(b.x).add(a.y.mul(b.y));
const quarterTurns = (point: Place, count: number): Place =>
  count === 0 ? point : quarterTurns({ x: point.y.neg(), y: point.x }, count - 1);

function mirrored(point: Place, line: Line): Place {
  const way = less(stepAlong(line), line.through);
  const foot = more(line.through, times(dot(less(point, line.through), way).div(dot(way, way)), way));
  return less(more(foot, foot), point);
}

/** Undefined unless the move's numbers are rational, and a rotation is of whole quarter turns. */
export function mappingOf(move: Move): ((point: Place) => Place) | undefined {
  if (move.is === 'reflection') {
    const line = move.line.kind === 'relation' && move.line.ops.join() === '=' ? lineOf(move.line) : undefined;
    return line && ((point) => mirrored(point, line));
  }
  const [fixed] = placesOf([move.is === 'translation' ? move.by : move.centre]) ?? [];
  if (!fixed || move.is === 'translation') return fixed && ((point) => more(point, fixed));
  const size = sizeOf(move.is === 'rotation' ? move.degrees : move.factor);
  if (!size || size.isZero) return undefined;
  if (move.is === 'enlargement') return (point) => more(fixed, times(size, less(point, fixed)));
  const turns = size.toNumber() / 90;
  if (!Number.isInteger(turns) || Math.abs(turns) > 4) return undefined;
  return (point) => more(fixed, quarterTurns(less(point, fixed), (turns + 4) % 4));
}

/** Two points of a mirror line. */
function mirrorOf(equation: Expr): [Expr, Expr] {
  const line = lineOf(equation) as Line;
  return [pairOf(line.through), pairOf(stepAlong(line))];
}

/** The moved copy of a point or a shape, in the words of a scene, so that the kernel works it out for itself. */
export function moved(thing: Expr, move: Move): Expr {
  if (move.is === 'translation') return call('slide', thing, ...(move.by.kind === 'list' ? move.by.items : []));
  if (move.is === 'reflection') return call('flip', thing, ...mirrorOf(move.line));
  if (move.is === 'rotation') return call('turn', thing, move.centre, call('degrees', move.degrees));
  return call('scale', thing.kind === 'list' ? call('point', ...thing.items) : thing, move.centre, move.factor);
}

/** The moves that take the first point that shifts to its image. The others decide between them. */
function candidates(from: readonly Place[], to: readonly Place[]): Move[] {
  const at = from.findIndex((point, index) => !isSamePlace(point, to[index] as Place));
  const [start, end] = [from[at], to[at]];
  if (!start || !end) return [];
  const [shift, middle] = [less(end, start), midpointOf(start, end)];
  const mirror = { through: middle, slope: turned(lineThrough(start, end).slope) };
  const aside = times(Rational.of(1, 2), quarterTurns(shift, 1));
  const moves: Move[] = [
    { is: 'translation', by: pairOf(shift) },
    { is: 'reflection', line: slopeIntercept(mirror, num) },
    { is: 'rotation', degrees: num(180), centre: pairOf(middle) },
    { is: 'rotation', degrees: num(90), centre: pairOf(more(middle, aside)) },
    { is: 'rotation', degrees: num(-90), centre: pairOf(less(middle, aside)) },
  ];
  const other = from.findIndex((point) => !isSamePlace(point, start));
  const [side, image] = [less(from[other] ?? start, start), less(to[other] ?? end, end)];
  const factor = other < 0 ? ZERO : dot(side, image).div(dot(side, side));
  if (factor.isZero || factor.abs().isOne) return moves;
  const centre = times(ONE.sub(factor).inverse(), less(end, times(factor, start)));
  return [...moves, { is: 'enlargement', factor: num(factor), centre: pairOf(centre) }];
}

export const movesBetween = (from: readonly Place[], to: readonly Place[]): Move[] =>
  candidates(from, to).filter((move) => {
    const map = mappingOf(move);
    return from.every((point, at) => map && isSamePlace(map(point), to[at] as Place));
  });

/** A reflection in an axis or a turn about the origin, and then the one move that is left. A slide is the best ending. */
export function twoMovesBetween(from: readonly Place[], to: readonly Place[]): Move[] | undefined {
  const starts: Move[] = [
    ...[Y, X].map((letter): Move => ({ is: 'reflection', line: equation(letter, num(0)) })),
    ...[90, -90, 180].map(
      (degrees): Move => ({ is: 'rotation', degrees: num(degrees), centre: tuple(num(0), num(0)) }),
    ),
  ];
  const pairs = starts.flatMap((first) =>
    movesBetween(from.map(mappingOf(first) ?? ((point) => point)), to).map((second) => [first, second] as const),
  );
  const oddness = ([, move]: readonly [Move, Move]): number =>
    move.is === 'translation' ? 0 : move.is === 'enlargement' && sizeOf(move.factor)?.sign === 1 ? 1 : 2;
  const [best] = pairs.sort((a, b) => oddness(a) - oddness(b));
  return best && [...best];
}
