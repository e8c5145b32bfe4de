import { call, decimal, list, num, quoted, relation } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { isNumeral } from '../../../spec/diagrams/operations.js';
import type { MathSpec } from '../../../spec/schema.js';
import { accuracyInWords, roundAsAsked } from '../answer.js';
import { LessonBuilder, roundingClaim } from '../lesson-builder.js';
import type { Request } from '../request.js';
import { blank } from '../tasks.js';
import { math } from '../wording.js';
import { valueResult } from './forms.js';
import { amountOf, isFraction, tenTo } from './numerals.js';

/** "Round 3.456 to 2 decimal places": the number between its two neighbours on the number line. */
export function teachRounding(request: Request, number: Expr): MathSpec | undefined {
  const rounding = isNumeral(number) && !isFraction(number) ? roundAsAsked(number, request) : undefined;
  if (!rounding || !request.phrases.has('rounding') || Math.abs(rounding.places) > 12) return undefined;
  if (request.roundingUnit && request.command?.unit && request.roundingUnit !== request.command.unit) return undefined;
  const { places, rounded } = rounding;
  const [value, gap] = [amountOf(number), tenTo(-places)];
  const lowValue = gap.mul(Rational.of(value.div(gap).floor()));
  const middle = lowValue.add(gap.div(Rational.of(2)));
  const [low, high] = [decimal(lowValue, places), decimal(lowValue.add(gap), places)];
  const line = (...marks: Expr[]): Expr => call('numberLine', low, high, ...marks);
  const accuracy = accuracyInWords(request);
  const side = value.compare(middle);
  const problem = call(request.figures === undefined ? 'round' : 'significant', number, num(request.figures ?? places));
  const counting =
    request.figures === undefined ? '' : 'Significant figures are counted from the first digit that is not zero. ';
  const halfway = list([decimal(middle), quoted('halfway')]);

  const lesson = new LessonBuilder(request, {
    title: `Round to ${accuracy}`,
    problem,
    aim: 'Round by finding the nearer neighbour.',
  });
  lesson.honour('rounding').open({ ask: `Round ${math(number)} to ${accuracy}.`, picture: line(number) });
  lesson.step({
    title: 'Find the neighbours',
    text: `${counting}The answer is a multiple of ${math(decimal(gap))}. The nearest ones are ${math(low)} and ${math(high)}.`,
    claims: [{ kind: 'relation', ops: ['<=', '<'], sides: [low, number, high] }],
  });
  lesson.step({
    title: 'Compare with halfway',
    text:
      side === 0
        ? 'The number is exactly halfway. By convention it goes to the neighbour further from zero.'
        : `Halfway is ${math(decimal(middle))}. The number is ${side < 0 ? 'below' : 'above'} that.`,
    claims: [relation(number, side === 0 ? '=' : side < 0 ? '<' : '>', decimal(middle))],
    picture: side === 0 ? line(halfway) : line(number, halfway),
  });
  const claim = roundingClaim(rounding);
  lesson.step({
    title: 'Go to the nearer one',
    text: `To ${accuracy}, the number is ${math(rounded)}. The first digit dropped tells the same: 5 or more rounds away from zero.`,
    claims: [claim],
    picture: value.equals(amountOf(rounded)) ? line(number) : line(number, list([number, rounded, quoted('round')])),
    task: blank(`What is ${math(number)} to ${accuracy}?`, rounded, call('round', number, num(places))),
  });
  return lesson.finish(valueResult(rounded), [claim]);
}
