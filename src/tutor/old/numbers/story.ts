import type { Rational } from '../../../expr/rational.js';
import { literalValue } from '../../../expr/walk.js';
import { readCommand } from '../reading/command.js';
import { countFrom, NUMBER_WORD, withDigits, withMixedNumbers } from '../reading/number-words.js';
import { CURRENCY, shortUnit, UNIT } from '../reading/units.js';
import { NUMBER, numberFrom, Words } from '../reading/words.js';
import type { Request } from '../request.js';

/** A number with its currency or unit, as one group for `quantityFrom`. */
export const QUANTITY = `((?:${CURRENCY} ?)?${NUMBER}(?![\\d%/]|\\.\\d| \\d+/)(?: ?(?:${CURRENCY}|(?!percent)${UNIT}|[mg]\\b(?!/)))?)`;
/** A percent, as one group for `numberIn`. */
export const RATE = `(${NUMBER}) ?%`;

export interface Quantity {
  readonly value: Rational;
  readonly unit?: string;
}

export function numberIn(text: string | undefined): Rational | undefined {
  const numeral = numberFrom(text);
  return numeral && literalValue(numeral);
}

const PARTS = new RegExp(`^(${CURRENCY})? ?(${NUMBER}) ?(.+)?$`);
export function quantityFrom(text: string | undefined): Quantity | undefined {
  const [, currency, digits, unit] = PARTS.exec(text ?? '') ?? [];
  const value = numberIn(digits);
  return value && { value, unit: currency ?? (unit && shortUnit(unit)) };
}

/** Whether two quantities can be compared as they stand. */
export const agreeInUnit = (a: Quantity, b: Quantity): boolean => !a.unit || !b.unit || a.unit === b.unit;

const compiled = new Map<string, RegExp>();
/** A case-blind pattern, compiled when it is first needed. */
export function pattern(source: string): RegExp {
  const known = compiled.get(source) ?? new RegExp(source, 'i');
  compiled.set(source, known);
  return known;
}

/** Words that change what a story asks, so that none may pass as the name of a thing or a person. */
const LOADED =
  /^(?:not?|never|none|nor|each|every|per|twice|double[ds]?|triple[ds]?|halved?|more|less|fewer|most|least|remain\w*|rest|others?|another|extra|additional|further|second|third|first|last|next|previous|then|again|compound\w*|times|than|left|only|without|except|excluding|dozens?|hundreds?|thousands?|[mb]illions?|k|both|couple|square[ds]?|cubed?|root|sum|difference|product|average|mean|ratio|fraction|percent\w*|inverse\w*|same|free|but|or|before|after|original\w*|total|altogether|tax\w*|vat|tip|discount\w*|off|interest|profit|loss|increase\w*|decrease\w*|reduc\w*|change|daily|weekly|monthly|yearly|annual\w*|quarterly|round\w*|estimate|approximately|nearest|graph|draw|explain|why|prove|cents?|pence|area|volume|perimeter|probability|split|shared?|equally)$/i;
const GRAMMAR =
  /^(?:an?|the|is|are|was|were|has|have|had|of|on|in|at|to|for|by|with|from|and|if|that|which|what|how|will|would|does|do|did|it|its)$/i;

export const isPlainName = (word: string): boolean => !LOADED.test(word) && !GRAMMAR.test(word);

/** The singular, near enough to tell that "boxes" and "box" name one thing. */
export const stem = (word: string): string =>
  shortUnit(word.toLowerCase())
    .replace(/^people$/, 'person')
    .replace(/^children$/, 'child')
    .replace(/ies$/, 'y')
    .replace(/(?<=..)(?:es|s|e)$/, '');

