import type { Span } from '../problem.js';
import { constructions } from './grammar/index.js';
import type { Meaning } from './meaning.js';
import { byOpener, type Input, joined, type Parser, parsesOf, TooManyReadings } from './parser.js';

export interface Clause {
  readonly meaning: Meaning;
  readonly span: Span;
}

/** A row of clauses that add something. Rows share their ends, so that one identity check tells them apart. */
interface Row {
  readonly first: Clause;
  readonly rest: Row | undefined;
}

/** Past this a request is declined, as a row that was left out might be a rival reading. */
const MOST_ROWS = 4096;

let grammar: ((word: string) => readonly Parser<Meaning>[]) | undefined;

/** The clauses that start at a token, the longest first. */
function clausesAt(input: Input, at: number): { clause: Clause | undefined; end: number }[] {
  grammar ??= byOpener(constructions());
  return parsesOf(grammar(input.tokens[at]?.text ?? ''), input, at)
    .filter(({ end }) => end > at)
    .sort((a, b) => b.end - a.end)
    .map(({ value, end, conventions }) => {
      const meaning = conventions ? { ...value, conventions: joined(conventions, value.conventions) } : value;
      return { end, clause: Object.keys(meaning).length > 0 ? { meaning, span: input.spanOf(at, end) } : undefined };
    });
}

const toList = (row: Row | undefined): Clause[] => (row ? [row.first, ...toList(row.rest)] : []);

/** Every way to cut all the tokens into clauses. */
export function rowsOfClauses(input: Input): Clause[][] {
  const known = new Map<number, readonly (Row | undefined)[]>([[input.tokens.length, [undefined]]]);
  const rowsFrom = (at: number): readonly (Row | undefined)[] => {
    const before = known.get(at);
    if (before) return before;
    const rows = new Set<Row | undefined>();
    for (const { clause, end } of clausesAt(input, at)) {
      for (const rest of rowsFrom(end)) rows.add(clause ? { first: clause, rest } : rest);
    }
    if (rows.size > MOST_ROWS) throw new TooManyReadings();
    known.set(at, [...rows]);
    return [...rows];
  };
  return rowsFrom(0).map(toList);
}

/** The fewest runs of tokens that no clause covers. */
export function unreadSpans(input: Input): Span[] {
  const { length } = input.tokens;
  const best: (readonly number[])[] = [];
  best[length] = [];
  for (let at = length - 1; at >= 0; at--) {
    const ways = [...clausesAt(input, at).map(({ end }) => best[end] ?? []), [at, ...(best[at + 1] ?? [])]];
    best[at] = ways.reduce((fewest, way) => (way.length < fewest.length ? way : fewest));
  }
  const runs: [number, number][] = [];
  for (const at of best[0] ?? []) {
    const last = runs.at(-1);
    if (last?.[1] === at) last[1]++;
    else runs.push([at, at + 1]);
  }
  return runs.map(([from, to]) => input.spanOf(from, to));
}
