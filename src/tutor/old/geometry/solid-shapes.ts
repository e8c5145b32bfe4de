import { DIAMETER, HEIGHT, type Law, law, NOUN, ROUND, ROUND_NOUNS, type Shape, sideNoun } from './shape.js';

const SOLID = { V: ['volume', 3], S: ['surface area', 2] } as const;
const CURVED = { L: ['curved surface area', 2] } as const;
const BASE_AREA = { B: ['base area', 2] } as const;
const VOLUME = ['volume|capacity', 'V'] as const;
const SURFACE = ['(?:total )?surface area|t?sa', 'S'] as const;
const CURVED_NOUN = ['(?:curved|lateral)(?: surface)? area|area of curved surface|[cl]sa', 'L'] as const;
const BASE_NOUN = ['base area|area of base|cross[- ]section(?:al)? area|area of cross[- ]section', 'B'] as const;
const TALL = [`${NOUN.height[0]}|depth|deep`, 'h'] as const;
const ROUND_BASE = [
  ['base radius|radius of base', 'r'],
  ['base diameter|diameter of base', 'd'],
  ...ROUND_NOUNS,
] as const;

const layers = (is: string, base: string): Law =>
  law(
    is,
    'Stack up layers',
    `The solid is the same all the way through, so its volume is the area of one layer, ${base}, times the number of layers.`,
    'volume',
  );
const third = (is: string, around: string): Law =>
  law(
    is,
    `A third of a ${around}`,
    `It holds exactly a third as much as the dashed ${around} with the same base and height.`,
    'volume',
  );
const unfold = (is: string, parts: string): Law =>
  law(is, 'Unfold the surface', `Opened out flat, the surface is ${parts}.`, 'net');
const slant = (is: string, run: string): Law =>
  law(
    is,
    'Find a right triangle',
    `The height and ${run} are the legs of a right triangle, and the slant height is its hypotenuse.`,
    'right',
  );
const baseArea = (is: string, why: string, view: string): Law => law(is, 'The area of the base', why, view);
const SLANT = 'slant(?: height| length)?';

