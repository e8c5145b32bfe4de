import type { Expr } from '../expr/tree.js';
import { childrenOf, contains, literalValue, sameTree, symbolsOf } from '../expr/walk.js';
import { Algebra } from '../kernel/algebra/atoms.js';
import { factorise } from '../kernel/algebra/factoring.js';
import { normalise } from '../kernel/algebra/normal-form.js';
import { attempt } from '../kernel/budget.js';
import { exactValue } from '../kernel/exact.js';
import type { Problem } from './problem.js';

const isPolynomial = (expr: Expr): boolean =>
  symbolsOf(expr).length > 0 &&
  !contains(expr, (node) => {
    if (node.kind === 'power') return !(node.exponent.kind === 'number' && node.exponent.value.isInteger);
    return node.kind === 'call' || (node.kind === 'quotient' && !literalValue(node.bottom));
  });

const isBracket = (expr: Expr): boolean => expr.kind === 'sum' && symbolsOf(expr).length > 0;
const multipliesBracket = (node: Expr): boolean =>
  (node.kind === 'product' || node.kind === 'power') && childrenOf(node).some(isBracket);

function hasFactors(polynomial: Expr): boolean {
  const count = (): number => {
    const { factors } = factorise(normalise(new Algebra(), polynomial).top);
    return factors.reduce((all, { power }) => all + power, 0);
  };
  const found = attempt(50_000, count);
  return typeof found === 'number' && found > 1;
}

/** Why a value that equals the problem is still no answer to it, where that is plain. */
export function unfinished({ verb, body }: Problem, value: Expr): string | undefined {
  if (verb === 'expand' && isPolynomial(value) && contains(value, multipliesBracket))
    return 'It still has brackets to multiply out.';
  if (verb === 'factor' && value.kind === 'sum' && isPolynomial(value) && hasFactors(value))
    return 'It is a sum, and has factors.';
  const isLeftToAdd =
    value.kind === 'sum' && !literalValue(value) && !literalValue(body) && sameTree(value, body) && exactValue(value);
  return isLeftToAdd ? 'It only repeats the problem.' : undefined;
}
