import { neg, sum } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { bearsOn } from '../coherence.js';
import { CALENDAR, CONTAINERS } from '../lexicon/classes.js';
import { nounAt, unitSpelled } from '../syntax/mentions.js';
import { beyond, has, indexOf, is, isNominal, namesIn, shares, type Word, type Words } from '../syntax/words.js';
import { TOTAL } from '../things.js';
import { type Effect, effectOn, type Holder, isPutAside } from './effects.js';
import { areFractionsOfOne, type Entry, isTotal, nearWords } from './entries.js';
import type { Ledger } from './ledger.js';
import { isBought } from './money.js';
import { AT_FIRST, AT_LAST, type Wanted } from './selection.js';

/** How what one holder has goes from its start to its end. */
export interface Course {
  readonly holder: Holder;
  readonly starts: readonly Entry[];
  readonly changes: readonly Entry[];
  readonly ends: readonly Entry[];
  readonly effects: ReadonlyMap<Entry, Effect | 'apart'>;
}

const MAKES = 'make|bake|pack|bring|buy|pick|collect|get|receive|earn|win|find|catch|gather|harvest|order|grow|save';

/** Who has the amount: whoever the question names, all of "they", or else the one that the story starts with. */
function holderOf({ story }: Ledger, { words }: Wanted, all: readonly Entry[]): Holder {
  const [first] = all as [Entry];
  const named = words.filter((word, at) => word.class === 'name' && !is(words[at - 1], 'in|at|on'));
  const isOwned = has(words, 'do|will|would') || has(words, "'s");
  const owner = isOwned ? nounAt(words.slice(indexOf(words, 'do|will|would') + 1)).filter(isNominal) : [];
  const everyone = has(words, 'they')
    ? all.filter(({ mention }) => mention.clause.sentence === first.mention.clause.sentence).flatMap(({ doer }) => doer)
    : [];
  const own =
    [
      [...named, ...(named.length > 0 ? owner : [])],
      has(words, 'have') && !first.isSubject && first.doer.length > 0 ? owner : [],
      everyone,
    ].find(({ length }) => length > 0) ?? first.doer;
  const isPlace =
    namesIn([...own, ...first.doer]).length === 0 &&
    (first.isSubject ||
      is(first.deed, 'be|hold|contain') ||
      (is(first.deed, 'weigh') && is(first.doer[0], CONTAINERS)) ||
      (is(first.deed, 'have') &&
        is(first.mention.clause.subject[0], 'a|an|the') &&
        !has(words, 'have') &&
        !has(story.told, 'he|she')));
  return { words: own, about: first.words, isPlace, isUnnamed: named.length === 0 && has(words, 'be left|remain') };
}

function effectsOn(
  holder: Holder,
  wanted: Wanted,
  all: readonly Entry[],
  ledger: Ledger,
): Course['effects'] | undefined {
  const leavesRest = has(ledger.story.words, 'left|remain|remaining|rest|balance|unsold');
  const effects = new Map<Entry, Effect | 'apart'>();
  const guessed: Entry[] = [];
  for (const [at, entry] of all.entries()) {
    const isOfKind = entry.unit !== undefined || beyond(wanted.noun.slice(0, -1), entry.words).length === 0;
    const isOtherKind = beyond(entry.noun, wanted.noun).length > 0 && !has(entry.noun, 'new|old|former');
    const isAside = leavesRest && (at > 0 || is(entry.mention.noun[0], 'of')) && isPutAside(holder, entry);
    const isMade = at === 0 && is(entry.deed, 'pack|bring') && leavesRest;
    const isPaid = is(entry.deed, 'cost') && isBought(entry, ledger);
    const effect = !isOfKind
      ? isOtherKind
        ? 'apart'
        : undefined
      : isMade
        ? 'rises'
        : isAside || isPaid
          ? 'falls'
          : effectOn(holder, entry);
    if (!effect) return undefined;
    if (isAside && !effectOn(holder, entry)) guessed.push(entry);
    effects.set(entry, effect);
  }
  // A verb that is only guessed to take away must be the one thing done.
  const deeds = all.slice(1).filter((entry) => /^(?:rises|falls)$/.test(effects.get(entry) ?? ''));
  return guessed.length > 0 && new Set(deeds.map(({ deed }) => deed?.lemma)).size > 1 ? undefined : effects;
}

