import { product } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { kindsFrom, kindsIn, only } from '../kinds.js';
import type { Situation } from '../model.js';
import { isMoney, isPercent, type Mention, unitOf } from '../syntax/mentions.js';
import { has, type Words } from '../syntax/words.js';
import { isSameThing } from '../things.js';

const ownWords = ({ noun, after }: Mention): Words => (noun.length > 0 ? noun : after.slice(0, 3));

/** Two lots of the same two things, each with its total: what is one of each worth? */
export const purchases: Situation = (story, model) => {
  const mentions = story.mentions.filter((mention) => !mention.per && !isPercent(mention));
  if (mentions.length !== 6 || story.comparings.length > 0) return undefined;
  const lots = [mentions.slice(0, 3), mentions.slice(3)] as [Mention, Mention, Mention][];
  const [first, second] = lots as [(typeof lots)[0], (typeof lots)[0]];
  const isTotalFirst = (lot: readonly Mention[]): boolean => isMoney(lot[0] as Mention);
  const split = lots.map((lot) =>
    isTotalFirst(lot) ? { total: lot[0], items: lot.slice(1) } : { total: lot[2], items: lot.slice(0, 2) },
  );
  const [one, other] = split as [(typeof split)[0], (typeof split)[0]];
  const kinds = kindsFrom(one.items.map(ownWords));
  if (
    !kinds ||
    first[2].clause === second[0].clause ||
    !isSameThing(one.total, other.total) ||
    one.items.some((item) => isSameThing(item, one.total))
  )
    return undefined;

  const unit = unitOf(one.total);
  const worths = kinds.map(({ label }) =>
    model.unknown({ label, measure: isMoney(one.total) ? 'price' : 'amount', unit, values: 'positive' }),
  );
  for (const { total, items } of split) {
    const places = items.map((item) => only(kindsIn(kinds, ownWords(item))));
    if (places[0] === undefined || places[1] === undefined || places[0] === places[1]) return undefined;
    if (items.some((item, at) => item.unit !== one.items[places[at] as number]?.unit) || total.unit !== one.total.unit)
      return undefined;
    const parts = items.map((item, at) => product(item.value, worths[places[at] as number] as Expr));
    model.state({ kind: 'total', parts, whole: total.value }, ...items, total);
  }
  const asked = story.queries.map(({ words, difference }) => {
    const named = kindsIn(kinds, words);
    return difference || has(words, 'total|together|altogether')
      ? []
      : named.length === 0 && has(words, 'each')
        ? [0, 1]
        : named;
  });
  if (asked.some((places) => places.length === 0)) return undefined;
  model.allow('each', 'choice', 'shift').know('cost|item|single');
  return model.find(...asked.flat().map((at) => worths[at] as Expr));
};
