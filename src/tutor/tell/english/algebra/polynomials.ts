import { sum } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue } from '../../../../expr/walk.js';
import type { Feature } from '../../../solve/algebra/ids.js';
import { capitalised, counted, inWords, math, titleOr } from '../phrases.js';
import { text } from './moves.js';
import { perfectName } from './powers.js';
import { conditionsInWords, type StepWords } from './simplifying.js';

const isZero = (expr: Expr): boolean => literalValue(expr)?.isZero ?? false;
const COMMON = {
  factor: 'greatest common factor',
  multiple: 'least common multiple',
  denominator: 'least common denominator',
};
const KINDS = ['monomial', 'binomial', 'trinomial'];
const FEATURES: Record<Feature, readonly [name: string, meaning: string]> = {
  degree: ['degree', 'The degree of a term counts the letters multiplied in it.'],
  kind: ['kind', 'A polynomial is named by its number of terms.'],
  terms: ['terms', 'Terms are the parts that are added. Each keeps the sign in front of it.'],
  coefficient: ['coefficients', 'The coefficient of a term is the number that multiplies its letters.'],
  'like-terms': ['like terms', 'Like terms have the same letters to the same powers.'],
};

export const dividing = {
  'pose-polynomial-division'({ before, args }) {
    const [top, bottom] = [pretty(args.dividend), pretty(args.divisor)];
    const question = args.asksIfFactor
      ? text`Is ${args.divisor} a factor of ${args.dividend}? It is if dividing leaves no remainder.`
      : text`Divide: ${before}.`;
    return {
      title: titleOr(
        args.asksIfFactor ? `Is ${bottom} a factor of ${top}?` : `Divide ${top} by ${bottom}`,
        'Divide polynomials',
      ),
      aim: 'Divide one polynomial by another, with a remainder.',
      text: `${question} The quotient is the missing side of a rectangle with this area.${conditionsInWords(args)}`,
    };
  },
  'set-out-long-division': ({ args }) => ({
    title: 'Set it out',
    text: text`Write both polynomials from the highest power down, as in long division of numbers.${args.hasGaps && ' Give each missing power a 0, to keep the columns straight.'}`,
  }),
  'long-division-round': ({ args: { tableau, leads, term, taken, rest } }) => ({
    title: tableau.found.length === 1 ? 'Divide, multiply, subtract' : 'Do it again',
    text: text`Divide the leading terms: ${leads[0]} by ${leads[1]} is ${term}. Multiply the divisor by that to get ${taken}. Subtracting it leaves ${isZero(rest) ? 'nothing' : rest}.`,
    prompt: text`The first term of the quotient is ${term}. What is left after subtracting ${taken}?`,
  }),
  'set-out-synthetic-division': ({ args: { letter, root, numbers } }) => ({
    title: 'Set it out',
    text: text`The divisor is zero when ${letter} is ${root}, so that goes on the left. Write the coefficients ${inWords(numbers.map(math))} along the top, with 0 for a missing power. Bring the first one down.`,
  }),
  'synthetic-division-round'({ args: { carried, root, numbers, done } }) {
    const order = text`Multiply ${carried} by ${root}, write the product under ${numbers[done - 1]}, and add.`;
    return { title: 'Multiply and add', text: order, prompt: `${order} What do you get?` };
  },
  'read-synthetic-division': () => ({
    title: 'Read the bottom row',
    text: 'The last number is the remainder. The others are the coefficients of the quotient, which starts one power lower.',
  }),
  'multiply-quotient-back': ({ args: { quotient, remainder } }) => ({
    title: 'Check',
    text: isZero(remainder)
      ? text`The quotient is ${quotient}, with no remainder. To check, multiply it by the divisor.`
      : text`The quotient is ${quotient} and the remainder is ${remainder}, whose degree is too low to divide again. To check, multiply back and add the remainder.`,
  }),
  'remainder-theorem': ({ args: { letter, zero } }) => ({
    title: 'The remainder theorem',
    text: text`Putting ${zero} for ${letter} makes the divisor zero, so only the remainder is left. That is a quicker way to find it.`,
  }),
} satisfies StepWords;

