import { PREPOSITIONS } from '../lexicon/classes.js';
// What linked amounts must have in common with their links, so that no amount is taken for another.
import type { Clause } from '../syntax/clauses.js';
import { dimensionOf, isMoney, isTime, type Mention } from '../syntax/mentions.js';
import type { Story } from '../syntax/story.js';
import { beyond, conjunctsOf, has, is, isNominal, namesIn, shares, type Word, type Words } from '../syntax/words.js';
import { TOTAL } from '../things.js';
import { shiftOf } from './ages.js';

export const STATES = 'be|have|own|get|contain|hold|cost|weigh|measure';
export const MAKES_A_WHOLE = 'share|split|divide|cut|break|saw|mix|make|invest|plant|fill|buy|complete';
/** Verbs that tell of only some of a kind, or of an amount that is not there. */
const PARTIAL = 'lose|need|want|give|eat|drop|leave|owe|borrow|lend|miss|wear|like';

/** The dimension that a link names its sides by: "the ratio of their speeds". */
const MEASURED: readonly (readonly [nouns: string, fits: (mention: Mention) => boolean])[] = [
  ['speed', ({ per }) => !!per],
  ['weight|mass', ({ unit }) => dimensionOf(unit) === 'mass'],
  ['height|length|width|radius|side', ({ unit }) => dimensionOf(unit) === 'length'],
  ['area', ({ unit }) => dimensionOf(unit) === 'area'],
  ['age', isTime],
  ['price|cost|salary|income', isMoney],
];

/** Whether an amount is of what its story's links are about: of the same people, deed and measure, and of all of its kind. */
export function isOfLinks(
  { clause, after, span, ...thing }: Mention,
  { queries, clauses }: Story,
  links: Words,
): boolean {
  const known = [...links, ...queries.flatMap(({ words }) => words)];
  const { verb, subject } = clause;
  const isSubject = !!verb && span[0] < verb.span[0];
  const isKnown = !verb || shares([verb], known) || is(verb, STATES);
  const said = isSubject ? after.filter((word) => word.span[0] >= verb.span[0]) : [];
  // "12 boys are absent" and "12 boys wear glasses" are not all the boys.
  const isOfSome =
    isSubject &&
    !thing.unit &&
    (is(verb, 'be')
      ? beyond(said.slice(1, 2), known).length > 0 && !is(said[1], `cast|${MAKES_A_WHOLE}`)
      : !isKnown && !has(clause.words, 'be'));
  const listed = has(subject, 'and') && namesIn(links).length > 0 ? namesIn(subject) : [];
  const named = MEASURED.filter(([nouns]) => has(links, nouns));
  const mention = { clause, after, span, ...thing };
  const isOtherMeasure = !!thing.unit && named.length === 1 && has(links, 'ratio') && !named[0]?.[1](mention);
  return (
    !isOfSome &&
    !isOtherMeasure &&
    (isKnown || !is(verb, PARTIAL) || clauses.length < 3) &&
    listed.every((name) => links.some(({ lemma }) => lemma === name))
  );
}

const tenseOf = ({ words }: Clause): string =>
  words.some(({ text }) => /^(?:was|were)$/.test(text)) ? 'past' : has(words, 'will|would') ? 'future' : 'present';

/** Whether each age is of the story's own time, or of one that a number of years sets. "Last year" and "when he was born" are not. */
export function areAgesDated({ clauses, mentions, words }: Story): boolean {
  const dated = new Set(mentions.filter(shiftOf).map(({ clause }) => clause.sentence));
  const telling = clauses.filter(
    (clause) => !dated.has(clause.sentence) && mentions.some((each) => each.clause === clause),
  );
  return new Set(telling.map(tenseOf)).size <= 1 && !has(words, 'born|birth|last year|next year|next birthday');
}

/** Whether the story brings in a thing or a person beside those that are linked, so that a total may be of more than them. */
export function hasOthers({ clauses }: Story, mention: Mention, isKind: (words: Words) => boolean): boolean {
  const listsOther = (words: Words): boolean => {
    // "Her sister, Tara" is one person, and "in her garden" is none.
    const hasApposition = words.some((word, at) => word.class === 'name' && is(words[at - 1], ','));
    const rows =
      has(words, 'and') && !hasApposition
        ? conjunctsOf(words).filter((row) => isKind(row) || !PREPOSITIONS.has(row[0]?.text ?? ''))
        : [];
    return (
      rows.some(isKind) &&
      rows.some(
        (row) =>
          !isKind(row) &&
          row.length < 4 &&
          row.some(isNominal) &&
          !row.some((word) => word.class === 'verb' || word.class === 'name' || is(word, TOTAL)),
      )
    );
  };
  const silent = clauses.filter(({ items, words, isQuestion }) => !isQuestion && items.length === words.length);
  return (
    [mention.clause.subject, mention.after].some(listsOther) ||
    silent.some(
      ({ words, verb }) =>
        is(verb, 'have|be|contain') &&
        (has(words, 'also|too') || (has(words, ',') && listsOther(words.slice(words.indexOf(verb as Word))))),
    )
  );
}

/** So much a month is not compared with so much a year. */
export const isOfOnePeriod = ({ words }: Story): boolean =>
  new Set(
    words.flatMap((word, at) =>
      is(words[at - 1], 'each|every|per|a') && is(word, 'day|week|month|year') ? word.lemma : [],
    ),
  ).size < 2;
