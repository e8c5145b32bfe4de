import type { Span } from '../../problem.js';
import { COMPANIONS, MARKERS, type Marker, NEVER_IDLE } from './lexicon/classes.js';
import { areOfFamily } from './lexicon/families.js';
import { MODALS } from './lexicon/verbs.js';
import type { Clause } from './syntax/clauses.js';
import { isTime, type Mention, unitSpelled } from './syntax/mentions.js';
import type { Query } from './syntax/questions.js';
import type { Story } from './syntax/story.js';
import { beyond, has, indexOf, is, type Word, type Words } from './syntax/words.js';

export interface Account {
  readonly used: ReadonlySet<Mention>;
  readonly covered: ReadonlySet<Word>;
  readonly markers: ReadonlySet<Marker>;
  readonly vocabulary: string;
}

/** Words that any question may bring in, because they ask for nothing that the story has not spoken of. */
const NEUTRAL =
  'get|take|need|make|go|use|be|want|work|order|would|necessary|required|require|needed|answer|actually|exact|respective|now|us|far|fast|tall|high|wide|deep|thick|soon|combined|possible|someone|hold|mileage|unsold|present|finish|complete|job|task|expect|expected|integer|represent';
/** Instructions that the tutor follows anyway. Any other, such as "Give your answer in hours", must not be passed over. */
const FOLLOWED = 'solve|translate|check|show|choose|read|use|suppose|assume|let|consider|define|set';
const PERIODS: Readonly<Record<string, string>> = {
  hourly: 'h',
  daily: 'days',
  weekly: 'weeks',
  monthly: 'months',
  yearly: 'years',
  annual: 'years',
};
/** A sentence with no number that a reading may rest on all the same. */
const SETS_TERMS = 'same|equal|equally|evenly|opposite|together|identical';
const IDIOMS =
  'hiked up|walked up|drove up|climbed up|adds up|rest area|rest stop|catch up|add up|left handed|free throw|back to school|back yard|back road|set up';
const INTERRUPTS = 'stop|rest|wait|pause|break|slow|speed|turn|miss|skip|lose|change';
const NEVER_A_SUM = 'why|prove|explain|estimate|approximately|roughly|probability|average of';

const within = ({ span: [from, to] }: { span: Span }, [start, end]: Span): boolean => start <= from && to <= end;

function found(words: Words, phrases: string): Word[] {
  const at = indexOf(words, phrases);
  return at < 0 ? [] : [words[at] as Word, ...found(words.slice(at + 1), phrases)];
}

/** A question that no reading looks at, such as "Is it enough?", or an instruction that none follows. */
function isUnheeded({ items: [first, second], isQuestion, joint }: Clause, isFirstOfSentence: boolean): boolean {
  if (isQuestion || first?.kind !== 'word' || first.text.endsWith('ing') || (!isFirstOfSentence && joint !== 'and'))
    return false;
  const isInverted =
    (is(first, 'be|have|do') || MODALS.has(first.text)) &&
    second?.kind === 'word' &&
    second.class !== 'verb' &&
    (isFirstOfSentence || second.class === 'name' || is(second, 'it|they'));
  const isOrder =
    isFirstOfSentence &&
    first.text === first.lemma &&
    is(first, 'give|answer|leave|write|express|draw|graph|make|put|state|list|estimate|compare|convert') &&
    !is(first, FOLLOWED);
  return isInverted || isOrder;
}

/** "A shipment of 400", and "his truck" where only he has been spoken of, only name what the numbers are of. */
function onlyNames(word: Word, { clause: { items }, noun }: Query, { mentions }: Story): boolean {
  const [before, next, after] = [-1, 1, 2].map((step) => items[items.indexOf(word) + step]);
  if (word.class !== 'open' || noun.includes(word) || before?.kind !== 'word') return false;
  // "For a child who weighs 60 pounds".
  const isDescribed = mentions.some(
    ({ clause }) => /^(?:who|that)$/.test(clause.joint ?? '') && clause.subject.at(-1) === word,
  );
  if (isDescribed && is(before, 'a|an') && mentions.length > 2) return true;
  if (next?.kind === 'word' && is(next, 'of') && after?.kind === 'figure') return is(before, 'a|an');
  const isOnlyThing = mentions.every(({ clause }) => clause.subject.every((each) => each.class !== 'open'));
  return isOnlyThing && /^(?:his|her)$/.test(before.text) && areOfFamily([word.lemma], 'vehicle');
}

/** "Dev and his 4 friends" are five, and "all but 8" are not 8. */
function isOtherThanSaid({ before, noun, span, clause }: Mention, { clauses }: Story): boolean {
  const previous = clauses[clauses.indexOf(clause) - 1];
  if (has(before.slice(-2), 'all but') || (clause.joint === 'but' && is(previous?.words.at(-1), 'all'))) return true;
  const lead = clause.words.filter((word) => word.span[1] <= span[0] && !/^(?:his|her)$/.test(word.text)).slice(-2);
  return (
    is(lead[1], 'and') &&
    (lead[0]?.class === 'name' || is(lead[0], 'herself|himself|he|she|i')) &&
    has(noun, COMPANIONS)
  );
}

/** "Has over 40" gives no amount, though "left over 40" and "over 3 days" do. */
const isBound = ({ before, unit }: Mention): boolean =>
  is(before.at(-1), 'over|under|above|below|nearly|almost') &&
  is(before.at(-2), 'be|have|cost|weigh|spend|earn|pay|sell|buy|make|collect|save|score|just|well') &&
  !(isTime({ unit, noun: [] }) && is(before.at(-1), 'over'));

