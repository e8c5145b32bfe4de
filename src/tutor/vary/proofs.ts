// Problems about a lettered figure vary in their letters, and in their numbers if they have any.
import type { MathSpec } from '../../spec/schema.js';
import { relettered } from '../read/letters.js';
import { refilled, slotsIn } from '../read/slots.js';
import { draw } from './draw.js';
import { between, type Random } from './random.js';

const CAPITALS = 'ABCDEFGHJKLMNPQRSTUVWXYZ';
const MOST_MISSES = 25;

const routeOf = ({ proof = [], answer }: MathSpec): string =>
  [
    proof
      .map(({ reason }) => reason)
      .filter((reason) => reason !== 'algebra')
      .sort(),
    answer?.values.map((value) => (/^\d+$/.test(value) ? 'whole' : /^[\d./]+$/.test(value))),
  ].join();

/** A run of the alphabet while there are new ones, as a book would letter a figure, and then any letters. */
function alphabetFor(count: number, random: Random, isCrowded: boolean): string[] {
  if (!isCrowded) return [...CAPITALS.slice(between(random, 0, CAPITALS.length - count))];
  return [...CAPITALS]
    .map((letter) => [random(), letter] as const)
    .sort((a, b) => a[0] - b[0])
    .map(([, letter]) => letter);
}

/** Lessons on problems like this one that take the same theorems, for as long as more can be found. */
export function* proofVariants(
  text: string,
  own: MathSpec,
  random: Random,
  teach: (text: string) => MathSpec | undefined,
): Generator<{ text: string; spec: MathSpec }> {
  const slots = slotsIn(text).map((slot) =>
    slot.value < 2 || slot.role === 'exponent' ? { ...slot, play: 'none' as const } : slot,
  );
  const hasNumbers = slots.some(({ play }) => play !== 'none');
  const tried = new Set([text]);
  for (let misses = 0, repeats = 0; misses < MOST_MISSES && repeats < 400; ) {
    const freedom = { isStory: false, keepsOrder: true, reach: 1 + tried.size / 30 };
    // Numbers that are bound to each other may never come out, and then the letters alone change.
    const values =
      hasNumbers && misses < MOST_MISSES - 5
        ? draw(
            slots,
            random,
            freedom,
            slots.map(({ value }) => value),
          )
        : slots.map(({ value }) => value);
    const fresh =
      values && relettered(refilled(text, slots, values), (count) => alphabetFor(count, random, repeats > 30));
    if (!fresh || tried.has(fresh)) {
      repeats++;
      continue;
    }
    tried.add(fresh);
    const spec = teach(fresh);
    if (spec && routeOf(spec) === routeOf(own)) {
      [misses, repeats] = [0, Math.min(repeats, 31)];
      yield { text: fresh, spec };
    } else misses++;
  }
}
