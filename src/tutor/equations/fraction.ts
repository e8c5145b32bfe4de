import type { Expr } from '../../expr/tree.js';
import { literalValue } from '../../expr/walk.js';
import { polynomialGcd } from '../algebra/gcd.js';
import { boundedPower, canMultiply, Polynomial, toPolynomial } from '../algebra/polynomial.js';

export interface Fraction {
  readonly top: Polynomial;
  readonly bottom: Polynomial;
}

/** In lowest terms, with a denominator whose coefficients are whole and coprime. */
function reduced(top: Polynomial, bottom: Polynomial): Fraction | undefined {
  if (bottom.isZero) return undefined;
  const common = polynomialGcd(top, bottom).scale(bottom.content());
  return { top: top.divide(common).quotient, bottom: bottom.divide(common).quotient };
}

function combine(parts: readonly Expr[], top: (a: Fraction, b: Fraction) => Polynomial): Fraction | undefined {
  return parts.map(toFraction).reduce((a, b) => {
    const fits = a && b && [a.top, a.bottom].every((mine) => canMultiply(mine, b.top) && canMultiply(mine, b.bottom));
    return fits ? reduced(top(a, b), a.bottom.mul(b.bottom)) : undefined;
  });
}

/** An expression as one polynomial over another, if it is such a ratio. */
export function toFraction(expr: Expr): Fraction | undefined {
  const whole = toPolynomial(expr);
  if (whole) return { top: whole, bottom: Polynomial.ONE };
  if (expr.kind === 'sum') return combine(expr.terms, (a, b) => a.top.mul(b.bottom).add(b.top.mul(a.bottom)));
  if (expr.kind === 'product') return combine(expr.factors, (a, b) => a.top.mul(b.top));
  if (expr.kind === 'neg') {
    const inner = toFraction(expr.arg);
    return inner && { ...inner, top: inner.top.neg() };
  }
  if (expr.kind === 'quotient') {
    const [a, b] = [toFraction(expr.top), toFraction(expr.bottom)];
    return a && b && reduced(a.top.mul(b.bottom), a.bottom.mul(b.top));
  }
  const [base, exponent] = expr.kind === 'power' ? [toFraction(expr.base), literalValue(expr.exponent)] : [];
  if (!base || !exponent?.isInteger) return undefined;
  const [top, bottom] = [base.top, base.bottom].map((part) => boundedPower(part, exponent.abs().toNumber()));
  return top && bottom && (exponent.sign < 0 ? reduced(bottom, top) : reduced(top, bottom));
}
