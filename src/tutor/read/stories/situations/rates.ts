import { num, sum } from '../../../../expr/build.js';
import { Rational } from '../../../../expr/rational.js';
import type { Expr } from '../../../../expr/tree.js';
import { unitsIn } from '../../../units.js';
import type { Draft } from '../../resolve.js';
import { appliesTo, hasOneDoer, listsUnnumbered, sameDeeds } from '../coherence.js';
import { only } from '../kinds.js';
import { isPlural } from '../lexicon/inflection.js';
import type { Description, Model, Situation } from '../model.js';
import { RATIO, TIMES } from '../syntax/figures.js';
import {
  dimensionOf,
  isLength,
  isMoney,
  isPercent,
  isTime,
  type Mention,
  nounAt,
  type Thing,
  unitOf,
} from '../syntax/mentions.js';
import type { Query } from '../syntax/questions.js';
import type { Story } from '../syntax/story.js';
import { beyond, has, headOf, indexOf, is, namesIn, shares } from '../syntax/words.js';
import { convertsPlainly, describe, isSameThing, isSought, sameSentence, WORKERS } from '../things.js';
import { wholeLots } from '../whole-lots.js';

const NOUNS = 'trip|whole|same|represent|real|actual|unit|equal|fill|journey|drive|ride|flight|car';

const isPlain = (mention: Mention): boolean =>
  !isPercent(mention) && mention.unit !== TIMES && mention.unit !== RATIO && mention.size.sign > 0;
const counted = (thing: Thing, unit = thing.unit): Description => ({
  ...describe({ ...thing, unit }),
  values: 'positive',
});

/** "A 10-inch pizza" and "is 200 m long" give a thing's size, which is no amount of it. */
const isSize = (mention: Mention): boolean =>
  (isLength(mention) || isTime(mention)) &&
  !mention.per &&
  (is(mention.after[0], 'old|long|tall|wide') ||
    (mention.noun.length > 0 && !has(mention.noun, 'of|trip|journey|race|ride|run|walk|drive|shift|flight')) ||
    (isTime(mention) && is(mention.before.at(-1), 'be') && namesIn(mention.clause.subject).length > 0));

/** The thing that a question wants, among some that the story has. */
function target<Some extends Thing>(query: Query, things: readonly Some[]): Some | undefined {
  const fitting = things.filter((thing) => isSought(query, thing));
  if (query.unit) return only(fitting) ?? only(fitting.filter(({ unit }) => unit === query.unit));
  if (query.sought !== 'other') return only(fitting);
  return is(query.clause.words[1], 'many')
    ? only(fitting.filter(({ unit }) => !unit))
    : (only(fitting.filter(isMoney)) ?? only(fitting.filter(({ unit }) => unit)));
}

