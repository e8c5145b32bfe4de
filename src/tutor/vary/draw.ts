// Other numbers for a problem, of about the same size and roundness.
import type { Slot } from '../read/slots.js';
import { between, type Random } from './random.js';

export interface Freedom {
  readonly isStory: boolean;
  /** The long side of a figure stays the longer, and the adult's ticket the dearer. */
  readonly keepsOrder: boolean;
  /** Its numbers may be the terms of a sequence. */
  readonly hasTerms?: boolean;
  /** 1 at first. It grows as the nearest problems are used up. */
  readonly reach: number;
}

const GRAINS = [100_000, 50_000, 10_000, 5000, 1000, 500, 100, 50, 25, 10, 5, 1];
/** However many problems are wanted, a story's numbers stay within this many times its own. */
const STORY_REACH = 3;

/** The step that keeps a number as round as it is: 5 for 25%, and 50 for $4.50. */
function grainOf(units: number, { kind }: Slot, { reach, isStory }: Freedom): number {
  const fewest = kind === '%' ? 2 : isStory || units >= 100 ? 4 : 6;
  return (
    GRAINS.find((grain) => units % grain === 0 && units / grain >= fewest * reach && (grain !== 25 || units > 100)) ?? 1
  );
}

function rangeOf(size: number, slot: Slot, { isStory, reach }: Freedom): [low: number, high: number] {
  if (slot.role === 'exponent') return [Math.min(size, 2), Math.max(size + 2, Math.min(5 + 2 * reach, 12))];
  if (slot.role === 'top' && size < 4) return [1, (size + 3) * reach];
  if (!isStory)
    return [
      size < 2 && (slot.role || slot.places) ? 1 : Math.max(2, Math.ceil(size / 3 / reach)),
      Math.max(9, size * 1.7) * reach,
    ];
  const spread = slot.play === 'narrow' ? 1.2 : 1.6 * Math.min(reach, STORY_REACH);
  const slack = slot.play === 'narrow' ? 1 : 3;
  return [
    Math.max(Math.min(size, 2), Math.min(size - slack, Math.ceil(size / spread))),
    Math.max(size + slack, size * spread),
  ];
}

function drawn(slot: Slot, random: Random, freedom: Freedom, keepsPowers: boolean): number {
  const scale = 10 ** slot.places;
  const units = Math.round(slot.value * scale);
  const index =
    keepsPowers && units > 3 && !slot.role
      ? [3, 2].find((each) => Math.round(units ** (1 / each)) ** each === units)
      : undefined;
  if (index) return between(random, 2, Math.floor((index === 2 ? 12 : 6) * Math.sqrt(freedom.reach))) ** index / scale;
  const grain = grainOf(units, slot, freedom);
  const [low, high] = rangeOf(units / grain, slot, freedom);
  // A decimal below 1 stays below 1.
  const most = Math.min((slot.most ?? Infinity) * scale, slot.value < 1 && freedom.reach < 3 ? scale - 1 : Infinity);
  const fresh = between(random, low, Math.floor(Math.min(high, most / grain))) * grain;
  return (slot.places > 0 && units % 10 !== 0 && fresh % 10 === 0 ? fresh - grain : fresh) / scale || slot.value;
}

const keepsOrder = (slots: readonly Slot[], values: readonly number[]): boolean =>
  slots.every((slot, at) =>
    slots.every(
      (other, place) =>
        place >= at ||
        other.kind !== slot.kind ||
        Math.sign(slot.value - other.value) === Math.sign((values[at] as number) - (values[place] as number)),
    ),
  );

/** The last slots as another arithmetic or geometric progression, if they are one. */
function progressed(
  slots: readonly Slot[],
  values: readonly number[],
  random: Random,
  { reach, hasTerms }: Freedom,
): number[] {
  for (let from = 0; hasTerms && from < 2 && from + 3 <= slots.length; from++) {
    const terms = slots.slice(from, from + 6).map(({ value }) => value);
    const [first, second] = terms as [number, number];
    const count = (next: (at: number) => number): number =>
      [...terms, Number.NaN].findIndex((term, at) => term !== next(at));
    const [added, multiplied] = [
      count((at) => first + at * (second - first)),
      count((at) => first * (second / first) ** at),
    ];
    if (Math.max(added, multiplied) < Math.min(4, slots.length) || !terms.every(Number.isInteger)) continue;
    const start = values[from] as number;
    const step = Math.sign(second - first) * between(random, 2, Math.max(9, 2 * Math.abs(second - first)) * reach);
    const ratio = between(random, 2, 3 + reach) ** Math.sign(second - first);
    const fresh = (at: number): number =>
      added >= multiplied ? start + at * step : start * ratio ** (ratio < 1 ? at - multiplied + 1 : at);
    return values.map((value, at) =>
      at >= from && at < from + Math.max(added, multiplied) ? fresh(at - from) : value,
    );
  }
  return [...values];
}

/** All the numbers scaled alike, for those that are bound together, as the sides of a right triangle are. */
function scaled(
  slots: readonly Slot[],
  near: readonly number[],
  random: Random,
  freedom: Freedom,
): number[] | undefined {
  const factor = between(random, 2, 1 + Math.ceil(2 * freedom.reach)) / between(random, 1, 2);
  const values = slots.map(({ play, role, places }, at) =>
    Number(((near[at] as number) * (play === 'none' || role ? 1 : factor)).toFixed(places)),
  );
  const isInRange = (slot: Slot, at: number): boolean => {
    const value = values[at] as number;
    return (
      value <=
      Math.min(slot.most ?? Infinity, rangeOf(slot.value, slot, freedom)[1] * (slot.play === 'narrow' ? 1 : 1.3))
    );
  };
  return slots.every((slot, at) => slot.play === 'none' || isInRange(slot, at)) ? values : undefined;
}

/**
 * New values for the slots, or nothing if this draw is not worth trying. `near` is a set that is known to work, which is
 * built on once plain draws have failed for a while.
 */
export function draw(
  slots: readonly Slot[],
  random: Random,
  freedom: Freedom,
  near?: readonly number[],
): number[] | undefined {
  const style = near ? random() : 1;
  const keepsPowers = !freedom.isStory && random() < 0.3;
  const fresh = (slot: Slot, at: number): number =>
    slot.play === 'none'
      ? slot.value
      : near && style < 0.4 && random() < 0.5
        ? (near[at] as number)
        : drawn(slot, random, freedom, keepsPowers);
  const values =
    near && style < 0.1 && (freedom.keepsOrder || freedom.reach > 2)
      ? scaled(slots, near, random, freedom)
      : progressed(slots, slots.map(fresh), random, freedom);
  if (!values || values.some((value, at) => value <= 0 && value !== slots[at]?.value)) return undefined;
  const isFree = ({ play, role }: Slot): boolean => play !== 'none' && role !== 'exponent';
  const free = values.filter((_, at) => isFree(slots[at] as Slot));
  const changes = values.filter((value, at) => value !== slots[at]?.value).length;
  // While there is room, a problem differs in most of its numbers, and has no two alike by chance.
  const isFresh =
    freedom.reach > 2 ||
    (2 * changes >= free.length && new Set(free).size >= new Set(slots.filter(isFree).map(({ value }) => value)).size);
  return isFresh && (!freedom.keepsOrder || keepsOrder(slots, values)) ? values : undefined;
}
