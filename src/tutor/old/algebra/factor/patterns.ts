import { difference, equation, num, power, product, sum, symbol, ZERO } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { substitute } from '../../../../expr/walk.js';
import { blank } from '../../tasks.js';
import { math } from '../../wording.js';
import { factorise, rationalRoots, termRoot } from '../factoring.js';
import { dotted, signed } from '../parts.js';
import { area, chips, UNKNOWN } from '../pictures.js';
import { multiplyTerms, Polynomial, termKey } from '../polynomial.js';
import { asking } from '../rule.js';
import { type FactorMethod, type FactorMove, isNegative, negated, scaled, sizeOf, type Terms } from './method.js';

const squared = (expr: Expr): Expr => power(expr, num(2));
const TWO_UNKNOWN = [UNKNOWN, UNKNOWN];

/** A two by two rectangle of which only two opposite corners are known. */
export const corners = (
  first: Expr,
  last: Expr,
  sides: readonly Expr[] = TWO_UNKNOWN,
  across = sides,
): Expr | undefined => area(sides, across, (row, column) => (row !== column ? UNKNOWN : row === 0 ? first : last));

/** a² − b² → (a − b)(a + b) */
export const differenceOfSquares: FactorMethod = ([first, second, more], writer) => {
  const [a, b] = first && second && !more ? [termRoot(first, 2), termRoot(negated(second), 2)] : [];
  if (!first || !second || !a || !b) return undefined;
  const [minus, plus] = [
    [a, negated(b)],
    [a, b],
  ] as [Terms, Terms];
  const ends = [writer.term(first), writer.term(second)] as const;
  const moves: FactorMove[] = [
    {
      title: 'Spot two squares',
      text: `${math(ends[0])} is the square of ${math(writer.term(a))}, and ${math(writer.term(negated(second)))} is the square of ${math(writer.term(b))}. So this is a difference of two squares.`,
      to: difference(writer.raised(a, 2), writer.raised(b, 2)),
      picture: corners(...ends, minus.map(writer.term), plus.map(writer.term)),
      opening: corners(...ends),
    },
    {
      title: 'Difference times sum',
      text: 'A difference of squares is the difference of the two terms times their sum. The other two cells of the rectangle are opposites, so they add nothing.',
      to: product(writer.sum(minus), writer.sum(plus)),
      picture: writer.rectangle(minus, plus),
      question: asking(
        'Factor the difference of squares. Which is right?',
        [squared(writer.sum(minus)), 'Squaring a bracket gives a middle term as well.'],
        [
          product(writer.sum([a, second]), writer.sum([a, negated(second)])),
          'The brackets hold the square roots of the two terms.',
        ],
      ),
    },
  ];
  return { moves, factors: [minus, plus] };
};

/** a³ ± b³ → (a ± b)(a² ∓ ab + b²) */
export const cubes: FactorMethod = ([first, second, more], writer) => {
  const [a, b] = first && second && !more ? [termRoot(first, 3), termRoot(second, 3)] : [];
  if (!first || !second || !a || !b) return undefined;
  const longer = (middle: number): Terms => [
    multiplyTerms(a, a),
    scaled(multiplyTerms(a, b), middle),
    multiplyTerms(b, b),
  ];
  const withMiddle = (middle: number): Expr => product(writer.sum([a, b]), writer.sum(longer(middle)));
  const written = sum(writer.raised(a, 3), signed(isNegative(b), writer.raised(sizeOf(b), 3)));
  const moves: FactorMove[] = [
    {
      title: 'Spot two cubes',
      text: `${math(writer.term(first))} is the cube of ${math(writer.term(a))}, and ${math(writer.term(sizeOf(second)))} is the cube of ${math(writer.term(sizeOf(b)))}. So this is a ${isNegative(b) ? 'difference' : 'sum'} of two cubes.`,
      to: written,
      picture: chips(written),
    },
    {
      title: 'Use the pattern for cubes',
      text: `One factor is ${math(writer.sum([a, b]))}. The other is the first term squared, ${isNegative(b) ? 'plus' : 'minus'} the product of the two, plus the second squared. In the rectangle all but the two cubes cancel in pairs.`,
      to: withMiddle(-1),
      picture: writer.rectangle([a, b], longer(-1)),
      question: asking(
        'Factor the two cubes. Which is right?',
        [withMiddle(1), 'The middle sign is the opposite of the sign in the first bracket.'],
        [withMiddle(-2), 'The middle term is the product once, not twice.'],
      ),
    },
  ];
  return { moves, factors: [[a, b], longer(-1)] };
};

