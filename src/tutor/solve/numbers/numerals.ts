import { bracketed, call, neg, num, quotient, sum, unbracketed } from '../../../expr/build.js';
import { absBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { contains, literalValue } from '../../../expr/walk.js';
import { leadingPlace } from '../rounding.js';
import type { Quiz } from '../step.js';
import type { Pieces } from './ids.js';

export const HUNDRED = Rational.of(100);
export const tenTo = (exponent: number): Rational => Rational.of(10).pow(exponent);

/** The value of something already known to be a written number. */
export const amountOf = (numeral: Expr): Rational => literalValue(numeral) ?? Rational.ZERO;

export const hasMixed = (expr: Expr): boolean =>
  contains(expr, (node) => node.kind === 'sum' && node.style === 'mixed');
export const hasBar = (numeral: Expr): boolean => contains(numeral, (node) => node.kind === 'quotient');
export const isPercent = (expr: Expr): boolean => expr.kind === 'call' && expr.name === 'percent';
export const placesOf = (value: Rational): number => value.toDecimal()?.split('.')[1]?.length ?? 0;
export const ends = (value: Rational): boolean => value.toDecimal() !== undefined;

/** A negative number needs brackets after a sign. */
export const guarded = (expr: Expr): Expr => (expr.kind === 'neg' ? bracketed(expr) : unbracketed(expr));
const afterFirst = (parts: readonly Expr[]): Expr[] =>
  parts.map((part, at) => (at > 0 && part.kind === 'neg' ? bracketed(part) : part));

export const plus = (...terms: Expr[]): Expr => sum(...afterFirst(terms));
export const minus = (left: Expr, right: Expr): Expr => sum(left, neg(right.kind === 'neg' ? bracketed(right) : right));
/** A product written with ×. */
export const by = (...factors: Expr[]): Expr =>
  factors.length === 1 ? (factors[0] as Expr) : { kind: 'product', factors: afterFirst(factors), style: 'times' };
export const percent = (amount: Expr): Expr => call('percent', amount);

export function piecesOf(numeral: Expr): Pieces {
  const value = amountOf(numeral);
  const size = numeral.kind === 'neg' ? numeral.arg : numeral;
  const part = size.kind === 'sum' ? size.terms[1] : size;
  const bottom = part?.kind === 'quotient' ? absBig(amountOf(part.bottom).top) || 1n : value.bottom;
  return inPieces(value, bottom % value.bottom === 0n ? bottom : value.bottom);
}

export const inPieces = (value: Rational, bottom: bigint): Pieces => ({
  top: (value.top * bottom) / value.bottom,
  bottom,
});

export function written({ top, bottom }: Pieces): Expr {
  if (bottom === 1n) return num(top);
  return top < 0n ? neg(quotient(num(-top), num(bottom))) : quotient(num(top), num(bottom));
}

export function asMixed(value: Rational): Expr {
  if (value.sign < 0) return neg(asMixed(value.neg()));
  const whole = value.floor();
  if (whole === 0n || value.isInteger) return num(value);
  return { kind: 'sum', terms: [num(whole), num(value.sub(Rational.of(whole)))], style: 'mixed' };
}

/** 304.5 is 300, 4 and 0.5. The value must be a positive decimal that ends. */
export function placeValues(value: Rational): Rational[] {
  const parts: Rational[] = [];
  for (let rest = value; rest.sign > 0; rest = rest.sub(parts.at(-1) ?? rest)) {
    const place = tenTo(leadingPlace(rest));
    parts.push(place.mul(Rational.of(rest.div(place).floor())));
  }
  return parts;
}

/** The next lines of a step. */
export const to = (...lines: Expr[]): { via: Expr[]; after: Expr | undefined } => ({
  via: lines.slice(0, -1),
  after: lines.at(-1),
});

/** Asks for the value of `equals`. */
export const blank = (answer: Expr, equals: Expr): { quiz: Quiz } => ({ quiz: { kind: 'blank', answer, equals } });
