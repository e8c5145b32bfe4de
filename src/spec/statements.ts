import { call, equation, num, relation, ZERO } from '../expr/build.js';
import { FUNCTIONS } from '../expr/functions.js';
import { plain } from '../expr/print.js';
import type { Comparison, Expr } from '../expr/tree.js';
import { contains, mapChildren, sameTree, symbolsOf, transform } from '../expr/walk.js';

export const NUMBER_TESTS: ReadonlySet<string> = new Set([
  'integer',
  'prime',
  'divides',
  'even',
  'odd',
  'rational',
  'irrational',
]);
const FIGURE_TESTS = new Set(['perpendicular', 'parallel', 'collinear', 'on', 'congruent', 'similar', 'tiles']);

export function isStatement(expr: Expr): boolean {
  if (expr.kind === 'constant') return expr.name === 'true' || expr.name === 'false';
  if (expr.kind === 'call') return NUMBER_TESTS.has(expr.name) || FIGURE_TESTS.has(expr.name);
  return expr.kind === 'relation' || expr.kind === 'logic';
}

export const mentions = (expr: Expr, names: readonly string[]): boolean =>
  symbolsOf(expr).some((name) => names.includes(name));

/** The items of a list, or else the value itself. */
export const partsOf = (expr: Expr): Expr[] => (expr.kind === 'list' ? [...expr.items] : [expr]);

/** The statements that an `and` or an `or` joins, however it is bracketed. */
export const joinedBy = (op: 'and' | 'or', expr: Expr): Expr[] =>
  expr.kind === 'logic' && expr.op === op ? expr.args.flatMap((arg) => joinedBy(op, arg)) : [expr];

/** The two statements of a step, `A => B` or `A <=> B`. */
export const endsOf = (expr: Expr): readonly [from: Expr, to: Expr] | undefined =>
  expr.kind === 'logic' && (expr.op === 'implies' || expr.op === 'iff') ? (expr.args as [Expr, Expr]) : undefined;

/** What a claim ends in: the conclusion of a step, the last side of an equation, or else all of it. */
export function lastSide(claim: Expr): Expr {
  const isEquation = claim.kind === 'relation' && claim.ops.every((op) => op === '=' || op === '≈');
  return isEquation ? (claim.sides.at(-1) as Expr) : (endsOf(claim)?.[1] ?? claim);
}

/** The single comparisons in a chain such as `1 < x <= 3`. */
export const linksOf = (expr: Expr): Expr[] =>
  expr.kind === 'relation'
    ? expr.ops.map((op, at) => relation(expr.sides[at] as Expr, op, expr.sides[at + 1] as Expr))
    : [expr];

/** A statement and every statement that it is made of. */
export function linesOf(expr: Expr): Expr[] {
  if (expr.kind === 'logic') return [expr, ...expr.args.flatMap(linesOf)];
  return expr.kind === 'relation' && expr.ops.length > 1 ? [expr, ...linksOf(expr)] : [expr];
}

/** The same text for statements that differ only in style, or in which side of `=` is written first. */
export function lineKey(expr: Expr): string {
  if (expr.kind !== 'relation' || expr.ops.some((op) => op !== '=')) return plain({ ...expr, parens: false });
  return expr.sides.map(plain).sort().join(' = ');
}

/** Whether a claim only says that something is itself. */
export function isTrivial(expr: Expr): boolean {
  if (expr.kind === 'constant') return true;
  if (expr.kind === 'relation') return expr.sides.every((side) => sameTree(side, expr.sides[0] as Expr));
  if (expr.kind !== 'logic') return false;
  const [first, second] = expr.args as [Expr, Expr];
  if (expr.op === 'iff' || expr.op === 'implies') return sameTree(first, second) || expr.args.every(isTrivial);
  return expr.op === 'or' ? expr.args.some(isTrivial) : expr.args.every(isTrivial);
}

/** The two values that `3 ± √2` stands for, or else the value itself. */
export function bothSigns(expr: Expr): Expr[] {
  const isChoice = (node: Expr): boolean => node.kind === 'call' && node.name === 'plusminus';
  if (!contains(expr, isChoice)) return [expr];
  const signed = (negative: boolean): Expr =>
    transform(expr, (node) => {
      const arg = node.kind === 'call' && isChoice(node) ? node.args[0] : undefined;
      return arg && negative ? { kind: 'neg', arg } : (arg ?? node);
    });
  return [signed(true), signed(false)];
}

function asRemainder(name: string, [first, second]: readonly Expr[]): Expr | undefined {
  if (!first) return undefined;
  if (name === 'divides') return second && equation(call('mod', second, first), ZERO);
  if (name === 'integer') return equation(call('floor', first), first);
  if (name === 'even' || name === 'odd') return equation(call('mod', first, num(2)), num(name === 'odd' ? 1 : 0));
  return undefined;
}

/** The expression in the arithmetic that a page can do, or undefined if it needs more, as `count(…)` does. */
export function computable(expr: Expr): Expr | undefined {
  const isBeyond = (node: Expr): boolean =>
    (node.kind === 'call' && !FUNCTIONS.has(node.name)) ||
    node.kind === 'text' ||
    (node.kind === 'relation' && node.ops.includes('in'));
  if (!contains(expr, isBeyond)) return expr;
  const rewrite = (node: Expr): Expr => {
    const inner = mapChildren(node, rewrite);
    return (inner.kind === 'call' && asRemainder(inner.name, inner.args)) || inner;
  };
  const rewritten = rewrite(expr);
  return contains(rewritten, isBeyond) ? undefined : rewritten;
}

/** The sign that holds where another fails. */
export const OPPOSITES: Partial<Record<Comparison, Comparison>> = {
  '=': '!=',
  '<': '>=',
  '<=': '>',
  '>': '<=',
  '>=': '<',
};
