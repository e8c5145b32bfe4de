import { equation, num, or, power, product, ZERO } from '../../expr/build.js';
import { lcmBig, Rational } from '../../expr/rational.js';
import type { Expr } from '../../expr/tree.js';
import { literalValue, transform } from '../../expr/walk.js';
import { factorise } from '../algebra/factoring.js';
import { radical } from '../algebra/roots.js';
import { math } from '../wording.js';
import { gapOf } from './factoring.js';
import { onGraph, type Solving } from './solving.js';
import { equate, isLetter, mapSides, mentions, nodesOf, type Relation } from './statements.js';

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
