import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type BatchOptions, batch } from '../../src/commands/batch/batch.js';
import { readManifest } from '../../src/commands/batch/manifest.js';
import { scratchFolder } from '../support/cli.js';

export const equations = (count: number): string =>
  Array.from({ length: count }, (_, at) => JSON.stringify({ problem: `Solve x + ${at + 1} = 90` })).join('\n');

export const manifestIn = (course: string) => readManifest(readFileSync(join(course, 'manifest.jsonl'), 'utf8'));

/** Each file that a teacher sees in a folder, with what changes if it is written again. */
export function stamps(folder: string): Map<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => name.replaceAll('\\', '/'));
  return new Map(
    names.sort().flatMap((name) => {
      const stats = statSync(join(folder, name));
      return stats.isFile() && !name.startsWith('.stepwise/') ? [[name, `${stats.ino} ${stats.mtimeMs}`] as const] : [];
    }),
  );
}

/** A folder "book" with these files, beside the place for its "course". */
export function textbook(files: Record<string, string | Uint8Array>) {
  const cwd = scratchFolder();
  const [book, course] = [join(cwd, 'book'), join(cwd, 'course')];
  const write = (name: string, content: string | Uint8Array): void => {
    mkdirSync(dirname(join(book, name)), { recursive: true });
    writeFileSync(join(book, name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const run = (options: Partial<BatchOptions> = {}) => batch(book, { output: course, engine: 'builtin', ...options });
  return { cwd, book, course, write, run };
}
