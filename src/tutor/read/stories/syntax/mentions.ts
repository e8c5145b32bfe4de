import type { Span } from '../../../problem.js';
import { isCurrencySign, knownUnits } from '../../../units.js';
import { CONTAINERS } from '../lexicon/classes.js';
import { isPlural, plural } from '../lexicon/inflection.js';
import { type Clause, wordsOf } from './clauses.js';
import { type Figure, RATIO, TIMES } from './figures.js';
import type { Item } from './tagging.js';
import { has, headOf, indexOf, is, isNominal, spanOver, type Word, type Words } from './words.js';

/** What is counted or measured: a unit, a noun, or both, as in "cups of flour". */
export interface Thing {
  readonly unit?: string;
  readonly noun: Words;
}

/** A figure with the words that say what it is of. */
export interface Mention extends Omit<Figure, 'kind'>, Thing {
  /** From "per hour", "for each child" or "each book costs". A bare "each" has no unit and no noun. */
  readonly per?: Thing;
  /** The words of its own part of the clause. Those between two mentions with no "and" belong to both. */
  readonly before: Words;
  readonly after: Words;
  /** All the words that describe it, with its clause's subject and verb. */
  readonly about: Words;
  /** Mentions of one clause with no "and" or comma between them have the same. */
  readonly group: number;
  readonly clause: Clause;
  readonly span: Span;
}

const ADVERBS =
  'last|next|total|today|yesterday|tomorrow|above|below|away|apart|old|long|tall|wide|high|deep|faster|slower|older|younger|longer';

/** The unit that a word spells, where no number says that it is one. */
export const unitSpelled = (word: Word | undefined): string | undefined =>
  word && word.text.length > 1 && word.text !== 'in'
    ? [...knownUnits().values()].find(({ spellings }) => spellings.includes(word.text))?.symbol
    : undefined;

/** The noun phrase at the start of some words, with what follows its "of". */
export function nounAt(words: Words): Words {
  let end = 0;
  for (const [at, word] of words.entries()) {
    const joins =
      is(word, "of|'s|'") ||
      (word.text === '-' && words[at - 1]?.text.length === 1) ||
      (is(word, 'each') && is(words[at - 1], 'of') && is(words[at + 1], 'paycheck|sale|salary')) ||
      (is(word, 'the|his|her|their|its|my|your|a|an') && (at === 0 || is(words[at - 1], 'of')));
    if (
      isNominal(word) &&
      !is(word, ADVERBS) &&
      !(word.class === 'name' && words[at - 1]?.class === 'open' && !is(words[at - 1], 'degree')) &&
      !(at > 0 && is(word, 'he|she'))
    )
      end = at + 1;
    else if (!joins) break;
  }
  return words.slice(0, end);
}

/** A noun phrase that may begin with a unit. */
export function thingAt(words: Words): Thing & { readonly words: Words } {
  const phrase = nounAt(words);
  const at = is(phrase[0], 'square|cubic|us|additional|extra') ? 1 : 0;
  const scale = is(phrase[0], 'degree') ? unitSpelled(phrase[1]) : undefined;
  if (scale) return { unit: scale, noun: [], words: phrase };
  const symbol = phrase[at]?.text === 'second' && phrase[at + 1] ? undefined : unitSpelled(phrase[at]);
  const unit = symbol && symbol + (is(phrase[0], 'square') ? '²' : is(phrase[0], 'cubic') ? '³' : '');
  return { unit, noun: unit ? phrase.slice(at + 1) : phrase, words: phrase };
}

const PERIODS: Readonly<Record<string, string>> = { annum: 'years', annually: 'years', hourly: 'h', daily: 'days' };

