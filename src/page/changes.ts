import type { Expr } from '../expr/tree.js';
import { childrenOf, mapChildren, sameTree } from '../expr/walk.js';

/** Whether two nodes differ at most in their children. */
function sameShape(a: Expr, b: Expr): boolean {
  if (a.kind !== b.kind || childrenOf(a).length === 0 || childrenOf(a).length !== childrenOf(b).length) return false;
  return a.kind !== 'call' || (b.kind === 'call' && a.name === b.name);
}

/** A term is `added` if it replaces nothing, and a statement has a new `sign` if its sides are compared differently. */
export type Marks = ReadonlyMap<Expr, 'changed' | 'added' | 'sign'>;

/** A copy of `after`, with marks on its nodes that are new since `before`. A line that is all new has none. */
export function changesBetween(before: Expr, after: Expr): { expr: Expr; marked: Marks } {
  const marked = new Map<Expr, 'changed' | 'added' | 'sign'>();
  // Trees share nodes, so it is a copy that is marked.
  const mark = (node: Expr, isAdded = false): Expr => {
    const copy = { ...node };
    marked.set(copy, isAdded ? 'added' : 'changed');
    return copy;
  };

  const compare = (old: Expr, node: Expr): Expr => {
    if (sameTree(old, node) || (old.kind === 'sum' && old.terms.some((term) => sameTree(term, node)))) return node;
    if (node.kind === 'sum' || node.kind === 'product' || node.kind === 'logic') {
      const unused = old.kind === node.kind ? [...childrenOf(old)] : [old];
      const kept = childrenOf(node).map((child) => {
        const at = unused.findIndex((candidate) => sameTree(candidate, child));
        return at >= 0 && unused.splice(at, 1).length > 0;
      });
      const fresh = kept.filter((isKept) => !isKept).length;
      if (fresh === kept.length && !(node.kind === 'logic' && sameShape(old, node))) return mark(node);
      const paired = fresh === unused.length;
      return mapChildren(node, (child, at) =>
        kept[at] ? child : paired ? compare(unused.shift() as Expr, child) : mark(child, unused.length === 0),
      );
    }
    if (sameShape(old, node)) {
      const counterparts = childrenOf(old);
      const isAllNew =
        (node.kind === 'quotient' || node.kind === 'power') &&
        childrenOf(node).every(
          (child, at) => childrenOf(child).length === 0 && !sameTree(child, counterparts[at] as Expr),
        );
      return isAllNew ? mark(node) : mapChildren(node, (child, at) => compare(counterparts[at] as Expr, child));
    }
    const wrapsOld = childrenOf(node).length > 1 && childrenOf(node).some((child) => sameTree(child, old));
    return wrapsOld ? mapChildren(node, (child) => (sameTree(child, old) ? child : mark(child))) : mark(node);
  };

  const expr = compare(before, after);
  marked.delete(expr);
  if (before.kind === 'relation' && expr.kind === 'relation' && before.ops[0] !== expr.ops[0]) marked.set(expr, 'sign');
  return { expr, marked };
}
