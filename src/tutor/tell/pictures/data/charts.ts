import { call, list, num, quoted, quotient } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import { SUMMARIES } from '../../../problem/data.js';
import type { Boxed, Deviating, Tallied } from '../../../solve/data/ids.js';
import { middleOf } from '../../../solve/data/spread.js';
import { filled } from '../../../solve/formula.js';
import { by, minus, plus } from '../../../solve/numbers/numerals.js';
import { lineRange } from '../../../solve/ranges.js';
import type { Canvas, Pictures, Plays } from '../../canvas.js';
import { CHART_CAPTIONS, groupName, SUMMARY_NAMES } from '../../english/data/charts.js';
import { defineNames, handle } from '../board.js';
import { chipRow } from '../chance/charts.js';
import { chain, handleAround, readout, stepFor, worked } from '../handles.js';

/** A longer list is drawn only once, to keep the page small. */
const MOST_REDRAWN = 12;
const VIEWS = {
  'dot-plot': 'dots',
  histogram: 'bars',
  'frequency-table': 'tally',
  'bar-chart': 'bars',
  'pie-chart': 'bars',
};

const frequencies = ({ type, labels, edges }: Tallied, counts: readonly Expr[]): Expr =>
  call('frequencies', quoted(VIEWS[type]), list(edges ?? labels), list(counts));
const itemsOf = ({ data }: Tallied): Expr[] => data.map(([item]) => item);
const pie = (args: Tallied, amounts: readonly Expr[], done: number): Expr =>
  call('pieChart', list(amounts.map((_, at) => quoted(groupName(args, at)))), list(amounts), num(done));

/** The chart with so many of the items placed. */
function placing(args: Tallied, canvas: Canvas, count: number) {
  const { data, counts } = args;
  const [placed, name] = handle(canvas, 'placed', {
    min: 0,
    max: data.length,
    value: data.length,
    integer: true,
    label: CHART_CAPTIONS.placed,
  });
  const groups = list(data.map(([, group]) => num(group + 1)));
  const chart = frequencies(args, counts);
  const live = chart.kind === 'call' ? call(chart.name, ...chart.args, list(itemsOf(args)), groups, placed) : chart;
  return { only: [live], set: { [name]: count } };
}

/** Given frequencies, of which the first can be changed. */
function withFirstFree(args: Tallied, canvas: Canvas): Expr[] {
  const free = handleAround(canvas, `${groupName(args, 0)}`, approximate(args.counts[0] as Expr), 0);
  return [frequencies(args, free ? args.counts.with(0, free) : args.counts)];
}

const boxPlot = ({ sorted, five }: Boxed): Expr => call('boxPlot', list(sorted), list(five));
const distances = ({ values, mean }: Deviating, centre = mean, ...band: Expr[]): Expr =>
  call('distances', list(values), centre, ...band);

