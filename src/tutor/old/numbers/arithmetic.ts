import { call, equation, num, symbol } from '../../../expr/build.js';
import { approximate } from '../../../expr/numeric.js';
import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { contains, symbolsOf } from '../../../expr/walk.js';
import { isNumeral } from '../../../spec/diagrams/operations.js';
import type { MathSpec } from '../../../spec/schema.js';
import type { Result } from '../answer.js';
import { LessonBuilder } from '../lesson-builder.js';
import type { Form, Request, Topic, Verb } from '../request.js';
import { blank } from '../tasks.js';
import { isStatement, math } from '../wording.js';
import { confirmSimplest, toDecimal, toFraction, toMixed, toPercent, valueResult } from './forms.js';
import { amountOf, amountText, asMixed, hasDecimal, hasMixed, isFraction, percent } from './numerals.js';
import { readOperationStory } from './operation-stories.js';
import { hundredSquare, shift, tree } from './pictures.js';
import { teachRounding } from './rounding.js';
import {
  combineScientific,
  hasScientific,
  isNormal,
  scientificOf,
  scientificPair,
  toOrdinary,
  toScientific,
  withScientificGrouped,
} from './scientific.js';
import { withMixedRead, withNotice } from './story.js';
import { addWorking, checkStep, openingPicture, type Working, workOut } from './working.js';

const VERBS = new Set<Verb | undefined>([
  undefined,
  'evaluate',
  'simplify',
  'solve',
  'add',
  'subtract',
  'multiply',
  'divide',
  'expand',
  'convert',
  'round',
]);
const FORM_NAMES = new Map<Form | undefined, string>([
  ['fraction', 'as a fraction'],
  ['mixed-number', 'as a mixed number'],
  ['decimal', 'as a decimal'],
  ['percent', 'as a percent'],
  ['scientific', 'in scientific notation'],
]);
const isPercent = (expr: Expr): boolean => expr.kind === 'call' && expr.name === 'percent';

/** `80 + 15%` means 92 on a calculator and 80.15 on paper. The percent topic takes the plain case; this declines the rest. */
const addsPercentToNumber = (expr: Expr): boolean =>
  contains(expr, (node) => {
    const kinds = node.kind === 'sum' ? node.terms.map((term) => isPercent(term.kind === 'neg' ? term.arg : term)) : [];
    return (
      kinds.includes(true) &&
      kinds.includes(false) &&
      pretty(node.kind === 'sum' ? (node.terms[0] as Expr) : node) !== '1'
    );
  });

/** Brings the last line, a written number, into the form asked for or else the one that suits the question. */
export function finishNumber(lesson: LessonBuilder, question: Expr, form: Form | undefined): Result | undefined {
  if (FORM_NAMES.has(form)) lesson.honour('form');
  const value = amountOf(lesson.line);
  const ends = value.toDecimal() !== undefined;
  const { unit } = lesson.request.command ?? {};
  if (form === 'fraction') return toFraction(lesson);
  if (form === 'mixed-number') return toMixed(lesson);
  if (form === 'percent') return toPercent(lesson);
  if (form === 'decimal') return toDecimal(lesson);
  if (form === 'scientific') return ends && toDecimal(lesson) ? toScientific(lesson) : undefined;
  if (!isFraction(lesson.line) || (ends && hasDecimal(question))) return toDecimal(lesson);
  const result = hasMixed(lesson.line) ? toMixed(lesson) : toFraction(lesson);
  const isImproper = value.abs().floor() > 0n;
  if (hasMixed(question) && isImproper) toMixed(lesson);
  if (unit || hasDecimal(question)) return { ...result, text: amountText(value, unit) };
  return isImproper && !hasMixed(lesson.line)
    ? { ...result, text: `${value.toString().replace('-', '−')} = ${pretty(asMixed(value))}` }
    : { ...result, text: pretty(lesson.line) };
}

function titleOf({ start, stages }: Working, form: string | undefined): string {
  const shown = pretty(start);
  if (form && stages.length <= 1) return `Write ${shown.length > 40 ? 'a number' : shown} ${form}`;
  return shown.length > 40 ? 'Order of operations' : `${stages.length === 0 ? 'Simplify' : 'Work out'} ${shown}`;
}

function teachScientific(request: Request, expr: Expr, form: Form | undefined): MathSpec | undefined {
  const [single, pair] = [scientificOf(expr), scientificPair(expr)];
  if ((!single && !pair) || (form && form !== 'decimal' && form !== 'scientific')) return undefined;
  const wantsOrdinary = form === 'decimal' || (!form && single !== undefined);
  const title = single
    ? `Write ${pretty(expr)} ${wantsOrdinary ? 'as an ordinary number' : 'in scientific notation'}`
    : 'Calculate in scientific notation';
  const lesson = new LessonBuilder(request, {
    title,
    problem: expr,
    aim: 'See a power of ten as a move of the decimal point.',
  }).honour('form');
  lesson.open({
    ask: `Write ${math(expr)} ${wantsOrdinary ? 'as an ordinary number' : 'in scientific notation'}.`,
    picture: (single && shift(single.digits, 0)) ?? tree(expr),
  });
  if (pair?.sign === '÷' && request.command?.maths[0]?.kind === 'product') {
    lesson.notice(
      'Each power of ten is read as part of the number before it, so the whole second number is the divisor.',
    );
  }
  if (pair) combineScientific(lesson, pair);
  const combined = scientificOf(lesson.line);
  if (!combined) return undefined;
  if (single && !wantsOrdinary && isNormal(single)) {
    lesson.step({
      title: 'Nothing to change',
      text: 'One digit that is not zero is before the point, so this is scientific notation already.',
    });
  }
  const result = wantsOrdinary ? toOrdinary(lesson, combined) : toScientific(lesson);
  return result && lesson.finish(result);
}

