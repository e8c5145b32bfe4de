import { resolve } from 'node:path';
import { listExamples } from '../catalogue/examples.js';
import { checkDerivationLesson } from '../derivation/lesson-check.js';
import { type LibraryOptions, lessonFiles, libraryFolder } from '../library/folder.js';
import { readStoredFile } from '../library/stored.js';
import type { Status } from '../spec/checked.js';
import { checkLesson } from '../spec/lesson.js';
import { messageOf } from '../support/errors.js';

export interface ListedLesson {
  readonly name: string;
  readonly origin: 'saved' | 'example';
  readonly title: string;
  /** Worked out now, never read from the file. */
  readonly status: Status | 'unverified' | 'unreadable';
  /** For a saved lesson: when it was made, in ISO form, and its file. */
  readonly date?: string;
  readonly path?: string;
  /** Why it is unreadable. */
  readonly error?: string;
}

let examples: readonly ListedLesson[] | undefined;

function describeSaved([name, file]: [string, string]): ListedLesson {
  const entry = { name, origin: 'saved', path: resolve(file) } as const;
  try {
    const { spec, code, title = spec.conceptTitle, date } = readStoredFile(file);
    const check = 'derivation' in spec ? checkDerivationLesson : checkLesson;
    const status = code === undefined ? check(spec).report.status : 'unverified';
    return { ...entry, title, status, date: date?.toISOString() };
  } catch (error) {
    return { ...entry, title: name, status: 'unreadable', error: messageOf(error) };
  }
}

/** The saved lessons, newest first, and then the examples. */
export function listLessons(options: LibraryOptions = {}): ListedLesson[] {
  examples ??= listExamples().map(({ name, title, spec }) => ({
    name,
    origin: 'example',
    title,
    status: checkLesson(spec).report.status,
  }));
  const saved = [...lessonFiles(libraryFolder(options))].map(describeSaved);
  return [...saved.sort((a, b) => (b.date ?? '').localeCompare(a.date ?? '')), ...examples];
}
