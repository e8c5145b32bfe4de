import { difference, ONE, sum } from '../expr/build.js';
import type { Expr } from '../expr/tree.js';
import { substitute, symbolsOf } from '../expr/walk.js';
import { rangesOf } from './exact.js';
import { ANY_SIGN, NOT_NEGATIVE, NOT_ZERO, ZERO } from './signs.js';
import { compare, every, fails, holds, is, type Statement, valuesOf } from './statement.js';

function forSum(total: Expr, formula: Expr, assumptions: readonly Statement[]): Statement[] | undefined {
  if (total.kind !== 'call' || total.name !== 'sum' || total.args.length !== 2) return undefined;
  const body = total.args[0] as Expr;
  const [range] = rangesOf(total);
  if (!range?.from || !range.to) return undefined;
  const { counter, from, to } = range;
  const fixed = [...symbolsOf(from), ...symbolsOf(body).filter((name) => name !== counter)];
  const name = symbolsOf(to).find((symbol) => !fixed.includes(symbol));
  if (name === undefined) return undefined;
  const before = (value: Expr): Expr => substitute(value, new Map([[name, difference({ kind: 'symbol', name }, ONE)]]));
  const last = substitute(body, new Map([[counter, to]]));
  // An assumption about the symbol might not hold one step earlier.
  const given = assumptions.filter((assumption) => !symbolsOf(...valuesOf(assumption)).includes(name)).map(holds);
  const where = (...parts: Statement[]): Statement => every(...given, is('integer', from), is('integer', to), ...parts);
  const isDefined = [formula, last].map((value) => compare(value, ANY_SIGN));
  return [
    fails(compare(before(to), ZERO, difference(to, ONE))),
    where(compare(to, ZERO, difference(from, ONE)), compare(formula, NOT_ZERO)),
    where(compare(to, NOT_NEGATIVE, from), ...isDefined, fails(compare(formula, ZERO, sum(before(formula), last)))),
  ];
}

/**
 * For a claim `sum(term, k in a..n) = formula`: the ways in which induction on n could fail. The range might not
 * shrink by one with n, the formula might not be zero for the empty sum, or it might not grow by the last term.
 */
export function inductionFailures(claim: Statement, assumptions: readonly Statement[]): Statement[] | undefined {
  if (claim.kind !== 'compare' || claim.signs !== ZERO) return undefined;
  return forSum(claim.left, claim.right, assumptions) ?? forSum(claim.right, claim.left, assumptions);
}
