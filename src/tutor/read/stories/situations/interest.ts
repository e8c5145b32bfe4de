import { bracketed, call, difference, num, ONE, product, quotient, sum } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { isOfSameThing } from '../coherence.js';
import { only } from '../kinds.js';
import type { Situation } from '../model.js';
import { isMoney, isPercent, isTime, type Mention, unitSpelled } from '../syntax/mentions.js';
import type { Query } from '../syntax/questions.js';
import { conjunctsOf, has, is, type Words } from '../syntax/words.js';
import { describe, isSought } from '../things.js';

type Role = 'principal' | 'interest' | 'balance' | 'rate' | 'time';

const PERIODS = { 'semi annually|semiannually|half yearly': 2, quarterly: 4, monthly: 12 };
const VOCABULARY =
  'interest|simple|compound|principal|earn|borrow|invest|deposit|lend|loan|pay|repay|balance|account|investment|end|owe|charge|annual|percent|buy|accumulate|population|grow|form|amount|worth|including';

function roleOf(mention: Mention): Role {
  if (isPercent(mention)) return 'rate';
  if (isTime(mention)) return 'time';
  const { noun, after, before } = mention;
  if (
    has([...noun.slice(0, 2), ...(is(after[0], 'in|as') ? after.slice(0, 3) : [])], 'interest') ||
    has(before.slice(-3), 'interest of|interest be') ||
    is(before.at(-1), 'earn')
  )
    return 'interest';
  return has(before.slice(-3), 'amount to|grow to|worth|balance|become') && !has(before, 'be worth|car|house')
    ? 'balance'
    : 'principal';
}

function roleAsked(words: Words, { sought, unit }: Query): Role | undefined {
  const lead = words.slice(0, 5);
  if (sought === 'time' || isTime({ unit, noun: [] })) return 'time';
  if (has(words.slice(0, 3), 'rate|percent')) return 'rate';
  if (has(words, 'after interest|after the interest|including interest|with interest')) return 'balance';
  if (
    has(lead, 'principal') ||
    (has(lead, 'amount') && has(words, 'borrow|deposit|invest|lend|loan') && !has(words, 'total')) ||
    is(words[0], 'sum') ||
    (!has(lead, 'interest|amount|total|balance') && has(words, 'borrow|deposit|invest|lend'))
  )
    return 'principal';
  if (has(words.slice(0, 3), 'interest') || has(words, 'earn')) return 'interest';
  // "How much is lost" is the change, and no balance.
  if (has(words, 'lose|loss|gain|increase|decrease|depreciation|growth|rise|fall|drop|add')) return undefined;
  return has(words, 'total|balance|worth|amount|value|repay|owe|have|population|be|it after') ? 'balance' : undefined;
}

