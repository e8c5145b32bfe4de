import { difference, equation, iff, num, quotient, ZERO } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue } from '../../../../expr/walk.js';
import { divisorsIn } from '../../algebra/excluded.js';
import { factorise } from '../../algebra/factorise.js';
import { lowestTerms } from '../../algebra/fraction.js';
import { toPolynomial } from '../../algebra/polynomial.js';
import { ascending, isAmong, quadraticOf, realRoots } from '../roots.js';
import { factoredForm } from '../rules/denominators.js';
import { piecesOf, simplestBetween, statementOf } from '../solution-set.js';
import type { Solving } from '../solving.js';
import { gapOf, oneOf, type Relation, relate, sidesOf } from '../statements.js';
import { trial, valueQuiz } from '../truth.js';
import { HIGHEST_DEGREE } from './equation.js';
import { factorLeftSide, writtenFactors } from './factoring.js';
import { excludeValues } from './rational.js';
import { toStandardForm } from './standard-form.js';

/** Makes one side a product or a single fraction, and the other 0. */
function compareWithZero(solving: Solving, start: Relation): boolean {
  const [left, right] = sidesOf(start);
  const isZero = toPolynomial(right)?.isZero;
  if (divisorsIn(start).length > 0) {
    const fraction = lowestTerms(difference(left, right));
    if (!fraction || fraction.bottom.value) return false;
    if (isZero && left.kind === 'quotient' && toPolynomial(left.top) && toPolynomial(left.bottom)) return true;
    const after = relate([quotient(factoredForm(fraction.top), factoredForm(fraction.bottom)), ZERO], start.ops);
    solving.add('compare-with-zero', { view: solving.view }, { after });
    return true;
  }
  if ((gapOf(start)?.degree() ?? Infinity) > HIGHEST_DEGREE) return false;
  if (isZero && writtenFactors(left)) return true;
  const polynomial = toStandardForm(solving);
  const factored = polynomial.terms.length > 1 ? factorise(polynomial) : undefined;
  if (factored?.factors.some(({ factor }) => factor.degree() < polynomial.degree()))
    factorLeftSide(solving, polynomial, factored);
  return true;
}

/** Solves a polynomial or rational inequality by testing a point between each pair of critical values. */
export function solveBySigns(solving: Solving): boolean {
  const { letter, view, notation } = solving;
  const start = solving.line as Relation;
  const known = view.excluded.length;
  if (!excludeValues(solving) || !compareWithZero(solving, start)) return false;
  const [excluded, line] = [view.excluded.slice(known), solving.line as Relation];
  solving.kind ??= excluded.length > 0 ? 'rational' : gapOf(start)?.degree() === 2 ? 'quadratic' : 'polynomial';
  const [left] = sidesOf(line);
  const numerator = left.kind === 'quotient' ? left.top : left;
  const top = toPolynomial(numerator);
  const zeros = top && !top.isZero ? realRoots(top, letter) : undefined;
  if (!top || !zeros) return false;
  const critical = ascending([...zeros, ...excluded]);
  const hasSurds = zeros.some((zero) => !literalValue(zero));
  if (hasSurds) solving.uses('quadratic-formula');
  solving.mark(...(critical.length === 0 && top.degree() === 2 ? [num(quadraticOf(top, letter).centre)] : zeros));
  const claims = top.value ? [] : [iff(equation(numerator, ZERO), oneOf(letter, zeros))];
  solving.add('find-critical-values', { critical, hasSurds, view }, { claims });
  const fences = [-Infinity, ...critical.map((at) => approximate(at)), Infinity];
  const samples = fences.slice(1).map((fence, at) => simplestBetween(fences[at] as number, fence));
  const trials = samples.map((sample: Expr) => trial(line, { [letter]: sample }, notation.decimals));
  solving.add(
    'test-each-stretch',
    { critical, trials, view },
    { claims: trials.flatMap((tried) => tried.claims), quiz: valueQuiz(trials[0]) },
  );
  const ends = critical.map((at) => ({ at, included: line.ops.join().endsWith('=') && !isAmong(at, excluded) }));
  const after = statementOf(piecesOf({ ends, gaps: trials.map((tried) => tried.holds) }), letter);
  // Cancelling may have hidden an excluded value, so the conclusion is drawn from the problem itself.
  if (excluded.length > 0) solving.line = start;
  solving.add('choose-the-stretches', { line, hasZeros: zeros.length > 0, view }, { after });
  return true;
}
