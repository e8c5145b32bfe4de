import { equation, num, or, relation, symbol, TRUE, ZERO } from '../../../expr/build.js';
import { approximate, clean } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import { type NumberSet, numberSet } from '../../../spec/diagrams/number-set.js';
import { rangeOver } from '../ranges.js';
import type { Result } from '../solution.js';
import { relate } from './statements.js';

export type End = NumberSet['ends'][number];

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

/** The answer that a solved statement gives. */
export function resultOfSet(solved: Expr, letter: string): Result {
  const pieces = piecesOfLine(solved);
  const [first, second] = pieces;
  if (!first) return { kind: 'none', values: [] };
  if (!first.from && !first.to) return { kind: 'all', values: [] };
  if (pieces.every(({ from, to }) => from === to))
    return { kind: 'roots', values: pieces.flatMap(({ from }) => from?.at ?? []), unknowns: [letter] };
  return { kind: second ? 'union' : 'inequality', values: pieces.map((piece) => pieceStatement(piece, letter)) };
}

export const endsOf = (solved: Expr): Expr[] => numberSet(solved)?.ends.map((end) => end.at) ?? [];

/** The simplest number strictly between two others, either of which may be infinite. */
export function simplestBetween(low: number, high: number): Expr {
  if (low < 0 && high > 0) return ZERO;
  if (!Number.isFinite(high)) return num(Math.floor(low) + 1);
  if (!Number.isFinite(low)) return num(Math.ceil(high) - 1);
  const above = (step: number): number => clean((Math.floor(clean(low / step)) + 1) * step);
  let step = 1;
  while (above(step) >= high && step > 1e-12) step /= 10;
  return num(above(step));
}

/** A round number inside a piece and on the visible part of the line. Not 0, which hides a change of sign. */
export function sampleInside({ from, to }: Piece, landmarks: readonly Expr[]): Expr {
  if (from && from === to) return from.at;
  const { low, high, unit } = rangeOver(landmarks);
  const [least, most] = [from ? approximate(from.at) : low, to ? approximate(to.at) : high];
  const ticks = Array.from({ length: Math.round((high - low) / unit) }, (_, at) => clean(low + at * unit));
  const inside = ticks.filter((tick) => tick > least && tick < most && tick !== 0);
  const middle = inside[inside.length >> 1];
  return middle === undefined ? simplestBetween(least, most) : num(middle);
}
