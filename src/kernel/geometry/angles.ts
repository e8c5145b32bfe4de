import { and, call, num, ONE, PI, relation, TRUE, ZERO } from '../../expr/build.js';
import { lcmBig, Rational } from '../../expr/rational.js';
import type { Comparison, Expr, RelationNode } from '../../expr/tree.js';
import { childrenOf, contains, literalValue, mapChildren, sameTree, substitute, symbolsOf } from '../../expr/walk.js';
import { isZero, minus, opposite, over, plus, tidy, times } from './arithmetic.js';
import { evidentSign } from './evident.js';
import { type Judge, magnitude, provesEqual, type Setting, versusZero } from './judge.js';
import { cross, directionOf, distance, dot, type Point } from './plane.js';

/** An angle from 0 to π is the argument of the complex number `dot + i·|cross|`, whose modulus is `size`. */
interface Arms {
  readonly dot: Expr;
  readonly cross: Expr;
  readonly size: Expr;
}

const armsOf = new WeakMap<Expr, Arms>();
const MOST_ANGLES = 40n;

export const isAngleMeasure = (expr: Expr): boolean => armsOf.has(expr);

export function isAngular(expr: Expr): boolean {
  if (expr.kind === 'call') return expr.name === 'degrees' || isAngleMeasure(expr);
  if (expr.kind === 'quotient') return isAngular(expr.top) && !isAngular(expr.bottom);
  return expr.kind !== 'power' && childrenOf(expr).some(isAngular);
}

/** The angle between two arms in radians, from 0 to π. */
export function angleMeasure(from: Point, vertex: Point, to: Point, setting: Setting): Expr {
  const [u, v] = [directionOf([vertex, from], setting), directionOf([vertex, to], setting)];
  const size = times(distance(vertex, from, setting.judge), distance(vertex, to, setting.judge));
  const arms = { dot: dot(u, v), cross: cross(u, v), size };
  const measure = call('acos', over(arms.dot, size));
  armsOf.set(measure, arms);
  return measure;
}

/** `sin`, `cos` or `tan` of an angle, as a ratio of lengths if it is a measured one. */
export function ratioOf(name: 'sin' | 'cos' | 'tan', angle: Expr, judge: Judge): Expr {
  const arms = armsOf.get(angle);
  if (!arms) return call(name, angle);
  if (name === 'cos') return over(arms.dot, arms.size);
  return over(magnitude(arms.cross, judge), name === 'sin' ? arms.size : arms.dot);
}

/** `Σ count·angle + rest` */
interface AngleSum {
  readonly counts: Map<Expr, Rational>;
  rest: Expr;
}

function collect(expr: Expr, factor: Rational, into: AngleSum): boolean {
  if (armsOf.has(expr)) into.counts.set(expr, factor.add(into.counts.get(expr) ?? Rational.ZERO));
  else if (!contains(expr, isAngleMeasure)) into.rest = plus(into.rest, times(num(factor), expr));
  else if (expr.kind === 'neg') return collect(expr.arg, factor.neg(), into);
  else if (expr.kind === 'sum') return expr.terms.every((term) => collect(term, factor, into));
  else if (expr.kind === 'quotient') {
    const divisor = literalValue(expr.bottom);
    return divisor !== undefined && !divisor.isZero && collect(expr.top, factor.div(divisor), into);
  } else if (expr.kind === 'product') {
    const [only, ...others] = expr.factors.filter((part) => !literalValue(part));
    const scale = expr.factors.reduce((result, part) => result.mul(literalValue(part) ?? Rational.ONE), factor);
    return only !== undefined && others.length === 0 && collect(only, scale, into);
  } else return false;
  return true;
}

const CONTINUOUS = new Set('sqrt cbrt abs exp ln sin cos tan asin acos atan min max degrees percent'.split(' '));
const mayJump = (node: Expr): boolean =>
  (node.kind === 'call' && !CONTINUOUS.has(node.name)) || (node.kind === 'power' && !literalValue(node.exponent));

/** Whether the sum is less than π from 0, going only by which of its angles are acute, right or obtuse. */
function isEvidentlySmall({ counts, rest }: AngleSum, scale: Rational, judge: Judge): boolean {
  const rightAngles = literalValue(tidy(over(times(num(2), rest), PI)));
  if (!rightAngles) return false;
  let [least, most] = [rightAngles, rightAngles];
  for (const [angle, count] of counts) {
    const { dot } = armsOf.get(angle) as Arms;
    const sign = evidentSign(dot, judge.signOf);
    const bounds = isZero(dot) ? [1, 1] : sign === undefined ? [0, 2] : sign > 0 ? [0, 1] : [1, 2];
    const [low, high] = (count.sign < 0 ? bounds.reverse() : bounds).map((bound) => count.mul(Rational.of(bound)));
    [least, most] = [least.add(low as Rational), most.add(high as Rational)];
  }
  return [least, most].every((bound) => bound.mul(scale).abs().compare(Rational.of(2)) < 0);
}

/**
 * Arguments add when complex numbers multiply, so if the product is real, the sum is a multiple of π. The ranges
 * form a connected box, on which a continuous multiple of π is constant. One position then shows that it is 0.
 */
