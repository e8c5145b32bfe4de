import { readdirSync, readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FIGURE_EXAMPLE } from '../../src/spec/guide-examples.js';
import { scratchFolder } from '../support/cli.js';
import { fails, type Reply, STAND_IN_KEY, says, startGemini } from '../support/gemini-stand-in.js';
import { httpAgent, httpServer, stdioAgent } from '../support/mcp.js';

const problem = 'a story about a kite maker and her sails';
const PLAN = { conceptTitle: 'Sails', steps: [{ stepTitle: 'Look', instruction: 'A sail.' }] };
const OWN_KEY = 'a-callers-own-key-9876543210';
const PATIENTLY = { timeout: 60_000 };

async function start(replies: Reply[], { overHttp = false, wait = '100' } = {}) {
  const [gemini, cwd] = [await startGemini(...replies), scratchFolder()];
  onTestFinished(gemini.close);
  const launch = { cwd, env: { ...gemini.env, STEPWISE_CACHE_DIR: join(cwd, 'cache'), STEPWISE_MCP_WAIT: wait } };
  const server = overHttp ? await httpServer(launch) : undefined;
  onTestFinished(() => void server?.child.kill());
  const agent = await (server ? httpAgent(server.url) : stdioAgent(launch));
  onTestFinished(agent.close);
  return { ...agent, requests: gemini.requests, cwd };
}

test("a slow call returns a handle, is picked up again, and keeps nothing of the caller's key", async () => {
  const held: ServerResponse[] = [];
  const { call, requests, cwd } = await start([(response) => held.push(response), says(FIGURE_EXAMPLE), () => {}], {
    wait: '0.2',
  });
  const { data: first } = await call('make_lesson', { problem, api_key: OWN_KEY });
  expect(first).toMatchObject({ status: 'working', next: expect.stringContaining(String(first.handle)) });
  expect((await call('make_lesson', { api_key: OWN_KEY, problem })).data.handle).toBe(first.handle);
  await expect.poll(() => held.length, PATIENTLY).toBe(1);
  says(PLAN)(held[0]!, requests[0]!);
  await expect
    .poll(async () => (await call('make_lesson', { handle: first.handle })).data.status, PATIENTLY)
    .toBe('proved');

  const older = await call('analyze_concept_from_text', { text_input: `${problem} again` });
  expect(older).toMatchObject({ isError: true, text: expect.stringMatching(/Still working.*same arguments/) });
  await expect.poll(() => requests.map(({ key }) => key), PATIENTLY).toEqual([OWN_KEY, OWN_KEY, STAND_IN_KEY]);
  const files = readdirSync(cwd, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8').includes(OWN_KEY))).toEqual(
    Array(4).fill(false),
  );
});

test.each([false, true])('progress is sent, and cancelling hangs up on Gemini (over HTTP: %s)', async (overHttp) => {
  let state = 'unasked';
  const waits: Reply = (response) => {
    state = 'asked';
    response.on('close', () => {
      state = 'hung up';
    });
  };
  const { call } = await start([waits], { overHttp });
  const [stop, stages] = [new AbortController(), [] as unknown[]];
  const pending = call(
    'make_lesson',
    { problem },
    { signal: stop.signal, onprogress: ({ message }) => stages.push(message) },
  );
  await expect
    .poll(() => [state, stages.join()], PATIENTLY)
    .toEqual(['asked', expect.stringMatching(/Reading the problem with Gemini/)]);
  stop.abort();
  await expect(pending).rejects.toThrow(/abort/i);
  await expect.poll(() => state, PATIENTLY).toBe('hung up');
});

test('the plan is kept when the scene fails, and the reply says how to go on from it', async () => {
  const refused = fails(400, 'INVALID_ARGUMENT', `API key not valid: ${STAND_IN_KEY}`);
  const { call } = await start([says(PLAN), refused, says(FIGURE_EXAMPLE)]);
  const { text } = await call('make_lesson', { problem });
  expect(text).not.toContain(STAND_IN_KEY);
  const lesson = /`make_lesson` with `lesson` "(.+)"/.exec(text)?.[1];
  expect((await call('make_lesson', { lesson })).data.status).toBe('proved');
});
