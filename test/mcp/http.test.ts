import { once } from 'node:events';
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Hono } from 'hono';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../../src/mcp/config.js';
import { buildApp } from '../../src/mcp/http/app.js';
import { type Bound, limitRate } from '../../src/mcp/http/guards.js';
import { type HttpSettings, httpPolicy } from '../../src/mcp/http/policy.js';
import { clientOf } from '../../src/mcp/protocol.js';
import { Service } from '../../src/mcp/service.js';
import { callTool } from '../../src/mcp/tools/index.js';
import { scratchFolder } from '../support/cli.js';
import { httpAgent, httpServer, type Launch } from '../support/mcp.js';
import { lessonWith, RIGHT } from './fixtures.js';

async function ownSite(listener: RequestListener): Promise<number> {
  const site = createServer(listener).listen(0, '127.0.0.1');
  await once(site, 'listening');
  onTestFinished(() => site.close().closeAllConnections());
  return (site.address() as AddressInfo).port;
}

async function start(launch: Launch, headers?: Record<string, string>) {
  const { url, child } = await httpServer(launch);
  onTestFinished(() => void child.kill());
  const agent = await httpAgent(url, headers);
  onTestFinished(agent.close);
  return { url, agent };
}

const LOCAL = { host: '127.0.0.1' };
const OPEN = { host: '0.0.0.0', token: 'secret' };
const PROXIED = { ...LOCAL, token: 'secret', allowHost: ['Maths.example'] };
const authorization = 'Bearer secret';

// These requests go straight to the app: no socket is opened.
test.each<[HttpSettings, string, Record<string, string>, number]>([
  [LOCAL, '/api', { host: 'localhost:7860' }, 200],
  [LOCAL, '/api', { host: '[::1]:7860', origin: 'http://localhost:7860' }, 200],
  [LOCAL, '/api', { host: 'localhost.evil.example' }, 403],
  [LOCAL, '/api', { host: '127.0.0.1.evil.example' }, 403],
  [LOCAL, '/api', { host: '192.0.2.1' }, 403],
  [LOCAL, '/page', { host: 'evil.example', origin: 'http://evil.example' }, 403],
  [LOCAL, '/mcp', { host: 'localhost:7860', origin: 'http://evil.example:7860' }, 403],
  [LOCAL, '/api', { host: 'localhost:7860', origin: 'http://localhost:3000' }, 403],
  [LOCAL, '/api', { host: 'localhost:7860', origin: 'null' }, 403],
  [LOCAL, '/mcp', { host: 'localhost', 'mcp-session-id': 'gone' }, 404],
  [OPEN, '/api', { host: '192.0.2.1', authorization }, 200],
  [OPEN, '/api', { host: '192.0.2.1', authorization: 'Bearer secre' }, 401],
  [OPEN, '/mcp', { host: 'localhost' }, 401],
  [OPEN, '/page', { host: '192.0.2.1' }, 200],
  [OPEN, '/api', { host: 'maths.example', authorization }, 403],
  [PROXIED, '/api', { host: 'maths.example', origin: 'https://maths.example', authorization }, 200],
  [PROXIED, '/api', { host: 'localhost:7860', origin: 'https://maths.example', authorization }, 200],
  [PROXIED, '/api', { host: 'maths.example', origin: 'https://other.example', authorization }, 403],
])('with %j, %s with %j gets %i', async (settings, path, headers, status) => {
  const service = new Service({ workspace: { library: scratchFolder(), publicOnly: true } });
  const route = (at: string) => new Hono().get(at, (context) => context.text('here'));
  const app = buildApp(service, httpPolicy(settings), { open: route('/page'), guarded: route('/api') });
  expect((await app.request(path, { headers })).status).toBe(status);
});

test('a server that other machines can reach needs a token and has a root', () => {
  for (const settings of [OPEN, PROXIED, { ...OPEN, host: '::' }]) {
    expect(() => httpPolicy({ ...settings, token: '' })).toThrow(/needs a token/);
    expect(httpPolicy(settings).root).toBe('.');
  }
  expect(httpPolicy({ host: '::1' })).toMatchObject({ root: undefined, token: undefined });
});

test('past the rate the answer is 429, until Retry-After has passed', async () => {
  let now = 0;
  const app = new Hono<Bound>().use(limitRate(2, () => now)).get('/', (context) => context.text('here'));
  const ask = async (at: number) => {
    now = at;
    const { status, headers } = await app.request('/');
    return [status, headers.get('retry-after')];
  };
  const answers = [await ask(0), await ask(0), await ask(0), await ask(29_000), await ask(30_001)];
  expect(answers).toEqual([
    [200, null],
    [200, null],
    [429, '30'],
    [429, '1'],
    [200, null],
  ]);
});

