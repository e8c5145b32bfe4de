import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import { messageOf, StepwiseError } from '../../support/errors.js';
import { packagePath } from '../../support/package-files.js';
import { outcomeOfError, type Reading, wholeFile } from './problem.js';
import type { Solved, SolveRequest } from './solve.js';
import type { Source } from './sources.js';

export const CORES = availableParallelism();
/** Under 2 GB, V8 lets a heap grow to twice what is in use before it collects, and not to four times. */
const HEAP = { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 24 };
const SOLVING_SECONDS = 120;
const READING_SECONDS = 900;

/** Runs `work` on each item, `lanes` at a time. After a failure no more are begun, and the rest are waited for. */
export async function inLanes<Item>(
  items: readonly Item[],
  lanes: number,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const waiting = items.values();
  const errors: unknown[] = [];
  const lane = async (): Promise<void> => {
    for (const item of waiting) {
      if (errors.length > 0) return;
      await work(item).catch((error) => errors.push(error));
    }
  };
  await Promise.all(Array.from({ length: Math.min(lanes, items.length) }, lane));
  if (errors.length > 0) throw errors[0];
}

/** A thread for each core, started at the first need. A task that crashes or hangs costs only itself. */
export class Threads {
  private pool?: Promise<Piscina>;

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

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }

  private async run<Result>(name: string, task: unknown, seconds: number): Promise<Result> {
    this.pool ??= import('piscina').then(
      ({ Piscina }) =>
        new Piscina({
          filename: packagePath('dist', 'batch.js'),
          minThreads: 0,
          maxThreads: CORES,
          idleTimeout: 10_000,
          execArgv: [],
          resourceLimits: HEAP,
          recordTiming: false,
        }),
    );
    const pool = await this.pool;
    this.signal.throwIfAborted();
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    const timer = setTimeout(abort, seconds * 1000);
    this.signal.addEventListener('abort', abort);
    try {
      return await pool.run(task, { name, signal: stop.signal });
    } catch (error) {
      throw stop.signal.aborted
        ? new StepwiseError('timeout', `It was stopped after ${seconds} s.`)
        : new StepwiseError('internal', `The work broke off: ${messageOf(error)}`);
    } finally {
      clearTimeout(timer);
      this.signal.removeEventListener('abort', abort);
    }
  }
}
