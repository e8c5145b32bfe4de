import type { MathSpec } from '../../../spec/schema.js';
import { withDigits } from '../reading/number-words.js';
import { CURRENCY, shortUnit } from '../reading/units.js';
import { NUMBER, type Words } from '../reading/words.js';
import type { Request, Topic } from '../request.js';
import { isMeasure, unitsIn } from './measures.js';
import { shortAmount } from './numerals.js';
import { type Count, isMoney, singular, teachRate } from './rate-lesson.js';
import { isOneRate } from './rate-sense.js';
import {
  isPlainName,
  isUsedUp,
  numberIn,
  pattern,
  splitStory,
  stem,
  storyWords,
  withAmountsSpelled,
  withNotice,
} from './story.js';

const VERBS =
  'cost costs travel travels travelled traveled drive drives drove run runs ran walk walks walked swim swims swam cycle cycles cycled fly flies flew go goes went cover covers read reads type types typed earn earns earned make makes made print prints paint mow wash wrap produce produces use uses used need needs needed require requires required weigh weighs weight hold holds serve serves represent represents buy buys bought pay pays paid sell sells sold charge charges fill fills pump pumps get gets using prescribe prescribes burn burns bake bakes pack packs leak leaks contain contains';
const HARMLESS = `${VERBS} can could take takes took calls far long same rate speed constant average price unit per each every recipe map scale actual distance work works working worked`;
const COUNT = `(?:(${CURRENCY}) ?(${NUMBER})|(${NUMBER})[ -]?([a-z]+)(?: of ([a-z]+))?)`;
const TIME = /^(?:s|min|h|day|week|month|year)$/;
const DISTANCE = /^(?:mm|cm|m|km|in|ft|yd|mi)$/;
const WORKER =
  /^(?:pump|tap|pipe|hose|machine|printer|tractor|truck|robot|oven|worker|helper|people|person|men|women)e?s?$/i;
const isSame = (a: Count, b: Count): boolean =>
  stem(a.noun) === stem(b.noun) && (!a.of || !b.of || stem(a.of) === stem(b.of));
function takeCounts(words: Words): Count[] | undefined {
  const counts = words.takeAll(pattern(COUNT)).map(([, currency, price, digits, noun, of]) => ({
    value: numberIn(price ?? digits),
    noun: currency ?? noun ?? '',
    of,
  }));
  const isCount = (count: (typeof counts)[number]): count is Count & typeof count =>
    count.value?.sign === 1 &&
    (isPlainName(count.noun) || /^seconds?$/.test(count.noun)) &&
    isPlainName(count.of ?? 'thing') &&
    !/^(?:mph|kph)$/.test(count.noun);
  return counts.every(isCount) ? counts : undefined;
}

/** With a time, the other amount must be something made or covered. More workers take less time, not more. */
function isDirect(text: string, [first, second]: readonly [Count, Count]): boolean {
  const [time, other] = TIME.test(stem(first.noun)) ? [first, second] : [second, first];
  if (TIME.test(stem(time.noun)) && WORKER.test(other.noun)) return false;
  if (!TIME.test(stem(time.noun)) || isMoney(other) || DISTANCE.test(stem(other.noun)))
    return !/\b(?:(?<!^an? )(?:worker|painter|builder)s?|men|share|gears?|teeth)\b/i.test(text);
  return (
    pattern(
      `\\btakes (?:[a-z]+ )?[\\d./ ]+${time.noun} to (?:read|type|paint|make|print|mow|wash|wrap) [\\d./ ]+${other.noun}`,
    ).test(text) ||
    pattern(
      `\\b(?:read|type|paint|ma[kd]e|print|produce|pump|fill|use|sell|run|walk|bake|pack|burn|leak)(?:s|e?d)? [\\d./ ]+${other.noun}(?: of \\w+)? (?:in|every|for 1) `,
    ).test(text) ||
    (pattern(`^(?:[a-z ]+:? )?[\\d.]+ ${other.noun} in `).test(text) && /rate|per/i.test(text))
  );
}

