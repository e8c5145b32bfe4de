import { call, decimal, equation, list, num, quotient, symbol } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import { type Fact, factsOf } from '../../problem.js';
import { groupBy } from '../algebra/monomial.js';
import { amountOf, blank, by, hasBar, minus, plus, to } from '../numbers/numerals.js';
import { type Question, type Solved, type Stuck, stuck, Working } from '../solution.js';
import { within } from './experiment.js';
import type { Measure } from './ids.js';
import { named } from './named.js';

const MOST_VALUES = 60;

class Data {
  readonly sorted: Expr[];
  readonly total: Rational;
  /** Equal values together, the smallest first. */
  readonly stacks: (readonly [Expr, ...Expr[]])[];

  constructor(
    readonly values: readonly Expr[],
    readonly unit?: string,
    private readonly inFractions = values.some(hasBar),
  ) {
    this.sorted = values.toSorted((a, b) => amountOf(a).compare(amountOf(b)));
    this.total = values.reduce((all, value) => all.add(amountOf(value)), Rational.ZERO);
    this.stacks = groupBy(this.sorted, (value) => String(amountOf(value)));
  }

  get modes(): Expr[] {
    const most = Math.max(...this.stacks.map(({ length }) => length));
    return most > 1 ? this.stacks.filter(({ length }) => length === most).map(([value]) => value) : [];
  }

  write(value: Rational): Expr {
    return this.inFractions ? num(value) : decimal(value);
  }
}

function dataIn(facts: readonly Fact[], inFractions?: boolean): Data | Stuck {
  const [{ values = [], unit } = {}, more] = factsOf(facts, 'data');
  if (values.length > MOST_VALUES) return stuck('past-limit', { what: 'items', most: MOST_VALUES });
  return values.length > 0 && !more && values.every(literalValue)
    ? new Data(values, unit, inFractions)
    : stuck('untaught', { maths: values });
}

/** Each adds the steps from a measure's name to its value, and gives that value and any claims that check it. */
const FINDERS: Readonly<Record<Measure, (working: Working, data: Data) => [value: Expr, ...checks: Expr[]]>> = {
  mean(working, data) {
    const [{ values }, total, exact] = [data, data.write(data.total), data.total.div(Rational.of(data.values.length))];
    const [mean, count] = [data.write(exact), num(values.length)];
    working
      .add(
        'total-the-data',
        { values, total },
        { claims: [equation(plus(...values), total)], ...blank(total, plus(...values)) },
      )
      .add(
        'share-the-total',
        { values, mean, near: exact.toDecimal() ? undefined : decimal(exact, 2) },
        to(quotient(total, count), mean),
      );
    return [mean, equation(by(count, mean), total)];
  },
  median(working, data) {
    const { sorted, values } = data;
    const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]] as [Expr, Expr];
    const isOne = sorted.length % 2 === 1;
    const middle = isOne ? low : data.write(amountOf(low).add(amountOf(high)).div(Rational.of(2)));
    working
      .add('sort-the-data', { sorted, wasSorted: sorted.every((value, at) => value === values[at]) })
      .add(
        'middle-of-data',
        { sorted },
        { ...to(...(isOne ? [] : [quotient(plus(low, high), num(2))]), middle), ...blank(middle, working.line) },
      );
    return [middle];
  },
  mode(working, { values, stacks, modes }) {
    const [only] = modes.length === 1 ? modes : [];
    const most = Math.max(...stacks.map(({ length }) => length));
    const tally = call(
      'count',
      equation(symbol('v'), modes[0] ?? (values[0] as Expr)),
      within(symbol('v'), list(values)),
    );
    working.add('stack-the-data', { values }).add(
      'tallest-stack',
      { values, modes, most },
      {
        claims: modes.length > 0 ? [equation(working.line, only ?? list(modes))] : [],
        ...(only ? blank(only, working.line) : blank(num(most), tally)),
      },
    );
    const heights = stacks.length > 1 && stacks.length <= 12 ? [plus(...stacks.map(({ length }) => num(length)))] : [];
    return [only ?? list(modes), ...heights.map((all) => equation(all, num(values.length)))];
  },
  range(working, data) {
    const ends = { values: data.values, low: data.sorted[0] as Expr, high: data.sorted.at(-1) as Expr };
    const gap = data.write(amountOf(ends.high).sub(amountOf(ends.low)));
    working
      .add('ends-of-data', ends)
      .add('subtract-the-ends', ends, { ...to(minus(ends.high, ends.low), gap), ...blank(gap, working.line) });
    return [gap, equation(plus(ends.low, gap), ends.high)];
  },
};

