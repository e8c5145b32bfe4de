import { num } from '../expr/build.js';
import { Rational } from '../expr/rational.js';
import type { Expr } from '../expr/tree.js';
import { substitute } from '../expr/walk.js';
import { spend } from './budget.js';
import { evaluate } from './exact.js';
import { mirrored, NEGATIVE, POSITIVE } from './signs.js';
import { mapValues, type Statement } from './statement.js';

/** Statements that are true wherever this one is. */
export function conjunctsOf(statement: Statement): Statement[] {
  if (statement.kind === 'and') return statement.parts.flatMap(conjunctsOf);
  return statement.kind === 'holds' ? conjunctsOf(statement.part) : [statement];
}

const isSymbol = (expr: Expr, name: string): boolean => expr.kind === 'symbol' && expr.name === name;

/** Numbers that a symbol is plainly stated to lie between. */
export function statedRange(known: readonly Statement[], name: string): { low?: Rational; high?: Rational } {
  const range: { low?: Rational; high?: Rational } = {};
  for (const fact of known) {
    if (fact.kind !== 'compare' || isSymbol(fact.left, name) === isSymbol(fact.right, name)) continue;
    const [other, signs] = isSymbol(fact.left, name) ? [fact.right, fact.signs] : [fact.left, mirrored(fact.signs)];
    const bound = evaluate(other);
    if (!(bound instanceof Rational)) continue;
    if (!(signs & NEGATIVE) && range.low?.compare(bound) !== 1) range.low = bound;
    if (!(signs & POSITIVE) && range.high?.compare(bound) !== -1) range.high = bound;
  }
  return range;
}

export const isStatedInteger = (known: readonly Statement[], name: string): boolean =>
  known.some(
    (fact) => fact.kind === 'is' && ['integer', 'prime'].includes(fact.property) && isSymbol(fact.value, name),
  );

/** A statement at each value of one of these symbols, if it confines one to finitely many integers. */
export function finiteCases(statement: Statement, symbols: readonly string[]): Statement[] | undefined {
  const known = conjunctsOf(statement);
  for (const name of symbols) {
    const { low, high } = statedRange(known, name);
    if (!low || !high || !(isStatedInteger(known, name) || low.equals(high))) continue;
    const length = low.equals(high) ? 1 : Math.max(0, Number(high.floor() - low.ceil()) + 1);
    spend(50 * length);
    return Array.from({ length }, (_, at) => {
      const values = new Map([[name, num(low.equals(high) ? low : low.ceil() + BigInt(at))]]);
      return mapValues(statement, (value) => substitute(value, values));
    });
  }
  return undefined;
}
