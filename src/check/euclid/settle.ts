import { spend } from '../../kernel/budget.js';
import type { Spot } from '../../kernel/euclid/construction.js';
import { type Fact, isOrder } from '../../kernel/euclid/facts.js';
import { gapsOf, type Sketch } from '../../kernel/euclid/gaps.js';
import { marginOf } from '../../kernel/euclid/order.js';

/** A sketch that is being worked on. */
export interface Draft extends Sketch {
  readonly spots: Record<string, Spot>;
  readonly letters: Map<string, number>;
}

/** One number of a draft that may change. `nudge` takes steps on a scale of about 1. */
export interface Dial {
  readonly moves: (part: Fact) => boolean;
  nudge(by: number): void;
}

export const copyOf = ({ spots, letters }: Sketch): Draft => ({ spots: { ...spots }, letters: new Map(letters) });

export const dialsOfPoint = (draft: Draft, point: string, size: number): Dial[] =>
  [0, 1].map((axis) => ({
    moves: ({ points }) => points.includes(point),
    nudge(by) {
      const [x, y] = draft.spots[point] as Spot;
      draft.spots[point] = axis === 0 ? [x + by * size, y] : [x, y + by * size];
    },
  }));

export const dialsOfLetters = (draft: Draft): Dial[] =>
  [...draft.letters].map(([letter, start]) => ({
    moves: ({ kind }) => kind === 'equation' || kind === 'at',
    nudge: (by) => void draft.letters.set(letter, (draft.letters.get(letter) as number) + by * (Math.abs(start) + 1)),
  }));

export const inner = (a: readonly number[], b: readonly number[]): number => {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += (a[at] as number) * (b[at] as number);
  return total;
};

/** An order fact has a gap until it holds with `room` to spare. */
const gapsIn = (part: Fact, draft: Draft, room: number): number[] =>
  isOrder(part) ? [Math.max(0, room - marginOf(part, draft.spots))] : gapsOf(part, draft);

const STEP = 1e-7;

/** For each dial, how fast it changes each gap. */
export function slopesOf(parts: readonly Fact[], draft: Draft, dials: readonly Dial[], room = 0): number[][] {
  const before = parts.map((part) => gapsIn(part, draft, room));
  return dials.map((dial) => {
    const slopes: number[] = [];
    dial.nudge(STEP);
    for (const [at, part] of parts.entries()) {
      const was = before[at] as number[];
      const now = dial.moves(part) && (was[0] !== 0 || !isOrder(part)) ? gapsIn(part, draft, room) : was;
      for (const [index, gap] of now.entries()) slopes.push((gap - (was[index] as number)) / STEP);
    }
    dial.nudge(-STEP);
    return slopes;
  });
}

/** Solves a positive definite system, whose right side is the last entry of each row. */
function solved(rows: number[][]): number[] {
  const last = rows.length;
  for (const [at, pivot] of rows.entries()) {
    for (const row of rows) {
      const times = (row[at] as number) / (pivot[at] as number);
      if (row === pivot || times === 0) continue;
      for (let column = at; column <= last; column++) (row[column] as number) -= times * (pivot[column] as number);
    }
  }
  return rows.map((row, at) => (row[last] as number) / (row[at] as number));
}

const [MOST_STEPS, SETTLED] = [40, 1e-26];

/** Turns the dials until all the parts hold, by the method of Levenberg and Marquardt. */
export function settle(parts: readonly Fact[], draft: Draft, dials: readonly Dial[], room = 0): boolean {
  const gapsNow = (): number[] => parts.flatMap((part) => gapsIn(part, draft, room));
  let [gaps, damping, stalls] = [gapsNow(), 0.05, 0];
  for (let step = 0; step < MOST_STEPS && stalls < 5; step++) {
    const error = inner(gaps, gaps);
    if (!(error >= SETTLED)) break;
    spend(3 + (parts.length * (dials.length + 4)) / 3 + dials.length ** 3 / 300);
    const slopes = slopesOf(parts, draft, dials, room);
    const brake = damping * Math.sqrt(error) + 1e-12;
    const turns = solved(
      slopes.map((own, at) => [
        ...slopes.map((other, index) => inner(own, other) + (index === at ? brake : 0)),
        -inner(own, gaps),
      ]),
    );
    if (!turns.every(Number.isFinite)) return false;
    for (const [at, dial] of dials.entries()) dial.nudge(turns[at] as number);
    const next = gapsNow();
    if (!(inner(next, next) < 0.9 * error)) stalls++;
    if (inner(next, next) < error) [gaps, damping] = [next, damping / 2];
    else {
      for (const [at, dial] of dials.entries()) dial.nudge(-(turns[at] as number));
      damping *= 10;
    }
  }
  return inner(gaps, gaps) < 1e4 * SETTLED;
}
