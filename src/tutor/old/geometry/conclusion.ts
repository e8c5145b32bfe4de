import { decimal, equation, product, relation, symbol } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty, print } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { childrenOf, literalValue, substitute } from '../../../expr/walk.js';
import { leadingPlace, type Result } from '../answer.js';
import type { LessonBuilder } from '../lesson-builder.js';
import { capitalised, inWords, math } from '../wording.js';
import { figureOf } from './figure.js';
import { occurrences, undo } from './isolate.js';
import type { Deduction } from './plan.js';
import { nameOf, type Solution, sizeOf, unitOf, withUnit } from './solution.js';

/** A value to two decimal places, or to three figures if it is small. */
export function nearly(value: Expr): Expr {
  const near = Rational.fromNumber(approximate(value));
  return decimal(near, Math.max(2, 2 - leadingPlace(near)));
}

/** Puts the result back: into the equation that was solved, or, for a plain formula, into its reverse. */
function checkOf(solution: Solution): { text: string; claim: Expr } {
  const { deductions, values } = solution;
  const { rule, letter, needs } = deductions.findLast(({ law }) => law) ?? (deductions.at(-1) as Deduction);
  const [left, right] = childrenOf(rule) as [Expr, Expr];
  const start = needs.findLast((name) => occurrences(right, name) === 1);
  const back = {
    text: `To check, put it back into ${math(rule)}: the two sides agree.`,
    claim: substitute(rule, values),
  };
  if (left.kind !== 'symbol' || left.name !== letter || !start || /sqrt/.test(print(right))) return back;
  let [side, other] = [
    substitute(right, new Map([...values].filter(([name]) => name !== start))),
    sizeOf(solution, letter),
  ];
  while (side.kind !== 'symbol') {
    const parts = childrenOf(side);
    const move = undo(side.kind === 'product' ? product(...parts) : side, other, start);
    if (!move) return back;
    ({ side, other } = move);
  }
  return {
    text: `To check, work backwards from it: that gives the ${nameOf(solution, start)} again.`,
    claim: equation(other, sizeOf(solution, start)),
  };
}

/** Adds the step that states and checks the answer, and gives that answer. */
export function conclude(lesson: LessonBuilder, solution: Solution, known: ReadonlySet<string>): Result {
  const { asked } = solution;
  const inexact = lesson.request.phrases.has('rounding')
    ? []
    : asked.filter((letter) => !literalValue(sizeOf(solution, letter)));
  const said = asked.map((letter) => {
    const about = inexact.includes(letter)
      ? `, which is about ${withUnit(solution, pretty(nearly(sizeOf(solution, letter))), letter)}`
      : '';
    const name = letter === 'x' ? math(symbol(letter)) : `the ${nameOf(solution, letter)} ${math(symbol(letter))}`;
    return `${name} is ${withUnit(solution, math(sizeOf(solution, letter)), letter)}${about}`;
  });
  const { text, claim } = checkOf(solution);
  lesson.step({
    title: 'Answer and check',
    text: `${capitalised(inWords(said))}. ${text}`,
    claims: [
      claim,
      ...inexact.map((letter) => relation(sizeOf(solution, letter), '≈', nearly(sizeOf(solution, letter)))),
    ],
    picture: figureOf(solution, known),
  });
  const [unit, otherUnit] = new Set(asked.map((letter) => unitOf(solution, letter)));
  const written = asked.map((letter) => {
    const exact = pretty(sizeOf(solution, letter));
    const near = withUnit(solution, pretty(nearly(sizeOf(solution, letter))), letter);
    const value = /sin|cos|tan/.test(print(sizeOf(solution, letter)))
      ? `≈ ${near}`
      : `= ${withUnit(solution, exact, letter)}${inexact.includes(letter) ? ` ≈ ${near}` : ''}`;
    return `${pretty(symbol(letter))} ${value}`;
  });
  return {
    kind: asked.length === 1 ? 'value' : 'list',
    values: asked.map((letter) => sizeOf(solution, letter)),
    unknowns: asked.length > 1 ? asked : undefined,
    unit: otherUnit === undefined && unit ? unit : undefined,
    text: asked.length > 1 || inexact.length > 0 ? written.join(', ') : undefined,
  };
}
