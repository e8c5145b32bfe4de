import { approximate } from '../../expr/numeric.js';
import type { Expr } from '../../expr/tree.js';
import { contains, symbolsOf } from '../../expr/walk.js';
import { attempt } from '../../kernel/budget.js';
import { sidesOf } from '../../kernel/comparisons.js';
import { failureOf } from '../../kernel/obligation.js';
import { isNeverTrue } from '../../kernel/proof.js';
import { readStatement } from '../../kernel/statement.js';
import type { Prover } from '../inference/infer.js';
import { STANDARD } from '../strategy.js';
import { usualValue } from './find.js';

const proverWith =
  (work: number, total = false): Prover =>
  (claim, assume) =>
    attempt(work, () => {
      const goal = { claim: readStatement(claim), assumptions: assume.map(readStatement), total };
      return isNeverTrue(failureOf(goal), STANDARD);
    }) === true;

export const prove = proverWith(40_000);
export const proveQuickly = proverWith(6_000);
/** Also shows that the claim is defined. */
export const proveOutright = proverWith(3_000, true);

/** Whether the sides of an equation plainly differ at a sample point. */
export function differsSomewhere(claim: Expr): boolean {
  const values = new Map(symbolsOf(claim).map((name) => [name, usualValue(name).toNumber() / 2]));
  const [left = 0, right = 0] = sidesOf(claim).map((side) => approximate(side, values));
  return Math.abs(left - right) > 1e-6 * Math.max(1, Math.abs(left));
}

const SCALES = [1, 0.3, 3, 0.1, 10, -1, -0.3];

/** Whether the sides of an equation agree at some sample point, or cannot be compared at any. */
export function isPlausible(claim: Expr): boolean {
  const names = symbolsOf(claim);
  let wasCompared = false;
  for (let sample = 0; sample < 14; sample++) {
    const scale = (at: number): number =>
      SCALES[sample < 2 ? 0 : (sample * (at + 2) + (sample >> at)) % (sample < 10 ? 5 : 7)] ?? 1;
    const values = new Map(
      names.map((name, at) => [name, (0.5 + ((0.37 + Math.sqrt(2 + 3.1 * at + 7.3 * sample)) % 1)) * scale(at)]),
    );
    const [left = 0, right = 0] = sidesOf(claim).map((side) => approximate(side, values));
    if (!Number.isFinite(left - right)) continue;
    if (Math.abs(left - right) <= 1e-7 * Math.max(1, Math.abs(left))) return true;
    wasCompared = true;
  }
  return !wasCompared && contains(claim, ({ kind }) => kind === 'call' || kind === 'power');
}
