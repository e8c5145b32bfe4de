import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue } from '../../../../expr/walk.js';
import { spoken } from '../../../../spec/diagrams/chart-parts.js';
import type { Chart, Rules, Summary, Tallied } from '../../../solve/data/ids.js';
import { amountOf } from '../../../solve/numbers/numerals.js';
import { withUnit } from '../../answer.js';
import type { Wording } from '../../wording.js';
import { text } from '../algebra/moves.js';
import { inFull } from '../chance/data.js';
import { capitalised, inWords, titleOr } from '../phrases.js';

/** How far some values reach on each side of their middle. */
function shapeOf(values: readonly Expr[]): string {
  const sorted = values.flatMap((value) => literalValue(value)?.toNumber() ?? []).sort((a, b) => a - b);
  const [low, high] = [sorted[0] ?? 0, sorted.at(-1) ?? 0];
  const middle = ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
  const [below, above] = [middle - low, high - middle];
  if (low === high) return '';
  return Math.max(below, above) < 1.5 * Math.min(below, above)
    ? ' The shape of the distribution is about as wide on each side of its centre.'
    : ` The shape of the distribution is skewed: it spreads further to the ${above > below ? 'right' : 'left'} of its centre.`;
}

export const SUMMARY_NAMES: Readonly<Record<Summary, string>> = {
  minimum: 'minimum',
  q1: 'lower quartile',
  median: 'median',
  q3: 'upper quartile',
  maximum: 'maximum',
  iqr: 'interquartile range',
  range: 'range',
};
export const CHART_CAPTIONS = {
  total: 'total frequency',
  mean: 'mean',
  placed: 'values placed',
  frequency: 'frequency',
  largest: 'largest value',
  centre: 'centre',
  deviation: ['mean', 'total distance', 'mean absolute deviation'],
  angle: (label: string) => `angle for ${label}`,
  frequencyOf: (group: string) => `frequency (${group})`,
  changePie:
    'Change the first amount. Its slice takes another share of the same full turn, so all the other angles change too.',
  changeMean: 'Change the last frequency. The more often a value occurs, the harder it pulls the mean towards itself.',
  changeBar: 'Change the first frequency, and see the chart follow.',
  changeSmallBox: 'Drag the largest value. The range grows with it, but the median does not move.',
  changeBox:
    'Drag the largest value. Its whisker and the range grow, but the box does not move: one extreme value cannot change the quartiles.',
};

const CHARTS: Readonly<Record<Chart, readonly [name: string, frame: string, mark: string, reading: string]>> = {
  'dot-plot': [
    'dot plot',
    'Draw a number line from the smallest value to the largest, evenly spaced, even where nothing falls.',
    'put a dot above each value, stacking the repeats',
    'The taller a stack, the more common its value.',
  ],
  histogram: [
    'histogram',
    'Cut the number line into classes of equal width. The bars will touch, as each class starts where the last one ends.',
    'raise the bar of its class by one for each value',
    'The taller a bar, the more values fall in its class.',
  ],
  'frequency-table': [
    'frequency table',
    'Give each group a row.',
    'make a tally mark for each. Every fifth mark goes across the four before it',
    'The frequency is the number of marks in the row.',
  ],
  'bar-chart': [
    'bar chart',
    'Give each group a place. The bars will have one width, with gaps between them.',
    'raise the right bar by one for each',
    'The height of each bar is its frequency.',
  ],
  'pie-chart': ['pie chart', '', '', ''],
};

export const groupName = ({ labels, edges }: Tallied, at: number): string =>
  edges ? `${pretty(edges[at] as Expr)} to ${pretty(edges[at + 1] as Expr)}` : spoken(labels[at] as Expr);
const ofData = (title: string, values: readonly Expr[]): string =>
  titleOr(`${title} of ${values.map(spoken).join(', ')}`, `${title} of ${values.length} values`);

