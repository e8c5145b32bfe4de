import type { Exercise } from '../../input/exercises.js';
import { asStepwiseError, describeFault } from '../../support/errors.js';
import type { Outcome } from './manifest.js';

export interface Problem extends Exercise {
  /** For a file that is a lesson already: the digest of its content. */
  readonly lessonFile?: string;
  /** For a line about a whole file, which needs no work. */
  readonly settled?: Outcome;
}

/** What a file holds, as far as can be told without a model. */
export interface Reading {
  readonly problems: readonly Problem[];
  /** Set if a model should read the file, which it is given in this form. */
  readonly forModel?: 'image' | 'pdf' | 'text';
}

export function outcomeOfError(thrown: unknown): Outcome {
  const { code, message, faults = [], exitStatus, excerpt } = asStepwiseError(thrown);
  const guess = code === 'unreadable' && excerpt ? [`It seems to say: ${excerpt}`] : [];
  const reason = [
    message,
    ...guess,
    ...faults.slice(0, 3).map((fault) => describeFault({ ...fault, excerpt: undefined })),
  ];
  const status = exitStatus === 3 || code === 'not-maths' ? 'declined' : 'failed';
  return { status, code, reason: reason.join(' ').replace(/\s+/g, ' ').slice(0, 600) };
}

export const wholeFile = (settled: Outcome): Reading => ({ problems: [{ problem: '', settled }] });

/** The outcome of a problem that is not to be solved. */
export function settledOutcome({ settled, skip, doubt }: Problem): Outcome | undefined {
  if (doubt) return { status: 'declined', code: 'unreadable', reason: `It was not read with certainty: ${doubt}.` };
  return skip ? { status: 'skipped', reason: `No problem to solve: ${skip}.` } : settled;
}
