import { spend } from '../../../kernel/budget.js';

/** The unknowns of a linear equation, with their multiples. Its constant is left out: all are true in one figure. */
export type Vector = ReadonlyMap<string, number>;

export interface Column {
  readonly vector: Vector;
  readonly cost: number;
}

const TINY = 1e-7;

/**
 * The multiples of the columns that add up to `target` at the least cost, where a multiple costs in proportion to its
 * size. That is a linear programme, whose answers use few columns. The dual simplex method works outwards from the target.
 */
export function cheapest<Item extends Column>(target: Vector, columns: readonly Item[]): Map<Item, number> | undefined {
  const width = columns.length;
  const byUnknown = new Map<string, Float64Array>();
  for (const [at, { vector }] of [...columns, { vector: target }].entries()) {
    for (const [unknown, times] of vector) {
      const row = byUnknown.get(unknown) ?? new Float64Array(width + 1);
      byUnknown.set(unknown, row);
      row[at] = times;
    }
  }
  const rows = [...byUnknown.values()];
  spend(5 + width + (rows.length * width) / 200);
  const basis: ({ at: number; sign: number } | undefined)[] = rows.map(() => undefined);
  // Ties go to the earlier column, and breaking them keeps the method from going round in circles.
  const costs = columns.map(({ cost }, at) => cost * (1 + 1e-3 * ((at + (Math.sqrt(at + 2) % 1)) / width)));
  const worth = new Float64Array(width);

  for (;;) {
    const faults = rows.map((row, at) => (basis[at] ? -(row[width] as number) : Math.abs(row[width] as number)));
    const leaving = faults.indexOf(Math.max(...faults));
    const pivot = rows[leaving];
    if (!pivot || (faults[leaving] as number) < TINY) break;
    const way = Math.sign(pivot[width] as number);
    let [entering, least] = [-1, Infinity];
    for (let at = 0; at < width; at++) {
      const rate = way * (pivot[at] as number);
      if (Math.abs(rate) < TINY) continue;
      const ratio = ((costs[at] as number) - Math.sign(rate) * (worth[at] as number)) / Math.abs(rate);
      if (ratio < least) [entering, least] = [at, ratio];
    }
    if (entering < 0) return undefined;
    const sign = Math.sign(way * (pivot[entering] as number));
    const unit = sign * (pivot[entering] as number);
    const used: number[] = [];
    for (let at = 0; at <= width; at++) {
      if (Math.abs(pivot[at] as number) < 1e-12) continue;
      used.push(at);
      if (at < width) (worth[at] as number) += least * way * (pivot[at] as number);
      (pivot[at] as number) /= unit;
    }
    let changed = 0;
    for (const row of rows) {
      const times = sign * (row[entering] as number);
      if (row === pivot || Math.abs(times) < 1e-12) continue;
      changed++;
      for (const at of used) (row[at] as number) -= times * (pivot[at] as number);
    }
    spend(1 + (width + rows.length) / 50 + (changed * used.length) / 300);
    basis[leaving] = { at: entering, sign };
  }
  const chosen = basis.flatMap((each, at) => {
    const size = rows[at]?.[width] as number;
    return each && size > TINY ? { ...each, size } : [];
  });
  return new Map(chosen.sort((a, b) => a.at - b.at).map(({ at, sign, size }) => [columns[at] as Item, sign * size]));
}

const MOST_ROUNDS = 5;

/**
 * The same, where a column costs as much whatever its multiple. Halves and thirds of many equations would otherwise
 * look cheaper than a few whole ones, so those columns are made dearer and it is solved again.
 */
export function fewest<Item extends Column>(target: Vector, columns: readonly Item[]): Map<Item, number> | undefined {
  const priced = columns.map((item) => ({ item, vector: item.vector, cost: item.cost }));
  let best: { used: Map<Item, number>; price: number } | undefined;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const used = [...(cheapest(target, priced) ?? [])];
    const price = used.reduce((all, [{ item }]) => all + item.cost, 0);
    if (used.length > 0 && !(best && best.price <= price))
      best = { used: new Map(used.map(([{ item }, times]) => [item, times])), price };
    const small = used.filter(([, times]) => Math.abs(times) < 0.99);
    if (used.length < 3 || small.length === 0) break;
    for (const [column, times] of small) column.cost = Math.max(column.cost, column.item.cost / Math.abs(times));
  }
  return best?.used;
}
