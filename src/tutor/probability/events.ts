import { and, call, difference, list, not, num, or, relation, sum, symbol } from '../../expr/build.js';
import type { Comparison, Expr } from '../../expr/tree.js';
import { times } from '../numbers/numerals.js';
import { allOf } from '../reading/lists.js';
import { type Device, type Event, isNumeric, numbered, type Outcome, type Property, within } from './experiment.js';
import { COMPARED, compares, comparisonWords, named, readProperty, withComparisons } from './properties.js';
import { TAKE, THING, THROW } from './vocabulary.js';

/** The trials that an event is read against. Readers add a notice where they follow a convention. */
export interface Setting {
  readonly trials: readonly Device[];
  /** False when the number of trials is being guessed from the event, which must then account for each of them. */
  readonly isCounted: boolean;
  /** "With two dice", where a bare number is their total. */
  readonly areThrownTogether: boolean;
  readonly notices: string[];
}

type Reader = (text: string, setting: Setting) => Event | undefined;

const PLACES = ['first', 'second', 'third'];
const FILLER = new RegExp(
  `\\b(?:${TAKE}|${THROW}|${THING}|(?:land(?:s|ed|ing)?|stop(?:s|ping)?)(?: on)?|(?:com(?:es?|ing)|turn(?:s|ing)?) up|get(?:s|ting)?|got|obtain(?:s|ed|ing)?|show(?:s|n|ing)?|appear(?:s|ing)?|occur(?:s|ring)?|hav(?:e|ing)|has|be(?:ing)?|is|are|was|were|will|would|do|does|the|that|which|it|he|she|you|we|i|they|there|of them|result|outcome|value|randomly|at random|out|coloured|numbered)\\b(?!')`,
  'g',
);

/** An event without the words that only make it a sentence. */
export const essenceOf = (text: string): string =>
  withComparisons(
    text
      .replace(/\bbetween (\d+) and (\d+),? \(?(inclusive|exclusive)\)?/g, (_, from, to, ends) =>
        ends === 'inclusive' ? `${from}..${to}` : `${Number(from) + 1}..${to - 1}`,
      )
      .replace(/\bfrom (\d+) to (\d+)(?: inclusive)?/g, '$1..$2')
      .replace(/\b(?:add(?:s|ing)? up to|add(?:s|ing)? to|sum(?:s|ming)? to|total(?:s|ling|ing))\b/g, 'sum')
      .replace(/\b(?:anything but|(?:anything |something )?other than|anything except)\b/g, 'not')
      .replace(/\bnon-/g, 'non ')
      .replace(/,/g, ' , ')
      .replace(FILLER, ' ')
      .replace(/ +/g, ' '),
  )
    .replace(/ +/g, ' ')
    .replace(/\ba (?=a )/g, '')
    .trim();

const complement = (event: Event): Event => ({
  ...event,
  words: `not (${event.words})`,
  holds: (outcomes) => !event.holds(outcomes),
  about: (letters) => not(event.about(letters)),
  allows: event.allows && ((count) => !event.allows?.(count)),
});

function joined(events: readonly Event[], joint: 'and' | 'or', separator = ` ${joint} `): Event {
  const properties = allOf(events.map((event) => event.properties))?.flat();
  const combine = joint === 'and' ? 'every' : 'some';
  const isOneCount = events.every((event) => event.allows) && new Set(properties?.map(({ words }) => words)).size === 1;
  return {
    words: events.map(({ words }) => words).join(separator),
    holds: (outcomes) => events[combine]((event) => event.holds(outcomes)),
    about: (letters) => (joint === 'and' ? and : or)(...events.map((event) => event.about(letters))),
    properties,
    score: events.find(({ score }) => score)?.score,
    allows: isOneCount ? (count) => events[combine]((event) => event.allows?.(count)) : undefined,
  };
}

const onTrial = (at: number, property: Property, words = property.words): Event => ({
  words,
  holds: (outcomes) => property.has(outcomes[at] as Outcome),
  about: (letters) => property.about(letters[at] as Expr),
  properties: [property],
});

