import { Rational } from '../../../../expr/rational.js';
import { sameDeeds } from '../coherence.js';
import { only } from '../kinds.js';
import { isPlural } from '../lexicon/inflection.js';
import type { Model, Situation } from '../model.js';
import { isTime, type Mention, nounAt } from '../syntax/mentions.js';
import type { Query } from '../syntax/questions.js';
import type { Story } from '../syntax/story.js';
import { has, headOf, is, labelOf, shares, type Words } from '../syntax/words.js';
import { countTogether, describe, isSameThing, isSought, isWhole } from '../things.js';
import { isAlike, isPlain, type Lot, lotsIn } from './lots.js';
import { deedOf } from './stock.js';
import { singlesOut, sizeOfTally, tallied, tallyOf } from './tally.js';

const CUTS = 'piece|strip|length|serving|portion';
const HOLDS = 'hold|seat|carry|fit';
const EVENLY = 'evenly|equally|equal|same number';
const USES_UP = 'spend|use|eat|read|drink';

/** What a mention is the size of: "9 on each page", "cartons of 12", "a van holds 9", "2-foot pieces". */
function lotOf({ per, noun, before, unit, clause }: Mention): Words | undefined {
  const isOneThing = is(before.at(-1), 'a|an');
  if (per) return per.noun.length > 0 ? per.noun : [...(unit ? noun : []), ...before.slice(-3)];
  if (unit && has(before.slice(-2), CUTS)) return before.slice(-2);
  if (unit && !isOneThing && has(noun, CUTS)) return noun;
  const container = before.at(-2);
  if (is(before.at(-1), 'of') && container?.class === 'open' && (isPlural(container.text) || is(container, CUTS)))
    return [container];
  const isAnyOne = clause.joint === 'that' || is(clause.subject[0], 'a|an');
  return is(clause.verb, HOLDS) && isAnyOne ? clause.subject : undefined;
}

const isSameHead = (noun: Words, other: Words = []): boolean =>
  shares(noun, other) || (other.length > 0 && headOf(noun)?.lemma === headOf(other)?.lemma);

/** So many equal shares: how much is in each, or how much is over? */
function sharedAmong(story: Story, model: Model, query: Query, lots: readonly Lot[], asksRest: boolean) {
  const isShared = ({ each }: Lot): boolean =>
    isSought(query, each) || (query.sought === 'thing' && countTogether([each], query));
  const among = only(
    lots.filter(
      (lot) =>
        !lot.count &&
        isWhole(lot.each) &&
        !lot.each.per &&
        (asksRest ? !isShared(lot) : isSameHead(lot.each.noun, query.per?.noun)),
    ),
  );
  const tally =
    among &&
    tallyOf(
      story,
      query,
      lots.filter((lot) => lot !== among),
    );
  if (
    !among ||
    !tally ||
    !has(story.told, EVENLY) ||
    !tally.gains.every(isShared) ||
    singlesOut(tally, [...query.words, ...(among.each.clause === tally.gains[0]?.each.clause ? [] : among.each.about)])
  )
    return undefined;
  const [{ each: first }] = tally.gains as [Lot];
  const isMeasured = first.unit !== undefined;
  const isExact = sizeOfTally(tally, first.unit).div(among.each.size).isInteger;
  if (
    isAlike(first, among.each) ||
    (isMeasured && asksRest) ||
    (!isMeasured && !isExact && !asksRest && !has(story.words, 'can|could|full|complete|same number'))
  )
    return undefined;
  const unit = query.unit ?? first.unit;
  const [total, count] = [
    tallied(model, tally, { ...describe(first), unit }),
    model.given(among.each, describe(among.each)),
  ];
  const sought = model.unknown(
    asksRest ? { measure: 'rest' } : { measure: 'each', unit, label: isMeasured ? '' : labelOf(query.noun) },
    'n',
  );
  if (isMeasured) model.cover(sameDeeds(query, story)).state({ kind: 'rate', total, rate: sought, count });
  else model.state({ kind: 'groups', measure: sought, is: asksRest ? 'left-over' : 'full', total, size: count });
  return model.find(sought);
}

