import { num } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import type { Draft } from '../../resolve.js';
import { kindsFrom, kindsIn, only } from '../kinds.js';
import type { Model, Situation } from '../model.js';
import { isTime, type Mention, nounAt } from '../syntax/mentions.js';
import type { Query } from '../syntax/questions.js';
import type { Story } from '../syntax/story.js';
import { has, headOf, indexOf, is, labelOf, shares } from '../syntax/words.js';
import { describe, isSameThing, sameSentence, WORKERS } from '../things.js';
import { sidesOf } from './links.js';

const TOGETHER =
  'with a second|with another|drain open|side by side|together|both|working with|work with|with the help|helper|helps|help';
const JOBS = 'build|paint|dig|finish|complete|fill|mow|clean|do';
const ALONE = 'alone|by himself|by herself|by itself|individually|on his own|on her own|on its own';

/** A time is of them all if its clause says so, or a clause of its sentence that has no time of its own. */
function isJoint(mention: Mention, story: Story): boolean {
  const isBare = (clause: Mention['clause']): boolean =>
    !clause.isQuestion &&
    clause.joint !== 'who' &&
    story.mentions.every((each) => each.clause !== clause || !isTime(each));
  const at = story.clauses.indexOf(mention.clause);
  const beside = [story.clauses[at - 1], story.clauses[at + 1]].filter(
    (clause) => clause && isBare(clause) && sameSentence({ clause }, mention),
  );
  const isLast = story.mentions.findLast((each) => isTime(each) && sameSentence(each, mention)) === mention;
  return (
    !has(mention.about, ALONE) &&
    (has(mention.clause.words, TOGETHER) ||
      is(mention.clause.subject.at(-1), 'they') ||
      (isLast && beside.some((clause) => has(clause?.words ?? [], TOGETHER))))
  );
}

/** Two or three who can each do a job, and do it together. */
export const work: Situation = (story, model) => {
  const [query, more] = story.queries;
  const comparing = only(story.comparings);
  const times = story.mentions.filter((mention) => isTime(mention) && !comparing?.mentions.includes(mention));
  const unit = query?.unit ?? (times.some((time) => time.unit === 'h') ? 'h' : times[0]?.unit);
  const isAskingTime = query && (query.sought === 'time' || isTime(query));
  if (
    !query ||
    more ||
    !isAskingTime ||
    !has(story.words, TOGETHER) ||
    has(story.words, 'again|interval|lap|track|starting point|join|joins|turns|already|alone for') ||
    times.some(({ per, before }) => per || is(before.at(-1), 'every'))
  )
    return undefined;
  // A journey is no quicker in company, and a room and a fence are two jobs.
  const jobs = times.flatMap(({ before, clause: { verb } }) =>
    verb && !is(verb, 'get|take') && is(before[before.indexOf(verb) + 1], 'a|an')
      ? (headOf(nounAt(before.slice(before.indexOf(verb) + 1)))?.lemma ?? [])
      : [],
  );
  if (
    new Set(jobs).size > 1 ||
    story.words.some((word) => word.class === 'verb' && is(word, 'drive|walk|travel|fly|ride|swim'))
  )
    return undefined;
  const joint = times.filter((time) => isJoint(time, story));
  const singles = times.filter((time) => !joint.includes(time));
  const time = (label: string, isTotal?: true) =>
    ({ label, measure: 'time', unit, values: 'positive', isTotal }) as const;
  const rest = story.clauses
    .filter((clause) => sameSentence({ clause }, query) && clause.span[0] >= query.clause.span[0])
    .flatMap(({ words }) => words);
  const alone = singles.map((single) =>
    model.given(
      single,
      time(labelOf(is(single.before[0], 'and') ? nounAt(single.before.slice(1)) : single.clause.subject)),
    ),
  );
  // A drain undoes what a pipe does.
  const isDraining = (time: Mention): boolean => has(story.words, 'fill') && has(time.about, 'empty|drain|leak');
  const against = alone.filter((_, at) => isDraining(singles[at] as Mention));
  if (
    has(story.words, 'fill') &&
    has(story.words, 'empty|drain|leak') &&
    (against.length === 0 || joint.length > 0 || !has(rest, 'fill'))
  )
    return undefined;
  let asked: Expr[];
  let together: Expr;
  if (joint.length === 0) {
    if (singles.length < 2 || comparing || !has(rest, `${TOGETHER}|they|them`) || has(rest, ALONE)) return undefined;
    together = model.unknown(time('', true));
    asked = [together];
  } else {
    const [given, another] = joint as [Mention, Mention?];
    const sides = comparing && sidesOf(comparing, story);
    const kinds =
      sides && kindsFrom([comparing.clause.subject, nounAt(sides.right.filter((word) => !is(word, 'more|less')))]);
    if (another || singles.length !== (sides ? 0 : 1) || has(rest, 'together')) return undefined;
    together = model.given(given, time('', true));
    const taker = nounAt(query.words.slice(indexOf(query.words, 'take') + 1).filter((word) => !is(word, 'for')));
    if (!sides && labelOf(taker) === labelOf(singles[0]?.clause.subject ?? [])) return undefined;
    const unknowns = (sides ? [0, 1].map((at) => kinds?.[at]?.label || `#${at + 1}`) : [labelOf(taker)]).map((label) =>
      model.unknown(time(label)),
    );
    if (comparing) model.compare(comparing, unknowns[0] as Expr, unknowns[1] as Expr, unit).allow('comparison');
    alone.push(...unknowns);
    // Whoever takes longer is the slower, and "twice as fast" is half the time.
    if (comparing && has(comparing.words.concat(comparing.adjective ?? []), 'fast|faster|slower|quickly'))
      return undefined;
    const isSlowerFirst = comparing?.plus
      ? comparing.plus.kind !== 'neg'
      : comparing?.times && approximate(comparing.times) > 1;
    const byPace = has(query.words, 'faster|slower')
      ? [Number(has(query.words, 'slower') !== !!isSlowerFirst)]
      : undefined;
    if (byPace) model.know('faster|slower');
    const named =
      sides && !has(query.words, 'each') ? (byPace ?? kindsIn(kinds ?? [], query.words)) : unknowns.map((_, at) => at);
    asked = named.map((at) => unknowns[at] as Expr);
  }
  model
    .state({
      kind: 'work',
      alone: alone.filter((each) => !against.includes(each)),
      against: against.length > 0 ? against : undefined,
      together,
    })
    .headcount(alone.length)
    .allow('each')
    .cover(story.words.filter((word) => is(word, 'other')));
  // The job may be called by another word the second time.
  if (
    joint.length === 0 &&
    shares(
      query.words.filter((word) => word.class !== 'name'),
      story.told.filter((word) => word.class === 'verb'),
    )
  )
    model.cover(query.words.slice(-1));
  return model
    .know(`side|use|using|do|individually|himself|herself|itself|own|open|run${comparing ? '' : '|larger|smaller'}`)
    .find(...asked);
};

