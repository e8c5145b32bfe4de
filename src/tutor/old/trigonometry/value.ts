import { call, decimal, equation, neg, num, ONE, quotient, relation, symbol } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import type { MathSpec } from '../../../spec/schema.js';
import { StepwiseError } from '../../../support/errors.js';
import { simplified } from '../geometry/exact.js';
import { formula } from '../geometry/formula.js';
import { LessonBuilder } from '../lesson-builder.js';
import type { Request } from '../request.js';
import { blank } from '../tasks.js';
import { math } from '../wording.js';
import { meaningOf, RATIOS, type Ratio, ratioOf, SIDE_NAMES, sidesFor, triangle } from './triangle.js';

const HALF_EQUILATERAL =
  'Cut an equilateral triangle of side 2 in half. Each half has angles of 30° and 60°, hypotenuse 2 and shortest side 1.';
const SPECIAL = new Map([
  [30, { sides: ['1', 'sqrt(3)', '2'], third: 'b', origin: HALF_EQUILATERAL }],
  [60, { sides: ['sqrt(3)', '1', '2'], third: 'a', origin: HALF_EQUILATERAL }],
  [
    45,
    {
      sides: ['1', '1', 'sqrt(2)'],
      third: 'c',
      origin: 'Cut a square of side 1 along its diagonal. Each half has two angles of 45° and two legs of 1.',
    },
  ],
]);

function fromSpecialTriangle(lesson: LessonBuilder, ratio: Ratio, angle: Expr): Expr | undefined {
  const special = SPECIAL.get(approximate(angle));
  if (!special) return undefined;
  const [a, b, c] = special.sides.map(formula) as [Expr, Expr, Expr];
  const sides = { a, b, c };
  const known = Object.fromEntries(Object.entries(sides).filter(([side]) => side !== special.third));
  const [square, root] = special.third === 'c' ? ['1^2 + 1^2', 2] : ['2^2 - 1^2', 3];
  const fraction = quotient(sides[RATIOS[ratio].top], sides[RATIOS[ratio].bottom]);
  const value = simplified(fraction);
  lesson
    .step({ title: 'Use a special triangle', text: special.origin, picture: triangle(angle, known) })
    .step({
      title: 'Find the third side',
      text: `By Pythagoras, the third side is ${math(call('sqrt', num(root)))}.`,
      task: blank('What is the square of the third side?', num(root), formula(square), 'Use Pythagoras.'),
      claims: [formula(`sqrt(${square}) = sqrt(${root})`)],
      picture: triangle(angle, sides),
    })
    .step({
      title: 'Read off the ratio',
      text: meaningOf(ratio),
      to: fraction,
      picture: triangle(angle, sidesFor(ratio, sides[RATIOS[ratio].top], sides[RATIOS[ratio].bottom])),
    });
  if (pretty(value) === pretty(fraction)) return value;
  const below = sides[RATIOS[ratio].bottom];
  const text = literalValue(below)
    ? 'Dividing by 1 changes nothing.'
    : `Multiply top and bottom by ${math(below)} to clear the root from the bottom.`;
  lesson.step({ title: 'Simplify', text, to: value });
  return value;
}

function fromFlatTriangle(lesson: LessonBuilder, ratio: Ratio, angle: Expr): Expr | undefined {
  const size = approximate(angle);
  if (size % 90 !== 0) return undefined;
  const value = num(Math.round(approximate(ratioOf(ratio, angle))));
  const [vanishing, other] = size === 0 ? [SIDE_NAMES.a, SIDE_NAMES.b] : [SIDE_NAMES.b, SIDE_NAMES.a];
  lesson
    .step({
      title: 'Let the triangle flatten',
      text: `Keep the hypotenuse at 1 and move the angle towards ${size}°. The ${vanishing} shrinks to 0 and the ${other} grows to 1.`,
      picture: triangle(num(size === 0 ? 10 : 80), { c: ONE }),
    })
    .step({
      title: 'Read off the ratio',
      text: meaningOf(ratio),
      task: blank(`What is ${math(lesson.line)}?`, value, lesson.line, meaningOf(ratio)),
      to: value,
    });
  return value;
}

