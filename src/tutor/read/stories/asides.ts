import type { Span } from '../../problem.js';
import type { Draft } from '../resolve.js';
import { countsInQuestion } from './model.js';
import type { Clause } from './syntax/clauses.js';
import { dimensionOf, isPercent, isTime, type Mention, unitSpelled } from './syntax/mentions.js';
import { type Story, storyOf, withItems } from './syntax/story.js';
import type { Item } from './syntax/tagging.js';
import { has, is, shares, spanOver } from './syntax/words.js';
import { sameSentence } from './things.js';

/** An age, or a size of a kind that nothing else in the story has or asks for. */
function isBeside(mention: Mention, { mentions, queries, words }: Story): boolean {
  const others = [...mentions.filter(({ clause }) => clause.sentence !== mention.clause.sentence), ...queries];
  const dimensions = others.flatMap(({ unit, per }) => [dimensionOf(unit), dimensionOf(per?.unit)]);
  if (mention.per || mention.clause.isQuestion) return false;
  if (isTime(mention) && is(mention.after[0], 'old'))
    return words.filter((word) => is(word, 'old|age|older|younger')).length === 1;
  const dimension = dimensionOf(mention.unit);
  const isAsked = queries.some(({ sought, words: asked }) =>
    sought === 'length' || sought === 'speed'
      ? dimension === 'length'
      : has(asked, 'weigh|weight|heavy|hold|tall|long') || shares(asked, mention.noun),
  );
  return (
    /^(?:length|mass|temperature)$/.test(dimension ?? '') &&
    !dimensions.includes(dimension) &&
    !isAsked &&
    is(mention.clause.verb, 'be|weigh|live')
  );
}

/** The story without the sentences whose numbers cannot bear on the rest. Undefined if it has none. */
export function withoutAsides(story: Story): Story | undefined {
  const isAside = (sentence: number): boolean => {
    const own = story.mentions.filter(({ clause }) => clause.sentence === sentence);
    return (
      own.length > 0 &&
      own.every((mention) => isBeside(mention, story)) &&
      story.queries.every(({ clause }) => clause.sentence !== sentence)
    );
  };
  // A clause that only says a percentage or a speed again, or gives an age in passing.
  const addsNothing = (clause: Clause): boolean => {
    const [mention, more] = story.mentions.filter((each) => each.clause === clause);
    const isRepeated =
      mention &&
      (mention.unit === '%' || mention.per) &&
      story.mentions.some(
        (other) =>
          other.span[0] < mention.span[0] &&
          other.unit === mention.unit &&
          other.size.equals(mention.size) &&
          shares(clause.subject, other.about),
      );
    return (
      !more &&
      !clause.isQuestion &&
      mention !== undefined &&
      (isRepeated || (isTime(mention) && isBeside(mention, story)))
    );
  };
  const kept = story.clauses.filter((clause) => !isAside(clause.sentence) && !addsNothing(clause));
  return kept.length < story.clauses.length ? storyOf(kept, story) : undefined;
}

/** The sentences that give no fact, ask nothing, and do not say what a quantity is. */
export function idleSentences({ clauses, formula }: Story, { facts = [], asks, quantities = [] }: Draft): Span[] {
  const used = [...facts, ...asks, ...(formula ? [formula] : [])].flatMap(({ span }) => (span ? [span] : []));
  const labels = quantities.flatMap(({ label }) => label.toLowerCase().split(' '));
  return [...new Set(clauses.map(({ sentence }) => sentence))].flatMap((sentence) => {
    const own = clauses.filter((clause) => clause.sentence === sentence);
    const [from, to] = spanOver(...own);
    const hasNumbers = own.some(({ items }) => items.some((item) => item.kind === 'figure' && !item.isSpelled));
    const setsScene = own.some(
      ({ words }) =>
        has(words, 'same|equal|equally|evenly|identical|together|both|opposite|meet|vary|mix|pattern') ||
        words.some((word) => word.class === 'open' && labels.includes(word.text)),
    );
    return used.some(([start, end]) => start < to && from < end) || (setsScene && !hasNumbers)
      ? []
      : [[from, to] as const];
  });
}

