import { difference, num, ONE, sum, symbol } from '../expr/build.js';
import type { Expr } from '../expr/tree.js';
import { substitute, symbolsOf } from '../expr/walk.js';
import { rangesOf } from './exact.js';
import { ANY_SIGN, NOT_NEGATIVE, NOT_ZERO, ZERO } from './signs.js';
import { compare, every, fails, holds, is, mapValues, type Statement, valuesOf } from './statement.js';

function forSum(total: Expr, formula: Expr, assumptions: readonly Statement[]): Statement[] | undefined {
  if (total.kind !== 'call' || total.name !== 'sum' || total.args.length !== 2) return undefined;
  const body = total.args[0] as Expr;
  const [range] = rangesOf(total);
  if (!range?.from || !range.to) return undefined;
  const { counter, from, to } = range;
  const fixed = [...symbolsOf(from), ...symbolsOf(body).filter((name) => name !== counter)];
  const name = symbolsOf(to).find((each) => !fixed.includes(each));
  if (name === undefined) return undefined;
  const before = (value: Expr): Expr => substitute(value, new Map([[name, difference(symbol(name), ONE)]]));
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
export function sumFailures(claim: Statement, assumptions: readonly Statement[]): Statement[] | undefined {
  if (claim.kind !== 'compare' || claim.signs !== ZERO) return undefined;
  return forSum(claim.left, claim.right, assumptions) ?? forSum(claim.right, claim.left, assumptions);
}

export interface Induction {
  readonly name: string;
  /** The least value that the symbol can have. */
  readonly start: bigint;
  /** How many values are checked one by one before the step takes over. */
  readonly bases: number;
}

/**
 * If a statement is true anywhere, one of these is: it holds at a value that is no integer from `start` up, or at
 * one of the first few, or at a later one although not at the one before.
 */
export function leastFailures(failure: Statement, { name, start, bases }: Induction): Statement[] {
  const n = symbol(name);
  const at = (value: Expr): Statement =>
    holds(mapValues(failure, (part) => substitute(part, new Map([[name, value]]))));
  const isWholeFrom = (least: bigint): Statement => every(is('integer', n), compare(n, NOT_NEGATIVE, num(least)));
  const firsts = Array.from({ length: bases }, (_, more) => start + BigInt(more));
  const last = firsts.at(-1) ?? start - 1n;
  return [
    every(holds(failure), fails(isWholeFrom(start))),
    ...firsts.map((value) => at(num(value))),
    every(isWholeFrom(0n), fails(at(sum(n, num(last)))), at(sum(n, num(last + 1n)))),
  ];
}