/** Whether a question asks for this kind of amount: "how far" for miles, "how many cups" for cups. */
function asksFor(question: string, count: Count): boolean {
  const named = /how many ([a-z]+)|how much ([a-z]+)/i.exec(question);
  if (/how many (?:can|could|will|would)\b/i.test(question)) return !isMoney(count) && /\bbuy\b/i.test(question);
  const noun =
    named?.[1] ??
    (named?.[2] && isPlainName(named[2]) && !/^(?:money|time|can|should)$/.test(named[2]) ? named[2] : undefined);
  if (noun) return [count.noun, count.of ?? ''].map(stem).includes(stem(noun));
  if (/how far|distance/i.test(question)) return DISTANCE.test(stem(count.noun));
  if (/how long|time/i.test(question)) return TIME.test(stem(count.noun));
  if (/^how much .* hold$/i.test(question)) return /^(?:ml|L|gal|cup)$/.test(stem(count.noun));
  if (/weigh/i.test(question)) return /^(?:m?g|kg|lb|oz|pound)$/.test(stem(count.noun));
  return /how much|cost|price|pay|earn/i.test(question) && isMoney(count);
}

function orderForUnitRate(
  question: string,
  [first, second]: readonly [Count, Count],
): readonly [Count, Count] | undefined {
  const either = [
    [first, second],
    [second, first],
  ] as const;
  const per = /\b(?:per|each|(?:in|for|does|is) an?) ([a-z]+)/i.exec(question)?.[1];
  if (per)
    return either.find(
      ([amount, count]) =>
        stem(per) === stem(count.noun) &&
        (asksFor(question, amount) ||
          question.toLowerCase().includes(`${amount.noun.toLowerCase()} per`) ||
          /\b(?:rate|speed)(?: per|$)/i.test(question)),
    );
  if (/speed/i.test(question))
    return either.find(([amount, count]) => DISTANCE.test(stem(amount.noun)) && TIME.test(stem(count.noun)));
  if (!/unit (?:rate|price|cost)/i.test(question)) return undefined;
  return (
    either.find(([amount]) => isMoney(amount)) ??
    (/rate/i.test(question) ? (either.find(([, count]) => TIME.test(stem(count.noun))) ?? either[0]) : undefined)
  );
}

/** "60 mph" and "$12 an hour" are an amount for 1 of something. */
const withRateForOne = (text: string): string =>
  text
    .replace(/\bhourly (?:pay rate|rate(?: of pay)?|pay|wage)$/i, 'rate per hour')
    .replace(/^(an? [a-z ]*recipe (?:needs|uses|requires|calls for) [^.]+)(?=\. .*\d batches)/i, '$1 for 1 batch')
    .replace(/^(?:an?|each) ([a-z]+)(?= (?:holds|weighs|costs|contains) .*\d \1e?s\b)/i, '1 $1')
    .replace(/(?<=\d) last (?:week|month)(?= for)/i, '')
    .replace(/(?<=\d) ?mph\b/i, ' miles per hour')
    .replace(/(?<=\d) ?(?:km\/h|kph)\b/i, ' km per hour')
    .replace(/(?<=\d) ?m\/s\b/i, ' m per second')
    .replace(
      /(?<=[$£€][\d.]{1,12}|\d [a-z]{1,12}) (?:per ([a-z]+)|an? (second|minute|hour|day|week|month|year))\b/i,
      ' for 1 $1$2',
    );

/** In "5 pens cost £2. How much do 8 cost?" the 8 counts pens. */
const withNounRepeated = (text: string): string =>
  text.replace(
    /^((?:if )?\d+ ([a-z]+) costs? [$£€][\d.]+?[.,]? (?:how much|what) (?:do|does|will|would|for|is|are) \d+)(?=$| cost$)/i,
    '$1 $2',
  );

const sameAmount = (first: Count, second: Count): string =>
  `${shortAmount(first.value, first.noun)} is ${shortAmount(second.value, second.noun)}.`;

/** The amount that is asked about, in the unit that the facts use for it. */
function inUnitOf(target: Count, counts: readonly Count[]): Count {
  const [unit, units] = [shortUnit(target.noun), counts.map(({ noun }) => shortUnit(noun))];
  // A day of work is not 24 hours of it, nor a week 7 days.
  const isAllDay = [unit, ...units].some((name) => /^(?:days|weeks)$/.test(name));
  const like = units.includes(unit) || isAllDay ? [] : counts.filter((_, at) => unitsIn(unit, units[at]));
  const size = like.length === 1 ? unitsIn(unit, shortUnit(like[0]?.noun ?? '')) : undefined;
  return size ? { ...target, value: target.value.mul(size), noun: like[0]?.noun ?? '' } : target;
}

const SPEED_UNITS = /(?<=\bspeed) in (?:(mph)|(kph)|([a-z]+)(?: per |\/)([a-z]+))$/i;

