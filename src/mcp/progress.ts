import type { ProgressEvent } from '../support/progress.js';

const HEARTBEAT_MS = 3000;

/** Runs work, and reports each of its stages. A long stage is repeated, which keeps a client from timing out. */
export async function reportingProgress<Result>(
  send: (update: { progress: number; message: string }) => void,
  work: (onProgress: (event: ProgressEvent) => void) => Promise<Result>,
): Promise<Result> {
  let progress = 0;
  let message = 'Working';
  const report = (): void => send({ progress: ++progress, message });
  const heartbeat = setInterval(report, HEARTBEAT_MS);
  try {
    return await work((event) => {
      if (event.kind !== 'stage') return;
      message = event.text;
      report();
    });
  } finally {
    clearInterval(heartbeat);
  }
}
