import { difference, equation, num, product, sum, symbol, ZERO } from '../../../expr/build.js';
import { lcmBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { substitute } from '../../../expr/walk.js';
import { exactValue } from '../../../kernel/exact.js';
import { Polynomial, toPolynomial } from '../algebra/polynomial.js';
import { type Relation, reversed } from '../equations/statements.js';

export const [X, Y] = [symbol('x'), symbol('y')];

export interface Point {
  readonly x: Rational;
  readonly y: Rational;
}

/** A line by one of its points and its slope, which a vertical line lacks. */
export interface Line {
  readonly through: Point;
  readonly slope?: Rational;
}

export type Write = (value: Rational) => Expr;

export const heightAt = ({ through, slope = Rational.ZERO }: Line, x: Rational): Rational =>
  through.y.add(slope.mul(x.sub(through.x)));
export const interceptOf = (line: Line): Rational => heightAt(line, Rational.ZERO);
export const at = (expr: Expr, x: Expr, y: Expr = Y): Expr =>
  substitute(
    expr,
    new Map([
      ['x', x],
      ['y', y],
    ]),
  );

export const lineThrough = (from: Point, to: Point): Line => ({
  through: from,
  slope: from.x.equals(to.x) ? undefined : to.y.sub(from.y).div(to.x.sub(from.x)),
});

export const midpointOf = (from: Point, to: Point): Point => ({
  x: from.x.add(to.x).div(Rational.of(2)),
  y: from.y.add(to.y).div(Rational.of(2)),
});

/** Left side minus right side, if that is a polynomial. */
export function polynomialOf(statement: Expr): Polynomial | undefined {
  const [left, right, more] = statement.kind === 'relation' ? statement.sides : [];
  return left && right && !more ? toPolynomial(difference(left, right)) : undefined;
}

/** The line that an equation in x and y describes, or that bounds an inequality. */
export function lineOf(statement: Expr): Line | undefined {
  const all = polynomialOf(statement);
  if (all?.degree() !== 1 || all.letters.some((letter) => letter !== 'x' && letter !== 'y')) return undefined;
  const [a, b] = ['x', 'y'].map((letter) => all.coefficient(letter, 1).value) as [Rational, Rational];
  const c = all.coefficient('x', 0).coefficient('y', 0).value?.neg() ?? Rational.ZERO;
  return b.isZero
    ? { through: { x: c.div(a), y: Rational.ZERO } }
    : { through: { x: Rational.ZERO, y: c.div(b) }, slope: a.neg().div(b) };
}

/** `factor · rest`, without a factor of 1. */
export function scaled(factor: Rational, rest: Expr, write: Write): Expr {
  const size = factor.abs().isOne ? rest : product(write(factor.abs()), rest);
  return factor.sign < 0 ? { kind: 'neg', arg: size } : size;
}

export const shifted = (base: Expr, by: Rational, write: Write): Expr => (by.isZero ? base : sum(base, write(by)));

/** The `mx + b` of a line that is not vertical. */
export const heightOf = (line: Line, write: Write): Expr =>
  line.slope?.isZero === false
    ? shifted(scaled(line.slope, X, write), interceptOf(line), write)
    : write(line.through.y);

/** `y = mx + b`, or `x = a`. */
export const slopeIntercept = (line: Line, write: Write): Expr =>
  line.slope ? equation(Y, heightOf(line, write)) : equation(X, write(line.through.x));

/** An equation or inequality with y alone on the left, or x if its line is vertical. */
export function solvedForm(statement: Relation, line: Line, write: Write): Relation {
  const isReversed = (polynomialOf(statement)?.coefficient(line.slope ? 'y' : 'x', 1).value?.sign ?? 1) < 0;
  return {
    ...(slopeIntercept(line, write) as Relation),
    ops: isReversed ? statement.ops.map(reversed) : statement.ops,
  };
}

/** `ax + by + c = 0` in whole numbers, starting with a positive one. */
export const generalForm = (line: Line): Expr =>
  equation((polynomialOf(standardForm(line)) as Polynomial).toExpr(), ZERO);

/** `Ax + By = C` in whole numbers, starting with a positive one. */
export function standardForm(line: Line): Expr {
  const [a, b, c] = line.slope
    ? [line.slope.neg(), Rational.ONE, interceptOf(line)]
    : [Rational.ONE, Rational.ZERO, line.through.x];
  const scale = Rational.of(lcmBig(a.bottom, c.bottom) * BigInt(a.sign || 1));
  return equation(
    Polynomial.letter('x').scale(a).add(Polynomial.letter('y').scale(b)).scale(scale).toExpr(),
    num(c.mul(scale)),
  );
}

/** A second point of a line, one whole step of its slope from the first. */
export function stepAlong({ through, slope }: Line): Point {
  if (!slope) return { x: through.x, y: through.y.add(Rational.of(2)) };
  return { x: through.x.add(Rational.of(slope.bottom)), y: through.y.add(Rational.of(slope.top)) };
}

/** The point of a graph at `x`, if its height there is a fraction of a size that can be drawn. */
export const pointOn = (height: Expr, x: Rational): Point[] => {
  const y = exactValue(at(height, num(x)));
  return y && Math.abs(y.toNumber()) < 1e15 ? [{ x, y }] : [];
};
