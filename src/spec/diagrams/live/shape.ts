import { quoted, symbol } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Amount, Drawn, Position } from '../../figure.js';
import { spoken } from '../chart-parts.js';
import { figureIn, measureFrom } from '../shape.js';
import type { Sketch } from '../shapes/frame.js';
import { type Flat, Frame, WIDTH } from '../shapes/frame.js';
import { marked } from '../shapes/marking.js';
import { stroke, total } from '../terms.js';
import { applied, minus, plus, times } from './amounts.js';
import { turningFigure } from './angles.js';
import { liveCaption } from './measures.js';
import type { Lowering } from './motion.js';

/** How far a line may be from its true place, in pixels. */
const TOLERANCE = 1.5;
const PLACES = new Set(['points', 'at', 'center', 'radius', 'radiusY', 'vertex', 'from', 'to']);

/** The numbers that say where a shape is, in one row, and the shape with others in their place. */
const numbersIn = (shape: Drawn): number[] =>
  Object.entries(shape).flatMap(([field, value]) => (PLACES.has(field) ? ([value].flat(2) as number[]) : []));

function withNumbers(shape: Drawn, amounts: readonly Amount[]): Drawn {
  let next = 0;
  const refill = (value: unknown): unknown => (Array.isArray(value) ? value.map(refill) : amounts[next++]);
  return Object.fromEntries(
    Object.entries(shape).map(([field, value]) => [field, PLACES.has(field) ? refill(value) : value]),
  ) as Drawn;
}

/** A grid on a rectangle, with as many lines as its sides need. */
function unitSquares(rectangle: Drawn, { place }: Frame): Drawn[] {
  const [[left, bottom], , [right, top]] = (rectangle.kind === 'path' ? rectangle.points : []) as [
    Position,
    Position,
    Position,
  ];
  const [[x, y], [farX, farY]] = [place([0, 0]), place([100, 100])];
  const [across, down] = [(farX - x) / 100, (farY - y) / 100];
  const count = (length: Amount, unit: number): Amount => applied('floor', plus(0.9, times(1 / unit, length)));
  const look = { color: 'grey', stroke: 'thin' } as const;
  return [
    stroke(left, bottom, left, top, { ...look, repeat: [count(minus(right, left), across), across, 0] }),
    stroke(left, bottom, right, bottom, { ...look, repeat: [count(minus(top, bottom), down), 0, down] }),
  ];
}

/** The corner that follows the first two handles most freely, or the end of a measure that follows the only one. */
function cornerToDrag(rates: readonly (readonly Flat[])[]): number {
  const [first = [], second] = rates;
  const freedom = first.map(([a, b], at) => {
    const [c, d] = second?.[at] ?? [0, 0];
    return second ? Math.abs(a * d - b * c) : Math.hypot(a, b);
  });
  return Math.max(...freedom) > 1e-6 ? freedom.findLastIndex((each) => each > Math.max(...freedom) * 0.999) : -1;
}

/**
 * A figure whose lengths follow the handles. Its drawing must be linear in them, so it is drawn at one end of the
 * range and one step along each handle, and the result is checked halfway and at the far end.
 */
export const liveShape: Lowering = (args, motion) => {
  const isTiled = /^(?:rectangle|square) area$/.test(args.slice(0, 2).map(spoken).join(' '));
  const figure = figureIn(isTiled ? args.with(1, quoted('')) : args, motion);
  const measures = args.slice(2).map((arg) => measureFrom(arg, motion));
  const turning = turningFigure(figure.name, measures, motion);
  if (turning) return turning;
  const params = motion.handlesIn(...measures.map(({ value }) => value)).map((name) => motion.param(name));
  const sketchAt = (shareOf: (at: number) => number): Sketch => {
    const position = new Map(params.map(({ name, min, max }, at) => [name, min + shareOf(at) * (max - min)]));
    const { outline, drawing } = figure.at(
      Object.fromEntries(measures.map(({ name, value }) => [name, approximate(motion.valued(value), position)])),
    );
    const written = measures.flatMap((measure) =>
      measure.shown ? [{ ...measure, caption: liveCaption(measure, motion, !!drawing.marks[measure.name]?.area) }] : [],
    );
    return marked(outline, drawing, written);
  };
  const sketches = [0, 0.5, 1].map((share) => sketchAt(() => share));
  sketches.push(...params.map((_, only) => sketchAt((at) => Number(at === only))));
  const frame = new Frame(sketches);
  const [least = [], middle = [], most = [], ...steps] = sketches.map((sketch) => frame.draw(sketch));
  const unfit = (): never =>
    motion.fail(`This view of a ${figure.name} cannot follow these handles.`, 'Use the view "".');

  const follow = (start: number, ends: readonly number[]): Amount => {
    const rates = params.map(({ min, max }, at) => ((ends[at] as number) - start) / (max - min));
    return plus(
      start,
      ...params.flatMap(({ name, min }, at) => [
        times(rates[at] as number, symbol(name)),
        -(rates[at] as number) * min,
      ]),
    );
  };
  const shapes = least.map((shape, index) => {
    const [half = [], far = [], ...moved] = [middle, most, ...steps].map((drawn) =>
      drawn.length === least.length ? numbersIn(drawn[index] as Drawn) : unfit(),
    );
    return withNumbers(
      shape,
      numbersIn(shape).map((start, at) => {
        const ends = moved.map((numbers) => numbers[at] ?? Number.NaN);
        const way = total(ends.map((end) => end - start));
        const miss = Math.max(Math.abs(start + way / 2 - (half[at] ?? 0)), Math.abs(start + way - (far[at] ?? 0)));
        return miss <= TOLERANCE || (shape.kind === 'text' && Number.isFinite(miss)) ? follow(start, ends) : unfit();
      }),
    );
  });

  const cornersIn = (drawn: readonly Drawn[]) =>
    drawn.flatMap((shape) => (shape.kind === 'path' && shape.key ? shape.points : []));
  const rates = steps.slice(0, 2).map((drawn) =>
    (cornersIn(drawn) as Flat[]).map(([x, y], at): Flat => {
      const [fromX, fromY] = cornersIn(least)[at] as Flat;
      return [x - fromX, y - fromY];
    }),
  );
  const corner = cornersIn(shapes)[cornerToDrag(rates)];
  const knob = corner
    ? motion.knob(
        corner,
        params.slice(0, 2).map(({ name }) => symbol(name)),
        'blue',
      )
    : [];
  return {
    width: WIDTH,
    height: frame.height,
    description: `Figure: ${figure.name}, with measures that can be changed.`,
    shapes: [...(isTiled ? unitSquares(shapes[0] as Drawn, frame) : []), ...shapes, ...knob],
  };
};
