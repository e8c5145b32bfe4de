import { bracketed, difference, num, product, relation, ZERO } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { only } from '../kinds.js';
import { NOT } from '../lexicon/classes.js';
import type { Situation } from '../model.js';
import type { Mention } from '../syntax/mentions.js';
import { has, headOf, is, labelOf, sameHead } from '../syntax/words.js';
import { isSameThing } from '../things.js';

const [LARGE, SMALL] = ['large|big|long|larger|bigger|longer', 'small|short|little|smaller|shorter'];
const MOST_TRIES = 7;

/** An amount that is split exactly into large lots and small ones, and into as few as can be. */
export const fewestLots: Situation = (story, model) => {
  const query = only(story.queries);
  const [whole, ...sizes] = story.mentions;
  const [large, small] = [LARGE, SMALL].map((words) => only(sizes.filter(({ before }) => has(before, words))));
  if (!query || !whole || !large || !small || large === small || sizes.length !== 2 || query.difference)
    return undefined;
  const lots = story.words.filter(
    (_, at) => is(story.words[at - 1], `${LARGE}|${SMALL}`) && story.words[at]?.lemma === headOf(query.noun)?.lemma,
  );
  const isFewest = story.words.some(
    (word, at) =>
      is(word, 'least|fewest|smallest|minimum') &&
      story.words.slice(at + 1, at + 4).some((next) => sameHead([next], lots)),
  );
  // Lots that only "hold" so much need not be full.
  const isExact = has(story.told, 'cut|divide|split') || has(story.words, 'full|fully');
  const isOfWhole = (each: Mention): boolean =>
    each.size.isInteger &&
    each.size.sign > 0 &&
    each.unit === whole.unit &&
    (!!each.unit || each.noun.length === 0 || isSameThing(each, whole));
  if (
    !isFewest ||
    !isExact ||
    lots.length < 2 ||
    has(story.words, `${NOT}|cost|at least`) ||
    !story.mentions.every(isOfWhole) ||
    large.size.compare(small.size) <= 0
  )
    return undefined;

  const [all, big, little] = [whole, large, small].map(({ size }) => size.floor()) as [bigint, bigint, bigint];
  const overs = Array.from({ length: MOST_TRIES }, (_, fewer) => (all % big) + BigInt(fewer) * big);
  const fewer = overs.findIndex((over) => over % little === 0n && over <= all);
  const isSmallAsked = has(query.noun, SMALL);
  if (fewer < 0 || isSmallAsked === has(query.noun, LARGE)) return undefined;

  const { unit } = whole;
  const name = labelOf([headOf(query.noun) ?? []].flat());
  const total = model.given(whole, { label: 'amount to split' });
  const [each, eachSmall] = [large, small].map((mention, at) =>
    model.given(mention, { label: `size of the ${at === 0 ? 'large' : 'small'} ${name}`, unit }),
  ) as [Expr, Expr];
  const most = model.unknown({ label: `most large ${name} that fit`, values: 'whole' }, 'm');
  model.state({ kind: 'groups', measure: most, is: 'full', total, size: each });
  const less = (count: number): Expr => (count === 0 ? most : difference(most, num(count)));
  // Each larger number of large lots is shown to fail, so that the reading does not rest on a search.
  for (let count = 0; count < fewer; count++) {
    const over = model.unknown(
      { label: `amount over with ${all / big - BigInt(count)} large ${name} and the rest small`, unit },
      'rstuvw',
    );
    const rest = bracketed(difference(total, product(each, count === 0 ? most : bracketed(less(count)))));
    model
      .state({ kind: 'groups', measure: over, is: 'left-over', total: rest, size: eachSmall })
      .state({ kind: 'relation', holds: relation(over, '>', ZERO) });
  }
  const [x, y] = ['large', 'small'].map((size) =>
    model.unknown({ measure: 'count', label: `${size} ${name}`, values: 'whole' }, 'xy'),
  ) as [Expr, Expr];
  model
    .state({ kind: 'is', measure: x, value: less(fewer) })
    .state({ kind: 'total', parts: [product(each, x), product(eachSmall, y)], whole: total });
  return model.allow('each', 'bound', 'vague').find(isSmallAsked ? y : x);
};