function howOften(property: Property, op: string, limit: number, trials: number): Event {
  const each = symbol('k');
  const [isAll, isNone] = [op === '=' && limit === trials, op === '=' && limit === 0];
  const amount = isAll
    ? trials === 2
      ? 'both'
      : `all ${trials}`
    : isNone
      ? 'none'
      : `${comparisonWords(op).replace('less', 'fewer')} ${limit}`;
  return {
    words:
      `${amount} ${/^\d/.test(property.words) ? 'showing ' : limit === 1 || isAll || isNone || /^(heads|tails)$/.test(property.words) ? '' : 'being '}${property.words}`
        .replace(/^(.* 1 (?:head|tail))s$/, '$1')
        .replace(/^none (?=heads|tails)/, 'no '),
    holds: (outcomes) => compares(outcomes.filter((outcome) => property.has(outcome)).length, op, limit),
    about: (letters) =>
      isAll
        ? and(...letters.map((letter) => property.about(letter)))
        : relation(call('count', property.about(each), within(each, list(letters))), op as Comparison, num(limit)),
    properties: [property],
    allows: (count) => compares(count, op, limit),
  };
}

/** The device of all the trials, if they have the same one. */
const shared = ({ trials }: Setting): Device | undefined =>
  trials.every(({ description }) => description === trials[0]?.description) ? trials[0] : undefined;

/** A property that every trial can have, as dice of different sizes do. */
function commonProperty(text: string | undefined, setting: Setting): Property | undefined {
  const device =
    shared(setting) ??
    (setting.trials.every(isNumeric)
      ? setting.trials.toSorted((a, b) => b.outcomes.length - a.outcomes.length)[0]
      : undefined);
  return text && device ? readProperty(text, device) : undefined;
}

const SCORES = new Map<string, readonly [(values: number[]) => number, (letters: readonly Expr[]) => Expr]>([
  ['sum', [(values) => values.reduce((all, value) => all + value), (letters) => sum(...letters)]],
  ['product', [(values) => values.reduce((all, value) => all * value), (letters) => times(...letters)]],
  ['difference', [([a = 0, b = 0]) => Math.abs(a - b), ([a, b]) => call('abs', difference(a as Expr, b as Expr))]],
]);

const readScore: Reader = (text, { trials, isCounted, notices }) => {
  const source = `(?: (?:of|on|between)(?: (?:both|${trials.length}|all ${trials.length}))?(?: (?:dice|scores|faces|spinners))+| (?:of|on|between)(?: both| ${trials.length}(?= (?:[<>=a-z]|\\d)(?!r\\b|nd\\b)))?| scores?)*`;
  const found =
    new RegExp(
      `^(?:(?:a|their|dice|scores|${trials.length} dice) )*(?<name>sum|total|score|product|difference)${source} (?<test>.+)$`,
    ).exec(text)?.groups ?? /^(?:a )?(?<test>[a-z]+) (?<name>sum|total|score|product|difference)$/.exec(text)?.groups;
  const name = found?.name?.replace(/total|score/, 'sum') ?? '';
  const [value, of] = SCORES.get(name) ?? [];
  if (
    !value ||
    !of ||
    !trials.every(isNumeric) ||
    trials.length < 2 ||
    ((name === 'difference' || !isCounted) && trials.length > 2)
  )
    return undefined;
  const largest = (name === 'difference' ? Math.max : (...tops: number[]) => value(tops))(
    ...trials.map(({ outcomes }) => Math.max(...outcomes.map((outcome) => outcome.value ?? 0))),
  );
  const property = readProperty(
    (found?.test ?? '').replace(/\b(or|and) (?:a )?(?:sum|total) (?:of )?/g, name === 'sum' ? '$1 ' : '$&'),
    { kind: 'die', description: '', outcomes: largest > 1e4 ? [] : numbered([...Array(largest + 1).keys()]) },
  );
  if (!property || largest > 1e4) return undefined;
  if (!isCounted) notices.push('The number of dice is not given, so two are rolled.');
  return {
    words: `the ${name} is ${property.words}`,
    holds: (outcomes) => property.has({ name, value: value(outcomes.map((outcome) => outcome.value ?? 0)) }),
    about: (letters) => property.about(of(letters)),
    score: { name, of },
  };
};

