import { spawn } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { packagePath } from '../../src/support/package-files.js';

export const BIN = packagePath('bin', 'stepwise.js');

/** A folder that is removed when the test ends. */
export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'stepwise-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The environment without the developer's key, library or desktop. */
export const cleanEnvironment = (extra: Record<string, string> = {}): Record<string, string> => ({
  ...(Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(GEMINI_|GOOGLE_|STEPWISE_|NODE_EXTRA_CA|BROWSER$)|DISPLAY$/.test(name),
    ),
  ) as Record<string, string>),
  STEPWISE_CACHE_DIR: process.env.STEPWISE_CACHE_DIR ?? '',
  ...extra,
});

export interface Run {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the built command line. */
export function stepwise(
  args: readonly string[],
  { cwd, stdin = '', env }: { cwd: string; stdin?: string | Buffer; env?: Record<string, string> },
): Promise<Run> {
  const child = spawn(process.execPath, [BIN, ...args], { cwd, env: cleanEnvironment(env) });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  child.stdin.on('error', () => {}).end(stdin);
  return new Promise((resolve, reject) =>
    child.on('error', reject).on('close', (status) => resolve({ status, ...output })),
  );
}
