import { call, decimal, equation, iff, list, num, or, quotient, relation, symbol, ZERO } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import { simplestNumber } from '../algebra/surds.js';
import { within } from '../chance/experiment.js';
import { flawIn, totalOf } from '../data/charts.js';
import { boxOf, halfMedian } from '../data/spread.js';
import { chain, filled } from '../formula.js';
import { amountOf, blank, minus, placesOf, plus, tenTo } from '../numbers/numerals.js';
import { evaluated } from '../patterns/tables.js';
import { roundValue } from '../rounding.js';
import { type Question, type Solved, type Solvers, stuck, Working } from '../solution.js';
import { Sought } from '../sought.js';
import { cumulative } from './cumulative.js';

const [MOST_STEMS, MOST_SQUARED] = [10, 12];
const V = symbol('v');
const countOf = (test: Expr, values: readonly Expr[]): Expr => call('count', test, within(V, list(values)));
const meanOf = (values: readonly Expr[]): Expr => quotient(decimal(totalOf(values)), num(values.length));
const ordered = (a: Expr, b: Expr): Expr =>
  relation(a, (['<', '=', '>'] as const)[amountOf(a).compare(amountOf(b)) + 1] ?? '=', b);

function stemAndLeaf({ ask }: Question<'stem-and-leaf'>): Solved {
  const { values } = ask;
  const flaw = flawIn(values, 4);
  if (flaw) return flaw;
  const unit = tenTo(-Math.max(...values.map((value) => placesOf(amountOf(value)))));
  const wholes = values.map((value) => amountOf(value).div(unit).toNumber()).sort((a, b) => a - b);
  const [first = 0, last = 0] = [wholes[0], wholes.at(-1)].map((whole = 0) => Math.floor(whole / 10));
  if (first < 0 || !wholes.every(Number.isInteger)) return stuck('untaught', { maths: values });
  if (last - first >= MOST_STEMS) return stuck('past-limit', { what: 'items', most: MOST_STEMS });
  const rows = Array.from({ length: last - first + 1 }, (_, at) => ({
    stem: first + at,
    leaves: wholes.filter((whole) => Math.floor(whole / 10) === first + at).map((whole) => whole % 10),
  }));
  const inFirstRow = countOf(relation(V, '<', decimal(unit.mul(Rational.of(10 * first + 10)))), values);
  const sought = new Sought(ask, countOf(relation(V, '>=', ZERO), values));
  const args = { values, unit: decimal(unit), rows };
  const total = [
    ...(rows.length > 1 ? [plus(...rows.map(({ leaves }) => num(leaves.length)))] : []),
    num(values.length),
  ];
  return new Working(ZERO)
    .add('pose-stems', { ...args, names: sought.names })
    .add('write-the-stems', args)
    .add('hang-the-leaves', args, {
      claims: [chain(sought.at(), ...total)],
      ...blank(num(rows[0]?.leaves.length ?? 0), inFirstRow),
    })
    .demonstrated(equation(sought.at(), num(values.length)));
}

export const withinFences = ([low, high]: readonly Expr[]): Expr => ({
  kind: 'relation',
  ops: ['<=', '<='],
  sides: [low as Expr, symbol('x'), high as Expr],
});

function outliers({ ask }: Question<'outliers'>): Solved {
  const { values } = ask;
  const flaw = flawIn(values, 5);
  if (flaw) return flaw;
  const box = boxOf(values);
  const [minimum, q1, , q3, maximum] = box.five as [Expr, Expr, Expr, Expr, Expr];
  const iqr = evaluated(minus(q3, q1));
  const stated = [filled`${q1} - 1.5 × ${iqr}`, filled`${q3} + 1.5 × ${iqr}`];
  const [low, high] = stated.map(evaluated) as [Expr, Expr];
  const found = box.sorted.filter(
    (value) => amountOf(value).compare(amountOf(low)) < 0 || amountOf(value).compare(amountOf(high)) > 0,
  );
  const beyond = countOf(or(relation(V, '<', low), relation(V, '>', high)), values);
  const sought = new Sought(ask, halfMedian(values, minimum), halfMedian(values, maximum), beyond);
  const args = { ...box, fences: [low, high], outliers: found };
  const goal = equation(sought.at(2), num(found.length));
  const working = new Working(ZERO)
    .notice('quartile-halves')
    .add('pose-outliers', { ...args, names: sought.names })
    .add('find-the-box', args, {
      claims: [equation(sought.at(0), q1), equation(sought.at(1), q3), equation(minus(q3, q1), iqr)],
      ...blank(iqr, minus(q3, q1)),
    })
    .add('put-up-fences', args, {
      claims: [iff(withinFences(stated), withinFences([low, high]))],
      ...blank(high, stated[1] as Expr),
    })
    .add('look-past-fences', args, {
      claims: [goal, ...found.map((value) => ordered(value, amountOf(value).compare(amountOf(low)) < 0 ? low : high))],
    });
  return working.demonstrated(goal);
}