/** Pieces of one size: how many are there, or how much is over? */
function cutToSize(story: Story, model: Model, query: Query, lots: readonly Lot[], size: Mention, asksRest: boolean) {
  const isPace = size.per !== undefined && isTime(size.per);
  const deed = deedOf(size);
  const tally = tallyOf(
    story,
    query,
    lots.filter(({ each }) => each !== size),
    isPace && is(deed, 'read') ? 'read' : '',
  );
  const first = tally?.gains[0]?.each;
  if (!tally || !first || singlesOut(tally, [...query.words, ...size.about.filter(() => size.clause !== first.clause)]))
    return undefined;
  const isOfPile = ({ each }: Lot): boolean =>
    each.unit
      ? isSameThing({ unit: each.unit, noun: [] }, { unit: size.unit, noun: [] })
      : isAlike(each, size) || countTogether([each], size);
  const lot = lotOf(size) ?? [];
  const asksCount = isPace
    ? lots.length > 2 && is(deed, USES_UP) && query.unit === size.per?.unit && has(query.words, 'last|finish')
    : (size.clause.isQuestion && has(query.clause.words, 'how many|number of')) ||
      (query.sought === 'thing' &&
        !query.unit &&
        (shares(query.noun, lot) || (has(query.noun, 'piece') && has(lot, 'piece'))));
  if (lots.some(({ each, count }) => count && each.clause === size.clause && each.per && size.per)) return undefined;
  const isPutInLots = has(story.told, `cut|divide|split|share|pack|put|${EVENLY}`);
  const isAsked = asksRest ? isPutInLots && (isSought(query, first) || shares(query.noun, first.about)) : asksCount;
  if (
    !isAsked ||
    !tally.gains.every(isOfPile) ||
    [...tally.gains, ...tally.losses].some(({ each, count }) => each.per && !count)
  )
    return undefined;
  const times = sizeOfTally(tally, size.unit).div(size.size);
  const isNeeded = has(query.words, 'need|needed|require|have to buy');
  if (isNeeded) model.know('buy');
  if (
    times.compare(Rational.ONE) < 0 ||
    (!times.isInteger && !asksRest && !isNeeded && !has(story.words, 'can|could|full|complete|need|same number'))
  )
    return undefined;
  const { unit } = size;
  const [total, each] = [
    tallied(model, tally, { ...describe(first), unit }),
    model.given(size, { measure: 'each', unit }),
  ];
  const sought = model.unknown(
    asksRest
      ? { measure: 'rest', unit }
      : isPace
        ? { measure: 'time', unit: query.unit }
        : { measure: 'count', label: labelOf(query.noun) },
    'n',
  );
  if (isPace) model.know('last|finish|money');
  return model
    .state({
      kind: 'groups',
      measure: sought,
      is: asksRest ? 'left-over' : isNeeded ? 'needed' : 'full',
      total,
      size: each,
    })
    .find(sought);
}

/** An amount, perhaps after gains and losses, that is shared out equally or packed into lots of one size. */
export const pieces: Situation = (story, model) => {
  const query = only(story.queries);
  const lots = lotsIn(story);
  if (
    !query ||
    lots.length < 2 ||
    query.difference ||
    !story.mentions.every((each) => isPlain(each) && each.size.sign > 0) ||
    story.comparings.length > 0
  )
    return undefined;
  const isLastLot = has(query.words, 'not full');
  // "The rest go to the library. How many go to the library?"
  const ofRest = story.clauses.find(({ subject, isQuestion }) => !isQuestion && has(subject, 'the rest'));
  const receiver = ofRest && nounAt(ofRest.words.slice(ofRest.words.findLastIndex((word) => is(word, 'to')) + 1));
  const isReceiverAsked =
    receiver !== undefined &&
    has(ofRest?.words ?? [], 'to') &&
    !query.per &&
    !has(query.words, 'have|now') &&
    shares(receiver, query.words) &&
    ofRest === story.clauses.at(-2);
  const asksRest = isLastLot || isReceiverAsked || has(query.words, 'left|remain|left over');
  const sizes = lots.filter(({ each, count }) => !count && lotOf(each));
  // An unnumbered "she ate some" would have to come off first, and "those" may be the ones that came off.
  const isVague =
    story.clauses.slice(1).some(({ words }) => has(words, 'some|several|few')) ||
    (lots.length > 2 && has(story.told, 'those|these'));
  if (isVague || sizes.length > 1) return undefined;
  model
    .allow('each', 'rest')
    .know('left|remain|cut|fill|original|full|complete|piece|serving')
    .cover(isLastLot ? query.words : []);
  const [size] = sizes;
  return size
    ? cutToSize(story, model, query, lots, size.each, asksRest)
    : sharedAmong(story, model, query, lots, asksRest);
};
