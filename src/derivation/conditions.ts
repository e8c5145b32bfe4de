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

/**
 * Finds the conditions of a list without reading all of it. A chain's lists only grow, so they share one index, and each
 * reads the entries before its own `length`. Otherwise a long chain would cost the square of its length.
 */
class ListIndex {
  size = 0;
  private readonly placeOfKey = new Map<string, number>();
  private readonly placesOfName = new Map<string, number[]>();
  private readonly distinctLabels: string[] = [];
  private readonly labelsUpTo = [0];

  add(conditions: Conditions): this {
    for (const condition of conditions) {
      const place = this.size++;
      const key = structureKey(condition);
      if (!this.placeOfKey.has(key)) {
        this.placeOfKey.set(key, place);
        this.distinctLabels.push(labelOf(condition));
      }
      this.labelsUpTo.push(this.distinctLabels.length);
      for (const name of namesIn(condition)) {
        this.placesOfName.get(name)?.push(place) ?? this.placesOfName.set(name, [place]);
      }
    }
    return this;
  }

  has(condition: Expr, length: number): boolean {
    return (this.placeOfKey.get(structureKey(condition)) ?? length) < length;
  }

  placesOf(names: Iterable<string>, length: number): number[] {
    const places = new Set([...names].flatMap((name) => this.placesOfName.get(name) ?? []));
    return [...places].filter((place) => place < length).sort((a, b) => a - b);
  }

  labels(length: number): string[] {
    return this.distinctLabels.slice(0, this.labelsUpTo[length]);
  }
}

const indexes = new WeakMap<Conditions, ListIndex>();

function indexOf(conditions: Conditions): ListIndex {
  const index = indexes.get(conditions) ?? new ListIndex().add(conditions);
  indexes.set(conditions, index);
  return index;
}

export const labelsOf = (conditions: Conditions): string[] => indexOf(conditions).labels(conditions.length);

/** All the conditions, each once. The first list itself, if the others add nothing. */
export function merged(first: Conditions, ...others: Conditions[]): Conditions {
  const more = others.filter((other) => other !== first).flat();
  if (more.length === 0) return first;
  const index = indexOf(first);
  const fresh = more.filter((condition) => !index.has(condition, first.length));
  const added = [...new Map(fresh.map((condition) => [structureKey(condition), condition])).values()];
  if (added.length === 0) return first;
  const all = first.concat(added);
  // An empty list may be a constant, which would keep its index alive for good.
  if (first.length > 0 && index.size === first.length) indexes.set(all, index.add(added));
  return all;
}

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
