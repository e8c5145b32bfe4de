import { neg, num, product, quotient, sum, ZERO } from '../../expr/build.js';
import type { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue, sameTree } from '../../expr/walk.js';
import { simplified } from '../algebra/to-expr.js';

const LARGEST_FOLDED = 1n << 512n;
const tidied = new WeakMap<Expr, Expr>();

/** A written number, unless folding it again and again could make it enormous. */
function constantOf(expr: Expr): Rational | undefined {
  const value = literalValue(expr);
  return value && value.abs().top < LARGEST_FOLDED && value.bottom < LARGEST_FOLDED ? value : undefined;
}

export const isZero = (expr: Expr): boolean => constantOf(expr)?.isZero === true;

export const opposite = (a: Expr): Expr => (isZero(a) ? ZERO : a.kind === 'neg' ? a.arg : neg(a));

export function plus(a: Expr, b: Expr): Expr {
  const [x, y] = [constantOf(a), constantOf(b)];
  if (x && y) return num(x.add(y));
  return x?.isZero ? b : y?.isZero ? a : sum(a, b);
}

export const minus = (a: Expr, b: Expr): Expr => (sameTree(a, b) ? ZERO : plus(a, opposite(b)));

export function times(a: Expr, b: Expr): Expr {
  const [x, y] = [constantOf(a), constantOf(b)];
  if (x && y) return num(x.mul(y));
  if (x?.isZero || y?.isZero) return ZERO;
  return x?.isOne ? b : y?.isOne ? a : product(a, b);
}

export function over(a: Expr, b: Expr): Expr {
  const [x, y] = [constantOf(a), constantOf(b)];
  if (x && y && !y.isZero) return num(x.div(y));
  return y?.isOne ? a : quotient(a, b);
}

export const half = (a: Expr): Expr => over(a, num(2));
export const squared = (a: Expr): Expr => times(a, a);
export const total = (terms: readonly Expr[]): Expr => terms.reduce(plus, ZERO);

/** The same value in normal form. It may hide a division by zero, so each divisor is required to be non-zero. */
export function tidy(expr: Expr): Expr {
  const isTerm = (part: Expr): boolean => part.kind === 'symbol' || (part.kind === 'neg' && part.arg.kind === 'symbol');
  if (isTerm(expr) || literalValue(expr)) return expr;
  const result = tidied.get(expr) ?? simplified(expr);
  tidied.set(expr, result).set(result, result);
  return result;
}
