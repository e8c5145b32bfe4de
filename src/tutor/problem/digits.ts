import * as z from 'zod/mini';
import { kind, listOf, maths, maybe } from './fields.js';

export const asks = () =>
  [
    kind('is-rational', 'Sort numbers into rational and irrational.', {
      numbers: listOf(maths),
      claimed: maybe(z.enum(['rational', 'irrational']), 'to ask yes or no of one number'),
    }),
    kind('squeeze-root', 'Estimate the square root of a number by squaring guesses.', { square: maths }),
    kind('long-division', 'Divide by a whole number in columns.', { dividend: maths, divisor: maths }),
  ] as const;
