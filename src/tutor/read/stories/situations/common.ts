import { doersIn } from '../coherence.js';
import { type Kind, kindsFrom } from '../kinds.js';
import { NOT } from '../lexicon/classes.js';
import { isPlural } from '../lexicon/inflection.js';
import type { Model } from '../model.js';
import type { Clause } from '../syntax/clauses.js';
import type { Mention } from '../syntax/mentions.js';
import type { Story } from '../syntax/story.js';
import { has, is, namesIn, type Words } from '../syntax/words.js';

export const GREATEST = 'greatest|largest|maximum|most|biggest|longest|highest|widest';
export const LEAST = 'least|smallest|minimum|fewest|shortest|lowest';
export const ALIKE =
  'one size|one width|one length|no scraps|none wasted|same|equal|equally|evenly|identical|identically|alike|match|left over|leftover|exactly|exact|divisible|multiple of|divide|completely|square tile|only one|only boys|waste|wasting';
export const MATCHES = `${ALIKE}|nothing left|no extras|nobody|both|level|complete|full|match|nobody left|no one left|none left|left out|for each|for every`;
export const AGAIN =
  'again|next|together|both|same time|same day|same moment|same instant|same night|simultaneously|coincide';
export const LOTS =
  'pack|package|packet|group|box|bag|set|flock|bundle|carton|case|row|piece|bunch|team|sheet|stack|pile|tray|crate|batch|roll|line|column|multiple|heap|card|room|page';
export const TOGETHER = 'together|both|all|they|same|simultaneously|coincide|meet|each other|two|three';
/** What would make it some later time that they agree. */
const LATER_TIME = 'second time|third time|fourth time|fifth time|twice|last time';
const CHANGES = 'eat|lose|give|drop|break|throw|spend|remove|keep|add';

export const saysAsPossible = ({ words }: Story, sizes: string): boolean =>
  words.some(
    (word, at) =>
      is(word, sizes) &&
      is(words[at - 1], 'as') &&
      has(words.slice(at + 1, at + 7), 'as possible|as he can|as she can|as they can'),
  );

/** The size of a lot, as in "packs of 12", "8 to a box", "every 15 minutes" or "5 from every game". */
function isLotSize({ before, after, per, clause, unit }: Mention): boolean {
  return (
    (is(after[0], 'to|in') && is(after[1], 'a') && is(after[2], LOTS)) ||
    (unit !== undefined && has(clause.words, 'intervals of')) ||
    (is(before.at(-1), 'of') &&
      (is(before.at(-2), LOTS) ||
        has(before.slice(-3), 'equal length') ||
        (is(before.at(-3), 'in|into') && isPlural(before.at(-2)?.text ?? ''))) &&
      (!is(before.at(-3), 'a') || is(clause.verb, 'come|sell'))) ||
    (clause.joint === 'that' && is(clause.subject.at(-1), LOTS) && is(clause.verb, 'hold|contain')) ||
    is(before.at(-1), 'every') ||
    (has(before.slice(-2), 'among|between|by') && !unit && has(clause.words, 'or')) ||
    per !== undefined ||
    has(clause.words, 'divisible|multiple of') ||
    has(after.slice(0, 3), 'at a time') ||
    (has(clause.subject.slice(0, 2), LOTS) &&
      !is(clause.subject[0], 'in|at') &&
      is(clause.verb, 'come|contain|hold|have'))
  );
}

/** In "rows of 15, 18 or 27" what is said of one is said of all. */
export function areLots(amounts: readonly Mention[]): boolean[] {
  const isListed = ({ before }: Mention): boolean => before.every((word) => is(word, 'and|,|or'));
  return amounts.map((each) => {
    const listed = amounts.filter(({ clause }) => clause === each.clause);
    return isLotSize(each) || (listed.slice(1).every(isListed) && listed.some(isLotSize));
  });
}

