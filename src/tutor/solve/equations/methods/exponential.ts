import { equation, FALSE, neg, num, ONE, power, product, sum, unbracketed } from '../../../../expr/build.js';
import { gcdBig, Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, sameTree } from '../../../../expr/walk.js';
import { exactValue } from '../../../../kernel/exact.js';
import { toPolynomial } from '../../algebra/polynomial.js';
import { primePowers } from '../../algebra/roots.js';
import { baseAndExponent, distinct, isClosed, isOne, nodesOf, rootOf } from '../../algebra/trees.js';
import type { Pair } from '../ids.js';
import { isolateBlock } from '../isolate.js';
import type { Solving } from '../solving.js';
import { equate, type Relation, sidesOf } from '../statements.js';

export const exponentialsIn = (line: Expr): Expr[] =>
  distinct(nodesOf(line, (node) => node.kind === 'power' && !isClosed(node.exponent)).map(unbracketed));

/** The simplest number above 1 of which a positive number is a whole power, and that power. */
function asPower(value: Rational): { base: Rational; exponent: Rational } {
  const exponents = [...primePowers(value.top), ...primePowers(value.bottom)].map(([, exponent]) => BigInt(exponent));
  const times = Number(exponents.reduce(gcdBig, 0n));
  const base = value.root(times || 1) as Rational;
  return base.compare(Rational.ONE) < 0
    ? { base: base.inverse(), exponent: Rational.of(-times) }
    : { base, exponent: Rational.of(times) };
}

/** The exponent that makes a side a power of `base`, written as the laws of exponents give it. */
function exponentFor(side: Expr, base: Expr, numbers: Map<string, Pair>): Expr | undefined {
  if (sameTree(side, base)) return ONE;
  const value = isClosed(side) ? exactValue(side) : undefined;
  if (value) {
    const own = value.sign > 0 ? asPower(value) : undefined;
    if (!own || !(value.isOne || exactValue(base)?.equals(own.base))) return undefined;
    if (!own.exponent.isOne) numbers.set(String(value), [num(value), num(own.exponent)]);
    return num(own.exponent);
  }
  const root = rootOf(side);
  if (side.kind === 'power' || root) {
    const [inner, above] = root ? [root.radicand, num(Rational.of(1, root.index))] : baseAndExponent(side);
    const below = exponentFor(inner, base, numbers);
    return below && (isOne(below) ? above : sameTree(below, num(-1)) ? neg(above) : product(below, above));
  }
  if (side.kind !== 'product' && side.kind !== 'quotient') return undefined;
  const parts = childrenOf(side).map((part) => exponentFor(part, base, numbers));
  if (!parts.every((part) => part !== undefined)) return undefined;
  return sum(...parts.map((part, at) => (side.kind === 'quotient' && at === 1 ? neg(part) : part)));
}

/** Writes both sides as powers of one base and equates the exponents. */
export function equateExponents(solving: Solving): boolean {
  const { view, unknown, setting } = solving;
  const all = exponentialsIn(solving.line);
  const [target, other] = all as [Expr, Expr?];
  const [written] = baseAndExponent(target);
  const value = exactValue(written);
  const isEuler = written.kind === 'constant' && written.name === 'e';
  if (!isEuler && (!value || value.sign <= 0 || value.isOne)) return false;
  const base = value ? num(asPower(value).base) : written;
  if (!other) solving.take(...(isolateBlock(solving.line as Relation, target, setting) ?? []));
  const [left, right] = sidesOf(solving.line);
  if (sameTree(left, target) && isClosed(right) && (exactValue(right)?.sign ?? 1) <= 0) {
    solving.add('power-is-positive', { view }, { after: FALSE });
    return true;
  }
  const numbers = new Map<string, Pair>();
  const [first, second] = [left, right].map((side) => exponentFor(side, base, numbers));
  if (!first || !second || !toPolynomial(first) || !toPolynomial(second)) return false;
  const after = equate(power(base, first), power(base, second));
  const [number, answer] = [...numbers.values()].at(-1) ?? [];
  const args = {
    base,
    numbers: [...numbers.values()],
    isNested: all.some((item) => !sameTree(baseAndExponent(item)[0], base)),
    isProduct: [left, right].some((side) => !isClosed(side) && side.kind !== 'power'),
    view,
  };
  const quiz = number && answer && ({ kind: 'root', answer, solves: equation(power(base, unknown), number) } as const);
  if (!sameTree(after, solving.line)) solving.add('use-one-base', args, { after, quiz });
  solving.add('equate-exponents', { base, view }, { after: equate(first, second) });
  return true;
}
