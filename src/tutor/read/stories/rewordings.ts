import { bracketed, num, ONE, product, quotient, sum } from '../../../expr/build.js';
import { Rational } from '../../../expr/rational.js';
import { unitsIn } from '../../units.js';
import type { Draft } from '../resolve.js';
import { only } from './kinds.js';
import { COMPANIONS } from './lexicon/classes.js';
import { type Clause, wordsOf } from './syntax/clauses.js';
import { TIMES } from './syntax/figures.js';
import { isLength, isPlain, type Mention, perAt, unitSpelled } from './syntax/mentions.js';
import { type Story, storyOf, withItems } from './syntax/story.js';
import { type Item, textOf } from './syntax/tagging.js';
import { beyond, has, indexOf, is, spanOver, type Word } from './syntax/words.js';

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
  // With nothing else to go by, the question is of the time between the two.
  const isBare =
    rest.length === 1 &&
    story.mentions.length === 0 &&
    first?.clause.sentence === rest[0]?.clause.sentence &&
    rest[0]?.clause.joint === 'and';
  if (!first || rest.length === 0 || !(isBare || first.lead === 'from' || is(first.clause.verb, SETS_OUT)))
    return undefined;
  const isOneTraveller = rest.every(({ clause }) => beyond(clause.subject, first.clause.subject).length === 0);
  if (!isOneTraveller || has(story.words, 'what time|zone|lunch|break|next day|stop|stopped|rest|rested|wait|waited'))
    return undefined;
  const durations = new Map<Item, Item>();
  for (const [at, { minutes, hasHalf, item, clause, lead }] of rest.entries()) {
    const start = times[at] ?? first;
    const isEnd =
      /^(?:until|till|to)$/.test(lead) || (lead === 'at' && rest.length === 1 && (isBare || is(clause.verb, ENDS)));
    const gap = minutes - start.minutes;
    const elapsed = gap < 0 && !hasHalf ? gap + MINUTES_IN_HALF_DAY : gap;
    if (!isEnd || clause.isQuestion || hasHalf !== start.hasHalf || elapsed <= 0) return undefined;
    const unit = story.mentions.length === 0 && story.queries[0]?.unit === 'h' ? 'min' : 'h';
    const size = Rational.of(elapsed).div(Rational.of(unit === 'h' ? 60 : 1));
    durations.set(item, { kind: 'figure', value: num(size), size, unit, isSpelled: false, span: item.span });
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

/** "250 ml 3 times a day" is 3 × 250 ml a day, and a heart that "beats 21 times" makes 21 beats. */
export function withRepeats(story: Story): Story | undefined {
  const repeats = only(story.mentions.filter(({ unit }) => unit === TIMES));
  if (!repeats || story.comparings.length > 0) return undefined;
  const { clause, after, span } = repeats;
  const amount = only(story.mentions.filter((each) => each.clause === clause && each.span[0] < span[0]));
  const counted = story.queries.find(({ noun }) => clause.verb && noun[0]?.lemma === clause.verb.lemma)?.noun[0];
  const isOften = amount && isPlain(amount) && !amount.per && amount.group === repeats.group && perAt(after)?.per.unit;
  if (!isOften && (amount || !counted || !is(after[0], 'in|per|a|each|every'))) return undefined;
  return withItems(story, (items) =>
    items.flatMap((item): Item[] => {
      if (item.kind !== 'figure') return [item];
      if (item.span[0] === span[0])
        return counted && !amount
          ? [
              { ...item, unit: undefined },
              { ...counted, span: item.span },
            ]
          : [];
      return item.span[0] === amount?.span[0]
        ? [
            {
              ...item,
              value: bracketed(product(repeats.value, item.value)),
              size: item.size.mul(repeats.size),
              span: spanOver(item, repeats),
            },
          ]
        : [item];
    }),
  );
}

/** A place that is "170 miles away" is twice as far there and back. */
export function withRoundTrip(story: Story): Story | undefined {
  const way = only(story.mentions.filter((each) => isLength(each) && !each.per));
  const [query] = story.queries;
  const at = indexOf(query?.words ?? [], 'round trip|there and back');
  if (
    !way ||
    !query ||
    at < 0 ||
    !is(way.after[0], 'away') ||
    story.mentions.some(({ clause }) => clause.isQuestion) ||
    has(story.told, 'back|round trip|return')
  )
    return undefined;
  const said = query.words.slice(at, at + (is(query.words[at], 'round') ? 1 : 3));
  const both = { value: bracketed(product(num(2), way.value)), size: way.size.mul(Rational.of(2)) };
  return withItems(story, (items) =>
    items.flatMap((item) =>
      item.kind === 'word'
        ? said.includes(item)
          ? []
          : item
        : item.span[0] === way.span[0]
          ? { ...item, ...both }
          : item,
    ),
  );
}

/** Where speeds are compared, "going up" and "back down" are uphill and downhill. */
export function withSlopesNamed(story: Story): Story | undefined {
  const { words } = story;
  if (
    !['up', 'down', 'speed|rate', 'hill|mountain|trail|slope'].every((each) => has(words, each)) ||
    has(words, 'uphill|downhill')
  )
    return undefined;
  return withItems(story, (items) =>
    items.map((item) => {
      if (item.kind !== 'word' || !is(item, 'up|down')) return item;
      const text = `${item.text}hill`;
      return { ...item, text, written: text, lemma: text, class: 'open' };
    }),
  );
}

/** "$300 US" and "$1.30 Canadian" are counts of two things that only share a sign. */
export function withCurrencies(story: Story): Story | undefined {
  const dollar = story.words.find((word) => word.text === 'dollars');
  const countryAfter = (items: readonly Item[], at: number): Item | undefined =>
    items.slice(at + 1, at + 2).find((item) => item.kind === 'word' && /^(?:US|\p{Lu}\p{Ll}+an)$/u.test(item.written));
  const countries = story.clauses.flatMap(({ items }) =>
    items.flatMap((item, at) =>
      item.kind === 'figure' ? textOf(item.unit === '$' ? countryAfter(items, at) : undefined) : [],
    ),
  );
  if (!dollar || countries.includes('') || new Set(countries).size !== 2) return undefined;
  return withItems(story, (items) =>
    items.flatMap((item, at): Item[] => {
      if (item.kind === 'figure') return [{ ...item, unit: undefined }];
      if (!countries.includes(item.text) || /^us$/.test(item.written)) return item.text === 'dollars' ? [] : [item];
      const name = `${item.written} dollars`;
      return [
        {
          ...dollar,
          text: name,
          written: name,
          lemma: item.text,
          class: 'open',
          span: items[at]?.span ?? item.span,
        },
      ];
    }),
  );
}

/** "Cut 2 feet from a 6-foot board" tells what there was only after what was taken from it. */
export function withSourceFirst(story: Story): Story | undefined {
  const [taken] = story.mentions;
  const source = story.mentions.findLast(({ clause }) => clause === taken?.clause);
  const clause = source?.clause;
  if (
    !clause?.verb ||
    !source?.unit ||
    source === taken ||
    !is(clause.verb, 'cut|saw|trim|pour|use|drink|remove') ||
    !has(source.before.slice(-2), 'from a|from an|off a|off an') ||
    story.queries.some(({ sought, unit }) => sought === 'thing' && !unit)
  )
    return undefined;
  const at = clause.items.findIndex(({ span }) => span[0] === source.span[0]);
  const [from, article] = clause.items.slice(at - 2, at) as [Word, Word];
  const had: Word = { ...article, text: 'had', written: 'had', lemma: 'have', class: 'verb' };
  const it: Word = { ...article, text: 'it', written: 'it', lemma: 'it' };
  const put = (items: readonly Item[], verb: Word | undefined): Clause => ({
    ...clause,
    items,
    words: wordsOf(items),
    verb,
  });
  const clauses = [
    {
      ...put(
        [...clause.subject, { ...it, text: 'originally', lemma: 'originally' }, had, ...clause.items.slice(at)],
        had,
      ),
      span: source.span,
    },
    put(
      [
        ...clause.items.slice(0, at - 2),
        is(clause.verb, 'cut|saw|trim') ? { ...from, text: 'off', lemma: 'off' } : from,
        it,
      ],
      clause.verb,
    ),
  ];
  return storyOf(
    story.clauses.flatMap((each) => (each === clause ? clauses : each)),
    story,
  );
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
