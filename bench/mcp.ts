// How soon the server answers `initialize`, and whether it keeps many calls apart in flat memory.
// Usage: npx tsx bench/mcp.ts [CALLS] [--http]
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { type Agent, httpAgent, httpServer, stdioAgent } from '../test/support/mcp.js';
import { againstBareStart, BIN, median, QUIET_ENV } from './timing.js';

const CALLS = Number(process.argv.find((word) => /^\d+$/.test(word)) ?? 10_000);
const AT_ONCE = 50;
const cwd = mkdtempSync(join(tmpdir(), 'stepwise-bench-'));

async function timeGreeting(): Promise<number> {
  const started = performance.now();
  const child = spawn(process.execPath, [BIN, 'serve', '--stdio'], { cwd, env: QUIET_ENV });
  const params = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'bench', version: '1' } };
  child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params })}\n`);
  await once(child.stdout, 'data');
  const elapsed = performance.now() - started;
  child.stdin.end();
  await once(child, 'close');
  return elapsed;
}

/** Each call's reply holds its own number, so a reply that went to another call is noticed. */
const KINDS: readonly ((agent: Agent, n: number) => Promise<boolean>)[] = [
  async ({ call }, n) => {
    const claim = `(x + ${n})^2 = x^2 + ${2 * n}x + ${n * n}`;
    const { data } = await call('verify', { claim });
    return data.claim === claim && data.status === 'proved';
  },
  async ({ call }, n) =>
    JSON.parse((await call('analyze_concept_from_text', { text_input: `solve 2x + 3 = ${2 * n + 3}` })).text).answer
      .values[0] === `${n}`,
  async ({ call }, n) => {
    const { data, text } = await call('verify', {
      yaml: `axioms:\n  a: {equation: y = x}\nt:\n  equation: y = x -> y + ${n} = x\n`,
    });
    return data.status === 'refuted' && text.includes(`y + ${n} = x`);
  },
  async ({ call }, n) => {
    const goal = [`${n}(x + 1) = ${n}x + ${n}`];
    const concept_json = {
      conceptTitle: `Lesson ${n}`,
      goal,
      steps: [{ stepTitle: 'Expand', instruction: '', claims: goal }],
    };
    return (await call('generate_code_from_concept', { concept_json })).text.includes(`<title>Lesson ${n}</title>`);
  },
  async ({ call }, n) =>
    (await call('make_lesson', { problem: `solve x + 1 = ${(n % 20) + 2}` })).data.answer === `x = ${(n % 20) + 1}`,
  async ({ call }, n) => (await call('check_symbolic_math', { filename: `${n}.yaml` })).data.filename === `${n}.yaml`,
  async ({ client }) => Boolean(await client.ping()),
];

function megabytesOf(pid: number): number {
  const bytes =
    process.platform === 'win32'
      ? Number(execFileSync('powershell', ['-Command', `(Get-Process -Id ${pid}).WorkingSet64`]))
      : Number(execFileSync('ps', ['-o', 'rss=', '-p', `${pid}`])) * 1024;
  return Math.round(bytes / 2 ** 20);
}

async function load(agent: Agent, pid: number): Promise<void> {
  const [memory, waits] = [[] as number[], [] as number[]];
  const count = { begun: 0, lost: 0, wrong: 0 };
  const started = performance.now();
  const lane = async (): Promise<void> => {
    while (count.begun < CALLS) {
      const [n, asked] = [++count.begun, performance.now()];
      const isRight = await KINDS[n % KINDS.length]!(agent, n).catch(() => undefined);
      if (!isRight) count[isRight === undefined ? 'lost' : 'wrong']++;
      if (waits.push(performance.now() - asked) % Math.ceil(CALLS / 10) === 0) memory.push(megabytesOf(pid));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
  const seconds = (performance.now() - started) / 1000;
  console.log(
    `${CALLS} mixed calls, ${AT_ONCE} at a time: ${seconds.toFixed(1)} s, median wait ${median(waits).toFixed(0)} ms`,
  );
  console.log(`lost ${count.lost}, mixed up ${count.wrong}`);
  console.log(`server memory after each tenth (MB): ${memory.join(' ')}`);
  if (count.lost + count.wrong > 0) process.exitCode = 1;
}

const { ms, bareMs, ratio } = await againstBareStart(timeGreeting, 11);
console.log(
  `initialize: ${ms.toFixed(0)} ms, ${ratio.toFixed(1)} × a bare Node start of ${bareMs.toFixed(0)} ms (budget 7 ×)`,
);

const server = process.argv.includes('--http') ? await httpServer({ cwd }) : undefined;
const agent = await (server ? httpAgent(server.url) : stdioAgent({ cwd }));
try {
  await load(agent, server?.child.pid ?? (agent.client.transport as StdioClientTransport).pid!);
} finally {
  await agent.close();
  server?.child.kill();
  rmSync(cwd, { recursive: true });
}
