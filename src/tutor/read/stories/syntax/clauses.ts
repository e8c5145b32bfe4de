import type { Span } from '../../../problem.js';
import { FEMALE, JOINTS, MALE, MEASURE_NOUNS, PREPOSITIONS, QUESTION_WORDS } from '../lexicon/classes.js';
import { MODALS } from '../lexicon/verbs.js';
import type { Figure } from './figures.js';
import type { Item } from './tagging.js';
import { textOf } from './tagging.js';
import { has, is, isNominal, spanOver, type Word, type Words } from './words.js';

export interface Clause {
  readonly items: readonly Item[];
  readonly words: Words;
  /** Its own, or else that of the clause that it goes on from. */
  readonly subject: Words;
  /** The words of a "when …" or "if …" clause with no number that leads up to it. */
  readonly setting: Words;
  /** The last of its first run of verbs: "buy" in "wants to buy". */
  readonly verb?: Word;
  /** The word that joins it to the clause before, such as "and" or "if". */
  readonly joint?: string;
  readonly sentence: number;
  readonly isQuestion: boolean;
  readonly span: Span;
}

/** "Knows how many" asks nothing. */
const REPORTS =
  'know|remember|forget|wonder|ask|tell|see|show|learn|decide|record|count|track|check|note|notice|say|measure|guess';
const RELATIVE = 'that|which|who|whose';
export const wordsOf = (items: readonly Item[]): Words => items.filter((item) => item.kind === 'word');
const wordAt = (items: readonly Item[], at: number): Word | undefined =>
  wordsOf(items.slice(Math.max(0, at), at + 1))[0];
const isVerb = (item: Item | undefined): item is Word => item?.kind === 'word' && item.class === 'verb';
const isFigure = (item: Item | undefined): item is Figure => item?.kind === 'figure';
const isJoint = (item: Item): boolean =>
  item.kind === 'word' && (/^[,;:]$/.test(item.text) || (JOINTS.has(item.text) && item.text !== 'plus'));

function opensQuestion(items: readonly Item[], at: number): boolean {
  const word = wordAt(items, at);
  if (!word) return false;
  if (
    (is(word, 'work|write|express|convert|state') || (is(word, 'give') && is(wordAt(items, at + 2), 'answer'))) &&
    (at === 0 || is(wordAt(items, at - 1), ',|and|then'))
  )
    return word.text === word.lemma;
  if (PREPOSITIONS.has(word.text) && (at === 0 || isJoint(items[at - 1] as Item)))
    return is(wordAt(items, at + 1), 'how|what');
  if (word.text === 'when') return at === 0 && is(wordAt(items, 1), 'do|will|be');
  if (word.text === 'which') return at === 0 && wordAt(items, 1)?.class === 'open' && has(wordsOf(items), 'the first');
  if (
    !QUESTION_WORDS.has(word.text) ||
    word.class === 'verb' ||
    (word.text === 'find' && is(wordAt(items, at + 1), 'that|out that'))
  )
    return false;
  if (word.text === 'find' && is(wordAt(items, 0), 'use') && is(wordAt(items, at + 1), 'when|the')) return true;
  // In "find how many", the question is the one after "find".
  if (is(wordAt(items, at + 1), 'how') && word.text !== 'how') return false;
  if (word.text === 'how' && QUESTION_WORDS.has(wordAt(items, at - 1)?.text ?? '')) return true;
  const before = items[at - 1];
  if (word.text === 'what' || word.text === 'where')
    return (
      !before ||
      isJoint(before) ||
      (before.kind === 'figure' &&
        before.unit !== '×' &&
        before.size.isInteger &&
        word.text === 'what' &&
        isVerb(items[at + 1])) ||
      (word.text === 'what' &&
        (is(wordAt(items, at + 1), 'is|was|percent') ||
          (is(wordAt(items, at + 1), 'would|will') && is(wordAt(items, at - 1), 'price|rate'))) &&
        !is(wordAt(items, at - 1), 'of|than'))
    );
  return (
    !before ||
    before.kind === 'figure' ||
    ((before.class !== 'verb' ||
      (word.text === 'how' && is(wordAt(items, 0), 'if|for|after') && !is(before, REPORTS))) &&
      !is(before, 'of|to') &&
      !(PREPOSITIONS.has(before.text) && opensQuestion(items, at - 1)))
  );
}

/** "… for 20 minutes she burned 278 calories", with no comma to say that a clause begins. */
const isNewSubject = (items: readonly Item[], at: number): boolean =>
  is(wordAt(items, at), 'he|she') &&
  wordAt(items, at - 1)?.class === 'open' &&
  items[at + 2]?.kind === 'figure' &&
  items.slice(Math.max(0, at - 8), at).some(({ kind }) => kind === 'figure') &&
  !has(wordsOf(items.slice(0, at)), 'than|same');

