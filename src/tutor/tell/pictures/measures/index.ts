import { call, list, num, quoted } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { figured, filled } from '../../../solve/formula.js';
import type { Cornered, Packed, Penned, Stacked } from '../../../solve/measures/ids.js';
import type { Canvas, Pictures } from '../../canvas.js';
import { MEASURE_CAPTIONS as CAPTIONS } from '../../english/measures/index.js';
import { defineNames, type Look } from '../board.js';
import { chain, readout, stepFor, worked } from '../handles.js';

type Size = Expr | number;
const MOST_COPIES = 4;
const upTo = (count: number): number[] => Array.from({ length: count - 1 }, (_, at) => at + 1);

/** A point of space, drawn with its depth slanting up and to the right. */
const spot = (across: Size, deep: Size, up: Size): Expr =>
  [across, deep, up].every((size) => typeof size === 'number')
    ? figured`(${+((across as number) + 0.5 * (deep as number)).toFixed(2)}, ${+((up as number) + 0.35 * (deep as number)).toFixed(2)})`
    : figured`(${across} + 0.5*${deep}, ${up} + 0.35*${deep})`;

/** The three faces of a block that can be seen. */
const block = (canvas: Canvas, [across, deep, up]: readonly [Size, Size, Size], look: Look): string[] =>
  [
    [spot(0, 0, 0), spot(across, 0, 0), spot(across, 0, up), spot(0, 0, up)],
    [spot(0, 0, up), spot(across, 0, up), spot(across, deep, up), spot(0, deep, up)],
    [spot(across, 0, 0), spot(across, deep, 0), spot(across, deep, up), spot(across, 0, up)],
  ].map((corners) => canvas.styled(call('polygon', ...corners), look));

const ruled = (canvas: Canvas, ...path: Expr[]): string[] =>
  path
    .slice(1)
    .map((end, at) => canvas.styled(call('segment', path[at] as Expr, end), { color: 'blue', stroke: 'thin' }));

/** The box in outline, with so many layers of cubes in it. */
function packed({ counts }: Packed, canvas: Canvas, layers?: Expr): string[] {
  const [across, deep, up] = counts.map((count) => approximate(count)) as [number, number, number];
  const outline = block(canvas, [across, deep, up], { color: 'grey', fill: 'none' });
  if (!layers) return [...outline, ...block(canvas, [1, 1, 1], { color: 'orange' })];
  return [
    ...outline,
    ...block(canvas, [across, deep, layers], { color: 'blue' }),
    ...upTo(across).flatMap((at) => ruled(canvas, spot(at, 0, 0), spot(at, 0, layers), spot(at, deep, layers))),
    ...upTo(deep).flatMap((at) => ruled(canvas, spot(across, at, 0), spot(across, at, layers), spot(0, at, layers))),
    ...upTo(up)
      .map((at) => call('min', num(at), layers))
      .flatMap((level) => ruled(canvas, spot(0, 0, level), spot(across, 0, level), spot(across, deep, level))),
  ];
}

/** A wheel one unit across, and the ground that it has covered. */
function wheel(canvas: Canvas, share: Expr): string[] {
  const hub = figured`(pi*${share}, 0.5)`;
  return [
    canvas.styled(figured`segment((-0.6, 0), (3.8, 0))`, { color: 'grey', stroke: 'thin' }),
    canvas.styled(figured`circle(${hub}, 0.5)`, { color: 'blue' }),
    canvas.styled(figured`segment((0, 0), (pi*${share}, 0))`, { color: 'orange', stroke: 'thick' }),
    canvas.styled(figured`polar(${hub}, 0.5, (270 - 360*${share})°)`, { color: 'red', label: '' }),
  ];
}

/** Two round solids from the side, one above the axis and one below it. */
function stack({ radius, pieces }: Stacked, canvas: Canvas, gap: Size): string[] {
  return pieces.flatMap(({ is, height = radius }, at) => {
    const [base, end] = at ? [figured`${gap}`, figured`${gap} + ${height}`] : [num(0), figured`-${height}`];
    const outline = {
      cylinder: figured`polygon((-${radius}, ${base}), (${radius}, ${base}), (${radius}, ${end}), (-${radius}, ${end}))`,
      cone: figured`polygon((-${radius}, ${base}), (${radius}, ${base}), (0, ${end}))`,
      hemisphere: figured`sector((0, ${base}), ${radius}, ${at ? 0 : 180}°, ${at ? 180 : 360}°)`,
    }[is];
    const side = figured`segment((1.2*${radius}, ${base}), (1.2*${radius}, ${end}))`;
    return [
      canvas.styled(outline, { color: at ? 'orange' : 'blue' }),
      ...(is === 'hemisphere' ? [] : [canvas.styled(side, { color: 'grey', stroke: 'thin', label: pretty(height) })]),
      ...(at
        ? []
        : [canvas.styled(figured`segment((0, 0), (${radius}, 0))`, { stroke: 'thick', label: pretty(radius) })]),
    ];
  });
}

