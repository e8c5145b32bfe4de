import { decimal, num } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, literalValue } from '../../../../expr/walk.js';
import { CHARTS, SUMMARIES } from '../../../problem/data.js';
import { type Amount, amount, unit as anyUnit } from '../../amounts.js';
import type { Asked } from '../../meaning.js';
import { count, number } from '../../numbers.js';
import { anyOf, type Input, maybe, type Parser, several, token } from '../../parser.js';
import { say } from '../../pattern.js';
import { CLOSED, COLLECTIVE_NOUNS } from '../../stories/lexicon/classes.js';
import { singular } from '../../stories/lexicon/inflection.js';
import { idle, keyWords, type Piece, type Row, wholeRequest } from '../../whole.js';
import { inBrackets, wholeList } from '../chance/lists.js';
import { isOnlyStory, storyWord, type Table, table } from './tables.js';

interface Said {
  data: {
    values?: readonly Expr[];
    names?: readonly string[];
    counts?: readonly Expr[];
    edges?: readonly Expr[];
    middles?: readonly Expr[];
    unit?: string;
  };
  table: Table;
  size: number;
  width: Expr;
  start: Expr;
  at: Expr;
}

const MOST_LISTED = 60;
const AVERAGES = ['mean', 'median', 'mode', 'range'] as const;
const FIVE = SUMMARIES.slice(0, 5);

const KEYS = {
  'dot-plot': '(dot|line plot | dotplot | dot diagram)',
  histogram: 'histogram',
  'frequency-table': '([grouped] frequency table|distribution|chart | tally [chart|table])',
  'bar-chart': 'bar chart|graph',
  'pie-chart': '(pie chart|graph|diagram | circle graph)',
  box: '(boxplot | box plot|diagram | box [and|&] whisker~ [plot|diagram|graph])',
  five: 'five|5 number summary',
  'q1, median, q3': '[three] quartiles',
  'q1, q3': '(lower and upper | upper and lower | first and third) quartile~',
  q1: '(lower|first quartile | 1 st quartile | q 1)',
  q3: '(upper|third quartile | 3 rd quartile | q 3)',
  iqr: '(iqr | interquartile range | inter quartile range)',
  median: '(median | q 2)',
  minimum: 'minimum|min',
  maximum: 'maximum|max',
  mean: 'mean|average',
  mode: 'mode',
  range: 'range',
  stem: '(stem [and|&] leaf [plot|diagram|display|graph] | stemplot)',
  outliers: '([any] outlier~ | [the] 1.5 [×|x|*] iqr rule)',
  effect:
    '([how] [does|do] [removing] [an|the] outlier~ affect~|change~ | effect of [removing] [an|the] outlier~ | with and without [the] outlier | [which is] [the|a] better|best (measure of center|centre | average) | [the] mean or|vs|versus [the] median | measure of center|centre best describes|represents | (describes|represents the data better|best | better|best describes|represents the data))',
  cumulative: 'cumulative frequency [graph|curve|diagram|table]',
  deviation: '[population] standard deviation',
  estimate: '(estimate~ | estimated)',
  mad: '(mad | mean|average absolute deviation | mean deviation | how far [on average] is each value from the mean)',
  common: 'most common|frequent|popular [one|value|grade|colour|color|result]',
  scatter: '(scatterplot|scattergram|scattergraph | scatter [plot|graph|diagram])',
  trend:
    '([describe the | what] [type|kind of | positive [,] [or] negative [[,] or no]] correlation|association|trend [is there | does it show | positive or negative] | describe the relationship)',
  fit: '([equation of the|a] (line of [best] fit | best fit line | trend line | trendline | [least squares] regression line | least squares line) | fit a [straight] line [to (them | the data|points)])',
};

