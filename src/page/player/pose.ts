import type { Machine } from './machine.js';
import { ARC, CURVE, type Drawing, FLIP, type Motion, POLYGON, type Shape, SLIDE, TURN } from './program.js';
import { clamp, cos, heading, PI, type Point, range, sin, toward } from './vectors.js';

/** A drawing, with the machine that holds the present values of its parameters. */
export type Scene = Drawing & Machine;

export const ease = (t: number): number => (1 - cos(PI * clamp(t, 0, 1))) / 2;

function moved(scene: Scene, points: Point[], [kind, ...terms]: Motion, t: number): Point[] {
  const [x, y, c, d, factor] = terms.map(scene.read) as [number, number, number, number, number];
  const along = heading([x, y], [c, d]);
  const [cosine, sine] = [cos(c * t), sin(c * t)];
  return points.map((point) => {
    if (kind === SLIDE) return [point[0] + x * t, point[1] + y * t];
    const across = point[0] - x;
    const up = point[1] - y;
    if (kind === TURN) return [x + across * cosine - up * sine, y + across * sine + up * cosine];
    const toTheLeft = up * cos(along) - across * sin(along);
    return kind === FLIP
      ? toward(point, along - PI / 2, 2 * toTheLeft * t)
      : toward(point, along, factor * toTheLeft * t);
  });
}

function restingPoints(scene: Scene, [kind, , terms, , , extras]: Shape, inDiagram: boolean): Point[] {
  // A curve is traced when it is drawn. Its one point is its origin, which shows how far it has slid.
  if (kind === CURVE) return [[0, 0]];
  const numbers = terms.map(scene.read);
  if (kind !== ARC) {
    const order = kind === POLYGON && terms.length === 4 ? [0, 1, 2, 1, 2, 3, 0, 3] : range(terms.length);
    return range(order.length / 2).map(
      (at) => [2 * at, 2 * at + 1].map((place) => numbers[order[place] as number]) as [number, number],
    );
  }
  const [x, y, radius, radiusY, from = 0, to = 2 * PI] = numbers as [number, number, number, number, number?, number?];
  const sweep = to < from ? to - from + 2 * PI : to - from;
  const pieces = !inDiagram ? 72 : sweep < 0.6 ? 6 : radius < 16 ? 24 : 72;
  const rim = range(pieces + 1).map((at): Point => {
    const angle = from + (sweep * at) / pieces;
    return [x + radius * cos(angle), y + (inDiagram ? -radiusY : radiusY) * sin(angle)];
  });
  return extras?.closed && terms[4] !== undefined ? [...rim, [x, y]] : rim;
}

/**
 * A shape as points in its panel's units, or undefined while it is not to be drawn.
 * At `time` n the moves of the first n steps are complete; those of the next step play out up to n + 1.
 */
export function pose(scene: Scene, object: number, shape: Shape, time: number): Point[] | undefined {
  if (!scene.read(shape[4] ?? 1)) return undefined;
  let points = restingPoints(scene, shape, scene.objects[object]?.[0] !== 0);
  for (let step = 0; step < time; step++) {
    scene.steps[step]?.moves?.forEach(([target, ...motions], turn, moves) => {
      if (target !== object) return;
      // Pieces set off one after another, so that the eye can follow each.
      const lag = moves.length > 1 ? 0.4 : 0;
      const progress = (time - step - (lag && (lag * turn) / (moves.length - 1))) / (1 - lag);
      motions.forEach((motion, at) => {
        points = moved(scene, points, motion, ease(progress * motions.length - at));
      });
    });
  }
  return points.every(([x, y]) => Number.isFinite(x + y)) ? points : undefined;
}

/** The shapes of some objects, each with its object, its panel and its own index. */
export const shapesOf = (scene: Scene, objects: readonly number[]): [Shape, number, number, number][] =>
  objects.flatMap((object) => {
    const [panel = 0, ...shapes] = scene.objects[object] ?? [];
    return shapes.map((index): [Shape, number, number, number] => [scene.shapes[index] as Shape, object, panel, index]);
  });
