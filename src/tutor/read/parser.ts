import type { Convention, Span } from '../problem.js';
import type { Token } from './tokens.js';

/** One way to read the tokens from some place up to `end`. */
export interface Parse<Value> {
  readonly value: Value;
  readonly end: number;
  /** What had to be settled to read them so. They pass up to the whole reading by themselves. */
  readonly conventions?: readonly Convention[];
}

/** Far more than any real problem takes. */
const MOST_WORK = 120_000;

export class TooManyReadings extends Error {}

/** The tokens being read, with what each parser has found in them so far. */
export class Input {
  readonly found = new Map<Parser<unknown>, (readonly Parse<unknown>[] | undefined)[]>();

  private readonly texts: ReadonlySet<string>;
  private work = 0;

  constructor(readonly tokens: readonly Token[]) {
    this.texts = new Set(tokens.map(({ text }) => text));
  }

  /** Whether any of these words or signs stands anywhere. */
  has(...words: readonly string[]): boolean {
    return words.some((word) => this.texts.has(word));
  }

  hasAny(words: ReadonlySet<string>): boolean {
    for (const text of this.texts) if (words.has(text)) return true;
    return false;
  }

  /** Counts work, which bounds the time that any text can take. */
  spend(work: number): void {
    this.work += work;
    if (this.work > MOST_WORK) throw new TooManyReadings();
  }

  spanOf(from: number, to: number): Span {
    const start = this.tokens[from]?.span[0] ?? this.tokens.at(-1)?.span[1] ?? 0;
    return [start, to > from ? (this.tokens[to - 1] as Token).span[1] : start];
  }
}

/** The words that a parser took. */
export interface Phrase {
  readonly input: Input;
  readonly from: number;
  readonly to: number;
  readonly span: Span;
}

export const NOTHING: readonly never[] = [];
/** Past this, one phrase is too ambiguous to be worth reading on. */
const MOST_PARSES = 48;

export const joined = <Item>(a?: readonly Item[], b?: readonly Item[]): readonly Item[] | undefined =>
  a && b ? [...a, ...b] : (a ?? b);

const limited = <Value>(parses: readonly Parse<Value>[]): readonly Parse<Value>[] =>
  parses.length > MOST_PARSES ? parses.toSorted((a, b) => b.end - a.end).slice(0, MOST_PARSES) : parses;

/** Finds every way to read a phrase at a place, once. A parser must not begin with itself. */
export class Parser<Value> {
  private first: ReadonlySet<string> | false | undefined;

  constructor(
    private readonly run: (input: Input, at: number) => readonly Parse<Value>[],
    /** The words that it can begin with, if they are known. They let `anyOf` pass over it. */
    readonly openers: () => ReadonlySet<string> | undefined = () => undefined,
  ) {}

  at(input: Input, at: number): readonly Parse<Value>[] {
    if (this.first === undefined) this.first = this.openers() ?? false;
    if (this.first && !this.first.has(input.tokens[at]?.text ?? '')) return NOTHING;
    let row = input.found.get(this);
    if (!row) {
      row = [];
      input.found.set(this, row);
    }
    if (!row[at]) {
      const parses = this.run(input, at);
      input.spend(1 + parses.length);
      row[at] = limited(parses);
    }
    return row[at] as readonly Parse<Value>[];
  }

  /** Gives each parse a meaning. `undefined` turns it down. */
  map<Other>(mean: (value: Value, phrase: Phrase) => Other | undefined): Parser<Other> {
    return new Parser((input, from) => {
      const parses: Parse<Other>[] = [];
      for (const parse of this.at(input, from)) {
        const value = mean(parse.value, { input, from, to: parse.end, span: input.spanOf(from, parse.end) });
        if (value !== undefined) parses.push({ value, end: parse.end, conventions: parse.conventions });
      }
      return parses;
    }, this.openers);
  }

  where<Narrow extends Value>(test: (value: Value, phrase: Phrase) => value is Narrow): Parser<Narrow>;
  where(test: (value: Value, phrase: Phrase) => boolean): Parser<Value>;
  where(test: (value: Value, phrase: Phrase) => boolean): Parser<Value> {
    return this.map((value, phrase) => (test(value, phrase) ? value : undefined));
  }

