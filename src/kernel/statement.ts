import { call, ZERO as NOUGHT, neg, num, power, product, quotient, sum } from '../expr/build.js';
import { Rational } from '../expr/rational.js';
import type { Comparison, Expr } from '../expr/tree.js';
import { contains, literalValue, transform } from '../expr/walk.js';
import { GiveUp, spend } from './budget.js';
import { ANY_SIGN, NEGATIVE, NOT_NEGATIVE, NOT_POSITIVE, NOT_ZERO, POSITIVE, type Signs, ZERO } from './signs.js';

/** `oddDenominator` marks the exponents that a negative base may have. */
export type Property = 'integer' | 'prime' | 'rational' | 'oddDenominator';

/**
 * The core of the claim language. At a point a statement is true, false or undefined: a comparison is undefined
 * if a side is, and the connectives are Kleene's. `holds` and `defined` are never undefined.
 */
export type Statement =
  | { readonly kind: 'compare'; readonly left: Expr; readonly right: Expr; readonly signs: Signs }
  | { readonly kind: 'is'; readonly property: Property; readonly value: Expr }
  | { readonly kind: 'and' | 'or'; readonly parts: readonly Statement[] }
  | { readonly kind: 'not' | 'holds' | 'defined'; readonly part: Statement }
  | { readonly kind: 'implies' | 'iff'; readonly from: Statement; readonly to: Statement };

export const compare = (left: Expr, signs: Signs, right: Expr = NOUGHT): Statement => ({
  kind: 'compare',
  left,
  right,
  signs,
});
export const is = (property: Property, value: Expr): Statement => ({ kind: 'is', property, value });
export const every = (...parts: Statement[]): Statement => ({ kind: 'and', parts });
export const some = (...parts: Statement[]): Statement => ({ kind: 'or', parts });
export const negation = (part: Statement): Statement => ({ kind: 'not', part });
export const holds = (part: Statement): Statement => ({ kind: 'holds', part });
export const defined = (part: Statement): Statement => ({ kind: 'defined', part });
export const fails = (part: Statement): Statement => negation(holds(part));
const truth = (value: boolean): Statement => (value ? every() : some());

export const SIGNS_OF: ReadonlyMap<Comparison, Signs> = new Map([
  ['=', ZERO],
  ['!=', NOT_ZERO],
  ['<', NEGATIVE],
  ['<=', NOT_POSITIVE],
  ['>', POSITIVE],
  ['>=', NOT_NEGATIVE],
]);

const isCall = (expr: Expr, name: string): expr is Expr & { kind: 'call' } =>
  expr.kind === 'call' && expr.name === name;

/** A number as written, and the place value of its last digit. */
function writtenNumber(expr: Expr): { value: Expr; place: Expr; sign: number } | undefined {
  if (expr.kind === 'number') {
    const written = /^\d*\.?(\d*)(?:e([-+]?\d+))?$/i;
    const [, decimals = '', exponent = '0'] =
      written.exec(expr.text ?? '?') ?? written.exec(expr.value.toDecimal() ?? '') ?? [];
    return { value: expr, place: power(num(10), num(Number(exponent) - decimals.length)), sign: expr.value.sign };
  }
  if (expr.kind === 'neg') {
    const inner = writtenNumber(expr.arg);
    return inner && { value: expr, place: inner.place, sign: -inner.sign };
  }
  if ((isCall(expr, 'degrees') || isCall(expr, 'percent')) && expr.args[0]) {
    const inner = writtenNumber(expr.args[0]);
    return inner && { ...inner, value: expr, place: call(expr.name, inner.place) };
  }
  const [digits, scale, ...rest] = expr.kind === 'product' ? expr.factors : [];
  if (!digits || scale?.kind !== 'power' || rest.length > 0) return undefined;
  if (!literalValue(scale.base)?.equals(Rational.of(10)) || !literalValue(scale.exponent)?.isInteger) return undefined;
  const inner = writtenNumber(digits);
  return inner && { ...inner, value: expr, place: product(inner.place, scale) };
}

function roundsTo(left: Expr, right: Expr): Statement {
  const onRight = writtenNumber(right);
  const written = onRight ?? writtenNumber(left);
  if (!written) throw new GiveUp('One side of ≈ must be a decimal, whose digits say how close the other is.');
  const [exact, half] = [onRight ? left : right, quotient(written.place, num(2))];
  // A half rounds away from zero.
  return every(
    compare(exact, written.sign > 0 ? NOT_NEGATIVE : POSITIVE, sum(written.value, neg(half))),
    compare(exact, written.sign < 0 ? NOT_POSITIVE : NEGATIVE, sum(written.value, half)),
  );
}

