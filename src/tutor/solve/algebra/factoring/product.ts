import { num, power } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { mapChildren } from '../../../../expr/walk.js';
import { boundedPower, Polynomial, type Term } from '../polynomial.js';
import { baseAndExponent, exponentOf, factorsOf, isSum, signed, termsOf, times } from '../trees.js';
import { readPolynomial, type Terms, type Writer } from './writer.js';

export interface Bracket {
  readonly terms: Terms;
  readonly count: number;
}

/** How far the factoring has got: one term times brackets. */
export interface Product {
  readonly front: Term;
  readonly brackets: readonly Bracket[];
}

export const standsForBracket = (letter: string): boolean => letter.startsWith('~');

/** Gathers single terms in front and equal brackets into a power. */
export function gathered(factors: readonly Bracket[]): Product {
  let front = Polynomial.ONE;
  const brackets: Bracket[] = [];
  const add = (terms: Terms, count: number): void => {
    const at = brackets.findIndex((other) => Polynomial.of(other.terms).equals(Polynomial.of(terms)));
    if (at < 0) brackets.push({ terms, count });
    else brackets[at] = { terms, count: count + (brackets[at] as Bracket).count };
  };
  for (const { terms, count } of factors) {
    const [only, more] = terms;
    if (only && !more) {
      const letters = [...only.powers];
      for (const [letter, each] of letters.filter(([name]) => standsForBracket(name)))
        add(Polynomial.letter(letter).terms, each * count);
      const plain = { ...only, powers: new Map(letters.filter(([name]) => !standsForBracket(name))) };
      front = front.mul(Polynomial.of([plain]).pow(count));
    } else if (only) add(terms, count);
    else front = Polynomial.ZERO;
  }
  return { front: front.leading, brackets: front.isZero ? [] : brackets };
}

/** The product with one bracket replaced by its factors. */
export function withFactors({ front, brackets }: Product, at: number, factors: readonly Terms[]): Product {
  const { count } = brackets[at] as Bracket;
  return gathered([
    { terms: [front], count: 1 },
    ...brackets.toSpliced(at, 1, ...factors.map((terms) => ({ terms, count }))),
  ]);
}

/** `inPlace` is shown instead of the bracket at `at`. */
export function writeProduct({ front, brackets }: Product, writer: Writer, at?: number, inPlace?: Expr): Expr {
  const parts = brackets.map(({ terms, count }, place) => {
    const written = place === at && inPlace ? inPlace : writer.sum(terms);
    return count === 1 ? written : power(written, num(count));
  });
  return times(writer.term(front), ...parts);
}

/** Gives each inner bracket a letter. y − x is read as −(x − y), so that the two are seen to match. */
function hideBrackets(expr: Expr, writer: Writer): Expr {
  const inside = isSum(expr) ? readPolynomial(expr) : undefined;
  if (!inside) return mapChildren(expr, (child) => hideBrackets(child, writer));
  if (inside.terms.length < 2) return inside.toExpr();
  const { sign } = inside.leading.coefficient;
  return signed(sign < 0, writer.atoms.name(inside.scale(sign).toExpr()));
}

/** A polynomial as the product it is written as. */
export function readProduct(expr: Expr, writer: Writer): Product | undefined {
  const { negative, factors } = factorsOf(expr);
  const read: Bracket[] = [{ terms: Polynomial.constant(negative ? -1 : 1).terms, count: 1 }];
  for (const factor of factors) {
    const [base] = baseAndExponent(factor);
    const count = isSum(base) ? (exponentOf(factor)?.toNumber() ?? 1) : 1;
    const parts = termsOf(isSum(base) ? base : factor).map((term) => readPolynomial(hideBrackets(term, writer)));
    if (!parts.every((part) => part !== undefined) || count < 1 || !boundedPower(Polynomial.ONE, count))
      return undefined;
    read.push({ terms: parts.flatMap((part) => part.terms), count });
  }
  return gathered(read);
}
