import { bracketed, num, ONE, quotient, sum } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import { unitsIn } from '../../units.js';
import type { Draft } from '../resolve.js';
import { COMPANIONS } from './lexicon/classes.js';
import { countsInQuestion } from './model.js';
import { type Clause, wordsOf } from './syntax/clauses.js';
import { isTime, type Mention, unitSpelled } from './syntax/mentions.js';
import { type Story, storyOf } from './syntax/story.js';
import { type Item, textOf } from './syntax/tagging.js';
import { beyond, has, is, shares, spanOver, type Word } from './syntax/words.js';
import { sameSentence } from './things.js';

const MINUTES_IN_HALF_DAY = 720;
const SETS_OUT = 'leave|start|begin|depart|set';
const ENDS = 'arrive|get|reach|finish|end|land';

/** A time of day, in minutes from midnight, or from twelve if it does not say which half of the day. */
function clockOf(item: Item): { minutes: number; hasHalf: boolean } | undefined {
  const [, hour, minute, half] = /^(\d\d?)(?::([0-5]\d))?(?:([ap])\.?m)?$/i.exec(textOf(item)) ?? [];
  if (!hour || (!minute && !half)) return undefined;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  return { minutes: hours * 60 + Number(minute ?? 0), hasHalf: half !== undefined };
}

/** "Left at 9:00 and arrived at 11:30": each time that ends a stretch becomes the length of that stretch. */
export function withDurations(story: Story): Story | undefined {
  const times = story.clauses.flatMap((clause) =>
    clause.items.flatMap((item, at) => {
      const clock = clockOf(item);
      return clock ? { ...clock, item, clause, lead: textOf(clause.items[at - 1]) } : [];
    }),
  );
  const [first, ...rest] = times;
  if (!first || rest.length === 0 || !(first.lead === 'from' || is(first.clause.verb, SETS_OUT))) return undefined;
  const isOneTraveller = rest.every(({ clause }) => beyond(clause.subject, first.clause.subject).length === 0);
  if (!isOneTraveller || has(story.words, 'what time|zone|lunch|break|next day|stop|stopped|rest|rested|wait|waited'))
    return undefined;
  const durations = new Map<Item, Item>();
  for (const [at, { minutes, hasHalf, item, clause, lead }] of rest.entries()) {
    const start = times[at] ?? first;
    const isEnd = /^(?:until|till|to)$/.test(lead) || (lead === 'at' && rest.length === 1 && is(clause.verb, ENDS));
    const gap = minutes - start.minutes;
    const elapsed = gap < 0 && !hasHalf ? gap + MINUTES_IN_HALF_DAY : gap;
    if (!isEnd || clause.isQuestion || hasHalf !== start.hasHalf || elapsed <= 0) return undefined;
    const size = Rational.of(elapsed).div(Rational.of(60));
    durations.set(item, { kind: 'figure', value: num(size), size, unit: 'h', isSpelled: false, span: item.span });
  }
  return withItems(story, (items) => items.map((item) => durations.get(item) ?? item));
}

/** "6 feet 4 inches" as one figure, where the question says which unit it wants. */
export function withMixedUnits(story: Story): Story | undefined {
  const joined = (large: Item | undefined, small: Item | undefined): Item | undefined => {
    if (large?.kind !== 'figure' || small?.kind !== 'figure' || !large.unit || !small.unit) return undefined;
    const factor = unitsIn(large.unit, small.unit);
    if (!factor?.isInteger || factor.compare(small.size) <= 0 || factor.isOne) return undefined;
    const value = bracketed(sum(large.value, quotient(small.value, num(factor))));
    return { ...large, value, size: large.size.add(small.size.div(factor)), span: spanOver(large, small) };
  };
  const hasMixed = story.clauses.some(({ items }) => items.some((item, at) => joined(item, items[at + 1])));
  if (!hasMixed || !story.queries.every(({ unit }) => unit)) return undefined;
  return withItems(story, (items) =>
    items.flatMap((item, at) => (joined(items[at - 1], item) ? [] : (joined(item, items[at + 1]) ?? item))),
  );
}

/** Without a sentence that only says what the tutor knows: "There are 12 inches in a foot", "(1 kg = 1,000 g)". */
export function withoutKnownFactors(story: Story): Story | undefined {
  const isKnown = (clause: Clause): boolean => {
    const [first, second, more] = story.mentions.filter((each) => each.clause === clause);
    const spelled = clause.words.map(unitSpelled).find(Boolean);
    const other = second ?? (spelled ? { unit: spelled, size: Rational.ONE } : undefined);
    const isPlain = beyond(clause.words, []).every(
      (word) => unitSpelled(word) || is(word, 'equal|use|note|recall|remember|hint|fact|make'),
    );
    const factor =
      first?.unit && other?.unit && first.unit !== other.unit ? unitsIn(first.unit, other.unit) : undefined;
    return (
      !more &&
      isPlain &&
      !clause.isQuestion &&
      factor?.mul((first as Mention).size).equals(other?.size as Rational) === true
    );
  };
  const kept = story.clauses.filter((clause) => !isKnown(clause));
  return kept.length < story.clauses.length ? storyOf(kept, story) : undefined;
}