/** "3 pens cost $2. What do 7 cost?" */
export const proportion: Situation = (story, model) => {
  const query = only(story.queries);
  const mentions = story.mentions.length === 4 ? model.headcount(2).unused : story.mentions;
  if (
    !query ||
    query.difference ||
    mentions.length !== 3 ||
    !mentions.every((each) => isPlain(each) && !has(each.noun, 'full|empty')) ||
    (!hasOneDoer(story) && !has(story.told, 'vary'))
  )
    return undefined;
  const varies = indexOf(story.told, 'vary|proportional');
  const isScale = has(story.told, 'map|scale|drawing|model|represent');
  // A dose in milligrams for a weight in kilograms: only the units tell the two apart.
  const isByUnit =
    isScale || (mentions.every(({ unit }) => dimensionOf(unit) === 'mass') && has(story.told, 'for every|for each'));
  const isTwin = (a: Mention, b: Mention): boolean =>
    (isByUnit ? a.unit === b.unit : isSameThing(a, b) || (!a.unit && !b.unit && b.noun.length === 0)) &&
    a.per?.unit === b.per?.unit;
  const [first, second, third] = mentions as [Mention, Mention, Mention];
  const odd = only(
    [
      [first, second, third],
      [second, first, third],
      [third, first, second],
    ].filter(([one, a, b]) => a && b && one && isTwin(a, b) && !isTwin(a, one)),
  ) as [Mention, Mention, Mention] | undefined;
  if (
    !odd ||
    (varies < 0 &&
      mentions.some(
        ({ per, before }) =>
          per && !is(before.at(-1), 'every|each') && !is(before[0], 'for') && (per.unit || per.noun.length > 0),
      ))
  )
    return undefined;
  if (
    mentions.every(({ clause }) => clause === first.clause && !clause.isQuestion) &&
    mentions.some(({ unit, noun }) => !unit && noun.length === 0)
  )
    return undefined;
  const [known, ...twins] = odd;
  const closeness = (twin: Mention): number =>
    (twin.clause === known.clause ? 2 + +(twin.group === known.group) : +sameSentence(twin, known)) -
    (twin.clause.isQuestion && !known.clause.isQuestion ? 4 : 0);
  const [partner, other] = twins.toSorted((a, b) => closeness(b) - closeness(a)) as [Mention, Mention];
  const isListed =
    partner.clause === known.clause &&
    partner.group !== known.group &&
    varies < 0 &&
    ![known, partner].some(({ before, clause }) => before[0] === clause.words[0] && is(before[0], 'after|in|for')) &&
    !has(known.clause.words, 'for every|for each');
  if (closeness(partner) === closeness(other) || closeness(partner) < 1 || isListed) return undefined;
  const isAsked = isScale
    ? query.unit !== other.unit && (query.sought === 'length' || isSought(query, known))
    : varies >= 0
      ? !isSought(query, partner) || query.sought === 'other' || isSought(query, known)
      : target(query, [known, partner]) === known;
  if (
    isScale &&
    has(query.words, 'on the map|on the drawing') &&
    known.size.compare(partner.size) !== 0 &&
    (unitsIn(known.unit ?? '', partner.unit ?? '')?.compare(Rational.ONE) ?? 0) > 0
  )
    return undefined;
  const isInverse = has(story.told, 'inversely');
  const isOverTime = mentions.some(
    (each) => isTime(each) && is(each.before.at(-1), 'in') && is(each.clause.verb, 'cost'),
  );
  if (
    varies < 0 &&
    !isScale &&
    (mentions.some(isSize) ||
      isOverTime ||
      (mentions.some(({ before }) => is(before.at(-1), 'into')) && mentions.some(isTime)) ||
      !convertsPlainly(partner, other))
  )
    return undefined;
  if (
    !isAsked ||
    (varies < 0 && [known, partner].some(isTime) && [known, partner].some(({ noun }) => has(noun, WORKERS)))
  )
    return undefined;
  // The time that so many take over one job, or that a stock lasts them, does not grow with their number.
  const doers = [known, partner].find((each) => !each.unit && each.span[0] < (each.clause.verb?.span[0] ?? 0));
  if (
    varies < 0 &&
    doers &&
    [known, partner].some(isTime) &&
    (is(doers.clause.verb, 'last')
      ? is(doers.before.at(-1), 'for')
      : isTime(known) && !is(doers.clause.verb, 'take|be'))
  )
    return undefined;
  const isOneJob =
    [known, partner].some(({ unit, before }) => !unit && is(before.at(-1), 'by')) ||
    (has(story.told, 'enough|provisions|feed') && has(story.words, 'last')) ||
    (!known.unit && has(query.words, 'it in|the same job|the same work'));
  if (varies < 0 && [known, partner].some(isTime) && isOneJob) return undefined;
  // What is done with the second amount must be what was done with the first, or a mere having.
  const deed = other.clause.verb;
  if (
    varies < 0 &&
    other.clause.isQuestion &&
    beyond(
      other.before.filter((word) => is(word, 'drive|walk|run|fly|swim|cycle|ride|sell')),
      story.told,
    ).length > 0 &&
    has(story.told, 'drive|walk|run|fly|swim|cycle|ride|buy')
  )
    return undefined;
  if (
    varies < 0 &&
    deed &&
    !other.clause.isQuestion &&
    is(deed, 'eat|lose|give|sell|spend|drop') &&
    !shares([deed], partner.about)
  )
    return undefined;

  const power = (isInverse ? -1 : 1) * (has(story.told, 'square of') ? 2 : has(story.told, 'cube of') ? 3 : 1);
  if (
    has(story.told, 'square root|jointly') ||
    (Math.abs(power) > 1 &&
      !shares(story.told.slice(0, varies), [...query.words, ...known.about]) &&
      query.sought !== 'length')
  )
    return undefined;
  const unit =
    query.unit && known.unit && unitsIn(query.unit, known.unit)
      ? query.unit
      : ({ p: '£', '¢': '$' }[known.unit ?? ''] ?? known.unit);
  // On a map the smaller unit is of the drawing.
  const scaled = (of: Thing): Description => {
    const times = isScale ? unitsIn(of.unit ?? '', (of === known ? partner : known).unit ?? '') : undefined;
    return times && !times.isOne ? { measure: times.compare(Rational.ONE) < 0 ? 'drawn' : 'real' } : {};
  };
  const side = (mention: Mention, of: Thing, own?: string): Expr =>
    model.given(mention, { ...counted(of, own), ...scaled(of) });
  const sought = model.unknown(
    { ...counted(known, unit), ...scaled(known), ...(!unit && known.size.isInteger && { values: 'whole' }) },
    'x',
  );
  const pairs = [
    [side(known, known, unit), side(partner, partner)],
    [sought, side(other, partner)],
  ];
  model.state({ kind: 'proportion', pairs, power: power === 1 ? undefined : num(power) });
  if (varies >= 0) model.allow('each', 'operation').know('inversely|afford').cover(query.words);
  // What "doctors" do in general, "the doctor" does for anyone.
  if (
    (known.clause.subject.some((word) => word.class === 'open' && isPlural(word.text)) &&
      namesIn(story.told).length === 0) ||
    has(known.clause.words, 'be prescribe')
  )
    model.cover(
      query.words.filter(
        (word, at) =>
          word.class === 'name' || (is(query.words[at - 1], 'the|her|his') && query.words[at + 1]?.class === 'verb'),
      ),
    );
  if (has(story.told, 'for every|for each|out of every'))
    model.cover(story.told.filter((word) => is(word, 'every|each')));
  // "One book" may be a comic book, where the story has no other kind.
  if (known.noun.length === 1 && known.size.isOne && isMoney(partner)) model.cover(query.noun);
  return model.know(NOUNS).cover(sameDeeds(query, story)).find(sought);
};