/** Undefined unless each entry is the start, the end, a change, or plainly another's. */
export function courseOf(ledger: Ledger, wanted: Wanted, all: readonly Entry[]): Course | undefined {
  if (areFractionsOfOne(ledger.story) && !all.every(({ mention }) => is(mention.noun[1], 'a|an'))) return undefined;
  const holder = holderOf(ledger, wanted, all);
  const effects = effectsOn(holder, wanted, all, ledger);
  if (!effects) return undefined;
  const own = all.filter((entry) => effects.get(entry) !== 'apart');
  const [opening, closing] = [own[0], own.at(-1)];
  const states = own.filter((entry) => effects.get(entry) === 'state');
  const isLast = (entry: Entry): boolean =>
    is(entry.mention.before.at(-1), 'to') ||
    has([...nearWords(entry), ...entry.mention.clause.setting], 'now|left|remain|remaining|end|still|keep|after');
  const isOpening = ({ mention }: Entry): boolean => mention.clause === opening?.mention.clause;
  const isStart = (entry: Entry): boolean =>
    !entry.deed ||
    has(nearWords(entry), AT_FIRST) ||
    (!isLast(entry) && isOpening(entry) && (entry === opening || entry.deed === opening?.deed));
  const stated = states.filter(isStart);
  const ends = states.filter(
    (entry) =>
      !isStart(entry) &&
      (isLast(entry) ||
        (entry.mention.clause === closing?.mention.clause &&
          own.some(({ isVague, deed }) => isVague && deed) &&
          !has(entry.mention.clause.subject, 'that|this'))),
  );
  // With no amount to start from, the first gain is all that there is, unless it is "more".
  const isFromNothing =
    stated.length === 0 &&
    !has(wanted.words, AT_FIRST) &&
    opening &&
    effects.get(opening) === 'rises' &&
    is(opening.deed, MAKES) &&
    !has(nearWords(opening), 'more|another|new');
  const starts = isFromNothing
    ? own.filter((entry) => isOpening(entry) && entry.deed?.lemma === opening.deed?.lemma)
    : stated;
  const changes = own.filter((entry) => !states.includes(entry) && !starts.includes(entry));
  const areKinds = (some: readonly Entry[]): boolean =>
    some.length < 2 ||
    some.every(
      (entry) =>
        entry.mention.clause === some[0]?.mention.clause &&
        !isTotal(entry) &&
        !has(entry.mention.about, 'of them|of which'),
    );
  const [start] = starts;
  const asked = ledger.story.queries.flatMap(({ words }) => words);
  const rises = changes.filter((entry) => effects.get(entry) === 'rises');
  const isPickedOff =
    rises.some(({ deed }) => is(deed, 'pick|harvest|collect|catch')) &&
    starts.some(({ words }) => has(words, 'garden|tree|field|farm|orchard|pond|bush|plant|vine'));
  const isSound =
    starts.length + ends.length + changes.length === own.length &&
    changes.length > 0 &&
    !changes.some((entry) => isTotal(entry) && !entry.factors) &&
    !starts.some(({ mention }) => has(mention.clause.words, ', after')) &&
    areKinds(starts) &&
    areKinds(ends) &&
    (!start || changes.every(({ mention }) => bearsOn(start.mention, mention, asked))) &&
    !isPickedOff &&
    !changes.slice(1).some(({ mention }) => has(mention.about, 'of those|of these')) &&
    // "Left" needs something taken.
    !(rises.length === changes.length && has(wanted.words, 'left|remain|remaining|still')) &&
    (namesIn(holder.words).length === 0 || own.some(({ words }) => shares(holder.words, words)));
  return isSound ? { holder, starts, changes, ends, effects } : undefined;
}

export const isKnown = (states: readonly Entry[]): boolean =>
  states.length > 0 && states.every(({ isVague }) => !isVague);

