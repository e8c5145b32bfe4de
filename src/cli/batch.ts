import { type BatchOptions, batch } from '../commands/batch/batch.js';
import { describeBatch, describeFound } from '../commands/batch/summary.js';
import type { ProgressEvent } from '../support/progress.js';
import { type CommonFlags, printJson, printLine, tellUser } from './io.js';
import { ProgressBar } from './progress-bar.js';
import { watch } from './watch.js';

export async function run(paths: string[], flags: CommonFlags & BatchOptions): Promise<void> {
  const bar = new ProgressBar();
  // A dry run needs no folder, but takes account of one that is named.
  const output = flags.output ?? (flags.dryRun ? '.no-course' : '');
  const result = await watch(flags, async (watched) => {
    const onProgress = (event: ProgressEvent): void => {
      if (event.kind === 'notice' || flags.verbose) bar.clear();
      watched.onProgress(event);
    };
    try {
      return await batch(paths, {
        ...flags,
        output,
        signal: watched.signal,
        onProgress,
        onAdvance: (progress) => bar.advance(progress),
      });
    } finally {
      bar.clear();
      if (watched.signal.aborted && !flags.dryRun)
        tellUser('What is finished is kept. The same command goes on from there.');
    }
  });
  if (flags.json) printJson(result);
  else if (flags.dryRun) printLine([...describeFound(result.lines, true), describeBatch(result)].join('\n'));
  if (result.index) tellUser(describeBatch(result));
  if (result.index && !flags.json) printLine(result.index);
  process.exitCode = result.exitStatus;
}
