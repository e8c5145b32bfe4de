import { loadLesson, readLesson } from '../commands/load.js';
import type { LibraryOptions } from '../library/folder.js';
import type { StoredLesson } from '../library/stored.js';
import { readLessonText } from './io.js';

/** The lesson that a LESSON argument names, or the one on stdin. */
export async function lessonArgument(reference: string | undefined, options: LibraryOptions): Promise<StoredLesson> {
  return reference === undefined || reference === '-'
    ? readLesson(await readLessonText())
    : loadLesson(reference, options);
}
