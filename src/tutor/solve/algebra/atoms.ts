import { symbol } from '../../../expr/build.js';
import { print } from '../../../expr/print.js';
import { lcmBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { mapChildren, sameTree, substitute } from '../../../expr/walk.js';
import { type Factor, type Factored, factoredToExpr, factorise } from './factorise.js';
import { type Polynomial, toPolynomial } from './polynomial.js';
import { baseAndExponent, exponentOf, factorsOf } from './trees.js';

const isNaturalPower = (expr: Expr): boolean => {
  const exponent = exponentOf(expr);
  return exponent?.sign === 1 && exponent.isInteger;
};

export const multiplicityIn = (factors: readonly Factor[], wanted: Polynomial): number =>
  factors.find(({ factor }) => factor.equals(wanted))?.multiplicity ?? 0;

/** Each factor of either list, as often as `choose` says. */
export function mergeFactors(
  a: readonly Factor[],
  b: readonly Factor[],
  choose: (a: number, b: number) => number,
): Factor[] {
  return [...a, ...b.filter(({ factor }) => multiplicityIn(a, factor) === 0)]
    .map(({ factor }) => ({ factor, multiplicity: choose(multiplicityIn(a, factor), multiplicityIn(b, factor)) }))
    .filter(({ multiplicity }) => multiplicity > 0)
    .sort((first, second) => Number(first.factor.terms.length > 1) - Number(second.factor.terms.length > 1));
}

export const commonMultiple = (products: readonly Factored[]): Factored =>
  products.reduce(
    (all, each) => ({
      constant: Rational.of(lcmBig(all.constant.top, each.constant.top)),
      factors: mergeFactors(all.factors, each.factors, Math.max),
    }),
    { constant: Rational.ONE, factors: [] },
  );

/** What a product must be multiplied by to give one of its multiples, but for its sign. */
export const missingFrom = (own: Factored, multiple: Factored): Factored => ({
  constant: multiple.constant.div(own.constant.abs()),
  factors: mergeFactors(multiple.factors, own.factors, (all, had) => all - had),
});

/** Lets the polynomial toolkit treat √2, sin x or 2ⁿ as one more letter. */
export class Atoms {
  private readonly names = new Map<string, string>();
  private readonly meanings = new Map<string, Expr>();
  /** Set once a polynomial was too large to factor, so that "lowest terms" cannot be promised. */
  gaveUp = false;

  /** `blocks`, such as `(x + 1)`, are letters too wherever they stand. */
  constructor(private readonly blocks: readonly Expr[] = []) {}

  /** A letter that stands for an expression. It sorts after every real letter. */
  name(expr: Expr): Expr {
    const key = print({ ...expr, parens: false });
    const name = this.names.get(key) ?? `~${this.names.size}`;
    this.names.set(key, name);
    this.meanings.set(name, { ...expr, parens: false });
    return symbol(name);
  }

  read(expr: Expr): Polynomial | undefined {
    return toPolynomial(this.hide(expr));
  }

  restore(expr: Expr): Expr {
    return this.meanings.size === 0 ? expr : substitute(expr, this.meanings);
  }

  write(factored: Factored): Expr {
    return this.restore(factoredToExpr(factored));
  }

  /** Factors a product one factor at a time, so that nothing is multiplied out first. */
  factorise(expr: Expr): Factored | undefined {
    const { negative, factors } = factorsOf(expr);
    let all: Factored = { constant: Rational.of(negative ? -1 : 1), factors: [] };
    for (const written of factors) {
      const times = isNaturalPower(written) ? (exponentOf(written)?.toNumber() ?? 1) : 1;
      const polynomial = this.read(isNaturalPower(written) ? baseAndExponent(written)[0] : written);
      const found = polynomial && times <= 1000 ? factorise(polynomial) : undefined;
      if (!found) {
        this.gaveUp ||= polynomial !== undefined;
        return undefined;
      }
      all = {
        constant: all.constant.mul(found.constant.pow(times)),
        factors: mergeFactors(all.factors, found.factors, (before, added) => before + added * times),
      };
    }
    return all;
  }

  /** The expression with a letter in place of each atom. */
  hide(expr: Expr): Expr {
    const isAtom = expr.kind === 'call' || expr.kind === 'constant' || (expr.kind === 'power' && !isNaturalPower(expr));
    return isAtom || this.blocks.some((block) => sameTree(block, expr))
      ? this.name(expr)
      : mapChildren(expr, (child) => this.hide(child));
  }
}
