import type { Spots } from '../../../kernel/euclid/construction.js';
import { type Box, boundsOf, clamp, cornersOf, max, min, type Point } from '../../player/vectors.js';
import type { ProofFigure } from './program.js';
import { armsOf, circleOf, isCircle, outlineOf } from './shapes.js';

/** How the plane lies on the sheet. */
export interface View {
  readonly width: number;
  readonly height: number;
  readonly em: number;
  /** Pixels for each unit. */
  readonly scale: number;
  project(spot: Point): Point;
  unproject(pixel: Point): Point;
}

export const spanOf = ([left, bottom, right, top]: Box): number => max(right - left, top - bottom);

/** All that any step shows. A circle far larger than the rest is cut off. */
export function boxOf({ traces, marks, axes }: ProofFigure, spots: Spots): Box {
  const points = Object.values(spots);
  const span = spanOf(boundsOf(points));
  const isNear = (point: Point): boolean => spanOf(boundsOf([...points, point])) < span * 1.6;
  return boundsOf([
    ...points,
    ...traces.flatMap(([item]): Point[] => {
      if (!isCircle(item)) return item[0] === '~' ? outlineOf(item, spots) : [];
      const [[x, y], radius] = circleOf(item, spots);
      return radius > span * 1.1 ? [] : cornersOf([x - radius, y - radius, x + radius, y + radius]);
    }),
    ...[
      ...marks.flatMap(([on]) => (on[0] === '+' ? [armsOf(on, spots)[1]] : [])),
      ...(axes ? [[0, 0] as const] : []),
    ].filter(isNear),
  ]);
}

export function viewOf(
  { axes, hand }: ProofFigure,
  [left, bottom, right, top]: Box,
  [width, height]: Point,
  textScale = 1,
): View {
  const em = clamp(min(width, height * 1.3) / 30, 16, 26) * max(textScale, 0.9);
  const scale = min(
    (width - em * (axes ? 8 : 4.4)) / (right - left || 1e-9),
    (height - em * 4) / (top - bottom || 1e-9),
  );
  const [x, y] = [(left + right) / 2, (bottom + top) / 2];
  return {
    width,
    height,
    em,
    scale,
    project: (spot) => [width / 2 + (spot[0] - x) * scale * hand, height / 2 - (spot[1] - y) * scale],
    unproject: (pixel) => [x + (pixel[0] - width / 2) / scale / hand, y - (pixel[1] - height / 2) / scale],
  };
}
