import { bracketed, call, difference, equation, num, product, quotient, sum } from '../../../../expr/build.js';
import { approximate } from '../../../../expr/numeric.js';
import type { Expr } from '../../../../expr/tree.js';
import type { Draft } from '../../resolve.js';
import { type Kind, kindsFrom, kindsIn, kindsOf, only } from '../kinds.js';
import { COLLECTIVE_NOUNS } from '../lexicon/classes.js';
import { areOfFamily } from '../lexicon/families.js';
import { isPlural } from '../lexicon/inflection.js';
import { countsInQuestion, type Description, type Model, type Situation } from '../model.js';
import type { Clause } from '../syntax/clauses.js';
import type { Comparing } from '../syntax/comparing.js';
import { RATIO, TIMES } from '../syntax/figures.js';
import {
  dimensionOf,
  isFraction,
  isMoney,
  isPercent,
  isTime,
  type Mention,
  nounAt,
  unitOf,
} from '../syntax/mentions.js';
import { FEWER, MORE, type Query } from '../syntax/questions.js';
import type { Story } from '../syntax/story.js';
import {
  beyond,
  contentOf,
  has,
  headOf,
  indexOf,
  is,
  keyOf,
  namesIn,
  shares,
  spanOver,
  type Words,
} from '../syntax/words.js';
import { TOTAL } from '../things.js';
import { shiftOf } from './ages.js';
import { COINS } from './coins.js';
import { areAgesDated, hasOthers, isOfLinks, isOfOnePeriod, MAKES_A_WHOLE, STATES } from './link-checks.js';
import { type Ratio, ratiosIn, type Sides, sidesOf } from './links.js';

const WAYS_OF_GOING = 'run|walk|swim|ride|drive|jog|cycle';
const LARGEST = `${MORE}|largest|biggest|longest|greatest|oldest|tallest|heaviest|eldest`;
const SMALLEST = `${FEWER}|smallest|shortest|youngest|lightest`;

/** The things that a story compares, each with its quantity. */
interface Cast {
  readonly story: Story;
  readonly model: Model;
  readonly kinds: readonly Kind[];
  readonly descriptions: readonly Words[];
  readonly sizes: readonly Expr[];
  readonly description: Description;
  /** Their places from the smallest to the largest, where one link shows it. */
  readonly order?: readonly number[];
  readonly sides: readonly Sides[];
}

/** Puts together the descriptions that name the same thing. Each row is of one link, whose members all differ. */
function gather(rows: readonly (readonly Words[])[]): { descriptions: Words[]; places: number[][] } {
  const descriptions: Words[] = [];
  const places = rows.map((row) => {
    const known = descriptions.length > 0 ? (kindsFrom(descriptions) ?? []) : [];
    return row.map((words, at) => {
      const place =
        contentOf(words).length === 0 && rows.length > 1 && at < known.length ? at : only(kindsIn(known, words));
      return place ?? descriptions.push(words) - 1;
    });
  });
  return { descriptions, places };
}

function describeAll(story: Story, stated: readonly Mention[], sides: readonly Sides[]): Description {
  const [query] = story.queries;
  const units = [query?.unit, ...stated.map(({ unit }) => unit), ...story.comparings.map(({ unit }) => unit)];
  const unit = units.find((each) => each && ![RATIO, TIMES, '%'].includes(each));
  if (has(story.words, 'age|as old|older|younger') || story.queries.some(({ sought }) => sought === 'age'))
    return { measure: 'age', unit: 'years', values: 'positive' };
  if (unit) {
    const isPrice = has(story.words, 'cost|price') && isMoney({ unit, noun: [] });
    const isSigned = unit.startsWith('°');
    return { measure: isPrice ? 'price' : 'amount', unit, ...(!isSigned && { values: 'positive' }) };
  }
  const counted = stated.find(({ noun }) => noun.length > 0);
  const isOfOwners =
    counted && sides.length > 0 && sides.every(({ isOfNouns, shared }) => !isOfNouns && shares(counted.noun, shared));
  const isCounted = counted !== undefined || query?.sought === 'thing';
  return {
    measure: isOfOwners || (!isCounted && !has(story.words, 'number|integer')) ? 'amount' : 'count',
    unit: isOfOwners ? unitOf(counted) : undefined,
    values: isCounted ? 'whole' : 'positive',
  };
}