/** "150 miles in 3 hours: what speed?", "$10 among 4: how much each?" */
export const unitRate: Situation = (story, model) => {
  const query = only(story.queries);
  const { mentions } = story;
  const [a, b] = mentions as [Mention, Mention];
  if (
    !query ||
    query.difference ||
    mentions.length !== 2 ||
    !mentions.every((each) => isPlain(each) && !each.per) ||
    isSameThing(a, b) ||
    listsUnnumbered(story) ||
    !hasOneDoer(story)
  )
    return undefined;
  if (has(query.words, 'commission')) return undefined;
  const isSpeed =
    query.sought === 'speed' ||
    (has(query.words.slice(0, 2), 'rate|fast') && mentions.some(isLength) && mentions.some(isTime));
  const isOfOne =
    has(query.words, 'price|cost') &&
    mentions.some(
      ({ noun }) =>
        !isMoney({ noun }) &&
        query.words.some((word) => word.text === headOf(noun)?.lemma && word.text !== headOf(noun)?.text),
    );
  const isEach = isOfOne || query.per !== undefined || has(query.words, 'unit price|unit rate|unit cost');
  const bottom = isSpeed
    ? only(mentions.filter(isTime))
    : query.per?.unit || query.per?.noun.length
      ? only(mentions.filter((each) => isSameThing(each, query.per as Thing)))
      : undefined;
  const top = isSpeed
    ? only(mentions.filter(isLength))
    : bottom
      ? mentions.find((each) => each !== bottom)
      : isEach && !query.per?.unit && !query.per?.noun.length
        ? target(query, mentions)
        : undefined;
  const count = bottom ?? mentions.find((each) => each !== top);
  if (!top || !count || (!isSpeed && !isSought(query, top) && !has(query.words, 'unit|rate'))) return undefined;
  if (
    mentions.some(isSize) ||
    (isMoney(top) &&
      is(top.clause.verb, 'have|earn') &&
      !isTime(count) &&
      !has(story.words, 'same|equal|equally|evenly'))
  )
    return undefined;
  const isOneStatement =
    top.clause === count.clause
      ? top.group === count.group
      : isSpeed ||
        isTime(count) ||
        isMoney(top) ||
        has(story.told, 'equal|equally|evenly|same|share|split|divide|identical');
  const isTiedByUnits =
    isMoney(top) ||
    (isSpeed && is(top.after[0], 'away')) ||
    (top.clause !== count.clause && query.unit !== undefined && query.per?.unit !== undefined);
  if (!isOneStatement && !(isTiedByUnits && sameSentence(top, count))) return undefined;

  const topUnit = query.unit && top.unit && unitsIn(query.unit, top.unit) ? query.unit : top.unit;
  const bottomUnit =
    query.per?.unit ?? (isSpeed && count.unit === 'min' && /^(?:mi|km)$/.test(topUnit ?? '') ? 'h' : count.unit);
  const [total, times] = [model.given(top, counted(top, topUnit)), model.given(count, counted(count, bottomUnit))];
  const isWholeShare = !top.unit && !count.unit && top.size.isInteger && !top.size.div(count.size).isInteger;
  if (isWholeShare) return undefined;
  const unit = bottomUnit ? `${topUnit ?? unitOf(top)}/${bottomUnit}` : topUnit;
  const rate = model.unknown(
    isSpeed
      ? { measure: 'speed', unit }
      : isMoney(top) && !bottomUnit
        ? { measure: 'price', label: headOf(count.noun)?.lemma, unit }
        : { measure: 'each', label: describe(top).label, unit },
    isSpeed ? 'v' : 'r',
  );
  model.state({ kind: 'rate', total, rate, count: times });
  if (has(story.told, 'budget') && has(story.told, 'same')) model.allow('bound').know('maximum');
  return model.allow('each').cover(sameDeeds(query, story)).know(`${NOUNS}|put`).find(rate);
};