test('the built server demands its token, keeps to its root, and fetches nothing private', async () => {
  const [cwd, outside] = [scratchFolder(), scratchFolder()];
  const root = join(cwd, 'root');
  for (const folder of ['root/proofs', 'root/set', 'root-too']) mkdirSync(join(cwd, folder), { recursive: true });
  for (const folder of [root, outside, `${root}-too`]) writeFileSync(join(folder, 'a.yaml'), RIGHT);
  writeFileSync(join(outside, 'b.json'), JSON.stringify({ ...lessonWith('1 = 1'), conceptTitle: 'Private' }));
  symlinkSync(outside, join(root, 'door'));
  symlinkSync(join(outside, 'a.yaml'), join(root, 'set', 'a.yaml'));
  symlinkSync(join(outside, 'b.json'), join(root, 'proofs', 'linked.json'));
  const args = ['--http', '--port', '0', '--root', 'root'];
  const { url, agent } = await start({ cwd, args, env: { STEPWISE_TOKEN: 'secret' } }, { authorization });
  await expect(httpAgent(url)).rejects.toThrow(/token/);

  expect((await agent.call('verify', { lesson: 'a.yaml' })).data.status).toBe('proved');
  expect((await agent.call('export', { lesson: '007', output: 'new/b.json' })).data.path).toBe(
    join(root, 'new', 'b.json'),
  );
  for (const [name, given] of [
    ['verify', { lesson: '../root-too/a.yaml' }],
    ['verify', { lesson: 'door/a.yaml' }],
    ['verify', { lesson: 'door/missing.yaml' }],
    ['verify', { lesson: 'set' }],
    ['guide', { lesson: 'linked' }],
    ['refine', { lesson: 'linked', feedback: 'dark mode' }],
    ['make_lesson', { file: join(outside, 'a.yaml') }],
    ['make_lesson', { lesson: pathToFileURL(join(outside, 'b.json')).href }],
    ['analyze_concept_from_image', { image_input: join(outside, 'a.png') }],
    ['import', { path: 'proofs' }],
    ['export', { lesson: '007', output: 'door/new/c.json' }],
  ] as const) {
    expect((await agent.call(name, given)).text, JSON.stringify(given)).toMatch(/^Error \(forbidden\)/);
  }
  expect((await agent.call('check_symbolic_math', { filename: 'door/a.yaml' })).data.result).toBe(
    'FILE CANNOT BE READ!',
  );
  expect((await agent.call('check_symbolic_math_parallel', { dir_path: join(root, 'set') })).data.result).toBe(
    'FILE CANNOT BE READ!',
  );
  expect((await agent.call('list')).text).not.toContain('Private');
  await expect(agent.client.readResource({ uri: 'stepwise://lesson/door%2Fb.json' })).rejects.toThrow(/outside/);
  expect(readdirSync(outside)).toEqual(['a.yaml', 'b.json']);

  let visits = 0;
  const port = await ownSite((_, response) => response.end(String(++visits)));
  expect((await agent.call('make_lesson', { url: `http://127.0.0.1:${port}/` })).text).toMatch(/forbidden.*loopback/);
  expect(visits).toBe(0);
});

test('a redirect to a private address is refused too', async () => {
  const visited: unknown[] = [];
  const port: number = await ownSite(({ url }, response) => {
    visited.push(url);
    if (url === '/moved') response.writeHead(302, { location: `http://inner.test:${port}/page` }).end();
    else response.writeHead(200, { 'content-type': 'text/html' }).end('<p>Solve 2x + 3 = 11</p>');
  });
  // Both names lead to the site above, under two spellings of its address, of which one counts as public.
  const network = {
    resolve: async (host: string) => [host === 'outer.test' ? '127.0.0.1' : '::ffff:127.0.0.1'],
    isPublic: (address: string) => address === '127.0.0.1',
  };
  const workspace = { library: scratchFolder(), publicOnly: true };
  const analyze = (path: string) =>
    callTool(
      {
        name: 'analyze_concept_from_url',
        args: { url_input: `http://outer.test:${port}${path}` },
        client: clientOf({}),
        workspace,
      },
      { signal: new AbortController().signal, onProgress() {}, ...network },
    );
  await expect(analyze('/moved')).rejects.toMatchObject({ code: 'forbidden' });
  expect(visited).toEqual(['/moved']);
  expect((await analyze('/page')).structuredContent).toMatchObject({ answer: { values: ['4'] } });
});

function configWith(fields: object): string {
  const file = join(scratchFolder(), 'config.json');
  writeFileSync(
    file,
    JSON.stringify({
      mcp_server_name: 'Mine',
      mcp_server_url: 'stdio://x',
      max_requests: 2,
      total_timeout: 60,
      ...fields,
    }),
  );
  return file;
}

test.each([
  ['stdio://anything', undefined],
  ['http://localhost:8753', { host: 'localhost', port: 8753, path: '/mcp' }],
  ['https:///maths/', { host: '127.0.0.1', port: 443, path: '/maths' }],
  ['http://:81/', { host: '127.0.0.1', port: 81, path: '/mcp' }],
])('the address %s', (mcp_server_url, expected) =>
  expect(readConfig(configWith({ mcp_server_url })).http).toEqual(expected),
);

test.each([
  ['mcp_server_name', ' '],
  ['mcp_server_url', 'ftp://x'],
  ['max_requests', 1.5],
  ['max_requests', true],
  ['total_timeout', '0'],
  ['total_timeout', undefined],
])('%s may not be %j', (path, value) => {
  expect(() => readConfig(configWith({ [path]: value }))).toThrow(
    expect.objectContaining({ faults: [expect.objectContaining({ path })] }),
  );
});

test("a busy port is an error, except that the configuration file's gives way to a free one", async () => {
  const [cwd, port] = [scratchFolder(), await ownSite(() => {})];
  await expect(httpServer({ cwd, args: ['--http', '--port', `${port}`] })).rejects.toThrow(/port is in use/);
  const { url, agent } = await start({
    cwd,
    args: ['--config', configWith({ mcp_server_url: `http://127.0.0.1:${port}/maths` })],
  });
  expect([url.endsWith('/maths'), url.includes(`:${port}/`), agent.client.getServerVersion()?.name]).toEqual([
    true,
    false,
    'Mine',
  ]);
});
