import { pretty } from '../../../../expr/print.js';
import type * as Ids from '../../../solve/geometry/ids.js';
import type { Wording } from '../../wording.js';
import { RATIO_NAMES } from '../equations/moves.js';
import { capitalised } from '../phrases.js';
import { cornersIn, figureWords, shapeName } from './figures.js';
import { ratioWords } from './ratios.js';

const FLAWS: Record<Ids.Flaw, string> = {
  'short-sides': 'the two shorter sides of a triangle must add up to more than the longest',
  'short-hypotenuse': 'the hypotenuse must be longer than each leg',
  'not-acute': 'the other two angles of a right triangle are each less than 90°',
  'full-sector': 'the angle of a sector is less than 360°',
  'side-count': 'a polygon has a whole number of sides, at least 3',
  law: 'they do not satisfy ',
  misfit: 'they do not fit together',
};

export const wording: Wording<Ids.Rules, Ids.Slips, Ids.Reasons, Ids.Conventions> = {
  steps: { ...figureWords, ...ratioWords },
  slips: {
    'other-angle-total':
      'A right angle is 90°, a straight line or a triangle 180°, and a full turn or a quadrilateral 360°.',
    'sides-for-squares': 'Two sides together are always longer than the third. It is their squares that add up.',
    'leg-for-hypotenuse': 'The longest side, across from the right angle, stands alone.',
    'other-ratio': 'Name the two sides as they are seen from the angle, then use SOH CAH TOA.',
    'fraction-left-out': 'That would measure a larger figure. This one is only a fraction of it.',
    'doubled-for-squared': 'That multiplies by the exponent. A power multiplies the length by itself.',
    'edge-for-inside': 'That adds up lengths. To count what fills the figure, multiply.',
    'inside-for-edge': 'That is the area inside. We want the distance round the edge.',
    'some-left-out': 'That counts only one of each matching pair.',
  },
  reasons: {
    'impossible-figure': ({ shape, flaw, broken }) =>
      `These measures are impossible for ${shapeName(shape)}: ${FLAWS[flaw]}${broken ? pretty(broken) : ''}.`,
    'upright-tangent': ({ maths }) => `${pretty(maths)} has no value: it would divide by an adjacent side of 0.`,
    'no-exact-ratio': ({ maths }) => ({
      message: `${pretty(maths)} has no simple exact value, as its angle is not one of the special ones.`,
      instead: `${pretty(maths)} to 4 decimal places`,
    }),
    'ratio-out-of-range': ({ ratio, value }) =>
      `No angle has a ${RATIO_NAMES[ratio]} of ${pretty(value)}: it is always between −1 and 1.`,
    'no-acute-angle': ({ ratio, value }) => ({
      message: `The built-in tutor finds only acute angles that it can draw, and none has a ${RATIO_NAMES[ratio]} of ${pretty(value)}.`,
      instead: `${ratio} x = 0.5`,
    }),
  },
  conventions: {
    'shape-not-named': ({ read }) =>
      `No shape is named, so it is taken to be a ${read?.kind === 'text' ? read.text : 'plain one'}.`,
    'sides-are-legs': 'The two given sides are taken to be the legs, which meet at the right angle.',
    'level-ground': 'The ground is taken to be level and the height upright, so that they make a right triangle.',
    'reaches-the-top': 'The ladder is taken to reach just to the top of the wall.',
    'corners-renamed': ({ read }, words) => `We write ${read ? pretty(read) : words} for ${words}.`,
    'scale-direction': 'The scale factor is taken to turn the first triangle into the second.',
    'angle-in-degrees': (_, words) => `The angle in ${words} is read as degrees.`,
    'acute-in-degrees': 'This finds the acute angle, in degrees. Angles outside 0° to 90° can have the same ratio.',
    'angle-is-acute': 'The angle is taken to be acute, as in a right triangle.',
  },
  fact: (fact, quantities) =>
    fact.kind === 'shape'
      ? `${capitalised(shapeName(fact.shape, cornersIn(quantities)))}${fact.pi ? `, with ${pretty(fact.pi)} for π` : ''}`
      : undefined,
};
