import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { BIN, cleanEnvironment } from '../support/cli.js';
import { equations, manifestIn, stamps, textbook } from './setup.js';

const disk = vi.hoisted(() => ({ writesLeft: Number.POSITIVE_INFINITY }));

// A full disk takes part of a write, and then refuses.
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const filling = (write: typeof fs.writeFileSync) => (path: string, content: string | Buffer) => {
    if (disk.writesLeft-- > 0) return write(path, content);
    write(path, content.slice(0, 40));
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  };
  return { ...fs, writeFileSync: filling(fs.writeFileSync), appendFileSync: filling(fs.appendFileSync) };
});

async function expectToResume({ course, run }: ReturnType<typeof textbook>, total: number): Promise<void> {
  const finished = [...stamps(course)].filter(([name]) => /^a\/.*\.html$/.test(name));
  expect(finished.length).toBeGreaterThan(0);
  expect(finished.length).toBeLessThan(total);
  for (const [name] of finished) expect(readFileSync(join(course, name), 'utf8')).toMatch(/<\/html>\n$/);
  expect((await run()).counts.done).toBe(total);
  const after = stamps(course);
  expect(finished.filter(([name, stamp]) => after.get(name) !== stamp)).toEqual([]);
  expect([after.size, manifestIn(course).length]).toEqual([2 * total + 2, total]);
}

test.each([
  ['SIGINT', 130],
  ['SIGKILL', null],
] as const)('after %s the same command goes on where it stopped', async (signal, status) => {
  const book = textbook({ 'a.jsonl': equations(120) });
  const child = spawn(process.execPath, [BIN, 'batch', 'book', '-o', 'course'], {
    cwd: book.cwd,
    env: cleanEnvironment(),
    stdio: 'ignore',
  });
  const pages = join(book.course, 'a');
  await vi.waitUntil(() => existsSync(pages) && readdirSync(pages).length > 4, { timeout: 100_000, interval: 5 });
  child.kill(signal);
  expect((await once(child, 'close'))[0]).toBe(status);
  if (signal === 'SIGKILL') writeFileSync(join(pages, '.x.html.0000.stepwise-partial'), '<!DOC');
  await expectToResume(book, 120);
});

// After the reading, a problem is three writes: its MathSpec, its page and its line in the journal.
test.each([7, 8, 9])('a disk that is full after %i writes loses nothing', async (writes) => {
  const book = textbook({ 'a.jsonl': equations(4) });
  disk.writesLeft = writes;
  await expect(book.run()).rejects.toMatchObject({ code: 'disk', message: expect.stringContaining('disk is full') });
  disk.writesLeft = Number.POSITIVE_INFINITY;
  await expectToResume(book, 4);
});
