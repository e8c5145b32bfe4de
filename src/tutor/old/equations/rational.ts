import { and, equation, iff, num, product, relation, sum, unbracketed, ZERO } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { lcmBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, sameTree } from '../../../expr/walk.js';
import { factoredToExpr, factorise } from '../algebra/factoring.js';
import { polynomialLcm } from '../algebra/gcd.js';
import { Polynomial } from '../algebra/polynomial.js';
import { blankSolving } from '../tasks.js';
import { inWords, math } from '../wording.js';
import { lowestTerms } from './fraction.js';
import type { Notation } from './notation.js';
import { inOrder, realRoots } from './roots.js';
import { onGraph, type Solving } from './solving.js';
import { distinct, isClosed, mapSides, nodesOf, type Relation, termsOf } from './statements.js';
import { crossMultiplied } from './tidy.js';

/** Everything that is divided by and holds a letter. */
export function divisorsIn(line: Expr): Expr[] {
  const divisorOf = (node: Expr): Expr | undefined =>
    node.kind === 'quotient'
      ? node.bottom
      : node.kind === 'power' && literalValue(node.exponent)?.sign === -1
        ? node.base
        : undefined;
  return distinct(
    nodesOf(line, () => true)
      .flatMap((node) => divisorOf(node) ?? [])
      .filter((divisor) => !isClosed(divisor))
      .map(unbracketed),
  );
}

export function factoredForm(polynomial: Polynomial): Expr {
  const factored = factorise(polynomial);
  return factored ? factoredToExpr(factored) : polynomial.toExpr();
}

/** The values at which some divisor is 0. */
export function excludedValues(line: Expr, letter: string): Expr[] | undefined {
  const roots = divisorsIn(line).map((divisor) => {
    const top = lowestTerms(divisor)?.top;
    return top && !top.isZero ? realRoots(top, letter) : undefined;
  });
  return roots.every((list) => list !== undefined) ? inOrder(roots.flat()) : undefined;
}

/** States the values that the problem rules out. */
export function stateExclusions(solving: Solving, line: Relation, excluded: readonly Expr[]): void {
  if (excluded.length === 0) return;
  const { unknown, notation } = solving;
  const divisors = divisorsIn(line);
  const asked = divisors.find((divisor) => notation.tryRead(divisor)?.degree() === 1 && termsOf(divisor).length > 1);
  const [answer] = (asked && realRoots(notation.read(asked), solving.letter)) ?? [];
  const nonZero = (expr: Expr, value = ZERO): Expr => relation(expr, '!=', value);
  const polynomials = divisors.every((divisor) => notation.tryRead(divisor));
  solving.excluded.push(...excluded);
  solving.landmarks.push(...excluded);
  solving.step({
    title: 'Exclude division by zero',
    text: `A denominator cannot be 0, so ${math(unknown)} cannot be ${inWords(excluded.map(math), 'or')}. The graph breaks at ${excluded.length > 1 ? 'the dashed lines' : 'the dashed line'}.`,
    claims: polynomials
      ? [
          iff(
            and(...divisors.map((divisor) => nonZero(divisor))),
            and(...excluded.map((value) => nonZero(unknown, value))),
          ),
        ].filter((claim) => claim.kind !== 'logic' || !sameTree(...(claim.args as [Expr, Expr])))
      : [],
    picture: onGraph(line, { gaps: excluded }),
    task:
      asked && answer && Number.isFinite(approximate(answer))
        ? blankSolving(
            `Which value of ${math(unknown)} makes the denominator ${math(asked)} zero?`,
            answer,
            equation(asked, ZERO),
          )
        : undefined,
  });
}

