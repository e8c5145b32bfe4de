import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// Source files and built chunks sit at different depths, so the root is searched for.
function findRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && dirname(folder) !== folder) folder = dirname(folder);
  return folder;
}

const root = findRoot();
const assets = new Map<string, string>();

/** The path of a file that ships with the package. */
export const packagePath = (...parts: string[]): string => join(root, ...parts);

/** Built browser code, such as `player.js`. */
export function readAsset(name: string): string {
  const text = assets.get(name) ?? readFileSync(packagePath('dist', 'assets', name), 'utf8');
  assets.set(name, text);
  return text;
}

let build: string | undefined;

/** A digest of the source that this program was built from. */
export function buildId(): string {
  build ??= readFileSync(packagePath('dist', 'build-id'), 'utf8');
  return build;
}

export const packageVersion = (): string => JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version;
