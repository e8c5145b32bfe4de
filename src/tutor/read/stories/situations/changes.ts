import { call } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { isOfSameThing } from '../coherence.js';
import { only } from '../kinds.js';
import { isPlural } from '../lexicon/inflection.js';
import type { Description, Model, Situation } from '../model.js';
import { RATIO, TIMES } from '../syntax/figures.js';
import { isFraction, isMoney, isPercent, isTime, type Mention } from '../syntax/mentions.js';
import type { Query } from '../syntax/questions.js';
import type { Story } from '../syntax/story.js';
import { conjunctsOf, has, indexOf, is, namesIn, type Words } from '../syntax/words.js';
import { describe, isSameThing } from '../things.js';
import { CHANGES, type Change, isPlainlyPlaced, type Role, roleAsked, roleOf, timeOrder } from './change-roles.js';

const ALL_CUES = CHANGES.map(({ cues }) => cues).join('|');
const GENERIC = `${ALL_CUES}|sales|price|sale|service|charge|additional|extra|further|member`;
const NAMES = 'discount|tax|vat|tip|markup|profit|loss';
const VOCABULARY = `${ALL_CUES}|up|percent|percentage|original|new|final|sale|selling|normal|regular|list|retail|marked|pay|buy|sell|cost|earn|hourly|bill|purchase|wage|salary|change|leave|spend|before|after|this|year`;

function changesIn(words: Words): Change[] {
  const isMarkedDown = has(words, 'mark down|marked down');
  const found = CHANGES.filter(({ cues, name }) => has(words, cues) && !(isMarkedDown && name === 'markup'));
  const specific = found.filter(({ isVague }) => !isVague);
  return specific.length > 0 ? specific : found;
}

/** The change that a percentage is of, from its nearest words. */
function changeOf(rate: Mention, story: Story): Change | undefined {
  const sentence = story.clauses
    .filter((clause) => clause.sentence === rate.clause.sentence)
    .flatMap(({ words }) => words);
  // One of several rates must say for itself which way it goes.
  const isAlone = story.mentions.filter(isPercent).length <= 1;
  const near = [
    [...rate.noun, ...rate.after.slice(0, 1)],
    [...rate.before, ...rate.after],
    ...(isAlone ? [rate.about, sentence] : []),
  ];
  return only(near.map(changesIn).find((found) => found.length > 0) ?? []);
}

/** States one change, with a quantity for each role that is not known. The rate is left out where it plays no part. */
function stage(model: Model, change: Change, sized: Description, known: Partial<Record<Role, Expr>>, hasRate = true) {
  const { name: label, isSigned } = change;
  const values = isSigned ? undefined : 'positive';
  const before = known.before ?? model.unknown({ ...sized, measure: 'before', label }, 'xb');
  const amount = known.change ?? model.unknown({ ...sized, measure: undefined, label, values });
  const after = known.after ?? model.unknown({ ...sized, measure: 'after', label }, 'ya');
  const rate = hasRate ? (known.rate ?? model.unknown({ measure: 'percentage', label, unit: '%', values })) : undefined;
  if (rate)
    model.state({
      kind: 'part',
      part: amount,
      whole: before,
      share: rate.kind === 'symbol' ? call('percent', rate) : rate,
    });
  model.state({ kind: 'change', from: before, to: after, [change.rises ? 'rises' : 'falls']: [amount] });
  return { before, change: amount, after, rate };
}

function rateIn(model: Model, mention: Mention, change: Change): Expr {
  if (isPercent(mention)) return model.given(mention, { measure: 'percentage', label: change.name, unit: '%' });
  model.use(mention);
  return mention.value;
}

/** A discount and then a tax, or any changes one after another. */
function inStages(
  story: Story,
  model: Model,
  query: Query,
  rates: readonly Mention[],
  amount: Mention,
  sized: Description,
) {
  const changes = rates.map((rate) => changeOf(rate, story));
  const [first, last] = [changes[0], changes.at(-1)];
  if (!first || !last || !changes.every((change) => change !== undefined) || has(story.words, 'or|either'))
    return undefined;
  // A tax and a tip are each on the bill or on its total, and stories differ on which.
  if (changes.filter(({ isAdded }) => isAdded).length > 1 || (roleOf(amount, story, first) ?? 'before') !== 'before')
    return undefined;
  const ordered = rates
    .map((rate, at) => ({ rate, change: changes[at] as Change }))
    .toSorted((a, b) => +!!a.change.isAdded - +!!b.change.isAdded);
  let value = model.given(amount, { ...sized, measure: 'before', label: ordered[0]?.change.name });
  for (const { rate, change } of ordered) {
    value = stage(model, change, sized, { before: value, rate: rateIn(model, rate, change) }).after;
  }
  const isFinal =
    query.sought !== 'percent' &&
    !has(query.words, 'before|original|save|saving') &&
    (has(query.words, 'total|final|pay|new|now|after|end') ||
      (changesIn(query.words).length === 0 && has(query.words, 'cost|price')));
  const isMidway =
    has(query.words, 'after') &&
    changesIn(query.words).length === 1 &&
    changesIn(query.words)[0] !== ordered.at(-1)?.change;
  const isOfChange = changesIn(query.words).length > 0 && !has(query.words, 'after|including|with');
  return isFinal && !isMidway && !isOfChange ? model.allow('comparison').find(value) : undefined;
}

