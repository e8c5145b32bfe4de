import type { Expr } from '../../../expr/tree.js';
import { symbolsOf } from '../../../expr/walk.js';
import { Atoms } from '../algebra/atoms.js';
import { type Fraction, toFraction } from '../algebra/excluded.js';
import { polynomialGcd } from '../algebra/gcd.js';

/** A ratio of polynomials in lowest terms, over whole, coprime coefficients. Undefined for anything else. */
export function lowestTerms(expr: Expr): Fraction | undefined {
  const fraction = toFraction(expr, new Atoms());
  if (!fraction || fraction.bottom.isZero) return undefined;
  const { top, bottom } = fraction;
  const letters = symbolsOf(expr);
  if (![...top.letters, ...bottom.letters].every((letter) => letters.includes(letter))) return undefined;
  const common = polynomialGcd(top, bottom).scale(bottom.content());
  return { top: top.divide(common).quotient, bottom: bottom.divide(common).quotient };
}
