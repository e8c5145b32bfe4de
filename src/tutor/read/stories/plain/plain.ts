import type { Expr } from '../../../../expr/tree.js';
import { listsUnnumbered } from '../coherence.js';
import { only } from '../kinds.js';
import type { Situation } from '../model.js';
import {
  dimensionOf,
  isLength,
  isMoney,
  isPlain,
  isShare,
  isTime,
  nounAt,
  type Thing,
  unitSpelled,
} from '../syntax/mentions.js';
import { FEWER, MORE, type Query } from '../syntax/questions.js';
import { has, headOf, is, isNominal, sameHead, type Words } from '../syntax/words.js';
import { isSameThing } from '../things.js';
import { amountOf } from './amounts.js';
import { asksOfShares, meanOf, numberOfLots, openRate, shareOfEach, toEvenOut, wholeShared } from './division.js';
import { areFractionsOfOne, type Entry, entriesOf } from './entries.js';
import { asksOfRise, gapOf, timesOf } from './gaps.js';
import { Ledger } from './ledger.js';
import { commonNoun, isScaling } from './nouns.js';
import { anyKindOf } from './selection.js';

/** What a question counts or measures. "How much" is of the one thing in the story that has a unit. */
function thingOf({ unit, noun, sought, clause }: Query, { entries, story }: Ledger): Thing | undefined {
  if (areFractionsOfOne(story))
    return /^(?:fraction|other|thing)$/.test(sought) ? { noun: entries[0]?.noun ?? [] } : undefined;
  if (unit || (sought === 'thing' && has(clause.words, 'how many|number of')))
    return { unit, noun: is(noun[0], 'of') || !unit ? noun : [] };
  const test = has(clause.words, 'mileage')
    ? isLength
    : has(noun, 'earnings|savings|allowance|profit')
      ? isMoney
      : { money: isMoney, time: isTime, length: isLength }[sought as string];
  const isHowMany = has(clause.words, 'how many');
  const fitting = entries.filter((entry) => (test ? test(entry) : isHowMany === !entry.unit));
  if (has(clause.words.slice(0, 4), 'mean|average') && sought === 'other' && entries.every((entry) => !entry.unit)) {
    const common = commonNoun(entries.map((entry) => entry.noun));
    return common && { noun: common };
  }
  const isOfPaying =
    sought === 'other' && !isHowMany && has(clause.words, 'spend|pay|cost|earn|save|collect|make|total|amount');
  const paid = isOfPaying && fitting.some(isMoney) ? fitting.filter(isMoney) : fitting;
  // Of boxes and the pens in each, a bare "how many" is after the pens.
  const isLots = (entry: Entry): boolean =>
    entries.some(({ per }) => per && isSameThing(anyKindOf(per), entry)) ||
    (isHowMany && is(entry.mention.before.at(-1), 'among|between'));
  const things = paid.filter((entry) => test || !isLots(entry));
  if (!/^(?:money|time|length|thing|other)$/.test(sought)) return undefined;
  if (isHowMany) {
    const common = commonNoun(things.map((entry) => entry.noun));
    return common && anyKindOf({ noun: common });
  }
  const dimension = only([...new Set(things.map((entry) => dimensionOf(entry.unit) ?? entry.unit))]);
  const { unit: own } = things.find((entry) => !/^[¢p]$/.test(entry.unit ?? '')) ?? things[0] ?? {};
  return dimension ? { unit: own, noun: sought === 'thing' && !test ? noun : [] } : undefined;
}

/** "Pens and pencils": the nouns after the first. */
function listedAfter({ words, noun }: Query): Words[] {
  const rest = words.slice(noun.length);
  const next = noun.length > 0 && is(rest[0], 'and') && isNominal(rest[1]) ? nounAt(rest.slice(1)) : [];
  return next.length > 0 ? [next] : [];
}

