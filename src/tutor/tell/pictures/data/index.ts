import { call, list, num, quoted, quotient, relation, tuple } from '../../../../expr/build.js';
import { approximate, clean } from '../../../../expr/numeric.js';
import { print } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf } from '../../../../expr/walk.js';
import { REGIONS } from '../../../problem/data.js';
import type { Point } from '../../../solve/coordinates/ids.js';
import type { Fitted, Scattered, Sorted } from '../../../solve/data/ids.js';
import { figured, filled } from '../../../solve/formula.js';
import { minus, plus } from '../../../solve/numbers/numerals.js';
import { axisRange, lineRange } from '../../../solve/ranges.js';
import type { Canvas, Pictures, Plays } from '../../canvas.js';
import { DATA_CAPTIONS } from '../../english/data/index.js';
import { defineNames, handle } from '../board.js';
import { Sketch } from '../equations/sketch.js';
import { chain, readout, stepFor, worked } from '../handles.js';
import { closings as chartClosings, charts } from './charts.js';

/** The points on their axes, which also hold a value that is to be predicted. */
function plotted({ points, axes }: Scattered, canvas: Canvas, ...beyond: Point[]): string[] {
  const sketch = new Sketch(canvas);
  const rangeOf = (axis: keyof Point) =>
    axisRange(
      [...points, ...beyond].map((point) => approximate(point[axis])),
      1,
    );
  return [
    sketch.axes(rangeOf('x'), rangeOf('y'), axes),
    ...new Set(points.map(({ x, y }) => sketch.dot(x, y, { color: 'blue' }))),
  ];
}

const heightAt = ({ middle }: Fitted, slope: Expr, x: Expr): Expr =>
  filled`${middle.y} + ${slope}*(${x} - ${middle.x})`;
const lineOf = (args: Fitted, canvas: Canvas, slope = args.slope): string[] => [
  canvas.styled(
    figured`line((${args.middle.x}, ${args.middle.y}), (${args.middle.x} + 1, ${args.middle.y} + ${slope}))`,
    { color: 'orange' },
  ),
  canvas.styled(tuple(args.middle.x, args.middle.y), { color: 'green', label: '', open: true }),
];

function sets({ sets: names, view, cells, lit }: Sorted, ...more: Expr[]): Expr {
  const [a = '', b = '', notA, notB] = names;
  const headings =
    view === 'venn' ? [a, b] : [a, b, notA || DATA_CAPTIONS.not(a), notB || DATA_CAPTIONS.not(b), DATA_CAPTIONS.total];
  const marked = list(lit.map((region) => num(REGIONS.indexOf(region) + 1)));
  return call(
    view === 'venn' ? 'venn' : 'twoWayTable',
    list(headings.map(quoted)),
    list(cells.map((cell) => cell ?? quoted('?'))),
    marked,
    ...more,
  );
}
const asSets = ({ args }: { args: Sorted }): Expr[] => [sets(args)];

export const pictures: Pictures = {
  ...charts,
  'pose-scatter': ({ args }, canvas) => plotted(args, canvas),
  'see-the-trend'({ args }, canvas) {
    defineNames(canvas, args.names, (at) => DATA_CAPTIONS.scatter[at]);
    const { x, y } = args.middle;
    const means = [figured`line((${x}, ${y}), (${x} + 1, ${y}))`, figured`line((${x}, ${y}), (${x}, ${y} + 1))`];
    return [
      ...plotted(args, canvas),
      ...means.map((line) => canvas.styled(line, { color: 'green', stroke: 'dashed' })),
    ];
  },
  'fit-by-eye'({ args }, canvas) {
    const [across, up] = (['x', 'y'] as const)
      .map((axis) => args.points.map((point) => approximate(point[axis])))
      .map((all) => Math.max(...all) - Math.min(...all));
    const step = clean(lineRange([0, (100 * (up as number)) / (across as number)]).unit / 500);
    const [slope] = handle(canvas, 'slope_tried', {
      min: -40 * step,
      max: 40 * step,
      value: 0,
      step,
      label: DATA_CAPTIONS.slope,
    });
    const misses = args.points.map(({ x, y }) => minus(y, heightAt(args, slope, x)));
    const bars = args.points.map(({ x, y }) =>
      canvas.styled(call('segment', tuple(x, y), tuple(x, heightAt(args, slope, x))), {
        color: 'red',
        when: print(relation(y, '!=', heightAt(args, slope, x))),
      }),
    );
    const total = readout(
      chain(quoted(DATA_CAPTIONS.misses), worked(plus(...misses.map((miss) => filled`${miss}^2`)))),
    );
    return [...new Set([...plotted(args, canvas), ...bars]), ...lineOf(args, canvas, slope), total];
  },
  'fit-least-squares': ({ args }, canvas) => [...plotted(args, canvas), ...lineOf(args, canvas)],
  'predict-from-line': ({ args }, canvas) => [
    ...plotted(args, canvas, args.at),
    ...lineOf(args, canvas),
    canvas.styled(tuple(args.at.x, args.at.y), { color: 'red', label: '' }),
  ],

  'pose-two-sets': ({ args }) => [sets(args, ...(args.view === 'table' ? [quoted('bare')] : []))],
  'pose-conditional'({ args }, canvas) {
    defineNames(canvas, args.names, () => DATA_CAPTIONS.conditional);
    return [sets(args)];
  },
  'fill-region': asSets,
  'count-regions': asSets,
  'narrow-to-given': asSets,
  'chance-of-regions': asSets,
  'check-regions': asSets,
  'pose-members'({ args }, canvas) {
    defineNames(canvas, args.names, () => DATA_CAPTIONS.both);
    return [sets(args)];
  },
  'place-members'({ args }, canvas) {
    const max = args.cells.flatMap((cell) => (cell ? childrenOf(cell) : [])).length;
    return [
      args.isShared
        ? sets(args)
        : sets(
            args,
            handle(canvas, 'placed', { min: 0, max, value: max, integer: true, label: DATA_CAPTIONS.member })[0],
          ),
    ];
  },
  'read-members': asSets,
};

export const closings: Plays = {
  ...chartClosings,
  'pose-conditional'({ args }, canvas) {
    const [both, other] = args.cells as [Expr, Expr];
    const whole = approximate(plus(both, other));
    const fits = canvas.handle(DATA_CAPTIONS.both, 0, whole, approximate(both));
    const share = readout(chain(quoted(DATA_CAPTIONS.conditional), quotient(fits, num(whole))));
    return {
      only: [
        sets({ ...args, cells: [fits, minus(num(whole), fits), ...args.cells.slice(2)], lit: ['both', 'first'] }),
        share,
      ],
      text: DATA_CAPTIONS.changeGiven,
    };
  },
  'check-regions'({ args }, canvas) {
    const [both = 0, first = 0, second = 0, neither = both] = args.cells.map((cell) => cell && approximate(cell));
    const step = stepFor(both, first, second, neither) ?? Math.min(both, first, second, neither) / 4;
    const [min, max] = [both - Math.min(both, neither), both + Math.min(first, second)];
    if (!step || min === max) return undefined;
    const shared = canvas.handle(DATA_CAPTIONS.both, clean(min), clean(max), both, step);
    const gain = minus(shared, args.cells[0] as Expr);
    const cells = args.cells.map((cell, at) => cell && (at === 0 ? shared : (at === 3 ? plus : minus)(cell, gain)));
    return {
      only: [sets({ ...args, cells, lit: ['both'] })],
      text: args.view === 'venn' ? DATA_CAPTIONS.changeOverlap : DATA_CAPTIONS.changeCell,
    };
  },
};
