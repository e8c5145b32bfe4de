import { call, sum } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import { only } from '../kinds.js';
import { COLLECTIVE_NOUNS, NOT, OPPOSITES } from '../lexicon/classes.js';
import type { Description, Model, Situation } from '../model.js';
import type { Clause } from '../syntax/clauses.js';
import { isFraction, isMoney, isPercent, isTime, type Mention, nounAt, unitSpelled } from '../syntax/mentions.js';
import type { Query } from '../syntax/questions.js';
import type { Story } from '../syntax/story.js';
import {
  beyond,
  contentOf,
  has,
  headOf,
  indexOf,
  is,
  isNominal,
  labelOf,
  namesIn,
  sameHead,
  shares,
  type Word,
  type Words,
} from '../syntax/words.js';
import { describe, isSameThing, sameSentence, TOTAL } from '../things.js';

const SCORED = 'test|exam|quiz|question|answer|mark';
/** Winning and losing are opposites only for games, and right and wrong for tests. */
const holdsIn = ([side]: readonly string[], story: Words): boolean =>
  side?.startsWith('win')
    ? has(story, 'game|match|race')
    : side?.startsWith('right')
      ? has(story, `${SCORED}|out of`) && !has(story, 'point|class|cake')
      : true;
const REST = 'left|remain|remaining|rest';
const TAKES_AWAY = 'spend|eat|sell|use|lose|give|read|save|drink|break|pay';
const LIGHT =
  'get|make|receive|answer|go|test|percent|percentage|fraction|rate|mark|should|need|contain|hold|earn|real|say|class|whole|leave|want';
const CHANGES =
  'discount|off|tax|vat|markup|profit|loss|increase|decrease|rise|raise|reduce|interest|error|depreciate|grow|drop|fall|change|including';

/** What is said of a part: its words but for those of the whole. */
interface Predicate {
  readonly words: Words;
  readonly isNegated: boolean;
}

const predicateOf = (words: Words, whole: Words): Predicate => ({
  words: beyond(words, whole).filter((word) => word.class !== 'name' && !is(word, `${LIGHT}|${REST}|will|would|can`)),
  isNegated: has(words, NOT),
});

/** "Got 80% on a test" says that 80% was right. */
const scoring = ({ span }: Mention): Predicate => ({
  words: [{ kind: 'word', text: 'right', written: 'right', lemma: 'right', class: 'open', span }],
  isNegated: false,
});

/** "12 are not red" says which part is meant, but "there are not 12" takes the number away. */
function deniesPredicate(word: Word, { words, items, verb, isQuestion }: Clause): boolean {
  const isOfNumber =
    !isQuestion &&
    is(verb, 'be|have') &&
    items
      .slice(items.indexOf(word))
      .slice(1, 3)
      .some(({ kind }) => kind === 'figure');
  return is(word, NOT) && !isOfNumber && (words[words.indexOf(word) - 1]?.class !== 'open' || word.text !== 'not');
}

/** Whether some words speak of the part, of the rest of the whole, or of neither. */
function relate(
  part: Predicate,
  other: Predicate,
  all: Words,
  model: Model,
  story: Story,
): 'part' | 'rest' | undefined {
  const flips = part.isNegated !== other.isNegated;
  const opposed = OPPOSITES.find(
    ([a, b]) =>
      (has(part.words, a) && has(other.words, b) && !has(part.words, b)) ||
      (has(part.words, b) && has(other.words, a) && !has(part.words, a)),
  );
  const isLeft =
    all.some((word) => is(word, REST) && word.text !== 'leave') && !has(all, 'left handed') && !other.isNegated;
  model.cover(story.clauses.flatMap((clause) => clause.words.filter((word) => deniesPredicate(word, clause))));
  if (opposed) {
    if (!holdsIn(opposed, story.words)) return undefined;
    if (opposed[0].startsWith('win')) model.notice('no-draws');
    model.know(opposed.join('|'));
    return flips ? 'part' : 'rest';
  }
  if (isLeft)
    return has(part.words, TAKES_AWAY) &&
      (other.words.length === 0 || (has(all, 'left to') && beyond(other.words, part.words).length === 0)) &&
      model.allow('rest')
      ? 'rest'
      : undefined;
  const isSynonym = OPPOSITES.flat().some(
    (side) => has(part.words, side) && has(other.words, side) && model.know(side),
  );
  const isSame =
    isSynonym ||
    (other.words.length > 0 &&
      beyond(other.words, part.words).length === 0 &&
      (other.words.some(isNominal) || !has(part.words, TAKES_AWAY) || !part.words.some(isNominal))) ||
    (shares(other.words, part.words) && beyond(part.words, other.words).length === 0);
  return isSame ? (flips ? 'rest' : 'part') : undefined;
}

