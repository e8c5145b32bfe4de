import { difference, sum } from '../../../../expr/build.js';
import type { Expr } from '../../../../expr/tree.js';
import type { Draft } from '../../resolve.js';
import { type Kind, kindsFrom, kindsIn, kindsOf, only } from '../kinds.js';
import type { Model, Situation } from '../model.js';
import type { Comparing } from '../syntax/comparing.js';
import { isLength, isTime, type Mention } from '../syntax/mentions.js';
import type { Query } from '../syntax/questions.js';
import type { Story } from '../syntax/story.js';
import {
  conjunctsOf,
  contentOf,
  has,
  indexOf,
  is,
  isNominal,
  keyOf,
  namesIn,
  shares,
  type Words,
} from '../syntax/words.js';
import { TOTAL } from '../things.js';
import { sidesOf } from './links.js';

type Role = 'speed' | 'time' | 'distance';
type Legs = Record<Role, readonly [Expr, Expr]>;

const WITH_STREAM =
  'downstream|downriver|tailwind|down the|down a|with the current|with the wind|with a wind|with a current|with the stream';
const AGAINST_STREAM = 'upstream|upriver|headwind|up the|up a|against|into the|into a|into an|return|come back';
const STREAM = 'current|wind|stream|tailwind|headwind|downstream|upstream|jet stream';
const TRAVEL =
  'drive|travel|ride|fly|run|walk|bike|biking|go|row|paddle|cycle|jog|ski|swim|move|head|cover|leave|meet|catch|reach|overtake|pass|trip|apart';
const OPPOSITES = [
  ['north', 'south'],
  ['east', 'west'],
  ['northbound', 'southbound'],
  ['eastbound', 'westbound'],
];

const isSpeed = (mention: Mention): boolean => isLength(mention) && mention.per !== undefined && isTime(mention.per);
const roleOf = (mention: Mention): Role | undefined =>
  isSpeed(mention)
    ? 'speed'
    : mention.per
      ? undefined
      : isLength(mention)
        ? 'distance'
        : isTime(mention)
          ? 'time'
          : undefined;
const roleCompared = ({ adjective, mentions: [first], left }: Comparing): Role | undefined =>
  is(adjective, 'faster|slower|fast') || has(left, 'speed|rate') ? 'speed' : first && roleOf(first);

function unitsOf(story: Story): Record<Role, string> | undefined {
  const speed = story.mentions.find(isSpeed);
  const distance = speed?.unit ?? story.mentions.find(isLength)?.unit;
  const times = story.mentions.filter((mention) => roleOf(mention) === 'time').map(({ unit }) => unit);
  const time = speed?.per?.unit ?? (times.includes('h') ? 'h' : (times[0] ?? 'h'));
  return distance ? { distance, time, speed: `${distance}/${time}` } : undefined;
}

function addLegs(
  model: Model,
  labels: readonly string[],
  units: Record<Role, string>,
  shared: Partial<Record<Role, boolean>>,
): Legs {
  const pair = (measure: Role): readonly [Expr, Expr] => {
    const make = (label?: string): Expr => model.unknown({ label, measure, unit: units[measure], values: 'positive' });
    const first = make(shared[measure] ? '' : labels[0]);
    return [first, shared[measure] ? first : make(labels[1])];
  };
  const legs = { speed: pair('speed'), time: pair('time'), distance: pair('distance') };
  for (const at of [0, 1] as const)
    model.state({ kind: 'rate', total: legs.distance[at], rate: legs.speed[at], count: legs.time[at] });
  return legs;
}

/** A time in the unit that the question names. */
function inUnitAsked(model: Model, query: Query, measure: Expr, role: Role, own: string): Expr {
  if (!query.unit || query.unit === own || role === 'speed') return measure;
  const converted = model.unknown({ measure: role, unit: query.unit, values: 'positive' });
  model.state({ kind: 'is', measure: converted, value: measure, unit: own });
  return converted;
}

