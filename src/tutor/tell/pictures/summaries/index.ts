import { call, list, num, quoted, quotient, tuple } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import type { Point } from '../../../solve/coordinates/ids.js';
import { figured, filled } from '../../../solve/formula.js';
import { plus } from '../../../solve/numbers/numerals.js';
import { stepwise } from '../../../solve/patterns/tables.js';
import { rangeOver } from '../../../solve/ranges.js';
import type { Climbing, Fenced, Paired, Stemmed } from '../../../solve/summaries/ids.js';
import { withinFences } from '../../../solve/summaries/index.js';
import type { Canvas, Pictures, Plays } from '../../canvas.js';
import { SUMMARY_NAMES } from '../../english/data/charts.js';
import { SUMMARY_CAPTIONS as CAPTIONS } from '../../english/summaries/index.js';
import { axesAround, defineNames, type Look } from '../board.js';
import { chipRow } from '../chance/charts.js';
import { sizesOf } from '../functions/relations.js';
import { chain, readout, stepFor, worked } from '../handles.js';

const stems = ({ rows }: Stemmed, withLeaves: boolean): Expr =>
  call('stemAndLeaf', ...rows.map(({ stem, leaves }) => list([stem, ...(withLeaves ? leaves : [])].map(num))));

function fencedLine({ sorted, fences }: Fenced, ...items: Expr[]): Expr {
  const { low, high } = rangeOver([...sorted, ...fences]);
  return call('numberLine', figured`${low}`, figured`${high}`, ...items);
}

const twoBoxes = ({ boxes, sets }: Paired, ...shift: Expr[]): Expr =>
  call('boxPlots', list(sets.map(quoted)), ...boxes.map(({ five }) => list(five)), ...shift);

const GUIDE: Look = { color: 'orange', stroke: 'dashed' };

function ogive({ points }: Climbing, canvas: Canvas): string[] {
  const dots = points.map(({ x, y }) => tuple(x, y));
  return [
    axesAround(canvas, points.map(sizesOf)).axes,
    ...stepwise(dots, (to, from) => canvas.styled(call('segment', from, to), { color: 'blue' })),
    ...dots.map((dot) => canvas.styled(dot, { color: 'blue', label: '' })),
  ];
}

export const pictures: Pictures = {
  'pose-stems'({ args }, canvas) {
    defineNames(canvas, args.names, () => CAPTIONS.values);
    return [chipRow(args.values)];
  },
  'write-the-stems': ({ args }) => [chipRow(args.values), stems(args, false)],
  'hang-the-leaves': ({ args }) => [stems(args, true)],
  'pose-outliers'({ args }, canvas) {
    defineNames(canvas, args.names, (at) => CAPTIONS.fenced[at]);
    return [chipRow(args.sorted)];
  },
  'find-the-box': ({ args }) => [call('boxPlot', list(args.sorted), list(args.five))],
  'put-up-fences': ({ args }) => [fencedLine(args, withinFences(args.fences))],
  'look-past-fences': ({ args }) => [fencedLine(args, withinFences(args.fences), ...args.outliers)],
  'pose-outlier-effect'({ args }, canvas) {
    defineNames(canvas, args.names, (at) => CAPTIONS.pulled[at]);
    return [call('dotPlot', list([...args.others, args.outlier]), args.outlier)];
  },
  'judge-the-pull': ({ args: { others, outlier, means, medians } }) => [
    call(
      'dotPlot',
      list([...others, outlier]),
      list([means[0] as Expr, quoted(CAPTIONS.mean)]),
      list([medians[0] as Expr, quoted(CAPTIONS.median)]),
    ),
  ],
  'pose-standard-deviation'({ args }, canvas) {
    defineNames(canvas, args.names, () => CAPTIONS.deviation);
    return [call('distances', list(args.values), args.mean)];
  },
  'pose-cumulative'({ args }, canvas) {
    defineNames(canvas, args.names, (at) => SUMMARY_NAMES[args.wanted[at] ?? 'median']);
    return [call('frequencies', quoted('table'), list(args.edges), list(args.counts))];
  },
  'keep-a-running-total'({ args }, canvas) {
    const total = approximate((args.points.at(-1) as Point).y);
    const level = canvas.handle(CAPTIONS.level, 0, total, Math.round(total / 3), total > 200 ? total / 100 : 1);
    return [...ogive(args, canvas), canvas.styled(figured`line((0, ${level}), (1, ${level}))`, GUIDE)];
  },
  'read-off-the-curve'({ args }, canvas) {
    const { x, y } = args.at;
    const ways = [
      figured`segment((${args.edges[0] as Expr}, ${y}), (${x}, ${y}))`,
      figured`arrow((${x}, ${y}), (${x}, 0))`,
    ];
    return [...ogive(args, canvas), ...ways.map((way) => canvas.styled(way, GUIDE))];
  },
  'pose-two-lists'({ args }, canvas) {
    defineNames(canvas, args.names, (at) => CAPTIONS.paired(args.sets, at));
    return [twoBoxes(args)];
  },
};

