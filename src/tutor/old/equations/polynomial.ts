import type { Expr } from '../../../expr/tree.js';
import { sameTree } from '../../../expr/walk.js';
import { factorise, polynomialSquareRoot } from '../algebra/factoring.js';
import { completeTheSquare, recogniseSquare } from './completing.js';
import { factorLeftSide, gapOf, splitProduct, toStandardForm, writtenFactors } from './factoring.js';
import { solveLinear } from './linear.js';
import { solveInSquare } from './quadratic-form.js';
import { useFormula } from './quadratic-formula.js';
import { quadraticOf } from './roots.js';
import type { Solving } from './solving.js';
import { lonePower, solveByRoots } from './square-roots.js';
import { isClosed, type Relation, sidesOf, termsOf } from './statements.js';

const HIGHEST_DEGREE = 12;

/** Takes a polynomial equation one stage on: to its roots, or to simpler cases. False if it cannot. */
export function reducePolynomial(solving: Solving, line: Relation): boolean {
  const { notation, letter } = solving;
  const gap = gapOf(line, notation);
  const degree = gap.degree();
  if (degree <= 1) return solveLinear(solving, line);
  if (degree > HIGHEST_DEGREE) return false;
  solving.title ??= degree === 2 ? 'a quadratic equation' : 'a polynomial equation';
  const method = degree === 2 || solving.method === 'factoring' ? solving.method : undefined;
  const byRoots = (from: Relation): boolean => {
    const target = lonePower(solving, from);
    return target !== undefined && solveByRoots(solving, from, target);
  };
  if (method === 'quadratic-formula') {
    useFormula(solving, toStandardForm(solving, line));
    return true;
  }
  if (method === 'completing-the-square') {
    if (!lonePower(solving, line)) return byRoots(completeTheSquare(solving, line));
    solving.uses(method);
  }
  if (method !== 'factoring' && lonePower(solving, line)) return byRoots(line);

  const [left, right] = sidesOf(line);
  const zeroProduct = notation.read(right).isZero ? left : notation.read(left).isZero ? right : undefined;
  const written = zeroProduct && method !== 'square-roots' ? writtenFactors(zeroProduct, notation) : undefined;
  if (zeroProduct && written) {
    splitProduct(solving, zeroProduct, written);
    return true;
  }
  const side =
    degree === 2 && isClosed(right) && termsOf(left).length === 3
      ? polynomialSquareRoot(notation.read(left))
      : undefined;
  if (side?.terms.length === 2 && method !== 'factoring' && (method === 'square-roots' || !zeroProduct)) {
    return byRoots(recogniseSquare(solving, line, side));
  }
  if (method === 'square-roots') return byRoots(completeTheSquare(solving, line));

  const factored = factorise(gap.primitive());
  if (factored?.factors.some(({ factor }) => factor.degree() < degree)) {
    const standard = toStandardForm(solving, line);
    if (solveInSquare(solving, standard)) return true;
    const [product] = sidesOf(gap.terms.length > 1 ? factorLeftSide(solving, standard, factored) : standard);
    splitProduct(solving, product, writtenFactors(product, notation) as Expr[]);
    return true;
  }
  if (degree > 2) {
    const standard = toStandardForm(solving, line);
    return !sameTree(standard, line) && byRoots(standard);
  }
  const { a, b, discriminant } = quadraticOf(gap.primitive(), letter);
  if (b.isZero || (a.isOne && b.top % 2n === 0n && discriminant.sign > 0)) {
    if (!b.isZero) solving.introduce('This does not factor with whole numbers, so complete the square.');
    return byRoots(completeTheSquare(solving, line));
  }
  useFormula(solving, toStandardForm(solving, line));
  return true;
}
