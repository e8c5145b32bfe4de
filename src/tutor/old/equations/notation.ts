import { decimal, neg, num, product, sum, symbol, unbracketed } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { contains, mapChildren, sameTree, substitute } from '../../../expr/walk.js';
import { Polynomial, termKey, toPolynomial } from '../algebra/polynomial.js';
import { isClosed, termsOf } from './statements.js';

/** A term as a number times whatever is not a number: `-3(x + 1)/4` is −¾ times `x + 1`. */
export interface Split {
  readonly coefficient: Rational;
  readonly rest: readonly Expr[];
}

export const hasDecimals = (expr: Expr): boolean =>
  contains(expr, (node) => node.kind === 'number' && !node.value.isInteger);

/**
 * Reads and writes sides as polynomials, in the style of the problem. The `blocks`, such as `|x - 1|` or `√x`,
 * are handled like letters, so the moves that isolate a letter isolate them too.
 */
export class Notation {
  private readonly names: ReadonlyMap<string, Expr>;

  constructor(
    readonly decimals: boolean,
    private readonly blocks: readonly Expr[] = [],
  ) {
    this.names = new Map(blocks.map((block, at) => [`~block${at}`, unbracketed(block)]));
  }

  withBlocks(blocks: readonly Expr[]): Notation {
    return new Notation(this.decimals, blocks);
  }

  /** The expression with a letter in place of each block. */
  masked(expr: Expr): Expr {
    if (this.blocks.length === 0) return expr;
    const at = this.blocks.findIndex((block) => sameTree(block, expr));
    return at >= 0 ? symbol(`~block${at}`) : mapChildren(expr, (child) => this.masked(child));
  }

  tryRead(expr: Expr): Polynomial | undefined {
    return toPolynomial(this.masked(expr));
  }

  /** For a part of something that `tryRead` has accepted. */
  read(expr: Expr): Polynomial {
    const polynomial = this.tryRead(expr);
    if (!polynomial) throw new RangeError('Not a polynomial');
    return polynomial;
  }

  write(polynomial: Polynomial): Expr {
    const written = polynomial.toExpr({ decimals: this.decimals });
    return this.blocks.length > 0 ? substitute(written, this.names) : written;
  }

  number(value: Rational): Expr {
    return this.decimals ? decimal(value) : num(value);
  }

  split(term: Expr): Split {
    const value = isClosed(term) ? this.tryRead(term)?.value : undefined;
    if (value) return { coefficient: value, rest: [] };
    if (term.kind === 'neg') return scaled(this.split(term.arg), Rational.of(-1));
    if (term.kind === 'product') {
      const parts = term.factors.map((factor) => this.split(factor));
      const coefficient = parts.reduce((total, part) => total.mul(part.coefficient), Rational.ONE);
      return { coefficient, rest: parts.flatMap((part) => part.rest) };
    }
    const divisor = term.kind === 'quotient' ? this.tryRead(term.bottom)?.value : undefined;
    if (term.kind === 'quotient' && divisor && !divisor.isZero) return scaled(this.split(term.top), divisor.inverse());
    return { coefficient: Rational.ONE, rest: [term] };
  }

  join({ coefficient, rest }: Split): Expr {
    if (coefficient.isZero) return num(0);
    const size = coefficient.abs();
    const written = product(...(size.isOne ? [] : [this.number(size)]), ...rest);
    return coefficient.sign < 0 ? neg(written) : written;
  }

  /** Every term multiplied, with its brackets kept. */
  scaleTerms(side: Expr, by: Rational): Expr {
    return sum(...termsOf(side).map((term) => unbracketed(this.join(scaled(this.split(term), by)))));
  }

  /** The side plus an amount. Terms that the amount does not touch stay as they were written. */
  addTo(side: Expr, amount: Polynomial): Expr {
    let rest = amount;
    const terms = termsOf(side).flatMap((term) => {
      const own = this.read(term);
      const like = Polynomial.of(rest.terms.filter((other) => termKey(other) === termKey(own.leading)));
      rest = rest.sub(like);
      if (own.add(like).isZero) return [];
      return like.isZero ? [term] : [this.write(own.add(like))];
    });
    const added = rest.isZero ? [] : termsOf(this.write(rest));
    const lettersFirst = terms.every(isClosed) && rest.leading.coefficient.sign > 0;
    return lettersFirst ? sum(...added, ...terms) : sum(...terms, ...added);
  }
}

export const scaled = ({ coefficient, rest }: Split, by: Rational): Split => ({
  coefficient: coefficient.mul(by),
  rest,
});
