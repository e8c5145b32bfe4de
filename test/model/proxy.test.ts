import { createServer, request } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { analyze } from '../../src/index.js';
import { proxyFor } from '../../src/support/proxy.js';
import { answers } from '../support/chat-stand-in.js';
import { says } from '../support/gemini-stand-in.js';
import { serve } from '../support/web-server.js';
import { chat, gemini, READING, STORY } from './setup.js';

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