/** "After 9 left he had 12", "after some came there were 8". */
const endsLeadIn = (row: readonly Item[], word: Word | undefined): boolean =>
  is(word, 'he|she|they|there') &&
  is(wordAt(row, 0), 'after') &&
  row.some(isVerb) &&
  !has(wordsOf(row), 'how|that|what|as|than');

/** "3 pens and 2 pads cost $13 and 2 pens and 3 pads cost $17": the second pair has a verb of its own. */
function endsPairing(row: readonly Item[], items: readonly Item[], at: number): boolean {
  const subject = row.slice(0, Math.max(0, row.findIndex(isVerb)));
  return (
    textOf(items[at]) === 'and' &&
    isFigure(row.at(-1)) &&
    subject.filter(isFigure).length === 2 &&
    has(wordsOf(subject), 'and') &&
    items.slice(at).some(isVerb)
  );
}

/** In "bought 3 pies that cost $8 each and 2 cakes", the cakes were bought. */
function endsRelative(rows: readonly (readonly Item[])[], items: readonly Item[], at: number): boolean {
  const [[opening, ...row] = [], main = [], next] = [rows.at(-1), rows.at(-2), items[at + 1]];
  const [own, other] = [row.findLast(isFigure), main.findLast(isFigure)];
  return (
    is(wordAt(items, at), 'and|,') &&
    /^(?:that|which)$/.test(textOf(opening)) &&
    isFigure(next) &&
    !!own &&
    !!other &&
    next.unit === other.unit &&
    next.unit !== own.unit
  );
}

/** "The tag said the lamp cost $45": what is said is a clause of its own. */
const endsReport = (row: readonly Item[], items: readonly Item[], at: number): boolean =>
  /(?:said|says|told (?:her|him|them)|announced|noticed)$/.test(row.slice(-2).map(textOf).join(' ')) &&
  !row.some(isFigure) &&
  is(wordAt(items, at), 'the|it|a|an') &&
  hasOwnVerb(items, at);

/** Whether the words from here to the next joint have a verb of their own. */
function hasOwnVerb(items: readonly Item[], from: number): boolean {
  const end = items.findIndex(
    (item, at) =>
      at > from &&
      (isJoint(item) || opensQuestion(items, at) || (items[from + 1]?.kind === 'figure' && isNewSubject(items, at))),
  );
  return items
    .slice(from + 1, end < 0 ? undefined : end)
    .some(
      (item, at, row) =>
        isVerb(item) &&
        !is(wordAt(row, at - 1), 'to') &&
        !(item.text === 'left' && has(wordsOf(row.slice(0, at)), 'with no|with none|with nobody|with nothing')) &&
        (!item.text.endsWith('ing') || at === 0),
    );
}

/** "Ann and Bob get" from this place on. */
const arePairedSubjects = (items: readonly Item[], at: number): boolean =>
  [at, at + 2].every((place) => wordAt(items, place)?.class === 'name') &&
  is(wordAt(items, at + 1), 'and') &&
  isVerb(items[at + 3]);

/** The "and" of "…, Ann and Bob get 30", and of "she had 5 pens and 12 cards left", begins no clause. */
function joinsNouns(row: readonly Item[], items: readonly Item[], at: number): boolean {
  const [before, after] = [wordAt(items, at - 1), wordAt(items, at + 2)];
  const areLeftOver =
    is(wordAt(items, at), 'and') &&
    [at - 2, at + 1].every((place) => isFigure(items[place])) &&
    textOf(items[at + 3]) === 'left' &&
    row.some((item) => isVerb(item) && is(item, 'have')) &&
    before?.lemma !== after?.lemma;
  return areLeftOver || (row.length <= 2 && arePairedSubjects(items, at - 1));
}

