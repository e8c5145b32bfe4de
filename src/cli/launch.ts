// Starts the command line from V8's compiled code, which the build stores for each busy command.
// Parsing and compiling would otherwise take longer than the work itself.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';

const command = process.argv[2] ?? '';
// Compiled code fits only the engine that made it. Any other finds no file, and compiles afresh.
const cacheFolder = join(__dirname, 'cache', `${process.version}-${process.platform}-${process.arch}`);
const cachePath = join(cacheFolder, `${/^[a-z]+$/.test(command) ? command : 'none'}.bin`);
// The larger script has every command, so it does no harm if "serve" is some other argument.
const filename = join(__dirname, process.argv.includes('serve') ? 'cli-serve.cjs' : 'cli.cjs');

function readCache(): Buffer | undefined {
  try {
    return readFileSync(cachePath);
  } catch {
    return undefined;
  }
}

const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData: readCache() });
if (process.env.STEPWISE_RECORD_CODE) {
  mkdirSync(cacheFolder, { recursive: true });
  process.on('exit', () => writeFileSync(cachePath, script.createCachedData()));
}
script.runInThisContext()(require, (name: string) => import(name), pathToFileURL(filename).href);
