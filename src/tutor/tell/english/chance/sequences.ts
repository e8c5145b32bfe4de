import { difference, ONE } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import type { SequenceCheck, Wanted } from '../../../solve/chance/ids.js';
import { text } from '../algebra/moves.js';
import { capitalised, counted, inWords, math, ordinal, titleOr } from '../phrases.js';
import type { StepWords } from './probability.js';

type Stepping = { readonly isArithmetic: boolean; readonly step: Expr };

export const SEQUENCE_CAPTIONS = { position: 'position', nthTerm: 'nth term' };
const COUNTING = 'The 2nd term is 1 step from the first, and the 3rd is 2 steps.';

const stepName = ({ isArithmetic }: Stepping): string => (isArithmetic ? 'common difference' : 'common ratio');
const moving = ({ isArithmetic, step }: Stepping): string =>
  !isArithmetic ? text`multiply by ${step}` : step.kind === 'neg' ? text`subtract ${step.arg}` : text`add ${step}`;

export function nameOf(wanted: Wanted, stepping?: Stepping): string {
  if (wanted.for === 'sum') return `the sum of ${wanted.count ?? 'all the'} terms`;
  if ('value' in wanted)
    return `${wanted.for === 'position' ? 'the position of' : 'looking for'} ${pretty(wanted.value)}`;
  if (wanted.for !== 'terms')
    return wanted.for === 'rule'
      ? 'the nth term'
      : `the ${stepping ? stepName(stepping) : 'common difference or ratio'}`;
  const { positions } = wanted;
  return positions.length > 3
    ? `${positions.length} terms`
    : `the ${inWords(positions.map(ordinal))} term${positions.length > 1 ? 's' : ''}`;
}

function resultOf(wanted: Wanted, values: readonly Expr[], stepping: Stepping): string {
  if (wanted.for === 'terms')
    return values.map((value, at) => `${ordinal(wanted.positions[at] ?? 0)} term ${pretty(value)}`).join('; ');
  return `${wanted.for === 'step' ? stepName(stepping) : wanted.for === 'rule' ? 'nth term' : wanted.for} ${values.map(pretty).join()}`;
}

function checkInWords(check: SequenceCheck): string {
  const count = 'count' in check ? check.count : 0;
  return {
    step: 'One step from a term does give the next.',
    rule: 'Put in 1 and 3 for $n$: the rule gives the 1st and 3rd terms.',
    'from-first': `The ${ordinal(count)} term should be ${counted(count - 1, 'step')} from the first, and it is.`,
    'from-term': `Starting from the ${ordinal(count)} term takes fewer steps, and ends on the same number.`,
    position: `Term ${count} is indeed that number.`,
    'stepped-over': 'The sequence steps over that number.',
    'moves-away': 'The sequence starts past that number and moves away from it.',
    middle: `Evenly spaced terms balance about their middle, so ${count} times the middle gives the same sum.`,
    few: `Try the same method on the first ${count} terms, which are easy to add.`,
  }[check.by];
}

