import { bracketed, call, decimal, neg, num, quoted, quotient, sum, unbracketed } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import { absBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { contains, literalValue } from '../../../expr/walk.js';
import { leadingPlace } from '../answer.js';

export const HUNDRED = Rational.of(100);
export const UNKNOWN = quoted('?');
export const tenTo = (exponent: number): Rational => Rational.of(10).pow(exponent);

/** The value of something already known to be a written number. */
export const amountOf = (numeral: Expr): Rational => literalValue(numeral) ?? Rational.ZERO;

export const hasDecimal = (expr: Expr): boolean =>
  contains(expr, (node) => node.kind === 'number' && !node.value.isInteger);
export const hasMixed = (expr: Expr): boolean =>
  contains(expr, (node) => node.kind === 'sum' && node.style === 'mixed');
export const isFraction = (numeral: Expr): boolean => contains(numeral, (node) => node.kind === 'quotient');
export const placesOf = (value: Rational): number => value.toDecimal()?.split('.')[1]?.length ?? 0;

/** A negative number needs brackets after a sign. */
export const guarded = (expr: Expr): Expr => (expr.kind === 'neg' ? bracketed(expr) : unbracketed(expr));
const afterFirst = (parts: readonly Expr[]): Expr[] =>
  parts.map((part, at) => (at > 0 && part.kind === 'neg' ? bracketed(part) : part));

export const plus = (...terms: Expr[]): Expr => sum(...afterFirst(terms));
export const minus = (left: Expr, right: Expr): Expr => sum(left, neg(right.kind === 'neg' ? bracketed(right) : right));
export const times = (...factors: Expr[]): Expr =>
  factors.length === 1 ? (factors[0] as Expr) : { kind: 'product', factors: afterFirst(factors), style: 'times' };
export const over = (top: Expr, bottom: Expr): Expr => ({ kind: 'quotient', top, bottom, style: 'obelus' });
export const percent = (amount: Expr): Expr => call('percent', amount);

/** A fraction as it is written, not reduced. The sign is in `top`. */
export interface Fraction {
  readonly top: bigint;
  readonly bottom: bigint;
}

export function fractionOf(numeral: Expr): Fraction {
  const value = amountOf(numeral);
  const size = numeral.kind === 'neg' ? numeral.arg : numeral;
  const part = size.kind === 'sum' ? size.terms[1] : size;
  const bottom = part?.kind === 'quotient' ? absBig(amountOf(part.bottom).top) : value.bottom;
  return { top: (value.top * bottom) / value.bottom, bottom };
}

export function written({ top, bottom }: Fraction): Expr {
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

/** An amount as people write it: "$4.50", "25%", "12 kg". */
export function amountText(value: Rational, unit = ''): string {
  const isMoney = /^[$£€¥₹]$/.test(unit);
  const places = placesOf(value);
  const exact = pretty(isMoney && places === 1 ? decimal(value.abs(), 2) : decimal(value.abs()));
  const dress = (digits: string): string =>
    (value.sign < 0 ? '−' : '') +
    (isMoney ? unit + digits : /^[%°]?$/.test(unit) ? digits + unit : `${digits} ${unit}`);
  const isAwkward = value.toDecimal() === undefined || (isMoney && places > 2);
  return isAwkward
    ? `${dress(unit === '%' ? `(${exact})` : exact)} ≈ ${dress(value.abs().toFixed(Math.max(2, isMoney ? 0 : 2 - leadingPlace(value))))}`
    : dress(exact);
}

/** The exact amount alone, as a title has it. */
export const shortAmount = (value: Rational, unit?: string): string => amountText(value, unit).replace(/ ≈ .*/, '');
