import { call, decimal } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import type * as Ids from '../../../solve/digits/ids.js';
import { amountOf } from '../../../solve/numbers/numerals.js';
import { toAnswer } from '../../answer.js';
import type { Wording } from '../../wording.js';
import { text } from '../algebra/moves.js';
import { titleOr } from '../phrases.js';

export const DIGIT_CAPTIONS = {
  parts: 'parts',
  side: 'side',
  times: 'times',
  area: 'area',
  changeNumber:
    'The letter stands for any number. Change it, and read the words again: the same operations are done, in the same order.',
};
const PLACES = ['whole numbers', 'tenths', 'hundredths'];

function whyNoFraction({ simplest, isOfPi }: Ids.Classed): string {
  const reason = isOfPi
    ? 'It has been proved that π is no fraction, though 3.14 and 22/7 come close.'
    : 'A root of a whole number is either whole or irrational, and here the root is not whole.';
  const isBare = simplest.kind === 'call' || simplest.kind === 'constant';
  return `${reason}${isBare ? '' : ' Adding a fraction to it, or multiplying it by one, cannot make it a fraction.'} However finely you cut the line, no mark lands on it.`;
}

export const wording: Wording<Ids.Rules, Ids.Slips, Ids.Reasons, Ids.Conventions> = {
  steps: {
    'pose-rationality': ({ args: { all } }, { solution: { result } }) => ({
      answer:
        result.kind === 'boolean' && all.length === 1
          ? `${toAnswer(result).text}, it is ${all[0]?.fraction ? 'rational' : 'irrational'}`
          : undefined,
      title:
        all.length === 1 && all[0]
          ? titleOr(`Is ${pretty(all[0].number)} rational or irrational?`, 'Rational or irrational?')
          : 'Rational or irrational?',
      text: 'A rational number is one integer divided by another. So if each unit of the number line is cut into the right number of equal parts, a mark lands exactly on it.',
    }),
    'try-for-fraction': ({ args }) => ({
      title: `Is ${pretty(args.number)} a fraction?`,
      text: args.fraction
        ? text`It can be written as ${args.fraction}, one integer over another. So it is **rational**.`
        : `${whyNoFraction(args)} It is **irrational**.`,
      prompt: text`Which is true of ${args.number}?`,
    }),
    'pose-root-squeeze': ({ args: { square } }) => ({
      title: `Estimate ${pretty(call('sqrt', square))}`,
      text: text`We want the side of a square whose area is ${square}. Drag the corner, and watch the area. A guess is tested by squaring it.`,
    }),
    'squeeze-between': ({ args: { square, low, high, places } }) => ({
      title: `Try ${PLACES[places]}`,
      text: text`The square of ${low} is too small, and that of ${high} is too big. So ${call('sqrt', square)} lies between them.`,
      prompt: text`What is the largest whole number whose square is less than ${square}?`,
    }),
    'test-the-middle': ({ args: { low, high, middle, nearest } }) => ({
      title: 'Which is nearer?',
      text: text`Test the halfway mark, ${middle}. Its square is too ${amountOf(nearest).equals(amountOf(low)) ? 'big' : 'small'}, so the root is nearer to ${nearest}.`,
      prompt: text`Is the root nearer to ${low} or to ${high}?`,
      hint: text`Square ${middle}.`,
    }),
    'pose-long-division': ({ args: { dividend, divisor, places, scale } }) => ({
      title: `${[dividend, divisor].map((each) => pretty(decimal(amountOf(each).div(amountOf(scale))))).join(' ÷ ')} by long division`,
      text: `${amountOf(scale).isOne ? '' : `Multiply both numbers by ${pretty(scale)}, so that the divisor is whole. `}Work from the left, one place at a time: divide, multiply, subtract, and bring down the next digit. Drag the bar to find the most that fit into the first digits.${places > 0 ? ' The decimal point of the answer goes straight above the one below, and zeros after the point change nothing.' : ''}`,
    }),
    'divide-one-place': ({ args: { divisor, part, digit, isFirst } }) => ({
      title: `${pretty(divisor)} into ${pretty(part)}`,
      text: text`${isFirst ? 'Take just enough digits for the divisor to fit' : 'Bring down the next digit'}: ${part}. ${amountOf(digit).isZero ? 'The divisor does not fit, so write 0 above.' : text`The most that fit is ${digit}. Write that above, multiply and subtract.`}`,
      prompt: text`How many whole times does ${divisor} go into ${part}?`,
      isSpareTask: amountOf(part).equals(amountOf(divisor)),
    }),
    'check-long-division': ({ args: { quotient, remainder, recurs } }) => ({
      title: recurs ? 'It repeats' : 'Check',
      text: recurs
        ? `A remainder has come round again, so the same steps follow for ever. The decimal ${pretty(quotient)}… **repeats**, and never ends.`
        : 'Multiply the answer by the divisor, and add anything that is left over. That gives back the number we started with.',
      answer: remainder && `${pretty(quotient)} remainder ${pretty(remainder)}`,
    }),
  },
  slips: {
    'is-a-fraction':
      'Work it out first. Whole numbers, and decimals that end or repeat, can all be written as fractions.',
    'is-no-fraction': 'A calculator shows only its first digits. No fraction is exactly equal to it.',
  },
  reasons: {
    'decimal-never-ends': ({ dividend, divisor }) => ({
      message: 'That division never comes to an end as a decimal.',
      instead: `${pretty(dividend)} ÷ ${pretty(divisor)} by long division, to 2 decimal places`,
    }),
  },
  conventions: { 'estimate-to-tenths': 'No accuracy is given, so the root is estimated to the nearest tenth.' },
};
