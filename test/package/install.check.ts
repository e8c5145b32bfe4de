import { exec, spawn } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/support/package-files.js';
import { cleanEnvironment, scratchFolder } from '../support/cli.js';

const env = cleanEnvironment();
const shell = async (command: string, cwd: string): Promise<string> =>
  (await promisify(exec)(command, { cwd, env: command.startsWith('npm') ? process.env : env })).stdout;
const INSTALL = 'npm install --prefer-offline --no-audit --no-fund';

async function studioUrl(script: string, cwd: string): Promise<string> {
  const server = spawn(process.execPath, [script, 'serve', '--http', '--port', '0'], { cwd, env });
  onTestFinished(() => void server.kill());
  let said = '';
  for await (const text of server.stderr.iterator({ destroyOnReturn: false })) {
    said += text;
    const url = /http:\/\/[\w.]+:\d+/.exec(said)?.[0];
    if (url) return url;
  }
  throw new Error(`The server did not start: ${said}`);
}

/** Uses an installed `stepwise` from a folder that has nothing to do with it. */
async function expectWorks(command: string, packageFolder: string): Promise<void> {
  const cwd = scratchFolder();
  const page = await shell(`"${command}" analyze "prove pythagoras" | "${command}" generate`, cwd);
  expect(readFileSync(page.trim(), 'utf8')).toContain('Proved');

  const client = new Client({ name: 'package-check', version: '1' });
  await client.connect(new StdioClientTransport({ command, args: ['serve', '--stdio'], cwd, env }));
  const reply = await client.callTool({ name: 'analyze_concept_from_text', arguments: { text_input: '2x + 3 = 11' } });
  await client.close();
  expect(JSON.parse((reply.content as { text: string }[])[0]!.text).answer.values).toEqual(['4']);

  const studio = await fetch(await studioUrl(join(packageFolder, 'bin', 'stepwise.js'), cwd));
  expect(studio.status).toBe(200);
  expect(await studio.text()).toMatch(/<title>[^<]*stepwise/i);
}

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

test('a fresh clone installs globally with no `npm ci` first', async () => {
  const prefix = scratchFolder();
  const clone = join(prefix, 'clone');
  await shell(`git clone --quiet "${packagePath()}" clone`, prefix);
  await shell(`${INSTALL} --global --prefix "${prefix}" .`, clone);
  const command = join(prefix, process.platform === 'win32' ? '' : 'bin', 'stepwise');
  expect(await shell(`"${command}" verify --claim "x + x = 2x"`, prefix)).toMatch(/proved/i);
});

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
