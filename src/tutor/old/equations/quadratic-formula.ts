import {
  call,
  difference,
  equation,
  FALSE,
  neg,
  num,
  power,
  product,
  quotient,
  symbol,
  ZERO,
} from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { rootToExpr, simplifyRoot } from '../algebra/roots.js';
import { blank } from '../tasks.js';
import { math } from '../wording.js';
import { gapOf } from './factoring.js';
import { eitherSide, quadraticOf, TWO } from './roots.js';
import { worked } from './sketch.js';
import { type Drawing, onGraph, type Solving } from './solving.js';
import { whySimpler } from './square-roots.js';
import { oneOf, plusMinus, put, type Relation, sidesOf } from './statements.js';

export const dotted = (...factors: Expr[]): Expr => ({ kind: 'product', factors, style: 'dot' });

/** Solves a quadratic that is in standard form. */
export function useFormula(solving: Solving, line: Relation): void {
  const { letter, unknown } = solving;
  const { discriminant, centre, square, ...coefficients } = quadraticOf(gapOf(line, solving.notation), letter);
  const [a, b, c] = [coefficients.a, coefficients.b, coefficients.c].map(num) as [Expr, Expr, Expr];
  const [A, B, C] = ['a', 'b', 'c'].map((name) =>
    symbol(letter === name || 'abc'.includes(letter) ? name.toUpperCase() : name),
  ) as [Expr, Expr, Expr];
  const rule = difference(power(B, num(2)), product(num(4), A, C));
  const formula = quotient(plusMinus(call('sqrt', rule), neg(B)), product(num(2), A));
  const [parabola] = sidesOf(line);
  solving.landmarks.push(num(centre));
  const reason = solving.method === 'quadratic-formula' ? '' : 'This does not factor with whole numbers. ';
  solving.uses('quadratic-formula');
  solving.step({
    title: 'Read off the coefficients',
    text: `${reason}The quadratic formula gives the solutions as ${math(formula)}. Here ${math(A)} is ${math(a)}, ${math(B)} is ${math(b)} and ${math(C)} is ${math(c)}: each keeps its sign.`,
    picture: onGraph(line),
  });
  const withAxis =
    (...ends: Expr[]): Drawing =>
    (view) => [
      ...onGraph(line, { named: ends.length > 0 })(view),
      view.sketch.upright(num(centre), { color: 'purple' }),
      ...(ends.length > 0
        ? ends.map((end) =>
            view.sketch.add(call('arrow', call('point', num(centre), ZERO), call('point', end, ZERO)), {
              color: 'purple',
              stroke: 'thick',
            }),
          )
        : [
            view.sketch.dot(num(centre), worked(put(parabola, letter, num(centre))), {
              color: 'purple',
              label: 'vertex',
            }),
          ]),
    ];
  const workedOut = difference(power(b, num(2)), dotted(num(4), a, c));
  const meaning = [
    'It is negative: the vertex is above the axis, and the parabola never comes down to it.',
    'It is 0: the vertex just touches the axis, so there is one solution.',
    'It is positive: the vertex is below the axis, so the parabola crosses it twice.',
  ];
  solving.step({
    title: 'Find the discriminant',
    text: `The part under the root, ${math(rule)}, is ${math(num(discriminant))}. ${meaning[discriminant.sign + 1]}`,
    claims: [equation(workedOut, num(discriminant))],
    picture: withAxis(),
    task: blank(
      `For ${math(line)}, work out the part under the root, ${math(rule)}.`,
      num(discriminant),
      workedOut,
      `That is ${math(workedOut)}. Mind the signs.`,
    ),
  });
  if (discriminant.sign < 0) {
    const text = `No real number has the square ${math(num(discriminant))}, so the formula gives **no real solution**.`;
    solving.step({ title: 'No real root', text, to: [FALSE] });
    return;
  }
  const withRoot = (root: Expr): Expr =>
    equation(
      unknown,
      quotient(
        plusMinus(root, coefficients.b.isZero ? undefined : num(coefficients.b.neg())),
        num(TWO.mul(coefficients.a)),
      ),
    );
  const { both, values } = eitherSide(centre, square);
  const simple = simplifyRoot(discriminant);
  const isRational = simple.inside === 1n;
  solving.hasSurds ||= !isRational;
  const roots = isRational ? values.map((value) => solving.notation.write(solving.notation.read(value))) : values;
  solving.step({
    title: 'Use the formula',
    text: `Put the numbers in. The first part gives the dashed axis of symmetry at ${math(num(centre))}, and the ± part is the distance from there to ${discriminant.isZero ? 'the solution, which is 0' : 'each solution'}.`,
    to: [withRoot(call('sqrt', num(discriminant)))],
  });
  if (!isRational && !simple.outside.equals(Rational.ONE)) {
    const reduced = equation(unknown, both);
    const cancels = pretty(reduced) !== pretty(withRoot(rootToExpr(simple)));
    const text = `${whySimpler(discriminant)}${cancels ? ' Then cancel the factor that every term shares.' : ''}`;
    solving.step({ title: 'Simplify the root', text, to: [withRoot(rootToExpr(simple)), reduced] });
  }
  const rootIs = isRational ? `${math(call('sqrt', num(discriminant)))} is ${math(num(simple.outside))}. ` : '';
  solving.step({
    title: discriminant.isZero ? 'Simplify' : 'Write both solutions',
    text: `${rootIs}${discriminant.isZero ? 'Adding and subtracting it give the same number.' : 'Take the minus sign for one solution and the plus sign for the other.'}`,
    to: [...(isRational && !discriminant.isZero ? [withRoot(num(simple.outside))] : []), oneOf(letter, roots)],
    picture: withAxis(...(discriminant.isZero ? [] : roots)),
  });
}
