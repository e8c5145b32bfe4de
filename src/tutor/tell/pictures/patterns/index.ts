import { call, equation, list, num, quoted, tuple } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { print } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { put } from '../../../solve/algebra/trees.js';
import type { Point } from '../../../solve/coordinates/ids.js';
import { at, X, Y } from '../../../solve/coordinates/lines.js';
import { figured, filled } from '../../../solve/formula.js';
import { by, plus } from '../../../solve/numbers/numerals.js';
import type { Differencing, Racing, Secant, Tabled, Undoing } from '../../../solve/patterns/ids.js';
import { evaluated, stepwise } from '../../../solve/patterns/tables.js';
import type { Canvas, Pictures, Plays } from '../../canvas.js';
import { PATTERN_CAPTIONS as CAPTIONS } from '../../english/patterns/index.js';
import { math } from '../../english/phrases.js';
import { axesAround, defineNames, handle } from '../board.js';
import { barChart, chipRow } from '../chance/charts.js';
import { sizesOf } from '../functions/relations.js';
import { chain, dragged, handleAround, readout, stepFor, worked } from '../handles.js';

const MOST_ROWS = 6;
const dot = (canvas: Canvas, { x, y }: Point): string =>
  canvas.styled(tuple(x, y), { color: 'blue', label: math(tuple(x, y)) });
const graphOf = (canvas: Canvas, rule: Expr, color: 'blue' | 'orange' = 'blue'): string =>
  canvas.styled(call('graph', equation(Y, rule)), { color });

const plotted = ({ points }: Tabled, canvas: Canvas): string[] => [
  axesAround(canvas, [[0, 0], ...points.map(sizesOf)]).axes,
  ...points.map((point) => dot(canvas, point)),
];
const stair = (canvas: Canvas, from: Point, to: Point): string[] =>
  [
    [from, { x: to.x, y: from.y }],
    [{ x: to.x, y: from.y }, to],
  ].flatMap((ends) =>
    `${sizesOf(ends[0] as Point)}` === `${sizesOf(ends[1] as Point)}`
      ? []
      : canvas.styled(call('segment', ...ends.map(({ x, y }) => tuple(x, y))), { color: 'green', stroke: 'dashed' }),
  );

const curve = ({ rule, from, to }: Secant, canvas: Canvas): string[] => [
  axesAround(canvas, [[0, 0], sizesOf(from), sizesOf(to)]).axes,
  graphOf(canvas, rule),
];

/** One row for each position, so that any number of terms fits a phone. */
const columns = ({ rows }: Differencing, headings: readonly string[]): Expr =>
  call(
    'table',
    list([quoted('n'), ...headings.map(quoted)]),
    ...(rows[0] ?? [])
      .slice(0, MOST_ROWS)
      .map((_, place, all) =>
        list([num(place + 1), ...rows.map((row) => row[place - ((rows[0] ?? all).length - row.length)] ?? quoted(''))]),
      ),
  );

function bothGraphs({ rule, inverse }: Undoing, canvas: Canvas, withInverse: boolean): string[] {
  const reach = Math.max(5, ...[-1, 2].map((x) => Math.abs(approximate(at(rule, num(x))))));
  const { axes } = axesAround(
    canvas,
    [
      [-reach, -reach],
      [reach, reach],
    ],
    true,
  );
  return [axes, graphOf(canvas, rule), ...(withInverse ? [graphOf(canvas, inverse, 'orange')] : [])];
}

function racing({ rules, last }: Racing, canvas: Canvas): string[] {
  const most = Math.max(3, last) + 1;
  const [x] = handle(canvas, 'along', { min: 0, max: most, value: 1, integer: true, label: 'x' });
  const ends = rules.flatMap((rule) => [0, most].map((end) => [end, approximate(at(rule, num(end)))] as const));
  const colors = ['blue', 'orange'] as const;
  return [
    axesAround(canvas, [[0, 0], ...ends]).axes,
    ...rules.map((rule, place) => graphOf(canvas, rule, colors[place])),
    ...rules.map((rule, place) => canvas.styled(call('point', x, at(rule, x)), { color: colors[place], label: '' })),
  ];
}

