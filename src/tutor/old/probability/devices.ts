import { allOf } from '../reading/lists.js';
import type { Words } from '../reading/words.js';
import { inWords } from '../wording.js';
import { COIN, type Device, deck, die, numbered, span } from './experiment.js';
import { COLOURS, FAMILIES, singular, THING } from './vocabulary.js';

const MOST_THINGS = 1000;
const FAIR = '(?:(?:fair|unbiased|standard|regular|ordinary|normal|balanced|single|identical|different),? )*';
const KIND = `(?:${FAMILIES.flat()
  .map((kind) => kind.replace(/y$/, '(?:y|ie)').replace(/man$/, 'm[ae]n'))
  .join('|')})(?:e?s)?\\b`;
const AND = '(?:, and |, ?| and | & )';

/** A device that a text mentions, and how many of it, if it says. */
export interface Mention {
  readonly device: Device;
  readonly count?: number;
}

const countOf = (text: string | undefined): number | undefined =>
  text === undefined ? undefined : text === 'a' ? 1 : Number(text);

export function takeDiceAndCoins(words: Words): (Mention | undefined)[] {
  const mentions = words.takeAll(
    new RegExp(
      `(?<!\\b(?:the|both|each|same) )(?:\\b(?<count>\\d+|a) )?${FAIR}(?:(?<sides>\\d+)-sided,? )?${FAIR}(?:(?:${COLOURS.join('|')}) )?\\b(?<name>dice|die|coins?)\\b(?! (?:tosses|flips|rolls|throws))(?: with (?<faces>\\d+) (?:sides|faces))?(?:,? \\(?(?:with (?:sides|faces) )?(?:numbered|labell?ed) (?:from )?1 ?(?:to|through|-) ?(?<top>\\d+)\\)?)?`,
    ),
  );
  return mentions.map(({ groups: { count, sides, faces, top, name = '' } = {} }) => {
    const sizes = new Set([sides, faces, top].filter(Boolean).map(Number));
    const [size = name.startsWith('c') ? 2 : 6] = sizes;
    if (sizes.size > 1 || size < 2 || size > 100 || (name.startsWith('c') && size !== 2)) return undefined;
    return {
      device: name.startsWith('c') ? COIN : die(size),
      count: countOf(count) ?? (name === 'die' || name === 'coin' ? 1 : undefined),
    };
  });
}

export const takeDeck = (words: Words): Device | undefined =>
  words.take(
    /\b(?:(?:standard|regular|ordinary|normal|full|(?:well[- ])?shuffled|52[- ]card),? )*(?:deck|pack)(?: of (?:52 )?(?:(?:standard|ordinary|(?:well[- ])?shuffled) )?(?:playing )?cards| of 52)?|\b52 (?:playing )?cards|\bplaying(?= card)/,
  ) && deck();

function ofKinds(
  kind: Device['kind'],
  counts: readonly (readonly [string, number])[],
  family: readonly string[],
): Device | undefined {
  const total = counts.reduce((all, [, count]) => all + count, 0);
  if (total < 2 || total > MOST_THINGS || new Set(counts.map(([name]) => name)).size < counts.length) return undefined;
  const outcomes = counts.flatMap(([name, count]) => span(1, count).map(() => ({ name })));
  const contents = inWords(counts.map(([name, count]) => `${count} ${name}`));
  return {
    kind,
    outcomes,
    family,
    description: kind === 'spinner' ? `a spinner with equal sections: ${contents}` : contents,
  };
}

function takeKinds(words: Words, kind: Device['kind']): Device | undefined {
  const item = `\\d+ (?:(?:of them |of which |${THING} )?(?:are|is) )?(?:coloured )?${KIND}(?: ${THING})?`;
  const rest = `(?:${AND}|\\. )the (?:rest|others|remainder)(?: are)? (?<rest>${KIND})`;
  const whole = `(?:(?<total>\\d+) (?:(?:equal|equally sized|equal-sized|identical|coloured) )*${THING}(?: in (?:it|total|a \\w+))?[,.:;]? \\(?(?:of which |of these,? |with )?)?`;
  const match = words.take(new RegExp(`${whole}(?<items>${item}(?:(?:${AND}| )${item})*)(?:${rest})?`));
  const found = match?.groups;
  // In "10 marbles. 3 red are taken out" the list is not what the bag holds.
  if (match && found?.total && /^ (?:are|is|was|were)\b/.test(match.input.slice(match.index + match[0].length)))
    return undefined;
  if (!found?.items) return undefined;
  const counts = [...found.items.matchAll(new RegExp(`(\\d+) [a-z ]*?\\b(${KIND})`, 'g'))].map(
    ([, count, name = '']) => [singular(name), Number(count)] as const,
  );
  const nouns = new Set(found.items.match(new RegExp(`\\b${THING}`, 'g'))?.map(singular));
  const left = Number(found.total ?? 0) - counts.reduce((all, [, count]) => all + count, 0);
  const all = found.total && left > 0 ? [...counts, [singular(found.rest ?? 'other'), left] as const] : counts;
  const names = all.map(([name]) => name).filter((name) => name !== 'other');
  const family = FAMILIES.find((kinds) => names.every((name) => kinds.includes(name)));
  if (!family || nouns.size > 1 || (found.total && left < 0) || (found.rest && left <= 0) || all.length < 2)
    return undefined;
  // What the others are is not known, unless the family has just one more kind.
  if (names.length === all.length) return ofKinds(kind, all, family);
  const other = family.length === 2 ? family.find((name) => !names.includes(name)) : undefined;
  return other ? ofKinds(kind, [...counts, [other, left]], family) : ofKinds(kind, all, names);
}

