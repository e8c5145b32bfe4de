import { approximate } from '../../../../expr/numeric.js';
import { pretty } from '../../../../expr/print.js';
import { plainText } from '../../../../spec/markup.js';
import type * as Ids from '../../../solve/equations/ids.js';
import { turnsSign } from '../../../solve/equations/moves.js';
import { type Piece, piecesOfLine } from '../../../solve/equations/solution-set.js';
import { isTruth, sidesOf } from '../../../solve/equations/statements.js';
import type { Context } from '../../wording.js';
import { inWords, math, solveTitle } from '../phrases.js';
import { intervalNotation, leadIn, leadTitle, setInWords } from './answers.js';
import { askingValue, byTruth, listed, recipeOf, type StepWords, whichNumbers } from './phrases.js';

export const kindName = (kind: Ids.EquationKind | 'linear' = 'linear'): string =>
  kind === 'absolute' ? 'an absolute-value' : kind === 'exponential' ? 'an exponential' : `a ${kind}`;

function describeEnds(pieces: readonly Piece[]): string {
  const ends = [...new Set(pieces.flatMap(({ from, to }) => [from ?? [], to ?? []].flat()))];
  const say = (included: boolean, look: string, fate: string): string => {
    const numbers = ends.filter((end) => end.included === included).map(({ at }) => at);
    if (numbers.length > 1) return `The ${look} dots show that ${listed(numbers)} are ${fate}. `;
    return numbers.length > 0 ? `The ${look} dot shows that ${listed(numbers)} is ${fate}. ` : '';
  };
  return say(true, 'filled', 'included') + say(false, 'hollow', 'left out');
}

const integersAsked = ({ question: { ask } }: Context) => (ask.kind === 'solve' ? ask.integers : undefined);

