import { call, decimal, equation, list, num, quotient, symbol, ZERO } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { SUMMARIES } from '../../problem/data.js';
import { within } from '../chance/experiment.js';
import { named } from '../chance/named.js';
import { chain, filled } from '../formula.js';
import { amountOf, blank, hasBar, minus, plus } from '../numbers/numerals.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import { flawIn, totalOf } from './charts.js';
import type { Boxed, Summary } from './ids.js';

const MOST_DISTANCES = 16;
const writer =
  (values: readonly Expr[]) =>
  (value: Rational): Expr =>
    values.some(hasBar) ? num(value) : decimal(value);
const resultOf = (values: readonly Expr[]) => ({ kind: values.length > 1 ? 'list' : 'value', values }) as const;
const together = (items: readonly Expr[]): Expr => (items.length > 1 ? list(items) : (items[0] as Expr));

/** The one value in the middle, or the two. */
export const middleOf = <Item>(sorted: readonly Item[]): Item[] =>
  sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);

const middlesOf = (sorted: readonly Expr[]) => ({
  q1: middleOf(sorted.slice(0, sorted.length >> 1)),
  median: middleOf(sorted),
  q3: middleOf(sorted.slice(-(sorted.length >> 1))),
});

export function boxOf(values: readonly Expr[]): Boxed {
  const sorted = values.toSorted((a, b) => amountOf(a).compare(amountOf(b)));
  const quarters = Object.values(middlesOf(sorted)).map((two) =>
    writer(values)(totalOf(two).div(Rational.of(two.length))),
  );
  return { values, sorted, five: [sorted[0] as Expr, ...quarters, sorted.at(-1) as Expr] };
}

/** With enough copies of one end added, the median is that of the half at that end. So the kernel need not trust our sorting. */
export const halfMedian = (values: readonly Expr[], end: Expr): Expr =>
  call('median', ...values, ...Array<Expr>(values.length - (values.length >> 1)).fill(end));

export function quartiles({ ask }: Question<'quartiles'>): Solved {
  const { values, wanted } = ask;
  const flaw = flawIn(values, 4);
  if (flaw || wanted.length === 0) return flaw ?? stuck('untaught', { maths: values });
  const [write, box] = [writer(values), boxOf(values)];
  const middles = middlesOf(box.sorted);
  const [minimum, q1, median, q3, maximum] = box.five as [Expr, Expr, Expr, Expr, Expr];
  const gap = (high: Expr, low: Expr): Expr => write(amountOf(high).sub(amountOf(low)));
  const found: Record<Summary, Expr> = {
    minimum,
    q1,
    median,
    q3,
    maximum,
    iqr: gap(q3, q1),
    range: gap(maximum, minimum),
  };
  const ofHalf = (end: Expr): Expr => halfMedian(values, end);
  const stated: Record<Summary, Expr> = {
    minimum: call('min', ...values),
    q1: ofHalf(minimum),
    median: call('median', ...values),
    q3: ofHalf(maximum),
    maximum: call('max', ...values),
    iqr: minus(ofHalf(maximum), ofHalf(minimum)),
    range: call('range', ...values),
  };
  const nameOf = (key: Summary): Expr => symbol(named(`box_${key}`, ZERO, ask).name);
  const gaps = { iqr: minus(nameOf('q3'), nameOf('q1')), range: minus(nameOf('maximum'), nameOf('minimum')) };
  const names = SUMMARIES.map((key) => named(`box_${key}`, { ...stated, ...gaps }[key], ask));
  const is = (key: Summary, ...via: Expr[]): Expr => chain(nameOf(key), ...via, found[key]);
  const working = new Working(ZERO)
    .notice('quartile-halves')
    .add('pose-quartiles', { ...box, names, wanted })
    .add('order-for-quartiles', box);
  for (const which of ['median', 'q1', 'q3'] as const) {
    const via = middles[which].length > 1 ? [quotient(plus(...middles[which]), num(2))] : [];
    working.add(
      'halve-the-data',
      { ...box, which },
      { claims: [is(which, ...via)], ...blank(found[which], nameOf(which)) },
    );
  }
  working.add('draw-the-box', box, { claims: [is('minimum'), is('maximum')] });
  const widths = [
    ...(wanted.includes('range') ? [is('range', minus(maximum, minimum))] : []),
    is('iqr', minus(q3, q1)),
  ];
  const results = wanted.map((key) => found[key]);
  return working
    .add('measure-the-box', box, { claims: widths })
    .add('read-the-box', { ...box, wanted, results })
    .done(together(wanted.map((key) => stated[key])), resultOf(results), [
      is((['iqr', 'median'] as const).find((key) => wanted.includes(key)) ?? (wanted[0] as Summary)),
    ]);
}

export function meanDeviation({ ask }: Question<'mean-deviation'>): Solved {
  const { values, withMean } = ask;
  const flaw =
    values.length > MOST_DISTANCES ? stuck('past-limit', { what: 'items', most: MOST_DISTANCES }) : flawIn(values);
  if (flaw) return flaw;
  const [write, size] = [writer(values), Rational.of(values.length)];
  const mean = write(totalOf(values).div(size));
  const distances = values.map((value) => write(amountOf(value).sub(amountOf(mean)).abs()));
  const [total, deviation] = [totalOf(distances), totalOf(distances).div(size)].map(write) as [Expr, Expr];
  const summed = call('sum', filled`abs(v - ${call('mean', ...values)})`, within(symbol('v'), list(values)));
  const names = [
    named('mad_mean', call('mean', ...values), ask),
    named('mad_total', summed, ask),
    named('mad_value', quotient(summed, num(size)), ask),
  ];
  const [centre, sum, result] = names.map(({ name }) => symbol(name)) as [Expr, Expr, Expr];
  const [args, results] = [{ values, mean }, withMean ? [mean, deviation] : [deviation]];
  return new Working(ZERO)
    .add('pose-deviation', { ...args, names })
    .add('balance-the-data', args, {
      claims: [chain(centre, quotient(write(totalOf(values)), num(size)), mean)],
      ...blank(mean, centre),
    })
    .add('measure-distances', args, { claims: [chain(sum, plus(...distances), total)], ...blank(total, sum) })
    .add('average-distances', { ...args, results }, { claims: [chain(result, quotient(total, num(size)), deviation)] })
    .done(together(names.flatMap(({ is }, at) => (at === 2 || (at === 0 && withMean) ? is : []))), resultOf(results), [
      ...(withMean ? [equation(centre, mean)] : []),
      equation(result, deviation),
    ]);
}
