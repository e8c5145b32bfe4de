import { availableParallelism } from 'node:os';
import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import { StepwiseError } from '../../support/errors.js';
import { Pool, timerFor } from '../../support/pool.js';
import type { Watched } from '../../support/progress.js';
import { Gate } from './gate.js';
import { cancelled, type Jobs, type News, type Order, type Outcome } from './jobs.js';

export interface ThreadLimits {
  /** The most jobs in progress. Further ones wait. */
  readonly maxJobs?: number;
  /** For each job, waiting included. */
  readonly timeoutMs?: number;
}

export type Runner<Offered extends Jobs> = <Name extends keyof Offered & string>(
  name: Name,
  input: Parameters<Offered[Name]>[0],
  watched?: Watched,
) => Promise<Awaited<ReturnType<Offered[Name]>>>;

const MOST_THREADS = 16;
/** After this long a job gives up its turn at a core, so that quick jobs never queue behind slow ones. */
const TURN_MS = 1000;
/** How long a cancelled job has to stop by itself before its thread is ended. */
const GRACE_MS = 500;

function resultOf(outcome: Outcome): unknown {
  if ('result' in outcome) return outcome.result;
  const { code, message, ...details } = outcome.error;
  throw new StepwiseError(code, message, details);
}

/** Runs jobs off the main thread, with progress, cancellation and a time limit. */
export class Threads {
  private readonly pool = new Pool({
    minThreads: 1,
    maxThreads: MOST_THREADS,
    idleTimeout: 60_000,
    atomics: 'disabled',
    // V8 lets garbage pile up in proportion to these.
    resourceLimits: { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 1024 },
  });
  private readonly inProgress: Gate;
  private readonly cores = new Gate(Math.min(availableParallelism(), 4));

  constructor(private readonly limits: ThreadLimits = {}) {
    this.inProgress = new Gate(Math.min(limits.maxJobs ?? MOST_THREADS, MOST_THREADS));
  }

  /** Runs the jobs of `NAME.worker.ts`. They reject with a StepwiseError, which may be `cancelled` or `timeout`. */
  jobsOf<Offered extends Jobs>(worker: string): Runner<Offered> {
    return (name, input, watched = {}) => this.run(worker, name, input, watched) as never;
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private run(worker: string, name: string, input: unknown, { signal, onProgress }: Watched): Promise<unknown> {
    const { timeoutMs } = this.limits;
    const stop = new AbortController();
    const cancel = (): void => stop.abort(cancelled());
    const expire = (): void =>
      stop.abort(
        new StepwiseError('timeout', `The call was stopped at this server's limit of ${(timeoutMs ?? 0) / 1000} s.`),
      );
    const timer = timerFor(timeoutMs, expire);
    signal?.addEventListener('abort', cancel);
    return new Promise((resolve, reject) => {
      stop.signal.addEventListener('abort', () => reject(stop.signal.reason));
      if (signal?.aborted) cancel();
      this.inTurn(worker, { name, input }, stop.signal, onProgress).then(resultOf).then(resolve, reject);
    }).finally(() => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', cancel);
    });
  }

  private async inTurn(
    worker: string,
    job: Omit<Order, 'port'>,
    signal: AbortSignal,
    onProgress: Watched['onProgress'],
  ) {
    const finish = await this.inProgress.enter();
    const endTurn = await this.cores.enter();
    let turn: NodeJS.Timeout | undefined;
    try {
      return await this.onThread(worker, job, signal, (news) => {
        if (news.kind === 'started') turn = setTimeout(endTurn, TURN_MS);
        else if (!signal.aborted) onProgress?.(news);
      });
    } finally {
      clearTimeout(turn);
      endTurn();
      finish();
    }
  }

  private async onThread(worker: string, job: Omit<Order, 'port'>, signal: AbortSignal, hear: (news: News) => void) {
    signal.throwIfAborted();
    const { port1: here, port2: port } = new MessageChannel();
    const endThread = new AbortController();
    let grace: NodeJS.Timeout | undefined;
    let hasStarted = false;
    // A thread that is still loading is spared, or a short time limit could keep any from ever being ready.
    const endIfCancelled = (): void => {
      if (hasStarted && signal.aborted) grace ??= setTimeout(() => endThread.abort(), GRACE_MS);
    };
    signal.addEventListener('abort', () => {
      here.postMessage('cancel');
      endIfCancelled();
    });
    here.on('message', (news: News) => {
      hasStarted = true;
      endIfCancelled();
      hear(news);
    });
    try {
      return await this.pool.run<Outcome>(worker, { ...job, port }, { signal: endThread.signal, transfer: [port] });
    } finally {
      clearTimeout(grace);
      // The result travels on another port, and can overtake the last news.
      for (let left = receiveMessageOnPort(here); left; left = receiveMessageOnPort(here)) hear(left.message);
      here.close();
    }
  }
}
