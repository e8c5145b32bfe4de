import { onTestFinished, vi } from 'vitest';
import { type ChatReply, startChat } from '../support/chat-stand-in.js';
import { scratchFolder } from '../support/cli.js';
import { type Reply, startGemini } from '../support/gemini-stand-in.js';

export const PLAN = { conceptTitle: 'Sails', steps: [{ stepTitle: 'Look', instruction: 'A sail.' }] };

export const STORY =
  'The keeper of lighthouse number 16 polishes 6 lamps each day, come what may, for a fortnight. What is the tally?';

export const READING = {
  quantities: [
    { name: 'd', label: 'number of days' },
    { name: 't', label: 'tally of lamps' },
  ],
  facts: [
    { kind: 'is', words: 'a fortnight', known: 'A fortnight has 14 days.', measure: 'd', value: 14 },
    { kind: 'rate', words: '6 lamps each day', total: 't', rate: '6', count: 'd' },
  ],
  asks: [{ kind: 'find', words: 'What is the tally?', measures: ['t'] }],
  unused: ['16'],
  expect: ['84'],
};

function inUse<Server extends { env: Record<string, string>; close(): void }>(server: Server) {
  const env = { ...server.env, STEPWISE_CACHE_DIR: scratchFolder() } as Server['env'] & { STEPWISE_CACHE_DIR: string };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => {
    server.close();
    vi.unstubAllEnvs();
  });
  return { ...server, env };
}

/** Each points this process at a stand-in that plays these replies, until the test ends. */
export const gemini = async (...replies: Reply[]) => inUse(await startGemini(...replies));
export const chat = async (...replies: ChatReply[]) => inUse(await startChat(...replies));