/** "Standard form" is scientific notation in the UK and an ordinary number in the US: take the one that changes something. */
function formFor({ form }: Request, expr: Expr): Form | undefined {
  if (form === 'simplest' || form === 'exact' || form === 'positive-exponents') return undefined;
  if (form !== 'standard') return form;
  const single = scientificOf(expr);
  return single && isNormal(single) ? 'decimal' : 'scientific';
}

function teachWorking(request: Request, expr: Expr, form: Form | undefined): MathSpec | undefined {
  const isDivision =
    expr.kind === 'quotient' && expr.style === 'obelus' && form !== 'fraction' && form !== 'mixed-number';
  const working = workOut(expr, hasDecimal(expr) || isDivision || request.command?.unit !== undefined);
  if (!working) return undefined;
  const isExact = isNumeral(working.end);
  if (
    !isExact &&
    (!Number.isFinite(approximate(working.end)) || !(request.phrases.has('rounding') && (!form || form === 'decimal')))
  )
    return undefined;
  const formName = FORM_NAMES.get(form);
  const p = symbol('p');
  const problem = form === 'percent' ? call('find', p, equation(percent(p), expr)) : expr;
  const lesson = new LessonBuilder(request, {
    title: titleOf(working, formName),
    problem,
    start: expr,
    aim: 'Do one operation at a time, in the right order, and see why it works.',
  });
  if (request.method === 'order-of-operations') lesson.honour('method');
  const isConversion = formName !== undefined && (isNumeral(expr) || isPercent(expr));
  const asOne =
    isConversion && isNumeral(working.end) && form !== 'scientific' && form !== 'mixed-number' && !hasMixed(expr)
      ? hundredSquare(expr, amountOf(working.end))
      : undefined;
  const picture =
    asOne ?? (isNumeral(expr) && !isFraction(expr) ? shift(amountOf(expr), 0) : undefined) ?? openingPicture(working);
  if (request.method === 'number-line' && picture.kind === 'call' && picture.name === 'numberJumps')
    lesson.honour('method');
  lesson.open({
    ask: `${isConversion ? 'Write' : isNumeral(expr) ? 'Simplify' : 'Work out'} ${math(expr)}${formName ? ` ${formName}` : ''}.`,
    picture,
  });
  if (isConversion && isPercent(expr)) {
    const text = 'Percent means "out of 100", so divide by 100: the point moves 2 places to the left.';
    lesson.step({
      title: 'Out of a hundred',
      text,
      to: [
        { kind: 'quotient', top: expr.kind === 'call' ? (expr.args[0] as Expr) : expr, bottom: num(100) },
        working.end,
      ],
      task: blank(`What is ${math(expr)} as a number?`, working.end, expr),
    });
  } else addWorking(lesson, working);
  if (!isExact) return lesson.honour('form').finish(valueResult(working.end));

  const result = finishNumber(lesson, expr, form);
  if (result && lesson.stepCount === 1) confirmSimplest(lesson);
  const check = form === 'percent' || form === 'scientific' ? undefined : checkStep(working);
  if (check) lesson.step(check);
  return result && lesson.finish(result);
}

/** Any calculation without letters whose answer is rational, or is to be rounded. */
export const arithmetic: Topic = {
  name: 'arithmetic',
  teach(asking) {
    const request = withMixedRead(asking);
    const { command } = request;
    const story = command ? undefined : readOperationStory(request);
    if (story) return teachCalculation(withNotice(request, story.why), story.expr, story.unit);
    const [given, more] = command?.maths ?? [];
    if (!command || !given || more || !VERBS.has(command.verb) || command.given.size > 0) return undefined;
    if (/\d{40}/.test(request.text) || isStatement(given) || symbolsOf(given).length > 0 || addsPercentToNumber(given))
      return undefined;
    const expr = withScientificGrouped(given);
    const isPowerOfScientific = expr.kind === 'power' && scientificOf(expr.base) && !request.phrases.has('rounding');
    const form = formFor(request, expr) ?? (isPowerOfScientific ? 'scientific' : undefined);
    const rounds = request.phrases.has('rounding');
    if ((command.verb === 'convert' && !request.form && !rounds) || (command.verb === 'round' && !rounds))
      return undefined;
    if (rounds && form && form !== 'decimal' && form !== 'percent') return undefined;
    return (
      (form ? undefined : teachRounding(request, expr)) ??
      (hasScientific(expr) ? teachScientific(request, expr, form) : undefined) ??
      teachWorking(request, expr, form)
    );
  },
};

/** The lesson for the calculation that a worded problem comes down to. */
export const teachCalculation = (request: Request, expr: Expr, unit?: string): MathSpec | undefined =>
  arithmetic.teach({ ...request, command: { verb: 'simplify', maths: [expr], given: new Map(), unit } });
