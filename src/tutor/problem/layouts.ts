import * as z from 'zod/mini';
import { about, kind, listOf, maths, maybe } from './fields.js';

export const ANGLE_PAIRS = ['corresponding', 'alternate', 'alternate-exterior', 'co-interior'] as const;
export type AnglePair = (typeof ANGLE_PAIRS)[number];
export const PIECES = ['rectangle', 'triangle', 'semicircle', 'circle'] as const;
export const SYMMETRIC = ['rectangle', 'rhombus', 'parallelogram', 'kite', 'isosceles triangle', 'regular'] as const;
export type Symmetric = (typeof SYMMETRIC)[number];

export const asks = () =>
  [
    kind('compound-area', 'The area of a rectangle with one more shape joined to it or cut out of it.', {
      sizes: about(listOf(maths), 'of the rectangle'),
      piece: z.enum(PIECES),
      pieceSizes: about(listOf(maths), 'two sides, base and height, or the diameter'),
      isRemoved: maybe(z.boolean()),
    }),
    kind('grid-area', 'The area of a triangle or a convex quadrilateral from its corners.', { points: listOf(maths) }),
    kind('included-angle', 'The area of a triangle from two sides and the angle between them.', {
      sides: listOf(maths),
      degrees: maths,
    }),
    kind('transversal', 'The angle that goes with a given one on parallel lines, or the letter in two such angles.', {
      pair: z.enum(ANGLE_PAIRS),
      angles: listOf(maths),
    }),
    kind('back-bearing', 'The bearing of the way back.', {
      degrees: maths,
      letters: about(z.string(), 'from, then to'),
    }),
    kind('symmetry', 'The lines of symmetry of a shape, or the order of its rotational symmetry.', {
      shape: z.enum(SYMMETRIC),
      sides: maybe(z.int(), 'if it is regular'),
      wanted: listOf(z.enum(['lines', 'order'])),
    }),
    kind('partition', 'The point that divides a segment in a ratio.', { points: listOf(maths), parts: listOf(maths) }),
    kind('draw-triangle', 'Draw a triangle with ruler and protractor, from a base and the angle at its first end.', {
      letters: about(z.string(), 'the ends of the base, then the apex'),
      base: maths,
      degrees: maths,
      side: maybe(maths, 'the other side at that angle'),
      farDegrees: maybe(maths, 'in place of side, the angle at the other end'),
    }),
  ] as const;
