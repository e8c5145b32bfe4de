import { symbol, tuple } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, literalValue } from '../../../../expr/walk.js';
import { lastSide } from '../../../../spec/statements.js';
import { isClosed } from '../../../solve/algebra/trees.js';
import type * as Ids from '../../../solve/equations/ids.js';
import { isStraight, isTruth, sidesOf } from '../../../solve/equations/statements.js';
import type { Context } from '../../wording.js';
import { capitalised, inWords, math, solveTitle } from '../phrases.js';
import { leadIn } from './answers.js';
import { askingValue, byTruth, listed, recipeOf, type StepWords, valuesFor } from './phrases.js';

const numbered = (...rows: number[]): string =>
  `equation${rows.length > 1 ? 's' : ''} ${inWords(rows.map((at) => `(${at + 1})`))}`;
const multiplying = (scalings: Ids.SystemRules['match-terms']['scalings']): string =>
  `multiply ${inWords(scalings.map(({ row, by }) => `${numbered(row)} by ${math(by)}`))}`;
const isFlat = ({ letters }: Ids.Plane): boolean => letters.length === 2;
const isCurved = ({ original }: Ids.Plane): boolean => !original.every(isStraight);

function answerFor(plane: Ids.Plane, { solution: { result }, question }: Context): string | undefined {
  const shown = result.values.map(pretty);
  if (result.kind === 'line') return `Infinitely many solutions: ${shown.join(' and ')}`;
  if (result.kind === 'list') return `${pretty(tuple(...plane.letters.map(symbol)))} is ${shown.join(' or ')}`;
  if (result.kind === 'none') return isCurved(plane) ? 'No real solution' : undefined;
  return question.ask.form === 'ordered-pair' ? pretty(tuple(...result.values)) : undefined;
}

