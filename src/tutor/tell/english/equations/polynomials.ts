import { call, num, power, quotient } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue } from '../../../../expr/walk.js';
import { radical, simplifyRoot } from '../../../solve/algebra/roots.js';
import { termsOf, times } from '../../../solve/algebra/trees.js';
import type * as Ids from '../../../solve/equations/ids.js';
import { casesOf, sidesOf } from '../../../solve/equations/statements.js';
import { math } from '../phrases.js';
import { recipeOf, type StepWords, whichNumbers } from './phrases.js';

const PAIR = (parts: readonly string[]): string =>
  `Look for two numbers that multiply to ${parts[0]} and add to ${parts[1]}: they are ${parts[2]} and ${parts[3]}.`;
const SQUARE = ([first, last]: readonly string[]): string =>
  `The end terms are the squares of ${first} and ${last}, and the middle term is twice their product.`;
const KEEPS_ZERO = 'Dividing by it instead would lose the solution 0.';

const FACTORINGS: Record<Ids.Factoring['pattern'], (parts: readonly string[]) => string> = {
  common: ([common]) => `Every term contains ${common}, so take it out. ${KEEPS_ZERO}`,
  'common-first': ([common]) => `Every term contains ${common}, so take it out, and factor what is left. ${KEEPS_ZERO}`,
  'two-powers': () => 'This is a sum or difference of two powers, which has a standard factorisation.',
  grouping: () =>
    'Group the terms in pairs and take a common factor out of each pair. The same bracket appears twice, so take that out too, and factor what is left if you can.',
  trial: ([first]) =>
    `Try small numbers: one that makes the left side 0 gives a factor, here ${first}. Divide by that factor and factor what is left.`,
  quadratics: () => 'Write the left side as a product of quadratics.',
  'two-squares': ([first, last]) =>
    `This is a difference of two squares, those of ${first} and ${last}. It is their sum times their difference.`,
  square: (parts) => `${SQUARE(parts)} So this is a perfect square.`,
  pair: (parts) => `${PAIR(parts)} The four parts of the rectangle add up to the left side.`,
  split: (parts) => `${PAIR(parts)} Split the middle term that way, and the four parts make a rectangle.`,
  hidden: ([block]) => `Treat ${block} as one letter, and this factors like any quadratic.`,
};

/** Why the root of a number can be written more simply. */
function whySimpler(written: Expr, index: number, root: Expr): string {
  const value = literalValue(written) as Rational;
  const { outside, inside } = simplifyRoot(value, index);
  const [whole, bottom] = [math(num(outside.pow(index))), outside.bottom];
  const reason = value.isInteger
    ? `${math(written)} is ${whole} times ${math(num(inside))}, and the root of ${whole} is ${math(num(outside))}`
    : `Write ${math(written)} as ${math(quotient(num(value.mul(Rational.of(bottom).pow(index))), power(num(bottom), num(index))))}, so that no root stays in the denominator, and take the root of the top and of the bottom`;
  return `${reason}. So ${math(radical(written, index))} is ${math(root)}.`;
}

/** The formula's letters are capitals where the unknown is one of them. */
const inLetters = ({ letter }: Ids.View, formula: string): string =>
  `$${'abc'.includes(letter) ? formula.replace(/\b[abc]\b/g, (name) => name.toUpperCase()) : formula}$`;

const signOf = (value: Expr): number => (literalValue(value) as Rational).sign;

