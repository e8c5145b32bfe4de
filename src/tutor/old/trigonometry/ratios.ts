import { and, call, equation, implies, num, quotient, relation, symbol, tuple, ZERO } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import type { MathSpec } from '../../../spec/schema.js';
import { StepwiseError } from '../../../support/errors.js';
import { simplified } from '../geometry/exact.js';
import { filled, formula } from '../geometry/formula.js';
import { LessonBuilder } from '../lesson-builder.js';
import type { Request } from '../request.js';
import { blank } from '../tasks.js';
import { inWords, math } from '../wording.js';
import { meaningOf, RATIOS, type Ratio, SIDE_NAMES, type Side, type Sides, sidesFor, triangle } from './triangle.js';

export interface RatioQuestion {
  /** Exactly two. */
  readonly sides: Sides;
  readonly asked: readonly Ratio[];
  readonly letter: string;
  readonly unit?: string;
  /** Where the sides came from, if they were not given as sides. */
  readonly setting?: string;
}

const PYTHAGORAS = 'a^2 + b^2 = c^2';
const SIDES = ['a', 'b', 'c'] as const;

/** The sine, cosine or tangent of an acute angle, from two sides of its triangle. */
export function ratiosLesson(request: Request, { sides, asked, letter, unit, setting }: RatioQuestion): MathSpec {
  const third = SIDES.find((side) => !sides[side]) as Side;
  const [first, second] = SIDES.flatMap((side) => sides[side] ?? []) as [Expr, Expr];
  const square = third === 'c' ? filled`${first}^2 + ${second}^2` : filled`${second}^2 - ${first}^2`;
  if (!(approximate(square) > 0))
    throw new StepwiseError(
      'declined',
      'These measures are impossible for a right triangle: the hypotenuse must be longer than each leg.',
      { notUnderstood: [request.text] },
    );
  const squared = simplified(square, true);
  const all = { ...sides, [third]: simplified(call('sqrt', squared), true) } as Record<Side, Expr>;
  const angle = num((Math.atan2(approximate(all.a), approximate(all.b)) * 180) / Math.PI);
  const draw = (shown: Sides): Expr => triangle(angle, shown, symbol(letter), unit);
  const needsThird = asked.some((ratio) => RATIOS[ratio].top === third || RATIOS[ratio].bottom === third);
  const givens = [
    ...Object.entries(sides).map(([side, value]) => equation(symbol(side), value)),
    ...(needsThird ? [formula(PYTHAGORAS), relation(symbol(third), '>', ZERO)] : []),
  ];
  const results = asked.map((ratio) => {
    const { top, bottom } = RATIOS[ratio];
    const fraction = quotient(all[top], all[bottom]);
    const named = call(ratio, symbol(letter));
    return { ratio, named, fraction, rule: quotient(symbol(top), symbol(bottom)), value: simplified(fraction) };
  });
  const rules = results.map(({ rule }) => rule);
  const lesson = new LessonBuilder(request, {
    title: `Find the ${inWords(asked.map((ratio) => RATIOS[ratio].name))} of an angle`,
    problem: call('find', rules.length === 1 ? (rules[0] as Expr) : tuple(...rules), ...givens),
  });
  if (setting) lesson.notice('The angle is taken to be acute, as in a right triangle.');
  const names = inWords(SIDES.map((side) => `${math(symbol(side))} is the ${SIDE_NAMES[side]}`));
  lesson.open({ text: `${setting ?? ''} Seen from the angle, ${names}.`.trim(), picture: draw(sides) });
  if (needsThird)
    lesson.step({
      title: `Find the ${SIDE_NAMES[third]}`,
      text: `Pythagoras says that ${math(formula(PYTHAGORAS))}, so ${math(symbol(third))} is the square root of ${math(square)}.`,
      task:
        literalValue(squared) &&
        blank(`What is ${math(filled`${symbol(third)}^2`)}?`, squared, square, 'Use Pythagoras.'),
      claims: [equation(call('sqrt', square), all[third])],
      picture: draw(all),
    });
  for (const { ratio, named, fraction, value } of results) {
    const { name, top, bottom } = RATIOS[ratio];
    const isTidied = pretty(fraction) !== pretty(value);
    lesson.step({
      title: `Write the ${name}`,
      text: `${meaningOf(ratio)} So ${math(named)} is ${math(fraction)}${isTidied ? `, which simplifies to ${math(value)}` : ''}.`,
      task: lesson.hasTask
        ? undefined
        : literalValue(value)
          ? blank(`What is ${math(named)}, as a fraction?`, value, fraction, meaningOf(ratio))
          : blank(`What is the square of ${math(named)}?`, simplified(filled`${value}^2`), filled`${fraction}^2`),
      claims: isTidied ? [equation(fraction, value)] : [],
      picture: draw(sidesFor(ratio, all[top], all[bottom])),
    });
  }
  const isFractions = results.every(({ value }) => literalValue(value));
  if (['exact', 'simplest', isFractions ? 'fraction' : 'radical'].includes(request.form ?? '')) lesson.honour('form');
  if (request.form === 'decimal' && request.phrases.has('rounding')) lesson.honour('form');
  return lesson.finish(
    {
      kind: results.length === 1 ? 'value' : 'list',
      values: results.map(({ value }) => value),
    },
    [implies(and(...givens), and(...results.map(({ rule, value }) => equation(rule, value))))],
  );
}
