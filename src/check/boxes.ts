import { relation, ZERO } from '../expr/build.js';
import type { Expr } from '../expr/tree.js';
import { contains, literalValue, symbolsOf } from '../expr/walk.js';
import type { Obligation } from '../kernel/obligation.js';
import type { Plan } from '../kernel/proof.js';
import { STANDARD } from './strategy.js';

const isBound = (expr: Expr): expr is Expr & { kind: 'relation' } =>
  expr.kind === 'relation' &&
  expr.ops.every((op) => /^[<>]/.test(op)) &&
  symbolsOf(expr).length === 1 &&
  expr.sides.every((side) => side.kind === 'symbol' || literalValue(side));

/** A theorem seldom needs more of its symbols' ranges than their signs, and the rest only sets the rules subdividing. */
export function planBySigns({ claim, assume }: Obligation): Plan | undefined {
  if (contains(claim, (node) => node.kind === 'call' && /^(sin|cos|tan)$/.test(node.name))) return undefined;
  const bounds = assume.filter(isBound);
  const signs = bounds.flatMap(({ ops, sides }) =>
    ops.flatMap((op, at) => {
      const [low, high] = op[0] === '<' ? sides.slice(at) : [sides[at + 1], sides[at]];
      return low && high?.kind === 'symbol' && literalValue(low)?.sign === 1 ? relation(high, '>', ZERO) : [];
    }),
  );
  if (signs.length < 2) return undefined;
  return {
    strategy: STANDARD,
    lemmas: signs.map((sign) => [sign, { strategy: STANDARD, only: bounds }]),
    only: [...signs, ...assume.filter((each) => !isBound(each))],
  };
}
