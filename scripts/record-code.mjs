import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const DERIVATION = `
axioms:
  energy: {equation: E = m*v^2/2}
speed:
  equation: E = m*v^2/2 -> v^2 = 2*E/m
`;

const GREETING = [
  {
    method: 'initialize',
    params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'build', version: '1' } },
  },
  { method: 'tools/list' },
].map((request, id) => `${JSON.stringify({ jsonrpc: '2.0', id, ...request })}\n`);

/** Runs the busy commands once, so that src/cli/launch.ts can store the code that V8 compiles for them. */
export function recordCompiledCode() {
  const library = mkdtempSync(join(tmpdir(), 'stepwise-build-'));
  const env = {
    ...process.env,
    STEPWISE_RECORD_CODE: '1',
    STEPWISE_LIBRARY: library,
    STEPWISE_CACHE_DIR: join(library, '.cache'),
    GEMINI_API_KEY: '',
    STEPWISE_MODEL_URL: '',
  };
  const run = (args, input = '') =>
    execFileSync(process.execPath, ['bin/stepwise.js', ...args], { env, input, stdio: 'pipe' });
  try {
    for (const problem of ['prove pythagoras', 'solve 2(x + 1) = 8']) run(['generate'], run(['analyze', problem]));
    run(['list']);
    run(['verify'], DERIVATION);
    run(['serve', '--stdio'], GREETING.join(''));
  } finally {
    rmSync(library, { recursive: true });
  }
}
