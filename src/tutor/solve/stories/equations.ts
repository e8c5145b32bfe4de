import {
  bracketed,
  call,
  decimal,
  equation,
  neg,
  num,
  ONE,
  power,
  product,
  quotient,
  sum,
} from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, substitute, transform } from '../../../expr/walk.js';
import type { Fact } from '../../problem.js';
import { isClosed, isSum } from '../algebra/trees.js';
import type { Values } from './ids.js';

const HUNDRED = Rational.of(100);

/** A product as it would be written by hand: the number first, and a sign between two numbers. */
function timesOf(...parts: Expr[]): Expr {
  const factors = parts.map((part) => (isSum(part) || part.kind === 'neg' ? bracketed(part) : part));
  const numbers = factors.filter(isClosed);
  const ordered = [...numbers, ...factors.filter((factor) => !isClosed(factor))];
  return numbers.length > 1 ? { kind: 'product', factors: ordered, style: 'times' } : product(...ordered);
}

/** Puts in values, and writes each percentage as a decimal or over 100. */
export const filled = (expr: Expr, values: Values): Expr =>
  transform(substitute(expr, new Map(Object.entries(values))), (node) => {
    if (node.kind === 'product') return { ...timesOf(...node.factors), parens: node.parens };
    if (node.kind === 'call' && node.name === 'mean' && node.args.length > 1)
      return quotient(sum(...node.args), num(node.args.length));
    const [size] = node.kind === 'call' && node.name === 'percent' ? node.args : [];
    const value = size && literalValue(size);
    return value ? decimal(value.div(HUNDRED)) : size ? quotient(size, num(100)) : node;
  });

/** So that a factor below 1 is a division by a whole number. */
export const converted = (value: Expr, factor: Rational): Expr =>
  factor.top === 1n ? quotient(value, num(factor.bottom)) : product(value, decimal(factor));

function proportionOf({ pairs, power: exponent = ONE }: Extract<Fact, { kind: 'proportion' }>): Expr | undefined {
  const size = literalValue(exponent);
  const sides = pairs.map(([first, second]) => {
    if (!first || !second || !size) return undefined;
    const raised = size.abs().isOne ? second : power(second, num(size.abs()));
    return size.sign < 0 ? product(first, raised) : quotient(first, raised);
  });
  const [known, sought, more] = sides;
  return known && sought && !more ? equation(sought, known) : undefined;
}

/** What a fact says, in the letters of its quantities. `part` is the letter for one part of a ratio, which without it is cross-multiplied. */
export function statementsOf(fact: Fact, part?: Expr): readonly Expr[] | undefined {
  const one = (left: Expr, right: Expr): Expr[] => [equation(left, right)];
  switch (fact.kind) {
    case 'is':
      return one(fact.measure, fact.value);
    case 'compare':
      return one(
        fact.left,
        sum(fact.times ? product(fact.times, fact.right) : fact.right, ...(fact.plus ? [fact.plus] : [])),
      );
    case 'total':
      return one(sum(...fact.parts), fact.whole);
    case 'part':
      return one(fact.part, product(fact.share, fact.whole));
    case 'ratio':
      if (fact.parts.length !== fact.terms.length) return undefined;
      if (!part)
        return fact.terms
          .slice(1)
          .map((term, at) =>
            equation(product(term, fact.parts[0] as Expr), product(fact.terms[0] as Expr, fact.parts[at + 1] as Expr)),
          );
      return fact.terms.map((term, at) =>
        equation(fact.parts[at] as Expr, literalValue(term)?.isOne ? part : product(term, part)),
      );
    case 'rate':
      return one(fact.total, product(fact.rate, fact.count));
    case 'change':
      return one(fact.to, sum(fact.from, ...(fact.rises ?? []), ...(fact.falls ?? []).map(neg)));
    case 'proportion': {
      const statement = proportionOf(fact);
      return statement && [statement];
    }
    case 'simple-interest':
      return one(fact.interest, product(fact.principal, fact.rate, fact.time));
    case 'growth':
      return one(fact.to, product(fact.from, power(fact.factor, fact.times)));
    case 'work':
      return one(
        sum(
          ...fact.alone.map((time) => quotient(ONE, time)),
          ...(fact.against ?? []).map((time) => neg(quotient(ONE, time))),
        ),
        quotient(ONE, fact.together),
      );
    case 'common':
      return one(fact.measure, call(fact.is === 'factor' ? 'gcd' : 'lcm', ...fact.of));
    case 'groups':
      if (fact.is === 'left-over') return one(fact.measure, call('mod', fact.total, fact.size));
      return one(fact.measure, call(fact.is === 'full' ? 'floor' : 'ceil', quotient(fact.total, fact.size)));
    case 'relation':
      return [fact.holds];
    default:
      return undefined;
  }
}
