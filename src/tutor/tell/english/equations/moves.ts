import { num, PI, quotient } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue, symbolsOf } from '../../../../expr/walk.js';
import { isClosed, rootOf } from '../../../solve/algebra/trees.js';
import type * as Ids from '../../../solve/equations/ids.js';
import { isEquation, isInequality, isTruth, sidesOf } from '../../../solve/equations/statements.js';
import type { Step } from '../../../solve/step.js';
import { capitalised, counted, inWords, math } from '../phrases.js';
import { adding, askingNumber, byTruth, everySide, listed, nameOf, type StepWords } from './phrases.js';

export const RATIO_NAMES = { sin: 'sine', cos: 'cosine', tan: 'tangent' } as const;

const titled = (step: object): string => capitalised(nameOf(step as Step) ?? '');

function needing(needs: readonly Expr[] = []): string {
  const [first] = needs;
  const what = first && isInequality(first) ? 'negative' : '0';
  return first ? ` This needs ${listed(needs.map((need) => sidesOf(need)[0]))} not to be ${what}.` : '';
}

const rootName = (index: number): string => (index === 2 ? 'square' : index === 3 ? 'cube' : `${index}th`);

function whyScaled({ aim, amount, unknown, verb }: Ids.MoveRules['scale-both-sides']): string {
  const name = math(unknown);
  if (aim === 'product') return `That undoes the multiplication, and leaves a single ${name}.`;
  if (aim === 'quotient') return 'That undoes the division.';
  if (aim === 'opposite') return `That turns the opposite of ${name} into ${name} itself.`;
  if (aim === 'monic') return 'The square is built on a first term with no number before it.';
  const value = literalValue(amount);
  if (aim === 'reciprocal')
    return `It is the reciprocal of ${math(num(value?.inverse() ?? 1))}, so together they make 1.`;
  const gain = verb === 'divide' ? 'It goes into every term, so the numbers get smaller' : 'That leaves whole numbers';
  return `${value?.neg().isOne ? 'That makes the first term positive' : gain}, and 0 stays 0.`;
}

