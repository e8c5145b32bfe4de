import { Rational } from '../../../../expr/rational.js';
import { CALENDAR, PREPOSITIONS } from '../lexicon/classes.js';
import { isMoney, isShare, isTime, type Mention, nounAt, type Thing } from '../syntax/mentions.js';
import type { Story } from '../syntax/story.js';
import { beyond, contentOf, has, is, isNominal, sameHead, type Word, type Words } from '../syntax/words.js';
import { isSameThing, TOTAL } from '../things.js';
import { isState, STAYS } from './deeds.js';
import { perOf } from './each.js';
import { isScaling, isVague, nounOf, withVague } from './nouns.js';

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
  /** Where its number is a multiple or a share of an earlier amount: "twice as far", "half of them". */
  readonly base?: Entry;
  /** Its number is a share of what is there by then. */
  readonly isOfRest?: boolean;
}

export const REST = 'rest|remainder|remaining|others';

export const nearWords = ({ mention: { before, after, noun, clause } }: Entry): Words => [
  ...clause.subject,
  ...before,
  ...noun,
  ...after,
];
export const isTotal = (entry: Entry): boolean => has(nearWords(entry), TOTAL);

export const areTogether = ({ mention: a }: Entry, { mention: b }: Entry): boolean =>
  a.clause === b.clause && a.group === b.group;

/** An amount of a thing that goes with an entry's deed, though the story gives it no number. */
export const unsaid = (like: Entry, { unit, noun }: Thing): Entry => ({
  mention: { ...like.mention, size: Rational.ZERO },
  deed: like.deed,
  doer: like.doer,
  isSubject: like.isSubject,
  words: like.words,
  unit,
  noun,
  isVague: true,
});

/** Who a subject is, without the time or place that leads up to it or follows it. */
export function doerIn(subject: Words): Words {
  const words = subject.slice(subject.findLastIndex((word, at) => is(word, ',') && at < subject.length - 1) + 1);
  const isSetting = ({ text }: Word): boolean => (PREPOSITIONS.has(text) && text !== 'of') || CALENDAR.has(text);
  const opens = (word: Word, at: number): boolean =>
    (word.class === 'name' || is(word, 'a|an|the|his|her|their|he|she|it|they|there|i|we|you')) &&
    !is(words[at - 1], 'and|of') &&
    words[at - 1]?.class !== 'name';
  const isFronted = words.slice(0, 1).some((word) => isSetting(word) || is(word, 'last|next|this|every|one'));
  const end = words.findIndex(isSetting);
  const own = isFronted
    ? words.slice(Math.max(0, words.findLastIndex(opens)))
    : words.slice(0, end < 0 ? undefined : end);
  return own.filter(
    (word) => isNominal(word) && !CALENDAR.has(word.text) && !is(word, 'next|last|first|total|this|year|week|month'),
  );
}

/** In "3 pens and 2 pads on Monday" the day is of both, unless each has a setting of its own. */
function settingsOf(mention: Mention, listed: readonly Mention[]): Words {
  const isSetting = ({ text }: Word): boolean => PREPOSITIONS.has(text) || CALENDAR.has(text);
  const [first, last] = [listed[0], listed.at(-1)] as [Mention, Mention];
  const isShared = listed.slice(0, -1).every(({ after }) => after.length === 0) && last.after.some(isSetting);
  const isLedAlike = listed.slice(1).every(({ before }) => contentOf(before).length === 0);
  const day = last.after
    .slice(-1)
    .filter(({ text }) => /^(?:today|yesterday)$/.test(text) && !has(first.about, 'today|yesterday'));
  return [...(isShared ? last.after : day), ...(isLedAlike && mention !== first ? first.before : [])];
}

