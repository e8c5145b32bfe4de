import { PI, symbol } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, substitute, transform } from '../../../expr/walk.js';
import { toPolynomial } from '../algebra/polynomial.js';
import { squareRootOf } from '../algebra/roots.js';

/** The simplest way to write what arithmetic leaves behind: a polynomial in letters and π, or one square root. */
export function tidied(expr: Expr): Expr | undefined {
  const radicand =
    expr.kind === 'call' && expr.name === 'sqrt' && expr.args[0] ? literalValue(expr.args[0]) : undefined;
  if (radicand) return radicand.sign < 0 ? undefined : squareRootOf(radicand);
  const withLetter = transform(expr, (node) => (node.kind === 'constant' && node.name === 'pi' ? symbol('Pi') : node));
  const polynomial = toPolynomial(withLetter);
  return polynomial && substitute(polynomial.toExpr(), new Map([['Pi', PI]]));
}
