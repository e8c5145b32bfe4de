import { join } from 'node:path';
import { type Bundle, bundleName, makeBundle } from '../library/bundle.js';
import { type LibraryOptions, prettyJson, saveUnderFreeName } from '../library/folder.js';
import type { StoredLesson } from '../library/stored.js';
import type { Watched } from '../support/progress.js';
import { loadLesson } from './load.js';
import { type OutputOptions, writeOutput } from './output.js';
import { pageOf } from './save.js';

export interface ExportOptions extends LibraryOptions, OutputOptions, Watched {
  /** The file to write. The default is a new `proof_YYYYMMDD_HHMMSS.json` in `folder`. */
  readonly output?: string;
  /** The default is the working folder. */
  readonly folder?: string;
}

/** A lesson as the bundle that StepWise Math reads: its original input, its MathSpec and its page. */
export async function bundleOf(lesson: StoredLesson, options: Watched = {}): Promise<Bundle> {
  const { html, spec, code } = await pageOf(lesson, options);
  const { title, source, date = new Date() } = lesson;
  return makeBundle({ spec, code: code ?? html, compiled: code === undefined, title, source, date });
}

/** Writes a lesson, given by path or name or already read, as one file. Resolves to that file's path. */
export async function exportLesson(lesson: string | StoredLesson, options: ExportOptions = {}): Promise<string> {
  const stored = typeof lesson === 'string' ? await loadLesson(lesson, options) : lesson;
  const json = prettyJson(await bundleOf(stored, options));
  if (options.output) return writeOutput(options.output, json, options);
  return saveUnderFreeName(join(options.folder ?? '.', bundleName(new Date())), '.json', json);
}
