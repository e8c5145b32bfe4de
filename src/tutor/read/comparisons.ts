import { neg, num } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue } from '../../expr/walk.js';
import { amount } from './amounts.js';
import { number, percentage } from './numbers.js';
import { anyOf, maybe, type Parser } from './parser.js';
import { lexicon, say } from './pattern.js';

/** How one measure is got from another: `times` × it + `plus`, with `plus` in `unit`. */
export interface Comparison {
  readonly times?: Expr;
  readonly plus?: Expr;
  readonly unit?: string;
}

export const direction = lexicon({
  up: 'more|greater|larger|bigger|longer|wider|taller|higher|older|heavier|faster|farther|further|deeper|warmer|hotter',
  down: 'less|fewer|smaller|shorter|narrower|lower|younger|lighter|slower|shallower|colder|cooler',
});

const isPart = (value: Expr): boolean => literalValue(value)?.isInteger === false;

/** "twice", "three times", "two thirds of", "40% of". */
export const multiplier: Parser<Expr> = anyOf(
  say`twice|double [that of]`.means(num(2)),
  say`thrice|triple [that of]`.means(num(3)),
  say`${number} times [that of]`.as((times) => times),
  say`${number.where(isPart)} [of] [that of]`.as((part) => part),
  say`${percentage} of`.as((part) => part),
);

const asMuchAs = say`as (much|many|long|wide|tall|high|big|large|great|old|fast|heavy|far|deep) as`;
const scaling = say`${multiplier} ${maybe(asMuchAs)}`.as((times) => times);

/** What stands before the measure compared with: "3 ft longer than twice", "half as wide as", "equal to". */
export const comparison: Parser<Comparison> = anyOf<Comparison>(
  scaling.map((times) => ({ times })),
  say`${amount} ${direction} than ${maybe(scaling)}`.as(({ value, unit }, way, times) => ({
    times,
    plus: way === 'up' ? value : neg(value),
    unit,
  })),
  say`(the same as | equal to)`.means({}),
  asMuchAs.means({}),
);
