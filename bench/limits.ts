// Short requests that ask for a great deal of work, and how reading grows with the text.
import { pathToFileURL } from 'node:url';
import { packagePath } from '../src/support/package-files.js';
import { median } from './timing.js';

const { analyze, generate, read, StepwiseError }: typeof import('../src/index.js') = await import(
  pathToFileURL(packagePath('dist', 'index.js')).href
);

const DEMANDING = [
  'factor x^35 - 1',
  'factor x^24 - 1',
  'factor x^12 - y^12',
  'factor 999999937x^2 + 3x - 999999929',
  '(x^60 - 1)/(x^36 - 1)',
  `Round 3.14159 to the nearest 0.${'0'.repeat(400)}1`,
  'pi to 1000 decimal places',
  '99999!',
  '9^9^9',
  'expand (x + y + z)^12',
  `expand ${'(x + 1)'.repeat(30)}`,
  'show that (x + 1)^40 = (x + 1)^20 (x + 1)^20',
  'prime factors of 9999999967',
  'is 170141183460469231731687303715884105727 prime?',
  'simplify sqrt(999999999999999989)',
  '1/999983 as a decimal',
  'solve 1/x + 1/(x + 1) + 1/(x + 2) + 1/(x + 3) + 1/(x + 4) = 1',
  'List the integers that satisfy -1000000 < n < 1000000',
  `${'('.repeat(200)}1${')'.repeat(200)}`,
  `simplify ${'x + '.repeat(300)}x`,
  `simplify ${'1/(1 + '.repeat(12)}x${')'.repeat(12)}`,
  'probability of 5000 heads in 10000 tosses',
  'P(sum of 14) with four dice',
  'Find the 1000000th term of 3, 6, 12',
  'histogram of 1, 1000000000',
  `Convert 1${'0'.repeat(400)} miles to km`,
];

/** Each gives a request of about so many characters. */
const GROWING: Record<string, (length: number) => string> = {
  'a sum': (length) => `Simplify ${'3x + 2 + '.repeat(length / 9)}1`,
  'a story': (length) =>
    `Mia has 900 cards. ${'She buys 4 more cards. She loses 3 cards. '.repeat(length / 42)}How many cards does she have now?`,
  prose: (length) => `${'The class walked to the old bridge. '.repeat(length / 36)}Solve 2x = 6.`,
};

/** Anything thrown that is no StepwiseError ends the benchmark. */
async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work().catch((error) => {
    if (!(error instanceof StepwiseError) || error.code === 'internal') throw error;
  });
  return performance.now() - start;
}

const page = async (text: string) => generate(await analyze(text, { engine: 'builtin' }), { engine: 'builtin' });
await page('Solve 2x + 3 = 7');
const times: [number, string][] = [];
for (const text of DEMANDING) times.push([await timed(() => page(text)), text]);
console.log(`The slowest of ${times.length} demanding requests, each run once:`);
for (const [time, text] of times.toSorted((a, b) => b[0] - a[0]).slice(0, 3))
  console.log(`${time.toFixed(0).padStart(6)} ms  ${text.slice(0, 60)}`);

for (const [name, textOf] of Object.entries(GROWING)) {
  const [short, long]: [number[], number[]] = [[], []];
  for (let round = 0; round < 15; round++) {
    short.push(await timed(() => read(textOf(450))));
    long.push(await timed(() => read(textOf(1800))));
  }
  const [a, b] = [median(short), median(long)];
  console.log(`Reading ${name}, 1,800 characters against 450: ${b.toFixed(0)} ms, ${(b / a).toFixed(1)} times`);
}
