import { and, call, dividedBy, equation, FALSE, list, not, num, TRUE } from '../../../expr/build.js';
import { floorRoot, gcdBig } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import type { Quiz } from '../step.js';
import { blank, by, to } from './numerals.js';
import {
  branchesOf,
  countOf,
  divisorsOf,
  isPrime,
  K,
  powersOf,
  primePowersOf,
  primesOf,
  withWholes,
} from './wholes.js';

const MOST_FACTORS = 48;
/** The kernel counts the factors one candidate at a time. */
const LARGEST_LISTED = 10_000n;
const MOST_MULTIPLES = 30n;
const MOST_CHIPS = 50n;

const primality = (whole: bigint, holds: boolean): Expr =>
  holds ? call('prime', num(whole)) : not(call('prime', num(whole)));
const askIfPrime = (whole: bigint): Quiz => ({
  kind: 'choice',
  right: primality(whole, isPrime(whole)),
  wrong: [{ claim: primality(whole, !isPrime(whole)), slip: 'misjudged-prime' }],
});
const pair = (side: bigint, whole: bigint): Expr => equation(by(num(side), num(whole / side)), num(whole));

function primeFactors(working: Working, whole: bigint): Solved {
  if (whole === 1n) return stuck('untaught', { maths: [num(whole)] });
  const [branches, powers] = [branchesOf(whole), primePowersOf(whole)];
  const splits = branches.length === powers.length ? powers : primesOf(whole).map((prime) => [prime, 1] as const);
  let rest = whole;
  for (const [at, [prime, times]] of splits.slice(0, -1).entries()) {
    const [from, size, done] = [rest, prime ** BigInt(times), branches.slice(0, at + 1)];
    rest /= size;
    const first = at === 0 && blank(num(rest), dividedBy(num(whole), num(size)));
    working.add(
      'split-off-prime',
      { whole, branches: done, from, prime, times },
      { ...to(by(...done, num(rest))), ...first },
    );
  }
  const [result, arePrime] = [by(...powersOf(whole)), and(...powers.map(([prime]) => primality(prime, true)))];
  const args = {
    whole,
    branches,
    last: powers.at(-1)?.[0] ?? whole,
    hasPowers: primesOf(whole).length > powers.length,
  };
  working.add('end-in-primes', args, { ...to(result), claims: [arePrime], quiz: askIfPrime(whole) });
  return working.done(call('factor', num(whole)), { kind: 'expression', values: [result] }, [
    equation(num(whole), result),
    arePrime,
  ]);
}

function testPrime(working: Working, whole: bigint, asksPrime: boolean): Solved {
  const [smallest = whole] = primesOf(whole);
  const truth = primality(whole, isPrime(whole));
  if (whole === 1n && !asksPrime) return stuck('untaught', { maths: [num(whole)] });
  working.add(
    'look-for-factor',
    { whole, smallest },
    { claims: smallest === whole ? [truth] : [pair(smallest, whole), truth], quiz: askIfPrime(whole) },
  );
  return working.done(
    call('decide', primality(whole, asksPrime)),
    { kind: 'boolean', values: [isPrime(whole) === asksPrime ? TRUE : FALSE] },
    [truth],
  );
}

function allFactors(working: Working, whole: bigint): Solved {
  const divisors = divisorsOf(whole);
  if (divisors.length > MOST_FACTORS || whole > LARGEST_LISTED)
    return stuck('too-many-factors', { whole, most: MOST_FACTORS });
  const sides = divisors.filter((divisor) => divisor * divisor <= whole);
  const complete = equation(countOf(call('divides', K, num(whole)), 1n, whole), num(divisors.length));
  for (const side of sides) {
    const last = side === sides.at(-1) && blank(num(whole / side), dividedBy(num(whole), num(side)));
    working.add('factor-pair', { whole, side }, { claims: [pair(side, whole)], ...last });
  }
  const values = divisors.map(num);
  working.add('pairs-meet', { whole, divisors }, { claims: [complete] });
  return working.done(list(values), { kind: 'list', values }, [
    and(...values.map((divisor) => call('divides', divisor, num(whole)))),
    complete,
  ]);
}

