import { call, difference, ONE, product, relation, sum } from '../../../../expr/build.js';
import type { Comparison, Expr } from '../../../../expr/tree.js';
import { kindsFrom, only } from '../kinds.js';
import { isPlural } from '../lexicon/inflection.js';
import type { Description, Model, Situation } from '../model.js';
import {
  isMoney,
  isPercent,
  isTime,
  type Mention,
  nounAt,
  type Thing,
  unitOf,
  unitSpelled,
} from '../syntax/mentions.js';
import type { Query } from '../syntax/questions.js';
import type { Story } from '../syntax/story.js';
import { has, indexOf, is, labelOf, shares, type Words } from '../syntax/words.js';
import { describe, isSameThing, isSought, sameSentence } from '../things.js';

const AT_MOST = 'at most|no more than|not more than|maximum|up to|budget|within|limit|afford|exceed|under|capacity';
const AT_LEAST = 'at least|no less than|minimum|enough';
const EXPENSE = 'expense|expenses|overhead';
const PAYS = 'cost|charge|fee|bill|fare|rent|pay';
const EARNS = 'earn|salary|make|sell|profit|save|wage|commission|offer|raise|job';
const VOCABULARY = `member|${PAYS}|${EARNS}|maximum|minimum|greatest|largest|least|most|enough|stay|safely|buy|attend|afford|invite|spend|high|new|next|budget|order|equal|same|cheaper|plan|company|travel|drive|ride|rent|able|total|owe|trip|keep|use|limit`;

const labelFor = ({ noun, after, before, clause }: Mention): string =>
  labelOf(
    noun.length > 0
      ? noun
      : is(after[0], 'for|in')
        ? nounAt(after.slice(1))
        : is(clause.verb, 'be')
          ? clause.subject
          : nounAt(before.slice(-3)),
  );

/** The rate that what is asked is charged or earned at. */
function variableRates(story: Story, query: Query): Mention[] {
  return story.mentions.filter((mention) => {
    if (isPercent(mention)) return has(story.words, 'sales|sell') && has(query.words, 'sales|sell');
    const { per } = mention;
    // "70-pound crates" weigh that each.
    if (!per && mention.unit && !isMoney(mention) && isPlural(mention.noun.at(-1)?.text ?? ''))
      return shares(query.noun, mention.noun);
    if (!per)
      return (
        story.mentions.every((other) => !other.per || isTime(other.per)) &&
        !isTime(query) &&
        is(mention.after[0], 'for') &&
        is(mention.after[1], 'a|an') &&
        isMoney(mention) &&
        has(mention.about, 'charge|earn')
      );
    const isOfPeople = has(per.noun, 'person|guest|head') && has(query.noun, 'person|guest|friend|child|student');
    return (
      isOfPeople ||
      (per.unit || per.noun.length > 0
        ? query.sought !== 'other' && isSought(query, per)
        : shares(query.noun, mention.about) || (query.noun.length === 0 && has(query.clause.words, 'how many')))
    );
  });
}

/** A fee by the month is paid just once only where the story speaks of no longer time. */
function isOfOnePeriod({ words }: Story, fees: readonly Mention[]): boolean {
  const longer = ['days', 'weeks', 'months', 'years'];
  const own = fees.map(({ per }) => longer.indexOf(per?.unit ?? '')).filter((at) => at >= 0);
  return (
    own.length === 0 ||
    words.every(
      (word) => longer.indexOf(word.lemma === 'weekend' ? 'weeks' : (unitSpelled(word) ?? '')) <= Math.max(...own),
    )
  );
}

/** A fixed amount, or a price times a count that the story gives. */
function fixedAmount(
  model: Model,
  mention: Mention,
  counts: readonly Mention[],
  unit: string | undefined,
): Expr | undefined {
  const { per } = mention;
  const size = model.given(mention, { measure: 'amount', label: labelFor(mention), unit });
  if (!per || (isTime(per) && counts.length === 0)) return size;
  const count =
    only(counts.filter((each) => isSameThing(each, per) && each.unit === per.unit)) ??
    (has(per.noun, 'person') ? only(counts.filter((each) => !each.unit)) : undefined);
  return count && product(model.given(count, describe(count)), size);
}