function entryOf(mention: Mention, story: Story, all: readonly Mention[]): Entry | undefined {
  const { clause, before, after, about, unit, span } = mention;
  const noun = nounOf(mention, all);
  const isSubject =
    clause.verb !== undefined &&
    span[0] < clause.verb.span[0] &&
    !is(before.at(-1), 'in|for') &&
    !(is(before.at(-1), 'after') && unit !== undefined);
  // "After giving 4 away she had 9" has a deed of its own before the subject.
  const isFronted = is(before.at(-2), 'after') && before.at(-1)?.class === 'verb';
  // "Bought roasts weighing 2 lb" tells of buying.
  const isDeed = (word: Word): boolean =>
    word.class === 'verb' && (word === clause.verb || !/^(?:weighing|measuring)$/.test(word.text));
  const verbs = (isSubject ? (is(clause.verb, 'be') ? after : []) : before).filter(isDeed);
  // A ball "on the 25-yard line" is there, and an account that "shows a balance of $9" has it, whatever the verb.
  const part = all[all.indexOf(mention) - 1];
  // "148 pages of a 325-page novel" are of so many in all.
  const isWhole =
    part?.clause === clause &&
    !isShare(part) &&
    !isVague(part) &&
    part.unit === unit &&
    is(before.at(-2), is(clause.verb, 'save') ? 'of|toward|towards|for' : 'of|toward|towards') &&
    is(before.at(-1), 'a|an') &&
    mention.noun.length > 0 &&
    (!!unit || mention.noun[0]?.lemma === part.noun[0]?.lemma);
  const isLevel =
    isWhole ||
    (unit === 'yd' && is(mention.noun[0], 'line') && has(before.slice(-2), 'on|at')) ||
    (is(clause.verb, 'show') && has(before.slice(-2), 'balance of'));
  const stays =
    isLevel && clause.verb
      ? { ...clause.verb, lemma: isWhole && !is(before.at(-2), 'of') ? 'cost' : 'have' }
      : isSubject && is(clause.verb, STAYS)
        ? clause.words.find((word) => is(word, 'be'))
        : undefined;
  const listed = all.filter((each) => each.clause === clause);
  const leader = listed.findLast((each) => each.span[0] < span[0] && each.before.some(isDeed));
  return (
    noun && {
      mention,
      unit,
      noun,
      per: perOf(mention, story, all),
      isVague: isVague(mention),
      deed: stays ?? verbs.at(-1) ?? (isSubject ? undefined : leader?.before.findLast(isDeed)) ?? clause.verb,
      doer:
        isSubject || isFronted || clause.isQuestion
          ? []
          : doerIn(clause.joint === 'who' ? clause.subject.slice(-1) : clause.subject),
      isSubject,
      words: [...noun, ...about, ...settingsOf(mention, listed), ...clause.setting],
    }
  );
}

/** In "3 books and 5 comics on each shelf", "each" may be of the books too. */
function mayShareEach({ mention, per, unit }: Entry, next: Entry | undefined): boolean {
  const isListed = next?.mention.clause === mention.clause && next.mention.before.every((word) => is(word, 'and|,'));
  return !per && isListed && !!next.per && (mention.after.length === 0 || (unit === next.unit && isTime(next.per)));
}

