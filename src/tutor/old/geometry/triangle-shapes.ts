import {
  around,
  COMMON,
  HEIGHT,
  isBroken,
  type Law,
  law,
  MEASURED,
  SHORT_SIDES,
  type Shape,
  sideNoun,
} from './shape.js';

const ratio = (is: string, name: string, sides: string, memory: string): Law =>
  law(
    is,
    'Choose the ratio',
    `Seen from the angle, the two sides in this problem are the ${sides}. Their ratio is its ${name} (${memory}).`,
  );
const ratiosFor = (angle: string, opposite: string, adjacent: string): Law[] =>
  [
    ratio(
      `sin(${angle}°) = ${opposite}/c`,
      'sine',
      `opposite side $${opposite}$, across from it, and the hypotenuse $c$`,
      'SOH',
    ),
    ratio(
      `cos(${angle}°) = ${adjacent}/c`,
      'cosine',
      `adjacent side $${adjacent}$, next to it, and the hypotenuse $c$`,
      'CAH',
    ),
    ratio(
      `tan(${angle}°) = ${opposite}/${adjacent}`,
      'tangent',
      `opposite side $${opposite}$, across from it, and the adjacent side $${adjacent}$`,
      'TOA',
    ),
  ].map((each) => ({ ...each, view: `from ${angle}` }));

export const RIGHT_TRIANGLE: Shape = {
  name: 'a right triangle',
  figure: 'right triangle',
  called: 'right(?:[- ]angled?)? triang(?:le|ular)|triangle',
  when: /right|hyp(?:otenuse)?\b|\blegs?\b|pythag|adjacent/,
  quantities: {
    a: ['leg', 1],
    b: ['leg', 1],
    c: ['hypotenuse', 1],
    theta: ['angle', 'angle'],
    phi: ['angle', 'angle'],
    R: ['right angle', 'angle'],
    ...MEASURED,
  },
  nouns: [
    [sideNoun('hypotenuse|hypoteneuse|hypotenus|hyp|longest side'), 'c'],
    [sideNoun('(?:side |leg )?opposite(?: side| leg)?(?: to)?(?: it| (?:this|that) angle)?|height|high|tall'), 'a'],
    [sideNoun('(?:side |leg )?adjacent(?: side| leg)?(?: to)?(?: it| (?:this|that) angle)?|base'), 'b'],
    [sideNoun('(?:shorter|smaller) sides|(?:other |missing |remaining )?(?:2 )?legs?|other (?:2 )?sides?'), 'a b'],
    [sideNoun('(?:shorter|shortest|smaller) (?:leg|side)'), '<a b'],
    [sideNoun('(?:longer|larger) leg'), '>b a'],
    [sideNoun('(?:missing|third|remaining|unknown) side|sides?'), 'a b c'],
    ['small(?:er|est) (?:acute )?angle', '<theta phi'],
    ['larger (?:acute )?angle', '>phi theta'],
    ['(?:other |third |missing |remaining )?(?:acute |small )?angles?|theta|θ', 'theta phi'],
    ...COMMON,
  ],
  bare: 'a b',
  implied: { R: 90 },
  laws: [
    law(
      'a^2 + b^2 = c^2',
      'Use Pythagoras',
      'The squares on the two legs together have the same area as the square on the hypotenuse, the side across from the right angle.',
      'squares',
    ),
    law(
      'theta + phi + R = 180',
      'Add the angles',
      'The angles of a triangle add up to 180°, and the right angle is 90° of that.',
    ),
    ...ratiosFor('theta', 'a', 'b'),
    ...ratiosFor('phi', 'b', 'a'),
    law(
      'A = a*b/2',
      'Half of a rectangle',
      'Two copies of the triangle make a rectangle whose sides are the legs. One triangle is half of it.',
      'area',
    ),
    around('P = a + b + c', 'add the three sides'),
  ],
  flaw: ({ a = 0, b = 0, c, theta = 0, phi = 0 }) =>
    Math.max(theta, phi) >= 90
      ? 'the other two angles of a right triangle are each less than 90°'
      : c !== undefined && c <= Math.max(a, b)
        ? 'the hypotenuse must be longer than each leg'
        : undefined,
};

const matching = (is: string): Law =>
  law(
    is,
    'Match the sides',
    'Similar triangles have the same shape, so every side of the second is the matching side of the first times one scale factor.',
    'scale',
  );

export const SIMILAR: Shape = {
  name: 'similar triangles',
  figure: 'similar triangles',
  called: 'similar triangles',
  quantities: {
    ...Object.fromEntries([...'abcpqr'].map((letter) => [letter, ['side', 1] as const])),
    k: ['scale factor', 'count'],
  },
  nouns: [['scale factor', 'k']],
  laws: ['p = k*a', 'q = k*b', 'r = k*c'].map(matching),
  flaw: ({ a, b, c }) => (isBroken([a, b, c]) ? SHORT_SIDES : undefined),
};

export const SHADOWS: Shape = {
  ...SIMILAR,
  figure: 'shadows',
  quantities: { a: HEIGHT, p: HEIGHT, b: ['shadow', 1], q: ['shadow', 1], k: ['scale factor', 'count'] },
  laws: ['p = k*a', 'q = k*b'].map((is) =>
    law(
      is,
      'Match the sides',
      'The sun’s rays are parallel, so each thing and its shadow make triangles of the same shape. One scale factor takes the first to the second.',
      'scale',
    ),
  ),
};