function countedThing(query: Query, rate: Mention): Description {
  if (isPercent(rate)) return { label: 'sales', isTotal: true, measure: 'amount', values: 'positive' };
  const per: Thing = rate.per?.unit ? rate.per : query;
  return per.unit
    ? { ...describe(per), values: /^(?:days|weeks|months)$/.test(per.unit) ? 'whole' : 'positive' }
    : { measure: 'count', label: labelOf(query.noun) || unitOf(rate.per ?? query), values: 'whole' };
}

function termOf(model: Model, rate: Mention, count: Expr, unit: string | undefined, label = ''): Expr {
  const each = model.given(
    rate,
    isPercent(rate)
      ? { measure: 'percentage', label: 'sales' }
      : { measure: 'each', label, unit: rate.per?.unit ? `${unit}/${rate.per.unit}` : unit },
  );
  return product(isPercent(rate) ? call('percent', each) : each, count);
}

/** So much down and so much each, against a budget, a target or a bill. */
export const budget: Situation = (story, model) => {
  const query = only(story.queries);
  const rate = query && only(variableRates(story, query));
  if (
    !query ||
    !rate ||
    query.difference ||
    story.comparings.some(({ mentions }) => mentions.length > 0 && !has(mentions[0]?.before ?? [], 'no'))
  )
    return undefined;
  const isAmount = (mention: Mention): boolean =>
    mention !== rate &&
    (isPercent(rate) ? isMoney(mention) : isSameThing({ unit: rate.unit, noun: [] }, { unit: mention.unit, noun: [] }));
  const amounts = story.mentions.filter(
    (mention, at) =>
      isAmount(mention) &&
      story.mentions.findIndex((other) => other.size.equals(mention.size) && isAmount(other)) === at,
  );
  const unit = amounts.find((mention) => mention.unit !== '¢')?.unit;
  const counts = model.headcount(1).unused.filter((mention) => mention !== rate && !isAmount(mention));
  model.use(...story.mentions.filter((mention) => isAmount(mention) && !amounts.includes(mention)));
  const periods = new Set(
    amounts.flatMap(({ per, about }) => (per && isTime(per) ? per.unit : has(about, 'monthly') ? 'months' : [])),
  );
  const asked = story.clauses.filter((clause) => sameSentence({ clause }, query)).flatMap(({ words }) => words);
  const said = (mention: Mention): Words => [...mention.clause.subject, ...mention.before];
  const isCap = (mention: Mention): boolean =>
    has(
      [...said(mention), ...mention.noun, ...mention.after.slice(0, 2)],
      `${AT_MOST}|without spending|without going|to spend|to buy|less than`,
    ) ||
    (is(mention.clause.verb, 'have') && has(asked, 'can|could'));
  const needs =
    has(asked, `must|need|should|${AT_LEAST}|more than`) &&
    has(story.words, EARNS) &&
    !amounts.some((mention) => has(mention.before, 'at most|no more than'));
  if (amounts.length === 0 || !unit || periods.size > 1 || (!rate.unit && !isPercent(rate))) return undefined;

  const count = model.unknown({ ...countedThing(query, rate), ...(isPercent(rate) && { unit }) }, 'nx');
  const included = only(
    counts.filter(
      (mention) => has(mention.before, 'up to|first|include') && has(rate.about, 'additional|extra|after|over'),
    ),
  );
  // "$40 for the first hour and $25 for each additional hour".
  const isFurther = !included && has(rate.about, 'each additional|each extra|per additional|per extra');
  const first = isFurther
    ? only(
        amounts.filter(
          ({ after }) =>
            has(after.slice(0, 3), 'the first') && rate.per?.unit && unitSpelled(after[3]) === rate.per.unit,
        ),
      )
    : undefined;
  if ((isFurther && !first) || !isOfOnePeriod(story, amounts)) return undefined;
  const extra = included
    ? difference(count, model.given(included, describe(included)))
    : first
      ? difference(count, ONE)
      : count;
  const variable = termOf(model, rate, extra, unit);
  const size = (mention: Mention): Expr | undefined =>
    fixedAmount(
      model,
      mention,
      counts.filter((each) => each !== included),
      unit,
    );
  const isBeside = (mention: Mention): boolean =>
    sameSentence(mention, rate) &&
    has(
      story.clauses.filter((clause) => sameSentence({ clause }, rate)).flatMap(({ words }) => words),
      'plus|and|fee|additional',
    );
  let [own, against]: [Mention[], Mention[]] = [[], []];
  let op: Comparison;
  if (needs) {
    const isIncome = (mention: Mention): boolean =>
      !has(said(mention), `${EXPENSE}|cost|${AT_LEAST}|need`) &&
      (isBeside(mention) || has(mention.about, 'savings|saved|already|budgeted|have'));
    [own, against] = [amounts.filter(isIncome), amounts.filter((mention) => !isIncome(mention))];
    const isNeed = (mention: Mention): boolean =>
      has(mention.about, `${EXPENSE}|cost|${AT_LEAST}|need|want|more than|goal|pay`);
    if (!against.every(isNeed) || has(rate.about, 'cost|spend')) return undefined;
    op = has(asked, 'more than') && !has(asked, AT_LEAST) ? '>' : '>=';
  } else {
    const caps = amounts.filter(isCap);
    const bill =
      caps.length === 0
        ? only(amounts.filter((mention) => !isBeside(mention) && has(mention.about, `${PAYS}|total|spend|earn|come`)))
        : undefined;
    against = bill ? [bill] : caps;
    own = amounts.filter((mention) => !against.includes(mention));
    if (
      against.length !== 1 ||
      own.some(
        (mention) =>
          !isBeside(mention) &&
          !has(mention.about, `${PAYS}|buy|spend`) &&
          (isMoney(mention) || !sameSentence(mention, rate)),
      ) ||
      (bill && own.length === 0)
    )
      return undefined;
    if (!bill && !has(asked, `can|could|maximum|most|greatest|afford`)) return undefined;
    op = bill ? '=' : has(said(against[0] as Mention), 'less than|under') ? '<' : '<=';
  }
  const [left, right] = [own, against].map((mentions) => mentions.map(size));
  if (
    !left ||
    !right?.length ||
    !left.every((each) => each !== undefined) ||
    !right.every((each) => each !== undefined)
  )
    return undefined;
  model.state({ kind: 'relation', holds: relation(sum(...left, variable), op, sum(...right)) });
  model
    .allow('each', 'bound', 'addition', 'comparison')
    .cover(
      story.words.filter(
        (word, at) =>
          is(word, 'rest') ||
          (is(word, 'no|not|without') && has(story.words.slice(at + 1, at + 3), 'more|less|exceed|exceeding|over')),
      ),
    )
    .know(VOCABULARY)
    .cover(rate.per ? query.words.filter((word) => word.class === 'verb') : query.noun);
  if (has(story.words, 'off|free|minus') || (op === '=' && has(story.words, 'than|least|most'))) return undefined;
  return op === '=' ? model.find(count) : model.ask({ kind: 'limit', measure: count });
};

