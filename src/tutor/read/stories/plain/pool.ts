import type { Expr } from '../../../../expr/tree.js';
import { doersIn } from '../coherence.js';
import { only } from '../kinds.js';
import { participleOf } from '../lexicon/inflection.js';
import { isMoney, type Thing } from '../syntax/mentions.js';
import { has, is, namesIn, shares, type Word, type Words } from '../syntax/words.js';
import { convertsPlainly } from '../things.js';
import { fixVague } from './amounts.js';
import { courseOf, follow, isKnown } from './course.js';
import { isDeed, isState } from './deeds.js';
import { type Entry, isTotal, unsaid } from './entries.js';
import type { Ledger } from './ledger.js';
import { isBought } from './money.js';
import { stillToDo } from './parts.js';
import { anyKindOf } from './selection.js';

/** Whether amounts are listed together, or are all of one deed. */
function addUp({ story }: Ledger, [first, ...rest]: readonly [Entry, ...Entry[]]): boolean {
  const isListed = ({ mention, deed }: Entry): boolean =>
    mention.clause === first.mention.clause &&
    deed === first.deed &&
    mention.group !== first.mention.group &&
    !has(mention.before, 'for|with|of which|including|:');
  const isOneDeed = ({ deed, doer }: Entry): boolean =>
    !!deed &&
    !isState(deed) &&
    isDeed(deed, first) &&
    (namesIn(doer).join() === namesIn(first.doer).join() || has(story.words, 'they'));
  const arePrices = isMoney(first) && is(first.deed, 'buy|cost') && !has(story.words, 'split|share');
  return (
    !arePrices &&
    rest.every((entry) => (isListed(entry) || isOneDeed(entry) || has(entry.noun, 'tip')) && !isTotal(entry))
  );
}

/** The amount that the others, and what goes to the lots, are parts of. */
function wholeOf(ledger: Ledger, all: readonly Entry[], lots: Entry): Entry | undefined {
  // "Pays $200 down and the rest in 20 payments".
  const isPaidOff = has(lots.mention.before, 'the rest in') && is(lots.deed, 'pay');
  const isBill = ({ deed, mention, factors }: Entry): boolean =>
    !factors && is(deed, 'cost')
      ? isPaidOff && mention === all[0]?.mention
      : !factors &&
        is(deed, 'pay|spend|charge') &&
        (is(mention.after[0], 'for|on')
          ? mention.clause === lots.mention.clause && mention === all[0]?.mention
          : is(deed, 'spend'));
  const isFilled = has(lots.mention.after, 'be fill|be full');
  const whole = isFilled ? all[0] : only(all.filter((entry) => isTotal(entry) || (isMoney(entry) && isBill(entry))));
  const isPart = (entry: Entry): boolean =>
    isFilled
      ? entry.isSubject &&
        entry.mention.clause.sentence === lots.mention.clause.sentence &&
        has(entry.mention.after, 'in|by|left over') &&
        !shares(lots.noun, entry.words) &&
        !has(entry.words, 'each|more')
      : (entry.mention.clause === whole?.mention.clause ||
          is(entry.deed, 'cost') ||
          isBought(entry, ledger) ||
          (isPaidOff && is(entry.mention.after[0], 'down'))) &&
        !has(entry.mention.about, 'off|discount|coupon|change') &&
        (entry.mention.clause === lots.mention.clause
          ? entry.mention.group !== lots.mention.group
          : !shares(lots.noun, entry.words));
  return all.every((entry) => entry === whole || isPart(entry)) ? whole : undefined;
}

/** What there is to share out or to fill lots with: an amount, a sum, a whole less its known parts, or what changes leave. */
export function poolOf(ledger: Ledger, thing: Thing, lots: Entry, asked: Words): Expr | undefined {
  const { told } = ledger.story;
  const wanted = { ...anyKindOf(thing), words: [] };
  const all = ledger.amountsOf(wanted) ?? [];
  const [first, ...rest] = all;
  const description = ledger.described(wanted);
  ledger.isShared = true;
  if (!first || all.some((entry) => entry.isVague || !convertsPlainly(entry, thing))) return undefined;
  const said = [...asked, ...(lots.mention.clause === first.mention.clause ? [] : lots.words)];
  const named = namesIn([...all, lots].flatMap(({ words }) => words));
  if (
    ledger.entries.some(({ doer }) => namesIn(doer).length > 0) &&
    namesIn(doersIn(asked)).some((name) => !named.includes(name))
  )
    return undefined;
  const whole = rest.length > 0 ? wholeOf(ledger, all, lots) : undefined;
  if (whole)
    return ledger.restOf(
      [whole],
      all.filter((entry) => entry !== whole),
      description,
    );
  const takesRest =
    has(lots.mention.clause.words, 'the rest|the remainder') &&
    rest.some(({ mention }) => mention.clause.sentence !== first.mention.clause.sentence);
  if ((!takesRest && addUp(ledger, [first, ...rest])) || rest.length === 0) {
    // "Yesterday", or "the red ones", is not of them all.
    const isOfSome = (word: Word): boolean =>
      word.class !== 'verb' && new Set(all.map(({ words }) => shares([word], words))).size > 1;
    return said.some(isOfSome) ? undefined : ledger.sum(all, all, description);
  }
  // What is saved up, paid down or read so far goes towards a whole.
  const isTowards =
    lots.per && (is(lots.deed, 'save|earn') || rest.every((entry) => lots.deed && isDeed(lots.deed, entry)));
  const short = isTowards && stillToDo(ledger, { ...wanted, words: lots.doer }, all, lots.deed);
  if (short) ledger.model.cover(asked.filter((word) => is(word, 'rest')));
  if (short) return short;
  const isLast =
    all.every(({ mention }) => mention.clause.span[0] < lots.mention.span[0]) ||
    has(told, 'rest|remaining') ||
    lots.mention.clause.isQuestion;
  const course = has(told, 'those|these') ? undefined : courseOf(ledger, wanted, all);
  if (course && isKnown(course.starts) && course.ends.length === 0)
    return isLast ? follow(ledger, wanted, course).to : undefined;
  // With a start and an end, it is what the lots took away.
  const taken = unsaid(lots, thing);
  const inTurn = [...all, taken].sort((a, b) => a.mention.span[0] - b.mention.span[0]);
  ledger.sizeOf(taken, { ...description, label: isMoney(thing) ? 'spent' : participleOf(lots.deed?.lemma ?? '') });
  return fixVague(ledger, wanted, inTurn) ? ledger.sizeOf(taken, description) : undefined;
}