function cut(items: readonly Item[]): Item[][] {
  const rows: Item[][] = [[]];
  for (const [at, item] of items.entries()) {
    const row = rows.at(-1) as Item[];
    const isStarted = row.some((each) => !isJoint(each));
    const isAsking = row.some((_, place) => opensQuestion(row, place));
    const word = wordAt(items, at);
    const isRelative =
      is(word, RELATIVE) &&
      (isVerb(items[at + 1]) || word?.text === 'whose' || (row.some(isVerb) && hasOwnVerb(items, at)));
    const bringsNumbers = items.slice(at).some(({ kind }) => kind === 'figure');
    // "4 more dimes than nickels and twice as many quarters as nickels" says two things.
    const comparesAgain =
      is(word, 'and') &&
      !isAsking &&
      items[at + 1]?.kind === 'figure' &&
      [row, items.slice(at)].every((part) => has(wordsOf(part), 'than|as many|as much'));
    const isInComparison =
      is(word, 'when') &&
      has(wordsOf(row.slice(-1)), `than|faster|slower|find${textOf(items[at + 1]).endsWith('ing') ? '|speed' : ''}`);
    // "How much do 3 shirts and 2 ties cost?" has one verb for both.
    const isInSubject = isAsking && is(word, 'and') && row.every((each) => !isVerb(each) || is(each, 'do|will|would'));
    // "Rows of 15, 18 or 27" is one list.
    const isInList =
      (is(word, 'or') && isFigure(items[at - 1]) && isFigure(items[at + 1])) ||
      (is(word, 'so') && textOf(items[at + 1]) === 'on');
    const starts =
      isInComparison || isInList || joinsNouns(row, items, at) || (isInSubject && !opensQuestion(items, at + 1))
        ? false
        : comparesAgain ||
            (is(word, ',') && row.some(isVerb) && isFigure(items[at - 1]) && arePairedSubjects(items, at + 1)) ||
            (isNewSubject(items, at) && row.some(isFigure)) ||
            endsLeadIn(row, word) ||
            endsPairing(row, items, at) ||
            endsRelative(rows, items, at) ||
            endsReport(row, items, at)
          ? true
          : opensQuestion(items, at)
            ? !(isAsking && !isJoint(row.at(-1) ?? item))
            : is(word, 'if|when|while|but|so|because|whereas|;|although|though')
              ? true
              : is(word, RELATIVE)
                ? isRelative &&
                  bringsNumbers &&
                  !is(wordAt(items, at - 1), 'than|of|as|at') &&
                  items[at - 1]?.kind !== 'figure'
                : isJoint(item) &&
                  (row.some(isVerb) || isAsking) &&
                  hasOwnVerb(items, at) &&
                  (!isAsking || bringsNumbers);
    if (!starts || !isStarted) row.push(item);
    else {
      // In "… and the rest in an account that pays 9%", the account belongs with its relative clause.
      const and = isRelative ? row.findLastIndex((each) => each.kind === 'figure' || is(each, 'and')) : -1;
      rows.push([
        ...(row[and]?.kind === 'word' && row.some(({ kind }) => kind === 'figure') && !row.slice(and).some(isVerb)
          ? row.splice(and)
          : []),
        item,
      ]);
    }
  }
  return rows;
}

/** Whom "he" and "she" would mean at this point of a story. */
interface Latest {
  name?: Word;
  he?: Word;
  she?: Word;
  /** Everyone named so far, and the pronoun that each has been called by. */
  readonly people: Map<string, { word: Word; pronoun?: string }>;
}

/** One who has been "he" is not "she": that is the one other person, if there is just one. */
function meantBy(pronoun: 'he' | 'she', latest: Latest): Word | undefined {
  const fits = (person: { pronoun?: string } | undefined): boolean => (person?.pronoun ?? pronoun) === pronoun;
  const others = [...latest.people.values()].filter(fits);
  const word = fits(latest.people.get(latest[pronoun]?.lemma ?? ''))
    ? latest[pronoun]
    : others.length === 1
      ? others[0]?.word
      : undefined;
  if (word) latest.people.set(word.lemma, { word, pronoun });
  return word;
}

/** Puts the latest subject in place of "he" and "she", and the latest name in place of "him", and "his" before a measure. */
function withNames(row: readonly Item[], latest: Latest): Item[] {
  const verbAt = opensQuestion(row, 0) ? -1 : row.findIndex(isVerb);
  const isTaking = is(wordAt(row, 0), 'it') && is(wordAt(row, 1), 'take');
  return row.map((item, at) => {
    if (item.kind !== 'word') return item;
    const isSubject =
      (at < verbAt || (isTaking && at < 4)) &&
      (!PREPOSITIONS.has(wordAt(row, at - 1)?.text ?? '') || (is(wordAt(row, at - 1), 'after') && at + 1 === verbAt));
    if (item.class === 'name' && (isSubject || !latest.name))
      Object.assign(latest, { name: item, he: item, she: item });
    if (isSubject && (is(item, MALE) || (item.text === 'man' && !latest.name))) latest.he = item;
    if (isSubject && is(item, FEMALE)) latest.she = item;
    // In "her aunt sent her $5" the aunt is only passing through.
    if (
      isSubject &&
      is(wordAt(row, at - 1), 'his|her') &&
      latest.name &&
      row
        .slice(at)
        .some((each) => each.kind === 'word' && /^(?:her|him)$/.test(each.text) && isVerb(row[row.indexOf(each) - 1]))
    )
      Object.assign(latest, { he: latest.name, she: latest.name });
    const pronoun = is(item, MALE) ? 'he' : is(item, FEMALE) ? 'she' : undefined;
    if ((item.class === 'name' || pronoun) && !latest.people.has(item.lemma))
      latest.people.set(item.lemma, { word: item, pronoun });
    const next = wordAt(row, at + 1);
    const isOwnMeasure = is(item, 'his|her') && (!isNominal(next) || MEASURE_NOUNS.has(next?.lemma ?? ''));
    const meant = is(item, 'he|she')
      ? meantBy(item.text as 'he' | 'she', latest)
      : is(item, 'him') || isOwnMeasure
        ? latest.name
        : undefined;
    return meant ? { ...meant, text: item.text, span: item.span } : item;
  });
}

