import { equation, list, symbol } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import type { Ask } from '../problem.js';
import type { Named } from './chance/ids.js';
import { named } from './chance/named.js';
import type { Solution, Working } from './solution.js';

/** What a lesson is to find, under names that the page shows as words, so that its heading gives no method away. */
export class Sought {
  readonly names: readonly Named[];

  /** `stated` is each of them as the kernel is to work it out. */
  constructor(ask: Ask, ...stated: Expr[]) {
    this.names = stated.map((is, at) => named(`${ask.kind.replaceAll('-', '_')}_${at + 1}`, is, ask));
  }

  at(index = 0): Expr {
    return symbol(this.names[index]?.name ?? '');
  }

  found(working: Working, values: readonly Expr[], unit?: string): Solution {
    const [only, more] = this.names.map(({ is }) => is);
    return working.done(
      only && !more ? only : list(this.names.map(({ is }) => is)),
      { kind: more ? 'list' : 'value', values, unit },
      values.map((value, at) => equation(this.at(at), value)),
    );
  }
}
