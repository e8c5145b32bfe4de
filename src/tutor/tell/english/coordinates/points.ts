import { tuple } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import type { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import type { Point } from '../../../solve/coordinates/ids.js';
import type { Language } from '../../wording.js';
import { whatIs } from '../numbers/asked.js';
import { inWords, math, titleOr } from '../phrases.js';

export const pair = ({ x, y }: Point): string => math(tuple(x, y));
export const SUBTRACT = 'Subtract in the same order both times, and take care with minus signs.';
export const NO_SLOPE = 'The slope is undefined';

export const slopeInWords = (slope: Rational, written: Expr): string =>
  slope.isZero
    ? 'The line is horizontal: it neither rises nor falls.'
    : `The line ${slope.sign > 0 ? 'rises' : 'falls'} by ${math(written.kind === 'neg' ? written.arg : written)} for each step of 1 to the right.`;

/** For each question: the title, what is asked of the points, and the idea. */
const OPENINGS = {
  slope: [
    'The slope through two points',
    'Find the slope of the line through',
    'Slope measures steepness. It is rise over run: $m = (y_2 - y_1)/(x_2 - x_1)$.',
  ],
  distance: [
    'The distance between two points',
    'Find the distance between',
    'Going across and then up or down makes a right triangle, with the distance as its hypotenuse.',
  ],
  midpoint: ['The midpoint of a segment', 'Find the midpoint of', 'It is halfway across and halfway up.'],
  endpoint: [
    'The other end of a segment',
    'Find the other end of a segment, given one end and the midpoint:',
    'The second half of the way repeats the first.',
  ],
  collinear: [
    'Three points on one line',
    'Test whether one line goes through',
    'It does if it is equally steep from the first to each of the others.',
  ],
  quadrant: [
    'The quadrant of a point',
    'Find the quadrant of',
    'The axes cut the plane into four quadrants, numbered anticlockwise from the top right.',
  ],
} as const;

export const pointSteps = {
  'pose-points'({ args: { wanted, points, about } }, { solution: { result } }) {
    const [[title, question, idea], value] = [OPENINGS[wanted], result.values.map(pretty).join()];
    const answer = about ? `${value} ≈ ${pretty(about)}` : wanted === 'quadrant' ? `Quadrant ${value}` : undefined;
    return {
      title: titleOr(
        wanted === 'endpoint' ? title : `${question} ${inWords(points.map(({ x, y }) => pretty(tuple(x, y))))}`,
        title,
      ),
      text: `${question} ${inWords(points.map(pair))}. ${idea}`,
      answer: result.kind === 'none' ? NO_SLOPE : answer,
    };
  },
  'find-run': ({ args: { sign } }) => ({
    title: 'Find the run',
    text: `The run is the change in $x$ from the first point to the second.${sign < 0 ? ' It goes left, so it is negative.' : ''}`,
  }),
  'find-rise': ({ args: { sign, from, to } }) => ({
    title: 'Find the rise',
    text: `The rise is the change in $y$, taken in the same order.${sign < 0 ? ' It goes down, so it is negative.' : ''}`,
    prompt: `$y$ goes from ${math(from)} to ${math(to)}. What is the change in $y$?`,
    isSpareTask: true,
    hint: SUBTRACT,
  }),
  'rise-over-run': ({ args: { slope, written } }) => ({
    title: 'Divide rise by run',
    text: `The slope is the rise over the run. ${slopeInWords(slope, written)}`,
    prompt: 'Which is the slope?',
  }),
  'run-is-zero': ({ quiz }) => ({
    title: 'The run is zero',
    text: 'Between any two points of a vertical line the run is 0. Rise over run would divide by 0, so the slope is **undefined**.',
    prompt: quiz && 'What is the run between two points of a vertical line?',
    hint: 'The run is the change in $x$.',
  }),
  'follow-slope': ({ args: { from, slope } }) => ({
    title: 'Check',
    text: `Start at height ${math(from)} and follow a slope of ${math(slope)} for the whole run. That lands on the second point.`,
  }),
  'square-run-and-rise': (step) => ({
    title: 'Use Pythagoras',
    text: 'Square the run and the rise, and add them. Squaring removes any minus sign. That is the distance formula, $d = sqrt((x_2 - x_1)^2 + (y_2 - y_1)^2)$.',
    prompt: whatIs(step),
    hint: 'The square of a negative number is positive.',
  }),
  'root-of-squares': ({ args: { distance, about } }) => ({
    title: 'Take the root',
    text: `The distance is ${math(distance)}${about ? `, or about ${math(about)}` : ''}. To check, square it: that gives the sum of the two squares again.`,
  }),
  halfway: ({ args: { axis, from, to } }) =>
    axis === 'x'
      ? {
          title: 'Halfway across',
          text: 'The number halfway between two others is their mean, so $x = (x_1 + x_2)/2$.',
        }
      : {
          title: 'Halfway up',
          text: 'In the same way $y = (y_1 + y_2)/2$. The midpoint is where the two dashed lines cross.',
          prompt: `What number is halfway between ${math(from)} and ${math(to)}?`,
          hint: 'Add them, then halve.',
        },
  'check-midpoint': ({ args }) => ({
    title: 'Check',
    text: `The midpoint is ${pair(args.point)}. The move from one end to it is the same as the move from it to the other.`,
  }),
  'go-as-far-again': ({ args }) => ({
    title: 'Go as far again',
    text: `From the midpoint, make the same run and the same rise. That ends at ${pair(args.point)}.`,
  }),
  'way-to-third-point': () => ({
    title: 'Go to the third point',
    text: 'Find the run and the rise from the first point to the third in the same way.',
  }),
  'compare-cross-slopes': ({ args }) => ({
    title: 'Compare the slopes',
    text: `Two slopes are equal when each rise times the other run gives the same number. So the points **${args.holds ? 'are' : 'are not'} on one line**.`,
  }),
  'go-along-axis': ({ args: { axis, value, isPositive, quadrant } }) =>
    axis === 'x'
      ? {
          title: 'Go across',
          text: `The first coordinate is ${math(value)}, so go ${isPositive ? 'right' : 'left'} from the origin.`,
          prompt: 'Which way from the origin does the first coordinate lead?',
          option: (claim) => (claim.kind === 'relation' && claim.ops[0] === '>' ? 'Right' : 'Left'),
        }
      : {
          title: 'Go up or down',
          text: `The second is ${math(value)}, so go ${isPositive ? 'up' : 'down'}. That is **quadrant ${['I', 'II', 'III', 'IV'][quadrant - 1]}**.`,
        },
} satisfies Partial<Language['steps']>;
