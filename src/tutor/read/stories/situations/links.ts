import { ONE } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { childrenOf } from '../../../../expr/walk.js';
import { CALENDAR, PREPOSITIONS } from '../lexicon/classes.js';
import { isPlural } from '../lexicon/inflection.js';
import type { Comparing } from '../syntax/comparing.js';
import { RATIO } from '../syntax/figures.js';
import { type Mention, nounAt } from '../syntax/mentions.js';
import type { Story } from '../syntax/story.js';
import {
  beyond,
  conjunctsOf,
  contentOf,
  has,
  headOf,
  indexOf,
  is,
  isNominal,
  namesIn,
  type Word,
  type Words,
} from '../syntax/words.js';
import { sameSentence } from '../things.js';

/** The two things that a comparison is between, and what it says of both alike. */
export interface Sides {
  readonly left: Words;
  readonly right: Words;
  readonly shared: Words;
  /** The amount that "this" or "which" stands for, if that is the left side. */
  readonly antecedent?: Mention;
  /** It is between two things of one owner, as in "more dimes than quarters". */
  readonly isOfNouns: boolean;
}

const isSetting = (word: Word | undefined): boolean =>
  word !== undefined && (PREPOSITIONS.has(word.text) || CALENDAR.has(word.text) || is(word, 'last|this|next'));

/** What follows "than" is short for the whole left side with one part changed. This finds that part. */
export function sidesOf({ left, right, noun, clause, span }: Comparing, story: Story): Sides {
  const subject = clause.subject;
  const isAnaphor =
    (/^(?:which|that)$/.test(clause.joint ?? '') &&
      is(clause.verb, 'be') &&
      !isNominal(clause.words[clause.words.indexOf(clause.verb as Word) - 1])) ||
    (is(subject[0], 'this|that') && contentOf(subject).length === 0);
  const antecedent = isAnaphor
    ? story.mentions.findLast((mention) => mention.span[1] <= span[0] && mention.clause !== clause)
    : undefined;
  if (antecedent && isSetting(right[0]) && right[0]?.text === antecedent.after[0]?.text)
    return {
      left: antecedent.after,
      right,
      shared: beyond(antecedent.about, antecedent.after),
      antecedent,
      isOfNouns: false,
    };
  if (antecedent) return { left: antecedent.about, right, shared: [], antecedent, isOfNouns: false };
  // "5 more than that on Tuesday".
  const earlier = story.mentions.findLast((mention) => mention.span[1] <= span[0]);
  if (is(right[0], 'that') && isSetting(right[1]) && !is(right[1], 'of') && earlier && !left.some(isSetting))
    return {
      left: right.slice(1),
      right: earlier.after,
      shared: beyond(earlier.about, earlier.after),
      isOfNouns: false,
    };
  if (has(right, 'the other|another') && contentOf(right).length === 0)
    return { left: [], right: [], shared: left, isOfNouns: false };
  // "The one she bought for Easter" is a turkey if the left side is.
  const head = is(right[1], 'one') ? headOf(subject) : undefined;
  if (head)
    return {
      left: [
        ...story.clauses
          .filter((each) => each.sentence === clause.sentence && each.span[1] <= clause.span[0])
          .flatMap(({ words }) => words),
        ...subject,
      ],
      right: [head, ...right],
      shared: [],
      isOfNouns: false,
    };
  const isOfNouns =
    noun.length > 0 &&
    right[0]?.class === 'open' &&
    !isSetting(right[0]) &&
    (isPlural(nounAt(right).at(-1)?.text ?? '') || noun[0]?.text === 'of');
  if (isOfNouns) return { left: noun, right: nounAt(right), shared: beyond(left, noun), isOfNouns };
  const settingAt = right.findLastIndex(
    (word, at) =>
      isSetting(word) && !is(word, 'of') && !isSetting(right[at - 1]) && beyond(right.slice(0, at), left).length === 0,
  );
  const own = left.findLastIndex((word, at) => isSetting(word) && !is(word, 'of') && !isSetting(left[at - 1]));
  if (settingAt >= 0 && own >= 0)
    return { left: left.slice(own), right: right.slice(settingAt), shared: left.slice(0, own), isOfNouns: false };
  const doer = is(subject[0], 'it')
    ? left
    : has(subject, 'number|amount') && is(clause.verb, 'be|put|invest')
      ? left
      : subject;
  return { left: doer, right, shared: beyond(left, doer), isOfNouns: false };
}

export interface Ratio {
  /** The words for each part. They are empty where the parts have no names. */
  readonly parts: readonly Words[];
  readonly terms: readonly Expr[];
  readonly mentions: readonly Mention[];
}

