import { createHash, randomBytes } from 'node:crypto';
import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Neighbours } from '../../library/course-links.js';
import { fileError, writeAtomically } from '../../support/files.js';
import type { Outcome } from './manifest.js';

export const STATE_FOLDER = '.stepwise';

export const digest = (content: string | Uint8Array): string =>
  createHash('sha256').update(content).digest('hex').slice(0, 20);

export interface WrittenFile {
  readonly path: string;
  readonly size: number;
  readonly hash: string;
}

/** One finished problem. `key` stands for everything that its outcome depends on. */
export interface Entry {
  readonly key: string;
  readonly input: string;
  readonly source: string;
  readonly outcome: Outcome;
  readonly files: readonly WrittenFile[];
  /** A model could do better, but none was asked. */
  readonly wantsModel?: boolean;
  /** The lessons that its page links to. A file's `hash` leaves those links out. */
  readonly links?: Neighbours;
  /** For a problem that got no page: the build that tried. Another may do better. */
  readonly build?: string;
  readonly at: number;
}

export function readIfThere(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return undefined;
  }
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** A crash or a full disk may leave half of the JSON. What that held is simply done again. */
export function parseIfWhole<Value>(text: string | undefined): Value | undefined {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

const linesOf = (entries: readonly Entry[]): string => entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');
const newName = (): string => `journal-1-${randomBytes(6).toString('hex')}.jsonl`;

/** What has been done in a course. Each run adds to a file of its own, so shards can share a folder or be merged. */
export class Journal {
  readonly entries = new Map<string, Entry>();
  private readonly folder: string;
  private readonly own = newName();
  private readonly sizes = new Map<string, number>();
  private isStarted = false;

  constructor(course: string) {
    this.folder = join(course, STATE_FOLDER);
    this.refresh();
  }

  /** Takes in what other runs have written since the last look, and says whether there was any. */
  refresh(): boolean {
    let isNews = false;
    for (const name of namesIn(this.folder).filter(
      (name) => /^journal-1-\w+\.jsonl$/.test(name) && name !== this.own,
    )) {
      const size = statSync(join(this.folder, name), { throwIfNoEntry: false })?.size ?? 0;
      if (size === this.sizes.get(name)) continue;
      this.sizes.set(name, size);
      isNews = true;
      for (const line of readIfThere(join(this.folder, name))?.split('\n') ?? []) {
        const entry = parseIfWhole<Entry>(line);
        if (entry?.outcome && entry.files && entry.at >= (this.entries.get(entry.key)?.at ?? 0))
          this.entries.set(entry.key, entry);
      }
    }
    return isNews;
  }

  add(entry: Entry): void {
    this.entries.set(entry.key, entry);
    try {
      if (!this.isStarted) mkdirSync(this.folder, { recursive: true });
      this.isStarted = true;
      appendFileSync(join(this.folder, this.own), linesOf([entry]));
    } catch (error) {
      throw fileError('write', this.folder, error);
    }
  }

  /** Replaces the files that were read with one, which leaves out the `dropped` entries. */
  compact(dropped: readonly Entry[]): void {
    if (dropped.length === 0 && this.sizes.size + Number(this.isStarted) <= 1) return;
    for (const { key } of dropped) this.entries.delete(key);
    writeAtomically(join(this.folder, newName()), linesOf([...this.entries.values()]));
    for (const name of [...this.sizes.keys(), this.own]) rmSync(join(this.folder, name), { force: true });
  }
}
