import { call, equation, num, product, symbol } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import { LessonBuilder } from '../lesson-builder.js';
import type { Topic } from '../request.js';
import { blank } from '../tasks.js';
import { counted, math } from '../wording.js';
import { valueResult } from './forms.js';
import { minus, tenTo, written } from './numerals.js';
import { bars, shift } from './pictures.js';

const MOST_DIGITS = 8;
const NUMBER =
  /^(?:(?:write|express|convert|change|turn|what is):? )?(?:the (?:recurring|repeating) decimal )?(\d*)\.(.+)$/i;

/** The digits before the repeat and those that repeat, from `16\overline{6}`, `1(6)`, `1666...` or `3 recurring`. */
function splitDigits(tail: string): readonly [fixed: string, block: string] | undefined {
  const marked =
    /^(\d*)(?:\\(?:overline|bar|dot)\{(\d+)\}|\((\d+)\)|((?:\d[\u0304\u0305])+)|(\d\u0307(?:\d*\d\u0307)?))$/.exec(
      tail,
    );
  if (marked) return [marked[1] ?? '', marked.slice(2).join('').replace(/\D/g, '')];
  const [, digits = '', mark = ''] =
    /^(\d+) ?(\.\.\.|…|recurring|repeating|(?:\.\.\.|…) (?:recurring|repeating))$/i.exec(tail) ?? [];
  // "0.16 recurring" could repeat the 6 or the 16, so a block must be seen twice unless it is the only digit.
  const seen = /^(\d*?)(\d+?)\2+$/.exec(digits);
  return seen ? [seen[1] ?? '', seen[2] ?? ''] : digits.length === 1 && /^r/i.test(mark) ? ['', digits] : undefined;
}

/** A recurring decimal as a fraction. */
export const recurringDecimals: Topic = {
  name: 'recurring decimal',
  teach(request) {
    const [, whole = '', tail = ''] = request.form === 'fraction' ? (NUMBER.exec(request.text) ?? []) : [];
    const [fixed, block] = splitDigits(tail) ?? [];
    if (fixed === undefined || !block || (whole + fixed + block).length > MOST_DIGITS) return undefined;
    const x = symbol('x');
    const [near, far] = [tenTo(fixed.length), tenTo(fixed.length + block.length)];
    const [small, large] = [BigInt(`0${whole}${fixed}`), BigInt(`0${whole}${fixed}${block}`)];
    const multiple = (factor: Rational) => (factor.isOne ? x : product(num(factor), x));
    const statement = equation(minus(multiple(far), multiple(near)), minus(num(large), num(small)));
    const fraction = { top: large - small, bottom: far.sub(near).top };
    const value = num(Rational.of(fraction.top, fraction.bottom));
    const repeats = block.repeat(block.length > 2 ? 2 : 3);
    const shown = `${whole || 0}.${fixed}${repeats}`;

    const lesson = new LessonBuilder(request, {
      title: `Write ${shown}… as a fraction`,
      problem: call('find', x, statement),
      start: statement,
      aim: 'Subtract to cancel an endless tail.',
    });
    lesson.honour('form').open({
      ask: `Write ${shown}… as a fraction, where ${block} repeats for ever.`,
      text: `Call the number ${math(x)}.`,
      picture: shift(Rational.fromDecimal(shown), 0),
    });
    lesson.step({
      title: 'Line up the tails',
      text: `The block is ${counted(block.length, 'digit')} long. ${math(multiple(far))} is ${large}.${repeats}… and ${math(multiple(near))} is ${small}.${repeats}…, with the same endless tail. Subtracting cancels it.`,
      to: equation(multiple(far.sub(near)), num(fraction.top)),
      picture: shift(Rational.fromDecimal(shown), fixed.length + block.length),
      task: blank(
        `What is ${large}.${repeats}… minus ${small}.${repeats}…?`,
        num(fraction.top),
        minus(num(large), num(small)),
      ),
    });
    lesson.step({
      title: `Divide by ${fraction.bottom}`,
      text: 'Then reduce the fraction as far as it goes.',
      to: [equation(x, written(fraction)), equation(x, value)],
      picture: bars(value),
    });
    return lesson.finish(valueResult(value));
  },
};
