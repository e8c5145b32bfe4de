import type { Expr } from '../../../expr/tree.js';
import { allOf, hasStrayMinus, type Numeral, numeralFrom, ORDINAL, positionFrom } from '../reading/lists.js';
import { countFrom, NUMBER_WORD } from '../reading/number-words.js';
import { shortUnit, UNIT } from '../reading/units.js';
import { NUMBER, Words } from '../reading/words.js';
import type { Request } from '../request.js';
import { settingOf } from './setting.js';

export type Measure = 'mean' | 'median' | 'mode' | 'range';

export interface Data {
  readonly numbers: readonly Numeral[];
  readonly unit?: string;
}

export type Question =
  (Data & { readonly measures: readonly Measure[] }) | (Data & { readonly mean: Numeral; readonly letter: string });

export const writtenOf = ({ numbers }: Data): Expr[] => numbers.map(({ written }) => written);

const MOST_NUMBERS = 60;
const MEASURE = /\b(?:(?:arithmetic )?mean(?: average)?|average|avg|median|modes?(?:\(s\))?|modal|range)(?![a-z])/;
export const mentionsMeasure = (text: string): boolean => MEASURE.test(text.toLowerCase());

const MARK = `(?: ?(?:%|°[cf]?|degrees\\b|(?:${UNIT}|(?<= )[mg])(?![a-z])))`;
const AMOUNT = `-?[$£€]?${NUMBER}${MARK}?`;
const ITEM = `(?:${AMOUNT}(?![\\da-z]|\\.\\d)|(?<![-\\da-z'])[b-z](?![a-z'])|\\?|_+)`;
const SEPARATOR = /[,;] ?(?:and |& )?| and | & /;
const LISTED = new RegExp(`${ITEM}(?:(?:${SEPARATOR.source})${ITEM})+`, 'g');
const SPACED = /(?<![\d./])-?\d*\.?\d+(?: -?\d*\.?\d+)+(?![\d/])/g;
const COUNT = `(\\d+|${NUMBER_WORD})`;

const THINGS =
  'number value score mark grade result test quiz quizzes exam game match matches day week month student pupil child children people friend player age height weight mass masses length time temperature price amount point goal run observation item measurement reading size integer entry entries plant round'
    .split(' ')
    .flatMap((thing) => [thing, `${thing}s`]);
const THING = `(?:${THINGS.join('|')})\\b`;
const HARMLESS = `${THINGS.join(' ')} data set dataset list following these those below for in on at from to his her their my he she they i were had got gets scored scores earned received recorded measured here follows as give state get me class team group shoe maths math daily family sample distribution them s show shows`;

/** The numbers of a list or an amount, with their one unit. */
function amountsIn(texts: readonly string[]): Data | undefined {
  const parts = texts.map((text) => new RegExp(`^(-?)([$£€]?)(${NUMBER}) ?(.*)$`).exec(text));
  const numbers = allOf(parts.map((part) => (part ? numeralFrom(`${part[1]}${part[3]}`) : undefined)));
  const marks = parts.flatMap((part) => [part?.[2], part?.[4]]).filter((mark): mark is string => Boolean(mark));
  const units = new Set(
    marks.map((mark) => (/^[$£€%°]/.test(mark) ? mark.toUpperCase() : mark === 'degrees' ? '°' : shortUnit(mark))),
  );
  return numbers && units.size <= 1 ? { numbers, unit: [...units][0] } : undefined;
}

function takeList(words: Words): string[] | undefined {
  const longest = (pattern: RegExp): string | undefined =>
    words.rest.match(pattern)?.toSorted((a, b) => b.length - a.length)[0];
  const listed = longest(LISTED);
  const found = listed ?? longest(SPACED);
  if (!found) return undefined;
  words.take(new RegExp(`[{[]? ?${found.replace(/[$.?]/g, '\\$&')}(?: ?[}\\]])?`));
  return found.split(listed ? SEPARATOR : ' ');
}

/** "These five numbers": each such count. */
const takeCounts = (words: Words): number[] =>
  words
    .takeAll(
      new RegExp(`(?<![\\d.-])\\b${COUNT} (?:(?:maths?|test) )?(?:${THING}|of (?:them|these|the ${THING})|(?=are\\b))`),
    )
    .map(([, count = '']) => countFrom(count));

