import { onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../support/cli.js';
import { type Reply, startGemini } from '../support/gemini-stand-in.js';

export const PLAN = { conceptTitle: 'Sails', steps: [{ stepTitle: 'Look', instruction: 'A sail.' }] };

/** Points this process at a stand-in that plays these replies, until the test ends. */
export async function gemini(...replies: Reply[]) {
  const server = await startGemini(...replies);
  const env = { ...server.env, STEPWISE_CACHE_DIR: scratchFolder() };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => {
    server.close();
    vi.unstubAllEnvs();
  });
  return { ...server, env };
}
