import { CALENDAR, COLLECTIVE_NOUNS, PREPOSITIONS } from '../lexicon/classes.js';
import { MODALS } from '../lexicon/verbs.js';
import { isMoney, type Thing, unitSpelled } from '../syntax/mentions.js';
import {
  beyond,
  contentOf,
  has,
  headOf,
  is,
  isNominal,
  keyOf,
  namesIn,
  sameHead,
  shares,
  type Word,
  type Words,
} from '../syntax/words.js';
import { countTogether, isSameThing } from '../things.js';
import { isDeed, isState, STAYS } from './deeds.js';
import type { Entry } from './entries.js';
import type { Ledger } from './ledger.js';

/** An amount as a question describes it. */
export interface Wanted extends Thing {
  readonly words: Words;
  /** Further nouns that are counted with it, as in "pens and pencils". */
  readonly others?: readonly Words[];
}

export const AT_FIRST = 'at first|originally|initially|start|begin|beginning|before';
export const AT_LAST = 'now|left|remain|remaining|end|still|unsold|balance';
const OF_TIME =
  'mileage|unsold|balance|now|left|remain|remaining|still|end|first|originally|initially|start|begin|beginning|altogether|together|overall';

/** The verb of a question, before any "after she sold them". */
export function verbOf({ words }: Wanted): Word | undefined {
  const end = words.findIndex((word) => is(word, 'after|before|when'));
  const verbs = words
    .slice(0, end < 0 ? undefined : end)
    .filter((word) => word.class === 'verb' && !MODALS.has(word.text));
  if (is(verbs[0], 'be') && is(verbs.at(-1), STAYS)) return verbs[0];
  return verbs.findLast((word) => !is(word, `do|${OF_TIME}`)) ?? verbs.filter((word) => is(word, 'do'))[1];
}

/** "Large boxes of pens" as boxes. */
export const anyKindOf = ({ unit, noun }: Thing): Thing => ({ unit, noun: unit ? noun : [headOf(noun) ?? []].flat() });

/** Whether an amount is of the wanted thing, whatever its colour or size. */
export function isOf(wanted: Wanted, thing: Thing): boolean {
  if (wanted.unit || thing.unit) {
    const isOfAny = isMoney(wanted) || has(wanted.noun, 'material|food|liquid|ingredient');
    return isSameThing({ ...wanted, noun: isOfAny ? [] : wanted.noun }, thing);
  }
  if (wanted.noun === thing.noun) return true;
  return (
    [wanted.noun, ...(wanted.others ?? [])].some((noun) => sameHead(noun, thing.noun)) || countTogether([thing], wanted)
  );
}

/** Whether it might be, for all that the tutor knows: a puppy may be a dog, and anything may be an item. */
export const mayBeOf = (wanted: Wanted, thing: Thing): boolean =>
  !wanted.unit &&
  !thing.unit &&
  (COLLECTIVE_NOUNS.has(headOf(wanted.noun)?.lemma ?? '') || shares(thing.noun, wanted.noun));

/** What a word tells of an entry: which kind, who, on which day, where, or from, to or for whom. */
function roleOf(word: Word, entry: Entry): string {
  const { noun, doer, words, factors } = entry;
  const own = words.find((each) => keyOf(each) === keyOf(word)) ?? word;
  const lead = words
    .slice(0, words.indexOf(own))
    .findLast((each) => PREPOSITIONS.has(each.text) || each.class === 'verb');
  if (shares([word], doer)) return 'doer';
  if (shares([word], [...noun, ...(factors?.count.noun ?? [])])) return 'kind';
  if (own.class === 'verb' && !isNominal(words[words.indexOf(own) + 1])) return own === entry.deed ? 'deed' : 'purpose';
  if (CALENDAR.has(own.text) || is(own, 'week|month|year|last|next|this')) return 'time';
  return is(lead, 'from|to|for|with') ? (lead as Word).text : 'place';
}

/**
 * The entries that fit all the words of a question. Undefined unless each word is of them or sets the whole scene,
 * and each entry that is left out is said to be of another day, person, kind or deed.
 */
