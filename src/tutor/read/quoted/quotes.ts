// A model cannot count characters, so it quotes the words of each fact and we find their place.
import { isRecord } from '../../../spec/migrate.js';
import type { Fault } from '../../../support/errors.js';
import type { Span } from '../../problem.js';

const ALIKE = ['-−–—‐‑', `'‘’′`, '"“”″'];
const ELLIPSIS = /\s*(?:\.{3}|…)\s*/;

function patternOf(piece: string): string {
  const characters = [...piece.replace(/\s+/g, '')].map((character) => {
    const alike = ALIKE.find((group) => group.includes(character));
    return alike ? `[${alike}]` : character.replace(/[\\^$.*+?()[\]{}|/]/, '\\$&');
  });
  // "5" is not to be found in "15" or "5.5", nor "ten" in "often".
  const start = /^\d/.test(piece) ? String.raw`(?<!\d[.,]?)` : /^\p{L}/u.test(piece) ? String.raw`(?<!\p{L})` : '';
  return start + characters.join(String.raw`\s*`) + (/\d$/.test(piece) ? String.raw`(?![.,]?\d)` : '');
}

/** Every place of a quotation, whatever its spacing and letter case. An ellipsis stands for words left out. */
function placesOf(quote: string, text: string): Span[] {
  const find = (piece: string): Span[] =>
    [...text.matchAll(new RegExp(patternOf(piece), 'giu'))].map(({ 0: found, index }) => [index, index + found.length]);
  const [first, ...rest] = quote
    .trim()
    .replace(/(?<!\.)[.,;?]$/, '')
    .split(ELLIPSIS)
    .filter(Boolean)
    .map(find);
  return rest.reduce(
    (starts, places) =>
      starts.flatMap(([from, to]): Span[] => {
        const next = places.find(([start]) => start >= to);
        return next ? [[from, next[1]]] : [];
      }),
    first ?? [],
  );
}

export interface Unquoted {
  /** With a `span` in place of each quotation. It is yet to be checked against the schema. */
  readonly reading: Record<string, unknown>;
  /** What the reader took as known, by the path of its fact or ask. */
  readonly known: ReadonlyMap<string, string>;
  readonly faults: readonly Fault[];
}

/** Puts spans in place of the `words` of facts and asks and the quotations in `unused`, and takes out `known`. */
export function unquoted(given: Record<string, unknown>): Unquoted {
  const text = typeof given.text === 'string' ? given.text : '';
  const known = new Map<string, string>();
  const faults: Fault[] = [];
  const taken: Span[] = [];
  const spanOf = (quote: unknown, path: string): Span | undefined => {
    const words = [quote].flat().join(' … ');
    const places = words.length > 2 * text.length ? [] : placesOf(words, text);
    // Of words that stand twice, each fact takes its own.
    const span = places.find(([from, to]) => !taken.some(([start, end]) => from < end && start < to)) ?? places[0];
    const message = `The problem does not have the words "${words.slice(0, 200)}".`;
    if (span) taken.push(span);
    else faults.push({ code: 'misquoted', path, message, fix: 'Copy one unbroken stretch of it exactly.' });
    return span;
  };
  const within = (scope: Record<string, unknown>, path: string): Record<string, unknown> =>
    Object.fromEntries(
      Object.entries(scope).flatMap(([name, value]) => {
        if (value === null || (value === '' && name !== 'label')) return [];
        const isPlaced = /^(facts|asks|options)$/.test(name) && Array.isArray(value);
        return [[name, isPlaced ? value.map((item, at) => placed(item, `${path}${name}[${at}]`)) : value]];
      }),
    );
  const placed = (item: unknown, path: string): unknown => {
    if (!isRecord(item)) return item;
    // The trigonometry ask has a `known` of its own, which is no sentence.
    const sentence = typeof item.known === 'string' ? item.known : undefined;
    if (sentence) known.set(path, sentence.slice(0, 200));
    const { words, ...rest } = sentence === undefined ? item : ({ ...item, known: null } as typeof item);
    return within({ ...rest, ...(words ? { span: spanOf(words, `${path}.words`) } : {}) }, `${path}.`);
  };

  const reading = within(given, '');
  if (Array.isArray(reading.quantities))
    reading.quantities = reading.quantities.map((each) =>
      isRecord(each) ? within({ ...each, words: null }, '') : each,
    );
  if (Array.isArray(reading.unused)) {
    reading.unused = reading.unused.flatMap((each, at) => {
      const span = Array.isArray(each) ? each : spanOf(each, `unused[${at}]`);
      return span ? [span] : [];
    });
  }
  return { reading, known, faults };
}
