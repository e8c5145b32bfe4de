import { exec, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished } from 'vitest';
import { cleanEnvironment, scratchFolder } from '../support/cli.js';

const env = cleanEnvironment();
export const shell = async (command: string, cwd: string): Promise<string> =>
  (await promisify(exec)(command, { cwd, env: command.startsWith('npm') ? process.env : env })).stdout;
export const INSTALL = 'npm install --prefer-offline --no-audit --no-fund';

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
export async function expectWorks(command: string, packageFolder: string): Promise<void> {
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
