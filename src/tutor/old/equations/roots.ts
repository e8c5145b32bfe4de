import { neg, num, quotient, sum } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { print } from '../../../expr/print.js';
import { lcmBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import { factorise } from '../algebra/factoring.js';
import type { Polynomial } from '../algebra/polynomial.js';
import { rootToExpr, simplifyRoot } from '../algebra/roots.js';
import { distinct, plusMinus } from './statements.js';

export const TWO = Rational.of(2);

export const inOrder = (values: readonly Expr[]): Expr[] =>
  [...new Map(values.map((value) => [literalValue(value)?.toString() ?? print(value), value])).values()].sort(
    (a, b) => approximate(a) - approximate(b),
  );

/** `centre ± √square` in simplest form over one denominator: written with ±, and as the two numbers. */
export function eitherSide(centre: Rational, square: Rational): { both: Expr; values: Expr[] } {
  const { outside, inside } = simplifyRoot(square);
  const bottom = Rational.of(centre.isZero ? 1n : lcmBig(centre.bottom, outside.bottom));
  const offset = rootToExpr({ outside: outside.mul(bottom), inside });
  const start = centre.isZero ? [] : [num(centre.mul(bottom))];
  const over = (top: Expr): Expr => (bottom.isOne ? top : quotient(top, num(bottom)));
  const values =
    inside === 1n
      ? distinct([num(centre.sub(outside)), num(centre.add(outside))])
      : [over(sum(...start, neg(offset))), over(sum(...start, offset))];
  return { both: over(plusMinus(offset, start[0])), values };
}

export interface Quadratic {
  readonly a: Rational;
  readonly b: Rational;
  readonly c: Rational;
  readonly discriminant: Rational;
  /** Where the axis of symmetry is. */
  readonly centre: Rational;
  /** The square of each root's distance from the centre. */
  readonly square: Rational;
}

export function quadraticOf(polynomial: Polynomial, letter: string): Quadratic {
  const [c, b, a] = polynomial.coefficients(letter) as [Rational, Rational, Rational];
  const discriminant = b.mul(b).sub(Rational.of(4).mul(a).mul(c));
  return { a, b, c, discriminant, centre: b.neg().div(TWO.mul(a)), square: discriminant.div(TWO.mul(a).pow(2)) };
}

/** The real roots in order. Undefined if a factor of degree 3 or more remains. */
export function realRoots(polynomial: Polynomial, letter: string): Expr[] | undefined {
  const factors = factorise(polynomial)?.factors.map(({ factor }) => factor);
  if (!factors || factors.some((factor) => factor.degree() > 2)) return undefined;
  return inOrder(
    factors.flatMap((factor) => {
      if (factor.degree() === 1) return [num(rootOfLinear(factor, letter))];
      const { centre, square } = quadraticOf(factor, letter);
      return square.sign < 0 ? [] : eitherSide(centre, square).values;
    }),
  );
}

export const rootOfLinear = (polynomial: Polynomial, letter: string): Rational =>
  (polynomial.coefficient(letter, 0).value as Rational).neg().div(polynomial.leading.coefficient);
