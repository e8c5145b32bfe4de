import type { Expr } from '../../../../expr/tree.js';
import { areOfOneMood } from '../coherence.js';
import { only } from '../kinds.js';
import { isTime } from '../syntax/mentions.js';
import { beyond, has, headOf, is, namesIn, type Word } from '../syntax/words.js';
import { TOTAL } from '../things.js';
import { follow } from './course.js';
import { isChange, isDeed, isState } from './deeds.js';
import { type Entry, isTotal, nearWords } from './entries.js';
import { described, type Ledger } from './ledger.js';
import { AT_FIRST, AT_LAST, select, verbOf, type Wanted } from './selection.js';

/** States what fixes a story's one "some": a total that it is a part of, or where the changes led. */
function fixVague(ledger: Ledger, wanted: Wanted, all: readonly Entry[], vague: Entry): boolean {
  const total = only(all.filter((entry) => isTotal(entry) && !entry.isVague));
  const parts = all.filter((entry) => entry !== total);
  const doers = namesIn(total?.doer ?? []);
  const isPart = (entry: Entry): boolean =>
    !!total?.deed &&
    isDeed(total.deed, entry) &&
    (doers.length === 0 || namesIn(entry.doer).every((name) => doers.includes(name))) &&
    beyond(total.noun, entry.words).every((word) => word === headOf(total.noun));
  if (!total || parts.length < 2 || !parts.every(isPart))
    return follow(ledger, { ...wanted, words: vague.isSubject ? [] : (all[0]?.doer ?? []) }, all) !== undefined;
  const description = described(wanted);
  const sizes = parts.map((entry) => ledger.labelled(entry, parts, description));
  ledger.model.state({ kind: 'total', parts: sizes, whole: ledger.sizeOf(total, { ...description, isTotal: true }) });
  return true;
}

/** "The book has 90 pages, and she read 20 and then 30": what is left to read. */
function stillToDo(ledger: Ledger, wanted: Wanted, all: readonly Entry[], verb: Word): Expr | undefined {
  const whole = only(
    all.filter(
      ({ deed, mention }) =>
        isState(deed) || is(deed, 'need|require') || has(mention.before, 'need to|have to|want to|must'),
    ),
  );
  const done = all.filter((entry) => entry !== whole);
  const doers = new Set(done.map(({ doer }) => namesIn(doer).join()));
  const isDone = (entry: Entry): boolean =>
    isDeed(verb, entry) && !isTotal(entry) && !entry.isVague && !has(nearWords(entry), 'will|to');
  const names = wanted.words.filter((word) => word.class === 'name');
  if (
    !whole ||
    whole.isVague ||
    doers.size !== 1 ||
    !done.every(isDone) ||
    !select(ledger.story, { ...wanted, words: names }, done, false)
  )
    return undefined;
  ledger.model.allow('comparison');
  return ledger.restOf(whole, done, described(wanted));
}

/** "The total", of things that were all bought or all run, is their sum and no one's stock. */
function totalOf(ledger: Ledger, wanted: Wanted, all: readonly Entry[]): Expr | undefined {
  const [{ deed }] = all as [Entry];
  const isPart = (entry: Entry): boolean =>
    !!deed &&
    (isDeed(deed, entry) || !!entry.factors?.count.mention.clause.isQuestion) &&
    !entry.isVague &&
    (!isTotal(entry) || !!entry.factors);
  const words = wanted.words.filter((word) => !is(word, 'cost|bill'));
  const isOfAll = all.every(isPart) && select(ledger.story, { ...wanted, words }, all, false)?.length === all.length;
  return isOfAll ? ledger.sum(all, all, described(wanted)) : undefined;
}

