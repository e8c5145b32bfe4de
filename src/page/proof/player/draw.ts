// One frame of the figure as SVG markup. It needs no browser, so it also serves for thumbnails.
import type { Spots } from '../../../kernel/euclid/construction.js';
import type { Canvas } from '../../player/canvas.js';
import { placeLabel, type Wish } from '../../player/labels.js';
import { letter, type Measure } from '../../player/lettering.js';
import { besideLine, drawAngle, drawMarks } from '../../player/marks.js';
import {
  abs,
  type Box,
  clip,
  cos,
  distance,
  heading,
  meanOf,
  mix,
  PI,
  type Point,
  pathOf,
  range,
  shortest,
  toward,
} from '../../player/vectors.js';
import type { View } from './frame.js';
import type { Item, ProofFigure } from './program.js';
import { armsOf, carried, isAngle, outlineOf, pointsOf, spreadOf } from './shapes.js';

export type Light = readonly [item: Item, look: string, opacity?: number];

export interface Moment {
  readonly step: number;
  readonly lights: readonly Light[];
  /** One triangle, this share of the way onto another. */
  readonly moving?: readonly [from: Item, to: Item, share: number];
  /** The points that have a handle over them. */
  readonly handles: string;
}

/** How many smaller angles lie, one over another, under each of these. Its arc goes outside theirs. */
function levelsOf(items: readonly Item[], spots: Spots): (item: Item) => number {
  const spreads = items.filter(isAngle).map((item) => spreadOf(item, spots));
  const levelOf = ([vertex, middle, half]: (typeof spreads)[number], most: number): number => {
    const under = spreads.filter(
      ([at, way, size]) =>
        most > 0 && distance(at, vertex) < 1 && size < half - 0.002 && abs(shortest(way - middle)) < size + half - 0.01,
    );
    return Math.max(0, ...under.map((spread) => 1 + levelOf(spread, most - 1)));
  };
  return (item) => levelOf(spreadOf(item, spots), 2);
}

/** The axes, or `all` the lines of the grid. */
function drawRules(canvas: Canvas, { width, height, scale, project }: View, all: boolean): void {
  const [x, y] = project([0, 0]);
  const gap = scale * ([1, 2, 5, 10, 20, 50, 100].find((units) => units * scale > 13) ?? 1e9);
  const rules = (origin: number, end: number): number[] =>
    (all ? range(end / gap + 2).map((at) => (origin % gap) + at * gap) : [origin]).filter(
      (at) => at > 4 && at < end - 4,
    );
  const lines = [
    ...rules(x, width).map((at): Point[] => [
      [at, 4],
      [at, height - 4],
    ]),
    ...rules(y, height).map((at): Point[] => [
      [4, at],
      [width - 4, at],
    ]),
  ];
  if (lines[0]) canvas.stroke(lines, all ? 'grid' : 'axis', true);
}

