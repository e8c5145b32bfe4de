import { ROUND_SHAPES } from './round-shapes.js';
import {
  AREA,
  around,
  COMMON,
  HEIGHT,
  isBroken,
  type Law,
  law,
  MEASURED,
  NOUN,
  SHORT_SIDES,
  type Shape,
  sideNoun,
} from './shape.js';
import { RIGHT_TRIANGLE } from './triangle-shapes.js';

const pythagoras = (is: string, why: string): Law =>
  law(is, 'Find a right triangle', `${why}, so Pythagoras applies.`, 'right');
const halfBase = (is: string): Law =>
  law(
    is,
    'Half of a parallelogram',
    'Two copies of the triangle make a parallelogram, whose area is base times height. One triangle is half of that.',
    'area',
  );
const DIAGONAL = [sideNoun('diagonal(?:ly)?'), 'd'] as const;
const BASE = [sideNoun('base'), 'b'] as const;
const diagonalArea = law(
  'A = p*q/2',
  'Half of a rectangle',
  'The diagonals are the sides of a rectangle drawn round the figure, and the figure fills exactly half of it.',
  'area',
);
const slideTriangle = law(
  'A = b*h',
  'Make it a rectangle',
  'Cut the triangle off one end and slide it to the other. That makes a rectangle with the same base, height and area.',
  'area',
);
const DIAGONALS = [sideNoun('(?:other )?diagonals?'), 'p q'] as const;