/** "A to B at the fair": the place belongs to both, unless each has its own. */
function listedWithTo(words: Words, count: number): Words[] | undefined {
  const rows: Word[][] = [[]];
  for (const word of words) {
    if (is(word, 'to|:')) rows.push([]);
    else rows.at(-1)?.push(word);
  }
  const [first = [], last = []] = [rows[0], rows.at(-1)];
  const end = last.findIndex(
    (word, at) =>
      at > 0 &&
      (is(word, 'be') ||
        // In "red pens to blue pens she owned", she owned both.
        ((word.class === 'name' || is(word, 'that|he|she|they')) &&
          last.slice(at, at + 3).some((next) => next.class === 'verb' && !is(next, 'be')) &&
          !first.some((other) => other.class === 'verb' || other.class === 'name')) ||
        ((PREPOSITIONS.has(word.text) || word.class === 'verb') &&
          !first.some((other) => other.class === word.class && (word.class === 'verb' || other.text === word.text)))),
  );
  return rows.length === count ? rows.with(-1, last.slice(0, end < 0 ? undefined : end)) : undefined;
}

/** "Ann and Bo", "cement, sand and gravel", or "A is mixed with B". */
function listedWithAnd(words: Words, count: number): Words[] | undefined {
  const mixedWith = indexOf(words, 'mix with');
  const rows = mixedWith < 0 ? conjunctsOf(words) : [words.slice(0, mixedWith - 1), words.slice(mixedWith + 2)];
  const listed = rows
    .slice(-count)
    .map((row, at) =>
      at === 0 ? row.slice(row.findLastIndex((word) => !isNominal(word) && !is(word, "'s")) + 1) : nounAt(row),
    );
  return rows.length >= count && listed.every((row) => row.length > 0) ? listed : undefined;
}

/** In "red and blue counters" both are counters. */
function withSharedHead(parts: readonly Words[]): readonly Words[] {
  const last = parts.at(-1) ?? [];
  const isElided =
    last.length > 1 &&
    isPlural(last.at(-1)?.text ?? '') &&
    parts.slice(0, -1).every(([word, more]) => word?.class === 'open' && !more && !isPlural(word.text));
  return isElided ? parts.map((words) => (words === last ? last : [...words, ...last.slice(1)])) : parts;
}

function namedRatio(story: Story, mentions: readonly Mention[], terms: readonly Expr[]): Ratio | undefined {
  const { clause, span } = mentions[0] as Mention;
  const sentence = story.clauses.filter((each) => each.sentence === clause.sentence).flatMap(({ words }) => words);
  const lead = sentence.filter((word, at) => word.span[0] < span[0] && !(is(word, 'to') && is(sentence[at + 1], 'be')));
  const at = lead.findLastIndex((word) => is(word, 'ratio'));
  if (at < 0) return undefined;
  const ofParts = is(lead[at + 1], 'of') && lead.length > at + 2 ? lead.slice(at + 2) : undefined;
  const parts = ofParts
    ? (listedWithTo(ofParts, terms.length) ?? listedWithAnd(ofParts, terms.length))
    : listedWithAnd(lead.slice(0, at), terms.length);
  return ofParts && !parts
    ? undefined
    : { parts: parts ? withSharedHead(parts) : terms.map(() => []), terms, mentions };
}

/** The ratios that a story states: "3 : 5", "3 to 5", "3 parts … 5 parts", or "3 … for every 5 …". */
export function ratiosIn(story: Story): Ratio[] {
  return story.mentions.flatMap((mention, at): Ratio | [] => {
    if (mention.unit === RATIO) return namedRatio(story, [mention], childrenOf(mention.value)) ?? [];
    const next = story.mentions[at + 1];
    const { per, noun } = mention;
    // "For each ounce of syrup she uses five ounces of coffee."
    if (
      per &&
      per.unit === mention.unit &&
      (per.unit || has(mention.clause.words, 'for each|for every')) &&
      per.noun.length > 0 &&
      noun.length > 0
    )
      return { parts: [per.noun, noun], terms: [ONE, mention.value], mentions: [mention] };
    if (!next || !sameSentence(mention, next)) return [];
    const pair = { terms: [mention.value, next.value], mentions: [mention, next] };
    if (mention.after.length === 1 && is(mention.after[0], 'to') && mention.noun.length === 0)
      return namedRatio(story, pair.mentions, pair.terms) ?? [];
    const isParts = pair.mentions.every(({ noun }) => is(noun[0], 'part'));
    const isForEvery =
      pair.mentions.some(({ before }) => has(before.slice(-2), 'for every|for each')) ||
      has(mention.about.slice(-2), 'for every|for each');
    if (!isParts && !(isForEvery && mention.unit === next.unit)) return [];
    const hasOwnNouns = beyond(mention.noun, next.noun).length > 0 && beyond(next.noun, mention.noun).length > 0;
    const tail = story.clauses
      .filter((clause) => clause.span[0] >= mention.span[0] && clause.span[1] <= next.span[0])
      .flatMap(({ words }) => words);
    const isOfDoers =
      namesIn(mention.after).length === 1 &&
      namesIn(next.clause.subject).length === 1 &&
      next.clause !== mention.clause;
    if (isOfDoers && !hasOwnNouns) return { ...pair, parts: [mention.after.filter(isNominal), next.clause.subject] };
    return { ...pair, parts: hasOwnNouns ? [mention.noun, next.noun] : [[...mention.after, ...tail], next.after] };
  });
}
