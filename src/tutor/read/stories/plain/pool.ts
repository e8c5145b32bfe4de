import type { Expr } from '../../../../expr/tree.js';
import { doersIn } from '../coherence.js';
import { only } from '../kinds.js';
import { isMoney, type Thing } from '../syntax/mentions.js';
import { has, is, namesIn, shares, type Word, type Words } from '../syntax/words.js';
import { follow } from './course.js';
import { isDeed, isState } from './deeds.js';
import { type Entry, isTotal } from './entries.js';
import { described, type Ledger } from './ledger.js';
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

/** What there is to share out or to fill lots with: an amount, a sum, a whole less its known parts, or what changes leave. */
export function poolOf(ledger: Ledger, thing: Thing, lots: Entry, asked: Words): Expr | undefined {
  const { told } = ledger.story;
  const wanted = { ...anyKindOf(thing), words: [] };
  const all = ledger.amountsOf(wanted) ?? [];
  const [first, ...rest] = all;
  ledger.isShared = true;
  if (!first || all.some(({ isVague }) => isVague)) return undefined;
  const isBill =
    isMoney(first) &&
    is(first.deed, 'pay|spend|charge') &&
    is(first.mention.after[0], 'for') &&
    first.mention.clause === lots.mention.clause;
  const whole = only(all.filter((entry) => isTotal(entry) || (isBill && entry === first)));
  const said = [...asked, ...(lots.mention.clause === first.mention.clause ? [] : lots.words)];
  const owners = namesIn(ledger.entries.flatMap(({ doer }) => doer));
  if (
    owners.length > 0 &&
    namesIn(doersIn(asked)).some((name) => !namesIn([...all, lots].flatMap(({ words }) => words)).includes(name))
  )
    return undefined;
  if (rest.length === 0 || (!whole && addUp(ledger, [first, ...rest]))) {
    // "Yesterday", or "the red ones", is not of them all.
    const isOfSome = (word: Word): boolean => new Set(all.map(({ words }) => shares([word], words))).size > 1;
    return said.filter((word) => word.class !== 'verb').some(isOfSome)
      ? undefined
      : ledger.sum(all, all, described(wanted));
  }

  // What is saved up, or paid down, goes towards a price.
  const aims = is(lots.deed, 'save|earn') ? 'cost|need' : has(told, 'balance|rest') ? 'cost' : undefined;
  const total = whole ?? only(all.filter(({ deed }) => aims && is(deed, aims)));
  if (total) {
    const parts = all.filter((entry) => entry !== total);
    const isPart = ({ deed, mention }: Entry): boolean =>
      whole
        ? (mention.clause === total.mention.clause || is(deed, 'cost|buy|spend|pay')) &&
          !has(mention.about, 'off|discount|coupon|change')
        : is(deed, 'have|save|pay');
    return parts.every(isPart) ? ledger.restOf(total, parts, described(wanted)) : undefined;
  }
  const isLast =
    all.every(({ mention }) => mention.clause.span[0] < lots.mention.span[0]) || has(told, 'rest|remaining');
  const course = isLast && !has(told, 'those|these') ? follow(ledger, wanted, all) : undefined;
  return course?.isStartKnown && !course.isEndKnown ? course.to : undefined;
}
