import * as z from 'zod/mini';
import { about, kind, listOf, maths, maybe, unit } from './fields.js';

/** What a quantity measures of the thing that its label names. */
export const MEASURES = [
  'count',
  'amount',
  'price',
  'value',
  'speed',
  'time',
  'distance',
  'age',
  'principal',
  'interest',
  'interest-rate',
  'strength',
  'content',
  'percentage',
  'fraction',
  'before',
  'after',
  'difference',
  'each',
  'drawn',
  'real',
  'rest',
  'step',
  'factor',
] as const;
export type Measure = (typeof MEASURES)[number];

/** In each, a measure is a quantity's letter, a number, or an expression in them, such as `r%`. */
export const facts = () =>
  [
    kind('is', 'measure = value', { measure: maths, value: maths, unit: maybe(unit, "if not the quantity's own") }),
    kind('compare', 'left = times × right + plus', {
      left: maths,
      right: maths,
      times: maybe(maths),
      plus: maybe(maths),
    }),
    kind('total', 'the sum of the parts = whole', { parts: listOf(maths), whole: maths }),
    kind('part', 'part = share × whole', { part: maths, share: maths, whole: maths }),
    kind('ratio', 'the parts are in the ratio of the terms', { parts: listOf(maths), terms: listOf(maths) }),
    kind('rate', 'total = rate × count: a cost, a distance, interest, or what a mixture holds', {
      total: maths,
      rate: maths,
      count: maths,
    }),
    kind('change', 'to = from + each rise − each fall', {
      from: maths,
      to: maths,
      rises: maybe(listOf(maths)),
      falls: maybe(listOf(maths)),
    }),
    kind('proportion', 'in both pairs, the first is the same multiple of the second to the power', {
      pairs: listOf(listOf(maths)),
      power: maybe(maths, '1 if left out, -1 for inverse proportion'),
    }),
    kind('simple-interest', 'interest = principal × rate × time', {
      interest: maths,
      principal: maths,
      rate: maths,
      time: maths,
    }),
    kind('growth', 'to = from × factor^times', { from: maths, to: maths, factor: maths, times: maths }),
    kind('work', 'those who take these times alone take that time together', {
      alone: listOf(maths),
      against: maybe(listOf(maths), 'the times of those who undo the work'),
      together: maths,
    }),
    kind('common', 'measure = the greatest common factor, or least common multiple, of the numbers', {
      measure: maths,
      is: z.enum(['factor', 'multiple']),
      of: listOf(maths),
    }),
    kind('groups', 'how many groups of a size a total makes', {
      measure: maths,
      is: z.enum(['full', 'needed', 'left-over']),
      total: maths,
      size: maths,
    }),
    kind('relation', 'any other equation or inequality', { holds: maths }),
  ] as const;

export const asks = () =>
  [
    kind('find', 'Find values that the facts fix.', { measures: about(listOf(maths), 'in the order asked') }),
    kind('variation', 'Write the equation of a proportion whose second pair is two letters.', {
      isConstantAsked: maybe(z.boolean(), 'the answer is k, and not the equation'),
    }),
    kind('limit', 'Find the most or the least that a quantity can be under an inequality.', { measure: maths }),
  ] as const;
