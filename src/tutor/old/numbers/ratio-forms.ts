import { call, decimal, equation, num, quotient, sum } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import { Rational } from '../../../expr/rational.js';
import { plainText } from '../../../spec/markup.js';
import type { MathSpec } from '../../../spec/schema.js';
import { LessonBuilder } from '../lesson-builder.js';
import type { Request } from '../request.js';
import { blank } from '../tasks.js';
import { math } from '../wording.js';
import { HUNDRED, over, times, UNKNOWN, written } from './numerals.js';
import { amountResult } from './percent-lessons.js';
import { bars, doubleLine } from './pictures.js';
import { barModel } from './ratio-lessons.js';

/** One term of a ratio as a fraction, or a percent, of all of them. */
export function teachShareOfWhole(
  request: Request,
  names: readonly string[],
  parts: readonly bigint[],
  at: number,
  inPercent: boolean,
): MathSpec {
  const [part = 0n, total] = [parts[at], parts.reduce((all, each) => all + each)];
  const [added, share, name] = [sum(...parts.map(num)), Rational.of(part, total), names[at] ?? ''];
  const scaled = inPercent ? (line: typeof added) => times(line, num(100)) : (line: typeof added) => line;
  const lesson = new LessonBuilder(request, {
    title: `The ${inPercent ? 'percent' : 'fraction'} for ${name} in the ratio ${parts.join(' : ')}`,
    problem: scaled(quotient(num(part), added)),
    aim: 'A ratio compares parts with each other. A fraction compares a part with the whole.',
  });
  lesson.open({ text: 'Draw the ratio as bars of equal boxes.', picture: barModel(names, parts, []) });
  const unreduced = written({ top: part, bottom: total });
  lesson.step({
    title: 'Count all the boxes',
    text: `The whole is all the bars together: ${total} boxes. The bar "${plainText(name)}" has ${part} of them.`,
    to: scaled(unreduced),
    picture: bars(unreduced),
    task: blank('How many boxes make up the whole?', num(total), added),
  });
  const answer = inPercent ? share.mul(HUNDRED) : share;
  if (inPercent)
    lesson.step({
      title: 'Write it as a percent',
      text: 'The whole is 100%, so take that fraction of 100.',
      to: decimal(answer),
    });
  else if (share.bottom !== total)
    lesson.step({
      title: 'Simplify',
      text: `Divide the top and the bottom by ${total / share.bottom}.`,
      to: num(share),
      picture: bars(unreduced, num(share)),
    });
  lesson.step({
    title: 'Check',
    text: 'The fractions for all the bars add up to one whole.',
    claims: [equation(sum(...parts.map((top) => written({ top, bottom: total }))), num(1))],
  });
  return lesson.finish(inPercent ? amountResult(answer, '%') : { kind: 'value', values: [num(share)] });
}

/** A ratio in the form 1 : n or n : 1. `at` is the term that becomes 1. */
export function teachUnitRatio(request: Request, terms: readonly [Rational, Rational], at: 0 | 1): MathSpec {
  const [one, other] = [decimal(terms[at]), decimal(terms[1 - at] as Rational)];
  const given = terms.map((term) => decimal(term));
  const scaled = terms.map((term) => decimal(term.div(terms[at])));
  const [problem, answer] = [call('ratio', ...given), scaled[1 - at] ?? one];
  const form = at === 0 ? '1 : n' : 'n : 1';
  const lesson = new LessonBuilder(request, {
    title: `Write ${pretty(problem)} in the form ${form}`,
    problem: call('simplify', problem),
    aim: 'Scale both terms of a ratio alike.',
  });
  lesson.open({
    ask: `Write ${math(problem)} in the form ${form}.`,
    picture: doubleLine('first term', 'second term', given, scaled.with(1 - at, UNKNOWN)),
  });
  lesson.step({
    title: 'Divide both terms',
    text: `Dividing by ${math(one)} turns that term into 1. Do the same to the other, so that the ratio is kept.`,
    to: [call('ratio', ...given.map((term) => over(term, one))), call('ratio', ...scaled)],
    picture: doubleLine('first term', 'second term', given, scaled),
    task: blank(`When ${math(one)} becomes 1, what does ${math(other)} become?`, answer, over(other, one)),
  });
  lesson.step({
    title: 'Check',
    text: `Multiplying by ${math(one)} brings the term back.`,
    claims: [equation(times(answer, one), other)],
  });
  return lesson.finish({ kind: 'ratio', values: scaled });
}
