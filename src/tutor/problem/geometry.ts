import * as z from 'zod/mini';
import { about, kind, listOf, maths, maybe } from './fields.js';

/** Each shape, with the letters that name its quantities. */
export const SHAPE_LETTERS = {
  rectangle: 'l w d A P',
  square: 's d A P',
  triangle: 'a b c h s A P',
  'right-triangle': 'a b c theta phi R A P',
  'equilateral-triangle': 's h A P',
  'isosceles-triangle': 'a b h A P',
  parallelogram: 'a b h A P',
  trapezoid: 'a b h c d A P',
  rhombus: 'p q s A P',
  kite: 'p q A',
  circle: 'r d A C',
  semicircle: 'r d A P',
  'quarter-circle': 'r theta A P',
  sector: 'r d theta L A P',
  cube: 's V S L',
  box: 'l w h d V S',
  cylinder: 'r d h V S L',
  cone: 'r d h l V S L',
  sphere: 'r d V S',
  hemisphere: 'r d V S L',
  'square-pyramid': 's h t V S',
  pyramid: 'l w h B V',
  'triangular-prism': 'b h l B V',
  prism: 'h B V',
  'similar-triangles': 'a b c p q r k',
  shadows: 'a b p q k',
  'complementary-angles': 'A B',
  'supplementary-angles': 'A B',
  'vertical-angles': 'A B C D',
  'angles-on-a-line': 'A B C D',
  'angles-at-a-point': 'A B C D F',
  'polygon-angles': 'A B C D F G H J',
  'isosceles-angles': 'A B',
  'parallelogram-angles': 'A B C D',
  'exterior-angle': 'A B C E',
  polygon: 'n S',
  'regular-polygon': 'n S I E s P',
} as const;
export type Shape = keyof typeof SHAPE_LETTERS;

const RATIOS = ['sin', 'cos', 'tan'] as const;
export type Ratio = (typeof RATIOS)[number];
export const SIDES = ['opposite', 'adjacent', 'hypotenuse'] as const;
export type Side = (typeof SIDES)[number];

const lettersByShape = (): string =>
  Object.entries(SHAPE_LETTERS)
    .map(([shape, letters]) => `${shape}: ${letters}`)
    .join('; ');

export const facts = () =>
  [
    kind('shape', 'The quantities are the measures of this figure, and its laws hold for them.', {
      shape: about(
        z.enum(Object.keys(SHAPE_LETTERS) as [Shape, ...Shape[]]),
        `with its letters, and K for the litres that a solid in cm holds. ${lettersByShape()}`,
      ),
      pi: maybe(maths, 'the value to use for π'),
    }),
  ] as const;

export const asks = () =>
  [
    kind('right-angle-test', 'Do three lengths make a right triangle?', { sides: listOf(maths) }),
    kind('trigonometry', 'Find ratios of an angle, or the acute angle, from the angle, one ratio or two sides.', {
      find: listOf(z.enum([...RATIOS, 'angle'])),
      angle: about(maths, 'its size in degrees, or its letter'),
      known: maybe(z.partialRecord(z.enum([...RATIOS, ...SIDES]), maths)),
      lengthUnit: maybe(z.string()),
      isExact: maybe(z.boolean(), 'a value from a calculator will not do'),
    }),
  ] as const;
