import * as z from 'zod/mini';
import { about, kind, listOf, maths, maybe } from './fields.js';

export const asks = () =>
  [
    kind('bounds', 'The bounds of a number that has been rounded.', {
      value: maths,
      gap: about(maths, 'it was rounded to the nearest multiple of this'),
      wanted: listOf(z.enum(['lower', 'upper'])),
    }),
    kind('estimate', 'Estimate a calculation, by rounding each number first.', {
      expression: maths,
      places: maybe(z.int(), 'to round to, if not one significant figure'),
    }),
    kind('place-value', 'What one digit of a number is worth.', {
      number: maths,
      place: about(z.int(), 'its power of ten'),
    }),
    kind('equivalents', 'Some fractions or ratios that are equal to this one.', {
      terms: listOf(maths),
      count: z.int(),
      names: maybe(listOf(z.string()), 'of the two terms, if it is a ratio'),
    }),
    kind('mark-numbers', 'Put numbers on a number line.', {
      numbers: listOf(maths),
      withOpposites: maybe(z.boolean()),
    }),
    kind('gap-between', 'The distance between two numbers.', { numbers: listOf(maths) }),
    kind('share-factor', 'Write a sum of whole numbers as their GCF times a sum.', { numbers: listOf(maths) }),
  ] as const;
