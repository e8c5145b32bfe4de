import type { Expr } from '../../../../expr/tree.js';
import type { RuleArgs, RuleId, SlipId } from '../../ids.js';
import type { Rule } from '../../step.js';
import type { Notation } from '../notation.js';
import type { Relation } from '../statements.js';

/** What was decided once for the whole of an equation. */
export interface Setting {
  readonly letter: string;
  readonly notation: Notation;
  /** Write `7/2 − (3/2)y` rather than `(7 − 3y)/2`, and multiply out brackets even round a lone unknown. */
  readonly expands?: boolean;
  /** Clear fractions and decimals even where that saves no work. */
  readonly alwaysClears?: boolean;
  /** Stop at `3√x = …`, where dividing would only bring in fractions. */
  readonly keepsCoefficient?: boolean;
  /** The unknown cannot be negative, so it has only one square root. */
  readonly isPositive?: boolean;
}

type Action<Id extends RuleId, Outcome> = (line: Relation, args: RuleArgs[Id], setting: Setting) => Outcome;

/** A rule that acts on a whole equation or inequality. */
export function lineRule<Id extends RuleId>(
  id: Id,
  rule: {
    find(line: Relation, setting: Setting): RuleArgs[Id] | undefined;
    apply: Action<Id, Expr>;
    via?: Action<Id, readonly Expr[]>;
    slips?: Partial<Record<SlipId, Action<Id, Expr | undefined>>>;
  },
): Rule<Id, Setting> {
  const onMatch =
    <Outcome>(action: Action<Id, Outcome>) =>
    ({ line, args }: { line: Expr; args: RuleArgs[Id] }, setting: Setting): Outcome =>
      action(line as Relation, args, setting);
  return {
    id,
    find(line, setting) {
      const args = line.kind === 'relation' ? rule.find(line, setting) : undefined;
      return args ? [{ line, at: [], args }] : [];
    },
    apply: onMatch(rule.apply),
    via: rule.via && onMatch(rule.via),
    slips: Object.entries(rule.slips ?? {}).map(([slip, action]) => ({ id: slip as SlipId, apply: onMatch(action) })),
  };
}
