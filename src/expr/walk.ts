import type { Rational } from './rational.js';
import type { Expr } from './tree.js';

const NO_CHILDREN: readonly Expr[] = [];

export function childrenOf(expr: Expr): readonly Expr[] {
  switch (expr.kind) {
    case 'neg':
      return [expr.arg];
    case 'sum':
      return expr.terms;
    case 'product':
      return expr.factors;
    case 'quotient':
      return [expr.top, expr.bottom];
    case 'power':
      return [expr.base, expr.exponent];
    case 'call':
    case 'logic':
      return expr.args;
    case 'relation':
      return expr.sides;
    case 'list':
      return expr.items;
    default:
      return NO_CHILDREN;
  }
}

/** The same node with each child replaced. */
export function mapChildren(expr: Expr, change: (child: Expr, index: number) => Expr): Expr {
  switch (expr.kind) {
    case 'neg':
      return { ...expr, arg: change(expr.arg, 0) };
    case 'sum':
      return { ...expr, terms: expr.terms.map(change) };
    case 'product':
      return { ...expr, factors: expr.factors.map(change) };
    case 'quotient':
      return { ...expr, top: change(expr.top, 0), bottom: change(expr.bottom, 1) };
    case 'power':
      return { ...expr, base: change(expr.base, 0), exponent: change(expr.exponent, 1) };
    case 'call':
    case 'logic':
      return { ...expr, args: expr.args.map(change) };
    case 'relation':
      return { ...expr, sides: expr.sides.map(change) };
    case 'list':
      return { ...expr, items: expr.items.map(change) };
    default:
      return expr;
  }
}

/** Rebuilds a tree from the leaves up. */
export const transform = (expr: Expr, change: (node: Expr) => Expr): Expr =>
  change(mapChildren(expr, (child) => transform(child, change)));

export function contains(expr: Expr, test: (node: Expr) => boolean): boolean {
  if (test(expr)) return true;
  for (const child of childrenOf(expr)) if (contains(child, test)) return true;
  return false;
}

export function visit(expr: Expr, see: (node: Expr) => void): void {
  see(expr);
  for (const child of childrenOf(expr)) visit(child, see);
}

const BINDERS = new Set(['sum', 'count', 'probability']);

/** The counters that a call introduces: `k` in `sum(k^2, k in 1..n)`. */
export function boundBy(expr: Expr): string[] {
  if (expr.kind !== 'call' || !BINDERS.has(expr.name)) return [];
  return expr.args.slice(1).flatMap((range) => {
    const counter = range.kind === 'relation' && range.ops[0] === 'in' ? range.sides[0] : undefined;
    return counter?.kind === 'symbol' ? [counter.name] : [];
  });
}

/** The free symbols, in order of first appearance. */
export function symbolsOf(...exprs: Expr[]): string[] {
  const found = new Set<string>();
  const collect = (expr: Expr, bound: readonly string[]): void => {
    if (expr.kind === 'symbol' && !bound.includes(expr.name)) found.add(expr.name);
    const inner = expr.kind === 'call' && BINDERS.has(expr.name) ? [...bound, ...boundBy(expr)] : bound;
    for (const child of childrenOf(expr)) collect(child, inner);
  };
  for (const expr of exprs) collect(expr, []);
  return [...found];
}

/** Replaces free symbols all at once. A counter is renamed where it would capture a symbol of a replacement. */
export function substitute(expr: Expr, values: ReadonlyMap<string, Expr>): Expr {
  if (expr.kind === 'symbol') return values.get(expr.name) ?? expr;
  const counters = expr.kind === 'call' ? boundBy(expr) : [];
  if (counters.length === 0) return mapChildren(expr, (child) => substitute(child, values));
  const free = symbolsOf(expr);
  const inner = new Map([...values].filter(([name]) => free.includes(name)));
  const taken = new Set([...free, ...symbolsOf(...inner.values())]);
  for (const counter of counters.filter((name) => taken.has(name))) {
    let fresh = `${counter}_0`;
    while (taken.has(fresh) || counters.includes(fresh)) fresh += '0';
    inner.set(counter, { kind: 'symbol', name: fresh });
  }
  return mapChildren(expr, (child) => substitute(child, inner));
}

function headOf(expr: Expr): string {
  switch (expr.kind) {
    case 'number':
      return expr.value.toString();
    case 'symbol':
    case 'constant':
    case 'call':
      return expr.name;
    case 'relation':
      return expr.ops.join(' ');
    case 'logic':
      return expr.op;
    case 'text':
      return expr.text;
    default:
      return '';
  }
}

/** Whether two trees are the same, apart from brackets and style. */
export function sameTree(a: Expr, b: Expr): boolean {
  if (a === b) return true;
  if (a.kind !== b.kind || headOf(a) !== headOf(b)) return false;
  const [left, right] = [childrenOf(a), childrenOf(b)];
  return left.length === right.length && left.every((child, at) => sameTree(child, right[at] as Expr));
}

/** The value of a number as written: `3`, `-0.5`, `3/4` or `2 1/3`, but not `1 + 2`. */
export function literalValue(expr: Expr): Rational | undefined {
  if (expr.kind === 'number') return expr.value;
  if (expr.kind === 'neg') return literalValue(expr.arg)?.neg();
  if (expr.kind !== 'quotient' && !(expr.kind === 'sum' && expr.style === 'mixed')) return undefined;
  const [first, second] = childrenOf(expr).map(literalValue);
  if (!first || !second) return undefined;
  if (expr.kind === 'sum') return first.add(second);
  return second.isZero ? undefined : first.div(second);
}