interface Rate {
  readonly mention: Mention;
  readonly per: Thing;
}

/** What a mention is per: said outright, or the subject in "a box holds 12 eggs". */
function rateOf(mention: Mention, story: Story, query: Query): Rate | undefined {
  const { per, clause } = mention;
  if (per?.unit || per?.noun.length) return { mention, per };
  const others: Thing[] = [...story.mentions.filter((each) => each !== mention), query];
  const subject = { noun: nounAt(clause.subject) };
  if (!per)
    return is(clause.subject[0], 'a|an') &&
      is(clause.verb, 'contain|hold|cost|weigh|have') &&
      others.some((other) => isSameThing(other, subject))
      ? { mention, per: subject }
      : undefined;
  const named = others.filter(
    (other) =>
      !other.unit && other.noun.length > 0 && !isSameThing(other, mention) && shares(other.noun, mention.about),
  );
  return named[0] && { mention, per: named[0] };
}

function follow(
  story: Story,
  model: Model,
  query: Query,
  starts: readonly Mention[],
  rates: readonly Rate[],
): Draft | undefined {
  const [start] = starts as [Mention];
  let [thing, size]: [Thing, Expr | undefined] = [start, undefined];
  let left = rates;
  while (left.length > 0) {
    const [from, held] = [thing, size];
    // In "5 mg a pound" and "45 minutes a day" both sides measure the same, so the unit decides.
    const isByUnit = ({ mention, per }: Rate): boolean =>
      from.unit !== undefined &&
      from.unit === per.unit &&
      from.unit !== mention.unit &&
      query.unit !== undefined &&
      query.unit !== per.unit;
    const rate = only(
      left.filter((each) => isByUnit(each) || isSameThing(from, each.per) !== isSameThing(from, each.mention)),
    );
    if (!rate) return undefined;
    const multiplies = isSameThing(from, rate.per);
    const [near, far] = multiplies ? [rate.per, rate.mention] : [rate.mention, rate.per];
    if ((held && from.unit !== near.unit) || !convertsPlainly(from, near)) return undefined;
    const amount = held ?? sum(...starts.map((each) => model.given(each, counted(start, near.unit))));
    const measure =
      isLength(rate.mention) && isTime(rate.per)
        ? 'speed'
        : isMoney(rate.mention) && !isTime(rate.per)
          ? 'price'
          : 'each';
    const each = model.given(rate.mention, {
      measure,
      label: measure === 'price' ? (headOf(rate.per.noun)?.lemma ?? '') : describe(rate.mention).label,
      unit: rate.per.unit ? `${unitOf(rate.mention)}/${rate.per.unit}` : rate.mention.unit,
    });
    size = model.unknown({ ...counted(far), ...(!far.unit && !multiplies && { values: 'whole' }) });
    const way = multiplies || left.length > 1 ? undefined : wholeLots(story, query, near, far);
    model.state(
      way
        ? { kind: 'groups', measure: size, is: way, total: amount, size: each }
        : {
            kind: 'rate',
            rate: each,
            ...(multiplies ? { total: size, count: amount } : { total: amount, count: size }),
          },
    );
    [thing, left] = [far, left.filter((other) => other !== rate)];
  }
  if (
    !size ||
    target(query, [thing]) !== thing ||
    (query.sought === 'other' && isMoney(start) && !is(query.clause.words[1], 'many'))
  )
    return undefined;
  if (!query.unit || !thing.unit || query.unit === thing.unit) return model.find(size);
  const converted = model.unknown(counted(thing, query.unit));
  return model.state({ kind: 'is', measure: converted, value: size, unit: thing.unit }).find(converted);
}

