import { createHmac, randomBytes } from 'node:crypto';
import { StepwiseError } from '../support/errors.js';
import type { Watched } from '../support/progress.js';
import type { ToolResult } from './protocol.js';

export interface Unfinished {
  readonly handle: string;
  readonly stage: string;
}

interface Work {
  readonly result: Promise<ToolResult>;
  readonly controller: AbortController;
  readonly callers: Set<Watched>;
  readonly state: { stage: string };
  expiry?: NodeJS.Timeout;
}

/** How long work is kept that nobody asks after. */
const KEPT_MS = 30 * 60_000;
const MOST_KEPT = 1000;

/** Work that outlives the call that began it, so that no call has to wait past a client's time limit. */
export class LongCalls {
  private readonly works = new Map<string, Work>();
  // The arguments may hold a key, which a plain digest would let someone test guesses against.
  private readonly secret = randomBytes(16);

  constructor(private readonly patienceMs: number) {}

  /** The same arguments, in any order, give the same handle. */
  handleOf(tool: string, args: object): string {
    const sorted = JSON.stringify(Object.entries(args).sort(([a], [b]) => (a < b ? -1 : 1)));
    return createHmac('sha256', this.secret).update(tool).update(sorted).digest('hex').slice(0, 20);
  }

  has(handle: string): boolean {
    return this.works.has(handle);
  }

  begin(handle: string, run: (watched: Watched) => Promise<ToolResult>): void {
    const [controller, callers, state] = [new AbortController(), new Set<Watched>(), { stage: 'Working' }];
    const result = run({
      signal: controller.signal,
      onProgress(event) {
        if (event.kind === 'stage') state.stage = event.text;
        for (const caller of callers) caller.onProgress?.(event);
      },
    });
    // A failure waits to be collected, as a result does.
    result.catch(() => {});
    this.works.set(handle, { result, controller, callers, state });
    if (this.works.size <= MOST_KEPT) return;
    const idle = [...this.works].find(([other, work]) => other !== handle && work.callers.size === 0);
    if (idle) this.end(...idle);
  }

  /** Waits a while for the result. The work stops if its last caller cancels. */
  async wait(handle: string, caller: Watched): Promise<ToolResult | Unfinished> {
    const work = this.works.get(handle);
    if (!work) {
      throw new StepwiseError('not-found', `No work has the handle "${handle}": it was collected, or it expired.`, {
        hint: 'Call `list` to see whether the lesson was saved, or call again without `handle`.',
      });
    }
    clearTimeout(work.expiry);
    work.callers.add(caller);
    let timer: NodeJS.Timeout | undefined;
    const ending = await new Promise<'settled' | 'cancelled' | 'unfinished'>((resolve) => {
      timer = setTimeout(resolve, this.patienceMs, 'unfinished');
      if (caller.signal?.aborted) resolve('cancelled');
      caller.signal?.addEventListener('abort', () => resolve('cancelled'));
      const settle = (): void => resolve('settled');
      work.result.then(settle, settle);
    });
    clearTimeout(timer);
    work.callers.delete(caller);
    if (ending === 'settled') {
      this.forget(handle, work);
      return work.result;
    }
    if (work.callers.size === 0) {
      if (ending === 'cancelled') this.end(handle, work);
      else work.expiry = setTimeout(() => this.end(handle, work), KEPT_MS).unref();
    }
    return { handle, stage: work.state.stage };
  }

  private forget(handle: string, work: Work): void {
    clearTimeout(work.expiry);
    if (this.works.get(handle) === work) this.works.delete(handle);
  }

  private end(handle: string, work: Work): void {
    this.forget(handle, work);
    work.controller.abort();
  }
}