function provesSumIsZero(angles: AngleSum, difference: Expr, judge: Judge): boolean {
  const { counts, rest } = angles;
  const scale = Rational.of([...counts.values()].reduce((common, count) => lcmBig(common, count.bottom), 1n));
  const size = [...counts.values()].reduce((sum, count) => sum + count.mul(scale).abs().top, 0n);
  if (size > MOST_ANGLES || !(Math.abs(judge.estimate(difference)) < 1e-6) || contains(difference, mayJump))
    return false;
  const throughout: Judge = { ...judge, proves: judge.provesThroughout };
  const turn = times(num(scale), rest);
  let [re, im] = [tidy(call('cos', turn)), tidy(call('sin', turn))];
  if (symbolsOf(rest).length > 0 && !throughout.proves(relation(rest, '=', rest))) return false;
  for (const [angle, count] of counts) {
    const arms = armsOf.get(angle) as Arms;
    if (!throughout.proves(versusZero(arms.size, '!='))) return false;
    const height = magnitude(arms.cross, throughout);
    const rise = count.sign < 0 ? opposite(height) : height;
    for (let left = count.mul(scale).abs().top; left > 0n; left--) {
      [re, im] = [tidy(minus(times(re, arms.dot), times(im, rise))), tidy(plus(times(re, rise), times(im, arms.dot)))];
    }
  }
  if (!provesEqual(im, ZERO, throughout)) return false;
  if (isEvidentlySmall(angles, scale, judge)) return true;
  const here = substitute(times(num(scale), difference), judge.position);
  return judge.proves(and(relation(opposite(ONE), '<', here), relation(here, '<', ONE)));
}

const REVERSED: Partial<Record<Comparison, Comparison>> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };

/** The cosine falls all the way from 0 to π, so comparing angles in that range is comparing their cosines. */
function byCosines(left: Expr, op: Comparison, right: Expr, judge: Judge): Expr | undefined {
  const inRange = (side: Expr): boolean =>
    armsOf.has(side) ||
    (!contains(side, isAngleMeasure) && judge.proves(and(relation(ZERO, '<=', side), relation(side, '<=', PI))));
  if (!inRange(left) || !inRange(right)) return undefined;
  const [a, b] = [left, right].map((side) =>
    armsOf.has(side) ? ratioOf('cos', side, judge) : tidy(call('cos', side)),
  );
  const isRight = (cosine: Expr | undefined): boolean => cosine !== undefined && literalValue(cosine)?.isZero === true;
  const [x, y] = isRight(b) ? [armsOf.get(left)?.dot ?? a, b] : isRight(a) ? [a, armsOf.get(right)?.dot ?? b] : [a, b];
  return x && y && relation(x, REVERSED[op] ?? op, y);
}

/** `angle/1°` is the angle's number of degrees. */
const countsDegrees = (expr: Expr): expr is Expr & { kind: 'quotient' } =>
  expr.kind === 'quotient' && sameTree(expr.bottom, call('degrees', ONE));

/** The angle of so many degrees. */
export function asAngle(count: Expr): Expr {
  if (countsDegrees(count)) return count.top;
  if (count.kind === 'sum' || count.kind === 'neg') return mapChildren(count, asAngle);
  const scaled = childrenOf(count).findIndex((part) => contains(part, countsDegrees));
  const isMultiple = scaled >= 0 && (count.kind === 'product' || (count.kind === 'quotient' && scaled === 0));
  return isMultiple ? mapChildren(count, (part, at) => (at === scaled ? asAngle(part) : part)) : call('degrees', count);
}

function compare(left: Expr, op: Comparison, right: Expr, judge: Judge, isCondition: boolean): Expr {
  const angles = [left, right].some((side) => contains(side, countsDegrees)) && [left, right].map(asAngle);
  if (op !== '≈' && op !== 'in' && angles && !angles.some((side) => contains(side, countsDegrees)))
    return compare(angles[0] as Expr, op, angles[1] as Expr, judge, isCondition);
  const difference = minus(left, right);
  const sum: AngleSum = { counts: new Map(), rest: ZERO };
  const isClosedOrRanged = symbolsOf(difference).every((name) => judge.position.has(name));
  if (
    op === '=' &&
    isClosedOrRanged &&
    collect(difference, Rational.ONE, sum) &&
    provesSumIsZero(sum, difference, judge)
  ) {
    return TRUE;
  }
  // A false equation that is claimed outright is left in angles, so that its counterexample speaks of them.
  const usesCosines = op !== '≈' && op !== 'in' && (op !== '=' || isCondition || judge.position.size === 0);
  return (usesCosines && byCosines(left, op, right, judge)) || relation(left, op, right);
}

/** A relation between measured angles, as an equivalent statement that algebra can decide where there is one. */
export function withoutAngles(statement: RelationNode, judge: Judge, isCondition = false): Expr {
  if (!contains(statement, isAngleMeasure)) return statement;
  const { ops, sides } = statement;
  return and(...ops.map((op, at) => compare(sides[at] as Expr, op, sides[at + 1] as Expr, judge, isCondition)));
}
