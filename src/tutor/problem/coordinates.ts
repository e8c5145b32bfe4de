import * as z from 'zod/mini';
import { about, kind, listOf, maths, maybe } from './fields.js';

export const FEATURES = [
  'direction',
  'vertex',
  'vertex-x',
  'vertex-y',
  'axis',
  'maximum',
  'minimum',
  'range',
  'slope',
  'x-intercept',
  'y-intercept',
] as const;
export type Feature = (typeof FEATURES)[number];

const points = () => about(listOf(maths), 'each as "(2, 3)"');
const related = () => z.enum(['parallel', 'perpendicular']);

export const facts = () => [] as const;

export const asks = () =>
  [
    kind('points', 'Measure or place points of the plane.', {
      points: points(),
      wanted: about(
        z.enum(['slope', 'distance', 'midpoint', 'endpoint', 'collinear', 'quadrant']),
        'endpoint takes one end and the midpoint',
      ),
    }),
    kind('line', 'The equation of a line: through two points, or one with a slope or another line.', {
      points: points(),
      slope: maybe(maths),
      is: maybe(z.enum(['vertical', 'parallel', 'perpendicular', 'bisector']), 'bisector: of the two points'),
      to: maybe(maths, 'the equation of the other line'),
      features: maybe(listOf(z.enum(['slope', 'y-intercept'])), 'to find in place of the equation'),
    }),
    kind(
      'graph',
      'Draw equations or inequalities in x and y, write a line in some form, or find features of a graph.',
      {
        statements: listOf(maths),
        features: maybe(listOf(z.enum(FEATURES))),
        isDrawn: maybe(z.boolean(), 'draw it as well as finding the features'),
        of: maybe(related(), 'the slope is that of such a line'),
      },
    ),
    kind('table', 'A table of values for an equation in x and y.', {
      statement: maths,
      inputs: maybe(listOf(maths), 'the values of x'),
      count: maybe(z.number()),
    }),
    kind('compare-lines', 'Whether two lines are parallel or perpendicular, or which.', {
      statements: listOf(maths),
      wanted: listOf(related()),
    }),
  ] as const;
