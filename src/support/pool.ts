import type { Piscina } from 'piscina';
import { messageOf, StepwiseError } from './errors.js';
import { systemCode } from './files.js';
import { packagePath } from './package-files.js';

type PoolOptions = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

export interface TaskOptions {
  /** The worker's export to call. */
  readonly name?: string;
  /** Aborting ends the task's thread, so the work really stops. The task then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly timeoutMs?: number;
  readonly transfer?: readonly unknown[];
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Calls `expire` after a time limit, if there is one. */
export const timerFor = (timeoutMs: number | undefined, expire: () => void): NodeJS.Timeout | undefined =>
  timeoutMs === undefined ? undefined : setTimeout(expire, Math.min(timeoutMs, LONGEST_TIMER_MS));

/** Worker threads, started at the first need. A task that crashes or hangs costs only itself. */
export class Pool {
  private threads?: Promise<Piscina>;

  constructor(private readonly options: PoolOptions) {}

  /** Runs a task in `NAME.worker.ts`. Unless it was aborted, it fails as `timeout`, `limit-exceeded` or `internal`. */
  async run<Result>(
    worker: string,
    task: unknown,
    { name, signal, timeoutMs, transfer }: TaskOptions,
  ): Promise<Result> {
    this.threads ??= import('piscina').then(
      ({ Piscina }) => new Piscina({ minThreads: 0, execArgv: [], recordTiming: false, ...this.options }),
    );
    const threads = await this.threads;
    signal?.throwIfAborted();
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    const timer = timerFor(timeoutMs, abort);
    signal?.addEventListener('abort', abort);
    try {
      const filename = packagePath('dist', `${worker}.js`);
      return await threads.run(task, { filename, name, signal: stop.signal, transferList: transfer as never });
    } catch (error) {
      signal?.throwIfAborted();
      if (stop.signal.aborted) throw new StepwiseError('timeout', `It was stopped after ${(timeoutMs ?? 0) / 1000} s.`);
      throw systemCode(error) === 'ERR_WORKER_OUT_OF_MEMORY'
        ? new StepwiseError('limit-exceeded', 'The work needed more memory than there is.')
        : new StepwiseError('internal', `The work broke off: ${messageOf(error)}`, { cause: error });
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    }
  }

  async close(): Promise<void> {
    await (await this.threads)?.destroy();
  }
}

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
