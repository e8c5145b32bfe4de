import { decimal, num, quotient } from '../../../../expr/build.js';
import type { Rational } from '../../../../expr/rational.js';
import { rateNumeral } from '../../../solve/numbers/forms.js';
import { by, HUNDRED } from '../../../solve/numbers/numerals.js';
import { rateOf } from '../../../solve/proportion/percent.js';
import type { Language } from '../../wording.js';
import { amountText, digits, exactAmount, said } from '../numbers/amounts.js';
import { whatIs } from '../numbers/asked.js';
import { math } from '../phrases.js';

const aim = 'See a percent as a number of hundredths of a whole.';
const named = (rate: Rational): string => exactAmount(rate, '%');
const shown = (rate: Rational): string => math(rateOf(rate));
const pieceOf = ({ whole, size, unit }: { whole: Rational; size: Rational; unit?: string }): string =>
  said(whole.mul(size).div(HUNDRED), unit);
const countOf = ({ rate, size }: { rate: Rational; size: Rational }): string => math(rateNumeral(rate.div(size)));
const leftOf = ({ rate, falls }: { rate: Rational; falls: boolean }): Rational =>
  HUNDRED.add(falls ? rate.neg() : rate);

export const percentSteps = {
  'pose-percent'({ before, args: { rate, whole, part, unit, sought } }) {
    const [all, some] = [exactAmount(whole, unit), exactAmount(part, unit)];
    if (sought === 'part')
      return {
        title: `Find ${named(rate)} of ${all}`,
        aim,
        text: `"Of" means times, so this asks for ${math(before)}.`,
        answer: amountText(part, unit),
      };
    if (sought === 'whole')
      return {
        title: `${some} is ${named(rate)} of what?`,
        aim,
        text: `Call the whole $x$. Then ${math(before)}.`,
        answer: amountText(whole, unit),
      };
    return {
      title: `What percent of ${all} is ${some}?`,
      aim,
      text: `Call the percent $p$. Then ${math(before)}.`,
      answer: amountText(rate, '%'),
    };
  },
  'find-easy-percent': ({ args }) => ({
    title: `Find ${args.size}%`,
    text: `The whole, ${said(args.whole, args.unit)}, is 100%. Cut it into ${HUNDRED.div(args.size)} equal pieces: each is ${args.size}%, or ${pieceOf(args)}.`,
    prompt: `What is ${args.size}% of ${said(args.whole, args.unit)}?`,
    hint: `Divide by ${HUNDRED.div(args.size)}.`,
  }),
  'scale-easy-percent': ({ args }) => ({
    title: `Scale to ${named(args.rate)}`,
    text: `${shown(args.rate)} is ${countOf(args)} ${args.size.equals(HUNDRED) ? 'wholes' : 'of those pieces'}, which makes ${said(args.part, args.unit)}.`,
    prompt: `Now what is ${shown(args.rate)} of ${said(args.whole, args.unit)}?`,
    hint: `Multiply ${args.size}% of it by ${countOf(args)}.`,
  }),
  'back-to-easy-percent': ({ args, quiz }) => ({
    title: `Go back to ${args.size}%`,
    text: `${shown(args.rate)} is ${said(args.part, args.unit)}. Divide both by ${countOf(args)} to find that ${args.size}% is ${pieceOf(args)}.`,
    prompt: quiz && `If ${shown(args.rate)} is ${said(args.part, args.unit)}, what is ${args.size}%?`,
    hint: `Divide by ${countOf(args)}.`,
  }),
  'scale-to-hundred': ({ args: { size, whole, unit } }) =>
    size.equals(HUNDRED)
      ? { title: 'Read off the whole', text: '100% of a number is the number itself.' }
      : {
          title: 'Scale to 100%',
          text: `The whole is ${HUNDRED.div(size)} pieces of ${size}%, which makes ${said(whole, unit)}.`,
          prompt: 'What is 100%?',
          hint: `Multiply ${size}% by ${HUNDRED.div(size)}.`,
        },
  'find-one-percent': ({ args: { whole, unit } }) => ({
    title: 'Find 1%',
    text: `${said(whole, unit)} is the whole, 100%. One hundredth of it is ${said(whole.div(HUNDRED), unit)}.`,
    prompt: `What is 1% of ${said(whole, unit)}?`,
    hint: 'Divide by 100.',
  }),
  'count-one-percents': ({ args: { whole, part, unit } }) => ({
    title: 'Count the hundredths',
    text: `Divide to see how many times 1% fits into ${said(part, unit)}. That is the same as working out ${math(by(quotient(decimal(part), decimal(whole)), num(100)))}.`,
  }),
  'check-percent': ({ args: { rate } }) => ({
    title: 'Check',
    text: `As a number ${shown(rate)} is ${digits(rate.div(HUNDRED))}, and multiplying by it agrees. Drag the percent to see how the amount follows.`,
  }),

  'pose-percent-change'({ before, args }, { question }) {
    const { rate, whole, part, unit, change, falls, sought } = args;
    const after = falls ? whole.sub(part) : whole.add(part);
    if (sought === 'after')
      return {
        title: `${falls ? 'Decrease' : 'Increase'} ${exactAmount(whole, unit)} by ${named(rate)}`,
        aim,
        text: `The ${change} is ${shown(rate)} of ${said(whole, unit)}, and it is ${falls ? 'taken off' : 'added on'}.`,
        answer: amountText(after, unit),
      };
    if (sought === 'before')
      return {
        title: `Undo the ${named(rate)} ${change} that gave ${exactAmount(after, unit)}`,
        aim,
        text: `The ${change} is a percent of the original amount, $x$, so ${math(before)}.`,
        answer: amountText(whole, unit),
      };
    const isSigned = question.ask.kind === 'percent-change' && !question.ask.change;
    return {
      title: `Percent ${isSigned ? 'change' : change} from ${exactAmount(whole, unit)} to ${exactAmount(after, unit)}`,
      aim,
      text: `A change is measured against the amount at the start, ${said(whole, unit)}. Call the percent $p$. Then ${math(before)}.`,
      answer:
        amountText(rate, '%') + (isSigned && !rate.isZero ? `, ${rate.sign < 0 ? 'a decrease' : 'an increase'}` : ''),
    };
  },
  'apply-change': ({ args }) => ({
    title: `${args.falls ? 'Take off' : 'Add on'} the ${args.change}`,
    text: `That ${args.falls ? 'leaves' : 'makes'} ${said(args.whole.mul(leftOf(args)).div(HUNDRED), args.unit)}, which is ${shown(leftOf(args))} of the first amount.`,
  }),
  'percent-that-is-left': ({ args }) => ({
    title: 'Which percent is known?',
    text: `The original is 100%. What there is after the ${args.change} is ${shown(leftOf(args))} of it.`,
    prompt: `What percent of the original is there after the ${args.change}?`,
  }),
  'size-of-change': (step) => ({
    title: 'Find the change',
    text: `The change is ${said(step.args.part, step.args.unit)}.`,
    prompt: whatIs(step),
  }),
} satisfies Partial<Language['steps']>;
