import { neg, product, sum } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import { hasOneDoer } from '../coherence.js';
import { only } from '../kinds.js';
import type { Situation } from '../model.js';
import { isMoney, type Mention, nounAt } from '../syntax/mentions.js';
import { beyond, conjunctsOf, has, headOf, indexOf, is, labelOf, shares } from '../syntax/words.js';
import {
  countTogether,
  describe,
  isSameThing,
  isSought,
  isWhole,
  listsUnnumbered,
  sameSentence,
  TOTAL,
} from '../things.js';
import { isAlike, isPlain, type Lot, lotsIn, sizeOf } from './lots.js';
import { deedOf, effectOf, hasOneHolder } from './stock.js';

const NOT = "not|'t";

/** A bill, less what is known to be on it, is for so many of one thing: what did each cost? */
export const eachOfRest: Situation = (story, model) => {
  const query = only(story.queries);
  const lots = lotsIn(story).filter(({ each }) => !(each.clause.isQuestion && each.size.isOne));
  const count = only(lots.filter(({ each }) => !isMoney(each)))?.each;
  const isBill = ({ clause, about, after }: Mention): boolean =>
    has(about, TOTAL) || (is(clause.verb, 'spend') && !is(after[0], 'on|for'));
  const bill = only(lots.filter(({ each }) => isMoney(each) && isBill(each)))?.each;
  const known = lots.filter(({ each }) => each !== count && each !== bill);
  if (
    !query ||
    !count ||
    !bill ||
    known.length === 0 ||
    query.difference ||
    !hasOneDoer(story) ||
    story.comparings.length > 0
  )
    return undefined;
  const asksOne =
    (query.per !== undefined || story.mentions.length > lots.length || has(query.words, 'one|a')) &&
    has(query.words, 'cost|price') &&
    shares(count.noun, query.words);
  const isBought = ({ each, count: many }: Lot): boolean =>
    is(each.clause.verb, 'buy|cost') &&
    (many !== undefined || !each.per) &&
    (each.clause === count.clause ? each.group !== count.group : !shares(count.noun, each.about));
  if (
    !asksOne ||
    story.mentions.some(({ clause }) => listsUnnumbered(clause)) ||
    !isWhole(count) ||
    !is(count.clause.verb, 'buy') ||
    !known.every(isBought)
  )
    return undefined;
  const { unit } = bill;
  const price = model.unknown({ measure: 'price', label: headOf(count.noun)?.lemma, unit, values: 'positive' }, 'p');
  const parts = known.map((lot) =>
    sizeOf(model, lot, {
      measure: 'price',
      label: lot.each.before.findLast(({ class: kind }) => kind === 'open')?.text,
      unit,
    }),
  );
  return model
    .state({
      kind: 'total',
      parts: [...parts, product(model.given(count, describe(count)), price)],
      whole: model.given(bill, { measure: 'value', isTotal: true, unit }),
    })
    .headcount(1)
    .allow('each')
    .know('cost')
    .find(price);
};

/** "14 red, 22 blue and some green, 50 in all": how many are the "some"? */
export const unnumberedPart: Situation = (story, model) => {
  const query = only(story.queries);
  const whole = only(story.mentions.filter(({ about }) => has(about, TOTAL)));
  const parts = story.mentions.filter((each) => each !== whole);
  const clause = parts[0]?.clause;
  if (!query || !whole || !clause || query.difference || query.per || !hasOneDoer(story) || story.comparings.length > 0)
    return undefined;
  const some = nounAt(clause.words.slice(indexOf(clause.words, 'and some') + 2));
  const isListed = (each: Mention): boolean =>
    each.clause === clause && isWhole(each) && !each.per && beyond(some, each.noun).length > 0;
  const isOfAll =
    countTogether([...parts, { noun: some }], whole) && conjunctsOf(clause.words).length === parts.length + 1;
  if (
    !has(clause.words, 'and some') ||
    !parts.every(isListed) ||
    !isOfAll ||
    whole.clause === clause ||
    beyond(some, query.noun).length > 0
  )
    return undefined;
  const rest = model.unknown({ ...describe({ noun: some }), values: 'whole' }, 'x');
  return model
    .state({
      kind: 'total',
      parts: [...parts.map((each) => model.given(each, describe(each))), rest],
      whole: model.given(whole, { ...describe(whole), isTotal: true }),
    })
    .allow('vague')
    .find(rest);
};

