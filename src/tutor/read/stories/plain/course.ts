import type { Expr } from '../../../../expr/tree.js';
import { bearsOn } from '../coherence.js';
import { nounAt } from '../syntax/mentions.js';
import { beyond, has, indexOf, is, isNominal, namesIn, shares, type Words } from '../syntax/words.js';
import { type Effect, effectOn, isState } from './deeds.js';
import { type Entry, isTotal, nearWords } from './entries.js';
import { described, type Ledger } from './ledger.js';
import { AT_FIRST, AT_LAST, verbOf, type Wanted } from './selection.js';

/** How what one holder has went from its start to its end. */
export interface Course {
  readonly from: Expr;
  readonly to: Expr;
  readonly isStartKnown: boolean;
  readonly isEndKnown: boolean;
}

type Stages = Record<'starts' | 'ends' | 'rises' | 'falls', readonly Entry[]>;

/** Who has the amount: the one named in the question, or else the one that the story starts with. None for a place. */
function holderOf({ words }: Wanted, [first, ...rest]: readonly Entry[]): Words {
  const named = words.filter((word, at) => word.class === 'name' && !is(words[at - 1], 'in|at|on'));
  // What a jug or a shelf holds changes whoever takes from it.
  const isPlace =
    namesIn([...words, ...(first?.doer ?? [])]).length === 0 &&
    is(first?.mention.clause.subject[0], 'a|an|the|there') &&
    !has(words, 'have');
  const isDoneThere = ({ deed, mention }: Entry): boolean =>
    is(deed, 'use|eat|drink|remove|spill|spilled|add') && !has(mention.after, 'from|to|in|into');
  if (isPlace && rest.every(isDoneThere)) return [];
  const owner = has(words, 'do|will|would')
    ? nounAt(words.slice(indexOf(words, 'do|will|would') + 1)).filter(isNominal)
    : [];
  return [named, owner].find(({ length }) => length > 0) ?? first?.doer ?? [];
}

/** Undefined unless each entry is the start, the end or a change. */
function stagesOf(wanted: Wanted, effects: ReadonlyMap<Entry, Effect>): Stages | undefined {
  const own = [...effects.keys()];
  const having = (effect: Effect): Entry[] => own.filter((entry) => effects.get(entry) === effect);
  const [opening, closing] = [own[0], own.at(-1)];
  const isOpening = ({ mention }: Entry): boolean => mention.clause === opening?.mention.clause;
  const isStart = (entry: Entry): boolean =>
    has(nearWords(entry), AT_FIRST) || (!has(nearWords(entry), AT_LAST) && isOpening(entry));
  const isEnd = (entry: Entry): boolean =>
    !isStart(entry) &&
    (has(nearWords(entry), `${AT_LAST}|keep`) ||
      (entry.mention.clause === closing?.mention.clause && own.some(({ isVague }) => isVague)));
  const [stated, ends, gains, falls] = [
    having('state').filter(isStart),
    having('state').filter(isEnd),
    having('rises'),
    having('falls'),
  ];
  // With no amount to start from, the first gain is all that there is, unless it is "more".
  const isFromNothing =
    stated.length === 0 &&
    !has(wanted.words, AT_FIRST) &&
    opening &&
    gains[0] === opening &&
    !has(nearWords(opening), 'more|another|new');
  const starts = isFromNothing
    ? gains.filter((entry) => isOpening(entry) && entry.deed?.lemma === opening.deed?.lemma)
    : stated;
  const rises = gains.filter((entry) => !starts.includes(entry));
  const changes = [...rises, ...falls];
  const areKinds = (states: readonly Entry[]): boolean =>
    states.length < 2 || states.every((entry) => entry.mention.clause === states[0]?.mention.clause && !isTotal(entry));
  const isSound =
    starts.length + ends.length + changes.length === own.length &&
    changes.length > 0 &&
    !changes.some(isTotal) &&
    !starts.some(({ mention }) => has(mention.clause.words, ', after'));
  return isSound && areKinds(starts) && areKinds(ends) ? { starts, ends, rises, falls } : undefined;
}