export function select(
  { story, silent, model }: Ledger,
  wanted: Wanted,
  entries: readonly Entry[],
  byDeed: boolean,
): Entry[] | undefined {
  const verb = verbOf(wanted);
  const heads = [wanted.noun, ...(wanted.others ?? [])].map(headOf);
  // "Some got off" need not say again that it is the bus.
  const states = entries.filter(({ deed }) => isState(deed));
  const isWhereItStands = (word: Word): boolean =>
    word.class === 'open' &&
    states.length > 1 &&
    !isState(verb) &&
    entries.some(({ isVague }) => isVague) &&
    states.every((entry) => shares([word], entry.mention.after));
  const marks = contentOf([...new Set([...wanted.noun, ...wanted.words])]).filter(
    (word) =>
      !/^(?:his|her)$/.test(word.text) &&
      word !== verb &&
      !MODALS.has(word.text) &&
      !is(word, OF_TIME) &&
      !heads.includes(word) &&
      !isUnitOf(word, wanted) &&
      !isWholeScene(word, wanted.words) &&
      !isWhereItStands(word),
  );
  const fits = (word: Word, entry: Entry): boolean => shares([word], entry.words);
  const telling = marks.filter((word) => entries.some((entry) => fits(word, entry)));
  // A word that the story never has is left to the accounting. A name cannot be scenery where the amounts have theirs.
  const scene = silent.flatMap(({ words }) => words);
  model.cover(wanted.words.filter((word) => isWholeScene(word, wanted.words) && is(word, 'whole|entire')));
  const hasNames = entries.some(({ doer }) => namesIn(doer).length > 0);
  const isStray = (word: Word): boolean =>
    (word.class === 'name' && hasNames) || (shares([word], story.told) && !shares([word], scene));
  if (beyond(marks, telling).some(isStray)) return undefined;

  // "On Monday and Tuesday" offers a choice, where "red pens on Monday" asks for both.
  const rivalsOf = (word: Word): Words =>
    has(wanted.words, 'and')
      ? telling.filter(
          (other) =>
            other === word ||
            (other.class === word.class && !entries.some((entry) => fits(word, entry) && fits(other, entry))),
        )
      : [word];
  // Getting on is not getting off.
  const particleIn = (words: Words, deed?: Word): Word | undefined =>
    words
      .slice(words.indexOf(deed as Word) + 1)
      .slice(0, 1)
      .find((word) => is(word, 'on|off|in|out'));
  const way = is(verb, 'get|move|come|go|fly') ? particleIn(wanted.words, verb) : undefined;
  const isOtherWay = ({ isSubject, deed, mention }: Entry): boolean =>
    !!way && isSubject && particleIn(mention.after, deed)?.text !== way.text;
  model.cover([
    ...(way && entries.every((entry) => entry.isSubject || isState(entry.deed)) ? [way] : []),
    ...wanted.words.filter((word, at) => is(word, 'away') && is(wanted.words[at - 1], 'give')),
  ]);
  const isDoing = (entry: Entry): boolean =>
    !byDeed ||
    !verb ||
    (!isOtherWay(entry) &&
      (isDeed(verb, entry) || (isState(verb) && isState(entry.deed)) || (entry.isSubject && fits(verb, entry))));
  const doing = entries.filter(isDoing);
  // What there is may depend on anything that was done.
  if (isState(verb) && doing.length < entries.length) return undefined;
  // What is said once, as "at the fair", may go on being so: an entry lacks a word only if it has another in its place.
  const isOtherwise = (word: Word, entry: Entry): boolean => {
    const having = entries.filter((each) => fits(word, each));
    const own = beyond(
      entry.words,
      having.flatMap(({ words }) => words),
    );
    return own.some((other) => having.some((each) => roleOf(word, each) === roleOf(other, entry)));
  };
  const chosen = doing.filter((entry) => telling.every((word) => rivalsOf(word).some((each) => fits(each, entry))));
  const isClear = doing.every(
    (entry) =>
      chosen.includes(entry) ||
      telling.some((word) => !rivalsOf(word).some((each) => fits(each, entry)) && isOtherwise(word, entry)),
  );
  const isEveryWordUsed = telling.every((word) => chosen.some((entry) => fits(word, entry)));
  return chosen.length > 0 && isClear && isEveryWordUsed ? chosen : undefined;
}

const isUnitOf = (word: Word, { unit }: Thing): boolean => unit !== undefined && unitSpelled(word) !== undefined;

/** "In the whole game" picks out no part of it. */
const isWholeScene = (word: Word, words: Words): boolean =>
  words.slice(-2).includes(word) && has(words.slice(-4), 'in the whole|in the entire|for the whole|for the entire');
