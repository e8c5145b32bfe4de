import { tuple } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import type { AnglePair } from '../../../problem/layouts.js';
import type * as Ids from '../../../solve/layouts/ids.js';
import { amountOf } from '../../../solve/numbers/numerals.js';
import { withUnit } from '../../answer.js';
import type { Context, Wording } from '../../wording.js';
import { text } from '../algebra/moves.js';
import { capitalised, counted } from '../phrases.js';

export const LAYOUT_CAPTIONS = {
  area: 'area',
  apart: 'pull apart',
  angle: 'angle',
  other: 'other angle',
  bearing: 'bearing',
  back: 'bearing back',
  lines: 'lines of symmetry',
  order: 'order of symmetry',
  turn: 'turn',
  mirror: 'mirror',
  share: 'share of the way',
  corner: 'x of the last corner',
  north: 'N',
  moveCorner: 'Drag the corner along the grid, and watch the area.',
  changeAngle: 'Change the angle. The area is greatest at 90°, where the side is itself the height.',
  tiltLine: 'Tilt the line that crosses. Both angles change, but the tie between them does not.',
  changeBearing: 'Change the bearing. The two always differ by half a turn.',
};

const PAIRS: Readonly<Record<AnglePair, readonly [name: string, why: string]>> = {
  corresponding: [
    'corresponding',
    'Slide one crossing along the line onto the other. As the lines are parallel it fits exactly, so corresponding angles are **equal**.',
  ],
  alternate: [
    'alternate',
    'They lie in the corners of a Z. Half a turn about its middle takes one onto the other, so alternate angles are **equal**.',
  ],
  'alternate-exterior': [
    'alternate exterior',
    'Half a turn about the middle of the figure takes one onto the other, so alternate exterior angles are **equal**.',
  ],
  'co-interior': [
    'co-interior',
    'One makes a straight line with the angle that corresponds to the other. So co-interior angles **add up to 180°**.',
  ],
};
const AREA_RULES = {
  rectangle: 'Multiply its two sides.',
  triangle: 'It is half of its base times its height.',
  semicircle: 'Halve the diameter for the radius. It is half of a circle, whose area is π times the square of that.',
  circle: 'Halve the diameter for the radius. The area is π times the square of that.',
};
const REGULAR = [
  'equilateral triangle',
  'square',
  ...['penta', 'hexa', 'hepta', 'octa', 'nona', 'deca'].map((stem) => `regular ${stem}gon`),
];
const withArticle = (noun: string): string => `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
const sized = (size: Expr, { question }: Context): string => withUnit(pretty(size), question.ask.unit);
const bearingOf = (degrees: Expr): string => `${pretty(degrees).padStart(3, '0')}°`;

export const wording: Wording<Ids.Rules, never, object, Ids.Conventions> = {
  steps: {
    'pose-compound': ({ args: { piece, isRemoved } }) => ({
      title: `The area of a rectangle with a ${piece} ${isRemoved ? 'cut out' : 'joined on'}`,
      text: 'No one formula fits this shape, but there is one for each of its pieces. Use the slider to pull them apart.',
    }),
    'measure-one-piece': ({ args: { piece, isFirst, isRemoved } }) => ({
      title: isFirst
        ? `The ${isRemoved ? 'whole' : 'blue'} rectangle`
        : `The ${isRemoved ? `${piece} that is cut out` : `orange ${piece}`}`,
      text: AREA_RULES[isFirst ? 'rectangle' : piece],
      prompt: `What is the area of the ${isFirst ? 'blue rectangle' : `orange ${piece}`}?`,
    }),
    'combine-pieces': ({ args: { isRemoved } }) => ({
      title: isRemoved ? 'Subtract' : 'Add',
      text: isRemoved
        ? 'What is left is the whole, less the piece that was cut out.'
        : 'The pieces do not overlap, so their areas add up.',
      prompt: 'What is the area of the shape?',
    }),
    'pose-grid-area': ({ args: { points } }) => ({
      title: `The area of a ${points.length === 3 ? 'triangle' : 'quadrilateral'} from its corners`,
      text: 'Plot the corners and join them. Lengths along the grid lines are differences of coordinates.',
    }),
    'box-the-figure': ({ args: { offcuts } }) => ({
      title: offcuts.length > 0 ? 'Put a box round it' : 'Multiply the sides',
      text: `${offcuts.length > 0 ? 'Draw the smallest upright rectangle that holds it.' : 'It is an upright rectangle.'} Subtract coordinates to find its width and height.`,
      prompt: 'What is the area of the upright rectangle that just holds the figure?',
    }),
    'cut-off-corners': () => ({
      title: 'Take away the corners',
      text: 'The sides of each orange piece lie along the grid, so its area is easy to find. Take them all from the box.',
      prompt: 'Take away the parts of the box that are outside the figure. What is left?',
    }),
    'pose-included-angle': ({ args: { base, side, degrees } }, context) => ({
      title: `The area of a triangle with sides ${sized(base, context)} and ${sized(side, context)} at ${pretty(degrees)}°`,
      text: 'Take one of the two sides as the base. We do not yet know the height.',
    }),
    'height-by-sine': ({ args: { side, degrees } }) => ({
      title: 'Find the height',
      text: text`The height makes a right triangle whose hypotenuse is ${side}. So it is ${side} times the sine of ${pretty(degrees)}°.`,
      prompt: 'What is the height, to 1 decimal place?',
      hint: 'The sine is the opposite side over the hypotenuse.',
    }),
    'halve-base-times-height': () => ({
      title: 'Half the base times the height',
      text: 'So the area is half the product of the two sides and the sine of the angle between them.',
    }),
    'pose-transversal': ({ args: { pair, angles, letter } }) => ({
      title: `${capitalised(PAIRS[pair][0])} angles${letter ? `: find ${letter}` : ''}`,
      text: letter
        ? text`A line crosses two parallel lines. In degrees, the blue angle is ${angles[0]} and the orange one is ${angles[1]}.`
        : 'A line crosses two parallel lines. We know the blue angle, and want the orange one.',
    }),
    'relate-the-angles': ({ args: { pair } }) => ({
      title: `They are ${PAIRS[pair][0]} angles`,
      text: PAIRS[pair][1],
      prompt: 'How many degrees is the orange angle?',
    }),
    'solve-for-the-angles': ({ args: { letter } }) => ({
      title: 'Solve the equation',
      text: `Write that as an equation. Gather the terms in $${letter}$ on one side and the numbers on the other, and divide. Then check the angles.`,
      prompt: `Write that as an equation, and solve it. What is $${letter}$?`,
    }),
    'pose-bearing': ({
      args: {
        degrees,
        letters: [from, to],
      },
    }) => ({
      title: `The bearing of ${from} from ${to}`,
      text: `A bearing is measured clockwise from north. Standing at ${from}, you turn through ${bearingOf(degrees)} to face ${to}.`,
    }),
    'turn-right-round': ({
      args: {
        degrees,
        back,
        letters: [from, to],
      },
    }) => ({
      title: 'Turn right round',
      text: `North is the same way at ${to}, so the path goes on at the same bearing. To face ${from}, make half a turn: ${amountOf(degrees).toNumber() < 180 ? 'add' : 'subtract'} 180°.`,
      prompt: `Standing at ${to}, through how many degrees do you turn clockwise from north to face ${from}?`,
      answer: bearingOf(back),
    }),
    'pose-symmetry': ({ args: { shape, corners, wanted } }) => ({
      title: `The ${wanted.length > 1 ? 'symmetry' : wanted[0] === 'lines' ? 'lines of symmetry' : 'rotational symmetry'} of ${withArticle(shape === 'regular' ? `${REGULAR[corners.length - 3]}` : shape)}`,
      text:
        wanted[0] === 'lines'
          ? 'Turn the mirror line, and watch the orange reflection. When does it land exactly on the shape?'
          : 'Turn the orange copy. When does it land exactly on the shape?',
    }),
    'fold-the-shape': ({ args: { mirrors } }) => ({
      title: 'Count the mirror lines',
      text:
        mirrors.length > 0
          ? `The shape folds onto itself along ${counted(mirrors.length, 'line')}, and no other.`
          : 'No line folds it onto itself, not even a diagonal.',
      prompt: 'How many lines of symmetry does it have?',
    }),
    'turn-the-shape': ({ args: { order } }) => ({
      title: 'Count the fits in a full turn',
      text:
        order > 1
          ? `In one full turn the copy fits ${order} times, at equal steps. That count is the order.`
          : 'The copy fits only after a full turn, so the order is 1.',
      prompt: 'How many times does the copy fit in one full turn?',
    }),
    'pose-partition': ({ args: { from, to, parts } }) => ({
      title: `Divide a segment in the ratio ${parts.map(pretty).join(' : ')}`,
      text: text`Drag the point from ${tuple(from.x, from.y)} towards ${tuple(to.x, to.y)}, until the two pieces look to be in that ratio.`,
    }),
    'share-the-way': () => ({
      title: 'Turn the ratio into a fraction',
      text: 'Add the parts to get the whole. The point comes after the first of them.',
      prompt: 'What fraction of the way along is the point?',
    }),
    'go-that-share': () => ({
      title: 'Go that far across and up',
      text: 'By similar triangles, the point is the same fraction of the way across, and of the way up.',
      prompt: 'What is its $x$-coordinate?',
    }),
    'rule-the-base': ({ args: { letters, base, side } }, context) => ({
      title: `Construct triangle ${[...letters].sort().join('')} from ${side ? 'two sides and the angle between' : 'two angles and the side between'}`,
      text: `Start by ruling ${letters.slice(0, 2)}, ${sized(base, context)} long.`,
    }),
    'measure-an-angle': ({ args: { letters, degrees, farDegrees, isFar } }) => ({
      title: `Measure the angle at ${letters[Number(isFar)]}`,
      text: `Put the centre of the protractor on ${letters[Number(isFar)]}. Count ${pretty((isFar && farDegrees) || degrees)}° on the scale that starts at the base, and rule a line.${isFar ? '' : ' Drag the point along it: the angle alone does not fix the corner.'}`,
      prompt: `A protractor has two scales. What does the wrong one read at ${pretty(degrees)}°?`,
    }),
    'close-the-triangle': ({ args: { letters, side } }, context) => ({
      title: side ? 'Measure the side, and join up' : 'Mark where they cross',
      text: `${side ? `Mark ${letters[2]} on the line, ${sized(side, context)} from ${letters[0]}, and join it to ${letters[1]}.` : `The lines cross at ${letters[2]}.`} There was no choice to make, so every triangle with these measures is congruent to this one.`,
      prompt: `Check your drawing. How many degrees should the angle at ${letters[2]} be?`,
    }),
  },
  slips: {},
  reasons: {},
  conventions: {
    'piece-placed': 'The figure shows one place for the second shape. Its place does not change the area.',
  },
};
