import { CALENDAR, FEMALE, MALE } from './lexicon/classes.js';
import { isPlural } from './lexicon/inflection.js';
import { type Clause, wordsOf } from './syntax/clauses.js';
import type { Mention } from './syntax/mentions.js';
import { isMoney } from './syntax/mentions.js';
import type { Query } from './syntax/questions.js';
import type { Story } from './syntax/story.js';
import type { Item } from './syntax/tagging.js';
import { beyond, contentOf, has, is, keyOf, namesIn, shares, type Word, type Words } from './syntax/words.js';

/** Those who set a price without being what it is the price of. */
const SELLERS =
  'shop|store|dealer|shopkeeper|retailer|company|restaurant|sign|tag|florist|seller|bank|city|state|town|county|population|rate|sales|tax';

/** Verbs that can stand for one another in a question. */
const DEEDS = [
  'travel|go|cover|move',
  'cost|buy|pay|spend|charge|purchase|afford|owe',
  'earn|make|get|receive|pay',
  'contain|hold|have|provide',
];
const MOVING = 'drive|ride|run|walk|fly|swim|cycle|jog|row|sail|travel|go';
const LIGHT = 'be|have|do|get|take|need|use|make|want|require|will|would|can|could|should|must|last|put|work';

/** Whether a rate is said of the thing that an amount is of: a hat's discount says nothing of a coat's price. */
export function isOfSameThing(rate: Mention, amount: Mention, story: Story, generic: string): boolean {
  if (rate.clause === amount.clause || rate.clause.subject === amount.clause.subject) return true;
  const isIntransitive = is(rate.clause.verb, 'rise|fall|increase|decrease|grow|drop');
  const own = (subject: Words): Words =>
    subject.filter(
      (word) =>
        (word.class === 'open' || (word.class === 'name' && word === rate.clause.words[0] && isIntransitive)) &&
        !is(word, `${generic}|${SELLERS}`),
    );
  const elsewhere = story.clauses
    .filter((clause) => clause !== rate.clause && !clause.isQuestion)
    .flatMap(({ words }) => words);
  return beyond(own(rate.clause.subject), [...elsewhere, ...amount.about]).length === 0;
}

/** Without the names of places, and of those to whom something is done. */
export const doersIn = (words: Words): Words =>
  words.filter(
    (word, at) =>
      !is(words[at - 1], 'to|from|in|at|for') &&
      !(word.class === 'name' && isPlural(words[at + 1]?.text ?? '') && words[at + 1]?.class === 'open'),
  );

/** One doer throughout: Ann's wage says nothing of Ben's, nor of hers and his together. */
export function hasOneDoer({ mentions, queries }: Story): boolean {
  const doers = namesIn(mentions.flatMap(({ clause }) => (clause.joint === 'which' ? [] : doersIn(clause.subject))));
  const asked = queries.flatMap(({ words }) => namesIn(doersIn(words)));
  const isJoint = mentions.some(({ clause }) => namesIn(clause.subject).length > 1 && has(clause.subject, 'and'));
  const isPlaceOrBrand = mentions.some(({ clause }) => namesIn(clause.subject).length === 0);
  // Her brother is not she.
  const areKin = mentions.map(
    ({ clause }) =>
      is(clause.subject[0], 'his|her') &&
      is(clause.subject[1], `${MALE}|${FEMALE}|friend`) &&
      clause.subject.length === 2,
  );
  if (
    areKin.includes(true) &&
    mentions.some(({ clause }, at) => !areKin[at] && clause.subject[0]?.class === 'name' && clause.subject.length === 1)
  )
    return false;
  if (isJoint) return asked.length !== 1;
  return (doers.length <= 1 || isPlaceOrBrand) && (doers.length === 0 || asked.every((name) => doers.includes(name)));
}

/** Whether a list goes on to something with no number: "3 pens and a ruler", "2 miles on Monday and Friday". */
export const listsUnnumbered = ({ mentions }: Story): boolean =>
  mentions.some(({ clause: { items, isQuestion, verb } }) => {
    const rows: Item[][] = [[]];
    for (const item of items.slice(verb ? items.indexOf(verb) : items.length)) {
      if (item.kind === 'word' && is(item, 'and|,')) rows.push([]);
      else rows.at(-1)?.push(item);
    }
    const isBare = (row: readonly Item[]): boolean =>
      row.every((item) => item.kind === 'word' && !is(item, 'some|several')) &&
      !has(wordsOf(row), 'with the same number') &&
      contentOf(wordsOf(row)).length > 0;
    // The verb's own row needs no number where its subject has one, or where a comma brings in "a distance of 9 km".
    const [first = [], ...rest] = rows;
    const isOpen =
      has(wordsOf(items), 'and') &&
      !items.slice(0, items.indexOf(first[0] as Item)).some(({ kind }) => kind === 'figure');
    return !isQuestion && rest.length > 0 && (rest.some(isBare) || (isOpen && isBare(first)));
  });