/** A farmer has a farm, and yardage is in yards. */
const areKin = (short: Word, long: Word): boolean =>
  [short, long].every((word) => word.class === 'open') &&
  short.lemma.length > 3 &&
  ['er', 'age'].some((ending) => long.lemma === short.lemma + ending);

/** The numbers and words of a story that a reading has left out, though they could change the answer. */
export function unaccountedFor(story: Story, { used, covered, markers, vocabulary }: Account): { span: Span }[] {
  const restates = (mention: Mention): boolean =>
    is(mention.before.at(-1), 'the|all|those|these') &&
    [...used].some(({ size, unit }) => size.equals(mention.size) && unit === mention.unit);
  const numbers = story.mentions.filter((mention) => !used.has(mention) && !restates(mention));

  const miscounted = story.mentions.filter(
    (mention) => isOtherThanSaid(mention, story) || (!markers.has('bound') && isBound(mention)),
  );
  if (numbers.length + miscounted.length > 0) return [...numbers, ...miscounted];
  const active = new Set([...story.mentions, ...story.queries].map(({ clause }) => clause.sentence));
  const start = story.mentions[0]?.span[0] ?? 0;
  const unheard = (Object.keys(MARKERS) as Marker[]).filter((marker) => !markers.has(marker));
  const words = story.clauses.flatMap((clause, at) => {
    if (isUnheeded(clause, story.clauses[at - 1]?.sentence !== clause.sentence)) return clause.words;
    const open = clause.words.filter((word) => !covered.has(word));
    const hedgesGiven = (word: Word): boolean =>
      is(word, 'approximately|roughly') && clause.items[clause.items.indexOf(word) + 1]?.kind === 'figure';
    const grave = found(open, `${NEVER_A_SUM}|${NEVER_IDLE}`).filter(
      (word) => !is(word, vocabulary) && !hedgesGiven(word),
    );
    const isActive = clause.isQuestion || clause.items.some(({ kind }) => kind === 'figure');
    // A clause with no number can still change the one beside it: "… but does not pay the fee".
    const heeded = isActive
      ? unheard
      : active.has(clause.sentence)
        ? unheard.filter(
            (marker) =>
              marker === 'negation' ||
              marker === 'return' ||
              (marker === 'addition' && has(clause.words, 'including|excluding')),
          )
        : unheard.filter(
            (marker) =>
              marker === 'negation' &&
              (has(clause.words, SETS_TERMS) ||
                (clause.span[0] > start && is(clause.verb, 'be|get|pay|use|buy|count|include|apply'))),
          );
    const nearly = found(open, 'nearly|almost').filter((word) => open[open.indexOf(word) + 1]?.class === 'verb');
    const marked = [...nearly, ...heeded.flatMap((marker) => found(open, MARKERS[marker]))];
    const isDeparting = (word: Word): boolean =>
      word.text === 'left' &&
      word === clause.verb &&
      !is(clause.words[clause.words.indexOf(word) - 1], 'be|have') &&
      clause.subject.length > 0 &&
      clause.items.at(-1) !== word &&
      !clause.items.slice(0, clause.items.indexOf(word)).some(({ kind }) => kind === 'figure');
    const isOfMention = (word: Word): boolean =>
      !is(word, MARKERS.comparison) && story.mentions.some(({ span }) => within(word, span));
    // "Later" with no number before it only says "then".
    const isThen = (word: Word): boolean =>
      word.text === 'later' &&
      (clause.items[0] === word || (clause.items[1] === word && clause.words[0]?.class === 'name'));
    const isInName = (word: Word): boolean =>
      has(clause.words.slice(Math.max(0, clause.words.indexOf(word) - 1)).slice(0, 4), IDIOMS);
    return [...grave, ...marked].filter(
      (word) => !isInName(word) && !isDeparting(word) && !isThen(word) && (grave.includes(word) || !isOfMention(word)),
    );
  });
  const known = [...story.told, ...story.mentions.flatMap(({ noun }) => noun)];
  const isNameless =
    story.told.every((word) => word.class !== 'name') &&
    !story.queries.some(({ words: asked }) =>
      asked.some((word, at) => word.class === 'name' && is(asked[at - 1], 'in|to|from|at')),
    );
  const isPeriodOfStory = ({ text }: Word): boolean =>
    story.mentions.some(({ per, unit }) => (per?.unit ?? unit) !== undefined && (per?.unit ?? unit) === PERIODS[text]);
  // "… when she was born?" is a part of the question, though it is a clause of its own.
  const conditions = story.clauses.filter(
    (clause, at) =>
      story.clauses[at - 1]?.isQuestion &&
      story.clauses[at - 1]?.sentence === clause.sentence &&
      (clause.joint === 'when' || (clause.joint === 'if' && is(clause.verb, INTERRUPTS))) &&
      clause.items.length === clause.words.length,
  );
  const elsewhere = story.clauses
    .filter((clause) => !clause.isQuestion && !conditions.includes(clause))
    .flatMap(({ words }) => words);
  const brought = [
    ...story.queries.flatMap((query) => beyond(query.words, known).filter((word) => !onlyNames(word, query, story))),
    ...conditions.flatMap(({ words: said }) => beyond(said, elsewhere)),
  ].filter(
    (word) =>
      !covered.has(word) &&
      !(word.class === 'name' && isNameless) &&
      !MODALS.has(word.text) &&
      !is(word, `${NEUTRAL}|${vocabulary}`) &&
      !unitSpelled(word) &&
      !isPeriodOfStory(word) &&
      !known.some((other) => areKin(word, other) || areKin(other, word)),
  );
  // A story that is all question has nothing to be strange to.
  return [...words, ...(story.told.length > 0 ? brought : [])];
}
