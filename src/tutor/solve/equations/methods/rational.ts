import { and, equation, iff, relation, ZERO } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { sameTree } from '../../../../expr/walk.js';
import { divisorsIn } from '../../algebra/excluded.js';
import { lowestTerms } from '../../algebra/fraction.js';
import { toPolynomial } from '../../algebra/polynomial.js';
import { isSum, splitSign } from '../../algebra/trees.js';
import { ascending, realRoots } from '../roots.js';
import { clearDenominators, commonDenominator, crossMultiply } from '../rules/denominators.js';
import type { Solving } from '../solving.js';
import type { Relation } from '../statements.js';

/** The values at which an expression is 0. */
function zerosOf(divisor: Expr, letter: string): Expr[] | undefined {
  const top = lowestTerms(divisor)?.top;
  return top && !top.isZero ? realRoots(top, letter) : undefined;
}

/** States the values that the line rules out. False unless it is made of ratios of polynomials. */
export function excludeValues(solving: Solving): boolean {
  const { letter, unknown, view } = solving;
  const line = solving.line as Relation;
  const divisors = divisorsIn(line);
  const zeros = divisors.map((divisor) => zerosOf(divisor, letter));
  if (!zeros.every((list) => list !== undefined) || !line.sides.every((side) => lowestTerms(side))) return false;
  const values = ascending(zeros.flat());
  if (values.length === 0) return true;
  const at = divisors.findIndex((divisor) => isSum(divisor) && toPolynomial(divisor)?.degree() === 1);
  const [asked, answer] = [divisors[at], zeros[at]?.[0]];
  const stated = and(...divisors.map((divisor) => relation(divisor, '!=', ZERO)));
  const solved = and(...values.map((value) => relation(unknown, '!=', value)));
  view.excluded.push(...values);
  solving.mark(...values).add(
    'exclude-values',
    { values, view },
    {
      claims:
        divisors.every((divisor) => toPolynomial(divisor)) && !sameTree(stated, solved) ? [iff(stated, solved)] : [],
      quiz: asked && answer && { kind: 'root', answer, solves: equation(asked, ZERO) },
    },
  );
  return true;
}

/** Multiplies through by the denominators. */
export function removeDenominators(solving: Solving): boolean {
  const { method, notation } = solving;
  const line = solving.line as Relation;
  if (!excludeValues(solving)) return false;
  const isProportion = line.sides.every((side) => splitSign(side).body.kind === 'quotient');
  const crosses =
    method === 'cross-multiplying' ||
    (isProportion && !solving.setting.alwaysClears && commonDenominator(line, notation)?.isProduct);
  const moves = solving.moves();
  if (crosses && moves.apply(crossMultiply)) solving.uses('cross-multiplying');
  else if (moves.apply(clearDenominators)) solving.uses('clearing-fractions', 'common-denominator');
  solving.takeGraphed(...moves.steps.map((step) => ({ ...step, isOneWay: true })));
  return moves.count > 0;
}
