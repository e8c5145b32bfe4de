import { tuple } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import type { Point } from '../../../solve/coordinates/ids.js';
import type * as Ids from '../../../solve/functions/ids.js';
import type { Wording } from '../../wording.js';
import { text } from '../algebra/moves.js';
import { capitalised, inWords, titleOr } from '../phrases.js';
import { graphs } from './graphs.js';

const at = ({ x, y }: Point): string => pretty(tuple(x, y));
const SETS = { x: 'domain', y: 'range' } as const;

function extentOf(letter: string, { edge, sign }: Ids.Extent): string {
  const signs = { '>=': '≥', '<=': '≤', '>': '>', '<': '<', '!=': '≠' };
  return edge ? `${letter} ${signs[sign]} ${pretty(edge)}` : 'all real numbers';
}

function intervalOf({ edge, sign }: Ids.Extent): string {
  const end = edge && pretty(edge);
  if (!end) return '(−∞, ∞)';
  return {
    '>=': `[${end}, ∞)`,
    '<=': `(−∞, ${end}]`,
    '>': `(${end}, ∞)`,
    '<': `(−∞, ${end})`,
    '!=': `(−∞, ${end}) ∪ (${end}, ∞)`,
  }[sign];
}

const WHY_DOMAIN: Partial<Record<Ids.Parent, string>> = {
  root: 'What is under a square root cannot be negative.',
  reciprocal: 'We cannot divide by zero.',
};
const WHY_RANGE: Readonly<Record<Ids.Parent, string>> = {
  line: 'A sloping line goes up and down without end.',
  cube: 'A cube can be any number, positive or negative.',
  square: 'A square is never negative, so the graph turns back at its vertex.',
  size: 'An absolute value is never negative, so the graph turns back at its corner.',
  root: 'A square root is never negative, so the graph goes one way from where it starts.',
  reciprocal: 'The fraction can be as near to zero as we like, but is never zero.',
  power: 'The power can be as near to zero as we like, but is always positive.',
};

