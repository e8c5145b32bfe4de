import { power } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, literalValue } from '../../../../expr/walk.js';
import { lastSide } from '../../../../spec/statements.js';
import { isClosed, opposite } from '../../../solve/algebra/trees.js';
import type * as Ids from '../../../solve/equations/ids.js';
import { rootsOf } from '../../../solve/equations/roots.js';
import { casesOf, isEquation, isTruth, sidesOf } from '../../../solve/equations/statements.js';
import { inWords, math } from '../phrases.js';
import { listed, recipeOf, type StepWords, unknownOf, whichNumbers } from './phrases.js';

const SAME_SIZE = 'Two numbers are the same distance from 0 when they are opposite or equal.';
const REMOVE_BARS = 'Remove the bars. Which line has the same solutions?';

export const whyRejected = ({
  value,
  isExcluded,
  tried,
}: Ids.CaseRules['reject-extraneous']['rejected'][number]): string => {
  if (isExcluded) return `${math(value)} makes a denominator 0`;
  if (!tried.isDefined) return `${math(value)} puts a negative number under a root`;
  return `${math(value)} makes the sides ${tried.worked.sides.every(literalValue) ? listed(tried.worked.sides) : 'differ'}`;
};

export const caseWords: StepWords<Ids.CaseRules> = {
  'one-case-holds'({ args: { sure, from } }) {
    const why = {
      sizes: SAME_SIZE,
      far: 'The inside can be far from 0 on the left or on the right, and either is enough.',
      or: '**Or** means that one part is enough.',
    }[from];
    return {
      title: 'One case always holds',
      text: `${why} In ${math(sure)} the letter cancels and leaves a true statement, so **every number** is a solution.`,
    };
  },
  'solve-each-case'({ args: { recipes, hasDeadEnd }, before }) {
    const all = recipes.map((steps) => steps.length > 0 && recipeOf(steps));
    const each = casesOf(before).flatMap((item, at) => (all[at] ? `In ${math(item)}, ${all[at]}.` : []));
    const how = all[0] && new Set(all).size === 1 ? `In each, ${all[0]}.` : each.join(' ');
    return {
      title: 'Solve each equation',
      text: `Each case is a small equation, so do the same to both its sides. ${how}${hasDeadEnd ? ' A case that ends in a false statement gives no solution.' : ''}`,
    };
  },
  'gather-the-cases': ({ args: { roots } }) => ({
    title: 'Gather the cases',
    text:
      roots.length > 0
        ? 'A number that solves any one of the cases solves the whole line.'
        : 'That settles every case.',
  }),
  'reject-extraneous': ({ args: { rejected }, after }) => ({
    title: 'Reject what does not fit',
    text: `Go back to the original equation: ${inWords(rejected.map(whyRejected))}. So ${rejected.length > 1 ? 'they are' : 'it is'} **extraneous**, and the original graphs do not meet there.${isTruth(after, false) ? ' No solution is left.' : ''}`,
    prompt: 'Try each result in the original equation. Which are really solutions?',
    option(claim) {
      const roots = rootsOf(childrenOf(claim)[0] as Expr);
      return `${roots.length === 1 && rootsOf(after).length + rejected.length > 1 ? 'Only ' : ''}${listed(roots) || 'None'}`;
    },
  }),
  'distance-is-not-negative': ({ args: { content }, after }) => ({
    title: 'Read it as a distance',
    text:
      after.kind === 'constant'
        ? `An absolute value is a distance, so it is never negative: its graph never goes below the axis. So **${isTruth(after, true) ? 'every' : 'no'} number** satisfies this.`
        : `A distance is never negative, and it is 0 only at 0 itself. So ${math(content)} ${isEquation(after) ? 'must be' : 'can be anything but'} 0.`,
    prompt: 'Think of the bars as a distance. Which numbers are solutions?',
    option: whichNumbers,
  }),
  'split-absolute-equation': ({ args: { content, right, against } }) => ({
    title: 'Split into two cases',
    text: {
      number: `Absolute value is distance from 0. Two numbers are ${math(right)} away from 0, one on each side, and ${math(content)} can be either.`,
      bars: `${SAME_SIZE} That gives two cases.`,
      letters:
        'What is inside the bars is the right side or its opposite. An absolute value is never negative, so each result will have to be tested.',
    }[against],
    prompt: REMOVE_BARS,
  }),
  'split-absolute-inequality'({ args: { content, right, isNear } }) {
    const [inside, low, high] = [content, opposite(right), right].map(math);
    const where = isNear
      ? `To be within ${high} of 0, ${inside} must lie **between** ${low} and ${high}.`
      : `To be that far from 0, ${inside} must lie out beyond ${low} on the left **or** beyond ${high} on the right.`;
    return { title: 'Read it as a distance', text: `Absolute value is distance from 0. ${where}`, prompt: REMOVE_BARS };
  },
  'exclude-values': ({ args: { values, view }, quiz }) => ({
    title: 'Exclude division by zero',
    text: `A denominator cannot be 0, so ${unknownOf(view)} cannot be ${listed(values, 'or')}. The graph breaks at the dashed line${values.length > 1 ? 's' : ''}.`,
    prompt:
      quiz?.kind === 'root'
        ? `Which value of ${unknownOf(view)} makes the denominator ${math(sidesOf(quiz.solves)[0])} zero?`
        : undefined,
  }),
  'leave-out-excluded': ({ args: { view } }) => ({
    title: 'Leave out the excluded values',
    text: `The original equation has no meaning at ${listed(view.excluded, 'or')}. Every other number is a solution.`,
  }),
  'roots-exist-nowhere': () => ({
    title: 'See where the roots exist',
    text: 'What is under each root must not be negative. No number meets all these conditions at once, so there is **no solution**.',
    prompt: 'Which numbers can go under all the roots?',
    option: whichNumbers,
  }),
  'write-power-as-root': () => ({
    title: 'Write the power as a root',
    text: 'A fractional exponent is a root: its denominator says which one.',
  }),
  'root-is-not-negative': ({ args: { root, value } }) => ({
    title: 'Look at the signs',
    text: `The root sign means the root that is **not negative**, so ${math(root)} can never be ${math(value)}. The two graphs never meet.`,
    prompt: 'Look at the signs of the two sides. Which numbers are solutions?',
    option: whichNumbers,
  }),
  'power-is-positive'({ before }) {
    const [left, right] = sidesOf(before).map(math);
    const text = `Every power of a positive number is positive, so ${left} can never be ${right}. The curve stays above the axis.`;
    return { title: 'A power is positive', text };
  },
  'use-one-base'({ args: { base, numbers, isNested, isProduct } }) {
    const facts = inWords(numbers.map(([value, exponent]) => `${math(value)} is ${math(power(base, exponent))}`));
    const [asked] = numbers.at(-1) ?? [];
    return {
      title: 'Use one base',
      text: `Write both sides as powers of ${math(base)}${facts && `: ${facts}`}.${isNested ? ' A power of a power multiplies the exponents.' : ''}${isProduct ? ' Multiplying powers adds their exponents, and dividing subtracts them.' : ''}`,
      prompt: asked && `${math(asked)} is ${math(base)} to what power?`,
    };
  },
  'equate-exponents': ({ args: { base, view } }) => ({
    title: 'Equate the exponents',
    text: `Powers of ${math(base)} keep growing as the exponent grows, so two of them are equal only when their exponents are. The graphs of the exponents meet at the same ${unknownOf(view)}.`,
  }),
  'draw-one-side'({ args: { at, points, view }, before }) {
    const side = sidesOf(before)[at] as Expr;
    const [inputs, outputs] = [0, 1].map((axis) => listed(points.map((point) => point[axis] as Expr)));
    return {
      title: `Draw the ${at === 0 ? 'left' : 'right'} side`,
      text: isClosed(side)
        ? `This side is always ${math(side)}, so its graph is a horizontal line.`
        : `Work out ${math(side)} for a few values of ${unknownOf(view)}. ${inputs && `At ${inputs} it is ${outputs}. `}Plot the points and draw the graph through them.`,
    };
  },
  'read-the-crossings': ({ args: { view }, after }) => ({
    title: 'Read the crossings',
    text: isTruth(after, false)
      ? 'The graphs do not meet, so the sides are never equal.'
      : `The sides are equal where the graphs meet. Read ${unknownOf(view)} there on the horizontal axis.`,
    prompt: `At which ${unknownOf(view)} do the graphs meet?`,
    option: (claim) => listed(rootsOf(lastSide(claim))) || 'Nowhere',
  }),
};
