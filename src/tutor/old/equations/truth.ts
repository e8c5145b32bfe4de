import { decide } from '../../../check/decide.js';
import { difference, relation } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import { exactValue } from '../../../kernel/exact.js';
import { simplestSurd } from './surd.js';

/** The sign of `left - right`, or NaN if a side is undefined. Doubles cannot tell whether two surds are equal. */
function order(left: Expr, right: Expr): number {
  const gap = difference(left, right);
  const exact = exactValue(gap);
  if (exact) return exact.sign;
  const surd = simplestSurd(gap);
  if (surd) return Math.sign(approximate(surd));
  const near = approximate(gap);
  if (!Number.isFinite(near)) return Number.NaN;
  return decide(relation(left, '=', right)).status === 'proved' ? 0 : Math.sign(near) || 1;
}

/** Whether a statement about plain numbers holds. */
export function holds(line: Expr): boolean {
  if (line.kind === 'logic') return line.op === 'or' ? line.args.some(holds) : line.args.every(holds);
  if (line.kind !== 'relation') return approximate(line) === 1;
  return line.ops.every((op, at) => {
    const sign = order(line.sides[at] as Expr, line.sides[at + 1] as Expr);
    if (Number.isNaN(sign)) return false;
    return sign === 0 ? op !== '!=' && op.endsWith('=') : op === '!=' || op.startsWith(sign < 0 ? '<' : '>');
  });
}