const roleAsked = (query: Query): Role | undefined =>
  query.sought === 'speed' || has(query.words.slice(0, 4), 'rate|speed')
    ? 'speed'
    : query.sought === 'time' || isTime(query)
      ? 'time'
      : query.sought === 'length' || isLength(query)
        ? 'distance'
        : undefined;

/** A boat or a plane, with a current or a wind and against it. */
export const stream: Situation = (story, model) => {
  const units = unitsOf(story);
  if (!units || !has(story.words, STREAM) || story.comparings.length > 0) return undefined;
  const label = has(story.words, 'wind|tailwind|headwind') ? 'wind' : 'current';
  const sameTime = has(story.told, 'same time|same amount of time|in the time');
  const distances = story.mentions.filter((mention) => roleOf(mention) === 'distance');
  const isReturn = distances.length === 1 && has(story.told, 'return|back|same distance|same trip|round trip');
  const own = model.unknown(
    { label: label === 'wind' ? 'still air' : 'still water', measure: 'speed', unit: units.speed, values: 'positive' },
    'b',
  );
  const flow = model.unknown({ label, measure: 'speed', unit: units.speed, values: 'positive' }, label[0]);
  const legs = addLegs(model, [`with the ${label}`, `against the ${label}`], units, {
    time: sameTime,
    distance: isReturn,
  });
  model
    .state({ kind: 'is', measure: legs.speed[0], value: sum(own, flow) })
    .state({ kind: 'is', measure: legs.speed[1], value: difference(own, flow) });

  for (const mention of story.mentions) {
    const role = roleOf(mention);
    if (!role) return undefined;
    if (role === 'speed') {
      const isOwn = has(mention.about, 'still|calm');
      if (!isOwn && !has([...mention.noun, ...mention.before, ...mention.clause.subject], STREAM)) return undefined;
      model.set(isOwn ? own : flow, mention);
      continue;
    }
    // The words from this distance or time up to the next of its kind say which way it was.
    const next = story.mentions.find(
      (other) => other.span[0] > mention.span[0] && roleOf(other) === role && other.clause === mention.clause,
    );
    const isFirst = story.mentions.every(
      (other) => other.span[0] >= mention.span[0] || roleOf(other) !== role || other.clause !== mention.clause,
    );
    const from = isFirst ? mention.clause.span[0] : mention.span[0];
    const near = mention.clause.words.filter(
      ({ span }) => span[0] >= from && span[0] < (next?.span[0] ?? Number.POSITIVE_INFINITY),
    );
    const [down, up] = [indexOf(near, WITH_STREAM), indexOf(near, AGAINST_STREAM)];
    // In "12 km upstream in 3 hours and 12 km downstream in 2", each time goes with the way just before it.
    const ways = [WITH_STREAM, AGAINST_STREAM].map((way) => has(mention.before, way));
    const leg = ways[0] === ways[1] ? -1 : ways.indexOf(true);
    if (role === 'time' && (has(mention.about, `${TOTAL}|round trip`) || (down >= 0 && up >= 0 && !next))) {
      model.state({
        kind: 'total',
        parts: legs.time,
        whole: model.given(mention, { measure: 'time', isTotal: true, unit: units.time }),
      });
    } else if (role === 'distance' && isReturn) model.set(legs.distance[0], mention);
    else if (role === 'time' && leg >= 0) model.set(legs.time[leg] as Expr, mention);
    else if (down < 0 && up < 0) return undefined;
    else model.set(legs[role][up < 0 || (down >= 0 && down < up) ? 0 : 1], mention);
  }
  const asked = story.queries.flatMap((query) =>
    roleAsked(query) === 'speed' && !has(query.words, `${WITH_STREAM}|${AGAINST_STREAM}`)
      ? conjunctsOf(query.words).map((words) => (has(words, STREAM) && !has(words, 'still|without|no') ? flow : own))
      : [undefined],
  );
  // Whatever moves in still water is the boat, by any name.
  const named = story.queries
    .flatMap(({ words }) => conjunctsOf(words).filter((row) => has(row, `still|${STREAM}`)))
    .flat();
  model
    .allow('return')
    .cover(named.filter((word) => is(word, 'river|kayak|canoe|ship|barge|jet|aircraft|raft')))
    .cover(story.queries.flatMap(({ words }) => words.filter((word) => is(word, 'without|no'))))
    .know(`still|water|air|calm|${STREAM}|${TRAVEL}|boat|plane|airplane`);
  return asked.every((each) => each !== undefined) ? model.find(...new Set(asked)) : undefined;
};