/** The question may name the place, but not one day or one deed among several. */
function singlesOut(wanted: Wanted, holder: Words, { starts, ends, rises, falls }: Stages): boolean {
  const marks = beyond(wanted.words, [...holder, ...wanted.noun]).filter(
    (word) => word.class === 'open' && !is(word, `${AT_FIRST}|${AT_LAST}|first`),
  );
  const isIn = (entries: readonly Entry[]) => (word: Words[number]) =>
    entries.some(({ words }) => shares([word], words));
  return isState(verbOf(wanted)) && !marks.filter(isIn([...rises, ...falls])).every(isIn([...starts, ...ends]));
}

/** States how the amounts of one thing lead from what a holder had to what they have. */
export function follow(ledger: Ledger, wanted: Wanted, all: readonly Entry[]): Course | undefined {
  const { story, model } = ledger;
  const holder = holderOf(wanted, all);
  const leavesRest = has(story.words, 'left|remain|remaining|rest|balance|unsold');
  const effects = new Map<Entry, Effect>();
  for (const [at, entry] of all.entries()) {
    const isOfKind = entry.unit !== undefined || beyond(wanted.noun.slice(0, -1), entry.words).length === 0;
    const isOtherKind = entry.noun.length > 1 && !has(entry.noun, 'new|old|former');
    const effect = isOfKind ? effectOn(holder, entry, leavesRest && at > 0) : isOtherKind ? 'apart' : undefined;
    if (!effect || (namesIn(holder).length > 1 && namesIn(entry.doer).length === 1)) return undefined;
    if (effect === 'apart') ledger.setApart([entry]);
    else effects.set(entry, effect);
  }
  const stages = stagesOf(wanted, effects);
  // A verb that is only guessed to take away must be the one thing done, and "left" needs something taken.
  const isGuessed = (entry: Entry): boolean => effectOn(holder, entry, false) === undefined;
  const changes = [...(stages?.rises ?? []), ...(stages?.falls ?? [])];
  if (changes.some(isGuessed) && new Set(changes.map(({ deed }) => deed?.lemma)).size > 1) return undefined;
  const [start] = stages?.starts ?? [];
  const asked = story.queries.flatMap(({ words }) => words);
  if (start && !changes.every(({ mention }) => bearsOn(start.mention, mention, asked))) return undefined;
  const isPickedOff =
    stages?.rises.some(({ deed }) => is(deed, 'pick|harvest|harvested|collect|catch')) &&
    stages.starts.some(({ words }) => has(words, 'garden|tree|field|farm|orchard|pond|bush|plant|vine'));
  if (isPickedOff || (stages?.falls.length === 0 && has(wanted.words, 'left|remain|remaining|still'))) return undefined;
  const isStranger = namesIn(holder).length > 0 && ![...effects.keys()].some(({ words }) => shares(holder, words));
  if (!stages || isStranger || singlesOut(wanted, holder, stages)) return undefined;

  const description = { ...described(wanted), label: '' };
  const stateOf = (states: readonly Entry[], measure: 'before' | 'after'): Expr =>
    states.length > 0
      ? ledger.sum(states, states, { ...description, measure })
      : model.unknown({ ...description, measure }, 'x');
  const sizesOf = (events: readonly Entry[]): Expr[] =>
    events.map((entry) => ledger.sizeOf(entry, { ...description, label: entry.deed?.text }));
  const [from, to] = [stateOf(stages.starts, 'before'), stateOf(stages.ends, 'after')];
  model
    .allow('rest')
    .know(`first|${AT_FIRST}|${AT_LAST}`)
    .state({ kind: 'change', from, to, rises: sizesOf(stages.rises), falls: sizesOf(stages.falls) });
  const isKnown = (states: readonly Entry[]): boolean => states.length > 0 && states.every(({ isVague }) => !isVague);
  return { from, to, isStartKnown: isKnown(stages.starts), isEndKnown: isKnown(stages.ends) };
}
