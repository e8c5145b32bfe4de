import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { analyze, generate, refine } from '../../src/index.js';
import { FIGURE_EXAMPLE } from '../../src/spec/guide-examples.js';
import { textbook } from '../batch/setup.js';
import { answers, type ChatReply, sends } from '../support/chat-stand-in.js';
import { scratchFolder, stepwise } from '../support/cli.js';
import { says } from '../support/gemini-stand-in.js';
import { chat, gemini, PLAN, READING, STORY } from './setup.js';

const QUICK = { retryDelay: 0.001, cache: false };
const KEY = 'chat-key-0123456789';
const fails = (status: number, message: string, code?: string, headers?: Record<string, string>): ChatReply =>
  sends(status, { error: { message, code } }, headers);

test('the command line reads with the model, once, and the page says so', async () => {
  const { env, requests } = await chat(answers(READING));
  const cwd = scratchFolder();
  const { stdout } = await stepwise(['analyze', STORY, '--engine', 'model'], { cwd, env });
  expect(stdout).toMatch(/^[\n -~]+$/);
  expect(JSON.parse(stdout).question.marks[1].says).toContain('×');
  const page = await stepwise(['generate', '--strict', '-o', '-'], { cwd, env, stdin: stdout });
  expect(page.stdout).toContain('<p class=notice>A model (stand-in) read this problem.');
  expect(requests).toMatchObject([
    { path: '/v1/chat/completions', body: { model: 'stand-in', response_format: { type: 'json_schema' } } },
  ]);
});