const sized = (mention: Mention, label: string, isTotal?: true): Description => {
  const { measure, unit } = describe(mention);
  return {
    measure: measure === 'count' ? 'count' : 'amount',
    unit,
    label,
    isTotal,
    values: unit ? 'positive' : 'whole',
  };
};

function restOf(model: Model, whole: Expr, part: Expr, description: Description): Expr {
  const rest = model.unknown({ ...description, measure: 'rest', label: '' }, 'r');
  model.state({ kind: 'total', parts: [part, rest], whole });
  return rest;
}

const hasOneOwner = ({ mentions, queries }: Story): boolean =>
  namesIn([
    ...mentions.flatMap(({ clause }) => (is(clause.verb, 'be') ? [] : clause.subject.slice(0, 1))),
    ...queries.flatMap(({ words }) => words.filter((_, at) => is(words[at - 1], 'do'))),
  ]).length <= 1;

/** A share and one amount, which is the whole or the part. */
function fromShare(story: Story, model: Model, query: Query, share: Mention, amount: Mention) {
  const next = story.mentions[story.mentions.indexOf(share) + 1];
  const isOfAmount =
    next === amount &&
    amount.clause === share.clause &&
    amount.before.every((word) => is(word, 'of|the|his|her|its|their|a|on') || word.class === 'name');
  const ofWords = is(share.noun[0], 'of') ? share.noun : is(share.after[0], 'the') ? nounAt(share.after) : [];
  const asksForWhole =
    contentOf(ofWords).length > 0 && beyond(ofWords, query.words).length === 0 && !shares(ofWords, amount.about);
  const isAnaphor =
    is(share.clause.verb, 'be') &&
    (is(share.clause.subject[0], 'this|that|its') ||
      (asksForWhole && shares(share.clause.subject, amount.about)) ||
      share.clause.joint === 'which') &&
    ofWords.length > 0;
  const said = [...share.about, ...(isOfAmount ? amount.after : [])].filter((word) => word.class !== 'name');
  const inSame = amount.clause === share.clause;
  const around = inSame || amount.clause.isQuestion ? [] : amount.about;
  const wholeWords = [
    ...ofWords,
    ...amount.noun,
    ...share.clause.subject.filter(({ span }) => span[1] <= share.span[0]),
  ];
  const isScore =
    has(story.told, SCORED) &&
    is(share.clause.verb, 'get|score') &&
    !has(said, OPPOSITES[3].join('|').replace('|score', ''));
  // "The staff of a clinic": the place is of the whole, and says nothing of the part.
  const place =
    ofWords.length > 0 && is(share.after[0], 'in|at') && share.span[0] < (share.clause.verb?.span[0] ?? 0)
      ? nounAt(share.after.slice(1))
      : [];
  const predicate = isScore
    ? scoring(share)
    : predicateOf(
        said.filter((word) => !place.includes(word)),
        shares(share.noun, amount.noun) && ofWords.length === 0
          ? share.clause.subject
          : wholeWords.filter(
              (word) =>
                ofWords.includes(word) ||
                !shares(
                  [word],
                  said.filter((each) => !wholeWords.includes(each)),
                ),
            ),
      );
  const isEarned =
    has(predicate.words, 'commission') &&
    !amount.clause.isQuestion &&
    has(amount.about, 'earn|receive|get') &&
    !has(amount.about, 'sell|sale|sales') &&
    !inSame;
  const asAmount = relate(
    predicate,
    predicateOf(
      around.filter(
        (word) => shares([word], predicate.words) || OPPOSITES.flat().some((side) => is(word, side)) || is(word, NOT),
      ),
      [],
    ),
    [],
    model,
    story,
  );
  const isForShare =
    inSame && amount.span[0] < share.span[0] && is(share.before.at(-1), 'for') && has(query.words, 'whole|entire');
  const isSales =
    has(share.noun, 'commission') &&
    (is(amount.clause.verb, 'sell') || (is(amount.clause.subject.at(-1), 'sales') && is(amount.clause.verb, 'be'))) &&
    has(query.words, 'commission');
  const role = isOfAmount || isSales ? 'whole' : isAnaphor || isEarned || isForShare ? 'part' : (asAmount ?? 'whole');
  const asked = predicateOf(
    query.words,
    role === 'whole'
      ? [
          ...beyond(wholeWords, predicate.words),
          ...beyond(
            amount.clause.isQuestion ? [...amount.noun, ...amount.before.slice(-4)] : amount.about,
            predicate.words,
          ),
        ]
      : [],
  );
  const label = labelOf(
    contentOf(predicate.words)
      .filter((word) => word.class !== 'verb')
      .slice(0, 2),
  );
  const rate = model.given(share, isPercent(share) ? { measure: 'percentage', label } : { measure: 'fraction', label });
  const link = (part: Expr, whole: Expr): Model =>
    model.state({ kind: 'part', part, whole, share: isPercent(share) ? call('percent', rate) : rate });
  if (role === 'whole') {
    // "42 good bulbs" are not all the bulbs.
    const kind = amount.noun.slice(0, Math.max(0, amount.noun.indexOf(headOf(amount.noun) as Word)));
    const isOneKind =
      !isOfAmount &&
      !amount.unit &&
      sameHead(amount.noun, share.noun.filter(isNominal)) &&
      beyond(kind, share.about).length > 0 &&
      amount.span[0] > share.span[0];
    if (isOneKind || asksForWhole || (query.unit && amount.unit && query.unit !== amount.unit)) return undefined;
    const isOnlyDeed =
      !isScore &&
      !shares(
        query.words,
        amount.about.filter((word) => word.class === 'open'),
      ) &&
      asked.words.length === 0 &&
      !asked.isNegated &&
      !has(query.words, `${REST}|${TOTAL}`) &&
      has(query.words, 'leave|earn|receive|get|answer') &&
      has(share.about, 'leave|earn|receive|get');
    // What is earned on a sale is the commission.
    const isCommission =
      has(share.noun, 'commission') &&
      (amount.clause.isQuestion || has(query.noun, 'commission')) &&
      has(query.words, 'earn|receive|get|make') &&
      has(amount.before.slice(-5), 'sell|sale|sales');
    if (isCommission) model.know('sell|sale');
    const isContent =
      has(predicate.words, 'full') && asked.words.every(unitSpelled) && !asked.isNegated && has(query.words, 'be in');
    const isThat = asked.words.length === 0 && !asked.isNegated && has(query.words.slice(-2), 'be that|be this');
    const wanted =
      isOnlyDeed || isContent || isThat || isCommission ? 'part' : relate(predicate, asked, query.words, model, story);
    if (
      !wanted ||
      (query.sought === 'thing' &&
        !shares(query.noun, [...amount.noun, ...predicate.words]) &&
        !query.unit &&
        !has(query.noun, OPPOSITES.flat().join('|')))
    )
      return undefined;
    const isOwned = is(share.clause.verb, 'have|own|like|wear|keep') && !shares(query.noun, amount.noun);
    const setting = is(share.after[0], 'in|at') ? nounAt(share.after.slice(1)) : [];
    const isOfOther =
      beyond([...ofWords, ...(ofWords.length > 0 ? setting : [])], amount.about).length > 0 ||
      (has(ofWords, 'school|town') && has(amount.noun, 'teacher'));
    if (
      (isOfOther && !isOfAmount) ||
      (query.sought === 'thing' && (isOwned || (isScore && !has(amount.noun, SCORED)))) ||
      (isScore && !has(amount.noun, 'question')) ||
      ((query.sought === 'money') !== isMoney(amount) && query.sought !== 'other' && query.sought !== 'thing')
    )
      return undefined;
    if (
      query.sought === 'thing' &&
      amount.noun.length > 1 &&
      is(amount.before.at(-1), 'a|an') &&
      !amount.unit &&
      !shares(query.noun, amount.noun.slice(0, 1))
    )
      return undefined;
    if (query.sought === 'other' && is(query.clause.words[1], 'much') && !amount.unit && amount.noun.length > 0)
      return undefined;
    const [whole, part] = [
      model.given(amount, sized(amount, describe(amount).label, true)),
      model.unknown(sized(amount, label), 'x'),
    ];
    return link(part, whole).find(wanted === 'part' ? part : restOf(model, whole, part, sized(amount, '')));
  }
  const isOfWhole =
    shares(query.words, ofWords) ||
    (shares(query.words, place) && beyond(query.words, place).length === 0) ||
    has(query.words, `${TOTAL}|original|whole|sales|at first|start|beginning`) ||
    (isAnaphor &&
      query.sought === 'thing' &&
      shares(query.noun, amount.noun) &&
      beyond(query.words, [...amount.noun, ...ofWords]).length === 0);
  if (
    !isOfWhole ||
    (!isAnaphor && shares(asked.words, beyond(predicate.words, ofWords))) ||
    has(query.words, `${NOT}|${REST}`)
  )
    return undefined;
  // "12 girls are 30% of the class" tells how many are in the class, not how many girls.
  const isCollective = (noun: Words): boolean =>
    noun.some(({ lemma }) => COLLECTIVE_NOUNS.has(lemma) || lemma === 'collection' || lemma === 'test');
  if (
    query.sought === 'thing' &&
    !query.unit &&
    !has(query.clause.words, 'what') &&
    ofWords.length > 0 &&
    !shares(query.noun, ofWords) &&
    !(isCollective(ofWords) && (isCollective(query.noun) || !has(ofWords, 'class')))
  )
    return undefined;
  const whole = model.unknown(sized(amount, labelOf(ofWords), true), 'x');
  const given = model.given(
    amount,
    role === 'part' ? sized(amount, label || describe(amount).label) : { ...sized(amount, ''), measure: 'rest' },
  );
  const part = role === 'part' ? given : model.unknown(sized(amount, label));
  if (role === 'rest') model.state({ kind: 'total', parts: [part, given], whole });
  return link(part, whole).know('sales|original|start|first|beginning').find(whole);
}

