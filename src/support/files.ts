import {
  closeSync,
  linkSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { messageOf, StepwiseError } from './errors.js';
import { enforceLimit, type Limit } from './limits.js';

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is a file, not a folder',
  EEXIST: 'part of the path is a file, not a folder',
  ENAMETOOLONG: 'the name is too long',
};

export const systemCode = (error: unknown): string => (error as NodeJS.ErrnoException | undefined)?.code ?? '';

/** Turns a failed file operation into an error that names the file and the cause. */
export function fileError(action: 'read' | 'write', path: string, error: unknown): StepwiseError {
  if (error instanceof StepwiseError) return error;
  const code = systemCode(error);
  if (action === 'read' && (code === 'ENOENT' || code === 'ENOTDIR')) {
    return new StepwiseError('not-found', `There is no file ${path}.`, { cause: error });
  }
  const message = `Cannot ${action} ${path}: ${CAUSES[code] ?? messageOf(error)}.`;
  return new StepwiseError(code === 'EISDIR' ? 'bad-input' : 'disk', message, { cause: error });
}

/** Reads a file, refusing one past the limit before any of it is loaded. */
export function readBytes(path: string, limit: Limit): Buffer {
  try {
    enforceLimit(limit, statSync(path).size);
    return readFileSync(path);
  } catch (error) {
    throw fileError('read', path, error);
  }
}

/** The ending of a file that is still being written. One that a crash left behind is safe to delete. */
export const PARTIAL_SUFFIX = '.stepwise-partial';

function viaPartialFile<T>(path: string, content: string | Uint8Array, publish: (partial: string) => T): T {
  const partial = join(
    dirname(path),
    `.${basename(path).slice(0, 80)}.${crypto.randomUUID().slice(0, 8)}${PARTIAL_SUFFIX}`,
  );
  let started = false;
  try {
    mkdirSync(dirname(path), { recursive: true });
    started = true;
    writeFileSync(partial, content);
    return publish(partial);
  } catch (error) {
    throw fileError('write', path, error);
  } finally {
    if (started) rmSync(partial, { force: true });
  }
}

/** Writes a file whole or not at all, replacing what was there. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  viaPartialFile(path, content, (partial) => renameSync(partial, path));
}

/** Writes a file whole, unless the name is taken. Two writers at once cannot both win. */
export function writeIfAbsent(path: string, content: string | Uint8Array): boolean {
  return viaPartialFile(path, content, (partial) => {
    try {
      linkSync(partial, path);
      return true;
    } catch (error) {
      if (systemCode(error) === 'EEXIST') return false;
    }
    // FAT and some network drives have no hard links: reserve the name, then fill it.
    try {
      closeSync(openSync(path, 'wx'));
    } catch (error) {
      if (systemCode(error) === 'EEXIST') return false;
      throw error;
    }
    renameSync(partial, path);
    return true;
  });
}

/** Where what can be worked out again is kept. */
export function cacheFolder(): string {
  const { STEPWISE_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = process.platform === 'darwin' ? join(homedir(), 'Library', 'Caches') : join(homedir(), '.cache');
  return STEPWISE_CACHE_DIR || join(XDG_CACHE_HOME || LOCALAPPDATA || usual, 'stepwise');
}
