import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const read = (path: string): string => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const filesIn = (folder: string): string[] =>
  readdirSync(new URL(`../../src/${folder}`, import.meta.url)).flatMap((name) =>
    name.endsWith('.ts') ? folder + name : [],
  );
const quotedIn = (text = ''): string[] => [...text.matchAll(/`(.+?)`/g)].map(([, path]) => path as string);

const rows = [
  ...(read('docs/proved.md').split('## What is trusted')[1] ?? '').matchAll(/^\|.+?\| (`.+?) \|.+\| ([\d,]+) \|$/gm),
].map(([, paths = '', size = '']) => {
  const [listed, left] = paths.split(' without ').map(quotedIn);
  const files = (listed ?? []).flatMap((path) => (path.endsWith('/') ? filesIn(path) : path));
  return {
    paths,
    files: files.filter((file) => !left?.includes(posix.basename(file))),
    size: Number(size.replace(',', '')),
  };
});

/** What trusted code may call without trusting it: errors and limits, and the drawing of diagrams. */
const HARMLESS = /^(support\/|spec\/faults\.ts|spec\/diagrams\/|derivation\/report\.ts)/;

test.each(rows)('the size of $paths is as docs/proved.md gives it', ({ files, size }) => {
  const lines = files.reduce((all, file) => all + read(`src/${file}`).split('\n').length - 1, 0);
  expect(Math.abs(lines - size), `It is now ${lines} lines.`).toBeLessThan(size / 10);
});

test('trusted code runs nothing that docs/proved.md leaves out', () => {
  const trusted = rows.flatMap(({ files }) => files);
  const strays = trusted.flatMap((file) =>
    [...read(`src/${file}`).matchAll(/^(?:import|export) (?!type )[^;]*? from '(\.[^']+)\.js';/gm)]
      .map(([, path]) => posix.join(posix.dirname(file), `${path}.ts`))
      .filter((path) => !trusted.includes(path) && !HARMLESS.test(path))
      .map((path) => `${file} imports ${path}`),
  );
  expect(trusted).toContain('kernel/badge.ts');
  expect(strays).toEqual([]);
});
