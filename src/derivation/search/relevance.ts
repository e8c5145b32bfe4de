import type { Expr } from '../../expr/tree.js';
import { type Conditions, indexOf, namesIn } from '../obligations/conditions.js';

const MOST_RELEVANT = 24;

/** The conditions that bear on some formulas: those on their symbols alone first, then those linked to them. */
export function relevantTo(exprs: readonly Expr[], conditions: Conditions): Conditions {
  if (conditions.length === 0) return conditions;
  const names = new Set(exprs.flatMap(namesIn));
  const touching = (): Expr[] =>
    conditions.length <= MOST_RELEVANT
      ? conditions.filter((condition) => namesIn(condition).some((name) => names.has(name)))
      : indexOf(conditions)
          .placesOf(names, conditions.length)
          .map((place) => conditions[place] as Expr);
  const near = touching();
  const inside = near.filter((condition) => namesIn(condition).every((name) => names.has(name)));
  if (inside.length === near.length) return inside.slice(-2 * MOST_RELEVANT);
  for (const name of near.flatMap(namesIn)) names.add(name);
  const linked = new Set([...inside.slice(-2 * MOST_RELEVANT), ...near, ...touching()]);
  return [...linked].slice(0, Math.max(MOST_RELEVANT, Math.min(inside.length, 2 * MOST_RELEVANT)));
}

/** `relations` in groups that share no symbol. */
export function connectedGroups(relations: readonly Expr[]): Expr[][] {
  const users = new Map<string, Expr[]>();
  for (const relation of relations) {
    for (const name of namesIn(relation)) users.get(name)?.push(relation) ?? users.set(name, [relation]);
  }
  const order = new Map(relations.map((relation, at) => [relation, at]));
  const seen = new Set<Expr>();
  return relations.flatMap((start) => {
    if (seen.has(start)) return [];
    const group = new Set([start]);
    for (const member of group) {
      seen.add(member);
      for (const name of namesIn(member)) {
        for (const other of users.get(name) ?? []) group.add(other);
        users.delete(name);
      }
    }
    return [[...group].sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0))];
  });
}
