import { resolve } from 'node:path';
import { type LibraryOptions, libraryFolder } from '../library/folder.js';
import type { MathSpec } from '../spec/schema.js';
import { messageOf, StepwiseError } from '../support/errors.js';
import { writeIfAbsent } from '../support/files.js';
import { slugify } from '../support/text.js';
import type { Generated } from './generate.js';
import { proveLesson } from './prove-lesson.js';

/** The page that shows a figure in which a refuted statement fails, if the error has one. */
export async function counterexamplePage(error: unknown): Promise<Generated | undefined> {
  if (!(error instanceof StepwiseError) || !error.counterexample) return undefined;
  const lesson = await proveLesson(error.counterexample as MathSpec);
  const { report, spec } = lesson;
  if (report.status !== 'refuted') return undefined;
  return { html: (await import('../page/compile.js')).compilePage(lesson), report, spec };
}

/**
 * Saves that page, apart from the library's lessons, and gives back the same error saying where it is. Any other
 * error comes back as it was.
 */
export async function withCounterexampleSaved(
  error: unknown,
  options: LibraryOptions = {},
  saved?: (path: string) => Promise<void>,
): Promise<unknown> {
  const page = await counterexamplePage(error);
  if (!page) return error;
  const { html, spec } = page;
  const { code, message, hint, ...details } = (error as StepwiseError).toJSON();
  const { digest } = await import('../support/hashes.js');
  // Named by its content, so that asking twice leaves one file.
  const name = `${slugify(spec.conceptTitle)}-${digest(html).slice(0, 6)}`;
  const path = resolve(libraryFolder(options), 'counterexamples', `${name}.html`);
  let outcome = `This page shows such a figure: ${path}`;
  try {
    writeIfAbsent(path, html);
    await saved?.(path);
  } catch (failure) {
    outcome = `The page that shows such a figure could not be saved. ${messageOf(failure)}`;
  }
  return new StepwiseError(code, message, { ...details, hint: [hint, outcome].filter(Boolean).join('\n') });
}