const readAlike: Reader = (text, setting) => {
  const { trials, isCounted } = setting;
  const count = trials.length;
  const isDouble = /^(?:a )?doubles?$|^a doublet$/.test(text)
    ? count === 2
    : /^(?:a )?triples?$/.test(text) && count === 3;
  const found = new RegExp(
    `^(?<lead>(?:(?:${count === 2 ? 'both|' : ''}all|${count}|dice|coins|of|a) )*)(?<how>same|different|matching|match|equal)(?: (?<what>colour|suit|side|face|score|kind)s?)?(?<tail> on (?:both|all|each)(?: ${count})?(?: dice| coins| die)?| ${count} times| both times)?$`,
  ).exec(text)?.groups;
  const [device] = trials;
  if (!device || count < 2 || !(isDouble || found)) return undefined;
  const isSame = found?.how !== 'different';
  const saysAll = new RegExp(`all|both|${count}`).test(`${found?.lead}${found?.tail}`);
  // Of three things, "different" could mean all different or not all the same.
  if (found && ((!isCounted && !/both|\d/.test(`${found.lead}${found.tail}`)) || (count > 2 && !isSame && !saysAll)))
    return undefined;
  const what = found?.what;
  if (trials.every(isNumeric)) {
    if (what === 'colour' || what === 'suit') return undefined;
    const pairs = trials.flatMap((_, second) => [...Array(second).keys()].map((first) => [first, second] as const));
    return {
      words: `the numbers are ${count > 2 ? 'all ' : ''}${isSame ? 'the same' : 'different'}`,
      holds: (outcomes) => new Set(outcomes.map(({ value }) => value)).size === (isSame ? 1 : count),
      about: (letters) =>
        and(
          ...pairs.map(([first, second]) =>
            relation(letters[first] as Expr, isSame ? '=' : '!=', letters[second] as Expr),
          ),
        ),
    };
  }
  if (
    !shared(setting) ||
    isDouble ||
    (what === 'suit' && device.kind !== 'deck') ||
    device.outcomes.some(({ name }) => name === 'other')
  )
    return undefined;
  const cardKinds = what === 'suit' ? ['spade', 'heart', 'diamond', 'club'] : what === 'colour' ? ['red', 'black'] : [];
  const kinds = device.family
    ? [...new Set(device.outcomes.map(({ name }) => name))].map((kind) => named(device, kind, (name) => name === kind))
    : (device.kind === 'deck' ? cardKinds : ['heads', 'tails']).flatMap((kind) => readProperty(kind, device) ?? []);
  if (kinds.length === 0 || (what === 'colour' && device.kind !== 'deck' && !device.family?.includes('red')))
    return undefined;
  const event = isSame
    ? joined(
        kinds.map((kind) => howOften(kind, '=', count, count)),
        'or',
      )
    : joined(
        kinds.map((kind) => howOften(kind, '<=', 1, count)),
        'and',
      );
  return {
    ...event,
    allows: undefined,
    words: `${count > 2 ? 'all ' : ''}${isSame ? 'the same' : 'different'}${what ? ` ${what}${isSame ? '' : 's'}` : ''}`,
  };
};

const DEVICES = '(?:dice|die|coins?|spinners?|times?)';

const readCount: Reader = (text, setting) => {
  const { trials, isCounted, notices } = setting;
  const count = trials.length;
  const make = (phrase: string | undefined, op: string, limit: number, namesAll = false): Event | undefined => {
    const property = commonProperty(phrase, setting);
    return property && (isCounted || namesAll) ? howOften(property, op, limit, count) : undefined;
  };
  const whole = `(?:${count === 2 ? 'both|double|a double|a pair of|' : ''}all ${count}|all|each|every)`;
  const every =
    new RegExp(`^(${whole})(?: of)?(?: ${DEVICES})? (.+)$`).exec(text) ??
    new RegExp(`^${count} ${DEVICES} (both|all) (.+)$`).exec(text);
  if (every) return make(every[2], '=', count, !/^(?:all|each|every)$/.test(every[1] ?? ''));
  const each = new RegExp(`^(.+?)(?: on| in)? (${whole})(?: ${DEVICES})?$`).exec(text);
  if (each) return make(each[1], '=', count, /both|\d/.test(each[2] ?? ''));
  const none = new RegExp(
    `^(?:no|none(?: of)?${count === 2 ? '|neither(?: of)?' : ''})(?: ${DEVICES})? (?!.* nor )(.+)$`,
  ).exec(text);
  if (none) return make(none[1], '=', 0);
  if (text.startsWith('only ')) return make(text.slice(5).match(/^\w+s$/)?.[0], '=', count);

  const inRow = / (?:in a row|in succession|consecutively)$|(?<=\d) (?:consecutive|straight)(?= )/;
  const plain = text.replace(inRow, '');
  const found =
    new RegExp(`^(?<phrase>.+?) (?:on )?(?<op>[<>=]*)(?<limit>\\d+) ${DEVICES}$`).exec(plain)?.groups ??
    new RegExp(
      `^(?<op>[<>=]*)(?<limit>\\d+)(?: or (?<other>\\d+))?(?: of(?= ${DEVICES}))?(?: ${DEVICES})? (?<phrase>(?!of |or |and |, ).+)$`,
    ).exec(plain)?.groups;
  if (!found) return undefined;
  const [op, limit] = [found.op || '=', Number(found.limit)];
  const isAll = op === '=' && limit === count && !found.other;
  if ((plain !== text && !isAll) || (!isCounted && found.op) || limit > count || / and /.test(found.phrase ?? ''))
    return undefined;
  const event = make(found.phrase, op, limit, isAll);
  if (event && !found.op && !isAll && !found.other) notices.push(`"${limit}" is read as exactly ${limit}.`);
  const other = found.other && !found.op ? make(found.phrase, '=', Number(found.other)) : undefined;
  return found.other ? event && other && joined([event, other], 'or') : event;
};

