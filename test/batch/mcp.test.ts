import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/cli.js';
import { stdioAgent } from '../support/mcp.js';
import { textbook } from './setup.js';

test('an agent makes a course and packs it, within the root', async () => {
  const { cwd, book } = textbook({ 'a.md': '1. 2x = 8\n2. Solve the heat equation on 2 tori' });
  const agent = await stdioAgent({ cwd, args: ['--stdio', '--root', cwd] });
  onTestFinished(agent.close);
  expect((await agent.call('batch', { paths: 'book', dry_run: true })).data).toMatchObject({
    status: 'dry-run',
    modelCalls: 2,
  });

  const { data } = await agent.call('batch', { paths: ['book'], output: 'course' });
  expect(data).toMatchObject({
    status: 'finished',
    index: join(cwd, 'course', 'index.html'),
    counts: { done: 1, declined: 1 },
    lines: [{ source: 'a.md', line: 2, status: 'declined' }],
  });
  const { path } = (await agent.call('export', { lesson: 'course', format: 'scorm' })).data;
  expect([path, existsSync(String(path))]).toEqual([join(cwd, 'proofs', 'exports', 'book.zip'), true]);

  const elsewhere = scratchFolder();
  expect((await agent.call('batch', { paths: 'book', output: elsewhere })).text).toContain('forbidden');
  symlinkSync(elsewhere, join(book, 'link'), 'junction');
  expect((await agent.call('batch', { paths: 'book' })).text).toContain('forbidden');
});
