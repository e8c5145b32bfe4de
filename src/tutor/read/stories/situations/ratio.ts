import { num, quotient } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import { kindsFrom, kindsIn, only } from '../kinds.js';
import type { Situation } from '../model.js';
import { isLength, isPlain } from '../syntax/mentions.js';
import { has, indexOf, is } from '../syntax/words.js';
import { TOTAL } from '../things.js';

/** Two amounts, and the question in what ratio they stand. */
export const ratioOfAmounts: Situation = (story, model) => {
  const query = only(story.queries);
  const { mentions } = story;
  const kinds = kindsFrom(mentions.map(({ noun, clause }) => (noun.length > 0 ? noun : clause.subject)));
  const [from, to] = query ? [indexOf(query.words, 'ratio of'), indexOf(query.words, 'to')] : [];
  if (
    !query ||
    !kinds ||
    mentions.length !== 2 ||
    query.sought !== 'ratio' ||
    from === undefined ||
    from < 0 ||
    !to ||
    to < from ||
    mentions.some((each) => !isPlain(each) || (has(each.about, TOTAL) && each.noun.length > 0))
  )
    return undefined;
  const areApart = mentions[0]?.clause === mentions[1]?.clause && is(mentions[1]?.before[0], 'and');
  const terms = [query.words.slice(from, to), query.words.slice(to)].map((words) => {
    const named = mentions[only(kindsIn(kinds, words)) ?? -1];
    if (named) return { value: named.value, unit: named.unit };
    return areApart && has(words, 'total|all') && mentions.every(({ unit }) => !unit)
      ? { value: num(mentions.reduce((all, { size }) => all.add(size), Rational.ZERO)) }
      : undefined;
  });
  if (!terms.every((term) => term !== undefined) || terms[0]?.value === terms[1]?.value) return undefined;
  return model
    .use(...mentions)
    .know('ratio|simplest|lowest|form|term|student|person|given|information')
    .ask({ kind: 'ratio', terms });
};

/** A road, a ramp or a roof that rises so far over a run. */
export const slope: Situation = (story, model) => {
  const [query, [rise, run, more]] = [only(story.queries), story.mentions];
  if (
    !query ||
    !rise ||
    !run ||
    more ||
    !has(query.words.slice(0, 2), 'slope') ||
    [rise, run].some((each) => !isLength(each) || each.per?.unit)
  )
    return undefined;
  const isRun = has([...run.before.slice(-3), ...run.noun, ...run.after.slice(0, 1)], 'run|horizontal|horizontally');
  if (!isRun || !has(rise.before.slice(-3), 'rise') || has(story.words, 'percent|angle')) return undefined;
  const [top, bottom] = [model.given(rise, { label: 'rise' }), model.given(run, { label: 'run', unit: rise.unit })];
  const steepness = model.unknown({ label: 'slope' }, 'm');
  return model
    .state({ kind: 'is', measure: steepness, value: quotient(top, bottom) })
    .allow('each')
    .know('slope')
    .find(steepness);
};
