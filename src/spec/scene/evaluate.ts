import { and, num, TRUE } from '../../expr/build.js';
import type { CallNode, Expr } from '../../expr/tree.js';
import { boundBy, childrenOf, contains, literalValue, mapChildren, substitute } from '../../expr/walk.js';
import { isAngular, ratioOf, withoutAngles } from '../../kernel/geometry/angles.js';
import { over } from '../../kernel/geometry/arithmetic.js';
import { byLengths } from '../../kernel/geometry/lengths.js';
import { type Point, type Polygon, scaled, shifted } from '../../kernel/geometry/plane.js';
import { correspond } from '../../kernel/geometry/relations.js';
import { Mistake, suggestion } from '../faults.js';
import { isStatement } from '../statements.js';
import { asMaths, type Letter, maths, point, pointOf, polygon, segment, type Value } from './values.js';
import { diagramNamed, everyCallable, isAlgebra, wordNamed } from './vocabulary.js';
import { Arguments, type SceneSetting, type Word } from './word.js';

export interface Scope extends SceneSetting {
  /** The object with this name, where it is now. */
  lookUp(name: string): Value | undefined;
  isObject(name: string): boolean;
  /** What the page calls an object. */
  shownName(name: string): string;
  /** Notes a value that must be defined, although tidying may later cancel it. */
  requireDefined(value: Expr): void;
}

export const isCall = (node: Expr, names: RegExp): boolean => node.kind === 'call' && names.test(node.name);

/** An expression with the letters of the labels put in. A letter on an angle counts degrees in `x + y = 90` and `x°`. */
export function withLetters(expr: Expr, letters: ReadonlyMap<string, Letter>): Expr {
  if (letters.size === 0 || !contains(expr, (node) => node.kind === 'symbol' && letters.has(node.name))) return expr;
  if (expr.kind === 'logic') return mapChildren(expr, (part) => withLetters(part, letters));
  const hasAngles = contains(expr, (node) => isCall(node, /^(degrees|angle|sin|cos|tan)$/) || node.kind === 'constant');
  const isCount = (node: Expr): boolean =>
    (node.kind === 'relation' || node.kind === 'sum') &&
    childrenOf(node).some((part) => literalValue(part)?.isZero === false);
  const filled = (node: Expr, counts: boolean): Expr => {
    if (boundBy(node).length > 0)
      return substitute(node, new Map([...letters].map(([name, { value }]) => [name, value])));
    if (node.kind !== 'symbol') return mapChildren(node, (part) => filled(part, counts || isCall(node, /^degrees$/)));
    const { value = node, angle } = letters.get(node.name) ?? {};
    return (!counts && angle) || value;
  };
  return filled(expr, !hasAngles && contains(expr, isCount));
}

/** The points that a run of capitals such as `AB` names. */
function spelled(name: string, scope: Scope): Point[] | undefined {
  if (!/^[A-Z]+$/.test(name) || (name.length > 1 && scope.isObject(name))) return undefined;
  const points = [...name].map((letter) => (scope.isObject(letter) ? pointOf(scope.lookUp(letter)) : undefined));
  return points.every((found) => found !== undefined) ? points : undefined;
}

function named(expr: Expr, name: string, scope: Scope): Value {
  const found = scope.lookUp(name);
  if (found || scope.isParam(name)) return found ?? maths(expr);
  const [owner = '', member] = name.split('.');
  if (member) {
    const at = pointOf(scope.lookUp(owner));
    if (at && (member === 'x' || member === 'y')) return maths(at[member]);
    throw new Mistake('unknown-object', `${owner} has no ${member}.`, 'A point P has P.x and P.y.', name);
  }
  const [a, b, ...more] = spelled(name, scope) ?? [];
  if (a && b) return more.length > 0 ? polygon([a, b, ...more]) : segment([a, b]);
  if (/^[A-Z]{2}$/.test(name) && [...name].every(scope.isObject)) {
    throw new Mistake(
      'wrong-type',
      `${name} names a segment, but these are not two points.`,
      `Write ${[...name].join('*')}.`,
      name,
    );
  }
  return maths(expr);
}

function pointArithmetic(expr: Expr, parts: readonly Value[], scope: Scope): Value | undefined {
  const points = parts.map(pointOf);
  const [first] = points;
  if (expr.kind === 'neg' && first) return point(scaled(first, num(-1)));
  if (expr.kind === 'sum' && points.every((found) => found !== undefined)) return point(points.reduce(shifted));
  const numbers = parts.filter((_, at) => !points[at]).map((part) => asMaths(part, scope));
  const only = points.find((found) => found !== undefined);
  if (!only || numbers.length !== parts.length - 1) return undefined;
  const factors = expr.kind === 'quotient' && first ? numbers.map((divisor) => over(num(1), divisor)) : numbers;
  if (expr.kind !== 'product' && factors === numbers) return undefined;
  factors.forEach(scope.requireDefined);
  return point(factors.reduce(scaled, only));
}

