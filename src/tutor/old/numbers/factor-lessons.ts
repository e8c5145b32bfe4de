import {
  and,
  call,
  equation,
  FALSE,
  list,
  not,
  num,
  power,
  quoted,
  relation,
  symbol,
  TRUE,
} from '../../../expr/build.js';
import { floorRoot, gcdBig, lcmBig } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import { MOST_SPLITS } from '../../../spec/diagrams/factor-tree.js';
import type { MathSpec, Task } from '../../../spec/schema.js';
import { primePowers } from '../algebra/roots.js';
import { LessonBuilder } from '../lesson-builder.js';
import type { Request } from '../request.js';
import { blank, choice } from '../tasks.js';
import { counted, inWords, math } from '../wording.js';
import { valueResult } from './forms.js';
import { over, times } from './numerals.js';

const MOST_LISTED = 24;
const primesOf = (whole: bigint): bigint[] =>
  primePowers(whole).flatMap(([prime, count]) => Array.from({ length: count }, () => prime));
const powersOf = (whole: bigint): Expr[] =>
  primePowers(whole).map(([prime, count]) => (count > 1 ? power(num(prime), num(count)) : num(prime)));
export const inPrimes = (whole: bigint): Expr =>
  whole === 1n ? num(1) : times(...(primesOf(whole).length > MOST_SPLITS ? powersOf(whole) : primesOf(whole).map(num)));
const factorTree = (whole: bigint, factors: readonly Expr[]): Expr => call('factorTree', num(whole), list(factors));
const branchesOf = (whole: bigint): Expr[] =>
  primesOf(whole).length > MOST_SPLITS ? powersOf(whole) : primesOf(whole).map(num);

export function divisorsOf(whole: bigint): bigint[] {
  let divisors = [1n];
  for (const prime of primesOf(whole))
    divisors = [...new Set([...divisors, ...divisors.map((divisor) => divisor * prime)])];
  return divisors.sort((a, b) => Number(a - b));
}

function askIfPrime(whole: bigint): Task {
  const [yes, no] = [
    { claim: call('prime', num(whole)), text: 'Yes' },
    { claim: not(call('prime', num(whole))), text: 'No' },
  ];
  const hint = `Try dividing by each prime up to ${floorRoot(whole)}.`;
  return primesOf(whole).length === 1
    ? choice(`Is ${whole} prime?`, yes, [no], hint)
    : choice(`Is ${whole} prime?`, no, [yes], hint);
}

const whyPrime = (whole: bigint): string =>
  whole < 4n
    ? `${whole} has no factors but 1 and itself, so it is prime.`
    : `One of any pair of factors would be at most ${floorRoot(whole)}. No prime that small divides ${whole}, so it is prime.`;

export function teachPrimeFactors(request: Request, whole: bigint): MathSpec {
  const lesson = new LessonBuilder(request, {
    title: `Prime factors of ${whole}`,
    problem: call('factor', num(whole)),
    aim: 'Break a number into primes with a factor tree.',
  });
  if (request.method === 'prime-factors') lesson.honour('method');
  lesson.open({ ask: `Write ${math(num(whole))} as a product of primes.`, picture: factorTree(whole, []) });
  const branches = branchesOf(whole);
  const primes = primePowers(whole);
  const sizes =
    branches.length === primes.length ? primes.map(([prime, count]) => prime ** BigInt(count)) : primesOf(whole);
  let rest = whole;
  for (const [at, branch] of branches.slice(0, -1).entries()) {
    const [before, size] = [rest, sizes[at] ?? 1n];
    rest /= size;
    const [smallest] = primesOf(size);
    lesson.step({
      title: `Divide by ${size}`,
      text: `The smallest prime that divides ${before} is ${smallest}${branch.kind === 'power' ? `, and it goes in ${primesOf(size).length} times over` : ''}. That leaves ${rest}.`,
      to: times(...branches.slice(0, at + 1), num(rest)),
      picture: factorTree(whole, branches.slice(0, at + 1)),
      task: at === 0 ? blank(`${whole} is ${size} times what?`, num(rest), over(num(whole), num(size))) : undefined,
    });
  }
  const result = times(...powersOf(whole));
  const arePrime = and(...primes.map(([prime]) => call('prime', num(prime))));
  const last = primes.at(-1)?.[0] ?? whole;
  lesson.step({
    title: branches.length > 1 ? 'Stop at a prime' : 'Look for a factor',
    text:
      whole === last
        ? whyPrime(whole)
        : `${last} is prime, so every branch now ends in a prime.${primesOf(whole).length > primes.length ? ' Write repeated primes as powers.' : ''}`,
    to: result,
    claims: [arePrime],
    picture: factorTree(whole, branches),
    task: lesson.hasTask ? undefined : askIfPrime(whole),
  });
  return lesson.finish({ kind: 'expression', values: [result] }, [equation(num(whole), result), arePrime]);
}

