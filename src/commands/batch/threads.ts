import { availableParallelism } from 'node:os';
import { Pool } from '../../support/pool.js';
import { outcomeOfError, type Reading, wholeFile } from './problem.js';
import type { Solved, SolveRequest } from './solve.js';
import type { Source } from './sources.js';

export const CORES = availableParallelism();
/** Under 2 GB, V8 lets a heap grow to twice what is in use before it collects, and not to four times. */
const HEAP = { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 24 };
const SOLVING_SECONDS = 120;
const READING_SECONDS = 900;

/** A batch's work on a thread for each core. A file or a problem that breaks its thread fails alone. */
export class Threads {
  private readonly pool = new Pool({ maxThreads: CORES, idleTimeout: 10_000, resourceLimits: HEAP });

  constructor(private readonly signal: AbortSignal) {}

  async read({ path, name }: Source): Promise<Reading> {
    try {
      return await this.run<Reading>('read', { path, name }, READING_SECONDS);
    } catch (error) {
      this.signal.throwIfAborted();
      return wholeFile(outcomeOfError(error));
    }
  }

  async solve(requests: readonly SolveRequest[]): Promise<Solved[]> {
    try {
      return await this.run<Solved[]>('default', requests, SOLVING_SECONDS);
    } catch (error) {
      this.signal.throwIfAborted();
      if (requests.length === 1) return [{ outcome: outcomeOfError(error) }];
      const results: Solved[] = [];
      for (const request of requests) results.push(...(await this.solve([request])));
      return results;
    }
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private run<Result>(name: string, task: unknown, seconds: number): Promise<Result> {
    return this.pool.run('batch', task, { name, signal: this.signal, timeoutMs: seconds * 1000 });
  }
}
