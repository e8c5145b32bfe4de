import { spend } from '../../kernel/budget.js';
import type { Spot } from '../../kernel/euclid/construction.js';
import type { Binding, Fact } from '../../kernel/euclid/facts.js';
import { holdsIn, type Sketch } from '../../kernel/euclid/gaps.js';
import type { Form } from '../../kernel/euclid/theorems.js';
import { type TableName, tableFor, tablesOf } from './tables.js';

/** One round of binding letters: from the rows of a table, or one letter to every point. */
interface Stage {
  /** The letters by which rows are looked up, and those that a row then binds. */
  readonly by: string;
  readonly binds: string;
  readonly rows: ReadonlyMap<string, readonly string[]>;
  /** What can be tested once they are bound: pairs of letters that must differ, and facts. */
  readonly apart: readonly string[];
  readonly tests: readonly Fact[];
}

const unique = (letters: string): string => [...new Set(letters)].join('');
const tables = new WeakMap<Fact, ReturnType<typeof tableFor>>();
const tableOf = (fact: Fact) => (tables.has(fact) ? tables : tables.set(fact, tableFor(fact))).get(fact);

/** Finds the instances of a theorem whose premises and conclusions all look true in a sketch. */
export class Matcher {
  private readonly makers: ReturnType<typeof tablesOf>;
  private readonly made = new Map<TableName, readonly string[]>();
  private readonly indexes = new Map<string, Map<string, string[]>>();
  private readonly points: string[];

  constructor(
    private readonly sketch: Sketch,
    given: readonly Fact[],
  ) {
    this.makers = tablesOf(sketch, given, this.table);
    this.points = Object.keys(sketch.spots);
  }

  readonly table = (name: TableName): readonly string[] => {
    const rows = this.made.get(name) ?? this.makers[name]();
    this.made.set(name, rows);
    return rows;
  };

  /** With `start`, only the instances that bind those letters so. */
  instances(form: Form, start: Binding = {}): Binding[] {
    spend(2);
    const lacksRows = (fact: Fact): boolean => {
      const name = tableOf(fact)?.name;
      return !!name && !/angles|supplements/.test(name) && this.table(name).length === 0;
    };
    if (form.conclusions.some(lacksRows) || form.premises.some(lacksRows)) return [];
    const stages = this.plan(form, Object.keys(start).join(''));
    const [found, binding] = [[] as Binding[], { ...start }];
    const spots: Record<string, Spot> = {};
    const bound: Sketch = { spots, letters: this.sketch.letters };
    for (const [letter, point] of Object.entries(start)) spots[letter] = this.sketch.spots[point] as Spot;
    const extend = (depth: number): void => {
      const stage = stages[depth];
      if (!stage) return void found.push({ ...binding });
      let key = '';
      for (const letter of stage.by) key += binding[letter];
      const rows = stage.rows.get(key) ?? [];
      spend(0.3 + rows.length * (0.3 + 0.6 * stage.tests.length));
      for (const row of rows) {
        for (let at = 0; at < row.length; at++) {
          binding[stage.binds[at] as string] = row[at] as string;
          spots[stage.binds[at] as string] = this.sketch.spots[row[at] as string] as Spot;
        }
        if (stage.apart.some((pair) => binding[pair[0] as string] === binding[pair[1] as string])) continue;
        if (stage.tests.every((fact) => holdsIn(fact, bound))) extend(depth + 1);
      }
    };
    extend(0);
    return found;
  }

  private plan(form: Form, start: string): Stage[] {
    let waiting = [...form.premises, ...form.order, ...form.conclusions];
    let pairs = form.groups.flatMap((group) =>
      [...group].flatMap((a, at) => [...group.slice(at + 1)].map((b) => a + b)),
    );
    let bound = start;
    spend(40);
    const stages: Stage[] = [];
    const isBound = (letters: string): boolean => [...letters].every((letter) => bound.includes(letter));
    const push = (by: string, binds: string, rows: Stage['rows']): void => {
      bound += binds;
      // The conclusions of a true theorem hold by themselves.
      const tests = waiting.filter(
        (fact) => isBound(fact.points) && (tableOf(fact) || !form.conclusions.includes(fact) || start),
      );
      stages.push({ by, binds, rows, apart: [...new Set(pairs.filter(isBound))], tests });
      [waiting, pairs] = [waiting.filter(({ points }) => !isBound(points)), pairs.filter((pair) => !isBound(pair))];
    };
    if (start) push('', '', new Map([['', ['']]]));
    while (!isBound(form.letters)) {
      const options = waiting.flatMap((fact) => {
        const table = tableOf(fact);
        // Equal angles are many, and the table leaves out flat ones; where a theorem concludes it, its premises will do.
        if (!table || (form.conclusions.includes(fact) && /angles|supplements/.test(table.name))) return [];
        const known = [...table.columns].filter((letter) => bound.includes(letter)).length;
        const repeats = table.columns.length - unique(table.columns).length;
        return {
          fact,
          ...table,
          spread: this.table(table.name).length / (this.points.length / 2) ** (known + repeats),
        };
      });
      const [best] = options.sort((a, b) => a.spread - b.spread);
      if (!best) {
        const unbound = (letters: string): string[] => [...unique(letters)].filter((letter) => !bound.includes(letter));
        const [[next = ''] = []] = waiting.map(({ points }) => unbound(points)).sort((a, b) => a.length - b.length);
        push('', next, new Map([['', this.points]]));
        continue;
      }
      const [by, binds] = [true, false].map((so) =>
        [...unique(best.columns)].filter((letter) => bound.includes(letter) === so).join(''),
      ) as [string, string];
      if (best.isExact) waiting = waiting.filter((fact) => fact !== best.fact);
      push(by, binds, this.index(best.name, best.columns, by, binds));
    }
    return stages;
  }

  private index(name: TableName, columns: string, by: string, binds: string): Map<string, string[]> {
    const [firsts, keys, values] = [columns, by, binds].map((letters) =>
      [...letters].map((letter) => columns.indexOf(letter)),
    ) as [number[], number[], number[]];
    const id = `${name} ${firsts} ${keys}`;
    let index = this.indexes.get(id);
    if (index) return index;
    index = new Map();
    spend(this.table(name).length / 3);
    for (const row of this.table(name)) {
      if (row.length !== columns.length || firsts.some((first, at) => row[first] !== row[at])) continue;
      let [key, value] = ['', ''];
      for (const at of keys) key += row[at];
      for (const at of values) value += row[at];
      const rows = index.get(key);
      if (rows) rows.push(value);
      else index.set(key, [value]);
    }
    this.indexes.set(id, index);
    return index;
  }
}