/** "In 5 years" and "3 years ago", which move every age of their sentence. */
function shiftIn(story: Story, clause: Clause): { mention: Mention; by: Expr } | undefined {
  const all = story.mentions.filter((each) => each.clause.sentence === clause.sentence && shiftOf(each));
  const mention = only(all) ?? only(all.filter((each) => each.clause === clause));
  return mention && { mention, by: shiftOf(mention) as Expr };
}

function atTime({ story, model, description }: Cast, size: Expr, clause: Clause, words: Words): Expr {
  const shift = description.measure === 'age' ? shiftIn(story, clause) : undefined;
  if (
    !shift ||
    has(
      words.filter((word) => !shift.mention.after.includes(word)),
      'present|current|now|today',
    )
  )
    return size;
  model.use(shift.mention).allow('shift');
  return sum(size, shift.by);
}

/** Whether an amount is of what the comparisons are about: "Doug lost 11" says nothing of how many Doug had. */
function isComparable({ sides, story }: Cast, mention: Mention): boolean {
  return story.comparings.every((comparing, at) => {
    const { isOfNouns, antecedent } = sides[at] as Sides;
    const [verb, own] = [comparing.clause.verb, mention.clause.verb];
    const sameDeed = !verb || !own || keyOf(verb) === keyOf(own) || (is(verb, STATES) && is(own, STATES));
    const isNamed = has(comparing.left, 'be') && has(comparing.left, 'number|amount|price|cost|portion|part|piece');
    const sameNoun =
      isOfNouns || comparing.noun.length === 0 || mention.noun.length === 0 || shares(mention.noun, comparing.noun);
    const sameSetting =
      antecedent !== undefined ||
      !has(mention.about, has(comparing.right, 'first') ? 'now|then|after|before' : 'now|then|after|before|first') ||
      has(comparing.left, 'now|then|after|before|first');
    return (sameDeed || isNamed || isOfNouns || antecedent !== undefined) && sameNoun && sameSetting;
  });
}

/** "Students" may be boys and girls together, but men and women are no children. */
const isWholeOf = (noun: Words[number], parts: readonly Words[]): boolean =>
  COLLECTIVE_NOUNS.has(noun.lemma) &&
  !(is(noun, 'child|kid|student|pupil') && has(parts.flat(), 'man|woman|adult|teacher|parent'));

/** "Boys to students" and "salt to solution" compare a part with its whole, so that the two must not be added. */
const holdsItsWhole = (parts: readonly Words[]): boolean =>
  parts.some(
    (words) =>
      contentOf(words).length === 1 && has(words, 'student|pupil|person|animal|fruit|solution|mixture|class|all|total'),
  ) && !has(parts.flat(), 'teacher|adult|staff|vegetable|plant');

/** "In the choir" is not "in the school". */
function isElsewhere({ story }: Cast, { after, clause }: Mention): boolean {
  const placeIn = (words: Words): Words =>
    words.flatMap((word, at) =>
      is(word, 'in|at') ? nounAt(words.slice(at + 1)).filter((each) => !is(each, `ratio|${TOTAL}`)) : [],
    );
  const linked = placeIn(story.mentions.filter(({ unit }) => unit === RATIO).flatMap(({ clause }) => clause.words));
  const holder = is(clause.verb, 'have')
    ? clause.subject.filter((word) => is(word, 'school|town|city|class|club|team'))
    : [];
  return linked.length > 0 && beyond([...placeIn(after), ...holder], linked).length > 0;
}

/** "A class of 45 students", where boys and girls are compared, or "a farm with 48 birds", of hens and ducks. */
function isWholePlace({ before, noun, unit }: Mention, parts: readonly Words[]): boolean {
  const head = headOf(noun);
  const isInPlace = is(before.at(-1), 'of|with') && is(before.at(-3), 'a|an|the') && is(before.at(-4), 'in|on|at');
  const members = parts.map((words) => words.findLast(({ text }) => isPlural(text))?.lemma ?? '');
  return isInPlace && !unit && !!head && !shares([head], parts.flat()) && areOfFamily(members, head.lemma);
}

