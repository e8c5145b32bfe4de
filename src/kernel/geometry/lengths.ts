import { call, ONE, product, relation, TRUE, ZERO } from '../../expr/build.js';
import type { Expr, RelationNode } from '../../expr/tree.js';
import { childrenOf, contains, literalValue, symbolsOf } from '../../expr/walk.js';
import { isZero, minus, opposite, plus, tidy, times } from './arithmetic.js';
import type { Judge } from './judge.js';
import type { Point } from './plane.js';

const vectors = new WeakMap<Expr, Point>();

export const dot = (u: Point, v: Point): Expr => tidy(plus(times(u.x, v.x), times(u.y, v.y)));
export const cross = (u: Point, v: Point): Expr => tidy(minus(times(u.x, v.y), times(u.y, v.x)));

export function lengthOf(vector: Point, square = dot(vector, vector)): Expr {
  const length = call('sqrt', square);
  vectors.set(length, vector);
  return length;
}

const radicandOf = (length: Expr): Expr => childrenOf(length)[0] as Expr;
const hasLength = (expr: Expr): boolean => contains(expr, (node) => vectors.has(node));

/** Puts the factors of a value's top in `own` and those of its bottom in `other`, if no length is left inside one. */
function gather(expr: Expr, own: Expr[], other: Expr[]): boolean {
  if (vectors.has(expr) || !hasLength(expr)) return own.push(expr) > 0;
  if (expr.kind === 'product') return expr.factors.every((factor) => gather(factor, own, other));
  if (expr.kind === 'quotient') return gather(expr.top, own, other) && gather(expr.bottom, other, own);
  const isSquare = expr.kind === 'power' && literalValue(expr.exponent)?.toString() === '2';
  return isSquare && [1, 2].every(() => gather(expr.base, own, other));
}

/** Factors whose product is the same but for its sign. Two lengths along one line multiply as their vectors do. */
function paired([first, ...rest]: readonly Expr[], judge: Judge): Expr[] {
  const u = first && vectors.get(first);
  const isAlong = (v: Point | undefined): boolean =>
    !!u &&
    !!v &&
    Math.abs(judge.estimate(minus(times(u.x, v.y), times(u.y, v.x)))) < 1e-6 &&
    (u === v || isZero(cross(u, v)));
  const at = rest.findIndex((factor) => isAlong(vectors.get(factor)));
  if (!u || at < 0) return first ? [first, ...paired(rest, judge)] : [];
  const v = vectors.get(rest[at] as Expr) as Point;
  return [u === v ? radicandOf(first) : dot(u, v), ...paired(rest.toSpliced(at, 1), judge)];
}

/** An equation between products of lengths is true if its sides have one size, and that can be said without roots. */
export function byLengths(statement: RelationNode, judge: Judge): Expr | undefined {
  const [left, right] = statement.sides as [Expr, Expr];
  if (statement.ops.join() !== '=' || !hasLength(statement) || symbolsOf(statement).length === 0) return undefined;
  const [mine, theirs, divisors] = [[], [], []] as [Expr[], Expr[], Expr[]];
  if (!(Math.abs(judge.estimate(minus(left, right))) < 1e-6)) return undefined;
  if (!gather(left, mine, divisors)) return undefined;
  const above = divisors.length;
  if (!gather(right, theirs, divisors)) return undefined;
  const isPositive = (factor: Expr): boolean => judge.proves(relation(factor, '>', ZERO));
  const squareOf = (factor: Expr): Expr => (vectors.has(factor) ? radicandOf(factor) : times(factor, factor));
  const sides = [
    [...mine, ...divisors.slice(above)],
    [...theirs, ...divisors.slice(0, above)],
  ];
  if (!sides.flat().every((factor) => vectors.has(factor) || isPositive(factor))) return undefined;
  if (!divisors.every((divisor) => isPositive(squareOf(divisor)))) return undefined;
  const short = sides.map((side) => paired(side, judge));
  const isRootless = !short.flat().some((factor) => vectors.has(factor));
  const [a = ONE, b = ONE] = short.map((side) => product(...(isRootless ? side : side.map(squareOf))));
  return judge.proves(relation(a, '=', judge.estimate(times(a, b)) < 0 ? opposite(b) : b)) ? TRUE : undefined;
}
