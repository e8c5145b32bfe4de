import { decimal, dividedBy, num, power, quotient } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import { absBig } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, contains, literalValue } from '../../../../expr/walk.js';
import { isNumeral } from '../../../../spec/diagrams/operations.js';
import type { Form } from '../../../problem/demands.js';
import { hasDecimals } from '../../../solve/algebra/trees.js';
import { asMixed, hasBar, hasMixed, tenTo } from '../../../solve/numbers/numerals.js';
import type { Solution } from '../../../solve/solution.js';
import { isStep } from '../../../solve/step.js';
import { withUnit } from '../../answer.js';
import type { Language } from '../../wording.js';
import { accuracyInWords, counted, inWords, math, titleOr } from '../phrases.js';
import { amountText, digits } from './amounts.js';
import { asked, whatIs } from './asked.js';
import { pointMove } from './operations.js';

const LONGEST_NAMED = 40;
const FORM_NAMES: Readonly<Partial<Record<Form, string>>> = {
  fraction: 'as a fraction',
  'mixed-number': 'as a mixed number',
  decimal: 'as a decimal',
  percent: 'as a percent',
  scientific: 'in scientific notation',
};

/** A fraction with the other way to write it beside it, unless a form was asked for. */
function answerOf({ steps, result }: Solution, form: Form | undefined): string | undefined {
  const [first, line] = [steps[0]?.before as Expr, steps.at(-1)?.after as Expr];
  const value = result.values[0] && literalValue(result.values[0]);
  const endless = steps.find((step) => isStep(step, 'divide-for-ever'));
  if (endless) return `${pretty(num(endless.args.value))} ≈ ${pretty(endless.args.near)} (recurring)`;
  if (!value || !hasBar(result.values[0] as Expr)) return undefined;
  if (result.unit === '%') return `${withUnit(pretty(asMixed(value)), '%')} ≈ ${pretty(decimal(value, 2))}%`;
  if (form) return undefined;
  if (result.unit || hasDecimals(first)) return amountText(value, result.unit);
  return value.abs().floor() > 0n && !hasMixed(line)
    ? `${pretty(num(value))} = ${pretty(asMixed(value))}`
    : pretty(line);
}

const tenToThe = (exponent: number): string => math(power(num(10), num(exponent)));
const endless = (start: string, block: string): string => `${start}${block.repeat(block.length > 2 ? 2 : 3)}…`;

