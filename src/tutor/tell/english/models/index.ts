import { tuple } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import type { Point } from '../../../solve/coordinates/ids.js';
import type * as Ids from '../../../solve/models/ids.js';
import { amountOf } from '../../../solve/numbers/numerals.js';
import { withUnit } from '../../answer.js';
import type { Wording } from '../../wording.js';
import { text } from '../algebra/moves.js';
import { inWords, titleOr } from '../phrases.js';

export const MODEL_CAPTIONS = { amount: 'amount', stretch: 'stretch a' };

const paired = ({ x, y }: Point): Expr => tuple(x, y);
const sized = (size: Expr, unit: string | undefined): string =>
  withUnit(pretty(size).replace('−', ''), unit).replaceAll('$', '\\$');
const going = (size: Expr, ways: readonly [back: string, on: string]): string =>
  amountOf(size).isZero
    ? `neither ${ways.join(' nor ')}`
    : `${pretty(size).replace('−', '')} ${ways[Number(amountOf(size).sign > 0)]}`;
const SIDES = [
  ['less than', 'inside'],
  ['equal to', 'on'],
  ['greater than', 'outside'],
];

export const wording: Wording<Ids.Rules, never, object, Ids.Conventions> = {
  steps: {
    'pose-plotting': ({ args: { points } }) => ({
      title: titleOr(`Plot ${inWords(points.map((point) => pretty(paired(point))))}`, `Plot ${points.length} points`),
      text: text`The first number of a pair says how far across, and the second how far up or down. Drag the point to ${paired(points[0] as Point)}.`,
    }),
    'plot-one-point'({ args: { points, done } }) {
      const point = points[done - 1] as Point;
      return {
        title: `Plot ${pretty(paired(point))}`,
        text: `Start at the origin. Go ${going(point.x, ['left', 'right'])}, and then ${going(point.y, ['down', 'up'])}.`,
        prompt: text`How far is ${paired(point)} from the $x$-axis?`,
      };
    },
    'pose-steady-change': ({ args: { start, rate, per, letter, unit } }) => ({
      title: `Write a rule for a steady ${amountOf(rate).sign < 0 ? 'fall' : 'rise'}`,
      text: `The amount starts at ${amountOf(start).sign < 0 ? '−' : ''}${sized(start, unit)}, and goes ${amountOf(rate).sign < 0 ? 'down' : 'up'} by ${sized(rate, unit)} for each ${per}. Let $${letter}$ count them, and $y$ be the amount.`,
    }),
    'tabulate-steady-change': ({ args: { per } }) => ({
      title: 'Make a table',
      text: `Each ${per} changes the amount by the same step. So multiply the step by how many there are, and count from the start.`,
      prompt: 'What is the amount when the count is 3?',
    }),
    'write-steady-rule': ({ args: { rule, letter, start, rate } }) => ({
      title: 'Write the rule, and graph it',
      text: text`The same sum works for any $${letter}$: the amount is ${rule}. Its graph is a line that starts at ${start} and has slope ${rate}. Drag the point along it.`,
    }),
    'use-steady-rule': ({ args: { at, letter } }) => ({
      title: 'Use the rule',
      text: text`Put ${at.x} in for $${letter}$.`,
      prompt: text`What is the amount when $${letter}$ is ${at.x}?`,
    }),
    'pose-parabola-fit': ({ args: { anchors, through } }) => ({
      title:
        anchors.length > 1
          ? titleOr(
              `A quadratic with roots ${inWords(anchors.map(({ x }) => pretty(x)))}`,
              'A quadratic from its roots',
            )
          : 'The equation of a parabola from its vertex',
      text: `The parabola must ${anchors.length > 1 ? 'cross the $x$-axis at the blue points' : 'turn at the blue point'}${through ? ', and pass through the orange one' : ''}.`,
    }),
    'shape-the-parabola': ({ args: { anchors, shape, through } }) => ({
      title: anchors.length > 1 ? 'One factor for each root' : 'Start from vertex form',
      text: text`${anchors.length > 1 ? 'Each factor is 0 at one root' : 'The square is 0 at the vertex'}, so ${shape} fits. So does any stretch $a$ of ${anchors.length > 1 ? 'it' : 'the square'}. ${through ? 'Change $a$ until the curve meets the orange point.' : 'Change $a$, and see what stays put.'}`,
    }),
    'stretch-to-the-point': ({ args: { through, rule } }) => ({
      title: 'Find the stretch',
      text: text`Put in ${paired(through as Point)}, and divide to find $a$. The parabola is ${rule}.`,
      prompt: text`Which stretch $a$ takes the curve through ${paired(through as Point)}?`,
    }),
    'multiply-parabola-out': (_, { question: { ask } }) => ({
      title: 'Multiply out',
      text: `Both forms give the same curve. Multiplied out, the last term shows where it crosses the $y$-axis.${ask.kind === 'parabola-equation' && ask.isSetToZero ? ' At the roots $y$ is 0, so set it equal to 0.' : ''}`,
      prompt: 'What is $y$ where $x$ is 0?',
    }),
    'pose-point-and-circle': ({ args: { point, centre, square } }) => ({
      title: `Is ${pretty(paired(point))} inside, on or outside the circle?`,
      text: text`The circle has its centre at ${paired(centre)}, and the square of its radius is ${square}. Drag the red point, and watch the square of its distance from the centre.`,
    }),
    'square-the-distance': ({ args: { point } }) => ({
      title: 'How far is it from the centre?',
      text: 'By Pythagoras, the square of the distance is the square of the step across plus the square of the step up.',
      prompt: text`What is the square of the distance from the centre to ${paired(point)}?`,
    }),
    'compare-with-radius'({ args: { side } }) {
      const [size, place] = SIDES[Math.sign(side) + 1] as string[];
      return {
        title: `It is ${place} the circle`,
        text: `That is ${size} the square of the radius, so the point is **${place}** the circle.`,
      };
    },
  },
  slips: {},
  reasons: {},
  conventions: { 'simplest-parabola': 'Many parabolas fit. This is the one in which x² has the coefficient 1.' },
};
