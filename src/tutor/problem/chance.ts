import * as z from 'zod/mini';
import { about, kind, listOf, maths, maybe, unit } from './fields.js';

export const DEVICES = ['die', 'coin', 'spinner', 'deck', 'bag', 'child'] as const;
export const MEASURES = ['mean', 'median', 'mode', 'range'] as const;
export const LAWS = [
  'opposite',
  'both-independent',
  'either-independent',
  'either-exclusive',
  'expected-count',
  'expected-misses',
  'relative-frequency',
  'relative-misses',
  'count-from-chance',
  'total-from-mean',
  'mean-from-total',
  'mean-with',
  'mean-without',
] as const;

const whole = () => z.int().check(z.minimum(0));

export const facts = () =>
  [
    kind('trials', 'Rolls, tosses, spins or draws with equally likely outcomes, called a, b, c, d, p, q… in order.', {
      device: z.enum(DEVICES),
      count: whole(),
      numbers: maybe(maths, 'its outcomes, as "1..6" or "[2, 3, 5]"'),
      things: maybe(listOf(z.object({ name: z.string(), count: whole() })), 'its outcomes, such as 3 red'),
      staysOut: maybe(z.boolean(), 'what is drawn is not put back'),
    }),
    kind('data', 'A list of values.', { values: listOf(maths), unit: maybe(unit) }),
    kind('terms', 'Neighbouring terms of a sequence.', {
      values: listOf(maths),
      from: about(whole(), 'the first position'),
    }),
    kind('sequence', 'What else is known of a sequence.', {
      type: maybe(z.enum(['arithmetic', 'geometric'])),
      step: maybe(maths, 'the common difference or ratio'),
      last: maybe(maths, 'the term that it ends on'),
      rule: maybe(maths, 'its nth term, in n'),
    }),
  ] as const;

export const asks = () =>
  [
    kind('probability', 'The probability of an event in the trials.', {
      event: about(
        maths,
        'such as a + b = 7, even(a), divides(3, a), a = "king" or count(k = "head", k in [a, b]) >= 1',
      ),
      name: maybe(z.string(), 'the event in words'),
      tries: maybe(whole(), 'find how often it is expected in so many tries'),
    }),
    kind(
      'use-law',
      'Apply a law to "is" facts about probabilities p and q, a count n, a total t, a mean m or a value v.',
      { law: z.enum(LAWS) },
    ),
    kind('measure-data', 'Averages or the range of the data.', { measures: listOf(z.enum(MEASURES)) }),
    kind('missing-value', 'The one more value that gives the data this mean.', {
      mean: maths,
      letter: maybe(z.string()),
    }),
    kind('of-sequence', 'Something of an arithmetic or geometric sequence, or of one with a rule.', {
      wanted: listOf(
        z.discriminatedUnion('for', [
          z.object({ for: z.enum(['step', 'rule']) }),
          z.object({ for: z.literal('terms'), positions: listOf(whole()) }),
          z.object({ for: z.literal('sum'), count: maybe(whole(), 'of terms, if not up to the last') }),
          z.object({ for: z.enum(['position', 'membership']), value: maths }),
        ]),
      ),
    }),
  ] as const;
