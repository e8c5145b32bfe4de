import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { type Agent, httpAgent, httpServer, stdioAgent } from '../support/mcp.js';

export const derivation = (result: string): string =>
  `axioms:\n  energy: {equation: E = m*v^2/2}\nspeed:\n  equation: E = m*v^2/2 -> ${result}\n`;

export const RIGHT = derivation('v^2 = 2*E/m');
export const WRONG = derivation('v^2 = E/m');

/** Takes many seconds to check, without a pause. */
export const HEAVY = `axioms:\n  start: {equation: y = x}\nlong:\n  equation: |\n${Array.from(
  { length: 4000 },
  (_, n) => `    y = x -> y + (a + b + c + ${n})^9 = x + (a + b + c + ${n})^9\n`,
).join('')}`;

export const lessonWith = (...claims: string[]) => ({
  conceptTitle: 'Two odd numbers',
  goal: ['(2a + 1) + (2b + 1) = 2(a + b + 1)'],
  steps: claims.map((claim) => ({ stepTitle: 'Add', instruction: 'Collect the terms.', claims: [claim] })),
});

/** One server and client for all the tests around this call. */
export function sharedServer(transport: 'stdio' | 'http'): Agent & { cwd: string } {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'stepwise-test-')));
  const shared = { cwd } as Agent & { cwd: string };
  let server: Awaited<ReturnType<typeof httpServer>> | undefined;
  beforeAll(async () => {
    server = transport === 'http' ? await httpServer({ cwd }) : undefined;
    Object.assign(shared, await (server ? httpAgent(server.url) : stdioAgent({ cwd })));
  });
  afterAll(async () => {
    await shared.close();
    server?.child.kill();
    rmSync(cwd, { recursive: true, force: true });
  });
  return shared;
}
