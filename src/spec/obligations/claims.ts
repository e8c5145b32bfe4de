import { FALSE } from '../../expr/build.js';
import { pretty } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { contains } from '../../expr/walk.js';
import { provesTiling } from '../../kernel/geometry/tiling.js';
import type { Obligation } from '../../kernel/obligation.js';
import { Mistake } from '../faults.js';
import type { Moved, Reading, SceneModel } from '../scene/scene.js';
import type { Value } from '../scene/values.js';
import { isStatement, joinedBy } from '../statements.js';
import type { Premises } from './premises.js';

/** An obligation, with the words for its failure. */
export interface Owed {
  readonly obligation: Obligation;
  /** What goes wrong at a counterexample. */
  readonly otherwise?: string;
  /** Set if a failure leaves the lesson unproved and not wrong. */
  readonly doubt?: string;
  /** The tiling that was not shown, so that a gap in it can be looked for. */
  readonly tiling?: Extract<Value, { kind: 'tiling' }>;
}

/** All that one part of a lesson owes. */
export interface Debt {
  readonly owed: readonly Owed[];
  /** Conditions on free letters under which its figures exist. They are shown with it. */
  readonly provided: readonly Expr[];
  /** The kernel's laws that it uses. */
  readonly granted: readonly string[];
}

const MOST_TILED_CORNERS = 600;

/** An obligation that cannot be met. */
export const unmet = (words: Omit<Owed, 'obligation'>): Owed => ({
  obligation: { claim: FALSE, assume: [], scope: 'whereDefined' },
  ...words,
});

export const joinedDebts = (debts: readonly Debt[]): Debt =>
  debts.length === 1
    ? (debts[0] as Debt)
    : {
        owed: debts.flatMap(({ owed }) => owed),
        provided: debts.flatMap(({ provided }) => provided),
        granted: debts.flatMap(({ granted }) => granted),
      };

/** What must hold for a construction or a measure to mean anything. */
export function debtOfNeeds({ needs, granted }: Pick<Reading<unknown>, 'needs' | 'granted'>, premises: Premises): Debt {
  const [owed, provided] = [[] as Owed[], [] as Expr[]];
  for (const need of needs) {
    if ('defined' in need) {
      const obligation = premises.definedness(need.defined);
      if (!obligation) continue;
      const otherwise = `${pretty(need.defined).slice(0, 80)} is undefined`;
      owed.push({ obligation, otherwise, doubt: premises.covers(need.defined) ? undefined : '' });
      continue;
    }
    const obligation = premises.lemma(need.holds);
    if (!obligation) continue;
    if (premises.covers(need.holds) || premises.meets(obligation)) owed.push({ obligation, otherwise: need.otherwise });
    else provided.push(need.holds);
  }
  return { owed, provided, granted };
}

function owedByTiling(tiling: Extract<Value, { kind: 'tiling' }>, premises: Premises): Owed[] {
  if (tiling.region.length + tiling.pieces.flat().length > MOST_TILED_CORNERS)
    return [unmet({ doubt: `A tiling can have at most ${MOST_TILED_CORNERS} corners.` })];
  return provesTiling(tiling.region, tiling.pieces, premises) ? [] : [unmet({ tiling })];
}

/** What a statement owes, once its geometry has been reduced to algebra. */
export function debtOfReading(reading: Reading<Value | Expr>, base: Premises): Debt {
  const needs = debtOfNeeds(reading, base);
  const [premises, { result }] = [base.assuming(needs.provided), reading];
  const own =
    result.kind === 'tiling'
      ? owedByTiling(result, premises)
      : [{ obligation: premises.owe(result.kind === 'maths' ? result.expr : (result as Expr)) }];
  return { ...needs, owed: [...needs.owed, ...own] };
}

const isTiling = (expr: Expr): boolean => expr.kind === 'call' && expr.name === 'tiles';

/** What a claim owes, as an author wrote it. Throws if it is no statement or names something unknown. */
export function debtOfClaim(scene: SceneModel, source: string, expr: Expr, premises: Premises, moved?: Moved): Debt {
  const debts = (contains(expr, isTiling) ? joinedBy('and', expr) : [expr]).map((part) => {
    const reading = scene.value(source, part, moved);
    if (reading.result.kind !== 'maths' || isStatement(reading.result.expr)) return debtOfReading(reading, premises);
    const fix = 'A claim says something, as in area(t1) = a*b/2.';
    throw new Mistake('not-a-statement', 'This is a value, not a statement.', fix);
  });
  return joinedDebts(debts);
}
