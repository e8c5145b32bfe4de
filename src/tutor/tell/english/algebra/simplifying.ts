import { sum } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, contains, literalValue, sameTree } from '../../../../expr/walk.js';
import type { Conditions, Rules, Values } from '../../../solve/algebra/ids.js';
import { groupBy } from '../../../solve/algebra/monomial.js';
import { hasFractionalExponent } from '../../../solve/algebra/rewriting/setting.js';
import type { Wording } from '../../wording.js';
import { inWords, math, titleOr } from '../phrases.js';
import { text } from './moves.js';

export type StepWords = Partial<Wording<Rules, never, object, never>['steps']>;

const ORDERS = {
  simplify: 'Simplify',
  expand: 'Expand',
  divide: 'Divide',
  rationalise: 'Rationalise the denominator of',
};

const SUBJECTS = {
  roots: {
    aim: 'Put an expression with roots into its simplest form.',
    plan: 'In simplest form, nothing more can come out of a root and no root is left in a denominator.',
    done: 'Nothing more comes out of a root, and no like terms are left.',
  },
  fractions: {
    aim: 'Work with algebraic fractions as with fractions of numbers.',
    plan: 'Fractions with letters follow the same rules as fractions of numbers.',
    done: 'The top and the bottom have no factor in common.',
  },
  powers: {
    aim: 'Use the exponent laws, and see why they hold.',
    plan: 'An exponent counts factors, so the picture shows them one by one.',
    done: 'Each base appears once, with a positive exponent.',
  },
  terms: {
    aim: 'Remove brackets and combine like terms.',
    plan: 'The aim is a sum with no brackets and no like terms.',
    done: 'No two terms are alike, so they cannot be combined.',
  },
  division: {
    aim: 'Divide a polynomial by a single term.',
    plan: 'Think of a rectangle: its area and its height are known, and its width is wanted.',
    done: 'Every term has been divided.',
  },
} as const;

/** "x cannot be 3 or −3, and y cannot be 0". */
function excludedInWords(excluded: readonly Expr[]): string {
  const pairs = excluded.map((each) => childrenOf(each).map(math) as [string, string]);
  const barred = groupBy(pairs, ([subject]) => subject).map((group) => ({
    subject: group[0][0],
    values: inWords(
      group.map(([, value]) => value),
      'or',
    ),
  }));
  return groupBy(barred, ({ values }) => values)
    .map((group) => `${inWords(group.map(({ subject }) => subject))} cannot be ${group[0].values}`)
    .join(', and ');
}

/** What the first step says about the letters. What had to be assumed is in a notice. */
export const conditionsInWords = ({ given, excluded }: Conditions): string =>
  text`${given.length > 0 && ` We are told that ${inWords(given.map(math))}.`}${excluded.length > 0 && ` For it to have a value, ${excludedInWords(excluded)}.`}`;

export const putting = (values: Values): string => inWords(values.map(([name, value]) => text`${value} for $${name}$`));

const BRIDGES = {
  terms: 'they multiply out to the same terms',
  angles: 'the rules for the sine and the cosine, such as that their squares add up to 1, turn one into the other',
  functions: 'the rules for these functions turn one into the other',
};

const showing = (statement: Expr) => ({
  title: titleOr(`Show that ${pretty(statement)}`, 'Prove an identity'),
  aim: 'Prove a statement by a chain of steps that each keep the value.',
});