export const sequences = {
  'pose-sequence'({ args }) {
    const [kind, wanted] = [
      args.isArithmetic ? 'an arithmetic' : 'a geometric',
      inWords(args.wanted.map((each) => nameOf(each, args))),
    ];
    return {
      title: titleOr(`Find ${wanted} of ${kind} sequence`, `A problem on ${kind} sequence`),
      text: 'Each bar is a term, above its position in the sequence.',
    };
  },
  'take-one-step': ({ args }) => ({
    title: 'Take one step',
    text: text`The ${stepName(args)} is ${args.step}: to get from any term to the next, ${moving(args)}.`,
    prompt: text`Which term comes after ${args.from}?`,
  }),
  'compare-neighbours': ({ args }) => ({
    title: 'Compare neighbouring terms',
    text: text`${args.isArithmetic ? 'Subtract each term from the next' : 'Divide each term by the one before'}. The ${stepName(args)} is ${args.step}: this is ${args.isArithmetic ? 'an arithmetic' : 'a geometric'} sequence, in which each step is to ${moving(args)}.`,
    prompt: `What ${args.isArithmetic ? 'is added to each term' : 'is each term multiplied by'} to get the next?`,
  }),
  'step-between-terms': ({ args }) => ({
    title: `Find the ${stepName(args)}`,
    text: `From the ${ordinal(args.from)} term to the ${ordinal(args.to)} there are ${args.to - args.from} equal steps. So each step is to ${moving(args)}.`,
    prompt: `There are ${args.to - args.from} equal steps between the two terms. What is the ${stepName(args)}?`,
  }),
  'back-to-first-term': ({ args: { from } }) => ({
    title: 'Go back to the first term',
    text: `The first term is ${counted(from - 1, 'step')} before the ${ordinal(from)}, so undo that many.`,
  }),
  'continue-sequence': ({ args }) => ({
    title: 'Keep going',
    text: `For each new term, ${moving(args)}. That gives ${inWords(args.found.map(math))}.`,
    prompt: `What is the ${ordinal(args.last)} term?`,
  }),
  'jump-to-term': ({ args }) => ({
    title: `Jump to the ${ordinal(args.position)} term`,
    text: `${COUNTING} So the ${ordinal(args.position)} is ${counted(args.position - 1, 'step')} from it: ${moving(args)} that many times.`,
    prompt: `How many steps lead from the 1st term to the ${ordinal(args.position)}?`,
    hint: 'From the 1st to the 3rd there are 2.',
  }),
  'steps-to-term-n': ({ args }) => ({
    title: 'Count the steps to term n',
    text: text`${COUNTING} So term $n$ is $n - 1$ steps from it: start at ${args.first} and ${moving(args)} that many times.`,
    prompt: 'Which expression gives term $n$?',
  }),
  'simplify-nth-term': ({ args }) => ({
    title: 'Simplify',
    text: args.isArithmetic ? 'Multiply out the bracket and collect the numbers.' : 'A factor of 1 changes nothing.',
  }),
  'steps-to-value': ({ args: { value, position } }) => ({
    title: `Count the steps to ${pretty(value)}`,
    text: `Term $n$ is $n - 1$ steps from the first. Take away the first term, and divide by the size of a step. ${position ? `It is term ${position}.` : 'A position must be one of 1, 2, 3, …, so this is not a term.'}`,
  }),
  'last-term-of-sum': ({ args: { count } }) => ({
    title: 'Find the last term',
    text: `The ${ordinal(count)} term is ${counted(count - 1, 'step')} from the first.`,
  }),
  'pair-the-terms': ({ args: { count, pair } }) => ({
    title: 'Pair the terms',
    text: text`Put the same terms on top in reverse order. What one row gains the other loses, so each of the ${count} columns makes ${pair}.`,
    prompt: 'What do the first and last terms add up to?',
  }),
  'halve-the-pairs': ({ before }) => ({
    title: 'Take half',
    text: text`The columns hold every term twice, so the sum ${before} is half of their total.`,
  }),
  'shift-the-sum': ({ before, args: { step, count } }) => ({
    title: 'Multiply the sum by the ratio',
    text: text`Call the sum ${before}. Multiplying it by ${step} turns each term into the next one. So the first term is lost, and a ${ordinal(count + 1)} is gained.`,
  }),
  'subtract-shifted-sum': () => ({
    title: 'Subtract the sum',
    text: 'All the terms that the two sums share cancel. Only the new last term and the old first term are left.',
  }),
  'divide-shifted-sum': ({ args }) => ({
    title: 'Divide',
    text: text`The left side is ${difference(args.step, ONE)} times the sum, so divide by that.`,
  }),
  'check-sequence'({ args }) {
    const { wanted, results } = args;
    // A power is typeset only where it stands without words.
    const hasPower = !args.isArithmetic && wanted.some((each) => each.for === 'rule');
    const named = capitalised(wanted.map((each, at) => resultOf(each, results[at] ?? [], args)).join('; '));
    return {
      title: 'Check',
      text: args.checks.map(checkInWords).join(' '),
      answer: wanted.length < 2 ? undefined : hasPower ? results.flat().map(pretty).join(' and ') : named,
    };
  },

  'pose-sequence-rule': ({ args: { rule } }) => ({
    title: titleOr(`Terms of the sequence ${pretty(rule)}`, 'Terms of a sequence'),
    text: text`The rule is ${rule}, where $n$ is the position of a term.`,
  }),
  'put-in-positions': ({ args: { positions } }) =>
    positions[0] === 1
      ? { title: 'Try the first position', text: 'For the 1st term, put 1 in place of $n$.' }
      : {
          title: positions.length > 1 ? 'Put in the other positions' : `Put in ${positions[0]}`,
          text: `The rule gives any term directly, without those before it. Put ${inWords(positions.map(String))} in place of $n$.`,
          prompt: `What is the ${ordinal(positions[0] ?? 2)} term?`,
        },
  'add-listed-terms': ({ args }) => ({ title: 'Add the terms', text: `Add up all ${args.count} of them.` }),
  'check-rule-pattern': ({ args }) => ({
    title: 'Check the pattern',
    text: `The sequence starts ${inWords(args.start.map(math))}. Look at how it changes, and see that the answer continues the pattern.`,
  }),
} satisfies StepWords;
