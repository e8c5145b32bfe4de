import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/support/package-files.js';
import { BIN, scratchFolder, stepwise } from '../support/cli.js';
import { agentOn, type Launch, stdioAgent } from '../support/mcp.js';
import { HEAVY, RIGHT } from './fixtures.js';

async function start(launch: Launch) {
  const agent = await stdioAgent(launch);
  onTestFinished(agent.close);
  return agent;
}

const line = (id: number, method: string, params?: object): string =>
  JSON.stringify({ jsonrpc: '2.0', id, method, params });
const GREETING = line(1, 'initialize', {
  protocolVersion: '2025-11-25',
  capabilities: {},
  clientInfo: { name: 'pipe', version: '1' },
});

test('stdout holds only protocol, bad lines are answered, and closing stdin ends even heavy work', async () => {
  const heavy = line(4, 'tools/call', { name: 'verify', arguments: { yaml: HEAVY } });
  const stdin = [GREETING, 'not json', '', '{"id":2}', heavy, line(3, 'ping')].join('\r\n');
  const { status, stdout } = await stepwise(['serve', '--stdio'], { cwd: scratchFolder(), stdin });
  const replies = stdout
    .trimEnd()
    .split('\n')
    .map((text) => JSON.parse(text));
  expect(new Map(replies.map(({ id, error }) => [id, error?.code]))).toEqual(
    new Map([
      [1, undefined],
      [null, -32700],
      [2, -32600],
      [3, undefined],
    ]),
  );
  expect(status).toBe(0);
});

test('ping and quick calls are answered during a heavy check, which sends progress and can be cancelled', async () => {
  const agent = await start({ cwd: scratchFolder() });
  const stop = new AbortController();
  const { promise: progressed, resolve } = deferred();
  const heavy = agent.call('verify', { yaml: HEAVY }, { signal: stop.signal, onprogress: resolve }).then(
    () => 'finished',
    () => 'cancelled',
  );
  await progressed;
  await agent.client.ping();
  expect((await agent.call('verify', { claim: '1 + 1 = 2' })).data.status).toBe('proved');
  stop.abort();
  expect(await heavy).toBe('cancelled');
});

function deferred(): { promise: Promise<unknown>; resolve: (value: unknown) => void } {
  let resolve = (_: unknown): void => {};
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}

test('config.json names the server, and a call times out while it works or waits', async () => {
  const cwd = scratchFolder();
  const config = {
    mcp_server_name: 'Mine',
    mcp_server_url: 'stdio://',
    max_requests: '1',
    total_timeout: '1.5',
    yaml_must_have: [],
  };
  for (const [name, text] of Object.entries({
    'config.json': `\ufeff${JSON.stringify(config)}`,
    'heavy.yaml': HEAVY,
    'right.yaml': RIGHT,
  })) {
    writeFileSync(join(cwd, name), text);
  }
  const agent = await start({ cwd, args: ['--config', 'config.json'] });
  const check = async (filename: string) => (await agent.call('check_symbolic_math', { filename })).data;
  expect(agent.client.getServerVersion()?.name).toBe('Mine');
  expect(await Promise.all([check('heavy.yaml'), check('right.yaml')])).toEqual(
    ['heavy.yaml', 'right.yaml'].map((filename) => ({
      status: 'Tool call has timed out!',
      filename,
      result: 'TIMEOUT ERROR!',
    })),
  );
  // With one call at a time, this can pass only once the heavy work has really been stopped.
  await expect.poll(async () => (await check('right.yaml')).result, { timeout: 30_000 }).toBe('Math proofs are valid');
});

test.each(['the data folder', 'the temp folder'])(
  'an unwritable library gives way to %s, and the reply says so',
  async (place) => {
    const [cwd, spare] = [scratchFolder(), scratchFolder()];
    // A file in the way stops every user, which permissions would not.
    const blocked = join(cwd, 'proofs');
    writeFileSync(blocked, '');
    const [home, temp] = place === 'the data folder' ? [spare, cwd] : [blocked, spare];
    const agent = await start({
      cwd,
      env: { HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home, TMPDIR: temp, TEMP: temp },
    });
    const { data, text } = await agent.call('make_lesson', { lesson: '007' });
    expect([String(data.path).startsWith(spare), existsSync(String(data.path))]).toEqual([true, true]);
    expect(text).toContain(`cannot be written, so lessons are saved in ${dirname(String(data.path))}`);
  },
);

test('a host with MCP Apps gets the page outside what the model reads', async () => {
  const agent = await start({
    cwd: scratchFolder(),
    capabilities: { extensions: { 'io.modelcontextprotocol/ui': {} } },
  });
  const { _meta, data } = await agent.call('make_lesson', { lesson: '007' });
  expect(_meta?.['stepwise/page']).toBe(readFileSync(String(data.path), 'utf8'));
});

const blocks = [
  ...readFileSync(packagePath('README.md'), 'utf8').matchAll(/^### (.+)\n[^#]*?```(json|toml|sh)\n([^`]+)```/gm),
];

function launchIn(language: string, text: string): { command: string; args: string[] } {
  if (language === 'json') return JSON.parse(text).mcpServers.stepwise;
  const value = (key: string) => JSON.parse(new RegExp(`^${key} = (.+)$`, 'm').exec(text)![1]!);
  if (language === 'toml') return { command: value('command'), args: value('args') };
  const [command, ...args] = text.split(' -- ')[1]!.trim().split(' ');
  return { command: command!, args };
}

test.each(['Claude Desktop', 'Claude Code', 'Cursor', 'Codex'])(
  "the README's command for %s starts a server",
  async (host) => {
    const [, , language, text] = blocks.find((block) => block[1]!.includes(host))!;
    // As npm's global install puts it on the path.
    const cwd = scratchFolder();
    symlinkSync(BIN, join(cwd, 'stepwise'));
    const env = { PATH: [cwd, dirname(process.execPath)].join(delimiter) };
    const agent = await agentOn(new StdioClientTransport({ ...launchIn(language!, text!), cwd, env }));
    onTestFinished(agent.close);
    expect(agent.client.getServerVersion()?.name).toBe('stepwise');
  },
);
