import {
  and,
  call,
  constant,
  difference,
  equation,
  list,
  num,
  ONE,
  quotient,
  relation,
  symbol,
} from '../../../expr/build.js';
import { pretty } from '../../../expr/print.js';
import type { Expr } from '../../../expr/tree.js';
import { LessonBuilder } from '../lesson-builder.js';
import { minus, plus } from '../numbers/numerals.js';
import { withNotice } from '../numbers/story.js';
import { ordinalOf } from '../reading/lists.js';
import type { Topic } from '../request.js';
import { capitalised, inWords } from '../wording.js';
import { type Ask, MENTIONS_SEQUENCE, readQuestion } from './reading.js';
import { teachFromRule } from './rule.js';
import { type Found, findPattern, findPosition, findRule, findStep, findSum, findTerms, seriesOf } from './steps.js';
import { asSequence } from './stories.js';
import { N, Telling } from './telling.js';

/** The question in the claim language: the first term `a` and the step are whatever the given terms force. */
function problemOf(telling: Telling): Expr {
  const { terms, asks, isStepGiven } = telling.question;
  const [a, step] = [symbol('a'), symbol(telling.isArithmetic ? 'd' : 'r')];
  const termAt = (position: number): Expr => (position === 1 ? a : telling.after(a, num(position - 1), step));
  const general = (position: Expr): Expr => telling.after(a, difference(position, ONE), step);
  const sought = asks.flatMap((ask): Expr[] => {
    if (ask.for === 'terms') return ask.positions.map(termAt);
    if (ask.for === 'sum') return [seriesOf(general, ask.count)];
    if (!('value' in ask)) return [ask.for === 'step' ? step : general(N)];
    const place = plus(quotient(minus(telling.write(ask.value), a), step), ONE);
    return [ask.for === 'position' ? place : and(call('integer', place), relation(place, '>=', ONE))];
  });
  const givens = terms.map(({ position, value }) => equation(termAt(position), telling.write(value)));
  // A negative ratio has only whole powers.
  if (!telling.isArithmetic && telling.sequence.step.sign < 0 && asks.some((ask) => ask.for === 'rule'))
    givens.push(call('integer', N));
  return call(
    'find',
    sought.length > 1 ? list(sought) : (sought[0] as Expr),
    ...givens,
    ...(isStepGiven ? [equation(step, telling.step)] : []),
  );
}

function nameOf(ask: Ask, telling: Telling): string {
  if (ask.for === 'terms') {
    const { positions } = ask;
    return positions.length > 3
      ? `${positions.length} terms`
      : `the ${inWords(positions.map(ordinalOf))} term${positions.length > 1 ? 's' : ''}`;
  }
  if (ask.for === 'sum') return `the sum of ${ask.count} terms`;
  if ('value' in ask)
    return `${ask.for === 'position' ? 'the position of' : 'looking for'} ${pretty(telling.write(ask.value))}`;
  return ask.for === 'rule' ? 'the nth term' : `the common ${telling.stepName}`;
}

function partText(ask: Ask, values: readonly Expr[], telling: Telling): string {
  if (ask.for === 'terms')
    return values.map((value, at) => `${ordinalOf(ask.positions[at] ?? 0)} term ${pretty(value)}`).join('; ');
  const names = {
    step: `common ${telling.stepName}`,
    rule: 'nth term',
    sum: 'sum',
    position: 'position',
    membership: '',
  };
  return `${names[ask.for]} ${values.map(pretty).join()}`;
}

function partsText(asks: readonly Ask[], found: readonly Found[], telling: Telling): string {
  // A power is typeset only where it stands without words.
  if (!telling.isArithmetic && asks.some((ask) => ask.for === 'rule'))
    return found.flatMap(({ values }) => values.map(pretty)).join(' and ');
  return capitalised(asks.map((ask, at) => partText(ask, found[at]?.values ?? [], telling)).join('; '));
}

function answer(lesson: LessonBuilder, telling: Telling, ask: Ask): Found {
  if (ask.for === 'terms') return findTerms(lesson, telling, ask.positions);
  if ('value' in ask) {
    const found = findPosition(lesson, telling, ask.value);
    return ask.for === 'position' ? found : { ...found, values: [constant(found.isTerm ? 'true' : 'false')] };
  }
  if (ask.for !== 'sum') return ask.for === 'rule' ? findRule(lesson, telling) : findStep(telling);
  const { last } = telling.question;
  if (last?.position === ask.count && telling.isArithmetic) findPosition(lesson, telling, last.value);
  return findSum(lesson, telling, ask.count);
}

/** Arithmetic and geometric sequences and their sums. */
export const sequences: Topic = {
  name: 'sequences',
  teach(asking) {
    const story = /\brows?\b|digit|saves/i.test(asking.text) ? asSequence(asking.text) : undefined;
    if (!story && !MENTIONS_SEQUENCE.test(asking.text)) return undefined;
    const request = story ? withNotice(asking, story.notice) : asking;
    const question = readQuestion(story ? { ...request, text: story.text } : request);
    if (!question) return teachFromRule(request);
    const { asks, terms, last, sequence } = question;
    const telling = new Telling({
      ...question,
      inDecimals: request.form === 'decimal' || (question.inDecimals && request.form !== 'fraction'),
    });
    const wanted = inWords(asks.map((ask) => nameOf(ask, telling)));
    const lesson = new LessonBuilder(request, {
      title: `${capitalised(sequence.kind)} sequence: ${wanted}`,
      problem: problemOf(telling),
    });
    if (['decimal', 'fraction', 'simplest', 'exact'].includes(request.form ?? '')) lesson.honour('form');
    const hidden = asks.flatMap((ask) => (ask.for === 'terms' ? ask.positions : []));
    lesson.open({
      text: 'Each bar is a term, above its position in the sequence.',
      picture: telling.bars(
        terms.map(({ position }) => position),
        { hidden: hidden.length > 0 || terms.length > 1 || last ? hidden : [1, 2, 3] },
      ),
    });
    findPattern(lesson, telling);
    const found = asks.map((ask) => answer(lesson, telling, ask));
    lesson.step({
      title: 'Check',
      text: found.map(({ check }) => check.text).join(' '),
      claims: found.flatMap(({ check }) => check.claims),
    });
    const values = found.flatMap((part) => part.values);
    const kind =
      values.length > 1
        ? 'list'
        : asks[0]?.for === 'membership'
          ? 'boolean'
          : asks[0]?.for === 'rule'
            ? 'expression'
            : 'value';
    return lesson.finish(
      {
        kind,
        values,
        text: asks.length > 1 ? partsText(asks, found, telling) : undefined,
      },
      found.flatMap(({ goal }) => goal),
    );
  },
};