/** A speed in the units that are asked for, which need not be those of the journey. */
function teachSpeed(
  request: Request,
  journey: readonly Count[],
  [, mph, kph, far = '', long = 'hour']: RegExpExecArray,
): MathSpec | undefined {
  const nouns = [mph ? 'miles' : kph ? 'km' : far, long.replace(/^h$/, 'hour').replace(/^s$/, 'second')];
  const [distance, time] = journey.map(({ value, noun }, at) => {
    const size = unitsIn(shortUnit(noun), shortUnit(nouns[at] ?? ''));
    return (
      size &&
      (size.isOne
        ? journey[at]
        : { value: value.mul(size), noun: at > 0 ? `${singular(nouns[at] ?? '')}s` : (nouns[at] ?? '') })
    );
  });
  if (!distance || !time) return undefined;
  const notices = [distance, time].flatMap((count, at) =>
    count === journey[at] ? [] : sameAmount(journey[at] ?? count, count),
  );
  return teachRate(notices.reduce(withNotice, request), distance, time);
}

/** Unit rates, and stories in which two amounts are in direct proportion. */
export const rates: Topic = {
  name: 'rate',
  teach(asking) {
    if (asking.command || !/\bhow (?:m|far|long)|rate|speed|price|cost|weight|\bper\b/i.test(asking.text))
      return undefined;
    const request = withAmountsSpelled(asking);
    const text = withRateForOne(withNounRepeated(withDigits(request.text.replace(SPEED_UNITS, ''))));
    const speedUnits = SPEED_UNITS.exec(request.text);
    const words = storyWords(request, text);
    const [first, second, third, more] = takeCounts(words) ?? [];
    if (!first || !second || more) return undefined;
    const { facts, question } = splitStory({ text });
    const asked = question || facts;
    const inQuestion = pattern(COUNT).test(question) && facts !== '';
    const comesFirst = inQuestion && !text.startsWith(facts.slice(0, 3));
    // In "240 km at 80 km per hour" the rate is the last two.
    const endsOnRate =
      !inQuestion &&
      third?.value.isOne === true &&
      [second, third].some((count) => isSame(inUnitOf(first, [count]), count)) &&
      / at \S+ \S+ for 1 /i.test(text);
    const [a, b, sought] = third && (comesFirst || endsOnRate) ? [second, third, first] : [first, second, third];
    const target = sought && inUnitOf(sought, [a, b]);
    const nouns = [a, b].flatMap(({ noun, of = '' }) => [noun, singular(noun), `${noun}s`, of]).join(' ');
    const packaging = [a, b].some(({ noun }) => DISTANCE.test(stem(noun)))
      ? ''
      : 'bag box drink bottle jar carton pack';
    if (
      isSame(a, b) ||
      !isDirect(text, [a, b]) ||
      !isOneRate(facts, question, COUNT) ||
      !isUsedUp(words, facts || question, `${HARMLESS} ${nouns} ${packaging}`)
    )
      return undefined;
    if (!target) {
      // "$3 per kg" and "3 miles each day" are rates already, and the other number is then not the divisor.
      const pair =
        b.value.isOne || /\b(?:per|each|every)\b|\d [a-z]* ?an? (?:hour|day|week|month|year)/i.test(facts)
          ? undefined
          : orderForUnitRate(asked, [a, b]);
      return pair && (speedUnits ? teachSpeed(request, pair, speedUnits) : teachRate(request, ...pair));
    }
    if (speedUnits) return undefined;
    const [amount, per] = isSame(a, target) ? [b, a] : [a, b];
    if (
      !(inQuestion || endsOnRate || (per.value.isOne && per === b)) ||
      !isSame(per, target) ||
      !asksFor(question, amount) ||
      /\b(?:per|each)\b|\d [a-z]* ?an? (?:hour|day|week|month|year)/i.test(text)
    )
      return undefined;
    // Nobody buys half a pen.
    const isPartial =
      /\b(?:buy|bought|get|purchased?)\b/i.test(question) &&
      isMoney(per) &&
      !isMeasure(amount.noun) &&
      !amount.value.mul(target.value).div(per.value).isInteger;
    if (isPartial) return undefined;
    const noted = sought && sought !== target ? withNotice(request, sameAmount(sought, target)) : request;
    return teachRate(noted, amount, per, target.value.isOne && !per.value.isOne ? undefined : target.value);
  },
};
