import { product } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { kindsFrom, kindsIn, only } from '../kinds.js';
import type { Model, Situation } from '../model.js';
import { isMoney, type Mention } from '../syntax/mentions.js';
import { beyond, has, headOf, indexOf, is, namesIn, shares } from '../syntax/words.js';
import { describe, TOTAL } from '../things.js';

import { isPlain } from './lots.js';

/** The cost of each thing bought: its price, times how many if the story says. */
function costsOf(model: Model, prices: readonly Mention[], counts: readonly Mention[]): Expr[] | undefined {
  const kinds = kindsFrom(prices.map(({ about, per }) => (per?.noun.length ? per.noun : about)));
  const unit = prices.find((price) => price.unit !== '¢')?.unit ?? '¢';
  const priceFor = (count: Mention): Mention | undefined =>
    only(prices.filter((price) => price.clause === count.clause && price.group === count.group)) ??
    (prices.length === 1 ? prices[0] : prices[only(kindsIn(kinds ?? [], count.noun)) ?? -1]);
  // Socks at so much a pair are not bought by the sock.
  const isByOther = (count: Mention): boolean => {
    const { noun = [] } = priceFor(count)?.per ?? {};
    return (
      noun.length > 0 && !count.unit && has(noun, 'pair|dozen|pack|box|bag|set|bunch|case') && !shares(noun, count.noun)
    );
  };
  if (counts.some((count) => !priceFor(count) || isByOther(count))) return undefined;
  const costs = prices.map((price, at) => {
    const own = counts.filter((count) => priceFor(count) === price);
    const label = kinds?.[at]?.label ?? '';
    const each = model.given(price, { measure: 'price', label, unit });
    const isLumpSum = !price.per && own.every((count) => count.clause === price.clause);
    if (isLumpSum) {
      model.use(...own);
      return own.length > 0 ||
        !has(
          price.clause.subject.slice(-1).filter((word) => word.lemma !== word.text),
          headOf(price.clause.subject)?.lemma ?? '',
        )
        ? [each]
        : [];
    }
    return own
      .filter((count) => (price.per?.unit ?? count.unit) === count.unit)
      .map((count) => product(model.given(count, describe(count)), each));
  });
  return costs.every((each) => each.length > 0) ? costs.flat() : undefined;
}

/** Things bought at their prices: the total, the change, or what is left. */
export const shopping: Situation = (story, model) => {
  const query = only(story.queries);
  if (
    !query ||
    query.difference ||
    query.per ||
    !/^(?:money|other)$/.test(query.sought) ||
    story.comparings.length > 0 ||
    !story.mentions.every(isPlain)
  )
    return undefined;
  const asksRest = has(query.words, 'change|left|remain');
  const isPurse = ({ before, clause }: Mention): boolean =>
    is(clause.verb, 'have|give|hand') || has(before.slice(-2), 'from|with');
  const purse = asksRest ? only(story.mentions.filter((mention) => isMoney(mention) && isPurse(mention))) : undefined;
  const prices = story.mentions.filter((mention) => isMoney(mention) && mention !== purse);
  const counts = story.mentions.filter((mention) => !isMoney(mention));
  const buyers = namesIn(
    story.clauses
      .filter(({ verb }) => is(verb, 'buy|spend|pay|order|have'))
      .flatMap(({ subject }) => (has(subject, 'and') ? [] : subject)),
  );
  const isCost = ({ clause, about }: Mention): boolean =>
    is(clause.verb, 'cost|buy|pay|order|be|purchase|pick') && !has(about, `${TOTAL}|sell|earn|save`);
  if (
    prices.length === 0 ||
    asksRest !== (purse !== undefined) ||
    buyers.length > 1 ||
    !prices.every(isCost) ||
    counts.some(({ per, clause }) => per || is(clause.verb, 'sell|eat|lose|give|return|have'))
  )
    return undefined;
  if (
    !asksRest &&
    (!has(query.words, 'spend|pay|cost') ||
      prices.length + counts.length < 2 ||
      (prices.length === 1 && !prices[0]?.per))
  )
    return undefined;
  const bought = prices.flatMap(({ about }) => about);
  const singledOut = beyond(
    query.words,
    counts.filter(({ clause }) => clause.isQuestion).flatMap(({ noun }) => noun),
  ).filter(
    (word) => word.class === 'open' && shares([word], bought) && !prices.every(({ about }) => shares([word], about)),
  );
  const parts = singledOut.length > 0 ? undefined : costsOf(model, prices, counts);
  if (!parts) return undefined;
  const unit = (purse ?? prices.find((price) => price.unit !== '¢') ?? prices[0])?.unit;
  const total =
    parts.length > 1 || !purse ? model.unknown({ measure: 'value', isTotal: true, unit }, 'C') : (parts[0] as Expr);
  if (total !== parts[0]) model.state({ kind: 'total', parts, whole: total });
  const shop = query.words.slice(indexOf(query.words, 'at the'));
  if (has(query.words, 'at the') && is(shop.at(-1), 'store|shop|market|mall') && !has(story.told, 'at'))
    model.cover(shop);
  model.allow('each', 'rest').know('spend|pay|change|receive|buy|cost');
  if (!purse) return model.find(total);
  const rest = model.unknown({ measure: 'rest', unit, values: 'positive' }, 'x');
  return model
    .state({ kind: 'change', from: model.given(purse, { measure: 'before', unit }), to: rest, falls: [total] })
    .find(rest);
};
