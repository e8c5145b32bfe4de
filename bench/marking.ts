// Pupils' real steps through `mark`, and how `practice` grows with the number of problems.
import { packagePath } from '../src/support/package-files.js';
import { readCases } from './cases.js';
import { median } from './timing.js';

const { mark, practice }: typeof import('../src/index.js') = await import(packagePath('dist', 'index.js'));

interface Case {
  kind: string;
  working: string[];
  follows: boolean;
}

/** The labels about a sign, an operation, reversed sides or something forgotten. */
const NAMEABLE = /SIGN|WRONG_OPERATION|REVERSED|FORGOT/;
const LIKE = [
  '5x - 3 = 2x + 12',
  'A taxi charges $4 plus $3 per mile. A ride cost $25. How many miles was the ride?',
  'two-step equations',
];

const cases = readCases<Case>('slips.jsonl');
for (const { working } of cases) await mark(working.join('\n'));
for (const isHeldOut of cases.length > 0 ? [false, true] : []) {
  const tally = { steps: 0, wrongVerdicts: 0, unread: 0, nameable: 0, named: 0 };
  const times: number[] = [];
  for (const { kind, working, follows } of cases.filter((_, at) => (at % 3 === 2) === isHeldOut)) {
    const start = performance.now();
    const { verdict, slip } = (await mark(working.join('\n'))).lines.at(-1)!;
    times.push(performance.now() - start);
    tally.steps++;
    if (verdict === 'unread') tally.unread++;
    else if (verdict !== (follows ? 'follows' : 'wrong')) tally.wrongVerdicts++;
    if (!follows && NAMEABLE.test(kind)) tally.nameable++;
    if (!follows && NAMEABLE.test(kind) && slip) tally.named++;
  }
  console.log(isHeldOut ? 'held out' : 'fitted', tally, `median ${median(times).toFixed(1)} ms`);
}

async function cpuFor(like: string, count: number): Promise<{ ms: number; made: number }> {
  const before = process.cpuUsage();
  const { problems } = await practice(like, { count });
  const { user, system } = process.cpuUsage(before);
  return { ms: (user + system) / 1000, made: new Set(problems.map(({ text }) => text)).size };
}

for (const like of LIKE) {
  await cpuFor(like, 100);
  const [hundred, thousand] = [await cpuFor(like, 100), await cpuFor(like, 1000)];
  const ratio = (thousand.ms / hundred.ms).toFixed(1);
  console.log(
    `${like.slice(0, 20)}: ${thousand.made} in ${Math.round(thousand.ms)} ms of CPU, ${ratio} times ${hundred.made}`,
  );
}
const { file } = await practice(LIKE[0]!, { format: 'html' });
const proofs = await practice('geometry proofs', { format: 'html' });
console.log(`A page of 10: ${file?.content.length} characters, and ${proofs.file?.content.length} for proofs`);
