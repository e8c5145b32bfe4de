import { call, decimal, product } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { type Kind, kindsFrom, kindsIn, kindsOf, only } from '../kinds.js';
import { isPlural, plural } from '../lexicon/inflection.js';
import type { Description, Model, Situation } from '../model.js';
import { isMoney, isPercent, isTime, type Mention, unitOf } from '../syntax/mentions.js';
import type { Story } from '../syntax/story.js';
import { has, headOf, is, keyOf, type Words } from '../syntax/words.js';
import { TOTAL } from '../things.js';
import { COINS } from './coins.js';
import { sidesOf } from './links.js';

const BLENDS =
  'dilute|use|make|get|want|need|obtain|produce|result|resulting|total|average|mixture|mix|blend|overall|sell|yield|create|form';

/** Things of several kinds, each worth so much apiece. */
interface Table {
  readonly kinds: readonly Kind[];
  /** For each kind its mention, or for a coin its worth. */
  readonly rates: readonly (Mention | Rational)[];
  /** What the whole is worth apiece. */
  readonly blend?: Mention;
  readonly of: 'price' | 'interest-rate' | 'strength';
}

/** Whether an amount of money is the price of one: "$3 a gallon", "$8 tickets", "tickets cost $8". */
function isUnitPrice(mention: Mention, story: Story): boolean {
  const { per, noun, clause, before, group } = mention;
  if (!isMoney(mention) || has([...before, ...clause.subject], `${TOTAL}|value|receipt`)) return false;
  const isAlone = story.mentions.every(
    (other) => other === mention || other.clause !== clause || other.group !== group,
  );
  const isAttribute = noun.length > 0 && !is(noun[0], 'of|worth') && !is(noun[0], 'last|one');
  const isListed =
    mention.after.length === 0 &&
    noun.length === 0 &&
    story.mentions.some(
      (next) =>
        next.clause === clause &&
        next.span[0] > mention.span[0] &&
        isMoney(next) &&
        next.noun.length > 0 &&
        next.before.length === 1,
    );
  const isPrice =
    is(clause.verb, 'cost|charge') ||
    (is(clause.verb, 'be|sell|pay') &&
      (has(clause.subject, 'price|ticket|admission|fee') ||
        (is(clause.verb, 'be|sell') && has(before, 'for|at') === is(clause.verb, 'sell'))));
  return per !== undefined || isAttribute || isListed || (isPrice && isAlone && !has(before, 'worth'));
}

function coinTable(story: Story): Table | undefined {
  const coins = [
    ...new Set(story.told.flatMap((word) => (word.lemma in COINS && isPlural(word.text) ? word.lemma : []))),
  ];
  if (coins.length < 2) return undefined;
  const keyFor = (coin: string): string => keyOf(story.told.find((word) => word.lemma === coin) as Words[number]);
  return {
    kinds: coins.map((coin) => ({ label: plural(coin), keys: new Set([keyFor(coin)]) })),
    rates: coins.map((coin) => Rational.fromDecimal(COINS[coin] as string)),
    of: 'price',
  };
}

/** Of three sums of money, two are prices if so many things at those prices could come to the third. */
function pricesBySize({ mentions, comparings, words }: Story): Mention[] | undefined {
  if (has(words, 'profit|loss|discount|tax|commission|tip')) return undefined;
  const count = only(mentions.filter((each) => !isMoney(each) && !(each.isSpelled && each.size.toNumber() <= 2)));
  const sums = mentions.filter(isMoney);
  const sizes = sums
    .filter((each, at) => sums.findIndex(({ size }) => size.equals(each.size)) === at)
    .sort((a, b) => a.size.compare(b.size));
  const [low, high, total, more] = sizes;
  if (
    !count ||
    count.unit ||
    !low ||
    !high ||
    !total ||
    more ||
    comparings.length > 0 ||
    sums.some(({ unit }) => unit !== low.unit)
  )
    return undefined;
  const isBetween =
    low.size.mul(count.size).compare(total.size) < 0 && total.size.compare(high.size.mul(count.size)) < 0;
  return isBetween ? sums.filter((each) => !each.size.equals(total.size)) : undefined;
}

