import { ONE } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import { doersIn } from '../coherence.js';
import { only } from '../kinds.js';
import { CALENDAR, PREPOSITIONS } from '../lexicon/classes.js';
import { isPlural } from '../lexicon/inflection.js';
import { type Clause, wordsOf } from '../syntax/clauses.js';
import { TIMES } from '../syntax/figures.js';
import { isFraction, isMoney, type Mention, mentionsOf, nounAt, type Thing } from '../syntax/mentions.js';
import type { Story } from '../syntax/story.js';
import type { Item } from '../syntax/tagging.js';
import { contentOf, has, headOf, is, isNominal, shares, type Word, type Words } from '../syntax/words.js';
import { TOTAL } from '../things.js';

/** One amount of a plain story: who has it or does what with it, and all that is said of it. */
export interface Entry extends Thing {
  readonly mention: Mention;
  readonly per?: Thing;
  /** "Some", which has no size. */
  readonly isVague: boolean;
  readonly deed?: Word;
  /** Empty where those counted do the deed themselves, as in "9 got off". */
  readonly doer: Words;
  readonly isSubject: boolean;
  readonly words: Words;
  /** Where the amount is a rate for each of so many. */
  readonly factors?: { readonly count: Entry; readonly rate: Entry };
  /** Where its number is so many times an earlier amount: "twice as far", "half that many". */
  readonly base?: Entry;
}

export const nearWords = ({ mention: { before, after, noun, clause } }: Entry): Words => [
  ...clause.subject,
  ...before,
  ...noun,
  ...after,
];
export const isTotal = (entry: Entry): boolean => has(nearWords(entry), TOTAL);

const SAME_IN_PLURAL = 'fish|goldfish|catfish|sheep|deer|candy|fruit|cattle|staff';
const CONTAINERS =
  'box|bag|pack|packet|group|team|row|pile|stack|bunch|bundle|carton|crate|tray|set|piece|strip|bottle|jar|can|serving';
const VAGUE = 'some|several|few';
const HOLDS = 'cover|cost|hold|contain|weigh|have|seat|carry|need|require|take';

/** The mentions of a clause, with one for each "some". */
function withVague(clause: Clause, story: Story): Mention[] {
  const isVague = (item: Item): boolean => item.kind === 'word' && is(item, VAGUE);
  if (!clause.items.some(isVague)) return story.mentions.filter((each) => each.clause === clause);
  const items = clause.items.map(
    (item): Item =>
      isVague(item) ? { kind: 'figure', value: ONE, size: Rational.ZERO, isSpelled: true, span: item.span } : item,
  );
  return mentionsOf({ ...clause, items, words: wordsOf(items) }).map((each) => ({ ...each, clause }));
}

const hasHead = ({ noun, size }: Mention): boolean => {
  const head = noun[0]?.text === 'of' ? undefined : headOf(noun);
  return !!head && !is(head, 'one|other') && (isPlural(head.text) || is(head, SAME_IN_PLURAL) || size.isOne);
};

/** "Twice as many" and "half that amount", with nothing after them to say of what. */
export const isScaling = (mention: Mention): boolean =>
  (mention.unit === TIMES || isFraction(mention)) &&
  has(
    [...mention.noun, ...mention.after].slice(0, 2),
    'as many|as much|as far|as long|that amount|that many|that number',
  ) &&
  !has(mention.after.slice(2), 'as');

/** "5 red and 7 blue pens", "lost 3", "4 of the pens": the noun that is meant. */
function nounOf(mention: Mention, all: readonly Mention[]): Words | undefined {
  if (mention.unit || hasHead(mention) || isScaling(mention)) return mention.noun;
  const [first, ...rest] = mention.noun;
  if (is(first, 'of') && rest.some((word) => isPlural(word.text) && !is(word, 'one'))) return rest;
  const named = all.filter((each) => !each.unit && hasHead(each));
  const next = named.find((each) => each.clause === mention.clause && each.span[0] > mention.span[0]);
  const earlier = named.filter((each) => each.span[0] < mention.span[0]);
  // After "5 trays of 12 buns", a bare number is of buns.
  const isLots = (count: Mention): boolean => {
    const each = all[all.indexOf(count) + 1];
    return (
      has(count.before.slice(-3), 'each of') ||
      (each?.clause === count.clause && each.group === count.group && is(each.before.at(-1), 'of'))
    );
  };
  const heads = new Map(earlier.filter((each) => !isLots(each)).map(({ noun }) => [headOf(noun)?.lemma, noun]));
  const lender =
    mention.noun.length > 0 && next && next.group !== mention.group
      ? next.noun
      : (only([...heads.values()]) ??
        (mention.group > 0 ? earlier.findLast((each) => each.clause === mention.clause)?.noun : undefined));
  const head = lender && headOf(lender);
  return head && [...mention.noun.filter((word) => isNominal(word) && !is(word, 'one')), head];
}

/** In "3 pens and 2 pads on Monday" the day is of both, unless each has a setting of its own. */
function settingsOf(mention: Mention, listed: readonly Mention[]): Words {
  const isSetting = ({ text }: Word): boolean => PREPOSITIONS.has(text) || CALENDAR.has(text);
  const last = listed.at(-1) as Mention;
  const isShared = listed.slice(0, -1).every(({ after }) => after.length === 0) && last.after.some(isSetting);
  const [first] = listed as [Mention];
  const isLedAlike = listed.slice(1).every(({ before }) => contentOf(before).length === 0);
  return [...(isShared ? last.after : []), ...(isLedAlike && mention !== first ? first.before : [])];
}

