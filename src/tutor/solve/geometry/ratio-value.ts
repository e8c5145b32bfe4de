import { call, decimal, difference, equation, num, power, relation, sum } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, sameTree } from '../../../expr/walk.js';
import type { Ratio } from '../../problem/geometry.js';
import type { AskOf } from '../../problem.js';
import { withSimplestNumbers } from '../algebra/surds.js';
import { signed } from '../algebra/trees.js';
import { type Solved, stuck, Working } from '../solution.js';
import { fractionFor, nearly, specialTriangle } from './arithmetic.js';

export const ratioOf = (ratio: Ratio, degrees: Expr): Expr => call(ratio, call('degrees', degrees));

/** Pythagoras for the side that is missing from an opposite side, an adjacent side and a hypotenuse. */
export function squareOfMissing([a, b, c]: readonly (Expr | undefined)[]): Expr {
  const [first, second] = [c, a, b].flatMap((side) => (side ? power(side, num(2)) : [])) as [Expr, Expr];
  return c ? difference(first, second) : sum(first, second);
}

export function meetForm(working: Working, { form, rounding }: AskOf<'trigonometry'>, values: readonly Expr[]): void {
  if (form === (values.every(literalValue) ? 'fraction' : 'radical') || (form === 'decimal' && rounding))
    working.meet('form');
}

/** The value for an angle from 0° to 90°, if a triangle gives it exactly. */
function exactly(working: Working, ratio: Ratio, angle: Expr): Expr | undefined {
  const sides = specialTriangle(angle);
  const args = { ratio, angle };
  if (sides) {
    const known = sides.map((side) => (literalValue(side) ? side : undefined));
    const [square, third] = [squareOfMissing(known), sides[known.indexOf(undefined)] as Expr];
    const quiz = { kind: 'blank', answer: withSimplestNumbers(square), equals: square } as const;
    const fraction = fractionFor(ratio, sides);
    working
      .add('use-special-triangle', { angle, sides: known })
      .add('find-third-side', { angle, sides, third }, { claims: [equation(call('sqrt', square), third)], quiz })
      .add('read-off-ratio', { ...args, sides }, { after: fraction });
    const after = withSimplestNumbers(fraction);
    return (sameTree(after, fraction) ? working : working.add('simplify-trig-fraction', {}, { after })).line;
  }
  if (approximate(angle) % 90 !== 0) return undefined;
  const { line } = working;
  const after = num(Math.round(approximate(line)));
  working
    .add('flatten-triangle', args)
    .add('read-off-ratio', args, { after, quiz: { kind: 'blank', answer: after, equals: line } });
  return after;
}

/** The sine, cosine or tangent of an angle in degrees. */
export function valueOfRatio(ask: AskOf<'trigonometry'>, ratio: Ratio, degrees: Rational): Solved {
  if (Math.abs(degrees.toNumber()) > 1e9) return stuck('past-limit', { what: 'number', most: 1e9 });
  const problem = ratioOf(ratio, decimal(degrees));
  // The angle from 0° to 90° between the direction and the horizontal.
  const reference = degrees.sub(Rational.of(180 * Math.round(degrees.toNumber() / 180))).abs();
  const angle = decimal(reference);
  if (ratio === 'tan' && reference.toNumber() === 90) return stuck('upright-tangent', { maths: problem });
  const [isReduced, isNegative] = [!reference.equals(degrees), approximate(problem) < -1e-12];
  const [acute, args] = [ratioOf(ratio, angle), { ratio, angle }];
  const working = new Working(problem).add('pose-ratio-value', { ...args, isReduced });
  if (isReduced)
    working.add(
      'use-reference-angle',
      { ...args, degrees: decimal(degrees), isNegative },
      { after: signed(isNegative, acute) },
    );
  working.line = acute;
  const exact = exactly(working, ratio, angle);
  if (!exact && ask.isExact) return stuck('no-exact-ratio', { maths: problem });
  const near = nearly(acute, 4);
  const quiz = { kind: 'blank', answer: near, equals: call('round', acute, num(4)) } as const;
  if (!exact)
    working
      .add('see-ratio-as-length', args)
      .add(
        'use-calculator',
        { ...args, near: signed(isNegative, near) },
        { claims: [relation(acute, '≈', near)], quiz },
      );
  const value = signed(isNegative, exact ?? acute);
  const claims = [exact ? equation(problem, value) : relation(problem, '≈', signed(true, near))];
  if (isNegative) working.add('put-sign-back', args, { claims });
  if (exact || ask.form === 'decimal') meetForm(working, ask, [value]);
  return working.done(problem, { kind: 'value', values: [value] }, [equation(problem, value)]);
}
