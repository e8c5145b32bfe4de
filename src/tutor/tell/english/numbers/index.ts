import { relation } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf } from '../../../../expr/walk.js';
import { operationOf } from '../../../../spec/diagrams/operations.js';
import { plainText } from '../../../../spec/markup.js';
import type * as Ids from '../../../solve/numbers/ids.js';
import type { Wording } from '../../wording.js';
import { capitalised, inWords, math, titleOr } from '../phrases.js';
import { asked } from './asked.js';
import { formSteps } from './forms.js';
import { operationSteps } from './operations.js';
import { slips } from './slips.js';
import { wholeSteps } from './wholes.js';

const LONGEST_QUOTED = 200;

export const CAPTIONS = { halfway: 'halfway', round: 'round' };

const PICKS: Readonly<Record<string, string>> = {
  greatest: 'greatest',
  least: 'least',
  farthest: 'farthest from zero',
  nearest: 'nearest to zero',
};
const ORDERS: Readonly<Record<string, string>> = { ascending: 'least to greatest', descending: 'greatest to least' };
const OPERATION_WORDS: Readonly<Record<string, string>> = {
  '+': '"Sum", "plus", "more than" and "increased by" all mean add.',
  '−': '"Difference", "minus" and "decreased by" subtract in the order said. "Less than" and "subtracted from" turn the order round.',
  '×': '"Product", "times", "twice" and "of" all mean multiply.',
  '÷': '"Quotient" and "divided by" put the first thing said on top.',
  '^': '"Square" and "cube" are the powers 2 and 3.',
};

export const wording: Wording<Ids.Rules, Ids.Slips, Ids.Reasons, Ids.Conventions> = {
  steps: {
    ...operationSteps,
    ...formSteps,
    ...wholeSteps,
    'pose-comparison'({ args: { numbers, values, wanted, order } }, { solution: { result } }) {
      const [all, [first, second]] = [inWords(numbers.map(math)), numbers as [Expr, Expr]];
      const title =
        numbers.length === 2
          ? `Compare ${pretty(first)} and ${pretty(second)}`
          : `Put ${numbers.map(pretty).join(', ')} in order`;
      const opening = { title: titleOr(title, 'Compare numbers'), aim: 'Write numbers alike to compare them.' };
      if (wanted === 'sign') return { ...opening, text: `Compare ${all}.` };
      if (wanted === 'ascending' || wanted === 'descending')
        return {
          ...opening,
          text: `Put ${all} in order, from ${ORDERS[wanted]}.`,
          answer: childrenOf(order).map(pretty).join(', '),
        };
      if (wanted === 'greatest' || wanted === 'least' || wanted === 'farthest' || wanted === 'nearest') {
        const areEqual = values.every((value) => value.equals(values[0] ?? value));
        return {
          ...opening,
          text: `Which of ${all} is ${numbers.length === 2 ? PICKS[wanted]?.replace('least', 'less').replace(/est\b/, 'er') : PICKS[wanted]}?`,
          answer: areEqual ? `Neither: ${pretty(order)}` : undefined,
        };
      }
      const verdict = result.values.map(pretty).join() === 'true' ? 'Yes' : 'No';
      return {
        ...opening,
        text: `Is it true that ${math(relation(first, wanted, second))}?`,
        answer: `${verdict}: ${pretty(order)}`,
      };
    },
    'write-alike': ({ args: { bottom, places } }) => ({
      title: 'Write them alike',
      text:
        bottom > 1n
          ? `Over the common denominator ${bottom} the pieces are the same size, so only the numerators matter.`
          : places > 0
            ? 'With the same number of decimal places, they compare like whole numbers.'
            : 'Work out each one.',
    }),
    'read-order': ({ args: { numbers, values } }) => ({
      title: 'Read off the order',
      text: `On the number line, further right is greater.${values.filter(({ sign }) => sign < 0).length > 1 ? ' Of two negative numbers, the one nearer zero is greater.' : ''}`,
      prompt: `How does ${numbers.slice(0, 2).map(math).join(' compare with ')}?`,
      option: (claim) =>
        `The first is ${claim.kind === 'relation' && claim.ops[0] === '=' ? 'the same' : pretty(claim).includes('<') ? 'less' : 'greater'}`,
    }),
    'pose-translation'(_, { wordsAt }) {
      const words = wordsAt([0, LONGEST_QUOTED + 1]).trim();
      const general = 'Write words as maths';
      const isQuotable = words.length <= LONGEST_QUOTED && !/[=<>^*\n]/.test(words);
      return {
        title: titleOr(isQuotable && !words.includes('$') ? capitalised(words.replace(/\.$/, '')) : general, general),
        aim: 'Find the operation in each phrase, and what it works on.',
        text: `${isQuotable ? `**${plainText(words.replace(/[^.?]$/, '$&.'))}**` : 'Write the words as maths.'} Find each operation, and the things that it works on.`,
      };
    },
    'name-operation': ({ args: { branch } }) => ({
      title: `Write ${pretty(branch)}`,
      text: `${OPERATION_WORDS[operationOf(branch)?.sign ?? ''] ?? ''} That gives ${math(branch)}.`.trim(),
    }),
    'try-translation': (step) => ({
      title: 'Try it on numbers',
      text: `${step.args.settings.length > 0 ? `Try ${inWords(step.args.settings.map((setting) => childrenOf(setting).map(math).join(' as ')))}. ` : ''}Following the words and following the signs both give ${math(step.args.value)}.`,
      prompt: `What is ${asked(step)}?`,
    }),
  },
  slips,
  reasons: {
    'divides-by-zero': ({ maths }) => `${pretty(maths)} has no value: nothing can be divided by zero.`,
    'zero-to-the-zero': ({ maths }) => `${pretty(maths)} has no value: zero to the power zero is not defined.`,
    'not-a-real-number': ({ maths }) =>
      `${pretty(maths)} is not a real number: no even power is negative. Complex numbers are not taught.`,
    'percent-added-to-number': ({ maths }) => ({
      message: `${pretty(maths)} does not say what the percentage is of.`,
      instead: 'Increase 80 by 15%',
    }),
    'not-whole-numbers': ({ maths }) =>
      `This is for whole numbers from 1 up, and not for ${inWords(maths.map(pretty))}.`,
    'too-many-factors': ({ whole, most }) => ({
      message: `The built-in tutor lists at most ${most} factors, of a number up to 10,000, and ${whole} is past that limit.`,
      instead: `prime factors of ${whole}`,
    }),
  },
  conventions: {
    'scientific-divisor':
      'Each power of ten is read as part of the number before it, so the whole second number is the divisor.',
  },
};
