import { call, equation, num, product, symbol } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import { valueResult } from './forms.js';
import { blank, minus, to, written } from './numerals.js';

const MOST_DIGITS = 12;

/** Two multiples of the number have the same endless tail, so subtracting cancels it. */
export function solveRecurring({ ask }: Question<'recurring'>): Solved {
  const [, whole = '', fixed = '', block = ''] = /^(\d+)\.(\d*)\((\d+)\)$/.exec(ask.digits) ?? [];
  if (block === '' || (whole + fixed + block).length > MOST_DIGITS)
    return stuck('past-limit', { what: 'length', most: MOST_DIGITS });
  const [unknown, start] = [symbol('x'), `${whole}.${fixed}`];
  const [near, far] = [10n ** BigInt(fixed.length), 10n ** BigInt(fixed.length + block.length)];
  const [small, large] = [BigInt(whole + fixed), BigInt(whole + fixed + block)];
  const multiple = (factor: bigint) => (factor === 1n ? unknown : product(num(factor), unknown));
  const gap = minus(num(large), num(small));
  const statement = equation(minus(multiple(far), multiple(near)), gap);
  const fraction = { top: large - small, bottom: far - near };
  const value = num(Rational.of(fraction.top, fraction.bottom));
  const working = new Working(statement)
    .add('pose-recurring', { start, block, unknown })
    .add(
      'line-up-tails',
      { start, block, multiples: [multiple(far), multiple(near)], wholes: [large, small] },
      {
        ...to(equation(multiple(fraction.bottom), num(fraction.top))),
        ...blank(num(fraction.top), gap),
      },
    )
    .add(
      'divide-out-tail',
      { by: fraction.bottom, value },
      to(equation(unknown, written(fraction)), equation(unknown, value)),
    );
  if (ask.form === 'fraction') working.meet('form');
  return working.done(call('find', unknown, statement), valueResult(value));
}
