import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type LibraryOptions, libraryFolder } from '../library/folder.js';
import { writeIfAbsent } from '../support/files.js';
import type { Watched } from '../support/progress.js';
import { loadLesson, locateLesson } from './load.js';
import { pageOf, save } from './save.js';

/** The path of a lesson's page, which is built and saved first if the library does not have it. Needs no model. */
export async function pagePathOf(reference: string, options: LibraryOptions & Watched = {}): Promise<string> {
  const lesson = await loadLesson(reference, options);
  const page = await pageOf(lesson, options);
  const file = locateLesson(reference, options);
  const beside = file && resolve(`${file.replace(/\.\w+$/, '')}.html`);
  if (!beside || dirname(beside) !== resolve(libraryFolder(options))) return save(page, options, lesson).pagePath;
  if (!existsSync(beside)) writeIfAbsent(beside, page.html);
  // A page that no longer matches its MathSpec may have been edited, so it is kept and a new one is saved.
  return readFileSync(beside, 'utf8') === page.html ? beside : save(page, options, lesson).pagePath;
}
