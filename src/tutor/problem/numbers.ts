import * as z from 'zod/mini';
import { about, kind, listOf, maths, maybe, values } from './fields.js';

export const facts = () => [] as const;

export const asks = () =>
  [
    kind('evaluate', 'Work out a calculation, or write a number in another form.', {
      expression: maths,
      given: maybe(values, 'numbers for its letters'),
      name: maybe(z.string(), 'what the value is called, as "y" is in y = 2x + 1'),
    }),
    kind('recurring', 'Write a recurring decimal as a fraction.', {
      digits: about(z.string(), 'with the block that repeats in brackets: "0.1(6)"'),
    }),
    kind('compare', 'Compare numbers, put them in order, or pick one.', {
      numbers: listOf(maths),
      wanted: about(
        z.enum([
          'sign',
          'ascending',
          'descending',
          'greatest',
          'least',
          'farthest',
          'nearest',
          '=',
          '!=',
          '<',
          '<=',
          '>',
          '>=',
        ]),
        'a sign asks whether it holds; farthest and nearest are from zero',
      ),
    }),
    kind('divide-whole', 'Divide whole numbers with a remainder.', {
      dividend: maths,
      divisors: about(listOf(maths), 'several only to ask which of them divide it'),
      wanted: z.enum(['remainder', 'both', 'divisible']),
    }),
    kind('factors', 'Factors of a whole number, or those that several share.', {
      numbers: listOf(maths),
      wanted: z.enum(['prime-factors', 'all', 'is-prime', 'is-composite']),
    }),
    kind('gcf-lcm', 'The greatest common factor or the least common multiple of whole numbers, or both.', {
      numbers: listOf(maths),
      wanted: listOf(z.enum(['GCF', 'GCD', 'HCF', 'LCM', 'LCD'])),
    }),
    kind('multiples', 'The first multiples of a whole number.', { number: maths, count: maths }),
    kind('primes', 'The primes in a range, both ends included.', { from: maths, to: maths }),
    kind('translate', 'Write words as maths, and no more.', { maths }),
  ] as const;
