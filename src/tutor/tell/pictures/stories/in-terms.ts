import { list, ZERO } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import type { CallNode, Expr } from '../../../../expr/tree.js';
import { childrenOf, contains, symbolsOf } from '../../../../expr/walk.js';
import { factsOf } from '../../../problem.js';
import type { Question } from '../../../solve/solution.js';
import type { Standing } from '../../../solve/stories/ids.js';
import { freeLetters } from '../handles.js';
import { situation } from './situation.js';

export const isCall = (expr: Expr | undefined, name: string): expr is CallNode =>
  expr?.kind === 'call' && expr.name === name;
export const hasGaps = (picture: Expr): boolean =>
  contains(picture, (node) => node.kind === 'text' && node.text.includes('?'));

/** The story's tape or table with what it shows written in `letter`, if all of that can follow a handle. */
export function inTermsOf(question: Question, standing: Standing, letter: string): CallNode | undefined {
  const picture = situation(question, standing, true).at(-1);
  if (
    !(isCall(picture, 'tape') || isCall(picture, 'table')) ||
    hasGaps(picture) ||
    factsOf(question.facts, 'part').length > 0
  )
    return undefined;
  const amounts = list(picture.args);
  return symbolsOf(amounts).join() === letter && freeLetters(amounts).includes(letter) ? picture : undefined;
}

/** Whether the story still makes sense with this value for the letter: no amount has changed its sign. */
export function keepsSense(
  { shown, sizes }: Standing,
  letter: string,
  pieces: readonly Expr[] = [],
): (value: number) => boolean {
  const truth = approximate(sizes[letter] ?? ZERO);
  const at = (expr: Expr, value: number): number => approximate(expr, new Map([[letter, value]]));
  const amounts = [...Object.values(shown), ...pieces].filter((amount) => symbolsOf(amount).join() === letter);
  return (value) => amounts.every((amount) => at(amount, truth) === 0 || at(amount, value) * at(amount, truth) > 0);
}

export const piecesIn = (picture: CallNode | undefined): Expr[] =>
  isCall(picture, 'tape')
    ? picture.args.flatMap(childrenOf).flatMap((piece) => (piece.kind === 'list' ? piece.items.slice(0, 1) : []))
    : [];