export function teachIsPrime(request: Request, whole: bigint, asksComposite: boolean): MathSpec {
  const [smallest = whole, ...others] = primesOf(whole);
  const isPrime = whole > 1n && others.length === 0;
  const statement = call('prime', num(whole));
  const truth = isPrime ? statement : not(statement);
  const lesson = new LessonBuilder(request, {
    title: `Is ${whole} prime?`,
    problem: call('decide', asksComposite ? not(statement) : statement),
    aim: 'Test a number by dividing by small primes.',
  });
  lesson.open({
    ask: `Is ${math(num(whole))} ${asksComposite ? 'composite' : 'prime'}?`,
    text: 'A prime has exactly two factors: 1 and itself.',
    picture: factorTree(whole, []),
  });
  lesson.step({
    title: 'Look for a factor',
    text: isPrime
      ? whyPrime(whole)
      : whole === 1n
        ? '1 has only one factor, so it is not prime.'
        : `${smallest} divides ${whole}, so it is composite.`,
    claims:
      isPrime || whole === 1n ? [truth] : [equation(num(whole), times(num(smallest), num(whole / smallest))), truth],
    picture: factorTree(whole, whole === 1n ? [] : [num(smallest)]),
    task: askIfPrime(whole),
  });
  const text = `${isPrime === asksComposite ? 'No' : 'Yes'}: ${whole} is ${isPrime ? 'prime' : whole === 1n ? 'not prime' : 'composite'}`;
  return lesson.finish({ kind: 'boolean', values: [isPrime === asksComposite ? FALSE : TRUE], text }, [truth]);
}

export function teachAllFactors(request: Request, whole: bigint): MathSpec | undefined {
  const divisors = divisorsOf(whole);
  if (divisors.length > 2 * MOST_LISTED || whole > 10_000n) return undefined;
  const small = divisors.filter((divisor) => divisor * divisor <= whole);
  const k = symbol('k');
  const howMany = call('count', call('divides', k, num(whole)), relation(k, 'in', call('through', num(1), num(whole))));
  const complete = equation(howMany, num(divisors.length));
  const values = divisors.map(num);
  const rectangle = (side: bigint): Expr =>
    call('areaModel', list([num(side)]), list([num(whole / side)]), list([list([num(whole)])]));
  const lesson = new LessonBuilder(request, {
    title: `Factors of ${whole}`,
    problem: list(values),
    aim: 'Find factors in pairs.',
  });
  lesson.open({
    ask: `List the factors of ${math(num(whole))}.`,
    text: `They come in pairs, as the sides of a rectangle with area ${whole}.`,
    picture: rectangle(1n),
  });
  for (const side of small) {
    lesson.step({
      title: `Try ${side}`,
      text:
        side * side === whole
          ? `${side} pairs with itself, so it is listed once.`
          : `${side} divides ${whole}, and its partner is ${whole / side}.`,
      claims: [equation(times(num(side), num(whole / side)), num(whole))],
      picture: rectangle(side),
      task:
        side === small.at(-1)
          ? blank(`${side} times what makes ${whole}?`, num(whole / side), over(num(whole), num(side)))
          : undefined,
    });
  }
  lesson.step({
    title: 'Stop when the pairs meet',
    text: `Past ${floorRoot(whole)} the pairs only repeat. That makes ${counted(divisors.length, 'factor')}: ${divisors.join(', ')}.`,
    claims: [complete],
  });
  return lesson.finish({ kind: 'list', values }, [
    and(...values.map((divisor) => call('divides', divisor, num(whole)))),
    complete,
  ]);
}