export const charts: Pictures = {
  'pose-chart'({ args }, canvas) {
    const { type, names, data } = args;
    const { angle, total, frequencyOf } = CHART_CAPTIONS;
    defineNames(canvas, names, (at) =>
      type === 'pie-chart'
        ? angle(groupName(args, at))
        : at === names.length - 1
          ? total
          : frequencyOf(groupName(args, at)),
    );
    if (type === 'pie-chart') return [...(data.length > 0 ? [chipRow(itemsOf(args))] : []), pie(args, args.counts, 0)];
    return [
      data.length > 0
        ? chipRow(itemsOf(args))
        : call('frequencies', quoted('table'), list(args.edges ?? args.labels), list(args.counts)),
    ];
  },
  'choose-groups': ({ args }, canvas) =>
    args.data.length > 0 ? placing(args, canvas, 0) : [frequencies(args, args.counts)],
  'tally-the-data': ({ args }, canvas) => placing(args, canvas, 1),
  'read-the-chart': ({ args }) => [frequencies(args, args.counts)],
  'cut-one-slice': ({ args }) => [pie(args, args.counts, args.done)],
  'pose-table-mean'({ args }, canvas) {
    defineNames(canvas, args.names, () => CHART_CAPTIONS.mean);
    return [frequencies(args, args.counts)];
  },

  'pose-quartiles'({ args }, canvas) {
    defineNames(canvas, args.names, (at) => SUMMARY_NAMES[SUMMARIES[at] ?? 'range']);
    return [chipRow(args.values.length > MOST_REDRAWN ? args.sorted : args.values)];
  },
  'order-for-quartiles': ({ args }) => [chipRow(args.sorted)],
  'halve-the-data'({ args: { sorted, which } }) {
    if (sorted.length > MOST_REDRAWN) return undefined;
    const [all, half] = [[...sorted.keys()], sorted.length >> 1];
    const groups = [all, all.slice(0, half), all.slice(-half)].slice(0, ['median', 'q1', 'q3'].indexOf(which) + 1);
    return [
      chipRow(
        sorted,
        groups.flatMap((group) => middleOf(group)),
      ),
    ];
  },
  'draw-the-box': ({ args }) => [boxPlot(args)],
  'pose-deviation'({ args }, canvas) {
    defineNames(canvas, args.names, (at) => CHART_CAPTIONS.deviation[at]);
    const sizes = args.values.map((value) => approximate(value));
    const [min, max] = [Math.min(...sizes), Math.max(...sizes)];
    const step = Math.min(stepFor(min, approximate(args.mean)) ?? Infinity, lineRange(sizes).unit / 2);
    return [
      distances(
        args,
        min < max
          ? handle(canvas, 'centre', { min, max, value: min, step, label: CHART_CAPTIONS.centre })[0]
          : args.mean,
      ),
    ];
  },
  'balance-the-data': ({ args }) => [distances(args)],
  'average-distances': ({ args }) => [distances(args, args.mean, args.results.at(-1) as Expr)],
};

export const closings: Plays = {
  'read-the-chart': ({ args }, canvas) =>
    args.data.length > 0 ? undefined : { only: withFirstFree(args, canvas), text: CHART_CAPTIONS.changeBar },
  'finish-the-pie'({ args }, canvas) {
    const others = args.counts.slice(1).some((count) => approximate(count) > 0);
    const free = others
      ? handleAround(canvas, groupName(args, 0), approximate(args.counts[0] as Expr), 0, 10)
      : undefined;
    return free && { only: [pie(args, args.counts.with(0, free), args.counts.length)], text: CHART_CAPTIONS.changePie };
  },
  'divide-by-frequency'({ args }, canvas) {
    const free = handleAround(canvas, CHART_CAPTIONS.frequency, approximate(args.counts.at(-1) as Expr), 1, 10);
    if (!free) return undefined;
    const counts = args.counts.with(-1, free);
    const [total, size] = [plus(...args.labels.map((value, at) => by(value, counts[at] as Expr))), plus(...counts)];
    const mean = chain(
      quoted(CHART_CAPTIONS.mean),
      quotient(worked(total), worked(size)),
      worked(quotient(total, size)),
    );
    return { only: [frequencies(args, counts), readout(mean)], text: CHART_CAPTIONS.changeMean };
  },
  'read-the-box'({ args }, canvas) {
    const { sorted, five } = args;
    const [low, top] = [sorted[0], sorted.at(-1)].map((value) => approximate(value as Expr)) as [number, number];
    const step = stepFor(top);
    if (!step || low === top) return undefined;
    const largest = canvas.handle(
      CHART_CAPTIONS.largest,
      top,
      top + step * Math.ceil((0.6 * (top - low)) / step),
      top,
      step,
    );
    // With fewer than six values, the largest has a part in the upper quartile.
    const q3 = sorted.length < 6 ? filled`(${sorted.at(-2) as Expr} + ${largest})/2` : (five[3] as Expr);
    const range = minus(largest, five[0] as Expr);
    return {
      only: [
        boxPlot({
          ...args,
          sorted: sorted.length > MOST_REDRAWN ? [sorted[0] as Expr, largest] : sorted.with(-1, largest),
          five: five.with(3, q3).with(4, largest),
        }),
        readout(chain(quoted(SUMMARY_NAMES.range), range, worked(range))),
      ],
      text: sorted.length < 6 ? CHART_CAPTIONS.changeSmallBox : CHART_CAPTIONS.changeBox,
    };
  },
};
