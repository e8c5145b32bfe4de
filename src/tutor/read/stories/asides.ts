import type { Span } from '../../problem.js';
import type { Draft } from '../resolve.js';
import type { Clause } from './syntax/clauses.js';
import { dimensionOf, isTime, type Mention } from './syntax/mentions.js';
import { type Story, storyOf } from './syntax/story.js';
import { has, is, shares, spanOver } from './syntax/words.js';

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
