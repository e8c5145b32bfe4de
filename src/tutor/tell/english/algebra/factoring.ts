import { product, sum } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf } from '../../../../expr/walk.js';
import type { MoveId } from '../../../solve/algebra/ids.js';
import { cellOf } from '../../../solve/algebra/rewriting/grid.js';
import type { Grid } from '../../../solve/algebra/rewriting/ids.js';
import { dotted, isOne, splitSign } from '../../../solve/algebra/trees.js';
import { inWords, math } from '../phrases.js';
import { type MoveWords, text } from './moves.js';

const sizeOf = (term: Expr | undefined): Expr => splitSign(term as Expr).body;
const bracketsOf = ({ rows, columns }: Grid): Expr => product(sum(...rows), sum(...columns));
const groupName = ({ columns }: Grid): string => (columns.length === 2 ? 'pair' : 'group');
const whichOut = ({ rows }: Grid): string => text`Take out ${rows[0]}. Which is right?`;

const PREPARING = {
  collecting: ['Combine like terms', 'Collect the like terms first, to see what there is to factor.'],
  descending: ['Put the terms in order', 'Write the terms from the highest power down.'],
  'positive-first': ['Put the terms in order', 'Write the positive term first.'],
  opening: ['Simplify inside', 'Multiply out the inner brackets and combine like terms.'],
} as const;

/** The two numbers that a claim about their product and their sum is about. */
export function pairIn(claim: Expr): string {
  const [addition] = childrenOf(childrenOf(claim)[1] as Expr);
  return inWords(childrenOf(addition as Expr).map(math));
}

