import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { analyze } from '../../src/commands/analyze.js';
import { isPublicAddress } from '../../src/input/web/addresses.js';
import { type FetchOptions, fetchPage } from '../../src/input/web.js';

const ARTICLE = `<html><head><title>Squares</title></head><body><nav><a href="/">Home 1+1</a></nav><article><h1>Squares</h1>
<p>Solve <span class="katex"><math><msup><mi>x</mi><mn>2</mn></msup><mo>&lt;</mo><mn>9</mn></math><span aria-hidden="true">x2</span></span>
and <script type="math/tex">\\frac{y}{2}=1</script>.</p></article><footer>Legal</footer></body></html>`;
const HTML = { 'content-type': 'text/html' };
let port = 0;
const ROUTES: Record<string, (response: ServerResponse) => unknown> = {
  '/article': (response) => response.writeHead(200, { ...HTML, 'content-encoding': 'gzip' }).end(gzipSync(ARTICLE)),
  '/greek': (response) =>
    response.writeHead(200, { 'content-type': 'text/plain; charset=iso-8859-7' }).end(Buffer.from('2\xf0r', 'latin1')),
  '/moved': (response) => response.writeHead(302, { location: '/article' }).end(),
  '/loop': (response) => response.writeHead(302, { location: '/loop' }).end(),
  '/to-file': (response) => response.writeHead(302, { location: 'file:///nothing' }).end(),
  '/to-inner': (response) => response.writeHead(302, { location: `http://inner.test:${port}/article` }).end(),
  '/zip': (response) => response.writeHead(200, { 'content-type': 'application/zip' }).end('PK'),
  '/bomb': (response) =>
    response.writeHead(200, { ...HTML, 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(11 * 1024 * 1024))),
  '/stall': (response) => response.writeHead(200, HTML).write('<p>'),
  '/scripted': (response) =>
    response.writeHead(200, HTML).end('<title>Intro to slope-intercept form (video) | A site</title><div></div>'),
  '/forum': (response) =>
    response
      .writeHead(200, HTML)
      .end('<h1>How do I solve 2x<sup>2</sup> - 8 = 0?</h1><p>I am stuck. Why is 2 + 2 no help?</p>'),
  '/empty': (response) => response.writeHead(200, HTML).end('<html><body><script>start()</script></body></html>'),
};
const requests: string[] = [];
const server = createServer(({ url = '', headers }, response) => {
  requests.push(`${headers.host?.split(':')[0]}${url}`);
  (ROUTES[url] ?? (() => response.writeHead(404).end()))(response);
});
beforeAll(async () => {
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  port = (server.address() as AddressInfo).port;
});
afterAll(() => {
  server.closeAllConnections();
  server.close();
});

// Every name resolves to this test's own server, so not even a broken guard could reach anything else.
const resolve = async (): Promise<string[]> => ['127.0.0.1'];
const get = (path: string, options: FetchOptions = {}) =>
  fetchPage(`http://school.test:${port}${path}`, { resolve, ...options });

test('the article is kept with its maths, after a redirect', { timeout: 20_000 }, async () => {
  const page = await get('/moved');
  expect(page).toMatchObject({
    url: `http://school.test:${port}/article`,
    title: 'Squares',
    text: expect.stringContaining('Solve x^2 < 9 and y/2 = 1.'),
  });
  expect(page).not.toMatchObject({ text: expect.stringMatching(/Home|Legal/) });
});

const lessonAt = (path: string) =>
  analyze({ url: `http://school.test:${port}${path}` }, { resolve, engine: 'builtin' });

test('a page whose text gives no lesson is taken by its title or heading', async () => {
  expect(await lessonAt('/scripted')).toMatchObject({ conceptTitle: 'Slope-intercept form' });
  expect(await lessonAt('/forum')).toMatchObject({
    answer: { values: ['-2', '2'] },
    notices: [expect.stringContaining('heading')],
  });
  await expect(lessonAt('/empty')).rejects.toMatchObject({
    code: 'unreadable',
    message: expect.stringMatching(/no text/),
  });
});

test('the character set of the reply is used', async () => expect(await get('/greek')).toMatchObject({ text: '2πr' }));

test.each([
  ['/missing', 'not-found', /404/],
  ['/zip', 'bad-input', /application\/zip/],
  ['/loop', 'network', /redirects/],
  ['/to-file', 'bad-input', /not an http/],
  ['/bomb', 'limit-exceeded', /10 MB/],
])('%s fails as %s', async (path, code, message) => {
  await expect(get(path)).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
});

test('a reply that stalls times out', () =>
  expect(get('/stall', { timeoutMs: 200 })).rejects.toMatchObject({ code: 'timeout' }));
test('a cancelled fetch says so', () =>
  expect(get('/stall', { signal: AbortSignal.abort() })).rejects.toMatchObject({ code: 'cancelled' }));

test.each([
  ['www.youtube.com', '/watch?v=abc', true],
  ['youtu.be', '/abc', true],
  ['youtube.com.test', '/watch?v=abc', false],
])('%s%s is a video: %s', async (host, path, isVideo) => {
  expect('video' in (await fetchPage(`http://${host}:${port}${path}`, { resolve }).catch(() => ({})))).toBe(isVideo);
});

test('publicOnly refuses loopback, by name or number, before connecting', async () => {
  requests.length = 0;
  for (const host of ['school.test', '127.0.0.1', '2130706433']) {
    await expect(fetchPage(`http://${host}:${port}/article`, { resolve, publicOnly: true })).rejects.toMatchObject({
      code: 'forbidden',
    });
  }
  expect(requests).toEqual([]);
});

test('publicOnly checks each redirect, and connects to the address that it checked', async () => {
  requests.length = 0;
  const asked: string[] = [];
  const noting = (host: string): Promise<string[]> => {
    asked.push(host);
    return resolve();
  };
  await expect(
    get('/to-inner', { publicOnly: true, resolve: noting, isPublic: () => asked.at(-1) === 'school.test' }),
  ).rejects.toMatchObject({ code: 'forbidden' });
  expect(asked).toEqual(['school.test', 'inner.test']);
  expect(requests).toEqual(['school.test/to-inner']);
});

test.each([
  ['172.31.0.1', false],
  ['172.32.0.1', true],
  ['10.1.2.3', false],
  ['169.254.1.1', false],
  ['100.64.0.1', false],
  ['0.0.0.0', false],
  ['::1', false],
  ['::ffff:10.0.0.1', false],
  ['fd00::1', false],
  ['fe80::1', false],
  ['2002:a00:1::', false],
  ['2a00::1', true],
])('%s is public: %s', (address, expected) => expect(isPublicAddress(address)).toBe(expected));
