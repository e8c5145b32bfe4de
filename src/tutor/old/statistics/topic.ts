import { call, equation, list, num, quoted, quotient, symbol } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import type { MathSpec } from '../../../spec/schema.js';
import { chipRow } from '../charts.js';
import { LessonBuilder } from '../lesson-builder.js';
import { amountText, isFraction, minus, plus, times } from '../numbers/numerals.js';
import { withNotice } from '../numbers/story.js';
import type { Numeral } from '../reading/lists.js';
import type { Request, Topic } from '../request.js';
import { blank } from '../tasks.js';
import { capitalised, inWords, math } from '../wording.js';
import { checkOf, dots, FINDERS, MOST_BARS, nameOf, styled, totalOf, unnamedBars } from './measures.js';
import { withDataListed } from './named-data.js';
import { type Data, type Measure, mentionsMeasure, readQuestion, writtenOf } from './reading.js';
import { teachFromTotal } from './totals.js';

function valueText(value: Expr, data: Data): string {
  if (value.kind === 'list') return inWords(value.items.map((item) => valueText(item, data)));
  const exact = literalValue(value);
  return exact && !writtenOf(data).some(isFraction)
    ? amountText(exact, data.unit)
    : `${pretty(value)} ${data.unit ?? ''}`.trim();
}

function resultText(measure: Measure, value: Expr, data: Data): string {
  if (value.kind !== 'list') return `${measure} ${valueText(value, data)}`;
  return value.items.length > 0 ? `modes ${valueText(value, data)}` : 'no mode';
}

function measuresLesson(request: Request, data: Data, measures: readonly Measure[]): MathSpec {
  const written = writtenOf(data);
  const asked = measures.map((measure) => call(measure, ...written));
  const lesson = new LessonBuilder(request, {
    title: `Find the ${inWords(measures)} of ${written.length <= 8 ? written.map(pretty).join(', ') : `${written.length} values`}`,
    problem: asked.length > 1 ? list(asked) : (asked[0] as Expr),
  });
  lesson.open({ text: `There are ${written.length} values.`, picture: chipRow(written) });
  const results = measures.map((measure) => {
    const name = nameOf(lesson, measure, data);
    return { measure, name, value: FINDERS[measure](lesson, data, name) };
  });
  const checks = results.map(({ measure, value }) => checkOf(measure, data, value));
  const centre = results.find(({ measure }) => measure === 'mean' || measure === 'median');
  lesson.step({
    title: 'Check',
    text: checks.map(({ text }) => text).join(' '),
    claims: checks.flatMap(({ claims }) => claims),
    picture:
      centre && written.length <= MOST_BARS ? dots(data, list([centre.value, quoted(centre.measure)])) : undefined,
  });
  if (request.form === 'decimal' || request.form === 'simplest' || request.form === 'exact') lesson.honour('form');

  const goal = results.map(({ name, value }) => equation(name, value));
  const values = results.map(({ value }) => value);
  const [first] = values as [Expr];
  const text = capitalised(results.map(({ measure, value }) => resultText(measure, value, data)).join('; '));
  const { unit } = data;
  if (values.length > 1) return lesson.finish({ kind: 'list', values, text, unit }, goal);
  if (first.kind !== 'list') return lesson.finish({ kind: 'value', values, text: valueText(first, data), unit }, goal);
  return lesson.finish({ kind: first.items.length > 0 ? 'list' : 'none', values: first.items, text, unit }, goal);
}

function missingLesson(request: Request, data: Data, mean: Numeral, letter: string): MathSpec {
  const [known, unknown] = [writtenOf(data), symbol(letter)];
  const count = known.length + 1;
  const needed = mean.value.mul(Rational.of(count));
  const [whole, sofar, missing] = [needed, totalOf(data), needed.sub(totalOf(data))].map((value) =>
    styled(data, value),
  ) as [Expr, Expr, Expr];
  const stated = equation(call('mean', ...known, unknown), mean.written);
  const lesson = new LessonBuilder(request, {
    title: 'Find a missing value from the mean',
    problem: call('solve', stated, unknown),
  });
  const draw = (heights: readonly (Expr | string)[], marked: number[] = []): Expr =>
    count <= MOST_BARS ? unnamedBars(heights, marked, mean.written) : chipRow(heights, marked);
  lesson.open({
    text: `Call the missing value ${math(unknown)}. With it there are ${count} values, and their mean is ${math(mean.written)}.`,
    picture: draw([...known, '?']),
  });
  lesson.step({
    title: 'Find the total',
    text: `Levelled out, each of the ${count} values would be ${math(mean.written)}. So together they make ${math(whole)}.`,
    to: [equation(plus(...known, unknown), times(num(count), mean.written)), equation(plus(...known, unknown), whole)],
    picture: draw(Array.from({ length: count }, () => mean.written)),
    task: blank(
      `What must the ${count} values add up to?`,
      whole,
      times(num(count), mean.written),
      'The total is the mean times the number of values.',
    ),
  });
  lesson.step({
    title: 'Add the known values',
    text: `The values that we know make ${math(sofar)} of that total.`,
    to: equation(plus(sofar, unknown), whole),
    picture: draw([...known, '?']),
  });
  lesson.step({
    title: 'Find what is left',
    text: `The missing value makes up the rest: ${math(missing)}.`,
    to: [equation(unknown, minus(whole, sofar)), equation(unknown, missing)],
    picture: draw([...known, missing], [count - 1]),
  });
  lesson.step({
    title: 'Check',
    text: `With ${math(missing)} among them, the values do have mean ${math(mean.written)}.`,
    claims: [equation(quotient(plus(sofar, missing), num(count)), mean.written)],
  });
  return lesson.finish({ kind: 'roots', values: [missing], unknowns: [letter], unit: data.unit });
}

/** Mean, median, mode and range, and a missing value from the mean. */
export const statistics: Topic = {
  name: 'statistics',
  teach(asking) {
    if (!mentionsMeasure(asking.text)) return undefined;
    const listed = withDataListed(asking.text);
    const request = listed ? withNotice(asking, listed.notice) : asking;
    const question = readQuestion(listed ? { ...request, text: listed.text } : request);
    if (!question) return teachFromTotal(asking);
    return 'measures' in question
      ? measuresLesson(request, question, question.measures)
      : missingLesson(request, question, question.mean, question.letter);
  },
};
