import { lstatSync, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { locateLesson } from '../commands/load.js';
import { StepwiseError } from '../support/errors.js';
import { fileError } from '../support/files.js';
import type { Workspace } from './workspace.js';

function attempt<Result>(look: () => Result): Result | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

export const statOf = (path: string): Stats | undefined => attempt(() => statSync(path));

/** Where a path leads, even if its end does not exist yet. Nothing, for a link that leads nowhere. */
function realPath(path: string): string | undefined {
  const missing: string[] = [];
  let existing = path;
  for (; !attempt(() => lstatSync(existing)) && dirname(existing) !== existing; existing = dirname(existing)) {
    missing.unshift(basename(existing));
  }
  return attempt(() => join(realpathSync.native(existing), ...missing));
}

function isUnder(folder: string | undefined, path: string): boolean {
  const way = folder === undefined ? '..' : relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

export function mayReach({ root, library }: Workspace, path: string): boolean {
  if (root === undefined) return true;
  const real = realPath(resolve(path));
  return real !== undefined && (isUnder(root, real) || isUnder(realPath(library), real));
}

const outside = (given: string): StepwiseError =>
  new StepwiseError('forbidden', `${given} is outside the folder that this server may use.`, {
    hint: 'Give a path inside that folder, or send the content itself.',
  });

const LONGEST_PATH = 4096;

/** The absolute form of a caller's path, if the caller may use it. Every path from a caller goes through here. */
export function confine(workspace: Workspace, given: string): string {
  if (given.length > LONGEST_PATH || /[\0\n]/.test(given)) {
    throw new StepwiseError('bad-input', `"${given.slice(0, 40).trim()}…" is not a name or a path.`);
  }
  // No shell stands between a model and us to expand these.
  const plain = (/^file:/i.test(given) && attempt(() => fileURLToPath(given))) || given.replace(/^~(?=[\\/])/, homedir);
  const path = resolve(workspace.root ?? '', plain);
  if (!mayReach(workspace, path)) throw outside(given);
  const stats = statOf(path);
  // A device or a pipe could block for ever, or be the protocol's own stream.
  if (stats && !stats.isFile() && !stats.isDirectory())
    throw new StepwiseError('bad-input', `${given} is not an ordinary file.`);
  return path;
}

function refuseLinksOut(workspace: Workspace, folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (/^(\.|node_modules$)/.test(entry.name)) continue;
    if (entry.isDirectory()) refuseLinksOut(workspace, path);
    else if (entry.isSymbolicLink() && !mayReach(workspace, path)) throw outside(path);
  }
}

/** As `confine`, for a path that may be a folder whose files will be read. Hidden files are not looked at. */
export function confineTree(workspace: Workspace, given: string): string {
  const path = confine(workspace, given);
  try {
    if (workspace.root !== undefined && statOf(path)?.isDirectory()) refuseLinksOut(workspace, path);
  } catch (error) {
    throw fileError('read', given, error);
  }
  return path;
}

/** As `confine`, for a path or the name of a saved lesson or an example. The result is for `loadLesson`. */
export function confineLesson(workspace: Workspace, given: string): string {
  const path = confine(workspace, given);
  if (statOf(path)?.isFile()) return path;
  const located = locateLesson(given, workspace);
  if (located && !mayReach(workspace, located)) throw outside(given);
  return given;
}
