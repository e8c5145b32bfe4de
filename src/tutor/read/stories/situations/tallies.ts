import { difference, product } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { unitsIn } from '../../../units.js';
import { doersIn } from '../coherence.js';
import { kindsFrom, kindsIn, only } from '../kinds.js';
import { CALENDAR } from '../lexicon/classes.js';
import type { Description, Model, Situation } from '../model.js';
import { RATIO, TIMES } from '../syntax/figures.js';
import { dimensionOf, isFraction, isMoney, isPercent, type Mention, nounAt, type Thing } from '../syntax/mentions.js';
import type { Query } from '../syntax/questions.js';
import { beyond, has, headOf, indexOf, is, keyOf, labelOf, namesIn, shares, type Words } from '../syntax/words.js';
import { describe, isSameThing, isSought, TOTAL } from '../things.js';

const GAINS =
  'get|receive|find|win|gain|earn|pick|collect|add|deposit|rise|increase|warm|warmed|grow|climb|bake|arrive|join';
const LOSSES =
  'lose|spend|eat|drink|use|give|remove|withdraw|fall|drop|decrease|cool|cooled|donate|break|descend|cut|pay|throw';
const STATES = 'have|be|own|weigh|start|begin|contain|hold';
const AT_FIRST = 'at first|originally|initially|start|begin|beginning|before';
const AT_LAST = 'now|left|remain|remaining|new|end|after|still|final';

const isPlain = (mention: Mention): boolean => !isPercent(mention) && mention.unit !== TIMES && mention.unit !== RATIO;
const isAlike = (a: Mention, b: Mention): boolean =>
  isSameThing(a, b) ||
  (!a.unit && !b.unit && (a.noun.length === 0 || b.noun.length === 0)) ||
  (a.unit?.startsWith('°') === true && b.unit === '°') ||
  (b.unit?.startsWith('°') === true && a.unit === '°');
const sized = (thing: Thing, query: Query): Description => {
  const { label, measure, unit } = describe({ ...thing, unit: query.unit ?? thing.unit });
  return {
    label,
    measure: measure === 'count' ? measure : 'amount',
    unit,
    ...(dimensionOf(unit) !== 'temperature' &&
      unit !== '°' &&
      !isMoney(thing) && { values: unit ? 'positive' : 'whole' }),
  };
};
const isAbout = (query: Query, thing: Mention): boolean =>
  isSought(query, thing) ||
  (query.sought === 'thing' &&
    !query.unit &&
    !(thing.unit && has(query.clause.words, 'how many')) &&
    shares(query.noun, thing.about));

/** Whether a clause adds to what its subject has, or takes from it. */
function effectOf({ clause: { verb, words }, unit, before }: Mention): 'rises' | 'falls' | 'state' | undefined {
  const own = before.findLast((word) => word.class === 'verb') ?? verb;
  if (is(before.at(-1), 'to|from')) return is(own, 'rise|fall|drop|increase|decrease|go|grow') ? 'state' : undefined;
  if (is(own, 'buy|sell')) return is(own, 'buy') === isMoney({ unit, noun: [] }) ? 'falls' : 'rises';
  if (is(own, GAINS) && has(words, 'off|out|rid|away')) return undefined;
  if (is(own, 'cut|throw') && !has(words, 'off|away')) return undefined;
  return is(own, GAINS) ? 'rises' : is(own, LOSSES) ? 'falls' : is(own, STATES) ? 'state' : undefined;
}