export const inequalityWords: StepWords<Ids.InequalityRules> = {
  'pose-inequality'({ args: { kind, lead, view }, before }, context) {
    const which = integersAsked(context);
    const wanted = which === 'all' ? 'integers that satisfy' : `${which} integer that satisfies`;
    return {
      title:
        leadTitle(lead, view.letter) ?? solveTitle(before, `${kindName(kind)} inequality`, which ? ' in integers' : ''),
      aim: 'Find all the numbers that make the inequality true, and show them on a number line.',
      text: `${leadIn(lead)}${which ? `Find the ${wanted}` : 'Solve'} ${math(before)}. Drag the test point to see which numbers make it true. The steps will find all of them.`,
    };
  },
  'undo-root-in-inequality'({ args: { root, bound, index, outcome } }) {
    const raising =
      index === 2 ? 'Square both sides' : index === 3 ? 'Cube both sides' : `Raise both sides to the power ${index}`;
    const order =
      index % 2 === 1
        ? 'An odd power keeps numbers in their order'
        : 'Neither side is negative, so their powers are in the same order';
    const never = `${math(root)} is **never negative**`;
    return {
      raised: { title: raising, text: `${order}.` },
      'raised-where-defined': {
        title: raising,
        text: `${order}. What is under the root must also be **at least 0**, or there is no root.`,
      },
      'wherever-defined': {
        title: 'Look at the signs',
        text: `${never}, so it is never below ${math(bound)}. It only has to exist: what is under it must be at least 0.`,
      },
      never: { title: 'Look at the signs', text: `${never}, so it can never be that small.` },
    }[outcome];
  },
  'pick-out-a-root': ({ args: { which, kept, other } }) => ({
    title: `Pick the ${which === 'smallest' ? 'smaller' : 'larger'} root`,
    text: `${math(kept)} lies to the ${which === 'smallest' ? 'left' : 'right'} of ${math(other)} on the number line.`,
  }),
  'split-double-inequality': () => ({
    title: 'Split it in two',
    text: 'A double inequality is two inequalities that must both hold.',
  }),
  'solve-one-part'({ args: { at, part, solved, recipe } }) {
    const turns = recipe.some(turnsSign) ? ' That last number is negative, so **the sign turns round**.' : '';
    const fate =
      solved.kind === 'constant'
        ? ` The letter drops out, so this part is ${isTruth(solved, true) ? 'always' : 'never'} true.`
        : '';
    return {
      title: `Solve the ${['first', 'second', 'third'][at] ?? 'next'} part`,
      text: `On both sides of ${math(part)}, ${recipeOf(recipe)}.${turns}${fate}`,
    };
  },
  'one-part-holds': () => ({
    title: 'Join the parts',
    text: '**Or** means that one part is enough, and this one always holds.',
  }),
  'join-the-parts': ({ args: { needsBoth }, after }) => ({
    title: needsBoth ? 'Keep the overlap' : 'Join the parts',
    text: needsBoth
      ? `**And** means that both parts must hold, so keep only the numbers where their rows overlap.${isTruth(after, false) ? ' There are none.' : ''}`
      : '**Or** means that one part is enough, so keep every number that is in either row.',
    prompt: 'Put the parts together. Which numbers are solutions?',
    option: whichNumbers,
  }),
  'compare-with-zero': () => ({
    title: 'Compare with 0',
    text: 'Do not multiply by a denominator whose sign is unknown. Instead, bring everything to the left and write it as one fraction.',
  }),
  'find-critical-values': ({ args: { critical, hasSurds, view } }) => ({
    title: 'Find where the sign can change',
    text:
      critical.length === 0
        ? 'The left side is never 0: its graph does not meet the axis. So it has the same sign everywhere.'
        : `The left side can change sign only where it is 0${view.excluded.length > 0 ? ' or undefined' : ''}: at ${listed(critical)}.${hasSurds ? ' The quadratic formula gives these.' : ''} That cuts the number line into ${critical.length + 1} stretches.`,
  }),
  'test-each-stretch'({ args: { trials } }) {
    const signs = trials.map(
      ({ worked, values }) =>
        `${approximate(sidesOf(worked)[0]) > 0 ? 'positive' : 'negative'} at ${listed(Object.values(values))}`,
    );
    return {
      title: trials.length > 1 ? 'Test each stretch' : 'Test one number',
      text: `One number tells the sign of its whole stretch. The left side is ${inWords(signs)}.`,
      ...askingValue(trials[0], false),
    };
  },
  'choose-the-stretches'({ args: { line, hasZeros, view } }) {
    const op = line.ops.join();
    const edges = hasZeros ? ` The points where it is 0 ${op.endsWith('=') ? 'count too' : 'do not count'}.` : '';
    return {
      title: 'Choose the stretches',
      text: `Keep the stretches where ${math(sidesOf(line)[0])} is ${op.startsWith('>') ? 'positive' : 'negative'}.${edges}${view.excluded.length > 0 ? ' An excluded value never counts.' : ''}`,
    };
  },
  'show-solution-set'({ after }, { solution }) {
    const pieces = piecesOfLine(after);
    const end = pieces[0]?.from ?? pieces[0]?.to;
    return {
      title: 'Show the solutions',
      text:
        pieces.length > 0
          ? `The solutions are shaded. ${describeEnds(pieces)}In interval notation that is ${plainText(intervalNotation(pieces))}.`
          : 'No number lies between those ends in that order, so there is **no solution**.',
      prompt: end && `Is ${math(end.at)} itself a solution?`,
      option: byTruth('Yes', 'No'),
      isSpareTask: solution.steps.filter(({ mistakes }) => mistakes?.length).length > 1,
    };
  },
  'try-a-test-point'({ args: { sample, trials, view }, after }, context) {
    const [[first, second], isNever] = [trials, isTruth(after, false)];
    const outcome =
      first?.worked.sides.length === 2 && !second && !isNever ? `: the sides are ${listed(first.worked.sides)}` : '';
    const where = isNever
      ? 'it fails everywhere'
      : `it is true ${isTruth(after, true) ? 'everywhere' : 'exactly on the shaded part'}`;
    return {
      title: 'Check',
      text: `Try ${math(sample)} in the original problem${outcome}, and it is ${!isNever}. Now drag the test point: ${where}.`,
      answer: integersAsked(context) ? undefined : setInWords(after, view.letter, context),
      ...askingValue(first),
    };
  },
  'pick-out-integers': ({ args: { values, from } }, context) =>
    from
      ? {
          title: `Pick the ${integersAsked(context)} integer`,
          text: `Start at ${math(from)}, which counts only if its dot is filled, and go into the shaded part. The first integer there is ${listed(values)}.`,
        }
      : {
          title: 'Pick out the integers',
          text: `An end counts only if its dot is filled. ${values.length > 0 ? `The shaded part holds ${listed(values)}.` : 'No integer is shaded.'}`,
          answer: values.map(pretty).join(', ') || undefined,
        },
};
