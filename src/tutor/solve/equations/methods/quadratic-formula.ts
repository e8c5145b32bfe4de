import { call, equation, FALSE, num, quotient } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { sameTree } from '../../../../expr/walk.js';
import { rootToExpr, simplifyRoot } from '../../algebra/roots.js';
import { discriminantOf, eitherSide, quadraticOf, TWO } from '../roots.js';
import type { Solving } from '../solving.js';
import { oneOf, plusMinus } from '../statements.js';
import { worked } from '../truth.js';
import { toStandardForm } from './standard-form.js';

export function useFormula(solving: Solving): true {
  const { letter, unknown, view, notation } = solving;
  const { a, b, c, discriminant, centre, square } = quadraticOf(toStandardForm(solving), letter);
  const [parabola, value] = [solving.line, num(discriminant)];
  const coefficients = [num(a), num(b), num(c)] as const;
  const workedOut = discriminantOf(...coefficients);
  const axis = { parabola, centre: num(centre), view };
  solving
    .mark(axis.centre)
    .add('quote-quadratic-formula', { coefficients, isLastResort: solving.method !== 'quadratic-formula', view })
    .uses('quadratic-formula')
    .add(
      'find-discriminant',
      { value, ...axis },
      { claims: [equation(workedOut, value)], quiz: { kind: 'blank', answer: value, equals: workedOut } },
    );
  if (discriminant.sign < 0) {
    solving.add('no-real-root', { value }, { after: FALSE });
    return true;
  }
  const withRoot = (root: Expr): Expr =>
    equation(unknown, quotient(plusMinus(root, b.isZero ? undefined : num(b.neg())), num(TWO.mul(a))));
  const { both, values } = eitherSide(centre, square);
  const simple = simplifyRoot(discriminant);
  const [root, isRational] = [rootToExpr(simple), simple.inside === 1n];
  solving.add('fill-quadratic-formula', { value, ...axis }, { after: withRoot(call('sqrt', value)) });
  if (!isRational && !simple.outside.isOne) {
    const after = equation(unknown, both);
    const cancels = !sameTree(after, withRoot(root));
    solving.add('simplify-surd', { value, index: 2, root, cancels }, { via: [withRoot(root)], after });
  }
  const roots = values.map((each) => worked(each, notation.decimals));
  solving.add(
    'finish-quadratic-formula',
    { value, root: isRational ? root : undefined, ...axis },
    { via: isRational && !discriminant.isZero ? [withRoot(root)] : [], after: oneOf(letter, roots) },
  );
  return true;
}