function fan({ angles }: Cornered, canvas: Canvas, third: Expr): string[] {
  const [first, second] = angles as [Expr, Expr];
  const edges = [num(0), first, filled`${first} + ${second}`, filled`${first} + ${second} + ${third}`];
  return [
    ...(['blue', 'green', 'orange'] as const).map((color, at) =>
      canvas.styled(figured`sector((0, 0), 2, (${edges[at] as Expr})°, (${edges[at + 1] as Expr})°)`, {
        color,
        label: at < 2 || third === angles[2] ? `${pretty(angles[at] as Expr)}°` : undefined,
      }),
    ),
    canvas.styled(figured`segment((-2.6, 0), (2.6, 0))`, { color: 'grey' }),
  ];
}

function pen({ fence, hasWall }: Penned, canvas: Canvas, width: Expr): (string | Expr)[] {
  const length = hasWall ? filled`${fence} - 2*${width}` : filled`${fence}/2 - ${width}`;
  const area = filled`${worked(width)} × ${worked(length)}`;
  return [
    canvas.styled(figured`polygon((0, 0), (${length}, 0), (${length}, ${width}), (0, ${width}))`, { color: 'green' }),
    ...(hasWall ? [canvas.styled(figured`segment((0, 0), (${fence}, 0))`, { color: 'grey', stroke: 'thick' })] : []),
    readout(chain(quoted(CAPTIONS.pen[2] as string), area, worked(filled`${width}*(${length})`))),
  ];
}

export const pictures: Pictures = {
  'pose-scaled-measure'({ args: { names, power } }, canvas) {
    defineNames(canvas, names, () => CAPTIONS.scaled(power));
    const side = canvas.handle(CAPTIONS.factor, 1, MOST_COPIES, 2);
    const deep = power === 3 ? side : 0;
    const [front, ...others] =
      power === 3
        ? block(canvas, [side, side, side], { color: 'blue' })
        : [canvas.styled(figured`polygon((0, 0), (${side}, 0), (${side}, ${side}), (0, ${side}))`, { color: 'blue' })];
    const lines = upTo(MOST_COPIES)
      .map((at) => call('min', num(at), side))
      .flatMap((at) =>
        [
          [spot(at, 0, 0), spot(at, 0, side), spot(at, deep, side)],
          [spot(0, 0, at), spot(side, 0, at), spot(side, deep, at)],
          ...(power === 3 ? [[spot(side, at, 0), spot(side, at, side), spot(0, at, side)]] : []),
        ].flatMap((path) => ruled(canvas, ...path.slice(0, power))),
      );
    const copies = filled`${side}^${num(power)}`;
    return [
      front as string,
      ...others,
      ...lines,
      readout(chain(quoted(CAPTIONS.times(power)), copies, worked(copies))),
    ];
  },
  'pose-stack'({ args }, canvas) {
    defineNames(canvas, args.names, () => CAPTIONS.scaled(3));
    const share = canvas.handle(CAPTIONS.apart, 0, 1, 0, 0.1);
    return stack(args, canvas, filled`${share}*${args.radius}`);
  },
  'pose-packing'({ args }, canvas) {
    defineNames(canvas, args.names, () => CAPTIONS.cubes);
    return packed(args, canvas);
  },
  'count-along-edges': ({ args }, canvas) => packed(args, canvas, num(1)),
  'stack-the-layers'({ args }, canvas) {
    const up = approximate(args.counts[2] as Expr);
    return packed(args, canvas, canvas.handle(CAPTIONS.layers, 1, Math.max(2, up), up));
  },
  'pose-wheel'({ args }, canvas) {
    defineNames(canvas, args.names, () => CAPTIONS.distance);
    return wheel(canvas, canvas.handle(CAPTIONS.turn, 0.05, 1, 0.25, 0.05));
  },
  'unroll-one-turn': (_, canvas) => [
    ...wheel(canvas, num(1)),
    ...[0, 1, 2].map((at) =>
      canvas.styled(figured`segment((${at + 0.02}, -0.2), (${at + 0.98}, -0.2))`, { color: 'blue', label: '$d$' }),
    ),
  ],
  'pose-three-angles': ({ args }, canvas) =>
    fan(
      args,
      canvas,
      canvas.handle(
        CAPTIONS.angle,
        1,
        Math.min(179, 359 - approximate(filled`${args.angles[0] as Expr} + ${args.angles[1] as Expr}`)),
        10,
        1,
        '°',
      ),
    ),
  'add-three-angles': ({ args }, canvas) =>
    approximate(args.total) < 360 ? fan(args, canvas, args.angles[2] as Expr) : undefined,
  'pose-pen'({ args }, canvas) {
    defineNames(canvas, args.names, (at) => CAPTIONS.pen[at]);
    const best = approximate(args.width);
    const step = best > 40 ? best / 10 : (stepFor(best) ?? best / 10);
    return pen(
      args,
      canvas,
      canvas.handle(CAPTIONS.pen[0] as string, step, 2 * best - step, step * Math.ceil(best / step / 3), step),
    );
  },
  'top-of-pen-area': ({ args }, canvas) => pen(args, canvas, args.width),
  'pose-five-numbers': ({ args: { five } }) => [call('dotPlot', list(five))],
  'box-five-numbers'({ args: { five } }, canvas) {
    const [low, third, high] = [0, 3, 4].map((at) => approximate(five[at] as Expr)) as [number, number, number];
    const step = stepFor(third, high);
    const top = step && canvas.handle(CAPTIONS.maximum, third, high + Math.ceil((high - low) / 4), high, step);
    const moved = list(top ? five.with(4, top) : five);
    return [call('boxPlot', moved, moved)];
  },
};