const toFourPlaces = (value: Expr): Expr => decimal(Rational.fromNumber(approximate(value)), 4);

function fromCalculator(lesson: LessonBuilder, ratio: Ratio, angle: Expr): Expr {
  const value = ratioOf(ratio, angle);
  const { top, bottom } = RATIOS[ratio];
  const near = toFourPlaces(value);
  lesson
    .step({
      title: 'See it as a length',
      text: `${meaningOf(ratio)} Make the ${SIDE_NAMES[bottom]} 1: then the ${SIDE_NAMES[top]} ${math(symbol(top))} is ${math(value)} itself.`,
      picture: triangle(angle, { [bottom]: ONE }),
    })
    .step({
      title: 'Use a calculator',
      text: `This is not one of the special angles, so use a calculator in degree mode. It gives about ${math(near)}.`,
      task: blank(
        `What is ${math(value)}, to 4 decimal places?`,
        near,
        call('round', value, num(4)),
        'Use degree mode.',
      ),
      claims: [relation(value, '≈', near)],
      picture: triangle(angle, sidesFor(ratio, value, ONE)),
    });
  return value;
}

/** The angle from 0° to 90° between a direction and the horizontal. */
function referenceAngle(degrees: Rational): Rational {
  const halfTurns = Rational.of(180 * Math.round(degrees.toNumber() / 180));
  return degrees.sub(halfTurns).abs();
}

/** The sine, cosine or tangent of an angle in degrees. */
export function valueLesson(request: Request, ratio: Ratio, degrees: Rational, isExact: boolean): MathSpec | undefined {
  const problem = ratioOf(ratio, decimal(degrees));
  const angle = decimal(referenceAngle(degrees));
  const size = approximate(angle);
  if (ratio === 'tan' && size === 90)
    throw new StepwiseError('declined', `${pretty(problem)} has no value: it would divide by an adjacent side of 0.`, {
      notUnderstood: [request.text],
    });
  const lesson = new LessonBuilder(request, { title: `Find ${pretty(problem)}`, problem });
  const isReduced = size !== degrees.toNumber();
  const isNegative = approximate(problem) < -1e-12;
  const signed = (value: Expr): Expr => (isNegative ? neg(value) : value);
  const drawn = triangle(size % 90 === 0 ? num(45) : angle, {}, size % 90 === 0 ? symbol('theta') : undefined);
  lesson.open({
    ask: `Find ${math(problem)}.`,
    text: `It compares two sides of a right triangle${isReduced ? ', once the angle is brought between 0° and 90°' : ''}.`,
    picture: drawn,
  });
  if (isReduced) {
    const sign = { sin: 'below the horizontal axis', cos: 'to the left', tan: 'along a line that slopes down' }[ratio];
    lesson.step({
      title: 'Use the reference angle',
      text: `A turn of ${pretty(decimal(degrees))}° ends ${pretty(angle)}° from the horizontal axis. ${isNegative ? `It points ${sign}, so the ${RATIOS[ratio].name} is negative.` : `The two angles have the same ${RATIOS[ratio].name}.`}`,
      to: signed(ratioOf(ratio, angle)),
    });
    lesson.line = ratioOf(ratio, angle);
  }
  const exact = fromSpecialTriangle(lesson, ratio, angle) ?? fromFlatTriangle(lesson, ratio, angle);
  if (!exact && isExact) return undefined;
  const value = signed(exact ?? fromCalculator(lesson, ratio, angle));
  if (isNegative)
    lesson.step({
      title: 'Put the sign back',
      text: `The ${RATIOS[ratio].name} of the angle we were given is negative.`,
      claims: [exact ? equation(problem, value) : relation(problem, '≈', toFourPlaces(value))],
    });
  if (exact && (request.form === 'exact' || request.form === 'radical' || request.form === 'simplest'))
    lesson.honour('form');
  if (request.form === 'fraction' && literalValue(value)) lesson.honour('form');
  if (request.form === 'decimal' && request.phrases.has('rounding')) lesson.honour('form');
  const text = exact ? undefined : `≈ ${pretty(toFourPlaces(value))}`;
  return lesson.finish({ kind: 'value', values: [value], text }, [equation(problem, value)]);
}
