import * as z from 'zod/mini';
import { about, kind, listOf, maths, maybe, unit } from './fields.js';

const amount = () => z.object({ value: maths, unit: maybe(unit) });

export const facts = () => [] as const;

export const asks = () =>
  [
    kind('percent', 'part = rate% of whole. Leave out the one to find.', {
      rate: maybe(maths, '15 for 15%'),
      whole: maybe(amount()),
      part: maybe(amount()),
    }),
    kind('percent-change', 'An amount before and after it changes by rate%. Leave out the one to find.', {
      before: maybe(amount()),
      after: maybe(amount()),
      rate: maybe(maths),
      change: maybe(z.enum(['increase', 'decrease', 'discount', 'tax', 'tip']), 'without it, a fall is negative'),
    }),
    kind('ratio', 'Write a ratio in its simplest form.', {
      terms: listOf(amount()),
      one: maybe(z.enum(['first', 'second']), 'the term to make 1, for the form 1 : n or n : 1'),
    }),
    kind('share', 'Share an amount in a ratio.', {
      amount: amount(),
      parts: listOf(maths),
      names: maybe(listOf(z.string())),
    }),
    kind('proportion', 'Find the missing term of two equal fractions or ratios.', { statement: maths }),
    kind('rate', 'Two amounts that grow in step: find the first for one of the second, or for more.', {
      amount: amount(),
      per: amount(),
      at: maybe(amount(), 'in the unit of either'),
    }),
    kind('convert', 'Give an amount in another unit.', { amount: amount(), to: unit }),
    kind('best-buy', 'Which offer costs least for each unit.', {
      offers: about(listOf(z.object({ price: amount(), size: amount() })), 'two or more'),
    }),
  ] as const;