export const factoring = {
  'prepare-to-factor': ({ by }) => PREPARING[by],
  'find-common-term'({
    grid: {
      rows: [front],
    },
    isWhole,
  }) {
    const sign = front?.kind === 'neg' && text` The first term is negative, so take out ${front}.`;
    return [
      'Find the common factor',
      isWhole
        ? text`The greatest factor that every term has is ${sizeOf(front)}.${sign} It is the height that the rectangles share.`
        : text`Every term is a whole multiple of ${front}. Taking that out leaves whole numbers.`,
      'What is the greatest number that divides every term?',
    ];
  },
  'take-out-common-term': ({ grid }) =>
    isOne(sizeOf(grid.rows[0]))
      ? [
          'Take out −1',
          'A positive first term is easier to factor. Taking out −1 changes the sign of every term.',
          whichOut(grid),
        ]
      : [
          'Take it out',
          text`Write ${grid.rows[0]} once, in front of a bracket. Inside goes what is left of each term: the widths of the rectangles.`,
          whichOut(grid),
        ],
  'take-out-given-term': ({ grid }) => [
    'Divide each term',
    text`Divide every term by ${grid.rows[0]}, and put what is left in a bracket.${grid.rows[0]?.kind === 'neg' && ' Dividing by a negative changes each sign.'}`,
    whichOut(grid),
  ],
  'factor-each-group': ({ grid, isRegrouped }) => [
    `Factor each ${groupName(grid)}`,
    text`${isRegrouped ? 'Reorder the terms and put them' : 'Put the terms'} in ${groupName(grid)}s, and take the common factor out of each: one row of the rectangle each.${grid.rows.at(-1)?.kind === 'neg' && ' Taking out a negative changes the signs inside.'}`,
    `Take the common factor out of each ${groupName(grid)}. Which line is right?`,
  ],
  'take-out-common-bracket': ({ grid }) => [
    'Take out the common bracket',
    text`Every row has the same width, ${sum(...grid.columns)}. That bracket is a common factor, so take it out.`,
  ],
  'spot-two-squares': ({ grid }) => [
    'Spot two squares',
    text`${cellOf(grid, 0, 0)} is the square of ${grid.columns[0]}, and ${sizeOf(cellOf(grid, 1, 1))} is the square of ${grid.columns[1]}. So this is a difference of two squares.`,
  ],
  'make-two-squares': ({ isRegrouping }) => [
    'Make two squares',
    `${isRegrouping ? 'Group the terms' : 'Add and subtract the same amount'} to make a perfect square. What is then subtracted is a square too.`,
  ],
  'factor-two-squares': ({
    grid: {
      columns: [a, b],
    },
  }) => [
    'Difference times sum',
    text`A difference of squares is the difference of ${a} and ${b} times their sum. The other two cells of the rectangle are opposites, so they add nothing.`,
    'Factor the difference of squares. Which is right?',
  ],
  'spot-two-cubes': ({ cubes, roots, isDifference }) => [
    'Spot two cubes',
    text`${cubes[0]} is the cube of ${roots[0]}, and ${cubes[1]} is the cube of ${roots[1]}. So this is a ${isDifference ? 'difference' : 'sum'} of two cubes.`,
  ],
  'factor-two-cubes': ({ grid: { rows } }) => [
    'Use the pattern for cubes',
    text`One factor is ${sum(...rows)}. The other is the first term squared, ${rows[1]?.kind === 'neg' ? 'plus' : 'minus'} the product of the two, plus the second squared. In the rectangle all but the two cubes cancel in pairs.`,
    'Factor the two cubes. Which is right?',
  ],
  'spot-perfect-square': ({
    grid: {
      rows: [a, b],
    },
  }) => [
    'Spot a perfect square',
    text`The first and last terms are the squares of ${a} and ${sizeOf(b)}, and the middle term is ${b?.kind === 'neg' && 'minus '}twice their product. It splits into two equal rectangles.`,
  ],
  'factor-perfect-square': ({ grid }) => [
    'Write it as a square',
    text`The four pieces make a square with side ${sum(...grid.rows)}.`,
    'Which square is it?',
  ],
  'find-a-zero': ({ from, letter, root, factor, isWhole }) => [
    'Find a zero',
    text`Try the factors of the constant term${!isWhole && ', divided by those of the leading coefficient'}. Putting ${root} for ${letter} gives 0, so by the factor theorem ${factor} is a factor.`,
    text`What is ${from} when you put ${root} for ${letter}?`,
  ],
  'divide-by-found-factor': ({ grid }) => [
    'Divide by the factor',
    text`Dividing by ${sum(...grid.rows)} gives the other side of the rectangle. Cells of the same colour add up to the terms we began with.`,
  ],
  'try-a-factor': ({ grid }) => [
    'Try a factor',
    text`The first and last terms limit what a factor can be. Of the candidates, ${sum(...grid.rows)} divides it exactly: multiplying the two brackets gives back every term.`,
  ],
  'try-two-brackets': ({ grid, middle }) => [
    'Try a pair of brackets',
    text`The first terms must multiply to ${cellOf(grid, 0, 0)} and the last terms to ${cellOf(grid, 1, 1)}. Both hold for ${bracketsOf(grid)}, but its other two cells do not add up to ${middle}.`,
  ],
  'try-brackets-again': ({ grid, middle }) => [
    'Try again',
    text`Swap the numbers or their signs, or take other factors, until the outer and inner products add up to ${middle}. They do for ${bracketsOf(grid)}.`,
    'Which pair of brackets gives the right middle term?',
  ],
  'find-product-and-sum'({ from, pair: [p, q], ends, product: target, sum: total, letter }) {
    const signs =
      target.kind === 'neg'
        ? 'negative, so their signs differ'
        : `positive, so both are ${total.kind === 'neg' ? 'negative' : 'positive'} like the sum`;
    const aim = text`multiply to ${target}${!isOne(ends[0]) && text` (that is ${dotted(...ends)})`} and add up to ${total}`;
    return [
      'Find two numbers',
      text`${letter && text`Treat ${letter} as one letter. `}Look for two numbers that ${aim}. The product is ${signs}. They are ${p} and ${q}: split the middle term with them.`,
      text`To factor ${from}: which two numbers multiply to ${target} and add up to ${total}?`,
    ];
  },
  'read-off-brackets': ({ grid }) => [
    'Read off the sides',
    text`The four pieces make a rectangle. Its sides are ${sum(...grid.columns)} and ${sum(...grid.rows)}, with one of the two numbers in each.`,
    'What are the sides of the rectangle?',
  ],
} satisfies MoveWords<MoveId>;
