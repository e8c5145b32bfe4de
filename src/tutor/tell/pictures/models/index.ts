import { call, equation, list, num, quoted, symbol, tuple, ZERO } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import { put } from '../../../solve/algebra/trees.js';
import type { Point } from '../../../solve/coordinates/ids.js';
import { Y } from '../../../solve/coordinates/lines.js';
import { filled } from '../../../solve/formula.js';
import type { Fitting, Plotted, Ringed, Steady } from '../../../solve/models/ids.js';
import { evaluated } from '../../../solve/patterns/tables.js';
import type { Canvas, Pictures } from '../../canvas.js';
import { MODEL_CAPTIONS as CAPTIONS } from '../../english/models/index.js';
import { math } from '../../english/phrases.js';
import { axesAround, type Look } from '../board.js';
import { sizesOf } from '../functions/relations.js';
import { chain, dragged, handleOn, readout, stepFor, worked } from '../handles.js';

const paired = ({ x, y }: Point): Expr => tuple(x, y);
const dot = (canvas: Canvas, point: Point, color: Look['color'] = 'blue'): string =>
  canvas.styled(paired(point), { color, label: math(paired(point)) });
const graphOf = (canvas: Canvas, rule: Expr): string =>
  canvas.styled(call('graph', equation(Y, rule)), { color: 'green' });

const gridFor = ({ points }: Plotted, canvas: Canvas) =>
  axesAround(canvas, [[-2, -2], [2, 2], ...points.map(sizesOf)], true);

const amountAt = ({ rule, letter }: Steady, count: Expr): Expr => put(rule, letter, count);
const steadyTable = (args: Steady, rows: number): Expr =>
  call(
    'table',
    list([symbol(args.letter), quoted(CAPTIONS.amount)]),
    ...Array.from({ length: rows }, (_, count) => list([num(count), evaluated(amountAt(args, num(count)))])),
  );

/** The line from its start to `reach`, or to where a falling amount runs out. */
function steadyLine(args: Steady, canvas: Canvas, reach?: number) {
  const lasts = -approximate(args.start) / approximate(args.rate);
  const most = reach ?? (lasts > 0 && approximate(args.rate) < 0 ? Math.max(2, Math.floor(lasts)) : 8);
  const ends = [ZERO, num(most)].map((x): Point => ({ x, y: evaluated(amountAt(args, x)) }));
  const { axes } = axesAround(canvas, [[0, 0], ...ends.map(sizesOf)]);
  return { most, drawn: [axes, canvas.styled(call('segment', ...ends.map(paired)), { color: 'blue' })] };
}

function fixedPoints({ anchors, through, rule }: Fitting, canvas: Canvas): string[] {
  const places = [...anchors, ...(through ? [through] : [])].map(sizesOf);
  const middle = anchors.reduce((all, { x }) => all + approximate(x), 0) / anchors.length;
  const reach = Math.max(2, ...places.map(([x]) => Math.abs(x - middle) + 1));
  const curve = [-reach, 0, reach].map(
    (off) => [middle + off, approximate(rule, new Map([['x', middle + off]]))] as const,
  );
  return [
    axesAround(canvas, [[0, 0], ...places, ...curve]).axes,
    ...anchors.map((anchor) => dot(canvas, anchor)),
    ...(through ? [dot(canvas, through, 'orange')] : []),
  ];
}

function ring({ centre, square, point }: Ringed, canvas: Canvas) {
  const [[x, y], radius] = [sizesOf(centre), Math.sqrt(approximate(square))];
  const grid = axesAround(canvas, [[x - radius, y - radius], [x + radius, y + radius], sizesOf(point)], true);
  const circle = canvas.styled(call('circle', paired(centre), call('sqrt', square)), { color: 'blue', fill: 'none' });
  return { ...grid, drawn: [grid.axes, circle, canvas.styled(paired(centre), { color: 'blue', label: '' })] };
}

export const pictures: Pictures = {
  'pose-plotting'({ args }, canvas) {
    const [{ axes, across, up }, [x, y]] = [gridFor(args, canvas), sizesOf(args.points[0] as Point)];
    const handles = [handleOn(canvas, 'x', across, 0, x), handleOn(canvas, 'y', up, 0, y)] as const;
    return [axes, dragged(canvas, ...handles, handles)];
  },
  'plot-one-point'({ args }, canvas) {
    const { x, y } = args.points[args.done - 1] as Point;
    const legs = [
      [x, tuple(ZERO, ZERO), tuple(x, ZERO)],
      [y, tuple(x, ZERO), tuple(x, y)],
    ] as const;
    return [
      gridFor(args, canvas).axes,
      ...legs.flatMap(([size, from, to]) =>
        approximate(size) === 0 ? [] : canvas.styled(call('arrow', from, to), { color: 'orange' }),
      ),
      ...args.points.slice(0, args.done).map((point) => dot(canvas, point)),
    ];
  },
  'pose-steady-change': ({ args }) => [steadyTable(args, 2)],
  'tabulate-steady-change': ({ args }) => [steadyTable(args, 4)],
  'write-steady-rule'({ args }, canvas) {
    const { most, drawn } = steadyLine(args, canvas);
    const count = canvas.handle(args.letter, 0, most, 1);
    const amount = amountAt(args, count);
    return [...drawn, dragged(canvas, count, amount, [count], ''), readout(chain(amount, worked(amount)))];
  },
  'use-steady-rule': ({ args }, canvas) => [
    ...steadyLine(args, canvas, Math.ceil(approximate(args.at.x))).drawn,
    dot(canvas, args.at, 'orange'),
  ],
  'pose-parabola-fit': ({ args }, canvas) => fixedPoints(args, canvas),
  'shape-the-parabola'({ args }, canvas) {
    const [size, level] = [approximate(args.stretch), (args.anchors[0] as Point).y];
    const reach = Math.ceil(Math.abs(size)) + 1;
    const stretch = canvas.handle(
      CAPTIONS.stretch,
      -reach,
      reach,
      size === 1 && args.through ? -1 : 1,
      Math.min(reach > 8 ? 1 : 0.25, stepFor(size) ?? 0.05),
    );
    return [graphOf(canvas, filled`${stretch}*(${args.shape} - ${level}) + ${level}`), ...fixedPoints(args, canvas)];
  },
  'stretch-to-the-point': ({ args }, canvas) => [graphOf(canvas, args.rule), ...fixedPoints(args, canvas)],
  'multiply-parabola-out': ({ args }, canvas) => [graphOf(canvas, args.rule), ...fixedPoints(args, canvas)],
  'pose-point-and-circle'({ args }, canvas) {
    const { drawn, across, up } = ring(args, canvas);
    const [x, y] = sizesOf(args.centre);
    const handles = [handleOn(canvas, 'x', across, x + 1), handleOn(canvas, 'y', up, y + 1)] as const;
    const squares = filled`(${handles[0]} - ${args.centre.x})^2 + (${handles[1]} - ${args.centre.y})^2`;
    return [...drawn, dragged(canvas, ...handles, handles), readout(chain(squares, worked(squares)))];
  },
  'square-the-distance'({ args }, canvas) {
    const isApart = `${sizesOf(args.point)}` !== `${sizesOf(args.centre)}`;
    const join = call('segment', paired(args.centre), paired(args.point));
    return [
      ...ring(args, canvas).drawn,
      ...(isApart ? [canvas.styled(join, { color: 'orange' })] : []),
      dot(canvas, args.point, 'orange'),
    ];
  },
};
