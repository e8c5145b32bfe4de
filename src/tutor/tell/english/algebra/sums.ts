import { sum } from '../../../../expr/build.js';
import type { MoveId } from '../../../solve/algebra/ids.js';
import { hasRoot, isClosed } from '../../../solve/algebra/trees.js';
import { inWords, math } from '../phrases.js';
import { type MoveWords, text } from './moves.js';

const WHICH_PRODUCT = 'Multiply the brackets. Which line is right?';
const SIGNS = ['', ' A negative times a positive is negative.', ' A negative times a negative is positive.'];
const ratioName = (isSine: boolean): string => (isSine ? 'sine' : 'cosine');

export const brackets = {
  'drop-bracket': ['Drop the bracket', 'This bracket changes nothing, so leave it out.'],
  'subtract-bracket': ({ from }) => [
    'Subtract every term',
    'A minus sign in front of a bracket multiplies it by −1, so every term inside changes its sign.',
    text`What is ${from} without the bracket?`,
  ],
  'distribute-term': ({ grid }) => [
    'Distribute',
    text`Multiply every term in the bracket by ${grid.rows[0]}. In the picture, a rectangle with that height is cut into one part for each term.`,
    'Remove the bracket. Which line is right?',
  ],
  'multiply-brackets': ({ grid, isFoil }) =>
    isFoil
      ? [
          'First, Outer, Inner, Last',
          'Multiply the **First** terms, the **Outer** terms, the **Inner** terms and the **Last** terms. Those are the four cells of the rectangle.',
          WHICH_PRODUCT,
        ]
      : [
          'Split the first bracket',
          text`Each term of ${sum(...grid.rows)} multiplies the whole of ${sum(...grid.columns)}. That makes one strip of the rectangle for each term.`,
          WHICH_PRODUCT,
        ],
  'multiply-in-columns': ({ grid }) => [
    'Multiply in columns',
    text`As in long multiplication, multiply ${sum(...grid.columns)} by ${grid.rows.map(math).join(', then by ')}. Write each row so that like terms stand in the same column.`,
    WHICH_PRODUCT,
  ],
  'work-out-products'({ grid: { rows, columns } }) {
    const signs = SIGNS[[rows, columns].filter((side) => side.at(-1)?.kind === 'neg').length];
    const roots = rows.some(hasRoot) && columns.some(hasRoot) && ' Roots multiply under one sign.';
    return [
      'Work out each product',
      text`Each cell of the rectangle is its row times its column, and the whole is the sum of the cells.${signs}${roots}`,
    ];
  },
  'multiply-conjugates': ({ terms: [a, b] }) => [
    'A sum times a difference',
    text`The brackets have the same terms, ${a} and ${b}, and differ in one sign. So two of the four products are opposites and cancel, leaving a difference of squares.`,
    'Multiply the brackets. What is left?',
  ],
  'work-out-squares': [
    'Work out the squares',
    'Square each term, with all of its factors. The two cells of the same colour add up to zero.',
  ],
  'square-binomial': ({ grid }) => [
    'Square the bracket',
    text`A square with side ${sum(...grid.rows)} is made of two smaller squares and two equal rectangles: the square of each term, and twice their product.`,
  ],
  'work-out-square-parts': ({ grid, doubled }) => [
    'Work out each part',
    text`The two rectangles together make ${doubled}.${grid.rows[1]?.kind === 'neg' && ' The last square is positive: a negative times a negative.'}`,
  ],
  'power-as-product': ({ count, from }) => [
    'Write the power as a product',
    count === 2
      ? 'Squaring a bracket multiplies it by itself.'
      : `The power is ${count} copies of the bracket multiplied together. Start by squaring it.`,
    text`Which is the same as ${from}?`,
  ],
  'binomial-power': ({ count, terms: [a, b] }) => [
    "Use Pascal's triangle",
    text`Each term takes ${a} or ${b} from every one of the ${count} brackets. Row ${count} of Pascal's triangle counts the ways to do that: each entry is the sum of the two above it.`,
    'Expand the power. Which line is right?',
  ],
  'work-out-binomial-terms': ({ alternates }) => [
    'Work out each term',
    text`Work out the powers, then multiply.${alternates && ' Odd powers of a negative term are negative, so the signs alternate.'}`,
  ],
  'add-plain-numbers': ({ hasOnlyZeros, from }) =>
    hasOnlyZeros
      ? ['Leave out the zero', 'Adding zero changes nothing.']
      : ['Add up the numbers', text`Work out ${from}.`],
  'sort-like-terms'({ sorted, alike, isInOrder }) {
    const examples = inWords(alike.map(math));
    const here = alike.every((term) => isClosed(term) && !hasRoot(term))
      ? `Plain numbers such as ${examples} are like terms too.`
      : `Here ${examples} are alike.`;
    return [
      'Find the like terms',
      text`Like terms have the same ${sorted.some(hasRoot) ? 'root' : 'letters to the same powers'}. ${here}${!isInOrder && ' Put like terms side by side, each with its own sign.'}`,
    ];
  },
  'collect-like-terms': ({ unit, cancels }) => [
    'Combine like terms',
    unit
      ? text`Add the numbers in front; what they count stays the same.${cancels && ' A positive and a negative of the same kind cancel.'}`
      : 'Add up the plain numbers. The other terms are of different kinds, so they stay as they are.',
  ],
  'descending-order': ['Put the terms in order', 'In standard form the terms go from the highest power down.'],
} satisfies MoveWords<MoveId>;