/** "A box holds 12 eggs" is a rate where boxes are counted or asked for. */
function perOf(mention: Mention, story: Story, all: readonly Mention[]): Thing | undefined {
  const { per, clause, before, after } = mention;
  if (per?.unit || per?.noun.length) return per;
  if (per && !(is(before.at(-1), 'of') && is(before.at(-2), CONTAINERS))) {
    const counts = all.filter((each) => each !== mention && !each.unit && !each.per);
    const near = counts.findLast((each) => each.clause === clause && each.span[0] < mention.span[0]);
    const named = near ?? only(counts.filter(({ noun }) => shares(noun, mention.about)));
    return {
      noun:
        named?.noun ??
        only(story.queries.filter(({ noun }) => shares(noun, mention.about)))?.noun ??
        nounAt(clause.subject),
    };
  }
  const previous = all[all.indexOf(mention) - 1];
  const isLot =
    previous?.clause === clause &&
    !previous.unit &&
    is(before.at(-1), 'of') &&
    before.length === previous.noun.length + 1 &&
    hasHead(previous);
  if (isLot) return { noun: previous.noun };
  // "3 m of cloth for a shirt", where shirts are counted or asked for.
  const single =
    is(after[0], 'for') && is(after[1], 'a|an|one') && is(clause.verb, 'need|use|take|require')
      ? nounAt(after.slice(2))
      : [];
  if (has(after, 'at a time') && story.queries.some(({ noun }) => has(noun, 'trip')))
    return { noun: story.queries[0]?.noun ?? [] };
  const isCounted = (things: Words): boolean =>
    [...all, ...story.queries].some((each) => each !== mention && !each.unit && shares(each.noun, things));
  if (single.length > 0 && isCounted(single)) return { noun: single };
  // "Tickets are $9 for adults."
  const payers =
    is(after[0], 'for') &&
    is(clause.verb, 'be|cost|charge') &&
    all.every((each) => each.clause !== clause || isMoney(each))
      ? nounAt(after.slice(1))
      : [];
  if (isMoney(mention) && payers.length > 0 && isCounted(payers)) return { noun: payers };
  // "In boxes of 12", "3/4-pound bags".
  const container = is(before.at(-1), 'of')
    ? before.at(-2)
    : mention.unit && !isMoney(mention)
      ? headOf(mention.noun)
      : undefined;
  if (
    container?.class === 'open' &&
    isPlural(container.text) &&
    (is(container, CONTAINERS) || (clause.isQuestion && mention.unit !== undefined)) &&
    !is(mention.noun[0], 'of') &&
    !has(clause.words, 'cut off')
  ) {
    if (story.queries.some(({ noun }) => shares([container], noun)) || isCounted([container]))
      return { noun: [container] };
  }
  // A recipe's amounts are for one batch.
  const batches = all.find(({ noun }) => is(noun[0], 'batch'));
  if (batches && batches !== mention && has(clause.subject, 'recipe')) return { noun: batches.noun };
  const noun = nounAt(clause.subject);
  const isAny = is(clause.subject[0], 'a|an') || (isMoney(mention) && isPlural(clause.subject.at(-1)?.text ?? ''));

  const isOwn = all.some(
    (each) =>
      each.clause === clause && each !== mention && (each.span[1] <= (clause.verb?.span[0] ?? 0) || isMoney(mention)),
  );
  return isAny && isCounted(noun) && !isOwn && is(clause.verb, HOLDS) ? { noun } : undefined;
}

/** Undefined if some number cannot be told to be of anything. */
export function entriesOf(story: Story): Entry[] | undefined {
  const isOneOfMany = ({ size, isSpelled, unit, clause }: Mention): boolean =>
    size.isOne && isSpelled && !unit && clause.isQuestion;
  const all = story.clauses.flatMap((clause) => withVague(clause, story)).filter((each) => !isOneOfMany(each));
  const entries = all.flatMap((mention): Entry | [] => {
    const { clause, before, after, about, unit, size, span } = mention;
    const noun = nounOf(mention, all);
    if (!noun) return [];
    const isSubject = clause.verb !== undefined && span[0] < clause.verb.span[0];
    const ownDeed = isSubject ? after.findLast((word) => word.class === 'verb') : undefined;
    const deed = isSubject && is(clause.verb, 'be') ? (ownDeed ?? clause.verb) : undefined;
    const listed = all.filter((each) => each.clause === clause);
    const words = [...noun, ...about, ...settingsOf(mention, listed), ...clause.setting];
    return {
      mention,
      unit,
      noun,
      per: perOf(mention, story, all),
      isVague: size.isZero && mention.isSpelled && !has(clause.words, 'zero'),
      deed: deed ?? (isSubject ? undefined : before.findLast((word) => word.class === 'verb')) ?? clause.verb,
      doer: isSubject ? [] : doersIn(clause.subject).filter((word) => isNominal(word) && !CALENDAR.has(word.text)),
      isSubject,
      words,
    };
  });
  // In "3 books and 5 comics on each shelf", "each" may be of the books too.
  const sharesEach = ({ mention, per }: Entry, at: number): boolean => {
    const next = entries[at + 1];
    return (
      !per &&
      mention.after.length === 0 &&
      next?.per !== undefined &&
      next.mention.clause === mention.clause &&
      next.mention.before.length === 1 &&
      is(next.mention.before[0], 'and')
    );
  };
  if (entries.length < all.length || entries.some(sharesEach)) return undefined;
  for (const [at, entry] of entries.entries()) {
    if (!isScaling(entry.mention)) continue;
    const base = entries[at - 1];
    const noun = nounAt(entry.mention.after.slice(2));
    // After several amounts, "twice as many" could be of any of them.
    if (!base || at > 1 || base.per || base.isVague) return undefined;
    entries[at] = { ...entry, unit: base.unit, noun: noun.length > 0 && !base.unit ? noun : base.noun, base };
  }
  return entries;
}
