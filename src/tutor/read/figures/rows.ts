// Every way to cut a text into clauses that make sense one after another.
import { anyOf, type Input } from '../parser.js';
import { aside } from './asides.js';
import { type Clause, clause } from './clauses.js';
import type { Act } from './phrase.js';
import { type Leaning, Sketch } from './sketch.js';
import { isName } from './symbols.js';
import { Misfit } from './things.js';

interface Row {
  readonly acts: readonly Act[];
  readonly statements: number;
  readonly endsInStatement: boolean;
  /** What it comes to, whichever way it was cut. */
  readonly gist: string;
}

/** As few words as can be are set aside. */
const clauseOrAside = anyOf<Clause>(
  clause,
  aside.map(([length, act]) => ({ act, isStatement: true, isJoined: true, cost: 2 * length + 2 })),
);

const MOST_RIVALS = 6;
const WORK_PER_ACT = 3;

export const capitalsIn = ({ tokens }: Input): string =>
  tokens
    .filter((token, at) => isName(token) && !(token.text === 'a' && isArticle(tokens[at + 1]?.text ?? '')))
    .map(({ written }) => written)
    .join('');

const isArticle = (next: string): boolean =>
  /^[a-z]{4,}$/.test(next) &&
  !/^(?:lies|meets|such|with|then|onto|from|parallel|perpendicular|respectively|being|divides|prove|show)$/.test(next);

/** The sketch that some acts make, or why they make none. */
export function performed(acts: readonly Act[], capitals: string, leaning?: Leaning): Sketch | Misfit {
  const sketch = new Sketch(capitals, leaning);
  try {
    for (const act of acts) act(sketch);
    return sketch;
  } catch (error) {
    if (error instanceof Misfit) return error;
    throw error;
  }
}

const gistOf = ({ mode, given, goal, sought, deferred }: Sketch): string =>
  [mode, [...new Set(given)].sort(), goal, sought, deferred.length].join('|');

export interface Rows {
  readonly complete: readonly (readonly Act[])[];
  /** The furthest token that any row reached, and the end of the longest clause there that made no sense. */
  readonly stuckAt: number;
  readonly misfits: readonly Misfit[];
}

/** Words that can be read as one clause are not also read as two. */
export function rowsOf(input: Input, opening: readonly Act[], capitals: string, withAsides = false): Rows {
  const { tokens } = input;
  const reached: Row[][] = [[{ acts: opening, statements: 0, endsInStatement: false, gist: '' }]];
  const misfits: Misfit[] = [];
  const best = (rows: readonly Row[] = []): Row[] => {
    const fewest = (mode: string, isOpen: boolean): number =>
      Math.min(
        ...rows
          .filter((row) => row.gist.startsWith(mode) && row.endsInStatement === isOpen)
          .map((row) => row.statements),
      );
    return rows
      .filter((row) => row.statements === fewest(row.gist.slice(0, 2), row.endsInStatement))
      .slice(0, MOST_RIVALS);
  };
  for (let at = 0; at < tokens.length; at++) {
    for (const row of best(reached[at])) {
      for (const { value, end } of (withAsides ? clauseOrAside : clause).at(input, at)) {
        const { act, isStatement, isJoined, isSetting, cost = Number(isStatement) } = value;
        const endsInStatement = isStatement && !isSetting;
        if (isStatement && row.endsInStatement && !isJoined && tokens[at]?.gap !== '\n') continue;
        const isDeadEnd = !withAsides && end < tokens.length && clause.at(input, end).length === 0;
        if (isDeadEnd && isStatement && reached.length > end) continue;
        const acts = [...row.acts, act];
        input.spend(WORK_PER_ACT * acts.length);
        const sketch = performed(acts, capitals);
        if (sketch instanceof Misfit) {
          misfits.push(sketch);
          continue;
        }
        const next = { acts, statements: row.statements + cost, endsInStatement, gist: gistOf(sketch) };
        const rows = reached[end] ?? [];
        const isSame = (other: Row): boolean => other.gist === next.gist && other.endsInStatement === endsInStatement;
        if (!rows.some((other) => isSame(other) && other.statements <= next.statements))
          reached[end] = [...rows.filter((other) => !isSame(other)), next];
      }
    }
  }
  const whole = best(reached[tokens.length]);
  const fewest = Math.min(...whole.map((row) => row.statements));
  return {
    complete: whole.filter((row) => row.statements === fewest).map((row) => row.acts),
    stuckAt: reached.length - 1,
    misfits,
  };
}
