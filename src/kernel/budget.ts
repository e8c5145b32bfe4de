import { absBig, type Rational } from '../expr/rational.js';

/** Ends an attempt without a result. It is control flow, so it carries no stack. */
export class GiveUp {
  constructor(
    readonly why: string,
    /** Whether a larger budget might help. */
    readonly outOfWork = false,
  ) {}
}

const OUT_OF_WORK = new GiveUp('It needs more work than the checker allows.', true);
export const TOO_LARGE = new GiveUp('Its numbers or powers are too large to check.');

/** The most bits that an exact number may have. */
export const MOST_BITS = 140_000;

// Work is counted, not timed, so that a verdict is the same on every machine. A unit is about one product of terms.
let remaining = Infinity;
let spent = 0;

/** Starts counting work. The function that it gives says how much has been done since. */
export function workMeter(): () => number {
  const start = spent;
  return () => spent - start;
}

export function spend(units: number): void {
  // A charge that the budget cannot meet stops the work before it is done.
  spent += units <= remaining && Number.isFinite(units) ? units : 0;
  remaining -= units;
  if (remaining < 0) throw OUT_OF_WORK;
}

/** Runs `work` on at most `units` of the enclosing budget. */
export function attempt<T>(units: number, work: () => T): T | GiveUp {
  const outer = remaining;
  const granted = Math.min(units, outer);
  remaining = granted;
  try {
    return work();
  } catch (error) {
    if (error instanceof GiveUp) return error;
    if (error instanceof RangeError && /call stack|too big/.test(error.message)) return TOO_LARGE;
    throw error;
  } finally {
    remaining = outer - (granted - Math.max(remaining, 0));
  }
}

const WORD = 1n << 64n;
const NEGATIVE_WORD = -WORD;

/** Roughly how many 64-bit words a number fills. */
export const wordsOf = (value: bigint): number =>
  value < WORD && value > NEGATIVE_WORD ? 1 : Math.ceil(absBig(value).toString(16).length / 16);

/** Charges for arithmetic on two numbers before it is done. Long fractions cost most, as they are put in lowest terms. */
function charge(a: Rational, b: Rational): void {
  const [tops, bottoms] = [wordsOf(a.top) + wordsOf(b.top), wordsOf(a.bottom) + wordsOf(b.bottom)];
  if (tops + bottoms > MOST_BITS / 32) throw TOO_LARGE;
  spend(a.isInteger && b.isInteger ? tops / 2 : 3 * (bottoms - 1) + ((tops + bottoms) * bottoms) / 4 - 2);
}

export function plus(a: Rational, b: Rational): Rational {
  charge(a, b);
  return a.add(b);
}

export function times(a: Rational, b: Rational): Rational {
  charge(a, b);
  return a.mul(b);
}

export function over(a: Rational, b: Rational): Rational {
  spend(((wordsOf(a.top) + wordsOf(b.top) + wordsOf(a.bottom)) * (wordsOf(b.top) + wordsOf(a.bottom))) / 4);
  return a.div(b);
}
