import { and, relation, symbol, ZERO } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf, literalValue, sameTree, symbolsOf } from '../../../../expr/walk.js';
import type { Demands } from '../../../problem.js';
import { Working } from '../../solution.js';
import { excludedValues } from '../excluded.js';
import { nonNegativeBy } from '../rewriting/setting.js';
import { lettersNeedingSign } from '../signs.js';

const OPS = { positive: '>', nonnegative: '>=', nonzero: '!=' } as const;

export type Asked = Demands & { readonly assuming?: readonly Expr[] };

/** What is known about the letters of an expression. */
export class Letters {
  /** Stated by the request. */
  readonly given: readonly Expr[];
  /** Taken on so that roots and powers are real. A lesson must say so. */
  private readonly needed: readonly Expr[];
  readonly conditions: readonly Expr[];

  constructor(expr: Expr, { assuming = [], variables }: Asked) {
    const signs = variables ? symbolsOf(expr).map((name) => relation(symbol(name), OPS[variables], ZERO)) : [];
    this.given = [...assuming, ...signs];
    const known = nonNegativeBy(this.given);
    this.needed = [...lettersNeedingSign(expr)]
      .filter(([name]) => !known.has(name))
      .map(([name, { strict }]) => {
        const isDivisor = excludedValues(expr).some((each) => sameTree(each, relation(symbol(name), '!=', ZERO)));
        return relation(symbol(name), strict || isDivisor ? '>' : '>=', ZERO);
      });
    this.conditions = [...this.given, ...this.needed];
  }

  /** A working that assumes all this. */
  begin(start: Expr): Working {
    const working = new Working(start).meet('variables').assume(...this.conditions);
    return this.needed.length > 0 ? working.notice('signs-assumed', { read: and(...this.needed) }) : working;
  }

  /** The excluded values that the conditions have not already ruled out. */
  excludedFrom(...exprs: Expr[]): Expr[] {
    return excludedValues(...exprs).filter((excluded) => {
      const [letter, value] = childrenOf(excluded);
      const at = letter?.kind === 'symbol' && value && literalValue(value);
      if (!at) return true;
      const about = this.conditions.filter((each) => symbolsOf(each).join() === letter.name);
      return about.every((each) => approximate(each, new Map([[letter.name, at.toNumber()]])) === 1);
    });
  }
}
