import { num, quotient } from '../../../expr/build.js';
import { lcmBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, transform } from '../../../expr/walk.js';
import { Polynomial } from '../algebra/polynomial.js';
import { rootToExpr, simplifyRoot } from '../algebra/roots.js';
import { lowestTerms } from './fraction.js';
import { positiveFirst } from './monomial.js';

const ROOT = 'r';

/** A number made with square roots of one kind, as `(a + b√n)/c`. Undefined for any other number. */
export function simplestSurd(value: Expr): Expr | undefined {
  const kinds = new Set<bigint>();
  const masked = transform(value, (node) => {
    const radicand =
      node.kind === 'call' && node.name === 'sqrt' && node.args[0] ? literalValue(node.args[0]) : undefined;
    if (!radicand || radicand.sign < 0) return node;
    const { outside, inside } = simplifyRoot(radicand);
    if (inside > 1n) kinds.add(inside);
    return Polynomial.letter(ROOT, inside > 1n ? 1 : 0)
      .scale(outside)
      .toExpr();
  });
  const [inside = 1n, other] = kinds;
  const fraction = other === undefined ? lowestTerms(masked) : undefined;
  if (!fraction) return undefined;
  const reduced = (polynomial: Polynomial): Polynomial =>
    polynomial.divide(Polynomial.letter(ROOT, 2).sub(Polynomial.constant(inside))).remainder;
  const conjugate = fraction.bottom.substitute(ROOT, Polynomial.letter(ROOT).neg());
  const norm = reduced(fraction.bottom.mul(conjugate)).value;
  if (!norm || norm.isZero) return undefined;
  const [whole = Rational.ZERO, part = Rational.ZERO] =
    reduced(fraction.top.mul(conjugate)).scale(norm.inverse()).coefficients(ROOT) ?? [];
  if (part.isZero || whole.isZero) return part.isZero ? num(whole) : rootToExpr({ outside: part, inside });
  const bottom = Rational.of(lcmBig(whole.bottom, part.bottom));
  const top = positiveFirst([num(whole.mul(bottom)), rootToExpr({ outside: part.mul(bottom), inside })]);
  return bottom.isOne ? top : quotient(top, num(bottom));
}
