import { equation, neg, product, sum } from '../../../../expr/build.js';
import { lcmBig } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { sameTree } from '../../../../expr/walk.js';
import { divisorsIn } from '../../algebra/excluded.js';
import { factoredToExpr, factorise } from '../../algebra/factorise.js';
import { type Fraction, lowestTerms } from '../../algebra/fraction.js';
import { polynomialLcm } from '../../algebra/gcd.js';
import { combined, joined, monomialOf } from '../../algebra/monomial.js';
import { bounded, Polynomial } from '../../algebra/polynomial.js';
import { isClosed, isSum, mentions, signed, splitSign, termsOf } from '../../algebra/trees.js';
import type { Notation } from '../notation.js';
import { isEquation, mapSides, type Relation } from '../statements.js';
import { nonZero } from './balancing.js';
import { lineRule } from './rule.js';

const MOST_WORK = 100_000;

export function factoredForm(polynomial: Polynomial): Expr {
  const factored = factorise(polynomial);
  return factored ? factoredToExpr(factored) : polynomial.toExpr();
}

/** A term's numerator and denominator, left uncancelled where they are written as polynomials. */
function fractionOf(term: Expr, notation: Notation): Fraction | undefined {
  // A negative power of a letter is a fraction here, and no atom.
  const hidden = (part: Expr): Expr => (divisorsIn(part).length > 0 && lowestTerms(part) ? part : notation.hide(part));
  const { negative, body } = splitSign(term);
  const parts = body.kind === 'quotient' ? [body.top, body.bottom] : [];
  const [top, bottom] = parts.map((part) => (divisorsIn(part).length > 0 ? undefined : notation.read(part)));
  if (top && bottom && !bottom.isZero) return { top: negative ? top.neg() : top, bottom };
  const whole = divisorsIn(term).length === 0 ? notation.read(term) : undefined;
  return whole ? { top: whole, bottom: Polynomial.ONE } : lowestTerms(hidden(term));
}

/** The lowest common denominator of all the terms. `isProduct` if their denominators share no factor. */
export function commonDenominator(line: Relation, notation: Notation) {
  const bottoms = line.sides.flatMap(termsOf).map((term) => fractionOf(term, notation)?.bottom);
  if (!bottoms.every((bottom) => bottom !== undefined)) return undefined;
  const lettered = bounded(MOST_WORK, () => bottoms.reduce(polynomialLcm, Polynomial.ONE));
  const whole = bottoms.reduce((common, bottom) => lcmBig(common, bottom.content().top), 1n);
  const degree = bottoms.reduce((total, bottom) => total + bottom.degree(), 0);
  return lettered && { common: lettered.scale(whole), isProduct: lettered.degree() === degree };
}

/** A term times the common denominator: its numerator, times what is left of that denominator. */
function cleared(term: Expr, common: Polynomial, notation: Notation): Expr {
  const { top, bottom } = fractionOf(term, notation) as Fraction;
  const isTurned = top.terms.length > 1 && top.leading.coefficient.sign < 0;
  const parts = [
    signed(isTurned, notation.expression(isTurned ? top.neg() : top)),
    notation.restore(factoredForm(common.divide(bottom).quotient)),
  ];
  return notation.term(combined(joined(parts.map(monomialOf))));
}

/** 1/x + 1/2 = 3/x → 2 + x = 6. It needs the denominators without the unknown not to be 0. */
export const clearDenominators = lineRule('clear-denominators', {
  find(line, { letter, notation }) {
    const divisors = divisorsIn(line);
    const common = isEquation(line) && divisors.length > 0 ? commonDenominator(line, notation)?.common : undefined;
    if (!common) return undefined;
    const factored = divisors.flatMap((divisor) => {
      const polynomial = isSum(divisor) ? notation.read(divisor) : undefined;
      const factors = polynomial && polynomial.degree() > 1 ? notation.restore(factoredForm(polynomial)) : divisor;
      return sameTree(factors, divisor) ? [] : [equation(divisor, factors)];
    });
    const others = divisors
      .flatMap((divisor) => monomialOf(divisor).powers)
      .filter(({ base }) => !mentions(base, letter));
    return { amount: notation.restore(factoredForm(common)), factored, needs: nonZero(others) };
  },
  apply(line, { amount }, { notation }) {
    const common = notation.polynomial(amount);
    return mapSides(line, (side) => sum(...termsOf(side).map((term) => cleared(term, common, notation))));
  },
});

function partsOf(side: Expr): [top: Expr, bottom?: Expr] {
  const inner = side.kind === 'neg' ? side.arg : side;
  return inner.kind === 'quotient' ? [inner === side ? inner.top : neg(inner.top), inner.bottom] : [side];
}

/** a/b = c/d → ad = cb */
export const crossMultiply = lineRule('multiply-across', {
  find(line) {
    const parts = line.sides.map(partsOf);
    const isPlain = parts.flat().every((part) => divisorsIn(part as Expr).length === 0);
    return isEquation(line) && isPlain && parts.some(([, bottom]) => bottom) ? {} : undefined;
  },
  apply: (line) =>
    mapSides(line, (side, at) => {
      const [[top], [, bottom]] = [partsOf(side), partsOf(line.sides[1 - at] as Expr)];
      return !bottom ? top : isClosed(bottom) ? product(bottom, top) : product(top, bottom);
    }),
});