export const SOLID_SHAPES: readonly Shape[] = [
  {
    name: 'a cube',
    figure: 'cube',
    called: 'cube(?:[- ]shaped)?|cubical',
    quantities: { s: ['edge', 1], ...SOLID, L: ['lateral surface area', 2] },
    nouns: [
      [`${sideNoun('sides?|edges?')}|length|long|width|wide|height|high|tall`, 's'],
      ['lateral(?: surface)? area|lsa', 'L'],
      VOLUME,
      SURFACE,
    ],
    bare: 's',
    laws: [
      layers('V = s^3', 'a square'),
      unfold('S = 6*s^2', 'six equal squares'),
      law('L = 4*s^2', 'Leave out the top and the bottom', 'The sides of a cube are four equal squares.'),
    ],
  },
  {
    name: 'a cylinder',
    figure: 'cylinder',
    called: '(?:right )?(?:circular )?c[yi]lind(?:er|rical)',
    quantities: { ...ROUND, h: HEIGHT, ...SOLID, ...CURVED },
    nouns: [...ROUND_BASE, TALL, ['length|long', 'h'], CURVED_NOUN, VOLUME, SURFACE],
    laws: [
      DIAMETER,
      layers('V = pi*r^2*h', 'a circle'),
      unfold('S = 2*pi*r^2 + 2*pi*r*h', 'two circles and a rectangle, which is as long as a circle is round'),
      unfold(
        'L = 2*pi*r*h',
        'two circles and a rectangle. The curved part is the rectangle, as long as a circle is round',
      ),
    ],
  },
  {
    name: 'a cone',
    figure: 'cone',
    called: '(?:right )?(?:circular )?con(?:e(?:[- ]shaped)?|ical)',
    quantities: { ...ROUND, h: HEIGHT, l: ['slant height', 1], ...SOLID, ...CURVED },
    nouns: [[SLANT, 'l'], ...ROUND_BASE, TALL, CURVED_NOUN, VOLUME, SURFACE],
    laws: [
      DIAMETER,
      third('V = 1/3*pi*r^2*h', 'cylinder'),
      slant('l^2 = r^2 + h^2', 'the radius'),
      unfold('S = pi*r^2 + pi*r*l', 'a circle and a sector, whose radius is the slant height'),
      unfold('L = pi*r*l', 'a circle and a sector. The curved part is the sector, whose radius is the slant height'),
    ],
  },
  {
    name: 'a hemisphere',
    figure: 'hemisphere',
    called: '(?:solid )?hemispher(?:e|ical)',
    quantities: { ...ROUND, ...SOLID, ...CURVED },
    nouns: [...ROUND_NOUNS, CURVED_NOUN, VOLUME, ['total surface area', 'S']],
    laws: [
      DIAMETER,
      law(
        'V = 2/3*pi*r^3',
        'Half of a sphere',
        'Like a whole sphere, it fills two thirds of the cylinder that just holds it.',
        'volume',
      ),
      law(
        'S = 3*pi*r^2',
        'Three circles',
        'The dome has the area of two circles of the same radius, and the flat face is a third circle.',
        'net',
      ),
      law(
        'L = 2*pi*r^2',
        'Half of a sphere',
        'A whole sphere has the area of four circles of the same radius, so the dome has that of two.',
      ),
    ],
  },
  {
    name: 'a sphere',
    figure: 'sphere',
    called:
      'spher(?:e|ical)|(?:basket|base|volley|soft|(?:golf|exercise|bowling|rubber|steel|snooker|cricket) )?ball|globe',
    quantities: { ...ROUND, ...SOLID },
    nouns: [...ROUND_NOUNS, VOLUME, SURFACE],
    laws: [
      DIAMETER,
      law(
        'V = 4/3*pi*r^3',
        'Two thirds of a cylinder',
        'A sphere fills two thirds of the cylinder that just holds it, and that cylinder has volume 2πr³.',
        'volume',
      ),
      law(
        'S = 4*pi*r^2',
        'Four circles',
        'The surface of a sphere has exactly the area of four circles of the same radius.',
        'net',
      ),
    ],
  },
  {
    name: 'a square pyramid',
    figure: 'pyramid',
    called: '(?:right )?square(?:[- ]based?)? pyramid|pyramid (?:with|has) square(?= base)',
    quantities: { s: ['base edge', 1], h: HEIGHT, t: ['slant height', 1], ...SOLID },
    nouns: [
      [SLANT, 't'],
      [sideNoun('base (?:of |with )?(?:sides?|edges?)|sides? of base|sides?|base'), 's'],
      NOUN.height,
      VOLUME,
      SURFACE,
    ],
    laws: [
      third('V = 1/3*s^2*h', 'box'),
      slant('t^2 = h^2 + (s/2)^2', 'half a base edge'),
      unfold('S = s^2 + 4*(s*t/2)', 'a square and four triangles, each as tall as the slant height'),
    ],
  },
  {
    name: 'a pyramid',
    figure: 'pyramid',
    called: '(?:rectangular(?:[- ]based)? )?pyramid(?: (?:with|has) rectangular(?= base))?',
    quantities: { l: ['length', 1], w: ['width', 1], h: HEIGHT, ...BASE_AREA, V: SOLID.V },
    nouns: [
      BASE_NOUN,
      ['(?:base )?length|long', 'l'],
      ['(?:base )?width|wide', 'w'],
      ['base', 'l w'],
      NOUN.height,
      VOLUME,
    ],
    laws: [baseArea('B = l*w', 'The base is a rectangle.', ''), third('V = 1/3*B*h', 'prism')],
  },
  {
    name: 'a triangular prism',
    figure: 'prism',
    called: 'triangular prism|triangle',
    when: /triangular prism/,
    quantities: { b: ['base', 1], h: HEIGHT, l: ['length', 1], B: ['area of the end', 2], V: SOLID.V },
    nouns: [BASE_NOUN, ['base|width|wide', 'b'], ['length|long|depth|deep', 'l'], NOUN.height, VOLUME],
    laws: [
      baseArea('B = b*h/2', 'Each end is a triangle, with half of base times height as its area.', 'area'),
      layers('V = B*l', 'a triangle'),
    ],
  },
  {
    name: 'a box',
    figure: 'box',
    called: '(?:right )?rectangular (?:prism|solid|box)|cuboid|box|rectangular',
    quantities: { l: ['length', 1], w: ['width', 1], h: HEIGHT, d: ['diagonal', 1], ...SOLID },
    nouns: [
      [sideNoun('(?:space )?diagonal'), 'd'],
      [`dimensions|${sideNoun('sides|edges')}`, 'l w h'],
      ['length|long', 'l'],
      ['width|wide|breadth', 'w'],
      NOUN.height,
      ['depth|deep|thick', 'h w l'],
      VOLUME,
      SURFACE,
    ],
    bare: 'l w h',
    laws: [
      layers('V = l*w*h', 'length times width'),
      unfold('S = 2*l*w + 2*l*h + 2*w*h', 'six rectangles in three matching pairs'),
      law(
        'd^2 = l^2 + w^2 + h^2',
        'Use Pythagoras twice',
        'Use it once across the floor of the box, and again from that diagonal up to the far corner.',
      ),
    ],
  },
  {
    name: 'a prism',
    figure: 'box',
    called: '(?:triangular )?prism',
    quantities: { h: HEIGHT, ...BASE_AREA, V: SOLID.V },
    nouns: [BASE_NOUN, TALL, ['length|long', 'h'], VOLUME],
    laws: [layers('V = B*h', 'whatever its shape')],
  },
];

/** The same solids, when their lengths are in centimetres and the question is how many litres they hold. */
export const CONTAINERS: readonly Shape[] = SOLID_SHAPES.map((solid) => ({
  ...solid,
  quantities: { ...solid.quantities, K: ['capacity', 'litres'] },
  nouns: [['litres', 'K'], ...solid.nouns],
  laws: [
    ...solid.laws,
    {
      ...law('K = V/1000', 'Change to litres', 'A litre fills a cube of side 10 cm, which is 1000 cm³.'),
      oneWay: true,
    },
  ],
}));
