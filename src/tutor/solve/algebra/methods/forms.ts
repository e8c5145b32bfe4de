import { neg, power, quotient, sum } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, contains, sameTree } from '../../../../expr/walk.js';
import type { Form } from '../../../problem/demands.js';
import { collectedTerms, compareMonomials } from '../like-terms.js';
import { readMonomial } from '../monomial.js';
import { type Move, move } from '../move.js';
import { isReady } from '../rewriting/fractions.js';
import type { Setting } from '../rewriting/setting.js';
import {
  baseAndExponent,
  exponentOf,
  hasOutside,
  hasRoot,
  isClosed,
  isOne,
  isSum,
  rootOf,
  signed,
  splitSign,
  termsOf,
} from '../trees.js';

const hasRootBelow = (expr: Expr): boolean =>
  hasOutside(expr, (node) => node.kind === 'quotient' && hasRoot(node.bottom));

/** Whether the rules stopped because nothing is left to do, and not because they met something beyond them. */
export function isFinished(expr: Expr, setting: Setting): boolean {
  const { body } = splitSign(expr);
  const isFlat =
    body.kind === 'quotient'
      ? [body.top, body.bottom].every(isReady)
      : collectedTerms(expr) || readMonomial(expr) || (setting.keepFactored && isReady(expr));
  const isStuck = (node: Expr): boolean => {
    const radicand = rootOf(node)?.radicand;
    if (radicand) return hasRoot(radicand) || hasOutside(radicand, (part) => part.kind === 'quotient');
    return (
      exponentOf(node)?.sign === -1 ||
      (node.kind === 'call' && (node.name !== 'abs' || childrenOf(node).some(isClosed)))
    );
  };
  return Boolean(isFlat) && !hasRootBelow(expr) && !contains(expr, isStuck);
}

/** The last moves that put a simplified result in the form asked for. Undefined if it cannot have that form. */
export function inForm(form: Form | undefined, result: Expr, { atoms }: Setting): Move[] | undefined {
  const { negative, body } = splitSign(result);
  const unlessDone = (last: Move): Move[] => (sameTree(last.to, result) ? [] : [last]);
  if (form === 'standard') {
    const terms = collectedTerms(result);
    if (!terms) return readMonomial(result) && !isClosed(result) ? [] : undefined;
    const to = sum(...terms.toSorted(compareMonomials).map((term) => termsOf(result)[terms.indexOf(term)] as Expr));
    return unlessDone(move('descending-order', {}, { to }));
  }
  if (form === 'factored') {
    const sides = (body.kind === 'quotient' ? [body.top, body.bottom] : [body]).map((side) => atoms.factorise(side));
    const [top, bottom] = sides.map((side) => side && atoms.write(side));
    if (!top || sides.includes(undefined)) return undefined;
    return unlessDone(move('write-as-product', {}, { to: signed(negative, bottom ? quotient(top, bottom) : top) }));
  }
  if (form === 'rational-exponents' && isClosed(result)) {
    if (body.kind !== 'quotient' || !isOne(body.top) || negative) return body.kind === 'power' ? [] : undefined;
    const [base, exponent] = baseAndExponent(body.bottom);
    return [move('reciprocal-as-power', {}, { to: power(base, neg(exponent)) })];
  }
  if (form === 'fraction') return isSum(result) ? undefined : [];
  return [undefined, 'simplest', 'exact', 'radical', 'rational-exponents', 'positive-exponents'].includes(form)
    ? []
    : undefined;
}