const nameWord = token(({ kind, text, written }) =>
  (kind === 'word' || kind === 'letters') &&
  (/^[A-Z]$/.test(written) || text === 'other' || !CLOSED.has(text)) &&
  !/^(?:chart|graph|data|table|are|were|is|was)$/.test(text)
    ? written
    : undefined,
);
const name = anyOf(
  nameWord,
  say`${nameWord} ${nameWord}`.as((first, second) => `${first} ${second}`),
);
const share = anyOf(
  amount,
  say`${number} %|percent`.as((value): Amount => ({ value, unit: '%' })),
);
const comma = say`(,|; [and] | and)`;
const apart = anyOf<unknown>(
  comma,
  say``.where((_, { input, from }) => input.tokens[from]?.gap === '\n'),
);
const chose = say`[student~|people|pupil~|children] [chose|like~|prefer~|said|picked|voted|go|come|travel|take|ride|use|have|play] [for|by|on|to] [the|a]`;

function inOneUnit(amounts: readonly Amount[]): { values: Expr[]; unit?: string } | undefined {
  const [unit, other] = new Set(amounts.flatMap((each) => each.unit ?? []));
  return other ? undefined : { values: amounts.map(({ value }) => value), unit };
}

const categories = anyOf(
  several(
    say`${name} [:|=|-] ${share.where(({ value }) => value.kind !== 'neg')}`.as((called, size) => ({ called, size })),
    apart,
  ),
  several(
    say`${name} \( ${share} \)`.as((called, size) => ({ called, size })),
    apart,
  ),
  several(
    say`${share} ${chose} ${name}`.as((size, _, called, { input, from }) =>
      // "A class of 30 students" is the total.
      (input.tokens[from - 1]?.text === 'of' &&
        size.unit !== '%' &&
        !/^(?:chart|graph)$/.test(input.tokens[from - 2]?.text ?? '')) ||
      COLLECTIVE_NOUNS.has(singular(called.toLowerCase())) ||
      /^(?:surveyed|asked)$/.test(input.tokens[from - 1]?.text ?? '')
        ? undefined
        : { called, size },
    ),
    apart,
  ),
).map((all): Piece<Said> | undefined => {
  const [names, sizes] = [all.map(({ called }) => called), inOneUnit(all.map(({ size }) => size))];
  return sizes && names.length > 1 && new Set(names).size === names.length
    ? { data: { names, counts: sizes.values, unit: sizes.unit } }
    : undefined;
});

const range = anyOf(
  say`${number} -|to ${number}`,
  say`${number} <=|≤ ${token(({ kind }) => kind === 'letters' || undefined)} < ${number}`.as(
    (low, _, high) => [low, high] as [Expr, Expr],
  ),
);
/** "0-10: 3, 10-20: 7". Whole-number classes such as 0-9 and 10-19 meet at the start of the next. */
const classes = several(say`${say`${range} ${maybe(anyUnit)}`.as((pair) => pair)} :|=|\( ${number} [\)]`, apart).map(
  (all): Piece<Said> | undefined => {
    const ends = all.map(
      ([pair]) => pair.map((end) => literalValue(end)?.toNumber() ?? Number.NaN) as [number, number],
    );
    const [gap, other] = new Set(ends.slice(1).map(([low], at) => low - (ends[at]?.[1] ?? 0)));
    const edges = [...ends.map(([low]) => low), (ends.at(-1)?.[1] ?? 0) + (gap ?? 0)];
    return other === undefined && (gap === 0 || gap === 1)
      ? {
          data: {
            edges: edges.map(num),
            middles: ends.map(([low, high]) => decimal(Rational.fromNumber((low + high) / 2))),
            counts: all.map(([, size]) => size),
          },
        }
      : undefined;
  },
);

/** Whether "predict the score for 7 hours" can only go from the first of each pair to the second. */
function asksAlongAxes(sought: readonly string[], given: string | undefined, { tokens }: Input): boolean {
  const placeOf = (name = ''): number =>
    tokens.findIndex(({ text }) => singular(text) === singular(name.toLowerCase()));
  const asked = tokens.findLastIndex(({ text }) => /^(?:predict|estimate)$/.test(text));
  const [output, input] = [placeOf(sought.at(-1)), placeOf(given)];
  return !!given && !/^x$/i.test(sought.join()) && (output > asked ? input > asked : input < output);
}

