import { equation, num, product, sum, symbol, ZERO } from '../../../expr/build.js';
import { lcmBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { substitute, symbolsOf } from '../../../expr/walk.js';
import { exactValue as kernelValue } from '../../../kernel/exact.js';
import { Polynomial } from '../algebra/polynomial.js';
import { exactValue } from '../algebra/surds.js';
import { signed } from '../algebra/trees.js';
import { gapOf, type Relation, reversed } from '../equations/statements.js';

export const [X, Y] = [symbol('x'), symbol('y')];
/** Larger numbers cannot be placed on a page. */
const LARGEST = 1e12;

export interface Place {
  readonly x: Rational;
  readonly y: Rational;
}

/** A line by one of its points and its slope, which a vertical line lacks. */
export interface Line {
  readonly through: Place;
  readonly slope?: Rational;
}

export type Write = (value: Rational) => Expr;

export function sizeOf(number: Expr | undefined): Rational | undefined {
  const value = number && symbolsOf(number).length === 0 ? exactValue(number) : undefined;
  return value && Math.abs(value.toNumber()) <= LARGEST ? value : undefined;
}

/** Undefined unless each is a pair of rational numbers. */
export function placesOf(points: readonly Expr[]): Place[] | undefined {
  const places = points.flatMap((point) => {
    const [x, y] = point.kind === 'list' && point.items.length === 2 ? point.items.map(sizeOf) : [];
    return x && y ? { x, y } : [];
  });
  return places.length === points.length ? places : undefined;
}

export const isSamePlace = (a: Place, b: Place): boolean => a.x.equals(b.x) && a.y.equals(b.y);
export const at = (expr: Expr, x: Expr, y: Expr = Y): Expr => substitute(expr, new Map(Object.entries({ x, y })));
export const interceptOf = ({ through, slope = Rational.ZERO }: Line): Rational => through.y.sub(slope.mul(through.x));

export const lineThrough = (from: Place, to: Place): Line => ({
  through: from,
  slope: from.x.equals(to.x) ? undefined : to.y.sub(from.y).div(to.x.sub(from.x)),
});

export const midpointOf = (from: Place, to: Place): Place => ({
  x: from.x.add(to.x).div(Rational.of(2)),
  y: from.y.add(to.y).div(Rational.of(2)),
});

/** The slope after a quarter turn. */
export const turned = (slope: Rational | undefined): Rational | undefined =>
  slope === undefined ? Rational.ZERO : slope.isZero ? undefined : slope.inverse().neg();

export const isPair = (statement: Expr | undefined): statement is Relation =>
  statement?.kind === 'relation' && /^(?:=|[<>]=?)$/.test(statement.ops.join());

/** The line that an equation in x and y describes, or that bounds an inequality. */
export function lineOf(statement: Expr | undefined): Line | undefined {
  const all = isPair(statement) ? gapOf(statement) : undefined;
  if (all?.degree() !== 1 || all.letters.some((letter) => letter !== 'x' && letter !== 'y')) return undefined;
  const [a, b] = ['x', 'y'].map((letter) => all.coefficient(letter, 1).value) as [Rational, Rational];
  const c = all.coefficient('x', 0).coefficient('y', 0).value?.neg() ?? Rational.ZERO;
  const line = b.isZero
    ? { through: { x: c.div(a), y: Rational.ZERO } }
    : { through: { x: Rational.ZERO, y: c.div(b) }, slope: a.neg().div(b) };
  return [line.through.x, line.through.y, stepAlong(line).x, stepAlong(line).y].every((size) => sizeOf(num(size)))
    ? line
    : undefined;
}

/** What y equals, in an equation that fixes it. */
export function heightIn(statement: Expr): Expr | undefined {
  if (!isPair(statement) || statement.ops[0] !== '=') return undefined;
  const [left, right] = statement.sides;
  if (left?.kind === 'symbol' && left.name === 'y' && right && symbolsOf(right).join() === 'x') return right;
  const all = gapOf(statement);
  const rate =
    all?.degree('y') === 1 && all.letters.every((letter) => /^[xy]$/.test(letter))
      ? all.coefficient('y', 1).value
      : undefined;
  return rate && all?.coefficient('y', 0).scale(rate.inverse().neg()).toExpr();
}

/** `factor · rest`, without a factor of 1. */
export const scaled = (factor: Rational, rest: Expr, write: Write): Expr =>
  factor.isZero ? ZERO : signed(factor.sign < 0, factor.abs().isOne ? rest : product(write(factor.abs()), rest));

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
  const isReversed = (gapOf(statement)?.coefficient(line.slope ? 'y' : 'x', 1).value?.sign ?? 1) < 0;
  return {
    ...(slopeIntercept(line, write) as Relation),
    ops: isReversed ? statement.ops.map(reversed) : statement.ops,
  };
}

/** `Ax + By = C`, or with `toZero` `ax + by + c = 0`, in whole numbers and starting with a positive one. */
export function inWholeNumbers(line: Line, toZero: boolean): Expr {
  const [a, b, c] = line.slope
    ? [line.slope.neg(), Rational.ONE, interceptOf(line)]
    : [Rational.ONE, Rational.ZERO, line.through.x];
  const scale = Rational.of(lcmBig(a.bottom, c.bottom) * BigInt(a.sign || 1));
  const [left, right] = [
    Polynomial.letter('x').scale(a).add(Polynomial.letter('y').scale(b)).scale(scale),
    c.mul(scale),
  ];
  return toZero ? equation(left.sub(Polynomial.constant(right)).toExpr(), ZERO) : equation(left.toExpr(), num(right));
}

/** A second point of a line, one whole step of its slope from the first. */
export function stepAlong({ through, slope }: Line): Place {
  return slope
    ? { x: through.x.add(Rational.of(slope.bottom)), y: through.y.add(Rational.of(slope.top)) }
    : { x: through.x, y: through.y.add(Rational.of(2)) };
}

/** The point of a graph at `x`, if its height there is a fraction of a size that can be drawn. */
export function placeOn(height: Expr, x: Rational): Place[] {
  const value = at(height, num(x));
  // The tutor's own arithmetic leaves 2⁰ for a rule to explain.
  const y = sizeOf(value) ?? (x.isZero ? kernelValue(value) : undefined);
  return y ? [{ x, y }] : [];
}
