import { call, equation, list, num } from '../../../expr/build.js';
import { gcdBig, lcmBig } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { type Question, type Solved, stuck, Working } from '../solution.js';
import { valueResult } from './forms.js';
import type { CommonName } from './ids.js';
import { blank, by, to } from './numerals.js';
import { branchesOf, divisorsOf, isPrime, primesOf, withWholes } from './wholes.js';

const MOST_NUMBERS = 6;
const MOST_LISTED = 24;

const inPrimes = (whole: bigint): Expr => (whole === 1n ? num(1) : by(...branchesOf(whole)));

function commonOf(wholes: readonly bigint[], name: CommonName) {
  const isGcf = !name.startsWith('L');
  return {
    isGcf,
    question: call(isGcf ? 'gcd' : 'lcm', ...wholes.map(num)),
    answer: wholes.reduce(isGcf ? gcdBig : lcmBig),
  };
}

/** Adds the steps that find each of `names` from columns of primes. The working ends on the last of them. */
export function addGcfLcm(working: Working, wholes: readonly bigint[], names: readonly CommonName[]): void {
  const primes = wholes.map(primesOf);
  for (const whole of wholes.filter((each) => each > 1n)) {
    const claim = isPrime(whole) ? call('prime', num(whole)) : equation(num(whole), inPrimes(whole));
    working.add('break-into-primes', { whole, branches: branchesOf(whole) }, { claims: [claim] });
  }
  working.add('line-up-primes', { primes });
  for (const name of names) {
    const { isGcf, question, answer } = commonOf(wholes, name);
    working.line = question;
    working.add(
      'read-columns',
      { primes, name, isGcf },
      { ...to(inPrimes(answer), num(answer)), ...blank(num(answer), question) },
    );
  }
}

/** Undefined if a list would be too long. */
function addListing(working: Working, wholes: readonly bigint[], name: CommonName): Working | undefined {
  const { isGcf, question, answer } = commonOf(wholes, name);
  const multiples = (whole: bigint): bigint[] =>
    Array.from({ length: Math.min(MOST_LISTED + 1, Number(answer / whole)) }, (_, at) => whole * BigInt(at + 1));
  const lists = wholes.map((whole) => ({ whole, items: (isGcf ? divisorsOf : multiples)(whole), isGcf }));
  if (lists.some(({ items }) => items.length > MOST_LISTED)) return undefined;
  for (const args of lists) working.add('list-divisors-or-multiples', args);
  return working
    .meet('method')
    .add('compare-lists', { isGcf }, { ...to(num(answer)), ...blank(num(answer), question) });
}

export const solveGcfLcm = ({ ask: { numbers, wanted, method } }: Question<'gcf-lcm'>): Solved =>
  withWholes(numbers, (...wholes) => {
    const parts = wanted.map((name) => commonOf(wholes, name));
    const [first, second] = parts;
    if (wholes.length > MOST_NUMBERS) return stuck('past-limit', { what: 'items', most: MOST_NUMBERS });
    if (wholes.length < 2 || !first || parts.length > 2) return stuck('untaught', { maths: numbers });
    const { isGcf, question, answer } = first;
    const working = new Working(question).add('pose-gcf-lcm', { wholes, names: wanted });
    if (method === 'prime-factors') working.meet('method');
    if (second || method !== 'listing' || !addListing(working, wholes, wanted[0] as CommonName))
      addGcfLcm(working, wholes, wanted);
    if (second) {
      const values = parts.map((part) => num(part.answer));
      return working.done(
        list(parts.map((part) => part.question)),
        { kind: 'list', values },
        parts.map((part) => equation(part.question, num(part.answer))),
      );
    }
    const claims = wholes.map((whole) => {
      const [large, small] = isGcf ? [whole, answer] : [answer, whole];
      return equation(num(large), by(num(small), num(large / small)));
    });
    return working.add('check-gcf-lcm', { wholes, answer, isGcf }, { claims }).done(question, valueResult(num(answer)));
  });
