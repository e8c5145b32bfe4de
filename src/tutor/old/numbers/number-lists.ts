import { and, call, equation, list, num, relation, symbol } from '../../../expr/build.js';
import { floorRoot, gcdBig } from '../../../expr/rational.js';
import type { Expr } from '../../../expr/tree.js';
import type { MathSpec } from '../../../spec/schema.js';
import { chipRow, indicesWhere } from '../charts.js';
import { LessonBuilder } from '../lesson-builder.js';
import type { Request } from '../request.js';
import { blank } from '../tasks.js';
import { counted, inWords } from '../wording.js';
import { divisorsOf } from './factor-lessons.js';
import { times } from './numerals.js';
import { jumps } from './pictures.js';

const MOST_MULTIPLES = 12;
const MOST_CHIPS = 50;
const K = symbol('k');

const countOf = (test: Expr, from: bigint, to: bigint): Expr =>
  call('count', test, relation(K, 'in', call('through', num(from), num(to))));
const chips = (numbers: readonly bigint[], isMarked: (whole: bigint) => boolean = () => false): Expr =>
  chipRow(numbers.map(num), indicesWhere(numbers, isMarked));

export function teachMultiples(request: Request, count: number, whole: bigint): MathSpec | undefined {
  if (count < 2 || count > MOST_MULTIPLES) return undefined;
  const products = Array.from({ length: count }, (_, at) => times(num(at + 1), num(whole)));
  const values = products.map((_, at) => num(BigInt(at + 1) * whole));
  const facts = products.map((product, at) => equation(product, values[at] as Expr));
  const line = (known: number) =>
    jumps(
      num(0),
      values.map(() => num(whole)),
      num,
      known,
    );
  const lesson = new LessonBuilder(request, {
    title: `The first ${count} multiples of ${whole}`,
    problem: list(products),
    aim: 'See multiples as equal jumps from 0.',
  });
  lesson.open({ text: `The multiples are where jumps of ${whole} from 0 land.`, picture: line(0) });
  lesson.step({
    title: 'Start with the number itself',
    text: `One jump lands on ${whole}, so that is the first multiple.`,
    claims: facts.slice(0, 1),
    picture: line(1),
  });
  lesson.step({
    title: 'Keep jumping',
    text: `Each multiple is ${whole} more than the one before.`,
    claims: [...new Set([facts[1], facts.at(-1)])].flatMap((fact) => fact ?? []),
    picture: [line(count) ?? [], chipRow(values)].flat(),
    task: blank(`Where does jump ${count} land?`, values.at(-1) as Expr, products.at(-1) as Expr),
  });
  return lesson.finish({ kind: 'list', values }, facts.slice(-1));
}

export function teachCommonFactors(request: Request, first: bigint, second: bigint): MathSpec | undefined {
  const [small, large] = first < second ? [first, second] : [second, first];
  const [candidates, common] = [divisorsOf(small), divisorsOf(gcdBig(small, large))];
  if (small > 1000n || small === large) return undefined;
  const dividesBoth = (factor: Expr): Expr =>
    and(call('divides', factor, num(small)), call('divides', factor, num(large)));
  const [values, howMany] = [common.map(num), countOf(dividesBoth(K), 1n, small)];
  const lesson = new LessonBuilder(request, {
    title: `Common factors of ${first} and ${second}`,
    problem: list(values),
    aim: 'Find the numbers that divide both.',
  });
  lesson.open({
    text: `A common factor divides both, so it is among the factors of the smaller number, ${small}. Here they are.`,
    picture: chips(candidates),
  });
  lesson.step({
    title: `Try each one on ${large}`,
    text: `Keep those that divide ${large} too: ${inWords(common.map(String))}.`,
    claims: common.map((factor) => equation(times(num(factor), num(large / factor)), num(large))),
    picture: chips(candidates, (factor) => common.includes(factor)),
    task: blank(`How many of these divide ${large}?`, num(common.length), howMany),
  });
  lesson.step({
    title: 'Check',
    text: `They are just the factors of the greatest one, ${common.at(-1)}.`,
    claims: [equation(call('gcd', num(first), num(second)), values.at(-1) as Expr)],
    picture: chips(common),
  });
  return lesson.finish({ kind: 'list', values }, [...values.map(dividesBoth), equation(howMany, num(common.length))]);
}

/** The sieve of Eratosthenes on a short run of numbers, both ends included. */
export function teachPrimesFrom(request: Request, from: bigint, to: bigint): MathSpec | undefined {
  const isPrime = (whole: bigint): boolean => divisorsOf(whole).length === 2;
  const run = (start: bigint, end: bigint): bigint[] =>
    Array.from({ length: Number(end - start) + 1 }, (_, at) => start + BigInt(at));
  if (from < 2n || to <= from || to > 400n || to - from >= MOST_CHIPS) return undefined;
  let left = run(from, to);
  const values = left.filter(isPrime).map(num);
  if (values.length === 0) return undefined;
  const howMany = countOf(call('prime', K), from, to);
  const lesson = new LessonBuilder(request, {
    title: `The primes from ${from} to ${to}`,
    problem: list(values),
    aim: 'Sieve out the multiples to leave the primes.',
  });
  lesson.open({
    text: 'A prime has no factor but 1 and itself. Sieve out the numbers that have another.',
    picture: chips(left),
  });
  for (const prime of run(2n, floorRoot(to)).filter(isPrime)) {
    const isOut = (whole: bigint): boolean => whole > prime && whole % prime === 0n;
    if (!left.some(isOut)) continue;
    lesson.step({
      title: `Take out the multiples of ${prime}`,
      text: `The marked numbers have ${prime} as a smaller factor, so they go.`,
      picture: chips(left, isOut),
    });
    left = left.filter((whole) => !isOut(whole));
  }
  lesson.step({
    title: 'See what is left',
    text: `A number up to ${to} that is not prime has a prime factor no larger than ${floorRoot(to)}, and all those are gone. That leaves ${counted(values.length, 'prime')}.`,
    claims: [and(...values.map((value) => call('prime', value))), equation(howMany, num(values.length))],
    picture: chips(left, isPrime),
    task: blank('How many numbers are left once the marked ones go?', num(values.length), howMany),
  });
  return lesson.finish({ kind: 'list', values }, [equation(howMany, num(values.length))]);
}
