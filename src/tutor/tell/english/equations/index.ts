import { symbol } from '../../../../expr/build.js';
import { pretty, print } from '../../../../expr/print.js';
import type * as Ids from '../../../solve/equations/ids.js';
import { isEquation, isInequality } from '../../../solve/equations/statements.js';
import type { Step } from '../../../solve/step.js';
import type { Context, Wording, Words } from '../../wording.js';
import { inWords, math } from '../phrases.js';
import { askWords } from './asks.js';
import { caseWords, whyRejected } from './cases.js';
import { inequalityWords } from './inequalities.js';
import { moveWords } from './moves.js';
import type { StepWords } from './phrases.js';
import { polynomialWords } from './polynomials.js';
import { systemWords } from './systems.js';

type Teller = (step: Step, context: Context) => Words;

/** Says first which case a step turns to, and asks nothing of a step that has nothing to ask. */
const finished =
  (tell: Teller): Teller =>
  (step, context) => {
    const words = tell(step, context);
    const { taking } = step.args as Ids.Rules['swap-sides'];
    const which =
      taking &&
      (isEquation(taking) ? `case ${math(taking)}` : isInequality(taking) ? `part ${math(taking)}` : 'linear cases');
    const preface = which ? `Take the ${which}. ` : '';
    const isAsked = words.prompt !== undefined && (step.quiz || step.mistakes?.length);
    return { ...words, text: preface + words.text, prompt: isAsked ? preface + words.prompt : undefined };
  };

const all: StepWords<Ids.Rules> = {
  ...moveWords,
  ...polynomialWords,
  ...caseWords,
  ...inequalityWords,
  ...systemWords,
  ...askWords,
};

export const wording: Wording<Ids.Rules, Ids.Slips, Ids.Reasons, Ids.Conventions> = {
  steps: Object.fromEntries(Object.entries(all).map(([id, tell]) => [id, finished(tell as Teller)])) as typeof all,
  slips: {
    'cleared-only-the-fractions': 'The terms that are not fractions must be multiplied too.',
    'minus-reached-one-term': 'The minus sign outside applies to every term in the bracket.',
    'factor-reached-one-term': 'The number outside multiplies every term in the bracket, not only the first.',
    'moved-without-changing-sign': 'That adds on one side but subtracts on the other.',
    'changed-one-side': 'That changes one side only.',
    'kept-the-direction': 'Multiplying or dividing by a negative number turns the sign round.',
    'turned-the-sign-round': 'The sign turns round only when you multiply or divide by a negative number.',
    'lost-the-minus-sign': 'Check the sign: like signs give a positive result, unlike signs a negative one.',
    'subtracted-the-coefficient': 'That is a product, so subtracting does not undo it.',
    'used-the-inverse-operation': 'That multiplies one side but divides the other. Do the same to both.',
    'misjudged-what-is-left': 'Compare the numbers that are left. No choice of letter can change them.',
    'took-the-letter-for-zero': 'The letter has dropped out, which does not make it 0.',
    'forgot-the-negative-root': 'The negative root works as well: an even power of a negative number is positive.',
    'odd-root-with-both-signs': 'An odd power keeps the sign, so only one of these works.',
    'divided-instead-of-rooting': 'A root is not found by dividing by the exponent.',
    'rooted-a-negative': 'An even power of a negative number is positive.',
    'any-power-will-do': 'Try any number: the left side is never below 0.',
    'turned-both-signs': 'Multiply it out and look at the middle term.',
    'turned-one-sign': 'Multiply it out and look at the last term.',
    'distance-can-be-negative': 'An absolute value is a distance, so it is never negative.',
    'dropped-the-bars': 'The bars give the distance from 0, and a negative number is just as far as its opposite.',
    'swapped-near-and-far': '"Less than" means close to 0, and "greater than" means far from it.',
    'looked-at-one-root': 'That looks at only one of the roots.',
    'root-can-be-negative': 'That would make the root positive, and the other side is negative.',
    'raised-term-by-term': 'A sum is not raised to a power term by term: multiply the whole bracket by itself.',
    'multiplied-by-the-exponent': 'That multiplies by the exponent, which is not the same as the power.',
    'kept-an-extraneous-root': (step) =>
      `Look again: ${inWords(step.rule === 'reject-extraneous' ? step.args.rejected.map(whyRejected) : [])}.`,
    'misread-a-crossing': 'Go straight down or up from each crossing to the horizontal axis.',
    'confused-and-with-or': '"And" needs both parts to hold. "Or" needs only one.',
    'misjudged-an-end': 'Look at whether the sign allows "equal to".',
    'misjudged-a-candidate': 'Put the numbers in, and compare the two sides again.',
    'substituted-without-brackets': 'Keep the expression in brackets: all of it takes the place of the letter.',
    'substituted-one-term': 'All of the expression takes the place of the letter, not only its first term.',
    'combined-sides-differently': 'Treat the right sides as you treat the left.',
    'combined-left-sides-only': 'The right sides must be combined too.',
    'confused-parallel-with-same': 'Compare where the lines meet the axes.',
    'misread-a-point': 'Read across first, then up.',
  },
  reasons: {
    'which-letter': ({ statement, letters }) => ({
      message: `${pretty(statement)} has the letters ${inWords(letters.map((name) => pretty(symbol(name))))}, and nothing says which to solve for.`,
      instead: `Solve ${print(statement)} for ${letters.at(-1)}`,
    }),
    'percent-of-what': ({ statement }) => ({
      message: `${pretty(statement)} does not say what the percentage is of.`,
      instead: 'Solve x + 0.2x = 60',
    }),
    'no-exact-roots': ({ statement }) =>
      `${pretty(statement)} does not factor into linear and quadratic parts, so the built-in tutor cannot find its roots exactly.`,
    'no-common-base': ({ statement }) => ({
      message: `The sides of ${pretty(statement)} are not powers of one base, and the built-in tutor does not teach logarithms.`,
      instead: 'Solve 2^x = 8',
    }),
    'endless-integers': ({ solved }) => ({
      message: `The integers with ${pretty(solved)} go on for ever, so they cannot be listed and have no last one.`,
      instead: `Solve ${print(solved)}`,
    }),
  },
  conventions: {
    'chain-as-system': 'The line with two equals signs is read as two equations.',
    'degrees-left-out': 'Every angle is in degrees, so the degree signs are left out of the working.',
    'set-equal-to-zero': 'There is no equals sign, so the expression was set equal to 0.',
    'solved-by-that-method': 'This is an equation, so it is solved by that method.',
  },
};