/** "Back down" is downhill, and to ride a bike is to be biking. */
function withSlopes(kind: Kind): Kind {
  const more = [...kind.keys].flatMap(
    (key) => ({ uphil: ['up'], downhil: ['down'], bik: ['rid', 'cycl'], cycl: ['bik', 'rid'] })[key] ?? [],
  );
  return { ...kind, keys: new Set([...kind.keys, ...more]) };
}

/** The two who travel, or the two stretches of one journey. */
function travellersOf(story: Story): { kinds: Kind[]; isOneJourney: boolean } | undefined {
  const compared = story.comparings.find((comparing) => roleCompared(comparing) === 'speed');
  const speeds = story.mentions.filter((mention) => isSpeed(mention) && !compared?.mentions.includes(mention));
  const sides = compared && sidesOf(compared, story);
  const described = sides
    ? [sides.left, sides.right]
    : speeds.length === 2
      ? speeds.map(({ clause }) => clause.subject)
      : [];
  const isOneAndOther =
    has(story.told, 'one') &&
    has(story.told, 'the other|another') &&
    (compared !== undefined || has(speeds[0]?.about ?? [], 'one')) &&
    described.every(
      (words) =>
        contentOf(words).every((word) => is(word, 'other') || shares([word], story.clauses[0]?.words ?? [])) &&
        namesIn(words).length === 0,
    );
  // "They run toward each other at 5 mph and 7 mph."
  const isUnnamed =
    speeds.length === 2 &&
    speeds[0]?.clause === speeds[1]?.clause &&
    speeds[0]?.after.length === 0 &&
    speeds[1]?.before.length === 1 &&
    !has(speeds[1].after, 'respectively');
  if (isOneAndOther || isUnnamed)
    return {
      kinds: [
        ['one', 'first'],
        ['other', 'another', 'second'],
      ].map((keys, at) => ({ label: `#${at + 1}`, keys: new Set(keys) })),
      isOneJourney: false,
    };
  const withoutTravel = described.map((words) => words.filter((word) => word.class !== 'verb'));
  const byDoer = described.length === 2 ? kindsFrom(withoutTravel) : undefined;
  if (byDoer?.every(({ keys }) => keys.size > 0))
    return {
      kinds: byDoer.map(withSlopes),
      isOneJourney:
        sides !== undefined &&
        story.mentions.every(
          ({ clause }) => clause === compared?.clause || kindsIn(byDoer, clause.subject).length === 0,
        ) &&
        namesIn(described.flat()).length < 2,
    };
  const byWay = kindsFrom(
    compared
      ? [compared.left, compared.right]
      : speeds.map(({ before, noun, after, clause }) => [
          ...(clause.verb ? [clause.verb] : []),
          ...before,
          ...noun,
          ...after,
        ]),
    true,
  );
  return byWay?.length === 2 && byWay.every(({ keys }) => keys.size > 0)
    ? { kinds: byWay.map(withSlopes), isOneJourney: !has(story.told, 'other|another|two') }
    : undefined;
}

