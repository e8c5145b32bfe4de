import type { Expr } from '../../../expr/tree.js';
import type { Mistake } from '../lesson-builder.js';
import type { Relation } from './statements.js';

/** One thing done to an equation or inequality that keeps its solutions. */
export interface Move {
  readonly title: string;
  readonly text: string;
  readonly from: Relation;
  /** The line with the operation written out, before it is worked. */
  readonly shown?: Relation;
  readonly to: Relation;
  readonly action?: { readonly verb: 'add' | 'multiply' | 'divide'; readonly amount: Expr };
  /** Whether an inequality turned round. */
  readonly flips?: boolean;
  readonly question?: { readonly prompt: string; readonly hint: string; readonly mistakes: readonly Mistake[] };
}

export const everySide = (line: Relation): string => (line.sides.length > 2 ? 'all three parts' : 'both sides');

/** Applies each rule in turn to the latest line, keeping the moves of those that had something to do. */
export function applyRules(start: Relation, rules: readonly ((line: Relation) => Move | undefined)[]): Move[] {
  const moves: Move[] = [];
  for (const rule of rules) {
    const move = rule(moves.at(-1)?.to ?? start);
    if (move) moves.push(move);
  }
  return moves;
}