const readOrder: Reader = (text, setting) => {
  const { trials, isCounted } = setting;
  const place = `(?:on |in |for )?(${PLACES.join('|')})(?: ${DEVICES}| 1(?= \\S))?`;
  const pieces = text.replace(/ in order$/, '').split(/ (?:, )?(?:and then|then|followed by|and) | , /);
  const isSequence =
    / then | followed by | in order$/.test(text) && !(/ and (?!then)/.test(text) && !/ in order$/.test(text));
  const parts = allOf(
    pieces.map((piece, index) => {
      const [before, after] = [new RegExp(`^${place} (.+)$`).exec(piece), new RegExp(`^(.+?) ${place}$`).exec(piece)];
      const [name, phrase = piece] = before ? [before[1], before[2]] : [after?.[2], after?.[1]];
      const at = name ? PLACES.indexOf(name) : isSequence && pieces.length === trials.length ? index : -1;
      const device = trials[at];
      const property = device && readProperty(phrase.replace(/^another /, ''), device);
      return property && { at, property };
    }),
  );
  if (!parts || new Set(parts.map(({ at }) => at)).size < parts.length || (!isCounted && parts.length < trials.length))
    return undefined;
  const isWhole = parts.length === trials.length && parts.every(({ at }, index) => at === index);
  const events = parts.map(({ at, property }) =>
    onTrial(at, property, isWhole ? undefined : `the ${PLACES[at]} is ${property.words}`),
  );
  return joined(events, 'and', isWhole ? ', then ' : undefined);
};

/** "2 heads and a tail": how many of each, in any order. */
const readMixture: Reader = (text, setting) => {
  const { trials, notices } = setting;
  const anyOrder = / (?:, )?in (?:any|either) order$/;
  const kinds = [...new Set(shared(setting)?.outcomes.map(({ name }) => name))];
  if (/^1 of each(?: colour| kind)?$/.test(text))
    return kinds.length === trials.length ? readAlike('all different', setting) : undefined;
  const pieces = text.replace(anyOrder, '').split(/ (?:, )?and | , /);
  const parts = allOf(
    pieces.map((piece) => {
      const [, amount, phrase] = /^(?:=?(\d+|a|other) )?(.+)$/.exec(piece) ?? [];
      const property = amount || anyOrder.test(text) ? commonProperty(phrase, setting) : undefined;
      return property && { property, count: Number(amount) || (amount === '0' ? 0 : 1) };
    }),
  );
  if (!parts || parts.length < 2 || parts.reduce((all, { count }) => all + count, 0) !== trials.length)
    return undefined;
  if (
    trials.some(({ outcomes }) =>
      outcomes.some((outcome) => parts.filter(({ property }) => property.has(outcome)).length > 1),
    )
  )
    return undefined;
  if (!anyOrder.test(text)) notices.push('No order is given, so any order counts.');
  const events = parts.map(({ property, count }) => howOften(property, '=', count, trials.length));
  const isTwoWay =
    parts.length === 2 && trials[0]?.outcomes.every((outcome) => parts.some(({ property }) => property.has(outcome)));
  return {
    ...(isTwoWay && shared(setting) ? (events[0] as Event) : joined(events, 'and')),
    words: `${events.map(({ words }) => words.replace('exactly ', '').replace('being ', '')).join(' and ')}, in any order`,
  };
};

