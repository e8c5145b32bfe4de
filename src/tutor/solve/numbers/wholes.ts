import { call, num, power, relation, symbol } from '../../../expr/build.js';
import { floorRoot } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { literalValue } from '../../../expr/walk.js';
import { MOST_SPLITS } from '../../../spec/diagrams/factor-tree.js';
import { primePowers } from '../algebra/roots.js';
import { type Solved, stuck } from '../solution.js';

/** Up to here trial division finds every prime. */
const LARGEST = 10n ** 12n;
export const K = symbol('k');

/** Solves with the values of whole numbers from 1 up, or says why these are not such numbers. */
export function withWholes(numbers: readonly Expr[], solve: (...wholes: bigint[]) => Solved): Solved {
  const wholes = numbers.map(literalValue).flatMap((value) => (value?.isInteger && value.sign > 0 ? value.top : []));
  if (wholes.length === 0 || wholes.length < numbers.length) return stuck('not-whole-numbers', { maths: numbers });
  return wholes.some((whole) => whole > LARGEST)
    ? stuck('past-limit', { what: 'number', most: Number(LARGEST) })
    : solve(...wholes);
}

const factorised = new Map<bigint, ReturnType<typeof primePowers>>();

/** Kept, as one lesson asks for the same few many times. */
export function primePowersOf(whole: bigint): ReturnType<typeof primePowers> {
  if (factorised.size > 100) factorised.clear();
  const powers = factorised.get(whole) ?? primePowers(whole, floorRoot(LARGEST));
  factorised.set(whole, powers);
  return powers;
}

export const primesOf = (whole: bigint): bigint[] =>
  primePowersOf(whole).flatMap(([prime, count]) => Array.from({ length: count }, () => prime));
export const powersOf = (whole: bigint): Expr[] =>
  primePowersOf(whole).map(([prime, count]) => (count > 1 ? power(num(prime), num(count)) : num(prime)));
/** Its primes one by one, or as powers if there are too many for a factor tree. */
export const branchesOf = (whole: bigint): Expr[] =>
  primesOf(whole).length > MOST_SPLITS ? powersOf(whole) : primesOf(whole).map(num);
export const isPrime = (whole: bigint): boolean => primesOf(whole).length === 1;

export function divisorsOf(whole: bigint): bigint[] {
  let divisors = [1n];
  for (const prime of primesOf(whole))
    divisors = [...new Set([...divisors, ...divisors.map((divisor) => divisor * prime)])];
  return divisors.sort((a, b) => Number(a - b));
}

/** How many whole numbers `K` in a range pass a test. */
export const countOf = (test: Expr, from: bigint, to: bigint): Expr =>
  call('count', test, relation(K, 'in', call('through', num(from), num(to))));
