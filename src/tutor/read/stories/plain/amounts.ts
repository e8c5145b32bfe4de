import type { Expr } from '../../../../expr/tree.js';
import { areOfOneMood } from '../coherence.js';
import { only } from '../kinds.js';
import { CALENDAR, NOT } from '../lexicon/classes.js';
import { areOfFamily } from '../lexicon/families.js';
import { isLength, isMoney, isShare, isTime } from '../syntax/mentions.js';
import { beyond, has, headOf, is, shares, type Word } from '../syntax/words.js';
import { TOTAL } from '../things.js';
import { courseOf, follow, isKnown, momentOf, netChange } from './course.js';
import { BUYS, isChange, isDeed, isState, MOVES } from './deeds.js';
import { areTogether, doerIn, type Entry, isTotal, nearWords, unsaid } from './entries.js';
import type { Ledger } from './ledger.js';
import { changeFrom, isBought, profitOf } from './money.js';
import { isScaling } from './nouns.js';
import { otherOfTwo, otherPart, stateTotal, stillToDo } from './parts.js';
import { AT_FIRST, AT_LAST, select, verbOf, type Wanted } from './selection.js';

/** States what fixes a story's one "some": a total that it is a part of, or where the changes led. */
export function fixVague(ledger: Ledger, wanted: Wanted, all: readonly Entry[]): boolean {
  if (all.filter(({ isVague }) => isVague).length !== 1) return false;
  if (stateTotal(ledger, wanted, all)) return true;
  const course = courseOf(ledger, { ...wanted, words: [] }, all);
  return !!course && isKnown(course.ends) && !!follow(ledger, wanted, course);
}

/** "She put more jars on the shelf" and "she spent some" tell of an amount as much as "some jars" does. */
function withUnsaid(ledger: Ledger, wanted: Wanted, all: readonly Entry[], verb: Word): readonly Entry[] {
  const clause = only(ledger.silent.filter((each) => each.verb && shares([verb], [each.verb])));
  const [first] = all as [Entry];
  if (!clause?.verb || has(clause.words, `${NOT}|and`) || all.some(({ isVague }) => isVague)) return all;
  const [before, after] = [-1, 1].map((side) =>
    clause.words.filter(({ span }) => Math.sign(span[0] - (clause.verb as Word).span[0]) !== -side),
  );
  const mention = {
    ...first.mention,
    clause,
    span: clause.span,
    noun: [],
    before: before ?? [],
    after: after?.slice(1) ?? [],
    about: clause.words,
  };
  if (is(mention.after[0], 'off')) mention.after = [...mention.after.slice(1), ...mention.after.slice(0, 1)];
  const isOfThing = has(mention.after.slice(0, 1), 'some')
    ? !is(mention.after[1], 'of') || shares(mention.after, first.words) || has(mention.after, 'it')
    : shares(mention.after.slice(0, 3), wanted.noun);
  if (
    !isOfThing ||
    (mention.after[1]?.class === 'open' &&
      is(mention.after[0], 'some') &&
      beyond(mention.after.slice(1, 2), first.words).length > 0 &&
      !is(mention.after[1], 'money'))
  )
    return all;
  ledger.hear([clause]);
  ledger.model.cover(wanted.words.filter((word) => is(word, 'off') && has(clause.words, 'off')));
  const entry = unsaid(
    { ...first, mention, deed: clause.verb, doer: doerIn(clause.subject), isSubject: false, words: clause.words },
    wanted,
  );
  return [...all, entry].sort((a, b) => a.mention.span[0] - b.mention.span[0]);
}

/** "The total", of things that were all bought or all run, is their sum and no one's stock. */
function totalOf(ledger: Ledger, wanted: Wanted, all: readonly Entry[]): Expr | undefined {
  const [{ deed }] = all as [Entry];
  const isPart = (entry: Entry): boolean =>
    !!deed &&
    (isDeed(deed, entry) ||
      (isLength(entry) && all.every((each) => is(each.deed, MOVES))) ||
      (isMoney(entry) && all.every((each) => isBought(each, ledger)))) &&
    !entry.isVague &&
    (!isTotal(entry) || !!entry.factors);
  const words = wanted.words.filter((word) => !is(word, 'cost|bill|purchase|expense'));
  const isOfAll = all.every(isPart) && select(ledger, { ...wanted, words }, all, false)?.length === all.length;
  ledger.model.know(is(deed, 'snow|rain') ? `${deed?.lemma}fall` : 'purchase|bill|expense');
  return isOfAll && !all.some((entry) => has(nearWords(entry), `${AT_FIRST}|${AT_LAST}`))
    ? ledger.sum(all, all, ledger.described(wanted))
    : undefined;
}

