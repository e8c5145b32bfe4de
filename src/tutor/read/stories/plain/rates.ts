import { appliesTo } from '../coherence.js';
import { only } from '../kinds.js';
import { isMoney, type Thing } from '../syntax/mentions.js';
import { beyond, has, headOf, is, sameHead, shares, type Word } from '../syntax/words.js';
import { convertsPlainly, isSameThing } from '../things.js';
import { FALLS, isState, RISES } from './deeds.js';
import type { Entry } from './entries.js';
import { anyKindOf, isOf } from './selection.js';

const PASSIVE = 'cost|weigh|seat|carry|need|require|take|charge|worth';
const TRADES = 'pick|buy|sell|purchase|order|rent|need|want';

/** Whether a rate is for each of these: the price of an adult ticket is not for child tickets. */
function isFor({ per, deed, words }: Entry, count: Entry): boolean {
  if (!per || count.per) return false;
  const isAWeek = per.unit === 'days' && count.unit === 'weeks' && !has(count.words, 'work|school|earn');
  if (per.unit || count.unit)
    return (
      isSameThing(per, count) &&
      (convertsPlainly(per, count) ||
        (isAWeek &&
          (is(deed, 'read|eat|drink|sleep') || (has(words, 'every day|each day') && !has(words, 'work|school|earn')))))
    );
  const kind = per.noun.slice(0, per.noun.indexOf(headOf(per.noun) as Word));
  return (
    sameHead(per.noun, count.noun) &&
    (beyond(kind, count.words).length === 0 ||
      (count.noun.length === 1 && count.mention.clause.isQuestion && is(deed, 'cost')))
  );
}

/** The counts that a rate multiplies: the one that it stands beside, or all that no other rate does. */
function countsOf(rate: Entry, counts: readonly Entry[], rates: readonly Entry[]): readonly Entry[] | undefined {
  const isBeside = (each: Entry, count: Entry): boolean =>
    each.mention.clause === count.mention.clause && each.mention.group === count.mention.group;
  const fitting = counts.filter((count) => isFor(rate, count));
  const rivals = rates.filter((other) => other !== rate && fitting.some((count) => isFor(other, count)));
  // A price for a pound of apples is none for a pound of cherries.
  const isOtherStuff = ({ unit, noun }: Entry): boolean =>
    !!unit &&
    is(noun[0], 'of') &&
    !shares(noun, rate.words) &&
    isMoney(rate) &&
    (rate.doer.some((word) => word.class === 'open') || fitting.some((count) => isBeside(rate, count)));
  const beside = fitting.filter((count) => isBeside(rate, count));
  const arePaired = fitting.every((count) => [rate, ...rivals].some((each) => isBeside(each, count)));
  if (beside.length > 0 && rivals.length > 0 && arePaired) return beside;
  if (fitting.some(isOtherStuff)) return undefined;
  if (rivals.length === 0) return fitting;
  if (beside.length > 0) return beside;
  // "Each basket has 16 red and 18 green peaches."
  if (rivals.every(({ mention }) => mention.clause === rate.mention.clause) && !rate.unit) return fitting;
  const own = beyond(
    rate.words,
    rivals.flatMap(({ words }) => words),
  ).filter((word) => word.class !== 'verb');
  const named = only(fitting.filter((count) => shares(own, count.words)));
  return named && [named];
}

function multiplied(count: Entry, rate: Entry, isOneDeed: boolean): Entry | undefined {
  const isProperty =
    !rate.deed || isState(rate.deed) || is(rate.deed, PASSIVE) || rate.mention.clause === count.mention.clause;
  if ((!isProperty && !isOneDeed) || !appliesTo(rate.mention, count.mention)) return undefined;
  // A pen that is lost or kept costs its owner nothing more.
  const isTraded = !isMoney(rate) || is(count.deed, TRADES) || count.mention.clause.isQuestion;
  if (isProperty && !isTraded && rate.mention.clause !== count.mention.clause) return undefined;
  // What each batch takes is used, whatever is done with the batches.
  const isNeed = is(rate.deed, 'need|require|take|call') && isOneDeed;
  const doing =
    isProperty &&
    !isNeed &&
    !count.mention.clause.isQuestion &&
    (rate.mention.clause !== count.mention.clause || rate.deed === count.deed)
      ? count
      : { ...rate, doer: isNeed ? count.doer : rate.doer, isSubject: false };
  const areTwo =
    !isProperty &&
    !is(rate.deed, `${RISES}|${FALLS}`) &&
    count.doer.length > 0 &&
    rate.doer.length > 0 &&
    !shares(count.doer, rate.doer);
  if (areTwo) return undefined;
  return {
    ...doing,
    unit: rate.unit,
    noun: rate.noun,
    per: undefined,
    isVague: count.isVague || rate.isVague,
    words: [...count.words, ...rate.words],
    factors: { count, rate },
  };
}

/** The amounts of a thing, with each rate multiplied out. Undefined if it is not clear what a rate is for. */
export function amountsOf(thing: Thing, entries: readonly Entry[]): Entry[] | undefined {
  const alike = entries.filter((entry) => isOf({ ...thing, words: [] }, entry));
  // "6 days a week" makes weeks another thing than days.
  const own = alike.filter(
    (entry) => !alike.some(({ per }) => per?.unit && per.unit === entry.unit && entry.unit !== thing.unit),
  );
  const rates = own.filter(({ per }) => per);
  const rest = entries.filter((entry) => !own.includes(entry));
  const amounts = own.filter(({ per }) => !per);
  for (const rate of rates) {
    const per = rate.per as Thing;
    const counted = amountsOf(anyKindOf(per), rest);
    const counts = counted && countsOf(rate, counted, rates);
    if (!counts) return undefined;
    const isOneDeed = new Set(counts.map(({ deed }) => deed?.lemma)).size === 1;
    for (const count of counts) {
      const product = multiplied(count, rate, isOneDeed);
      if (!product) return undefined;
      amounts.push(product);
    }
  }
  const placeOf = (entry: Entry): number => (entry.factors ? placeOf(entry.factors.count) : entry.mention.span[0]);
  return amounts.sort((a, b) => placeOf(a) - placeOf(b));
}