function statedTable(story: Story): Table | undefined {
  const linking = new Set(story.comparings.flatMap(({ mentions }) => mentions));
  const percents = story.mentions.filter((mention) => isPercent(mention) && !linking.has(mention));
  const listed =
    percents.length > 1
      ? percents
      : (pricesBySize(story) ??
        story.mentions.filter((mention) => !linking.has(mention) && isUnitPrice(mention, story)));
  // The same rate may be said again in the question.
  const all = listed.filter((mention, at) => listed.findIndex(({ size }) => size.equals(mention.size)) === at);
  const middle = all.length === 3 ? all.toSorted((a, b) => a.size.compare(b.size))[1] : undefined;
  const isBlended = percents.length > 1 || middle?.clause.isQuestion || has(story.words, 'mix|mixture|blend|combine');
  const blend =
    middle &&
    isBlended &&
    has(
      story.clauses.filter(({ sentence }) => sentence === middle.clause.sentence).flatMap(({ words }) => words),
      BLENDS,
    )
      ? middle
      : undefined;
  const rates = all.filter((mention) => mention !== blend);
  // What is to be made lies between the two that go into it, or else it cannot be made.
  if (blend && rates.some(({ before }) => has(before.slice(-3), 'to get|to make|to obtain|to produce')))
    return undefined;
  if (rates.length < 2 || rates.length > 3) return undefined;
  const of = percents.length < 2 ? 'price' : story.mentions.some(isMoney) ? 'interest-rate' : 'strength';
  const ownWords = ({ noun, before, after, about, clause }: Mention): Words =>
    rates.every((rate) => rate.noun.length > 0) && of === 'price'
      ? noun
      : clause.isQuestion
        ? [...before, ...noun, ...after]
        : about;
  // In "$5 and $10 bills" the kinds have no names but their prices.
  const isByPrice =
    rates.every(({ clause }) => clause === rates[0]?.clause) &&
    rates[0]?.after.length === 0 &&
    rates[0].noun.length === 0 &&
    rates.at(-1)?.noun.length !== 0;
  const named = of === 'strength' || (of === 'price' && isByPrice) ? undefined : kindsFrom(rates.map(ownWords));
  const noun = (rate: Mention): string =>
    headOf([...rate.noun, ...(rates.at(-1)?.noun ?? [])].filter((word) => !is(word, 'worth')))?.text ?? '';
  const byRate = (rate: Mention): string =>
    `${isPercent(rate) ? `${rate.size.toDecimal()}%` : rate.unit === '¢' ? `$${rate.size.div(Rational.of(100)).toFixed(2)}` : `${rate.unit}${rate.size.toDecimal()}`} ${of === 'interest-rate' ? 'account' : noun(rate)}`.trim();
  const isNamed = named?.every(({ keys }) => keys.size > 0);
  return {
    kinds: rates.map((rate, at) => (isNamed && named?.[at]) || { label: byRate(rate), keys: new Set<string>() }),
    rates,
    blend,
    of,
  };
}

/** The kind of a rate that stands right beside an amount, as in "20 litres of a 30% solution". */
function kindBeside({ rates, blend }: Table, mention: Mention, story: Story): number | 'blend' | undefined {
  const next = story.mentions[story.mentions.indexOf(mention) + 1];
  if (
    !next ||
    next.clause !== mention.clause ||
    next.group !== mention.group ||
    !next.before.every((word) => is(word, 'of|a|an|the|at|in') || mention.noun.includes(word))
  )
    return undefined;
  const isSame = (rate: Mention | Rational | undefined): boolean =>
    rate !== undefined && !(rate instanceof Rational) && rate.size.equals(next.size) && rate.unit === next.unit;
  return isSame(blend) ? 'blend' : rates.some(isSame) ? rates.findIndex(isSame) : undefined;
}

function kindsAsked(table: Table, story: Story): number[] | undefined {
  const asked = story.queries.map((query) => {
    const { words, clause, sought } = query;
    const isRate = (mention: Mention) => (rate: Mention | Rational) =>
      !(rate instanceof Rational) && rate.size.equals(mention.size) && rate.unit === mention.unit;
    const inside = story.mentions.filter(
      (mention) =>
        mention.clause === clause &&
        kindBeside(table, story.mentions[story.mentions.indexOf(mention) - 1] ?? mention, story) === undefined,
    );
    const byRate = inside.flatMap((mention) =>
      table.rates.some(isRate(mention)) ? table.rates.findIndex(isRate(mention)) : [],
    );
    const named = byRate.length > 0 ? byRate : kindsIn(table.kinds, words);
    if (!/^(?:thing|other|money)$/.test(sought)) return undefined;
    return has(words, 'each|both') && (query.noun.length === 0 || named.length !== 1)
      ? table.kinds.map((_, at) => at)
      : named.length > 0
        ? named
        : undefined;
  });
  return asked.every((each) => each !== undefined) ? [...new Set(asked.flat())] : undefined;
}

function addRows({ kinds, rates, of }: Table, model: Model, counted: Description, worth: Description) {
  const counts = kinds.map(({ label }, at) =>
    model.unknown({ ...counted, label }, /^[a-z]/i.test(label) && counted.measure === 'count' ? '' : 'xyz'.slice(at)),
  );
  const values = kinds.map(({ label }, at) => {
    const rate = rates[at] as Mention | Rational;
    const each =
      rate instanceof Rational
        ? decimal(rate, 2)
        : model.given(rate, { label, measure: of, unit: of === 'price' ? worth.unit : '%' });
    const total = model.unknown({ ...worth, label }, 'UVW');
    model.state({
      kind: 'rate',
      total,
      rate: of === 'price' ? each : call('percent', each),
      count: counts[at] as Expr,
    });
    return total;
  });
  return { counts, values };
}

