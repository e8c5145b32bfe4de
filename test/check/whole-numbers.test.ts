import { expect, test } from 'vitest';
import { decide } from '../../src/check/decide.js';
import { parse } from '../../src/expr/parse.js';
import { gcdBig } from '../../src/expr/rational.js';

const statusOf = (claim: string, ...assume: string[]): string =>
  decide(parse(claim), { assume: assume.map((each) => parse(each)) }).status;

test.each<[string, string, ...string[]]>([
  ['divides(3, 4^n - 1)', 'proved', 'integer(n)', 'n >= 0'],
  ['integer(n) and n >= 1 => divides(3, 4^n - 1)', 'proved'],
  ['divides(3, 4^n - 1)', 'refuted', 'integer(n)'],
  ['mod(4^n - 1, 3) = 0', 'proved', 'integer(n)', 'n > 0'],
  ['mod(4^n, 3) = 1', 'proved', 'integer(n)', 'n > 0'],
  ['divides(5, 7^n - 2^n)', 'proved', 'integer(n)', 'n >= 1'],
  ['divides(9, 4^n + 15n - 1)', 'proved', 'integer(n)', 'n >= 1'],
  ['divides(133, 11^(n+2) + 12^(2n+1))', 'proved', 'integer(n)', 'n >= 0'],
  ['divides(8, 3^(2n) - 1)', 'proved', 'integer(n)', 'n >= 1'],
  ['divides(7, 2^(n+2) + 3^(2n+1))', 'proved', 'integer(n)', 'n >= 0'],
  ['divides(64, 9^n - 8n - 1)', 'proved', 'integer(n)', 'n >= 1'],
  ['odd(3^n)', 'proved', 'integer(n)', 'n >= 0'],
  ['even(2^n)', 'proved', 'integer(n)', 'n >= 1'],
  ['even(2^n)', 'refuted', 'integer(n)', 'n >= 0'],
  ['divides(5, 4^n - 1)', 'refuted', 'integer(n)', 'n >= 1'],
  ['divides(6, n^3 - n)', 'proved', 'integer(n)'],
  ['2^n > n', 'proved'],
  ['2^n > n', 'proved', 'integer(n)', 'n >= 1'],
  ['2^n > n', 'proved', 'integer(n)'],
  ['2^n > n^2', 'proved', 'integer(n)', 'n >= 5'],
  ['2^n > n^2', 'refuted', 'integer(n)', 'n >= 4'],
  ['3^n > n^3', 'proved', 'integer(n)', 'n >= 4'],
  ['3^n >= 1 + 2n', 'proved', 'integer(n)', 'n >= 0'],
  ['2^n >= 2n', 'proved', 'integer(n)', 'n >= 1'],
  ['2^n >= 2n', 'refuted', 'n >= 1'],
  ['n! > 2^n', 'proved', 'integer(n)', 'n >= 4'],
  ['n! >= 2^(n-1)', 'proved', 'n >= 1'],
  ['(1+x)^n >= 1 + n*x', 'proved', 'integer(n)', 'n >= 0', 'x > -1'],
  ['gcd(n, n+1) = 1', 'proved'],
  ['gcd(n, n+1) = 1', 'proved', 'integer(n)'],
  ['gcd(21n+4, 14n+3) = 1', 'proved', 'integer(n)'],
  ['gcd(2n+1, 2n-1) = 1', 'proved', 'integer(n)'],
  ['gcd(n, n^2+1) = 1', 'proved', 'integer(n)'],
  ['gcd(n, n+2) = 1', 'refuted', 'integer(n)'],
  ['gcd(n, n+2) <= 2', 'proved', 'integer(n)'],
  ['odd(n) => gcd(n, n+2) = 1', 'proved'],
  ['lcm(n, n+1) = n*(n+1)', 'proved', 'integer(n)', 'n > 0'],
  ['gcd(2n, 2n+2) = 2', 'proved', 'integer(n)'],
  ['gcd(2n, 2n+2) = 2', 'refuted'],
  ['gcd(a, b) = gcd(a, b - a)', 'proved'],
  ['irrational(sqrt(2))', 'proved'],
  ['not rational(sqrt(3))', 'proved'],
  ['irrational(sqrt(4))', 'refuted'],
  ['irrational(sqrt(2) + sqrt(3))', 'proved'],
  ['irrational(1/sqrt(2))', 'proved'],
  ['irrational((1 + sqrt(5))/2)', 'proved'],
  ['irrational(2^(1/3))', 'proved'],
  ['irrational(sqrt(2)*sqrt(8))', 'refuted'],
  ['irrational(log(3, 2))', 'proved'],
  ['irrational(log(8, 2))', 'refuted'],
  ['irrational(log(2))', 'proved'],
  ['irrational(pi)', 'proved'],
  ['irrational(e)', 'proved'],
  ['irrational(pi + e)', 'unproved'],
  ['rational(0.(3))', 'proved'],
  ['sqrt(2) != p/q', 'proved', 'integer(p)', 'integer(q)'],
  ['p^2 != 2q^2', 'proved', 'integer(p)', 'integer(q)', 'q != 0'],
  ['p^2 != 4q^2', 'refuted', 'integer(p)', 'integer(q)', 'q != 0'],
  ['integer(p) and integer(q) and p^2 = 2q^2 => q = 0', 'proved'],
  ['(p/q)^2 != 3', 'proved', 'integer(p)', 'integer(q)'],
  ['p^3 != 2q^3', 'proved', 'integer(p)', 'integer(q)', 'q > 0'],
  ['even(p^2) => even(p)', 'proved', 'integer(p)'],
  ['rational(a) and irrational(x) => irrational(a + x)', 'proved'],
  ['rational(a) and a != 0 and irrational(x) => irrational(a*x)', 'proved'],
  ['rational(a) and rational(b) => rational(a*b + a/2)', 'proved'],
  ['rational(x) => x^2 != 2', 'proved'],
  ['rational(x) => integer(x)', 'refuted'],
])('%s is %s', (claim, status, ...assume) => expect(statusOf(claim, ...assume)).toBe(status));

test('divisibility, growth and common factors are decided as trying the numbers says', () => {
  let state = 12;
  const below = (limit: number): bigint => {
    state = (state * 48_271) % 2_147_483_647;
    return BigInt(state % limit);
  };
  const numbers = Array.from({ length: 150 }, (_, n) => BigInt(n));
  const seen = new Set<string>();
  for (let round = 0; round < 40; round++) {
    const [m, b, k, start] = [2n + below(6), 2n + below(6), below(4), below(6)];
    const [a, c] = [b + m * below(3) + below(5) / 4n, 1n + below(5)];
    const claims: [string, (n: bigint) => boolean][] = [
      [`divides(${m}, ${a}^n - ${b}^n + ${k * c}*n)`, (n) => (a ** n - b ** n + k * c * n) % m === 0n],
      [`${b}^n > ${c}*n^2 + ${k}`, (n) => b ** n > c * n * n + k],
      [`gcd(${a}*n + ${c}, ${b}*n + ${k}) = 1`, (n) => gcdBig(a * n + c, b * n + k) === 1n],
    ];
    for (const [at, [claim, holds]] of claims.entries()) {
      const status = statusOf(claim, 'integer(n)', `n >= ${start}`);
      expect(status, `${claim} from ${start}`).toBe(numbers.slice(Number(start)).every(holds) ? 'proved' : 'refuted');
      seen.add(at + status);
    }
  }
  expect(seen.size).toBe(6);
});