export const PLANE_SHAPES: readonly Shape[] = [
  {
    name: 'a rectangle',
    figure: 'rectangle',
    called: 'rectang(?:le|ular|el)|oblong',
    quantities: { l: ['length', 1], w: ['width', 1], d: ['diagonal', 1], ...MEASURED },
    nouns: [
      DIAGONAL,
      [sideNoun('longer side'), '>l w'],
      [sideNoun('shorter side'), '<w l'],
      [`dimensions|length and width|${sideNoun('(?:other |missing )?sides?')}`, 'l w'],
      ['length|long|base', 'l w'],
      ['width|wide|breadth', 'w l'],
      ['height|high|tall', 'w l'],
      ...COMMON,
    ],
    bare: 'l w',
    laws: [
      law(
        'A = l*w',
        'Rows of unit squares',
        'Area counts the unit squares that cover the rectangle. The length says how many are in a row, and the width how many rows there are.',
        'area',
      ),
      around('P = 2*l + 2*w', 'two lengths and two widths'),
      pythagoras(
        'd^2 = l^2 + w^2',
        'The diagonal is the hypotenuse of a right triangle whose legs are the length and the width',
      ),
    ],
  },
  RIGHT_TRIANGLE,
  {
    name: 'an equilateral triangle',
    figure: 'equilateral triangle',
    called: 'equilateral triang(?:le|ular)',
    quantities: { s: ['side', 1], h: HEIGHT, ...MEASURED },
    nouns: [[sideNoun('sides?|base'), 's'], NOUN.height, ...COMMON],
    bare: 's',
    laws: [
      around('P = 3*s', 'three equal sides'),
      pythagoras(
        'h = sqrt(3)/2*s',
        'The height cuts the triangle into two right triangles, each with half a side as its base',
      ),
      halfBase('A = s*h/2'),
      {
        ...halfBase('A = sqrt(3)/4*s^2'),
        why: 'The height is √3/2 of a side, by Pythagoras, and the area is half of base times height.',
      },
    ],
  },
  {
    name: 'an isosceles triangle',
    figure: 'isosceles triangle',
    called: 'isos?c?el[ea]s triang(?:le|ular)',
    quantities: { a: ['equal side', 1], b: ['base', 1], h: HEIGHT, ...MEASURED },
    nouns: [
      [sideNoun('(?:2 )?(?:equal|congruent) sides?|other (?:2 )?sides|2 sides|legs?'), 'a'],
      [sideNoun('shortest side'), '<b a'],
      [sideNoun('longest side'), '>b a'],
      [sideNoun('base|(?:third|remaining) side'), 'b'],
      NOUN.height,
      ...COMMON,
    ],
    laws: [
      around('P = 2*a + b', 'the two equal sides and the base'),
      halfBase('A = b*h/2'),
      pythagoras(
        'a^2 = h^2 + (b/2)^2',
        'The height cuts the triangle into two right triangles, each with half the base',
      ),
    ],
    flaw: ({ a, b }) => (isBroken([a, a, b]) ? SHORT_SIDES : undefined),
  },
  {
    name: 'a triangle',
    figure: 'triangle',
    called: 'triang(?:le|ular|el)|traingle',
    quantities: { a: ['side', 1], b: ['base', 1], c: ['side', 1], h: HEIGHT, s: ['half perimeter', 1], ...MEASURED },
    nouns: [
      BASE,
      ['width|wide', 'b'],
      [sideNoun('slant(?:ed)? side'), 'a c'],
      [sideNoun('first side'), 'a'],
      [sideNoun('second side'), 'b'],
      [sideNoun('shortest side'), '<a b c'],
      [sideNoun('longest side'), '>c a b'],
      [sideNoun('(?:third|missing|remaining|last) side'), 'c a b'],
      [sideNoun('(?:other )?(?:[23] )?sides?'), 'a b c'],
      NOUN.height,
      ...COMMON,
    ],
    bare: 'a b c',
    laws: [
      halfBase('A = b*h/2'),
      around('P = a + b + c', 'add the three sides'),
      {
        ...law(
          's = (a + b + c)/2',
          'Halve the perimeter',
          'No height is given, but Heron’s formula finds the area from the sides. It starts from half the perimeter.',
          'edge',
        ),
        oneWay: true,
      },
      {
        ...law(
          'A = sqrt(s*(s - a)*(s - b)*(s - c))',
          'Use Heron’s formula',
          'Take each side in turn from half the perimeter, multiply, and take the square root.',
        ),
        oneWay: true,
      },
    ],
    flaw: ({ a, b, c }) => (isBroken([a, b, c]) ? SHORT_SIDES : undefined),
  },
  {
    name: 'a parallelogram',
    figure: 'parallelogram',
    called: 'paral+el+ogram',
    quantities: { b: ['base', 1], h: HEIGHT, a: ['side', 1], ...MEASURED },
    nouns: [
      BASE,
      [sideNoun('slant(?:ed)? (?:side|height)'), 'a'],
      [sideNoun('(?:other |adjacent )?sides?'), 'a b'],
      NOUN.height,
      ...COMMON,
    ],
    laws: [slideTriangle, around('P = 2*a + 2*b', 'opposite sides are equal, so there are two of each')],
  },
  {
    name: 'a trapezoid',
    figure: 'trapezoid',
    called: 'trapez(?:oid(?:al)?|ium)',
    quantities: { a: ['base', 1], b: ['base', 1], h: HEIGHT, c: ['leg', 1], d: ['leg', 1], ...MEASURED },
    nouns: [
      ['(?:perpendicular )?distance between (?:them|parallel sides|bases)|apart', 'h'],
      [sideNoun('top(?: base)?|upper base|b_?1'), 'a'],
      [sideNoun('bottom(?: base)?|lower base|b_?2'), 'b'],
      [sideNoun('(?:short|small)(?:er)? base'), '<a b'],
      [sideNoun('(?:long|larg|bigg?)(?:er?)? base'), '>b a'],
      [sideNoun('legs?|non-?parallel sides'), 'c d'],
      [sideNoun('(?:other |second )?(?:2 )?(?:parallel )?(?:bases?|parallel sides?)'), 'a b'],
      NOUN.height,
      ...COMMON,
    ],
    laws: [
      law(
        'A = (a + b)*h/2',
        'Half of a parallelogram',
        'Turn a copy upside down beside it. The two make a parallelogram as long as both bases together, and the trapezoid is half of it.',
        'area',
      ),
      around('P = a + b + c + d', 'add the four sides'),
    ],
  },
  {
    name: 'a rhombus',
    figure: 'rhombus',
    called: 'rhombus',
    quantities: { p: ['diagonal', 1], q: ['diagonal', 1], s: ['side', 1], ...MEASURED },
    nouns: [DIAGONALS, [sideNoun('sides?'), 's'], ...COMMON],
    laws: [
      diagonalArea,
      around('P = 4*s', 'four equal sides'),
      pythagoras('s^2 = (p/2)^2 + (q/2)^2', 'The diagonals cut each other in half at right angles'),
    ],
  },
  {
    name: 'a rhombus',
    figure: 'parallelogram',
    called: 'rhombus',
    quantities: { b: ['base', 1], h: HEIGHT, A: AREA },
    nouns: [[sideNoun('base|sides?'), 'b'], NOUN.height, NOUN.area],
    laws: [slideTriangle],
  },
  {
    name: 'a kite',
    figure: 'kite',
    called: 'kite',
    quantities: { p: ['diagonal', 1], q: ['diagonal', 1], A: AREA },
    nouns: [DIAGONALS, NOUN.area],
    laws: [diagonalArea],
  },
  ...ROUND_SHAPES,
  {
    name: 'a square',
    figure: 'square',
    called: 'square|sqaure',
    quantities: { s: ['side', 1], d: ['diagonal', 1], ...MEASURED },
    nouns: [DIAGONAL, [`${sideNoun('sides?|edges?')}|length|long|width|wide`, 's'], ...COMMON],
    bare: 's',
    laws: [
      law(
        'A = s^2',
        'Rows of unit squares',
        'Area counts the unit squares that cover it. There are as many rows as there are squares in a row.',
        'area',
      ),
      around('P = 4*s', 'four equal sides'),
      pythagoras('d^2 = 2*s^2', 'The diagonal is the hypotenuse of a right triangle whose legs are two sides'),
    ],
  },
];