/** Simple and compound interest, and anything that grows or shrinks by the same percentage each year. */
export const interest: Situation = (story, model) => {
  const { words, queries } = story;
  const mentions = story.mentions.filter(
    (mention, at, all) =>
      all.findIndex((other) => other.size.equals(mention.size) && other.unit === mention.unit) === at ||
      !is(mention.before.at(-1), 'the'),
  );
  const given = new Map(mentions.map((mention) => [roleOf(mention), mention]));
  const [rate, time] = [given.get('rate'), given.get('time')];
  const isInterest = has(words, 'interest|principal|compound|compounded');
  const isYearly = rate !== undefined && (rate.per?.unit !== undefined || has(rate.about, 'annually|annual|yearly'));
  const [grows, shrinks] = [
    has(story.told, 'grow|increase|rise|appreciate'),
    has(story.told, 'depreciate|decrease|fall|decline|lose|decay|shrink'),
  ];
  const amount = given.get('principal') ?? given.get('interest') ?? given.get('balance');
  if (
    given.size !== 3 ||
    mentions.length !== 3 ||
    !amount ||
    story.comparings.length > 0 ||
    (!isInterest && (!isYearly || grows === shrinks))
  )
    return undefined;
  if (
    has(words, 'withdraw|withdrawal|take out the') ||
    mentions.some((mention) => mention.per && mention !== rate) ||
    (isInterest && !isMoney(amount))
  )
    return undefined;
  const asked = queries.flatMap((query) => conjunctsOf(query.words).map((part) => roleAsked(part, query)));
  if (asked.some((role) => role === undefined || given.has(role))) return undefined;

  const principal = given.get('principal');
  const asking = queries.flatMap((query) => query.words);
  const [isDebt, isSaving] = [has(story.told, 'borrow|loan'), has(story.told, 'invest|deposit')];
  const isCrossed =
    (isDebt && !asked.includes('time') && has(asking, 'earn|have') && !has(asking, 'have to')) ||
    (isSaving && has(asking, 'owe|repay'));
  const isInDoubt =
    principal &&
    isInterest &&
    is(principal.clause.verb, 'have|pay') &&
    principal.span[0] > (principal.clause.verb?.span[0] ?? 0) &&
    !has(principal.about, 'invest|deposit|account|principal|loan');
  const isYearlyAsked = queries.some(({ clause }) =>
    clause.words.some(
      (word, at) =>
        is(word, 'each|per|every') &&
        is(clause.words[at + 1], 'year|month') &&
        !(rate && word.span[0] > rate.span[0] && word.span[1] <= rate.span[1]),
    ),
  );
  if (
    isCrossed ||
    isInDoubt ||
    isYearlyAsked ||
    (!isInterest && rate && !isOfSameThing(rate, amount, story, 'value|population'))
  )
    return undefined;
  const isCompound = !isInterest || has(words, 'compound|compounded');
  if (isInterest && !isCompound && !has(words, 'simple')) model.notice('simple-interest');
  const period = rate?.per?.unit ?? 'years';
  const { unit, label } = describe(amount);
  const descriptions = {
    principal: { measure: isInterest ? 'principal' : 'before', unit, label: isInterest ? '' : label },
    interest: { measure: 'interest', unit },
    balance: { measure: isInterest ? 'amount' : 'after', isTotal: isInterest || undefined, unit },
    rate: { measure: isInterest ? 'interest-rate' : 'percentage', unit: '%' },
    time: { measure: 'time', unit: period },
  } as const;
  const sizes = new Map<Role, Expr>();
  const size = (role: Role): Expr => {
    const [mention, description] = [given.get(role), { ...descriptions[role], values: 'positive' as const }];
    if (!sizes.has(role))
      sizes.set(
        role,
        mention ? model.given(mention, description) : model.unknown(description, role === 'balance' ? 'A' : ''),
      );
    return sizes.get(role) as Expr;
  };
  const share = call('percent', size('rate'));
  if (isCompound) {
    const [, times = 1] = only(Object.entries(PERIODS).filter(([names]) => has(words, names))) ?? [];
    // A share of the original value is the same amount each year.
    if (!rate || !time || has(words, 'continuously|daily|weekly') || has(rate.noun, 'original|initial'))
      return undefined;
    // Such a balance has no end to its decimals, and a bank would round it.
    if (times > 1 && !story.demands.rounding) model.round({ to: 'places', digits: 2 }).notice('to-the-cent');
    const step = times === 1 ? share : quotient(share, num(times));
    const factor = bracketed(shrinks && !isInterest ? difference(ONE, step) : sum(ONE, step));
    model.state({
      kind: 'growth',
      from: size('principal'),
      to: size('balance'),
      factor,
      times: times === 1 ? size('time') : product(num(times), size('time')),
    });
  } else
    model.state({
      kind: 'simple-interest',
      interest: size('interest'),
      principal: size('principal'),
      rate: share,
      time: size('time'),
    });
  const needsBoth = isCompound
    ? [...given.keys(), ...asked].includes('interest')
    : [...given.keys(), ...asked].includes('balance');
  if (needsBoth)
    model.state({ kind: 'change', from: size('principal'), to: size('balance'), rises: [size('interest')] });
  return model
    .allow('addition', 'return', 'shift', 'each')
    .cover(words.filter((word) => word.class === 'verb' && word.text === 'left'))
    .know(VOCABULARY)
    .find(...asked.map((role) => size(role as Role)));
};

/** Something that doubles, triples or halves in every period. */
export const doubling: Situation = (story, model) => {
  const query = only(story.queries);
  const verb = only(story.told.filter(({ text }) => /^(?:doubl|tripl|halv)es$/.test(text)));
  const start = only(story.mentions.filter((mention) => !isTime(mention)));
  const [period, span] = [
    story.mentions.find((each) => isTime(each) && is(each.before.at(-1), 'every')),
    story.mentions.find((each) => isTime(each) && is(each.before.at(-1), 'after|in')),
  ];
  const every = story.told.findIndex((word) => is(word, 'every|each'));
  const unit = period?.unit ?? unitSpelled(story.told[every + 1]);
  if (
    !query ||
    !verb ||
    !start ||
    !span ||
    !unit ||
    every < 0 ||
    start.per ||
    isPercent(start) ||
    query.difference ||
    !isSought(query, start) ||
    !has(query.words, 'be|remain|left')
  )
    return undefined;
  const size = { ...describe(start), values: 'positive' } as const;
  const [elapsed, end] = [
    model.given(span, { measure: 'time', unit }),
    model.unknown({ ...size, measure: 'after', label: '' }, 'y'),
  ];
  const factor = verb.text === 'halves' ? bracketed(quotient(ONE, num(2))) : num(verb.text === 'doubles' ? 2 : 3);
  const times = period ? quotient(elapsed, model.given(period, { label: 'period', unit })) : elapsed;
  model.state({
    kind: 'growth',
    from: model.given(start, { ...size, measure: 'before', label: '' }),
    to: end,
    factor,
    times,
    span: verb.span,
  });
  return model.cover([verb]).allow('each', 'rest').know('remain|left').find(end);
};