/** The words before the verb, or in "it takes Ann 3 hours" those after it. */
function ownSubject(items: readonly Item[]): Words {
  const verbAt = items.findIndex(isVerb);
  const own = wordsOf(items.slice(0, Math.max(0, verbAt)));
  const taking = items.findIndex((item) => isVerb(item) && is(item, 'take'));
  const figure = items.findIndex(({ kind }) => kind === 'figure');
  const taker = is(own.at(-1), 'it') && taking >= 0 ? wordsOf(items.slice(taking + 1, Math.max(0, figure))) : [];
  return taker.some(isNominal) ? taker : own;
}

function mainVerbOf(items: readonly Item[]): Word | undefined {
  let verb: Word | undefined;
  for (const item of items.slice(Math.max(0, items.findIndex(isVerb)))) {
    if (isVerb(item)) verb = verb && MODALS.has(item.text) ? verb : item;
    else if (item.kind === 'figure' || !is(item, "to|not|'t|also|only|just|already|then|still|able")) break;
  }
  return verb;
}

export function clausesOf(sentences: readonly (readonly Item[])[]): Clause[] {
  const clauses: Clause[] = [];
  const latest: Latest = { people: new Map() };
  for (const [sentence, all] of sentences.entries()) {
    for (const row of cut(all)) {
      const start = row.findIndex((item, at) => !isJoint(item) || opensQuestion(row, at));
      if (start < 0) continue;
      const joint = wordsOf(row.slice(0, start)).at(-1)?.text;
      const opensWithThat = joint === 'that' && clauses.at(-1)?.sentence !== sentence;
      const items = withNames(
        row.slice(
          opensWithThat ? start - 1 : start,
          row.findLastIndex((item) => !isJoint(item) || is(item as Word, 'that|then')) + 1,
        ),
        latest,
      );
      const own = ownSubject(items);
      const earlier = clauses.filter((clause) => clause.sentence === sentence);
      const isResumed =
        isFigure(items[0]) && !items.some(isVerb) && /^(?:that|which)$/.test(earlier.at(-1)?.joint ?? '');
      const before = earlier.at(isResumed ? -2 : -1);
      const isRelative = new RegExp(`^(?:${RELATIVE})$`).test(joint ?? '');
      const antecedent = before?.words.slice(
        before.words.findLastIndex((word) => word.class === 'verb' || is(word, 'and|than')) + 1,
      );
      const isElided = before !== undefined && !items.some(isVerb) && items[0]?.kind === 'figure';
      const isBare =
        isElided ||
        isVerb(items[0]) ||
        (own.every((word) => is(word, isRelative ? 'each' : 'then|also|later|still|now')) &&
          items.slice(0, own.length + 1).every(({ kind }) => kind === 'word'));
      // In "Ann, who works there, can clean it", the subject stands before the relative clause.
      const interrupted =
        clauses.at(-2)?.sentence === sentence && !clauses.at(-2)?.verb && before?.joint === 'who'
          ? clauses.at(-2)?.words
          : undefined;
      const subject = isBare ? ((isRelative ? antecedent : (interrupted ?? before?.subject)) ?? own) : own;
      const setting =
        before && /^(?:if|when)$/.test(before.joint ?? '') && before.items.every(({ kind }) => kind === 'word')
          ? before.words
          : [];
      const isQuestion = opensQuestion(items, 0);
      clauses.push({
        items,
        words: wordsOf(items),
        subject,
        setting,
        verb: isResumed ? before?.verb : mainVerbOf(items),
        joint,
        sentence,
        isQuestion,
        span: spanOver(...items),
      });
    }
  }
  return clauses;
}
