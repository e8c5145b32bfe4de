import { call, dividedBy, equation, FALSE, list, not, num, relation, TRUE } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { type Question, type Solved, Working } from '../solution.js';
import { valueResult } from './forms.js';
import { blank, by, minus, plus } from './numerals.js';
import { withWholes } from './wholes.js';

const inGroups = (dividend: bigint, divisor: bigint): Expr => {
  const groups = by(num(dividend / divisor), num(divisor));
  return equation(dividend % divisor === 0n ? groups : plus(groups, num(dividend % divisor)), num(dividend));
};

/** Which of several numbers divide it. */
function testDivisors(working: Working, dividend: bigint, divisors: readonly bigint[]): Solved {
  const goal = divisors.map((divisor) => {
    const [rest, divides] = [dividend % divisor, call('divides', num(divisor), num(dividend))];
    working.add(
      'test-divisor',
      { dividend, divisor },
      { claims: [inGroups(dividend, divisor)], ...blank(num(rest), call('mod', num(dividend), num(divisor))) },
    );
    return rest === 0n ? divides : not(divides);
  });
  const values = divisors.filter((divisor) => dividend % divisor === 0n).map(num);
  const any: Expr = {
    kind: 'logic',
    op: 'or',
    args: divisors.map((divisor) => call('divides', num(divisor), num(dividend))),
  };
  return values.length > 0
    ? working.done(list(values), { kind: 'list', values }, goal)
    : working.done(call('decide', any), { kind: 'boolean', values: [FALSE] }, goal);
}

export const solveRemainder = ({ ask }: Question<'divide-whole'>): Solved =>
  withWholes([ask.dividend, ...ask.divisors], (dividend, ...divisors) => {
    const [[divisor = 1n], { wanted }] = [divisors, ask];
    const working = new Working(num(dividend)).add('pose-remainder', { dividend, divisors, wanted });
    if (divisors.length > 1) return testDivisors(working, dividend, divisors);
    const [a, b, count, rest] = [dividend, divisor, dividend / divisor, dividend % divisor].map(num) as [
      Expr,
      Expr,
      Expr,
      Expr,
    ];
    const [fits, left, used] = [
      call('floor', dividedBy(a, b)),
      call('mod', a, b),
      num(dividend - (dividend % divisor)),
    ];
    const whole = equation(plus(by(count, b), rest), a);
    working
      .add(
        'fit-groups',
        { dividend, divisor },
        {
          claims: [equation(by(count, b), used), relation(by(num(dividend / divisor + 1n), b), '>', a)],
          ...blank(count, fits),
        },
      )
      .add('see-remainder', { dividend, divisor }, { claims: [equation(minus(a, used), rest)] })
      .add('check-remainder', {}, { claims: [whole] });
    if (wanted === 'divisible')
      return working.done(
        call('decide', call('divides', b, a)),
        { kind: 'boolean', values: [dividend % divisor === 0n ? TRUE : FALSE] },
        [whole],
      );
    const goal = [whole, equation(left, rest)];
    return wanted === 'both'
      ? working.done(list([fits, left]), { kind: 'list', values: [count, rest] }, goal)
      : working.done(left, valueResult(rest), goal);
  });
