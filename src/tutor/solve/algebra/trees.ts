import { bracketed, neg, num, ONE, power, product, quotient, sum, unbracketed } from '../../../expr/build.js';
import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import {
  childrenOf,
  contains,
  literalValue,
  mapChildren,
  sameTree,
  substitute,
  symbolsOf,
  visit,
} from '../../../expr/walk.js';

export interface Signed {
  readonly negative: boolean;
  readonly body: Expr;
}

export interface Root {
  readonly index: number;
  readonly radicand: Expr;
}

export const isSum = (expr: Expr): boolean => expr.kind === 'sum' && expr.style !== 'mixed';
export const isClosed = (expr: Expr): boolean => symbolsOf(expr).length === 0;
export const isOne = (expr: Expr): boolean => expr.kind === 'number' && expr.value.isOne;
export const isPi = (expr: Expr): boolean => expr.kind === 'constant' && expr.name === 'pi';
export const signed = (negative: boolean, expr: Expr): Expr => (negative ? neg(expr) : expr);
export const squared = (expr: Expr): Expr => power(expr, num(2));
export const opposite = (term: Expr): Expr => (term.kind === 'neg' ? term.arg : neg(term));

export const mentions = (expr: Expr, letter: string): boolean =>
  contains(expr, (node) => node.kind === 'symbol' && node.name === letter);
export const hasDecimals = (expr: Expr): boolean =>
  contains(expr, (node) => node.kind === 'number' && !node.value.isInteger);
export const put = (expr: Expr, letter: string, value: Expr): Expr => substitute(expr, new Map([[letter, value]]));
export const distinct = (exprs: readonly Expr[]): Expr[] =>
  exprs.filter((expr, at) => exprs.findIndex((other) => sameTree(other, expr)) === at);

/** Every node that passes a test, outermost first. */
export function nodesOf(expr: Expr, test: (node: Expr) => boolean): Expr[] {
  const found: Expr[] = [];
  visit(expr, (node) => {
    if (test(node)) found.push(node);
  });
  return found;
}

/** A sum that starts with a positive term if it has one, as people write it. */
export function positiveFirst(terms: readonly Expr[]): Expr {
  const at = terms.findIndex((term) => term.kind !== 'neg');
  return at > 0 ? sum(terms[at] as Expr, ...terms.toSpliced(at, 1)) : sum(...terms);
}

/** An expression without the minus signs in front of it. */
export function splitSign(expr: Expr): Signed {
  if (expr.kind !== 'neg') return { negative: false, body: unbracketed(expr) };
  const { negative, body } = splitSign(expr.arg);
  return { negative: !negative, body };
}

/** The terms of a sum, through brackets that have no sign or factor in front. */
export const termsOf = (expr: Expr): Expr[] => (isSum(expr) ? childrenOf(expr).flatMap(termsOf) : [unbracketed(expr)]);

/** The factors of a product, through brackets and minus signs. */
export function factorsOf(expr: Expr): { negative: boolean; factors: Expr[] } {
  const { negative, body } = splitSign(expr);
  if (body.kind !== 'product') return { negative, factors: [body] };
  const parts = body.factors.map(factorsOf);
  return {
    negative: parts.reduce((odd, part) => odd !== part.negative, negative),
    factors: parts.flatMap((part) => part.factors),
  };
}

/** A product with no factor 1 and its minus signs gathered in front. */
export function times(...parts: Expr[]): Expr {
  const { negative, factors } = factorsOf(product(ONE, ...parts));
  return signed(negative, product(...factors.filter((factor) => !isOne(factor))));
}

/** A product with a dot between the parts, to show what is being multiplied. */
export function dotted(...parts: Expr[]): Expr {
  const [first = ONE, ...rest] = parts;
  if (rest.length === 0) return first;
  const { negative, body } = splitSign(first);
  return signed(negative, { kind: 'product', factors: [body, ...rest], style: 'dot' });
}

export const over = (top: Expr, bottom: Expr): Expr => (isOne(bottom) ? top : quotient(top, bottom));

export const baseAndExponent = (expr: Expr): [base: Expr, exponent: Expr] =>
  expr.kind === 'power' ? [unbracketed(expr.base), unbracketed(expr.exponent)] : [expr, ONE];

export const exponentOf = (expr: Expr): Rational | undefined =>
  expr.kind === 'power' ? literalValue(expr.exponent) : undefined;

export function rootOf(expr: Expr): Root | undefined {
  if (expr.kind !== 'call' || !expr.args[0]) return undefined;
  const written = expr.name === 'root' && expr.args[1] ? literalValue(expr.args[1])?.toNumber() : undefined;
  const index = expr.name === 'sqrt' ? 2 : expr.name === 'cbrt' ? 3 : written;
  return index && Number.isInteger(index) && index >= 2 ? { index, radicand: unbracketed(expr.args[0]) } : undefined;
}

export const hasRoot = (expr: Expr): boolean => contains(expr, (node) => rootOf(node) !== undefined);

/** A fraction that is more than a number such as ¾. */
export const isFraction = (expr: Expr): boolean => expr.kind === 'quotient' && !literalValue(expr);

/** Like `contains`, but it does not look into exponents or the arguments of functions. */
export function hasOutside(expr: Expr, test: (node: Expr) => boolean): boolean {
  if (test(expr)) return true;
  if (expr.kind === 'power') return hasOutside(expr.base, test);
  return expr.kind !== 'call' && childrenOf(expr).some((child) => hasOutside(child, test));
}

/** 4 · x is simply 4x, but 4 · 5x and x · x need their dots. */
function readsWithoutSigns(factors: readonly Expr[]): boolean {
  const bases = factors.map((factor) => baseAndExponent(factor)[0]);
  const isNew = (base: Expr, at: number): boolean => bases.findIndex((other) => sameTree(other, base)) === at;
  const follows = (base: Expr): boolean => ['symbol', 'constant', 'call', 'sum'].includes(base.kind);
  return bases.every(isNew) && bases.slice(1).every(follows) && bases.filter(rootOf).length < 2;
}

/** Drops needless brackets and moves a leading minus sign to the front of its term. No reason needs giving for that. */
export function tidy(expr: Expr, parent?: Expr): Expr {
  const node = mapChildren(unbracketed(expr), (child) => tidy(child, expr));
  if (isSum(node)) return sum(...termsOf(node));
  if (node.kind === 'quotient' && node.style)
    return mapChildren(node, (side) => (splitSign(side).body.kind === 'quotient' ? bracketed(side) : side));
  if (node.kind === 'quotient' && node.top.kind === 'neg') {
    return neg({ ...node, top: node.top.arg });
  }
  if (node.kind !== 'product') return node;
  const factors = node.factors.flatMap((factor, at) => {
    const joins = factor.kind === 'product' && !factor.style && !factor.parens && !node.style;
    return joins && (at === 0 || !literalValue(factor.factors[0] as Expr)) ? factor.factors : [factor];
  });
  const [first, ...rest] = factors;
  if (first?.kind === 'neg' && parent?.kind !== 'neg') return neg({ ...node, factors: [first.arg, ...rest] });
  return {
    ...node,
    factors,
    style: readsWithoutSigns(factors) ? undefined : node.style,
    parens: expr.parens && parent?.kind === 'product',
  };
}
