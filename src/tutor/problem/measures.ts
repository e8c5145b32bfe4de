import * as z from 'zod/mini';
import { about, kind, listOf, maths, maybe } from './fields.js';

export const ROUND_PIECES = ['cylinder', 'cone', 'hemisphere'] as const;

export const asks = () =>
  [
    kind('scale-measure', 'An area or a volume of a similar figure.', {
      lengths: about(listOf(maths), 'one length in the known figure, and its match in the other'),
      known: about(listOf(maths), 'the known area or volume, or the lengths whose product it is'),
      power: about(z.int(), '2 for an area, 3 for a volume'),
    }),
    kind('stacked-solids', 'The volume of two round solids that are joined on one circle.', {
      radius: maths,
      pieces: about(listOf(z.object({ is: z.enum(ROUND_PIECES), height: maybe(maths) })), 'the lower one first'),
    }),
    kind('pack-cubes', 'How many small cubes fill a box.', { sizes: listOf(maths), edge: maths }),
    kind('roll-wheel', 'How far a wheel goes in so many turns.', { diameter: maths, turns: maths }),
    kind('three-angles', 'Whether three angles can be those of a triangle.', {
      angles: about(listOf(maths), 'in degrees'),
    }),
    kind('largest-pen', 'The sides of the rectangle with the most area that a fence can enclose.', {
      fence: maths,
      lengthUnit: maybe(z.string()),
      hasWall: maybe(z.boolean(), 'one side needs no fence'),
    }),
    kind('five-numbers', 'A box plot from its five numbers.', { five: listOf(maths) }),
  ] as const;
