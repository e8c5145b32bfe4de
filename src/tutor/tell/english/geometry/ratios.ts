import { call, symbol } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, literalValue, sameTree } from '../../../../expr/walk.js';
import type { Ratio } from '../../../problem/geometry.js';
import { isRatio, RATIO_SIDES } from '../../../solve/geometry/arithmetic.js';
import type { RatioRules } from '../../../solve/geometry/ids.js';
import type { Context } from '../../wording.js';
import { RATIO_NAMES } from '../equations/moves.js';
import type { StepWords } from '../equations/phrases.js';
import { inWords, math } from '../phrases.js';

const SIDE_NAMES = ['opposite side', 'adjacent side', 'hypotenuse'] as const;
const MEMORIES = { sin: 'SOH', cos: 'CAH', tan: 'TOA' };
const NEGATIVE_WAYS = { sin: 'below the horizontal axis', cos: 'to the left', tan: 'along a line that slopes down' };

const sidesIn = (ratio: Ratio): string[] => RATIO_SIDES[ratio].map((at) => SIDE_NAMES[at]);
const meaningOf = (ratio: Ratio): string =>
  `The ${RATIO_NAMES[ratio]} is the ${sidesIn(ratio).join(' over the ')} (${MEMORIES[ratio]}).`;
const askOf = ({ question: { ask } }: Context) =>
  ask.kind === 'trigonometry' ? ask : { angle: symbol('theta'), find: [] };

export const ratioWords: StepWords<RatioRules> = {
  'pose-ratio-value': ({ args: { isReduced }, before }) => ({
    title: `Find ${pretty(before)}`,
    text: `Find ${math(before)}. It compares two sides of a right triangle${isReduced ? ', once the angle is brought between 0° and 90°' : ''}.`,
  }),
  'use-reference-angle': ({ args: { ratio, angle, degrees, isNegative } }) => ({
    title: 'Use the reference angle',
    text: `A turn of ${pretty(degrees)}° ends ${pretty(angle)}° from the horizontal axis. ${isNegative ? `It points ${NEGATIVE_WAYS[ratio]}, so the ${RATIO_NAMES[ratio]} is negative.` : `The two angles have the same ${RATIO_NAMES[ratio]}.`}`,
  }),
  'use-special-triangle': ({ args: { angle } }) => ({
    title: 'Use a special triangle',
    text:
      approximate(angle) === 45
        ? 'Cut a square of side 1 along its diagonal. Each half has two angles of 45° and two legs of 1.'
        : 'Cut an equilateral triangle of side 2 in half. Each half has angles of 30° and 60°, hypotenuse 2 and shortest side 1.',
  }),
  'find-third-side': ({ args: { sides, third } }) => ({
    title: `Find the ${SIDE_NAMES[sides.indexOf(third)]}`,
    text: `By Pythagoras, the third side is ${math(third)}.`,
    prompt: 'What is the square of the third side?',
    hint: 'Use Pythagoras.',
  }),
  'read-off-ratio': ({ args: { ratio }, before }) => ({
    title: 'Read off the ratio',
    text: meaningOf(ratio),
    prompt: `What is ${math(before)}?`,
    hint: meaningOf(ratio),
  }),
  'simplify-trig-fraction'({ before }) {
    const below = childrenOf(before)[1] as Expr;
    const text = literalValue(below)
      ? 'Dividing by 1 changes nothing.'
      : `Multiply top and bottom by ${math(below)} to clear the root from the bottom.`;
    return { title: 'Simplify', text };
  },
  'flatten-triangle'({ args: { angle } }) {
    const [vanishing, other] = approximate(angle) === 0 ? SIDE_NAMES : [SIDE_NAMES[1], SIDE_NAMES[0]];
    return {
      title: 'Let the triangle flatten',
      text: `Keep the hypotenuse at 1 and move the angle towards ${pretty(angle)}°. The ${vanishing} shrinks to 0 and the ${other} grows to 1.`,
    };
  },
  'see-ratio-as-length': ({ args: { ratio }, before }) => ({
    title: 'See it as a length',
    text: `${meaningOf(ratio)} Make the ${sidesIn(ratio)[1]} 1: then the ${sidesIn(ratio)[0]} is ${math(before)} itself.`,
  }),
  'use-calculator': ({ args: { near }, before }) => ({
    title: 'Use a calculator',
    text: `This is not one of the special angles, so use a calculator in degree mode. It gives about ${math(near.kind === 'neg' ? near.arg : near)}.`,
    prompt: `What is ${math(before)}, to 4 decimal places?`,
    hint: 'Use degree mode.',
    answer: `≈ ${pretty(near)}`,
  }),
  'put-sign-back': ({ args: { ratio } }) => ({
    title: 'Put the sign back',
    text: `The ${RATIO_NAMES[ratio]} of the angle we were given is negative.`,
  }),
  'pose-angle': ({ args: { ratio }, before }, context) => ({
    title: `Find an angle from its ${RATIO_NAMES[ratio]}`,
    text: `Find the acute angle ${math(askOf(context).angle)} with ${math(childrenOf(before)[0] as Expr)}.`,
  }),
  'draw-the-ratio': ({ args: { ratio } }) => ({
    title: 'Draw the ratio',
    text: `${meaningOf(ratio)} So these two sides make a right triangle with our angle.`,
  }),
  'check-the-angle': ({ args: { ratio, angle, value, near } }, context) => ({
    title: 'Answer and check',
    text: `The angle is ${near ? 'about ' : ''}${pretty(near ?? angle)}°. To check, take its ${RATIO_NAMES[ratio]}: that gives ${math(value)} again.`,
    answer: `${pretty(askOf(context).angle)} ${near ? '≈' : '='} ${pretty(near ?? angle)}°`,
  }),
  'pose-ratios'({ args: { from } }, context) {
    const names = inWords(askOf(context).find.flatMap((each) => (isRatio(each) ? RATIO_NAMES[each] : [])));
    const setting = from ? `${meaningOf(from)} So draw a right triangle with those two sides. ` : '';
    return {
      title: `Find the ${names} of an angle`,
      text: `Find the ${names} of ${math(askOf(context).angle)}. ${setting}Seen from the angle, $a$ is the opposite side, $b$ is the adjacent side and $c$ is the hypotenuse.`,
    };
  },
  'write-the-ratio'({ args: { ratio, fraction, value } }, context) {
    const named = math(call(ratio, askOf(context).angle));
    return {
      title: `Write the ${RATIO_NAMES[ratio]}`,
      text: `${meaningOf(ratio)} So ${named} is ${math(fraction)}${sameTree(fraction, value) ? '' : `, which simplifies to ${math(value)}`}.`,
      prompt: literalValue(value) ? `What is ${named}, as a fraction?` : `What is the square of ${named}?`,
      hint: meaningOf(ratio),
      isSpareTask: true,
    };
  },
};