/** What a holder had at first, or has in the end. */
function stockOf(ledger: Ledger, wanted: Wanted, all: readonly Entry[]): Expr | undefined {
  const course = courseOf(ledger, wanted, all);
  const moment = course && momentOf(wanted, course);
  return course && moment && follow(ledger, wanted, course)[moment];
}

const GROUPS = 'team|class|grade|school|family|club|group|town|city|state|country|company';

/** Whether one may hold another: a team's points and a player's, pets and cats, or all that was spent "by Friday". */
function areNested(entries: readonly Entry[]): boolean {
  const groups = entries.map(({ doer }) => doer.find((word) => is(word, GROUPS))?.lemma);
  const heads = entries.map(({ noun }) => headOf(noun)?.lemma ?? '');
  return (
    (new Set(groups).size > 1 && entries.every(({ doer }) => doer.length > 0)) ||
    heads.some((head) => heads.some((other) => areOfFamily([other], head) && other !== head)) ||
    entries.some(({ mention: { about } }) =>
      about.some(
        (word, at) =>
          is(word, 'by') &&
          (CALENDAR.has(about[at + 1]?.text ?? '') || has(about.slice(at + 1, at + 3), 'the end|then')),
      ),
    )
  );
}

/** Amounts of two times are no parts of one amount, and nor is a whole beside its part. */
function areParts(wanted: Wanted, chosen: readonly Entry[], verb: Word | undefined): boolean {
  const isOneDeed =
    !!verb &&
    !isState(verb) &&
    new Set(chosen.map((entry) => has(nearWords(entry), 'of them|of these|of those|of the|of it|of a|of his|of her')))
      .size === 1;
  // "Gave 4 of them to Al and 3 of them to Bo" are two parts, but "has 9, and 4 of them are red" are not.
  const isOfAnother = (entry: Entry): boolean =>
    !isOneDeed && has(nearWords(entry), 'of them|of these|of those|of the');
  const isPart = (entry: Entry): boolean =>
    !has(nearWords(entry), `${AT_FIRST}|${AT_LAST}|already|only|of which|out of`) &&
    !isOfAnother(entry) &&
    // "And 2 more on Tuesday" may be 2 more than on Monday.
    !(
      has(entry.mention.about, 'more') && entry.mention.after.some(({ text }) => CALENDAR.has(text) || text === 'next')
    ) &&
    chosen.every((other) => other === entry || other.factors || !areTogether(other, entry)) &&
    (!isTotal(entry) || !!entry.factors?.count.mention.clause.isQuestion) &&
    (!entry.isSubject || chosen.every(({ isSubject }) => isSubject));
  // Without "in all", only a deed or one list says that they belong together. Times may also run side by side.
  const isListed = chosen.every(({ mention }) => mention.clause.sentence === chosen[0]?.mention.clause.sentence);
  const isJoined = isTime(wanted)
    ? is(verb, 'spend|work|practice|practise|study|read')
    : (isListed && !(wanted.unit && is(verb, 'be') && isLength(wanted))) || (!!verb && !is(verb, 'be'));
  const isHeld = (entry: Entry): boolean => !!entry.factors && is(entry.factors.rate.deed, 'hold|seat|carry');
  // A width and a height are no parts of one length.
  const ways = new Set(
    chosen
      .map(({ mention }) => mention.after.slice(0, 1).find((word) => is(word, 'long|wide|tall|high|deep|thick'))?.text)
      .filter(Boolean),
  );
  const areAlike =
    ways.size < 2 && areOfOneMood(chosen.map(({ mention }) => mention)) && new Set(chosen.map(isHeld)).size === 1;
  return areAlike && !areNested(chosen) && chosen.every(isPart) && (isJoined || has(wanted.words, TOTAL));
}

