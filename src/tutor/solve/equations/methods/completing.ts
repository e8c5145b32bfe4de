import { equation, num, power, quotient, sum } from '../../../../expr/build.js';
import { sameTree } from '../../../../expr/walk.js';
import { Polynomial } from '../../algebra/polynomial.js';
import { termsOf } from '../../algebra/trees.js';
import { Notation } from '../notation.js';
import { quadraticOf, TWO } from '../roots.js';
import type { Solving } from '../solving.js';
import { equate, type Relation, sidesOf, swapped } from '../statements.js';
import { sidePolynomials } from './standard-form.js';

/** Brings the line to `x² + bx = c`. */
function prepare(solving: Solving): [left: Polynomial, right: Polynomial] {
  const { letter, unknown } = solving;
  solving.take(...solving.moves({ notation: new Notation(false) }).tidy().steps);
  if (sidePolynomials(solving.line)[0].degree() < 2)
    solving.add('swap-sides', { unknown: power(unknown, num(2)) }, { after: swapped(solving.line as Relation) });
  let [left, right] = sidePolynomials(solving.line);
  const amount = right.coefficient(letter, 0).sub(right).sub(left.coefficient(letter, 0));
  const written = () => ({ after: equate(left.toExpr(), right.toExpr()) });
  [left, right] = [left.add(amount), right.add(amount)];
  if (!amount.isZero)
    solving.add('add-to-both-sides', { amount: amount.toExpr(), aim: 'separate', unknown }, written());
  const { coefficient } = left.leading;
  [left, right] = [left.scale(coefficient.inverse()), right.scale(coefficient.inverse())];
  const dividing = { verb: 'divide', amount: num(coefficient), aim: 'monic', flips: false, unknown } as const;
  if (!coefficient.isOne) solving.add('scale-both-sides', dividing, written());
  return [left, right];
}

/** Leaves the line as `(x + h)² = k`. */
export function completeTheSquare(solving: Solving, isLastResort = false): Solving {
  const { letter, unknown } = solving.uses('completing-the-square');
  const [left, right] = prepare(solving);
  const { b } = quadraticOf(left, letter);
  if (b.isZero) return solving;
  const half = b.div(TWO);
  const [corner, side] = [
    Polynomial.constant(half.mul(half)),
    Polynomial.letter(letter).add(Polynomial.constant(half)),
  ];
  const args = { unknown, b: num(b), half: num(half), corner: corner.toExpr(), isLastResort };
  const [terms, constant] = sidesOf(solving.line);
  return solving
    .add('see-square-as-area', args)
    .add('move-half-strip', args)
    .add('add-the-corner', args, {
      after: equation(sum(...termsOf(terms), args.corner), sum(constant, args.corner)),
      quiz: { kind: 'blank', answer: args.corner, equals: power(quotient(num(b), num(2)), num(2)) },
    })
    .add(
      'write-side-as-square',
      { side: side.toExpr(), isBuilt: true },
      { after: equate(power(side.toExpr(), num(2)), right.add(corner).toExpr()) },
    );
}

/** Writes a left side such as `4x² + 12x + 9` as the square of `root`. */
export function recogniseSquare(solving: Solving, root: Polynomial): Solving {
  const after = equate(power(root.toExpr(), num(2)), sidesOf(solving.line)[1]);
  if (sameTree(after, solving.line)) return solving;
  return solving.add('write-side-as-square', { side: root.toExpr(), isBuilt: false }, { after });
}
