import { decimal, equation, num, symbol } from '../../../expr/build.js';
import { print } from '../../../expr/print.js';
import { LessonBuilder } from '../lesson-builder.js';
import { amountText, HUNDRED, times } from '../numbers/numerals.js';
import type { Topic } from '../request.js';
import { inWords } from '../wording.js';
import { binomial } from './binomial.js';
import { teachComplement } from './complement.js';
import { listing, type Method, oneTrial, statementOf } from './counting.js';
import { addExpectation, asOneTrial } from './expectation.js';
import { type Experiment, isNumeric, sizeOf } from './experiment.js';
import { asCoins } from './family.js';
import { MENTIONS_CHANCE, type Question, readQuestion } from './reading.js';
import { teachStated } from './stated.js';
import { tree } from './tree.js';

/** With more outcomes than this, a formula is much quicker to prove than a count of them all. */
const MOST_STATED = 256;

function methodFor(question: Question): Method | undefined {
  const { trials } = question.experiment;
  const suitsGrid =
    trials.length === 2 && trials.some(isNumeric) && trials.every(({ outcomes }) => outcomes.length <= 12);
  const methods = suitsGrid
    ? [listing, tree]
    : trials.length > 3
      ? [binomial, tree, listing]
      : [tree, listing, binomial];
  return methods.reduce((found, method) => found ?? method(question), oneTrial(question));
}

function describe({ trials, isIndependent }: Experiment): string {
  const [device] = trials;
  const descriptions = trials.map(({ description }) => description);
  if (!device || new Set(descriptions).size > 1) return inWords(descriptions);
  const count = trials.length;
  if (device.kind !== 'bag' && device.kind !== 'deck')
    return count > 1 ? `${count} independent results of ${device.description}` : device.description;
  if (count === 1) return `one draw from ${device.description}`;
  return `${count} draws ${isIndependent ? 'with' : 'without'} replacement from ${device.description}`;
}

/** Dice, coins, spinners, cards and bags. */
export const probability: Topic = {
  name: 'probability',
  teach(request) {
    // "All are not heads" means "none are" to some and "not all are" to others.
    if (/\ball (?:\w+ ){0,3}(?:are|do|will) not\b/i.test(request.text)) return undefined;
    // Tidying mends spellings, which would change the letters that are drawn.
    const [, drawn] = /\bword:? ["'“‘]?([a-z]+)/i.exec(request.original) ?? [];
    if (drawn && !new RegExp(`\\b${drawn}\\b`, 'i').test(request.text)) return undefined;
    const repeated = /\bexpect\b/i.test(request.text) ? asOneTrial(request.text) : undefined;
    if (!repeated && !MENTIONS_CHANCE.test(request.text)) return undefined;
    const family = /children/.test(request.text) ? asCoins(request) : undefined;
    const question = readQuestion(family ?? (repeated ? { ...request, text: repeated.text } : request));
    const method = question && methodFor(question);
    if (!question || !method) return teachComplement(request) ?? teachStated(request);
    const { experiment, event } = question;
    const { value, formula } = method;
    const stated = formula && sizeOf(experiment) > MOST_STATED ? formula : statementOf(question);
    const inPercent = request.form === 'percent' || request.roundingUnit === '%';
    const lesson = new LessonBuilder(
      { ...request, notices: (family ?? request).notices },
      {
        title: `${repeated ? 'Expected number' : 'Probability'}: ${event.words}`,
        problem: repeated ? times(num(repeated.repeats), stated) : inPercent ? times(num(100), stated) : stated,
      },
    );
    for (const notice of new Set(question.notices)) lesson.notice(notice);
    const name = symbol(
      lesson.object('chance', {
        is: print(stated),
        name: event.words.length > 22 ? 'probability' : `P(${event.words})`,
      }),
    );
    lesson.open({
      text: `We have ${describe(experiment)}. The event is: **${event.words}**.`,
      picture: method.opening,
    });
    method.teach(lesson, name);
    const goal = [equation(name, num(value))];
    if (repeated) {
      const expected = addExpectation(lesson, value, repeated.repeats);
      return lesson.finish({ kind: 'value', values: [decimal(expected)], text: amountText(expected) }, goal);
    }
    if (['fraction', 'simplest', 'exact', 'decimal', 'percent'].includes(request.form ?? '')) lesson.honour('form');
    if (!inPercent && request.form !== 'decimal') return lesson.finish({ kind: 'value', values: [num(value)] }, goal);
    const [amount, unit] = inPercent ? [value.mul(HUNDRED), '%'] : [value, undefined];
    lesson.step({
      title: `Write it as a ${inPercent ? 'percentage' : 'decimal'}`,
      text: `${inPercent ? 'Multiply by 100' : 'Divide the top by the bottom'}: ${amountText(amount, unit)}.`,
      claims: [equation(inPercent ? times(num(value), num(100)) : num(value), decimal(amount))],
    });
    return lesson.finish({ kind: 'value', values: [decimal(amount)], unit, text: amountText(amount, unit) }, goal);
  },
};
