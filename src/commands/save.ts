import { isDeepStrictEqual } from 'node:util';
import { makeBundle, timestampOf } from '../library/bundle.js';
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

/** What is saved beside a page: its MathSpec, or a bundle if there is more to keep than that and the file's date hold. */
export function dataOf({ spec, code, html }: Omit<Generated, 'report'>, origin: Origin = {}): object {
  const { title = spec.conceptTitle, source, timestamp, date = new Date() } = origin;
  const isDated = timestamp === undefined || timestamp === timestampOf(date);
  const hasSource = !source?.data || isDeepStrictEqual(source, spec.source);
  if (code === undefined && title === spec.conceptTitle && hasSource && isDated) return spec;
  // With no timestamp of its own the file's date stands in, so that saving the same page twice changes nothing.
  return { ...makeBundle({ spec, code: code ?? html, compiled: code === undefined, title, source, date }), timestamp };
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