/** Mean, median, mode and range. */
export function measureData({ ask, facts }: Question<'measure-data'>): Solved {
  const data = dataIn(facts, ask.form && ask.form === 'fraction');
  if (!(data instanceof Data)) return data;
  const [{ values, unit }, { measures }] = [data, ask];
  const asked = measures.map((measure) => call(measure, ...values));
  if (measures.length === 0) return stuck('untaught', { maths: values });
  // Only a single number can be given a name.
  const names = measures.map((measure, at) =>
    measure === 'mode' && data.modes.length !== 1 ? undefined : named(`the_${measure}`, asked[at] as Expr, ask),
  );
  const starts = names.map((each, at) => (each ? symbol(each.name) : (asked[at] as Expr)));
  const working = new Working(starts[0] as Expr).add('pose-data', {
    values,
    measures,
    names: names.filter((each) => each !== undefined),
  });
  const found = measures.map((measure, at) => {
    working.line = starts[at] as Expr;
    return FINDERS[measure](working, data);
  });
  const results = found.map(([value]) => value);
  working.add('check-measures', { values, measures, results }, { claims: found.flatMap(([, ...checks]) => checks) });
  if (ask.form === 'decimal' || ask.form === 'fraction') working.meet('form');
  const goal = results.map((value, at) => equation(starts[at] as Expr, value));
  const [first] = results as [Expr];
  if (results.length > 1) return working.done(list(asked), { kind: 'list', values: results, unit }, goal);
  const answer =
    first.kind === 'list'
      ? { kind: first.items.length > 0 ? ('list' as const) : ('none' as const), values: first.items }
      : { kind: 'value' as const, values: results };
  return working.done(asked[0] as Expr, { ...answer, unit }, goal);
}

export function missingValue({ ask: { mean, letter: name = 'x' }, facts }: Question<'missing-value'>): Solved {
  const data = dataIn(facts);
  if (!(data instanceof Data)) return data;
  const [{ values, unit }, letter, count] = [data, symbol(name), data.values.length + 1];
  const needed = literalValue(mean)?.mul(Rational.of(count));
  if (!needed) return stuck('untaught', { maths: [mean] });
  const [total, known, missing] = [needed, data.total, needed.sub(data.total)].map((value) => data.write(value)) as [
    Expr,
    Expr,
    Expr,
  ];
  const [stated, all, levelled] = [
    equation(call('mean', ...values, letter), mean),
    plus(...values, letter),
    by(num(count), mean),
  ];
  return new Working(stated)
    .add('pose-missing-value', { values, mean, letter })
    .add(
      'total-from-the-mean',
      { values, mean, total },
      { ...to(equation(all, levelled), equation(all, total)), ...blank(total, levelled) },
    )
    .add('total-of-known-values', { values, mean, total: known }, to(equation(plus(known, letter), total)))
    .add(
      'rest-of-the-total',
      { values, mean, missing },
      to(equation(letter, minus(total, known)), equation(letter, missing)),
    )
    .add(
      'check-missing-value',
      { mean, missing },
      { claims: [equation(quotient(plus(known, missing), num(count)), mean)] },
    )
    .done(call('solve', stated, letter), { kind: 'roots', values: [missing], unknowns: [name], unit });
}