/** Whether an amount that names none of the things is of them all. */
function isOfAll({ story, kinds, sides, description }: Cast, mention: Mention, parts: readonly Words[]): boolean {
  const head = headOf(mention.noun);
  const ratioClause = ratiosIn(story)[0]?.mentions[0]?.clause;
  const isStrange =
    head !== undefined &&
    !mention.unit &&
    !isWholeOf(head, parts) &&
    !shares([head], [...parts.flat(), ...sides.flatMap(({ shared }) => shared)]);
  if (has(mention.about, `${TOTAL}|their|both`)) return !isStrange;
  // "A choir of 72 singers", "451 g of the alloy": what the ratio is said to be within.
  const within = ratioClause
    ? beyond([...ratioClause.words], parts.flat()).filter((word) => word.class === 'open' && !is(word, 'ratio'))
    : [];
  if (mention.unit && is(mention.noun[0], 'of') && shares(mention.noun, within)) return true;
  if (
    mention.clause === ratioClause &&
    is(mention.before[0], 'in') &&
    is(mention.before.at(-1), 'of') &&
    has(parts.flat(), 'boy|man')
  )
    return true;
  if (
    namesIn(mention.clause.subject).length > 0 &&
    parts.some((words) => namesIn(words).length > 0 && !sides.some(({ isOfNouns }) => isOfNouns))
  )
    return false;
  // "Two shelves hold 96 books."
  const isOfCounted =
    story.mentions.some(
      ({ clause, size, isSpelled, span, before }) =>
        clause === mention.clause &&
        isSpelled &&
        (span[0] < mention.span[0] || is(before.at(-1), 'in|into')) &&
        size.toNumber() === kinds.length,
    ) && !mention.per;
  if (isOfCounted && description.measure !== 'age' && !has(mention.clause.words, 'each')) return true;
  const isHeadOfAll =
    head !== undefined &&
    parts.some((words) => shares([head], words)) &&
    kinds.every(({ keys }) => !keys.has(keyOf(head)));
  const isPeopleAmongPeople = head !== undefined && isWholeOf(head, parts) && description.measure !== 'age';
  return (
    isHeadOfAll ||
    isPeopleAmongPeople ||
    (has(story.words, MAKES_A_WHOLE) &&
      description.measure !== 'age' &&
      (mention.unit !== undefined || has(mention.about, MAKES_A_WHOLE))) ||
    (description.measure === 'price' && has(story.words, 'portion|part'))
  );
}

function stateAmount(cast: Cast, mention: Mention, parts: readonly Words[]): boolean {
  const { model, kinds, sizes, description } = cast;
  // "To make 100 quarts of lemonade" is of neither part, whatever else its sentence names.
  const isOfProduct =
    mention.noun[0]?.text === 'of' &&
    has(mention.before.slice(-2), 'make|in') &&
    kindsIn(kinds, mention.noun).length === 0;
  const isOfPlace = isWholePlace(mention, parts);
  const named =
    isOfProduct ||
    isOfPlace ||
    (has(mention.before.slice(-3), 'total of') &&
      kindsIn(kinds, mention.clause.subject).length === 0 &&
      !(is(mention.after[0], 'for') && kindsIn(kinds, mention.after).length === 1))
      ? []
      : kindsOf(kinds, mention);
  const at = (place: number): Expr => atTime(cast, sizes[place] as Expr, mention.clause, mention.about);
  const [one] = named.length === 0 ? byOrder(cast, mention.about) : named;
  if ((mention.per && !mention.per.unit) || isElsewhere(cast, mention)) return false;
  if (has(mention.about, 'difference|differ')) {
    const [low, high] = cast.order ?? [];
    if (low === undefined || high === undefined || sizes.length !== 2) return false;
    model.state({
      kind: 'compare',
      left: at(high),
      right: at(low),
      plus: model.given(mention, { ...description, measure: 'difference' }),
    });
    return true;
  }
  if (has(mention.about, 'product|average|mean') && (named.length > 1 || has(mention.about, 'their'))) {
    if (named.length < sizes.length && named.length > 0) return false;
    const all = sizes.map((size, place) => (at(place) === size ? size : bracketed(at(place))));
    const value = has(mention.about, 'product') ? product(...all) : quotient(bracketed(sum(...all)), num(all.length));
    model
      .state({ kind: 'relation', holds: equation(value, mention.value) }, mention)
      .allow('operation')
      .know('average');
    return !mention.unit || mention.unit === description.unit;
  }
  const isTotal = isOfPlace || named.length > 1 || (one === undefined && isOfAll(cast, mention, parts));
  if (hasOthers(cast.story, mention, (words) => kindsIn(kinds, words).length > 0)) return false;
  if (isTotal) {
    // What was paid for some pens and pencils is not the price of one of each.
    const isOfMany =
      description.measure === 'price' &&
      !has(cast.story.words, 'portion|part') &&
      (mention.about.some(
        (word) =>
          isPlural(word.text) &&
          kindsIn(kinds, [word]).length > 0 &&
          parts.flat().some(({ text }) => text === word.lemma),
      ) ||
        (parts.every((words) => isPlural(words.at(-1)?.text ?? '')) &&
          named.length < 2 &&
          !has(mention.about, 'together|they')));
    if (isOfMany || holdsItsWhole(parts)) return false;
    if (
      has(mention.about, 'each|respectively') ||
      !(isComparable(cast, mention) || has(mention.about, `${TOTAL}|${MAKES_A_WHOLE}`))
    )
      return false;
    if (named.length < 2 && !has(mention.about, TOTAL)) model.notice('whole-of-parts', mention.span);
    const whole = model.given(mention, { ...description, isTotal: true });
    model.state({ kind: 'total', parts: (named.length > 1 ? named : sizes.map((_, place) => place)).map(at), whole });
    return true;
  }
  const isOtherWayOfGoing =
    is(mention.clause.verb, WAYS_OF_GOING) &&
    cast.story.told.some(
      (word) => is(word, WAYS_OF_GOING) && word.class === 'verb' && word.lemma !== mention.clause.verb?.lemma,
    ) &&
    cast.story.comparings.length === 0;
  // What an amount counts is named on its own side, or on both.
  const head = mention.unit ? undefined : headOf(mention.noun);
  const isOtherNoun =
    !!head &&
    isPlural(head.text) &&
    cast.sides.some(({ isOfNouns }) => isOfNouns) &&
    !shares([head], [...parts.flat(), ...cast.sides.flatMap(({ shared }) => shared)]);
  if (one === undefined || isOtherNoun || isOtherWayOfGoing || !isComparable(cast, mention)) return false;
  model.set(at(one), mention);
  return true;
}

