import { readdirSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type DerivationReport, uncheckedReport } from '../derivation/report.js';
import { asStepwiseError, StepwiseError } from '../support/errors.js';
import { fileError } from '../support/files.js';
import { inLanes, Pool } from '../support/pool.js';
import { isDerivationPath } from './lesson-kinds.js';
import { checkFile } from './verify-derivations-file.js';

export interface VerifyDerivationOptions {
  /** Fails a step that relies on a condition which `assume` does not state. */
  readonly strict?: boolean;
  /** For each file. One that takes longer is stopped, and is `unproved` with the fault `timeout`. */
  readonly timeoutMs?: number;
  /** Stops all the work, and rejects with `cancelled`. */
  readonly signal?: AbortSignal;
}

/** Starting threads costs about this much, so less work than this is done without them. */
const THREADS_PAY_MS = 400;
const LARGEST_UNTHREADED_BYTES = 200_000;
const THREADS = Math.min(availableParallelism(), 8);

function statOf(path: string) {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** The `.yaml` and `.yml` files directly in a folder, sorted. */
export function derivationFilesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => isDerivationPath(name) && !name.startsWith('.'))
      .sort()
      .map((name) => join(folder, name))
      .filter((path) => !statOf(path)?.isDirectory());
  } catch (error) {
    throw fileError('read', folder, error);
  }
}

const pool = new Pool({ maxThreads: Math.max(2, THREADS), idleTimeout: 30_000 });

function stopIfCancelled(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw new StepwiseError('cancelled', 'The check was cancelled.', { cause: signal.reason });
}

async function checkOnThread(file: string, { strict, timeoutMs, signal }: VerifyDerivationOptions) {
  try {
    return await pool.run<DerivationReport>('verify-derivations', { file, strict }, { signal, timeoutMs });
  } catch (error) {
    stopIfCancelled(signal);
    const { code, message } = asStepwiseError(error);
    return uncheckedReport(
      file,
      code === 'timeout' ? code : 'internal',
      message.replace(/^(It|The work) (?=was|broke)/, 'The check '),
    );
  }
}

/** Checks files on this thread for as long as that is the quicker way. */
async function checkHere(files: readonly string[], options: VerifyDerivationOptions): Promise<DerivationReport[]> {
  const reports: DerivationReport[] = [];
  const start = performance.now();
  for (const file of files) {
    if (reports.length > 0) await nextTurn();
    stopIfCancelled(options.signal);
    const spent = performance.now() - start;
    const expected = (spent / reports.length) * (files.length - reports.length);
    if (THREADS > 1 && spent > THREADS_PAY_MS && expected > 4 * THREADS_PAY_MS) break;
    if ((statOf(file)?.size ?? 0) > LARGEST_UNTHREADED_BYTES) break;
    const report = checkFile({ file, strict: options.strict, deadline: performance.now() + THREADS_PAY_MS });
    if (!report) break;
    reports.push(report);
  }
  return reports;
}

/**
 * One report for each file, in order. A folder stands for the derivations directly in it.
 * A file that cannot be read gets a report too, whose one fault has the code of the error.
 */
export async function verifyDerivationFiles(
  paths: readonly string[],
  options: VerifyDerivationOptions = {},
): Promise<DerivationReport[]> {
  const files = paths.flatMap((path) => (statOf(path)?.isDirectory() ? derivationFilesIn(path) : path));
  const reports = options.timeoutMs === undefined ? await checkHere(files, options) : [];
  await inLanes([...files.entries()].slice(reports.length), THREADS, async ([index, file]) => {
    reports[index] = await checkOnThread(file, options);
  });
  return reports;
}