/** Coins, tickets, mixtures and investments: how much there is of each kind, from what they come to together. */
export const priced: Situation = (story, model) => {
  const table = coinTable(story) ?? statedTable(story);
  if (!table) return undefined;
  const { kinds, rates, blend, of } = table;
  const isRate = (mention: Mention): boolean =>
    [...rates, blend].some(
      (rate) =>
        rate &&
        !(rate instanceof Rational) &&
        rate.unit === mention.unit &&
        rate.size.equals(mention.size) &&
        (isPercent(mention) || isUnitPrice(mention, story) || pricesBySize(story) !== undefined),
    );
  const linking = new Set(story.comparings.flatMap(({ mentions }) => mentions));
  model
    .use(
      ...story.mentions.filter(
        (mention) => isRate(mention) || (of === 'interest-rate' && mention.unit === 'years' && mention.size.isOne),
      ),
    )
    .headcount(kinds.length);
  const amounts = model.unused.filter((mention) => !linking.has(mention));
  if (amounts.some((mention) => isTime(mention) || (mention.per && !isTime(mention.per)))) return undefined;

  const currency = story.mentions.find((mention) => isMoney(mention) && mention.unit !== '¢')?.unit ?? '$';
  const measured = [...story.queries, ...amounts, ...story.mentions.flatMap(({ per }) => per ?? [])].find(
    (thing) => thing.unit && !isMoney(thing) && !isTime(thing),
  )?.unit;
  const counted: Description =
    of === 'interest-rate'
      ? { measure: 'principal', unit: currency, values: 'positive' }
      : measured
        ? { measure: 'amount', unit: measured, values: 'positive' }
        : { measure: 'count', values: 'whole' };
  const worth: Description =
    of === 'strength'
      ? { measure: 'content', unit: measured }
      : { measure: of === 'price' ? 'value' : 'interest', unit: currency };
  const { counts, values } = addRows(table, model, counted, worth);

  for (const comparing of story.comparings) {
    const sides = sidesOf(comparing, story);
    const inside = story.mentions.filter((mention) => mention.clause === comparing.clause && isRate(mention));
    const byRate = inside.map((mention) =>
      rates.findIndex((rate) => !(rate instanceof Rational) && rate.size.equals(mention.size)),
    );
    const [left, right] =
      byRate.length === 2 ? byRate : [sides.left, sides.right].map((words) => only(kindsIn(kinds, words)));
    const isOfCounts =
      of !== 'price' ||
      (!isMoney({ unit: comparing.unit, noun: [] }) && !has(comparing.left, 'value|cost|price|worth'));
    if (
      left === undefined ||
      right === undefined ||
      left === right ||
      !isOfCounts ||
      (of === 'interest-rate' && has(comparing.left, 'interest|earn'))
    )
      return undefined;
    model.compare(comparing, counts[left] as Expr, counts[right] as Expr, counted.unit);
  }
  let whole: Expr | undefined;
  for (const mention of amounts) {
    const beside = kindBeside(table, mention, story);
    const isWorth =
      of === 'interest-rate'
        ? has(
            [...mention.clause.subject, ...mention.noun, ...mention.after.slice(0, 3), ...mention.before.slice(-4)],
            'interest|earn|income|return',
          )
        : isMoney(mention);
    const isMade = has(mention.before.slice(-3), 'to make|to get|to obtain|to produce');
    const named = typeof beside === 'number' ? [beside] : beside || isWorth || isMade ? [] : kindsOf(kinds, mention);
    if (isWorth) {
      if (only(kindsOf(kinds, mention)) !== undefined && !has(mention.about, TOTAL)) return undefined;
      if (of === 'price' && is(mention.clause.verb, 'need|owe|lose|borrow')) return undefined;
      model.state({ kind: 'total', parts: values, whole: model.given(mention, { ...worth, isTotal: true }) });
    } else if (named.length === 1 && !has(mention.about, TOTAL) && (of !== 'interest-rate' || beside !== undefined))
      model.set(counts[named[0] as number] as Expr, mention);
    else {
      whole = model.given(mention, {
        ...counted,
        isTotal: true,
        label: counted.measure === 'count' ? unitOf(mention) : '',
      });
      model.state({ kind: 'total', parts: counts, whole });
    }
  }
  if (blend) {
    const each = model.given(blend, { measure: of, isTotal: true, unit: of === 'price' ? currency : '%' });
    const amount = whole ?? { kind: 'sum', terms: counts };
    model.state({
      kind: 'total',
      parts: values,
      whole: product(of === 'price' ? each : call('percent', each), amount),
    });
  }
  const asked = kindsAsked(table, story);
  if (
    story.queries.some(
      ({ sought, difference, clause }) =>
        difference ||
        (sought === 'money' && of !== 'interest-rate') ||
        (counted.measure === 'count' && has(clause.words, 'how much')),
    )
  )
    return undefined;
  model
    .allow('each', 'vague')
    .cover(story.words.filter((word) => is(word, 'rest|remainder|other|or')))
    .know(
      'coin|buy|sell|put|invest|account|mix|add|solution|bill|ticket|loan|deposit|purchase|attend|obtain|produce|pay|earn|principal|come|contain|make|aboard|dilute|ride|whole',
    );

  return asked && model.find(...asked.map((at) => counts[at] as Expr));
};