/** One holder has so much, gains and loses some, and ends with so much. */
export const stock: Situation = (story, model) => {
  const query = only(story.queries);
  const { mentions } = story;
  const [first] = mentions;
  if (
    !query ||
    !first ||
    mentions.length < 2 ||
    query.per ||
    story.comparings.length > 0 ||
    !mentions.every((each) => isPlain(each) && !each.per && isAlike(first, each))
  )
    return undefined;
  const effects = mentions.map(effectOf);
  const holders = new Set(mentions.map(({ clause }) => namesIn(doersIn(clause.subject)).join()).filter(Boolean));
  const isOtherDoer = mentions.some(
    ({ clause }) =>
      holders.size > 0 &&
      namesIn(clause.subject).length === 0 &&
      !is(clause.subject.at(-1), 'it|there') &&
      !is(clause.verb, 'be'),
  );
  const askedOf = namesIn(doersIn(query.words));
  if (
    effects.includes(undefined) ||
    holders.size > 1 ||
    isOtherDoer ||
    askedOf.some((name) => !holders.has(name)) ||
    !isAbout(query, first)
  )
    return undefined;
  // A change with no number, as in "he lost some", would have to be reckoned with.
  const silent = story.clauses.filter(
    (clause) =>
      !clause.isQuestion &&
      is(clause.verb, `${GAINS}|${LOSSES}|buy|sell`) &&
      mentions.every((each) => each.clause !== clause),
  );
  const states = mentions.filter((_, at) => effects[at] === 'state');
  const isEnd = (state: Mention): boolean =>
    !has(state.about, AT_FIRST) &&
    !is(state.before.at(-1), 'from') &&
    (has(state.about, 'now|left|remain|end') || is(state.before.at(-1), 'to'));
  const [start, end] = [only(states.filter((state) => !isEnd(state))), only(states.filter(isEnd))];
  if (silent.length > 0 || states.length !== +!!start + +!!end || (start && start !== first)) return undefined;
  const description = { ...sized(first, query), label: '' };
  const size = (mention: Mention, measure: 'before' | 'after' | 'amount', label = ''): Expr =>
    model.given(
      { ...mention, unit: mention.unit === '°' ? description.unit : mention.unit },
      { ...description, measure, label },
    );
  const changes = (effect: 'rises' | 'falls'): Expr[] =>
    mentions
      .filter((_, at) => effects[at] === effect)
      .map((mention) =>
        size(
          mention,
          'amount',
          (mention.before.findLast((word) => word.class === 'verb') ?? mention.clause.verb)?.text,
        ),
      );
  model
    .use(...mentions)
    .allow('rest', 'comparison', 'addition')
    .know(`${AT_FIRST}|${AT_LAST}|balance|temperature|drop|fall|rise|difference|change`);
  if (start && end) {
    const isFall = end.size.compare(start.size) < 0;
    if (
      mentions.length > 2 ||
      !has(query.words, isFall ? 'fall|drop|decrease|difference' : 'rise|increase|grow|difference')
    )
      return undefined;
    const gap = model.unknown({ ...description, measure: 'difference' }, 'x');
    return model
      .state({
        kind: 'change',
        from: size(start, 'before'),
        to: size(end, 'after'),
        [isFall ? 'falls' : 'rises']: [gap],
      })
      .find(gap);
  }
  const deed = query.words.findLast((word) => word.class === 'verb' && !is(word, 'will|would|do|left|remain'));
  const asksEnd = start && !has(query.words, AT_FIRST) && (has(query.words, AT_LAST) || first.unit?.startsWith('°'));
  const whenOf = (words: Words): Words => words.filter(({ text }) => CALENDAR.has(text) || /^\d/.test(text));
  if (start && shares(whenOf(query.words), whenOf(start.about))) return undefined;
  const asksStart = end && has(query.words, AT_FIRST);
  if (
    query.difference ||
    (deed && !is(deed, STATES) && !has(query.words, 'after')) ||
    (!asksEnd && !asksStart) ||
    has(story.told, 'than')
  )
    return undefined;
  const sought = model.unknown({ ...description, measure: asksEnd ? 'after' : 'before' }, 'x');
  const [from, to] = start ? [size(start, 'before'), sought] : [sought, size(end as Mention, 'after')];
  return model.state({ kind: 'change', from, to, rises: changes('rises'), falls: changes('falls') }).find(sought);
};

const ownWords = ({ about }: Mention) => about;

