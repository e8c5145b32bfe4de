import { call, decimal, difference, equation, num, ONE, sum, symbol } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import type { MathSpec } from '../../../spec/schema.js';
import { barChart } from '../charts.js';
import { LessonBuilder } from '../lesson-builder.js';
import { HUNDRED, isFraction } from '../numbers/numerals.js';
import { numeralFrom } from '../reading/lists.js';
import { NUMBER } from '../reading/words.js';
import type { Request } from '../request.js';
import { blank } from '../tasks.js';
import { math } from '../wording.js';

const CHANCE = '(?:the )?(?:probability|chance) (?:that |of |(?=it ))';
const STORY = new RegExp(
  `^(?:if )?${CHANCE}([a-z ]+?) (?:is|=) (${NUMBER})(%?)[.,]? (?:then )?(?:what is|find|work out|calculate) ${CHANCE}([a-z ]+)$`,
);
const LIGHT_WORD = /^(?:it|there|is|are|be|being|will|does|do|the|an?)$/;
/** With these, putting in a "not" need not give the opposite event. */
const QUANTIFIER =
  /\b(?:and|or|all|both|some\w*|every\w*|each|any\w*|least|most|than|only|twice|two|three|one|if|when|never|neither|always|often|usually|ever|nobody|none|many|few)\b/;

const stemsOf = (phrase: string): string[] =>
  phrase
    .split(' ')
    .filter((word) => !LIGHT_WORD.test(word))
    .map((word) => word.replace(/(?<=...)(?:ing|es|s|e)$/, '').replace(/(.)\1$/, '$1'));

/** "A bus " in "a bus is late", for which the question may say "it". */
const subjectOf = (phrase: string): string => /^.*? (?=is |will |being )|^(?:it|he|she) /.exec(phrase)?.[0] ?? '';

/** Whether two phrases differ by just one "not". */
function areOpposite(first: string, second: string): boolean {
  const isDenial = (stem: string): boolean => stem === 'not' || stem === 'no';
  const [a, b] = [first, second].map((phrase) =>
    stemsOf(phrase)
      .filter((stem) => !isDenial(stem))
      .join(' '),
  );
  // "No rain" denies "rain", but "no bus is late" and "the buses are not late" speak of more than "a bus".
  const isOfOne = (phrase: string): boolean => /\b(?:an?|the) /.test(phrase) && !/\b(?:are|do)\b/.test(phrase);
  const widens = (one: string, other: string): boolean => isOfOne(one) && /^no [a-z]+ |\b(?:are|do) not\b/.test(other);
  return (
    a === b &&
    !widens(first, second) &&
    !widens(second, first) &&
    stemsOf(`${first} ${second}`).filter(isDenial).length === 1 &&
    !QUANTIFIER.test(first)
  );
}

/** "The probability of rain is 0.3. What is the probability that it does not rain?" */
export function teachComplement(request: Request): MathSpec | undefined {
  const text = request.text
    .toLowerCase()
    .replace(/\bp\(([a-z ]+)\) ?/g, 'probability of $1 ')
    .replace(/\bwon'?t\b/, 'will not')
    .replace(/n't\b|(?<=\b(?:does|do|is))nt\b/, ' not')
    .replace(/ (?:tomorrow|today)(?= is [^a-z]+ (?!.*\b(?:tomorrow|today)\b))/, '')
    .replace(/ (?:is|will be) on time$/, (words, _, all: string) =>
      / (?:is|will be) late is /.test(all) ? ' is not late' : words,
    )
    .replace(/= ?/, '= ')
    .trim();
  const [, given = '', amount, unit = '', asked = ''] = STORY.exec(text) ?? [];
  const known = numeralFrom(amount);
  const whole = unit ? HUNDRED : Rational.ONE;
  if (
    !known ||
    known.value.sign < 0 ||
    known.value.compare(whole) > 0 ||
    !areOpposite(given, asked.replace(/^(?:it|he|she) (?=.)/, subjectOf(given)))
  )
    return undefined;
  const rest = (isFraction(known.written) ? num : decimal)(whole.sub(known.value));
  const [all, p] = [unit ? num(100) : ONE, symbol('p')];
  const lesson = new LessonBuilder(request, {
    title: 'The probability of the opposite event',
    problem: call('find', p, equation(sum(known.written, p), all)),
    start: equation(sum(known.written, p), all),
  });
  const names = ['given', 'opposite', 'either'];
  const title = unit ? 'probability in %' : 'probability';
  lesson.open({ text: `Call it ${math(p)}${unit}.`, picture: barChart(names, [known.written, '?', '?'], [], title) });
  lesson.step({
    title: 'One of the two must happen',
    text: `The events are opposites: exactly one of them happens. So their probabilities add up to ${math(all)}${unit}.`,
    picture: barChart(names, [known.written, '?', all], [], title),
  });
  lesson.step({
    title: 'Subtract',
    text: 'The opposite event has all the probability that is left.',
    to: [equation(p, difference(all, known.written)), equation(p, rest)],
    picture: barChart(names, [known.written, rest, all], [1], title),
    task: blank(`What is ${math(p)}?`, rest, difference(all, known.written)),
  });
  lesson.step({
    title: 'Check',
    text: 'Together the two are certain.',
    claims: [equation(sum(known.written, rest), all)],
  });
  return lesson.finish({ kind: 'value', values: [rest], unit: unit || undefined });
}
