// Times `stepwise list` on a library of generated lessons. Usage: tsx bench/library.ts [SIZE]
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { analyze } from '../src/commands/analyze.js';
import { againstBareStart, BIN, QUIET_ENV, timePipeline } from './timing.js';

const size = Number(process.argv[2] ?? 1000);
const folder = mkdtempSync(join(tmpdir(), 'stepwise-bench-'));
Object.assign(QUIET_ENV, { STEPWISE_CACHE_DIR: join(folder, 'cache') });

try {
  mkdirSync(join(folder, 'proofs'));
  for (let at = 0; at < size; at++) {
    const spec = await analyze(`Solve ${2 + (at % 9)}x + ${1 + at} = ${3 * at + 40}`, { engine: 'builtin' });
    writeFileSync(join(folder, 'proofs', `lesson-${at}.json`), JSON.stringify(spec, undefined, 2));
  }
  const list = (): Promise<number> => timePipeline([[BIN, 'list']], folder);
  console.log(`list of ${size} lessons, first run: ${((await list()) / 1000).toFixed(1)} s`);
  const { ms, bareMs, ratio } = await againstBareStart(list);
  console.log(`later runs: ${ms.toFixed(0)} ms, ${ratio.toFixed(1)} bare starts of ${bareMs.toFixed(0)} ms (under 15)`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
