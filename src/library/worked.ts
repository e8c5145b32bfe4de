import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { cacheFolder, writeAtomically } from '../support/files.js';
import { buildId } from '../support/package-files.js';

const digest = (...parts: (string | Uint8Array)[]): string =>
  parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex');

/**
 * What this build of the program has worked out from each content before. It is kept in the user's cache folder and
 * never beside the lessons, so that a library which came from elsewhere cannot bring verdicts of its own.
 */
export class Worked<Result> {
  private readonly path: string;
  private readonly known: Map<string, Result>;
  private readonly used = new Map<string, Result>();
  private isNews = false;

  constructor(library: string) {
    this.path = join(cacheFolder(), 'lists', `${digest(resolve(library))}.json`);
    try {
      this.known = new Map(JSON.parse(readFileSync(this.path, 'utf8')));
    } catch {
      this.known = new Map();
    }
  }

  of(content: string | Uint8Array, work: () => Result): Result {
    const key = digest(buildId(), content);
    this.isNews ||= !this.known.has(key);
    const result = this.known.get(key) ?? work();
    this.used.set(key, result);
    return result;
  }

  /** Keeps what was asked for this time. A cache that cannot be written only costs time. */
  keep(): void {
    try {
      if (this.isNews || this.used.size < this.known.size) writeAtomically(this.path, JSON.stringify([...this.used]));
    } catch {}
  }
}
