import { StepwiseError } from '../support/errors.js';
import { cleanText } from '../support/text.js';
import type { Marking } from '../tutor/tell/marking.js';
import type { ReadOptions } from './read-problem.js';

export type { MarkedLine, Marking } from '../tutor/tell/marking.js';

export type WorkingSource =
  | { readonly file: string }
  /** A path, base64, a data URL or the bytes. */
  | { readonly image: string | Uint8Array };

export interface MarkOptions extends ReadOptions {}

/** The text of a piece of working, wherever it is kept. */
export async function workingText(working: string | WorkingSource, options: MarkOptions): Promise<string> {
  if (typeof working === 'string') return cleanText(working);
  if (typeof working !== 'object' || working === null || !('file' in working || 'image' in working))
    throw new StepwiseError('usage', 'Working is text, { file } or { image }.');
  const text = await (await import('./read-working.js')).readWorking(working, options);
  if ('image' in working) options.onProgress?.({ kind: 'notice', text: `Read as:\n${text}` });
  return text;
}

/** Marks a pupil's working, each line against the one above it. The first line is the problem. */
export async function mark(working: string | WorkingSource, options: MarkOptions = {}): Promise<Marking> {
  const text = await workingText(working, options);
  return (await import('../tutor/mark.js')).markWorking(text).marking;
}