/** "heads and a 6": each part is about the one device that can give it. */
const readByDevice: Reader = (text, { trials }) => {
  const joint = / and /.test(text) ? 'and' : 'or';
  if (
    new Set(trials.map(({ kind }) => kind)).size < trials.length ||
    (joint === 'and' && / or /.test(text) && !/\d or (?:a )?\d/.test(text))
  )
    return undefined;
  const parts = allOf(
    text.split(joint === 'and' ? / and / : / or /).map((piece) => {
      const kind = /\b(?:die|dice|coin|spinner)\b/.exec(piece)?.[0].replace('dice', 'die');
      const phrase = piece.replace(/^(?:die|dice|coin|spinner) | (?:on|with) (?:a )?(?:die|dice|coin|spinner)$/, '');
      const fits = trials.flatMap((device, at) => {
        const property = !kind || kind === device.kind ? readProperty(phrase, device) : undefined;
        return property ? { at, property } : [];
      });
      return fits.length === 1 ? fits[0] : undefined;
    }),
  );
  if (
    !parts ||
    (joint === 'and' && new Set(parts.map(({ at }) => at)).size < parts.length) ||
    /^not .* (?:or|and) /.test(text)
  )
    return undefined;
  return joined(
    parts.map(({ at, property }) => onTrial(at, property)),
    joint,
  );
};

/** "A 7 with two dice" is their total, but "a 6" could as well be one face. */
const readBareTotal: Reader = (text, setting) => {
  const faces = Math.max(...setting.trials.map(({ outcomes }) => outcomes.length));
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const isTotal =
    numbers.length > 0 &&
    numbers.every((value) => value > faces) &&
    new RegExp(`^(?:a |either |or |, |${COMPARED} ?)+$`).test(text);
  const isUsual = /^a [2-5]$/.test(text) && faces === 6 && setting.trials.length === 2;
  const event = setting.areThrownTogether && (isTotal || isUsual) ? readScore(`sum ${text}`, setting) : undefined;
  if (event) setting.notices.push('The number is read as the total of the dice.');
  return event;
};

const readCompound: Reader = (text, setting) => {
  const denied = /^not (.+)$/.exec(text)?.[1];
  if (denied) {
    const event = / (?:and|or) /.test(denied) ? undefined : readSeveral(denied, setting);
    const property =
      event || setting.areThrownTogether ? undefined : commonProperty(denied.replace(/^any /, ''), setting);
    return event
      ? complement(event)
      : property && setting.isCounted
        ? howOften(property, '=', 0, setting.trials.length)
        : undefined;
  }
  if (/^more heads than tails$|^more tails than heads$/.test(text))
    return readCount(`>${setting.trials.length >> 1} ${text.split(' ')[1]}`, setting);
  const joint = / or /.test(text) ? 'or' : 'and';
  const pieces = text.replace(/^either /, '').split(` ${joint} `);
  if (
    pieces.length !== 2 ||
    (joint === 'or' && / and /.test(text)) ||
    (joint === 'and' && pieces.some((piece) => /^\d/.test(piece)))
  )
    return undefined;
  const events = allOf(
    pieces.map((piece) =>
      [readScore, readAlike, readCount, readOrder].reduce<Event | undefined>(
        (event, read) => event ?? read(piece, setting),
        undefined,
      ),
    ),
  );
  return events && joined(events, joint);
};

function readSeveral(text: string, setting: Setting): Event | undefined {
  for (const read of [
    readScore,
    readAlike,
    readByDevice,
    readOrder,
    readMixture,
    readCount,
    readBareTotal,
    readCompound,
  ]) {
    const notices: string[] = [];
    const event = read(text, { ...setting, notices });
    if (!event) continue;
    setting.notices.push(...notices);
    return event;
  }
  return undefined;
}

/** Reads the whole of an event's essence, or gives nothing. */
export function readEvent(text: string, setting: Setting): Event | undefined {
  const [device, second] = setting.trials;
  if (second || !device) return readSeveral(text, setting);
  // "A red and a king" may be two draws.
  if (!setting.isCounted && /^a .* and a /.test(text) && device.kind === 'deck') return undefined;
  const phrase = text
    .replace(/^(?:(?:a )?(?:die|dice|coin|spinner|arrow|pointer|score(?: of)?) )+/, '')
    .replace(/^1 (?=[a-z]+$)(?!or|and)/, '');
  const property = readProperty(phrase, device);
  if (property && /^not .* or /.test(phrase)) setting.notices.push('"Not … or …" is read as "neither … nor …".');
  return property && onTrial(0, property);
}
