import { call, quoted, tuple, ZERO } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { pretty, print } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import type { Point } from '../../../solve/coordinates/ids.js';
import { figured } from '../../../solve/formula.js';
import type { Boxing, Compound, Included } from '../../../solve/layouts/ids.js';
import { withUnit } from '../../answer.js';
import type { Canvas, Pictures, Plays } from '../../canvas.js';
import { LAYOUT_CAPTIONS as CAPTIONS } from '../../english/layouts/index.js';
import { math } from '../../english/phrases.js';
import { axesAround, defineNames, handle, type Look } from '../board.js';
import { sizesOf } from '../functions/relations.js';
import { chain, dragged, readout, worked } from '../handles.js';

export const measured = (
  canvas: Canvas,
  segment: Expr,
  size: Expr,
  unit: string | undefined,
  look: Look = {},
): string => canvas.styled(segment, { label: withUnit(pretty(size), unit), ...look });

function compound(
  { piece, isRemoved, width, height, base, reach }: Compound,
  canvas: Canvas,
  unit: string | undefined,
  apart?: number,
) {
  const most = approximate(isRemoved ? reach : ZERO) + approximate(height) / 3;
  const [slid, name] = handle(canvas, 'apart', { min: 0, max: 1, value: 0, step: 0.05, label: CAPTIONS.apart });
  const left = piece === 'rectangle' ? ZERO : figured`(${width} - ${base})/2`;
  const floor = figured`${height} ${isRemoved && piece !== 'semicircle' ? '-' : '+ 0*'} ${reach} + ${+most.toPrecision(3)}*${slid}`;
  const at = (across: Expr, up: Expr): Expr => figured`point(${left} + ${across}, ${floor} + ${up})`;
  const half = figured`${base}/2`;
  const level = piece === 'circle' ? half : ZERO;
  const shape = {
    rectangle: () => call('polygon', at(ZERO, ZERO), at(base, ZERO), at(base, reach), at(ZERO, reach)),
    triangle: () => call('polygon', at(ZERO, ZERO), at(base, ZERO), at(half, reach)),
    semicircle: () => figured`sector(${at(half, ZERO)}, ${half}, ${isRemoved ? 180 : 0}°, ${isRemoved ? 360 : 180}°)`,
    circle: () => call('circle', at(half, half), half),
  }[piece]();
  const [edge, top] = piece === 'rectangle' ? [base, reach] : [half, level];
  const orange: Look = { color: 'orange', stroke: piece === 'rectangle' ? 'thin' : 'dashed' };
  const only = [
    canvas.styled(figured`rectangle(0, 0, ${width}, ${height})`, { color: 'blue' }),
    canvas.styled(shape, { color: 'orange', ...(isRemoved && { fill: 'strong' }) }),
    measured(canvas, figured`segment((0, 0), (${width}, 0))`, width, unit, { color: 'blue' }),
    measured(canvas, figured`segment((${width}, 0), (${width}, ${height}))`, height, unit, { color: 'blue' }),
    measured(canvas, call('segment', at(ZERO, top), at(base, top)), base, unit, orange),
    ...(piece === 'rectangle' || piece === 'triangle'
      ? [measured(canvas, call('segment', at(edge, ZERO), at(edge, reach)), reach, unit, orange)]
      : []),
  ];
  return { only, ...(apart !== undefined && { set: { [name]: apart } }) };
}

const outline = (corners: readonly Point[]): Expr => call('polygon', ...corners.map(({ x, y }) => tuple(x, y)));

function onGrid({ points, box }: Boxing, canvas: Canvas, ...under: string[]): string[] {
  return [
    axesAround(canvas, box.map(sizesOf), true).axes,
    ...under,
    canvas.styled(outline(points), { color: 'blue' }),
    ...points.map(({ x, y }) => canvas.styled(tuple(x, y), { color: 'blue', label: math(tuple(x, y)) })),
  ];
}
const frame = ({ box }: Boxing, canvas: Canvas): string =>
  canvas.styled(outline(box), { color: 'green', stroke: 'dashed', fill: 'none' });

