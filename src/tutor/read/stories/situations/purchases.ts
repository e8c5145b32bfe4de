import { product } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { kindsFrom, kindsIn, only } from '../kinds.js';
import { countsInQuestion, type Situation } from '../model.js';
import { isMoney, isPercent, type Mention, nounAt, unitOf } from '../syntax/mentions.js';
import type { Story } from '../syntax/story.js';
import { conjunctsOf, has, is, type Words } from '../syntax/words.js';
import { isSameThing } from '../things.js';
import { sidesOf } from './links.js';

/** So many of a thing. With no mention it is "a" thing. */
interface Item {
  readonly words: Words;
  readonly count?: Mention;
}

/** Some of each of two things, and what they come to. */
interface Lot {
  readonly items: readonly Item[];
  readonly total: Mention;
}

const itemOf = (count: Mention): Item => ({
  count,
  words: count.noun.length > 0 ? count.noun : count.after.slice(0, 3),
});

/** "A pear and 3 plums weigh 400 g." */
function lotInSubject(total: Mention, { mentions }: Story): Lot | undefined {
  const { clause } = total;
  const counts = mentions.filter((each) => each.clause === clause && each !== total);
  const singles = conjunctsOf(clause.subject).filter(([first]) => is(first, 'a|an'));
  const items = [...singles.map((words) => ({ words: nounAt(words) })), ...counts.map(itemOf)];
  const isBefore = counts.every(({ span }) => span[0] < (clause.verb?.span[0] ?? 0));
  return items.length === 2 && isBefore && is(clause.verb, 'cost|weigh') && !total.per ? { items, total } : undefined;
}

function lotsOf(story: Story, mentions: readonly Mention[]): Lot[] | undefined {
  if (mentions.length === 6 - 3 * story.comparings.length) {
    const rows = [mentions.slice(0, 3), mentions.slice(3)].filter(({ length }) => length > 0) as [
      Mention,
      Mention,
      Mention,
    ][];
    const isTotalFirst = ([first, second, third]: readonly Mention[]): boolean =>
      isMoney(first as Mention) ||
      (second?.unit !== undefined && second.unit === third?.unit && first?.unit !== second.unit);
    const lots = rows.map((row) =>
      isTotalFirst(row)
        ? { total: row[0], items: row.slice(1).map(itemOf) }
        : { total: row[2], items: row.slice(0, 2).map(itemOf) },
    );
    return rows[0]?.[2].clause === rows[1]?.[0].clause ? undefined : lots;
  }
  const totals = mentions.filter((each) => each === mentions.findLast(({ clause }) => clause === each.clause));
  const lots = totals.map((total) => lotInSubject(total, story));
  return lots.length + story.comparings.length === 2 && lots.every((lot) => lot !== undefined) ? lots : undefined;
}

/** Two lots of the same two things, each with its total, or one lot and a comparison: what is one of each worth? */
export const purchases: Situation = (story, model) => {
  const linking = story.comparings.flatMap(({ mentions }) => mentions);
  const isOne = ({ clause, size }: Mention): boolean => clause.isQuestion && size.isOne;
  const mentions = story.mentions.filter(
    (each) => !each.per && !isPercent(each) && !isOne(each) && !linking.includes(each),
  );
  const lots = mentions.some(countsInQuestion) ? undefined : lotsOf(story, mentions);
  const [one] = lots ?? [];
  const kinds = one && kindsFrom(one.items.map(({ words }) => words));
  if (
    !lots ||
    !one ||
    !kinds ||
    lots.some(
      ({ total, items }) =>
        !isSameThing(total, one.total) || items.some(({ count }) => count && isSameThing(count, total)),
    )
  )
    return undefined;

  const unit = unitOf(one.total);
  const worths = kinds.map(({ label }) =>
    model.unknown({ label, measure: isMoney(one.total) ? 'price' : 'amount', unit, values: 'positive' }),
  );
  for (const { total, items } of lots) {
    const places = items.map(({ words }) => only(kindsIn(kinds, words)));
    if (places[0] === undefined || places[1] === undefined || places[0] === places[1] || total.unit !== one.total.unit)
      return undefined;
    if (items.some(({ count }, at) => count?.unit !== one.items[places[at] as number]?.count?.unit)) return undefined;
    const parts = items.map(({ count }, at) =>
      count && !count.size.isOne
        ? product(count.value, worths[places[at] as number] as Expr)
        : (worths[places[at] as number] as Expr),
    );
    model.state({ kind: 'total', parts, whole: total.value }, ...items.flatMap(({ count }) => count ?? []), total);
  }
  for (const comparing of story.comparings) {
    const sides = sidesOf(comparing, story);
    const [left, right] = [sides.left, sides.right].map((words) => only(kindsIn(kinds, words)));
    const isOfWorth =
      has(comparing.left, isMoney(one.total) ? 'cost|price' : 'weigh|weight') && !has(comparing.left, 'total|together');
    if (left === undefined || right === undefined || left === right || !isOfWorth) return undefined;
    model.compare(comparing, worths[left] as Expr, worths[right] as Expr, unit);
  }
  const asked = story.queries.map(({ words, difference }) => {
    const named = kindsIn(kinds, words);
    return difference || has(words, 'total|together|altogether')
      ? []
      : named.length === 0 && has(words, 'each')
        ? [0, 1]
        : named;
  });
  const ones = story.mentions.filter(isOne);
  const isOtherUnit = ones.some(({ unit: own }) => !one.items.some(({ count }) => count?.unit === own));
  // "One pen and one pad" could be asking for their sum.
  if (
    asked.some((places) => places.length === 0) ||
    isOtherUnit ||
    (ones.length > 1 && story.queries.length === 1 && !has(story.words, 'and that of|and the cost of|and the price of'))
  )
    return undefined;
  model
    .use(...ones)
    .allow('each', 'choice', 'shift')
    .know('cost|item|single');
  return model.find(...asked.flat().map((at) => worths[at] as Expr));
};