/** a² + 2ab + b² → (a + b)² */
export const perfectSquare: FactorMethod = ([first, middle, last, more], writer) => {
  const [a, size] = first && last && !more ? [termRoot(first, 2), termRoot(last, 2)] : [];
  if (!first || !middle || !last || !a || !size) return undefined;
  const b = isNegative(middle) ? negated(size) : size;
  if (!Polynomial.of([scaled(multiplyTerms(a, b), 2)]).equals(Polynomial.of([middle]))) return undefined;
  const twice = signed(isNegative(b), dotted(num(2), writer.term(a), writer.term(size)));
  const moves: FactorMove[] = [
    {
      title: 'Spot a perfect square',
      text: `The first and last terms are the squares of ${math(writer.term(a))} and ${math(writer.term(size))}, and the middle term is ${isNegative(b) ? 'minus ' : ''}twice their product. It splits into two equal rectangles.`,
      to: sum(writer.raised(a, 2), twice, writer.raised(size, 2)),
      picture: area(TWO_UNKNOWN, TWO_UNKNOWN, (row, column) => writer.term(multiplyTerms(row ? b : a, column ? b : a))),
      opening: corners(writer.term(first), writer.term(last)),
    },
    {
      title: 'Write it as a square',
      text: `The four pieces make a square with side ${math(writer.sum([a, b]))}.`,
      to: squared(writer.sum([a, b])),
      picture: writer.rectangle([a, b], [a, b]),
      question: asking(
        'Which square is it?',
        [squared(writer.sum([a, negated(b)])), 'The sign in the bracket is the sign of the middle term.'],
        [product(writer.sum([a, size]), writer.sum([a, negated(size)])), 'That product has no middle term.'],
      ),
    },
  ];
  return {
    moves,
    factors: [
      [a, b],
      [a, b],
    ],
  };
};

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
  const sides = (sign: boolean): Expr[] => [left, signed(sign, right)];
  const cell = (row: number, column: number): Expr =>
    signed(row === 1, row === column ? squared(row ? right : left) : dotted(left, right));
  const moves: FactorMove[] = [
    {
      title: 'Make two squares',
      text: `${isRegrouping ? 'Group the terms' : 'Add and subtract the same amount'} to make a perfect square. What is then subtracted is a square too.`,
      via: difference(a.terms.length > 1 ? { ...square, parens: true } : square, taken),
      to: difference(squared(left), squared(right)),
      picture: corners(squared(left), signed(true, squared(right))),
    },
    {
      title: 'Difference times sum',
      text: `A difference of squares is the difference of ${math(left)} and ${math(right)} times their sum.`,
      to: product(writer.sum(minus), writer.sum(plus)),
      picture: area(sides(true), sides(false), cell),
      question: asking('Factor the difference of squares. Which is right?', [
        squared(writer.sum(minus)),
        'One bracket has the difference and the other has the sum.',
      ]),
    },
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
  const rest = whole.divide(factor).quotient;
  const tried = substitute(writer.sum(terms), new Map([[letter, num(root)]]));
  const moves: FactorMove[] = [
    {
      title: 'Find a zero',
      text: `Try the factors of the constant term${root.isInteger ? '' : ', divided by those of the leading coefficient'}. Putting ${math(num(root))} for ${math(symbol(letter))} gives 0, so by the factor theorem ${math(factor.toExpr())} is a factor.`,
      to: writer.sum(terms),
      claims: [equation(tried, ZERO)],
      picture: area([factor.toExpr()], [UNKNOWN], () => writer.sum(terms)),
      task: blank(
        `What is ${math(writer.sum(terms))} when you put ${math(num(root))} for ${math(symbol(letter))}?`,
        ZERO,
        tried,
      ),
    },
    {
      title: 'Divide by the factor',
      text: `Dividing by ${math(factor.toExpr())} gives the other side of the rectangle. Cells of the same colour add up to the terms we began with.`,
      to: product(factor.toExpr(), writer.sum(rest.terms)),
      picture: writer.rectangle(factor.terms, rest.terms),
    },
  ];
  return { moves, factors: [factor.terms, rest.terms] };
};

/** The last resort, for a factor that no school pattern shows. */
export const byTrial: FactorMethod = (terms, writer) => {
  const [one, other] = anySplit(terms) ?? [];
  if (!one || !other) return undefined;
  const move: FactorMove = {
    title: 'Try a factor',
    text: `The first and last terms limit what a factor can be. Of the candidates, ${math(writer.sum(one.terms))} divides it exactly: multiplying the two brackets gives back every term.`,
    to: product(writer.sum(one.terms), writer.sum(other.terms)),
    picture: writer.rectangle(one.terms, other.terms),
  };
  return { moves: [move], factors: [one.terms, other.terms] };
};