function byOrder({ order }: Cast, words: Words): number[] {
  const [large, small] = [has(words, LARGEST), has(words, SMALLEST)];
  return order && large !== small && (order.length === 2 || !has(words, `${MORE}|${FEWER}`))
    ? [order.at(large ? -1 : 0) as number]
    : [];
}

function answersTo(cast: Cast, query: Query): Expr[] | undefined {
  const { model, kinds, sizes, description, story } = cast;
  const { words, sought } = query;
  const byNoun = query.difference || sought !== 'thing' || has(words, 'and') ? [] : kindsIn(kinds, query.noun);
  const isOfEach =
    has(words, 'each|both') &&
    !(query.per?.unit && kindsIn(kinds, words).length === 1) &&
    byNoun.length === 0 &&
    kindsIn(kinds, words).length < 2;
  const named = isOfEach ? sizes.map((_, place) => place) : byNoun.length > 0 ? byNoun : kindsIn(kinds, words);
  const at = (place: number): Expr => atTime(cast, sizes[place] as Expr, query.clause, words);
  const head = headOf(query.noun);
  const total = (): Expr[] | undefined => {
    const isStrange = head !== undefined && !isWholeOf(head, cast.descriptions) && !shares([head], story.told);
    if (isStrange) model.missed = [head.span];
    if (isStrange || holdsItsWhole(cast.descriptions)) return undefined;
    if (head) model.cover([head]);
    const whole = model.unknown({ ...description, isTotal: true }, 'T');
    model.state({ kind: 'total', parts: (named.length > 1 ? named : sizes.map((_, place) => place)).map(at), whole });
    return [whole];
  };
  if (query.difference) {
    const than = indexOf(words, 'than');
    const [first, second] =
      than < 0
        ? [named[0], named[1] ?? (sizes.length === 2 && named[0] !== undefined ? 1 - named[0] : undefined)]
        : [only(kindsIn(kinds, words.slice(0, than))), only(kindsIn(kinds, words.slice(than)))];
    const pair =
      query.difference === 'either'
        ? cast.order?.toReversed()
        : query.difference === 'more'
          ? [first, second]
          : [second, first];
    const [high, low] = pair?.length === 2 ? pair : [];
    if (high === undefined || low === undefined || high === low) return undefined;
    const gap = model
      .allow('comparison')
      .know('difference')
      .unknown({ ...description, measure: 'difference' }, 'D');
    model.state({ kind: 'is', measure: gap, value: difference(at(high), at(low)) });
    return [gap];
  }
  if (sought === 'percent' || sought === 'fraction') {
    const [part] = named;
    if (part === undefined || named.length > 1 || !is(words[1], 'of|be')) return undefined;
    const share = model.know('fraction|percent|percentage|class|whole|group').unknown(
      {
        label: kinds[part]?.label,
        ...(sought === 'percent' ? { measure: 'percentage', unit: '%' } : { measure: 'fraction' }),
      },
      'p',
    );
    model.state({
      kind: 'part',
      part: at(part),
      share: sought === 'percent' ? call('percent', share) : share,
      whole: sum(...sizes),
    });
    return [share];
  }
  const unitFits =
    description.measure === 'age'
      ? sought === 'age' || sought === 'other'
      : sought !== 'age' &&
        sought !== 'ratio' &&
        (sought !== 'money' || isMoney({ unit: description.unit, noun: [] })) &&
        (sought !== 'time' || isTime({ unit: description.unit, noun: [] }));
  const verb = query.clause.words.findLast((word) => word.class === 'verb');
  const isOtherDeed =
    verb &&
    (story.comparings.length > 0 || is(verb, 'need')) &&
    !is(verb, `${STATES}|do|should${isMoney({ unit: description.unit, noun: [] }) ? '' : '|need'}`) &&
    !shares([verb], story.told);
  const isOtherThing =
    query.sought === 'thing' &&
    query.noun.length > 0 &&
    story.comparings.some(
      ({ noun }, index) => noun.length > 0 && !cast.sides[index]?.isOfNouns && !shares(noun, query.noun),
    );
  if (
    !unitFits ||
    isOtherDeed ||
    isOtherThing ||
    (has(
      words,
      has(cast.descriptions.flat(), 'first') ? 'now|then|at first|originally' : 'now|then|first|originally',
    ) &&
      description.measure !== 'age')
  )
    return undefined;
  if (has(words, 'on both|in both|for both') && !has(words, 'each')) return total();
  if (has(words, TOTAL))
    return named.length !== 1
      ? total()
      : namesIn(words).length > 0 && cast.descriptions[named[0] as number]?.[0]?.class === 'name'
        ? named.map(at)
        : undefined;
  if (named.length > 0) return named.map(at);
  const ranked = byOrder(cast, words);
  if (ranked.length > 0) return ranked.map(at);
  if (
    has(words, description.measure === 'age' ? 'each|both|respectively|their|they' : 'each|both|respectively|their') ||
    (query.sought !== 'thing' && words.some((word) => isPlural(word.text) && word.class === 'open'))
  )
    return sizes.map((_, place) => at(place));
  const isOfWhole =
    (head && (COLLECTIVE_NOUNS.has(head.lemma) || shares([head], story.told))) || has(words, `they|${MAKES_A_WHOLE}`);
  if (!isOfWhole || story.mentions.length === 0) return undefined;
  return total();
}

