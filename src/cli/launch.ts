// Starts the command line from V8's compiled code, which the build stores for each busy command.
// Parsing and compiling would otherwise take longer than the work itself.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';

const command = process.argv[2] ?? '';
const cachePath = join(__dirname, 'cache', `${/^[a-z]+$/.test(command) ? command : 'none'}.bin`);
const filename = join(__dirname, 'cli.cjs');

function readCache(): Buffer | undefined {
  try {
    return readFileSync(cachePath);
  } catch {
    return undefined;
  }
}

// V8 ignores code that another version of Node compiled, and compiles afresh.
const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData: readCache() });
if (process.env.STEPWISE_RECORD_CODE) process.on('exit', () => writeFileSync(cachePath, script.createCachedData()));
script.runInThisContext()(require, (name: string) => import(name), pathToFileURL(filename).href);
