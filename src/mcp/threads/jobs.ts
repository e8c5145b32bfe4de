import { type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import { asStepwiseError, StepwiseError } from '../../support/errors.js';
import type { ProgressEvent, Watched } from '../../support/progress.js';

/** Work for a thread, by name. Inputs and results are copied between threads, so they hold no functions. */
export type Jobs = Readonly<Record<string, (input: never, watched: Required<Watched>) => unknown>>;

export interface Order {
  readonly name: string;
  readonly input: unknown;
  /** Carries `News` from the thread. Any message to the thread cancels the job. */
  readonly port: MessagePort;
}

export type News = ProgressEvent | { readonly kind: 'started' };
export type Outcome = { readonly result: unknown } | { readonly error: ReturnType<StepwiseError['toJSON']> };

export const cancelled = (): StepwiseError => new StepwiseError('cancelled', 'Cancelled.');

/** The default export of a `NAME.worker.ts` that offers these jobs. */
export function serveJobs(jobs: Jobs): (order: Order) => Promise<Outcome> {
  // Stdout may be carrying the protocol, which a library's stray line would break.
  process.stdout.write = process.stderr.write.bind(process.stderr);
  return async ({ name, input, port }) => {
    if (receiveMessageOnPort(port)) return { error: cancelled().toJSON() };
    const controller = new AbortController();
    const tell = (news: News): void => port.postMessage(news);
    port.once('message', () => controller.abort(cancelled()));
    tell({ kind: 'started' });
    try {
      const job = jobs[name];
      if (!job) throw new Error(`There is no job "${name}".`);
      return { result: await job(input as never, { signal: controller.signal, onProgress: tell }) };
    } catch (error) {
      return { error: asStepwiseError(error).toJSON() };
    }
  };
}