export const fractions = {
  'clear-small-fractions': ({ lowest }) => [
    'Multiply by the common denominator',
    text`The small fractions have the lowest common denominator ${lowest}. Multiply every term above and below the main bar by it, and each small denominator cancels.`,
    text`Use ${lowest} to clear the small fractions. Which line is right?`,
  ],
  'multiply-by-flipped': ({ from, divisor, flipped }) => [
    'Multiply by the reciprocal',
    text`${from.kind === 'quotient' && !from.style && 'The main fraction bar means divide. '}Dividing by ${divisor} is the same as multiplying by its reciprocal, ${flipped}.`,
    'Turn the division into a multiplication. Which line is right?',
  ],
  'multiply-algebraic-fractions': [
    'Multiply the fractions',
    'Multiply the tops, and multiply the bottoms. Leave them as products, to see what cancels.',
  ],
  'factor-denominators': ({ turned }) => [
    'Factor the denominators',
    text`Factor each denominator, to see which factors they share.${turned && text` Taking −1 out of ${turned} changes the sign of its fraction.`}`,
  ],
  'raise-to-common-denominator': ({ lowest, missing }) => [
    'Use a common denominator',
    text`The lowest common denominator is ${lowest}. Multiply the top and the bottom of each term by what its denominator lacks: ${missing.map(math).join(', then ')}.`,
    'Give the terms the same denominator. Which line is right?',
  ],
  'combine-numerators': ({ subtracts, keepsBracket }) => [
    'Combine the fractions',
    text`The denominators are the same, so add ${subtracts && 'or subtract '}the numerators and keep the denominator.${keepsBracket && ' The whole numerator is subtracted, so it keeps a bracket.'}`,
    'Write it as one fraction. Which is right?',
  ],
  'divide-each-term': ({ divisor }) => [
    'Divide each term',
    text`Every term on top is divided by ${divisor}. In the picture each area is known, and so is the height: the division finds the widths.`,
    'Split the fraction. Which line is right?',
  ],
  'factor-top-and-bottom': ({ isReordering, isTurned }) =>
    isReordering
      ? ['Match the brackets', 'Write the terms of each sum in the same order, to see which are equal.']
      : [
          'Factor the top and the bottom',
          text`Only factors can be cancelled, never single terms of a sum. So factor both completely first.${isTurned && ' Taking out −1 turns a difference round, so that matching brackets look the same.'}`,
          'What is a correct next line?',
        ],
  'cancel-brackets': ({ shared }) => [
    'Cancel the common factors',
    `${inWords(shared.map(math))} ${shared.length > 1 ? 'are factors' : 'is a factor'} of both the top and the bottom. Anything but zero divided by itself is 1, so ${shared.length > 1 ? 'they cancel' : 'it cancels'}.`,
    'Cancel the common factors. What is left?',
  ],
  'tidy-denominator': ({ isOne }) => [
    'Tidy the denominator',
    isOne ? 'Dividing by 1 changes nothing.' : 'Dividing by a negative changes the sign of the whole fraction.',
  ],
  'set-common-term-apart': ({ common }) => [
    'Take out the common factor',
    text`Every term, above and below, has the factor ${common}. Take it out, since only factors can be cancelled.`,
  ],
  'cancel-common-term': ({ common }) => [
    'Cancel the common factor',
    text`Divide the top and the bottom by ${common}.`,
    'Cancel the common factor. What is left?',
  ],
  'gather-factors': ({ repeats }) => [
    'Gather the factors',
    repeats
      ? 'Equal brackets multiply like equal letters: keep the bracket and add the exponents.'
      : 'Multiply the factors outside the brackets, and write them first.',
  ],
  'write-as-product': ['Factor', 'Write the result as a product.'],
} satisfies MoveWords<MoveId>;

export const angles = {
  'as-sine-and-cosine': ({ from, to }) => [
    'Use sines and cosines',
    text`The other ratios are made of the sine and the cosine: ${from} is ${to}.`,
  ],
  'negative-angle': ({ isSine }) => [
    'A negative angle',
    `Reflecting an angle in the x-axis ${isSine ? 'changes the sign of its sine' : 'leaves its cosine as it is'}.`,
  ],
  'double-angle': ({ isSine }) => ['A double angle', `Use the double-angle formula for the ${ratioName(isSine)}.`],
  'sum-of-angles': ({ isSine, angles: [a, b] }) => [
    'A sum of angles',
    text`Use the addition formula for the ${ratioName(isSine)}, with the angles ${a} and ${b}.`,
  ],
  'pythagorean-identity': ({ square, replacement }) => [
    'Use the Pythagorean identity',
    text`On the unit circle, the squares of the sine and the cosine add up to 1. So put ${replacement} for ${square} and collect like terms.`,
  ],
} satisfies MoveWords<MoveId>;
