import { product, relation, ZERO } from '../expr/build.js';
import type { Expr } from '../expr/tree.js';
import { isZeroLiteral } from './calculus-derivative.js';
import { sidesOf } from './inference-algebra.js';
import { factorsOf } from './structure.js';

/** A strict sign condition as people write it: `−2/(R·C) < 0` is `R·C > 0`, and `d² > 0` is `d ≠ 0`. */
export function bySigns(condition: Expr): Expr[] {
  const op = condition.kind === 'relation' ? condition.ops[0] : undefined;
  if ((op !== '>' && op !== '<') || !isZeroLiteral(sidesOf(condition)[1])) return [condition];
  const { coefficient, factors } = factorsOf(sidesOf(condition)[0]);
  const odd = factors.filter(({ times }) => times % 2n !== 0n).map(({ base }) => base);
  const even = factors.filter(({ times }) => times % 2n === 0n).map(({ base }) => relation(base, '!=', ZERO));
  const isPositive = (op === '>') === coefficient.sign > 0;
  if (odd.length === 0) return isPositive ? even : [condition];
  return [...even, relation(product(...odd), isPositive ? '>' : '<', ZERO)];
}
