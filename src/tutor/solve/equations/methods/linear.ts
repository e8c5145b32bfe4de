import { equation, iff, or, TRUE, ZERO } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { distinct, isClosed, put } from '../../algebra/trees.js';
import { linearMoves } from '../isolate.js';
import type { Moves } from '../moves.js';
import { rootsOf } from '../roots.js';
import { crossMultiply } from '../rules/denominators.js';
import type { Solving } from '../solving.js';
import { gapOf, isEquation, type Relation, truth } from '../statements.js';
import { holds } from '../truth.js';

/** The moves that isolate the unknown, by the method that was asked for. */
export function movesFor(solving: Solving, line: Expr): Moves | undefined {
  const moves = line.kind === 'relation' ? linearMoves(line, solving.setting) : undefined;
  for (const { rule } of moves?.steps ?? []) {
    if (rule === 'clear-fractions' || rule === 'clear-decimals')
      solving.uses('clearing-fractions', 'common-denominator');
    if (rule === 'open-brackets') solving.uses('distributing');
  }
  if (moves) solving.uses('balancing');
  return moves;
}

export function solveLinear(solving: Solving): boolean {
  const crossing = solving.moves();
  if (solving.method === 'cross-multiplying' && crossing.apply(crossMultiply))
    solving.take(...crossing.steps).uses('cross-multiplying');
  const moves = movesFor(solving, solving.line);
  if (!moves) return false;
  solving.take(...moves.questioned);
  if (isClosed(moves.line)) concludeWithoutLetter(solving);
  return true;
}

export function concludeWithoutLetter(solving: Solving): void {
  const { line, unknown } = solving;
  const isTrue = holds(line);
  const wrong = [
    { claim: iff(line, truth(!isTrue)), slip: 'misjudged-what-is-left' },
    { claim: iff(line, equation(unknown, ZERO)), slip: 'took-the-letter-for-zero' },
  ] as const;
  const after = truth(isTrue);
  solving.add('read-what-is-left', { unknown }, { after, quiz: { kind: 'choice', right: iff(line, after), wrong } });
}

/** Ends the working if the letter cancels from one of these cases and leaves it true: that case is enough. */
export function settleByOneCase(solving: Solving, cases: readonly Expr[], from: 'sizes' | 'far' | 'or'): boolean {
  const sure = cases.find(
    (item) =>
      item.kind === 'relation' &&
      item.sides.length === 2 &&
      gapOf(item)?.value &&
      holds(put(item, solving.letter, ZERO)),
  );
  if (sure) solving.add('one-case-holds', { sure, from, view: solving.view }, { after: TRUE });
  return sure !== undefined;
}

/** Solves `A or B` in one step, when each case is a linear equation. */
export function solveLinearCases(solving: Solving, cases: readonly Expr[], centre?: Expr): boolean {
  const moves = cases.map((item) => (isEquation(item) ? linearMoves(item, solving.setting) : undefined));
  if (!moves.every((each) => each !== undefined)) return false;
  const ends = moves.map(({ line }): Relation => line);
  const open = distinct(ends.filter((end) => !isClosed(end)));
  const after = ends.some((end) => isClosed(end) && holds(end)) ? TRUE : or(...open);
  const longest = Math.max(...moves.map(({ count }) => count));
  if (longest === 0 && open.length === cases.length) return true;
  // The cases are worked side by side: the n-th line holds each after its n-th move.
  const via = Array.from({ length: longest }, (_, at) =>
    or(...cases.map((item, index) => moves[index]?.steps.slice(0, at + 1).at(-1)?.after ?? item)),
  ).slice(-3);
  const args = { recipes: moves.map(({ steps }) => steps), roots: rootsOf(or(...open)), centre };
  solving.add('solve-each-case', { ...args, hasDeadEnd: ends.some(isClosed) && after !== TRUE }, { via, after });
  return true;
}
