import { pretty } from '../../../../expr/print.js';
import { Rational } from '../../../../expr/rational.js';
import { plainText } from '../../../../spec/markup.js';
import { amountOf } from '../../../solve/numbers/numerals.js';
import type * as Ids from '../../../solve/proportion/ids.js';
import { isCurrencySign, knownUnits, unitName } from '../../../units.js';
import type { Wording } from '../../wording.js';
import { amountText, digits, exactAmount, said } from '../numbers/amounts.js';
import { counted, inWords, math, titleOr } from '../phrases.js';
import { percentSteps } from './percent.js';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];

export const CAPTIONS = {
  percent: 'percent',
  slider: 'Percent',
  amount: (unit?: string): string => (unit ? `amount (${unit})` : 'amount'),
  unit: (unit?: string): string => (unit ? unitName(unit) : 'amount'),
  bars: ORDINALS,
  terms: (isRatio: boolean): readonly [string, string] => (isRatio ? ['first term', 'second term'] : ['top', 'bottom']),
};

const exact = ({ value, unit }: Ids.Amount): string => exactAmount(value, unit);
/** "egg" for "eggs", and "hour" for "h". */
const singular = (unit = ''): string =>
  knownUnits().get(unit)?.spellings[0] ??
  unit.replace(/(?<=[^aeiou])ies$/, 'y').replace(/(?<=ch|sh|x|ss)es$|(?<=[^s])s$/, '');
const one = ({ unit }: Ids.Amount): string => (isCurrencySign(unit) ? `${unit}1` : `1 ${singular(unit)}`.trim());
const spelled = (value: Rational, unit?: string): string =>
  unit && !isCurrencySign(unit) && knownUnits().has(unit)
    ? `${exactAmount(value, undefined)} ${value.isOne ? singular(unit) : unitName(unit)}`
    : exactAmount(value, unit);
const joint = ({ unit = '' }: Ids.Amount): string =>
  /time|calendar/.test(knownUnits().get(unit)?.dimension ?? '') ? 'in' : 'for';
const question = ({ amount, per, isConversion }: Ids.Rules['pose-rate'], given: string): string =>
  `How ${!amount.unit || isCurrencySign(amount.unit) ? 'much' : `many ${unitName(amount.unit)}`} ${isConversion ? 'in' : joint(per)} ${given}?`;
const howMuch = (rate: Ids.Rules['pose-rate'], given: string): string => plainText(question(rate, given));
const offered = ({ price, size }: Ids.Offer): string => `${exact(size)} for ${exact(price)}`;
const costOf = ({ price, size }: Ids.Offer): Rational => price.value.div(size.value);
const total = (boxes: readonly bigint[]): bigint => boxes.reduce((all, part) => all + part);

