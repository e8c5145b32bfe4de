import { createServer, request } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { PDFDocument } from '@cantoo/pdf-lib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { analyze } from '../../src/index.js';
import { proxyFor } from '../../src/support/proxy.js';
import { textbook } from '../batch/setup.js';
import { answers } from '../support/chat-stand-in.js';
import { fails, type Reply, says } from '../support/gemini-stand-in.js';
import { serve } from '../support/web-server.js';
import { chat, gemini, PLAN, READING, STORY } from './setup.js';

const QUICK = { retryDelay: 0.001, cache: false };

test.each([
  [503, 'UNAVAILABLE'],
  [429, 'RESOURCE_EXHAUSTED'],
])('a lasting %i with no details gives way to the next model, which is then asked first', async (code, status) => {
  const busy = fails(code, status, 'Try later.');
  const { requests } = await gemini((response, request) =>
    (/lite/.test(request.model) ? says(PLAN) : busy)(response, request),
  );
  for (const _ of [1, 2]) await analyze(STORY, QUICK);
  expect(requests.map(({ model }) => /lite/.test(model))).toEqual([false, false, false, false, true, true]);
});

test.each([
  [
    'quota-spent',
    /Raise the cap/,
    fails(429, 'RESOURCE_EXHAUSTED', 'Your project has exceeded its monthly spending cap.'),
  ],
  ['model-unavailable', /your region/, fails(400, 'FAILED_PRECONDITION', 'User location is not supported.')],
])('%s is not waited for: %s', async (code, hint, reply) => {
  const { requests } = await gemini(reply);
  await expect(analyze(STORY, QUICK)).rejects.toMatchObject({ code, hint: expect.stringMatching(hint) });
  expect(requests).toHaveLength(1);
});

test.each([
  'https://music.youtube.com/watch?v=abcdefghijk&list=x',
  'youtu.be/abcdefghijk?si=1',
  'https://m.youtube.com/shorts/abcdefghijk/',
  'https://www.youtube-nocookie.com/embed/abcdefghijk',
])('%s goes in the one accepted form', async (url) => {
  const { requests } = await gemini(says(PLAN));
  await analyze({ url });
  expect(requests[0]?.body.contents[0]?.parts[0]?.fileData?.fileUri).toBe(
    'https://www.youtube.com/watch?v=abcdefghijk',
  );
});

test('a scan goes a few pages at a time, and a page that is blocked costs no other', async () => {
  // Each page's width tells the stand-in its number.
  const scan = await PDFDocument.create();
  for (let page = 1; page <= 6; page++) scan.addPage([400 + page, 400]).drawCircle({ x: 200, y: 200, size: 150 });
  const sent: number[][] = [];
  let blockedPage = 2;
  const reads: Reply = async (response, request) => {
    const pdf = await PDFDocument.load(request.body.contents[0]?.parts[0]?.inlineData?.data ?? '');
    const pages = pdf.getPages().map((page) => page.getWidth() - 400);
    sent.push(pages);
    const problems = pages.map((page, at) => ({ page: at + 1, problem: `Solve x + 1 = ${page + 1}` }));
    says({ problems }, pages.includes(blockedPage) ? 'RECITATION' : 'STOP')(response, request);
  };
  await gemini(reads);
  const { run } = textbook({ 'scan.pdf': await scan.save() });
  const outcomes = async () =>
    (await run({ engine: 'auto' })).lines.map(({ page, values, code }) => `${page} ${values ?? code}`);
  expect(await outcomes()).toEqual(['1 1', '2 blocked', '3 3', '4 4', '5 5', '6 6']);
  expect(sent.splice(0)).toEqual([[1, 2, 3, 4], [1], [2], [3], [4], [5, 6]]);
  blockedPage = 0;
  expect(await outcomes()).toEqual(['1 1', '2 2', '3 3', '4 4', '5 5', '6 6']);
  expect(sent).toEqual([[1, 2, 3, 4]]);
});

