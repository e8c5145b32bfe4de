import { and, call, decimal, equation, FALSE, not, power, quotient, TRUE, ZERO } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { exactValue as anyExactValue } from '../../../kernel/exact.js';
import { GROWTHS } from '../../problem/patterns.js';
import { exactValue } from '../algebra/surds.js';
import type { Point } from '../coordinates/ids.js';
import { scaled, shifted, X, Y } from '../coordinates/lines.js';
import { chain, filled } from '../formula.js';
import { pointsIn } from '../functions/relations.js';
import { amountOf, blank, by, guarded, minus } from '../numbers/numerals.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import { Sought } from '../sought.js';

/** What each item makes with the one before it. */
export const stepwise = <Item, Made>(items: readonly Item[], join: (later: Item, earlier: Item) => Made): Made[] =>
  items.slice(1).map((item, at) => join(item, items[at] as Item));

export const evaluated = (sum: Expr): Expr => decimal(exactValue(sum) ?? anyExactValue(sum) ?? Rational.ZERO);
export const areAlike = (sums: readonly Expr[]): boolean =>
  sums.length > 1 && sums.every((sum) => exactValue(sum)?.equals(exactValue(sums[0] as Expr) ?? Rational.ZERO));
const workedOut = (sums: readonly Expr[]): Expr[] => sums.map((sum) => equation(sum, evaluated(sum)));

export function tablePattern({ ask }: Question<'table-pattern'>): Solved {
  const listed = pointsIn(ask);
  if (!Array.isArray(listed)) return listed;
  const { wanted, among = ['linear'] } = ask;
  const points = listed.toSorted((a, b) => amountOf(a.x).compare(amountOf(b.x)));
  const runs = stepwise(points, (b, a) => minus(b.x, a.x));
  if (points.length < 3 || runs.some((run) => exactValue(run)?.isZero)) return stuck('untaught', { maths: ask.points });
  const rises = stepwise(points, (b, a) => minus(b.y, a.y));
  const tests = {
    linear: rises.map((rise, at) => quotient(rise, runs[at] as Expr)),
    quadratic: stepwise(rises.map(evaluated), minus),
    exponential: stepwise(points, (b, a) => quotient(b.y, a.y)),
  };
  const isEven = areAlike(runs);
  const canMultiply = points.every(
    ({ y }) => amountOf(y).sign === amountOf((points[0] as Point).y).sign && !amountOf(y).isZero,
  );
  const growth = GROWTHS.find(
    (each) => areAlike(tests[each]) && (each === 'linear' || (isEven && (each === 'quadratic' || canMultiply))),
  );
  const [rate] = tests.linear as [Expr];
  const sought = new Sought(ask, rate);
  const args = { points, growth };
  const asksOfLines = wanted === 'growth' && among.join() === 'linear';
  const working = new Working(ZERO)
    .add('pose-table-pattern', { ...args, wanted, among, names: wanted === 'rate' ? sought.names : [] })
    .add(
      'compare-rates',
      { ...args, isAnswer: asksOfLines },
      { claims: workedOut(tests.linear), ...blank(evaluated(rate), rate) },
    );
  if (wanted === 'rate')
    return growth === 'linear' ? sought.found(working, [evaluated(rate)]) : stuck('untaught', { maths: ask.points });
  if (!asksOfLines && (wanted === 'growth' || growth !== 'linear'))
    working.add(
      'try-other-growth',
      { ...args, among: wanted === 'growth' ? among : [] },
      { claims: growth && growth !== 'linear' ? workedOut(tests[growth]) : [] },
    );
  if (wanted === 'growth') {
    const named = among.find((each) => each === growth);
    // Uneven steps in x, or too few points, leave the other tests undecided.
    if (
      !named &&
      !asksOfLines &&
      (growth
        ? among.length === 1 && growth === 'linear' && among[0] === 'quadratic'
        : !isEven || !canMultiply || points.length < 4)
    )
      return stuck('untaught', { maths: ask.points });
    const test = and(...stepwise(tests[named ?? (among[0] as 'linear')], equation));
    return working.done(call('decide', test), { kind: 'boolean', values: [named ? TRUE : FALSE] }, [
      named ? test : not(test),
    ]);
  }
  const [{ x, y }] = points as [Point];
  const factor = exactValue(tests.exponential[0] as Expr);
  const isInOnes = amountOf(x).isInteger && exactValue(runs[0] as Expr)?.isOne && amountOf(x).abs().toNumber() < 9;
  if (growth !== 'linear' && !(growth === 'exponential' && factor && isInOnes))
    return stuck('untaught', { maths: ask.points });
  const atZero =
    growth === 'linear'
      ? minus(y, by(evaluated(rate), x))
      : quotient(y, power(guarded(decimal(factor ?? Rational.ONE)), x));
  const start =
    growth === 'linear'
      ? evaluated(atZero)
      : decimal(amountOf(y).div((factor ?? Rational.ONE).pow(amountOf(x).toNumber())));
  const [rule, stated] =
    growth === 'linear'
      ? [
          amountOf(evaluated(rate)).isZero
            ? start
            : shifted(scaled(amountOf(evaluated(rate)), X, decimal), amountOf(start), decimal),
          filled`${y} + ${rate}*(x - ${x})`,
        ]
      : [
          by(start, power(evaluated(tests.exponential[0] as Expr), X)),
          by(atZero, power(tests.exponential[0] as Expr, X)),
        ];
  const last = points.at(-1) as Point;
  const check = equation(
    growth === 'linear'
      ? filled`${evaluated(rate)} × ${last.x} + ${start}`
      : by(start, power(evaluated(tests.exponential[0] as Expr), last.x)),
    last.y,
  );
  return working
    .add(
      'start-the-rule',
      { ...args, rule },
      { claims: [...(amountOf(x).isZero ? [] : [chain(atZero, start)]), check], ...blank(start, atZero) },
    )
    .done(call('find', equation(Y, stated)), { kind: 'line', values: [equation(Y, rule)] }, [check]);
}
