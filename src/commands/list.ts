import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { listExamples } from '../catalogue/examples.js';
import { checkDerivationLesson } from '../derivation/lesson-check.js';
import { type LibraryOptions, lessonFiles, libraryFolder } from '../library/folder.js';
import { inFile, problemOf, readStored } from '../library/stored.js';
import { Worked } from '../library/worked.js';
import type { Status } from '../spec/checked.js';
import { checkLesson } from '../spec/lesson.js';
import { decodeText } from '../support/decode.js';
import { readBytes } from '../support/files.js';

export interface ListedLesson {
  readonly name: string;
  readonly origin: 'saved' | 'example';
  readonly title: string;
  /** Worked out from the lesson's content by this build of the program, and never read from the file. */
  readonly status: Status | 'unverified' | 'unreadable';
  /** For a saved lesson: what was asked, when it was made, in ISO form, and its file. */
  readonly problem?: string;
  readonly date?: string;
  readonly path?: string;
  /** Why it is unreadable. */
  readonly error?: string;
}

type Described = Pick<ListedLesson, 'title' | 'status' | 'problem' | 'date'>;

function describe(bytes: Uint8Array): Described {
  const stored = readStored(decodeText(bytes));
  const { spec, code, title = spec.conceptTitle, date } = stored;
  const check = 'derivation' in spec ? checkDerivationLesson : checkLesson;
  const status = code === undefined ? check(spec).report.status : 'unverified';
  return { title, status, problem: problemOf(stored), date: date?.toISOString() };
}

function describeSaved([name, file]: [string, string], worked: Worked<Described>): ListedLesson {
  const entry = { name, origin: 'saved', path: resolve(file) } as const;
  try {
    const bytes = readBytes(file, 'bundle');
    const { date = statSync(file).mtime.toISOString(), ...described } = worked.of(bytes, () => describe(bytes));
    return { ...entry, ...described, date };
  } catch (error) {
    return { ...entry, title: name, status: 'unreadable', error: inFile(file, error).message };
  }
}

const newestFirst = ({ date: a = '' }: ListedLesson, { date: b = '' }: ListedLesson): number =>
  Number(a < b) - Number(a > b);

/** The saved lessons, newest first, and then the examples. */
export function listLessons(options: LibraryOptions = {}): ListedLesson[] {
  const worked = new Worked<Described>(libraryFolder(options));
  const examples = listExamples().map(({ name, title, spec }): ListedLesson => {
    const { status } = worked.of(JSON.stringify({ example: spec }), () => ({
      title,
      status: checkLesson(spec).report.status,
    }));
    return { name, origin: 'example', title, status };
  });
  const saved = [...lessonFiles(libraryFolder(options))].map((file) => describeSaved(file, worked));
  worked.keep();
  return [...saved.sort(newestFirst), ...examples];
}