export const polynomialWords: StepWords<Ids.PolynomialRules> = {
  'factor-left-side': ({ args: { pattern, parts } }) => ({
    title: 'Factor',
    text: FACTORINGS[pattern](parts.map(math)),
    prompt: 'Factor the left side. Which line do you get?',
    hint: 'Multiply each pair of brackets out and compare.',
  }),
  'see-hidden-quadratic': ({ args: { block } }) => ({
    title: 'See the hidden quadratic',
    text: `Each power here is a power of ${math(block)}. With that as the unknown, this is a quadratic equation.`,
  }),
  'zero-product'({ args: { factors, number } }, { shown }) {
    const seen = shown.some((name) => name.startsWith('axes'))
      ? ' The curve meets the axis exactly where a dashed factor does.'
      : '';
    const aside = number ? ` The number ${math(number)} is never 0.` : '';
    const text =
      factors.length === 1
        ? `A power is 0 only when the number being multiplied is 0, so there is just one case.${aside}`
        : `A product is 0 only when one of its factors is 0.${aside}${seen}`;
    return { title: 'Set each factor to 0', text };
  },
  'no-even-root'({ args: { index }, before }) {
    const [left, right] = sidesOf(before).map(math);
    return {
      title: 'Look at the signs',
      text: `${index === 2 ? 'A square' : 'An even power'} is never negative, so ${left} cannot be ${right}. The curve never reaches the line: there is **no real solution** here.`,
      prompt: `Which real numbers make ${left} equal to ${right}?`,
      option: whichNumbers,
    };
  },
  'simplify-surd': ({ args: { value, index, root, cancels } }) => ({
    title: 'Simplify the root',
    text: `${whySimpler(value, index, root)}${cancels ? ' Then cancel the factor that every term shares.' : ''}`,
  }),
  'write-both-solutions': ({ args: { spread, recipe = [] }, after }) =>
    spread && recipe.length > 0
      ? {
          title: `Get ${pretty(sidesOf(casesOf(after)[0] as Expr)[0])} on its own`,
          text: `On both sides, ${recipeOf(recipe)}. The two solutions lie ${math(spread.distance)} either side of ${math(spread.centre)}.`,
        }
      : { title: 'Write both solutions', text: 'One solution takes the minus sign and the other the plus sign.' },
  'see-square-as-area': ({ args: { unknown, b, half, isLastResort } }) => ({
    title: 'See it as an area',
    text: `${isLastResort ? 'This does not factor with whole numbers, so complete the square. ' : ''}The left side is a square of side ${math(unknown)} and a strip of area ${math(times(b, unknown))}${signOf(b) < 0 ? ', which counts as negative' : ''}. Cut the strip into two halves of ${math(times(half, unknown))}.`,
  }),
  'move-half-strip': () => ({
    title: 'Move one half',
    text: 'Turn one half and lay it under the square. The area is the same, and the shape is now a bigger square with one corner missing.',
  }),
  'add-the-corner': ({ args: { b, half, corner } }) => ({
    title: 'Fill the corner',
    text: `The corner is ${math(half)} by ${math(half)}, so its area is ${math(corner)}. Add it to **both** sides, to keep them equal.`,
    prompt: 'What number must be added to complete the square?',
    hint: `Halve ${math(b)}, then square the result.`,
  }),
  'write-side-as-square': ({ args: { side, isBuilt } }) =>
    isBuilt
      ? { title: 'Write it as a square', text: `The four pieces make one square of side ${math(side)}.` }
      : {
          title: 'Spot the perfect square',
          text: `${SQUARE(termsOf(side).map(math))} So the left side is the square of ${math(side)}.`,
        },
  'quote-quadratic-formula'({ args: { coefficients, isLastResort, view } }) {
    const [a, b, c] = coefficients.map((value, at) => `${inLetters(view, 'abc'.charAt(at))} is ${math(value)}`);
    return {
      title: 'Read off the coefficients',
      text: `${isLastResort ? 'This does not factor with whole numbers. ' : ''}The quadratic formula gives the solutions as ${inLetters(view, '(-b ± sqrt(b^2 - 4*a*c))/(2*a)')}. Here ${a}, ${b} and ${c}: each keeps its sign.`,
    };
  },
  'find-discriminant'({ args: { value, view }, before, quiz }) {
    const meaning = [
      'It is negative: the vertex is above the axis, and the parabola never comes down to it.',
      'It is 0: the vertex just touches the axis, so there is one solution.',
      'It is positive: the vertex is below the axis, so the parabola crosses it twice.',
    ][signOf(value) + 1];
    const rule = inLetters(view, 'b^2 - 4*a*c');
    return {
      title: 'Find the discriminant',
      text: `The part under the root, ${rule}, is ${math(value)}. ${meaning}`,
      prompt: `For ${math(before)}, work out the part under the root, ${rule}.`,
      hint: quiz?.kind === 'blank' ? `That is ${math(quiz.equals)}. Mind the signs.` : undefined,
    };
  },
  'no-real-root': ({ args: { value } }) => ({
    title: 'No real root',
    text: `No real number has the square ${math(value)}, so the formula gives **no real solution**.`,
  }),
  'fill-quadratic-formula': ({ args: { value, centre } }) => ({
    title: 'Use the formula',
    text: `Put the numbers in. The first part gives the dashed axis of symmetry at ${math(centre)}, and the ± part is the distance from there to ${signOf(value) === 0 ? 'the solution, which is 0' : 'each solution'}.`,
  }),
  'finish-quadratic-formula': ({ args: { value, root } }) => ({
    title: signOf(value) === 0 ? 'Simplify' : 'Write both solutions',
    text: `${root ? `${math(call('sqrt', value))} is ${math(root)}. ` : ''}${signOf(value) === 0 ? 'Adding and subtracting it give the same number.' : 'Take the minus sign for one solution and the plus sign for the other.'}`,
  }),
};