/** The words in `text` that stand where the name of a thing or a person does: "a red bike", "Maria". */
export function namesIn(text: string): string[] {
  const phrases = text.matchAll(
    /(?:\b(?:an?|the|his|her|their|my|your|our)(?: (?:pair|box|bag|set|pack|bottle) of)?|¦) +((?:(?!(?:an?|the)\b)[\p{L}'-]+ ?){1,2})|\b(\p{Lu}\p{Ll}+)/giu,
  );
  const words = [...phrases].flatMap(([whole, things]) => {
    if (things) return /^¦/.test(whole) ? things.split(' ').slice(0, 1) : whole.split(/[ -]/).slice(1);
    return /^\p{Lu}\p{Ll}/u.test(whole) ? [whole] : [];
  });
  return words.map((word) => word.replace(/'s?$/, '')).filter((word) => word !== '' && isPlainName(word));
}

const QUESTION =
  /(?:^|(?<=[.,;:?!] )|(?<= )(?=what|how m|how far|how long|find ))(?:(?:then|so|and) )?(?:what|how|find|calculate|work out|determine|compute|by what)\b/i;

/** A word problem as its facts and its question, which may come first ("Find … if …") or last. */
export function splitStory(request: Pick<Request, 'text'>): { facts: string; question: string } {
  const text = withDigits(request.text);
  const at = QUESTION.exec(text)?.index;
  if (at === undefined) return { facts: text, question: '' };
  if (at > 0) return { facts: text.slice(0, at), question: text.slice(at) };
  const [question = '', facts = ''] = text.split(/ (?:if|when|given that) (.*)/i);
  return { facts, question };
}

const EVERYDAY =
  'how much many will would does do did were had he she they i you we his her their my your there on in at to for by from which as then so';

/** Whether all that is left of a story is everyday words, the `harmless` ones, and names that its facts brought in. */
export const isUsedUp = (words: Words, facts: string, harmless: string): boolean =>
  words.finished(
    `${EVERYDAY} ${harmless} ${namesIn(facts.replace(/(?:\b(?:an?|the) )?[$£€]?[\d.]*[\d%](?= )/gi, '¦')).join(' ')}`,
  );

/** "Rs 40" as ₹40, and "two dozen eggs" as 24 eggs. */
export function withAmountsSpelled(request: Request): Request {
  if (!/Rs|dozen/.test(request.text)) return request;
  const text = request.text
    .replace(/\bRs\.? ?(?=\d)/g, '₹')
    .replace(
      pattern(`(?<!half |\\d\\.|/|per |\\d )\\b(an?|\\d+|${NUMBER_WORD}) dozen(?= [a-z]+s\\b)(?!.*dozen)`),
      (_, count: string) => String(12 * (/^an?$/i.test(count) ? 1 : countFrom(count))),
    );
  return text === request.text ? request : { ...request, text };
}

/** The request read again with "2 and a half" as one number, as its "and" parted two items at first. */
export function withMixedRead(request: Request): Request {
  const text = withMixedNumbers(request.text);
  return text === request.text ? request : { ...request, text, command: readCommand(text) };
}

export const withNotice = (request: Request, notice: string): Request => ({
  ...request,
  notices: [...request.notices, notice],
});

const DOES =
  "(?:'s\\b| (?:and (?:his|her|a) |(?:buys|bought|pays|paid|earns|earned|gets|got|has|had|wants|leaves|left|sells|sold|receives|received|tips|tipped|saves|saved|spends|spent|ate|enjoyed)\\b))";

/** The one person whom a story names becomes "he". A second person keeps a name, which no story then accounts for. */
export function withPeopleAsHe(text: string): string {
  const names = [...text.matchAll(new RegExp(`\\b[A-Z][a-z]+(?=${DOES})`, 'g'))].flat();
  const name = names.find(
    (word) => isPlainName(word) && !/^(?:He|She|They|We|You|Rent|Price|Population|Tax|Everyone|Nobody)$/.test(word),
  );
  return name ? text.replace(new RegExp(`\\b${name}\\b`, 'g'), 'he') : text;
}

export const storyWords = (request: Request, text = request.text): Words => new Words(request, withDigits(text));
