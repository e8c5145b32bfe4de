import {
  and,
  call,
  equation,
  implies,
  num,
  ONE,
  power,
  relation,
  sum,
  symbol,
  tuple,
  ZERO,
} from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue, sameTree } from '../../../expr/walk.js';
import { type Ratio, SIDES } from '../../problem/geometry.js';
import type { AskOf } from '../../problem.js';
import { withSimplestNumbers } from '../algebra/surds.js';
import { acuteAngle, inverseOf } from '../equations/rules/powers.js';
import { relate } from '../equations/statements.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import { fractionFor, isRatio, nearly, numberQuiz, RATIO_SIDES, type Triple } from './arithmetic.js';
import type { SomeSides } from './ids.js';
import { meetForm, ratioOf, squareOfMissing, valueOfRatio } from './ratio-value.js';

type Ask = AskOf<'trigonometry'>;

const LETTERS = ['a', 'b', 'c'].map(symbol) as unknown as Triple;

function angleFrom(ask: Ask, ratio: Ratio, value: Expr, sides: SomeSides): Solved {
  const { angle: unknown } = ask;
  const angle = acuteAngle(ratio, value);
  const givens = [equation(ratioOf(ratio, unknown), value), relate([ZERO, unknown, num(90)], ['<', '<'])];
  const [found, args] = [equation(unknown, angle), { ratio, angle, value, sides }];
  const near = literalValue(angle) ? undefined : nearly(angle, 2);
  const check = near ? relation(angle, '≈', near) : equation(ratioOf(ratio, angle), value);
  const working = new Working(and(...givens))
    .notice('acute-in-degrees')
    .add('pose-angle', args)
    .add('draw-the-ratio', args)
    .add('invert-ratio', args, { after: found, isOneWay: true, quiz: numberQuiz(inverseOf(ratio, value), angle) })
    .add('check-the-angle', { ...args, near }, { claims: [check] });
  if (ask.form === 'decimal') meetForm(working, ask, [angle]);
  return working.done(call('find', unknown, ...givens), { kind: 'value', values: [angle], unit: '°' }, [
    implies(working.start, found),
  ]);
}

function ratiosFrom(ask: Ask, asked: readonly Ratio[], known: SomeSides, from?: Ratio): Solved {
  const missing = known.indexOf(undefined);
  const square = squareOfMissing(known);
  if (!(approximate(square) > 0))
    return stuck('impossible-figure', { shape: 'right-triangle', flaw: 'short-hypotenuse' });
  const squared = withSimplestNumbers(square, true);
  const third = withSimplestNumbers(call('sqrt', squared), true);
  const sides = known.map((side) => side ?? third) as unknown as Triple;
  const angle = num((Math.atan2(approximate(sides[0]), approximate(sides[1])) * 180) / Math.PI);
  const needsThird = asked.some((ratio) => RATIO_SIDES[ratio].some((at) => at === missing));
  const [a, b, c] = LETTERS.map((letter) => power(letter, num(2))) as [Expr, Expr, Expr];
  const givens = [
    ...known.flatMap((side, at) => (side ? equation(LETTERS[at] as Expr, side) : [])),
    ...(needsThird ? [equation(sum(a, b), c), relation(LETTERS[missing] as Expr, '>', ZERO)] : []),
  ];
  const working = new Working(and(...givens)).add('pose-ratios', { angle, sides: known, from });
  if (from) working.notice('angle-is-acute');
  const quiz = literalValue(squared) && ({ kind: 'blank', answer: squared, equals: square } as const);
  if (needsThird)
    working.add('find-third-side', { angle, sides, third }, { claims: [equation(call('sqrt', square), third)], quiz });
  const values = asked.map((ratio) => {
    const fraction = fractionFor(ratio, sides);
    const value = withSimplestNumbers(fraction);
    const equals = literalValue(value) ? fraction : power(fraction, num(2));
    const detail = {
      claims: sameTree(fraction, value) ? [] : [equation(fraction, value)],
      quiz: { kind: 'blank', answer: withSimplestNumbers(equals), equals },
    } as const;
    working.add('write-the-ratio', { ratio, angle, sides, fraction, value }, detail);
    return value;
  });
  meetForm(working, ask, values);
  const rules = asked.map((ratio) => fractionFor(ratio, LETTERS));
  const goal = implies(working.start, and(...rules.map((rule, at) => equation(rule, values[at] as Expr))));
  const problem = call('find', rules.length > 1 ? tuple(...rules) : (rules[0] as Expr), ...givens);
  return working.done(problem, { kind: rules.length > 1 ? 'list' : 'value', values }, [goal]);
}

/** Ratios from an angle, from two sides or from another ratio, and the acute angle from one ratio. */
export function answerTrigonometry({ ask }: Question<'trigonometry'>): Solved {
  const { find, angle, known = {} } = ask;
  const [asked, degrees, given] = [find.filter(isRatio), literalValue(angle), Object.entries(known)];
  const untaught = stuck('untaught', { maths: [angle, ...Object.values(known)] });
  if (degrees)
    return asked[0] && find.length === 1 && given.length === 0 ? valueOfRatio(ask, asked[0], degrees) : untaught;
  const [[ratio, value] = ['', ZERO]] = given;
  const isOfRatios = asked.length === find.length && asked.length > 0;
  if (angle.kind !== 'symbol') return untaught;
  if (!isRatio(ratio) || given.length > 1) {
    const sides = SIDES.map((side) => known[side]);
    const areLengths = given.length === 2 && sides.filter((side) => side && approximate(side) > 0).length === 2;
    return areLengths && isOfRatios ? ratiosFrom(ask, asked, sides) : untaught;
  }
  const size = approximate(value);
  if (ratio !== 'tan' && Math.abs(size) > 1) return stuck('ratio-out-of-range', { ratio, value });
  if (!(size > 1e-4 && size < (ratio === 'tan' ? 1e4 : 1 - 1e-8))) return stuck('no-acute-angle', { ratio, value });
  const parts = value.kind === 'quotient' && approximate(value.top) > 0 ? [value.top, value.bottom] : [value, ONE];
  const sides = SIDES.map((_, at) => parts[(RATIO_SIDES[ratio] as readonly number[]).indexOf(at)]);
  if (isOfRatios) return ratiosFrom(ask, asked, sides, ratio);
  return find.join() === 'angle' ? angleFrom(ask, ratio, value, sides) : untaught;
}
