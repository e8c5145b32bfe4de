import { num, power } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import { childrenOf, literalValue } from '../../../../expr/walk.js';
import type { MoveId } from '../../../solve/algebra/ids.js';
import { rootOf } from '../../../solve/algebra/trees.js';
import { type MoveWords, text } from './moves.js';

const ORDINALS = ['square', 'cube', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];
const rootName = (index: number): string =>
  ORDINALS[index - 2] ? `${ORDINALS[index - 2]} root` : `root of index ${index}`;
export const perfectName = (index: number): string =>
  ORDINALS[index - 2] ? `perfect ${ORDINALS[index - 2]}${index > 3 ? ' power' : ''}` : `power with exponent ${index}`;

const SAME_VALUE = 'The root has to leave the denominator. Which fraction has the same value?';
const LAWS = {
  count: (base: string) =>
    `Each ${base} below cancels one above, so subtract the exponents. What is left stays where there were more.`,
  subtract: () => 'To divide powers of the same base, subtract the bottom exponent from the top one.',
};

export const powers = {
  'zero-exponent': ({ base }) => [
    'A zero exponent',
    text`Anything but zero, raised to the power 0, is 1: it is what is left when a power is divided by itself. Here the exponent belongs to ${base}.`,
  ],
  'first-power': ({ to }) => ['The first power', text`The exponent 1 means just one factor ${to}.`],
  'drop-absolute-value': ({ isEvenPower, to }) => [
    'Drop the absolute value',
    isEvenPower
      ? 'An even power is never negative anyway.'
      : text`The absolute value is the size without the sign, and ${to} is not negative.`,
  ],
  'flip-negative-power': [
    'Turn the fraction over',
    'A negative exponent means the reciprocal. Swap the top and the bottom, and the exponent becomes positive.',
    'Which has the same value, with a positive exponent?',
  ],
  'power-of-product': ({ exponent, isQuotient, hasNumber }) => [
    isQuotient ? 'A power of a fraction' : 'A power of a product',
    text`The exponent ${exponent} applies to every factor in the bracket${isQuotient && ', above and below the bar'}${hasNumber && ', numbers included'}.`,
    'Remove the bracket. Which line is right?',
  ],
  'power-of-power'({ unsigned, counts }) {
    const why = unsigned
      ? text` The result cannot be negative although ${unsigned} can, so it needs an absolute value.`
      : counts && text` Here there are ${counts[0]} groups of ${counts[1]} factors.`;
    return ['Multiply the exponents', text`To raise a power to a power, multiply the exponents.${why}`];
  },
  'power-of-number'({ from, base, exponent, isOdd }) {
    const sign =
      base.kind === 'neg' &&
      ` An ${isOdd ? 'odd' : 'even'} number of negative factors is ${isOdd ? 'negative' : 'positive'}.`;
    return [
      'Work out the power',
      literalValue(base)?.isOne
        ? 'Every power of 1 is 1.'
        : text`${from} is ${exponent} factors of ${base} multiplied together.${sign}`,
    ];
  },
  'negative-exponent': [
    'Make the exponents positive',
    'A negative exponent means the reciprocal: move that power to the other side of the fraction bar and make its exponent positive. Everything else stays where it is.',
    'Which has the same value, with positive exponents only?',
  ],
  'prime-bases': [
    'Use prime bases',
    'The exponent laws need equal bases, so write each base as a product of primes and multiply the exponents.',
  ],
  'split-exponent': ({ shared }) => [
    'Split the powers',
    text`A sum in an exponent is a product of powers. Splitting it shows the common factor ${shared}.`,
  ],
  'reciprocal-as-power': ['Write it as one power', 'A reciprocal is a power with a negative exponent.'],
  'count-equal-factors': [
    'Count the factors',
    'The base is the factor that repeats, and the exponent says how many times it is used.',
  ],
  'power-as-factors': ({ count }) => [
    'Write out the factors',
    `The exponent says how many times the base is a factor: ${count} times.`,
  ],
  'two-minus-signs': ['Two minus signs', 'The opposite of a negative is a positive.'],
  'reduce-number'({ isMixed, common, from }) {
    if (isMixed) return ['Use an improper fraction', 'A mixed number is easier to work with as one fraction.'];
    const [top, bottom] = childrenOf(from);
    return common
      ? ['Reduce the fraction', text`Divide the top and the bottom by ${common}.`]
      : ['Divide the numbers', text`Divide ${top} by ${bottom}.`];
  },
  'multiply-coefficients': ({ hasInnerSign }) => [
    'Multiply the numbers',
    hasInnerSign
      ? 'Multiply the numbers and write them first. Two negative factors make a positive; one makes a negative.'
      : 'Factors can be multiplied in any order, so multiply the numbers and write them first.',
  ],
  'add-exponents': ({ base, hasNumbers, cancels }) => [
    'Add the exponents',
    text`${hasNumbers && 'Multiply the numbers. '}To multiply powers of the same base, keep the base and add the exponents: together they count all the factors ${base}.${cancels && ' A negative exponent takes factors away.'}`,
  ],
  'zero-on-top': ['Divide zero', 'Zero divided by anything but zero is zero.'],
  'divide-monomials'({ common, reduces, minuses, shared, law }) {
    const sentences = [
      common ? text`Divide the top and the bottom by ${common}.` : reduces && 'Divide the numbers.',
      law ? LAWS[law](text`${shared}`) : shared && text`The factor ${shared} is above and below, so it cancels.`,
      ['', 'One negative makes the result negative.', 'Two negatives make a positive.'][minuses],
    ];
    return [
      law ? 'Subtract the exponents' : 'Reduce the fraction',
      sentences.filter(Boolean).join(' ') || 'Write the division in its simplest way.',
    ];
  },
} satisfies MoveWords<MoveId>;