/** Over the same distance the slower takes longer, so "2 hours longer" is counted from the faster, whatever it is called. */
function baseOfTime(story: Story, { plus, times }: Comparing, kinds: readonly Kind[]): number | undefined {
  const speeds = story.comparings.find((comparing) => roleCompared(comparing) === 'speed');
  const base = speeds && only(kindsIn(kinds, speeds.right.slice(0, 6)));
  if (!speeds?.plus || speeds.times || !plus || times || base === undefined) return undefined;
  return (speeds.plus.kind === 'neg') === (plus.kind === 'neg') ? 1 - base : base;
}

function answersTo(
  story: Story,
  model: Model,
  kinds: readonly Kind[],
  legs: Legs,
  units: Record<Role, string>,
  late?: number,
): Draft | undefined {
  const asked = story.queries.map((query) => {
    const role = roleAsked(query);
    if (!role || query.difference) return undefined;
    const pair = legs[role];
    const named = kindsIn(kinds, query.words);
    if (role === 'distance' && has(query.words, 'apart')) return undefined;
    if (pair[0] === pair[1]) return [inUnitAsked(model, query, pair[0], role, units[role])];
    // "How long before B catches A?" counts from when B sets out.
    const isChase = role === 'time' && late !== undefined && has(query.words, 'catch|reach|overtake|pass');
    if (isChase) model.notice('time-of-chaser');
    const places = isChase
      ? [late]
      : named.length > 0
        ? named
        : has(query.words, 'each|both|two|their|speeds') || story.mentions.some(({ clause }) => clause === query.clause)
          ? [0, 1]
          : [];
    return places.length > 0
      ? places.map((at) => inUnitAsked(model, query, pair[at] as Expr, role, units[role]))
      : undefined;
  });
  for (const query of story.queries)
    if (has(query.words, 'both|two|each')) model.cover(query.words.filter((word) => isNominal(word)));
  return asked.every((each) => each !== undefined) ? model.know(TRAVEL).find(...asked.flat()) : undefined;
}

