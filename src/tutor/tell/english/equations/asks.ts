import { equation, symbol } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import { pretty } from '../../../../expr/print.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue, sameTree, symbolsOf } from '../../../../expr/walk.js';
import { joinedBy, lastSide } from '../../../../spec/statements.js';
import { monomialOf } from '../../../solve/algebra/monomial.js';
import { termsOf } from '../../../solve/algebra/trees.js';
import type * as Ids from '../../../solve/equations/ids.js';
import { isStraight, sidesOf } from '../../../solve/equations/statements.js';
import type { Trial } from '../../../solve/equations/truth.js';
import { toAnswer } from '../../answer.js';
import { counted, inWords, math, solveTitle, titleOr } from '../phrases.js';
import { leadIn, leadTitle, setInWords } from './answers.js';
import { kindName } from './inequalities.js';
import { askingValue, listed, type StepWords, unknownOf, valuesFor } from './phrases.js';

const COUNTS = {
  one: ['Exactly one solution', 'A conditional equation', 'Consistent and independent'],
  none: ['No solution', 'A contradiction', 'Inconsistent'],
  many: ['Infinitely many solutions', 'An identity', 'Consistent and dependent'],
} as const;
const PROPERTIES = {
  count: ['number of real solutions', ''],
  class: ['class', ''],
  discriminant: ['discriminant', '$b^2 - 4*a*c$'],
  sum: ['sum of the roots', '$-b/a$'],
  product: ['product of the roots', '$c/a$'],
} as const;
const SIGN_MEANS = [
  'is negative, and no real number is its square root. The parabola never meets the axis.',
  'is 0, so adding and subtracting its root give the same number. The parabola just touches the axis.',
  'is positive, so adding and subtracting its root give different numbers. The parabola crosses the axis twice.',
];

const named = ([a, b, c]: Ids.Coefficients): string => `$a$ is ${math(a)}, $b$ is ${math(b)} and $c$ is ${math(c)}`;
const realSolutions = (count: number): string =>
  `${counted(count, 'real solution')}${count === 1 ? ' (a repeated root)' : ''}`;

function howToSee(line: Expr, { kind, view }: Ids.AskRules['pose-equation']): string {
  if (!kind) {
    const hasMinus = sidesOf(line)
      .flatMap(termsOf)
      .some((term) => monomialOf(term).coefficient.sign < 0);
    return `Think of a balance: it stays level as long as you do the same to both sides.${hasMinus ? ' A negative term is a balloon, pulling up.' : ''}`;
  }
  return literalValue(sidesOf(line)[1])?.isZero
    ? `A solution is a value of ${unknownOf(view)} at which the graph of the left side meets the axis.`
    : `Each side is drawn as a graph. A solution is a value of ${unknownOf(view)} at which they have the same height.`;
}

