import { expect, test } from 'vitest';
import { compileDrawing } from '../../src/page/drawing.js';
import type { Canvas } from '../../src/page/player/canvas.js';
import { graphs } from '../../src/page/player/graphs.js';
import type { View } from '../../src/page/player/layout.js';
import { createMachine } from '../../src/page/player/machine.js';
import { pose, shapesOf } from '../../src/page/player/pose.js';
import type { Point } from '../../src/page/player/vectors.js';
import { lesson } from '../spec/helpers.js';

/** The square from 0 to `size`, on 400 pixels. */
const viewOf = (size: number): View => [[0, 0, 400, 400], ([x, y]) => [(x * 400) / size, 400 - (y * 400) / size]];

test.each([1, 8, 20, 25, 35, 60, 200, 450])('every number on axes up to %d has a grid line', (size) => {
  const [lines, numbers] = [[] as (readonly Point[])[], [] as Point[]];
  const canvas: Partial<Canvas> = {
    em: 20,
    taken: [],
    measure: (text) => text.length * 10,
    stroke: (paths, look) => look === 'grid' && lines.push(...paths),
    label: (text, { anchors }) => text && numbers.push(anchors[0]![0]),
  };
  const view = viewOf(size);
  graphs.drawAxes(canvas as Canvas, view, ['', ''], true);
  expect(numbers.length).toBeGreaterThan(3);
  const hasLine = (at: Point) =>
    lines.some((line) => [0, 1].some((axis) => line.every((end) => Math.abs(end[axis]! - at[axis]!) < 1e-6)));
  expect(numbers.filter((at) => !hasLine(at))).toEqual([]);
});

test.each([
  ['before its move', 'graph(y = x^2)', 0, [0, 0]],
  ['halfway', 'graph(y = x^2)', 0.5, [1.5, 1]],
  ['after its move', 'graph(y = x^2)', 1, [3, 2]],
  ['as a slid copy', 'slide(graph(y = x^2), 4, 1)', 0, [4, 1]],
] as const)('a parabola is drawn in its place %s', (_, g, time, [h, k]) => {
  const { drawing } = compileDrawing(lesson({ scene: { objects: { g } }, step: { move: { g: 'slide(3, 2)' } } }));
  const scene = { ...drawing, ...createMachine(drawing.code) };
  const [shape, object] = shapesOf(scene, [0])[0]!;
  const view = viewOf(10);
  const origin = view[1](pose(scene, object, shape, time)![0] as Point);
  const points = graphs.traceCurve({} as Canvas, scene, view, shape, origin).flat();
  expect(points.length).toBeGreaterThan(20);
  for (const [x, y] of points) expect((400 - y) / 40).toBeCloseTo((x / 40 - h) ** 2 + k, 2);
});