export const roots = {
  'multiply-roots': ({ copies }) => [
    'Multiply the roots',
    copies
      ? `Multiplying ${copies === 2 ? 'two' : copies} copies of a ${rootName(copies)} undoes the root and leaves what was under it.`
      : 'Roots of the same kind multiply under one sign. Multiply what is outside the roots, and what is inside.',
  ],
  'split-root': ['Split the root', 'The root of a fraction is the root of the top over the root of the bottom.'],
  'merge-roots': [
    'Divide under one root',
    'A root divided by a root of the same kind is the root of the fraction. That fraction can then be reduced.',
  ],
  'undo-root': ({ root, index }) => [
    'The power undoes the root',
    text`${root} is the number that gives ${rootOf(root)?.radicand} when it is raised to the power ${index}.`,
  ],
  'power-of-root': ['Take the power inside', 'Copies of a root multiply under one sign, so the power can go inside.'],
  'root-of-root': ['A root of a root', 'A root of a root is a single root: the indices multiply.'],
  'lower-index': ({ common }) => [
    'Lower the index',
    `The index and the exponent share the factor ${common}. Divide both by it.`,
  ],
  'common-index': ({ index }) => [
    'Use the same index',
    `Roots combine only when they are of the same kind. Write each as a ${rootName(index)}, raising its inside to match.`,
  ],
  'power-as-root': ({ index, count, from }) => [
    'A fractional exponent is a root',
    text`The bottom of the exponent ${num(Rational.of(count, index))} names the root: the ${rootName(index)}.${count > 1 && ` The top, ${count}, is the power.`}`,
    text`What does ${from} mean?`,
  ],
  'root-as-power': ({ index, from }) => [
    'A root is a fractional exponent',
    text`The ${rootName(index)} is the power ${num(Rational.of(1, index))}. Written so, it follows the exponent laws.`,
    text`Which power is ${from}?`,
  ],
  'root-of-number': ({ index, radicand, to }) => [
    'Take the root',
    text`The ${rootName(index)} of ${radicand} is ${to}, because ${power(to, num(index))} is ${radicand}.${to.kind === 'neg' && ' An odd root of a negative number is negative.'}`,
  ],
  'find-perfect-power'({ index, radicand, perfect }) {
    const [name, groups] = [perfectName(index), index === 2 ? 'pairs of' : `groups of ${index}`];
    return [
      `Find the ${name}`,
      perfect
        ? text`Look for ${groups} equal factors. They make ${perfect}, the largest ${name} that is a factor of ${radicand}. Give it a root of its own.`
        : text`The factors under the root all fall into ${groups} equal factors, so ${radicand} is a ${name}.`,
    ];
  },
  'extract-root'({ index, rest, isNegative, unsigned }) {
    const group = index === 2 ? 'pair' : `group of ${index}`;
    const caution =
      unsigned && text` An even root is never negative, but ${unsigned} may be, so it needs an absolute value.`;
    return [
      'Take it out of the root',
      text`Each ${group} comes out of the root as one factor.${rest && text` ${rest} has no ${group}, so it stays inside.`}${isNegative && ' An odd root keeps the minus sign.'}${caution}`,
      'Take the root. Which is right?',
    ];
  },
  'rationalise-root': ({ index, helper }) => [
    'Rationalise the denominator',
    text`Multiply the top and the bottom by ${helper}. That multiplies by 1, so the value stays the same, and it makes a ${perfectName(index)} under the root below.`,
    SAME_VALUE,
  ],
  'root-below-gone': ({ product, cleared }) => [
    'The root below is gone',
    text`In the denominator, ${product} is ${cleared}.`,
  ],
  'multiply-by-conjugate': ({ bracket, conjugate }) => [
    'Multiply by the conjugate',
    text`The conjugate of ${bracket} is ${conjugate}: the same terms with one sign changed. Multiply the top and the bottom by it, which leaves the value as it is.`,
    SAME_VALUE,
  ],
  'conjugates-below': [
    'A difference of squares',
    'Multiply out the denominator. The mixed products are opposites and cancel, which leaves one square minus the other.',
  ],
} satisfies MoveWords<MoveId>;
