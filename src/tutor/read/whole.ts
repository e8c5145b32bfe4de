// Requests whose meaning depends on all their words at once, and which are therefore one clause.
import type { Demands, Span } from '../problem.js';
import { demandClauses } from './grammar/requests/demands.js';
import type { Asked, Construction } from './meaning.js';
import { byOpener, type Input, NOTHING, Parser } from './parser.js';
import { lexicon, words } from './pattern.js';

export type Placed<Said> = Said & { readonly span: Span };
type Demanding = { readonly demands?: Demands };

/** Reads all of a request as the cheapest row of these clauses and of demands. */
export function cheapestRow<Said extends Demanding>(
  build: () => Parser<Said>[],
  costOf: (said: Said) => number,
): (input: Input) => Placed<Said>[] | undefined {
  let clauses: ((word: string) => readonly Parser<Said>[]) | undefined;
  return (input) => {
    clauses ??= byOpener([
      ...build(),
      ...demandClauses().map((clause) => clause.map(({ demands }) => ({ demands }) as Said)),
    ]);
    const best = new Map<number, { cost: number; row: Placed<Said>[] }>([[0, { cost: 0, row: [] }]]);
    for (const [at, { text }] of input.tokens.entries()) {
      const sofar = best.get(at);
      for (const { value, end } of sofar ? clauses(text).flatMap((clause) => clause.at(input, at)) : []) {
        const cost = (sofar?.cost ?? 0) + costOf(value);
        if (end > at && cost < (best.get(end)?.cost ?? Infinity))
          best.set(end, { cost, row: [...(sofar?.row ?? []), { ...value, span: input.spanOf(at, end) }] });
      }
    }
    return best.get(input.tokens.length)?.row;
  };
}

/** The demands of all the clauses. Undefined if two disagree. */
export function demandsIn(notes: readonly Demanding[]): Demands | undefined {
  const all = notes.flatMap(({ demands }) => Object.entries(demands ?? {}));
  const differ = all.some(([name, value]) =>
    all.some(([other, its]) => other === name && JSON.stringify(its) !== JSON.stringify(value)),
  );
  return differ ? undefined : Object.fromEntries(all);
}

/** What one piece of a request says. `open` is a word that the grammar does not know, such as "pupils". */
export type Piece<Fields> = Partial<Fields> & Demanding & { readonly key?: string; readonly open?: string };

/** The pieces of a request, in order. */
export class Row<Fields> {
  constructor(readonly pieces: readonly Placed<Piece<Fields>>[]) {}

  all<Field extends keyof Piece<Fields>>(field: Field): NonNullable<Piece<Fields>[Field]>[] {
    return this.pieces.flatMap((piece) =>
      piece[field] === undefined ? [] : [piece[field] as NonNullable<Piece<Fields>[Field]>],
    );
  }

  /** The key words, each once. */
  get keys(): string[] {
    return [...new Set(this.pieces.flatMap(({ key }) => key?.split(', ') ?? []))];
  }

  has(...keys: string[]): boolean {
    return this.keys.some((key) => keys.includes(key));
  }

  /** Whether nothing was said but these fields and key words. */
  saysOnly(...names: string[]): boolean {
    const fields = this.pieces.flatMap((piece) =>
      Object.entries(piece).flatMap(([name, value]) => (value === undefined ? [] : name)),
    );
    return [...fields, ...this.keys].every((name) => names.includes(name) || /^(?:span|key|demands)$/.test(name));
  }
}

/** Key words, each with the ways to say it. */
export const keyWords = (table: Readonly<Record<string, string>>): Parser<{ key: string }> =>
  lexicon(table).map((key) => ({ key }));

/** Words that add nothing on this subject: single ones parted by spaces, and phrases as a pattern. */
export const idle = (singles: string, phrases?: string): Parser<object> =>
  words(`(${singles.trim().split(/\s+/).join('|')}${phrases ? ` | ${phrases}` : ''})`).means({});

const alwaysIdle = (): Parser<object> =>
  idle(
    `. , ; : ? ! " “ ” & the a an this that these those its their it them following below given here of for with and to
    in on by as is are be has have use using then so also which whose i me my we us you your our can could would please
    find give state write show draw make create sketch determine calculate compute identify what help explain justify
    answer~ reasoning want need demonstrate illustrate visualize visualise label list name apply tell say
    produce generate build complete decide how`,
    'why or why not | what happens | work out | write down | step by step | how do|to|can|would | my|the|our students|class|pupils',
  );

/** A construction for a whole request that has a word matching `cue`. `ask` must use every piece, or give nothing. */
export function wholeRequest<Fields>(
  cue: RegExp,
  pieces: () => Parser<Piece<Fields>>[],
  ask: (row: Row<Fields>, input: Input) => Asked | readonly Asked[] | false | undefined,
): Construction {
  const read = cheapestRow<Piece<Fields>>(
    () => [...pieces(), alwaysIdle() as Parser<Piece<Fields>>],
    (piece) => (piece.open ? 1.2 : Object.keys(piece).length === 0 ? 1.1 : 'demands' in piece ? 1.05 : 1),
  );
  return new Parser((input, at) => {
    const row = at === 0 && input.tokens.some(({ text }) => cue.test(text)) ? read(input) : undefined;
    const demands = row && demandsIn(row);
    const asks = row && demands && ask(new Row(row), input);
    if (!asks) return NOTHING;
    return [{ value: { demands, wants: [{ id: '', uses: [], ask: () => asks }] }, end: input.tokens.length }];
  });
}
