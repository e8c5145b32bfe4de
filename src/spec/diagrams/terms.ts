import { product } from '../../expr/build.js';
import { print } from '../../expr/print.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue } from '../../expr/walk.js';
import type { Amount, Color, Drawn, Look } from '../figure.js';
import { captionHeight, captionWidth } from './measure.js';

export const KIND_COLORS: readonly Color[] = ['blue', 'orange', 'green', 'purple', 'yellow'];
const COLORS = KIND_COLORS.slice(0, -1);

/** Gives each name a colour of its own: the one it prefers if that is free, so that colours last between pictures. */
export class Palette {
  private readonly given = new Map<string, Color>();

  colorOf(name: string, preferred: number): Color {
    const taken = [...this.given.values()];
    const free = COLORS.map((_, at) => COLORS[(preferred + at) % COLORS.length] as Color).find(
      (each) => !taken.includes(each),
    );
    const color = this.given.get(name) ?? free ?? 'grey';
    this.given.set(name, color);
    return color;
  }

  /** Like terms share a colour. Numbers are yellow, and x, x² and x³ blue, orange and green. */
  ofTerm(term: Expr): Color {
    const { unit } = splitTerm(term);
    const degree = total(
      unit.map((factor) => (factor.kind === 'power' && literalValue(factor.exponent)?.abs().toNumber()) || 1),
    );
    return unit.length === 0 ? 'yellow' : this.colorOf(kindOf(term), Math.min(1000, Math.ceil(degree)) - 1);
  }
}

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

export const stroke = (x1: Amount, y1: Amount, x2: Amount, y2: Amount, look?: Look): Drawn => ({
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
