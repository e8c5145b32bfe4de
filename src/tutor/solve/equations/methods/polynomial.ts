import { num, power } from '../../../../expr/build.js';
import { sameTree } from '../../../../expr/walk.js';
import { factorise, polynomialSquareRoot } from '../../algebra/factorise.js';
import { Polynomial } from '../../algebra/polynomial.js';
import { isClosed, termsOf } from '../../algebra/trees.js';
import { quadraticOf } from '../roots.js';
import type { Solving } from '../solving.js';
import { sidesOf } from '../statements.js';
import { completeTheSquare, recogniseSquare } from './completing.js';
import { factorLeftSide, splitHiddenQuadratic, splitProduct, writtenFactors } from './factoring.js';
import { useFormula } from './quadratic-formula.js';
import { lonePower, solveByRoots } from './square-roots.js';
import { sidePolynomials, toStandardForm } from './standard-form.js';

/** Solves `x⁴ - 6x² + 8 = 0` as a quadratic in x². */
function splitEvenPowers(solving: Solving, standard: Polynomial): boolean {
  const { letter, unknown } = solving;
  const [c, odd, b, cubic, a, higher] = standard.coefficients(letter) ?? [];
  if (!a || !b || !c || higher || b.isZero || c.isZero || !odd?.isZero || !cubic?.isZero) return false;
  return splitHiddenQuadratic(solving, Polynomial.fromCoefficients(letter, [c, b, a]), power(unknown, num(2)));
}

/** Takes an equation of degree 2 or more one stage on: to its roots, or to simpler cases. False if it cannot. */
export function reducePolynomial(solving: Solving, gap: Polynomial): boolean {
  const { line, letter } = solving;
  const degree = gap.degree();
  solving.kind ??= degree === 2 ? 'quadratic' : 'polynomial';
  const method = degree === 2 || solving.method === 'factoring' ? solving.method : undefined;
  if (method === 'quadratic-formula') return useFormula(solving);
  if (method !== 'factoring' && lonePower(line))
    return solveByRoots(method === 'completing-the-square' ? solving.uses(method) : solving);
  if (method === 'completing-the-square') return solveByRoots(completeTheSquare(solving));

  const [[left, right], [leftValue, rightValue]] = [sidesOf(line), sidePolynomials(line)];
  const zeroProduct = rightValue.isZero ? left : leftValue.isZero ? right : undefined;
  if (zeroProduct && method !== 'square-roots' && writtenFactors(zeroProduct))
    return splitProduct(solving, zeroProduct);
  const isTrinomial = degree === 2 && isClosed(right) && termsOf(left).length === 3;
  const side = isTrinomial ? polynomialSquareRoot(leftValue) : undefined;
  if (side?.terms.length === 2 && method !== 'factoring' && (method === 'square-roots' || !zeroProduct))
    return solveByRoots(recogniseSquare(solving, side));
  if (method === 'square-roots') return solveByRoots(completeTheSquare(solving));

  const factored = factorise(gap.primitive());
  if (factored?.factors.some(({ factor }) => factor.degree() < degree)) {
    const standard = toStandardForm(solving);
    if (splitEvenPowers(solving, standard)) return true;
    return splitProduct(
      solving,
      gap.terms.length > 1 ? factorLeftSide(solving, standard, factored) : sidesOf(solving.line)[0],
    );
  }
  if (degree > 2) {
    toStandardForm(solving);
    return !sameTree(solving.line, line) && solveByRoots(solving);
  }
  const { a, b, discriminant } = quadraticOf(gap.primitive(), letter);
  const completesEasily = b.isZero || (a.isOne && b.top % 2n === 0n && discriminant.sign > 0);
  return completesEasily ? solveByRoots(completeTheSquare(solving, true)) : useFormula(solving);
}
