import type { Canvas } from './canvas.js';
import { overlaps } from './labels.js';
import type { View } from './layout.js';
import { written } from './numbers.js';
import type { Scene } from './pose.js';
import type { Shape, Term } from './program.js';
import { type Box, clamp, clip, distance, PI, type Point, range } from './vectors.js';

/** The value on one axis that is drawn at a given pixel. */
function unproject([, project]: View, axis: 0 | 1, pixel: number): number {
  const zero = project([0, 0])[axis];
  return (pixel - zero) / (project([1, 1])[axis] - zero);
}

const spanOf = (view: View, axis: 0 | 1) =>
  (axis ? [3, 1] : [0, 2]).map((side) => unproject(view, axis, view[0][side] as number)) as [number, number];

/** The least round step that is `gap` pixels or more, and goes evenly into the step between the `numbered` ticks. */
function stepOf(view: View, axis: 0 | 1, gap: number, numbered?: number): number {
  const valueAt = (pixel: number): number => unproject(view, axis, pixel);
  const [low, high] = spanOf(view, axis);
  const least = Math.max(Math.abs(valueAt(gap) - valueAt(0)), high - low > 3.5 ? 1 : 0);
  const decade = 10 ** Math.floor(Math.log10(least));
  const fits = (step: number): boolean => step >= least && (!numbered || Math.round((numbered / step) * 2) % 2 === 0);
  return decade * ([1, 2, 5].find((digit) => fits(digit * decade)) ?? 10);
}

/** The multiples of `step` across an axis. */
function ticksOf(view: View, axis: 0 | 1, step: number): number[] {
  const [low, high] = spanOf(view, axis);
  const first = Math.ceil(low / step - 1e-6);
  return range(clamp(Math.floor(high / step + 1e-6) - first + 1, 0, 99)).map((at) => (first + at) * step);
}

/** Grid lines across a view, `gap` pixels apart or more. */
function drawGrid(canvas: Canvas, view: View, gap: number, numbered?: number[]): void {
  const [[left, top, right, bottom], project] = view;
  const lines = ([0, 1] as const).flatMap((axis) =>
    ticksOf(view, axis, stepOf(view, axis, gap, numbered?.[axis])).map((value): Point[] => {
      const [x, y] = project([value, value]);
      return axis
        ? [
            [left, y],
            [right, y],
          ]
        : [
            [x, top],
            [x, bottom],
          ];
    }),
  );
  canvas.stroke(lines, 'grid', true);
}

function drawAxes(canvas: Canvas, view: View, names: readonly string[], grid: boolean): void {
  const [[left, top, right, bottom], project] = view;
  const { em } = canvas;
  const origin = project([0, 0]);
  const [x, y] = [clamp(origin[0], left, right), clamp(origin[1], top, bottom)];
  const widest = Math.max(...ticksOf(view, 0, stepOf(view, 0, em * 2)).map((value) => canvas.measure(written(value))));
  const steps = [stepOf(view, 0, Math.max(em * 2, widest + em * 0.8)), stepOf(view, 1, em * 2)];
  if (grid) drawGrid(canvas, view, em * 1.1, steps);
  canvas.stroke(
    [
      [
        [left, y],
        [right, y],
      ],
      [
        [x, top],
        [x, bottom],
      ],
    ],
    'axis',
  );

  const used = [...canvas.taken];
  for (const axis of [0, 1] as const) {
    for (const value of ticksOf(view, axis, steps[axis] as number)) {
      const text = written(value);
      const half = canvas.measure(text) / 2;
      const [atX, atY] = project([value, value]);
      const side = x < 2 * half + 8 ? 1 : -1;
      const at: Point = axis ? [x + side * (half + 5), atY] : [atX, y + em * 0.9];
      const box: Box = [at[0] - half - 1, at[1] - em * 0.62, at[0] + half + 1, at[1] + em * 0.62];
      // A number that has no room is left out, since anywhere else it would mislead.
      if (!value || used.some((other) => overlaps(box, other))) continue;
      used.push(box);
      canvas.label(text, { anchors: [[at, 0]], fixed: true }, 'tick');
    }
    canvas.label(names[axis] as string, { anchors: [axis ? [[x, top], -PI / 2] : [[right, y], 0]], gap: 4 }, 'tick');
  }
}

/** Shades the side of a graph that is asked for, and returns the parts of the graph that are in view. */
function traceCurve(
  canvas: Canvas,
  scene: Scene,
  view: View,
  [, , terms, , , extras]: Shape,
  origin: Point,
): Point[][] {
  const [area, project] = view;
  const [[variable], height] = terms as [[number], Term];
  const [restX, restY] = project([0, 0]);
  const pointAt = (pixel: number): Point => {
    scene.write(variable, unproject(view, 0, pixel - origin[0] + restX));
    return [pixel, clamp(project([0, scene.read(height)])[1] + origin[1] - restY, -1e7, 1e7)];
  };
  const samples = range(161).map((at) => pointAt(area[0] + ((area[2] - area[0]) * at) / 160));
  if (extras?.side) {
    const edge = extras.side > 0 ? area[1] : area[3];
    const border = samples.map(([x, y]): Point => [x, Number.isNaN(y) ? edge : clamp(y, area[1], area[3])]);
    canvas.stroke([[[area[0], edge], ...border, [area[2], edge]]], 'area none', true);
  }

  const runs: Point[][] = [];
  // Steep stretches are halved, so that a graph reaches the end of its domain and is not joined across a jump.
  const join = (a: Point, b: Point, depth: number): void => {
    const rise = Math.abs(b[1] - a[1]);
    const unseen = (a[1] < area[1] && b[1] < area[1]) || (a[1] > area[3] && b[1] > area[3]);
    if (unseen || (Number.isNaN(a[1]) && Number.isNaN(b[1]))) return;
    if (!(rise < 12)) {
      const middle = pointAt((a[0] + b[0]) / 2);
      if (!(Math.abs(2 * middle[1] - a[1] - b[1]) < rise / 8)) {
        if (depth)
          for (const [from, to] of [
            [a, middle],
            [middle, b],
          ] as const)
            join(from, to, depth - 1);
        return;
      }
    }
    const piece = clip(a, b, area);
    const run = runs.at(-1);
    if (piece && run && distance(run.at(-1) as Point, piece[0]) < 0.01) run.push(piece[1]);
    else if (piece) runs.push(piece);
  };
  samples.reduce((before, next) => {
    join(before, next, 10);
    return next;
  });
  return runs;
}

export const graphs = { drawGrid, drawAxes, traceCurve };
export type Graphs = typeof graphs;

/** A scene with the code for axes and curves, which only pages that have them carry. */
export type GraphedScene = Scene & { graphs?: Graphs };
