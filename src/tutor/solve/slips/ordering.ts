// A row of operations, done in the wrong order.
import { neg, product, quotient, sum } from '../../../expr/build.js';
import type { Expr } from '../../../expr/tree.js';
import { isNumeral } from '../../../spec/diagrams/operations.js';
import { isClosed, isSum } from '../algebra/trees.js';
import type { SlipTable } from './table.js';

/** A term with `earlier` joined to its first number, before any multiplying or dividing. */
function begunEarly(earlier: Expr, term: Expr, isTaken = false): Expr {
  if (term.kind === 'neg' && !term.parens) return begunEarly(earlier, term.arg, !isTaken);
  if (term.kind === 'product' && !term.parens)
    return product(begunEarly(earlier, term.factors[0] as Expr, isTaken), ...term.factors.slice(1));
  if (term.kind === 'quotient' && !term.parens && !isNumeral(term))
    return quotient(begunEarly(earlier, term.top, isTaken), term.bottom);
  return sum(earlier, isTaken ? neg(term) : term);
}

export const ORDERING = {
  'went-left-to-right'(node) {
    if (node.kind !== 'sum' || !isSum(node)) return undefined;
    const { terms } = node;
    const isDue = (term: Expr, at: number): boolean =>
      at > 0 && isClosed(terms[at - 1] as Expr) && term.kind !== 'symbol';
    return [
      isClosed(node) && terms.reduce((earlier, term) => begunEarly(earlier, term)),
      ...terms.map(
        (term, at) =>
          isDue(term, at) &&
          isGrouped(term) &&
          sum(...terms.toSpliced(at - 1, 2, begunEarly(terms[at - 1] as Expr, term))),
      ),
    ];
  },
  'added-before-subtracting': (node) =>
    node.kind === 'sum' &&
    isClosed(node) &&
    node.terms.map((term, at) => {
      const next = node.terms[at + 1];
      return at > 0 && term.kind === 'neg' && next && sum(...node.terms.toSpliced(at, 2, neg(sum(term.arg, next))));
    }),
  'multiplied-before-dividing'(node) {
    const [first, ...rest] = node.kind === 'product' ? node.factors : [];
    return (
      first?.kind === 'quotient' && first.style && !first.parens && quotient(first.top, product(first.bottom, ...rest))
    );
  },
} satisfies SlipTable<[Expr]>;

/** `3 × 4` and `3(x + 1)`, but not `3x`, whose number joins no other. */
function isGrouped(term: Expr): boolean {
  const body = term.kind === 'neg' ? term.arg : term;
  return isClosed(body) || (body.kind === 'product' && body.factors.some(isSum));
}
