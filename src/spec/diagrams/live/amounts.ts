// Arithmetic on lengths and places that follow the handles. What is fixed stays a plain number.
import { call, num, product, quotient, relation, sum } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Comparison, Expr } from '../../../expr/tree.js';
import { childrenOf, symbolsOf } from '../../../expr/walk.js';
import type { Amount, Caption, Drawn, Look } from '../../figure.js';

const exprOf = (amount: Amount): Expr => (typeof amount === 'number' ? num(Number(amount.toPrecision(7))) : amount);
const settled = (amount: Amount): Amount =>
  typeof amount !== 'number' && symbolsOf(amount).length === 0 ? approximate(amount) : amount;

function folded(amounts: readonly Amount[], kind: 'sum' | 'product'): Amount {
  const parts = amounts
    .flatMap((amount): readonly Amount[] =>
      typeof amount !== 'number' && amount.kind === kind ? childrenOf(amount) : [amount],
    )
    .map(settled);
  const neutral = kind === 'sum' ? 0 : 1;
  const fixed = parts
    .filter((part) => typeof part === 'number')
    .reduce((all, part) => (kind === 'sum' ? all + part : all * part), neutral);
  const moving = parts.filter((part) => typeof part !== 'number');
  if (moving.length === 0 || (kind === 'product' && fixed === 0)) return fixed;
  return (kind === 'sum' ? sum : product)(...(fixed === neutral ? [] : [exprOf(fixed)]), ...moving);
}

export const plus = (...terms: Amount[]): Amount => folded(terms, 'sum');
export const times = (...factors: Amount[]): Amount => folded(factors, 'product');
export const minus = (from: Amount, amount: Amount): Amount => plus(from, times(-1, amount));
export const over = (top: Amount, bottom: Amount): Amount => settled(quotient(exprOf(top), exprOf(bottom)));
export const midway = (from: Amount, to: Amount): Amount => times(0.5, plus(from, to));
export const applied = (name: string, ...args: Amount[]): Amount => settled(call(name, ...args.map(exprOf)));
export const clamped = (amount: Amount, low: number, high: number): Amount =>
  applied('max', low, applied('min', high, amount));
export const compared = (left: Amount, op: Comparison, right: Amount): Expr =>
  relation(exprOf(left), op, exprOf(right));

/** The map that takes the numbers from `low` to `high` to the places from `from` to `to`. */
export function scaled([low, high]: readonly [number, number], from: number, to: number): (value: Amount) => Amount {
  const perUnit = (to - from) / (high - low || 1);
  return (value) => plus(from - low * perUnit, times(perUnit, value));
}

export const box = (left: Amount, top: Amount, right: Amount, bottom: Amount, look?: Look): Drawn => ({
  kind: 'path',
  points: [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ],
  closed: true,
  ...look,
});

type Lettered = Look & { readonly align?: 'start' | 'end'; readonly bold?: boolean };

export const words = (x: Amount, y: Amount, caption: Caption, look?: Lettered): Drawn => ({
  kind: 'text',
  at: [x, y],
  caption,
  ...look,
});