export function apply<Result>(word: Word<Result>, args: readonly Expr[], scope: Scope): Result {
  const values = args.map((arg) => evaluate(arg, scope));
  for (const value of word.name === 'graph' ? [] : values) {
    if (value.kind === 'maths' && !isStatement(value.expr)) scope.requireDefined(value.expr);
  }
  const take = new Arguments(word, args, values, scope);
  const result = word.make(take, scope);
  take.finish();
  return result;
}

/** The polygon as the page spells it, if it names its corners: `ABC`, `triangle(A, B, C)` or an object called so. */
function asSpelled(written: Expr, scope: Scope): Value | undefined {
  if (written.kind === 'symbol' && scope.isObject(written.name)) {
    const letters = /(?<![A-Za-z])[A-Z]{3,}(?![A-Za-z])/.exec(scope.shownName(written.name))?.[0] ?? '';
    const corners = [...letters].flatMap((letter) => spelled(letter, scope) ?? []);
    return letters && corners.length === letters.length ? polygon(corners) : undefined;
  }
  const isSpelled = written.kind !== 'call' || /^(triangle|polygon)$/.test(written.name);
  const value = isSpelled ? evaluate(written, scope) : undefined;
  return value?.kind === 'polygon' ? value : undefined;
}

/** Polygons are similar or congruent under some matching of their corners, and under the one that the page spells. */
function correspondence(expr: CallNode, word: Word, scope: Scope): Value {
  const named = expr.args.map((arg) => asSpelled(arg, scope));
  const [first, ...others] = named.flatMap((value) => (value?.kind === 'polygon' ? [value.corners] : []));
  const loosely = asMaths(apply(word, expr.args, scope), scope);
  const inOrder = others.map((other) => correspond(first as Polygon, other, word.name === 'similar', scope));
  return maths(and(...[...inOrder, loosely].filter((part) => part !== TRUE)));
}

function checkCall(expr: CallNode, scope: Scope): void {
  const { name } = expr;
  if (diagramNamed(name)) throw new Mistake('wrong-type', `${name}(…) must be an object of its own.`, undefined, name);
  if (!isAlgebra(name)) {
    const fix = scope.isObject(name) ? `To multiply, write ${name}*(…).` : 'Use a word from the guide.';
    throw new Mistake(
      'unknown-function',
      `There is no function called "${name}".`,
      suggestion(name, everyCallable(), fix),
      name,
    );
  }
  const taken = boundBy(expr).find((counter) => scope.isParam(counter) || scope.isObject(counter));
  if (taken)
    throw new Mistake('bad-name', `The counter ${taken} is also a name in the scene.`, 'Rename one of them.', taken);
}

export const TRIGONOMETRY = ['sin', 'cos', 'tan'] as const;

/** What an expression stands for. Anything without a scene name or a geometric word in it stays as it is. */
export function evaluate(expr: Expr, scope: Scope, isCondition = false): Value {
  if (expr.kind === 'symbol') return named(expr, expr.name, scope);
  const written = childrenOf(expr);
  if (expr.kind === 'call') {
    const word = wordNamed(expr.name);
    if (word)
      return /^(similar|congruent)$/.test(word.name) ? correspondence(expr, word, scope) : apply(word, written, scope);
    checkCall(expr, scope);
  }
  if (expr.kind === 'product' && written.every((factor) => factor.kind === 'symbol') && written[0]?.name.length === 1) {
    const corners = written.map(({ name }) => spelled(name, scope));
    if (corners.every((run) => run !== undefined) && corners.flat().length > 2) return polygon(corners.flat());
  }
  const parts = written.map((child) => evaluate(child, scope, expr.kind === 'logic'));
  if (parts.every((part, at) => part.kind === 'maths' && part.expr === written[at])) return maths(expr);

  const isArithmetic = ['neg', 'sum', 'product', 'quotient', 'power'].includes(expr.kind);
  if (isArithmetic && parts.some(pointOf)) {
    const result = pointArithmetic(expr, parts, scope);
    if (result) return result;
    throw new Mistake(
      'wrong-type',
      'Points can be added, and multiplied or divided by numbers.',
      'For a distance write length(A, B).',
    );
  }
  const result = mapChildren(expr, (child, at) =>
    asMaths(parts[at] as Value, scope, child.kind === 'symbol' ? child.name : undefined),
  );
  if (result.kind === 'call' && result.name === 'degrees' && result.args.some(isAngular)) {
    throw new Mistake(
      'already-an-angle',
      'This is already an angle, and ° or degrees(…) turns a plain number into one.',
      'Leave it out: {angle(A, B, C)} is shown in degrees with its sign, and angle(A, B, C) = 90° compares angles.',
    );
  }
  if (result.kind === 'relation')
    return maths(byLengths(result, scope.judge) ?? withoutAngles(result, scope.judge, isCondition));
  const ratio = TRIGONOMETRY.find((name) => result.kind === 'call' && result.name === name);
  return maths(ratio ? ratioOf(ratio, childrenOf(result)[0] as Expr, scope.judge) : result);
}
