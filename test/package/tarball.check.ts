import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/support/package-files.js';
import { scratchFolder } from '../support/cli.js';
import { expectWorks, INSTALL, shell } from './installed.js';

test('the tarball holds only what it needs, and works when installed globally', async () => {
  const prefix = scratchFolder();
  const [packed] = JSON.parse(await shell(`npm pack --json --pack-destination "${prefix}"`, packagePath()));
  const files: string[] = packed.files.map(({ path }: { path: string }) => path);
  expect(files).toEqual(expect.arrayContaining(['dist/types/index.d.ts', 'dist/mathspec.schema.json', 'LICENSE']));
  expect(files.filter((file) => !/^(bin|dist|examples)\/|^(package\.json|README\.md|LICENSE)$/.test(file))).toEqual([]);

  await shell(`${INSTALL} --global --prefix "${prefix}" "./${packed.filename}"`, prefix);
  const [bin, lib] = process.platform === 'win32' ? ['', ''] : ['bin', 'lib'];
  await expectWorks(join(prefix, bin, 'stepwise'), join(prefix, lib, 'node_modules', 'stepwise-math'));
});
