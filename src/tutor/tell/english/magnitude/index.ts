import { pretty } from '../../../../expr/print.js';
import type * as Ids from '../../../solve/magnitude/ids.js';
import { amountOf, plus } from '../../../solve/numbers/numerals.js';
import { withUnit } from '../../answer.js';
import type { Wording } from '../../wording.js';
import { text } from '../algebra/moves.js';
import { accuracyInWords, inWords, titleOr } from '../phrases.js';

export const MAGNITUDE_CAPTIONS = {
  lower: 'lower bound',
  upper: 'upper bound',
  trueValue: 'true value',
  roundsTo: 'rounds to',
  estimate: 'estimate',
  exact: 'exact value',
  number: 'number',
  rounded: 'rounded',
  worth: 'value of the digit',
  place: 'places left of the ones',
  times: 'multiply by',
  point: 'point',
  distance: 'distance',
  factor: 'common factor',
  changeNumber: 'Change the first number a little. The exact value moves, but stays near the estimate.',
  moveDigit: 'Move the digit. Each place to the left makes it worth ten times as much.',
  changeTimes: 'Multiply both numbers by anything you like. The share that is shaded never changes.',
  changeBatches: 'Drag along the lines. Both amounts are always multiplied by the same number.',
  changeFactor: 'Change the height. Both parts grow together, so the height is always a factor of the sum.',
};

const PLACES = [
  'ones',
  'tens',
  'hundreds',
  'thousands',
  'ten thousands',
  'hundred thousands',
  'millions',
  'ten millions',
  'hundred millions',
  'billions',
];
const placeName = (place: number): string => `${PLACES[Math.abs(place)]}`.replace(/s$/, place < 0 ? 'ths' : 's');

