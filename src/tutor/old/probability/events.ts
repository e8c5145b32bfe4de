import { allOf } from '../reading/lists.js';
import { complement, howOften, joined, onTrial } from './combining.js';
import { readAlike, readScore } from './comparing.js';
import { type Event, isNumeric } from './experiment.js';
import { COMPARED, readProperty } from './properties.js';
import { commonProperty, type Reader, type Setting, shared } from './setting.js';

const PLACES = ['first', 'second', 'third'];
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
  // "Both red or blue" may or may not allow one of each.
  if (every && /[a-z] or /.test(text) && !trials.every(isNumeric)) return undefined;
  if (every) return make(every[2], '=', count, !/^(?:all|each|every)$/.test(every[1] ?? ''));
  const each = new RegExp(`^(.+?)(?: on| in)? (${whole})(?: ${DEVICES})?$`).exec(text);
  if (each && !text.startsWith('not ')) return make(each[1], '=', count, /both|\d/.test(each[2] ?? ''));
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
  // "A 7 on 2 dice" does not count dice, and "not a 6 twice" can be read in two ways.
  if (!found || (!found.op && /\d (?:dice|coins|spinners)$/.test(plain)) || plain.startsWith('not ')) return undefined;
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
  const pieces = text
    .replace(/ in order$/, '')
    .replace(/^first (.+) and second not$/, '$& $1')
    .split(/ (?:, )?(?:and then|then|followed by|and) | , /);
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
    if (/ (?:\d+|both) times$/.test(denied)) return undefined;
    const isSplit = / (?:and|or) /.test(denied) && !/^a (?:sum|total) of \d+ or \d+$/.test(denied);
    const event = isSplit ? undefined : readSeveral(denied, setting);
    const property = event || /[<>=]/.test(denied) ? undefined : commonProperty(denied.replace(/^any /, ''), setting);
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
  // "The 2 numbers are both …" and "a coin lands on … 3 times" name what is already known.
  const subject = /^2 (?:dice |coins )?(?=both )|^(?:a )?(?:coin|die|spinner) (?=.* times\b)/;
  if (second || !device) return readSeveral(text.replace(subject, ''), setting);
  // "A red and a king" may be two draws.
  if (!setting.isCounted && /^a .* and a /.test(text) && device.kind === 'deck') return undefined;
  const phrase = text
    .replace(/^(?:(?:a )?(?:die|dice|coin|spinner|arrow|pointer|score(?: of)?) )+/, '')
    .replace(/^1 (?=[a-z]+$)(?!or|and)/, '');
  const property = readProperty(phrase, device);
  if (property && /^not .* or /.test(phrase)) setting.notices.push('"Not … or …" is read as "neither … nor …".');
  return property && onTrial(0, property);
}
