import { MEASURE_NOUNS } from './lexicon/classes.js';
import { type Mention, unitSpelled } from './syntax/mentions.js';
import {
  conjunctsOf,
  contentOf,
  is,
  isNominal,
  keyOf,
  labelOf,
  namesIn,
  type Word,
  type Words,
} from './syntax/words.js';

/** One of the things that a story tells apart, such as adult tickets among tickets. */
export interface Kind {
  readonly label: string;
  /** The words that it has and the others lack. */
  readonly keys: ReadonlySet<string>;
}

/** In "Meg's cat" and "his son" the owner tells less than the noun does. */
function weightOf(words: Words, word: Word): number {
  const at = words.indexOf(word);
  const owned = is(words[at + 1], "'s|'")
    ? words.slice(at + 2).find((next) => !MEASURE_NOUNS.has(next.lemma))
    : undefined;
  return isNominal(owned) ? 0.4 : word.class === 'verb' ? 0.7 : 1;
}

/** The run of nouns round the first of some words. */
function phraseRound(words: Words, keys: Words): Words {
  const key = keys.find((word) => isNominal(word) && weightOf(words, word) === 1) ?? keys[0];
  const at = key ? words.indexOf(key) : -1;
  if (!key || key.class === 'verb') return keys.slice(0, 1);
  const belongs = (word: Word | undefined, next: Word | undefined): boolean =>
    word !== undefined &&
    next !== undefined &&
    word.span[0] <= next.span[0] &&
    next.span[0] - word.span[1] <= 1 &&
    [word, next].every((each) => (isNominal(each) && !MEASURE_NOUNS.has(each.lemma)) || is(each, "'s|'"));
  let [from, to] = [at, at];
  while (belongs(words[from - 1], words[from])) from--;
  while (belongs(words[to], words[to + 1])) to++;
  return words.slice(from, to + 1);
}

/** Kinds from a description of each. Undefined unless all but one have a word of their own. */
export function kindsFrom(descriptions: readonly Words[], withVerbs = false): Kind[] | undefined {
  const kinds = descriptions.map((words, at) => {
    const others = new Set(descriptions.flatMap((other, index) => (index === at ? [] : other.map(keyOf))));
    const apart = contentOf(words).filter((word) => !others.has(keyOf(word)));
    // "Cups are sold" names a thing, though cups are a unit too.
    const own = apart.filter(
      (word) =>
        !unitSpelled(word) || word.text === 'second' || (word === words[0] && apart.length === 1 && words.length > 1),
    );
    // Where every description has a noun of its own, the owner's name is only scenery.
    const common = own.filter((word) => word.class === 'open');
    const isOwned = own.some((word) => word.class === 'name' && is(words[words.indexOf(word) + 1], "'s|'"));
    const nouns =
      common.length > 0 &&
      !isOwned &&
      descriptions.filter((each) => namesIn(each).length > 0).length === 1 &&
      words[0]?.class !== 'name'
        ? common
        : own.filter(isNominal);
    // Beside "Ann's brother", Ann has only her name.
    const named =
      own.length === 0
        ? words.filter(
            (word) =>
              word.class === 'name' &&
              descriptions.some((other) =>
                other.some((each) => keyOf(each) === keyOf(word) && weightOf(other, each) < 1),
              ),
          )
        : own;
    const isByName =
      new Set(descriptions.map((each) => namesIn(each).join())).size === descriptions.length &&
      descriptions.every((each) => each[0]?.class === 'name' && namesIn(each).length === 1);
    const keys = isByName
      ? words.filter((word) => word.class === 'name')
      : withVerbs || nouns.length === 0
        ? named
        : nouns;
    return {
      label: labelOf(phraseRound(words, keys.length > 0 ? keys : contentOf(words))),
      keys: new Set(keys.map(keyOf)),
    };
  });
  return kinds.filter(({ keys }) => keys.size === 0).length > 1 ? undefined : kinds;
}

function best(kinds: readonly Kind[], words: Words): number[] {
  const scores = kinds.map(({ keys }) =>
    [...keys].reduce(
      (score, key) =>
        score + Math.max(0, ...words.filter((word) => keyOf(word) === key).map((word) => weightOf(words, word))),
      0,
    ),
  );
  // Of two that match as well, the one with less left unmatched is meant.
  const ranks = scores.map((score, at) => score + score / (10 * (kinds[at]?.keys.size || 1)));
  const most = Math.max(...ranks);
  return most > 0 && ranks.indexOf(most) === ranks.lastIndexOf(most) ? [ranks.indexOf(most)] : [];
}

/** The places of the kinds that some words name, in the order named. */
export const kindsIn = (kinds: readonly Kind[], words: Words): number[] => [
  ...new Set(conjunctsOf(words).flatMap((row) => best(kinds, row))),
];

/** The kinds that a mention is of, going by its nearest words that name any. */
export function kindsOf(kinds: readonly Kind[], { noun, before, after, about, clause }: Mention): number[] {
  // "48 muffins and scones" are of both, but "48 muffins and some scones" are not.
  const listsMore = is(after[0], 'and|,') && !is(after[1], 'some|several|a|an|the');
  const nearest = [listsMore ? [] : noun, [...before, ...noun, ...after], about, clause.setting];
  return nearest.map((words) => kindsIn(kinds, words)).find((found) => found.length > 0) ?? [];
}

/** The one item of a list, if it has just one. */
export const only = <Item>(items: readonly Item[]): Item | undefined => (items.length === 1 ? items[0] : undefined);
