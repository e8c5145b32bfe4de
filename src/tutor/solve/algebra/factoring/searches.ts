import { bracketed, difference, equation, neg, num, symbol, ZERO } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import { factorise, rationalRoots } from '../factorise.js';
import { blank, move } from '../move.js';
import { Polynomial, termKey } from '../polynomial.js';
import { dotted, put, squared } from '../trees.js';
import type { FactorMethod, Terms } from './writer.js';

/** Some factor of a polynomial, and what is left of it. */
function anySplit(terms: Terms): [Polynomial, Polynomial] | undefined {
  const whole = Polynomial.of(terms);
  const factor = factorise(whole)?.factors[0]?.factor;
  const rest = factor && whole.divideExactly(factor);
  return factor && rest && !rest.value ? [factor, rest] : undefined;
}

/** x² + 6x + 9 − y² → (x + 3)² − y² */
export const hiddenSquares: FactorMethod = (terms, writer) => {
  const [one, other] = anySplit(terms) ?? [];
  if (!one || !other) return undefined;
  const [a, b] = [other.add(one), other.sub(one)].map((each) =>
    each.scale(Rational.of(each.leading.coefficient.sign, 2)),
  ) as [Polynomial, Polynomial];
  const keys = new Set([...a.terms, ...b.terms].map(termKey));
  if (a.isZero || b.isZero || keys.size < a.terms.length + b.terms.length) return undefined;
  const [minus, plus] = [
    [...a.terms, ...b.neg().terms],
    [...a.terms, ...b.terms],
  ];
  const [left, right] = [writer.sum(a.terms), writer.sum(b.terms)];
  const [square, taken] = [writer.sum(a.mul(a).terms), writer.sum(b.mul(b).terms)];
  const isRegrouping = a.mul(a).terms.length + b.mul(b).terms.length === terms.length;
  const cells = [
    [squared(left), dotted(left, right)],
    [neg(dotted(left, right)), neg(squared(right))],
  ];
  const grid = { rows: [left, neg(right)], columns: [left, right], cells };
  const slips = { 'squares-as-one-square': squared(writer.sum(minus)) };
  const moves = [
    move(
      'make-two-squares',
      { grid, isRegrouping },
      {
        via: difference(a.terms.length > 1 ? bracketed(square) : square, taken),
        to: difference(squared(left), squared(right)),
      },
    ),
    move('factor-two-squares', { grid }, { to: writer.product(minus, plus), slips }),
  ];
  return { moves, factors: [minus, plus] };
};

/** A polynomial that is zero at x = r has the factor x − r. */
export const factorTheorem: FactorMethod = (terms, writer) => {
  const whole = Polynomial.of(terms);
  const [letter, other] = whole.letters;
  const found = letter && !other && /^\p{L}/u.test(letter) ? factorise(whole) : undefined;
  const height = (root: Rational): number => Math.abs(Number(root.top)) + 10 * Number(root.bottom) - root.sign / 4;
  const [root] = found ? rationalRoots(found).sort((a, b) => height(a) - height(b)) : [];
  if (!letter || !root) return undefined;
  const factor = Polynomial.fromCoefficients(letter, [-root.top, root.bottom]);
  const sides = [factor.terms, whole.divide(factor).quotient.terms] as const;
  const tried = put(writer.sum(terms), letter, num(root));
  const zero = { letter: symbol(letter), root: num(root), factor: factor.toExpr(), isWhole: root.isInteger };
  const moves = [
    move('find-a-zero', zero, { to: writer.sum(terms), claims: [equation(tried, ZERO)], quiz: blank(ZERO, tried) }),
    move('divide-by-found-factor', { grid: writer.grid(...sides) }, { to: writer.product(...sides) }),
  ];
  return { moves, factors: sides };
};

/** The last resort, for a factor that no school pattern shows. */
export const byTrial: FactorMethod = (terms, writer) => {
  const [one, other] = anySplit(terms)?.map((each) => each.terms) ?? [];
  if (!one || !other) return undefined;
  const moves = [move('try-a-factor', { grid: writer.grid(one, other) }, { to: writer.product(one, other) })];
  return { moves, factors: [one, other] };
};
