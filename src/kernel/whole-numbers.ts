import { absBig, bitLength, gcdBig, lcmBig, Rational } from '../expr/rational.js';
import { MOST_BITS, spend, TOO_LARGE, times, wordsOf } from './budget.js';
import type { Property } from './statement.js';

function powerModulo(base: bigint, exponent: bigint, modulus: bigint): bigint {
  let result = 1n;
  for (let [square, rest] = [base % modulus, exponent]; rest > 0n; rest >>= 1n) {
    spend(wordsOf(modulus) ** 2);
    if (rest & 1n) result = (result * square) % modulus;
    square = (square * square) % modulus;
  }
  return result;
}

// Miller-Rabin with these bases makes no mistake below the bound (Sorenson and Webster).
const BASES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n, 41n];
const CERTAIN_BELOW = 3_317_044_064_679_887_385_961_981n;

function isPrime(n: bigint): boolean {
  if (n < 2n) return false;
  const small = BASES.find((base) => n % base === 0n);
  if (small || n < 43n * 43n) return !small || small === n;
  let [odd, halvings] = [n - 1n, 0];
  for (; odd % 2n === 0n; halvings++) odd /= 2n;
  const passes = BASES.every((base) => {
    let residue = powerModulo(base, odd, n);
    if (residue === 1n) return true;
    for (let step = 0; step < halvings; step++, residue = (residue * residue) % n) if (residue === n - 1n) return true;
    return false;
  });
  if (passes && n >= CERTAIN_BELOW) throw TOO_LARGE;
  return passes;
}

export function hasProperty(property: Property, value: Rational): boolean {
  if (property === 'rational') return true;
  if (property === 'oddDenominator') return value.bottom % 2n === 1n;
  return value.isInteger && (property === 'integer' || isPrime(value.top));
}

/** A positive number as a product of powers. The bases are prime, except that a large last one may not be. */
export function primePowers(value: bigint): [bigint, number][] {
  const found: [bigint, number][] = [];
  let rest = value;
  const size = wordsOf(value);
  for (let prime = 2n; prime < 2000n && prime * prime <= rest; prime += prime === 2n ? 1n : 2n) {
    let power = 0;
    for (spend(size / 4); rest % prime === 0n; power++) {
      spend(size / 4);
      rest /= prime;
    }
    if (power > 0) found.push([prime, power]);
  }
  if (rest === 1n) return found;
  const root = rest > 1_000_000n && size < 20 ? Rational.of(rest).root(2) : undefined;
  return [...found, root ? [root.top, 2] : [rest, 1]];
}

/** A whole power, refused if it would be too long. */
export function boundedPower(base: Rational, exponent: bigint): Rational {
  const bits = Math.max(bitLength(base.top), bitLength(base.bottom)) - 1;
  if (bits === 0 && exponent !== 0n) return base.pow(exponent % 2n === 0n ? 2 : 1);
  if (bits * Number(absBig(exponent)) > MOST_BITS) throw TOO_LARGE;
  spend((bits * Number(absBig(exponent))) / 32 + 1);
  return base.pow(exponent);
}

/** Whether a power is like daily compound interest over decades: of modest size, but far too long as a fraction. */
export const isLongGrowth = (base: Rational, exponent: Rational): boolean =>
  !base.isInteger &&
  base.sign > 0 &&
  base.top < 2n * base.bottom &&
  BigInt(bitLength(base.bottom)) * absBig(exponent.top) > 20_000n * exponent.bottom;

function choose(n: bigint, k: bigint): bigint {
  if (k > n) return 0n;
  let result = 1n;
  for (let step = 1n; step <= k && step <= n - k; step++) {
    spend(wordsOf(result) + wordsOf(n));
    result = (result * (n - step + 1n)) / step;
  }
  return result;
}

function factorial(n: bigint): bigint {
  if (n > 10_000n) throw TOO_LARGE;
  spend(Number(n) * 4);
  let result = 1n;
  for (let factor = 2n; factor <= n; factor++) result *= factor;
  return result;
}

export const WHOLE_FUNCTIONS: ReadonlySet<string> = new Set(['gcd', 'lcm', 'factorial', 'choose']);

/** The value of one of `WHOLE_FUNCTIONS`, if it is defined. */
export function wholeFunction(name: string, args: readonly Rational[]): Rational | undefined {
  if (!args.every((arg) => arg.isInteger)) return undefined;
  const numbers = args.map((arg) => arg.top);
  for (const number of numbers) spend(wordsOf(number) ** 2);
  if (name === 'gcd') return Rational.of(numbers.reduce(gcdBig, 0n));
  if (name === 'lcm')
    return numbers.reduce(
      (all, next) => times(all, Rational.of(lcmBig(all.top, next) / (all.top || 1n))),
      Rational.ONE,
    );
  const [n = 0n, k = 0n] = numbers;
  if (n < 0n || k < 0n) return undefined;
  return Rational.of(name === 'factorial' ? factorial(n) : choose(n, k));
}
