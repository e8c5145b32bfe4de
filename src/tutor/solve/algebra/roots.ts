import { call, neg, num, product, quotient } from '../../../expr/build.js';
import { absBig, Rational } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';

const LARGEST_TRIAL_DIVISOR = 100_000n;

/** Each prime with its exponent. What is left after trial division counts as one prime. */
export function primePowers(whole: bigint, largest = LARGEST_TRIAL_DIVISOR): [prime: bigint, exponent: number][] {
  const found: [bigint, number][] = [];
  let rest = absBig(whole);
  for (let prime = 2n; prime * prime <= rest && prime <= largest; prime += prime === 2n ? 1n : 2n) {
    let exponent = 0;
    for (; rest % prime === 0n; rest /= prime) exponent++;
    if (exponent > 0) found.push([prime, exponent]);
  }
  if (rest <= 1n) return found;
  for (const exponent of [6, 5, 4, 3, 2]) {
    const root = Rational.of(rest).root(exponent);
    if (root) return [...found, [root.top, exponent]];
  }
  return [...found, [rest, 1]];
}

/** `outside` times the root of the whole number `inside`, which is 1 if the root is rational. */
export interface SimplifiedRoot {
  readonly outside: Rational;
  readonly inside: bigint;
}

/** √72 is 6√2 and √(1/2) is (1/2)√2. The value must not be negative when the index is even. */
export function simplifyRoot(value: Rational, index = 2): SimplifiedRoot {
  const exact = value.root(index);
  if (exact) return { outside: exact, inside: 1n };
  if (value.sign < 0 && index % 2 === 0) throw new RangeError('An even root of a negative number');
  let [outside, inside] = [Rational.of(value.sign), 1n];
  const below = primePowers(value.bottom).map(([prime, exponent]) => [prime, -exponent] as const);
  for (const [prime, exponent] of [...primePowers(value.top), ...below]) {
    const whole = Math.floor(exponent / index);
    outside = outside.mul(Rational.of(prime).pow(whole));
    inside *= prime ** BigInt(exponent - whole * index);
  }
  return { outside, inside };
}

export const radical = (radicand: Expr, index = 2): Expr =>
  index === 2 ? call('sqrt', radicand) : index === 3 ? call('cbrt', radicand) : call('root', radicand, num(index));

/** `6√2`, `√2/2` or `-3`. */
export function rootToExpr({ outside, inside }: SimplifiedRoot, index = 2): Expr {
  if (inside === 1n || outside.isZero) return num(outside);
  const size = absBig(outside.top);
  const top = product(...(size === 1n ? [] : [num(size)]), radical(num(inside), index));
  const written = outside.isInteger ? top : quotient(top, num(outside.bottom));
  return outside.sign < 0 ? neg(written) : written;
}

/** The square root of a number that is not negative, in simplest form. */
export const squareRootOf = (value: Rational): Expr => rootToExpr(simplifyRoot(value));
