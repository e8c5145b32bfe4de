import type { Expr } from '../../expr/tree.js';
import { literalValue } from '../../expr/walk.js';

export type Sign = 1 | -1;

/**
 * The sign of a value that is never zero or undefined for a reason that can be read off it, such as being a sum of
 * positive parameters. Most conditions in a figure are like that, and need no search for a proof.
 */
export function evidentSign(value: Expr, signOfSymbol: (name: string) => Sign | undefined): Sign | undefined {
  const of = (part: Expr): Sign | undefined => evidentSign(part, signOfSymbol);
  const multiplied = (parts: readonly Expr[]): Sign | undefined =>
    (parts.reduce<number>((sign, part) => sign && sign * (of(part) ?? 0), 1) || undefined) as Sign | undefined;
  switch (value.kind) {
    case 'number':
      return value.value.sign || undefined;
    case 'symbol':
      return signOfSymbol(value.name);
    case 'constant':
      return value.name === 'pi' ? 1 : undefined;
    case 'neg': {
      const sign = of(value.arg);
      return sign && (-sign as Sign);
    }
    case 'sum': {
      const [first, ...others] = value.terms.filter((term) => !literalValue(term)?.isZero).map(of);
      return others.every((sign) => sign === first) ? first : undefined;
    }
    case 'product':
      return multiplied(value.factors);
    case 'quotient':
      return multiplied([value.top, value.bottom]);
    case 'power': {
      const [sign, exponent] = [of(value.base), literalValue(value.exponent)];
      return sign && exponent?.isInteger ? (exponent.top % 2n === 0n ? 1 : sign) : undefined;
    }
    case 'call':
      return value.name === 'sqrt' && value.args[0] && of(value.args[0]) === 1 ? 1 : undefined;
    default:
      return undefined;
  }
}

const TRUE_FOR = { '1': ['>', '>=', '!='], '-1': ['<', '<=', '!='] };

/** Whether a statement compares with zero a value whose sign is evident, and is true. */
export function isEvident(statement: Expr, signOfSymbol: (name: string) => Sign | undefined): boolean {
  if (statement.kind !== 'relation' || statement.ops.length > 1) return false;
  const [value, zero] = statement.sides as [Expr, Expr];
  const sign = literalValue(zero)?.isZero ? evidentSign(value, signOfSymbol) : undefined;
  return sign !== undefined && TRUE_FOR[sign].includes(statement.ops[0] as string);
}