/** The entries that a question picks out by its deed, person, day or kind, added up. */
function sumOf(ledger: Ledger, wanted: Wanted, all: readonly Entry[], verb: Word | undefined): Expr | undefined {
  const isFixed = all.some(({ isVague }) => isVague);
  const chosen = select(ledger, wanted, isFixed ? all.filter((entry) => entry.isVague || !isTotal(entry)) : all, true);
  if (
    !chosen ||
    (!isState(verb) && has(wanted.words, `${AT_FIRST}|${AT_LAST}`)) ||
    (chosen.length > 1 && !areParts(wanted, chosen, verb))
  )
    return undefined;
  const others = all.filter((entry) => !chosen.includes(entry));
  const isLevelOrShare = ({ mention, base }: Entry): boolean =>
    is(mention.before.at(-1), 'to|from') || (!!base && isShare(mention) && !isScaling(mention) && all.length < 3);
  // Those who came or went, and "3 more", bear on how many are doing whatever is asked about.
  const joins = (entry: Entry): boolean =>
    !!verb &&
    !isChange(verb) &&
    !isDeed(verb, entry) &&
    ((entry.isSubject && isChange(entry.deed)) || has(entry.mention.about, 'more|another|away'));
  if (others.some(joins) || (!isFixed && others.some(isTotal)) || chosen.some(isLevelOrShare)) return undefined;
  if (chosen.some(({ isVague, base }) => isVague || base?.isVague) && !fixVague(ledger, wanted, all)) return undefined;
  if (chosen.some((entry) => is(entry.deed, 'cost') && !is(verb, 'cost') && !isBought(entry, ledger))) return undefined;
  ledger.setApart(others);
  ledger.model
    .cover(verb ? [verb] : [])
    .cover(
      chosen.flatMap(({ mention }) =>
        is(mention.after[0], 'to') ? mention.after.filter((word) => is(word, 'back')) : [],
      ),
    );
  return ledger.sum(chosen, all, ledger.described(wanted));
}

/** The size of the amount that some words of a question describe. `asksMore` is for "how many more", with no "than". */
export function amountOf(ledger: Ledger, wanted: Wanted, asksMore = false): Expr | undefined {
  const { words } = wanted;
  const all = ledger.amountsOf(wanted);
  if (!all?.length) return undefined;
  if (isMoney(wanted) && has(words.slice(0, 2), 'change') && !has(words, 'net|total|overall'))
    return changeFrom(ledger, wanted, all);
  // A number in the question may be multiplied by a rate, but is no part of what is asked for.
  if (all.some(({ mention, factors }) => mention.clause.isQuestion && !factors)) return undefined;
  if (isMoney(wanted) && has(words, 'profit')) return profitOf(ledger, wanted, all);
  if (has(words, 'net|total|overall') && has(words, 'change|effect')) return netChange(ledger, wanted, all);
  const isTimed = has(words, `${AT_FIRST}|${AT_LAST}`);
  // "Weighs now" is "has now", of a weight.
  const verb = isTimed && is(verbOf(wanted), 'weigh|measure') ? undefined : verbOf(wanted);
  const isToDo = !!verb && !isState(verb) && (has(words, 'to|must|should') || is(verb, 'need'));
  if (isToDo && (asksMore || has(words, 'left|remain|still|borrow|the rest')))
    return stillToDo(ledger, wanted, all, verb);
  if (asksMore) return undefined;
  const rest = isTimed ? undefined : (otherPart(ledger, wanted, all) ?? otherOfTwo(ledger, wanted, all));
  if (rest) return rest;
  const named = words.find((word) => word.class === 'open');
  const isOneDeed = all.every(
    (entry) =>
      entry.deed?.lemma === all[0]?.deed?.lemma &&
      !isState(entry.deed) &&
      (!isChange(entry.deed) || is(entry.deed, `${BUYS}|put`)),
  );
  const isAllThereIs =
    isOneDeed && (all.length === 1 ? !!all[0]?.factors && isState(verb) : is(verb, 'be') && has(words, TOTAL));
  if (!isTimed && (isAllThereIs || ((!verb || is(verb, 'be|cost')) && is(named, 'total|cost|bill'))))
    return totalOf(ledger, wanted, all);
  const hasChanges = all.some(({ deed, isSubject }) => !isState(deed) && (!isSubject || isChange(deed)));
  const isOfList = has(words, TOTAL) && all.some(({ isVague }) => isVague) && all.some(isTotal);
  return (!verb || isState(verb)) && hasChanges && !isOfList
    ? stockOf(ledger, wanted, all)
    : sumOf(ledger, wanted, verb ? withUnsaid(ledger, wanted, all, verb) : all, verb);
}
