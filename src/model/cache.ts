import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../support/errors.js';
import { cacheFolder, writeAtomically } from '../support/files.js';
import { digest } from '../support/hashes.js';
import type { Question } from './question.js';
import { type ModelOptions, serviceFor } from './settings.js';

/** The place on disk for the good reply to one question. A cache that cannot be used only costs a request. */
export class CacheEntry {
  private readonly path?: string;
  private readonly name: string;

  constructor(
    question: Question,
    private readonly options: ModelOptions,
  ) {
    const { name, address, models, thinking } = serviceFor(options, question);
    this.name = name;
    if (options.cache === false) return;
    const id = digest(JSON.stringify([address, models, thinking, question]));
    this.path = join(options.cacheDir || cacheFolder(), `${id}.txt`);
  }

  /** The stored reply as `accept` reads it. One that it throws on or turns down counts as absent. */
  async read<Value>(accept: (reply: string) => Promise<Value | undefined>): Promise<Value | undefined> {
    try {
      const value = this.path === undefined ? undefined : await accept(readFileSync(this.path, 'utf8'));
      if (value !== undefined)
        this.options.onProgress?.({
          kind: 'notice',
          text: `Using ${this.name}'s cached reply (--no-cache asks again).`,
        });
      return value;
    } catch {
      return undefined;
    }
  }

  write(reply: string): void {
    try {
      if (this.path) writeAtomically(this.path, reply);
    } catch (error) {
      this.options.onProgress?.({ kind: 'log', text: `The reply was not cached. ${messageOf(error)}` });
    }
  }
}
