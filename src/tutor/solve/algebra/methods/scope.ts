import { approximate } from '../../../../expr/numeric.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { contains, symbolsOf } from '../../../../expr/walk.js';
import { isStatement } from '../../../../spec/statements.js';
import { type Stuck, stuck } from '../../solution.js';
import { toPolynomial } from '../polynomial.js';
import { basesUnderLaws, hasFractionalExponent } from '../rewriting/setting.js';
import { radicandOf } from '../signs.js';
import { exactValue } from '../surds.js';
import { exponentOf, hasOutside, hasRoot, isClosed, isSum, nodesOf, rootOf } from '../trees.js';

/** Past this a lesson could not be proved within the kernel's budget. */
const MOST_EXPONENT = 10_000;
const TEN = Rational.of(10);

const isPlainAlgebra = (expr: Expr): boolean =>
  !contains(
    expr,
    (node) =>
      isStatement(node) ||
      node.kind === 'list' ||
      node.kind === 'text' ||
      (node.kind === 'constant' && node.name === 'infinity') ||
      (node.kind === 'call' && node.name !== 'abs' && !rootOf(node)),
  );

const isTen = (node: Expr): boolean => node.kind === 'number' && node.value.equals(TEN);
const isScientific = (node: Expr): boolean =>
  node.kind === 'product' &&
  node.factors.some((factor) => factor.kind === 'number' && !isTen(factor)) &&
  contains(node, (part) => part.kind === 'power' && isTen(part.base));

/** Whether an expression has letters, or is an exercise on surds or the exponent laws rather than plain arithmetic. */
export function isAlgebra(expr: Expr): boolean {
  if (!isPlainAlgebra(expr) || expr.kind === 'symbol') return false;
  if (!isClosed(expr) || contains(expr, (node) => hasFractionalExponent(node) || node.kind === 'constant')) return true;
  if (hasRoot(expr))
    return !contains(expr, isSum) || nodesOf(expr, (node) => Boolean(rootOf(node))).some((root) => !exactValue(root));
  if (hasOutside(expr, isSum) || contains(expr, isScientific)) return false;
  return basesUnderLaws(expr).size > 0 || contains(expr, (node) => (exponentOf(node)?.toNumber() ?? 2) <= 1);
}

export const isEvenRootOfNegative = (node: Expr): boolean => {
  const radicand = radicandOf(node);
  return radicand !== undefined && isClosed(node) && approximate(radicand) < 0;
};

/** Why an expression is outside what is taught here, if it is. */
export function outOfScope(expr: Expr): Stuck | undefined {
  if (!isPlainAlgebra(expr)) return stuck('untaught', { maths: [expr] });
  if (contains(expr, (node) => Math.abs(exponentOf(node)?.toNumber() ?? 0) > MOST_EXPONENT))
    return stuck('past-limit', { what: 'degree', most: MOST_EXPONENT });
  const [unreal] = nodesOf(expr, isEvenRootOfNegative);
  if (unreal) return stuck('even-root-of-negative', { maths: unreal });
  const [byZero] = nodesOf(expr, (node) => node.kind === 'quotient' && toPolynomial(node.bottom)?.isZero === true);
  if (byZero) return stuck('zero-denominator', { maths: byZero });
  // A lone i that is multiplied by itself or divided by is the imaginary unit. In 3i + 2i it makes no difference.
  const isComplex = symbolsOf(expr).join() === 'i' && (toPolynomial(expr)?.degree() ?? 2) > 1;
  return isComplex ? stuck('imaginary-unit', {}) : undefined;
}