export function drawProof(proof: ProofFigure, plane: Spots, view: View, moment: Moment, measure: Measure): string {
  const { step, lights, moving, handles } = moment;
  const { em, width, height } = view;
  const spots = Object.fromEntries(Object.entries(plane).map(([name, spot]) => [name, view.project(spot)]));
  const names = Object.keys(spots).filter((name) => (proof.added[name] ?? 0) <= step);
  const dots = names.map((name) => spots[name] as Point);
  const centre = meanOf(dots);
  const strokes: (readonly Point[])[] = [];
  const labels: [text: string, wish: Wish, look: string][] = [];
  const sizeOf = (name: string): number => em * (handles.includes(name) ? 0.52 : 0.25);
  const taken = names.map((name, at): Box => {
    const [[x, y], size] = [dots[at] as Point, sizeOf(name)];
    return [x - size, y - size, x + size, y + size];
  });
  let markup = '';

  const canvasFor = (classes: string, opacity = 1, isFaint = false): Canvas => ({
    ...view,
    // These handles are too small to hide the mark of an angle.
    taken: [],
    measure,
    stroke(lines, look = '', faint = isFaint) {
      markup += `<path class="${classes} ${look}"${opacity < 1 ? ` opacity="${opacity}"` : ''} d="${lines.map(pathOf).join('')}"/>`;
      // A rougher curve is enough to keep labels off, and much quicker.
      if (!faint)
        strokes.push(
          ...lines.map((line) =>
            line.length > 16 ? line.filter((_, at) => at % (line.length > 17 ? 3 : 4) === 0) : line,
          ),
        );
    },
    label: (text, wish) => labels.push([text, wish, classes]),
  });
  const frame: Box = [3, 3, width - 3, height - 3];
  const isInside = ([x, y]: Point): boolean => x > 3 && y > 3 && x < frame[2] && y < frame[3];
  const cut = (line: Point[]): Point[][] =>
    line.every(isInside)
      ? [line]
      : line
          .slice(1)
          .map((to, at) => clip(line[at] as Point, to, frame))
          .filter((piece) => !!piece);

  const marks = proof.marks.filter(([, , from, to]) => from <= step && step <= to);
  const levelOf = levelsOf(
    [...marks, ...lights].map(([item]) => item),
    spots,
  );
  const rightCorners = marks.flatMap(([on, says]) => (says === 0 ? [armsOf(on, spots)[1]] : []));
  const angle = (canvas: Canvas, item: Item, arcs: number): Wish | undefined => {
    const arms = armsOf(item, spots);
    if (item[0] === '+') canvasFor('grey dashed thin', 1, true).stroke(cut(arms));
    // A square would give away an angle that is yet to be shown right.
    const isRight = rightCorners.some((corner) => distance(corner, arms[1]) < 1);
    const style = { ticks: arcs, side: +(item[0] === '⟲') };
    return isInside(arms[1]) ? drawAngle(canvas, arms, style, levelOf(item), isRight) : undefined;
  };

  if (proof.grid) drawRules(canvasFor(''), view, true);
  if (proof.axes) drawRules(canvasFor(''), view, false);
  const light = ([item, look, opacity]: Light): void => {
    const canvas = canvasFor(look, opacity, true);
    if (isAngle(item)) angle(canvas, item, 1);
    else canvas.stroke(cut(outlineOf(item, spots)), item[0] === '#' ? 'area' : item[1] ? 'beam' : 'beam dot');
  };
  const isOver = ([item, look]: Light): boolean => look.includes('new') && !/^[#∠⟲+]/.test(item);
  for (const each of lights) if (!isOver(each)) light(each);
  for (const isDashed of [1, undefined]) {
    const lines = proof.traces.flatMap(([item, from, dashed]) =>
      from <= step && dashed === isDashed ? cut(outlineOf(item, spots)) : [],
    );
    if (lines[0]) canvasFor(isDashed ? 'grey dashed thin' : 'trace').stroke(lines);
  }
  lights.filter(isOver).forEach(light);

  for (const [on, says, from] of marks) {
    const canvas = canvasFor(from ? 'mark green' : 'mark');
    const count = typeof says === 'number' ? says : 0;
    let wish: Wish | undefined;
    if (isAngle(on)) wish = angle(canvas, on, count || 1);
    else {
      let ends = pointsOf(on, spots) as [Point, Point];
      const [[, outward = 0] = []] = besideLine(ends, [0.5], centre);
      if (on[0] === '|') {
        const off = (by: number): Point[] =>
          ends.map((end, at) => toward(mix(end, ends[1 - at] as Point, 0.01), outward, em * by));
        const [[a, b], [c, d]] = [off(1.4), off(1.75)] as [[Point, Point], [Point, Point]];
        canvas.stroke(cut([a, c, d, b]), 'thin grey');
        ends = [c, d];
      }
      // Chevrons keep off the middle, which is for ticks.
      if (on[0] === '^') drawMarks(canvas, [mix(...ends, 0.36), ends[1]], { chevrons: count });
      else drawMarks(canvas, ends, { ticks: count });
      wish = { anchors: besideLine(ends, [0.5, 0.38, 0.62], centre), gap: em * 0.4 };
    }
    // An angle's label must not stray towards another corner.
    if (wish && says && !count)
      canvas.label(
        `${says}`,
        isAngle(on) ? { ...wish, rivals: dots.filter((dot) => dot !== spots[on[2] as string]) } : wish,
      );
  }

  if (moving) {
    const [from, to, share] = moving;
    const corners = carried(pointsOf(from, spots), pointsOf(to, spots), (1 - cos(PI * share)) / 2);
    if (share > 0 && share < 1) canvasFor('orange', 1, true).stroke([[...corners, corners[0] as Point]], 'area strong');
  }
  canvasFor('', 1, true).stroke(
    dots.map((dot) => [dot, dot]),
    'dot',
  );
  const letters = names.map((name, at): (typeof labels)[number] => {
    const dot = dots[at] as Point;
    const wish = {
      anchors: [[dot, heading(centre, dot)] as const],
      gap: sizeOf(name) + em * 0.2,
      rivals: dots.filter((other) => other !== dot),
    };
    return [`\`${name}${proof.coordinates[name] ?? ''}`, wish, ''];
  });
  for (const [text, wish, look] of [...letters, ...labels]) {
    const [[wide, tall], write] = letter(text, em, measure);
    const [place, leader] = placeLabel(wish, [wide + 1, tall + em * 0.06], [width, height], taken, strokes);
    if (leader) markup += `<path class="axis" d="${leader}"/>`;
    markup += write(place, `class="${look}"`);
  }
  return markup;
}