/** Two amounts, and the question what share the one is of the other. */
function fromAmounts(story: Story, model: Model, query: Query, [a, b]: readonly [Mention, Mention]) {
  const isTied = (part: Mention, whole: Mention): boolean =>
    part.clause === whole.clause &&
    part.span[0] < whole.span[0] &&
    has(whole.before, 'of|out of|/') &&
    !has(whole.before, 'of which|of them') &&
    whole.before.length <= 4 + part.noun.length;
  const areSiblings =
    a.clause === b.clause &&
    a.noun.length > 0 &&
    a.group !== b.group &&
    a.unit === b.unit &&
    is(b.before[0], 'and') &&
    !is(b.noun[0], 'of') &&
    beyond(a.noun, b.noun).length > 0 &&
    beyond(b.noun, a.noun).length > 0;
  const named = areSiblings
    ? only([a, b].filter((each) => shares(beyond(each.noun, (each === a ? b : a).noun), query.words)))
    : undefined;
  const [part, whole] = named ? [named, named === a ? b : a] : a.size.compare(b.size) <= 0 ? [a, b] : [b, a];
  if (
    (areSiblings && !named) ||
    isTied(whole, part) ||
    (part.unit || whole.unit ? !isSameThing({ unit: part.unit, noun: [] }, { unit: whole.unit, noun: [] }) : false)
  )
    return undefined;
  const ofAt = indexOf(query.words.slice(0, 2), 'of');
  const ofWords = ofAt < 0 || is(query.words[0], 'rate') ? [] : nounAt(query.words.slice(ofAt));
  const areOneKind =
    shares(a.noun.slice(-1), b.noun.slice(-1)) ||
    a.noun.length < b.noun.length ||
    OPPOSITES.some((pair) => pair.every((side) => has([...a.noun, ...b.noun], side)));
  const generic = (word: Words[number]): boolean =>
    COLLECTIVE_NOUNS.has(word.lemma) || is(word, 'group|monthly|weekly|pay|income|salary');
  if (
    (areSiblings && !areOneKind) ||
    beyond(ofWords, [...whole.about, ...part.noun]).some(
      (word) => (!generic(word) && !unitSpelled(word)) || is(word, 'player'),
    )
  )
    return undefined;
  if (
    beyond(query.words, story.told).some((word) => OPPOSITES.flat().some((side) => is(word, side))) &&
    !OPPOSITES.some(
      (pair) =>
        holdsIn(pair, story.words) &&
        has(query.words, pair.join('|')) &&
        (has(story.told, pair.join('|')) || has(query.words, 'score|right|correct')) &&
        (pair !== OPPOSITES[3] || has(story.told, `${SCORED}|${OPPOSITES[3].join('|')}`)),
    )
  )
    return undefined;
  // What is gained is no part of what there was.
  if (is(whole.clause.verb, 'have') && is(part.clause.verb, 'earn|find|win|receive|gain') && part.unit)
    return undefined;
  if (
    is(part.clause.verb, 'have|own') &&
    !has(query.words, 'have|own|of|from') &&
    !isTied(part, whole) &&
    !areSiblings &&
    part.noun.length === 0
  )
    return undefined;
  const own =
    part.clause === whole.clause && !isTied(part, whole)
      ? [...part.noun, ...part.after, ...part.before.slice(-3)]
      : [...part.about, ...(isTied(part, whole) ? [...whole.noun, ...whole.after] : [])];
  const wholeWords = isTied(part, whole)
    ? [...whole.noun.filter((word) => !OPPOSITES.flat().some((side) => is(word, side))), ...part.clause.subject]
    : beyond(whole.about, part.clause === whole.clause ? own : []);
  const [predicate, asked] = [predicateOf(own, wholeWords), predicateOf(query.words, [...wholeWords, ...ofWords])];
  const isBare =
    asked.words.every((word) => is(word, 'score')) &&
    !has(predicate.words, 'mistake|error') &&
    !(has(predicate.words, 'lose') && !has(query.words, 'that|this')) &&
    !asked.isNegated &&
    !has(query.words, REST) &&
    (has(query.words, 'that|this') || !has(predicate.words, OPPOSITES[3][1])) &&
    (isTied(part, whole) || predicate.words.length === 0);
  if (
    isBare &&
    has(query.words, 'score') &&
    part.clause === whole.clause &&
    [...whole.noun, ...whole.after].some((word) => word.text.endsWith('ly') && !is(word, 'correctly'))
  )
    return undefined;
  const wanted = isBare ? 'part' : relate(predicate, asked, query.words, model, story);
  if (!wanted || (!areSiblings && !isTied(part, whole) && shares(ofWords, beyond(part.noun, whole.about))))
    return undefined;
  if (
    !areSiblings &&
    !part.unit &&
    part.noun.length > 0 &&
    whole.noun.length > 0 &&
    !shares(part.noun, whole.noun) &&
    !isTied(part, whole) &&
    !sameSentence(part, whole) &&
    !has(whole.noun, 'student|pupil|person|child|animal')
  )
    return undefined;

  const label = labelOf(
    contentOf(predicate.words)
      .filter((word) => word.class !== 'verb' && !(areSiblings && part.clause.subject.includes(word)))
      .slice(0, 2),
  );
  const given = model.given(part, { ...sized(whole, label || describe(part).label) });
  const other = model.given(whole, sized(whole, describe(whole).label, areSiblings ? undefined : true));
  const total = areSiblings ? sum(given, other) : other;
  const isPercentage = query.sought !== 'fraction';
  const share = model.unknown(
    {
      label: wanted === 'part' ? label : '',
      ...(isPercentage ? { measure: 'percentage', unit: '%' } : { measure: 'fraction' }),
    },
    'p',
  );
  model.state({
    kind: 'part',
    part: wanted === 'part' ? given : restOf(model, total, given, sized(whole, '')),
    whole: total,
    share: isPercentage ? call('percent', share) : share,
  });
  return model.cover(ofWords).know('score').find(share);
}