/** The numbers of a story without "two" in "two clocks" and "one" in "one of them". */
export function amountsOf({ mentions }: Story): Mention[] {
  const isHeadcount = (mention: Mention): boolean =>
    (mention.isSpelled || mentions.filter(({ unit }) => unit).length === mention.size.toNumber()) &&
    !mention.unit &&
    (mention.size.isOne || !has(mention.clause.words.slice(0, 1), 'each|every')) &&
    mention.size.toNumber() <= 4 &&
    (mention.size.isOne ||
      ((!isLotSize(mention) || mention.noun.length > 0) && mention.size.toNumber() <= mentions.length));
  // "1 eraser per pencil" only says that they are to match.
  const rest = mentions.filter(
    (mention) => !isHeadcount(mention) && !(mention.size.isOne && !mention.unit && mention.per && !mention.per.unit),
  );
  return rest.length > 1 ? rest : [...mentions];
}

export const areWholeAndAlike = (amounts: readonly Mention[]): boolean =>
  amounts.length > 1 &&
  amounts.length <= 4 &&
  amounts.every(({ size, unit }) => size.isInteger && size.sign > 0 && unit === amounts[0]?.unit && unit !== '%');

/** The words of the sentences that ask. */
export const askingWords = ({ clauses, queries }: Story): Words =>
  clauses
    .filter(({ sentence }) => queries.some(({ clause }) => clause.sentence === sentence))
    .flatMap(({ words }) => words);

export function kindsAmong(amounts: readonly Mention[]): Kind[] | undefined {
  const isOneClause = amounts.every(({ clause }) => clause === amounts[0]?.clause);
  const haveNouns = amounts.every((each) => each.noun.length > 0 && !each.per);
  return (
    (haveNouns && kindsFrom(amounts.map(({ noun }) => noun))) ||
    kindsFrom(amounts.map(({ about, before }) => (isOneClause ? before : about)))
  );
}

/** Whether the question is of all who the story speaks of, and no one else. */
export function asksOfAll(story: Story, amounts: readonly Mention[]): boolean {
  const [asked, told] = [namesIn(doersIn(askingWords(story))), namesIn(story.told)];
  const doers = namesIn(amounts.flatMap(({ clause }) => doersIn(clause.words)));
  const isChanged = amounts.some(
    ({ clause, before }) =>
      is(clause.verb, CHANGES) &&
      !is(before.at(-1), 'every') &&
      amounts.some((other) => other.clause.verb?.lemma !== clause.verb?.lemma),
  );
  return (
    !isChanged &&
    !has(askingWords(story), LATER_TIME) &&
    (doers.length < 2 || asked.every((name) => told.includes(name)))
  );
}

/** A clause with no number, which does not deny that things are to be alike. "He does not want any left over" affirms it. */
const isScenery = ({ items, words }: Clause): boolean =>
  items.length === words.length &&
  !has(words, 'twice|double|triple|except|instead') &&
  (!has(words, NOT) || has(words, 'left|waste|mix|extra|spare'));

/** Accounts for the words that such stories are told in. */
export function covering(story: Story, model: Model): Model {
  return model
    .use(...story.mentions)
    .allow('each', 'bound', 'rest', 'choice', 'vague')
    .cover(askingWords(story).filter((word) => !is(word, "not|'t|never")))
    .cover(story.words.filter((word) => is(word, 'no|none|nobody|neither|without|nothing')))
    .cover(story.clauses.filter(isScenery).flatMap(({ words }) => words));
}

/** "Leaving a remainder of 4 in each case", or one remainder for each number. */
export const remaindersIn = ({ mentions }: Story): Mention[] => {
  const first = mentions.find(
    ({ before, noun, after }) =>
      has(before.slice(-3), 'remainder') ||
      is(noun[0], 'remainder') ||
      has(after.slice(0, 2), 'as remainder|as the remainder'),
  );
  return first ? mentions.filter(({ clause, span }) => clause === first.clause && span[0] >= first.span[0]) : [];
};
