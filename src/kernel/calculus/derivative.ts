import { call, difference, neg, num, ONE, PI, power, product, quotient, sum, ZERO } from '../../expr/build.js';
import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue } from '../../expr/walk.js';

export const isZeroLiteral = (expr: Expr): boolean => expr.kind === 'number' && expr.value.isZero;
const isOneLiteral = (expr: Expr): boolean => expr.kind === 'number' && expr.value.isOne;

export const plus = (...terms: Expr[]): Expr => sum(...terms.filter((term) => !isZeroLiteral(term)));
export const times = (...factors: Expr[]): Expr =>
  factors.some(isZeroLiteral) ? ZERO : product(...factors.filter((factor) => !isOneLiteral(factor)));
export const over = (top: Expr, bottom: Expr): Expr => (isOneLiteral(bottom) ? top : quotient(top, bottom));
export const negated = (expr: Expr): Expr => (isZeroLiteral(expr) ? ZERO : expr.kind === 'neg' ? expr.arg : neg(expr));
export const squared = (expr: Expr): Expr => power(expr, num(2));

/** `base` to the power `exponent + shift`. */
export function shiftedPower(base: Expr, exponent: Expr, shift: number): Expr {
  const value = literalValue(exponent)?.add(Rational.of(shift));
  if (!value) return power(base, sum(exponent, num(shift)));
  return value.isZero ? ONE : value.isOne ? base : power(base, num(value));
}

const SLOPES = new Map<string, (u: Expr) => Expr>(
  Object.entries({
    sqrt: (u) => quotient(ONE, product(num(2), call('sqrt', u))),
    cbrt: (u) => quotient(call('cbrt', u), product(num(3), u)),
    abs: (u) => quotient(u, call('abs', u)),
    exp: (u) => call('exp', u),
    ln: (u) => quotient(ONE, u),
    sin: (u) => call('cos', u),
    cos: (u) => neg(call('sin', u)),
    tan: (u) => quotient(ONE, squared(call('cos', u))),
    cot: (u) => neg(quotient(ONE, squared(call('sin', u)))),
    sec: (u) => quotient(call('sin', u), squared(call('cos', u))),
    csc: (u) => neg(quotient(call('cos', u), squared(call('sin', u)))),
    asin: (u) => quotient(ONE, call('sqrt', difference(ONE, squared(u)))),
    acos: (u) => neg(quotient(ONE, call('sqrt', difference(ONE, squared(u))))),
    atan: (u) => quotient(ONE, sum(ONE, squared(u))),
    sinh: (u) => call('cosh', u),
    cosh: (u) => call('sinh', u),
    tanh: (u) => quotient(ONE, squared(call('cosh', u))),
    erf: (u) => quotient(product(num(2), call('exp', neg(squared(u)))), call('sqrt', PI)),
    degrees: () => call('degrees', ONE),
  }),
);

/**
 * The derivative by the usual rules. `leaf` gives that of a symbol, and `unknown` that of a varying call
 * for which there is no rule.
 */
export function derivative(expr: Expr, leaf: (name: string) => Expr, unknown: (node: Expr) => Expr): Expr {
  const of = (part: Expr): Expr => derivative(part, leaf, unknown);
  switch (expr.kind) {
    case 'symbol':
      return leaf(expr.name);
    case 'neg':
      return negated(of(expr.arg));
    case 'sum':
      return plus(...expr.terms.map(of));
    case 'product':
      return plus(...expr.factors.map((factor, at) => times(...expr.factors.with(at, of(factor)))));
    case 'quotient': {
      const [top, bottom] = [of(expr.top), of(expr.bottom)];
      if (isZeroLiteral(bottom)) return isZeroLiteral(top) ? ZERO : quotient(top, expr.bottom);
      return quotient(plus(times(top, expr.bottom), negated(times(expr.top, bottom))), squared(expr.bottom));
    }
    case 'power': {
      const { base, exponent } = expr;
      const logarithm = base.kind === 'constant' && base.name === 'e' ? ONE : call('ln', base);
      return plus(times(exponent, shiftedPower(base, exponent, -1), of(base)), times(expr, logarithm, of(exponent)));
    }
    case 'call': {
      const slopes = expr.args.map(of);
      if (slopes.every(isZeroLiteral)) return ZERO;
      const [rule, [arg], [slope]] = [SLOPES.get(expr.name), expr.args, slopes];
      return rule && arg && slope ? times(rule(arg), slope) : unknown(expr);
    }
    default:
      return ZERO;
  }
}