/** A term times the common denominator: what is left of the denominator, times the numerator. */
function cleared(top: Polynomial, multiplier: Polynomial, notation: Notation): Expr {
  if (top.terms.length <= 1 && multiplier.terms.length <= 1) return notation.write(top.mul(multiplier));
  const parts = [
    top.terms.length > 1 && top.leading.coefficient.sign < 0
      ? { ...notation.split(top.neg().toExpr()), coefficient: Rational.of(-1) }
      : notation.split(notation.write(top)),
    notation.split(factoredForm(multiplier)),
  ];
  const rest = parts.flatMap((part) => part.rest).sort((a, b) => termsOf(a).length - termsOf(b).length);
  const letters = rest.filter((factor) => notation.read(factor).terms.length === 1);
  const merged =
    letters.length > 1
      ? [notation.write(notation.read(product(...letters))), ...rest.filter((factor) => !letters.includes(factor))]
      : rest;
  return notation.join({
    coefficient: parts.reduce((total, part) => total.mul(part.coefficient), Rational.ONE),
    rest: merged,
  });
}

/** Multiplies through by the denominators. False if the sides are not ratios of polynomials. */
export function clearDenominators(solving: Solving, line: Relation): boolean {
  const excluded = excludedValues(line, solving.letter);
  const fractions = new Map(line.sides.flatMap(termsOf).map((term) => [term, writtenFraction(term, solving.notation)]));
  const all = [...fractions.values()];
  if (!excluded || !all.every((fraction) => fraction !== undefined)) return false;
  stateExclusions(solving, line, excluded);
  const isProportion = line.sides.every((side) => (side.kind === 'neg' ? side.arg : side).kind === 'quotient');
  const lettered = all.reduce((common, { bottom }) => polynomialLcm(common, bottom), Polynomial.ONE);
  const sharesNothing = lettered.degree() === all.reduce((total, { bottom }) => total + bottom.degree(), 0);
  const crosses =
    solving.method === 'cross-multiplying' ||
    (isProportion && sharesNothing && !/clearing|denominator/.test(solving.method ?? ''));
  const crossed = crosses ? crossMultiplied(line) : undefined;
  if (crossed && divisorsIn(crossed).length === 0) {
    solving.uses('cross-multiplying');
    const text =
      'Multiply both sides by both denominators. Each numerator ends up multiplied by the denominator across from it, and the graphs no longer break.';
    solving.step({ title: 'Cross-multiply', text, to: [crossed], oneWay: true, picture: onGraph(crossed) });
    return true;
  }
  const whole = all.reduce((common, { bottom }) => lcmBig(common, bottom.content().top), 1n);
  const common = lettered.scale(whole);
  const to = mapSides(line, (side) =>
    sum(
      ...termsOf(side).map((term) => {
        const { top, bottom } = fractions.get(term) as { top: Polynomial; bottom: Polynomial };
        return cleared(top, common.divide(bottom).quotient, solving.notation);
      }),
    ),
  );
  const compound = divisorsIn(line).filter(
    (divisor) => (solving.notation.tryRead(divisor)?.degree() ?? 0) > 1 && termsOf(divisor).length > 1,
  );
  const factored = compound
    .map((divisor) => equation(divisor, factoredForm(solving.notation.read(divisor))))
    .filter((claim) => claim.kind === 'relation' && !sameTree(...(claim.sides as [Expr, Expr])));
  const first = factored.length > 0 ? `Factor the denominators: ${inWords(factored.map(math))}. ` : '';
  solving.uses('clearing-fractions', 'common-denominator');
  solving.step({
    title: 'Clear the fractions',
    text: `${first}The lowest common denominator is ${math(common.value ? num(common.value) : factoredForm(common))}. Multiply every term by it and cancel. The new equation no longer shows the excluded values, so keep them in mind.`,
    to: [to],
    oneWay: true,
    picture: onGraph(to),
  });
  return true;
}

/** A term's numerator and denominator, left uncancelled where they are written as polynomials. */
function writtenFraction(term: Expr, notation: Notation): { top: Polynomial; bottom: Polynomial } | undefined {
  if (term.kind === 'neg') {
    const fraction = writtenFraction(term.arg, notation);
    return fraction && { ...fraction, top: fraction.top.neg() };
  }
  const [top, bottom] =
    term.kind === 'quotient'
      ? [term.top, term.bottom].map((part) => notation.tryRead(part))
      : [notation.tryRead(term), Polynomial.ONE];
  return top && bottom && !bottom.isZero ? { top, bottom } : lowestTerms(term);
}
