import { COLLECTIVE_NOUNS } from '../lexicon/classes.js';
import { MODALS } from '../lexicon/verbs.js';
import { isMoney, type Thing, unitSpelled } from '../syntax/mentions.js';
import type { Story } from '../syntax/story.js';
import { beyond, contentOf, has, headOf, is, keyOf, shares, type Word, type Words } from '../syntax/words.js';
import { countTogether, isSameThing } from '../things.js';
import { isDeed, isState } from './deeds.js';
import type { Entry } from './entries.js';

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

export const verbOf = ({ words }: Wanted): Word | undefined =>
  words.findLast((word) => word.class === 'verb' && !MODALS.has(word.text) && !is(word, `do|${OF_TIME}`));

const sameHead = (a: Words, b: Words): boolean => {
  const [first, second] = [headOf(a), headOf(b)];
  return !!first && !!second && keyOf(first) === keyOf(second);
};

/** "Large boxes of pens" as boxes. */
export const anyKindOf = ({ unit, noun }: Thing): Thing => ({ unit, noun: unit ? noun : [headOf(noun) ?? []].flat() });

/** Whether an amount is of the wanted thing, whatever its colour or size. */
export function isOf(wanted: Wanted, thing: Thing): boolean {
  if (wanted.unit || thing.unit) return isSameThing({ ...wanted, noun: isMoney(wanted) ? [] : wanted.noun }, thing);
  return (
    [wanted.noun, ...(wanted.others ?? [])].some((noun) => sameHead(noun, thing.noun)) || countTogether([thing], wanted)
  );
}

/** Whether it might be, for all that the tutor knows: a puppy may be a dog, and anything may be an item. */
export const mayBeOf = (wanted: Wanted, thing: Thing): boolean =>
  !wanted.unit &&
  !thing.unit &&
  (COLLECTIVE_NOUNS.has(headOf(wanted.noun)?.lemma ?? '') || shares(thing.noun, wanted.noun));

/**
 * The entries that fit all the words of a question. Undefined unless each word is of them or sets the whole scene,
 * and each entry that is left out is said to be of another day, person, kind or deed.
 */
export function select(story: Story, wanted: Wanted, entries: readonly Entry[], byDeed: boolean): Entry[] | undefined {
  const verb = verbOf(wanted);
  const heads = [wanted.noun, ...(wanted.others ?? [])].map(headOf);
  const marks = contentOf([...new Set([...wanted.noun, ...wanted.words])]).filter(
    (word) =>
      !/^(?:his|her)$/.test(word.text) &&
      word !== verb &&
      !MODALS.has(word.text) &&
      !is(word, OF_TIME) &&
      !heads.includes(word) &&
      !isUnitOf(word, wanted),
  );
  const fits = (word: Word, entry: Entry): boolean => shares([word], entry.words);
  const telling = marks.filter((word) => entries.some((entry) => fits(word, entry)));
  const scene = story.clauses.filter(
    (clause) => !clause.isQuestion && story.mentions.every((each) => each.clause !== clause),
  );
  if (
    beyond(
      beyond(marks, telling),
      scene.flatMap(({ words }) => words),
    ).length > 0
  )
    return undefined;

  // "On Monday and Tuesday" offers a choice, where "red pens on Monday" asks for both.
  const rivalsOf = (word: Word): Words =>
    has(wanted.words, 'and')
      ? telling.filter(
          (other) =>
            other === word ||
            (other.class === word.class && !entries.some((entry) => fits(word, entry) && fits(other, entry))),
        )
      : [word];
  const isDoing = (entry: Entry): boolean =>
    !byDeed ||
    !verb ||
    isDeed(verb, entry) ||
    (isState(verb) && isState(entry.deed)) ||
    (entry.isSubject && fits(verb, entry));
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
    return own.some((each) => each.class === word.class && (each.class !== 'verb' || each === entry.deed));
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