export const pictures: Pictures = {
  'pose-table-pattern'({ args }, canvas) {
    defineNames(canvas, args.names, () => CAPTIONS.rate);
    const [first] = args.points as [Point];
    const rates = stepwise(args.points.map(sizesOf), ([x, y], [fromX, fromY]) => (y - fromY) / (x - fromX));
    const reach = Math.ceil(1.5 * Math.max(...rates.map(Math.abs), 1));
    const slope = canvas.handle(
      CAPTIONS.slope,
      -reach,
      reach,
      0,
      Math.min(stepFor(...rates) ?? 0.1, reach > 4 ? 1 : 0.5),
    );
    return [...plotted(args, canvas), graphOf(canvas, filled`${first.y} + ${slope}*(x - ${first.x})`, 'orange')];
  },
  'compare-rates': ({ args }, canvas) => [
    ...stepwise(args.points, (to, from) => stair(canvas, from, to)).flat(),
    ...plotted(args, canvas),
  ],
  'start-the-rule': ({ args }, canvas) => [...plotted(args, canvas), graphOf(canvas, args.rule, 'orange')],
  'pose-average-rate'({ args }, canvas) {
    defineNames(canvas, args.names, () => CAPTIONS.average);
    return curve(args, canvas);
  },
  'find-both-ends': ({ args }, canvas) => [...curve(args, canvas), dot(canvas, args.from), dot(canvas, args.to)],
  'slope-of-chord': ({ args: { from, to }, args }, canvas) => [
    ...curve(args, canvas),
    ...stair(canvas, from, to),
    canvas.styled(call('segment', tuple(from.x, from.y), tuple(to.x, to.y)), { color: 'orange' }),
    dot(canvas, from),
    dot(canvas, to),
  ],
  'pose-quadratic-sequence': ({
    args: {
      rows: [terms = []],
    },
  }) => [call('bars', list(terms.map((_, place) => num(place + 1))), list(terms))],
  'take-differences': ({ args }) => [columns(args, CAPTIONS.differences)],
  'take-away-squares': ({ args }) => [columns(args, CAPTIONS.parts)],
  'pose-recursion': ({ args }) => [chipRow(args.terms)],
  'pose-race'({ args }, canvas) {
    defineNames(canvas, args.names, () => CAPTIONS.greater);
    return racing(args, canvas);
  },
  'tabulate-the-race'({ args: { rules, last } }) {
    const inputs = [3, 2, 1, 0, -1].map((back) => num(Math.max(3, last) - back));
    return [
      call(
        'table',
        list([X, ...rules]),
        ...inputs.map((x) => list([x, ...rules.map((rule) => evaluated(at(rule, x)))])),
      ),
    ];
  },
  'see-who-leads': ({ args }, canvas) => racing(args, canvas),
  'pose-inverse': ({ args }, canvas) => bothGraphs(args, canvas, false),
  'swap-and-solve': ({ args }, canvas) => bothGraphs(args, canvas, true),
  'mirror-the-graph'({ args }, canvas) {
    const input = canvas.handle('x', -1, 2, 2, 0.25);
    const output = at(args.rule, input);
    return [
      ...bothGraphs(args, canvas, true),
      canvas.styled(call('graph', equation(Y, X)), { color: 'grey', stroke: 'dashed' }),
      canvas.styled(call('point', output, input), {
        color: 'orange',
        label: `({${print(output)}}, {${print(input)}})`,
      }),
      dragged(canvas, input, output, [input]),
    ];
  },
};

export const closings: Plays = {
  'slope-of-chord'({ args }, canvas) {
    const { rule, from, to } = args;
    const [start, stop] = [approximate(from.x), approximate(to.x)];
    const step = (stop - start) / 10;
    const end = canvas.handle(CAPTIONS.end, +(start + step).toPrecision(12), stop, stop, +step.toPrecision(12));
    const rate = filled`(${at(rule, end)} - ${from.y})/(${end} - ${from.x})`;
    return {
      only: [
        ...curve(args, canvas),
        canvas.styled(figured`segment((${from.x}, ${from.y}), (${end}, ${at(rule, end)}))`, { color: 'orange' }),
        dot(canvas, from),
        dragged(canvas, end, at(rule, end), [end]),
        readout(chain(quoted(CAPTIONS.average), worked(rate))),
      ],
      text: CAPTIONS.moveEnd,
    };
  },
  'join-quadratic-rule'({ args: { rule } }, canvas) {
    const position = canvas.handle('n', 4, 12, 6);
    const term = put(rule, 'n', position);
    return {
      only: [
        barChart([1, 2, 3, 'n'], [...[1, 2, 3].map((place) => put(rule, 'n', num(place))), term]),
        readout(chain(term, worked(term))),
      ],
      text: CAPTIONS.changePosition,
    };
  },
  'write-recursion'({ args: { terms, step, isRatio } }, canvas) {
    const first = handleAround(canvas, CAPTIONS.first, approximate(terms[0] as Expr));
    if (!first) return undefined;
    const own = [1, 2, 3].map((steps) =>
      isRatio ? by(first, filled`${step}^${num(steps)}`) : plus(first, by(num(steps), step)),
    );
    return { only: [barChart([1, 2, 3, 4], [first, ...own])], text: CAPTIONS.changeFirst };
  },
};