/** "It grew from 40 to 46 in ten years", "a 5-day trip": a length of time that nothing goes by, and that is not asked about. */
function isIdleTime(mention: Mention, { mentions, queries, words }: Story): boolean {
  const { before, after, noun, clause, unit, per } = mention;
  if (!isTime(mention) || per || clause.isQuestion) return false;
  const others = [...mentions.filter((other) => other !== mention), ...queries];
  if (is(before.at(-1), 'a|an') && is(noun[0], 'trip|vacation|holiday'))
    return (
      others.every((other) => other.unit !== unit && other.per?.unit !== unit) &&
      mentions.every((other) => !is(other.per?.noun[0], 'night') || mentions.some((each) => is(each.noun[0], 'night')))
    );
  return (
    (is(before.at(-1), 'in|over|during|past|last|next') || is(after[0], 'later')) &&
    others.every((other) => !isTime(other) && !other.per?.unit) &&
    !mentions.some(isPercent) &&
    queries.every(
      ({ sought, words: asked }) =>
        !/^(?:time|speed|age)$/.test(sought) &&
        !asked.some(
          (word) =>
            isTime({ unit: unitSpelled(word), noun: [] }) && !is(asked[asked.indexOf(word) - 1], 'each|first|second'),
        ),
    ) &&
    !has(
      words,
      'interest|rate|average|mean|per|every|annual|annually|yearly|monthly|weekly|daily|hourly|a day|a week|a month|a year|each year|each month|each week|old|age',
    ) &&
    (!has(words, 'each') ||
      mentions.filter((other) => other.clause !== clause).some(({ clause: { words: said } }) => has(said, 'than')))
  );
}

/** "3 roasts weighing 2 lb, 3 lb and 4 lb", "three plays" before three gains and losses: the count only announces the list. */
function countsItsList(mention: Mention, { mentions, words }: Story): boolean {
  const { size, unit, per, clause, noun } = mention;
  const first = mentions.find((other) => !other.unit && other.size.equals(size) && shares(other.noun, noun));
  const listed = mentions.filter(
    (other) => other.clause.sentence === first?.clause.sentence && other.span[0] > first.span[0],
  );
  return (
    !unit &&
    !per &&
    size.toNumber() > 1 &&
    listed.length === size.toNumber() &&
    (first === mention || clause.isQuestion) &&
    listed.every((other) => other.unit && !other.per && dimensionOf(other.unit) === dimensionOf(listed[0]?.unit)) &&
    (has(first?.after ?? [], 'weighing|measuring|costing|:') ||
      has(first?.before ?? [], 'the next|the first|the last')) &&
    !has(words, 'each|average|mean|equally|evenly')
  );
}

/** Without the small numbers that only set the scene: "between two cities", "three bells", "in a day". */
export function withoutIncidentals(story: Story): Story | undefined {
  const { mentions } = story;
  const isIncidental = (mention: Mention): boolean => {
    const { size, unit, before, isSpelled, per, noun } = mention;
    const count = size.toNumber();
    if (isIdleTime(mention, story) || countsItsList(mention, story)) return true;
    if (!isSpelled || !size.isInteger || per?.unit || countsInQuestion(mention)) return false;
    if (is(noun[0], 'kind|type|sort') && !has(story.words, 'each|every|equally|evenly|same')) return true;
    // "The three months", where three amounts are listed.
    if (unit && is(before.at(-1), 'the') && mention.clause.isQuestion)
      return (
        mentions.filter((other) => other !== mention && !other.per).length === count &&
        mentions.every((other) => other === mention || (other.unit !== unit && other.per?.unit !== unit))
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
  const idle = mentions.filter(isIncidental);
  const inPlaceOf = (item: Item): Item[] => {
    const mention = item.kind === 'figure' ? idle.find(({ span }) => span[0] === item.span[0]) : undefined;
    // "On the two days" asks for a total.
    const isTotal = mention?.unit && mention.clause.isQuestion && !mention.size.isOne;
    return isTotal
      ? [{ kind: 'word', text: 'altogether', written: '', lemma: 'altogether', class: 'closed', span: item.span }]
      : mention
        ? []
        : [item];
  };
  return idle.length > 0 ? withItems(story, (items) => items.flatMap(inPlaceOf)) : undefined;
}