function membership(element: Expr, set: Expr): Statement {
  if (set.kind === 'list' && set.style !== 'tuple')
    return some(...set.items.map((item) => related(element, '=', item)));
  const [from, to] = isCall(set, 'through') ? set.args : [];
  if (!from || !to) throw new GiveUp('After "in" there must be a list such as [1, 2] or a range such as 1..6.');
  return every(is('integer', element), compare(element, NOT_NEGATIVE, from), compare(element, NOT_POSITIVE, to));
}

function sameRatio(left: readonly Expr[], right: readonly Expr[]): Statement {
  if (left.length !== right.length) return truth(false);
  spend(left.length ** 2);
  const cross = (i: number, j: number): Expr => product(left[i] as Expr, right[j] as Expr);
  // Dividing by the squares leaves 0 : 0 undefined.
  const proper = (terms: readonly Expr[]): Statement =>
    compare(quotient(NOUGHT, sum(...terms.map((term) => power(term, num(2))))), ZERO);
  const pairs = left.flatMap((_, i) => left.slice(0, i).map((_, j) => compare(cross(i, j), ZERO, cross(j, i))));
  return every(proper(left), proper(right), ...pairs);
}

/** The numbers that a statistic is taken of, given singly or as one list. */
export const dataOf = (args: readonly Expr[]): readonly Expr[] =>
  args.length === 1 && args[0]?.kind === 'list' ? args[0].items : args;

/** The most frequent of some numbers. There are none if there are several numbers and none is repeated. */
export function modesOf(data: readonly Rational[]): Rational[] {
  const tally = new Map<string, { value: Rational; times: number }>();
  for (const value of data) tally.set(String(value), { value, times: (tally.get(String(value))?.times ?? 0) + 1 });
  const most = Math.max(...[...tally.values()].map(({ times }) => times));
  if (most === 1 && data.length > 1) return [];
  return [...tally.values()].filter(({ times }) => times === most).map(({ value }) => value);
}

function areModes(args: readonly Expr[], listed: readonly Expr[]): Statement {
  const data = dataOf(args).map(literalValue);
  if (!data.every((value) => value !== undefined)) throw new GiveUp('Modes can be listed only for plain numbers.');
  const modes = modesOf(data).map((mode) => num(mode));
  const covers = (all: readonly Expr[], within: readonly Expr[]): Statement[] =>
    all.map((item) => some(...within.map((other) => compare(item, ZERO, other))));
  spend(modes.length * listed.length);
  return every(...covers(modes, listed), ...covers(listed, modes));
}

/** Equality of things that are not numbers. */
function sameStructure(left: Expr, op: '=' | '≈', right: Expr): Statement | undefined {
  if (left.kind === 'list' && right.kind === 'list') {
    if (left.items.length !== right.items.length) return truth(false);
    return every(...left.items.map((item, at) => related(item, op, right.items[at] as Expr)));
  }
  if (op === '≈') return undefined;
  if (left.kind === 'text' && right.kind === 'text') return truth(left.text === right.text);
  if (isCall(left, 'ratio') && isCall(right, 'ratio')) return sameRatio(left.args, right.args);
  if (isCall(left, 'mode') && right.kind === 'list') return areModes(left.args, right.items);
  if (isCall(right, 'mode') && left.kind === 'list') return areModes(right.args, left.items);
  return undefined;
}

/** The two readings of an expression with ±, or the expression alone. */
function readingsOf(expr: Expr): Expr[] {
  if (!contains(expr, (node) => isCall(node, 'plusminus'))) return [expr];
  let found = 0;
  const readings = [(arg: Expr): Expr => arg, neg].map((signed) =>
    transform(expr, (node) => {
      if (!isCall(node, 'plusminus') || !node.args[0]) return node;
      found++;
      return signed(node.args[0]);
    }),
  );
  if (found !== 2) throw new GiveUp('More than one ± on a side can be read in several ways.');
  return readings;
}

const infinitySign = (expr: Expr): number =>
  expr.kind === 'neg' ? -infinitySign(expr.arg) : Number(expr.kind === 'constant' && expr.name === 'infinity');

function related(left: Expr, op: Comparison, right: Expr): Statement {
  if (op === 'in') return membership(left, right);
  if (op === '!=') return negation(related(left, '=', right));
  const [lefts, rights] = [readingsOf(left), readingsOf(right)];
  if (lefts.length + rights.length > 2) {
    if (op !== '=' && op !== '≈') throw new GiveUp('An inequality with ± has no clear meaning.');
    const pairs = lefts.flatMap((one) => rights.map((other) => related(one, op, other)));
    if (pairs.length === 2) return some(...pairs);
    // With ± on both sides, the two pairs of values must be the same.
    const [first, second, third, fourth] = pairs as [Statement, Statement, Statement, Statement];
    return some(every(first, fourth), every(second, third));
  }
  const structural = op === '=' || op === '≈' ? sameStructure(left, op, right) : undefined;
  if (structural) return structural;
  const signs = SIGNS_OF.get(op);
  if (signs === undefined) return roundsTo(left, right);
  const [leftEnd, rightEnd] = [infinitySign(left), infinitySign(right)];
  if ((leftEnd === 0) === (rightEnd === 0) || op === '=') return compare(left, signs, right);
  return compare(leftEnd === 0 ? left : right, signs & (leftEnd > rightEnd ? POSITIVE : NEGATIVE) ? ANY_SIGN : 0);
}