/** An amount, and rates that lead from it to what is asked: a wage and hours, a speed and a time. */
export const chain: Situation = (story, model) => {
  const query = only(story.queries);
  if (
    !query ||
    query.difference ||
    query.per ||
    !story.mentions.every(isPlain) ||
    listsUnnumbered(story) ||
    !hasOneDoer(story) ||
    story.comparings.length > 0
  )
    return undefined;
  const rates = story.mentions.flatMap((mention) => rateOf(mention, story, query) ?? []);
  const starts = story.mentions.filter((mention) => !rates.some((rate) => rate.mention === mention));
  const [start] = starts;
  // "6 hours on Saturday and 4 hours on Sunday" count together, unless the question picks one out.
  const isPicked = starts.some(({ after, before }) =>
    shares(
      beyond(
        [...after, ...before.slice(-2)],
        starts.flatMap(({ clause }) => [...clause.subject, ...(clause.verb ? [clause.verb] : [])]),
      ),
      query.words,
    ),
  );
  if (
    starts.length > 1 &&
    (isPicked ||
      new Set(starts.map(({ group }) => group)).size < starts.length ||
      starts.some(
        (each) => each.clause !== start?.clause || each.unit !== start.unit || !isSameThing(each, start) || each.per,
      ))
  )
    return undefined;
  if (!start || start.per || rates.length === 0 || rates.length > 3) return undefined;
  if (!rates.every(({ mention }) => starts.every((each) => appliesTo(mention, each)))) return undefined;
  // A question about one day or one kind is not answered from what was said of another.
  const settings = beyond(
    query.words,
    story.mentions.flatMap(({ clause }) => clause.words),
  ).filter((word) => shares([word], story.told) && !is(word, NOUNS) && word.class === 'open');
  if (settings.length > 0 && !start.clause.isQuestion && !shares(settings, query.noun)) return undefined;
  model
    .cover(rates.flatMap(({ mention }) => mention.about.filter((word) => is(word, 'each|every'))))
    .know(NOUNS)
    .cover(sameDeeds(query, story));
  if (rates.some(({ mention, per }) => isLength(mention) && dimensionOf(per.unit) === 'volume'))
    model.know('gas|gasoline|petrol|fuel');
  if (has(story.told, 'dose|dosage') && has(query.words, 'should'))
    model.know('doctor|vet|veterinarian|nurse|prescribe|give|receive');
  return follow(story, model, query, starts, rates);
};

/** One amount, asked for in another unit. */
export const conversion: Situation = (story, model) => {
  const [query, mention] = [only(story.queries), only(story.mentions)];
  if (
    !query?.unit ||
    !mention?.unit ||
    query.difference ||
    query.per ||
    mention.per ||
    query.unit === mention.unit ||
    !unitsIn(mention.unit, query.unit) ||
    isMoney(mention)
  )
    return undefined;
  const named = story.words.find((word) => is(word, 'height|width|depth|length|weight|mass|volume'));
  const size = model.unknown(
    { ...counted(mention, query.unit), ...(named && { measure: undefined, label: named.lemma }) },
    'x',
  );
  return model
    .set(size, mention)
    .cover(sameDeeds(query, story))
    .know(`${NOUNS}|weigh|convert|height|weight|width|depth|mass|volume`)
    .find(size);
};

/** "A road is 4 cm long on a map of scale 1 : 50,000." */
export const scale: Situation = (story, model) => {
  const query = only(story.queries);
  const [ratio, length] = [
    only(story.mentions.filter(({ unit }) => unit === RATIO)),
    only(story.mentions.filter(isLength)),
  ];
  const [small, large, more] = ratio?.value.kind === 'list' ? ratio.value.items : [];
  if (!query || !ratio || !length || !small || !large || more || !has(ratio.about, 'scale')) return undefined;
  if (
    ['tall|high', 'long', 'wide'].some(
      (way) => has(length.after, way) && !has(query.clause.words, `${way}|distance|length`),
    )
  )
    return undefined;
  const DRAWN = 'on the map|on a map|on the drawing|on the plan|the model|map distance';
  const [isDrawn, asksDrawn] = [
    has(length.clause.isQuestion ? length.after : length.about, DRAWN),
    has(query.words, DRAWN) && !has(query.words, 'real|actual'),
  ];
  if (isDrawn === asksDrawn) return undefined;
  const unit = query.unit ?? (asksDrawn && /^k?m$/.test(length.unit ?? '') ? 'cm' : length.unit);
  const label = (drawn: boolean) => ({ measure: drawn ? 'drawn' : 'real', unit, values: 'positive' }) as const;
  const [given, sought] = [model.given(length, label(isDrawn)), model.unknown(label(asksDrawn), 'x')];
  model.state({ kind: 'proportion', pairs: [[small, large], isDrawn ? [given, sought] : [sought, given]] }, ratio);
  return model.headcount(2).cover(sameDeeds(query, story)).know(`${NOUNS}|apart|life|ground`).find(sought);
};