export const wording: Wording<Ids.Rules, Ids.Slips, Ids.Reasons, Ids.Conventions> = {
  steps: {
    ...percentSteps,
    'pose-ratio'({ before, args: { unit, one: at } }) {
      const form = at === undefined ? 'its simplest form' : `the form ${at === 0 ? '1 : n' : 'n : 1'}`;
      return {
        title: at === undefined ? `Simplify the ratio ${pretty(before)}` : `Write ${pretty(before)} in ${form}`,
        aim: 'Scale every term of a ratio alike.',
        text: `${unit ? `A ratio compares like with like, so measure everything in ${plainText(unit)}. ` : ''}Write ${math(before)} in ${form}.`,
      };
    },
    'make-terms-whole': ({ args: { scale } }) => ({
      title: 'Make the terms whole',
      text: `Multiplying every term alike keeps the ratio. Multiply by ${scale} to make them all whole.`,
    }),
    'largest-common-box': ({ args: { wholes, common } }) => ({
      title: 'Find the largest common box',
      text:
        common === 1n
          ? 'The terms share no factor but 1, so this is the simplest form.'
          : `The greatest common factor is ${common}, so every bar can be cut into boxes of ${common}.`,
      prompt: `What is the largest number that divides ${inWords(wholes.map(String))}?`,
    }),
    'count-common-boxes': ({ args }) => ({ title: 'Count the boxes', text: `Divide every term by ${args.common}.` }),
    'make-term-one'({ args: { terms, one: at } }) {
      const [size, other] = (at === 0 ? terms : terms.toReversed()).map(math);
      return {
        title: 'Divide both terms',
        text: `Dividing by ${size} turns that term into 1. Do the same to the other, so that the ratio is kept.`,
        prompt: `When ${size} becomes 1, what does ${other} become?`,
      };
    },
    'check-ratio': ({ args }) => ({
      title: 'Check',
      text: `Multiplying by ${math(args.factor)} brings the terms back.`,
    }),
    'pose-sharing': ({ args: { boxes, names, amount, each } }) => ({
      title: `Share ${exact(amount)} in the ratio ${boxes.join(' : ')}`,
      aim: 'See a ratio as bars of equal boxes.',
      text: `Share ${said(amount.value, amount.unit)} in the ratio $${boxes.join(' : ')}$. Draw the ratio as bars of equal boxes.`,
      answer: inWords(
        boxes.map((part, at) => `${names?.[at] ?? ''} ${amountText(each.mul(Rational.of(part)), amount.unit)}`.trim()),
      ),
    }),
    'count-all-boxes': ({ args: { boxes, amount } }) => ({
      title: 'Count the boxes',
      text: `${said(amount.value, amount.unit)} fills all the bars together: ${total(boxes)} boxes.`,
      prompt: `How many boxes does ${said(amount.value, amount.unit)} fill?`,
    }),
    'find-one-box': ({ args: { boxes, amount, each } }) => ({
      title: 'Find one box',
      text: `${said(amount.value, amount.unit)} is spread equally over ${counted(total(boxes), 'part')}, so each box holds ${said(each, amount.unit)}.`,
      prompt: 'How much is in one box?',
      hint: `Divide by ${total(boxes)}.`,
    }),
    'fill-bars': () => ({ title: 'Fill the bars', text: 'Multiply by the number of boxes in each bar.' }),
    'check-shares': () => ({ title: 'Check', text: 'The shares add up to the whole amount.' }),

    'pose-proportion': ({ before }) => ({
      title: titleOr(`Solve ${pretty(before)}`, 'Solve a proportion'),
      aim: 'See equal ratios as one pair of numbers scaled up or down.',
      text: `Solve ${math(before)}. Equal ratios line up on a double number line.`,
    }),
    'find-scale-factor'({ args: { known, open, side, factor, divides } }) {
      const [match, base, partner] = [known[side], known[side === 0 ? 1 : 0], open[side === 0 ? 1 : 0]].map(math);
      const verb = divides ? 'divided' : 'multiplied';
      return {
        title: 'Find the scale factor',
        text: `${base} is ${verb} by ${math(factor)} to make ${partner}. The ratio stays the same only if ${match} is ${verb} by ${math(factor)} too.`,
        prompt: `What is ${base} ${verb} by to make ${partner}?`,
      };
    },
    'scale-other-term': ({ args: { known, open, side, answer } }) => ({
      title: 'Scale the other number',
      text: `So ${math(answer)} goes with ${math(open[side === 0 ? 1 : 0])}, as ${math(known[side])} goes with ${math(known[side === 0 ? 1 : 0])}.`,
    }),
    'cross-products'({ args: { isRatio, multiple } }) {
      const [upper, lower] = CAPTIONS.terms(isRatio);
      return {
        title: 'Cross-multiply',
        text: `Multiplying both sides by both ${lower}s clears them. Each ${upper} ends up multiplied by the other ${lower}.`,
        prompt: `One cross product is ${math(multiple)}. What is the other?`,
      };
    },
    'divide-cross-product': ({ args: { known, open, side, forOne } }) => ({
      title: `Divide by ${pretty(known[side === 0 ? 1 : 0])}`,
      text: `That leaves ${math(open[side])} alone.${forOne ? ` The picture agrees: 1 goes with ${math(forOne[side])}, and the rest is in proportion.` : ''}`,
    }),
    'check-cross-products': ({ args }) => ({
      title: 'Check',
      text: `With ${math(args.answer)} put in, the two cross products are equal, so the ratios are too.`,
    }),

    'pose-rate'({ args: { amount, per, at, isConversion } }) {
      const [rate, target] = [amount.value.div(per.value), at ? exactAmount(at, per.unit) : one(per)];
      return {
        title: isConversion
          ? `Convert ${target} to ${amount.unit}`
          : at
            ? question({ amount, per, isConversion }, spelled(at, per.unit))
            : titleOr(
                `Find the unit rate: ${spelled(amount.value, amount.unit)} ${joint(per)} ${spelled(per.value, per.unit)}`,
                'Find the unit rate',
              ),
        aim: 'Find the amount for one, and scale from there.',
        text: `${plainText(isConversion ? `${exact(per)} is ${exact(amount)}.` : `We are given ${spelled(amount.value, amount.unit)} ${joint(per)} ${spelled(per.value, per.unit)}.`)} The two amounts grow in step with each other.`,
        answer: at
          ? amountText(rate.mul(at), amount.unit)
          : `${amountText(rate, amount.unit)} per ${one(per).replace(/^1 ?/, '') || 'unit'}`,
      };
    },
    'amount-for-one': ({ args }) => ({
      title: 'Find the amount for one',
      text: `Divide both amounts by ${digits(args.per.value)}. For ${plainText(one(args.per))} it is ${said(args.amount.value.div(args.per.value), args.amount.unit)}.`,
      prompt: howMuch(args, one(args.per)),
      hint: `Divide by ${digits(args.per.value)}.`,
      isSpareTask: args.isConversion,
    }),
    'scale-from-one'({ args, after }) {
      const { amount, per, at = Rational.ONE } = args;
      return {
        title: 'Scale it',
        text: `For ${said(at, per.unit)} it is ${digits(at)} times as much: ${said(amountOf(after), amount.unit)}.`,
        prompt: howMuch(args, exactAmount(at, per.unit)),
        isSpareTask: true,
      };
    },
    'check-rate': ({ args }) => ({
      title: 'Check',
      text: args.isScaled ? 'Both pairs have the same rate.' : 'Multiplying back gives the amount at the start.',
    }),
    'pose-temperature': ({ before, args: { from, to } }, { solution }) => ({
      title: `Convert ${exact(from)} to ${to}`,
      aim: 'See that the two scales differ in their zero and in the size of a degree.',
      text: `Water freezes at 0°C, which is 32°F, and 5 Celsius degrees span 9 Fahrenheit degrees. So ${to === '°C' ? 'take off 32 and then scale' : 'scale and then add 32'}: ${math(before)}.`,
      answer: amountText(amountOf(solution.result.values[0] ?? before), to),
    }),
    'read-both-scales': ({ args }) => ({
      title: 'Read both scales',
      text: `${said(args.celsius, '°C')} and ${said(args.fahrenheit, '°F')} are the same temperature.`,
    }),
    'pose-best-buy'({ args: { offers, best, isTie } }) {
      const offer = offers[best] as Ids.Offer;
      return {
        title: titleOr(`Which is the better buy: ${inWords(offers.map(offered), 'or')}?`, 'Which is the better buy?'),
        aim: 'Compare offers by the price of one unit.',
        text: `The sizes differ, so compare the price of ${plainText(one(offer.size))}.`,
        answer: `${isTie ? 'Both are equally good' : offered(offer)}: ${amountText(costOf(offer), offer.price.unit)} per ${singular(offer.size.unit) || 'unit'}`,
      };
    },
    'price-for-one': ({ args: { offer, at } }) => ({
      title: `The ${ORDINALS[at]} offer`,
      text: `Divide the price by the size: ${plainText(one(offer.size))} costs ${said(costOf(offer), offer.price.unit)}.`,
      prompt: plainText(`At ${offered(offer)}, what does ${one(offer.size)} cost?`),
      isSpareTask: true,
    }),
    'compare-unit-prices': ({ args: { offer, isTie } }) => ({
      title: 'Compare',
      text: isTie
        ? 'The unit prices are equal.'
        : `The lower unit price is the better buy: ${plainText(offered(offer))}.`,
    }),
  },
  slips: {},
  reasons: {
    'one-must-be-missing': () => 'Two of the three numbers must be given, and the third is the one to find.',
    'percent-of-nothing': () => 'A percent needs a whole that is not zero, and zero fixes no whole.',
    'change-goes-the-other-way': ({ falls }) => ({
      message: `The amount ${falls ? 'rises' : 'falls'}, so that is no ${falls ? 'decrease' : 'increase'}.`,
      instead: 'percent change from 40 to 50',
    }),
    'needs-positive-amounts': () => 'This needs amounts that are more than zero.',
    'units-differ': ({ from, to }) =>
      `There is no fixed number of ${to ?? 'these'} in ${from ? `one ${singular(from)}` : 'a number with no unit'}.`,
  },
  conventions: {
    'calculator-percent': (_, words) =>
      `In ${words}, the percent is read as a percent of the amount before it, as a calculator reads it.`,
    'us-ton': 'A ton is taken to be the US ton of 2000 lb.',
    'us-capacity': 'Cups, pints, quarts and gallons are taken to be US ones.',
    'same-unit-first': 'The amounts are first put into the same unit.',
  },
};