const pieces = (): Parser<Piece<Said>>[] => [
  keyWords(KEYS),
  inBrackets(
    wholeList(
      share.where(
        (_, { input, from, to }) => !input.tokens.slice(from, to).some(({ text }) => /^(?:and|in|a|half)$/.test(text)),
      ),
    ),
  ).map((all) => {
    const data = inOneUnit(all);
    return data && { data };
  }),
  several(nameWord, say`,`).map((names) =>
    names.length > 4 && new Set(names).size < names.length ? { data: { names } } : undefined,
  ),
  categories,
  classes,
  table.map((found) => ({ table: found })),
  say`${count} ${storyWord}`.as((size, { open }) => ({ size, open })),
  say`${count} students|pupils`.as((size) => ({ size })),
  say`(class|bin|interval|group width~|size~ | intervals|bins|classes|groups of [width|size] | width) [of|=|is] ${amount}`.as(
    ({ value }) => ({ width: value }),
  ),
  say`intervals|classes|bins|groups [of|:] ${several(range, comma)} [, ...|…]`.as((all) => {
    const ends = all.map((pair) => pair.map((end) => literalValue(end)?.toNumber() ?? Number.NaN) as [number, number]);
    const [width, other] = new Set(ends.slice(1).map(([low], at) => low - (ends[at]?.[0] ?? 0)));
    const areAlike = ends.every(([low, high]) => [0, 1].includes(low + (width ?? 0) - high));
    return width && other === undefined && areAlike ? { width: num(width), start: all[0]?.[0] } : undefined;
  }),
  say`(predict|estimate | use it to predict|estimate) [the] ${several(nameWord)} for|at|after|when ${number} ${maybe(nameWord)}`.as(
    (sought, at, given, { input }) => (asksAlongAxes(sought, given, input) ? { at, key: 'fit' } : undefined),
  ),
  say`(starting|beginning|start at|from) ${number}`.as((start) => ({ start })),
  say`predict|estimate [the] [value of] ${maybe(token(({ text }) => text === 'y' || undefined))} when|for|at|if x =|is ${number}`.as(
    (_, at) => ({ at, key: 'fit' }),
  ),
  idle(
    'grouped there through data set values numbers construct plot display represent points table from build put into organise organize angles angle sector~ \\( \\)',
    'each sector|slice | number of | the|these [reaction|race|lap|travel] times',
  ),
  storyWord,
];

function onPairs(row: Row<Said>, { points, names }: Table): Asked | undefined {
  const [at, again] = row.all('at');
  const isPlotted = !again && row.saysOnly('table', 'size', 'open', 'at', 'scatter', 'trend', 'fit');
  return isPlotted ? { kind: 'scatter', points, names, isFitted: row.has('fit') || undefined, at } : undefined;
}

