import { call, decimal, equation, list, num, quoted, quotient, symbol, ZERO } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import type { AskOf } from '../../problem.js';
import { within } from '../chance/experiment.js';
import { named } from '../chance/named.js';
import { sizeOf } from '../coordinates/lines.js';
import { chain } from '../formula.js';
import { amountOf, blank, by, hasBar, plus, to } from '../numbers/numerals.js';
import { type Question, type Solved, type Stuck, stuck, Working } from '../solution.js';
import type { Tallied } from './ids.js';

export const MOST_VALUES = 40;
const [MOST_GROUPS, MOST_DOTTED, MOST_SLICES] = [10, 16, 7];
const V = symbol('v');
export const totalOf = (values: readonly Expr[]): Rational =>
  values.reduce((all, value) => all.add(amountOf(value)), Rational.ZERO);

/** Why these are no data to work on, if they are not. */
export function flawIn(values: readonly Expr[], least = 2): Stuck | undefined {
  if (values.length > MOST_VALUES) return stuck('past-limit', { what: 'items', most: MOST_VALUES });
  if (values.length < least) return stuck('too-few-values', { least });
  return values.every((value) => sizeOf(value)?.equals(amountOf(value)))
    ? undefined
    : stuck('untaught', { maths: values });
}

/** Classes of one width that hold all the values. Left to us, the width is the least round one that needs at most seven. */
function edgesFor(sorted: readonly Rational[], { width, start }: AskOf<'chart'>): Rational[] | undefined {
  const [low, high] = [sorted[0], sorted.at(-1)] as [Rational, Rational];
  const decade = Rational.of(10).pow(Math.floor(Math.log10(high.sub(low).toNumber() / 7 || 1)));
  const widths = width ? [amountOf(width)] : [1, 2, 5, 10, 20].map((times) => decade.mul(Rational.of(times)));
  for (const each of widths.filter(({ sign }) => sign > 0)) {
    const first = start ? amountOf(start) : each.mul(Rational.of(low.div(each).floor()));
    const count = Number(high.sub(first).div(each).floor()) + 1;
    if (first.compare(low) <= 0 && count <= (width ? MOST_GROUPS : 7))
      return Array.from({ length: count + 1 }, (_, at) => first.add(each.mul(Rational.of(at))));
  }
  return undefined;
}

const sameAs = (label: Expr): Expr => equation(V, label);

/** The groups of a chart, each with the test for being in it if there are items to count. */
function grouped(ask: AskOf<'chart'>): { tallied: Tallied; tests: readonly Expr[] } | Stuck {
  const { type, values = [], names, counts, edges } = ask;
  const items = names?.map(quoted) ?? values;
  if (counts) {
    const labels = edges?.slice(0, -1) ?? items;
    const widths = new Set(edges?.slice(1).map((edge, at) => String(amountOf(edge).sub(amountOf(edges[at] as Expr)))));
    const isCounted =
      type === 'pie-chart' ||
      type === 'bar-chart' ||
      counts.every(
        (count) => amountOf(count).isInteger && amountOf(count).toNumber() <= (type === 'histogram' ? 1e6 : 25),
      );
    if (widths.size > 1) return stuck('unequal-classes', {});
    if (
      labels.length !== counts.length ||
      !isCounted ||
      totalOf(counts).isZero ||
      counts.some((count) => amountOf(count).sign < 0) ||
      (type === 'histogram') !== !!edges
    )
      return stuck('untaught', { maths: counts });
    return flawIn(counts) ?? { tallied: { type, labels, edges, counts, data: [] }, tests: [] };
  }
  const tally = (labels: Expr[], tests: Expr[], groupOf: (item: Expr, at: number) => number, own?: Expr[]) => {
    const data = items.map((item, at) => [item, groupOf(item, at)] as const);
    const sizes = labels.map((_, at) => num(data.filter(([, group]) => group === at).length));
    return { tallied: { type, labels, edges: own, counts: sizes, data }, tests };
  };
  if (names && type !== 'histogram' && names.length <= MOST_VALUES) {
    const kinds = [...new Set(names)];
    return tally(kinds.map(quoted), kinds.map(quoted).map(sameAs), (_, at) => kinds.indexOf(names[at] as string));
  }
  const flaw = flawIn(values);
  if (flaw) return flaw;
  const sorted = values.map(amountOf).sort((a, b) => a.compare(b));
  const distinct = sorted.filter((value, at) => !sorted[at - 1]?.equals(value));
  if (type === 'histogram' || ask.width || (type === 'frequency-table' && distinct.length > MOST_GROUPS)) {
    const cuts = edgesFor(sorted, ask);
    if (!cuts) return stuck('past-limit', { what: 'items', most: MOST_GROUPS });
    const ends = cuts.map((cut) => decimal(cut));
    const tests = ends
      .slice(1)
      .map((end, at): Expr => ({ kind: 'relation', ops: ['<=', '<'], sides: [ends[at] as Expr, V, end] }));
    return tally(
      ends.slice(0, -1),
      tests,
      (item) => cuts.findLastIndex((cut) => cut.compare(amountOf(item)) <= 0),
      ends,
    );
  }
  const labels = distinct.map((value) => (values.some(hasBar) ? num(value) : decimal(value)));
  return tally(labels, labels.map(sameAs), (item) => distinct.findIndex((value) => value.equals(amountOf(item))));
}