/** Amounts that are asked for together, or two that are compared. */
export const combined: Situation = (story, model) => {
  const query = only(story.queries);
  const { mentions } = story;
  const [first] = mentions;
  if (
    !query ||
    !first ||
    mentions.length < 2 ||
    query.per ||
    story.comparings.length > 0 ||
    !mentions.every((each) => isPlain(each) && !each.per && each.size.sign > 0)
  )
    return undefined;
  const head = headOf(query.noun);
  const isCounted = (each: Mention): boolean =>
    first.unit ? isSameThing({ unit: first.unit, noun: [] }, { unit: each.unit, noun: [] }) : !each.unit;
  const kinds = kindsFrom(mentions.map(ownWords), true);
  if (!mentions.every(isCounted) || !kinds) return undefined;
  const description = mentions.every(isFraction)
    ? ({ measure: 'fraction', values: 'positive' } as const)
    : sized(first, query);
  const sizes = () => mentions.map((mention, at) => model.given(mention, { ...description, label: kinds[at]?.label }));
  const verbs = mentions.map(({ clause }) => clause.verb);
  const deed = query.words.findLast((word) => word.class === 'verb' && !is(word, 'will|would|do'));
  const isOneDeed = verbs.every((verb) => verb && keyOf(verb) === keyOf(verbs[0] ?? verb));
  const isDeedAsked =
    !deed ||
    is(deed, 'be') ||
    verbs.some((verb) => verb && keyOf(verb) === keyOf(deed)) ||
    (is(deed, 'travel|go') && dimensionOf(first.unit) === 'length');
  if (!isOneDeed || !isDeedAsked || has(story.words, `${AT_FIRST}|now|already|still`)) return undefined;
  if (query.difference) {
    const than = indexOf(query.words, 'than');
    const [a, b] =
      than < 0
        ? kindsIn(kinds, query.words)
        : [only(kindsIn(kinds, query.words.slice(0, than))), only(kindsIn(kinds, query.words.slice(than)))];
    if (
      mentions.length !== 2 ||
      a === undefined ||
      b === undefined ||
      a === b ||
      !(first.unit || mentions.some((each) => shares(query.noun, each.noun)))
    )
      return undefined;
    if (
      !first.unit &&
      !isSameThing(first, mentions[1] as Mention) &&
      !shares(query.words.slice(than), mentions[b]?.noun ?? [])
    )
      return undefined;
    const [all, gap] = [sizes(), model.unknown({ ...description, label: '', measure: 'difference' }, 'x')];
    const isFirstLarger =
      query.difference === 'either'
        ? first.unit === mentions[1]?.unit
          ? (mentions[a] as Mention).size.compare((mentions[b] as Mention).size) > 0
          : undefined
        : query.difference === 'more';
    const [high, low] = (isFirstLarger === false ? [all[b], all[a]] : [all[a], all[b]]) as [Expr, Expr];
    return model
      .state({ kind: 'is', measure: gap, value: difference(high, low) })
      .allow('comparison')
      .know('difference')
      .find(gap);
  }
  const named = kindsIn(kinds, query.words);
  const isOfAll =
    named.length === mentions.length ||
    (named.length === 0 &&
      (has(query.words, TOTAL) || (first.unit !== undefined && deed !== undefined && !is(deed, 'be'))));
  const isEachOfIt = mentions.every((each) =>
    first.unit ? isSought(query, each) : head ? shares([head], each.noun) : isFraction(each),
  );
  if (!isOfAll || !isEachOfIt || (mentions.some((each) => has(each.about, TOTAL)) && !is(deed, 'be'))) return undefined;
  const total = model.unknown({ ...description, isTotal: true }, 'T');
  return model.state({ kind: 'total', parts: sizes(), whole: total }).allow('return').know('travel').find(total);
};

