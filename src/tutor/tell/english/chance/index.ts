import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf } from '../../../../expr/walk.js';
import { experimentOf } from '../../../solve/chance/experiment.js';
import type * as Ids from '../../../solve/chance/ids.js';
import type { Wording } from '../../wording.js';
import { inWords } from '../phrases.js';
import { data, LAWS } from './data.js';
import { experimentInWords, probability } from './probability.js';
import { nameOf, sequences } from './sequences.js';

const itemsOf = (read: Expr | undefined): string[] => (read ? childrenOf(read).map(pretty) : []);

export const wording: Wording<Ids.Rules, Ids.Slips, Ids.Reasons, Ids.Conventions> = {
  steps: { ...probability, ...data, ...sequences },
  fact(fact) {
    if (fact.kind === 'data') return `${fact.values.length} values`;
    if (fact.kind === 'terms')
      return fact.values
        .map((value, at) => `term ${fact.from + at} is ${pretty(value)}`)
        .slice(0, 3)
        .join(', ');
    if (fact.kind === 'trials') return experimentInWords(experimentOf([fact]));
    if (fact.kind !== 'sequence') return undefined;
    const { type, step, last, rule } = fact;
    const parts = [
      type,
      step && `each step is ${type === 'geometric' ? '× ' : ''}${pretty(step)}`,
      last && `it ends on ${pretty(last)}`,
      rule && `term n is ${pretty(rule)}`,
    ];
    return parts.filter(Boolean).join(', ') || 'a sequence';
  },
  ask(ask) {
    if (ask.kind === 'probability')
      return `${ask.tries ? `how often in ${ask.tries} tries` : 'the probability'}: ${ask.name ?? pretty(ask.event)}`;
    if (ask.kind === 'measure-data') return `the ${inWords(ask.measures)}`;
    if (ask.kind === 'missing-value') return `the value that makes the mean ${pretty(ask.mean)}`;
    if (ask.kind === 'use-law') return LAWS[ask.law][0].toLowerCase();
    return ask.kind === 'of-sequence' ? inWords(ask.wanted.map((each) => nameOf(each))) : undefined;
  },
  slips: {
    'one-step-too-many': 'That takes one step too many: the 1st term needs none.',
    'first-and-step-swapped': 'That swaps the first term and the common difference.',
  },
  reasons: {
    'too-many-outcomes': () => 'That experiment has too many outcomes for the built-in tutor to count or to draw.',
    'no-such-sequence': ({ type }) => ({
      message: `What is given does not fix one ${type ?? 'arithmetic or geometric'} sequence.`,
      instead: 'Find the 10th term of 3, 7, 11',
    }),
    'not-a-term': ({ value }) => `${pretty(value)} is not found among the terms of that sequence.`,
    'beyond-the-sequence': ({ most }) =>
      `The built-in tutor finds terms and sums of that sequence from its start up to position ${most.toLocaleString('en-US')}.`,
  },
  conventions: {
    'drawn-together': 'Nothing is said about putting back, so they are taken together: without replacement.',
    'count-is-exact': ({ read }) => `"${read && pretty(read)}" is read as exactly ${read && pretty(read)}.`,
    'any-order': 'No order is given, so any order counts.',
    'total-of-dice': 'The number is read as the total of the dice.',
    'two-dice': 'The number of dice is not given, so two are rolled.',
    'not-or-as-neither': '"Not … or …" is read as "neither … nor …".',
    'y-is-consonant': 'Y is counted as a consonant.',
    'girl-or-boy': 'Each child is taken to be a girl or a boy with equal chances.',
    'numbers-listed': ({ read }) => `The numbers are ${itemsOf(read).join(', ')}.`,
    'terms-are-rows': (_, words) => `Each term of the sequence is the amount for one ${words}.`,
    'ends-of-range': ({ read }) => `The smallest such number is ${itemsOf(read).join(' and the largest is ')}.`,
  },
};
