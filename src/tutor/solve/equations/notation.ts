import { decimal, num, sum } from '../../../expr/build.js';
import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { Atoms } from '../algebra/atoms.js';
import { likeKey } from '../algebra/like-terms.js';
import { combined, joined, type Monomial, monomialOf, scaled, writeMonomial } from '../algebra/monomial.js';
import type { Polynomial } from '../algebra/polynomial.js';
import { withSimplestNumbers } from '../algebra/surds.js';
import { hasDecimals, isClosed, isSum, opposite, positiveFirst, termsOf } from '../algebra/trees.js';

const isPlusMinus = (term: Expr): boolean => term.kind === 'call' && term.name === 'plusminus';

/** Works on the sides of a statement, and writes them in the style of the problem. */
export class Notation extends Atoms {
  constructor(readonly decimals: boolean) {
    super();
  }

  /** For a part of something that is known to be a polynomial in its letters and atoms. */
  polynomial(expr: Expr): Polynomial {
    return this.read(expr) as Polynomial;
  }

  expression(polynomial: Polynomial): Expr {
    const written = polynomial.toExpr({ decimals: this.decimals });
    const restored = this.restore(written);
    return restored === written ? written : sum(...termsOf(restored).map((term) => this.term(monomialOf(term))));
  }

  number(value: Rational): Expr {
    return this.decimals ? decimal(value) : num(value);
  }

  /** With `under`, a denominator goes under the whole term. A minus sign goes into a bracket where it can. */
  term(term: Monomial, under = false): Expr {
    const at = under && term.coefficient.sign < 0 ? term.powers.findIndex(isBracketAbove) : -1;
    const bracket = term.powers[at];
    const turned = bracket && positiveFirst(termsOf(bracket.base).map(turnedRound));
    if (!bracket || !turned || termsOf(turned)[0]?.kind === 'neg')
      return writeMonomial(term, { decimals: this.decimals, under });
    const powers = term.powers.with(at, { ...bracket, base: turned });
    return this.term({ coefficient: term.coefficient.neg(), powers }, under);
  }

  /** Every term multiplied, with its brackets kept. */
  scaleTerms(side: Expr, by: Rational): Expr {
    return sum(...termsOf(side).flatMap((term) => termsOf(this.term(scaled(monomialOf(term), by)))));
  }

  /** A side times a factor: term by term if that leaves whole numbers or `expands`, else as one fraction. */
  times(side: Expr, by: Monomial, expands: boolean): Expr {
    const own = termsOf(side).map(monomialOf);
    const isWhole = (terms: readonly Monomial[]): boolean => terms.every(({ coefficient }) => coefficient.isInteger);
    const terms = own.map((term) => scaled(term, by.coefficient));
    const grows = by.coefficient.isInteger && !by.coefficient.abs().isOne;
    const isTermwise = by.powers.length === 0 && (expands || !isWhole(own) || (isWhole(terms) && !grows));
    const written = isTermwise
      ? positiveFirst(terms.map((term) => this.term(term, !expands)))
      : this.term(combined(joined([monomialOf(side), by])), true);
    const isIrrational = [by, ...own].some(({ powers }) => powers.length > 0) && isClosed(written);
    return isIrrational ? withSimplestNumbers(written, this.decimals) : written;
  }

  /** The side plus an amount. Terms that the amount does not touch stay as they were written. */
  plus(side: Expr, amount: Expr): Expr {
    const added = new Map(termsOf(amount).map((term) => [likeKey(monomialOf(term)), term]));
    const kept = termsOf(side).flatMap((term) => {
      const own = monomialOf(term);
      const like = added.get(likeKey(own));
      if (!like) return own.coefficient.isZero ? [] : [term];
      added.delete(likeKey(own));
      const coefficient = own.coefficient.add(monomialOf(like).coefficient);
      return coefficient.isZero ? [] : [this.term({ ...own, coefficient })];
    });
    const rest = [...added.values()].filter((term) => !monomialOf(term).coefficient.isZero);
    if (rest.length === 0) return sum(...kept);
    if (kept.some(isPlusMinus)) return sum(...rest, ...kept);
    return positiveFirst(kept.every(isClosed) && !rest.every(isClosed) ? lettersFirst(rest, kept) : [...kept, ...rest]);
  }
}

const lettersFirst = (letters: readonly Expr[], numbers: readonly Expr[]): Expr[] =>
  letters[0]?.kind === 'neg' ? [...numbers, ...letters] : [...letters, ...numbers];

const isBracketAbove = ({ base, exponent }: Monomial['powers'][number]): boolean =>
  isSum(base) && exponent.value?.isOne === true;

const turnedRound = (term: Expr): Expr => (isPlusMinus(term) ? term : opposite(term));

/** The terms of a sum with their signs changed. */
export const negated = (side: Expr): Expr =>
  sum(
    ...termsOf(side).map((term) => {
      const own = monomialOf(term);
      const isSignInside = term.kind !== 'neg' && own.coefficient.sign < 0;
      const size = { ...own, coefficient: own.coefficient.neg() };
      return isSignInside ? writeMonomial(size, { decimals: hasDecimals(term), under: true }) : turnedRound(term);
    }),
  );
