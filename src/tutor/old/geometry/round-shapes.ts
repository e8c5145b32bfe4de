import { AREA, around, COMMON, DIAMETER, law, MEASURED, NOUN, ROUND, ROUND_NOUNS, type Shape } from './shape.js';

const sectorPart = 'The sector is the same fraction of the whole circle as its angle is of 360°';

export const ROUND_SHAPES: readonly Shape[] = [
  {
    name: 'a sector',
    figure: 'sector',
    called: 'sector(?: (?:of|in) circle)?|circle|circular',
    // The area of a circle that has a sector or an arc is not that of the sector.
    when: /^(?!.*(?:area|perimeter) of circle)(?:.*sector|(?!.*(?:area|perimeter)).*\barc\b)/,
    quantities: { ...ROUND, theta: ['angle', 'angle'], L: ['arc length', 1], ...MEASURED },
    nouns: [
      ['arc length|length of arc|arc', 'L'],
      ['(?:central )?angle(?: at cent(?:er|re))?|theta|θ', 'theta'],
      ...ROUND_NOUNS,
      ...COMMON,
    ],
    laws: [
      DIAMETER,
      law('A = theta/360*pi*r^2', 'A part of the circle', `${sectorPart}.`, 'area'),
      law('L = theta/360*2*pi*r', 'A part of the circumference', `${sectorPart}, and so is its arc.`, 'edge'),
      around('P = L + 2*r', 'the arc and two radii'),
    ],
    flaw: ({ theta = 0 }) => (theta >= 360 ? 'the angle of a sector is less than 360°' : undefined),
  },
  {
    name: 'a quarter circle',
    figure: 'sector',
    called: 'quadrant',
    quantities: { r: ROUND.r, theta: ['angle', 'angle'], ...MEASURED },
    nouns: [['radius', 'r'], ...COMMON],
    implied: { theta: 90 },
    laws: [
      law(
        'A = pi*r^2/4',
        'A quarter of a circle',
        'A whole circle covers π squares of side r, and this is a quarter of one.',
        'area',
      ),
      around('P = (pi/2 + 2)*r', 'a quarter of the circumference, πr/2, and two straight radii'),
    ],
  },
  {
    name: 'a semicircle',
    figure: 'semicircle',
    called: '(?:semi|half)[- ]?circ(?:le|ular)',
    quantities: { ...ROUND, ...MEASURED },
    nouns: [...ROUND_NOUNS, ...COMMON],
    laws: [
      DIAMETER,
      law(
        'A = pi*r^2/2',
        'Half of a circle',
        'A whole circle covers π squares of side r, and this is half of one.',
        'area',
      ),
      around('P = (pi + 2)*r', 'half the circumference, πr, and the straight diameter, 2r'),
    ],
  },
  {
    name: 'a circle',
    figure: 'circle',
    called: 'circ(?:le|ular)|cirlce|round|dis[ck]',
    quantities: { ...ROUND, A: AREA, C: ['circumference', 1] },
    nouns: [...ROUND_NOUNS, NOUN.area, ['circumf[ae]r[ae]nce|perimeter|distance around', 'C']],
    laws: [
      law(
        'C = 2*pi*r',
        'Go round the circle',
        'Every circle is π diameters round, a little more than 3, and a diameter is two radii.',
        'edge',
      ),
      law('C = pi*d', 'Go round the circle', 'Every circle is π diameters round, a little more than 3.', 'edge'),
      DIAMETER,
      law(
        'A = pi*r^2',
        'Lay out the slices',
        'Slices of the circle, laid top to tail, nearly make a rectangle. It is one radius high and half the circumference, πr, long.',
        'area',
      ),
    ],
  },
];