function pie(ask: AskOf<'chart'>, tallied: Tallied, working: Working): Solved {
  const { counts } = tallied;
  const total = decimal(totalOf(counts));
  const angles = counts.map((count) => decimal(amountOf(count).mul(Rational.of(360)).div(totalOf(counts))));
  const shares = counts.map((count) => by(quotient(count, total), num(360)));
  const names = counts.map((count, at) =>
    named(`slice_${at + 1}`, by(quotient(count, plus(...counts)), num(360)), ask),
  );
  const claims = names.map(({ name }, at) => chain(symbol(name), shares[at] as Expr, angles[at] as Expr));
  working
    .add('pose-chart', { ...tallied, names })
    .add(
      'share-the-circle',
      { ...tallied, total },
      { claims: [equation(plus(...counts), total)], ...blank(total, plus(...counts)) },
    )
    .add(
      'cut-one-slice',
      { ...tallied, angles, done: 1 },
      { claims: claims.slice(0, 1), ...blank(angles[0] as Expr, shares[0] as Expr) },
    )
    .add('cut-one-slice', { ...tallied, angles, done: counts.length }, { claims: claims.slice(1) })
    .add('finish-the-pie', { ...tallied, angles }, { claims: [equation(plus(...angles), num(360))] });
  const goal = names.slice(0, 1).map(({ name }, at) => equation(symbol(name), angles[at] as Expr));
  return working.done(list(names.map(({ is }) => is)), { kind: 'list', values: angles, unit: '°' }, goal);
}

export function chart({ ask }: Question<'chart'>): Solved {
  const found = grouped(ask);
  if ('kind' in found) return found;
  const { tallied, tests } = found;
  const { type, counts, data, edges } = tallied;
  const most = type === 'pie-chart' ? MOST_SLICES : type === 'dot-plot' ? MOST_DOTTED : MOST_GROUPS;
  if (counts.length > most) return stuck('past-limit', { what: 'items', most });
  const working = new Working(ZERO);
  if (type === 'pie-chart') return pie(ask, tallied, working);
  if (edges) working.notice('class-edges');
  if (edges && data.length > 0 && !ask.width) working.notice('class-width-chosen');
  const counted = tests.map((test) => call('count', test, within(V, list(data.map(([item]) => item)))));
  const total = named('the_total', plus(...(counted.length > 0 ? counted : counts)), ask);
  const sum = chain(symbol(total.name), plus(...counts), decimal(totalOf(counts)));
  const asked = counts.findIndex((count) => counts.every((other) => amountOf(other).compare(amountOf(count)) <= 0));
  // The kernel counts each group for itself.
  const names = counted.map((count, at) => named(`frequency_${at + 1}`, count, ask));
  const all = { ...total, is: names.length > 0 ? plus(...names.map(({ name }) => symbol(name))) : total.is };
  const claims = names.map(({ name }, at) => equation(symbol(name), counts[at] as Expr));
  working.add('pose-chart', { ...tallied, names: [...names, all] }).add('choose-groups', tallied);
  if (data.length > 0)
    working.add(
      'tally-the-data',
      { ...tallied, asked },
      { claims, ...blank(counts[asked] as Expr, counted[asked] as Expr) },
    );
  return working
    .add('read-the-chart', tallied, {
      claims: [sum],
      ...(data.length === 0 && blank(decimal(totalOf(counts)), plus(...counts))),
    })
    .demonstrated(equation(symbol(total.name), decimal(totalOf(counts))));
}

export function meanOfTable({ ask }: Question<'mean-of-table'>): Solved {
  const { values, counts } = ask;
  const flaw = flawIn(values) ?? flawIn(counts);
  if (
    flaw ||
    values.length !== counts.length ||
    values.length > MOST_GROUPS ||
    totalOf(counts).isZero ||
    counts.some((count) => amountOf(count).sign < 0)
  )
    return flaw ?? stuck('untaught', { maths: counts });
  const products = values.map((value, at) => by(value, counts[at] as Expr));
  const each = values.map((value, at) => decimal(amountOf(value).mul(amountOf(counts[at] as Expr))));
  const [sum, size, mean] = [totalOf(each), totalOf(counts), totalOf(each).div(totalOf(counts))].map((value) =>
    decimal(value),
  ) as [Expr, Expr, Expr];
  const sought = named('table_mean', quotient(plus(...products), plus(...counts)), ask);
  const tallied: Tallied = { type: 'bar-chart', labels: values, counts, data: [] };
  const working = new Working(symbol(sought.name));
  if (ask.areMidpoints) working.notice('class-midpoints');
  return working
    .add('pose-table-mean', { ...tallied, names: [sought] })
    .add('weigh-the-values', tallied, {
      claims: [chain(plus(...products), plus(...each), sum)],
      ...blank(sum, plus(...products)),
    })
    .add('divide-by-frequency', tallied, {
      ...to(quotient(sum, plus(...counts)), quotient(sum, size), mean),
      ...blank(size, plus(...counts)),
    })
    .done(sought.is, { kind: 'value', values: [mean] });
}
