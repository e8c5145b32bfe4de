// The main job from cold: time against a bare Node start, and memory.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { againstBareStart, BIN, QUIET_ENV, timePipeline } from './timing.js';

const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const cwd = mkdtempSync(join(tmpdir(), 'stepwise-bench-'));

function peakMegabytes(args: string[], input = ''): { megabytes: number; stdout: string } {
  const run = spawnSync(process.execPath, ['--import', REPORT_MEMORY, ...args], {
    cwd,
    input,
    env: QUIET_ENV,
    encoding: 'utf8',
  });
  return { megabytes: Number(run.stderr.trim().split('\n').at(-1)) / 1024, stdout: run.stdout };
}

for (const problem of ['prove pythagoras', 'solve 3(x - 2) = 2x + 5']) {
  const [analyze, generate] = [
    [BIN, 'analyze', problem],
    [BIN, 'generate'],
  ];
  const { ms, bareMs, ratio } = await againstBareStart(() => timePipeline([analyze, generate], cwd));
  const first = peakMegabytes(analyze);
  const second = peakMegabytes(generate, first.stdout);
  console.log(
    `analyze "${problem}" | generate: ${ms.toFixed(0)} ms, ${ratio.toFixed(1)} bare starts of ${bareMs.toFixed(0)} ms; ` +
      `peak ${first.megabytes.toFixed(0)} + ${second.megabytes.toFixed(0)} MB`,
  );
}
rmSync(cwd, { recursive: true });
