import * as z from 'zod/mini';
import { about, kind, listOf, maths, maybe } from './fields.js';

const relation = () => ({
  points: maybe(listOf(maths)),
  statement: maybe(maths, 'in place of points, an equation in x and y'),
});

export const asks = () =>
  [
    kind('is-function', 'Whether y is a function of x.', relation()),
    kind('domain-range', 'The domain or the range, or both.', {
      ...relation(),
      wanted: listOf(z.enum(['domain', 'range'])),
    }),
    kind('is-proportional', 'Whether pairs are in proportion, or their constant.', {
      points: listOf(maths),
      names: maybe(listOf(z.string()), 'of the two quantities'),
      finds: maybe(z.enum(['constant', 'equation'])),
    }),
    kind('move-graph', 'How a graph comes from its parent.', {
      rule: about(maths, 'such as a*(x - h)^2 + k, or with numbers'),
    }),
    kind('exponential', 'Growth or decay: the rate of a rule, or the rule from a start and a change.', {
      start: maths,
      factor: about(maths, 'for one period, such as 1.04 or 1 + 4%'),
      period: maybe(maths, 'its length, if not 1'),
      wanted: z.enum(['rate', 'rule', 'value']),
      at: maybe(maths, 'the time of the value'),
    }),
    kind('circle-equation', 'The equation of a circle, or from one its centre and radius.', {
      centre: maybe(maths),
      radius: maybe(maths),
      points: maybe(listOf(maths), 'one on the circle, or without a centre the ends of a diameter'),
      statement: maybe(maths),
      wanted: maybe(listOf(z.enum(['centre', 'radius']))),
    }),
  ] as const;
