import { equation, symbol } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, symbolsOf } from '../../../../expr/walk.js';
import { plainText } from '../../../../spec/markup.js';
import { type Fact, factsOf, type Quantity } from '../../../problem.js';
import type { Question } from '../../../solve/solution.js';
import type * as Ids from '../../../solve/stories/ids.js';
import { unitName } from '../../../units.js';
import type { Context, Wording } from '../../wording.js';
import { capitalised, inWords, math, titleOr } from '../phrases.js';
import { questionTitle } from '../titles.js';
import { answerInWords } from './answers.js';
import { askInWords, divisionInWords, factInWords, reasonFor } from './facts.js';
import { amountOf, nameOf, quantityOf } from './quantities.js';

function called(measure: Expr | string, { quantities }: Question): string {
  const quantity = quantityOf(measure, quantities);
  return quantity ? `the ${nameOf(quantity)}` : typeof measure === 'string' ? 'one part' : pretty(measure);
}

const inUnit = (quantity: Quantity | undefined): string =>
  quantity?.unit && quantity.unit !== '%' ? `, in ${unitName(quantity.unit)}` : '';
const naming = (letter: string, question: Question): string =>
  `${math(symbol(letter))} be ${plainText(called(letter, question) + inUnit(quantityOf(letter, question.quantities)))}`;
/** Each option of a task on modelling claims that its statement follows from the story. */
const option = (claim: Expr): string => math(childrenOf(claim)[1] as Expr);

const LONGEST_QUOTE = 90;

/** The words that a fact was read from. A total was read from those of its amount. */
function quote(fact: Fact, { question, wordsAt }: Context): string {
  if (fact.kind === 'shape') return '';
  const letters = fact.kind === 'total' ? symbolsOf(fact.whole) : [];
  const span =
    fact.span ??
    factsOf(question.facts, 'is').find(({ measure }) => letters.includes(symbolsOf(measure)[0] ?? ''))?.span;
  const words = span ? wordsAt(span) : '';
  return words === '' || words.length > LONGEST_QUOTE || /[=<>]/.test(words)
    ? ''
    : `The story says “${plainText(words)}”. `;
}

const IMPOSSIBLE = {
  whole: 'a count is a whole number from 0 up',
  odd: 'it must be odd',
  even: 'it must be even',
  integer: 'it must be an integer',
  positive: 'it must be more than 0',
};

