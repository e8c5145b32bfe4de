import { symbol } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import type { Law, Measure } from '../../../solve/chance/ids.js';
import { amountOf, ends } from '../../../solve/numbers/numerals.js';
import { withUnit } from '../../answer.js';
import { text } from '../algebra/moves.js';
import { amountText } from '../numbers/amounts.js';
import { capitalised, counted, inWords, math, ordinal } from '../phrases.js';
import type { StepWords } from './probability.js';

export const MOST_BARS = 12;
export const DATA_CAPTIONS = { levelled: 'before sharing' };

const EXPECTED = ['The expected number', 'The expected number is the probability times the number of tries.'] as const;
const FREQUENCY = [
  'The experimental probability',
  'The experimental probability is the number of times it happened over the number of tries.',
] as const;
const OLD_TOTAL = 'The old total is the number of values times their mean.';
export const LAWS: Readonly<Record<Law, readonly [name: string, why: string]>> = {
  opposite: [
    'The probability of the opposite event',
    'Exactly one of two opposite events happens. So the opposite has all the probability that is left.',
  ],
  'both-independent': ['The probability of both', 'For independent events, the probability of both is the product.'],
  'either-independent': [
    'The probability of either',
    'Add the probabilities, then take off that of both, which was counted twice. For independent events it is the product.',
  ],
  'either-exclusive': [
    'The probability of either',
    'Mutually exclusive events never happen together, so their probabilities add.',
  ],
  'expected-count': EXPECTED,
  'expected-misses': [EXPECTED[0], `${EXPECTED[1]} Here it is the probability that it does not happen.`],
  'relative-frequency': FREQUENCY,
  'relative-misses': [FREQUENCY[0], `${FREQUENCY[1]} Here it happened in all the other tries.`],
  'count-from-chance': ['The number that fit', 'The probability is the share of all the things that fit.'],
  'total-from-mean': ['The total', 'The total is the number of values times their mean.'],
  'mean-from-total': ['The mean', 'The mean is the total divided by the number of values.'],
  'mean-with': ['The new mean', `${OLD_TOTAL} Add the new value, then share among one more.`],
  'mean-without': ['The new mean', `${OLD_TOTAL} Take off the one value, then share among one fewer.`],
};
export const LETTERS: Readonly<Record<string, string>> = {
  p: 'probability',
  q: 'second probability',
  n: 'number in all',
  t: 'total',
  m: 'mean',
  v: 'one value',
};

const CHECKS: Readonly<Record<Measure, (count: number) => string>> = {
  mean: (count) => `${count} copies of the mean give the total back.`,
  median: (count) => `In order, the median has ${counted(count >> 1, 'value')} on each side.`,
  mode: (count) => `The stacks hold all ${count} values, so none was missed.`,
  range: () => 'The smallest value plus the range is the largest.',
};

/** A fraction that does not end as a decimal is also given roughly. */
export const inFull = (value: Expr, unit?: string): string | undefined =>
  ends(amountOf(value)) ? undefined : amountText(amountOf(value), unit);

function resultInWords(measure: Measure, value: Expr, unit?: string): string {
  const shown = (each: Expr): string => withUnit(pretty(each), unit);
  if (value.kind !== 'list') return `${measure} ${shown(value)}`;
  return value.items.length > 0 ? `modes ${inWords(value.items.map(shown))}` : 'no mode';
}

