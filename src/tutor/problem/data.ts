import * as z from 'zod/mini';
import { about, kind, listOf, maths, maybe } from './fields.js';

export const CHARTS = ['dot-plot', 'histogram', 'frequency-table', 'bar-chart', 'pie-chart'] as const;
export const SUMMARIES = ['minimum', 'q1', 'median', 'q3', 'maximum', 'iqr', 'range'] as const;
/** The four parts that two sets cut a group into. */
export const REGIONS = ['both', 'first', 'second', 'neither'] as const;
export type Region = (typeof REGIONS)[number];

const regions = () => about(listOf(z.enum(REGIONS)), '"first" is in the first set only');

export const facts = () =>
  [
    kind('set-count', 'How many are in some regions of two sets, or their probability.', {
      regions: regions(),
      count: maths,
      among: maybe(regions(), 'for a probability that is given these'),
      names: maybe(listOf(z.string()), 'as in "two-sets"'),
    }),
  ] as const;

export const asks = () =>
  [
    kind('chart', 'Draw a chart of some values, or of named or grouped frequencies.', {
      type: z.enum(CHARTS),
      values: maybe(listOf(maths)),
      names: maybe(listOf(z.string())),
      counts: maybe(listOf(maths), 'one for each value, name or class'),
      edges: maybe(listOf(maths), 'of the classes'),
      width: maybe(maths, 'of a class'),
      start: maybe(maths, 'of the first class'),
    }),
    kind('quartiles', 'Quartiles and their like, on a box plot.', {
      values: listOf(maths),
      wanted: listOf(z.enum(SUMMARIES)),
    }),
    kind('mean-deviation', 'The mean absolute deviation.', { values: listOf(maths), withMean: maybe(z.boolean()) }),
    kind('mean-of-table', 'The mean of values with these frequencies.', {
      values: listOf(maths),
      counts: listOf(maths),
      areMidpoints: maybe(z.boolean(), 'of classes, so that the mean is an estimate'),
    }),
    kind('scatter', 'A scatter plot and its trend.', {
      points: listOf(maths),
      names: maybe(listOf(z.string()), 'of the two axes'),
      isFitted: maybe(z.boolean(), 'find the least-squares line'),
      at: maybe(maths, 'predict y at this x'),
    }),
    kind('two-sets', 'Fill in a Venn diagram or a two-way table from "set-count" facts, and read from it.', {
      names: about(listOf(z.string()), 'the two sets, then perhaps their opposites'),
      view: z.enum(['venn', 'table']),
      wanted: listOf(z.object({ regions: regions(), isChance: maybe(z.boolean()), given: maybe(regions()) })),
      areChances: maybe(z.boolean(), 'the facts are probabilities'),
    }),
    kind('conditional', 'The probability of one event in the trials, given another.', {
      event: maths,
      given: maths,
      names: maybe(listOf(z.string()), 'the two in words'),
    }),
    kind('list-sets', 'The members of some regions of two listed sets of numbers.', {
      names: listOf(z.string()),
      sets: about(listOf(listOf(maths)), 'the two, then perhaps the universal set'),
      regions: maybe(regions()),
    }),
  ] as const;