/** "Per hour", "a pound", "for each child" or "each" at the start of some words, and how many words it takes. */
export function perAt(words: Words): { per: Thing; length: number } | undefined {
  const at = is(words[0], 'for|in|into|on|from|to|with') && is(words[1], 'each|every') ? 1 : 0;
  // "30 miles on a gallon", "8 to a box".
  if (has(words.slice(0, 2), 'a piece') && !is(words[2], 'of')) return { per: { noun: [] }, length: 2 };
  const single =
    is(words[0], 'on|to') && (is(words[1], 'a|an') || has(words.slice(0, 3), 'to the gallon|to the liter|to the litre'))
      ? thingAt(words.slice(2))
      : undefined;
  if (
    single &&
    (single.unit ? dimensionOf(single.unit) === 'volume' : is(words[0], 'to') && is(single.noun[0], CONTAINERS))
  )
    return { per: { unit: single.unit, noun: single.unit ? [] : single.noun }, length: 2 + single.words.length };
  const period = PERIODS[words[is(words[0], 'per') ? 1 : 0]?.text ?? ''];
  if (period && !isNominal(words[is(words[0], 'per') ? 2 : 1]))
    return { per: { unit: period, noun: [] }, length: is(words[0], 'per') ? 2 : 1 };
  if (!is(words[at], 'per|each|every|a|an|apiece|/')) return undefined;
  const skipped = is(words[at + 1], 'additional|extra') ? 1 : 0;
  const { words: phrase, ...per } = thingAt(words.slice(at + 1 + skipped));
  if (is(words[at], 'a|an') && phrase.length === 0) return undefined;
  return { per, length: at + 1 + skipped + phrase.length };
}

const isSeparator = (item: Item): boolean => item.kind === 'word' && is(item, 'and|,|plus|or|;');

function mentionAt(clause: Clause, at: number, from: number, to: number, group: number): Mention {
  const { items } = clause;
  const { kind: _, unit: written, ...figure } = items[at] as Figure;
  const [before, rest] = [wordsOf(items.slice(from, at)), wordsOf(items.slice(at + 1, to))];
  const isFurther = is(rest[0], 'more|fewer|less') && isNominal(rest[1]);
  // "90 more miles" are miles.
  const parted = isFurther && !written ? thingAt(rest.slice(1, 2)).unit : undefined;
  const [unit, perUnit] = (written ?? parted)?.split('/') ?? [];
  const skipped = parted ? 2 : Number(isFurther);
  const noun =
    isCurrencySign(unit) && is(rest[0], 'a|an') ? [] : nounAt(is(rest[skipped], 'a|an|the') ? [] : rest.slice(skipped));
  const taken = noun.length > 0 || parted ? noun.length + skipped : 0;
  const found = perUnit || unit === TIMES ? undefined : perAt(rest.slice(taken));
  // "$3 a box" is a rate, but "3 boxes a friend gave her" is none.
  const own =
    is(rest[taken], 'a|an') &&
    !found?.per.unit &&
    !is(found?.per.noun[0], 'night|game|trip') &&
    found?.per.noun.length !== 0 &&
    !isCurrencySign(unit)
      ? undefined
      : found;
  const each =
    is(clause.subject[0], 'each|every') || is(clause.subject.at(-1), 'each')
      ? clause.subject
      : is(before[0], 'for')
        ? before.slice(1)
        : is(before.at(-1), 'each') || is(before.at(-2), 'each')
          ? before.slice(indexOf(before, 'each'))
          : [];
  const isEach =
    indexOf(each, 'each|every') >= 0 &&
    items.slice(0, at).some((item) => item.kind === 'word' && item.class === 'verb');
  // "The weight of one crate is 85 lb."
  const ofOne =
    is(clause.verb, 'be') && unit && has(clause.subject, 'weight|mass')
      ? clause.subject.findLastIndex((word) => word.text === 'of')
      : -1;
  const single = ofOne < 0 ? [] : nounAt(clause.subject.slice(ofOne + 1));
  const per = perUnit
    ? { unit: perUnit, noun: [] }
    : single.length > 0 && !isPlural(single.at(-1)?.text ?? '') && dimensionOf(unit) === 'mass'
      ? { noun: single }
      : (own?.per ?? (isEach ? (perAt(each)?.per ?? { noun: [] }) : undefined));
  const length = taken + (own?.length ?? 0);
  const head = [...clause.subject, ...(clause.verb ? [clause.verb] : [])];
  const isInSubject = clause.verb !== undefined && figure.span[0] < clause.verb.span[0];
  return {
    ...figure,
    unit,
    noun,
    per,
    before,
    after: rest.slice(length),
    about: [...new Set([...(isInSubject ? head.slice(-1) : head), ...before, ...rest])],
    group,
    clause,
    span: spanOver(figure, ...rest.slice(0, length)),
  };
}

