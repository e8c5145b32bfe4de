import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Bundle, bundleName, makeBundle } from '../library/bundle.js';
import { type LibraryOptions, prettyJson, saveUnderFreeName } from '../library/folder.js';
import type { StoredLesson } from '../library/stored.js';
import { StepwiseError } from '../support/errors.js';
import type { Watched } from '../support/progress.js';
import { slugify } from '../support/text.js';
import { loadLesson, locateLesson } from './load.js';
import { type OutputOptions, writeOutput } from './output.js';
import { pageOf } from './save.js';

export const EXPORT_FORMATS = ['bundle', 'scorm'] as const;

export interface ExportOptions extends LibraryOptions, OutputOptions, Watched {
  /** The default is `bundle`, unless `output` ends in `.zip`. */
  readonly format?: (typeof EXPORT_FORMATS)[number];
  /** The file to write. The default is a new `proof_YYYYMMDD_HHMMSS.json` or `TITLE.zip` in `folder`. */
  readonly output?: string;
  /** The default is the working folder. */
  readonly folder?: string;
}

/** A lesson as the bundle that StepWise Math reads: its original input, its MathSpec and its page. */
export async function bundleOf(lesson: StoredLesson, options: Watched = {}): Promise<Bundle> {
  const { html, spec, code } = await pageOf(lesson, options);
  const { title, source, timestamp, date = new Date() } = lesson;
  return makeBundle({ spec, code: code ?? html, compiled: code === undefined, title, source, date, timestamp });
}

export interface Scorm {
  /** A name for the file, without `.zip`. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A lesson as a SCORM 1.2 package. */
export async function scormOf(lesson: StoredLesson, options: Watched = {}): Promise<Scorm> {
  const { html, spec } = await pageOf(lesson, options);
  const { scormPackage } = await import('./scorm/package.js');
  const title = spec.conceptTitle;
  return {
    name: slugify(title),
    bytes: scormPackage(title, [{ title, lessons: [{ title, name: title, page: () => html }] }]),
  };
}

/** Whether a reference is a folder, and so stands for a course. A folder that is no course hides no saved lesson. */
export function isCourse(reference: string, options: LibraryOptions = {}): boolean {
  if (!existsSync(reference) || !statSync(reference).isDirectory()) return false;
  return existsSync(join(reference, 'manifest.jsonl')) || !locateLesson(reference, options);
}

/** A lesson or a course folder as a SCORM 1.2 package. */
export async function packScorm(lesson: string | StoredLesson, options: LibraryOptions & Watched = {}): Promise<Scorm> {
  if (typeof lesson !== 'string') return scormOf(lesson, options);
  if (!isCourse(lesson, options)) return scormOf(await loadLesson(lesson, options), options);
  const { title, bytes } = (await import('./scorm/course.js')).courseScorm(lesson);
  return { name: slugify(title), bytes };
}

/** Writes a lesson, given by path or name or already read, or a course folder, as one file. Resolves to its path. */
export async function exportLesson(lesson: string | StoredLesson, options: ExportOptions = {}): Promise<string> {
  const { output, folder = '.', format = /\.zip$/i.test(output ?? '') ? 'scorm' : 'bundle' } = options;
  if (!EXPORT_FORMATS.includes(format))
    throw new StepwiseError('usage', `The format must be one of ${EXPORT_FORMATS.join(', ')}.`);
  if (format === 'scorm') {
    const { name, bytes } = await packScorm(lesson, options);
    return output ? writeOutput(output, bytes, options) : saveUnderFreeName(join(folder, name), '.zip', bytes);
  }
  if (typeof lesson === 'string' && isCourse(lesson, options)) {
    throw new StepwiseError('bad-input', `${lesson} is a folder, and a bundle holds one lesson.`, {
      hint: 'To export a course, add --format scorm.',
    });
  }
  const stored = typeof lesson === 'string' ? await loadLesson(lesson, options) : lesson;
  const json = prettyJson(await bundleOf(stored, options));
  return output
    ? writeOutput(output, json, options)
    : saveUnderFreeName(join(folder, bundleName(new Date())), '.json', json);
}