/** A part of a whole, as a percentage or a fraction. */
export const partOfWhole: Situation = (story, model) => {
  const query = only(story.queries);
  // "One serving has …" and "After 3 months, …" set the scene.
  const isScene = (mention: Mention): boolean =>
    (mention.isSpelled && mention.size.isOne) ||
    (isTime(mention) &&
      is(mention.before.at(-1), 'after') &&
      story.mentions.filter(isTime).length === 1 &&
      story.mentions.every(({ per }) => !per));
  const mentions = story.mentions.filter((mention) => !(story.mentions.length > 2 && isScene(mention)));
  const [a, b] = mentions as [Mention, Mention];
  if (!query || query.difference || mentions.length !== 2 || has(story.words, CHANGES) || !hasOneOwner(story))
    return undefined;
  if (
    story.comparings.some(({ plus, adjective }) => plus || adjective) ||
    mentions.some(({ unit }) => unit === '×' || unit === ':')
  )
    return undefined;
  if (mentions.some(({ after }) => has(after.slice(0, 2), 'as many|as much|as far|as long'))) return undefined;
  if (a.per?.unit && b.per?.unit && a.per.unit !== b.per.unit) return undefined;
  model
    .use(...story.mentions.filter((mention) => !mentions.includes(mention)))
    .know(LIGHT)
    .cover(mentions.flatMap(({ clause }) => clause.subject.filter((word) => is(word, 'each'))));
  model.cover(story.words.filter(({ text }) => text === 'leave' || text === 'leaves'));
  if (has(story.words, 'tip') && has(story.told, 'total') && !has(story.told, 'of the total')) return undefined;
  const share = only(
    mentions.filter(
      (mention) =>
        isPercent(mention) ||
        (isFraction(mention) && !/^(?:of)$/.test(mention.noun[1]?.text ?? '') && !is(mention.noun[1], 'a|an')),
    ),
  );
  const asksShare =
    query.sought === 'percent' ||
    query.sought === 'fraction' ||
    (has(query.words, 'rate') && has(query.words, 'commission') && mentions.every(isMoney));
  if (asksShare) return share ? undefined : fromAmounts(story, model, query, [a, b]);
  return share && /^(?:thing|other|money|length)$/.test(query.sought)
    ? fromShare(story, model, query, share, share === a ? b : a)
    : undefined;
};