/** Without the small numbers that only set the scene: "between two cities", "three bells", "in a day". */
export function withoutIncidentals(story: Story): Story | undefined {
  const { mentions } = story;
  const isIncidental = (mention: Mention): boolean => {
    const { size, unit, before, isSpelled, per, noun } = mention;
    const count = size.toNumber();
    if (!isSpelled || !size.isInteger || per?.unit || countsInQuestion(mention)) return false;
    // "The three months", where three amounts are listed.
    if (unit && is(before.at(-1), 'the') && mention.clause.isQuestion)
      return (
        mentions.length === count + 1 && mentions.every((other) => !other.per && (other === mention || !isTime(other)))
      );
    // "In one day they sold 20", where nothing is said to go by the day.
    if (unit && size.isOne && mention.clause.items[1]?.span[0] === mention.span[0] && is(before[0], 'in'))
      return (
        mentions.every((other) => other === mention || (!isTime(other) && !other.per?.unit)) &&
        story.queries.every((query) => !isTime(query) && query.sought !== 'time' && !query.per?.unit)
      );
    // "$9 a week … in a week".
    if (unit)
      return (
        size.isOne &&
        is(before.at(-1), 'in|for') &&
        mentions.some((other) => other.per?.unit === unit) &&
        mentions.every((other) => other === mention || other.unit !== unit)
      );
    if (
      has(story.words, 'each|per|apiece') &&
      mentions.some(
        (other) => other.per && (other.per.noun.length === 0 ? !other.per.unit : shares(other.per.noun, noun)),
      )
    )
      return false;
    const isListOf = (some: readonly Mention[]): boolean =>
      some.length === count && new Set(some.map((other) => other.unit)).size === 1;
    const others = mentions.filter((other) => !other.isSpelled);
    const isListed =
      count > 1 &&
      (isListOf(others.filter((other) => other.unit)) ||
        (count > 2 && isListOf(others.filter((other) => sameSentence(other, mention) || mention.clause.isQuestion)))) &&
      !has(story.words, 'each|average|mean|equally|evenly');
    return (
      isListed ||
      (count === 2 &&
        is(
          before.findLast((word) => !is(word, 'the')),
          'between',
        )) ||
      (count === 2 && has(before.slice(-1), 'the|these'))
    );
  };
  const spans = new Set(mentions.filter(isIncidental).map(({ span }) => span[0]));
  return spans.size > 0
    ? withItems(story, (items) => items.filter((item) => item.kind !== 'figure' || !spans.has(item.span[0])))
    : undefined;
}

/** Where solutions are mixed, plain water has none of the stuff in it, and the pure stuff has nothing else. */
export function withPureStrengths(story: Story): Story | undefined {
  if (
    story.mentions.filter(({ unit }) => unit === '%').length !== 2 ||
    !has(story.words, 'solution|mixture') ||
    has(story.told, '% water')
  )
    return undefined;
  const words = story.words.filter(
    (word, at) =>
      (is(word, 'water') && !is(story.words[at - 1], 'salt|sugar')) ||
      (is(word, 'pure') && !is(story.words[at + 1], 'water')),
  );
  const [word, another] = words;
  const isOfWater = story.mentions.some(({ noun }) => has(noun, 'water'));
  if (
    !word ||
    another ||
    isOfWater ||
    !has(story.words, 'add|mix') ||
    has(story.words, 'evaporate|evaporated|remove|drain|replace')
  )
    return undefined;
  const size = Rational.of(is(word, 'water') ? 0 : 100);
  const strength: Item = { kind: 'figure', value: num(size), size, unit: '%', isSpelled: true, span: word.span };
  return withItems(story, (items) => items.flatMap((item) => (item === word ? [strength, item] : item)));
}

/** "Ann and her 3 friends" are 1 + 3 people. */
export function withSelfCounted(story: Story): Story | undefined {
  const [friends, more] = story.mentions.filter(({ noun }) => has(noun, COMPANIONS));
  const [self, and, own] = friends?.before ?? [];
  const isWithSelf =
    self?.class === 'name' && is(and, 'and') && friends?.before.length === (is(own, 'his|her') ? 3 : 2);
  if (!friends || more || !isWithSelf || friends.noun.length !== 1 || !has(story.words, 'equally|evenly'))
    return undefined;
  const people: Word = { ...(friends.noun[0] as Word), text: 'people', written: 'people', lemma: 'person' };
  const count = { value: bracketed(sum(ONE, friends.value)), size: friends.size.add(Rational.ONE) };
  return withItems(story, (items) =>
    items.flatMap((item): Item | [] => {
      if (item.kind === 'word') return friends.before.includes(item) ? [] : item === friends.noun[0] ? people : item;
      return item.span[0] === friends.span[0] ? { ...item, ...count, span: spanOver(self, item) } : item;
    }),
  );
}

function withItems(story: Story, change: (items: readonly Item[]) => Item[]): Story {
  const clauses = story.clauses.map((clause) => {
    const items = change(clause.items);
    return { ...clause, items, words: wordsOf(items) };
  });
  return storyOf(clauses, story);
}

/** Stretches the first duration's span back to the time that it is counted from, which would else seem unused. */
export function withStartTime(draft: Draft, { words }: Story): Draft {
  const [start, end] = words.filter((word) => clockOf(word));
  const { facts = [] } = draft;
  if (!start || !end || facts.some(({ span }) => span && span[1] > start.span[0] && span[0] < end.span[0]))
    return draft;
  const stretched = facts.map((fact) =>
    fact.span?.[0] === end.span[0] ? { ...fact, span: spanOver(start, { span: fact.span }) } : fact,
  );
  return { ...draft, facts: stretched };
}
