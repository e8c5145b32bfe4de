import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BIN, cleanEnvironment } from '../support/cli.js';

/** The built `serve --http`, in a folder of its own. */
export async function startStudio(args: readonly string[] = [], env: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'stepwise-studio-'));
  const child = spawn(
    process.execPath,
    [BIN, 'serve', '--http', ...(args.includes('--port') ? [] : ['--port', '0']), ...args],
    {
      cwd: folder,
      env: cleanEnvironment({ STEPWISE_CACHE_DIR: join(folder, 'cache'), ...env }),
    },
  );
  let output = '';
  const exited = once(child, 'exit');
  const url = await new Promise<string>((resolve, reject) => {
    child.stderr.on('data', (text) => {
      output += text;
      const address = /The studio is at (\S+)\n/.exec(output)?.[1];
      if (address) resolve(address);
    });
    exited.then(() => reject(new Error(output)));
  });
  return {
    url,
    folder,
    output: () => output,
    async close(): Promise<void> {
      child.kill();
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
