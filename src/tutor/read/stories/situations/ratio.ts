import { num } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import { kindsFrom, kindsIn, only } from '../kinds.js';
import type { Situation } from '../model.js';
import { isPlain } from '../syntax/mentions.js';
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