/** Two who meet, part or chase each other, or one who makes a journey in two stretches. */
export const twoLegs: Situation = (story, model) => {
  const [units, travellers] = [unitsOf(story), travellersOf(story)];
  // So far a day is a habit, and no speed on a journey.
  if (!units || !travellers || has(story.words, STREAM) || /^(?:days|weeks|months)$/.test(units.time)) return undefined;
  const { kinds, isOneJourney } = travellers;
  const { words } = story;
  const linking = new Set(story.comparings.flatMap(({ mentions }) => mentions));
  const stated = story.mentions.filter((mention) => !linking.has(mention) && !(mention.isSpelled && !mention.unit));
  const delay = stated.find(
    (mention) => roleOf(mention) === 'time' && is(mention.after[0], 'later|after|earlier|before'),
  );
  const [times, distances] = (['time', 'distance'] as const).map((role) =>
    stated.filter((mention) => roleOf(mention) === role && mention !== delay),
  ) as [Mention[], Mention[]];
  const areOpposed =
    has(words, 'opposite|toward|towards|meet|between their') ||
    OPPOSITES.some((ways) => ways.every((way) => has(words, way)));
  const isChase = has(words, 'catch|overtake');
  const isSameWay = has(words, 'same direction');
  const isRace = story.comparings.some((comparing) => roleCompared(comparing) === 'time') && distances.length === 1;
  const sameDistance =
    isChase ||
    isRace ||
    (!areOpposed &&
      !isSameWay &&
      ((distances.length === 0 &&
        has(words, 'to|from|distance|journey|same|back|return|trip|route|way|path|trail|uphill')) ||
        (distances.length === 1 &&
          has(
            words.filter((word, at) => !(is(word, 'back') && is(words[at + 1], 'road'))),
            'return|back|same distance|same route',
          ))));
  const isJoint = (mention: Mention): boolean => kindsOf(kinds, mention).length !== 1;
  const sameTime =
    !delay &&
    (!isOneJourney || (times.length === 0 && has(words, 'in the same time|same amount of time'))) &&
    !sameDistance &&
    (has(words, 'same time|same amount of time|simultaneously') || (areOpposed && times.length === 0)
      ? times.every(isJoint)
      : times.length === 1 && times.every(isJoint) && areOpposed);
  const legs = addLegs(
    model,
    kinds.map(({ label }) => label),
    units,
    { time: sameTime, distance: sameDistance },
  );
  if (sameDistance && !isChase && !isRace) model.notice('same-way');

  for (const comparing of story.comparings) {
    const [role, sides] = [roleCompared(comparing), sidesOf(comparing, story)];
    const right = only(kindsIn(kinds, comparing.right.slice(0, 6))) ?? only(kindsIn(kinds, sides.right));
    const left = only(kindsIn(kinds, sides.left.length > 0 ? sides.left : comparing.clause.subject));
    const isUnnamedTime = role === 'time' && sameDistance && right === undefined && left === undefined;
    const base = isUnnamedTime ? baseOfTime(story, comparing, kinds) : right;
    if (!role || base === undefined || left === base) return undefined;
    model.compare(comparing, legs[role][1 - base] as Expr, legs[role][base] as Expr, units[role]);
  }
  const late =
    delay &&
    only(kindsIn(kinds, delay.clause.subject.length > 0 ? delay.clause.subject : delay.clause.words.slice(0, 1)));
  if (delay) {
    if (late === undefined || !is(delay.after[0], 'later|after')) return undefined;
    const wait = model.allow('shift').given(delay, { measure: 'difference', unit: units.time });
    model.state({ kind: 'compare', left: legs.time[1 - late] as Expr, right: legs.time[late] as Expr, plus: wait });
  }
  for (const mention of stated.filter((each) => each !== delay)) {
    const role = roleOf(mention);
    if (!role) return undefined;
    const pair = legs[role];
    const isAcross =
      role === 'distance' &&
      !isOneJourney &&
      (has(mention.about, 'apart|between') || (areOpposed && distances.length === 1));
    const named =
      isAcross || has([...mention.before, ...mention.after], TOTAL)
        ? []
        : !isOneJourney && kindsIn(kinds, mention.clause.subject).length === 1 && !has(mention.about, 'other')
          ? kindsIn(kinds, mention.clause.subject)
          : kindsOf(kinds, mention);
    const place =
      role === 'speed' && named.length === 0 && kinds[0]?.label === '#1' && stated.filter(isSpeed).length === 2
        ? stated.filter(isSpeed).indexOf(mention)
        : undefined;
    if (place !== undefined) model.set(pair[place] as Expr, mention);
    else if (pair[0] === pair[1] || named.length === 1) model.set(pair[named[0] ?? 0] as Expr, mention);
    else if (
      role === 'speed' ||
      (isAcross && areOpposed === isSameWay) ||
      (!isAcross && !isOneJourney && !has(mention.about, `${TOTAL}|whole|entire`))
    )
      return undefined;
    else {
      const whole = model.given(mention, { measure: role, isTotal: true, unit: units[role] });
      const [a, b] = stated.filter(isSpeed);
      const faster = a && b ? only(kindsOf(kinds, a.size.compare(b.size) > 0 ? a : b)) : undefined;
      if (!isAcross || areOpposed) model.state({ kind: 'total', parts: pair, whole });
      else if (faster === undefined) return undefined;
      else model.state({ kind: 'compare', left: pair[faster] as Expr, right: pair[1 - faster] as Expr, plus: whole });
    }
  }
  const isLeaving = (word: Words[number]): boolean =>
    (word.class === 'verb' && keyOf(word) === 'leav') || is(word, 'other');
  model
    .headcount(2)
    .cover(words.filter(isLeaving))
    .cover(words.filter((word) => is(word, 'round')))
    .allow('each', 'return')
    .know('opposite|round trip');
  return answersTo(story, model, kinds, legs, units, late);
};
