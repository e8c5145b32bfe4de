import { call, decimal, equation, implies, list, symbol } from '../../../expr/build.js';
import type { Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import type { MathSpec } from '../../../spec/schema.js';
import type { Result } from '../answer.js';
import { LessonBuilder } from '../lesson-builder.js';
import type { Request } from '../request.js';
import { blank } from '../tasks.js';
import { math } from '../wording.js';
import { amountText, HUNDRED, minus, percent, plus, shortAmount, times } from './numerals.js';
import {
  addPartSteps,
  addPercentCheck,
  addRateSteps,
  addWholeSteps,
  percentLine,
  rateNumeral,
  rateOf,
  type Share,
  said,
  shareOf,
} from './percent-steps.js';

const [X, P] = [symbol('x'), symbol('p')];
const AIM = 'See a percent as a number of hundredths of a whole.';

const percentText = (rate: Rational): string => shortAmount(rate, '%');

export const amountResult = (value: Rational, unit?: string): Result => ({
  kind: 'value',
  values: [decimal(value)],
  text: amountText(value, unit),
  ...(unit && { unit }),
});

/** A rise or a fall by a percent, and what the story calls it. */
export interface Change {
  readonly name: string;
  readonly falls: boolean;
}

function begin(request: Request, title: string, problem: Expr, start?: Expr): LessonBuilder {
  const lesson = new LessonBuilder(request, { title, problem, start, aim: AIM });
  return request.form === 'percent' && start?.kind === 'relation' && problem.kind === 'call' && problem.args[0] === P
    ? lesson.honour('form')
    : lesson;
}

export const finding = (request: Request, title: string, unknown: Expr, statement: Expr): LessonBuilder =>
  begin(request, title, call('find', unknown, statement), statement);

export function teachPart(request: Request, rate: Rational, whole: Rational, unit?: string): MathSpec | undefined {
  if (whole.isZero) return undefined;
  const share = shareOf(rate, whole, unit);
  const problem = times(rateOf(rate), decimal(whole));
  const lesson = begin(request, `Find ${percentText(rate)} of ${shortAmount(whole, unit)}`, problem);
  lesson.open({
    text: `"Of" means times, so this asks for ${math(problem)}.`,
    picture: percentLine(unit, [HUNDRED, whole], [rate, undefined]),
  });
  addPartSteps(lesson, share);
  addPercentCheck(lesson, share);
  return lesson.finish(amountResult(share.part, unit));
}

export function teachWhole(request: Request, rate: Rational, part: Rational, unit?: string): MathSpec | undefined {
  if (rate.isZero || part.isZero) return undefined;
  const share: Share = { rate, part, whole: part.mul(HUNDRED).div(rate), unit };
  const statement = equation(times(rateOf(rate), X), decimal(part));
  const lesson = finding(request, `${shortAmount(part, unit)} is ${percentText(rate)} of what?`, X, statement);
  lesson.open({
    text: `Call the whole ${math(X)}. Then ${math(statement)}.`,
    picture: percentLine(unit, [rate, part], [HUNDRED, undefined]),
  });
  addWholeSteps(lesson, share, X);
  addPercentCheck(lesson, share);
  return lesson.finish(amountResult(share.whole, unit));
}

export function teachRate(request: Request, part: Rational, whole: Rational, unit?: string): MathSpec | undefined {
  if (whole.isZero) return undefined;
  const share: Share = { rate: part.div(whole).mul(HUNDRED), whole, part, unit };
  const statement = equation(times(percent(P), decimal(whole)), decimal(part));
  const lesson = finding(
    request,
    `What percent of ${shortAmount(whole, unit)} is ${shortAmount(part, unit)}?`,
    P,
    statement,
  );
  lesson.open({
    text: `Call the percent ${math(P)}. Then ${math(statement)}.`,
    picture: percentLine(unit, [HUNDRED, whole], [undefined, part]),
  });
  addRateSteps(lesson, share, P);
  addPercentCheck(lesson, share);
  return lesson.finish(amountResult(share.rate, '%'));
}

/** The amount after a discount, a tax or any other change; with `both`, the size of the change as well. */
export function teachNewAmount(
  request: Request,
  share: Share,
  { name, falls }: Change,
  both = false,
): MathSpec | undefined {
  const { rate, whole, part, unit } = share;
  if (whole.sign <= 0 || rate.sign <= 0 || (falls && rate.compare(HUNDRED) > 0)) return undefined;
  const within = (line: Expr): Expr => (falls ? minus : plus)(decimal(whole), line);
  const change = times(rateOf(rate), decimal(whole));
  const after = shareOf(falls ? HUNDRED.sub(rate) : HUNDRED.add(rate), whole, unit);
  const lesson = begin(
    request,
    `${falls ? 'Decrease' : 'Increase'} ${shortAmount(whole, unit)} by ${percentText(rate)}`,
    both ? list([change, within(change)]) : within(change),
    within(change),
  );
  lesson.open({
    text: `The ${name} is ${math(rateOf(rate))} of ${said(whole, unit)}, and it is ${falls ? 'taken off' : 'added on'}.`,
    picture: percentLine(unit, [HUNDRED, whole], [rate, undefined]),
  });
  addPartSteps(lesson, share, within);
  lesson.step({
    title: `${falls ? 'Take off' : 'Add on'} the ${name}`,
    text: `That ${falls ? 'leaves' : 'makes'} ${said(after.part, unit)}, which is ${math(rateOf(after.rate))} of the first amount.`,
    to: decimal(after.part),
    picture: percentLine(unit, [HUNDRED, whole], [rate, part], [after.rate, after.part]),
  });
  addPercentCheck(lesson, after);
  if (!both) return lesson.finish(amountResult(after.part, unit));
  const text = `The ${name} is ${amountText(part, unit)} and the new amount is ${amountText(after.part, unit)}`;
  return lesson.finish({ kind: 'list', values: [decimal(part), decimal(after.part)], text, unit }, [
    equation(change, decimal(part)),
    equation(within(change), decimal(after.part)),
  ]);
}

/** The amount before a change, from the amount after it; with `wantsChange`, the size of the change instead. */
export function teachOriginalAmount(
  request: Request,
  rate: Rational,
  after: Rational,
  { name, falls }: Change,
  unit?: string,
  wantsChange = false,
): MathSpec | undefined {
  const left = falls ? HUNDRED.sub(rate) : HUNDRED.add(rate);
  if (left.sign <= 0 || rate.sign <= 0 || after.sign <= 0) return undefined;
  const share: Share = { rate: left, part: after, whole: after.mul(HUNDRED).div(left), unit };
  const join = falls ? minus : plus;
  const change = times(rateOf(rate), X);
  const statement = equation(join(X, change), decimal(after));
  const lesson = finding(
    request,
    `Undo the ${percentText(rate)} ${name} that gave ${shortAmount(after, unit)}`,
    wantsChange ? change : X,
    statement,
  );
  lesson.open({
    text: `The ${name} is a percent of the original amount, ${math(X)}, so ${math(statement)}.`,
    picture: percentLine(unit, [HUNDRED, undefined], [rate, undefined]),
  });
  lesson.step({
    title: 'Which percent is known?',
    text: `The original is 100%. After the ${name}, ${said(after, unit)} is ${math(rateOf(left))} of it.`,
    to: equation(times(rateOf(left), X), decimal(after)),
    picture: percentLine(unit, [left, after], [HUNDRED, undefined]),
    task: blank(
      `What percent of the original is ${said(after, unit)}?`,
      decimal(left),
      join(decimal(HUNDRED), rateNumeral(rate)),
    ),
  });
  addWholeSteps(lesson, share, X);
  const size = share.whole.sub(after).abs();
  if (wantsChange)
    lesson.step({
      title: `Find the ${name}`,
      text: `The ${name} is the gap between the two amounts, ${said(size, unit)}. It is ${math(rateOf(rate))} of the original, not of ${said(after, unit)}.`,
      claims: [equation(times(rateOf(rate), decimal(share.whole)), decimal(size))],
      picture: percentLine(unit, [HUNDRED, share.whole], [left, after], [rate, size]),
    });
  addPercentCheck(lesson, share);
  return wantsChange
    ? lesson.finish(amountResult(size, unit), [implies(statement, equation(change, decimal(size)))])
    : lesson.finish(amountResult(share.whole, unit));
}

/**
 * A change as a percent of where it began. A fall is negative unless the question already calls it one. With `both`,
 * the size of the change is given too.
 */
export function teachPercentChange(
  request: Request,
  from: Rational,
  to: Rational,
  asFall: boolean,
  unit?: string,
  both = false,
): MathSpec | undefined {
  if (from.sign <= 0) return undefined;
  const part = asFall ? from.sub(to) : to.sub(from);
  const share: Share = { rate: part.div(from).mul(HUNDRED), whole: from, part, unit };
  const portion = times(percent(P), decimal(from));
  const gap = asFall ? minus(decimal(from), decimal(to)) : minus(decimal(to), decimal(from));
  const statement = equation((asFall ? minus : plus)(decimal(from), portion), decimal(to));
  const name = to.compare(from) < 0 ? 'decrease' : 'increase';
  const lesson = finding(
    request,
    `The percent ${name} from ${shortAmount(from, unit)} to ${shortAmount(to, unit)}`,
    both ? list([gap, P]) : P,
    statement,
  );
  lesson.open({
    text: `A change is measured against where it began, so ${said(from, unit)} is 100%.`,
    picture: percentLine(unit, [HUNDRED, from], [undefined, to]),
  });
  lesson.step({
    title: 'Find the change',
    text: `From ${said(from, unit)} to ${said(to, unit)} is ${name === 'increase' ? 'an' : 'a'} ${name} of ${said(part.abs(), unit)}.`,
    to: [equation(portion, gap), equation(portion, decimal(part))],
    picture: percentLine(unit, [HUNDRED, from], [undefined, part]),
    task: blank(`By how much did it ${name}?`, decimal(part.abs()), call('abs', gap)),
  });
  addRateSteps(lesson, share, P);
  const size = amountText(share.rate.abs(), '%');
  const reached = shareOf(to.div(from).mul(HUNDRED), from, unit);
  addPercentCheck(lesson, reached, `The ${name} takes 100% to ${math(rateOf(reached.rate))}. `);
  if (both)
    return lesson.finish(
      {
        kind: 'list',
        values: [decimal(part), decimal(share.rate)],
        text: `${amountText(part, unit)}, which is ${size}`,
      },
      [equation(gap, decimal(part)), implies(statement, equation(P, decimal(share.rate)))],
    );
  const text = part.sign < 0 ? `${amountText(share.rate, '%')}, a decrease` : part.isZero ? size : `${size} ${name}`;
  return lesson.finish({ ...amountResult(share.rate, '%'), text });
}
