import { plain } from '../../expr/print.js';
import type { Expr } from '../../expr/tree.js';
import { symbolsOf } from '../../expr/walk.js';
import { structureKey } from '../../kernel/calculus/structure.js';

export type Conditions = readonly Expr[];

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

export function indexOf(conditions: Conditions): ListIndex {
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

export const isAmong = (condition: Expr, conditions: Conditions): boolean =>
  conditions.length > 0 && indexOf(conditions).has(condition, conditions.length);