/** A handle for a value that moves away from the others, by up to their range. */
function leaving(canvas: Canvas, label: string, value: Expr, others: readonly Expr[]): Expr | undefined {
  const [start, sizes] = [approximate(value), others.map((other) => approximate(other))];
  const step = stepFor(start);
  const reach = step && step * Math.ceil(Math.max(...sizes.map((size) => Math.abs(size - start)), step) / step);
  if (!step || !reach) return undefined;
  return start < Math.max(...sizes)
    ? canvas.handle(label, start - reach, start, start, step)
    : canvas.handle(label, start, start + reach, start, step);
}

export const closings: Plays = {
  'hang-the-leaves'(
    {
      args: {
        rows: [first],
        unit,
        values,
      },
    },
    canvas,
  ) {
    const whole = filled`${num(first?.stem ?? 0)} × 10 + ${canvas.handle(CAPTIONS.leaf, 0, 9, first?.leaves[0] ?? 0)}`;
    const value = approximate(unit) === 1 ? whole : filled`${{ ...whole, parens: true }} × ${unit}`;
    const others = values.toSorted((a, b) => approximate(a) - approximate(b)).slice(1);
    return {
      only: [call('dotPlot', list([value, ...others])), readout(chain(value, worked(value)))],
      text: CAPTIONS.changeLeaf,
    };
  },
  'look-past-fences'({ args }, canvas) {
    const { low, high, unit } = rangeOver([...args.sorted, ...args.fences]);
    const value = canvas.handle(CAPTIONS.value, low, high, approximate(args.five[4] as Expr), unit / 10);
    return {
      only: [fencedLine(args, ...args.fences, list([value, withinFences(args.fences)]))],
      text: CAPTIONS.moveValue,
    };
  },
  'judge-the-pull'({ args: { others, outlier, medians } }, canvas) {
    const free = leaving(canvas, CAPTIONS.outlier, outlier, others);
    if (!free) return undefined;
    const mean = quotient(plus(...others, free), num(others.length + 1));
    return {
      only: [
        call(
          'dotPlot',
          list([...others, free]),
          list([mean, quoted(CAPTIONS.mean)]),
          list([medians[0] as Expr, quoted(CAPTIONS.median)]),
        ),
      ],
      text: CAPTIONS.moveOutlier,
    };
  },
  'root-the-mean-square'({ args: { values } }, canvas) {
    const [largest, ...others] = values.toSorted((a, b) => approximate(b) - approximate(a)) as [Expr, ...Expr[]];
    const free = leaving(canvas, CAPTIONS.value, largest, others);
    if (!free) return undefined;
    const all = [...others, free];
    const mean = quotient(plus(...all), num(all.length));
    const deviation = call(
      'sqrt',
      quotient(plus(...all.map((value) => filled`(${value} - ${mean})^2`)), num(all.length)),
    );
    return {
      only: [call('dotPlot', list(all)), readout(chain(quoted(CAPTIONS.deviation), worked(deviation)))],
      text: CAPTIONS.moveLast,
    };
  },
  'compare-spreads'({ args }, canvas) {
    const { unit } = rangeOver(args.boxes.flatMap(({ five }) => five));
    return {
      only: [twoBoxes(args, canvas.handle(CAPTIONS.shift(args.sets[1] ?? ''), -2 * unit, 2 * unit, 0, unit / 2))],
      text: CAPTIONS.moveSet,
    };
  },
};
