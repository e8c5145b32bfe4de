import { call, equation, num, power, quoted, quotient, sum } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { sameTree } from '../../../expr/walk.js';
import { Polynomial } from '../algebra/polynomial.js';
import { blank } from '../tasks.js';
import { math } from '../wording.js';
import { rectangleOf } from './factoring.js';
import { addMove } from './isolate.js';
import { applyRules, type Move } from './move.js';
import { Notation } from './notation.js';
import { quadraticOf, TWO } from './roots.js';
import type { Drawing, Solving } from './solving.js';
import { equate, mapSides, type Relation, sidesOf, swapped, termsOf } from './statements.js';
import { tidyMoves } from './tidy.js';

const FRACTIONS = new Notation(false);

/** Moves to `x² + bx = c`. */
function prepare(start: Relation, letter: string): Move[] {
  const tidied = tidyMoves(start, FRACTIONS);
  const sides = (line: Relation) => sidesOf(line).map((side) => FRACTIONS.read(side)) as [Polynomial, Polynomial];
  const squareFirst = (line: Relation): Move | undefined =>
    sides(line)[0].degree() < 2
      ? { title: 'Swap the sides', text: 'Put the side with the square on the left.', from: line, to: swapped(line) }
      : undefined;
  const separate = (line: Relation): Move | undefined => {
    const [left, right] = sides(line);
    const amount = right.coefficient(letter, 0).sub(right).sub(left.coefficient(letter, 0));
    if (amount.isZero) return undefined;
    const move = addMove(
      line,
      amount,
      FRACTIONS,
      'That keeps the letters on the left and the plain number on the right.',
    );
    return { ...move, shown: undefined, to: mapSides(move.to, (side) => FRACTIONS.read(side).toExpr()) };
  };
  const makeMonic = (line: Relation): Move | undefined => {
    const { coefficient } = sides(line)[0].leading;
    if (coefficient.isOne) return undefined;
    const amount = num(coefficient);
    return {
      title: `Divide by ${pretty(amount)}`,
      text: `The square is built on a single ${math(Polynomial.letter(letter, 2).toExpr())}, so divide every term by ${math(amount)}.`,
      from: line,
      to: mapSides(line, (side) => FRACTIONS.read(side).scale(coefficient.inverse()).toExpr()),
      action: { verb: 'divide', amount },
    };
  };
  return [...tidied, ...applyRules(tidied.at(-1)?.to ?? start, [squareFirst, separate, makeMonic])];
}

/** Leaves the line as `(x + h)² = k`. */
export function completeTheSquare(solving: Solving, start: Relation): Relation {
  const { letter, unknown } = solving;
  const moves = prepare(start, letter);
  solving.play(moves);
  solving.uses('completing-the-square');
  const line = moves.at(-1)?.to ?? start;
  const [left, right] = sidesOf(line);
  const { b } = quadraticOf(FRACTIONS.read(left), letter);
  if (b.isZero) return line;
  const half = b.div(TWO);
  const corner = num(half.mul(half));
  const stage =
    (name: string): Drawing =>
    () => [call('completedSquare', unknown, num(b), quoted(name))];
  const strip = (width: Rational): string => math(Polynomial.letter(letter).scale(width).toExpr());
  solving.step({
    title: 'See it as an area',
    text: `The left side is a square of side ${math(unknown)} and a strip of area ${strip(b)}${b.sign < 0 ? ', which counts as negative' : ''}. Cut the strip into two halves of ${strip(half)}.`,
    picture: stage('start'),
  });
  solving.step({
    title: 'Move one half',
    text: `Turn one half and lay it under the square. The area is the same, and the shape is now a bigger square with one corner missing.`,
    picture: stage('split'),
  });
  const total = FRACTIONS.read(right)
    .add(Polynomial.constant(half.mul(half)))
    .toExpr();
  const filled = sum(...termsOf(left), corner);
  const squareOfHalf = power(quotient(num(b), num(2)), num(2));
  solving.step({
    title: 'Fill the corner',
    text: `The corner is ${math(num(half))} by ${math(num(half))}, so its area is ${math(corner)}. Add it to **both** sides, to keep them equal.`,
    to: [equation(filled, sum(right, corner))],
    picture: stage('complete'),
    task: blank(
      'What number must be added to complete the square?',
      corner,
      squareOfHalf,
      `Halve ${math(num(b))}, then square the result.`,
    ),
  });
  const side = Polynomial.letter(letter).add(Polynomial.constant(half)).toExpr();
  const squared = equate(power(side, num(2)), total);
  solving.step({
    title: 'Write it as a square',
    text: `The four pieces make one square of side ${math(side)}.`,
    to: [squared],
  });
  return squared;
}

/** Writes a left side such as `4x² + 12x + 9` as the square of `root`. */
export function recogniseSquare(solving: Solving, line: Relation, root: Polynomial): Relation {
  const side = root.toExpr();
  const squared = equate(power(side, num(2)), sidesOf(line)[1]);
  const [first, second] = termsOf(side) as [Expr, Expr];
  if (sameTree(squared, line)) return line;
  solving.step({
    title: 'Spot the perfect square',
    text: `The end terms are the squares of ${math(first)} and ${math(second)}, and the middle term is twice their product. So the left side is the square of ${math(side)}.`,
    to: [squared],
    picture: () => [rectangleOf(root, root)],
  });
  return squared;
}
