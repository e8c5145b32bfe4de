import { and, not } from '../../expr/build.js';
import type { Expr } from '../../expr/tree.js';
import { mapChildren, substitute, symbolsOf } from '../../expr/walk.js';
import * as P from '../../kernel/algebra/polynomial.js';
import { attempt, GiveUp, spend } from '../../kernel/budget.js';
import { Valuation } from '../../kernel/calculus/valuation.js';
import { allowedBy, presupposedBy } from '../../kernel/comparisons.js';
import { ZERO } from '../../kernel/signs.js';
import { PlainAlgebra } from '../inference/algebra.js';
import { Facts } from '../inference/facts.js';
import { solutionsOf } from '../inference/forms.js';
import type { Prover } from '../inference/infer.js';

/** The relation that cannot hold beside the others, if one stands out, and what they turn it into. */
export interface Conflict {
  readonly culprit?: Expr;
  readonly becomes?: Expr;
}

const WORK = 300_000;
const MOST_FOR_THE_PROVER = 10;

interface Item {
  readonly origin: Expr;
  relation: Expr;
  names: string[];
}

function isImpossible(algebra: PlainAlgebra, { relation, names }: Item): boolean {
  if (names.length === 0 && [false, 'undefined'].includes(new Valuation().test(relation))) return true;
  const signs = attempt(WORK, () => new Facts(algebra, []).ofGap(relation));
  return !(signs instanceof GiveUp) && (signs & allowedBy(relation)) === 0;
}

/** A symbol that an equation gives outright, with no division that could fail. */
function givenBy(algebra: PlainAlgebra, { relation }: Item): Map<string, Expr> | undefined {
  if (allowedBy(relation) !== ZERO) return undefined;
  for (const { atom, degree, value, coefficient } of solutionsOf(algebra, algebra.gap(relation).top)) {
    if (atom.kind !== 'symbol' || degree > 1 || symbolsOf(value).includes(atom.name)) continue;
    if (P.constantOf(algebra.ratio(coefficient).top)) return new Map([[atom.name, value]]);
  }
  return undefined;
}

/** Shows that equations and conditions cannot all hold, if it can. */
export function findConflict(relations: readonly Expr[], prove: Prover): Conflict | undefined {
  const algebra = new PlainAlgebra();
  const found = attempt(WORK + 200 * relations.length ** 1.5, (): Conflict | undefined => {
    const items = new Set<Item>();
    for (const origin of relations) {
      for (const relation of [...presupposedBy(origin), origin])
        items.add({ origin, relation, names: symbolsOf(relation) });
    }
    for (let changed = [...items]; ; ) {
      const broken = changed.find((item) => isImpossible(algebra, item));
      if (broken) return { culprit: broken.origin, becomes: broken.relation };
      spend(items.size);
      let values: Map<string, Expr> | undefined;
      const used = [...items]
        .sort((a, b) => a.names.length - b.names.length)
        .find((item) => {
          values = givenBy(algebra, item);
          return values;
        });
      if (!used || !values) break;
      items.delete(used);
      const given = values;
      changed = [...items].filter(({ names }) => names.some((name) => given.has(name)));
      for (const item of changed) {
        item.relation = substitute(item.relation, given);
        const tidied = attempt(WORK, () => mapChildren(item.relation, (side) => algebra.tidied(side)));
        if (!(tidied instanceof GiveUp)) item.relation = tidied;
        item.names = symbolsOf(item.relation);
      }
    }
    const rest = [...items].filter(({ names }) => names.length > 0).map(({ relation }) => relation);
    return rest.length > 0 && rest.length <= MOST_FOR_THE_PROVER && prove(not(and(...rest)), []) ? {} : undefined;
  });
  return found instanceof GiveUp ? undefined : found;
}