/** The cost of each thing bought: its price, times how many if the story says. */
function costsOf(model: Model, prices: readonly Mention[], counts: readonly Mention[]): Expr[] | undefined {
  const kinds = kindsFrom(prices.map(({ about, per }) => (per?.noun.length ? per.noun : about)));
  const unit = prices.find((price) => price.unit !== '¢')?.unit ?? '¢';
  const priceFor = (count: Mention): Mention | undefined =>
    only(prices.filter((price) => price.clause === count.clause && price.group === count.group)) ??
    (prices.length === 1 ? prices[0] : prices[only(kindsIn(kinds ?? [], count.noun)) ?? -1]);
  if (counts.some((count) => !priceFor(count))) return undefined;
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
    is(clause.verb, 'cost|buy|pay|order|be|purchase') && !has(about, `${TOTAL}|sell|earn|save`);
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
  model.allow('each', 'rest').know('spend|pay|change|receive|buy|cost');
  if (!purse) return model.find(total);
  const rest = model.unknown({ measure: 'rest', unit, values: 'positive' }, 'x');
  return model
    .state({ kind: 'change', from: model.given(purse, { measure: 'before', unit }), to: rest, falls: [total] })
    .find(rest);
};

/** An amount cut or packed into pieces of one size: how many pieces, or how much is left over? */
export const pieces: Situation = (story, model) => {
  const query = only(story.queries);
  const [a, b, more] = story.mentions;
  if (!query || !a || !b || more || query.difference || ![a, b].every(isPlain) || story.comparings.length > 0)
    return undefined;
  const isSize = ({ per, noun, before }: Mention): boolean =>
    per !== undefined ||
    has([...noun, ...before.slice(-2)], 'piece|strip|length|serving|portion|group of|pack of|bag of|box of');
  const size = only([a, b].filter(isSize));
  const asksRest = has(query.words, 'left|remain|left over');
  const isAmong = !size && has(story.told, 'evenly|equally|same number') && !isAlike(a, b);
  const total = isAmong ? only([a, b].filter((each) => isSought(query, each))) : size === a ? b : a;
  const divisor = total === a ? b : a;
  if (
    !total ||
    (!isAmong &&
      (!size || !(a.unit ? isSameThing({ unit: a.unit, noun: [] }, { unit: b.unit, noun: [] }) : isAlike(a, b))))
  )
    return undefined;
  const lot = size && [...(size.per?.noun ?? []), ...size.noun, ...size.before.slice(-2)];
  const asksCount = isAmong
    ? query.per !== undefined && !asksRest
    : (query.sought === 'thing' &&
        !query.unit &&
        !asksRest &&
        shares(query.noun.concat(nounAt(size?.clause.isQuestion ? size.noun : [])), lot ?? [])) ||
      (size?.clause.isQuestion === true && !asksRest) ||
      (!asksRest && has(query.noun, 'piece') && has(lot ?? [], 'piece'));
  if (asksRest ? !isSought(query, total) && query.sought !== 'thing' : !asksCount) return undefined;
  if (asksRest && !has(story.told, 'cut|divide|split|share|pack|equal|evenly|equally')) return undefined;
  const unit = isAmong ? total.unit : divisor.unit;
  const [whole, each] = [
    model.given(total, { ...describe(total), isTotal: true, unit }),
    model.given(divisor, isAmong ? describe(divisor) : { measure: 'each', unit }),
  ];
  const sought = model.unknown(
    asksRest ? { measure: 'rest', unit } : { measure: isAmong ? 'each' : 'count', label: labelOf(query.noun) },
    'n',
  );
  const isExact = (unitsIn(total.unit ?? '', divisor.unit ?? '') ?? Rational.ONE)
    .mul(total.size)
    .div(divisor.size).isInteger;
  if (
    (isAmong && total.unit) ||
    (!isExact && !asksRest && !has(story.words, 'can|could|full|complete|need|same number'))
  )
    return undefined;
  const wanted = asksRest ? 'left-over' : has(query.words, 'need|needed|require') ? 'needed' : 'full';
  return model
    .state({ kind: 'groups', measure: sought, is: wanted, total: whole, size: each })
    .allow('each', 'rest')
    .know('cut|fill|original|full|complete|piece|serving')
    .find(sought);
};
