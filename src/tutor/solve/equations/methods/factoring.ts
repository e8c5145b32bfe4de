import { equation, num, or, product, ZERO } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { type Factored, factoredToExpr, factorise } from '../../algebra/factorise.js';
import { monomialOf } from '../../algebra/monomial.js';
import { Polynomial } from '../../algebra/polynomial.js';
import { baseAndExponent, distinct, exponentOf, factorsOf, isClosed, put } from '../../algebra/trees.js';
import type { Factoring } from '../ids.js';
import { quadraticOf } from '../roots.js';
import { type Solving, slipping } from '../solving.js';
import { equate, isEquation, type Relation, relate, sidesOf } from '../statements.js';

/** How a pupil would find the factors. */
function patternOf(polynomial: Polynomial, { factors }: Factored, letter: string): Factoring {
  const common = polynomial.commonFactor();
  const [first, second = first] = factors.map(({ factor }) => factor) as [Polynomial, Polynomial?];
  if (common.degree() > 0) {
    const goesOn = factors.length > 2 || factors.some((each) => each.multiplicity > 1 && each.factor.terms.length > 1);
    return { pattern: goesOn ? 'common-first' : 'common', parts: [common.toExpr()] };
  }
  const coefficients = polynomial.coefficients(letter) ?? [];
  if (polynomial.degree() > 2) {
    const [d, c, b, a] = coefficients as [Rational, Rational, Rational, Rational];
    if (polynomial.terms.length === 2) return { pattern: 'two-powers', parts: [] };
    if (coefficients.length === 4 && a.mul(d).equals(b.mul(c))) return { pattern: 'grouping', parts: [] };
    return { pattern: first.degree() === 1 ? 'trial' : 'quadratics', parts: [first.toExpr()] };
  }
  const { a, b, c } = quadraticOf(polynomial, letter);
  const constantOf = (factor: Polynomial): Rational => factor.coefficient(letter, 0).value as Rational;
  const ends = [Polynomial.of([first.leading]).toExpr(), num(constantOf(first).abs())];
  if (b.isZero || factors.length === 1) return { pattern: b.isZero ? 'two-squares' : 'square', parts: ends };
  const cross = (one: Polynomial, other: Polynomial): Expr => num(one.leading.coefficient.mul(constantOf(other)));
  const target: Expr = a.isOne ? num(c) : { kind: 'product', factors: [num(a), num(c)], style: 'dot' };
  return { pattern: a.isOne ? 'pair' : 'split', parts: [target, num(b), cross(second, first), cross(first, second)] };
}

/**
 * Writes the left side of a line in standard form as a product. With `block`, the polynomial is a quadratic in
 * that, such as x² or ∛x, for which its letter stands.
 */
export function factorLeftSide(solving: Solving, polynomial: Polynomial, factored: Factored, block?: Expr): Expr {
  const { letter, line } = solving;
  const shown = (expr: Expr): Expr => (block ? put(expr, letter, block) : expr);
  const asLine = (side: Expr): Expr => relate([shown(side), ZERO], (line as Relation).ops);
  const parts = factored.factors.flatMap(({ factor, multiplicity }) => Array<Polynomial>(multiplicity).fill(factor));
  const [first, second] = parts as [Polynomial, Polynomial];
  const turned = (factor: Polynomial): Polynomial => factor.sub(factor.coefficient(letter, 0).scale(2));
  const seen = [polynomial];
  const misfactored = (one: Polynomial, other: Polynomial): Expr | false =>
    !seen.some((each) => each.equals(one.mul(other))) &&
    seen.push(one.mul(other)) > 0 &&
    asLine(product(one.toExpr(), other.toExpr()));
  const mistakes =
    polynomial.degree() === 2 && isEquation(line) && (!block || block.kind === 'power')
      ? slipping({
          'turned-both-signs': misfactored(turned(first), turned(second)),
          'turned-one-sign': !block && misfactored(first, turned(second)),
        })
      : [];
  const pattern: Factoring = block ? { pattern: 'hidden', parts: [block] } : patternOf(polynomial, factored, letter);
  const rectangle = [shown(first.toExpr()), shown(polynomial.divide(first).quotient.toExpr())] as const;
  solving.add('factor-left-side', { ...pattern, rectangle }, { after: asLine(factoredToExpr(factored)), mistakes });
  return sidesOf(solving.uses('factoring').line)[0];
}

/** The factors that hold a letter, if the side is written as a product. */
export function writtenFactors(side: Expr): Expr[] | undefined {
  const top = side.kind === 'quotient' && isClosed(side.bottom) ? side.top : side;
  const factors = factorsOf(top).factors.filter((factor) => !isClosed(factor));
  const isPower = (factor: Expr): boolean => (exponentOf(factor)?.compare(Rational.ONE) ?? 0) > 0;
  if (monomialOf(side).coefficient.isZero || (factors.length < 2 && !factors.some(isPower))) return undefined;
  return distinct(factors.map((factor) => (isPower(factor) ? baseAndExponent(factor)[0] : factor)));
}

/** From `product = 0` to one case for each factor. */
export function splitProduct(solving: Solving, side: Expr): true {
  const factors = writtenFactors(side) as Expr[];
  const { coefficient } = monomialOf(side);
  const number = coefficient.abs().isOne ? undefined : solving.notation.number(coefficient);
  const after = or(...factors.map((factor) => equation(factor, ZERO)));
  solving.uses('factoring').add('zero-product', { side, factors, number, view: solving.view }, { after });
  return true;
}

/** Factors a quadratic in `block`, for which its letter stands. False unless it has rational roots. */
export function splitHiddenQuadratic(solving: Solving, quadratic: Polynomial, block: Expr): boolean {
  const factored = quadratic.degree() === 2 ? factorise(quadratic.primitive()) : undefined;
  if (!factored?.factors.every(({ factor }) => factor.degree() === 1)) return false;
  if (block.kind !== 'power') {
    const after = equate(put(quadratic.primitive().toExpr(), solving.letter, block), ZERO);
    solving.add('see-hidden-quadratic', { block, view: solving.view }, { after });
  }
  solving.uses('substitution');
  return splitProduct(solving, factorLeftSide(solving, quadratic.primitive(), factored, block));
}
