import { num, product } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import { lcmBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { polynomialGcd, polynomialLcm } from '../algebra/gcd.js';
import { Polynomial } from '../algebra/polynomial.js';
import { math } from '../wording.js';
import { lowestTerms } from './fraction.js';
import { inverse, type Monomial, monomialOf, positiveFirst, times, written } from './monomial.js';
import { divisorsIn } from './rational.js';
import type { Rearranging } from './rearranging.js';
import { onBalance } from './solving.js';
import { equate, type Relation, sidesOf, termsOf } from './statements.js';

/** For an unknown that appears twice or under a fraction bar: brings the line to `unknown · factor = rest`. */
export function collectUnknown(work: Rearranging, start: Relation): boolean {
  const { solving, notation } = work;
  const { letter, unknown } = solving;
  const fractions = start.sides.map((side) => termsOf(side).map((term) => lowestTerms(notation.masked(term))));
  const all = fractions.flat();
  if (!all.every((fraction) => fraction !== undefined)) return false;
  const letters = all.reduce((common, { bottom }) => polynomialLcm(common, bottom), Polynomial.ONE);
  const parts = fractions.map((terms) =>
    terms.reduce(
      (total, term) => (term ? total.add(term.top.mul(letters.divide(term.bottom).quotient)) : total),
      Polynomial.ZERO,
    ),
  );
  const whole = Rational.of(lcmBig(parts[0]?.content().bottom ?? 1n, parts[1]?.content().bottom ?? 1n));
  const [left, right] = parts.map((part) => part.scale(whole)) as [Polynomial, Polynomial];
  const gap = left.sub(right);
  const exponent = gap.degree(letter);
  if (exponent === 0 || gap.terms.some((term) => ![0, exponent].includes(term.powers.get(letter) ?? 0))) return false;
  const write = (polynomial: Polynomial): Expr => positiveFirst(termsOf(notation.write(polynomial)));
  let line = equate(write(left), write(right));
  if (!letters.value || !whole.isOne) {
    const common = written(times(monomialOf(num(whole)), monomialOf(write(letters))));
    work.needNonZero(
      divisorsIn(start)
        .flatMap((divisor) => monomialOf(divisor).tops)
        .filter((factor) => !work.has(factor)),
    );
    work.operate(start, 'multiply', common, line, 'That clears every fraction. Then multiply out any brackets.');
  } else if (start.sides.flatMap(termsOf).length !== line.sides.flatMap(termsOf).length) {
    solving.step({
      title: 'Multiply out',
      text: `Remove the brackets and collect like terms, to see each term that holds ${math(unknown)}.`,
      to: [line],
      picture: onBalance(line),
    });
  } else line = start;
  const hasPlus = (polynomial: Polynomial): number =>
    Number(polynomial.terms.some((term) => term.coefficient.sign > 0));
  const neatness = (by: number): number =>
    2 * hasPlus(gap.coefficient(letter, exponent).scale(by)) + hasPlus(gap.coefficient(letter, 0).scale(-by));
  const sign = neatness(1) >= neatness(-1) ? 1 : -1;
  const [factor, rest] = [gap.coefficient(letter, exponent).scale(sign), gap.coefficient(letter, 0).scale(-sign)];
  const core = Polynomial.letter(letter, exponent);
  const gathered = equate(write(factor.mul(core)), write(rest));
  if (!notation.tryRead(sidesOf(line)[0])?.equals(factor.mul(core))) {
    const text = `Add or subtract the same terms on both sides, until every term with ${math(unknown)} is on the left and the others are on the right.`;
    solving.step({ title: `Gather the ${pretty(unknown)} terms`, text, to: [gathered], picture: onBalance(gathered) });
  }
  const factored = equate(product(core.toExpr(), write(factor)), write(rest));
  if (factor.terms.length > 1) {
    const text = `Each term on the left has the factor ${math(core.toExpr())}. Take it out, and it appears only once.`;
    solving.step({ title: `Factor out ${pretty(core.toExpr())}`, text, to: [factored], picture: onBalance(factored) });
  }
  const common = polynomialGcd(factor, rest).scale(
    factor.content().abs().compare(Rational.ONE) > 0 && rest.content().div(factor.content()).isInteger
      ? factor.content().abs()
      : 1,
  );
  if (common.value?.isOne || rest.isZero) return true;
  const [top, bottom] = [rest, factor].map((part) => monomialOf(write(part.divide(common).quotient))) as [
    Monomial,
    Monomial,
  ];
  const why = `Then cancel the common factor ${math(write(common))}.${work.needNonZero(monomialOf(write(factor)).tops)}`;
  work.operate(
    solving.line as Relation,
    'divide',
    write(factor),
    equate(core.toExpr(), written(times(top, inverse(bottom)))),
    why,
  );
  return true;
}
