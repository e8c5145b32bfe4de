// Changes to the lessons of a library. Neither destroys a file: what goes is moved to the library's `.deleted` folder.
import { type LibraryOptions, libraryFolder, type SavedLesson, savedFile, setAside } from '../library/folder.js';
import { readStoredFile } from '../library/stored.js';
import { StepwiseError } from '../support/errors.js';
import { pageOf, save } from './save.js';

export function deleteLesson(name: string, options: LibraryOptions = {}): void {
  setAside(savedFile(libraryFolder(options), name));
}

/** Gives a saved lesson a new title, and the file name that goes with it. It is checked again, and keeps its date. */
export async function renameLesson(name: string, title: string, options: LibraryOptions = {}): Promise<SavedLesson> {
  const conceptTitle = title.replace(/\s+/g, ' ').trim();
  if (conceptTitle === '') throw new StepwiseError('empty-input', 'Type a title first.');
  const file = savedFile(libraryFolder(options), name);
  const stored = readStoredFile(file);
  const renamed = { ...stored, title: conceptTitle, spec: { ...stored.spec, conceptTitle } };
  const saved = save(await pageOf(renamed), options, renamed);
  if (saved.name !== name) setAside(file);
  return saved;
}
