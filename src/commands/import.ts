import { statSync } from 'node:fs';
import { type LibraryOptions, lessonFiles, type SavedLesson } from '../library/folder.js';
import { inFile, readStoredFile, type StoredLesson } from '../library/stored.js';
import type { Status } from '../spec/checked.js';
import { StepwiseError } from '../support/errors.js';
import type { Watched } from '../support/progress.js';
import { pageOf, save } from './save.js';

export interface ImportedLesson extends SavedLesson {
  readonly title: string;
  /** `unverified` is a page that was not compiled from its MathSpec. */
  readonly status: Status | 'unverified';
}

export interface ImportResult {
  readonly imported: ImportedLesson[];
  /** The files of a folder that could not be imported. */
  readonly failed: { readonly file: string; readonly error: StepwiseError }[];
}

/** Saves a lesson that has been read in the library, checking it afresh. */
export async function importLesson(
  lesson: StoredLesson,
  options: LibraryOptions & Watched = {},
): Promise<ImportedLesson> {
  const page = await pageOf(lesson, options);
  const title = lesson.title ?? page.spec.conceptTitle;
  if (page.code !== undefined) {
    options.onProgress?.({ kind: 'notice', text: `"${title}" keeps its own HTML, which is not verified.` });
  }
  return { ...save(page, options, lesson), title, status: page.code === undefined ? page.report.status : 'unverified' };
}

/** Imports a bundle, a page or a MathSpec, or all of those in a folder, where a bad file stops no other. */
export async function importLessons(path: string, options: LibraryOptions & Watched = {}): Promise<ImportResult> {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    return { imported: [await importLesson(readStoredFile(path), options)], failed: [] };
  }
  const files = [...lessonFiles(path).values()];
  if (files.length === 0) throw new StepwiseError('not-found', `There is no bundle, page or MathSpec in ${path}.`);
  const result: ImportResult = { imported: [], failed: [] };
  for (const file of files) {
    try {
      result.imported.push(await importLesson(readStoredFile(file), options));
    } catch (error) {
      result.failed.push({ file, error: inFile(file, error) });
    }
  }
  return result;
}