function orderOf(
  ratios: readonly Ratio[],
  comparings: readonly Comparing[],
  places: readonly (readonly number[])[],
): number[] | undefined {
  const [ratio] = ratios;
  const row = places[ratio ? comparings.length : 0] ?? [];
  if (ratio)
    return row.toSorted(
      (a, b) => approximate(ratio.terms[row.indexOf(a)] as Expr) - approximate(ratio.terms[row.indexOf(b)] as Expr),
    );
  const { times, plus } = only(comparings) ?? {};
  const signs = new Set(
    [times && Math.sign(approximate(times) - 1), plus && Math.sign(approximate(plus))].filter(Boolean),
  );
  return signs.size === 1 ? (signs.has(1) ? row.toReversed() : [...row]) : undefined;
}

const ANGLES = [
  { cue: 'complementary', name: 'sum of complementary angles', count: 2, sum: 90 },
  { cue: 'supplementary', name: 'sum of supplementary angles', count: 2, sum: 180 },
  { cue: 'triangle', name: 'sum of the angles of a triangle', count: 3, sum: 180 },
];

/** What a story's angles add up to, where it is about nothing but them. */
function anglesIn({ words, comparings }: Story) {
  const law = only(ANGLES.filter(({ cue }) => has(words, cue)));
  const cue = words.find((word) => is(word, law?.cue ?? '#'));
  const isOfAngles = contentOf(words).every(
    (word) => word === cue || is(word, `angle|find|first|second|third|middle|${LARGEST}|${SMALLEST}`),
  );
  const arePlain = comparings.every(
    ({ left, right, unit }) => (unit ?? '°') === '°' && !has([...left, ...right], 'sum|and|together|other two'),
  );
  return law && has(words, 'angle') && isOfAngles && arePlain ? { ...law, span: cue?.span } : undefined;
}

