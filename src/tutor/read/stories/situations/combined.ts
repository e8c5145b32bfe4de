import { difference, num } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { areOfOneMood, hasOneDoer } from '../coherence.js';
import { kindsFrom, kindsIn, only } from '../kinds.js';
import type { Situation } from '../model.js';
import { AT_FIRST } from '../plain/selection.js';
import { dimensionOf, isFraction, isTime, type Mention } from '../syntax/mentions.js';
import { beyond, has, headOf, indexOf, is, keyOf, labelOf, namesIn, shares } from '../syntax/words.js';
import { countTogether, isSameThing, isSought, TOTAL } from '../things.js';
import { isAlike, isPlain, sized } from './lots.js';

const ownWords = ({ about }: Mention) => about;

/** Amounts that are asked for together, or two that are compared. */
export const combined: Situation = (story, model) => {
  const query = only(story.queries);
  // "The two points" only says how many are compared.
  const mentions = story.mentions.filter(
    (each) =>
      !(each.clause.isQuestion && is(each.before.at(-1), 'the') && each.size.toNumber() === story.mentions.length - 1),
  );
  model.use(...story.mentions.filter((each) => !mentions.includes(each)));
  const [first] = mentions;
  if (
    !query ||
    !first ||
    mentions.length < 2 ||
    query.per ||
    story.comparings.length > 0 ||
    !mentions.every(
      (each) =>
        isPlain(each) &&
        !each.per &&
        (each.size.sign > 0 || query.difference === 'either') &&
        (!isFraction(each) || mentions.every(isFraction)),
    )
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
  if (
    !(isOneDeed || verbs.every((verb) => is(verb, 'be|have'))) ||
    !isDeedAsked ||
    !areOfOneMood(mentions) ||
    has(story.words, `${AT_FIRST}|now|already|still`)
  )
    return undefined;
  if (query.difference) {
    const than = indexOf(query.words, 'than');
    const [a, b] =
      than < 0
        ? query.difference === 'either' && kindsIn(kinds, query.words).length === 0
          ? [0, 1]
          : kindsIn(kinds, query.words)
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
      .know('difference|elevation|altitude|temperature')
      .find(gap);
  }
  const named = kindsIn(kinds, query.words);
  const isOfAll =
    named.length === mentions.length ||
    (named.length === 0 &&
      (has(query.words, TOTAL) ||
        (first.unit !== undefined &&
          deed !== undefined &&
          !is(deed, isTime(first) ? 'be|fill|take|finish|paint' : 'be'))));
  const isEachOfIt = mentions.every((each) =>
    first.unit
      ? isSought(query, each) || (has(query.words, TOTAL) && shares(query.noun, each.clause.subject))
      : head
        ? shares([head], each.noun) || countTogether(mentions, query)
        : isFraction(each) && isAlike({ ...first, noun: first.noun.slice(2) }, { ...each, noun: each.noun.slice(2) }),
  );
  if (countTogether(mentions, query)) model.cover(query.noun.slice(-1));
  if (
    !isOfAll ||
    !isEachOfIt ||
    has(query.noun, 'rate|percent|fraction|ratio') ||
    (mentions.some((each) => has(each.about, TOTAL)) && !is(deed, 'be'))
  )
    return undefined;
  const total = model.unknown({ ...description, isTotal: true }, 'T');
  return model
    .state({ kind: 'total', parts: sizes(), whole: total })
    .allow('return')
    .know('travel|purchase')
    .find(total);
};

/** So much is needed and so much is there: how much more? */
export const shortfall: Situation = (story, model) => {
  const query = only(story.queries);
  const needed = only(
    story.mentions.filter(
      ({ clause }) => is(clause.verb, 'need|require|call|cost') || has(clause.words, 'hope to|want to|goal|target'),
    ),
  );
  const [had, ...more] = story.mentions.filter((each) => each !== needed);
  if (
    !query ||
    !needed ||
    !had ||
    query.per ||
    story.comparings.length > 0 ||
    !story.mentions.every((each) => isPlain(each) && !each.per) ||
    !hasOneDoer(story)
  )
    return undefined;
  const isShort =
    !has(needed.about, 'more|another|still') &&
    [had, ...more].every(
      (each) =>
        (is(each.clause.verb, 'have|save|score|collect|earn|raise') || has(each.clause.words, 'far')) &&
        each.clause.verb?.lemma === had.clause.verb?.lemma &&
        isSameThing(needed, each),
    ) &&
    isSought(query, needed);
  if (
    !isShort ||
    has(query.words, 'than') ||
    !(
      (query.difference === 'more' && has(query.words, 'need')) ||
      (!query.difference && has(query.words, 'borrow|still need'))
    )
  )
    return undefined;
  const description = sized(needed, query);
  const rest = model.unknown({ ...description, measure: 'rest' }, 'x');
  model.state({
    kind: 'total',
    parts: [...[had, ...more].map((each) => model.given(each, description)), rest],
    whole: model.given(needed, { ...description, isTotal: true }),
  });
  return model.allow('comparison', 'rest').know('borrow').find(rest);
};

/** Two amounts, and the question in what ratio they stand. */
export const ratioOfAmounts: Situation = (story, model) => {
  const query = only(story.queries);
  const { mentions } = story;
  const kinds = kindsFrom(mentions.map(({ noun, clause }) => (noun.length > 0 ? noun : clause.subject)));
  const [from, to] = query ? [indexOf(query.words, 'ratio of'), indexOf(query.words, 'to')] : [];
  if (
    !query ||
    !kinds ||
    mentions.length !== 2 ||
    query.sought !== 'ratio' ||
    from === undefined ||
    from < 0 ||
    !to ||
    to < from ||
    mentions.some((each) => !isPlain(each) || (has(each.about, TOTAL) && each.noun.length > 0))
  )
    return undefined;
  const areApart = mentions[0]?.clause === mentions[1]?.clause && is(mentions[1]?.before[0], 'and');
  const terms = [query.words.slice(from, to), query.words.slice(to)].map((words) => {
    const named = mentions[only(kindsIn(kinds, words)) ?? -1];
    if (named) return { value: named.value, unit: named.unit };
    return areApart && has(words, 'total|all') && mentions.every(({ unit }) => !unit)
      ? { value: num(mentions.reduce((all, { size }) => all.add(size), Rational.ZERO)) }
      : undefined;
  });
  if (!terms.every((term) => term !== undefined) || terms[0]?.value === terms[1]?.value) return undefined;
  return model
    .use(...mentions)
    .know('ratio|simplest|lowest|form|term|student|person|given|information')
    .ask({ kind: 'ratio', terms });
};

/** Two things come to so much together, and one of them to so much: what of the other? */
export const otherPart: Situation = (story, model) => {
  const query = only(story.queries);
  const mentions = model.headcount(2).unused;
  const whole = only(mentions.filter(({ about }) => has(about, TOTAL)));
  const part = only(mentions.filter((each) => each !== whole));
  if (
    !query ||
    !whole ||
    !part ||
    query.difference ||
    query.per ||
    story.comparings.length > 0 ||
    !mentions.every((each) => isPlain(each) && !each.per)
  )
    return undefined;
  const pair =
    story.clauses.find(
      ({ words, isQuestion }) =>
        !isQuestion && has(words, 'and') && shares(part.clause.subject, words) && words !== part.clause.words,
    )?.words ?? [];
  const asked = beyond(query.words, part.about);
  const isTheOther = has(query.words, 'the other') || (asked.length > 0 && beyond(asked, pair).length === 0);
  const isOneDeed = is(part.clause.verb, whole.clause.verb?.lemma ?? '') || is(part.clause.verb, 'be');
  if (
    !isSameThing(whole, part) ||
    !isSought(query, whole) ||
    pair.length === 0 ||
    namesIn(pair.slice(indexOf(pair, 'and') - 3)).length > 2 ||
    !isTheOther ||
    !isOneDeed ||
    has(query.words, TOTAL)
  )
    return undefined;
  const description = sized(whole, query);
  const rest = model.unknown({ ...description, label: labelOf(asked) }, 'x');
  const parts = [model.given(part, { ...description, label: labelOf(part.clause.subject) }), rest];
  return model
    .state({ kind: 'total', parts, whole: model.given(whole, { ...description, isTotal: true }) })
    .allow('rest')
    .find(rest);
};
