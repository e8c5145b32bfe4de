import { symbol } from '../expr/build.js';
import type { Expr } from '../expr/tree.js';
import { contains, mapChildren, sameTree } from '../expr/walk.js';
import { domainOf } from './domain.js';
import { BINDERS } from './functions.js';
import type { Obligation } from './obligation.js';
import { isStatement, SIGNS_OF } from './statement.js';

const NO_NUMBERS = new Set([...BINDERS, 'plusminus', 'ratio', 'through', 'infinity']);

const isNoNumber = (node: Expr): boolean =>
  isStatement(node) ||
  node.kind === 'list' ||
  node.kind === 'text' ||
  ((node.kind === 'call' || node.kind === 'constant') && NO_NUMBERS.has(node.name));

const isComparison = (expr: Expr): boolean =>
  expr.kind === 'relation' &&
  expr.ops.every((op) => SIGNS_OF.has(op)) &&
  !expr.sides.some((side) => contains(side, isNoNumber));

/**
 * The obligation with a new symbol for each of some terms, so that the rules need not look inside them. A
 * counterexample to the old one gives one to the new, because each term that is replaced has a value there.
 */
export function generalised(obligation: Obligation, terms: readonly Expr[]): Obligation {
  const { claim, assume } = obligation;
  if (![claim, ...assume].every(isComparison)) return obligation;
  const hasValue = (term: Expr): boolean =>
    assume.some((each) => contains(each, (node) => sameTree(node, term))) || domainOf(term).length === 0;
  const named = terms.filter((term) => !contains(term, isNoNumber) && hasValue(term));
  const replaced = (node: Expr): Expr => {
    const at = named.findIndex((term) => sameTree(term, node));
    return at < 0 ? mapChildren(node, replaced) : symbol(`#term${at}`);
  };
  return { ...obligation, claim: replaced(claim), assume: assume.map(replaced) };
}

/** The obligation with the left side of each of some assumed equations, in turn, replaced in its claim by the right. */
export function rewritten(obligation: Obligation, equations: readonly Expr[]): Obligation {
  let { claim } = obligation;
  for (const each of equations) {
    if (each.kind !== 'relation' || each.ops.join() !== '=' || !obligation.assume.includes(each)) continue;
    const [old, value] = each.sides as [Expr, Expr];
    const replaced = (node: Expr): Expr => (sameTree(node, old) ? value : mapChildren(node, replaced));
    if (isComparison(claim) && isComparison(each)) claim = mapChildren(claim, replaced);
  }
  return { ...obligation, claim };
}
