import { equation, FALSE, iff, or, TRUE, ZERO } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { choice } from '../tasks.js';
import { math } from '../wording.js';
import { isolateMoves } from './isolate.js';
import type { Move } from './move.js';
import { pointsOnLine } from './number-lines.js';
import { type Drawing, onBalance, type Solving } from './solving.js';
import { distinct, isClosed, isEquation, mentions, nodesOf, put, type Relation, sidesOf, truth } from './statements.js';
import { crossMultiplied } from './tidy.js';
import { holds } from './truth.js';

export function solveLinear(solving: Solving, start: Relation): boolean {
  const crossed = solving.method === 'cross-multiplying' ? crossMultiplied(start) : undefined;
  if (crossed) {
    solving.uses('cross-multiplying');
    const text =
      'Multiply both sides by both denominators. Each numerator ends up multiplied by the denominator across from it.';
    solving.step({ title: 'Cross-multiply', text, to: [crossed], picture: onBalance(crossed) });
  }
  const moves = linearMoves(solving, crossed ?? start);
  if (!moves) return false;
  solving.play(moves);
  const last = moves.at(-1)?.to ?? crossed ?? start;
  if (!mentions(last, solving.letter)) concludeWithoutLetter(solving, last, onBalance(last));
  return true;
}

/** The moves that isolate the unknown, by the method that was asked for. */
export function linearMoves(solving: Solving, line: Relation): Move[] | undefined {
  const alwaysClear = solving.method === 'clearing-fractions' || solving.method === 'common-denominator';
  const moves = isolateMoves(line, solving.unknown, solving.notation, { alwaysClear });
  if (moves?.some((move) => move.title.startsWith('Clear'))) solving.uses('clearing-fractions', 'common-denominator');
  if (moves?.some((move) => move.title === 'Remove the brackets')) solving.uses('distributing');
  if (moves) solving.uses('balancing');
  return moves;
}

export function concludeWithoutLetter(solving: Solving, line: Relation, picture: Drawing): void {
  const isTrue = holds(line);
  const letter = math(solving.unknown);
  const options = [
    {
      claim: iff(line, TRUE),
      text: 'Every number is a solution',
      feedback: 'What is left is false, and no number can make it true.',
    },
    {
      claim: iff(line, FALSE),
      text: 'No number is a solution',
      feedback: 'What is left is true, whichever number you choose.',
    },
    {
      claim: iff(line, equation(solving.unknown, ZERO)),
      text: `Only 0 is a solution`,
      feedback: `The letter has dropped out, which does not make it 0.`,
    },
  ] as const;
  const { claim, text } = options[isTrue ? 0 : 1];
  solving.step({
    title: 'Read what is left',
    text: `${letter} has dropped out, and what is left is ${isTrue ? 'true' : 'false'} whatever ${letter} is. So **${isTrue ? 'every' : 'no'} number** satisfies it.`,
    to: [truth(isTrue)],
    picture,
    task: choice(`There is no ${letter} left. What does that tell you?`, { claim, text }, [
      options[isTrue ? 1 : 0],
      options[2],
    ]),
  });
}

/** Ends the working if the letter cancels from one of these cases and leaves it true: that case is enough. */
export function settleByOneCase(solving: Solving, cases: readonly Expr[], why: string, picture?: Drawing): boolean {
  const sure = cases.find((item) => {
    const [left, right, more] =
      item.kind === 'relation' ? item.sides.map((side) => solving.notation.tryRead(side)) : [];
    return left && right && !more && left.sub(right).value && holds(put(item, solving.letter, ZERO));
  });
  if (!sure) return false;
  solving.step({
    title: 'One case always holds',
    text: `${why} In ${math(sure)} the letter cancels and leaves a true statement, so **every number** is a solution.`,
    to: [TRUE],
    picture,
  });
  return true;
}

/** Lines of moves made side by side: the n-th line holds each part after its n-th move. */
export function inParallel(
  parts: readonly Expr[],
  moves: readonly (readonly Move[])[],
  join: (...parts: Expr[]) => Expr,
): Expr[] {
  const longest = Math.max(...moves.map((list) => list.length));
  const lines = Array.from({ length: longest }, (_, at) =>
    join(...parts.map((part, index) => moves[index]?.slice(0, at + 1).at(-1)?.to ?? part)),
  );
  return lines.length > 3 ? lines.slice(-3) : lines;
}

/** What the moves do, in a few words: "subtract 3, then divide by 2". */
export const recipe = (moves: readonly Move[]): string =>
  moves
    .filter((move) => move.title !== 'Swap the sides')
    .map((move) => move.title.charAt(0).toLowerCase() + move.title.slice(1))
    .reduce((words, order, at, all) => words + (at === 0 ? '' : at === all.length - 1 ? ', then ' : ', ') + order, '');

/** Solves `A or B` when each case is a linear equation. */
export function solveLinearCases(solving: Solving, cases: readonly Expr[], picture?: Drawing): boolean {
  const moves = cases.map((item) =>
    isEquation(item) ? isolateMoves(item, solving.unknown, solving.notation) : undefined,
  );
  if (!moves.every((list) => list !== undefined)) return false;
  const ends = cases.map((item, at) => moves[at]?.at(-1)?.to ?? (item as Relation));
  const roots = distinct(ends.filter((end) => !isClosed(end)));
  const result = ends.some((end) => isClosed(end) && holds(end)) ? TRUE : or(...roots);
  const recipes = cases.flatMap((item, at) => {
    const words = recipe(moves[at] ?? []);
    return words ? [`In ${math(item)}, ${words}.`] : [];
  });
  const [shared] = new Set(moves.map(recipe)).size === 1 ? moves.map(recipe) : [];
  const hasDeadEnd = ends.some((end) => isClosed(end) && !holds(end));
  if (recipes.length === 0 && nodesOf(result, isEquation).length === cases.length) return true;
  solving.step({
    title: 'Solve each equation',
    text: `Each case is a small equation, so do the same to both its sides. ${shared ? `In each, ${shared}.` : recipes.join(' ')}${hasDeadEnd ? ' A case that ends in a false statement gives no solution.' : ''}`,
    to: [...inParallel(cases, moves, or), result],
    picture: picture ?? pointsOnLine(roots.map((root) => sidesOf(root as Relation)[1])),
  });
  return true;
}