function answerTo(query: Query, ledger: Ledger): Expr | undefined {
  if (query.words[0]?.text === 'times' && is(query.words[1], `as|${MORE}`)) return timesOf(query, ledger);
  const thing = thingOf(query, ledger);
  if (query.sought === 'fraction') ledger.model.know('fraction');
  const wanted = thing && { ...thing, words: query.words, others: listedAfter(query) };
  const isGap = query.difference || (has(query.words, 'than') && has(query.words, `${MORE}|${FEWER}`));
  const evened = thing && query.difference === 'more' && !has(query.words, 'than') && toEvenOut(query, ledger, thing);
  if (evened) return evened;
  if (isGap)
    return wanted && !query.per
      ? gapOf({ ...query, difference: query.difference ?? (has(query.words, MORE) ? 'more' : 'fewer') }, wanted, ledger)
      : undefined;
  if (
    wanted &&
    has(query.words.slice(0, 2), 'mean|average') &&
    !has(query.words, 'weight|height|length|age|speed|time')
  )
    return meanOf(query, wanted, ledger);
  if (asksOfShares(query, ledger)) return thing && shareOfEach(query, ledger, thing);
  if (openRate(ledger.entries)) return wholeShared(query, ledger) ?? numberOfLots(query, ledger, thing);
  return wanted && ((asksOfRise(query) && gapOf(query, wanted, ledger)) || amountOf(ledger, wanted));
}

/** "How many a day?" and "how much more does a pad cost than a pen?" take the rates as amounts for one of each. */
function forOneOfEach(entries: readonly Entry[], query: Query): readonly Entry[] | undefined {
  const periods = new Set(entries.flatMap(({ per }) => per?.unit ?? []));
  const period =
    query.per?.unit ?? (query.difference && entries.every(({ per }) => per?.unit) ? only([...periods]) : undefined);
  const isForOne = ({ per }: Entry): boolean =>
    period
      ? per?.unit === period
      : !!per &&
        !!query.difference &&
        query.words.some((word) => word.text === headOf(per.noun)?.lemma) &&
        !entries.some(({ noun, unit }) => !unit && sameHead(noun, per.noun));
  // All that there is of a thing must be for the one period: a rate for a day is not added to a stock.
  const isWhole = period
    ? periods.size === 1 &&
      entries.every((entry) => (entry.per && !isTime(entry)) || isForOne(entry)) &&
      entries.some(isForOne)
    : entries.every(isForOne);
  return isWhole ? entries.map((entry) => (isForOne(entry) ? { ...entry, per: undefined } : entry)) : undefined;
}

/** Amounts that are added, taken away, compared, multiplied by a rate or divided, in any number of stages. */
export const plainStory: Situation = (story, model) => {
  const isCounting = story.mentions.every(
    (each) => isScaling(each) || isShare(each) || (isPlain(each) && !each.size.isZero),
  );
  const hasDimensions = story.mentions.some(
    (each) => isLength(each) && each.before.length === 1 && is(each.before[0], 'by|x'),
  );
  // A diameter and a height are no parts of one length.
  const measures = 'diameter radius circumference length width height depth'
    .split(' ')
    .filter((name) => has(story.told, name));
  const isOfFigure = measures.length > 1 && !story.queries.every(({ difference }) => difference);
  const entries =
    isCounting && !isOfFigure && !hasDimensions && !has(story.told, 'than|both|debt') && !listsUnnumbered(story)
      ? entriesOf(story)
      : undefined;
  if (!entries) return undefined;
  const forOne = story.queries.length === 1 ? forOneOfEach(entries, story.queries[0] as Query) : undefined;
  const ledger = new Ledger(story, forOne ? model.allow('each') : model, forOne ?? entries);
  const answers = story.queries.map((query) =>
    answerTo(
      forOne && query.per?.unit
        ? {
            ...query,
            per: undefined,
            words: query.words.filter((word) => !isTime({ unit: unitSpelled(word), noun: [] })),
          }
        : query,
      ledger,
    ),
  );
  return answers.every((each) => each !== undefined) && ledger.close() ? model.find(...answers) : undefined;
};
