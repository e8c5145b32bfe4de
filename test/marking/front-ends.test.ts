import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder, stepwise } from '../support/cli.js';
import { stdioAgent } from '../support/mcp.js';

test('mark takes a file, exits 1 for a mistake, and writes its page', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'working.txt'), '\ufeff2x + 3 = 11\r\n  -3   -3\r\n2x = 14\r\n');
  const { status, stdout } = await stepwise(['mark', '--file', 'working.txt', '--json', '-o', 'marked.html'], { cwd });
  const { lines, path } = JSON.parse(stdout);
  expect([status, lines.map(({ verdict }: { verdict: string }) => verdict)]).toEqual([
    1,
    ['given', 'follows', 'wrong'],
  ]);
  expect(readFileSync(path, 'utf8')).toContain('kept the sign when moving a term');
  expect(await stepwise(['mark', '-x = 3, x = -3'], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Right.'),
  });
});

test('practice replaces its own file, but no other', async () => {
  const cwd = scratchFolder();
  const write = (name: string) => stepwise(['practice', 'x + 7 = 12', '-n', '2', '-o', name], { cwd });
  writeFileSync(join(cwd, 'marks.csv'), 'name,mark\n');
  expect([(await write('set.csv')).status, (await write('set.csv')).status, (await write('marks.csv')).status]).toEqual(
    [0, 0, 2],
  );
  expect(readFileSync(join(cwd, 'marks.csv'), 'utf8')).toBe('name,mark\n');
});

test('an agent marks working and makes practice', async () => {
  const cwd = scratchFolder();
  const agent = await stdioAgent({ cwd });
  onTestFinished(() => agent.client.close());
  const marked = await agent.call('mark', { text: '3(x + 2) = 15\n3x + 2 = 15' });
  expect([marked.isError, marked.data.status, marked.text]).toEqual([
    undefined,
    'wrong',
    expect.stringContaining('It should be: 3x + 6 = 15'),
  ]);
  const { data } = await agent.call('practice', { like: 'two-step equations', count: 3, format: 'print' });
  expect([(data.problems as unknown[]).length, existsSync(String(data.path))]).toEqual([3, true]);
});
