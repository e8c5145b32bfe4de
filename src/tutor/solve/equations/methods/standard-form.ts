import { num, ZERO } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { sameTree } from '../../../../expr/walk.js';
import { type Polynomial, toPolynomial } from '../../algebra/polynomial.js';
import { addToBothSides, scaleBothSides } from '../rules/balancing.js';
import type { Solving } from '../solving.js';
import { flipped, gapOf, isInequality, type Relation, relate, sidesOf, swapped } from '../statements.js';

export const sidePolynomials = (line: Expr) => sidesOf(line).map(toPolynomial) as [Polynomial, Polynomial];

/** Brings the line to `polynomial = 0`, in falling powers, with whole coprime coefficients and a positive first one. */
export function toStandardForm(solving: Solving): Polynomial {
  const { notation, unknown, view } = solving;
  solving.takeGraphed(...solving.moves().tidy().steps);
  const line = solving.line as Relation;
  const [left, right] = sidePolynomials(line);
  const toRight = left.isZero || (!right.isZero && right.degree() >= left.degree() && isFalling(left.sub(right)));
  const turned = toRight ? swapped(line) : line;
  const gap = gapOf(turned) as Polynomial;
  const ordered = relate([notation.expression(gap), ZERO], turned.ops);
  if (!left.isZero && !right.isZero) {
    const amount = notation.expression((toRight ? left : right).neg());
    solving.add(addToBothSides.id, { amount, aim: 'zero', unknown, view }, { after: ordered });
  } else if (!isInOrder(line, ordered)) solving.add('order-the-terms', { view }, { after: ordered });
  const content = gap.content();
  if (content.isOne) return gap;
  const divides = content.isInteger && !content.neg().isOne;
  const flips = content.sign < 0 && isInequality(line);
  const after = relate([gap.primitive().toExpr(), ZERO], turned.ops);
  const amount = num(divides ? content : content.inverse());
  solving.add(
    scaleBothSides.id,
    { verb: divides ? 'divide' : 'multiply', amount, aim: 'simple', flips, unknown, view },
    { after: flips ? flipped(after) : after },
  );
  return gap.primitive();
}

const isFalling = ({ leading }: Polynomial): boolean => leading.coefficient.sign < 0;

function isInOrder(line: Relation, ordered: Relation): boolean {
  const degrees = (side: Expr): string =>
    (side.kind === 'sum' ? side.terms : [side]).map((term) => toPolynomial(term)?.degree()).join();
  return sameTree(sidesOf(line)[1], ZERO) && degrees(sidesOf(line)[0]) === degrees(sidesOf(ordered)[0]);
}
