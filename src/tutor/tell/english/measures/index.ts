import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import type * as Ids from '../../../solve/measures/ids.js';
import { amountOf, by } from '../../../solve/numbers/numerals.js';
import { evaluated } from '../../../solve/patterns/tables.js';
import { withUnit } from '../../answer.js';
import type { Context, Wording } from '../../wording.js';
import { text } from '../algebra/moves.js';
import { inWords } from '../phrases.js';

export const MEASURE_CAPTIONS = {
  factor: 'scale factor',
  scaled: (power: number): string => (power === 2 ? 'area' : 'volume'),
  times: (power: number): string => (power === 2 ? 'squares' : 'cubes'),
  cubes: 'cubes',
  apart: 'pull apart',
  layers: 'layers',
  distance: 'distance',
  turn: 'part of a turn',
  angle: 'third angle',
  pen: ['width', 'length', 'area'],
  maximum: 'maximum',
};

const sized = (size: Expr, { question }: Context): string => withUnit(pretty(size), question.ask.unit);
const VOLUMES = {
  cylinder: 'Its volume is the area of its circle times its height.',
  cone: 'It holds a third of the cylinder with the same circle and height.',
  hemisphere: 'It is half of a sphere, whose volume is 4/3 of π times the cube of the radius.',
};
const { scaled } = MEASURE_CAPTIONS;

export const wording: Wording<Ids.Rules, never, object, never> = {
  steps: {
    'pose-scaled-measure': ({ args: { lengths, known, power } }) => ({
      title: `The ${scaled(power)} of a similar ${power === 2 ? 'figure' : 'solid'}`,
      text: text`A length of ${lengths[0]} becomes ${lengths[1]}. What does ${power === 2 ? 'an area' : 'a volume'} of ${known} become? Change the scale factor of this ${power === 2 ? 'square' : 'cube'}, and count its small copies.`,
    }),
    'find-length-factor': ({ args: { factor } }) => ({
      title: 'The scale factor',
      text: text`Divide the new length by the old one. Every length is multiplied by ${factor}.`,
      prompt: 'What is every length multiplied by?',
    }),
    'raise-the-factor': ({ args: { power } }) => ({
      title: power === 2 ? 'Square it' : 'Cube it',
      text: `${power === 2 ? 'An area stretches in two' : 'A volume stretches in three'} directions, so the scale factor acts ${power === 2 ? 'twice' : 'three times'}.`,
      prompt: `What is the ${scaled(power)} multiplied by?`,
    }),
    'scale-the-measure': ({ args: { power } }) => ({
      title: `Scale the ${scaled(power)}`,
      text: `Multiply the known ${scaled(power)} by that.`,
      prompt: `What is the new ${scaled(power)}?`,
    }),
    'pose-stack': ({ args: { pieces } }) => ({
      title: `The volume of a ${pieces[0]?.is} with a ${pieces[1]?.is} on it`,
      text: 'This is the solid from the side. No one formula fits it, so pull its two pieces apart.',
    }),
    'measure-one-solid'({ args: { pieces, at } }) {
      const { is } = pieces[at] as Ids.Stacked['pieces'][number];
      return {
        title: `The ${is}`,
        text: VOLUMES[is],
        prompt: `The volume of the ${is} is some number times π. What is that number?`,
      };
    },
    'add-the-solids': () => ({ title: 'Add', text: 'The pieces do not overlap, so their volumes add up.' }),
    'pose-packing': ({ args: { sizes, edge } }) => ({
      title: 'Fill a box with cubes',
      text: text`The box is ${sizes[0]} by ${sizes[1]} by ${sizes[2]}, and each cube has edges of ${edge}.`,
    }),
    'count-along-edges': () => ({
      title: 'Count along each edge',
      text: 'Divide each edge of the box by the edge of a cube.',
      prompt: 'How many cubes fit along the first edge?',
    }),
    'stack-the-layers': ({ args: { counts } }) => ({
      title: 'Stack the layers',
      text: text`One layer has ${counts[1]} rows of ${counts[0]}, and there are ${counts[2]} layers. Take some away and put them back.`,
      prompt: 'How many cubes fill the box?',
    }),
    'pose-wheel': ({ args: { diameter, turns } }, context) => ({
      title: `How far a wheel rolls in ${pretty(turns)} turns`,
      text: `The wheel is ${sized(diameter, context)} across. Roll it, and watch the red mark on its rim.`,
    }),
    'unroll-one-turn': () => ({
      title: 'One turn is one circumference',
      text: 'In one turn every part of the rim touches the ground once. So the wheel goes π times its diameter, a little more than 3 diameters.',
    }),
    'repeat-the-turn': () => ({
      title: 'Multiply by the turns',
      text: 'Every turn adds the same distance.',
      prompt: 'The distance is some number times π. What is that number?',
    }),
    'pose-three-angles': ({ args: { angles } }) => ({
      title: `Can a triangle have angles of ${inWords(angles.map((angle) => `${pretty(angle)}°`))}?`,
      text: 'Side by side, the angles of any triangle make a straight line. Open the third angle until these do.',
    }),
    'add-three-angles': ({ args: { total, closes } }) => ({
      title: 'Add them up',
      text: closes
        ? 'They add up to 180°, so there is such a triangle, in every size.'
        : `They add up to ${amountOf(total).toNumber() > 180 ? 'more' : 'less'} than 180°, so no triangle has them.`,
      prompt: 'How many degrees do the three angles add up to?',
      answer: closes ? 'Yes, a triangle can have them.' : 'No, a triangle cannot have them.',
    }),
    'pose-pen': ({ args: { fence, hasWall, unit } }) => ({
      title: `The largest rectangle from ${withUnit(pretty(fence), unit)} of fence`,
      text: `${hasWall ? 'One side needs no fence. ' : ''}Change the width. The fence stays the same length, but the area does not.`,
    }),
    'write-pen-area': () => ({
      title: 'Write the area',
      text: 'Call the width $x$. The rest of the fence fixes the length. Multiply the two, and complete the square.',
    }),
    'top-of-pen-area': ({ args: { width, length, unit } }) => ({
      title: 'Take away as little as possible',
      text: 'A square is never negative, so the area is greatest where that square is 0.',
      prompt: 'Which width gives the greatest area?',
      answer: `The width is ${withUnit(pretty(width), unit)} and the length ${withUnit(pretty(length), unit)}, for an area of ${withUnit(pretty(evaluated(by(width, length))), unit && `${unit}²`)}.`,
    }),
    'pose-five-numbers': () => ({
      title: 'A box plot from five numbers',
      text: 'Mark the minimum, the lower quartile, the median, the upper quartile and the maximum on one scale.',
    }),
    'box-five-numbers': () => ({
      title: 'Draw the box and whiskers',
      text: 'The box joins the quartiles, with a line at the median, and the whiskers reach the ends. Drag the maximum: the range changes, but the box does not.',
      prompt: 'How wide is the box?',
    }),
  },
  slips: {},
  reasons: {},
  conventions: {},
};