/** One change of one thing, reckoned on the amount before it. */
function isPlainStory(story: Story, change: Change, amount: Mention, rate: Mention | undefined): boolean {
  const { told, mentions, words } = story;
  const others = CHANGES.filter(
    (other) => other !== change && !other.isVague && !change.isVague && has(told, other.name),
  );
  const isChangeChanged = mentions.some(
    ({ clause }) =>
      is(clause.verb, 'increase|decrease|rise|fall|reduce|drop|grow') &&
      (has(clause.subject, NAMES) || (is(clause.subject[0], 'it') && has(amount.clause.subject, NAMES))),
  );
  const base = rate && is([...rate.noun, ...rate.after][0], 'of|off') ? [...rate.noun, ...rate.after].slice(1, 5) : [];
  const isDeducted =
    (change.isAdded &&
      has([...amount.about, ...story.queries.flatMap((query) => query.words)], 'earn|income|salary|wage')) ||
    (change.isAdded && is(amount.clause.verb, 'have') && !is(amount.noun[0], 'purchase'));
  return (
    others.length === 0 &&
    !isChangeChanged &&
    !isDeducted &&
    !has(base, `sale price|selling price|new|first|second|${NAMES}`) &&
    (isMoney(amount) || (!amount.unit && amount.noun.length === 0) || !has(words, 'price|cost')) &&
    new Set(mentions.flatMap(({ per }) => per?.unit ?? [])).size <= 1 &&
    (!rate || isOfSameThing(rate, amount, story, GENERIC)) &&
    story.queries.every(
      ({ noun }) =>
        !amount.clause.subject.some(
          (word, at) =>
            is(amount.clause.subject[at - 1], 'of') &&
            isPlural(word.text) &&
            noun.some(({ text }) => text === word.lemma),
        ),
    )
  );
}

