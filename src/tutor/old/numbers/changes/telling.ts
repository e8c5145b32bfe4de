import type { Rational } from '../../../../expr/rational.js';
import { withDigits } from '../../reading/number-words.js';
import {
  isPlainName,
  numberIn,
  pattern,
  QUANTITY,
  type Quantity,
  quantityFrom,
  RATE,
  stem,
  withPeopleAsHe,
} from '../story.js';
import { AMOUNT, CUE, FINAL, ORIGINAL } from './kinds.js';

/** A story in lower case and without articles. `%` is its percent, `#0` and `#1` its amounts and `@` a thing. */
export interface Telling {
  readonly text: string;
  readonly rate?: Rational;
  readonly amounts: readonly Quantity[];
}

const GRAMMAR =
  'is are was were be been has have had of on in at to for by from with and but or if when where that which what how much money will would should does do did must it its he there then so find calculate work out determine compute as percent percentage rate change total altogether all now formerly before after following including includes included excluding without plus add added applied charged originally regularly normally usually list costs costing priced prices worth sells sell sold selling buy buys bought purchase purchased pays paid comes came leave leaves left want wants offers gets get got receives received earn earns gives makes made given take takes taken uses having went goes changed changes up down hourly sale';
/** Who and where. They are never the thing whose price changes. */
const SETTING =
  /^(?:store|shop|shopkeeper|customer|restaurant|waiter|server|dinner|lunch|meal|item|everything|town|city)s?$/;

const isKnown = (word: string): boolean =>
  pattern(`^(?:${GRAMMAR.replaceAll(' ', '|')}|${CUE}|${AMOUNT}|${ORIGINAL}|${FINAL}|marks|service|charge|mark)$`).test(
    word,
  );