/** Things tied by comparisons and ratios, with a total or one of them given: ages, shares, "3 more than twice". */
export const linked: Situation = (story, model): Draft | undefined => {
  // The measures of a figure are tied by its law as well, which no sentence states.
  const law = anglesIn(story);
  if (!law && story.words.some((word) => is(word, 'angle|perimeter|diagonal|hypotenuse'))) return undefined;
  // Nor does any state what a coin is worth, how times of work combine, or that so many in each row are multiplied by the rows.
  const isOfCoins = story.mentions.some(isMoney) && story.told.filter(({ lemma }) => lemma in COINS).length > 1;
  const isOfWork = has(story.told, 'take') && has(story.told, 'together') && story.mentions.every(isTime);
  if (
    isOfCoins ||
    isOfWork ||
    !isOfOnePeriod(story) ||
    story.comparings.some(
      ({ left, right }) => has(left, 'each|per') !== has(right, 'each|per') && has([...left, ...right], 'number of'),
    )
  )
    return undefined;
  const { comparings, queries } = story;
  const ratios = ratiosIn(story);
  const sides = comparings.map((comparing) => sidesOf(comparing, story));
  const rows = [...sides.map(({ left, right }) => [left, right]), ...ratios.map(({ parts }) => parts)];
  const { descriptions, places } = gather(rows);
  const isNameless = descriptions.every((words) =>
    beyond(
      words,
      descriptions.flat().filter((word) => !words.includes(word)),
    ).every((word) => is(word, 'other')),
  );
  const kinds = isNameless
    ? descriptions.map((_, at) => ({ label: `#${at + 1}`, keys: new Set<string>() }))
    : kindsFrom(descriptions, ratios.length > 0);
  // A share of a whole is no comparison of two things.
  const isShare = comparings.some(
    ({ times, plus }, at) =>
      !plus && times && approximate(times) < 1 && (sides[at]?.antecedent || has(story.words, 'original')),
  );
  if (
    !kinds ||
    rows.length === 0 ||
    (isShare && queries.some(({ words }) => has(words, TOTAL) || !has(words, 'pay'))) ||
    places.some((row) => new Set(row).size < row.length)
  )
    return undefined;

  const linking = new Set([...comparings, ...ratios].flatMap(({ mentions }) => mentions));
  const stated = story.mentions.filter(
    (mention) =>
      !linking.has(mention) &&
      !(
        (mention.isSpelled || (is(mention.before.at(-1), 'into') && is(mention.noun.at(-1), 'piece|part'))) &&
        !mention.unit &&
        mention.size.toNumber() === kinds.length &&
        !countsInQuestion(mention) &&
        (!!law || kindsIn(kinds, mention.noun).length === 0)
      ),
  );
  if (
    stated.some(
      (mention) => isPercent(mention) || isFraction(mention) || mention.unit === TIMES || mention.unit === RATIO,
    )
  )
    return undefined;
  if (law && (kinds.length !== law.count || stated.length > 0)) return undefined;
  const description: Description = law ? { unit: '°', values: 'positive' } : describeAll(story, stated, sides);
  // A day is no number of letters, and 2 days are no distance.
  const sized = stated.filter((mention) => (mention.unit || mention.noun.length > 0) && !shiftOf(mention));
  if (new Set(sized.map(({ unit }) => dimensionOf(unit))).size > 1) return undefined;
  if (
    isMoney({ unit: description.unit, noun: [] }) &&
    comparings.some(({ left, unit }) => !unit && has(left, 'number of|many'))
  )
    return undefined;
  const sizes = kinds.map(({ label }) =>
    model.unknown({ ...description, label: law && !label.endsWith('angle') ? `${label} angle` : label }),
  );
  if (law) {
    const whole = model.unknown({ label: law.name, unit: '°' }, 'S');
    model
      .state({ kind: 'is', measure: whole, value: num(law.sum), span: law.span })
      .state({ kind: 'total', parts: sizes, whole });
  }
  const cast: Cast = {
    story,
    model,
    kinds,
    descriptions,
    sizes,
    description,
    sides,
    order: orderOf(ratios, comparings, places),
  };
  model.use(...story.mentions.filter((mention) => !linking.has(mention) && !stated.includes(mention)));

  for (const [at, comparing] of comparings.entries()) {
    // In "Al is twice as old as Bo was 3 years ago", Al's age is today's.
    const isToday =
      comparing.clause.verb?.text === 'is' && comparing.right.some(({ text }) => /^(?:was|will)$/.test(text));
    if (
      [comparing.clause.subject, comparing.right].some(
        (words) =>
          has(words, 'sum of|difference|product|their ages|combined') || has(words.slice(-2), 'as many|as much'),
      )
    )
      return undefined;
    const [left, right] = (places[at] ?? []).map((place, side) =>
      side === 0 && isToday
        ? sizes[place]
        : atTime(cast, sizes[place] as Expr, comparing.clause, side === 0 ? comparing.clause.subject : comparing.right),
    ) as [Expr, Expr];
    model.compare(comparing, left, right, description.unit);
    const antecedent = sides[at]?.antecedent;
    if (antecedent) model.set(left, antecedent);
  }
  for (const [at, { terms, mentions }] of ratios.entries()) {
    const [first] = mentions as [Mention];
    const parts = (places[comparings.length + at] ?? []).map((place) =>
      atTime(cast, sizes[place] as Expr, first.clause, []),
    );
    if (
      stated.length === 0 &&
      comparings.length + ratios.length === 1 &&
      queries.every(({ sought }) => sought === 'percent' || sought === 'fraction')
    ) {
      for (const [index, measure] of parts.entries())
        model.state({ kind: 'is', measure, value: terms[index] as Expr, span: spanOver(...mentions) }, ...mentions);
    } else model.state({ kind: 'ratio', parts, terms }, ...mentions);
  }
  const isShift = (mention: Mention): boolean =>
    description.measure === 'age' && shiftIn(story, mention.clause)?.mention === mention;
  const left = model.unused.filter((mention) => !isShift(mention));
  const links = [...comparings, ...ratios.flatMap(({ mentions }) => mentions)].flatMap(({ clause }) => clause.words);
  if (description.measure === 'age' && !areAgesDated(story)) return undefined;
  if (!left.every((mention) => isOfLinks(mention, story, links) && stateAmount(cast, mention, descriptions)))
    return undefined;
  // "The rest are white" and "the other" only name a second thing.
  model
    .cover(story.clauses.flatMap(({ words }) => words).filter((word) => is(word, 'other|rest|remainder|some')))
    .allow('each');
  // Words that only name a part of a ratio, as in "free apps to paid apps", take nothing away.
  const naming = ratios.flatMap(({ parts }) => parts.flat()).filter((word) => is(word, 'free|left|remaining'));
  model.cover(story.words.filter((word) => naming.some(({ text }) => text === word.text)));
  if (
    queries.every(({ words }) => has(words, 'each boy|each girl|each child')) &&
    descriptions.every((words) => namesIn(words).length === 1)
  )
    model.know('boy|girl|child');
  if (cast.order)
    model.know(`${LARGEST}|${SMALLEST}`).cover(story.words.filter((word) => is(word, 'largest|smallest|greatest')));
  if (
    ratios.length > 0 &&
    has(story.told, 'win') &&
    has(story.told, 'lose|loss') &&
    queries.some(({ words }) => has(words, 'play'))
  )
    model
      .know('play')
      .notice('no-draws')
      .cover(story.words.filter((word, at) => is(word, 'no') && is(story.words[at + 1], 'tie|draw')));
  const answers = queries.map((query) => answersTo(cast, query));
  return answers.every((each) => each !== undefined)
    ? model
        .know(
          `${queries.every(({ words }) => has(words, 'each item|class strength')) ? 'item|strength|' : ''}share|person|account|cast|buy|pay${isMoney({ unit: description.unit, noun: [] }) && has(story.told, 'pay|buy|spend') ? '|cost' : ''}`,
        )
        .find(...answers.flat())
    : undefined;
};
