import { call, equation, num, ONE, quoted, relation, symbol, tuple, ZERO } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { print } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { at, Y } from '../../../solve/coordinates/lines.js';
import { figured, filled } from '../../../solve/formula.js';
import type { Growing, Moved, Mover, Round } from '../../../solve/functions/ids.js';
import { by, minus, plus } from '../../../solve/numbers/numerals.js';
import { axisRange } from '../../../solve/ranges.js';
import type { Canvas, Pictures, Plays, Staging } from '../../canvas.js';
import { GRAPH_CAPTIONS } from '../../english/functions/graphs.js';
import { math } from '../../english/phrases.js';
import { axesAround, defineNames, handle } from '../board.js';
import { Sketch } from '../equations/sketch.js';
import { chain, readout, stepFor } from '../handles.js';
import { relations, sizesOf } from './relations.js';

const SHOWN_AT = { a: 2, h: 3, k: 2 };

/** The parent graph, and the one that these movers make of it. Those that are `free` have sliders. */
function moved({ base, parent, movers }: Moved, canvas: Canvas, active: readonly Mover[], free = active): Staging {
  const sizeOf = (mover: Mover): number =>
    movers[mover]?.kind === 'symbol' ? SHOWN_AT[mover] : approximate(movers[mover] ?? ZERO);
  const reach = Math.max(5, ...(['h', 'k'] as const).map((mover) => Math.ceil(Math.abs(sizeOf(mover))) + 1));
  const [a, h, k] = (['a', 'h', 'k'] as const).map((mover) => {
    const own = movers[mover];
    if (!own || !active.includes(mover)) return undefined;
    if (!free.includes(mover)) return own;
    const most = mover === 'a' ? Math.max(3, Math.ceil(Math.abs(sizeOf('a')))) : reach - 1;
    const label = own.kind === 'symbol' ? own.name : mover;
    return handle(canvas, `mover_${mover}`, {
      min: -most,
      max: most,
      value: sizeOf(mover),
      step: Math.min(0.5, stepFor(sizeOf(mover)) ?? 0.5),
      label,
    })[0];
  });
  const lifted = (height: Expr): Expr => plus(a ? filled`${a}*${height}` : height, ...(k ? [k] : []));
  const height = lifted(h ? at(base, filled`x - ${h}`) : base);
  const marks = (parent === 'reciprocal' ? [ONE] : active.join() === 'a' ? [ONE] : [ZERO]).flatMap((x) => [
    canvas.styled(tuple(x, at(base, x)), { color: 'grey', label: '' }),
    ...(active.length > 0
      ? [canvas.styled(tuple(h ? plus(x, h) : x, lifted(at(base, x))), { color: 'red', label: '' })]
      : []),
  ]);
  const axes = canvas.styled(figured`axes(${-reach - 1}, ${reach + 1}, ${-reach}, ${reach + 1})`, {});
  const own = canvas.styled(
    call('graph', equation(Y, base)),
    active.length > 0 ? { color: 'grey', stroke: 'dashed' } : { color: 'blue' },
  );
  if (active.length === 0) return { only: [axes, own, ...marks] };
  return {
    only: [
      axes,
      own,
      canvas.styled(call('graph', equation(Y, height)), { color: 'blue' }),
      ...marks,
      readout(chain(quoted('y'), height)),
    ],
  };
}

const moversIn = ({ movers }: Moved) => Object.keys(movers) as Mover[];

/** The amount at the end of each period, and with `isJoined` the curve through them. */
function grown(
  { start, factor, period = ONE }: Growing,
  canvas: Canvas,
  count: number,
  isJoined = false,
  free = factor,
  last = 5,
): string[] {
  const sketch = new Sketch(canvas);
  const top = approximate(start) * Math.max(free === factor ? 1 : 2, approximate(factor) ** last);
  const axes = sketch.axes(axisRange([0, last * approximate(period)], 1), axisRange([0, top], 1), ['t', 'y']);
  const times = Array.from({ length: count }, (_, at) => at);
  const dots = times.map((n) => sketch.dot(by(num(n), period), filled`${start}*${free}^${num(n)}`, { color: 'blue' }));
  return [
    axes,
    ...(isJoined ? [sketch.curve(filled`${start}*${free}^(x/${period})`, 'x', { color: 'orange' })] : []),
    ...dots,
  ];
}