/** Which end of a course a question is about. It may name the place, or the first or last change, but none between. */
export function momentOf(
  { words, noun }: Wanted,
  { holder, starts, changes, ends }: Course,
): 'from' | 'to' | undefined {
  const isIn = (entries: readonly Entry[]) => (word: Word) => entries.some((entry) => shares([word], entry.words));
  const marks = beyond(words, [...holder.words, ...noun]).filter(
    (word) => !is(word, `${AT_FIRST}|${AT_LAST}|first|will|would|checking`) && !unitSpelled(word),
  );
  const events = marks.filter((word) => isIn(changes)(word) && !isIn([...starts, ...ends])(word));
  const [isAtFirst, isAtLast] = [has(words, AT_FIRST), has(words, `${AT_LAST}|new|final|after|then`)];
  if (isAtFirst) return !isAtLast && events.every(isIn(changes.slice(0, 1))) ? 'from' : undefined;
  if (marks.some((word) => CALENDAR.has(word.text) && isIn(starts)(word))) return undefined;
  if (events.length > 0) {
    const isThen =
      has(words, 'after|when|end of') || events.every(({ text }) => CALENDAR.has(text) || /^\d/.test(text));
    return isThen && events.every(isIn(changes.slice(-1))) ? 'to' : undefined;
  }
  const isPresent = words.some(({ text }) => /^(?:does|do|is|are|will|would)$/.test(text));
  if (!isKnown(starts))
    return isAtLast || (isPresent && starts[0]?.deed !== undefined) ? (isKnown(ends) ? undefined : 'to') : 'from';
  return isAtLast || isPresent || has(words, TOTAL) ? 'to' : undefined;
}

const signsIn = ({ changes }: Course): Words =>
  changes.flatMap(({ mention }) => mention.about.filter((word) => is(word, 'off|back|return')));

/** States a course. A share of "the rest" begins a new stage of it. */
export function follow(ledger: Ledger, wanted: Wanted, course: Course): Record<'from' | 'to', Expr> {
  const { model } = ledger;
  const description = ledger.described(wanted);
  const stateOf = (states: readonly Entry[], measure: 'before' | 'after'): Expr =>
    states.length > 0
      ? ledger.sum(states, states, { ...description, measure })
      : model.unknown({ ...description, measure }, 'x');
  const from = stateOf(course.starts, 'before');
  let stage = { from, rises: [] as Expr[], falls: [] as Expr[] };
  for (const entry of course.changes) {
    if (entry.isOfRest) {
      const rest = model.unknown({ ...description, measure: 'rest' }, 'r');
      model.state({ kind: 'change', ...stage, to: rest });
      stage = { from: rest, rises: [], falls: [] };
    }
    stage[course.effects.get(entry) as 'rises'].push(
      ledger.done(entry, description, entry.isOfRest ? stage.from : undefined),
    );
  }
  const to = stateOf(course.ends, 'after');
  ledger.setApart([...course.effects].flatMap(([entry, effect]) => (effect === 'apart' ? entry : [])));
  model
    .allow('rest')
    .cover(signsIn(course))
    .know(
      `${has(ledger.story.told, 'balance|check') ? 'checking|account|' : ''}${has(ledger.story.told, 'football') ? 'ball|' : ''}first|new|final|weekly|monthly|elevation|position|depth|temperature|${AT_FIRST}|${AT_LAST}`,
    )
    .state({ kind: 'change', ...stage, to });
  return { from, to };
}

/** Gains and losses with no amount to start from: what do they come to? */
export function netChange(ledger: Ledger, wanted: Wanted, all: readonly Entry[]): Expr | undefined {
  const holder = holderOf(ledger, wanted, all);
  // It is each share, or each person, that gains or loses.
  const effects = all.map((entry) =>
    effectOn(holder, { ...(entry.factors?.rate ?? entry), ...(all.length === 1 && { doer: [], isSubject: false }) }),
  );
  if (!effects.every((effect) => effect === 'rises' || effect === 'falls')) return undefined;
  const terms = all.map((entry) => ledger.done(entry, ledger.described(wanted)));
  const net = ledger.model.unknown({ label: 'overall change', unit: wanted.unit }, 'x');
  ledger.model.know('net|overall|change|effect|portfolio|average|weight|yardage').state({
    kind: 'is',
    measure: net,
    value: sum(...terms.map((term, at) => (effects[at] === 'rises' ? term : neg(term)))),
  });
  return net;
}