function readMeasures(words: Words, items: readonly string[], text: string): Question | undefined {
  const setting = settingOf(text, MEASURE);
  // "The mean of the range" is not two questions.
  if (setting === undefined || new RegExp(`${MEASURE.source} of (?:the )?${MEASURE.source}`).test(text))
    return undefined;
  const data = amountsIn(items);
  const measures = words.takeAll(MEASURE).map(([name]): Measure => {
    if (name === 'median' || name === 'range') return name;
    return name.startsWith('mod') ? 'mode' : 'mean';
  });
  const stated = words.take(new RegExp(`\\(?\\bin (${UNIT})(?![a-z])\\)?`))?.[1];
  const unit = stated && shortUnit(stated);
  if (!data || (unit && data.unit && unit !== data.unit) || new Set(measures).size < measures.length) return undefined;
  const counts = takeCounts(words);
  const told = setting
    ? words.take(new RegExp(`(?<=\\b(?:of|in|over|last|past) )${COUNT}(?= (?:[a-z]+ )?[a-z]+s (?:are|were)\\b)`))?.[1]
    : undefined;
  const isCounted = [...counts, ...(told ? [countFrom(told)] : [])].every((count) => count === items.length);
  return isCounted && words.finished(`${HARMLESS} ${setting}`)
    ? { numbers: data.numbers, unit: data.unit ?? unit, measures }
    : undefined;
}

function readMissing(words: Words, items: readonly string[], text: string): Question | undefined {
  const gaps = items.filter((item) => /^[a-z?_]+$/.test(item));
  const known = items.filter((item) => !gaps.includes(item));
  const total = known.length + 1;
  const counts = takeCounts(words);
  const target = words.take(
    new RegExp(
      `(?<=(?:\\b(?:is|be|equals|was|to)|=|\\b(?:mean|average)(?: ${THING})?(?: of)?) ?)(?:exactly )?(${AMOUNT})`,
    ),
  );
  const data = target?.[1] ? amountsIn([...known, target[1]]) : undefined;
  const mean = data?.numbers.at(-1);
  if (!data || !mean || gaps.length > 1 || words.takeAll(/\b(?:mean|average)\b/).length === 0) return undefined;
  const letter = gaps.find((gap) => /[a-z]/.test(gap));
  if (letter) words.takeAll(new RegExp(`(?<![-\\da-z'])${letter}\\b`));
  const sought = words.takeAll(
    new RegExp(
      `\\b(?:missing|unknown|other|remaining|last|next|final)\\b(?! ${THING.replace('\\b', '')}s\\b)|(${ORDINAL})(?! ¦)`,
    ),
  );
  words.take(/\bfirst(?= +¦)/);
  words.take(/=/);
  const isPlaced = sought.every(([, ordinal]) => !ordinal || positionFrom(ordinal) === total);
  const isCounted = counts.every((count) => count === total || count === known.length);
  // "The mean of four numbers is …" with four of them listed leaves nothing to find.
  const meanOf = new RegExp(
    `(?:mean|average)(?: ${THING})? (?:of|for|on) (?:the |these |his |her |all )?${COUNT} ${THING}`,
  );
  const isWhole = [...text.matchAll(new RegExp(meanOf, 'g'))].every(([, count = '']) => countFrom(count) === total);
  const isAsked =
    gaps.length > 0 ||
    (sought.length > 0 && (counts.includes(total) || /\b(?:needs?|must|missing)\b/.test(words.rest + sought.join())));
  if (/\b(?:number|amount) of [a-z]+s$/.test(text)) return undefined;
  if (!isAsked || !isPlaced || !isCounted || !isWhole) return undefined;
  if (!words.finished(`${HARMLESS} solve need needs must does do should will so equals exactly make an one`))
    return undefined;
  return { numbers: data.numbers.slice(0, -1), unit: data.unit, mean, letter: letter && letter !== 'e' ? letter : 'x' };
}

const PERSON =
  /\b(?!(?:Mean|Median|Mode|Range|Average|Lowest|Highest|Total|Nobody|Test)\b)[A-Z][a-z]+(?='s\b| (?:scored|got|earned|received|has|had|recorded|measured)\b)/;

export function readQuestion(request: Request): Question | undefined {
  const name = PERSON.exec(request.text)?.[0];
  const text = (name ? request.text.replace(new RegExp(`\\b${name}\\b`, 'g'), 'she') : request.text)
    .toLowerCase()
    // "Per game" only repeats that there is one value for each game.
    .replace(/^(.*\d [a-z]+ in \w+ (game|match|day|week)e?s\. .*(?:mean|average) [a-z ]+) per \2$/, '$1')
    .replace(/^(.*\d ?c?m) tall(?=\. .* height$)/, '$1');
  for (const read of [readMeasures, readMissing]) {
    const words = new Words(request, text);
    const items = takeList(words);
    const question = items && items.length <= MOST_NUMBERS ? read(words, items, text) : undefined;
    if (question && !hasStrayMinus(words)) return question;
  }
  return undefined;
}
