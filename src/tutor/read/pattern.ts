import { anyOf, type Input, joined, NOTHING, type Parse, Parser, type Phrase } from './parser.js';

/** Words to match: one of a set, several in a row, or one of several rows. An empty row matches nothing. */
type Words = ReadonlySet<string> | { readonly row: readonly Words[] } | { readonly either: readonly Words[] };

const PIECE = /[()[\]]|(?<=\s|[)\]])\||\|(?=\s|[([])|(?:\\.|[^\s()[\]\\])+/g;

const spellings = (word: string): string[] =>
  word.endsWith('~') && word.length > 1 ? [word.slice(0, -1), `${word.slice(0, -1)}s`] : [word.replace(/\\(.)/g, '$1')];

function compile(source: string): Words {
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
  const compiled: Words[] = [];
  const wordsAt = (index: number): Words => {
    compiled[index] ??= compile(sources[index] as string);
    return compiled[index];
  };
  const run = (input: Input, at: number): Parse<Slots>[] => {
    const parses: Parse<Slots>[] = [];
    const step = (index: number, sofar: Parse<readonly unknown[]>): void => {
      for (const end of ends(wordsAt(index), input, sofar.end)) {
        const slot = slots[index];
        if (!slot) parses.push({ ...sofar, end } as Parse<Slots>);
        for (const next of slot?.at(input, end) ?? NOTHING) {
          const conventions = joined(sofar.conventions, next.conventions);
          step(index + 1, { value: [...sofar.value, next.value], end: next.end, conventions });
        }
      }
    };
    step(0, { value: NOTHING, end: at });
    return parses;
  };
  return new Pattern(run, () => {
    const openers = new Set<string>();
    if (!collectOpeners(wordsAt(0), openers)) return openers;
    const further = slots[0]?.openers();
    return further && new Set([...openers, ...further]);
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
