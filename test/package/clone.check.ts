import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/support/package-files.js';
import { scratchFolder } from '../support/cli.js';
import { INSTALL, shell } from './installed.js';

test('a fresh clone installs globally with no `npm ci` first', async () => {
  const prefix = scratchFolder();
  const clone = join(prefix, 'clone');
  await shell(`git clone --quiet "${packagePath()}" clone`, prefix);
  await shell(`${INSTALL} --global --prefix "${prefix}" .`, clone);
  const command = join(prefix, process.platform === 'win32' ? '' : 'bin', 'stepwise');
  expect(await shell(`"${command}" verify --claim "x + x = 2x"`, prefix)).toMatch(/proved/i);
});