/** Ties "twice as far" and "a third of them" to the amount that they are of. Undefined if that is not plain. */
function withBases(entries: readonly Entry[], asksStart: boolean): Entry[] | undefined {
  const tied: Entry[] = [];
  for (const entry of entries) {
    const { mention } = entry;
    const [first] = tied;
    if (isScaling(mention)) {
      const [base, noun] = [tied.at(-1), nounAt(mention.after.slice(2))];
      // After several amounts, "twice as many" could be of any of them.
      if (!base || base.per || base.isVague || (tied.length > 1 && !has(mention.about, 'that'))) return undefined;
      const own = noun.length > 0 && !base.unit ? noun : base.noun;
      tied.push({ ...entry, unit: base.unit, noun: own, words: [...own, ...entry.words], base });
    } else if (isShare(mention)) {
      const thing = entries.find((each) => !isShare(each.mention));
      // After a gain, "half of all her plates" are of more than was gained.
      const isOfAll =
        !!first &&
        !isState(first.deed) &&
        (has([...mention.noun, ...mention.after].slice(0, 3), 'of all|collection') || asksStart);
      const isOfRest = isOfAll || has([...mention.noun, ...mention.after.slice(0, 5)], `${REST}|be left`);
      if (
        !thing ||
        entry.per ||
        entry.isSubject !== (!!first && entry.isSubject) ||
        is(mention.after[0], 'more|less|off|as') ||
        has(mention.noun, 'full|empty')
      )
        return undefined;
      const base = first ?? { ...unsaid(entry, thing), deed: undefined, words: [...entry.doer, ...mention.noun] };
      const place = entry.isSubject && is(mention.after[0], 'in|at') ? nounAt(mention.after.slice(1)) : [];
      const isOfBase = beyond([...mention.noun, ...place], base.words).every((word) =>
        is(word, `${REST}|remain|savings|collection`),
      );
      // After another change, "half of them" could be of the first amount or of what is there by then.
      const isPlain = tied
        .slice(1)
        .every((each) => each.base && each.mention.clause.sentence === mention.clause.sentence);
      if (
        !isOfBase ||
        base.per ||
        !(isOfRest || isPlain) ||
        (mention.unit === '%' && isMoney(base) && !is(mention.noun[0] ?? mention.after[0], 'of'))
      )
        return undefined;
      tied.push(...(first ? [] : [base]), {
        ...entry,
        unit: base.unit,
        noun: base.noun,
        words: [...base.noun, ...entry.words],
        base,
        isOfRest: isOfAll || (isOfRest && tied.length > 1),
      });
    } else tied.push(entry);
  }
  return tied;
}

/** "1/4 of a pizza … and 1/3 of it": fractions of one whole are amounts of it. */
export function areFractionsOfOne({ mentions }: Story): boolean {
  const [first] = mentions as [Mention];
  return mentions.every(
    ({ unit, size, noun, after }) =>
      !unit &&
      size.floor() === 0n &&
      beyond(noun, first.noun).length === 0 &&
      !has([...noun, ...after], `${REST}|what|of that|of those|of these|of them`),
  );
}

/** Undefined if some number cannot be told to be of anything. */
export function entriesOf(story: Story): Entry[] | undefined {
  // "One pen" and "the two towns", in a question, only say what is meant.
  const isPointing = ({ size, isSpelled, unit, clause, before }: Mention): boolean =>
    isSpelled &&
    !unit &&
    clause.isQuestion &&
    (size.isOne ||
      (is(before.at(-1), 'the') &&
        (size.toNumber() === 2 || story.mentions.some((each) => each.clause !== clause && each.size.equals(size)))));
  const all = story.clauses.flatMap((clause) => withVague(clause, story)).filter((each) => !isPointing(each));
  const read = all.map((mention) => entryOf(mention, story, all));
  if (read.some((entry, at) => !entry && !isVague(all[at] as Mention))) return undefined;
  const numbered = read.filter((entry): entry is Entry => !!entry && !entry.isVague);
  const entries = read.flatMap((entry): Entry | [] => {
    if (!entry?.isVague) return entry ?? [];
    const isCounted = numbered.some(
      (each) => !each.unit && (sameHead(each.noun, entry.noun) || isSameThing(each, entry)),
    );
    return isCounted ||
      numbered.some(({ mention }) => mention.clause === entry.mention.clause && mention.group !== entry.mention.group)
      ? entry
      : [];
  });
  if (entries.some((entry, at) => mayShareEach(entry, entries[at + 1]))) return undefined;
  return areFractionsOfOne(story)
    ? entries.map((entry) => ({
        ...entry,
        noun: entries[0]?.noun ?? [],
        words: [...entry.words, ...(entries[0]?.noun ?? [])],
      }))
    : withBases(
        entries,
        story.queries.some(({ words }) => has(words, 'at first|start|begin')),
      );
}
