import { equation, or, relation, symbol, TRUE } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { type NumberSet, numberSet } from '../../../spec/diagrams/number-set.js';
import type { Result } from '../answer.js';
import { inWords } from '../wording.js';
import { relate } from './statements.js';

type End = NumberSet['ends'][number];

/** An interval. A missing end is infinite. */
export interface Piece {
  readonly from?: End;
  readonly to?: End;
}

export function piecesOf({ ends, gaps }: NumberSet): Piece[] {
  const pieces: Piece[] = [];
  let open: Piece | undefined = gaps[0] ? {} : undefined;
  for (const [at, end] of ends.entries()) {
    const goesOn = gaps[at + 1] === true;
    if (open && end.included && goesOn) continue;
    if (open) pieces.push({ ...open, to: end });
    else if (end.included && !goesOn) pieces.push({ from: end, to: end });
    open = goesOn ? { from: end } : undefined;
  }
  return open ? [...pieces, open] : pieces;
}

function pieceStatement({ from, to }: Piece, letter: string): Expr {
  const unknown = symbol(letter);
  const below = (end: End) => (end.included ? '<=' : '<');
  if (from && to)
    return from === to ? equation(unknown, from.at) : relate([from.at, unknown, to.at], [below(from), below(to)]);
  if (from) return relation(unknown, from.included ? '>=' : '>', from.at);
  return to ? relation(unknown, below(to), to.at) : TRUE;
}

export const statementOf = (pieces: readonly Piece[], letter: string): Expr =>
  or(...pieces.map((piece) => pieceStatement(piece, letter)));

export const piecesOfLine = (solved: Expr): Piece[] => piecesOf(numberSet(solved) as NumberSet);

export function intervalNotation(pieces: readonly Piece[]): string {
  const written = pieces.map(({ from, to }) => {
    if (from && from === to) return `{${pretty(from.at)}}`;
    return `${from?.included ? '[' : '('}${from ? pretty(from.at) : '−∞'}, ${to ? pretty(to.at) : '∞'}${to?.included ? ']' : ')'}`;
  });
  return written.join(' ∪ ') || '∅';
}

export function setNotation(pieces: readonly Piece[], letter: string): string {
  const [first] = pieces;
  if (!first) return '∅';
  return first.from || first.to ? `{${letter} : ${pretty(statementOf(pieces, letter))}}` : 'ℝ';
}

/** The answer that a solved statement gives. */
export function resultOfSet(solved: Expr, letter: string): Result {
  const pieces = piecesOfLine(solved);
  const [first, second] = pieces;
  if (!first) return { kind: 'none', values: [] };
  if (!first.from && !first.to) return { kind: 'all', values: [] };
  if (pieces.every(({ from, to }) => from === to)) {
    return { kind: 'roots', values: pieces.flatMap(({ from }) => from?.at ?? []), unknowns: [letter] };
  }
  const values = pieces.map((piece) => pieceStatement(piece, letter));
  const holes = pieces.flatMap(({ to }, at) => (to && to === pieces[at + 1]?.from ? [pretty(to.at)] : []));
  const isPunctured = !first.from && !pieces.at(-1)?.to && holes.length === pieces.length - 1;
  return {
    kind: second ? 'union' : 'inequality',
    values,
    ...(isPunctured && { text: `Every real number except ${inWords(holes)}` }),
  };
}