/** What a holder had at first, or has in the end. */
function stockOf(ledger: Ledger, wanted: Wanted, all: readonly Entry[]): Expr | undefined {
  const [isAtFirst, isAtLast] = [has(wanted.words, AT_FIRST), has(wanted.words, AT_LAST)];
  const course = follow(ledger, wanted, all);
  if (!course || (isAtFirst && isAtLast)) return undefined;
  const isPresent = wanted.words.some(({ text }) => /^(?:does|do|is|are|will)$/.test(text));
  if (isAtFirst || (!isAtLast && !isPresent && !course.isStartKnown)) return course.from;
  return isAtLast || isPresent || has(wanted.words, TOTAL) ? course.to : undefined;
}

/** Amounts of two times are no parts of one amount, and nor is a whole beside its part. */
function areParts(wanted: Wanted, chosen: readonly Entry[], verb: Word | undefined): boolean {
  const isPart = (entry: Entry): boolean =>
    !has(nearWords(entry), `${AT_FIRST}|${AT_LAST}|already|only|of them|of these|of those|of which|of the|out of`) &&
    !isTotal(entry) &&
    (!entry.isSubject || chosen.every(({ isSubject }) => isSubject));
  // Without "in all", only a deed or one list says that they belong together. Times may also run side by side.
  const isListed = chosen.every(({ mention }) => mention.clause.sentence === chosen[0]?.mention.clause.sentence);
  const isJoined = isTime(wanted)
    ? is(verb, 'spend|work|practice|practise|study|read')
    : isListed || (!!verb && !is(verb, 'be'));
  const isHeld = (entry: Entry): boolean => !!entry.factors && is(entry.factors.rate.deed, 'hold|seat|carry');
  const areAlike = areOfOneMood(chosen.map(({ mention }) => mention)) && new Set(chosen.map(isHeld)).size === 1;
  return areAlike && chosen.every(isPart) && (isJoined || has(wanted.words, TOTAL));
}

/** The entries that a question picks out by its deed, person, day or kind, added up. */
function sumOf(ledger: Ledger, wanted: Wanted, all: readonly Entry[], verb: Word | undefined): Expr | undefined {
  const chosen = select(ledger.story, wanted, all, true);
  if (
    !chosen ||
    (!isState(verb) && has(wanted.words, `${AT_FIRST}|${AT_LAST}`)) ||
    (chosen.length > 1 && !areParts(wanted, chosen, verb))
  )
    return undefined;
  const others = all.filter((entry) => !chosen.includes(entry));
  const vague = all.filter(({ isVague }) => isVague);
  if (vague.length === 0 && others.some(isTotal)) return undefined;
  if (
    chosen.some(({ isVague }) => isVague) &&
    !(vague.length === 1 && fixVague(ledger, wanted, all, vague[0] as Entry))
  )
    return undefined;
  ledger.setApart(others);
  ledger.model.cover(verb ? [verb] : []);
  return ledger.sum(chosen, all, described(wanted));
}

/** The size of the amount that some words of a question describe. `asksMore` is for "how many more", with no "than". */
export function amountOf(ledger: Ledger, wanted: Wanted, asksMore = false): Expr | undefined {
  const { words } = wanted;
  const all = ledger.amountsOf(wanted);
  const isTimed = has(words, `${AT_FIRST}|${AT_LAST}`);
  // "Weighs now" is "has now", of a weight.
  const verb = isTimed && is(verbOf(wanted), 'weigh|measure') ? undefined : verbOf(wanted);
  // A number in the question may be multiplied by a rate, but is no part of what is asked for.
  if (!all?.length || all.some(({ mention, factors }) => mention.clause.isQuestion && !factors)) return undefined;
  if (verb && !isState(verb) && has(words, 'to') && (asksMore || has(words, 'left|remain|still')))
    return stillToDo(ledger, wanted, all, verb);
  if (asksMore) return undefined;
  const named = words.find((word) => word.class === 'open');
  if ((!verb || is(verb, 'be')) && !isTimed && is(named, 'total|cost|bill')) return totalOf(ledger, wanted, all);
  const hasChanges = all.some(({ deed, isSubject }) => !isState(deed) && (!isSubject || isChange(deed)));
  return (!verb || isState(verb)) && hasChanges ? stockOf(ledger, wanted, all) : sumOf(ledger, wanted, all, verb);
}
