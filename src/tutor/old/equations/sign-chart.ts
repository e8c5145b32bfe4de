import { difference, equation, iff, num, quotient, ZERO } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { Rational } from '../../../expr/rational.js';
import type { Comparison, Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import { factorise } from '../algebra/factoring.js';
import type { Polynomial } from '../algebra/polynomial.js';
import { inWords, math } from '../wording.js';
import { askValue, trialAt } from './checking.js';
import { factorLeftSide, gapOf, toStandardForm, writtenFactors } from './factoring.js';
import { lowestTerms } from './fraction.js';
import { labelled, numberLine, rangeOver, testLine } from './number-lines.js';
import { clean } from './ranges.js';
import { divisorsIn, excludedValues, factoredForm, stateExclusions } from './rational.js';
import { inOrder, quadraticOf, realRoots } from './roots.js';
import { piecesOf, statementOf } from './solution-set.js';
import { onGraph, type Solving } from './solving.js';
import { oneOf, type Relation, relate, sidesOf } from './statements.js';

/** The simplest number strictly between two others, either of which may be infinite. */
export function simplestBetween(low: number, high: number): Expr {
  if (low < 0 && high > 0) return ZERO;
  if (!Number.isFinite(high)) return num(Math.floor(low) + 1);
  if (!Number.isFinite(low)) return num(Math.ceil(high) - 1);
  let step = 1;
  while (clean((Math.floor(clean(low / step)) + 1) * step) >= high && step > 1e-12) step /= 10;
  return num(Rational.fromNumber(clean((Math.floor(clean(low / step)) + 1) * step)));
}

/** One side as a product or a single fraction, compared with 0. */
function comparedWithZero(solving: Solving, start: Relation): Relation | undefined {
  const { notation } = solving;
  const [left, right] = sidesOf(start);
  const isZero = notation.tryRead(right)?.isZero;
  if (divisorsIn(start).length > 0) {
    const fraction = lowestTerms(difference(left, right));
    if (!fraction || fraction.bottom.value) return undefined;
    if (isZero && left.kind === 'quotient' && notation.tryRead(left.top) && notation.tryRead(left.bottom)) return start;
    const to = relate([quotient(factoredForm(fraction.top), factoredForm(fraction.bottom)), ZERO], start.ops);
    const text =
      'Do not multiply by a denominator whose sign is unknown. Instead, bring everything to the left and write it as one fraction.';
    solving.step({ title: 'Compare with 0', text, to: [to], picture: onGraph(to, { gaps: solving.excluded }) });
    return to;
  }
  if (isZero && writtenFactors(left, notation)) return start;
  const line = toStandardForm(solving, start);
  const polynomial = gapOf(line, notation);
  const factored = factorise(polynomial);
  const splits =
    polynomial.terms.length > 1 && factored?.factors.some(({ factor }) => factor.degree() < polynomial.degree());
  if (!factored || !splits) return line;
  solving.uses('factoring');
  return factorLeftSide(solving, line, factored);
}

/** Solves a polynomial or rational inequality by testing a point between each pair of critical values. */
export function solveBySigns(solving: Solving, start: Relation): boolean {
  const { letter } = solving;
  const excluded = excludedValues(start, letter);
  if (!excluded || start.sides.length > 2 || !start.sides.every((side) => lowestTerms(side))) return false;
  solving.title ??=
    excluded.length > 0
      ? 'a rational inequality'
      : gapDegree(solving, start) === 2
        ? 'a quadratic inequality'
        : 'a polynomial inequality';
  stateExclusions(solving, start, excluded);
  const line = comparedWithZero(solving, start);
  const left = line && sidesOf(line)[0];
  const numerator = left?.kind === 'quotient' ? left.top : left;
  const top = numerator && solving.notation.tryRead(numerator);
  const zeros = top && !top.isZero ? realRoots(top, letter) : undefined;
  if (!line || !left || !numerator || !top || !zeros) return false;
  const critical = inOrder([...zeros, ...excluded]);
  const op = line.ops[0] as Comparison;
  solving.landmarks.push(
    ...(critical.length === 0 && top.degree() === 2 ? [num(quadraticOf(top, letter).centre)] : zeros),
  );
  solving.step({
    title: 'Find where the sign can change',
    text:
      critical.length === 0
        ? `The left side is never 0: its graph does not meet the axis. So it has the same sign everywhere.`
        : `The left side can change sign only where it is 0${excluded.length > 0 ? ' or undefined' : ''}: at ${inWords(critical.map(math))}.${isSurd(top, zeros) ? ' The quadratic formula gives these.' : ''} That cuts the number line into ${critical.length + 1} stretches.`,
    claims: top.value ? [] : [iff(equation(numerator, ZERO), oneOf(letter, zeros))],
    picture: onGraph(line, { named: true, gaps: excluded }),
  });
  if (isSurd(top, zeros)) solving.uses('quadratic-formula');
  const fences = [-Infinity, ...critical.map((at) => approximate(at)), Infinity];
  const samples = fences.slice(1).map((fence, at) => simplestBetween(fences[at] as number, fence));
  const trials = samples.map((sample) => trialAt(solving, line, sample));
  const signs = trials.map(({ worked }) => (approximate(sidesOf(worked)[0]) > 0 ? 'positive' : 'negative'));
  const marks = samples.map((sample, at) => labelled(signs[at] === 'positive' ? '+' : '−', sample));
  const [firstTrial] = trials;
  solving.step({
    title: critical.length > 0 ? 'Test each stretch' : 'Test one number',
    text: `One number tells the sign of its whole stretch. The left side is ${inWords(samples.map((sample, at) => `${signs[at]} at ${math(sample)}`))}.`,
    claims: trials.flatMap(({ claims }) => claims),
    picture: (view) => [
      ...onGraph(line, { gaps: excluded })(view),
      numberLine(rangeOver([...samples, ...critical]), ...critical, ...marks),
    ],
    task: firstTrial && askValue(firstTrial, `${math(samples[0] as Expr)} for ${math(solving.unknown)}`),
  });
  const isAllowed = (at: Expr): boolean => !excluded.some((other) => approximate(other) === approximate(at));
  const ends = critical.map((at) => ({ at, included: op.endsWith('=') && isAllowed(at) }));
  const solved = statementOf(piecesOf({ ends, gaps: trials.map((item) => item.holds) }), letter);
  const edges =
    zeros.length === 0
      ? ''
      : op.endsWith('=')
        ? ' The points where it is 0 count too.'
        : ' The points where it is 0 do not count.';
  // Cancelling may have hidden an excluded value, so the conclusion is drawn from the problem itself.
  if (excluded.length > 0) solving.line = start;
  solving.step({
    title: 'Choose the stretches',
    text: `Keep the stretches where ${math(left)} is ${op.startsWith('>') ? 'positive' : 'negative'}.${edges}${excluded.length > 0 ? ' An excluded value never counts.' : ''}`,
    to: [solved],
    picture: (view) => [testLine(view, line, solved)],
  });
  return true;
}

const isSurd = (top: Polynomial, zeros: readonly Expr[]): boolean =>
  top.degree() > 1 && zeros.some((zero) => !literalValue(zero));

const gapDegree = ({ notation }: Solving, line: Relation): number =>
  line.sides.every((side) => notation.tryRead(side)) ? gapOf(line, notation).degree() : 0;