/** So much down and so much each, for a number that is given. */
export const fare: Situation = (story, model) => {
  const query = only(story.queries);
  const isCountOf = (rate: Mention, other: Mention): boolean =>
    isPercent(rate)
      ? has(rate.about, 'commission|sales|sell') &&
        isMoney(other) &&
        !sameSentence(other, rate) &&
        has([...other.noun, ...other.after, ...other.before.slice(-3)], 'sales|sell')
      : isMoney(rate) && rate.per !== undefined && isSameThing(other, rate.per);
  const rate = only(story.mentions.filter((mention) => story.mentions.some((other) => isCountOf(mention, other))));
  const count = rate && only(story.mentions.filter((mention) => isCountOf(rate, mention)));
  const fee = only(story.mentions.filter((mention) => mention !== rate && mention !== count));
  if (
    !query ||
    !rate ||
    !count ||
    !fee ||
    !isMoney(fee) ||
    !sameSentence(fee, rate) ||
    query.difference ||
    !/^(?:money|other)$/.test(query.sought)
  )
    return undefined;
  const joined = story.clauses.filter((clause) => sameSentence({ clause }, rate)).flatMap(({ words }) => words);
  if (
    !has(joined, 'plus|fee|flat|fixed|base') ||
    (isPercent(rate) && (has(joined, 'over|above|beyond') || has(query.words, 'commission'))) ||
    has(story.words, 'first|additional|extra|off|free|change') ||
    (fee.per && !isTime(fee.per))
  )
    return undefined;
  if (!isOfOnePeriod(story, [fee]) || has(count.clause.subject, 'each|both|and')) return undefined;
  const unit = fee.unit;
  const total = model.unknown({ measure: 'value', isTotal: true, unit }, 'C');
  const parts = [
    model.given(fee, { measure: 'amount', label: labelFor(fee), unit }),
    termOf(
      model,
      rate,
      model.given(count, isPercent(rate) ? { label: 'sales' } : describe({ ...count, unit: rate.per?.unit })),
      unit,
    ),
  ];
  return model.state({ kind: 'total', parts, whole: total }).allow('each', 'addition').know(VOCABULARY).find(total);
};

