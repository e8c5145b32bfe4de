import { anyOf, type Input, joined, NOTHING, type Parse, Parser, type Phrase } from './parser.js';

/** Words to match: one of a set, several in a row, or one of several rows. An empty row matches nothing. */
type Words = ReadonlySet<string> | { readonly row: readonly Words[] } | Either;
/** It keeps the words that it can begin with, so that most places are passed over at once. */
type Either = {
  readonly either: readonly Words[];
  start?: { readonly openers: Set<string>; readonly mayBeEmpty: boolean };
};

function startOf(words: Either): NonNullable<Either['start']> {
  if (!words.start) {
    const openers = new Set<string>();
    words.start = { openers, mayBeEmpty: words.either.map((each) => collectOpeners(each, openers)).includes(true) };
  }
  return words.start;
}

const PIECE = /[()[\]]|(?<=\s|[)\]])\||\|(?=\s|[([])|(?:\\.|[^\s()[\]\\])+/g;

const spellings = (word: string): string[] =>
  word.endsWith('~') && word.length > 1 ? [word.slice(0, -1), `${word.slice(0, -1)}s`] : [word.replace(/\\(.)/g, '$1')];

function compile(source: string): Either {
  const pieces = source.match(PIECE) ?? [];
  let at = 0;
  const group = (): Words[] => {
    const rows: Words[][] = [[]];
    for (let piece = pieces[at++]; piece !== undefined && piece !== ')' && piece !== ']'; piece = pieces[at++]) {
      const row = rows.at(-1) as Words[];
      if (piece === '|') rows.push([]);
      else if (piece === '(') row.push({ either: group() });
      else if (piece === '[') row.push({ either: [...group(), { row: [] }] });
      else row.push(new Set(piece.split(/(?<!\\)\|/).flatMap(spellings)));
    }
    return rows.map((row) => ({ row }));
  };
  return { either: group() };
}

function ends(words: Words, input: Input, at: number): readonly number[] {
  if ('has' in words) return words.has(input.tokens[at]?.text ?? '') ? [at + 1] : NOTHING;
  if ('either' in words) {
    const { openers, mayBeEmpty } = startOf(words);
    if (!openers.has(input.tokens[at]?.text ?? '')) return mayBeEmpty ? [at] : NOTHING;
    const all = words.either.flatMap((each) => ends(each, input, at));
    return all.length > 1 ? [...new Set(all)] : all;
  }
  let reached: readonly number[] = [at];
  for (const each of words.row) {
    reached =
      reached.length === 1
        ? ends(each, input, reached[0] as number)
        : reached.flatMap((from) => ends(each, input, from));
    if (reached.length === 0) break;
  }
  return reached.length > 1 ? [...new Set(reached)] : reached;
}

/** Adds the words that these can begin with, and tells whether they can also match nothing. */
function collectOpeners(words: Words, openers: Set<string>): boolean {
  if ('either' in words) return words.either.map((each) => collectOpeners(each, openers)).includes(true);
  if ('row' in words) return words.row.every((each) => collectOpeners(each, openers));
  for (const word of words) openers.add(word);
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
      const { openers, mayBeEmpty } = startOf(wordsAt(index));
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
    const { openers, mayBeEmpty } = startOf(wordsAt(0));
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
