import { neg, num, product, quotient, sum, unbracketed } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, sameTree } from '../../../expr/walk.js';
import { termsOf } from './statements.js';

/** A number times some factors over others, each kept as it was written. */
export interface Monomial {
  readonly coefficient: Rational;
  readonly tops: readonly Expr[];
  readonly bottoms: readonly Expr[];
}

export const inverse = ({ coefficient, tops, bottoms }: Monomial): Monomial => ({
  coefficient: coefficient.inverse(),
  tops: bottoms,
  bottoms: tops,
});

/** The product, with factors that are written alike cancelled. */
export function times(first: Monomial, second: Monomial): Monomial {
  const bottoms = [...first.bottoms, ...second.bottoms];
  const tops = [...first.tops, ...second.tops].filter((top) => {
    const at = bottoms.findIndex((bottom) => sameTree(bottom, top));
    return at < 0 || bottoms.splice(at, 1).length === 0;
  });
  return { coefficient: first.coefficient.mul(second.coefficient), tops, bottoms };
}

export function monomialOf(expr: Expr): Monomial {
  const value = literalValue(expr);
  if (value) return { coefficient: value, tops: [], bottoms: [] };
  if (expr.kind === 'neg') return times(monomialOf(num(-1)), monomialOf(expr.arg));
  if (expr.kind === 'product') return expr.factors.map(monomialOf).reduce(times);
  const bottom = expr.kind === 'quotient' ? monomialOf(expr.bottom) : undefined;
  if (expr.kind === 'quotient' && bottom && !bottom.coefficient.isZero)
    return times(monomialOf(expr.top), inverse(bottom));
  return { coefficient: Rational.ONE, tops: [unbracketed(expr)], bottoms: [] };
}

export const opposite = (term: Expr): Expr => {
  const monomial = monomialOf(term);
  return term.kind === 'neg'
    ? term.arg
    : monomial.coefficient.sign < 0
      ? written({ ...monomial, coefficient: monomial.coefficient.neg() })
      : neg(term);
};

/** A sum with its positive terms first, as people write it. */
export const positiveFirst = (terms: readonly Expr[]): Expr => {
  const at = Math.max(
    0,
    terms.findIndex((term) => term.kind !== 'neg'),
  );
  return sum(...terms.slice(at, at + 1), ...terms.toSpliced(at, 1));
};

/** One fraction. A minus sign goes into a bracket where there is one. */
export function written({ coefficient, tops, bottoms }: Monomial): Expr {
  if (coefficient.isZero) return num(0);
  const bracket = tops.findIndex((top) => top.kind === 'sum');
  if (coefficient.sign < 0 && bracket >= 0) {
    const turned = positiveFirst(termsOf(tops[bracket] as Expr).map(opposite));
    if (termsOf(turned)[0]?.kind !== 'neg')
      return written({ coefficient: coefficient.neg(), tops: tops.with(bracket, turned), bottoms });
  }
  const part = (whole: bigint, factors: readonly Expr[]): Expr => {
    const rank = (factor: Expr): number =>
      factor.kind === 'constant' ? 0 : factor.kind === 'sum' || factor.kind === 'call' ? 2 : 1;
    return product(...(whole === 1n ? [] : [num(whole)]), ...factors.toSorted((a, b) => rank(a) - rank(b)));
  };
  const top = part(coefficient.abs().top, tops);
  const fraction =
    coefficient.isInteger && bottoms.length === 0 ? top : quotient(top, part(coefficient.bottom, bottoms));
  return coefficient.sign < 0 ? neg(fraction) : fraction;
}