export const simplifying = {
  'pose-simplifying'({ before, args }) {
    const [order, { aim, plan }] = [ORDERS[args.order], SUBJECTS[args.subject]];
    const advice = contains(before, hasFractionalExponent)
      ? 'Fractional exponents follow the same laws as whole ones.'
      : plan;
    return {
      title: titleOr(`${order} ${pretty(before)}`, `${order} an expression`),
      aim,
      text: text`${order} ${before}. ${advice}${conditionsInWords(args)}`,
    };
  },
  'note-excluded-values': ({ args: { excluded, hasConjugate } }) => ({
    title: 'Excluded values',
    text: text`Nothing can be divided by zero, so find what makes a denominator${hasConjugate && ', or the conjugate that will multiply it,'} zero: ${excludedInWords(excluded)}. That still holds after anything cancels.`,
  }),
  'already-simplest': ({ after, args }) => ({
    title: 'Nothing to simplify',
    text: text`${!literalValue(after) && `${SUBJECTS[args.subject].done} `}This is already as simple as it gets.`,
  }),
  'root-is-not-real': ({ args: { radicand } }) => ({
    title: 'No real number',
    text: text`An even power of a real number is never negative, so none is ${radicand}.`,
    answer: 'Not a real number',
  }),
  'spot-check'({ args: { ending, start, result, values, value, isExact } }) {
    const corner = childrenOf(start).at(-1) as Expr;
    const [said, where] = {
      answer: [text`The answer is ${result}.`, 'the problem and in the answer'],
      unchanged: [text`It stays ${result}.`, 'the problem and in the answer'],
      identity: [`So the two sides are equal${values.length > 0 ? ' wherever both have a value' : ''}.`, 'both sides'],
      square: [text`Add ${corner} to get ${result}.`, 'the trinomial and in the square'],
    }[ending];
    const isOne = sameTree(start, result);
    const outcome = value && text`${isOne ? 'it gives' : 'both give'} ${!isExact && 'about '}${value}`;
    const check =
      values.length > 0
        ? ` To check, put ${putting(values)} in ${isOne ? 'it' : where}: ${outcome ?? 'the two values agree'}.`
        : outcome && ` Check with a calculator: ${outcome}.`;
    const asked = text`${start}${values.length > 0 && ` when you put ${putting(values)}`}`;
    return {
      title: 'Check',
      text: text`${said}${check}`,
      prompt: isExact ? `What is ${asked}?` : `Estimate ${asked}, to the nearest whole number.`,
      isSpareTask: true,
      answer:
        ending === 'square'
          ? `Add ${pretty(corner)} to get ${pretty(result)}`
          : ending === 'identity'
            ? 'True'
            : undefined,
    };
  },

  'pose-factoring': ({ before, args: { commonOnly, given } }) => ({
    title: titleOr(`Factor ${given ? `${pretty(given)} out of ` : ''}${pretty(before)}`, 'Factor a polynomial'),
    aim: 'Write a polynomial as a product, seen as the sides of a rectangle.',
    text: given
      ? text`Factor ${given} out of ${before}. Each term is the area of a rectangle with that height. Look for the widths.`
      : text`${commonOnly ? 'Take the greatest common factor out of' : 'Factor'} ${before}. To factor is to write it as a product. Think of it as the area of a rectangle, and look for the sides.`,
  }),
  'nothing-more-factors'({
    after,
    args: {
      brackets: [first, ...others],
      isPrime,
      why,
    },
  }) {
    if (!first) return { title: 'Nothing more to take out', text: 'No bracket has a common factor left in it.' };
    const reason =
      typeof why === 'object'
        ? text`To factor ${first}, two whole numbers would have to multiply to ${why.product} and add up to ${why.sum}. No pair does: that would need the discriminant, ${why.discriminant}, to be a perfect square.`
        : text`${first} ${why ? 'is a sum of squares, not a difference, and it does not factor' : 'has no common factor, and it is no product of simpler polynomials with whole coefficients'}.`;
    if (isPrime)
      return {
        title: 'It is prime',
        text: `${reason} So it is **prime**.`,
        answer: `${pretty(after)} is prime: it does not factor`,
      };
    return {
      title: 'Nothing more factors',
      text: text`${reason}${others.length > 0 && ` Nor does ${inWords(others.map(math), 'or')} factor.`}`,
    };
  },
  'multiply-factors-back': ({ after }) => ({
    title: 'Check',
    text: text`The answer is ${after}. To check, multiply it back out: the cells add up to what we began with.`,
  }),

  'pose-identity'({ args }) {
    const plan =
      args.from === 'both'
        ? 'Simplify each side on its own, until they look the same.'
        : `Start from the ${args.from} side and work towards the other.`;
    return { ...showing(args.statement), text: text`Show that ${args.statement}. ${plan}${conditionsInWords(args)}` };
  },
  'compare-simplified-sides': ({ args: { isCrossed, by } }) => ({
    title: 'Compare the two sides',
    text: `${isCrossed ? 'Two fractions are equal when their cross products are. Those are equal here:' : 'The two sides are written differently, but'} ${BRIDGES[by]}.`,
  }),
  'pose-never-negative': ({ args: { statement } }) => ({
    ...showing(statement),
    text: text`Show that ${statement}. A square is never negative, so the plan is to write the difference of the two sides with squares.`,
  }),
  'subtract-the-sides': () => ({
    title: 'Take the difference',
    text: 'Subtract the smaller side from the larger one, and simplify.',
  }),
  'arrange-into-squares': ({ args: { grid, hasRest } }) => ({
    title: 'Complete the square',
    text: text`Arrange the terms into a square with side ${sum(...grid.rows)}${hasRest && ', and see what is left over'}.`,
    prompt: 'Complete the square. Which line is right?',
  }),
  'squares-not-negative': ({ args: { least } }) => ({
    title: 'Squares are not negative',
    text: text`No square is less than 0, so the difference is at least ${least}. That is what was to be shown.`,
    answer: 'True',
  }),
  'pose-always-true': ({ args: { statement } }) => ({
    title: titleOr(`Is it always true that ${pretty(statement)}?`, 'Is it always true?'),
    text: text`Is it always true that ${statement}? One case in which it fails is enough to say no.`,
  }),
  'try-a-counterexample'({ args: { values, tried, found } }) {
    const put = values.length > 0 && `Put ${putting(values)}. `;
    return {
      title: 'Try some numbers',
      text: text`${put}The left side is ${found[0] ?? tried[0]} and the right side is ${found[1] ?? tried[1]}. So it is not ${put && 'always '}true.`,
      prompt: text`${put}What is the ${found[0] ? 'left' : 'right'} side?`,
      answer: put ? 'No, not always' : undefined,
    };
  },
} satisfies StepWords;