function circle({ centre, radius, points }: Round, canvas: Canvas, hasCentre = true): string[] {
  const [[x, y], size] = [sizesOf(centre), approximate(radius)];
  const middle = tuple(centre.x, centre.y);
  const labelled = (point: Expr): string => canvas.styled(point, { label: math(point) });
  return [
    axesAround(
      canvas,
      [
        [x - size, y - size],
        [x + size, y + size],
      ],
      true,
    ).axes,
    canvas.styled(call('circle', middle, radius), { color: 'blue', fill: 'none' }),
    ...(hasCentre ? [labelled(middle)] : []),
    ...points.map((point) => labelled(tuple(point.x, point.y))),
  ];
}

/** The radius to a point, with the steps across and up that make a right triangle of it. */
function legs({ centre }: Round, canvas: Canvas, across: Expr, up: Expr): string[] {
  const [middle, corner, point] = [
    tuple(centre.x, centre.y),
    tuple(plus(centre.x, across), centre.y),
    tuple(plus(centre.x, across), plus(centre.y, up)),
  ];
  const leg = (from: Expr, to: Expr, size: Expr, color: 'green' | 'orange'): string[] =>
    approximate(size) === 0
      ? []
      : [canvas.styled(call('segment', from, to), { color, when: print(relation(size, '!=', ZERO)) })];
  return [
    ...leg(middle, corner, across, 'green'),
    ...leg(corner, point, up, 'orange'),
    canvas.styled(call('segment', middle, point), { color: 'purple' }),
  ];
}

function goingRound(args: Round, canvas: Canvas): (string | Expr)[] {
  const [angle, name] = handle(canvas, 'round', { min: 0, max: 360, value: 50, step: 5 });
  const [across, up] = [filled`${args.radius}*cos(${angle}°)`, filled`${args.radius}*sin(${angle}°)`];
  const point = canvas.styled(tuple(plus(args.centre.x, across), plus(args.centre.y, up)), {
    color: 'purple',
    drag: name,
    label: '',
  });
  return [...circle({ ...args, points: [] }, canvas), ...legs(args, canvas, across, up), point];
}

export const pictures: Pictures = {
  ...relations,
  'pose-moved-graph': ({ args }, canvas) => moved(args, canvas, []),
  'move-graph-by'({ args }, canvas) {
    const sofar = moversIn(args).slice(0, moversIn(args).indexOf(args.mover) + 1);
    return moved(
      args,
      canvas,
      sofar.filter((mover) => mover === args.mover || args.movers[mover]?.kind !== 'symbol'),
      [args.mover],
    );
  },
  'move-graph-freely': ({ args }, canvas) => moved(args, canvas, moversIn(args)),
  'pose-growth': ({ args }, canvas) => grown(args, canvas, 1),
  'find-growth-factor': ({ args }, canvas) => grown(args, canvas, 2),
  'multiply-each-period': ({ args }, canvas) => grown(args, canvas, 6, args.isLast),
  'write-growth-rule': ({ args }, canvas) => grown(args, canvas, 6, true),
  'use-growth-rule'({ args }, canvas) {
    const count = approximate(args.at) / approximate(args.period ?? ONE);
    const reached = canvas.styled(tuple(args.at, filled`${args.start}*${args.factor}^${num(Math.round(count))}`), {
      color: 'red',
      label: '',
    });
    return [...grown(args, canvas, Math.min(6, count), true, args.factor, Math.max(5, count)), reached];
  },
  'pose-circle': ({ args }, canvas) =>
    args.isRadiusGiven ? goingRound(args, canvas) : circle(args, canvas, args.points.length < 2),
  'centre-from-diameter': ({ args }, canvas) => circle(args, canvas),
  'radius-from-point'({ args }, canvas) {
    const {
      centre,
      points: [point = centre],
    } = args;
    return [...circle(args, canvas), ...legs(args, canvas, minus(point.x, centre.x), minus(point.y, centre.y))];
  },
  'circle-by-pythagoras': ({ args }, canvas) => goingRound(args, canvas),
  'pose-circle-equation': ({ args }, canvas) => circle(args, canvas, false),
  'read-the-circle'({ args }, canvas) {
    defineNames(canvas, args.names, (at) => GRAPH_CAPTIONS.circle[at]);
    return goingRound(args, canvas);
  },
};

export const closings: Plays = {
  'pose-growth'({ args }, canvas) {
    const value = approximate(args.factor);
    const step = Math.min(0.05, stepFor(value) ?? 0.05);
    const free = canvas.handle(GRAPH_CAPTIONS.factor, Math.min(0.5, value), Math.max(1.5, value), value, step);
    const rule = readout(
      chain(quoted('y'), by(args.start, filled`${free}^${args.period ? filled`t/${args.period}` : symbol('t')}`)),
    );
    return { only: [...grown(args, canvas, 1, true, free), rule], text: GRAPH_CAPTIONS.changeFactor };
  },
};
