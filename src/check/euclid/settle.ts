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
export function slopesOf(
  parts: readonly Fact[],
  draft: Draft,
  dials: readonly Dial[],
  room = 0,
  before = parts.map((part) => gapsIn(part, draft, room)),
): number[][] {
  return dials.map((dial) => {
    const slopes: number[] = [];
    dial.nudge(STEP);
    for (let at = 0; at < parts.length; at++) {
      const [part, was] = [parts[at] as Fact, before[at] as number[]];
      const now = dial.moves(part) && (was[0] !== 0 || !isOrder(part)) ? gapsIn(part, draft, room) : was;
      for (let index = 0; index < now.length; index++)
        slopes.push(((now[index] as number) - (was[index] as number)) / STEP);
    }
    dial.nudge(-STEP);
    return slopes;
  });
}

/** The turns of the dials that best close the gaps, held back by `brake`. */
function turnsFor(slopes: readonly number[][], gaps: readonly number[], brake: number): number[] {
  const count = slopes.length;
  const rows = slopes.map((own, at) => {
    const row = slopes.map((other, index) => inner(own, other) + (index === at ? brake : 0));
    row.push(-inner(own, gaps));
    return row;
  });
  for (let at = 0; at < count; at++) {
    const pivot = rows[at] as number[];
    for (const row of rows) {
      const times = (row[at] as number) / (pivot[at] as number);
      if (row === pivot || times === 0) continue;
      for (let column = at; column <= count; column++) (row[column] as number) -= times * (pivot[column] as number);
    }
  }
  return rows.map((row, at) => (row[count] as number) / (row[at] as number));
}

const [MOST_STEPS, MOST_STALLS, SETTLED] = [30, 4, 1e-25];

/** Turns the dials until all the parts hold, by the method of Levenberg and Marquardt. */
export function settle(parts: readonly Fact[], draft: Draft, dials: readonly Dial[], room = 0): boolean {
  const measure = () => {
    const each = parts.map((part) => gapsIn(part, draft, room));
    const all: number[] = [];
    for (const own of each) for (const gap of own) all.push(gap);
    return { each, all, error: inner(all, all) };
  };
  let [now, damping, stalls] = [measure(), 0.02, 0];
  for (let step = 0; step < MOST_STEPS && stalls < MOST_STALLS && now.error >= (room > 0 ? 1e-8 : SETTLED); step++) {
    spend(3 + (parts.length * (dials.length + 4)) / 3 + dials.length ** 3 / 300);
    const turns = turnsFor(
      slopesOf(parts, draft, dials, room, now.each),
      now.all,
      damping * Math.sqrt(now.error) + 1e-12,
    );
    if (!turns.every(Number.isFinite)) return false;
    for (let at = 0; at < dials.length; at++) dials[at]?.nudge(turns[at] as number);
    const next = measure();
    if (!(next.error < 0.9 * now.error)) stalls++;
    if (next.error < now.error) [now, damping] = [next, damping / 2];
    else {
      for (let at = 0; at < dials.length; at++) dials[at]?.nudge(-(turns[at] as number));
      damping *= 20;
    }
  }
  return now.error < 1e3 * SETTLED;
}