/** Of two dates the earlier is "formerly" and the later "now". */
function withTimesNamed(text: string): string {
  const date = /\bin ((?:19|20)\d\d)\b,?/gi;
  const years = [...text.matchAll(date)].map(([, year]) => Number(year));
  return (
    years.length === 2 && years[0] !== years[1]
      ? text.replace(date, (_, year) => (Number(year) === Math.min(...years) ? 'formerly' : 'now'))
      : text
  )
    .replace(/\blast (?:year|month|week)\b(?:'s|,)?|\byesterday\b/gi, 'formerly')
    .replace(/\bthis (?:year|month|week)\b(?:'s|,)?|\btoday\b/gi, 'now');
}

/** Drops an opening that only sets the scene, as in "Ann had lunch at a cafe." */
function withoutScene(text: string): string {
  const [scene = ''] = /^[a-z' ]+(?:\. |, and (?=the bill))/.exec(text) ?? [];
  const isIdle =
    /^he (?:and (?:his|her|a|he) ?\w* )?(?:had|has|ate|eats|enjoyed) (?:a )?(?:special |nice )?(?:lunch|dinner|breakfast|meal)(?: (?:at|in) .*)?\W+(?:and )?$/;
  return isIdle.test(scene) ? text.slice(scene.length) : text;
}

const PACK_OF = /\b(pair|box|bag|set|pack|bottle) of (?=([a-z]*))/g;
const DETERMINER = /^(?:an?|the|his|her|their|my|your|our|he's|its|all)$/;

/** The price of a box of pens is not that of a pen, nor that of a pack of them. */
function mixesPacks(text: string): boolean {
  const packs = [...text.matchAll(PACK_OF)];
  const [, pack, thing = ''] = packs[0] ?? [];
  const isAlsoSingle = /s$/.test(thing) && pattern(`\\b(?:an?|the) ${stem(thing)}e?\\b`).test(text);
  return isAlsoSingle || packs.some(([, other]) => other !== pack);
}

/** Puts `@` for each named thing. Undefined if a word names nothing, or if the story is about two things. */
function withThingsMarked(text: string): string | undefined {
  if (mixesPacks(text)) return undefined;
  const tokens = text.replace(PACK_OF, '').match(/#\d|[\p{L}'-]+|\S/gu) ?? [];
  const isWord = (token = ''): boolean => /^\p{L}/u.test(token) && !DETERMINER.test(token) && !isKnown(token);
  const marked: string[] = [];
  const things: string[][] = [];
  for (let at = 0; at < tokens.length; at++) {
    const start = at;
    while (isWord(tokens[at]) && isWord(tokens[at + 1])) at++;
    const words = tokens.slice(start, at + 1);
    if (!isWord(words[0])) {
      if (!DETERMINER.test(words[0] ?? '')) marked.push(...words);
      continue;
    }
    const [lead = '', follower = ''] = [tokens[start - 1], tokens.slice(at + 1, at + 3).join(' ')];
    const isNoun =
      DETERMINER.test(lead) ||
      /^(?:#\d|new)$/.test(lead) ||
      (words.length === 1 && (lead === '' || (/s$|ing$/.test(words.join()) && /^(?:\.|on|of)$/.test(lead))));
    if (!isNoun || words.length > 3 || !words.every((word) => isPlainName(word) && !/...ed$/.test(word)))
      return undefined;
    const isSeller = /^(?:buys|bought|sells|sold|offers|marks) (?:an?|the)$/.test(follower);
    if (!isSeller && !SETTING.test(words.at(-1) ?? '')) things.push(words.map((word) => stem(word.replace(/'s$/, ''))));
    if (lead === 'new') marked.pop();
    marked.push(isSeller ? 'he' : '@');
  }
  const [first = [], ...others] = things;
  return others.every((words) => words.every((word) => first.includes(word)))
    ? marked.join(' ').replace(/ (?=[.,?;:])/g, '')
    : undefined;
}

/** Whether a rent, a salary or a population that is spoken of is the amount that was given. */
function isOneAmount(text: string): boolean {
  const told = text.split(/[.?] /).find((sentence) => sentence.includes('#0')) ?? '';
  return [
    /rent/,
    /population/,
    /salary|wage|earns/,
    /fare/,
    /fee/,
    /weight/,
    /enrol/,
    /attendance/,
    /membership/,
  ].every((kind) => !kind.test(text) || kind.test(told));
}

export function tell(story: string): Telling | undefined {
  const [rates, amounts]: [(Rational | undefined)[], (Quantity | undefined)[]] = [[], []];
  const plain = withTimesNamed(
    withDigits(
      withPeopleAsHe(
        story.replace(
          / in (?:St\. )?[A-Z][a-z]+(?: [A-Z][a-z]+)?(?=, where )|(?<=tax|tax rate) in [A-Z][a-z]+(?= is)/,
          '',
        ),
      ),
    ),
  )
    // A head count is a number like any other, if both counts are of the same people.
    .replace(
      /^(formerly,? (?:an?|the) [a-z]+) had (\d+) ([a-z]+)\. now,? (?:it|there) (?:has|are) (\d+) \3\b/i,
      '$1 was $2. now it is $4',
    )
    .replace(
      /(?<=\bfrom \d+ to \d+) (?:students|pupils|people|members|visitors|employees)(?=\. [^.]*(?:increase|decrease|change)$)/i,
      '',
    )
    .replace(/( by [\d.]+%) in (?:a|the) sale(?= to )/i, '$1')
    // Amounts for the same period or unit compare as they stand.
    .replace(
      /(?<=\bfrom \S+)( (?:per|an?) [a-z]+)?( to \S+)( (?:per|an?) [a-z]+)(?=\. [^.]*percent)/i,
      (all, own, to, each) => ((own ?? each) === each ? to : all),
    )
    .replace(/^(.* (?:grew|grows) from \d+ ?(c?m|inches|feet) to \d+ ?\2\. .*) in height$/i, '$1')
    .replace(/^by selling (an? [a-z]+) for (\S+),? (an? [a-z]+) makes/i, 'he sells $1 for $2 and makes')
    // A rise in hourly pay is worked out like any other, if the question is about hourly pay too.
    .replace(
      /^(.*\d) (?:per|an) hour\b(.* new )(?:hourly (?:rate(?: of pay)?|pay|wage)|(?:rate of pay|pay|wage) per hour)$/i,
      '$1$2wage',
    )
    .replace(/(?:^|(?<=\. ))if the tip will be ([\d.]+%) of the (?:total )?bill, /i, (clause, rate) =>
      story.split(rate).length > 2 ? '' : clause,
    );
  const numbered = plain
    .replace(/(?<!\d ?)%/g, 'percent')
    .replace(new RegExp(`${RATE}|${QUANTITY}`, 'gi'), (_, rate, amount) => {
      if (!rate) return `#${amounts.push(quantityFrom(amount)) - 1}`;
      rates.push(numberIn(rate));
      return '%';
    })
    .replace(/\s+/g, ' ')
    .toLowerCase()
    .replace(/\b(?:she|they|i|you|we)\b/g, 'he')
    .replace(/\bit'?s(?= (?:now )?[#%])/g, 'it is')
    .replace(/(?<!% )\b(?:(price|discount|tax|tip):?|(cost|bill):) (?=[#%])/g, '$1$2 is ')
    .replace(/(?<=#\d) ([a-z]+)( to #\d) \1\b/, '$2')
    .replace(/\([ab]\) /g, '')
    .replace(/\bwhat (?:will|should) (.+) be$/, 'what is $1')
    .replace(/% sale\b/, '% off sale')
    .trim();
  const text = withThingsMarked(withoutScene(numbered));
  const [rate] = rates;
  const known = amounts.filter((amount) => amount !== undefined).filter(({ value }) => value.sign > 0);
  const isWhole = rates.length + amounts.length === 2 && known.length + (rate?.sign === 1 ? 1 : 0) === 2;
  const isPriceless =
    /price|cost/.test(numbered) && known.some(({ unit }) => unit && !/^(?:[$£€¥₹]|pounds)$/.test(unit));
  return text && isWhole && !isPriceless && known.length > 0 && isOneAmount(text)
    ? { text, rate, amounts: known }
    : undefined;
}