function onData(row: Row<Said>, { middles, ...data }: Said['data']): Asked[] | undefined {
  const { values, counts, unit } = data;
  const [[width, wider], [start]] = [row.all('width'), row.all('start')];
  const isOfTable = values && counts;
  // A table that is given need not be made, and every other chart tallies the data first.
  const isTableImplied = row.keys.length > 1 && (counts || CHARTS.filter((type) => row.has(type)).length > 1);
  const charts = CHARTS.filter((type) => row.has(type) && !(type === 'frequency-table' && isTableImplied));
  if (wider || row.has('scatter', 'trend', 'fit') || ((width || start) && !row.has('histogram', 'frequency-table')))
    return undefined;
  const asks: Asked[] = charts.map((type, at) => ({
    kind: 'chart',
    type,
    ...data,
    unit: undefined,
    width,
    start,
    ...(at > 0 && { label: 'abcde'[at] }),
  }));
  // Every chart ends by saying which is most common.
  if (row.has('common') && charts.length === 0) return undefined;
  const rest = row.keys.filter((key) => key !== 'common' && !CHARTS.some((type) => type === key));
  if (rest.length === 0) return asks;
  if (middles && counts && rest.filter((key) => key !== 'estimate').join() === 'mean')
    return [...asks, { kind: 'mean-of-table', values: middles, counts, areMidpoints: true }];
  if (row.has('cumulative'))
    return data.edges && counts && rest.every((key) => /^(?:cumulative|estimate|median|q[13]|iqr)$/.test(key))
      ? [
          {
            kind: 'cumulative',
            edges: data.edges,
            counts,
            wanted: (['q1', 'median', 'q3', 'iqr'] as const).filter((key) => row.has(key)),
          },
        ]
      : undefined;
  if (row.has('estimate')) return undefined;
  if (isOfTable && rest.includes('mean')) asks.push({ kind: 'mean-of-table', values, counts });
  const sizes = counts?.map((each) => literalValue(each)?.toNumber() ?? 0);
  if (!values || sizes?.some((size) => !Number.isInteger(size) || size < 0 || size > MOST_LISTED))
    return rest.join() === 'mean' && values ? asks : undefined;
  const listed = values.flatMap((value, at) => Array<Expr>(sizes?.[at] ?? 1).fill(value));
  if (row.has('effect'))
    return rest.every((key) => /^(?:effect|mean|median)$/.test(key))
      ? [...asks, { kind: 'outlier-effect', values: listed }]
      : undefined;
  if (row.has('stem')) asks.push({ kind: 'stem-and-leaf', values: listed });
  const isBoxed = row.has('box', 'five', 'q1', 'q3', 'iqr');
  const named = SUMMARIES.filter((key) => isBoxed && row.has(key));
  const wanted = SUMMARIES.filter(
    (key) => named.includes(key) || (FIVE.includes(key) && (row.has('five') || (row.has('box') && named.length === 0))),
  );
  if (isBoxed) asks.push({ kind: 'quartiles', values: listed, wanted, unit });
  else if (row.has('minimum', 'maximum')) return undefined;
  if (row.has('outliers')) asks.push({ kind: 'outliers', values: listed });
  if (row.has('mad'))
    asks.push({ kind: 'mean-deviation', values: listed, withMean: (row.has('mean') && !counts) || undefined, unit });
  const isTaken = (key: string): boolean => (key === 'mean' ? !!counts || row.has('mad') : isBoxed && key !== 'mode');
  const measures = AVERAGES.filter((key) => row.has(key) && !isTaken(key));
  // Averages alone belong to the grammar of averages.
  if (measures.length > 0 && (asks.length > 0 || counts || row.has('deviation')))
    asks.push({ kind: 'measure-data', measures, facts: [{ kind: 'data', values: listed, unit }] });
  if (row.has('deviation')) asks.push({ kind: 'standard-deviation', values: listed, unit });
  return asks;
}

function asked(row: Row<Said>): Asked | Asked[] | undefined {
  const [[paired], [listed]] = [row.all('table'), row.all('data')];
  if (row.all('table').length + row.all('data').length !== 1 || row.keys.length === 0) return undefined;
  const column = (at: number): Expr[] => paired?.points.map((point) => childrenOf(point)[at] as Expr) ?? [];
  const isTallied = /^(?:f|freq|frequenc(?:y|ies))$/i.test(paired?.names?.[1] ?? '');
  const data = isTallied ? { values: column(0), counts: column(1) } : listed;
  const total = data?.counts?.reduce((sum, each) => sum + (literalValue(each)?.toNumber() ?? 0), 0);
  const size = total ?? (data?.values ?? data?.names ?? paired?.points)?.length;
  if (row.all('size').some((said) => said !== size) || (data?.unit === '%' && data.counts && total !== 100))
    return undefined;
  const asks = data ? onData(row, data) : paired && onPairs(row, paired);
  return Array.isArray(asks) && asks.length === 0 ? undefined : asks;
}

export const charts = wholeRequest<Said>(
  /^(?:plot|dot|histogram|freq|tally|chart|pie|bar$|box|summary|quartile|q$|iqr|inter|mad$|deviation|scatter|correlation|association|fit$|trend|regression|graph$|f$|stem|outlier|vs$|versus|cumul|better|best$|grouped|estimate)/,
  pieces,
  (row, input) => isOnlyStory(row, input) && !(row.has('deviation') && input.has('sample')) && asked(row),
);