/** "120 of them are red. How many are not red?", or "The rest are blue. How many are blue?" */
export const complement: Situation = (story, model) => {
  const query = only(story.queries);
  const lots = lotsIn(story);
  const [whole, part, more] = lots.map(({ each }) => each);
  if (
    !query ||
    !whole ||
    !part ||
    more ||
    lots[1]?.count ||
    query.difference ||
    query.per ||
    story.comparings.length > 0
  )
    return undefined;
  const isSubset =
    lots.every(({ each, count }) => isWhole(each) && (!each.per || count)) &&
    part.clause !== whole.clause &&
    part.span[1] <= (part.clause.verb?.span[0] ?? 0) &&
    isAlike(whole, part) &&
    part.size.compare(whole.size.mul(lots[0]?.count?.size ?? Rational.ONE)) < 0;
  if (!isSubset || !is(whole.clause.verb, 'be|have') || beyond(query.noun, whole.noun).length > 0) return undefined;
  const [said, asked] = [beyond(part.about, whole.about), beyond(query.words, whole.about)];
  const others = story.clauses.find(
    ({ subject, isQuestion }) => !isQuestion && has(subject, 'the rest|the others|the remaining'),
  );
  const isDenied =
    has(query.words, NOT) && !has(part.about, NOT) && beyond(said, asked).length + beyond(asked, said).length === 0;
  const isTheRest =
    others !== undefined &&
    !has(others.words, 'and|or') &&
    !has(query.words, NOT) &&
    beyond(asked, others.words).length === 0 &&
    beyond(asked, said).length > 0;
  const isVacant =
    said.length === 1 &&
    asked.length === 1 &&
    has(said, 'fill|taken|occupied') &&
    has(asked, 'empty|vacant') &&
    !has([...query.words, ...part.about], NOT);
  if (asked.length === 0 || (!isDenied && !isTheRest && !isVacant)) return undefined;
  const rest = model.unknown({ measure: 'rest', values: 'whole' }, 'x');
  return model
    .state({
      kind: 'total',
      parts: [model.given(part, { measure: 'amount', label: labelOf(said) }), rest],
      whole: sizeOf(model, lots[0] as Lot, { ...describe(whole), isTotal: true }),
    })
    .cover(query.words)
    .allow('rest', 'each')
    .find(rest);
};

/** Gains and losses with no amount to start from, or the same one for each of many: what do they come to? */
export const netChange: Situation = (story, model) => {
  const query = only(story.queries);
  if (!query || query.difference || query.per || story.comparings.length > 0) return undefined;
  if (!has(query.words, 'net|total|overall') || !has(query.words, 'change|effect') || !story.mentions.every(isPlain))
    return undefined;
  const changes = story.mentions.filter(({ unit }) => unit);
  const [first] = changes;
  const count = story.mentions.find(({ unit }) => !unit);
  if (
    !first ||
    !changes.every(
      (each) => isAlike(first, each) && !each.per?.unit && (each.per !== undefined) === (count !== undefined),
    )
  )
    return undefined;
  if (
    count
      ? changes.length > 1 ||
        (first.per?.noun.length ? !shares(first.per.noun, count.noun) : count.clause !== first.clause)
      : !hasOneHolder(story, query)
  )
    return undefined;
  const terms = changes.map((each) => {
    const effect = effectOf({ each }, isMoney(each));
    const size = sizeOf(model, { each, count }, { measure: 'amount', label: deedOf(each)?.text, unit: first.unit });
    return effect === 'rises' ? size : effect === 'falls' ? neg(size) : undefined;
  });
  if (!terms.every((term) => term !== undefined)) return undefined;
  const net = model.unknown({ label: 'overall change', unit: first.unit }, 'x');
  return model
    .state({ kind: 'is', measure: net, value: sum(...terms) })
    .allow('each')
    .know('net|overall|change|effect|portfolio|average')
    .find(net);
};

/** So many fill some equal vehicles or rooms, and a few go elsewhere: how many are in each? */
export const filledWithSomeOver: Situation = (story, model) => {
  const query = only(story.queries);
  const [whole, count, over, more] = story.mentions;
  if (
    !query?.per ||
    !whole ||
    !count ||
    !over ||
    more ||
    query.difference ||
    !story.mentions.every((each) => isWhole(each) && !each.per)
  )
    return undefined;
  const isFilled =
    has(count.clause.words, 'be fill|be full') && shares(count.noun, query.per.noun) && sameSentence(count, over);
  const isElsewhere =
    has(over.after, 'in|by|left over') && !shares(count.noun, over.about) && !has(over.about, 'each|more');
  if (!isFilled || !isElsewhere || !isSameThing(whole, over) || !isSought(query, whole)) return undefined;
  const each = model.unknown({ measure: 'each', label: labelOf(query.noun), values: 'whole' }, 'n');
  const parts = [product(model.given(count, describe(count)), each), model.given(over, { measure: 'rest' })];
  return model
    .state({ kind: 'total', parts, whole: model.given(whole, { ...describe(whole), isTotal: true }) })
    .allow('each', 'rest')
    .find(each);
};
