import { product, relation, ZERO } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { symbolsOf, visit } from '../../expr/walk.js';
import { sidesOf } from '../comparisons.js';
import { isZeroLiteral } from './derivative.js';
import { factorsOf, structureKey } from './structure.js';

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

/** The constants that an antiderivative divides by and its integrand does not, as `k` for exp(kt), must not be 0. */
export function newDivisors(antiderivative: Expr, integrand: Expr, varies: (expr: Expr) => boolean): Expr[] {
  const divisorsIn = (expr: Expr): Map<string, Expr> => {
    const found = new Map<string, Expr>();
    visit(expr, (node) => {
      for (const { base } of node.kind === 'quotient' ? factorsOf(node.bottom).factors : [])
        if (symbolsOf(base).length > 0 && !varies(base)) found.set(structureKey(base), base);
    });
    return found;
  };
  const old = divisorsIn(integrand);
  return [...divisorsIn(antiderivative)].flatMap(([key, base]) => (old.has(key) ? [] : relation(base, '!=', ZERO)));
}