export const moveWords: StepWords<Ids.MoveRules> = {
  'work-out-numbers': ({ args: { facts } }) => ({
    title: 'Work out the numbers',
    text: `${inWords(facts.map(([written, value]) => `${math(written)} is ${math(value)}`))}.`,
  }),
  'open-inner-brackets': (step) => ({
    title: titled(step),
    text: 'Work from the inside out: multiply out the inner brackets and collect what they leave.',
  }),
  'clear-fractions': (step) => ({
    title: titled(step),
    text: `The ${step.args.count > 1 ? 'lowest common ' : ''}denominator is ${math(step.args.amount)}. Multiply every term on ${everySide(step.before)} by it, and the denominators cancel.`,
    prompt: `Multiply ${everySide(step.before)} by ${math(step.args.amount)}. What do you get?`,
    hint: 'Every term is multiplied, whether or not it is a fraction.',
  }),
  'clear-decimals': (step) => ({
    title: titled(step),
    text: `The longest decimal has ${counted(step.args.places, 'place')}, so multiply every term by ${math(step.args.amount)} to get whole numbers.`,
  }),
  'clear-denominators': ({ args: { amount, factored, needs }, isOneWay }) => ({
    title: 'Clear the fractions',
    text: `${factored.length > 0 ? `Factor the denominators: ${listed(factored)}. ` : ''}The lowest common denominator is ${math(amount)}. Multiply every term by it and cancel.${isOneWay ? ' The new equation no longer shows the excluded values, so keep them in mind.' : needing(needs)}`,
  }),
  'multiply-across': ({ isOneWay }) => ({
    title: 'Cross-multiply',
    text: `Multiply both sides by both denominators. Each numerator ends up multiplied by the denominator across from it${isOneWay ? ', and the graphs no longer break' : ''}.`,
  }),
  'open-brackets'(step) {
    const [term, opened] = step.args.example.map(math);
    const texts = {
      factor: 'Multiply every term of one factor by every term of the other.',
      minus: `A minus sign before a bracket changes the sign of every term inside: ${term} becomes ${opened}.`,
      number: `The number outside multiplies every term inside: ${term} becomes ${opened}.`,
    };
    const prompt = 'Remove the brackets. Which line do you get?';
    return { title: titled(step), text: texts[step.args.outside], prompt, hint: `Take ${term} one term at a time.` };
  },
  'tidy-sides'(step) {
    const { isArithmetic, hasLikeTerms, examples } = step.args;
    const said = examples
      .map(([from, to]) => `${math(from)} ${isArithmetic ? 'is' : 'makes'} ${math(to)}`)
      .join(', and ');
    const text = isArithmetic
      ? `Do the arithmetic first: ${said}.${hasLikeTerms ? ' Then collect like terms.' : ''}`
      : hasLikeTerms
        ? `Only terms of the same kind can be combined: ${said}.`
        : 'Adding 0 changes nothing, so leave it out.';
    return { title: titled(step), text };
  },
  'add-to-both-sides'(step) {
    const {
      args: { amount, aim, unknown },
      before,
    } = step;
    const { verb, size } = adding(amount);
    const order = `${verb} ${math(size)} ${verb === 'Add' ? 'to' : 'from'} ${everySide(before)}`;
    const why = {
      gather: `That leaves ${math(unknown)} on one side only.`,
      vanish: `Both sides have the same amount of ${math(unknown)}, so it disappears altogether.`,
      free: `That leaves ${math(unknown)} on its own.`,
      zero: 'That leaves 0 on one side, which is written on the right.',
      separate: 'That keeps the letters on the left and the plain number on the right.',
    }[aim];
    return {
      title: aim === 'zero' ? 'Get 0 on one side' : titled(step),
      text: `${order}. ${why}${isEquation(before) ? '' : ' Adding or subtracting never changes which side is greater.'}`,
      prompt: `${order}. What do you get?`,
      hint: `Do exactly the same to ${everySide(before)}.`,
    };
  },
  'factor-out-unknown': ({ args: { unknown } }) => ({
    title: `Factor out ${pretty(unknown)}`,
    text: `Each term on that side has the factor ${math(unknown)}. Take it out, and it appears only once.`,
  }),
  'scale-both-sides'(step) {
    const { args, before } = step;
    const order = `${capitalised(args.verb)} ${everySide(before)} by ${math(args.amount)}`;
    const direction = args.flips
      ? ' A negative number reverses the order, so **the sign turns round**.'
      : isEquation(before)
        ? ''
        : ' The number is positive, so the sign stays as it is.';
    const seen = args.sample
      ? ` The number lines show the sides before and after, with ${math(args.sample)} put in.`
      : '';
    return {
      title: args.aim === 'simple' ? 'Make the numbers simple' : titled(step),
      text: `${order}. ${whyScaled(args)}${direction}${needing(args.needs)}${seen}`,
      prompt: `${symbolsOf(before).length > 1 ? 'Take the next step towards getting' : 'Get'} ${math(args.unknown)} on its own. ${step.quiz ? askingNumber(args.unknown, step.quiz) : 'Which line do you get?'}`,
      hint: `${order}.`,
    };
  },
  'swap-sides': ({ args: { unknown }, before }) => ({
    title: 'Swap the sides',
    text: isEquation(before)
      ? `An equation reads the same both ways, so write ${math(unknown)} first.`
      : everySide(before) === 'both sides'
        ? `Write ${math(unknown)} first. The sign turns with the sides, so that it still points at the smaller one.`
        : 'Read it from the other end, so that the smaller number comes first, as it does on the number line.',
  }),
  'order-the-terms': () => ({
    title: 'Put the terms in order',
    text: 'Write the highest power first, with 0 on the right.',
  }),
  'take-roots'({ args: { base, index, value: number, root, which, needs, view }, quiz }) {
    const [name, value] = [rootName(index), math(number)];
    const power = index > 3 ? `${name} power` : name;
    const texts = {
      only: `Only ${math(root)} has the ${power} ${value}, so there is just one case.`,
      positive: `A ${name} root undoes the ${power}. ${math(base)} is not negative, so only the positive root counts.`,
      both: `A number and its opposite have the same ${power}, so there are two cases.${rootOf(root) ? ' The sign ± stands for both.' : ''}${view ? ' That is why the curve meets the line twice.' : isClosed(root) ? '' : ' For a length or a speed, keep only the positive one.'}`,
    };
    return {
      title: which === 'both' ? `Take ${name} roots` : `Take the ${name} root`,
      text: texts[which] + needing(needs),
      prompt: `Take the ${name} root of both sides. ${quiz ? askingNumber(base, quiz) : 'What do you get?'}`,
    };
  },
  'raise-both-sides'({ args: { index, needs }, isOneWay, quiz }) {
    const order = index > 3 ? `Raise both sides to the power ${index}` : `${capitalised(rootName(index))} both sides`;
    const caution = isOneWay
      ? ` Opposite numbers have the same ${index === 2 ? 'square' : 'even power'}, so the new graphs may meet in extra places. Every result must be tested.`
      : index % 2 === 1
        ? ' Different numbers have different odd powers, so no solution is gained or lost.'
        : '';
    const prompt =
      quiz?.kind === 'choice' ? `${order} to undo the root. What is ${math(sidesOf(quiz.right)[0])}?` : undefined;
    return { title: order, text: `${order} to undo the root.${caution}${needing(needs)}`, prompt };
  },
  'invert-ratio'({ args: { ratio, angle }, quiz }) {
    const [name, isSpecial] = [RATIO_NAMES[ratio], angle.kind === 'number'];
    return {
      title: `Use the inverse ${name}`,
      text: isSpecial
        ? `Only one acute angle has this ${name}, and it is one of the special angles: ${pretty(angle)}°.`
        : `The inverse ${name} gives the one acute angle with this ${name}. The factor ${math(quotient(num(180), PI))} turns radians into degrees: a calculator in degree mode does that for you.`,
      prompt: quiz && `What is the angle in degrees${isSpecial ? '' : ', to 1 decimal place'}?`,
      hint: `Use the ${ratio}⁻¹ key in degree mode.`,
    };
  },
  'read-what-is-left'({ args: { unknown }, after }) {
    const [name, isTrue] = [math(unknown), isTruth(after, true)];
    return {
      title: 'Read what is left',
      text: `${name} has dropped out, and what is left is ${isTrue} whatever ${name} is. So **${isTrue ? 'every' : 'no'} number** satisfies it.`,
      prompt: `There is no ${name} left. What does that tell you?`,
      option: byTruth('Every number is a solution', 'No number is a solution', 'Only 0 is a solution'),
    };
  },
};
