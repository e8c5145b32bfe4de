import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { batch, importLessons } from '../../src/index.js';
import { packagePath } from '../../src/support/package-files.js';
import { scratchFolder } from '../support/cli.js';

test('lessons link to the index and to each other, past what was declined and as the input changes', async () => {
  const [input, output] = [scratchFolder(), scratchFolder()];
  const linksOf = (page: string): string[] =>
    [...readFileSync(join(output, page), 'utf8').matchAll(/<a rel=\w+ href="([^"]+)"/g)].map(([, address]) =>
      posix.join(posix.dirname(page), decodeURIComponent(address!)),
    );
  writeFileSync(join(input, 'a.txt'), '1. Solve 2x = 2\n2. Paint 3 zebras 4 times.');
  writeFileSync(join(input, 'b c.txt'), '1. Solve 2x = 4');
  await batch(input, { output, engine: 'builtin' });
  expect([linksOf('a/1.html'), linksOf('b c/1.html')]).toEqual([
    ['index.html', 'b c/1.html'],
    ['index.html', 'a/1.html'],
  ]);
  writeFileSync(join(input, 'a.txt'), '1. Solve 2x = 2\n2. Solve 2x = 6');
  expect((await batch(input, { output, engine: 'builtin' })).reused).toBe(2);
  expect(linksOf('b c/1.html')).toEqual(['index.html', 'a/2.html']);
  const { imported } = await importLessons(join(output, 'a/2.html'), { library: scratchFolder() });
  expect(imported[0]).not.toHaveProperty('editsDropped');
});

test.each(['commands/batch', 'page/player', 'input'])('src/%s has no circle of imports', (folder) => {
  const root = packagePath('src', folder).replaceAll('\\', '/');
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.ts'));
  const waiting = new Map(
    files.map((name) => {
      const path = posix.join(root, name);
      const imports = [...readFileSync(path, 'utf8').matchAll(/'(\.[^']+)\.js'/g)];
      return [path, imports.map(([, target]) => posix.join(posix.dirname(path), `${target}.ts`))];
    }),
  );
  for (const _ of files)
    for (const [path, imports] of waiting) if (!imports.some((other) => waiting.has(other))) waiting.delete(path);
  expect([...waiting.keys()]).toEqual([]);
});