function takeColouredSections(words: Words): Device | undefined {
  const colour = `(?:${COLOURS.join('|')})\\b`;
  const found = words.take(
    new RegExp(
      `(?<total>\\d+) equal(?:ly)?(?:[- ]sized)? (?:sections|sectors|parts)[,:]? \\(?(?:coloured |labell?ed |marked )?(?<names>${colour}(?:${AND}${colour})+)`,
    ),
  )?.groups;
  const names: string[] = found?.names?.split(new RegExp(AND)) ?? [];
  if (!found || names.length !== Number(found.total)) return undefined;
  return ofKinds(
    'spinner',
    [...new Set(names)].map((name) => [name, names.filter((other) => other === name).length]),
    COLOURS,
  );
}

function takeNumbers(words: Words, kind: Device['kind']): Device | undefined {
  const total = `(?:(?<total>\\d+)(?:-sided spinner| (?:(?:equal|equally sized|equal-sized|identical|congruent) )?${THING}),? (?:(?:that |which )?(?:are|is) )?)?`;
  const lead =
    '\\b(?:numbered|labell?ed|marked|(?:with )?(?:the )?(?:numbers|integers)|from|between(?=.* inclusive))(?: with)?(?: the)?(?: numbers| set)?(?: from)?:? ';
  const run = '(?<from>\\d+) ?(?:to|through|-|(?<=between \\d+ )and) ?(?<to>\\d+)(?:,? \\(?inclusive\\)?)?';
  const found = words.take(
    new RegExp(`${total}${lead}(?:${run}|\\{?(?<values>\\d+(?:, ?\\d+)+(?:,? and \\d+)?)\\}?)`),
  )?.groups;
  const sections = found || kind !== 'spinner' ? undefined : words.take(/(\d+)-sided(?= spinner)/)?.[1];
  const [from, to] = [Number(found?.from ?? 1), Number(found?.to ?? sections)];
  const values = found?.values?.match(/\d+/g)?.map(Number) ?? (to - from < MOST_THINGS ? span(from, to) : []);
  if (
    values.length < 2 ||
    values.some((value) => value > 1e4) ||
    (found?.total && Number(found.total) !== values.length)
  )
    return undefined;
  const numbers = found?.values ? inWords(values.map(String)) : `${from} to ${to}`;
  return {
    kind,
    outcomes: numbered(values),
    description: kind === 'spinner' ? `a fair spinner numbered ${numbers}` : `the numbers ${numbers}`,
  };
}

function takeLetters(words: Words): Device | undefined {
  const word =
    words.take(/\bword:? ["“']?([a-z]{2,30})\b["”']?/)?.[1]?.toUpperCase() ??
    (words.take(/\b(?:english )?alphabet\b/) && 'ABCDEFGHIJKLMNOPQRSTUVWXYZ');
  if (!word) return undefined;
  const outcomes = [...new Set(word)].flatMap((name) =>
    [...word].filter((other) => other === name).map(() => ({ name })),
  );
  return {
    kind: 'bag',
    outcomes,
    family: [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
    description: `the letters of ${word.length === 26 ? 'the alphabet' : word}`,
  };
}

/** Every device that the text describes, in its order. Undefined if one of them makes no sense. */
export function takeDevices(words: Words): readonly Mention[] | undefined {
  const text = words.rest;
  const thrown = allOf(takeDiceAndCoins(words));
  const spinners = /\b(\d+) (?:fair |identical )*spinners\b/.exec(text);
  const kind = /\bspinner|\bwheel\b/.test(text) ? 'spinner' : 'bag';
  if (spinners) words.take(/\b\d+ (?:fair |identical )*spinners(?:,? each)?\b/);
  const before = words.rest;
  let other: Device | undefined;
  for (const take of [takeDeck, takeLetters, takeColouredSections, takeNumbers, takeKinds]) {
    other = take(words, kind);
    if (words.rest !== before) break;
  }
  if (!thrown || (!other && (words.rest !== before || kind === 'spinner'))) return undefined;
  if (!other) return thrown;
  const mention = { device: other, count: spinners ? Number(spinners[1]) : kind === 'spinner' ? 1 : undefined };
  return text.search(/\b(?:dic?e|coin)/) < text.search(/spinner|wheel|card|bag|deck/)
    ? [...thrown, mention]
    : [mention, ...thrown];
}