export const completing = {
  'pose-vertex-form': ({ before }) => ({
    title: `Complete the square for ${pretty(before)}`,
    aim: 'Write a quadratic as a square and a number.',
    text: text`Complete the square for ${before}. The aim is a squared bracket and a number.`,
  }),
  'pose-missing-corner': ({ args: { start, square, constant } }) => ({
    title: `Make ${pretty(start)}${constant ? ` + ${pretty(constant)}` : ''} a perfect square`,
    aim: 'Find the number that completes a square.',
    text: text`Add a number to ${start} to make a perfect square. Cut the term with ${square.letter} into two equal strips, and lay them along two sides of the square. One corner is missing.`,
  }),
  'name-the-corner': ({ args: { constant, corner, result } }) => ({
    title: 'Answer the question',
    text: text`So ${constant} is the corner, ${corner}. It makes the square ${result}.`,
    answer: `${pretty(constant)} = ${pretty(corner)}`,
  }),
  'halve-middle-term': ({ args: { square, lead, middle } }) => ({
    title: lead ? 'Take out the first number' : 'Halve the middle term',
    text: text`${lead && text`Take ${lead} out of the terms with ${square.letter}. `}Cut ${middle} into two equal strips and lay them along two sides of the square. One corner is missing.`,
  }),
  'fill-the-corner': ({ args: { square, keepsValue } }) => ({
    title: 'Fill the corner',
    text: text`Each strip is ${square.half} wide, so the corner is the square of that.${keepsValue && ' Add it, and take it away again so that the value stays the same.'}`,
    prompt: 'What number fills the missing corner?',
  }),
  'write-completed-square': ({ args: { side, lead, keepsValue } }) => ({
    title: 'Write the square',
    text: text`The four pieces make one square of side ${side}.${keepsValue && text` Collect the numbers that are left${lead && text`, remembering that ${lead} multiplies the corner too`}.`}`,
  }),
} satisfies StepWords;

