import type { Canvas } from './canvas.js';
import { type Anchor, overlaps, type Wish } from './labels.js';
import type { Extras } from './program.js';
import {
  abs,
  boundsOf,
  clamp,
  distance,
  heading,
  meanOf,
  min,
  mix,
  PI,
  type Point,
  range,
  shortest,
  toward,
} from './vectors.js';

const arrowhead = (tip: Point, angle: number, size: number): Point[] => [
  toward(tip, angle + 2.65, size),
  tip,
  toward(tip, angle - 2.65, size),
];

/** Draws the mark of an angle, outside as many others as its `level`, and returns where its label belongs. */
export function drawAngle(
  canvas: Canvas,
  points: readonly Point[],
  { ticks: arcs = 1, side: isReflex }: Extras,
  level = 0,
  maySquare = true,
): Wish {
  const [from, vertex, to] = points as [Point, Point, Point];
  const start = heading(vertex, from);
  const inner = shortest(heading(vertex, to) - start);
  const sweep = isReflex ? inner - (inner < 0 ? -2 : 2) * PI : inner;
  const bisector = start + sweep / 2;
  const arm = min(distance(vertex, from), distance(vertex, to));
  // A handle on the vertex would hide a mark of the usual size.
  const handle = canvas.taken.some((box) => box[2] - box[0] > canvas.em && overlaps(box, [...vertex, ...vertex]))
    ? 0.4
    : 0;
  let radius = min(canvas.em * (clamp(1.3 / abs(sweep), 1.3, 2.2) + handle), arm * 0.42) + level * canvas.em * 0.55;
  if (maySquare && abs(abs(sweep) - PI / 2) < 1e-4) {
    const side = min(canvas.em * (0.72 + handle), arm * 0.35);
    radius = side * Math.SQRT2;
    const corner = [toward(vertex, start, side), toward(vertex, bisector, radius), toward(vertex, start + sweep, side)];
    canvas.stroke([[vertex, ...corner]], 'area none', true);
    canvas.stroke([corner], 'thin');
  } else {
    const rims = range(arcs).map((ring) =>
      range(17).map((at) => toward(vertex, start + (sweep * at) / 16, radius - ring * canvas.em * 0.25)),
    );
    canvas.stroke([[vertex, ...(rims[0] ?? [])]], 'area strong none', true);
    canvas.stroke(rims, 'thin');
  }
  // A narrow angle has room for its label only further out.
  const outwards = range(4).map((at): Anchor => [toward(vertex, bisector, radius + at * canvas.em * 0.6), bisector]);
  return { anchors: [...outwards, [vertex, bisector + PI]], gap: 2 };
}

/** Arrowheads at the ends of a line, and the marks for equal and parallel sides at its middle. */
export function drawMarks(
  canvas: Canvas,
  line: readonly Point[],
  { arrows = 0, ticks = 0, chevrons = 0 }: Extras,
): void {
  const { em } = canvas;
  const [first, second] = line as [Point, Point];
  const [beforeLast, last] = line.slice(-2) as [Point, Point];
  const along = heading(first, second);
  const spaced = (count: number, share: number): Point[] =>
    range(count).map((at) => toward(mix(first, second, share), along, (at - (count - 1) / 2) * em * 0.32));
  const marks = [
    ...[arrowhead(last, heading(beforeLast, last), em * 0.55), arrowhead(first, along + PI, em * 0.55)].slice(
      0,
      arrows,
    ),
    ...spaced(ticks, 0.5).map((at) => [toward(at, along + PI / 2, em * 0.36), toward(at, along - PI / 2, em * 0.36)]),
    ...spaced(chevrons, ticks ? 0.68 : 0.52).map((at) => arrowhead(at, along, em * 0.5)),
  ];
  if (marks.length) canvas.stroke(marks, 'solid');
}

/** A place inside a closed outline. The mean of its corners can be outside, as it is for an L. */
export function middleOf(outline: readonly Point[]): Point {
  let [x, y] = meanOf(outline.slice(1));
  const [, top, , bottom] = boundsOf(outline);
  // The middle of an L lies on its inner edge, so the label goes halfway into the arm beside that.
  const ledge = outline.find((from, at) => outline[at + 1]?.[1] === from[1] && abs(from[1] - y) < (bottom - top) / 8);
  if (ledge) y = (ledge[1] + top) / 2;
  const [left = x, right = x] = outline
    .slice(1)
    .flatMap((to, at) => {
      const from = outline[at] as Point;
      return from[1] > y === to[1] > y ? [] : [mix(from, to, (y - from[1]) / (to[1] - from[1]))[0]];
    })
    .sort((a, b) => a - b);
  return [(left + right) / 2, y];
}

/** Places beside a line, at the given shares of its length, first on the side away from `centre`. */
export function besideLine(line: readonly Point[], shares: readonly number[], centre: Point): Anchor[] {
  return shares.flatMap((share): Anchor[] => {
    const place = share * (line.length - 1);
    const [a, b] = line.slice(Math.floor(place)) as [Point, Point];
    const at = mix(a, b, place % 1);
    const normal = heading(a, b) - PI / 2;
    const outward = distance(toward(at, normal, 1), centre) < distance(at, centre) ? normal + PI : normal;
    return [
      [at, outward],
      [at, outward + PI],
    ];
  });
}
