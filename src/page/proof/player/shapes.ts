// Items as points to draw through.
import { locusOf, meeting, type Spots, turnAt } from '../../../kernel/euclid/construction.js';
import {
  abs,
  cos,
  distance,
  heading,
  hypot,
  max,
  min,
  mix,
  PI,
  type Point,
  range,
  shortest,
  sin,
  toward,
} from '../../player/vectors.js';
import type { Item } from './program.js';

export const lettersOf = (item: Item): string => item.replace(/\W/, '');
export const pointsOf = (item: Item, spots: Spots): Point[] => [...lettersOf(item)].map((name) => spots[name] as Point);
export const isAngle = (item: Item): boolean => /^[∠⟲+]/.test(item);
export const isCircle = (item: Item): boolean => /^[@/]/.test(item);

export function circleOf(item: Item, spots: Spots): [centre: Point, radius: number] {
  const [a, b, c] = pointsOf(item, spots) as [Point, Point, Point?];
  const round = c && locusOf({ is: 'circumcircle', of: lettersOf(item) }, spots);
  const centre = round && 'centre' in round ? round.centre : item[0] === '/' ? mix(a, b, 0.5) : a;
  return [centre, distance(centre, b)];
}

/** One end, the vertex and the other end. Of two lines, the arms are those that reach furthest from where they cross. */
export function armsOf(item: Item, spots: Spots): [Point, Point, Point] {
  const points = pointsOf(item, spots) as [Point, Point, Point];
  if (item[0] !== '+') return points;
  const [first, second] = [item.slice(1, 3), item.slice(3)].map((of) => locusOf({ is: 'line', of }, spots));
  const vertex = meeting(first as never, second as never, 1);
  const far = (at: number): Point =>
    points.slice(at, at + 2).sort((a, b) => distance(b, vertex) - distance(a, vertex))[0] as Point;
  return [far(0), vertex, far(2)];
}

/** An angle's vertex, the direction that halves it, and half its size. */
export function spreadOf(item: Item, spots: Spots): [vertex: Point, middle: number, half: number] {
  const [from, vertex, to] = armsOf(item, spots);
  const half = shortest(heading(vertex, to) - heading(vertex, from)) / 2;
  const middle = heading(vertex, from) + half;
  return item[0] === '⟲' ? [vertex, middle + PI, PI - abs(half)] : [vertex, middle, abs(half)];
}

export function isSameAngle(one: Item, other: Item, spots: Spots): boolean {
  if (!isAngle(one)) return false;
  const [[vertex, middle, half], [at, way, size]] = [spreadOf(one, spots), spreadOf(other, spots)];
  return distance(vertex, at) + abs(shortest(middle - way)) + abs(half - size) < 1e-6;
}

export function outlineOf(item: Item, spots: Spots): Point[] {
  const points = pointsOf(item, spots);
  const [first, second = first] = points as [Point, Point?];
  if (item[0] === '#') return [...points, first];
  if (item[0] === '~') return [first, mix(first, second, 1.3)];
  if (isCircle(item)) {
    const [centre, radius] = circleOf(item, spots);
    return range(73).map((at) => toward(centre, (at * PI) / 36, radius));
  }
  const along = ([x, y]: Point): number => x * (second[0] - first[0]) + y * (second[1] - first[1]);
  points.sort((a, b) => along(a) - along(b));
  return [points[0] as Point, points.at(-1) as Point];
}

/** A length, or an angle in degrees. Between two lines it is the smaller one. */
export function sizeOf(item: Item, spots: Spots): number {
  const [a, b, c, d] = pointsOf(item, spots) as [Point, Point, Point?, Point?];
  if (!c) return distance(a, b);
  const turn = abs(d ? heading(a, b) - heading(c, d) : turnAt(a, b, c)) * (180 / PI);
  return d ? min(turn % 180, 180 - (turn % 180)) : item[0] === '⟲' ? 360 - turn : turn;
}

/**
 * A triangle on its way onto a similar one. If it need not be turned over, it turns and grows about the one point
 * that stays put. Otherwise straight paths fold it over as it slides.
 */
export function carried(from: Point[], to: Point[], share: number): Point[] {
  const [[a, b, c], [d, e, f]] = [from, to] as [[Point, Point, Point], [Point, Point, Point]];
  const turn = turnAt([b[0] - a[0], b[1] - a[1]], [0, 0], [e[0] - d[0], e[1] - d[1]]);
  const scale = distance(d, e) / distance(a, b);
  const [re, im] = [1 - scale * cos(turn), -scale * sin(turn)];
  if (turnAt(a, b, c) * turnAt(d, e, f) < 0 || abs(turn) < 0.2)
    return from.map((point, at) => mix(point, to[at] as Point, share));
  const centre = toward(a, heading(a, d) - Math.atan2(im, re), distance(a, d) / max(hypot(re, im), 1e-9));
  return from.map((point) =>
    toward(centre, heading(centre, point) + turn * share, distance(centre, point) * scale ** share),
  );
}
