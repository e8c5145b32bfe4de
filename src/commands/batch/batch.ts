import { resolve } from 'node:path';
import { requireNamedEngine } from '../../model/settings.js';
import { asStepwiseError, StepwiseError } from '../../support/errors.js';
import { INDEX, MANIFEST, type ManifestLine, type ProblemStatus, STATUSES } from './manifest.js';
import type { Shard } from './plan.js';
import { type BatchOptions, Run } from './run.js';

export type { ManifestLine } from './manifest.js';
export type { BatchOptions, BatchProgress } from './run.js';

export interface BatchResult {
  /** Absolute paths. A dry run has none. */
  readonly index?: string;
  readonly manifest?: string;
  readonly files: number;
  /** This shard's lines of the manifest. In a dry run, `done` means that there is an author for the problem. */
  readonly lines: readonly ManifestLine[];
  readonly counts: Readonly<Record<ProblemStatus, number>>;
  /** Problems that an earlier run had finished. */
  readonly reused: number;
  /** Requests made to a model, or for a dry run those that a run with a key would make, before any repairs. */
  readonly modelCalls: number;
  /** Why the model was not asked further. The same call goes on from there. */
  readonly paused?: StepwiseError;
  /** 0 only if nothing failed or was declined. */
  readonly exitStatus: number;
}

function readShard(text: string | undefined): Shard | undefined {
  if (text === undefined) return undefined;
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count)
    throw new StepwiseError('usage', `A shard is written as 2/8, and counts from 1. "${text}" is none.`);
  return count > 1 ? { index, count } : undefined;
}

function checkOptions(paths: readonly string[], options: BatchOptions): void {
  const { output, concurrency = 1, rpm = 1, dryRun } = options;
  if (paths.length === 0) throw new StepwiseError('usage', 'Give a file or a folder of problems.');
  if (!output) throw new StepwiseError('usage', 'Give a folder for the course.', { hint: 'Add: -o course' });
  if (!Number.isInteger(concurrency) || concurrency < 1)
    throw new StepwiseError('usage', 'The concurrency must be a whole number above 0.');
  if (!(rpm >= 0.01)) throw new StepwiseError('usage', 'The requests a minute must be 0.01 or more.');
  if (!dryRun) requireNamedEngine(options);
}

/** The gravest first: a service or the disk, wrong maths, bad input, and last what was declined. */
function exitStatusOf(lines: readonly ManifestLine[]): number {
  const codes = new Set(lines.filter(({ status }) => status === 'failed').map(({ code }) => code ?? 'internal'));
  const statuses = [...codes].map((code) => new StepwiseError(code, '').exitStatus);
  return (
    [4, 1, 2].find((status) => statuses.includes(status)) ?? (lines.some(({ status }) => status === 'declined') ? 3 : 0)
  );
}

/**
 * Turns files and folders of problems into a course: a page for each problem, an index and a manifest.
 * It rejects if it is cancelled or cannot write, and the same call then goes on where it stopped.
 */
export async function batch(inputs: string | readonly string[], options: BatchOptions): Promise<BatchResult> {
  const paths = [inputs].flat();
  checkOptions(paths, options);
  const { output, dryRun, signal, onProgress } = options;
  const run = new Run(paths, options, readShard(options.shard));
  if (run.files === 0) throw new StepwiseError('empty-input', `There are no files to read in ${paths.join(', ')}.`);
  let stopped = await run.work();
  try {
    if (!dryRun && run.jobs.length > 0) run.publish();
    const strays = dryRun || stopped ? 0 : run.tidy();
    const text = `${strays} pages from other inputs are still in ${output}, but not in its index. To list them too, give all the inputs in one command.`;
    if (strays > 0) onProgress?.({ kind: 'notice', text });
  } catch (error) {
    stopped ??= asStepwiseError(error);
  }
  if (stopped) {
    const hint = 'What is finished is kept. The same command goes on from there.';
    if (signal?.aborted) throw new StepwiseError('cancelled', 'Cancelled.', { hint });
    throw new StepwiseError(stopped.code, stopped.message, { hint: stopped.hint ?? hint, cause: stopped.cause });
  }
  const lines = run.lines(run.jobs.filter(({ isOurs }) => isOurs));
  const counts = STATUSES.map((status) => [status, lines.filter((line) => line.status === status).length]);
  const paused = run.model?.paused;
  return {
    ...(!dryRun && { index: resolve(output, INDEX), manifest: resolve(output, MANIFEST) }),
    files: run.files,
    lines,
    counts: Object.fromEntries(counts),
    reused: run.reused,
    modelCalls: dryRun ? run.expectedCalls : (run.model?.calls ?? 0),
    paused,
    exitStatus: dryRun ? 0 : (paused?.exitStatus ?? exitStatusOf(lines)),
  };
}