function hinged(
  { base, side }: Included,
  degrees: Expr,
  canvas: Canvas,
  unit: string | undefined,
  withHeight: boolean,
): string[] {
  const [corner, end, apex] = [tuple(ZERO, ZERO), tuple(base, ZERO), figured`polar((0, 0), ${side}, ${degrees}°)`];
  return [
    canvas.styled(call('polygon', corner, end, apex), { color: 'blue' }),
    measured(canvas, call('segment', corner, end), base, unit),
    measured(canvas, call('segment', corner, apex), side, unit),
    canvas.styled(call('angle', end, corner, apex), {
      color: 'orange',
      label: degrees.kind === 'symbol' ? `{${degrees.name}}°` : `${pretty(degrees)}°`,
    }),
    ...(withHeight
      ? [canvas.styled(call('segment', apex, call('foot', apex, corner, end)), { color: 'green', stroke: 'dashed' })]
      : []),
  ];
}

export const areas: Pictures = {
  'pose-compound'({ args }, canvas, { question }) {
    defineNames(canvas, args.names, () => CAPTIONS.area);
    return compound(args, canvas, question.ask.unit);
  },
  'measure-one-piece': ({ args }, canvas, { question }) => compound(args, canvas, question.ask.unit, 1),
  'combine-pieces': ({ args }, canvas, { question }) => compound(args, canvas, question.ask.unit, 0),
  'pose-grid-area'({ args }, canvas) {
    defineNames(canvas, args.names, () => CAPTIONS.area);
    return onGrid(args, canvas);
  },
  'box-the-figure': ({ args }, canvas) => onGrid(args, canvas, frame(args, canvas)),
  'cut-off-corners': ({ args }, canvas) =>
    onGrid(
      args,
      canvas,
      frame(args, canvas),
      ...args.offcuts.map((corners) => canvas.styled(outline(corners), { color: 'orange', stroke: 'thin' })),
    ),
  'pose-included-angle'({ args }, canvas, { question }) {
    defineNames(canvas, args.names, () => CAPTIONS.area);
    return hinged(args, args.degrees, canvas, question.ask.unit, false);
  },
  'height-by-sine': ({ args }, canvas, { question }) => hinged(args, args.degrees, canvas, question.ask.unit, true),
};

export const areaClosings: Plays = {
  'pose-grid-area'({ args: { points, box } }, canvas) {
    const [last, others] = [points.at(-1) as Point, points.slice(0, -1)];
    const start = approximate(last.x);
    const turns = (x: number): string =>
      [...others.map(sizesOf), [x, approximate(last.y)] as const]
        .map(([px, py], at, all) => {
          const [[qx, qy], [rx, ry]] = [1, 2].map((on) => all[(at + on) % all.length]) as [
            [number, number],
            [number, number],
          ];
          return Math.sign((qx - px) * (ry - py) - (qy - py) * (rx - px));
        })
        .join();
    const reach = (way: number): number =>
      start + way * ([3, 2, 1].find((far) => turns(start + way * far) === turns(start)) ?? 0);
    const [min, max] = [reach(-1), reach(1)];
    if (min === max) return undefined;
    const x = canvas.handle(CAPTIONS.corner, min, max, start, 0.5);
    const shape = outline([...others, { x, y: last.y }]);
    const wide = [...box.map(sizesOf), ...[min, max].map((end) => [end, approximate(last.y)] as const)];
    return {
      only: [
        axesAround(canvas, wide, true).axes,
        canvas.styled(shape, { color: 'blue', label: `{area(${print(shape)})}` }),
        dragged(canvas, x, last.y, [x]),
      ],
      text: CAPTIONS.moveCorner,
    };
  },
  'halve-base-times-height'({ args }, canvas, { question }) {
    const angle = canvas.handle(CAPTIONS.angle, 10, 170, approximate(args.degrees), 1, '°');
    const area = figured`1/2 × ${args.base} × ${args.side} × sin(${angle}°)`;
    return {
      only: [
        ...hinged(args, angle, canvas, question.ask.unit, true),
        readout(chain(quoted(CAPTIONS.area), area, worked(area))),
      ],
      text: CAPTIONS.changeAngle,
    };
  },
};