/** How many workers would do the same job in another time? */
function crewNeeded(story: Story, model: Model, query: Query): Draft | undefined {
  const workers = only(story.mentions.filter((each) => !isTime(each)));
  const [time, other, more] = story.mentions.filter(isTime);
  if (
    !workers ||
    !time ||
    !other ||
    more ||
    query.difference ||
    !isSameThing(workers, query) ||
    story.mentions.some(({ per }) => per)
  )
    return undefined;
  if (
    time.clause !== workers.clause ||
    other.clause !== query.clause ||
    !is(workers.clause.verb, JOBS) ||
    !has(query.words, 'it|the same')
  )
    return undefined;
  const duration = { measure: 'time', unit: time.unit } as const;
  const sought = model.unknown({ ...describe(workers), values: 'whole' }, 'n');
  const pairs = [
    [model.given(workers, describe(workers)), model.given(time, duration)],
    [sought, model.given(other, duration)],
  ];
  return model
    .state({ kind: 'proportion', pairs, power: num(-1) })
    .notice('same-pace')
    .know('job|finish|complete')
    .find(sought);
}

/** So many workers take so long over a job: more of them take less time. */
export const crew: Situation = (story, model) => {
  const query = only(story.queries);
  if (query && !query.unit && has(query.noun.slice(0, 2), WORKERS)) return crewNeeded(story, model, query);
  const [workers, others, more] = story.mentions.filter(({ noun, unit }) => !unit && has(noun.slice(0, 2), WORKERS));
  const time = only(story.mentions.filter(isTime));
  if (
    !query ||
    !workers ||
    !others ||
    more ||
    !time ||
    !isSameThing(workers, others) ||
    !sameSentence(workers, time) ||
    sameSentence(others, time)
  )
    return undefined;
  if (query.sought !== 'time' && query.unit !== time.unit) return undefined;
  if (!has(query.clause.words, 'take') || !has(story.told, `take|${JOBS}`)) return undefined;
  const duration = { measure: 'time', unit: time.unit, values: 'positive' } as const;
  const sought = model.unknown(duration);
  const pairs = [
    [model.given(time, duration), model.given(workers, describe(workers))],
    [sought, model.given(others, describe(others))],
  ];
  return model
    .state({ kind: 'proportion', pairs, power: num(-1) })
    .notice('same-pace')
    .know('job|finish|complete')
    .find(sought);
};
