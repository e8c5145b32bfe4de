import { plain } from '../expr/print.js';
import type { Expr } from '../expr/tree.js';
import { symbolsOf } from '../expr/walk.js';
import { structureKey } from '../kernel/structure.js';

export type Conditions = readonly Expr[];

const MOST_RELEVANT = 24;

function remembered<T>(work: (expr: Expr) => T): (expr: Expr) => T {
  const results = new WeakMap<Expr, T>();
  return (expr) => {
    if (!results.has(expr)) results.set(expr, work(expr));
    return results.get(expr) as T;
  };
}

export const namesIn = remembered((expr) => symbolsOf(expr));

/** `m ≠ 0`, in a form that `assume` reads back. */
export const labelOf = remembered((condition) =>
  plain(condition).replace(' != ', ' ≠ ').replace(' >= ', ' ≥ ').replace(' <= ', ' ≤ '),
);

/** All the conditions, each once. The first list itself, if the others add nothing. */
export function merged(first: Conditions, ...others: Conditions[]): Conditions {
  const more = others.filter((other) => other !== first).flat();
  if (more.length === 0) return first;
  const added = new Map(more.map((condition) => [structureKey(condition), condition]));
  for (const condition of first) added.delete(structureKey(condition));
  return added.size === 0 ? first : [...first, ...added.values()];
}

/** The conditions that bear on some formulas: those on their symbols alone first, then those linked to them. */
export function relevantTo(exprs: readonly Expr[], conditions: Conditions): Conditions {
  if (conditions.length === 0) return conditions;
  const names = new Set(exprs.flatMap(namesIn));
  const touches = (condition: Expr): boolean => namesIn(condition).some((name) => names.has(name));
  const near = conditions.filter(touches);
  const inside = near.filter((condition) => namesIn(condition).every((name) => names.has(name)));
  if (inside.length === near.length) return inside.slice(-2 * MOST_RELEVANT);
  for (const name of near.flatMap(namesIn)) names.add(name);
  const linked = new Set([...inside.slice(-2 * MOST_RELEVANT), ...near, ...conditions.filter(touches)]);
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