export const askWords: StepWords<Ids.AskRules> = {
  'pose-equation'({ args, before }, { question, solution, isPlayed }) {
    const { whole, kind, view, formula, given = {}, lead, wanted } = args;
    const values = Object.entries(given).map(([name, value]) => equation(symbol(name), value));
    const which = question.ask.kind === 'solve' && question.ask.root;
    const oneRoot = which && `Find the ${which === 'smallest' ? 'smaller' : 'larger'} root of`;
    const ask = formula
      ? `Find ${unknownOf(view)} from ${math(formula)} when ${listed(values)}. First put the numbers in.`
      : wanted
        ? `Find ${math(wanted)}, given that ${math(whole)}. First solve the equation.`
        : `${oneRoot || 'Solve'} ${math(whole)}.`;
    const isReal = solution.result.kind === 'none' && (kind === 'quadratic' || kind === 'polynomial');
    return {
      title: oneRoot
        ? titleOr(`${oneRoot} ${pretty(whole)}`, `${oneRoot} an equation`)
        : (leadTitle(lead, view.letter) ??
          (formula && titleOr(`Find ${pretty(symbol(view.letter))} from ${pretty(formula)}`, 'Use a formula')) ??
          solveTitle(whole, `${kindName(kind)} equation`, question.ask.method === 'graphing' ? ' by graphing' : '')),
      aim: 'Find every solution by steps that keep the two sides equal, then check it.',
      text: `${leadIn(lead)}${ask}${isPlayed ? '' : ` ${howToSee(before, args)}`}`,
      answer: isReal ? 'No real solution' : undefined,
    };
  },
  'check-roots'({ args: { trials } }) {
    const [first, second] = trials as [Trial, Trial?];
    const value = sidesOf(first.worked)[1];
    const outcome =
      !second && literalValue(value)
        ? `Both sides come to ${math(value)}.`
        : `${second ? 'Each time the' : 'The'} two sides are equal.`;
    const meeting = isStraight(first.line)
      ? 'Drawn as graphs, the sides are two lines, and they cross only there.'
      : 'The graphs of the two sides meet there and nowhere else.';
    const roots = listed(trials.flatMap(({ values }) => Object.values(values)));
    return {
      title: 'Check',
      text: `Put ${roots} back into the original equation. ${outcome} ${meeting}`,
      ...askingValue(first),
    };
  },
  'check-any-number'({ args: { problem, isAlways, tried, view }, after }, context) {
    const graphs = isAlways
      ? 'The two sides have one and the same graph.'
      : `The graphs of the two sides ${isStraight(problem) ? 'are parallel lines, which ' : ''}never meet.`;
    const sides =
      tried &&
      (isAlways ? `both sides are ${math(sidesOf(tried.worked)[0])}` : `the sides are ${listed(tried.worked.sides)}`);
    const example = tried ? ` With ${listed(Object.values(tried.values))}, for instance, ${sides}.` : '';
    const answer = isAlways ? setInWords(after, view.letter, context) : undefined;
    return { title: 'Check', text: graphs + example, answer, ...askingValue(tried) };
  },
  'apply-the-condition': ({ args: { conditions, kept, isAnyLost } }) => ({
    title: 'Apply the condition',
    text: `The problem also asks for ${listed(conditions)}, so ${kept.length === 0 ? 'no solution is left' : isAnyLost ? `keep only ${listed(kept)}` : 'nothing is ruled out'}.`,
  }),
  'write-roots-mixed': () => ({
    title: 'Write it as a mixed number',
    text: 'Divide the top by the bottom. The quotient is the whole part, and the remainder stays over the bottom.',
  }),
  'evaluate-what-was-asked': ({ args: { wanted } }) => ({
    title: 'Answer the question',
    text: `Now go back to what was asked, and put the solution in ${math(wanted)}.`,
  }),
  'pose-formula': ({ args: { unknown }, before }) => ({
    title:
      symbolsOf(before).length > 1
        ? solveTitle(before, 'a formula', ` for ${pretty(unknown)}`)
        : solveTitle(before, 'an equation'),
    aim: 'Undo each operation in turn, on both sides, until the letter stands alone.',
    text: `Solve ${math(before)} for ${math(unknown)}. Treat every other symbol as a number that you know, and undo what is done to ${math(unknown)}, the same on both sides.`,
  }),
  'check-formula'({ args: { unknown, result, tried }, quiz }) {
    if (!tried || quiz?.kind !== 'blank')
      return {
        title: 'Check',
        text: `Put ${math(result)} in place of ${math(unknown)} in the original. The two sides are equal, so the balance is level.`,
      };
    const others = valuesFor(Object.fromEntries(Object.entries(tried.values).slice(0, -1)));
    return {
      title: 'Check with numbers',
      text: `With ${others}, the new formula gives ${math(quiz.answer)} for ${math(unknown)}. Those numbers satisfy the original formula too.`,
      prompt: `Use the new formula with ${others}. What is ${math(unknown)}?`,
      isSpareTask: true,
    };
  },
  'pose-candidate': ({ args: { candidate }, before }) => ({
    title: titleOr(
      `Is ${pretty(candidate)} a solution of ${pretty(before)}?`,
      titleOr(`Is ${pretty(candidate)} a solution?`, 'Test a possible solution'),
    ),
    aim: 'A solution is a value that makes the statement true.',
    text: `Is ${math(candidate)} a solution of ${listed(joinedBy('and', before))}? There is no need to solve anything: put the numbers in and compare the sides.`,
  }),
  'try-the-candidate'({ args: { tried, at } }) {
    const title = at === undefined ? 'Work out each side' : `Try statement ${at + 1}`;
    const broken = tried.filled.sides.find((side) => !Number.isFinite(approximate(side))) ?? sidesOf(tried.filled)[0];
    const sides = tried.worked.sides.every(literalValue) ? ` The sides come to ${listed(tried.worked.sides)}.` : '';
    const text = tried.isDefined
      ? `Put ${valuesFor(tried.values)} in ${math(tried.line)}.${sides} So it is ${tried.holds}.`
      : `Putting in ${valuesFor(tried.values)} gives ${math(broken)}, which is **undefined**: it divides by 0 or takes an even root of a negative number.`;
    return { title, text, ...askingValue(tried, false) };
  },
  'judge-the-candidate'({ args: { isSolution }, before }) {
    const needs =
      before.kind === 'logic' && before.op === 'or'
        ? 'One true part is enough. '
        : 'A solution must make every statement true. ';
    return {
      title: 'Decide',
      text: `${before.kind === 'logic' ? needs : ''}So **${isSolution ? 'yes, it is' : 'no, it is not'} a solution**.`,
      prompt: 'Is it a solution?',
      option: (claim) => (sameTree(lastSide(claim), before) ? 'Yes' : 'No'),
      isSpareTask: true,
    };
  },
  'name-the-count'({ args: { count, isSystem, isClassified } }, { solution: { result } }) {
    const verdict = COUNTS[count][isClassified ? (isSystem ? 2 : 1) : 0];
    const found = result.kind === 'line' ? result.values.map(pretty).join(', ') : toAnswer(result).text;
    const detail =
      isClassified && result.kind === 'line'
        ? `infinitely many solutions: ${found}`
        : found.replace(/^[A-Z](?=[a-z]+ )/, (first) => first.toLowerCase());
    return {
      title: isClassified ? 'Classify' : 'Count the solutions',
      text: `${isClassified ? `There ${count === 'many' ? 'are' : 'is'} ${COUNTS[count][0].toLowerCase()}. ` : ''}So the answer is: **${verdict.toLowerCase()}**.`,
      answer: found === verdict ? verdict : `${verdict}: ${detail}`,
    };
  },
  'pose-quadratic-question'({ args: { wanted }, before }) {
    const names = inWords(wanted.map((property) => PROPERTIES[property][0])).replace(' of the roots and', ' and');
    return {
      title: titleOr(`The ${names} of ${pretty(before)}`, `The ${names} of a quadratic`),
      aim: 'Read facts about the roots of a quadratic from its coefficients.',
      text: `Find the ${names} of ${math(before)}. The three coefficients settle that, with no need to solve it.`,
    };
  },
  'read-off-coefficients'({ args: { coefficients, isForRoots, view }, before, after }) {
    const x = 'abcpq'.includes(view.letter) ? 'x' : view.letter;
    const roots = ` If the roots are $p$ and $q$, that side is $a*(${x} - p)*(${x} - q)$. Expanding shows that $b$ is $-a*(p + q)$ and $c$ is $a*p*q$.`;
    return {
      title: 'Read off the coefficients',
      text: `${sameTree(before, after) ? '' : 'First collect every term on the left. '}Match it with $a*${x}^2 + b*${x} + c$. Then ${named(coefficients)}: each keeps its sign.${isForRoots ? roots : ''}`,
    };
  },
  'work-out-property'({ args: { property, coefficients, value } }) {
    const [name, rule] = PROPERTIES[property];
    const text =
      property === 'discriminant'
        ? `The discriminant, ${rule}, is the part under the root in the quadratic formula.`
        : `So the ${name} is ${rule}, which is ${math(value)}.`;
    return {
      title: `Find the ${property}`,
      text,
      prompt: `Here ${named(coefficients)}. Work out ${rule}.`,
      hint: 'Mind the signs.',
    };
  },
  'read-discriminant-sign': ({ args: { value, count } }) => ({
    title: 'Read its sign',
    text: `The discriminant${count === 1 ? '' : `, ${math(value)},`} ${SIGN_MEANS[count]} So the equation has **${realSolutions(count)}**.`,
  }),
  'check-by-solving'({ args: { roots, values, wanted } }) {
    const count = `${realSolutions(roots.length)}${roots.length === 0 ? ': both roots are complex' : ''}`;
    const each = wanted.map((property, at) => `${property} ${pretty(values[at] as Expr)}`);
    const discriminant = values[wanted.indexOf('discriminant')];
    const answer = wanted.includes('count')
      ? `${discriminant ? `The discriminant is ${pretty(discriminant)}, so ` : ''}${count}`
      : wanted.length > 1
        ? each.join(', ')
        : undefined;
    return {
      title: 'Check',
      text: `Solving the equation gives ${listed(roots) || 'no real number'}, which agrees.`,
      answer,
    };
  },
};