export function mentionsOf(clause: Clause): Mention[] {
  const { items } = clause;
  const places = items.flatMap((item, at) => (item.kind === 'figure' ? at : []));
  // The "and" of "40 nickels and dimes are worth $3" lies within the subject, and parts nothing.
  const verbAt = clause.verb ? items.indexOf(clause.verb) : -1;
  const isInSubject = (place: number, at: number): boolean =>
    place < verbAt &&
    verbAt < at &&
    is(items[place] as Word, 'and') &&
    isNominal(wordsOf(items.slice(place + 1, place + 2))[0]);
  const cuts = places.map((at, index) => {
    const previous = places[index - 1];
    return previous === undefined || (items[at] as Figure).unit === RATIO
      ? -1
      : items.findLastIndex(
          (item, place) => place > previous && place < at && isSeparator(item) && !isInSubject(place, at),
        );
  });
  const mentions = places.map((at, index) => {
    const [cut = -1, nextCut = -1] = [cuts[index], cuts[index + 1]];
    const from = cut >= 0 ? cut : (places[index - 1] ?? -1) + 1;
    const to = nextCut >= 0 ? nextCut : (places[index + 1] ?? items.length);
    return mentionAt(clause, at, from, to, cuts.slice(0, index + 1).filter((place) => place >= 0).length);
  });
  // In "5 pens to each of her 20 pupils" the 5 are for each pupil, and the 20 are no rate.
  for (const [at, mention] of mentions.entries()) {
    const next = mentions[at + 1];
    if (!next || !mention.per || !has(next.before.slice(-3), 'each of')) continue;
    mentions.splice(at, 2, { ...mention, per: { unit: next.unit, noun: next.noun } }, { ...next, per: undefined });
  }
  // In "6, 8 and 12 minutes" all are minutes.
  for (let at = mentions.length - 2; at >= 0; at--) {
    const [mention, next] = mentions.slice(at, at + 2) as [Mention, Mention];
    const isElided =
      next.unit &&
      !isCurrencySign(next.unit) &&
      !mention.unit &&
      mention.noun.length + mention.after.length === 0 &&
      next.before.every(isSeparator) &&
      next.group !== mention.group;
    if (isElided) mentions[at] = { ...mention, unit: next.unit };
  }
  return mentions;
}

export const dimensionOf = (unit: string | undefined): string | undefined => {
  const known = knownUnits().get(unit?.replace(/[²³]$/, '') ?? '');
  if (!known) return undefined;
  const power = known.power * (unit?.endsWith('²') ? 2 : unit?.endsWith('³') ? 3 : 1);
  return known.dimension === 'length' && power > 1 ? (power === 2 ? 'area' : 'volume') : known.dimension;
};

export const isMoney = ({ unit }: Thing): boolean => dimensionOf(unit) === 'currency';
export const isTime = ({ unit }: Thing): boolean => dimensionOf(unit) === 'time' || dimensionOf(unit) === 'calendar';
export const isLength = ({ unit }: Thing): boolean => dimensionOf(unit) === 'length';
export const isPercent = ({ unit }: Thing): boolean => unit === '%';
export const isFraction = ({ unit, size }: Mention): boolean =>
  unit === undefined && size.sign > 0 && size.floor() === 0n;

export const isPlain = ({ unit }: Thing): boolean => unit !== '%' && unit !== TIMES && unit !== RATIO;
/** "Half of it", "20% of her money" and a bare "1/3" are shares of something, not amounts. */
export const isShare = (mention: Mention): boolean =>
  isPercent(mention) || (isFraction(mention) && !is(mention.noun[1], 'a|an'));

/** The unit of a thing, which for what is counted is its noun. */
export function unitOf({ unit, noun }: Thing): string | undefined {
  const head = noun[0]?.text === 'of' ? undefined : headOf(noun);
  return unit ?? (head && (isPlural(head.text) ? head.text : plural(head.text)));
}