export const wording: Wording<Ids.Rules, Ids.Slips, Ids.Reasons, Ids.Conventions> = {
  steps: {
    'pose-story': (_, { question, wordsAt }) => ({
      title:
        questionTitle(wordsAt([0, Infinity]), question.ask.span) ??
        titleOr(askInWords(question.ask, question.quantities) ?? '', 'A word problem'),
      aim: 'Turn the words into maths, solve it, and check the answer against the story.',
      text: 'Check that each marked phrase says what is written beside it.',
    }),
    'convert-given': ({ args: { quantity, from, unit, to } }) => ({
      title: `Change to ${unitName(quantity.unit ?? '')}`,
      text: plainText(
        `The units must agree before the numbers can be combined: ${amountOf(from, unit)} is ${amountOf(to, quantity.unit)}.`,
      ),
      prompt: plainText(`What is ${amountOf(from, unit)} in ${unitName(quantity.unit ?? '')}?`),
      isSpareTask: true,
    }),
    'name-unknowns': ({ args: { letters } }, { question }) => ({
      title: letters.length > 1 ? 'Name the unknowns' : 'Name the unknown',
      text: `Let ${inWords(letters.map((letter) => naming(letter, question)))}.`,
    }),
    'express-quantity'({ args, substeps }, context) {
      const { question } = context;
      const all = [...substeps.flatMap((step) => (step.rule === 'express-quantity' ? step.args : [])), args];
      const said = all.map(({ letter, as }) => `${plainText(called(letter, question))} is ${math(as)}`);
      return {
        title:
          {
            rate: 'Fill in the table',
            ratio: 'Count the parts',
            compare: 'Use the comparison',
            total: 'Use the total',
          }[args.fact.kind as 'rate'] ?? 'Write one in terms of another',
        text: `${quote(args.fact, context)}${reasonFor(args.fact, question.quantities)} So ${inWords(said)}.`,
        prompt: `With ${math(symbol(args.letter))} for ${plainText(called(args.letter, question))}, which equation says what the story says?`,
        option,
      };
    },
    'build-equation'({ args: { fact, equation: statement, names } }, context) {
      const { question } = context;
      const isEquation = statement.kind === 'relation' && statement.ops.join() === '=';
      const named = fact.kind === 'total' && quantityOf(fact.whole, question.quantities);
      return {
        title: named
          ? titleOr(`Use the ${nameOf(named)}`, 'Use the total')
          : isEquation
            ? 'Build the equation'
            : 'Build the inequality',
        text: `${names ? `Let ${naming(names, question)}. ` : ''}${quote(fact, context)}${reasonFor(fact, question.quantities)} So ${math(statement)}.`,
        prompt: `Which ${isEquation ? 'equation' : 'inequality'} says what the story says${named ? ` of the ${plainText(nameOf(named))}` : ''}?`,
        option,
      };
    },
    'work-out-quantity'({ args: { fact, letter, value, isFromUnknown, shown } }, { question }) {
      const [name, quantity] = [called(letter, question), quantityOf(letter, question.quantities)];
      const why = isFromUnknown
        ? 'Put in the value that you have found.'
        : (divisionInWords(fact, shown) ?? reasonFor(fact, question.quantities));
      return {
        title: titleOr(`Find ${name}`, 'Work it out'),
        text: `${why} So ${plainText(name)}, ${math(symbol(letter))}, is ${plainText(amountOf(value, quantity?.unit))}.`,
        prompt: `What is ${plainText(name + inUnit(quantity))}?`,
        hint: why,
      };
    },
    'reject-roots': ({ args: { letter, rejected } }, { question }) => ({
      title: 'Keep what makes sense',
      text: `${capitalised(inWords(rejected.map(math)))} would solve the equation, but in the story it cannot be ${plainText(called(letter, question))}.`,
    }),
    'choose-limit': ({ args: { value, isMost, isWhole } }) => ({
      title: 'Check against the story',
      text: isWhole
        ? `Only whole numbers count, and ${math(value)} is the ${isMost ? 'largest' : 'smallest'} that fits. One ${isMost ? 'more' : 'fewer'} would not.`
        : `The two sides are level at ${math(value)}, so that is the limit.`,
    }),
    'pose-variation': ({ args: { general, known, isInverse } }) => ({
      title: `Find the equation of ${isInverse ? 'an inverse' : 'a direct'} variation`,
      text: `${isInverse ? 'Inverse' : 'Direct'} variation means ${math(general)} for some constant. The pair that is given makes that ${math(known)}.`,
    }),
    'write-variation': ({ args: { rule, constant } }) => ({
      title: 'Write the equation',
      text: `Put the constant back: ${math(rule)}.`,
      answer: constant && pretty(constant),
    }),
    'check-story'(_, { question }) {
      const source = factsOf(question.facts, 'shape').length > 0 ? 'figure' : 'story';
      return {
        title: `Check against the ${source}`,
        text: `Put the values back into what the ${source} says. Everything fits.`,
      };
    },
    'answer-story'({ args: { answers, limit } }, { question, solution }) {
      const said = answers.map((answer) =>
        answerInWords(answer, question.quantities, limit, solution.result.isRounded),
      );
      const nearly = answers.flatMap(({ about }) => (about ? math(about) : []));
      const names = answers.map(({ measure }) => called(measure, question));
      return {
        title: 'Answer the question',
        text: `The question asks for ${plainText(inWords(names))}.${nearly.length > 0 ? ` As a decimal that is about ${inWords(nearly)}.` : ''}`,
        // A year in the sentence would pass for a part of the answer.
        answer: names.some((name) => /\d{4}/.test(name)) ? undefined : `${capitalised(inWords(said))}.`,
      };
    },
    'answer-in-cases': ({ args: { letters, cases } }) => ({
      title: 'Answer the question',
      text: `Both roots fit the story, so there are two answers: ${cases.map((values) => inWords(values.map((value, at) => math(equation(symbol(letters[at] as string), value))))).join(', or else ')}.`,
    }),
  },
  slips: {
    'compared-backwards': 'That has the two the wrong way round. Ask which is the larger, and try a number.',
    'swapped-the-rates': 'Each rate goes with its own kind.',
    'forgot-the-rates': 'That adds how many there are, not what they come to.',
    'wrong-way-inequality': 'The sign points the wrong way. Ask which side may be the larger.',
    'added-the-times': 'Together they are quicker than either, so the times cannot add up.',
  },
  reasons: {
    'unknown-quantity': ({ letter }) => `The reading uses the letter ${letter}, but has no quantity of that name.`,
    'units-disagree': ({ from, to }) =>
      `The reading puts an amount in ${unitName(from) || 'no unit'} together with one in ${unitName(to)}.`,
    'facts-too-few': ({ measures, quantities }) =>
      `The facts, as read, do not fix ${inWords(measures.map((measure) => called(measure, { quantities } as Question)))}. A fact may be missing.`,
    'facts-clash': () => 'The facts, as read, contradict each other.',
    'impossible-value': ({ quantity, value }) =>
      `As read, the ${nameOf(quantity)} would be ${pretty(value)}, but ${IMPOSSIBLE[quantity.values ?? 'positive']}.`,
  },
  conventions: {
    'whole-of-parts': (_, words) => `"${words}" is read as the total of all the parts.`,
    'time-of-chaser': 'The time is counted from when the later one sets out.',
    'same-way': 'Both are taken to cover the same distance.',
    'no-draws': 'No game is taken to be a draw.',
    'price-before-change': (_, words) => `${words} is taken to be the amount before the tax or the tip.`,
    'simple-interest': 'The interest is taken to be simple, as the problem does not say "compound".',
    'peak-of-parabola': 'The greatest height is at the vertex of the parabola, where the time is −b divided by 2a.',
    'to-the-cent': 'The answer is rounded to 2 decimal places, as money is.',
    'same-pace': 'All are taken to work at the same pace, on the same job.',
    'past-the-remainder': 'The number is taken to be larger than the remainder itself.',
    'start-together': 'They are taken to start at the same moment.',
    'same-step': 'The pattern is read as adding the same amount each time.',
    'same-factor': 'The pattern is read as multiplying by the same number each time.',
    'growing-step': 'The pattern is read as steps that grow by the same amount each time.',
    'difference-in-order':
      'The difference is read as the first minus the second, unless a ratio makes the first the smaller.',
  },
  fact: factInWords,
  ask: askInWords,
};