function predicate(name: string, args: readonly Expr[]): Statement | undefined {
  const [first, second] = args;
  if (name === 'divides' && first && second && args.length === 2) {
    const multiple = every(compare(first, NOT_ZERO), holds(is('integer', quotient(second, first))));
    return every(is('integer', first), some(multiple, every(compare(first, ZERO), compare(second, ZERO))));
  }
  if (!first || args.length !== 1) return undefined;
  if (name === 'integer' || name === 'prime' || name === 'rational') return is(name, first);
  if (name === 'irrational') return negation(is('rational', first));
  if (name === 'even') return is('integer', quotient(first, num(2)));
  if (name === 'odd') return is('integer', quotient(sum(first, num(1)), num(2)));
  if (name === 'defined') return defined(definable(first));
  if (name === 'holds') return holds(readStatement(first));
  return undefined;
}

const PREDICATES = new Set([
  'integer',
  'prime',
  'even',
  'odd',
  'divides',
  'rational',
  'irrational',
  'defined',
  'holds',
]);

export const isStatement = (expr: Expr): boolean =>
  expr.kind === 'relation' ||
  expr.kind === 'logic' ||
  (expr.kind === 'constant' && (expr.name === 'true' || expr.name === 'false')) ||
  (expr.kind === 'call' && PREDICATES.has(expr.name));

/** A statement that is defined exactly where a value, a tuple or a statement is. */
function definable(expr: Expr): Statement {
  if (isStatement(expr)) return readStatement(expr);
  if (expr.kind === 'list') return every(...expr.items.map(definable));
  return every(...readingsOf(expr).map((reading) => compare(reading, ANY_SIGN)));
}

/** Spells out chains, ±, ≈, tuples, ratios and predicates in the core language. */
export function readStatement(expr: Expr): Statement {
  spend(1);
  if (expr.kind === 'relation') {
    const links = expr.ops.map((op, at) => related(expr.sides[at] as Expr, op, expr.sides[at + 1] as Expr));
    return links.length === 1 ? (links[0] as Statement) : every(...links);
  }
  if (expr.kind === 'constant' && isStatement(expr)) return truth(expr.name === 'true');
  if (expr.kind === 'logic') {
    const parts = expr.args.map(readStatement);
    const [from, to] = parts;
    if (expr.op === 'and' || expr.op === 'or') return { kind: expr.op, parts };
    if (expr.op === 'not' && from && parts.length === 1) return negation(from);
    if (expr.op !== 'not' && from && to && parts.length === 2) return { kind: expr.op, from, to };
  }
  const known = expr.kind === 'call' ? predicate(expr.name, expr.args) : undefined;
  if (known) return known;
  throw new GiveUp(
    expr.kind === 'call'
      ? `The checker does not know the statement ${expr.name}(…).`
      : 'It is a value, not a statement.',
  );
}

/** The same statement with every compared value changed. */
export function mapValues(statement: Statement, change: (value: Expr) => Expr): Statement {
  switch (statement.kind) {
    case 'compare':
      return { ...statement, left: change(statement.left), right: change(statement.right) };
    case 'is':
      return { ...statement, value: change(statement.value) };
    case 'and':
    case 'or':
      return { ...statement, parts: statement.parts.map((part) => mapValues(part, change)) };
    case 'implies':
    case 'iff':
      return { ...statement, from: mapValues(statement.from, change), to: mapValues(statement.to, change) };
    default:
      return { ...statement, part: mapValues(statement.part, change) };
  }
}

/** Every value that a statement compares. */
export function valuesOf(statement: Statement): Expr[] {
  const values: Expr[] = [];
  mapValues(statement, (value) => {
    values.push(value);
    return value;
  });
  return values;
}

/** The values that must be defined for a statement to be. Of an implication or equivalence, only its left counts. */
export function requiredValues(statement: Statement): Expr[] {
  switch (statement.kind) {
    case 'compare':
      return [statement.left, statement.right];
    case 'is':
      return [statement.value];
    case 'and':
    case 'or':
      return statement.parts.flatMap(requiredValues);
    case 'implies':
    case 'iff':
      return requiredValues(statement.from);
    case 'not':
      return requiredValues(statement.part);
    default:
      return [];
  }
}

/** An implication or equivalence as it reads where its left side is defined. */
export function whereDefined({ kind, from, to }: Statement & { kind: 'implies' | 'iff' }): Statement {
  return kind === 'implies'
    ? some(negation(from), holds(to))
    : some(every(from, holds(to)), every(negation(from), fails(to)));
}
