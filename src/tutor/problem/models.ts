import * as z from 'zod/mini';
import { about, kind, listOf, maths, maybe } from './fields.js';

export const asks = () =>
  [
    kind('plot-points', 'Plot some points.', { points: listOf(maths) }),
    kind('linear-model', 'The rule for an amount that changes at a steady rate.', {
      start: maths,
      rate: about(maths, 'negative if the amount falls'),
      per: about(z.string(), 'what the rate is for each of, such as "hour"'),
      amountUnit: maybe(z.string()),
      letter: maybe(z.string(), 'for the number of those, if not x'),
      isExpression: maybe(z.boolean(), 'in place of an equation'),
      at: maybe(maths, 'find the amount after so many'),
    }),
    kind('parabola-equation', 'The equation of a parabola from its two roots or its vertex.', {
      roots: maybe(listOf(maths)),
      isSetToZero: maybe(z.boolean(), 'the answer is an equation in x with these roots'),
      vertex: maybe(maths),
      through: maybe(maths, 'one more point; without it, the coefficient of x² is 1'),
    }),
    kind('place-by-circle', 'Whether a point is inside, on or outside a circle.', { point: maths, statement: maths }),
  ] as const;
