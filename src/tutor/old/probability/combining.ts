import { and, call, list, not, num, or, relation, symbol } from '../../../expr/build.js';
import type { Comparison, Expr } from '../../../expr/tree.js';
import { allOf } from '../reading/lists.js';
import { type Event, type Outcome, type Property, within } from './experiment.js';
import { compares, comparisonWords } from './properties.js';

export const complement = (event: Event): Event => ({
  ...event,
  words: `not (${event.words})`,
  holds: (outcomes) => !event.holds(outcomes),
  about: (letters) => not(event.about(letters)),
  allows: event.allows && ((count) => !event.allows?.(count)),
});

export function joined(events: readonly Event[], joint: 'and' | 'or', separator = ` ${joint} `): Event {
  const properties = allOf(events.map((event) => event.properties))?.flat();
  const combine = joint === 'and' ? 'every' : 'some';
  const isOneCount = events.every((event) => event.allows) && new Set(properties?.map(({ words }) => words)).size === 1;
  return {
    words: events.map(({ words }) => words).join(separator),
    holds: (outcomes) => events[combine]((event) => event.holds(outcomes)),
    about: (letters) => (joint === 'and' ? and : or)(...events.map((event) => event.about(letters))),
    properties,
    score: events.find(({ score }) => score)?.score,
    allows: isOneCount ? (count) => events[combine]((event) => event.allows?.(count)) : undefined,
  };
}

export const onTrial = (at: number, property: Property, words = property.words): Event => ({
  words,
  holds: (outcomes) => property.has(outcomes[at] as Outcome),
  about: (letters) => property.about(letters[at] as Expr),
  properties: [property],
});

export function howOften(property: Property, op: string, limit: number, trials: number): Event {
  const each = symbol('k');
  const [isAll, isNone] = [op === '=' && limit === trials, op === '=' && limit === 0];
  const amount = isAll
    ? trials === 2
      ? 'both'
      : `all ${trials}`
    : isNone
      ? 'none'
      : `${comparisonWords(op).replace('less', 'fewer')} ${limit}`;
  return {
    words:
      `${amount} ${/^\d/.test(property.words) ? 'showing ' : limit === 1 || isAll || isNone || /^(heads|tails)$/.test(property.words) ? '' : 'being '}${property.words}`
        .replace(/^(.* 1 (?:head|tail))s$/, '$1')
        .replace(/^none (?=heads|tails)/, 'no ')
        .replace(
          /^((?:both|all \d+) (?:ace|king|queen|jack|spade|heart|diamond|club|face card|vowel|consonant|boy|girl))$/,
          '$1s',
        ),
    holds: (outcomes) => compares(outcomes.filter((outcome) => property.has(outcome)).length, op, limit),
    about: (letters) =>
      isAll
        ? and(...letters.map((letter) => property.about(letter)))
        : relation(call('count', property.about(each), within(each, list(letters))), op as Comparison, num(limit)),
    properties: [property],
    allows: (count) => compares(count, op, limit),
  };
}
