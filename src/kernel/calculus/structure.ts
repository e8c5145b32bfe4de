import { Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { childrenOf, literalValue } from '../../expr/walk.js';

/** A number times factors, each with a whole exponent. Nothing is multiplied out or cancelled. */
export interface Factored {
  readonly coefficient: Rational;
  readonly factors: readonly { readonly base: Expr; readonly times: bigint }[];
}

const LARGEST_FOLDED_POWER = 64n;

export function factorsOf(expr: Expr): Factored {
  let coefficient = Rational.ONE;
  const factors: { base: Expr; times: bigint }[] = [];
  const gather = (node: Expr, times: bigint): void => {
    const exponent = node.kind === 'power' ? literalValue(node.exponent) : undefined;
    if (node.kind === 'number' && !node.value.isZero && times * times <= LARGEST_FOLDED_POWER ** 2n) {
      coefficient = coefficient.mul(node.value.pow(times));
    } else if (node.kind === 'neg') {
      if (times % 2n !== 0n) coefficient = coefficient.neg();
      gather(node.arg, times);
    } else if (node.kind === 'product') for (const factor of node.factors) gather(factor, times);
    // A divisor within a divisor stays whole, or what it needs to be defined would be lost.
    else if (node.kind === 'quotient' && times > 0n) {
      gather(node.top, times);
      gather(node.bottom, -times);
    } else if (
      node.kind === 'power' &&
      exponent?.isInteger &&
      (exponent.sign > 0 || (exponent.sign < 0 && times > 0n))
    ) {
      gather(node.base, times * exponent.top);
    } else factors.push({ base: node, times });
  };
  gather(expr, 1n);
  return { coefficient, factors };
}

/** The terms of a sum, through brackets and minus signs. */
export function termsOf(expr: Expr, negated = false): Expr[] {
  if (expr.kind === 'sum') return expr.terms.flatMap((term) => termsOf(term, negated));
  if (expr.kind === 'neg') return termsOf(expr.arg, !negated);
  return [negated ? { kind: 'neg', arg: expr } : expr];
}

type Naming = (name: string) => string;

function keyOf(expr: Expr, inner: (child: Expr) => string, naming: Naming): string {
  if (expr.kind === 'symbol') return `<${naming(expr.name)}>`;
  if (expr.kind === 'constant') return expr.name;
  if (expr.kind === 'number') return expr.value.toString();
  const terms = termsOf(expr);
  if (terms.length > 1) return `(${terms.map(inner).sort().join('+')})`;
  const { coefficient, factors } = factorsOf(expr);
  if (factors[0]?.base === expr) {
    const head = expr.kind === 'call' ? expr.name : expr.kind === 'relation' ? expr.ops.join() : expr.kind;
    return `${head}(${childrenOf(expr).map(inner).join()})`;
  }
  const parts = factors.map(({ base, times }) => inner(base) + (times === 1n ? '' : `^${times}`)).sort();
  if (!coefficient.isOne || parts.length === 0) parts.unshift(coefficient.toString());
  return parts.length === 1 && !/\^-?\d+$/.test(parts[0] ?? '') ? (parts[0] ?? '') : `[${parts.join('*')}]`;
}

const keys = new WeakMap<Expr, string>();
const unchanged: Naming = (name) => name;

/** Equal for two expressions that differ only in the order and grouping of their terms and factors. */
export function structureKey(expr: Expr): string {
  const key = keys.get(expr) ?? keyOf(expr, structureKey, unchanged);
  keys.set(expr, key);
  return key;
}

/** The structure key that `expr` would have with its symbols renamed. */
export const renamedKey = (expr: Expr, naming: Naming): string =>
  keyOf(expr, (child) => renamedKey(child, naming), naming);