function addListing(
  lesson: LessonBuilder,
  wholes: readonly bigint[],
  answer: bigint,
  isGcf: boolean,
  question: Expr,
): boolean {
  const lists = wholes.map((whole) =>
    isGcf
      ? divisorsOf(whole)
      : Array.from({ length: Math.min(MOST_LISTED + 1, Number(answer / whole)) }, (_, at) => whole * BigInt(at + 1)),
  );
  if (lists.some((items) => items.length > MOST_LISTED)) return false;
  const noun = isGcf ? 'factors' : 'multiples';
  for (const [at, items] of lists.entries()) {
    lesson.step({
      title: `List the ${noun} of ${wholes[at]}`,
      text: `They are ${items.map((item) => (item === answer && at === lists.length - 1 ? `**${item}**` : item)).join(', ')}${isGcf ? '' : ', and so on'}.`,
    });
  }
  const task = blank(`What is the ${isGcf ? 'largest' : 'smallest'} number in every list?`, num(answer), question);
  lesson.honour('method').step({
    title: 'Compare the lists',
    text: `The ${isGcf ? 'largest' : 'smallest'} number in every list is ${answer}.`,
    to: num(answer),
    task,
  });
  return true;
}

export const primeColumns = (wholes: readonly bigint[], ...last: Expr[]): Expr =>
  call('primeColumns', list(wholes.map((whole) => list(primesOf(whole).map(num)))), ...last);

/** Breaks each number into primes, and lines those up. */
export function addPrimeColumns(lesson: LessonBuilder, wholes: readonly bigint[]): void {
  if (lesson.request.method === 'prime-factors') lesson.honour('method');
  for (const whole of wholes.filter((each) => each > 1n)) {
    const text =
      primesOf(whole).length === 1
        ? `${whole} is prime already.`
        : 'Split off the smallest prime each time, until only primes are left.';
    lesson.step({
      title: `Break ${whole} into primes`,
      text,
      claims: [primesOf(whole).length === 1 ? call('prime', num(whole)) : equation(num(whole), inPrimes(whole))],
      picture: factorTree(whole, branchesOf(whole)),
    });
  }
  lesson.step({
    title: 'Line up the primes',
    text: 'Put equal primes in the same column. A full column is a factor that all the numbers share.',
    picture: primeColumns(wholes),
  });
}

export const askFromColumns = (isGcf: boolean, name: string): string =>
  `Multiply one prime from ${isGcf ? 'each full' : 'every'} column. What is the ${name}?`;

/** The greatest common factor or the least common multiple, under the short `name` that the student used. */
export function teachCommon(request: Request, wholes: readonly bigint[], isGcf: boolean, name: string): MathSpec {
  const answer = wholes.reduce(isGcf ? gcdBig : lcmBig);
  const problem = call(isGcf ? 'gcd' : 'lcm', ...wholes.map(num));
  const numbers = inWords(wholes.map(String));
  const lesson = new LessonBuilder(request, {
    title: `${name} of ${numbers}`,
    problem,
    aim: 'Compare numbers by their prime factors.',
  });
  const meaning = isGcf
    ? 'the largest number that divides each of them'
    : 'the smallest number that each of them divides';
  const inBoxes = call(
    'barModel',
    ...wholes.map((whole) => list([num(whole), num(whole / (isGcf ? answer : 1n))])),
    num(answer),
  );
  lesson.open({
    ask: `Find the ${name} of ${numbers}: ${meaning}.`,
    picture: call('barModel', ...wholes.map((whole) => list([num(whole), num(whole)]))),
  });
  if (request.method !== 'listing' || !addListing(lesson, wholes, answer, isGcf, problem)) {
    addPrimeColumns(lesson, wholes);
    lesson.step({
      title: isGcf ? 'Keep the full columns' : 'Keep every column once',
      text: isGcf
        ? answer === 1n
          ? 'No column is full, so the only common factor is 1.'
          : 'A common factor can use only shared primes. Taking them all makes it the greatest.'
        : 'A common multiple needs the primes of each number. Taking shared ones only once makes it the least.',
      to: [inPrimes(answer), num(answer)],
      picture: primeColumns(wholes, quoted(name)),
      task: blank(
        askFromColumns(isGcf, name),
        num(answer),
        problem,
        isGcf ? 'With no full column it is 1.' : undefined,
      ),
    });
  }
  const claims = wholes.map((whole) =>
    isGcf
      ? equation(num(whole), times(num(answer), num(whole / answer)))
      : equation(num(answer), times(num(whole), num(answer / whole))),
  );
  lesson.step({
    title: 'Check',
    text: isGcf
      ? `${answer} divides each number, and what is left shares no factor.`
      : `Each number divides ${answer}.`,
    claims,
    picture: isGcf ? inBoxes : undefined,
  });
  return lesson.finish(valueResult(num(answer)));
}
