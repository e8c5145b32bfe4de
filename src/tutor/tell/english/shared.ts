import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf } from '../../../expr/walk.js';
import type { SharedReasons, SharedRules } from '../../solve/ids.js';
import type { Wording } from '../wording.js';
import { accuracyInWords, capitalised, inWords, math } from './phrases.js';
import { partsTitle } from './titles.js';

/** The words of a lesson that belong to no rule. */
export const LESSON_WORDS = {
  problem: 'The problem',
  undrawn: 'These numbers have too many digits to draw, so the lesson has no pictures.',
  tryOthers: 'Try other numbers',
  part: (label: string): string => `Part (${label})`,
  partsTitle,
  whole: (calculation: Expr): string =>
    `Try it first, taking the operations in the right order. What is ${math(calculation)}?`,
  order: 'Brackets come first, then powers, then × and ÷, and last + and −.',
  none: 'No solution',
  all: 'Every real number',
  yes: 'Yes',
  no: 'No',
  or: 'or',
};

const LIMITS = {
  number: (most: string) => `works with numbers up to ${most} here`,
  degree: (most: string) => `works with powers up to ${most} here`,
  steps: (most: string) => `writes lessons of at most ${most} steps`,
  digits: (most: string) => `rounds to at most ${most} digits`,
  length: (most: string) => `works with numbers of at most ${most} digits here`,
  items: (most: string) => `takes at most ${most} items here`,
};

/** A digit would pass for part of the answer. */
const optionName = (label: string): string => {
  const place = ['first', 'second', 'third', 'fourth', 'fifth'][Number(label) - 1];
  return place ? `the ${place} option` : `option ${label.replace(/[^A-Za-z]/g, '')}`;
};

export const wording: Wording<SharedRules, never, SharedReasons, never> = {
  steps: {
    'choose-option': ({ args: { label } }) => ({
      title: 'Choose the option',
      text: `Compare the result with each option. It is **${optionName(label)}**.`,
      answerNote: optionName(label),
    }),
    'rule-out-options': ({ args: { option, others } }) => ({
      title: 'Rule out the others',
      text: `The same test fails for ${inWords(others.map(optionName))}. So the answer is **${optionName(option.label)}**.`,
      answer: `${capitalised(optionName(option.label))}: ${(option.values ?? []).map(pretty).join(', ')}`,
    }),
    round({ args: { rounding, results }, quiz }) {
      const [exact] = quiz?.kind === 'blank' ? childrenOf(quiz.equals) : [];
      const accuracy = accuracyInWords(rounding);
      return {
        title: 'Round',
        text: `Round only now, at the end. To ${accuracy} that is ${inWords(results.map(math))}.`,
        prompt: `What is ${math(exact as Expr)} to ${accuracy}?`,
        isSpareTask: true,
      };
    },
  },
  slips: {},
  reasons: {
    'no-figures': () => 'A number has at least 1 significant figure.',
    'no-option': ({ why, label = '' }) =>
      `The built-in tutor cannot choose an option: ${{ none: 'none fits', several: 'more than one fits', unread: `it cannot compare ${optionName(label)} with its answer` }[why]}. Check the options, or ask the question without them.`,
    untaught: ({ maths }) => `The built-in tutor has no lesson for ${inWords(maths.map(pretty))}.`,
    'no-value': ({ maths }) => `${pretty(maths)} has no value.`,
    'past-limit': ({ what, most }) => `The built-in tutor ${LIMITS[what](most.toLocaleString('en-US'))}.`,
  },
  conventions: {},
};
