import { only } from '../kinds.js';
import { CONTAINERS } from '../lexicon/classes.js';
import { isPlural } from '../lexicon/inflection.js';
import { isMoney, isTime, type Mention, nounAt, perAt, type Thing } from '../syntax/mentions.js';
import type { Story } from '../syntax/story.js';
import { has, headOf, indexOf, is, isNominal, sameHead, shares, type Words } from '../syntax/words.js';
import { isLotsOf } from './nouns.js';

const HOLDS = 'cover|cost|hold|contain|weigh|have|seat|carry|need|require|take|fit';

/** What a bare "each" is each of: the count beside it, or the one thing that is counted or asked for. */
function eachOf(mention: Mention, story: Story, all: readonly Mention[]): Words {
  const { clause, about, span } = mention;
  const counts = all.filter((each) => each !== mention && !each.unit && !each.per);
  const near = counts.findLast((each) => each.clause === clause && each.span[0] < span[0]);
  const isOfSubject = clause.subject.every((word) => is(word, 'each|they'));
  const named =
    near ??
    (isOfSubject
      ? only(counts.filter(({ noun }) => !sameHead(noun, mention.noun) && (noun.length > 0 || counts.length === 1)))
      : undefined) ??
    only([...counts, ...story.queries].filter(({ noun }) => shares(noun, about)));
  return (named ?? only(counts.filter(({ noun }) => shares(noun, about))))?.noun ?? nounAt(clause.subject);
}

/** "In boxes of 12", "3/4-pound bags", "into pieces 2 m long". */
function lotOf({ before, noun, unit, clause, after }: Mention): Words {
  const lot = is(before.at(-1), 'of')
    ? before.at(-2)
    : !unit || is(noun[0], 'of')
      ? undefined
      : is(after[0], 'long')
        ? before.at(-1)
        : headOf(noun);
  const isLot =
    lot?.class === 'open' &&
    isPlural(lot.text) &&
    (is(lot, CONTAINERS) || (unit !== undefined && (clause.isQuestion || is(before.at(-1), 'into')))) &&
    !has(clause.words, 'cut off');
  return isLot ? [lot] : [];
}

/** "3 hours on science every day", "6 chairs round each table". */
function trailing({ after, noun }: Mention): Thing | undefined {
  const at = indexOf(after, 'each|every|per|a day|a week|a month');
  const { per, length = 0 } = (at > 0 && !has(after.slice(0, at), 'and|,') && perAt(after.slice(at))) || {};
  return at + length === after.length && (per?.unit || per?.noun.length) && !sameHead(per.noun, noun) ? per : undefined;
}

/** What an amount is for each of, said or not: "a box holds 12 eggs" is a rate where boxes are counted or asked for. */
export function perOf(mention: Mention, story: Story, all: readonly Mention[]): Thing | undefined {
  const { clause, before, after } = mention;
  const others = [
    ...all.filter((each) => each !== mention),
    ...story.queries.filter((query) => !has(query.clause.words, 'how much')),
  ];
  const isCounted = (things: Words): boolean =>
    others.some((each) => !each.unit && (shares(each.noun, things) || sameHead(each.noun, things)));
  const per = mention.per ?? trailing(mention);
  if (per && is(per.noun[0], 'morning|afternoon|evening|night') && !isCounted(per.noun) && others.some(isTime))
    return { unit: 'days', noun: [] };
  if (per?.unit || per?.noun.length) return per;
  const [previous, lot] = [all[all.indexOf(mention) - 1], lotOf(mention)];
  if (isLotsOf(previous, mention)) return { noun: previous?.noun ?? [] };
  if (lot.length > 0 && (isCounted(lot) || has(before.slice(-3), 'into|in'))) return { noun: lot };
  if (per)
    return {
      noun: /^(?:that|which)$/.test(clause.joint ?? '') ? clause.subject.slice(-1) : eachOf(mention, story, all),
    };
  const trips = story.queries.find(({ noun }) => has(noun, 'trip'));
  if (trips && (has(after, 'at a time') || has(clause.words, 'can carry|can hold|can take')))
    return { noun: trips.noun };
  // "3 m of cloth for a shirt", and "tickets are $9 for adults".
  const isNeed = is(after[1], 'a|an|one') && is(clause.verb, 'need|use|take|require');
  // "It takes 7 apples to make a pie."
  const made =
    is(after[0], 'to') &&
    after[1]?.class === 'verb' &&
    is(after[2], 'a|an') &&
    has(clause.words, 'take|need|use|charge|cost')
      ? nounAt(after.slice(3))
      : [];
  if (isCounted(made) && after.length === made.length + 3) return { noun: made };
  const isPrice = is(clause.verb, 'be|cost|charge') && all.every((each) => each.clause !== clause || isMoney(each));
  const users = is(after[0], 'for') && (isNeed || isPrice) ? nounAt(after.slice(1)) : [];
  if (isCounted(users)) return { noun: users };
  // "There are 24 bottles in a case."
  const holder =
    has(clause.words.slice(0, 2), 'there be') && has(after.slice(0, 2), 'in a|in an') ? nounAt(after.slice(2)) : [];
  const isOfLots = all.some(
    (each) => each !== mention && isPlural(headOf(each.noun)?.text ?? '') && sameHead(each.noun, holder),
  );
  if (isOfLots && after.length === holder.length + 2) return { noun: holder };
  // "A shop sells pens for $2", of which someone then buys so many.
  const wares =
    isMoney(mention) && clause.verb?.text === 'sells' && is(before.at(-1), 'for|at') ? before.slice(-2, -1) : [];
  const isPriceList = all.every((each) => each.clause !== clause || isMoney(each)) && isPlural(wares[0]?.text ?? '');
  if (isPriceList && after.length === 0 && all.some((each) => sameHead(each.noun, wares))) return { noun: wares };
  // A recipe's amounts are for one batch.
  const batches = all.find(({ noun }) => is(noun[0], 'batch'));
  if (batches && batches !== mention && has(clause.subject, 'recipe')) return { noun: batches.noun };

  const isRelative = /^(?:that|which)$/.test(clause.joint ?? '');
  const noun = isRelative ? clause.subject.slice(-1) : nounAt(clause.subject);
  if (noun.at(-1)?.class === 'name' || is(noun.at(-1), 'price|value')) return undefined;
  const isMany = isPlural(noun.at(-1)?.text ?? '');
  const isAny = isRelative
    ? isMany
    : is(clause.subject[0], 'a|an') || (isMoney(mention) && !is(clause.subject[0], 'the|his|her|their|all'));
  const isOwn = all.some(
    (each) =>
      each.clause === clause && each !== mention && (each.span[1] <= (clause.verb?.span[0] ?? 0) || isMoney(mention)),
  );
  const isSold = isMoney(mention) && has(clause.words, 'be|sell for');
  // An adult ticket is for each adult.
  const buyer =
    has(noun.slice(-1), 'ticket') && !others.some((each) => has(each.noun, 'ticket'))
      ? noun.filter(isNominal).slice(0, -1)
      : noun;
  return isAny && isCounted(buyer) && !isOwn && (is(clause.verb, HOLDS) || isSold) ? { noun: buyer } : undefined;
}
