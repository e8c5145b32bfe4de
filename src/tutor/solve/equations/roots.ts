import { difference, num, power, quotient } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { print } from '../../../expr/print.js';
import { lcmBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import { bothSigns } from '../../../spec/statements.js';
import { factorise } from '../algebra/factorise.js';
import type { Polynomial } from '../algebra/polynomial.js';
import { rootToExpr, simplifyRoot } from '../algebra/roots.js';
import { distinct } from '../algebra/trees.js';
import { casesOf, isEquation, plusMinus, sidesOf } from './statements.js';

export const TWO = Rational.of(2);

/** From the least up, each once. */
export const ascending = (values: readonly Expr[]): Expr[] =>
  values.length < 2
    ? [...values]
    : [...new Map(values.map((value) => [literalValue(value)?.toString() ?? print(value), value])).values()].sort(
        (a, b) => approximate(a) - approximate(b),
      );

export const isAmong = (value: Expr, others: readonly Expr[]): boolean =>
  others.some((other) => approximate(other) === approximate(value));

/** The roots that a solved line lists. */
export const rootsOf = (line: Expr): Expr[] =>
  ascending(casesOf(line).flatMap((item) => (isEquation(item) ? [sidesOf(item)[1]] : [])));

/** `centre ± √square` in simplest form over one denominator: written with ±, and as the two numbers. */
export function eitherSide(centre: Rational, square: Rational): { both: Expr; values: Expr[] } {
  const { outside, inside } = simplifyRoot(square);
  const bottom = Rational.of(centre.isZero ? 1n : lcmBig(centre.bottom, outside.bottom));
  const top = plusMinus(
    rootToExpr({ outside: outside.mul(bottom), inside }),
    centre.isZero ? undefined : num(centre.mul(bottom)),
  );
  const both = bottom.isOne ? top : quotient(top, num(bottom));
  return {
    both,
    values: inside === 1n ? distinct([num(centre.sub(outside)), num(centre.add(outside))]) : bothSigns(both),
  };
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

export const discriminantOf = (a: Expr, b: Expr, c: Expr): Expr =>
  difference(power(b, num(2)), { kind: 'product', factors: [num(4), a, c], style: 'dot' });

export const rootOfLinear = (polynomial: Polynomial, letter: string): Rational =>
  (polynomial.coefficient(letter, 0).value as Rational).neg().div(polynomial.leading.coefficient);

/** The real roots in order. Undefined if a factor of degree 3 or more remains. */
export function realRoots(polynomial: Polynomial, letter: string): Expr[] | undefined {
  const factors = factorise(polynomial)?.factors.map(({ factor }) => factor);
  if (!factors || factors.some((factor) => factor.degree() > 2)) return undefined;
  return ascending(
    factors.flatMap((factor) => {
      if (factor.degree() === 1) return [num(rootOfLinear(factor, letter))];
      const { centre, square } = quadraticOf(factor, letter);
      return square.sign < 0 ? [] : eitherSide(centre, square).values;
    }),
  );
}
