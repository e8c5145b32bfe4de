import { pretty } from '../../../../expr/print.js';
import type * as Ids from '../../../solve/drawing/ids.js';
import type { Wording } from '../../wording.js';
import { inWords } from '../phrases.js';
import { figures } from './figures.js';
import { moves } from './moves.js';

export const wording: Wording<Ids.Rules, Ids.Slips, Ids.Reasons, Ids.Conventions> = {
  steps: { ...moves, ...figures },
  slips: {
    'moved-backwards': 'That goes the opposite way. Right and up are positive.',
    'swapped-the-shifts': 'The shift across changes x, and the shift up changes y.',
    'wrong-mirror': 'That is its reflection in another line. Find the mirror on the figure first.',
    'turned-other-way': 'That turns it the other way round.',
    'flipped-instead': 'That flips it over the x-axis. A turn carries it round the centre.',
    'not-a-radius': 'The compass never measured that. Look for a length that was drawn with the same opening.',
    'added-the-scale': 'A scale factor multiplies. It is not added on.',
    'forgot-the-centre': 'That would be right if the centre were the origin. Measure from the centre.',
  },
  reasons: {
    'not-a-quarter-turn': () => 'The built-in tutor rotates points by 90°, 180°, 270° or 360°.',
    'no-single-move': ({ count }) =>
      count > 1
        ? 'More than one transformation takes those points to the others. Give a third corner, and a letter for each.'
        : 'No one translation, reflection, enlargement or rotation by quarter turns takes those points to the others.',
    'sides-do-not-meet': ({ sides }) => ({
      message: `No triangle has sides ${inWords(sides.map(pretty))}: the two shorter ones cannot meet.`,
      instead: `Can ${inWords(sides.map(pretty))} make a triangle?`,
    }),
  },
  conventions: {
    'one-of-many-ways':
      'No single transformation does it. The lesson follows one pair that does, and others would do too.',
    'about-the-origin': 'No centre is given, so it is taken to be the origin.',
    anticlockwise: 'No direction is given, so a positive angle is taken to turn anticlockwise.',
    'corners-reordered': 'The corners of the image are not listed in the same order, so they have been matched up.',
  },
};
