import * as z from 'zod/mini';
import { kind, listOf, maths } from './fields.js';

export const asks = () =>
  [
    kind('stem-and-leaf', 'A stem and leaf diagram.', { values: listOf(maths) }),
    kind('outliers', 'The values more than 1.5 interquartile ranges beyond a quartile.', { values: listOf(maths) }),
    kind('outlier-effect', 'What the most distant value does to the mean and the median.', { values: listOf(maths) }),
    kind('standard-deviation', 'The standard deviation of a population.', { values: listOf(maths) }),
    kind('cumulative', 'A cumulative frequency graph of classes, and estimates read from it.', {
      edges: listOf(maths),
      counts: listOf(maths),
      wanted: listOf(z.enum(['q1', 'median', 'q3', 'iqr'])),
    }),
    kind('compare-data', 'Compare the centres and spreads of two lists on box plots.', {
      lists: listOf(listOf(maths)),
      names: listOf(z.string()),
    }),
  ] as const;
