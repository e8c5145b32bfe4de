// Times `stepwise batch` on generated problems. Usage: tsx bench/batch.ts [SIZE], which runs SIZE/10 and SIZE.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { BIN, QUIET_ENV } from './timing.js';

const large = Number(process.argv[2] ?? 10_000);
const small = Math.round(large / 10);
const folder = mkdtempSync(join(tmpdir(), 'stepwise-bench-'));
const [probe, peakFile] = [join(folder, 'probe.cjs'), join(folder, 'peak')];
writeFileSync(
  probe,
  `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(peakFile)}, String(process.resourceUsage().maxRSS)));`,
);

const KINDS: readonly ((a: number, b: number, c: number) => string)[] = [
  (a, b, c) => `Solve ${a}x + ${b} = ${a * c + b}`,
  (a, b, c) => `Add: ${c}/${a} + 1/${b}`,
  (a, b, c) => `Expand (${a}x + ${b})(x - ${c})`,
  (a, b, c) => `Solve ${a}(x - ${c}) < ${b}`,
  (a, b, c) => `Solve x^2 + ${a + b + c}x + ${(a + c) * b} = 0`,
];

// Strides that share no factor with the ranges, so that a short run has the same mix of numbers as a long one.
const problem = (at: number): string =>
  KINDS[at % KINDS.length]?.(2 + ((at * 7) % 11), 2 + ((at * 5) % 17), 1 + ((at * 3) % 13)) ?? '';

function measure(size: number, course: string, cores?: string): { seconds: number; megabytes: number } {
  const input = join(folder, `${size}.jsonl`);
  writeFileSync(
    input,
    Array.from({ length: size }, (_, at) => `${JSON.stringify({ id: at + 1, problem: problem(at) })}\n`).join(''),
  );
  const node = [process.execPath, '--require', probe, BIN, 'batch', input, '-o', join(folder, course)];
  const [command = '', ...args] = cores ? ['taskset', '-c', cores, ...node] : node;
  const started = performance.now();
  const { status, stderr } = spawnSync(command, args, { env: QUIET_ENV, encoding: 'utf8' });
  if (status !== 0) throw new Error(`batch exited ${status}: ${stderr}`);
  return { seconds: (performance.now() - started) / 1000, megabytes: Number(readFileSync(peakFile, 'utf8')) / 1024 };
}

const row = (what: string, { seconds, megabytes }: ReturnType<typeof measure>, note = ''): void =>
  console.log(`${what.padEnd(30)}${seconds.toFixed(2).padStart(8)} s${megabytes.toFixed(0).padStart(6)} MB  ${note}`);

try {
  const few = measure(small, 'few');
  row(`${small} problems`, few);
  const fewAgain = measure(small, 'few');
  row(`${small} again, unchanged`, fewAgain, `${(fewAgain.seconds / few.seconds).toFixed(3)} of the first (under 0.1)`);
  const many = measure(large, 'many');
  row(
    `${large} problems`,
    many,
    `${(many.seconds / few.seconds).toFixed(1)} times ${small} (at most 11, under 500 MB)`,
  );
  const again = measure(large, 'many');
  row(`${large} again, unchanged`, again, `${(again.seconds / many.seconds).toFixed(3)} of the first (under 0.1)`);
  if (availableParallelism() < 2 || spawnSync('taskset', ['-c', '0,1', 'true']).status !== 0) {
    console.log('Not measured: one core against two needs taskset and two cores.');
  } else {
    const two = availableParallelism() === 2 ? many : measure(large, 'two', '0,1');
    const one = measure(large, 'one', '0');
    row(`${large} on one core`, one, `two are ${(one.seconds / two.seconds).toFixed(2)} times as fast (at least 1.5)`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