  /** Marks each parse as resting on a convention, which the page will name. */
  by(convention: (value: Value) => Omit<Convention, 'span'> | undefined): Parser<Value> {
    return new Parser(
      (input, from) =>
        this.at(input, from).map((parse) => {
          const used = convention(parse.value);
          const own = used && [{ ...used, span: input.spanOf(from, parse.end) }];
          return { ...parse, conventions: joined(parse.conventions, own) };
        }),
      this.openers,
    );
  }
}

/** One token. `undefined` turns it down. */
export const token = <Value>(mean: (token: Token) => Value | undefined): Parser<Value> =>
  new Parser((input, at) => {
    const next = input.tokens[at];
    const value = next && mean(next);
    return value === undefined ? NOTHING : [{ value, end: at + 1 }];
  });

/** For a parser that is defined later, or in terms of itself. */
export function later<Value>(build: () => Parser<Value>): Parser<Value> {
  let built: Parser<Value> | undefined;
  return new Parser((input, at) => {
    built ??= build();
    return built.at(input, at);
  });
}

/** Finds the parsers that can begin with a word. */
export function byOpener<Value>(parsers: readonly Parser<Value>[]): (word: string) => readonly Parser<Value>[] {
  const openers = parsers.map((parser) => parser.openers());
  const open = parsers.filter((_, at) => !openers[at]);
  const index = new Map<string, Parser<Value>[]>();
  for (const [at, parser] of parsers.entries()) {
    for (const word of openers[at] ?? NOTHING) {
      if (!index.has(word)) index.set(word, [...open]);
      index.get(word)?.push(parser);
    }
  }
  return (word) => index.get(word) ?? open;
}

/** What all these parsers find at a place. Nearly all find nothing, for which a loop is far quicker than `flatMap`. */
export function parsesOf<Value>(parsers: readonly Parser<Value>[], input: Input, at: number): readonly Parse<Value>[] {
  let all: readonly Parse<Value>[] = NOTHING;
  for (const parser of parsers) {
    const parses = parser.at(input, at);
    if (parses.length > 0) all = all.length > 0 ? all.concat(parses) : parses;
  }
  return all;
}

type ValueOf<Some> = Some extends Parser<infer Value> ? Value : never;

/** All the parses of all of them. */
export function anyOf<const Options extends readonly Parser<unknown>[]>(
  ...options: Options
): Parser<ValueOf<Options[number]>>;
export function anyOf<Value>(...options: readonly Parser<Value>[]): Parser<Value>;
export function anyOf(...options: readonly Parser<unknown>[]): Parser<unknown> {
  let candidates: ((word: string) => readonly Parser<unknown>[]) | undefined;
  return new Parser(
    (input, at) => {
      candidates ??= byOpener(options);
      return parsesOf(candidates(input.tokens[at]?.text ?? ''), input, at);
    },
    () => {
      const all = options.map((option) => option.openers());
      return all.every((openers) => openers !== undefined)
        ? new Set(all.flatMap((openers) => [...openers]))
        : undefined;
    },
  );
}

/** Takes no tokens, but only where the test holds. */
export const where = (test: (tokens: readonly Token[], at: number, input: Input) => boolean): Parser<true> =>
  new Parser((input, at) => (test(input.tokens, at, input) ? [{ value: true, end: at }] : NOTHING));

/** With it and without it. */
export const maybe = <Value>(parser: Parser<Value>): Parser<Value | undefined> =>
  new Parser<Value | undefined>((input, at) => [...parser.at(input, at), { value: undefined, end: at }]);

/** One or more, the longest runs first. */
export function several<Value>(item: Parser<Value>, separator?: Parser<unknown>): Parser<readonly Value[]> {
  return new Parser((input, at) => {
    const all: Parse<readonly Value[]>[] = [];
    let latest = item.at(input, at).map((parse) => ({ ...parse, value: [parse.value] }));
    while (latest.length > 0) {
      all.unshift(...latest);
      latest = latest
        .flatMap((sofar) =>
          (separator?.at(input, sofar.end) ?? [sofar])
            .flatMap((gap) => item.at(input, gap.end))
            .filter((next) => next.end > sofar.end)
            .map((next) => ({
              value: [...sofar.value, next.value],
              end: next.end,
              conventions: joined(sofar.conventions, next.conventions),
            })),
        )
        .slice(0, MOST_PARSES);
    }
    return all;
  }, item.openers);
}
