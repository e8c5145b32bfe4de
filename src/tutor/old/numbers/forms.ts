import { call, decimal, equation, neg, num, quotient, relation, sum } from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import { absBig, gcdBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { leadingPlace, type Result } from '../answer.js';
import type { LessonBuilder } from '../lesson-builder.js';
import { blank } from '../tasks.js';
import { counted, math } from '../wording.js';
import { reducing } from './fractions.js';
import {
  amountOf,
  asMixed,
  HUNDRED,
  hasDecimal,
  hasMixed,
  isFraction,
  over,
  percent,
  placesOf,
  tenTo,
  times,
  written,
} from './numerals.js';
import { bars, hundredSquare, shift } from './pictures.js';

// Each of these takes a lesson whose last line is a written number, and rewrites that number.

const LONGEST_REPEAT = 12;
const signedAs = (value: Rational, size: Expr): Expr => (value.sign < 0 ? neg(size) : size);
export const valueResult = (value: Expr, text?: string): Result => ({
  kind: 'value',
  values: [value],
  ...(text && { text }),
});

export function toFraction(lesson: LessonBuilder): Result {
  const { line } = lesson;
  const value = amountOf(line);
  const size = line.kind === 'neg' ? line.arg : line;
  if (size.kind === 'sum') {
    const [whole, part] = size.terms as [Expr, Expr];
    const [top, bottom] = part.kind === 'quotient' ? [part.top, part.bottom] : [part, num(1)];
    const pieces = sum(times(whole, bottom), top);
    const count = value.abs().mul(amountOf(bottom));
    lesson.step({
      title: 'Count all the pieces',
      text: `Each whole holds ${math(bottom)} pieces, and there are ${math(top)} more.`,
      to: [signedAs(value, quotient(pieces, bottom)), signedAs(value, quotient(num(count), bottom))],
      picture: bars(size, quotient(num(count), bottom)),
      task: blank(`How many pieces of size ${math(quotient(num(1), bottom))} are there in all?`, num(count), pieces),
    });
  } else if (hasDecimal(line)) {
    const places = placesOf(value);
    const fraction = { top: value.mul(tenTo(places)).top, bottom: tenTo(places).top };
    lesson.step({
      title: 'Read the place value',
      text: `With ${counted(places, 'decimal place')}, the last digit counts pieces of size ${math(num(tenTo(-places)))}.`,
      to: written(fraction),
      picture: hundredSquare(written(fraction), value) ?? shift(value, places),
      task: blank(
        `Write it over ${fraction.bottom}. What is the numerator?`,
        num(fraction.top),
        times(line, num(fraction.bottom)),
      ),
    });
    for (const step of reducing(fraction, true)) lesson.step(step);
  }
  return valueResult(num(value));
}

export function toMixed(lesson: LessonBuilder): Result {
  const value = amountOf(lesson.line);
  if (hasDecimal(lesson.line)) toFraction(lesson);
  const [top, bottom, whole] = [absBig(value.top), value.bottom, value.abs().floor()];
  if (whole > 0n && bottom > 1n && !hasMixed(lesson.line)) {
    lesson.step({
      title: 'Take out the wholes',
      text: `Every ${bottom} pieces make a whole. ${top} pieces make ${counted(whole, 'whole')}, with ${top % bottom} left over.`,
      to: [
        signedAs(value, quotient(sum(times(num(whole), num(bottom)), num(top % bottom)), num(bottom))),
        asMixed(value),
      ],
      picture: bars(num(value), asMixed(value)),
      task: lesson.hasTask
        ? undefined
        : blank(`How many times does ${bottom} go into ${top}?`, num(whole), call('floor', num(value.abs()))),
    });
  }
  return valueResult(asMixed(value));
}

/** The digits of a decimal that never ends, as "0.8333…", and the block that repeats if it is short. */
function recurring(value: Rational): { text: string; block?: string } {
  const seen: bigint[] = [];
  let digits = '';
  let rest = absBig(value.top) % value.bottom;
  for (; !seen.includes(rest) && seen.length < LONGEST_REPEAT; rest = (rest * 10n) % value.bottom) {
    seen.push(rest);
    digits += (rest * 10n) / value.bottom;
  }
  const block = seen.includes(rest) ? digits.slice(seen.indexOf(rest)) : undefined;
  const more = block?.repeat(block.length > 2 ? 1 : 2) ?? '';
  return { text: `${value.sign < 0 ? '−' : ''}${value.abs().floor()}.${digits}${more}…`, block };
}

export function toDecimal(lesson: LessonBuilder): Result {
  const value = amountOf(lesson.line);
  if (!isFraction(lesson.line)) return valueResult(decimal(value));
  if (value.toDecimal() === undefined) {
    const { text, block } = recurring(value);
    const places = Math.max(4, 3 - leadingPlace(value), (lesson.request.places ?? 0) + 2);
    const tenths = times(num(10), num(value.abs().sub(Rational.of(value.abs().floor()))));
    lesson.step({
      title: 'Divide',
      text: `A fraction is a division. ${math(over(num(value.top), num(value.bottom)))} never comes out even: ${block ? `a remainder comes round again, so ${block} repeats for ever` : 'it goes on for ever'}, as ${text}`,
      claims: [relation(num(value), '≈', decimal(value, places))],
      picture: hundredSquare(num(value), value),
      task: lesson.hasTask
        ? undefined
        : blank(
            'Divide the top by the bottom. What is the first digit after the point?',
            num(Number(/\.(\d)/.exec(text)?.[1])),
            call('floor', tenths),
          ),
    });
    return valueResult(num(value), `${pretty(num(value))} ≈ ${pretty(decimal(value, places))} (recurring)`);
  }
  const scale = tenTo(placesOf(value));
  const [factor, top] = [num(scale.top / value.bottom), num(absBig(value.top))];
  const scaled = written({ top: value.mul(scale).top, bottom: scale.top });
  if (scale.top !== value.bottom) {
    lesson.step({
      title: `Make the denominator ${scale}`,
      text: `Decimals count tenths, hundredths and so on. Multiply the top and the bottom by ${math(factor)}.`,
      to: [num(value), signedAs(value, quotient(times(top, factor), times(num(value.bottom), factor))), scaled],
      picture: hundredSquare(scaled, value),
      task: blank(
        `What must ${value.bottom} be multiplied by to make ${scale}?`,
        factor,
        over(num(scale), num(value.bottom)),
      ),
    });
  }
  lesson.step({
    title: 'Write the decimal',
    text: `Dividing by ${scale} moves the point ${counted(placesOf(value), 'place')} to the left.`,
    to: decimal(value),
    picture: shift(value.mul(scale), -placesOf(value)),
    task: lesson.hasTask ? undefined : blank(`What is ${math(scaled)} as a decimal?`, decimal(value), scaled),
  });
  return valueResult(decimal(value));
}

export function toPercent(lesson: LessonBuilder): Result {
  const value = amountOf(lesson.line);
  const rate = value.mul(HUNDRED);
  const ends = value.toDecimal() !== undefined;
  if (ends) toDecimal(lesson);
  const product = times(lesson.line, num(100));
  const shown = ends ? decimal(rate) : asMixed(rate);
  lesson.step({
    title: 'Count the hundredths',
    text: `Percent means "out of 100", so multiply by 100${ends ? ': the point moves 2 places to the right' : ''}.`,
    to: [percent(product), percent(shown)],
    picture: hundredSquare(percent(shown), value) ?? shift(value, 2),
    task: blank(`What is ${math(product)}?`, decimal(rate), product),
  });
  lesson.step({
    title: 'Check',
    text: 'Dividing by 100 leads back to the number.',
    claims: [equation(over(shown, num(100)), decimal(value))],
  });
  return { ...valueResult(decimal(rate), ends ? undefined : `${pretty(shown)}% ≈ ${rate.toFixed(2)}%`), unit: '%' };
}

/** The step for a number that needed no work, so that even this lesson asks something. */
export function confirmSimplest(lesson: LessonBuilder): void {
  const value = amountOf(lesson.line);
  const [top, bottom] = [num(absBig(value.top)), num(value.bottom)];
  if (!isFraction(lesson.line)) {
    lesson.step({
      title: 'Nothing to work out',
      text: `${math(lesson.line)} is one number already.`,
      claims: [equation(lesson.line, decimal(value))],
    });
    return;
  }
  lesson.step({
    title: 'Look for a common factor',
    text: `${math(top)} and ${math(bottom)} share no factor but 1, so the fraction is in lowest terms already.`,
    claims: [equation(call('gcd', top, bottom), num(1))],
    task: blank(
      `What is the largest number that divides both ${math(top)} and ${math(bottom)}?`,
      num(gcdBig(value.top, value.bottom)),
      call('gcd', top, bottom),
    ),
  });
}
