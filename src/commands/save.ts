import { makeBundle } from '../library/bundle.js';
import { type LibraryOptions, libraryFolder, type SavedLesson, saveLesson } from '../library/folder.js';
import { type StoredLesson, specWithSource } from '../library/stored.js';
import { wrapUnverified } from '../page/freeform.js';
import { type Generated, type GenerateOptions, generate } from './generate.js';
import { UNVERIFIED } from './lesson-verdict.js';

/** The page of a stored lesson, with no model: its own HTML under a label if it has some, else compiled afresh. */
export async function pageOf(stored: StoredLesson, options: GenerateOptions = {}): Promise<Generated> {
  const { spec, code } = stored;
  if (code !== undefined) return { html: wrapUnverified(code, spec), report: UNVERIFIED, spec, code };
  return generate(specWithSource(stored), { ...options, engine: 'builtin', freeform: false });
}

type Origin = Omit<StoredLesson, 'spec'>;

/** What is saved beside a page: its MathSpec, or a bundle if the page was not compiled from that. */
export function dataOf({ spec, code }: Omit<Generated, 'report'>, { title, source }: Origin = {}): object {
  if (code === undefined) return spec;
  // The file's own date stands in for the timestamp, so that saving the same page twice changes nothing.
  return { ...makeBundle({ spec, code, compiled: false, title, source, date: new Date() }), timestamp: undefined };
}

/** Saves a page and its MathSpec in the library. A different lesson with the same name is left alone. */
export function save(page: Omit<Generated, 'report'>, options: LibraryOptions = {}, origin: Origin = {}): SavedLesson {
  const { html, spec } = page;
  return saveLesson(libraryFolder(options), {
    title: spec.conceptTitle,
    html,
    data: dataOf(page, origin),
    date: origin.date,
  });
}