export const data = {
  'pose-chance-law': ({ args: { law, given } }) => ({
    title: LAWS[law][0],
    text: `We know that ${inWords(Object.entries(given).map(([name, value]) => text`the ${LETTERS[name]} ${symbol(name)} is ${value}`))}.`,
  }),
  'apply-chance-law': ({ args: { law, formula } }) => ({
    title: LAWS[law][0],
    text: text`${LAWS[law][1]} That is ${formula}.`,
    prompt: `What is ${LAWS[law][0].toLowerCase()}?`,
  }),

  'pose-data': ({ args: { values, measures } }) => ({
    title: `Find the ${inWords(measures)} of ${values.length <= 8 ? values.map(pretty).join(', ') : `${values.length} values`}`,
    text: `Find the ${inWords(measures)} of these ${values.length} values.`,
  }),
  'total-the-data': ({ args: { values, total } }) => ({
    title: 'Add the values',
    text: text`The mean is what each value would be if the total were shared out equally. So first find the total: ${total}.`,
    prompt: `What do the ${values.length} values add up to?`,
  }),
  'share-the-total': ({
    args: {
      values: { length },
      mean,
      near,
    },
  }) => ({
    title: 'Share the total equally',
    text: text`There are ${length} values, so divide by ${length}. ${length <= MOST_BARS ? 'The tall bars give to the short ones until all are level' : 'The dots balance'} at ${mean}${near && text`, which is about ${near}`}.`,
  }),
  'sort-the-data': ({ args }) => ({
    title: 'Put the values in order',
    text: `The median is the middle value once they run from smallest to largest. ${args.wasSorted ? 'These already do.' : 'Keep any repeats.'}`,
  }),
  'middle-of-data': ({
    after,
    args: {
      sorted: { length },
    },
  }) => ({
    title: 'Find the middle',
    text:
      length % 2 === 1
        ? text`Of ${length} values the ${ordinal((length + 1) / 2)} is in the middle, with ${length >> 1} on each side. The median is ${after}.`
        : `With ${length} values, two share the middle: the ${ordinal(length / 2)} and the ${ordinal(length / 2 + 1)}. The median is halfway between them.`,
    prompt: 'What is the median?',
    hint: 'Cross off one from each end until one is left, or two to go halfway between.',
  }),
  'stack-the-data': () => ({
    title: 'Stack equal values',
    text: 'The mode is the value that occurs most often. Give each value a dot, and stack the dots of equal values.',
  }),
  'tallest-stack'({ args: { modes, most } }) {
    const title = 'Look for the tallest stack';
    if (modes.length === 1)
      return {
        title,
        text: text`${modes[0]} occurs ${most} times, more often than any other value. It is the mode.`,
        prompt: 'What is the mode?',
        hint: 'Give the value under the tallest stack, not its height.',
      };
    const found =
      modes.length > 0
        ? `${inWords(modes.map(math))} tie, with ${most} dots each. Each of them is a mode.`
        : 'Every value occurs just once, so there is no mode.';
    return { title, text: found, prompt: 'What is the greatest number of times that any value occurs?' };
  },
  'ends-of-data': ({ args: { low, high } }) => ({
    title: 'Find the two ends',
    text: text`The range says how spread out the values are. The smallest is ${low} and the largest is ${high}.`,
  }),
  'subtract-the-ends': ({ after }) => ({
    title: 'Subtract',
    text: text`The range is the largest value minus the smallest: ${after}.`,
    prompt: 'How far is it from the smallest value to the largest?',
  }),
  'check-measures': ({ args: { values, measures, results } }, { solution: { result } }) => ({
    title: 'Check',
    text: measures.map((measure) => CHECKS[measure](values.length)).join(' '),
    answer:
      result.kind === 'value'
        ? inFull(results[0] as Expr, result.unit)
        : capitalised(
            measures.map((measure, at) => resultInWords(measure, results[at] as Expr, result.unit)).join('; '),
          ),
  }),

  'pose-missing-value': ({ args: { values, mean, letter } }) => ({
    title: 'Find a missing value from the mean',
    text: text`Call the missing value ${letter}. With it there are ${values.length + 1} values, and their mean is ${mean}.`,
  }),
  'total-from-the-mean': ({ args: { values, mean, total } }) => ({
    title: 'Find the total',
    text: text`Levelled out, each of the ${values.length + 1} values would be ${mean}. So together they make ${total}.`,
    prompt: `What must the ${values.length + 1} values add up to?`,
    hint: 'The total is the mean times the number of values.',
  }),
  'total-of-known-values': ({ args }) => ({
    title: 'Add the known values',
    text: text`The values that we know make ${args.total} of that total.`,
  }),
  'rest-of-the-total': ({ args }) => ({
    title: 'Find what is left',
    text: text`The missing value makes up the rest: ${args.missing}.`,
  }),
  'check-missing-value': ({ args: { mean, missing } }) => ({
    title: 'Check',
    text: text`With ${missing} among them, the values do have mean ${mean}.`,
  }),
} satisfies StepWords;