export const formSteps = {
  'pose-calculation'({ before, args: { form, isConversion } }, { solution }) {
    const [name, shown] = [form && FORM_NAMES[form], pretty(before)];
    const verb = isConversion ? 'Write' : isNumeral(before) ? 'Simplify' : 'Work out';
    const general = isConversion ? `Write a number ${name}` : 'Order of operations';
    return {
      title: shown.length > LONGEST_NAMED ? general : `${verb} ${shown}${isConversion ? ` ${name}` : ''}`,
      aim: isConversion
        ? 'See one number in two forms.'
        : 'Do one operation at a time, in the right order, and see why it works.',
      text: `${verb} ${math(before)}${name ? ` ${name}` : ''}.`,
      answer: answerOf(solution, form),
    };
  },
  'pose-evaluation'({ args: { expression, settings, name } }, { solution, question }) {
    const values = settings.map((setting) => childrenOf(setting).map(math).join(' is '));
    const answer = answerOf(solution, question.ask.form);
    return {
      title: `Evaluate ${pretty(expression).length > LONGEST_NAMED ? 'an expression' : pretty(expression)}`,
      aim: 'Put numbers in place of letters, then follow the order of operations.',
      text: `Evaluate ${math(expression)} when ${inWords(values)}.`,
      answer: name ? `${name} = ${answer ?? solution.result.values.map(pretty).join()}` : answer,
    };
  },
  'put-values-in': ({ before }) => ({
    title: 'Substitute',
    text: `Put each value in place of its letter: ${math(before)}.${contains(before, (node) => node.kind === 'neg' && !!node.parens) ? ' Brackets keep a negative number together with its sign.' : ''}`,
  }),
  'pose-special-angles': ({ before }) => ({
    title: titleOr(`Work out ${pretty(before)}`, 'An expression in special angles'),
    text: `Work out ${math(before)}. Every angle in it is one whose ratios are known exactly.`,
  }),
  'recall-ratios': () => ({
    title: 'Recall the exact values',
    text: 'Half a square gives the ratios of 45°, and half an equilateral triangle those of 30° and 60°.',
  }),
  'put-ratios-in': () => ({
    title: 'Substitute',
    text: 'Put each value in place of its ratio.',
  }),
  'tidy-number': () => ({ title: 'Tidy up', text: 'Write what is left as simply as it goes.' }),
  'already-one-number': ({ before }) => ({
    title: 'Nothing to work out',
    text: `${math(before)} is one number already.`,
  }),

  'out-of-a-hundred': (step) => ({
    title: 'Out of a hundred',
    text: 'Percent means "out of 100", so divide by 100: the point moves 2 places to the left.',
    prompt: `What is ${asked(step)} as a number?`,
  }),
  'count-all-pieces': ({
    args: {
      fraction: { top, bottom },
    },
  }) => ({
    title: 'Count all the pieces',
    text: `Each whole holds ${bottom} pieces, and the fraction adds some more. That makes ${top}.`,
    prompt: `How many pieces of size ${math(quotient(num(1), num(bottom)))} are there in all?`,
  }),
  'read-place-value': ({ args: { fraction, places } }) => ({
    title: 'Read the place value',
    text: `With ${counted(places, 'decimal place')}, the last digit counts pieces of size ${math(num(tenTo(-places)))}.`,
    prompt: `Write it over ${fraction.bottom}. What is the numerator?`,
  }),
  'take-out-wholes'({ args: { value } }) {
    const [top, bottom] = [absBig(value.top), value.bottom];
    return {
      title: 'Take out the wholes',
      text: `Every ${bottom} pieces make a whole. ${top} pieces make ${counted(top / bottom, 'whole')}, with ${top % bottom} left over.`,
      prompt: `How many times does ${bottom} go into ${top}?`,
      isSpareTask: true,
    };
  },
  'divide-for-ever'({ args: { value, digits: after, block } }) {
    const shown = `${value.sign < 0 ? '−' : ''}${value.abs().floor()}.${after}${block?.repeat(block.length > 2 ? 1 : 2) ?? ''}…`;
    return {
      title: 'Divide',
      text: `A fraction is a division. ${math(dividedBy(num(value.top), num(value.bottom)))} never comes out even: ${block ? `a remainder comes round again, so ${block} repeats for ever` : 'it goes on for ever'}, as ${shown}`,
      prompt: 'Divide the top by the bottom. What is the first digit after the point?',
      isSpareTask: true,
    };
  },
  'power-of-ten-below': ({ args: { fraction, factor } }) => ({
    title: `Make the denominator ${fraction.bottom}`,
    text: `Decimals count tenths, hundredths and so on. Multiply the top and the bottom by ${math(factor)}.`,
    prompt: `What must the denominator be multiplied by to make ${fraction.bottom}?`,
  }),
  'write-decimal': (step) => ({
    title: 'Write the decimal',
    text: `Dividing by ${tenTo(step.args.places)} moves the point ${pointMove(-step.args.places)}.`,
    prompt: `What is ${asked(step)} as a decimal?`,
    isSpareTask: true,
  }),
  'count-hundredths': (step) => ({
    title: 'Count the hundredths',
    text: `Percent means "out of 100", so multiply by 100${hasBar(step.before) ? '' : ': the point moves 2 places to the right'}.`,
    prompt: whatIs(step),
  }),
  'check-hundredths': () => ({ title: 'Check', text: 'Dividing by 100 leads back to the number.' }),

  'pose-scientific'({ before, args }) {
    const form = args.isOrdinary ? 'as an ordinary number' : 'in scientific notation';
    return {
      title: args.digits ? `Write ${pretty(before)} ${form}` : 'Calculate in scientific notation',
      aim: 'See a power of ten as a move of the decimal point.',
      text: `Write ${math(before)} ${form}.`,
    };
  },
  'one-digit-in-front': ({ args: { digits: front, moved } }) => ({
    title: 'One digit before the point',
    text:
      moved === 0
        ? 'The point is in the right place already: one digit that is not zero is before it.'
        : `Move the point ${pointMove(-moved)}, to get ${digits(front.mul(tenTo(-moved)))}. That makes the number ${moved > 0 ? 'smaller' : 'larger'}, and a factor of ${tenToThe(moved)} makes up for it.`,
    prompt: `Move the point until one digit that is not zero is before it. What does ${digits(front)} become?`,
    isSpareTask: true,
  }),
  'point-back': () => ({ title: 'Check', text: 'Moving the point back gives the number in full.' }),
  'write-in-full': (step) => ({
    title: 'Move the decimal point',
    text: `Each power of ten is one place. The exponent is ${math(num(step.args.exponent))}, so the point moves ${pointMove(step.args.exponent)}. Zeros fill the empty places.`,
    prompt: `What is ${asked(step)} as an ordinary number?`,
    isSpareTask: true,
  }),
  'match-powers-of-ten': ({ args: { exponent } }) => ({
    title: 'Match the powers of ten',
    text: `Only like powers can be combined. Raise the smaller exponent to ${math(num(exponent))}, and move that number's point left to make up for it.`,
  }),
  'group-powers-of-ten': () => ({
    title: 'Group like with like',
    text: 'Put the numbers in front together, and the powers of ten together.',
  }),
  'work-out-front': (step) => ({
    title: 'Work out the front',
    text: `${step.args.isFactored ? 'The power of ten is a common factor. ' : ''}${math(step.args.branch)} is ${math(step.args.result)}.`,
    prompt: whatIs(step),
  }),
  'combine-powers-of-ten': ({ args: { branch, divides } }) => ({
    title: `${divides ? 'Subtract' : 'Add'} the exponents`,
    text: `The exponents count factors of ten, so ${divides ? 'dividing subtracts' : 'multiplying adds'} them.`,
    prompt: `${math(branch)} is ten to what power?`,
  }),

  'pose-rounding': ({ before, args: { rounding } }) => ({
    title: titleOr(`Round ${pretty(before)} to ${accuracyInWords(rounding)}`, `Round to ${accuracyInWords(rounding)}`),
    aim: 'Round by finding the nearer neighbour.',
    text: `Round ${math(before)} to ${accuracyInWords(rounding)}.`,
  }),
  'find-neighbours': ({ args: { low, high, gap, rounding } }) => ({
    title: 'Find the neighbours',
    text: `${rounding.to === 'figures' ? 'Significant figures are counted from the first digit that is not zero. ' : ''}The answer is a multiple of ${math(gap)}. The nearest ones are ${math(low)} and ${math(high)}.`,
  }),
  'compare-with-halfway': ({ args: { middle, side } }) => ({
    title: 'Compare with halfway',
    text:
      side === 0
        ? 'The number is exactly halfway. By convention it goes to the neighbour further from zero.'
        : `Halfway is ${math(middle)}. The number is ${side < 0 ? 'below' : 'above'} that.`,
  }),
  'nearer-neighbour': ({ before, args: { rounded, rounding } }) => ({
    title: 'Go to the nearer one',
    text: `To ${accuracyInWords(rounding)}, the number is ${math(rounded)}. The first digit dropped tells the same: 5 or more rounds away from zero.`,
    prompt: `What is ${math(before)} to ${accuracyInWords(rounding)}?`,
  }),

  'pose-recurring': ({ args: { start, block, unknown } }) => ({
    title: `Write ${endless(start, block)} as a fraction`,
    aim: 'Subtract to cancel an endless tail.',
    text: `Write ${endless(start, block)} as a fraction, where ${block} repeats for ever. Call the number ${math(unknown)}.`,
  }),
  'line-up-tails'({ args: { block, multiples, wholes } }) {
    const tails = wholes.map((whole) => endless(`${whole}.`, block));
    return {
      title: 'Line up the tails',
      text: `The block is ${counted(block.length, 'digit')} long. ${inWords(multiples.map((multiple, at) => `${math(multiple)} is ${tails[at]}`))}, with the same endless tail. Subtracting cancels it.`,
      prompt: `What is ${tails.join(' minus ')}?`,
    };
  },
  'divide-out-tail': ({ args }) => ({
    title: `Divide by ${args.by}`,
    text: 'Then reduce the fraction as far as it goes.',
  }),
} satisfies Partial<Language['steps']>;
