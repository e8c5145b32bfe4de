import { and, call, decimal, equation, implies, num, ONE, relation, symbol } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import type { MathSpec } from '../../../spec/schema.js';
import { StepwiseError } from '../../../support/errors.js';
import { nearly } from '../geometry/conclusion.js';
import { filled } from '../geometry/formula.js';
import { LessonBuilder } from '../lesson-builder.js';
import type { Request } from '../request.js';
import { blank } from '../tasks.js';
import { math } from '../wording.js';
import { meaningOf, RATIOS, type Ratio, ratioOf, type Sides, sidesFor, triangle } from './triangle.js';

/** The sides of a triangle with this ratio. Undefined if no acute angle has it. */
export function sidesWith(request: Request, ratio: Ratio, value: Expr): Sides | undefined {
  const size = approximate(value);
  if (ratio !== 'tan' && Math.abs(size) > 1)
    throw new StepwiseError(
      'declined',
      `No angle has a ${RATIOS[ratio].name} of ${pretty(value)}: it is always between −1 and 1.`,
      { notUnderstood: [request.text] },
    );
  if (!(size > 1e-4 && size < (ratio === 'tan' ? 1e4 : 1 - 1e-8))) return undefined;
  const isFraction = value.kind === 'quotient' && approximate(value.top) > 0;
  return isFraction ? sidesFor(ratio, value.top, value.bottom) : sidesFor(ratio, value, ONE);
}

/** The acute angle that has a given sine, cosine or tangent. */
export function angleLesson(request: Request, ratio: Ratio, letter: string, value: Expr): MathSpec | undefined {
  const sides = sidesWith(request, ratio, value);
  if (!sides) return undefined;
  const { name } = RATIOS[ratio];
  const unknown = symbol(letter);
  const inverse = filled`${call(`a${ratio}`, value)}*180/pi`;
  const special = [30, 45, 60].find((size) => Math.abs(size - approximate(inverse)) < 1e-11);
  const angle = special ? num(special) : inverse;
  const stated = equation(ratioOf(ratio, unknown), value);
  const givens = [stated, filled`0 < ${unknown} < 90`];
  const found = implies(and(...givens), equation(unknown, angle));
  const asked = special ? angle : decimal(Rational.fromNumber(approximate(angle)), 1);
  const lesson = new LessonBuilder(request, {
    title: `Find an angle from its ${name}`,
    problem: call('find', unknown, ...givens),
  });
  return lesson
    .notice(`This finds the acute angle, in degrees. Angles outside 0° to 90° can have the same ${name}.`)
    .open({
      ask: `Find the acute angle ${math(unknown)} with ${math(stated)}.`,
      picture: triangle(angle, {}, unknown),
    })
    .step({
      title: 'Draw the ratio',
      text: `${meaningOf(ratio)} So these two sides make a right triangle with our angle.`,
      picture: triangle(angle, sides, unknown),
    })
    .step({
      title: `Use the inverse ${name}`,
      text: special
        ? `Only one acute angle has this ${name}, and it is one of the special angles: ${special}°.`
        : `The inverse ${name} gives the one acute angle with this ${name}. The factor ${math(filled`180/pi`)} turns radians into degrees: a calculator in degree mode does that for you.`,
      task: blank(
        `What is ${math(unknown)} in degrees${special ? '' : ', to 1 decimal place'}?`,
        asked,
        call('round', inverse, num(1)),
        `Use the ${ratio}⁻¹ key in degree mode.`,
      ),
      claims: [found],
    })
    .step({
      title: 'Answer and check',
      text: `The angle is ${special ? '' : 'about '}${pretty(special ? angle : nearly(angle))}°. To check, take its ${name}: that gives ${math(value)} again.`,
      claims: [special ? equation(ratioOf(ratio, angle), value) : relation(angle, '≈', nearly(angle))],
      picture: triangle(
        angle,
        sides,
        letter === 'theta' ? undefined : call('degrees', special ? angle : nearly(angle)),
      ),
    })
    .finish(
      {
        kind: 'value',
        values: [angle],
        unit: '°',
        text: `${pretty(unknown)} ${special ? `= ${special}` : `≈ ${pretty(nearly(angle))}`}°`,
      },
      [found],
    );
}
