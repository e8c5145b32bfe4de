import { call, equation, num, symbol } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, sameTree, substitute, symbolsOf } from '../../../expr/walk.js';
import { exactValue } from '../../../kernel/exact.js';
import { blank } from '../tasks.js';
import { inWords, math } from '../wording.js';
import { trial } from './checking.js';
import { onBalance, type Solving } from './solving.js';
import { mapSides, put, type Relation } from './statements.js';
import { holds } from './truth.js';

const SAMPLES = [
  [12, 3, 2, 4, 6, 5],
  [6, 2, 3, 5, 4, 1],
  [2, 6, 4, 3, 1, 5],
  [5, 3, 4, 2, 1, 6],
  [3, 5, 4, 2, 1, 6],
  [8, 2, 1, 4, 3, 5],
  [50, 10, 5, 2, 4, 1],
];

/** Ends a rearrangement by putting the result back, with small numbers where some give a rational result. */
export function checkFormula(solving: Solving, problem: Relation, result: Expr, conditions: readonly Expr[]): void {
  const { letter, unknown, notation } = solving;
  const others = symbolsOf(problem).filter((name) => name !== letter);
  const examples = SAMPLES.flatMap((sample) => {
    const values = new Map(others.map((name, at) => [name, num(sample[at] ?? at + 1)]));
    const value = exactValue(substitute(result, values));
    if (!value) return [];
    const all = new Map([...values, [letter, notation.number(value)]]);
    const tried = trial(problem, all, notation);
    const isFit =
      tried.holds &&
      tried.worked.sides.every(literalValue) &&
      conditions.every((condition) => holds(substitute(condition, all)));
    return isFit ? [{ values, value, tried }] : [];
  });
  const example = examples.find(({ value }) => value.isInteger && value.sign > 0) ?? examples[0];
  if (!example || others.length === 0) {
    const filled = mapSides(problem, (side) => put(side, letter, result));
    const text = `Put ${math(result)} in place of ${math(unknown)} in the original. The two sides are equal, so the balance is level.`;
    solving.step({ title: 'Check', text, claims: [filled], picture: onBalance(filled) });
    return;
  }
  const { values, tried } = example;
  const [filled, value] = [substitute(result, values), notation.number(example.value)];
  const named = inWords([...values].map(([name, number]) => `${math(number)} for ${math(symbol(name))}`));
  solving.step({
    title: 'Check with numbers',
    text: `With ${named}, the new formula gives ${math(value)} for ${math(unknown)}. Those numbers satisfy the original formula too.`,
    claims: [...(sameTree(filled, value) ? [] : [equation(filled, value)]), ...tried.claims].filter(
      (claim, at, all) => !all.slice(0, at).some((other) => sameTree(other, claim)),
    ),
    picture: () => [call('balance', tried.filled)],
    task:
      solving.taskCount === 0
        ? blank(`Use the new formula with ${named}. What is ${math(unknown)}?`, value, filled)
        : undefined,
  });
}
