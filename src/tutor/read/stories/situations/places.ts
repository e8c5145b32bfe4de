import { only } from '../kinds.js';
import { CALENDAR } from '../lexicon/classes.js';
import type { Situation } from '../model.js';
import type { Mention } from '../syntax/mentions.js';
import type { Query } from '../syntax/questions.js';
import { beyond, has, is, namesIn, shares, type Words } from '../syntax/words.js';
import { isSameThing, isSought, TOTAL } from '../things.js';
import type { Lot } from './lots.js';
import { isPlain, sized } from './lots.js';

const PUTS_IN = 'put|place|placed|plant|planted|add|pour|stack|stacked|store|stored';
const TAKES_OUT = 'take|remove|pour|pump|pumped|drain|drained';
const USES_UP = 'eat|drink|use|remove';

/** What a deed does to the amount in a place, whoever does it. */
function effectOn(place: Words, { clause, noun, after, before, about }: Mention): 'rises' | 'falls' | undefined {
  const where = [...noun, ...after];
  const isHere = (ways: string): boolean => has(where, ways) && shares(where, place);
  const isElsewhere = beyond(after, [...place, ...(clause.verb ? [clause.verb] : [])]).some(
    ({ text }) => !CALENDAR.has(text),
  );
  if (isElsewhere || has(about, TOTAL)) return undefined;
  if (is(clause.verb, TAKES_OUT) && (isHere('from|out of') || is(after.at(-1), 'out') || is(before.at(-1), 'out')))
    return 'falls';
  if (is(clause.verb, PUTS_IN) && (isHere('in|into|on|to') || has(about, 'more'))) return 'rises';
  return is(clause.verb, USES_UP) && has(place, 'hold|contain') ? 'falls' : undefined;
}

/** For a story that starts with what a place or a container holds: what each amount does to it. */
export function effectsInPlace(
  [first, ...rest]: readonly Lot[],
  query: Query,
): readonly ('state' | 'rises' | 'falls')[] | undefined {
  if (!first) return undefined;
  const { clause, after, about } = first.each;
  const isThere = has(clause.subject, 'there') && is(after[0], 'in|on');
  const isContained = is(clause.verb, 'hold|contain|have') && is(clause.subject[0], 'a|an|the');
  const effects = rest.map(({ each }) => effectOn(about, each));
  const isStillToCome = rest.some(({ each }) => has(each.clause.words, 'will')) && !has(query.clause.words, 'will');
  const isOfPlace =
    !isStillToCome && namesIn(query.words).length === 0 && (isThere || isContained) && !has(about, 'can');
  return isOfPlace && effects.every((effect) => effect !== undefined) ? ['state', ...effects] : undefined;
}

/** A place holds so much, someone puts some in or takes some out, and then it holds so much: how much was that? */
export const movedInPlace: Situation = (story, model) => {
  const query = only(story.queries);
  const [start, end, more] = story.mentions;
  const deed = only(
    story.clauses.filter((clause) => !clause.isQuestion && clause !== start?.clause && clause !== end?.clause),
  );
  if (!query || !start || !end || more || !deed?.verb || query.difference || query.per) return undefined;
  const isThere = (each: Mention): boolean =>
    has(each.clause.subject, 'there') && is(each.after[0], 'in|on') && isPlain(each) && !each.per;
  const done = deed.words.slice(deed.words.indexOf(deed.verb) + 1);
  const isOnePlace =
    [start, end].every(isThere) &&
    isSameThing(start, end) &&
    [end.after, done].every((words) => beyond(words, start.about).length === 0);
  const isInTurn = start.span[0] < deed.span[0] && deed.span[0] < end.span[0];
  const way =
    is(deed.verb, PUTS_IN) && has(done, 'in|into|on')
      ? 'rises'
      : is(deed.verb, TAKES_OUT) && has(done, 'from|out')
        ? 'falls'
        : undefined;
  if (
    !isOnePlace ||
    !isInTurn ||
    !way ||
    has(deed.words, "not|'t|never|and") ||
    !isSought(query, start) ||
    !shares([deed.verb], query.words)
  )
    return undefined;
  const description = { ...sized(start, query), label: '' };
  const [from, to] = [
    model.given(start, { ...description, measure: 'before' }),
    model.given(end, { ...description, measure: 'after' }),
  ];
  const moved = model.unknown({ ...description, label: deed.verb.text }, 'x');
  return model.state({ kind: 'change', from, to, [way]: [moved], span: deed.span }).find(moved);
};