/** Two plans, each so much down and so much each: where do they cost the same? */
export const rivalPlans: Situation = (story, model) => {
  const query = only(story.queries);
  const rates = query ? variableRates(story, query) : [];
  const fees = story.mentions.filter((mention) => !rates.includes(mention) && !(mention.isSpelled && !mention.unit));
  const [first, second] = rates as [Mention, Mention];
  if (
    !query ||
    rates.length !== 2 ||
    !has(query.words, 'same|equal') ||
    fees.length === 0 ||
    fees.length > 2 ||
    !fees.every(isMoney)
  )
    return undefined;
  const unit = fees[0]?.unit;
  const isFirst = (fee: Mention): boolean | undefined =>
    fee.clause === first.clause || fee.clause === second.clause
      ? first.clause === second.clause
        ? undefined
        : fee.clause === first.clause
      : sameSentence(fee, first) === sameSentence(fee, second)
        ? fee.span[0] < first.span[0]
          ? true
          : fee.span[0] < second.span[0]
            ? false
            : undefined
        : sameSentence(fee, first);
  const sides = fees.map(isFirst);
  if (
    sides.includes(undefined) ||
    (sides.length === 2 && sides[0] === sides[1]) ||
    first.per?.unit !== second.per?.unit
  )
    return undefined;
  const kinds = kindsFrom(rates.map(({ clause }) => clause.subject));
  const count = model.unknown({ ...countedThing(query, first), ...(isPercent(first) && { unit }) }, 'nx');
  const plans = rates.map((rate, at) => {
    const label = kinds?.[at]?.label || `#${at + 1}`;
    const fee = fees.find((_, place) => sides[place] === (at === 0));
    const falls = is(rate.clause.verb, 'spend|withdraw|lose') && fee !== undefined && is(fee.clause.verb, 'have|start');
    const term = termOf(model, rate, count, unit, label);
    return fee ? (falls ? difference : sum)(model.given(fee, { measure: 'amount', label, unit }), term) : term;
  });
  model
    .state({ kind: 'relation', holds: relation(plans[0] as Expr, '=', plans[1] as Expr) })
    .headcount(2)
    .allow('each', 'addition')
    .know(VOCABULARY);
  model.cover(
    story.words.filter(
      (word, at) => is(word, 'other') || (is(word, 'no') && indexOf(story.words.slice(at, at + 4), 'fee|charge') > 0),
    ),
  );
  return model.cover(query.words.filter((word) => word.class === 'open' && !query.noun.includes(word))).find(count);
};
