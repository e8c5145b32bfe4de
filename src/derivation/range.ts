import { relation, symbol, ZERO } from '../expr/build.js';
import type { CallNode, Expr } from '../expr/tree.js';
import { childrenOf } from '../expr/walk.js';
import { variableOf } from '../kernel/calculus.js';
import { allowedBy } from '../kernel/inference-facts.js';
import { NOT_ZERO } from '../kernel/signs.js';
import { type Conditions, namesIn } from './conditions.js';
import { isEntailed } from './implication.js';

/** The values that an operator's variable runs over, case by case. A derivative is local, and has none. */
function rangesOf(operator: CallNode): Conditions[] {
  const t = symbol(variableOf(operator));
  if (operator.name === 'laplace_transform') return [[relation(t, '>', ZERO)]];
  if (operator.name === 'fourier_transform') return [[]];
  const [, from, to] = childrenOf(operator.args[1] ?? t);
  if (!from || !to) return [];
  const between = (low: Expr, high: Expr): Conditions => [relation(t, '>', low), relation(t, '<', high)];
  return [between(from, to), between(to, from)];
}

/** A sign asked of an operator's variable that may fail within its range. Single points do not matter. */
export function brokenInRange(conditions: Conditions, operator: CallNode): Expr | undefined {
  const limits = conditions.filter((each) => namesIn(each).includes(variableOf(operator)));
  const others = conditions.filter((each) => !limits.includes(each));
  const holds = (limit: Expr): boolean => rangesOf(operator).every((range) => isEntailed(limit, [...range, ...others]));
  return limits.find((limit) => allowedBy(limit) !== NOT_ZERO && !holds(limit));
}
