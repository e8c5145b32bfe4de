import * as z from 'zod/mini';
import { about, kind, listOf, maths, maybe } from './fields.js';

export const CONSTRUCTIONS = [
  'perpendicular-bisector',
  'angle-bisector',
  'perpendicular-from',
  'perpendicular-at',
  'parallel',
  'copy-angle',
  'copy-segment',
  'equilateral',
  'hexagon',
  'square',
  'inscribed-triangle',
  'inscribed-square',
  'circumcircle',
  'incircle',
  'angle-60',
  'angle-30',
  'angle-45',
  'angle-90',
] as const;
export const SOLIDS = ['cube', 'cuboid', 'triangular-prism', 'square-pyramid', 'cylinder'] as const;
export const SOLID_PARTS = ['faces', 'edges', 'vertices'] as const;

const move = () =>
  z.discriminatedUnion('is', [
    z.object({ is: z.literal('translation'), by: about(maths, 'such as (3, -2)') }),
    z.object({ is: z.literal('reflection'), line: about(maths, 'its equation') }),
    z.object({ is: z.literal('rotation'), degrees: about(maths, 'anticlockwise'), centre: maths }),
    z.object({ is: z.literal('enlargement'), factor: maths, centre: maths }),
  ]);
export type Move = z.output<ReturnType<typeof move>>;

const figure = () => ({ points: listOf(maths), letters: maybe(z.string(), 'of the points, such as "ABC"') });

export const asks = () =>
  [
    kind('transform', 'The images of points after these moves, in turn.', { ...figure(), moves: listOf(move()) }),
    kind('describe-move', 'The one transformation that takes each point to its image.', {
      ...figure(),
      images: listOf(maths),
      mayTakeTwo: maybe(z.boolean(), 'two in a row will do, if no one does'),
    }),
    kind('construct', 'A construction with ruler and compass.', {
      what: z.enum(CONSTRUCTIONS),
      letters: maybe(z.string(), 'of the given segment or angle, then of the given point'),
      size: maybe(maths, 'the given length, or angle in degrees'),
    }),
    kind('three-sides', 'Whether three lengths make a triangle. With two, what the third can be.', {
      sides: listOf(maths),
      isConstructed: maybe(z.boolean(), 'draw it with ruler and compass'),
      letters: maybe(z.string(), '"ABC", if the sides are AB, BC and AC'),
    }),
    kind('net', 'Unfold a solid.', {
      solid: z.enum(SOLIDS),
      sizes: maybe(listOf(maths), 'edge; length, width, height; 3 sides, length; base, slant height; radius, height'),
      lengthUnit: maybe(z.string()),
      findsArea: maybe(z.boolean()),
      counts: maybe(listOf(z.enum(SOLID_PARTS)), 'in place of the area, the parts to count'),
    }),
  ] as const;
