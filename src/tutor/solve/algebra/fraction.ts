import type { Expr } from '../../../expr/tree.js';
import { symbolsOf } from '../../../expr/walk.js';
import { Atoms } from './atoms.js';
import { polynomialGcd } from './gcd.js';
import { bounded, canMultiply, Polynomial } from './polynomial.js';
import { exponentOf } from './trees.js';

export interface Fraction {
  readonly top: Polynomial;
  readonly bottom: Polynomial;
}

function combine(
  parts: readonly (Fraction | undefined)[],
  join: (a: Fraction, b: Fraction) => Polynomial,
): Fraction | undefined {
  return parts.reduce((a, b) => {
    const fits = a && b && [a.top, a.bottom].every((each) => canMultiply(each, b.top) && canMultiply(each, b.bottom));
    return fits ? { top: join(a, b), bottom: a.bottom.mul(b.bottom) } : undefined;
  });
}

/** An expression as one polynomial over another. Nothing is cancelled. */
export function toFraction(expr: Expr, atoms: Atoms): Fraction | undefined {
  const read = (each: Expr): Fraction | undefined => toFraction(each, atoms);
  const flip = (each: Fraction | undefined): Fraction | undefined => each && { top: each.bottom, bottom: each.top };
  const multiply = (parts: readonly (Fraction | undefined)[]) => combine(parts, (a, b) => a.top.mul(b.top));
  const count = exponentOf(expr)?.toNumber() ?? 0;
  if (expr.kind === 'sum') return combine(expr.terms.map(read), (a, b) => a.top.mul(b.bottom).add(b.top.mul(a.bottom)));
  if (expr.kind === 'product') return multiply(expr.factors.map(read));
  if (expr.kind === 'quotient') return multiply([read(expr.top), flip(read(expr.bottom))]);
  if (expr.kind === 'neg') return multiply([read(expr.arg), { top: Polynomial.ONE.neg(), bottom: Polynomial.ONE }]);
  if (expr.kind === 'power' && Number.isInteger(count) && count !== 0 && Math.abs(count) <= 12) {
    return multiply(new Array(Math.abs(count)).fill(count < 0 ? flip(read(expr.base)) : read(expr.base)));
  }
  const top = atoms.read(expr);
  return top && { top, bottom: Polynomial.ONE };
}

/** A ratio of polynomials in lowest terms, over whole, coprime coefficients. Undefined for anything else. */
export function lowestTerms(expr: Expr): Fraction | undefined {
  const fraction = toFraction(expr, new Atoms());
  if (!fraction || fraction.bottom.isZero) return undefined;
  const { top, bottom } = fraction;
  const letters = symbolsOf(expr);
  if (![...top.letters, ...bottom.letters].every((letter) => letters.includes(letter))) return undefined;
  const common = bounded(100_000, () => polynomialGcd(top, bottom))?.scale(bottom.content());
  return common && { top: top.divide(common).quotient, bottom: bottom.divide(common).quotient };
}