/** What was done, what will be and what has to be are not added up. */
export const areOfOneMood = (mentions: readonly Mention[]): boolean =>
  new Set(
    mentions.map(({ clause }) =>
      ['will|going to|plan to', 'have to|need to|must|should|want to', 'can|could'].findIndex((mood) =>
        has(clause.words, mood),
      ),
    ),
  ).size <= 1;

/** Whether a change is made to the amount that a story starts with: where that is, after it, and not merely intended. */
export function bearsOn(start: Mention, change: Mention, asked: Words): boolean {
  const { clause, after, span } = change;
  const isIntended = has(clause.words, 'will|want to|plan to|be going to') && !has(asked, 'will|would');
  const isEarlier =
    /^(?:has|have|is|are)$/.test(start.clause.verb?.text ?? '') &&
    (has(clause.words, 'yesterday|last|ago|already|this week|this year|this month') || clause.joint === 'because');
  const comesOrGoes =
    span[0] < (clause.verb?.span[0] ?? 0) &&
    !has(after, 'get on|get off|get in|get down|get out') &&
    has(start.after, 'in|on|at');
  const place = after.filter(
    (word, at) =>
      word.class === 'open' &&
      has(after.slice(Math.max(0, at - 2), at), 'the|a') &&
      !is(word, 'morning|afternoon|evening|day|night'),
  );
  return !isIntended && !isEarlier && !(comesOrGoes && beyond(place, start.about).length > 0);
}

const verbsOf = ({ words }: Clause): Words => words.filter((word) => word.class === 'verb' && !is(word, LIGHT));

/** The verbs of a question that say again what the story says is done. Walking is travelling, but it is not driving. */
export function sameDeeds({ clause }: Query, { told, mentions }: Story): Words {
  const hasMoney = mentions.some(({ unit }) => /^[$£€₹¢]/.test(unit ?? ''));
  const isSame = (verb: Word): boolean =>
    told.some((word) => keyOf(word) === keyOf(verb)) ||
    (is(verb, DEEDS[0] as string) && !hasMoney) ||
    (is(verb, MOVING) && !has(told, MOVING.replace('|travel|go', ''))) ||
    (is(verb, DEEDS[1] as string) && hasMoney && !has(told, 'earn|wage|save')) ||
    is(verb, 'receive') ||
    (is(verb, 'buy') && has(clause.words, 'have to buy|need to buy') && !hasMoney) ||
    (is(verb, 'earn') && has(told, 'paycheck|wage|salary')) ||
    DEEDS.slice(2).some((verbs) => is(verb, verbs) && has(told, verbs) && !(is(verb, 'pay') && verb.text !== 'paid'));
  return verbsOf(clause).filter(isSame);
}

/** Whether nothing says that a rate is not for this count: a price of apples for pears, a weekday's wage for Sunday. */
export function appliesTo(rate: Mention, count: Mention): boolean {
  const daysOf = ({ after }: Mention): Words =>
    after.filter(({ text }) => CALENDAR.has(text) || /^(?:weekday|weekend|holiday)s?$/.test(text));
  const [own, other] = [daysOf(rate), daysOf(count)];
  const stuff =
    count.unit && is(count.noun[0], 'of') && is(rate.clause.verb, 'cost|be')
      ? contentOf(rate.clause.subject).filter((word) => !is(word, 'price'))
      : [];
  return (
    (own.length === 0 ||
      (other.length === 0
        ? count.unit !== 'weeks' || rate.per?.unit === 'weeks' || !has(rate.after, 'on')
        : shares(own, other))) &&
    (stuff.length === 0 || rate.clause === count.clause || shares(stuff, count.noun)) &&
    !has(count.noun, 'empty|broken') &&
    !(isMoney(rate) && is(count.clause.verb, 'sleep|rest'))
  );
}