function setProxies(settings: Record<string, string>): void {
  for (const name of Object.keys(process.env).filter((each) => /_proxy$/i.test(each))) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** A proxy that passes everything to one loopback server, whatever the name, and notes what it was asked. */
async function proxyTo(target: string, variable: string): Promise<string[]> {
  const [seen, port] = [[] as string[], Number(new URL(target).port)];
  const server = createServer((incoming, response) => {
    const { method, url = '', headers } = incoming;
    seen.push(`${method} ${url}`);
    const { pathname, search } = new URL(url);
    const onward = request({ host: '127.0.0.1', port, path: pathname + search, method, headers });
    incoming
      .pipe(onward)
      .on('response', (reply) => reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers)));
  }).on('connect', ({ url, headers }, socket) => {
    seen.push(`CONNECT ${url}${headers['proxy-authorization'] ? ' signed in' : ''}`);
    if (url?.endsWith(':443')) return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    socket.on('error', () => {}).write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(port, '127.0.0.1').on('error', () => {})).pipe(socket);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  setProxies({ [variable]: `http://pupil:secret@127.0.0.1:${(server.address() as AddressInfo).port}` });
  return seen;
}

test.each([
  ['https://maths.test', { HTTPS_PROXY: 'http://proxy.test:3128' }, 'http://proxy.test:3128/'],
  ['https://maths.test', { https_proxy: 'proxy.test:3128' }, 'http://proxy.test:3128/'],
  ['http://maths.test', { HTTPS_PROXY: 'http://proxy.test:3128' }, undefined],
  ['https://a.maths.test', { HTTPS_PROXY: 'http://proxy.test', NO_PROXY: 'other.test, .maths.test' }, undefined],
  ['http://localhost:11434', { HTTP_PROXY: 'http://proxy.test' }, undefined],
  ['https://maths.test', { ALL_PROXY: 'socks5://proxy.test' }, undefined],
])('%s with %j has the proxy %s', (url, settings, proxy) => {
  setProxies(settings);
  expect(proxyFor(new URL(url))?.href).toBe(proxy);
});

test('both engines go through the proxy', async () => {
  const google = await proxyTo((await gemini(says(READING))).url, 'HTTP_PROXY');
  vi.stubEnv('GOOGLE_GEMINI_BASE_URL', 'http://gemini.test');
  await analyze(STORY);
  const other = await proxyTo((await chat(answers(READING))).env.STEPWISE_MODEL_URL, 'HTTP_PROXY');
  vi.stubEnv('STEPWISE_MODEL_URL', 'http://model.test/v1');
  await analyze(STORY);
  expect([google, other]).toEqual([
    [expect.stringMatching(/^POST http:\/\/gemini.test\/v1beta/)],
    ['POST http://model.test/v1/chat/completions'],
  ]);
});

test("HTTPS asks for a tunnel, and a refusal does not quote the proxy's password", async () => {
  const seen = await proxyTo((await chat(answers(READING))).env.STEPWISE_MODEL_URL, 'HTTPS_PROXY');
  vi.stubEnv('STEPWISE_MODEL_URL', 'https://model.test/v1');
  for (const problem of [STORY, { url: 'https://maths.test/' }]) {
    const error = await analyze(problem, { retryDelay: 0.001 }).catch((thrown) => thrown);
    expect([error.code, error.message]).toEqual(['network', expect.stringMatching(/Proxy.*403/)]);
    expect(JSON.stringify(error)).not.toContain('secret');
  }
  expect(new Set(seen)).toEqual(new Set(['CONNECT model.test:443 signed in', 'CONNECT maths.test:443 signed in']));
});

test('a page comes through the proxy, which under the guard gets only an address that was checked', async () => {
  const seen = await proxyTo((await serve('text/plain', 'Solve 2x = 8')).url, 'HTTP_PROXY');
  const page = { url: 'http://maths.test/sheet' };
  const guarded = { publicOnly: true, resolve: async () => ['127.0.0.1'] };
  await expect(analyze(page, guarded)).rejects.toMatchObject({ code: 'forbidden' });
  for (const options of [{}, { ...guarded, isPublic: () => true }])
    expect((await analyze(page, options)).answer?.values).toEqual(['4']);
  expect(seen).toEqual(['GET http://maths.test/sheet', 'CONNECT 127.0.0.1:80 signed in']);
});