export const charts = {
  'pose-chart': ({ args: { type, data, labels, edges } }) => ({
    title:
      data.length > 0
        ? ofData(
            `A ${CHARTS[type][0]}`,
            data.map(([item]) => item),
          )
        : `Draw a ${CHARTS[type][0]}`,
    text: `We want a ${CHARTS[type][0]} of these ${data.length > 0 ? `${data.length} values` : `${labels.length} ${edges ? 'classes' : 'groups'}`}.${type === 'pie-chart' ? ' Each gets the same share of the circle as it has of the total.' : ''}`,
  }),
  'choose-groups': ({ args }) => ({ title: 'Set it out', text: CHARTS[args.type][1] }),
  'tally-the-data': ({ args }) => ({
    title: 'Place the values',
    text: `Go through the list once, and ${CHARTS[args.type][2]}. Move the slider to place them one at a time.`,
    prompt: args.edges
      ? `How many of the values are at least ${pretty(args.edges[args.asked] as Expr)} but less than ${pretty(args.edges[args.asked + 1] as Expr)}?`
      : `How many times does ${groupName(args, args.asked)} occur?`,
  }),
  'read-the-chart'({ args }) {
    const most = Math.max(...args.counts.map((count) => amountOf(count).toNumber()));
    const tops = args.counts.flatMap((count, at) => (amountOf(count).toNumber() === most ? groupName(args, at) : []));
    const common =
      tops.length <= 2 && tops.length < args.counts.length
        ? ` The most common ${tops.length > 1 ? 'are' : 'is'} ${inWords(tops)}.`
        : '';
    return {
      title: 'Read it',
      text: `${CHARTS[args.type][3]}${common}${/^(?:dot-plot|histogram)$/.test(args.type) ? shapeOf(args.data.map(([item]) => item)) : ''} ${args.data.length > 0 ? 'The frequencies add up to the number of values, so none was missed.' : ''}`.trim(),
      prompt: 'What is the total frequency?',
    };
  },
  'share-the-circle': ({ args }) => ({
    title: 'Find the total',
    text: text`The whole circle, a turn of 360°, stands for the total of ${args.total}.`,
    prompt: 'What do the amounts add up to?',
  }),
  'cut-one-slice': ({ args }) =>
    args.done === 1
      ? {
          title: 'Cut the first slice',
          text: `Write ${groupName(args, 0)} as a fraction of the total, and take that fraction of 360°. Measure the angle from the top.`,
          prompt: `How many degrees does ${groupName(args, 0)} get?`,
          hint: 'Divide its amount by the total, and multiply by 360.',
        }
      : { title: 'Cut the others', text: 'Do the same for each group. Every slice starts where the last one ended.' },
  'finish-the-pie': ({ args }) => ({
    title: 'Check',
    text: 'The angles add up to a full turn.',
    answer:
      args.labels.every(({ kind }) => kind === 'text') && !args.edges
        ? args.angles.map((angle, at) => `${groupName(args, at)} ${withUnit(pretty(angle), '°')}`).join('; ')
        : undefined,
  }),
  'pose-table-mean': () => ({
    title: 'The mean from a frequency table',
    text: 'Each bar says how many times its value occurs. The mean is the total of all those values, shared equally.',
  }),
  'weigh-the-values': () => ({
    title: 'Find the total',
    text: 'A value counts as often as it occurs. So multiply each by its frequency, and add.',
    prompt: 'What do all the values add up to, with their repeats?',
  }),
  'divide-by-frequency': ({ after }) => ({
    title: 'Share it equally',
    text: 'Divide by the number of values. That is the total of the frequencies, not the number of bars.',
    prompt: 'How many values are there in all?',
    answer: inFull(after),
  }),

  'pose-quartiles': ({ args: { values, wanted } }) => ({
    title: ofData(
      wanted.length > 3
        ? 'A box plot'
        : `The ${wanted.includes('iqr') ? SUMMARY_NAMES.iqr : wanted.length > 1 ? 'quartiles' : SUMMARY_NAMES[wanted[0] as Summary]}`,
      values,
    ),
    text: `The quartiles cut these ${values.length} values into four groups of about the same size.`,
  }),
  'order-for-quartiles': () => ({
    title: 'Put the values in order',
    text: 'Go from the smallest to the largest, and keep any repeats.',
  }),
  'halve-the-data'({ args: { which, sorted } }) {
    const size = which === 'median' ? sorted.length : sorted.length >> 1;
    const whose = { median: 'all the values', q1: 'the lower half', q3: 'the upper half' }[which];
    const leftOut = which === 'q1' && sorted.length % 2 === 1 ? ' The median itself is in neither half.' : '';
    return {
      title: `Find the ${SUMMARY_NAMES[which]}`,
      text: `The ${SUMMARY_NAMES[which]} is the middle of ${whose}.${leftOut} ${size % 2 === 1 ? `Of ${size} values, one is in the middle.` : `Of ${size} values, two share the middle, so go halfway between them.`}`,
      prompt: `What is the middle of ${whose}?`,
    };
  },
  'draw-the-box': () => ({
    title: 'Draw the box and whiskers',
    text: 'The box runs from the lower quartile to the upper one, with a line at the median. The whiskers reach out to the smallest and largest values.',
  }),
  'measure-the-box': () => ({
    title: 'Measure the spread',
    text: 'The width of the box is the interquartile range. It is the spread of the middle half of the data.',
  }),
  'read-the-box': ({ args: { wanted, results } }, { question }) => ({
    title: 'Read it',
    text: 'Each whisker, and each part of the box, holds about a quarter of the values. A longer part has no more values: they are only more spread out.',
    answer: capitalised(
      wanted
        .map((key, at) => `${SUMMARY_NAMES[key]} ${withUnit(pretty(results[at] as Expr), question.ask.unit)}`)
        .join('; '),
    ),
  }),
  'pose-deviation': ({ args }) => ({
    title: ofData('The mean absolute deviation', args.values),
    text: 'It says how far a value is from the mean, on average. Drag the line: the mean is where the distances to its left and right balance.',
  }),
  'balance-the-data': () => ({
    title: 'Find the mean',
    text: 'Divide the total by the number of values.',
    prompt: 'What is the mean?',
  }),
  'measure-distances': () => ({
    title: 'Measure each distance',
    text: 'A distance is never negative, on whichever side of the mean the value lies. With their signs, the two sides would cancel.',
    prompt: 'What do the distances from the mean add up to?',
  }),
  'average-distances': ({ args: { values, results } }) => ({
    title: 'Average the distances',
    text: `Share the total distance among the ${values.length} values. The band reaches that far on each side of the mean.`,
    answer:
      results.length > 1
        ? `Mean ${pretty(results[0] as Expr)}; mean absolute deviation ${pretty(results[1] as Expr)}`
        : inFull(results[0] as Expr),
  }),
} satisfies Partial<Wording<Rules, never, object, never>['steps']>;
