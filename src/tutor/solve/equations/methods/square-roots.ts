import { equation, FALSE, neg, num, TRUE, ZERO } from '../../../../expr/build.js';
import type { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { literalValue, mapChildren, sameTree } from '../../../../expr/walk.js';
import { type Polynomial, toPolynomial } from '../../algebra/polynomial.js';
import { radical, rootToExpr, simplifyRoot, squareRootOf } from '../../algebra/roots.js';
import { baseAndExponent, exponentOf, isClosed, nodesOf } from '../../algebra/trees.js';
import { applied, type Match } from '../../step.js';
import { isolateBlock } from '../isolate.js';
import { eitherSide, rootOfLinear } from '../roots.js';
import { takeRoots } from '../rules/powers.js';
import { type Solving, slipping } from '../solving.js';
import { casesOf, equate, isLetter, oneOf, plusMinus, type Relation, sidesOf } from '../statements.js';
import { movesFor, solveLinearCases } from './linear.js';

/** The one power, such as `(x - 3)²`, that holds every appearance of the unknown. */
export function lonePower(line: Expr): Expr | undefined {
  const [found] = nodesOf(line, (node) => node.kind === 'power' && !isClosed(node.base));
  const exponent = found && exponentOf(found);
  if (!found || !exponent?.isInteger || exponent.top < 2n) return undefined;
  const without = (node: Expr): Expr => (sameTree(node, found) ? ZERO : mapChildren(node, without));
  return toPolynomial(baseAndExponent(found)[0])?.degree() === 1 && isClosed(without(line)) ? found : undefined;
}

/** Gets the power on its own, then takes its root. */
export function solveByRoots(solving: Solving): boolean {
  const { letter, notation, view, setting } = solving;
  const target = lonePower(solving.line);
  const steps = target && isolateBlock(solving.line as Relation, target, setting);
  if (!target || !steps || isClosed(steps.at(-1)?.after ?? solving.line)) return false;
  solving.take(...steps);
  const [base, index] = [baseAndExponent(target)[0], Number(exponentOf(target)?.top)];
  const value = toPolynomial(sidesOf(solving.line)[1])?.value as Rational;
  const linear = toPolynomial(base) as Polynomial;
  const centre = rootOfLinear(linear, letter);
  solving.mark(num(centre));
  if (index === 2) solving.uses('square-roots');
  if (index % 2 === 0 && value.sign < 0) {
    const mistakes = slipping({
      'rooted-a-negative': equation(base, neg(radical(num(value.neg()), index))),
      'any-power-will-do': TRUE,
    });
    solving.add('no-even-root', { index, view }, { after: FALSE, mistakes });
    return true;
  }
  solving.takeGraphed(applied(takeRoots, takeRoots.find(solving.line, setting)[0] as Match<'take-roots'>, setting));
  if (value.root(index))
    return (
      casesOf(solving.line).length < 2 || solveLinearCases(solving, casesOf(solving.line), notation.number(centre))
    );
  const simple = simplifyRoot(value, index);
  const root = rootToExpr(simple, index);
  const signed = index % 2 === 0 ? plusMinus(root) : root;
  if (!simple.outside.isOne)
    solving.add('simplify-surd', { value: num(value), index, root }, { after: equation(base, signed) });
  if (index % 2 === 1) return true;
  if (index > 2) {
    solving.add('write-both-solutions', {}, { after: oneOf(letter, [neg(root), root]) });
    return isLetter(base, letter);
  }
  const square = value.div(linear.leading.coefficient.pow(2));
  const { both, values } = eitherSide(centre, square);
  const recipe = movesFor(solving, equate(base, root))?.steps;
  const spread = { centre: num(centre), distance: squareRootOf(square) };
  const via = literalValue(both) ? [] : [equation(solving.unknown, both)];
  solving.add('write-both-solutions', { spread, recipe }, { via, after: oneOf(letter, values) });
  return true;
}