/** A price, or any amount, before and after a discount, a tax, a rise or a fall. */
export const changed: Situation = (story, model) => {
  const { queries, words } = story;
  const mentions = story.mentions.length > 2 ? model.headcount(1).unused : story.mentions;
  const [query] = queries;
  const rates = mentions.filter(
    (mention) => isPercent(mention) || (isFraction(mention) && is(mention.after[0], 'off')),
  );
  const amounts = mentions.filter((mention) => !rates.includes(mention));
  const [amount, another] = amounts;
  if (
    !query ||
    !amount ||
    amounts.length > 2 ||
    has(words, 'interest|commission') ||
    story.comparings.some(({ plus, adjective, left }) => plus || adjective || !has(left, NAMES))
  )
    return undefined;
  if (
    amounts.some(({ unit }) => unit === TIMES || unit === RATIO) ||
    rates.some(({ per }) => per) ||
    amounts.some((each) => isTime(each) && amounts.some(isMoney))
  )
    return undefined;
  if (
    another &&
    !(
      isSameThing(amount, another) ||
      (!amount.unit && !another.unit && (amount.noun.length === 0 || another.noun.length === 0)) ||
      (isMoney(amount) && !another.unit)
    )
  )
    return undefined;
  if (namesIn([...mentions, ...queries].flatMap(({ clause }) => clause.subject.slice(0, 1))).length > 1)
    return undefined;
  const sized: Description = { ...describe(amount), values: amount.unit?.startsWith('°') ? undefined : 'positive' };
  model
    .know(VOCABULARY)
    .allow('addition')
    .cover(words.filter((word) => is(word, 'discount') || word.text === 'leave'));
  if (rates.length > 1)
    return rates.some((rate) => !isOfSameThing(rate, amount, story, GENERIC) && !is(amount.clause.subject[0], 'it')) ||
      another ||
      queries.length > 1
      ? undefined
      : inStages(story, model, query, rates, amount, sized);

  const [rate] = rates;
  const asksRate = queries.some(({ words: asked }) => has(asked, 'percent|percentage|rate|%'));
  const told = only(changesIn(story.told));
  const [own, named] = [rate && changeOf(rate, story), only(changesIn(queries.flatMap((each) => each.words)))];
  // A price that is "reduced" has a discount.
  const change = rate ? (own?.isVague && named?.name === 'discount' && !own.rises ? named : own) : (named ?? told);
  if (
    !change ||
    amounts.length + rates.length !== 2 ||
    (told && !told.isVague && !change.isVague && told !== change) ||
    (!rate && !asksRate && !isMoney(amount)) ||
    (change.isAdded &&
      amounts.length === 1 &&
      roleOf(amount, story, change) === 'change' &&
      !has(query.words, 'total|before|original'))
  )
    return undefined;
  const isBeyondAll = rate !== undefined && !change.rises && rate.size.toNumber() > 100;
  const isEndShare = is(rate?.before.at(-1), 'to') || (is(rate?.before.at(-1), 'for|at') && is(rate?.noun[0], 'of'));
  // A change is reckoned on the amount before it, and on no other.
  if (
    queries.some(
      ({ words: asked }) =>
        has(asked, 'of the selling|of the sale|of the new|of the final|of the total') &&
        has(asked, 'percent|percentage|fraction'),
    )
  )
    return undefined;
  if (isBeyondAll || isEndShare || !isPlainStory(story, change, amount, rate)) return undefined;
  const asked = queries.flatMap(({ words: all, clause }) =>
    conjunctsOf(all).map((part) => roleAsked(part, change, asksRate && !rate, clause.words[1]?.text === 'was')),
  );
  let roles = amounts.map((each) => roleOf(each, story, change));
  if (another && (roles[0] === roles[1] || (!roles.includes('change') && roles.includes(undefined)))) {
    const fixed = roles[0] === roles[1] ? undefined : roles.findIndex((role) => role !== undefined);
    // Told of in turn, and asked for by the way that they went: "Find the percent decrease."
    const isInTurn =
      change.isVague &&
      amount.clause.sentence < another.clause.sentence &&
      amount.size.compare(another.size) < 0 === change.rises;
    const order =
      fixed === undefined
        ? (timeOrder(amount, another) ?? (isInTurn || undefined))
        : (fixed === 0) === (roles[fixed] === 'before');
    if (order === undefined) return undefined;
    roles = order ? ['before', 'after'] : ['after', 'before'];
  }
  // An amount that says nothing of itself is what the change is made to, unless that is what is asked.
  const isPlain = roles.includes(undefined);
  const plain = amounts[roles.indexOf(undefined)];
  if (plain && !asked.includes('before') && change.isAdded && (!rate || has(plain.clause.words, 'with')))
    model.notice('price-before-change', plain.span);
  if (
    isPlain &&
    !isPlainlyPlaced(
      amounts[roles.indexOf(undefined)] as Mention,
      rate ?? (amounts[1 - roles.indexOf(undefined)] as Mention),
      change,
      asked,
    )
  )
    return undefined;
  roles = roles.map((role) => role ?? (asked.includes('before') ? 'after' : 'before'));
  if (
    roles.includes('rate') ||
    asked.some((role) => role === undefined || roles.includes(role) || (role === 'rate' && rate))
  )
    return undefined;
  if (told && told.rises !== change.rises && !change.isSigned && !(told.isVague && !change.isVague) && !told.isSigned)
    return undefined;

  const known: Partial<Record<Role, Expr>> = rate ? { rate: rateIn(model, rate, change) } : {};
  for (const [at, mention] of amounts.entries()) {
    const role = roles[at] as Role;
    known[role] = model.given(
      mention,
      role === 'change'
        ? { ...sized, measure: undefined, label: change.name }
        : { ...sized, measure: role as 'before', label: change.name },
    );
  }
  if (change.isSigned && (roles.includes('change') || rate)) return undefined;
  const sizes = stage(model, change, sized, known, rate !== undefined || asked.includes('rate'));
  if (indexOf(words, 'without') >= 0 && asked.includes('before')) model.allow('negation');
  return model.find(...asked.map((role) => sizes[role as Role] as Expr));
};

/** How far off an estimate is, as a percentage of the true value. */
export const percentError: Situation = (story, model) => {
  const [query, [a, b, more]] = [only(story.queries), story.mentions];
  const actual = only(story.mentions.filter(({ about }) => has(about, 'actual|true|exact|real|correct|accepted')));
  if (
    !query ||
    !a ||
    !b ||
    more ||
    !actual ||
    query.sought !== 'percent' ||
    !has(query.words, 'error') ||
    // The other amount must be a second value of the thing, and not how far that is out.
    [a, b].some(({ about }) => has(about, 'error|off|out by|difference|too|within|more|less')) ||
    !isSameThing(a, b)
  )
    return undefined;
  const [truth, guess] = [actual, actual === a ? b : a].map((mention, at) =>
    model.given(mention, { ...describe(actual), measure: at === 0 ? 'real' : 'amount' }),
  ) as [Expr, Expr];
  const [gap, rate] = [
    model.unknown({ ...describe(actual), measure: undefined, label: 'error' }, 'd'),
    model.unknown({ measure: 'percentage', label: 'error', unit: '%' }),
  ];
  const [high, low] = actual.size.compare((actual === a ? b : a).size) > 0 ? [truth, guess] : [guess, truth];
  model
    .state({ kind: 'compare', left: high, right: low, plus: gap })
    .state({ kind: 'part', part: gap, whole: truth, share: call('percent', rate) });
  return model.know('error|percent|percentage|estimate').find(rate);
};
