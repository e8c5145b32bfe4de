import { seeded } from '../../../check/euclid/sample.js';
import { spend } from '../../../kernel/budget.js';
import type { Column, Vector } from './cheapest.js';

/**
 * Linear equations, and what follows from them. It keeps one random solution of them all: an equation follows just
 * when that solution meets it too, which takes a few multiplications to see.
 */
export class Span<Item extends Column> {
  readonly columns: Item[] = [];
  private readonly places = new Map<string, number>();
  private readonly solution: number[] = [];
  private readonly basis: number[][] = [];
  private readonly random = seeded(5);

  has(vector: Vector): boolean {
    let total = 0;
    for (const [unknown, times] of vector) total += times * (this.solution[this.placeOf(unknown)] as number);
    return Math.abs(total) < 1e-8;
  }

  add(column: Item): void {
    this.columns.push(column);
    if (this.has(column.vector)) return;
    const row = this.solution.map(() => 0);
    for (const [unknown, times] of column.vector) row[this.placeOf(unknown)] = times;
    const remove = (from: number[], unit: readonly number[]): void => {
      const share = unit.reduce((all, value, at) => all + value * (from[at] as number), 0);
      for (const [at, value] of unit.entries()) (from[at] as number) -= share * value;
    };
    spend((this.basis.length * row.length) / 50);
    for (const unit of this.basis) remove(row, unit);
    const size = Math.hypot(...row);
    const unit = row.map((value) => value / size);
    this.basis.push(unit);
    remove(this.solution, unit);
  }

  private placeOf(unknown: string): number {
    const place = this.places.get(unknown) ?? this.solution.push(1 + 9 * this.random()) - 1;
    this.places.set(unknown, place);
    return place;
  }
}
