import { anyOf, type Input, joined, NOTHING, type Parse, Parser, type Phrase } from './parser.js';

/** Words to match: one of a list, or one of several rows. An empty row matches nothing. */
type Words = readonly string[] | Either;

/** It keeps the words that it can begin with, so that most places are passed over at once. */
class Either {
  private found: { readonly openers: Set<string>; readonly mayBeEmpty: boolean } | undefined;

  constructor(readonly rows: readonly (readonly Words[])[]) {}

  get start(): { readonly openers: ReadonlySet<string>; readonly mayBeEmpty: boolean } {
    if (!this.found) {
      const openers = new Set<string>();
      this.found = { openers, mayBeEmpty: collectOpeners(this, openers) };
    }
    return this.found;
  }
}

const PIECE = /[()[\]]|(?<=\s|[)\]])\||\|(?=\s|[([])|(?:\\.|[^\s()[\]\\])+/g;

const spellings = (word: string): string[] =>
  word.endsWith('~') && word.length > 1 ? [word.slice(0, -1), `${word.slice(0, -1)}s`] : [word.replace(/\\(.)/g, '$1')];

// Every cold start compiles thousands of pieces, and nearly all are plain.
function wordsOf(piece: string): string[] {
  if (piece.includes('\\')) return piece.split(/(?<!\\)\|/).flatMap(spellings);
  return piece.includes('~') ? piece.replace(/([^|]+)~(?![^|])/g, '$1|$1s').split('|') : piece.split('|');
}

function compile(source: string): Either {
  const pieces = source.match(PIECE) ?? [];
  let at = 0;
  const group = (isOptional: boolean): Either => {
    let row: Words[] = [];
    const rows = [row];
    for (let piece = pieces[at++]; piece !== undefined && piece !== ')' && piece !== ']'; piece = pieces[at++]) {
      if (piece === '|') {
        row = [];
        rows.push(row);
      } else row.push(piece === '(' || piece === '[' ? group(piece === '[') : wordsOf(piece));
    }
    if (isOptional) rows.push([]);
    return new Either(rows);
  };
  return group(false);
}

const distinct = (places: readonly number[]): readonly number[] => (places.length > 1 ? [...new Set(places)] : places);

function ends(words: Words, input: Input, at: number): readonly number[] {
  const text = input.tokens[at]?.text ?? '';
  if (!(words instanceof Either)) return words.includes(text) ? [at + 1] : NOTHING;
  const { openers, mayBeEmpty } = words.start;
  if (!openers.has(text)) return mayBeEmpty ? [at] : NOTHING;
  return distinct(words.rows.flatMap((row) => endsOfRow(row, input, at)));
}

function endsOfRow(row: readonly Words[], input: Input, at: number): readonly number[] {
  let reached: readonly number[] = [at];
  for (const each of row) {
    reached =
      reached.length === 1
        ? ends(each, input, reached[0] as number)
        : reached.flatMap((from) => ends(each, input, from));
    if (reached.length === 0) break;
  }
  return distinct(reached);
}

/** Adds the words that these can begin with, and tells whether they can also match nothing. */
function collectOpeners(words: Words, openers: Set<string>): boolean {
  if (words instanceof Either)
    return words.rows.filter((row) => row.every((each) => collectOpeners(each, openers))).length > 0;
  words.forEach(openers.add, openers);
  return false;
}

type Values<Slots> = { -readonly [At in keyof Slots]: Slots[At] extends Parser<infer Value> ? Value : never };

/** Words with slots. Its value is the list of what the slots read. */
export class Pattern<Slots extends unknown[]> extends Parser<Slots> {
  /** What the phrase means, from what its slots read. `undefined` turns it down. */
  as<Value>(mean: (...slots: [...Slots, Phrase]) => Value | undefined): Parser<Value> {
    return this.map((slots, phrase) => mean(...slots, phrase));
  }

  means<const Value>(value: Value): Parser<Value> {
    return this.map(() => value);
  }
}

function build<Slots extends unknown[]>(sources: readonly string[], slots: readonly Parser<unknown>[]): Pattern<Slots> {
  // Compiled on first use, as most patterns are never reached.
  const compiled: Either[] = [];
  const wordsAt = (index: number): Either => {
    compiled[index] ??= compile(sources[index] as string);
    return compiled[index];
  };
  const run = (input: Input, at: number): Parse<Slots>[] => {
    const parses: Parse<Slots>[] = [];
    // Slots are costly, so none is read unless the words between them stand somewhere.
    for (let index = 1; index < sources.length; index++) {
      const { openers, mayBeEmpty } = wordsAt(index).start;
      if (!mayBeEmpty && !input.hasAny(openers)) return parses;
    }
    const step = (index: number, sofar: Parse<readonly unknown[]>): void => {
      for (const end of ends(wordsAt(index), input, sofar.end)) {
        const slot = slots[index];
        if (!slot) parses.push({ value: sofar.value as Slots, end, conventions: sofar.conventions });
        for (const next of slot?.at(input, end) ?? NOTHING) {
          const conventions = joined(sofar.conventions, next.conventions);
          step(index + 1, { value: [...sofar.value, next.value], end: next.end, conventions });
        }
      }
    };
    step(0, { value: NOTHING, end: at, conventions: undefined });
    return parses;
  };
  return new Pattern(run, () => {
    const { openers, mayBeEmpty } = wordsAt(0).start;
    if (!mayBeEmpty) return openers;
    const further = slots[0]?.openers();
    return further && (openers.size > 0 ? new Set([...openers, ...further]) : further);
  });
}

/**
 * A phrase, as in say`(solve | work out) [the] equation~ for|in ${letter}`. `a|b` is either word, `( … | … )` either
 * row of words, `[ … ]` is optional, and `word~` may have an s. Write `\(` for a bracket. Slots stand outside all groups.
 */
export const say = <const Slots extends readonly Parser<unknown>[]>(
  sources: TemplateStringsArray,
  ...slots: Slots
): Pattern<Values<Slots>> => build(sources.raw, slots);

/** A phrase without slots, from a string. */
export const words = (source: string): Pattern<[]> => build([source], []);

/** A table of meanings, each with the ways to say it. */
export const lexicon = <Key extends string>(table: Readonly<Partial<Record<Key, string>>>): Parser<Key> =>
  anyOf<Key>(...(Object.entries(table) as [Key, string][]).map(([key, source]) => words(source).means(key)));
