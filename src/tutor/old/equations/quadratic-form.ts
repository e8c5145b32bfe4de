import { equation, num, or, power, product, ZERO } from '../../../expr/build.js';
import { lcmBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, transform } from '../../../expr/walk.js';
import { factorise } from '../algebra/factoring.js';
import { Polynomial } from '../algebra/polynomial.js';
import { radical } from '../algebra/roots.js';
import { math } from '../wording.js';
import { factorGraphs, gapOf, rectangleOf } from './factoring.js';
import { pointsOnLine } from './number-lines.js';
import { inOrder, realRoots, rootOfLinear } from './roots.js';
import { onGraph, type Solving } from './solving.js';
import { equate, isLetter, mapSides, mentions, nodesOf, oneOf, type Relation, sidesOf } from './statements.js';

/** Factors an equation such as `x^(2/3) - 2x^(1/3) - 24 = 0`, which is a quadratic in one root of the unknown. */
export function splitQuadraticForm(solving: Solving, line: Relation): boolean {
  const { letter, unknown } = solving;
  const exponentOf = (node: Expr): Rational | undefined =>
    node.kind === 'power' && isLetter(node.base, letter) ? literalValue(node.exponent) : undefined;
  const exponents = nodesOf(line, () => true).flatMap((node) => exponentOf(node) ?? []);
  const index = exponents.reduce((common, exponent) => lcmBig(common, exponent.bottom), 1n);
  if (exponents.length < 2 || index < 2n || index > 6n) return false;
  const root = radical(unknown, Number(index));
  const notation = solving.notation.withBlocks([root]);
  const rewritten = mapSides(line, (side) =>
    transform(side, (node) => {
      const times = exponentOf(node)?.mul(Rational.of(index));
      return !times ? node : times.isOne ? root : power(root, num(times));
    }),
  );
  if (mentions(notation.masked(rewritten), letter) || !rewritten.sides.every((side) => notation.tryRead(side)))
    return false;
  const gap = gapOf(rewritten, notation);
  const factors = gap.degree() === 2 ? factorise(gap)?.factors : undefined;
  if (!factors?.every(({ factor }) => factor.degree() === 1)) return false;
  const standard = equate(notation.write(gap.primitive()), ZERO);
  const brackets = factors.map(({ factor }) => notation.write(factor));
  solving.step({
    title: 'See the hidden quadratic',
    text: `Each power here is a power of ${math(root)}. With that as the unknown, this is a quadratic equation.`,
    to: [standard],
    picture: onGraph(standard),
  });
  solving.uses('factoring', 'substitution');
  solving.step({
    title: 'Factor',
    text: 'Factor it like any quadratic. A product is 0 only when one of its factors is 0.',
    to: [
      equate(brackets.length > 1 ? product(...brackets) : power(brackets[0] as Expr, num(2)), ZERO),
      or(...brackets.map((bracket) => equation(bracket, ZERO))),
    ],
  });
  return true;
}

/** Solves `x⁴ - 6x² + 8 = 0`, in standard form, as a quadratic in x². False unless that has two rational roots. */
export function solveInSquare(solving: Solving, line: Relation): boolean {
  const { letter, unknown, notation } = solving;
  const [c, odd, b, cubic, a, higher] = gapOf(line, notation).coefficients(letter) ?? [];
  if (!a || !b || !c || higher || b.isZero || c.isZero || !odd?.isZero || !cubic?.isZero) return false;
  const inSquare = factorise(Polynomial.fromCoefficients(letter, [c, b, a]))?.factors ?? [];
  const [first, second] = inSquare.map(({ factor }) => factor.substitute(letter, Polynomial.letter(letter, 2)));
  if (!first || !second) return false;
  const square = power(unknown, num(2));
  const values = inSquare.map(({ factor }) => rootOfLinear(factor, letter));
  const roots = inOrder([first, second].flatMap((factor) => realRoots(factor, letter) ?? []));
  const factored = equate(product(first.toExpr(), second.toExpr()), ZERO);
  const turned = (factor: Polynomial): Expr => factor.sub(factor.coefficient(letter, 0).scale(2)).toExpr();
  solving.uses('factoring', 'substitution');
  solving.step({
    title: 'Factor the hidden quadratic',
    text: `Only even powers appear. Treat ${math(square)} as one letter, and this factors like any quadratic.`,
    to: [factored],
    picture: () => [rectangleOf(first, second)],
    task: solving.ask(`Treat ${math(square)} as one letter, and factor. Which line do you get?`, factored, [
      {
        to: equate(product(turned(first), turned(second)), ZERO),
        feedback: 'Multiply it out and look at the middle term.',
      },
    ]),
  });
  solving.step({
    title: 'Set each factor to 0',
    text: `A product is 0 only when one of its factors is 0. That gives two values for ${math(square)}.`,
    to: [or(...values.map((value) => equation(square, num(value))))],
    picture: factorGraphs(sidesOf(factored)[0], [first.toExpr(), second.toExpr()]),
  });
  solving.hasSurds = true;
  solving.step({
    title: 'Take square roots',
    text: `A positive number has two square roots.${values.some((value) => value.sign < 0) ? ' A negative one has none, because no real square is negative.' : ''}`,
    to: [oneOf(letter, roots)],
    picture: roots.length > 0 ? pointsOnLine(roots) : undefined,
  });
  return true;
}
