import type { ModelOptions } from '../model/settings.js';
import { StepwiseError } from '../support/errors.js';
import { cleanText } from '../support/text.js';
import type { Marking } from '../tutor/tell/marking.js';
import type { ReadOptions } from './read-problem.js';

export type { MarkedLine, Marking } from '../tutor/tell/marking.js';

export type WorkingSource =
  | { readonly file: string }
  /** A path, base64, a data URL or the bytes. */
  | { readonly image: string | Uint8Array };

export interface MarkOptions extends ReadOptions, ModelOptions {}

export interface WorkingText {
  readonly text: string;
  /** Who copied it out of a picture, if a model did. */
  readonly note?: string;
}

/** The text of a piece of working, wherever it is kept. */
export async function workingText(working: string | WorkingSource, options: MarkOptions): Promise<WorkingText> {
  if (typeof working === 'string') return { text: cleanText(working) };
  if (typeof working !== 'object' || working === null || !('file' in working || 'image' in working))
    throw new StepwiseError('usage', 'Working is text, { file } or { image }.');
  const read = await (await import('./read-working.js')).readWorking(working, options);
  if ('image' in working) options.onProgress?.({ kind: 'notice', text: `Read as:\n${read.text}` });
  return read;
}

/** Puts a note on the first line, where every form of the marking shows it. */
function withNote(marking: Marking, note: string | undefined): Marking {
  const [first, ...rest] = marking.lines;
  if (!note || !first) return marking;
  return { ...marking, lines: [{ ...first, note: first.note ? `${first.note} ${note}` : note }, ...rest] };
}

/** Marks a pupil's working, and writes the page that shows its marks, explains the first mistake and practises it. */
export async function markPage(
  working: string | WorkingSource,
  options: MarkOptions = {},
): Promise<Marking & { html: string }> {
  const { text, note } = await workingText(working, options);
  const marked = (await import('../tutor/mark.js')).markWorking(text);
  const marking = withNote(marked.marking, note);
  return { ...marking, html: await (await import('./practice/pages/marked-page.js')).markedPage(marked, marking) };
}

/** Marks a pupil's working, each line against the one above it. The first line is the problem. */
export async function mark(working: string | WorkingSource, options: MarkOptions = {}): Promise<Marking> {
  const { text, note } = await workingText(working, options);
  return withNote((await import('../tutor/mark.js')).markWorking(text).marking, note);
}
