import { product } from '../../expr/build.js';
import { print } from '../../expr/print.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue } from '../../expr/walk.js';
import type { Color, Drawn, Look } from '../figure.js';
import { captionHeight, captionWidth } from './measure.js';

export const KIND_COLORS: readonly Color[] = ['blue', 'orange', 'green', 'purple', 'yellow'];

/** A term as its number and the rest: `-3x²/2` is −3/2 and `x²`. */
export function splitTerm(term: Expr): { amount: Rational; unit: readonly Expr[] } {
  const value = literalValue(term);
  if (value) return { amount: value, unit: [] };
  if (term.kind === 'neg') {
    const { amount, unit } = splitTerm(term.arg);
    return { amount: amount.neg(), unit };
  }
  if (term.kind === 'product') {
    const parts = term.factors.map(splitTerm);
    const amount = parts.reduce((total, part) => total.mul(part.amount), Rational.ONE);
    return { amount, unit: parts.flatMap((part) => part.unit) };
  }
  const divisor = term.kind === 'quotient' ? literalValue(term.bottom) : undefined;
  if (term.kind !== 'quotient' || !divisor || divisor.isZero) return { amount: Rational.ONE, unit: [term] };
  const { amount, unit } = splitTerm(term.top);
  return { amount: amount.div(divisor), unit };
}

/** The same for like terms, and empty for a number. */
export const kindOf = (term: Expr): string =>
  splitTerm(term)
    .unit.map((factor) => print({ ...factor, parens: false }))
    .sort()
    .join('*');

export const unitOf = (term: Expr): Expr => product(...splitTerm(term).unit);

export const mathWidth = (math: Expr): number => captionWidth([{ math }]);
export const mathHeight = (math: Expr): number => captionHeight([{ math }]);

export const mathAt = (x: number, y: number, math: Expr, look?: Look): Drawn => ({
  kind: 'text',
  at: [x, y],
  caption: [math.kind === 'text' ? math.text : { math }],
  ...look,
});

export const rectangle = (x: number, y: number, width: number, height: number, look?: Look): Drawn => ({
  kind: 'path',
  points: [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ],
  closed: true,
  ...look,
});

export const stroke = (x1: number, y1: number, x2: number, y2: number, look?: Look): Drawn => ({
  kind: 'path',
  points: [
    [x1, y1],
    [x2, y2],
  ],
  color: 'ink',
  ...look,
});

export const total = (sizes: readonly number[]): number => sizes.reduce((all, size) => all + size, 0);

/** The items of a list, or the terms of a sum. */
export const itemsOf = (expr: Expr): readonly Expr[] =>
  expr.kind === 'list' ? expr.items : expr.kind === 'sum' && !expr.style ? expr.terms : [expr];
