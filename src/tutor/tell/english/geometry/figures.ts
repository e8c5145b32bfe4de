import { symbol } from '../../../../expr/build.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, contains, sameTree } from '../../../../expr/walk.js';
import { plainText } from '../../../../spec/markup.js';
import type { Shape } from '../../../problem/geometry.js';
import { factsOf } from '../../../problem.js';
import { sidesOf } from '../../../solve/equations/statements.js';
import type { FigureRules } from '../../../solve/geometry/ids.js';
import type { Question } from '../../../solve/solution.js';
import { askingNumber, listed, type StepWords, valuesFor } from '../equations/phrases.js';
import { capitalised, inWords, math, titleOr } from '../phrases.js';
import { nameOf, quantityOf } from '../stories/quantities.js';
import { LAWS } from './laws.js';

const OWN_NAMES: Partial<Record<Shape, string>> = {
  shadows: 'two things and their shadows',
  'isosceles-angles': 'an isosceles triangle',
  'parallelogram-angles': 'a parallelogram',
  'exterior-angle': 'a triangle',
};

/** With its article: "a rectangle". A polygon is named by how many angles it has. */
export function shapeName(shape: Shape, angles = 0): string {
  if (shape === 'polygon-angles')
    return ['a triangle', 'a quadrilateral', 'a pentagon', 'a hexagon'][angles - 3] ?? 'a polygon';
  const name = shape.replaceAll('-', ' ');
  return OWN_NAMES[shape] ?? (/angles\b/.test(name) ? name : `${/^[aeiou]/.test(name) ? 'an' : 'a'} ${name}`);
}

export const cornersIn = (quantities: Question['quantities']): number =>
  new Set(
    quantities.flatMap(({ name, unit, label }) =>
      unit === '°' && (/^[A-Z]$/.test(name) || label.endsWith(`angle ${name}`)) ? name : [],
    ),
  ).size;

function called(letter: string, { quantities }: Question): string | undefined {
  const quantity = quantityOf(letter, quantities);
  return quantity?.values && nameOf(quantity);
}

/** The operations that a formula calls for, in the order in which they are done. */
function orderOfWork(unworked: Expr): string {
  const has = (kind: Expr['kind']): boolean => contains(unworked, (node) => node.kind === kind);
  const moves = [
    childrenOf(unworked).some((part) => contains(part, (node) => node.kind === 'sum')) && 'work out the brackets',
    has('power') && 'work out the powers',
    has('product') && 'multiply',
    unworked.kind === 'quotient' && 'divide',
    unworked.kind === 'sum' && (has('neg') ? 'subtract' : 'add'),
    unworked.kind === 'call' && unworked.name === 'sqrt' && 'take the square root',
  ].filter((move) => move !== false);
  return moves.length > 0 ? ` ${capitalised(moves.join(', then '))}.` : '';
}

const MISSES = {
  acute: 'the largest angle is less than 90°',
  obtuse: 'the largest angle is more than 90°',
  none: 'in fact the two shorter sides cannot even meet to make a triangle',
};

export const figureWords: StepWords<FigureRules> = {
  'pose-figure'({ args: { asked, idle } }, { question }) {
    const [figure] = factsOf(question.facts, 'shape');
    const shape = shapeName(figure?.shape ?? 'polygon', cornersIn(question.quantities));
    const names = asked.map((letter) => called(letter, question));
    const wanted = inWords(names.map((name, at) => (name ? `the ${name}` : pretty(symbol(asked[at] as string)))));
    const letters = names.map((name = '', at) => {
      const letter = asked[at] as string;
      const [words, joint] = [
        name.replace(new RegExp(` ${letter}$`), ''),
        / [A-Z]{2,3}$/.test(name) ? ', which we call ' : ' ',
      ];
      return `${words ? `the ${plainText(words)}${joint}` : ''}${math(symbol(letter))}`;
    });
    const isOutdoors = question.quantities.some(({ label }) => /ladder|wall|ground|slanted/.test(label));
    const title =
      isOutdoors || wanted.endsWith('from the start')
        ? `Find ${wanted}`
        : /^an? /.test(shape) && names.every(Boolean)
          ? `Find ${wanted.replace(/the (?=(?:side|angle) [A-Z])/g, '')} ${/ [A-Z]{1,3}$/.test(wanted) ? 'in' : 'of'} ${shape}`
          : /^an? /.test(shape)
            ? `Find ${wanted} in ${shape}`
            : `${capitalised(shape)}: find ${wanted}`;
    return {
      title: titleOr(title, `Find the missing measures of ${shape}`),
      text: `${isOutdoors ? 'The ground, the height and the slant make a right triangle.' : 'The figure shows what is known.'} We want ${inWords(letters)}.${idle.length > 0 ? ` We will not need ${listed(idle.map(symbol), 'or')}.` : ''}`,
    };
  },
  'state-law'({ args: { law }, quiz }, { question }) {
    const [title, why] = LAWS[law.id];
    const pi = factsOf(question.facts, 'shape')[0]?.pi;
    const note = pi && contains(law.rule, (node) => node === pi) ? ` Here ${math(pi)} stands for π, as asked.` : '';
    return {
      title,
      text: `${why} So ${math(law.rule)}.${note}`,
      prompt: quiz && 'Which equation fits this figure?',
    };
  },
  'fill-in-law'({ args: { law, known, sought, isDirect, isAsked }, before, after, quiz }) {
    const unworked = sidesOf(before)[1];
    const keepsPi =
      isDirect && contains(after, (node) => node.kind === 'constant')
        ? ' Leave π as it is, so that the result stays exact.'
        : '';
    const then = isDirect
      ? orderOfWork(unworked)
      : sameTree(before, after)
        ? ''
        : ' Then do the arithmetic that does not involve the unknown.';
    return {
      title: isDirect ? 'Work it out' : 'Put the numbers in',
      text: `Put in ${valuesFor(known)}.${then}${keepsPi}${isDirect || !sameTree(before, after) ? '' : ` That gives ${math(after)}.`}`,
      prompt: quiz && `In ${math(law.rule)}, put ${valuesFor(known)}. ${askingNumber(symbol(sought), quiz)}`,
      hint: `Work out ${math(unworked)}.`,
      isSpareTask: !isAsked,
    };
  },
  'choose-the-longer'({ args: { order } }) {
    const text = `The two solutions are the same figure, turned round. Call the longer side ${math(sidesOf(order)[0])}.`;
    return { title: 'Choose between the two', text };
  },
  'pose-right-angle-test': ({ args: { sides } }) => ({
    title: 'Is it a right triangle?',
    text: `Do ${listed(sides)} make a right triangle? A triangle has a right angle exactly when the squares of its two shorter sides add up to the square of the longest.`,
  }),
  'square-shorter-sides': ({ args: { sides }, before }) => ({
    title: 'Square the shorter sides',
    text: `The shorter sides are ${listed(sides.slice(0, 2))}. Square each, and add.`,
    prompt: `What is ${math(sidesOf(before)[0])}?`,
    hint: 'Square each number before you add.',
  }),
  'square-longest-side': ({ args: { sides } }) => ({
    title: 'Square the longest side',
    text: `Only the longest side, ${listed(sides.slice(2))}, could be the hypotenuse.`,
  }),
  'compare-the-squares': ({ args: { corner } }) => ({
    title: 'Compare',
    text:
      corner === 'right'
        ? 'They are equal, so it **is** a right triangle.'
        : `They differ, so it is **not** a right triangle: ${MISSES[corner]}.`,
  }),
};