export const systemWords: StepWords<Ids.SystemRules> = {
  'pose-system'({ args: { plane, wanted, lead }, before }, context) {
    const { original } = plane;
    const { method } = context.question.ask;
    const rows = inWords(original.map((row, at) => `(${at + 1})\u00a0${math(row)}`));
    const plan = isCurved(plane)
      ? 'A solution is a point on both graphs. A curve can give more than one.'
      : isFlat(plane)
        ? `Each equation is a line, and a solution is a point on ${original.length === 2 ? 'both' : 'all of them'}.`
        : 'The plan is to remove one letter at a time.';
    return {
      title: solveTitle(before, 'a system', method ? ` by ${method}` : ''),
      aim: 'Find the values that satisfy all the equations at once.',
      text: `${leadIn(lead)}${wanted ? `Find ${math(wanted)}, given` : 'Solve the system'} ${rows}. ${plan}`,
      answer: answerFor(plane, context),
    };
  },
  'line-up-terms': ({ args: { scalings, moved } }) => ({
    title: 'Line up the terms',
    text: `${scalings.length > 0 ? `${capitalised(multiplying(scalings))}, to get whole numbers. ` : ''}${moved.length > 0 ? `Rewrite ${numbered(...moved)} with the letters in order on the left and the number on the right. ` : ''}Each equation keeps its own solutions.`,
  }),
  'solve-one-row'({ args: { row, unknown, recipe, why, plane, rows } }) {
    const [name, line] = [math(unknown), rows[row] as Expr];
    const reason =
      why && { easiest: `${name} is the easiest letter to get on its own. `, last: `Only ${name} is left now. ` }[why];
    const way = pretty(unknown) === plane.letters[0] ? 'vertical' : 'horizontal';
    const isNumber = !isClosed(line) && isClosed(sidesOf(line)[1]);
    return {
      title: isClosed(line) ? `Simplify ${numbered(row)}` : `Solve for ${pretty(unknown)}`,
      text: `${reason ?? ''}In ${numbered(row)}, ${recipeOf(recipe)}.${isNumber && isFlat(plane) ? ` Its graph is a ${way} line through the crossing.` : ''}`,
      prompt: `Solve ${numbered(row)}. What is ${name}?`,
      hint: `${capitalised(recipeOf(recipe))}.`,
    };
  },
  'substitute-row': ({ args: { row, others, unknown, value } }) => ({
    title: 'Substitute',
    text: `${capitalised(numbered(row))} says that ${math(unknown)} is the same as ${math(value)}. Put that in place of ${math(unknown)} in ${numbered(...others)}, so that ${math(unknown)} is gone from ${others.length > 1 ? 'them' : 'it'}.`,
    prompt: `Replace ${math(unknown)} in ${numbered(...others.slice(0, 1))}. What do you get?`,
  }),
  'match-terms': ({ args: { unknown, scalings, terms } }) => ({
    title: `Match the ${pretty(unknown)} terms`,
    text: `${capitalised(multiplying(scalings))}, so that the ${math(unknown)} terms become opposites: ${listed(terms)}. A multiple of an equation has the same solutions.`,
  }),
  'eliminate-letter'({ args: { row, other, unknown, terms, scalings, subtracts, restores, isOneOfSeveral } }) {
    const combining = subtracts ? `subtract ${numbered(row)} from ${numbered(other)}` : `add ${numbered(row, other)}`;
    const order = capitalised(scalings.length > 0 ? `${multiplying(scalings)}, then ${combining}` : combining);
    return {
      title: `Eliminate ${pretty(unknown)}${isOneOfSeveral ? ` from (${other + 1})` : ''}`,
      text: `${order}, column by column. The terms ${listed(terms)} cancel. The result takes the place of (${other + 1})${restores ? `, and (${row + 1}) goes back to its simpler form` : ''}.`,
      prompt: `${order}. What do you get?`,
    };
  },
  'simplify-row': ({ args: { row } }) => ({
    title: `Simplify ${numbered(row)}`,
    text: 'Remove any brackets and collect the like terms. The letters cancel.',
  }),
  'read-empty-row'({ args: { isTrue, plane } }) {
    const isPair = isFlat(plane) && plane.original.length === 2;
    const meaning = isTrue
      ? `that equation only repeats the rest${isPair ? ': both have the same line' : ''}. Leave it out`
      : `no numbers satisfy all the equations. The system is **inconsistent**${isPair ? ': its lines are parallel' : ''}`;
    return {
      title: 'Read what is left',
      text: `The letters have dropped out and left a ${isTrue} statement, so ${meaning}.`,
      prompt: 'An equation has lost all its letters. What does that tell you?',
      option: byTruth('It is always true, so it adds nothing', 'It is never true, so there is no solution'),
    };
  },
  'substitute-back': ({ args: { row, unknown, known, isAlone } }) => ({
    title: `Find ${pretty(unknown)}`,
    text: `Put ${valuesFor(known)} in ${numbered(row)}, and ${isAlone ? 'work it out' : `solve for ${math(unknown)}`}.`,
    prompt: `Put ${valuesFor(known)} in ${numbered(row)}. What is ${math(unknown)}?`,
  }),
  'draw-row-line'({ args: { row, rows, start, slope, isUpright, isRearranged } }) {
    const name = math(sidesOf(rows[row] as Expr)[0]);
    const how = isUpright
      ? `It is a vertical line through ${math(start)}.`
      : literalValue(slope)?.isZero
        ? `It is a horizontal line at height ${math(start)}.`
        : `The line meets the ${name}-axis at ${math(start)} and has slope ${math(slope)}.`;
    return {
      title: `Draw line (${row + 1})`,
      text: `${isRearranged ? `Solve ${numbered(row)} for ${name}. ` : ''}${how}`,
    };
  },
  'compare-row-lines': ({ args: { isSame } }) => ({
    title: 'Compare the lines',
    text: isSame
      ? 'The two equations have the same line.'
      : 'The lines have the same direction but are apart. Parallel lines never meet, so there is **no solution**.',
    prompt: 'Which points lie on both lines?',
    option: (claim) => (isTruth(lastSide(claim), false) ? 'None' : 'Every point of line (1)'),
  }),
  'read-rows-crossing'({ after }) {
    const pointOf = (line: Expr): Expr[] => childrenOf(line).map((part) => sidesOf(part)[1]);
    const isOnGrid = pointOf(after).every((value) => literalValue(value)?.isInteger);
    return {
      title: 'Read the crossing',
      text: `A point on both lines satisfies both equations, and there is just one.${isOnGrid ? '' : ' It lies between the grid lines, so the check that follows matters.'}`,
      prompt: 'Where do the lines cross?',
      option: (claim) => math(tuple(...pointOf(lastSide(claim)))),
    };
  },
  'substitute-into-curve': ({ args: { row, subject, value, isAlone, cancels } }) => ({
    title: cancels ? `Eliminate ${pretty(subject)}` : 'Substitute',
    text: `${isAlone ? 'Equation' : 'Rearranged, equation'} (${row + 1}) says that ${math(subject)} is ${math(value)}. ${cancels ? `Take the matching multiple of that from ${numbered(1 - row)}, so that ${math(subject)} cancels` : `Put that into ${numbered(1 - row)}`}, and only one letter is left.`,
  }),
  'find-partners': ({ args: { subject, roots, tried } }) => ({
    title: `Find ${pretty(childrenOf(subject)[0] ?? subject)}`,
    text: `Put ${listed(roots, 'and then')} in ${math(sidesOf(tried.line)[0])}, which gives ${math(subject)}.${subject.kind === 'power' ? ' A positive square has two roots, and a negative one has none.' : ''}${roots.length > 1 ? ' Each value has its own partners, so keep them in pairs.' : ''}`,
    ...askingValue(tried),
  }),
  'check-system'({ args: { plane, tried, free } }) {
    const checked = `Put ${valuesFor(tried?.values ?? {})} in the original equations: each is true.`;
    const text =
      free.length > 0
        ? `The system is **dependent**: ${listed(free)} can be any number, so there are infinitely many solutions. Try one. ${checked}`
        : isCurved(plane)
          ? 'Each pair fits both of the original equations, and is a point where the graphs meet.'
          : `${checked}${isFlat(plane) ? ' That point is where the original lines cross.' : ''}`;
    return { title: free.length > 0 ? 'Infinitely many solutions' : 'Check', text, ...askingValue(tried) };
  },
};
