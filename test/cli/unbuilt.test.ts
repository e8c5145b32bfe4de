import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, scratchFolder } from '../support/cli.js';

test('a command that was installed without its build says what to do', () => {
  const folder = scratchFolder();
  cpSync(dirname(BIN), join(folder, 'bin'), { recursive: true });
  const { status, stderr } = spawnSync(process.execPath, [join(folder, 'bin', 'stepwise.js'), 'list'], {
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([4, expect.stringContaining(`In ${folder}, run "npm ci"`)]);
});
