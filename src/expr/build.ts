import { Rational } from './rational.js';
import type { Comparison, ConstantName, Expr } from './tree.js';

/** A number as a tree: whole, or a fraction, with its sign outside. A double is taken as the decimal it prints as. */
export function num(amount: Rational | bigint | number): Expr {
  if (typeof amount === 'number' && !Number.isSafeInteger(amount)) return decimal(Rational.fromNumber(amount));
  const value = amount instanceof Rational ? amount : Rational.of(amount);
  if (value.sign < 0) return neg(num(value.neg()));
  return value.isInteger ? { kind: 'number', value } : quotient(num(value.top), num(value.bottom));
}

/** A number as a decimal if it ends, else as a fraction. With `places` it is rounded and keeps trailing zeros. */
export function decimal(exact: Rational, places?: number): Expr {
  const value = places === undefined ? exact : exact.round(places);
  if (value.sign < 0) return neg(decimal(value.neg(), places));
  const text = places === undefined ? value.toDecimal() : value.toFixed(places);
  return text === undefined ? num(value) : { kind: 'number', value, text };
}

export const symbol = (name: string): Expr => ({ kind: 'symbol', name });
export const constant = (name: ConstantName): Expr => ({ kind: 'constant', name });
export const neg = (arg: Expr): Expr => ({ kind: 'neg', arg });
export const quotient = (top: Expr, bottom: Expr): Expr => ({ kind: 'quotient', top, bottom });
export const power = (base: Expr, exponent: Expr): Expr => ({ kind: 'power', base, exponent });
export const call = (name: string, ...args: Expr[]): Expr => ({ kind: 'call', name, args });
export const list = (items: readonly Expr[]): Expr => ({ kind: 'list', items });
export const tuple = (...items: Expr[]): Expr => ({ kind: 'list', items, style: 'tuple' });
export const quoted = (text: string): Expr => ({ kind: 'text', text });

export const ZERO = num(0);
export const ONE = num(1);
export const PI = constant('pi');
export const TRUE = constant('true');
export const FALSE = constant('false');

const several = (parts: readonly Expr[], empty: Expr, joined: Expr): Expr =>
  parts.length > 1 ? joined : (parts[0] ?? empty);

export const sum = (...terms: Expr[]): Expr => several(terms, ZERO, { kind: 'sum', terms });
export const product = (...factors: Expr[]): Expr => several(factors, ONE, { kind: 'product', factors });
export const difference = (left: Expr, right: Expr): Expr => sum(left, neg(right));

export const relation = (left: Expr, op: Comparison, right: Expr): Expr => ({
  kind: 'relation',
  ops: [op],
  sides: [left, right],
});
export const equation = (left: Expr, right: Expr): Expr => relation(left, '=', right);
export const and = (...args: Expr[]): Expr => several(args, TRUE, { kind: 'logic', op: 'and', args });
export const or = (...args: Expr[]): Expr => several(args, FALSE, { kind: 'logic', op: 'or', args });
export const not = (arg: Expr): Expr => ({ kind: 'logic', op: 'not', args: [arg] });
export const implies = (from: Expr, to: Expr): Expr => ({ kind: 'logic', op: 'implies', args: [from, to] });
export const iff = (from: Expr, to: Expr): Expr => ({ kind: 'logic', op: 'iff', args: [from, to] });

/** Asks for brackets to be shown even where they are not needed. */
export const bracketed = (expr: Expr): Expr => ({ ...expr, parens: true });
export const unbracketed = (expr: Expr): Expr => (expr.parens ? { ...expr, parens: false } : expr);

/** A division written with ÷. */
export const dividedBy = (top: Expr, bottom: Expr): Expr => ({ kind: 'quotient', top, bottom, style: 'obelus' });
