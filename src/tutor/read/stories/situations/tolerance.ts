import { neg } from '../../../../expr/build.js';
import { only } from '../kinds.js';
import type { Situation } from '../model.js';
import { isPlain } from '../syntax/mentions.js';
import { has, indexOf, is } from '../syntax/words.js';
import { isSameThing } from '../things.js';
import { GREATEST, LEAST } from './common.js';

/** An amount that may be off by so much either way: what is the most, and the least, that it can be? */
export const tolerance: Situation = (story, model) => {
  const [query, [aim, slack, more]] = [only(story.queries), story.mentions];
  if (
    !query ||
    !aim ||
    !slack ||
    more ||
    query.difference ||
    !isPlain(aim) ||
    !isSameThing(aim, slack) ||
    aim.unit !== slack.unit
  )
    return undefined;
  const isSlack =
    is(slack.clause.verb, 'vary|differ') &&
    has(slack.before, 'by') &&
    !has(slack.clause.words, 'above|below|over|under|only');
  const [most, least] = [GREATEST, LEAST].map((words) => indexOf(query.words.slice(0, 4), words)) as [number, number];
  if (
    !isSlack ||
    most < 0 ||
    least < 0 ||
    query.per ||
    query.unit ||
    slack.per ||
    has(query.words, 'for|area|cost|price|total')
  )
    return undefined;
  const [middle, gap] = [model.given(aim, { label: 'amount aimed at' }), model.given(slack, { label: 'variation' })];
  const bounds = (most < least ? [1, -1] : [-1, 1]).map((sign) => {
    const bound = model.unknown({ label: sign > 0 ? 'maximum' : 'minimum', unit: aim.unit }, 'xy');
    model.state({ kind: 'compare', left: bound, right: middle, plus: sign > 0 ? gap : neg(gap) });
    return bound;
  });
  return model
    .allow('bound')
    .know(`${GREATEST}|${LEAST}|acceptable|allowed|usage|company`)
    .find(...bounds);
};