test('only the given address is asked, with only the given key', async () => {
  const google = await gemini(says(PLAN));
  const elsewhere = await chat(answers(READING));
  const moved = sends(307, {}, { location: `${elsewhere.env.STEPWISE_MODEL_URL}/chat/completions` });
  const { requests } = await chat(answers(READING), answers(READING), moved);
  vi.stubEnv('OPENAI_BASE_URL', elsewhere.env.STEPWISE_MODEL_URL);
  for (const name of ['API_KEY', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID']) vi.stubEnv(`OPENAI_${name}`, 'secret');
  vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'x-token: secret');
  await analyze(STORY, QUICK);
  vi.stubEnv('STEPWISE_MODEL_KEY', KEY);
  await analyze(STORY, QUICK);
  await expect(analyze(STORY, QUICK)).rejects.toThrow(/redirects/);
  await expect(analyze({ url: 'https://youtu.be/abcdefghijk' })).rejects.toThrow(/Only Gemini/);
  expect(requests.map(({ headers }) => headers.authorization)).toEqual([undefined, `Bearer ${KEY}`, `Bearer ${KEY}`]);
  expect(JSON.stringify(requests.map(({ headers }) => headers))).not.toContain('secret');
  expect([google.requests, elsewhere.requests]).toEqual([[], []]);
});

test.each([
  ['needs-key', { STEPWISE_MODEL_URL: '' }],
  ['usage', { STEPWISE_MODEL: '' }],
  ['usage', { STEPWISE_MODEL_URL: 'localhost:1/v1' }],
  ['bad-key', { STEPWISE_MODEL_KEY: 'two words' }],
])('a faulty setting is %s, before any request (%j)', async (code, settings) => {
  const { requests } = await chat(answers(READING));
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
  await expect(analyze(STORY, { engine: 'model' })).rejects.toMatchObject({ code });
  expect(requests).toEqual([]);
});

const JSON_TEXT = JSON.stringify(READING, undefined, 1);

test.each([
  ['a fence and words', `Here it is {as asked}:\n\`\`\`json\n${JSON_TEXT}\n\`\`\`\nI hope {that} helps.`],
  ['thinking', `<think>Perhaps {"asks": []}?</think>\n${JSON_TEXT}`],
  ['a list', `[${JSON_TEXT}]`],
  ['an outer object', `{"reading": ${JSON_TEXT}}`],
  ['a string', JSON.stringify(JSON_TEXT)],
  ['empty fields', { ...READING, refusal: '', text: null, steps: [] }],
])('a reading is found in %s', async (_, reply) => {
  const { requests } = await chat(answers(reply));
  expect([(await analyze(STORY)).answer?.values, requests.length]).toEqual([['84'], 1]);
});

test.each([400, 500])('a server that fails on the schema with %i is asked without it', async (status) => {
  const { requests } = await chat(fails(status, 'response_format is not supported'), answers(READING));
  await analyze(STORY);
  expect(requests.map(({ body }) => body.response_format?.type)).toEqual(['json_schema', undefined]);
});

const breaksOff: ChatReply = (response) => {
  response.writeHead(200, { 'content-type': 'application/json' }).write('{"cho', () => response.destroy());
};

test.each([
  ['bad-key', 1, /rejected the key/, fails(401, `Incorrect key ${KEY}`)],
  ['model-unavailable', 1, /no model stand-in/, fails(404, 'model "stand-in" not found')],
  ['model-unavailable', 1, /ends in \/v1/, fails(404, 'page not found')],
  ['quota-spent', 1, /credit/, fails(429, 'No quota', 'insufficient_quota')],
  ['rate-limited', 4, /Wait a minute/, fails(429, 'Slow down', undefined, { 'retry-after': '0' })],
  ['rate-limited', 1, /Wait 600 s/, fails(429, 'Slow down', undefined, { 'retry-after': '600' })],
  ['service', 4, /overloaded/, fails(503, `Loading for ${KEY}`)],
  ['service', 1, /longer context/, fails(400, 'The request exceeds the available context size')],
  ['cut-off-reply', 1, /length limit/, answers('{"fa', { ending: 'length' })],
  ['blocked', 1, /filters/, answers('', { ending: 'content_filter' })],
  ['empty-reply', 1, /empty/, answers('')],
  ['broken-stream', 2, /broke off/, breaksOff],
  ['bad-reply', 1, /no chat completion/, sends(200, { error: 'Unexpected endpoint' })],
  ['bad-reply', 2, /usable reading/, answers('Hello')],
  ['not-maths', 1, /recipe/, answers({ refusal: 'It is a recipe.' })],
])('%s after %i requests (%s)', async (code, count, said, reply) => {
  const { requests } = await chat(reply);
  vi.stubEnv('STEPWISE_MODEL_KEY', KEY);
  const error = await analyze(STORY, QUICK).catch((thrown) => thrown);
  expect([error.code, requests.length]).toEqual([code, count]);
  expect(JSON.stringify(error)).toMatch(said);
  expect(JSON.stringify(error)).not.toContain(KEY);
});

test('a request has a deadline, can be cancelled, and names a server that is down', async () => {
  const controller = new AbortController();
  const server = await chat(
    () => controller.abort(),
    () => {},
  );
  await expect(analyze(STORY, { signal: controller.signal })).rejects.toMatchObject({ code: 'cancelled' });
  await expect(analyze(STORY, { requestTimeout: 0.05 })).rejects.toMatchObject({ code: 'timeout' });
  server.close();
  await expect(analyze(STORY, QUICK)).rejects.toThrow(/Cannot reach http:.*ECONNREFUSED/);
});

test('a reading is cached', async () => {
  const { requests } = await chat(answers(READING));
  expect(await analyze(STORY)).toEqual(await analyze(STORY));
  expect(requests).toHaveLength(1);
});

test('the model plans, writes a scene and refines', async () => {
  const longer = { ...FIGURE_EXAMPLE, steps: [...FIGURE_EXAMPLE.steps, { stepTitle: 'Recap', instruction: 'Half.' }] };
  await chat(answers(PLAN), answers(FIGURE_EXAMPLE), answers(longer));
  const { spec, report } = await generate(await analyze('why sails are triangles'));
  expect([spec.author, report.status]).toEqual(['model', 'proved']);
  expect((await refine(spec, 'add a recap')).changes).toEqual(['Added step "Recap".']);
});

test('a batch has the model list the problems in a picture, and read the one that the tutor declines', async () => {
  const { requests } = await chat(answers({ problems: [{ problem: STORY }, { problem: '2x = 8' }] }), answers(READING));
  const { run } = textbook({ 'a.png': readFileSync('test/fixtures/input/fraction.png') });
  expect((await run({ engine: 'auto' })).lines).toMatchObject([{ values: ['84'], proof: 'proved' }, { values: ['4'] }]);
  expect(requests).toHaveLength(2);
});
