import { approximate } from '../../expr/numeric.js';
import type { Expr } from '../../expr/tree.js';
import { symbolsOf } from '../../expr/walk.js';

/** The numbers that satisfy a solved statement. `gaps` has one more entry than `ends`: below, between and above. */
export interface NumberSet {
  readonly ends: readonly { readonly at: Expr; readonly included: boolean }[];
  readonly gaps: readonly boolean[];
}

/** The numbers that the letter is compared with, or undefined if the letter does not stand alone. */
function boundsOf(statement: Expr): Expr[] | undefined {
  if (statement.kind === 'constant') return [];
  if (statement.kind === 'logic') {
    const parts = statement.args.map(boundsOf);
    return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
  }
  if (statement.kind !== 'relation' || statement.ops.some((op) => op === 'in' || op === '≈')) return undefined;
  const bounds = statement.sides.filter((side) => side.kind !== 'symbol');
  return bounds.every((bound) => Number.isFinite(approximate(bound))) ? bounds : undefined;
}

/** Reads statements such as `x > 2`, `-1 <= x < 3` and `x = 1 or x = 4`. */
export function numberSet(statement: Expr): NumberSet | undefined {
  const [letter = 'x', other] = symbolsOf(statement);
  const bounds = other === undefined ? boundsOf(statement) : undefined;
  if (!bounds) return undefined;
  const sorted = [...new Map(bounds.map((at) => [approximate(at), at]))].sort(([a], [b]) => a - b);
  const holds = (value: number): boolean => approximate(statement, new Map([[letter, value]])) === 1;
  const values = sorted.map(([value]) => value);
  const reach = 1 + Math.max(0, ...values.map(Math.abs));
  const fences = [-3 * reach, ...values, 3 * reach];
  return {
    ends: sorted.map(([value, at]) => ({ at, included: holds(value) })),
    gaps: fences.slice(1).map((fence, at) => holds((fence + (fences[at] as number)) / 2)),
  };
}
