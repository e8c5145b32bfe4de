import { knownUnits } from '../../../units.js';
import { PREPOSITIONS } from '../lexicon/classes.js';
import { isPlural } from '../lexicon/inflection.js';
import type { Clause } from './clauses.js';
import { nounAt, perAt, type Thing, thingAt, unitSpelled } from './mentions.js';
import { has, indexOf, is, isNominal, type Words } from './words.js';

/** What a question is after. `thing` is a count or an amount of what it names, and `other` is left to its words. */
export type Sought =
  'thing' | 'money' | 'time' | 'length' | 'speed' | 'age' | 'percent' | 'fraction' | 'ratio' | 'other';

export interface Query extends Thing {
  readonly sought: Sought;
  /** Its words after "how many" or "what is". */
  readonly words: Words;
  readonly per?: Thing;
  /** "How many more", "how much taller", "the difference". */
  readonly difference?: 'more' | 'fewer' | 'either';
  readonly clause: Clause;
}

export const MORE =
  'more|greater|larger|bigger|longer|wider|taller|higher|older|elder|heavier|faster|farther|further|deeper|warmer';
export const FEWER = 'less|fewer|smaller|shorter|narrower|lower|younger|lighter|slower|cheaper|colder';

const BY_ADJECTIVE: readonly (readonly [string, Sought])[] = [
  ['far|tall|high|wide|deep|thick', 'length'],
  ['fast|quickly', 'speed'],
  ['old', 'age'],
  ['soon', 'time'],
];
const BY_NOUN: readonly (readonly [string, Sought])[] = [
  ['percent|percentage|%', 'percent'],
  ['fraction', 'fraction'],
  ['ratio', 'ratio'],
  ['speed|velocity', 'speed'],
  ['age', 'age'],
  ['cost|price|money|change|salary|pay|bill|fare|wage|charge', 'money'],
  ['distance|length|height', 'length'],
  ['time', 'time'],
];

/** The unit of "in km", wherever it stands. */
function unitAskedIn(words: Words, isConverting: boolean): string | undefined {
  const at = words.findIndex(
    (word, place) =>
      (is(word, 'in|into') || (is(word, 'to') && isConverting)) &&
      thingAt(words.slice(place + 1, place + 3)).unit &&
      !is(words[place + 1], 'a|an|the'),
  );
  return thingAt(words.slice(at < 0 ? words.length : at + 1)).unit;
}

/** The two units of "in km/h" or "in mph" at the end of a question. */
function unitOfSpeed(words: Words): string[] | undefined {
  const written = words
    .slice(words.findLastIndex((word) => is(word, 'in')) + 1)
    .map(({ text }) => text)
    .join('');
  const units = ({ mph: 'mi/h', kph: 'km/h' }[written] ?? written.replace(/hr$/, 'h')).split('/');
  return units.length === 2 && units.every((unit) => knownUnits().has(unit)) ? units : undefined;
}

export function queryOf(clause: Clause): Query {
  const all = clause.words.slice(PREPOSITIONS.has(clause.words[0]?.text ?? '') ? 1 : 0);
  const isHow = is(all[0], 'how');
  const opening = all.findIndex((word, at) => at > 0 && !is(word, isHow ? 'many|much' : 'be|will|would|out|the|a|an'));
  const rest = all.slice(opening < 0 ? all.length : opening);
  // "The fewest boxes" counts boxes, as "the least number of boxes" does.
  const isExtreme =
    !isHow && is(rest[0], 'fewest|most') && isNominal(rest[1]) && isPlural(nounAt(rest.slice(1))[0]?.text ?? '');

  // "How many inches taller" is "how much taller, in inches".
  const comparative = isHow ? rest[Number(is(all[1], 'many') && !!unitSpelled(rest[0]))] : undefined;
  const way = is(comparative, MORE) ? 'more' : is(comparative, FEWER) ? 'fewer' : undefined;
  const words = way ? rest.filter((word) => word !== comparative) : rest;
  const counted = isHow ? -1 : indexOf(words.slice(0, 5), 'number of|amount of');
  const isCounting = is(all[1], 'many|much') || counted >= 0 || isExtreme;
  const { unit, noun } = thingAt(words.slice(counted < 0 ? Number(isExtreme) : counted + 2));
  const end = words.findIndex((word) => !isNominal(word) && !is(word, "'s|'|%|and|his|her|their|its|my|your"));
  const lead = words.slice(0, end < 0 ? undefined : end);
  const named = BY_NOUN.find(
    ([nouns]) => has(isHow ? noun : lead, nouns) && (!isHow || has(noun, 'money|time|distance|change')),
  )?.[1];
  const adjective = isHow ? BY_ADJECTIVE.find(([adjectives]) => is(all[1], adjectives))?.[1] : undefined;
  const isLong = isHow && is(all[1], 'long');
  const long =
    isLong &&
    (has(
      words,
      'take|before|until|work|drive|travel|last|ride|go|will|could|walk|run|wait|stay|swim|fly|jog|play|bike|hike|sleep',
    )
      ? 'time'
      : 'length');
  const speedUnit = unitOfSpeed(words);
  const form = has(words, 'as a percent|as a percentage')
    ? 'percent'
    : has(words, 'as a fraction') && !isHow
      ? 'fraction'
      : undefined;
  const sought =
    (has(all.slice(0, 2), 'when') ? 'time' : undefined) ??
    form ??
    adjective ??
    (long || undefined) ??
    (has(lead, 'net change|total change|overall change|weight change') ? 'other' : named) ??
    (isCounting && (unit || noun.length > 0) ? 'thing' : 'other');
  const perAtWord = indexOf(words, 'per|each|every');
  const per =
    perAtWord < 0 || (is(words[perAtWord - 1], 'of') && is(all[1], 'many'))
      ? undefined
      : perAt(words.slice(perAtWord))?.per;
  return {
    sought,
    unit: speedUnit?.[0] ?? (isCounting ? unit : undefined) ?? unitAskedIn(words, is(all[0], 'convert')),
    noun: adjective || isLong ? [] : noun,
    words: speedUnit
      ? words.slice(
          0,
          words.findLastIndex((word) => is(word, 'in')),
        )
      : words,
    per:
      (speedUnit && { unit: speedUnit[1], noun: [] }) ??
      per ??
      (has(words, 'hourly') ? { unit: 'h', noun: [] } : undefined),
    difference: way ?? (has(words, 'difference') ? 'either' : undefined),
    clause,
  };
}
