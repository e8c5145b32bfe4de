import { call, list, ONE, quoted } from '../../../../expr/build.js';
import { print } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import type { Rules, Shown } from '../../../solve/chance/ids.js';
import type { Canvas, Pictures } from '../../canvas.js';
import { DATA_CAPTIONS, MOST_BARS } from '../../english/chance/data.js';
import { CAPTIONS } from '../../english/chance/probability.js';
import { SEQUENCE_CAPTIONS } from '../../english/chance/sequences.js';
import { barChart, chipRow, indicesWhere } from './charts.js';
import { probability } from './probability.js';

const UNKNOWN = quoted('?');
const MOST_TERMS = 8;

const dots = (values: readonly Expr[], ...items: Expr[]): Expr[] => [call('dotPlot', list(values), ...items)];
const bars = (heights: readonly Expr[], marked: number[] = [], ...level: Expr[]): Expr[] => [
  heights.length <= MOST_BARS
    ? barChart(
        heights.map(() => ''),
        heights,
        marked,
        ...level,
      )
    : chipRow(heights, marked),
];

/** Probabilities as bars beside the one that is sought, and a count as a multiple of one. */
function lawPicture({ law, given: { p, q, n, t, m, v } }: Rules['pose-chance-law'], result = UNKNOWN): Expr[] {
  const { given, opposite, either, both, title } = CAPTIONS.chances;
  const marked = result === UNKNOWN ? [] : [q ? 2 : 1];
  if (p && !n)
    return [
      barChart(
        q ? ['p', 'q', law === 'both-independent' ? both : either] : [given, opposite],
        [p, ...(q ? [q] : []), result],
        marked,
        title,
      ),
    ];
  if (m && v)
    return [
      barChart(
        ['m', 'v', ''],
        [m, v, result],
        marked.map(() => 2),
      ),
    ];
  const pairs = t
    ? [
        [ONE, result],
        [n, t],
      ]
    : [
        [ONE, p ?? m],
        [n, result],
      ];
  if (law.endsWith('misses'))
    return [barChart(['n', ''], [n as Expr, law === 'relative-misses' ? (t as Expr) : result], marked)];
  return [
    call(
      'doubleNumberLine',
      ...(p || law === 'relative-frequency' ? CAPTIONS.tries : CAPTIONS.values).map(quoted),
      ...pairs.map((pair) => list(pair as Expr[])),
    ),
  ];
}

/** Bars for some terms, with question marks where they are not known and dots where positions are left out. */
function terms({ args }: { args: { shown?: Shown; step?: Expr; isArithmetic?: boolean } }): Expr[] | undefined {
  if (!args.shown) return undefined;
  const { marked = [], style } = args.shown;
  const values = new Map(args.shown.terms.map(([position, value]) => [position, value ?? UNKNOWN]));
  const all = [...values.keys()].sort((a, b) => a - b);
  const kept = all.length > MOST_TERMS && args.step ? [...all.slice(0, 3), ...all.slice(-4)] : all;
  const slots = kept.flatMap((position, at) => (at > 0 && position - 1 !== kept[at - 1] ? [0, position] : [position]));
  // A rise from one term to the next means little when the sign flips.
  const styles = style && (args.isArithmetic || args.step?.kind !== 'neg') ? [style] : [];
  const heights = slots.map((position) => values.get(position) ?? '…');
  return [
    barChart(
      slots.map((position) => position || ''),
      heights,
      indicesWhere(slots, (position) => marked.includes(position)),
      ...styles,
      SEQUENCE_CAPTIONS.position,
    ),
  ];
}

function defineAll(
  canvas: Canvas,
  names: Rules['pose-data']['names'],
  captionOf: (name: string) => string | undefined,
): void {
  for (const { name, is } of names)
    canvas.define(name, captionOf(name) ? { is: print(is), name: captionOf(name) } : print(is));
}

export const pictures: Pictures = {
  ...probability,
  'pose-chance-law': ({ args }) => lawPicture(args),
  'apply-chance-law': ({ args }) => lawPicture(args, args.result),

  'pose-data'({ args }, canvas) {
    defineAll(canvas, args.names, (name) => name.split('_')[1]);
    return [chipRow(args.values)];
  },
  'total-the-data': ({ args }) => bars(args.values),
  'share-the-total': ({ args: { values, mean } }) =>
    values.length <= MOST_BARS
      ? [barChart(values, values, [], mean, 'levelled', DATA_CAPTIONS.levelled)]
      : dots(values, list([mean, quoted('mean')])),
  'sort-the-data': ({ args }) => [chipRow(args.sorted)],
  'middle-of-data': ({ args: { sorted } }) => [
    chipRow(sorted, [...new Set([(sorted.length - 1) >> 1, sorted.length >> 1])]),
  ],
  'stack-the-data': ({ args }) => dots(args.values),
  'tallest-stack': ({ args }) => dots(args.values, ...args.modes),
  'ends-of-data': ({ args }) => dots(args.values, args.low, args.high),
  'subtract-the-ends': ({ args: { values, low, high } }) => dots(values, low, high, list([low, high, quoted('range')])),
  'check-measures'({ args: { values, measures, results } }) {
    const at = measures.findIndex((measure) => measure === 'mean' || measure === 'median');
    return at >= 0 && values.length <= MOST_BARS
      ? dots(values, list([results[at] as Expr, quoted(measures[at] as string)]))
      : undefined;
  },
  'pose-missing-value': ({ args }) => bars([...args.values, UNKNOWN], [], args.mean),
  'total-from-the-mean': ({ args }) => bars([...args.values, UNKNOWN].fill(args.mean), [], args.mean),
  'total-of-known-values': ({ args }) => bars([...args.values, UNKNOWN], [], args.mean),
  'rest-of-the-total': ({ args }) => bars([...args.values, args.missing], [args.values.length], args.mean),

  'pose-sequence'(step, canvas) {
    defineAll(canvas, step.args.names, (name) => (name.startsWith('nth') ? SEQUENCE_CAPTIONS.nthTerm : undefined));
    return terms(step);
  },
  'take-one-step': terms,
  'compare-neighbours': terms,
  'step-between-terms': terms,
  'back-to-first-term': terms,
  'continue-sequence': terms,
  'jump-to-term': terms,
  'steps-to-term-n': terms,
  'steps-to-value': terms,
  'last-term-of-sum': terms,
  'pair-the-terms': terms,
  'shift-the-sum': terms,
  'divide-shifted-sum': terms,
  'pose-sequence-rule': terms,
  'put-in-positions': terms,
  'check-rule-pattern': terms,
};