function commonFactors(wholes: readonly bigint[]): Solved {
  const [small = 1n, ...others] = wholes.toSorted((a, b) => Number(a - b));
  if (small > 1000n) return stuck('past-limit', { what: 'number', most: 1000 });
  const [candidates, common] = [divisorsOf(small), divisorsOf(wholes.reduce(gcdBig))];
  const dividesAll = (factor: Expr): Expr =>
    and(...[small, ...others].map((whole) => call('divides', factor, num(whole))));
  const [values, howMany] = [common.map(num), countOf(dividesAll(K), 1n, small)];
  const claims = others.flatMap((whole) => common.map((factor) => pair(factor, whole)));
  return new Working(list(values))
    .add('pose-common-factors', { wholes, candidates })
    .add('keep-common-factors', { candidates, common }, { claims, ...blank(num(common.length), howMany) })
    .add(
      'check-common-factors',
      { common },
      { claims: [equation(call('gcd', ...wholes.map(num)), values.at(-1) as Expr)] },
    )
    .done(list(values), { kind: 'list', values }, [...values.map(dividesAll), equation(howMany, num(common.length))]);
}

export const solveFactors = ({ ask: { numbers, wanted, method, form } }: Question<'factors'>): Solved =>
  withWholes(numbers, (whole, ...others) => {
    if (others.length > 0)
      return wanted === 'all' ? commonFactors([whole, ...others]) : stuck('untaught', { maths: numbers });
    const working = new Working(num(whole)).add('pose-factors', { whole, wanted });
    if (wanted === 'all') return allFactors(method === 'listing' ? working.meet('method') : working, whole);
    if (method === 'prime-factors') working.meet('method');
    if (wanted !== 'prime-factors') return testPrime(working, whole, wanted === 'is-prime');
    return primeFactors(form === 'rational-exponents' ? working.meet('form') : working, whole);
  });

export const solveMultiples = ({ ask }: Question<'multiples'>): Solved =>
  withWholes([ask.number, ask.count], (whole, howMany) => {
    if (howMany > MOST_MULTIPLES) return stuck('past-limit', { what: 'items', most: Number(MOST_MULTIPLES) });
    const count = Number(howMany);
    const products = Array.from({ length: count }, (_, at) => by(num(at + 1), num(whole)));
    const values = products.map((_, at) => num(BigInt(at + 1) * whole));
    const facts = products.map((product, at) => equation(product, values[at] as Expr));
    return new Working(list(products))
      .add('pose-multiples', { whole, count })
      .add('jump-to-multiple', { whole, count, known: 1 }, { claims: facts.slice(0, 1) })
      .add(
        'jump-to-multiple',
        { whole, count, known: count },
        {
          claims: facts.filter((_, at) => at === 1 || at === count - 1),
          ...blank(values.at(-1) as Expr, products.at(-1) as Expr),
        },
      )
      .done(list(products), { kind: 'list', values }, facts.slice(-1));
  });

/** The sieve of Eratosthenes on a short run of numbers. */
export const solvePrimes = ({ ask }: Question<'primes'>): Solved =>
  withWholes([ask.from, ask.to], (lowest, last) => {
    const from = lowest > 2n ? lowest : 2n;
    if (last > 400n) return stuck('past-limit', { what: 'number', most: 400 });
    if (last - from >= MOST_CHIPS) return stuck('past-limit', { what: 'items', most: Number(MOST_CHIPS) });
    const run = (start: bigint, end: bigint): bigint[] =>
      Array.from({ length: Math.max(0, Number(end - start) + 1) }, (_, at) => start + BigInt(at));
    let left = run(from, last);
    const primes = left.filter(isPrime);
    if (primes.length === 0) return stuck('untaught', { maths: [ask.from, ask.to] });
    const [values, howMany] = [primes.map(num), countOf(call('prime', K), from, last)];
    const working = new Working(list(values)).add('pose-sieve', { left });
    for (const prime of run(2n, floorRoot(last)).filter(isPrime)) {
      const kept = left.filter((whole) => whole === prime || whole % prime !== 0n);
      if (kept.length < left.length) working.add('sieve-multiples', { left, prime });
      left = kept;
    }
    const complete = equation(howMany, num(primes.length));
    working.add(
      'primes-left',
      { left, primes, to: last },
      {
        claims: [and(...primes.map((prime) => primality(prime, true))), complete],
        ...blank(num(primes.length), howMany),
      },
    );
    return working.done(list(values), { kind: 'list', values }, [complete]);
  });