export const wording: Wording<Ids.Rules, never, object, Ids.Conventions> = {
  steps: {
    'pose-bounds': ({ args: { value, gap } }, { question: { ask } }) => ({
      title: `The bounds of ${withUnit(pretty(value), ask.unit)}, to the nearest ${pretty(gap) === '1' ? (ask.unit ?? 'whole number') : withUnit(pretty(gap), ask.unit)}`,
      text: text`The true value was rounded to the nearest ${gap}, and came to ${value}. Drag the point to see which values would do that.`,
    }),
    'find-bound': ({ args: { value, isUpper } }) => ({
      title: `Go halfway ${isUpper ? 'up' : 'down'}`,
      text: text`A value rounds to ${value} until it is halfway to the next mark ${isUpper ? 'above' : 'below'}. That halfway point is the **${isUpper ? 'upper' : 'lower'} bound**.`,
      prompt: text`What is halfway between ${value} and the next mark ${isUpper ? 'above' : 'below'} it?`,
    }),
    'join-bounds': ({ args: { lower, upper, wanted } }) => ({
      title: 'The error interval',
      text: text`The true value can be ${lower}, as a half rounds up. It can be as near to ${upper} as you like, but not that itself.`,
      answer:
        wanted.length > 1 ? `The lower bound is ${pretty(lower)} and the upper bound is ${pretty(upper)}.` : undefined,
    }),
    'pose-estimate': ({ args: { expression } }) => ({
      title: titleOr(`Estimate ${pretty(expression)}`, 'Estimate a calculation'),
      text: text`We want the rough size of ${expression}, from a calculation that can be done in the head.`,
    }),
    'round-each-number': ({ args: { pairs, places } }) => {
      const accuracy = accuracyInWords(
        places === undefined ? { to: 'figures', digits: 1 } : { to: 'places', digits: places },
      );
      return {
        title: 'Round each number',
        text: `Round each number to ${accuracy}. Note which go up and which go down.`,
        prompt: `What is ${pretty(pairs[0]?.[0] ?? plus())} to ${accuracy}?`,
      };
    },
    'work-with-round-numbers': ({ args: { rough } }) => ({
      title: 'Work with the round numbers',
      text: 'Do the same calculation with the round numbers. An exact answer far from this one would be a sign of a slip.',
      prompt: text`What is ${rough}?`,
    }),
    'pose-place-value': ({ args: { number, digit } }) => ({
      title: `The value of the ${pretty(digit)} in ${pretty(number)}`,
      text: 'What a digit is worth depends on its place.',
    }),
    'name-the-place': ({ args: { place, digit } }) => ({
      title: 'Find its place',
      text: `Start at the ones, at the end of the whole number. Each place to the left is worth ten times as much, and each to the right a tenth. The ${pretty(digit)} is in the **${placeName(place)}** place.`,
    }),
    'weigh-the-digit': ({ args: { place, digit } }) => ({
      title: 'Multiply the digit by its place',
      text: `It counts ${placeName(place)}. The whole number is the sum of what its digits are worth.`,
      prompt: `Write ${pretty(digit)} ${placeName(place)} as a number.`,
    }),
    'pose-equivalents': ({ args: { terms, headings } }) => ({
      title: headings
        ? `A table of ratios equal to ${terms.map(pretty).join(' : ')}`
        : `Fractions equivalent to ${terms.map(pretty).join('/')}`,
      text: headings
        ? 'Take this as one batch. More batches have more of each amount, in the same ratio.'
        : 'Equivalent fractions are the same amount, cut into different numbers of pieces.',
    }),
    'scale-both-terms': ({ args: { rows, headings, times } }) => ({
      title: `Multiply both by ${times}`,
      text: headings
        ? `In ${times} batches, each amount is ${times} times as large.`
        : `Cut every piece into ${times}. There are ${times} times as many pieces, and ${times} times as many are shaded.`,
      prompt: `The ${headings ? 'second amount' : 'denominator'} becomes ${pretty(rows.at(-1)?.[1] ?? plus())}. What does the ${headings ? 'first' : 'numerator'} become?`,
    }),
    'pose-marks': (_, { question: { ask } }) => ({
      title: titleOr(
        `Mark ${ask.kind === 'mark-numbers' ? `${inWords(ask.numbers.map(pretty))}${ask.withOpposites ? ` and ${ask.numbers.length > 1 ? 'their opposites' : 'its opposite'}` : ''}` : 'numbers'} on a number line`,
        'Mark numbers on a number line',
      ),
      text: 'Positive numbers lie to the right of zero, and negative ones to the left. Drag the point to where you think the first one goes.',
    }),
    'mark-one-number': ({ args: { number, isOpposite } }) => {
      const { sign, isInteger } = amountOf(number);
      const side = sign < 0 ? 'left' : 'right';
      return {
        title: `Mark ${pretty(number)}`,
        text: isOpposite
          ? 'An opposite is just as far from zero, on the other side.'
          : sign === 0
            ? 'Zero is where the counting starts.'
            : `Start at zero and go ${side}.${isInteger ? '' : ' It lies between two whole numbers, so cut that unit into equal parts.'}`,
        prompt: isInteger
          ? text`How far is ${number} from zero?`
          : text`Which integer is just to the left of ${number}?`,
      };
    },
    'pose-gap': ({ args: { low, high } }) => ({
      title: `The distance between ${pretty(low)} and ${pretty(high)}`,
      text: text`Drag the point from ${low} to ${high}, and count the units on the way.`,
    }),
    'count-the-gap': ({ args: { low, high, crossesZero } }) => ({
      title: crossesZero ? 'Stop at zero' : 'Count on',
      text: crossesZero
        ? 'They are on opposite sides of zero, so add their distances from it.'
        : 'Count on from the smaller number to the larger.',
      prompt: text`How far is it from ${low} to ${high}?`,
    }),
    'subtract-for-gap': () => ({
      title: 'Or subtract',
      text: 'The larger number minus the smaller always gives the distance, which is never negative.',
    }),
    'pose-shared-factor': ({ args: { numbers } }) => ({
      title: `Take the greatest common factor out of ${pretty(plus(...numbers))}`,
      text: 'Think of the numbers as the areas of rectangles that stand side by side, and have one height.',
    }),
    'find-shared-factor': () => ({
      title: 'Find the greatest common factor',
      text: 'The height must divide every area. Take the greatest that does, and divide to find each width.',
      prompt: 'What is the greatest number that divides them all?',
    }),
    'take-out-shared-factor': () => ({
      title: 'Use the distributive property',
      text: 'Together they make one rectangle: that height times the sum of the widths.',
    }),
  },
  slips: {},
  reasons: {},
  conventions: { 'one-figure-estimate': 'No accuracy is given, so each number is rounded to one significant figure.' },
};