export const wording: Wording<Ids.Rules, Ids.Slips, Ids.Reasons, Ids.Conventions> = {
  steps: {
    ...graphs,
    'pose-function-test': ({ args: { statement } }) => ({
      title: statement
        ? titleOr(`Is ${pretty(statement)} a function?`, 'Is it a function?')
        : 'Is this relation a function?',
      text: 'In a function, each input x has just one output y. Two inputs may share an output, but one input may not have two.',
    }),
    'sweep-upright-line': ({ args: { statement, at: x } }) => ({
      title: 'The vertical line test',
      text: 'All the points on a vertical line have the same x. Drag the line across. Does it ever meet more than one point of the graph?',
      prompt: statement
        ? text`What is the output when the input is ${x}?`
        : text`How many of the pairs have the input ${x}?`,
    }),
    'judge-function': ({ args: { clash, statement } }) => ({
      title: clash ? 'One input has two outputs' : 'Each input has one output',
      text: clash
        ? text`The input ${clash[0].x} goes with both ${clash[0].y} and ${clash[1].y}. One such input is enough.`
        : statement
          ? 'The equation can be solved for y, so each x fixes it. No vertical line meets the graph twice.'
          : 'No input is paired with two different outputs, so no vertical line meets two points.',
      prompt:
        clash &&
        text`When the input is ${clash[0].x}, one output is ${clash[0].y}. What other output fits the equation?`,
      answer: clash ? 'No, it is not a function.' : 'Yes, it is a function.',
    }),
    'pose-listed-domain': ({ args: { wanted } }) => ({
      title: `The ${inWords(wanted)} of a relation`,
      text: 'Each pair is an input x with an output y. The domain is the set of inputs, and the range is the set of outputs.',
    }),
    'list-coordinates': ({ args: { axis, found } }) => ({
      title: `List the ${SETS[axis]}`,
      text: `Slide each point onto the ${axis}-axis. A value that comes twice is listed once.`,
      prompt: `How many different values of ${axis} are there?`,
      answer: capitalised(
        (['x', 'y'] as const)
          .flatMap((key) => (found[key] ? `${SETS[key]}: ${found[key].map(pretty).join(', ')}` : []))
          .join('; '),
      ),
    }),
    'pose-domain': ({ args: { height, wanted } }) => ({
      title: titleOr(`The ${inWords(wanted)} of y = ${pretty(height)}`, `The ${inWords(wanted)} of a function`),
      text: 'Drag the point along the graph. Its shadow on the x-axis runs over the domain, and its shadow on the y-axis over the range.',
    }),
    'cast-shadow'({ args }) {
      const { axis, parent, wanted } = args;
      const extent = args[SETS[axis]];
      const why = axis === 'x' ? (WHY_DOMAIN[parent] ?? 'Any number can be put into this rule.') : WHY_RANGE[parent];
      const turn = extent.edge ? 'What is y at the point where the graph starts or turns?' : 'What is y when x is one?';
      return {
        title: `Find the ${SETS[axis]}`,
        text: `${why} The shadow on the ${axis}-axis covers **${intervalOf(extent)}**, in interval notation.`,
        prompt:
          axis === 'x'
            ? `Which x makes ${parent === 'root' ? 'the amount under the root' : 'the divisor'} zero?`
            : turn,
        answer: capitalised(
          wanted
            .map((key) => `${key}: ${key === 'domain' ? extentOf('x', args.domain) : extentOf('y', args.range)}`)
            .join('; '),
        ),
      };
    },
    'pose-proportion-test': ({ args: { names } }) => ({
      title: titleOr(`Is ${names[1]} proportional to ${names[0]}?`, 'Is the table proportional?'),
      text: 'The graph of a proportion is a straight line through the origin. Turn the line. Can it go through every point at once?',
    }),
    'divide-each-pair': ({ args: { names, points, ratios } }) => ({
      title: 'Divide each pair',
      text: `In a proportion, ${names[1]} ÷ ${names[0]} is always the same number. It is the slope of the line from the origin to each point.`,
      prompt: `What is ${names[1]} ÷ ${names[0]} for the pair ${at(points[ratios.findIndex(Boolean)] as Point)}?`,
    }),
    'judge-proportion': ({ args: { names, constant, finds } }) => ({
      title: constant ? 'They are all the same' : 'They are not all the same',
      text: constant
        ? text`One line through the origin fits every point. The constant of proportionality is ${constant}: multiply ${names[0]} by that to get ${names[1]}.`
        : 'The line through the origin that fits one point misses another, so there is no constant of proportionality.',
      answer: !constant
        ? 'No, they are not proportional.'
        : finds === 'equation'
          ? undefined
          : finds
            ? `The constant of proportionality is ${pretty(constant)}`
            : 'Yes, they are proportional.',
    }),

    'pose-circle': ({ args: { centre, radius, points, isRadiusGiven } }) => ({
      title: 'The equation of a circle',
      text: `A circle is all the points at one distance from its centre. This one has ${
        points.length > 1
          ? `a diameter from ${points.map(at).join(' to ')}`
          : `its centre at ${at(centre)}, and ${isRadiusGiven ? text`a radius of ${radius}` : `goes through ${points.map(at)}`}`
      }.`,
    }),
    'centre-from-diameter': () => ({ title: 'Find the centre', text: 'The centre is the midpoint of the diameter.' }),
    'radius-from-point': () => ({
      title: 'Find the radius',
      text: 'Go across and up from the centre to the point. By Pythagoras, the squares of those two steps add up to the square of the radius.',
      prompt: 'What is the square of the radius?',
    }),
    'circle-by-pythagoras': () => ({
      title: 'Any point of the circle',
      text: 'Drag the point round. Its steps across and up from the centre are the legs of a right triangle, whose hypotenuse is always the radius.',
      prompt: 'Which equation says that the point is one radius from the centre?',
    }),
    'pose-circle-equation': ({ args: { statement } }) => ({
      title: titleOr(`The circle ${pretty(statement)}`, 'The centre and radius of a circle'),
      text: text`The points that fit ${statement} make a circle. We look for two squared brackets, which give the steps across and up from its centre.`,
    }),
    'complete-both-squares': () => ({
      title: 'Complete the squares',
      text: 'Gather the terms in each letter, with the number on the right. Halve the coefficient of each letter, square it, and add that to both sides.',
      prompt: 'What number completes the first square?',
      hint: 'Halve the coefficient of the letter, and square it.',
    }),
    'read-the-circle': ({ args: { centre, radius, wanted } }) => ({
      title: 'Read off the centre and radius',
      text: 'The centre is where both brackets are zero, so the signs change. The right side is the square of the radius. Drag the point to see why.',
      prompt: 'What is the radius?',
      answer: capitalised(
        wanted.map((key) => `${key} ${key === 'centre' ? at(centre) : pretty(radius as Expr)}`).join('; '),
      ),
    }),
  },
  slips: {
    'centre-signs-kept': 'Each bracket must be zero at the centre, so subtract its coordinates.',
    'radius-not-squared': 'Pythagoras gives the square of the radius.',
  },
  reasons: { 'no-such-circle': () => 'No circle fits that: its radius would not be a positive number.' },
  conventions: { 'time-is-t': 'The amount is called y, and the time since the start is called t.' },
};
