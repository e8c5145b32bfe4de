import { CALENDAR, CLOSED, DETERMINERS, JOINTS, PREPOSITIONS, SUBJECT_PRONOUNS } from '../lexicon/classes.js';
import { isPlural, knownVerb, lemmaOfVerb, plural, singular, stemOf } from '../lexicon/inflection.js';
import { FORMS, MODALS, OTHER_VERBS } from '../lexicon/verbs.js';
import type { Figure } from './figures.js';
import type { Word } from './words.js';

export type Item = Word | Figure;

export const textOf = (item: Item | undefined): string => (item?.kind === 'word' ? item.text : '');
const classOf = (item: Item | undefined): string => (item?.kind === 'word' ? item.class : '');
const isNoun = (item: Item | undefined): boolean => classOf(item) === 'open' && !CALENDAR.has(textOf(item));
const isAdverb = (text: string): boolean =>
  /..[^i]ly$/.test(text) &&
  !/^(?:hourly|weekly|monthly|yearly|quarterly|supply|assembly|jelly|.*fly|early|directly|inversely)$/.test(text);

function isName(sentence: readonly Item[], at: number, all: readonly (readonly Item[])[]): boolean {
  const word = sentence[at] as Word;
  if (!/^\p{Lu}/u.test(word.written) || /^.[A-Z]+s?$/.test(word.written) || CALENDAR.has(word.text)) return false;
  if (/^(?:one|euros?|dollars?|yen|rupees?)$/.test(word.text)) return false;
  if (at > 0) return true;
  const others = all
    .flatMap((each) => each.slice(1))
    .filter((item) => singular(textOf(item)) === singular(word.text)) as Word[];
  if (others.length > 0) return others.some(({ written }) => /^\p{Lu}/u.test(written));
  const [next, third] = [textOf(sentence[1]), sentence[2]];
  if (
    knownVerb(word.text) ||
    /^(?:adults|children|students|kids|seniors|tickets)$/.test(word.text) ||
    /^(?:are|were|costs?|come)$/.test(next) ||
    (isPlural(word.text) && knownVerb(next) === next)
  )
    return false;
  const takesObject = third?.kind === 'figure' || DETERMINERS.has(textOf(third));
  const isSubject = /^(?:'s|'|and|also|then|just|only|always)$|ed$/.test(next) || `${next}${textOf(third)}` === ',who';
  return isSubject || (isPlural(next) && takesObject) || knownVerb(next) !== undefined || MODALS.has(next);
}

