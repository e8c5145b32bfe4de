import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/support/package-files.js';
import { scratchFolder } from '../support/cli.js';
import { expectWorks, INSTALL, shell } from './installed.js';

test('a git URL installs a working command, and a library with types', async () => {
  const project = join(scratchFolder(), 'project');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  await shell(`${INSTALL} "git+${pathToFileURL(packagePath())}"`, project);
  await expectWorks(join(project, 'node_modules', '.bin', 'stepwise'), join(project, 'node_modules', 'stepwise-math'));

  const program = [
    "import { analyze, checkClaim, generate, type MathSpec } from 'stepwise-math';",
    "const spec: MathSpec = await analyze('2x + 3 = 11');",
    "console.log((await generate(spec)).report.status, checkClaim('x + x = x^2').status);",
  ];
  writeFileSync(join(project, 'use.ts'), program.join('\n'));
  const types = `--typeRoots "${packagePath('node_modules', '@types')}" --types node`;
  await shell(
    `node "${packagePath('node_modules', 'typescript', 'bin', 'tsc')}" --strict --module nodenext ${types} use.ts`,
    project,
  );
  expect(await shell('node use.js', project)).toBe('proved refuted\n');
});