function outlierEffect({ ask }: Question<'outlier-effect'>): Solved {
  const { values } = ask;
  const flaw = flawIn(values, 4);
  if (flaw) return flaw;
  const { sorted } = boxOf(values);
  const gapAt = (at: number): Rational => amountOf(sorted.at(at + 1) as Expr).sub(amountOf(sorted.at(at) as Expr));
  const at = gapAt(0).compare(gapAt(-2)) > 0 ? 0 : -1;
  const [outlier, others] = [sorted.at(at) as Expr, sorted.toSpliced(at, 1)];
  const spread = amountOf(others.at(-1) as Expr).sub(amountOf(others[0] as Expr));
  // A value nearer to the others than half their range is no outlier to speak of.
  if (
    gapAt(at === 0 ? 0 : -2)
      .mul(Rational.of(2))
      .compare(spread) <= 0
  )
    return stuck('untaught', { maths: values });
  const lists = [values, others];
  const sought = new Sought(
    ask,
    ...['mean', 'median'].flatMap((measure) => lists.map((each) => call(measure, ...each))),
  );
  const [means, medians] = [
    lists.map((each) => evaluated(meanOf(each))),
    lists.map((each) => boxOf(each).five[2] as Expr),
  ];
  const args = { others, outlier, means, medians };
  const working = new Working(ZERO)
    .add('pose-outlier-effect', { ...args, names: sought.names })
    .add(
      'average-with-and-without',
      { ...args, measure: 'mean' },
      {
        claims: lists.map((each, place) => chain(sought.at(place), meanOf(each), means[place] as Expr)),
        ...blank(means[1] as Expr, sought.at(1)),
      },
    )
    .add(
      'average-with-and-without',
      { ...args, measure: 'median' },
      {
        claims: medians.map((median, place) => equation(sought.at(place + 2), median)),
        ...blank(medians[1] as Expr, sought.at(3)),
      },
    )
    .add('judge-the-pull', args);
  return sought.found(working, [...means, ...medians]);
}

function standardDeviation({ ask }: Question<'standard-deviation'>): Solved {
  const { values } = ask;
  const flaw =
    values.length > MOST_SQUARED ? stuck('past-limit', { what: 'items', most: MOST_SQUARED }) : flawIn(values);
  if (flaw) return flaw;
  const [mean, size] = [evaluated(meanOf(values)), num(values.length)];
  const squares = values.map((value) => decimal(amountOf(value).sub(amountOf(mean)).pow(2)));
  const summed = call('sum', filled`(v - ${call('mean', ...values)})^2`, within(V, list(values)));
  const [sought, total] = [new Sought(ask, call('sqrt', quotient(summed, size))), decimal(totalOf(squares))];
  const root = call('sqrt', quotient(total, size));
  const exact = simplestNumber(root, { decimals: true }) ?? root;
  const near =
    literalValue(exact) || ask.rounding ? undefined : roundValue(exact, { to: 'places', digits: 2 })?.rounded;
  const working = new Working(ZERO)
    .notice('whole-population')
    .add('pose-standard-deviation', { values, mean, names: sought.names }, { claims: [equation(meanOf(values), mean)] })
    .add(
      'square-the-distances',
      { values, mean },
      { claims: [equation(plus(...squares), total)], ...blank(total, plus(...squares)) },
    )
    .add(
      'root-the-mean-square',
      { values, mean },
      { claims: [chain(sought.at(), root, exact), ...(near ? [relation(exact, '≈', near)] : [])] },
    );
  return sought.found(working, [exact], ask.unit);
}

function compareData({ ask }: Question<'compare-data'>): Solved {
  const { lists, names: sets } = ask;
  const flaw =
    lists.length === 2 && sets.length === 2
      ? lists.map((each) => flawIn(each, 4)).find(Boolean)
      : stuck('untaught', { maths: [] });
  if (flaw) return flaw;
  const boxes = lists.map(boxOf);
  const [medians, widths] = [
    boxes.map(({ five }) => five[2] as Expr),
    boxes.map(({ five }) => minus(five[3] as Expr, five[1] as Expr)),
  ];
  const spreads = boxes.map(({ values, five }) =>
    minus(halfMedian(values, five[4] as Expr), halfMedian(values, five[0] as Expr)),
  );
  const sought = new Sought(ask, ...lists.map((each) => call('median', ...each)), ...spreads);
  const args = { boxes, sets };
  const working = new Working(ZERO)
    .notice('quartile-halves')
    .add('pose-two-lists', { ...args, names: sought.names })
    .add('compare-medians', args, {
      claims: medians.map((median, at) => equation(sought.at(at), median)),
      ...blank(medians[1] as Expr, sought.at(1)),
    })
    .add('compare-spreads', args, {
      claims: widths.map((width, at) => chain(sought.at(at + 2), width, evaluated(width))),
      ...blank(evaluated(widths[0] as Expr), sought.at(2)),
    });
  return sought.found(working, [...medians, ...widths.map(evaluated)]);
}

export const solvers = {
  'stem-and-leaf': stemAndLeaf,
  cumulative,
  outliers,
  'outlier-effect': outlierEffect,
  'standard-deviation': standardDeviation,
  'compare-data': compareData,
} satisfies Partial<Solvers>;