export const describing = {
  'pose-common-term': ({ args: { common, written, parts } }) => ({
    title: titleOr(`The ${COMMON[common]} of ${inWords(written.map(pretty))}`, `A ${COMMON[common]}`),
    text: `Find the ${COMMON[common]} of ${inWords(written.map(math))}. It is the ${common === 'factor' ? 'largest product that divides each of them' : `smallest product that ${inWords(parts.map(math))} ${parts.length > 2 ? 'all' : 'both'} divide`}.`,
  }),
  'factor-each-expression': () => ({
    title: 'Factor each one',
    text: 'Written as products, they show which factors they share.',
  }),
  'choose-common-factors'({ args: { common, number, base } }) {
    const [isFactor, name] = [common === 'factor', COMMON[common === 'factor' ? common : 'multiple']];
    return {
      title: isFactor ? 'Take the shared factors' : 'Take every factor',
      text: text`Use each factor as often as ${isFactor ? 'every' : 'any'} one of them does, and no more.${number && text` The ${name} of the numbers is ${number}.`}`,
      prompt: number ? `What is the ${name} of the numbers alone?` : text`How many times is the factor ${base} needed?`,
    };
  },
  'check-common-term': ({ after, args }) => ({
    title: 'Check',
    text:
      args.common === 'factor'
        ? text`Each is a multiple of ${after}, and what is left of them has nothing more in common.`
        : text`Each of them divides ${after}, and what they lack has no factor in common.`,
  }),

  'pose-excluded-values': ({ args: { expression, letter, wantsDomain } }) => ({
    title: titleOr(`The ${wantsDomain ? 'domain' : 'excluded values'} of ${pretty(expression)}`, 'Excluded values'),
    aim: 'Find where a rational expression has no value.',
    text: `${wantsDomain ? text`Find the domain of ${expression}.` : text`For which values of ${letter} is ${expression} undefined?`} Nothing can be divided by zero, so look for the values that make a denominator zero.`,
  }),
  'factor-the-divisor': () => ({
    title: 'Factor the denominator',
    text: 'A product is zero exactly when one of its factors is. Do not cancel first: a factor that cancels still counts.',
  }),
  'zeros-of-divisor': ({ args: { letter, divisor, roots, linear, isAnswer } }) => ({
    title: 'Find its zeros',
    text: linear
      ? text`So ${letter} cannot be ${inWords(roots.map(math), 'or')}.`
      : text`${divisor} is never zero, so no value is excluded.`,
    prompt: linear
      ? text`Which value of ${letter} makes ${linear} zero?`
      : text`What is ${divisor} when you put 0 for ${letter}?`,
    answer: !isAnswer
      ? undefined
      : linear
        ? `Undefined when ${pretty(letter)} is ${inWords(roots.map(pretty), 'or')}`
        : 'No value is excluded',
  }),
  'state-rational-domain'({ args: { roots, inIntervals } }) {
    const ends = ['−∞', ...roots.map(pretty), '∞'];
    const intervals = ends.slice(1).map((end, at) => `(${ends[at]}, ${end})`);
    return {
      title: 'State the domain',
      text: text`The domain is every ${roots.length > 0 && 'other '}real number.`,
      answer: inIntervals
        ? intervals.join(' ∪ ')
        : text`Every real number${roots.length > 0 && ` except ${inWords(roots.map(pretty))}`}`,
    };
  },

  'pose-rearranging': ({ before, args: { law } }) => ({
    title: titleOr(`The ${law} property: ${pretty(before)}`, `The ${law} property`),
    text: text`Rewrite ${before} by the ${law} property.`,
  }),
  'rearrange-by-law'({ args: { law, isSum } }) {
    const [what, result] = isSum ? ['terms', 'sum'] : ['factors', 'product'];
    return law === 'commutative'
      ? { title: 'Change the order', text: `Swapping the two ${what} does not change the ${result}.` }
      : {
          title: 'Change the grouping',
          text: `Keep the ${what} in order, and move the brackets to the other pair. That does not change the ${result}.`,
        };
  },
  'pose-root-estimate': ({ before }) => ({
    title: `Estimate ${pretty(before)}`,
    text: text`Between which two whole numbers is ${before}? Start from the number under the root.`,
  }),
  'nearest-perfect-powers': ({ args: { index, radicand, powers } }) => ({
    title: `Find the nearest ${perfectName(index)}s`,
    text: text`The ${perfectName(index)}s on either side of ${radicand} are ${powers[0]} and ${powers[1]}.`,
    prompt: text`The last ${perfectName(index)} below ${radicand} is ${powers[0]}. What is the next one?`,
  }),
  'root-between': ({ before, args: { ends } }) => ({
    title: 'Take the roots',
    text: text`A larger number has a larger root, so ${before} lies between ${ends[0]} and ${ends[1]}.`,
    answer: `Between ${inWords(ends.map(pretty))}`,
  }),

  'pose-polynomial-feature'({ args: { feature, terms } }) {
    const [name, meaning] = FEATURES[feature];
    return {
      title: titleOr(`The ${name} of ${pretty(sum(...terms))}`, `The ${name} of a polynomial`),
      aim: 'See what a polynomial is made of.',
      text: text`Find the ${name} of ${sum(...terms)}. ${meaning}`,
    };
  },
  'degree-of-each-term': ({ args: { terms, degrees } }) => ({
    title: 'The degree of each term',
    text: `Add the exponents of its letters: ${inWords(terms.map((term, at) => text`${term} has degree ${degrees[at]}`))}.`,
  }),
  'state-polynomial-feature'({ args: { feature, terms, groups } }) {
    const [name, listed, count] = [
      FEATURES[feature][0],
      inWords(terms.map(math)),
      literalValue(terms[0] as Expr)?.toNumber() ?? 0,
    ];
    const kind = KINDS[count - 1] ?? 'polynomial';
    const alike = (show: (term: Expr) => string): string => groups.map((group) => inWords(group.map(show))).join('; ');
    const words = {
      degree: {
        text: `The degree of a polynomial is the highest degree of its terms: ${listed}.`,
        prompt: 'What is the highest degree of a term?',
      },
      kind: {
        text: `It has ${counted(count, 'term')}, so it is a **${kind}**.`,
        answer: `A ${kind}: ${counted(count, 'term')}`,
      },
      terms: { text: `The terms are ${listed}.` },
      coefficient: {
        text: `Write each term as a number times its letters. That gives ${listed}.`,
        prompt: 'What number multiplies the first term?',
      },
      'like-terms': { text: `These are alike, so they could be combined: ${alike(math)}.`, answer: alike(pretty) },
    };
    return { title: capitalised(`the ${name}`), prompt: 'How many terms are there?', ...words[feature] };
  },
} satisfies StepWords;
