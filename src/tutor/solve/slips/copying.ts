// What can go astray anywhere in a line. These explain least, so they are tried last.
import { neg, ONE, sum } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { toPolynomial } from '../algebra/polynomial.js';
import { isSum, opposite, termsOf } from '../algebra/trees.js';
import type { SlipTable } from './table.js';

/** The sign of a sum that comes to a single term. */
function signOfSum(node: Expr): number | undefined {
  const [only, more] = (isSum(node) && toPolynomial(node)?.terms) || [];
  return more ? undefined : only?.coefficient.sign;
}

export const COPYING = {
  'lost-a-minus-sign': (node) => (node.kind === 'neg' ? node.arg : signOfSum(node) === -1 && neg(node)),
  'changed-a-sign': (node, parent) =>
    node.kind !== 'neg' &&
    (!parent || parent.kind === 'sum' || parent.kind === 'relation') &&
    (!isSum(node) || signOfSum(node) === 1) &&
    neg(node),
  'dropped-the-letter': (node) => node.kind === 'symbol' && ONE,
  'dropped-a-term': (node) => isSum(node) && termsOf(node).map((_, at) => sum(...termsOf(node).toSpliced(at, 1))),
  'changed-every-sign': (node, parent) =>
    isSum(node) && !signOfSum(node) && parent?.kind === 'relation' && sum(...termsOf(node).map(opposite)),
} satisfies SlipTable<[Expr, Expr | undefined]>;
