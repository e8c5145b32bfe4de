import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { analyze, generate, refine } from '../../src/index.js';
import { extractProblems } from '../../src/model/extract.js';
import { FIGURE_EXAMPLE as GOOD, PROBLEM_EXAMPLE as SOLVED } from '../../src/spec/guide-examples.js';
import { BIN, cleanEnvironment, scratchFolder, stepwise } from '../support/cli.js';
import { chunk, fails, hangs, STAND_IN_KEY, says, streams } from '../support/gemini-stand-in.js';
import { gemini, PLAN } from './setup.js';

const TOPIC = 'a story about a kite maker and her sails';
const WRONG = { ...GOOD, steps: [GOOD.steps[0], { ...GOOD.steps[1], claims: ['area(t1) = b*h/3'] }] };
const QUICK = { retryDelay: 0.001, cache: false };

test('the command line plans, repairs a wrong scene, saves, and rebuilds with no request', async () => {
  const { env, requests } = await gemini(says(PLAN), says(WRONG), says(GOOD));
  const cwd = scratchFolder();
  const plan = await stepwise(['analyze', TOPIC, '--thoughts'], { cwd, env });
  expect(plan.stderr).toMatch(/Thinking it over.*Answered by Gemini.*100 in, 25 out/s);
  const built = await stepwise(['generate', '-o', 'page.html', '--verbose'], { cwd, env, stdin: plan.stdout });
  expect(built.stderr).toMatch(/after 1 repair.*Proved/s);
  expect(requests.map(({ model }) => model)).toEqual(['gemini-flash-latest', 'gemini-pro-latest', 'gemini-pro-latest']);
  expect(requests[0]?.prompt).toMatch(new RegExp(`BEGIN DATA (\\w+).*\\n${TOPIC}\\nEND DATA \\1`));
  expect(requests[2]?.prompt).toMatch(/b\*h\/3" is false. Counterexample/);
  expect((await stepwise(['generate', 'the-area-of-a-triangle', '--strict'], { cwd, env })).status).toBe(0);
  expect(requests).toHaveLength(3);
  expect(built.stderr + readFileSync(join(cwd, 'page.html'))).not.toContain(STAND_IN_KEY);
});

test('the plan survives a scene that stays refuted', async () => {
  const { env, requests } = await gemini(says(WRONG));
  const cwd = scratchFolder();
  const { status, stderr } = await stepwise(['generate'], { cwd, env, stdin: JSON.stringify(PLAN) });
  const files = readdirSync(join(cwd, 'proofs'));
  expect([status, requests.length, files.length, readdirSync(env.STEPWISE_CACHE_DIR)]).toEqual([1, 4, 1, []]);
  expect(stderr).toContain(files[0]);
});

test.each([
  ['bad-key', 1, fails(400, 'INVALID_ARGUMENT', `API key not valid: ${STAND_IN_KEY}`)],
  ['model-unavailable', 3, fails(404, 'NOT_FOUND', 'no longer available')],
  ['quota-spent', 3, fails(429, 'RESOURCE_EXHAUSTED', 'Quota', { violations: [{ quotaId: 'RequestsPerDay' }] })],
  ['rate-limited', 4, fails(429, 'RESOURCE_EXHAUSTED', 'Quota', { retryDelay: '0.01s' })],
  ['service', 12, fails(503, 'UNAVAILABLE', `Overloaded for ${STAND_IN_KEY}`)],
  ['service', 2, fails(400, 'INVALID_ARGUMENT', 'Too many states')],
  ['blocked', 1, streams({ promptFeedback: { blockReason: 'SAFETY' } })],
  ['empty-reply', 1, says('')],
  ['cut-off-reply', 1, says('{"conceptT', 'MAX_TOKENS')],
  ['broken-stream', 2, streams(chunk({ text: '{' }))],
  ['bad-reply', 2, says('Hello')],
  ['not-maths', 1, says({ refusal: 'It is a recipe.' })],
  ['refuted', 2, says({ ...SOLVED, answer: { kind: 'roots', text: 'x = 5', values: ['5'] } })],
])('%s after %i requests', async (code, count, reply) => {
  const { requests } = await gemini(reply);
  const error = await analyze(TOPIC, QUICK).catch((thrown) => thrown);
  expect([error.code, requests.length]).toEqual([code, count]);
  expect(JSON.stringify(error)).not.toContain(STAND_IN_KEY);
});

test('a request has a deadline, and can be cancelled', async () => {
  const controller = new AbortController();
  await gemini(() => controller.abort(), hangs);
  await expect(analyze(TOPIC, { signal: controller.signal })).rejects.toMatchObject({ code: 'cancelled' });
  await expect(analyze(TOPIC, { requestTimeout: 0.05 })).rejects.toMatchObject({ code: 'timeout' });
});

test('a model with no free quota is asked once', async () => {
  const { requests } = await gemini(fails(429, 'RESOURCE_EXHAUSTED', 'limit: 0, model: pro'), says(WRONG), says(GOOD));
  expect((await generate(PLAN)).report.status).toBe('proved');
  expect(requests.map(({ model }) => model)).toEqual([
    'gemini-pro-latest',
    'gemini-flash-latest',
    'gemini-flash-latest',
  ]);
});

test.each([
  ['goal', WRONG, { ...GOOD, goal: ['area(t1) > 0'] }],
  [
    'problem',
    { ...SOLVED, answer: { kind: 'roots', text: 'x = 5', values: ['5'] } },
    { ...SOLVED, problem: 'solve(x = 4, x)' },
  ],
])('a repair that changes the %s is no repair', async (_, first, second) => {
  await gemini(says(first), says(second));
  await expect(generate(PLAN)).rejects.toMatchObject({ code: 'refuted' });
});

test('the tutor goes first, and what it refutes stays refuted', async () => {
  const { requests } = await gemini(says(PLAN));
  expect((await analyze('solve 2x + 3 = 11')).author).toBe('builtin');
  await expect(analyze('show that (a+b)^2 = a^2 + b^2', { engine: 'gemini' })).rejects.toMatchObject({
    code: 'refuted',
  });
  expect(requests).toEqual([]);
});

test('replies are cached, and an unusable cache costs only a request', async () => {
  const { requests } = await gemini(says(PLAN));
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  const counts = [];
  for (const options of [{}, {}, { cache: false }, { cacheDir: file }])
    counts.push(await analyze(TOPIC, options).then(() => requests.length));
  expect(counts).toEqual([1, 1, 2, 3]);
});

test('a picture goes as a picture', async () => {
  const { requests } = await gemini(says(PLAN), says({ problems: [{ problem: '1 + 1', id: 3 }] }));
  const bytes = readFileSync('test/fixtures/input/fraction.png');
  await analyze({ image: bytes });
  expect(await extractProblems({ bytes, mimeType: 'image/png' })).toEqual([{ problem: '1 + 1', id: '3' }]);
  expect(requests[0]?.body.contents[0]?.parts[0]?.inlineData?.mimeType).toBe('image/png');
});

test('structural feedback goes to Gemini, and its changes are found by comparing', async () => {
  await gemini(says({ ...GOOD, steps: [...GOOD.steps, { stepTitle: 'Recap', instruction: 'Half.' }] }));
  expect(await refine(GOOD, 'add a recap')).toMatchObject({
    kind: 'structural',
    status: 'proved',
    changes: ['Added step "Recap".'],
  });
});

test('an unproved lesson is sent back to be mended', async () => {
  const { requests } = await gemini(says({ ...GOOD, goal: [] }), says(GOOD));
  expect(await generate(PLAN)).toMatchObject({ report: { status: 'proved' }, gemini: { repairs: 1 } });
  expect(requests[1]?.prompt).toMatch(/no goal/i);
});

test('Ctrl-C aborts the request, and the plan is kept', async () => {
  const { env } = await gemini(() => child.kill('SIGINT'));
  const cwd = scratchFolder();
  const child = spawn(process.execPath, [BIN, 'generate'], { cwd, env: cleanEnvironment(env) });
  child.stdin.end(JSON.stringify(PLAN));
  expect((await once(child, 'close'))[0]).toBe(130);
  expect(readdirSync(join(cwd, 'proofs'))).toEqual([expect.stringMatching(/^sails-plan.*json$/)]);
});
