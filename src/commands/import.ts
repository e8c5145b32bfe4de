import { statSync } from 'node:fs';
import { type LibraryOptions, lessonFiles, type SavedLesson } from '../library/folder.js';
import { droppedEdits } from '../library/hand-edits.js';
import { asUnverified, inFile, readWithSibling, type StoredLesson } from '../library/stored.js';
import type { Status } from '../spec/checked.js';
import { StepwiseError } from '../support/errors.js';
import type { Watched } from '../support/progress.js';
import type { Generated } from './generate.js';
import { pageOf, save } from './save.js';

export interface ImportOptions extends LibraryOptions, Watched {
  /** Keeps a page that is not the one its MathSpec builds, as not verified, rather than build it again. */
  readonly keepHtml?: boolean;
}

export interface ImportedLesson extends SavedLesson {
  readonly title: string;
  /** `unverified` is a page that was not compiled from its MathSpec. */
  readonly status: Status | 'unverified';
  /** The page was built again, without whatever had been edited in its HTML. */
  readonly editsDropped?: boolean;
}

export interface ImportResult {
  readonly imported: ImportedLesson[];
  /** The files of a folder that could not be imported. */
  readonly failed: { readonly file: string; readonly error: StepwiseError }[];
}

/** Saves a lesson that has been read in the library, checking it afresh. Gives its page too. */
export async function importPage(lesson: StoredLesson, options: ImportOptions): Promise<[ImportedLesson, Generated]> {
  const rebuilt = await pageOf(lesson, options);
  const dropped = lesson.page === undefined ? undefined : droppedEdits(lesson.page, rebuilt.html);
  const page = dropped && options.keepHtml ? await pageOf(asUnverified(lesson), options) : rebuilt;
  const title = lesson.title ?? page.spec.conceptTitle;
  const tell = (text: string): void => options.onProgress?.({ kind: 'notice', text });
  if (page.code !== undefined) tell(`"${title}" keeps its own HTML, which is not verified.`);
  const editsDropped = dropped !== undefined && page === rebuilt;
  if (editsDropped) tell(`"${title}": ${dropped}`);
  const status = page.code === undefined ? page.report.status : 'unverified';
  return [{ ...save(page, options, lesson), title, status, ...(editsDropped && { editsDropped }) }, page];
}

export const importLesson = async (lesson: StoredLesson, options: ImportOptions = {}): Promise<ImportedLesson> =>
  (await importPage(lesson, options))[0];

/** Imports a bundle, a page or a MathSpec, or all of those in a folder, where a bad file stops no other. */
export async function importLessons(path: string, options: ImportOptions = {}): Promise<ImportResult> {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    return { imported: [await importLesson(readWithSibling(path), options)], failed: [] };
  }
  const files = [...lessonFiles(path).values()];
  if (files.length === 0) throw new StepwiseError('not-found', `There is no bundle, page or MathSpec in ${path}.`);
  const result: ImportResult = { imported: [], failed: [] };
  for (const file of files) {
    try {
      result.imported.push(await importLesson(readWithSibling(file, { withPage: true }), options));
    } catch (error) {
      result.failed.push({ file, error: inFile(file, error) });
    }
  }
  return result;
}