/** The A of "between A and B", which is no article. */
const isLetterName = (
  { written }: Word,
  at: number,
  next: Item | undefined,
  all: readonly (readonly Item[])[],
): boolean =>
  written === 'A' &&
  all.flat().some((item) => item.kind === 'word' && item.written === 'B') &&
  (at > 0 || /^(?:and|'s|,|is|has|gets)$/.test(textOf(next)));

/** Verbs that are also the last noun of "trail mix" or "bike ride". */
const ENDS_COMPOUND = /^(?:mix|blend|ride|charge|deposit|plan|play|count)$/;

/** Past tenses that cannot describe a noun, as "lost" and "broken" can. */
const PAST_ONLY = /^(?:chose|ate|took|gave|went|came|wore|drove|rode|flew|ran|swam|drank|got)$/;

interface Place {
  readonly before: Item | undefined;
  readonly next: Item | undefined;
  /** The clause so far has a main verb. */
  readonly hasVerb: boolean;
  /** A name that opens its clause comes just before. */ readonly followsSubject: boolean;
  /** No later word of the sentence is a known verb. */
  readonly isLastChance: boolean;
}

/** After a determiner, "of", "per" or a number that it is the noun of. */
function isInNounPhrase({ text }: Word, { before, next, hasVerb }: Place): boolean {
  const previous = textOf(before);
  if (previous === 'many' && text.endsWith('ed') && !isNoun(next)) return false;
  if (previous === 'many' && PAST_ONLY.test(text)) return false;
  if (
    before?.kind === 'figure' &&
    !before.unit &&
    isPlural(text) &&
    /^(?:for|at)$/.test(textOf(next)) &&
    knownVerb(text) !== 'be' &&
    !/^(?:sells|goes|has)$/.test(text)
  )
    return true;
  // "175 shares" after a verb are things.
  if (before?.kind === 'figure' && !before.unit && hasVerb && isPlural(text) && !/^(?:is|was|has|does)$/.test(text))
    return true;
  const isPriced =
    before?.kind === 'figure' &&
    (hasVerb || MODALS.has(textOf(next)) || (!!before.unit && /^(?:has|is|was)$/.test(textOf(next)))) &&
    knownVerb(text) === text &&
    text !== 'cost';
  return (
    isPriced ||
    DETERMINERS.has(previous) ||
    /^(?:of|per|many|much|total|new|percent|percentage)$/.test(previous) ||
    /^pay (?:rise|raise|cut)$/.test(`${previous} ${text}`)
  );
}

/** "Stuffed cats", "paying passengers" and "running speed" describe a noun. */
function isParticipleAVerb({ text }: Word, { before, next }: Place): boolean {
  const opensPhrase = before === undefined || JOINTS.has(textOf(before)) || (before.kind === 'figure' && !before.unit);
  if (!text.endsWith('ing')) {
    const isDescribing = (before?.kind === 'figure' || PREPOSITIONS.has(textOf(before))) && isPlural(textOf(next));
    return !(isNoun(next) && (isDescribing || (opensPhrase && text === 'reduced')));
  }
  if (
    /^(?:speeds?|rate|time|price|cost|of)$/.test(textOf(next)) ||
    (before?.kind === 'figure' && opensPhrase && isNoun(next))
  )
    return false;
  return knownVerb(text) !== undefined || knownVerb(textOf(before)) === 'be';
}

/** Whether an open word is a verb, from its form and its neighbours. */
function isVerb(word: Word, place: Place): boolean {
  const { before, next, hasVerb, followsSubject, isLastChance } = place;
  const [{ text }, previous, following] = [word, textOf(before), textOf(next)];
  const known = knownVerb(text);
  if (`${previous} ${text} ${following}`.includes('left handed')) return false;
  if (
    text === 'equal' &&
    (before?.kind === 'figure' || /^(?:in|into|an|the|of|wants?)$/.test(previous)) &&
    isNoun(next)
  )
    return false;
  if (MODALS.has(text))
    return (
      following !== 'of' && (!DETERMINERS.has(previous) || (previous === 'each' && knownVerb(following) === following))
    );
  if (previous === 'each' && text.endsWith('ing') && next?.kind === 'figure') return true;
  if (known === 'be' || known === 'have' || known === 'do' || /^(?:doubl|tripl|halv)es$/.test(text)) return true;
  if (
    /^(?:each|both|all|that|this)$/.test(previous) &&
    known &&
    !/^(?:of|is|was|costs?)$/.test(following) &&
    !text.endsWith('ing')
  )
    return true;
  if (isInNounPhrase(word, place) || (before?.kind === 'figure' && !before.unit && text === 'plays')) return false;
  const followsModal =
    MODALS.has(previous) && classOf(before) === 'verb' && !isPlural(text) && knownVerb(following) === undefined;
  if ((SUBJECT_PRONOUNS.has(previous) || /^(?:not|'t|also|then)$/.test(previous) || followsModal) && text !== 'total')
    return true;
  const isPast = text.endsWith('ed')
    ? (text.length > 4 || /^(?:died|used)$/.test(text)) && !/eed$|^hundred$/.test(text)
    : known !== text && FORMS.has(text);
  if (isPast || (text.endsWith('ing') && text.length > 5) || text === 'going') return isParticipleAVerb(word, place);
  if (
    /^(?:of|is|was|are|were|rate)$/.test(following) ||
    (!before && knownVerb(following)) ||
    (PREPOSITIONS.has(previous) && previous !== 'to')
  )
    return false;
  if (
    known &&
    isPlural(text) &&
    classOf(before) === 'open' &&
    (following === 'sold' ||
      (following === 'to' &&
        !/^(?:want|need|plan|decide|wish|go|come|drop|fall|rise|grow|like|travel|drive|walk|run|ride|fly|move|return)$/.test(
          known,
        )))
  )
    return false;
  if (!hasVerb && /^(?:quit|join|leak|melt|hatch|die)$/.test(text) && isPlural(previous)) return true;
  if (previous === 'and' && /^(?:ends|finishes)$/.test(text) && following === 'at') return true;
  if (!known)
    return (
      !hasVerb &&
      isPlural(text) &&
      ((followsSubject && next !== undefined) ||
        ((next?.kind === 'figure' || (isLastChance && /^(?:an?|the|his|her)$/.test(following))) &&
          /^(?:open|name)$/.test(classOf(before))))
    );
  if (hasVerb && classOf(before) === 'open' && ENDS_COMPOUND.test(text)) return false;
  return !hasVerb || classOf(before) === 'name' || previous === 'to' || next?.kind === 'figure' || next === undefined;
}

/** "Did the farmer plant", "did they find", "than walk": a question's verb, which by itself would pass for none. */
function isAwaitedVerb(sentence: readonly Item[], items: readonly Item[], all: readonly (readonly Item[])[]): boolean {
  const [word, next] = sentence.slice(items.length) as [Word, Item?];
  const [before, helper] = [items.at(-1), items.findLast((item) => classOf(item) === 'verb')];
  if (!items.some((item) => textOf(item) === 'how') || isPlural(word.text) || CALENDAR.has(word.text)) return false;
  if (textOf(before) === 'than') return !!helper && knownVerb(word.text) === word.text && !isNoun(next);
  const isPastElsewhere = all
    .flat()
    .some((item) => /ed$/.test(textOf(item)) && stemOf(textOf(item)) === stemOf(word.text));
  const isAwaited = /^(?:did|does|do|will|would|can|could)$/.test(textOf(helper));
  const isSubjectOver = isNoun(before) || classOf(before) === 'name' || SUBJECT_PRONOUNS.has(textOf(before));
  const isLast = sentence
    .slice(items.length + 1)
    .every((item) => !knownVerb(textOf(item)) || /^(?:if|when)$/.test(textOf(next)));
  return (
    isAwaited &&
    isSubjectOver &&
    isLast &&
    (word.text === 'find' || ((OTHER_VERBS.has(word.text) || isPastElsewhere) && !isNoun(next)))
  );
}

/** "6 shirt" has lost its s, where the story goes on to speak of shirts. */
function asMeant(sentence: readonly Item[], at: number, all: readonly (readonly Item[])[]): string {
  const [lead, count, word, next] = [-2, -1, 0, 1].map((step) => sentence[at + step]);
  const many = plural(textOf(word));
  const isSlip =
    count?.kind === 'figure' &&
    !count.unit &&
    count.size.isInteger &&
    !count.size.isOne &&
    !DETERMINERS.has(textOf(lead)) &&
    classOf(next) !== 'open';
  return isSlip && all.flat().some((item) => textOf(item) === many) ? many : textOf(word);
}

/** After "got 8 calls", "5 calls" and "more calls" are things too. */
const isCountedNoun = ({ text }: Word, before: Item | undefined, all: readonly (readonly Item[])[]): boolean =>
  isPlural(text) &&
  !/^(?:is|was|has|does|costs)$/.test(text) &&
  (before?.kind === 'figure' ? !before.unit : /^(?:more|fewer)$/.test(textOf(before))) &&
  all.some((items) =>
    items.some(
      (item, at) =>
        textOf(item) === text && items[at - 1]?.kind === 'figure' && knownVerb(textOf(items[at - 2])) !== undefined,
    ),
  );

/** "This week" is told from "last week", and an old car from a new one, by a word that elsewhere tells nothing. */
function withSense(word: Word, before: Item | undefined, next: Item | undefined): Word {
  if (word.text === 'this' && /^(?:week|year|month|morning|season)$/.test(textOf(next)))
    return { ...word, class: 'open' };
  return word.text === 'old' &&
    isNoun(next) &&
    !/^(?:how|as)$/.test(textOf(before)) &&
    !(before?.kind === 'figure' && before.unit)
    ? { ...word, lemma: 'former' }
    : word;
}

/** Gives each open word of a sentence its class. `all` are the story's sentences, which show what is a name. */
export function tagged(sentence: readonly Item[], all: readonly (readonly Item[])[]): Item[] {
  const items: Item[] = [];
  let [hasVerb, start] = [false, 0];
  for (const [at, item] of sentence.entries()) {
    const next = sentence[at + 1];
    const before = items.findLast((each) => !isAdverb(textOf(each)) || classOf(each) === 'name');
    const followsSubject =
      classOf(before) === 'name' &&
      items.slice(start).every((each) => classOf(each) === 'name' || /^(?:mr|mrs|ms|dr)$/.test(textOf(each)));
    if (item.kind === 'figure') items.push(item);
    else if (
      (item.class === 'open' || item.text === 'find') &&
      item.text === item.written &&
      isAwaitedVerb(sentence, items, all)
    ) {
      items.push({ ...item, class: 'verb' });
      hasVerb = true;
    } else if (isLetterName(item, at, next, all))
      items.push({ ...item, class: 'name', text: item.written, lemma: item.written });
    else if (item.class !== 'open') {
      if (JOINTS.has(item.text) || /^(?:,|how|what)$/.test(item.text)) [hasVerb, start] = [false, at + 1];
      items.push(withSense(item, before, next));
    } else if (isName(sentence, at, all))
      items.push({ ...item, class: 'name', lemma: CLOSED.has(singular(item.text)) ? item.text : singular(item.text) });
    else if (isAdverb(item.text) && !CLOSED.has(item.text) && !/correctly$|badly/.test(item.text))
      items.push({ ...item, class: 'closed' });
    else if (
      !isCountedNoun(item, before, all) &&
      isVerb(item, {
        before,
        next,
        hasVerb,
        followsSubject,
        isLastChance: sentence.slice(at + 1).every((later) => !knownVerb(textOf(later))),
      })
    ) {
      const lemma = lemmaOfVerb(item.text);
      items.push({ ...item, class: 'verb', lemma });
      hasVerb ||= !MODALS.has(lemma) && (lemma !== 'do' || next?.kind === 'figure');
    } else
      items.push(withSense({ ...item, text: asMeant(sentence, at, all), lemma: singular(item.text) }, before, next));
  }
  return items;
}
