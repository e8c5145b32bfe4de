import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, utimesSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { StepwiseError } from '../support/errors.js';
import { fileError, systemCode, writeIfAbsent } from '../support/files.js';
import { slugify } from '../support/text.js';

export interface LibraryOptions {
  /** The folder of saved lessons. The default is `STEPWISE_LIBRARY`, or else `proofs`. */
  readonly library?: string;
}

export interface SavedLesson {
  readonly name: string;
  /** Absolute paths. */
  readonly pagePath: string;
  readonly dataPath: string;
}

export const libraryFolder = ({ library }: LibraryOptions = {}): string =>
  library || process.env.STEPWISE_LIBRARY || 'proofs';

export const prettyJson = (data: unknown): string => `${JSON.stringify(data, undefined, 2)}\n`;

/** The path of each lesson in a folder, by name: its JSON if it has one, else its page. */
export function lessonFiles(folder: string): Map<string, string> {
  let files: string[];
  try {
    files = readdirSync(folder).filter((file) => /^[^.].*\.(json|html?)$/i.test(file));
  } catch (error) {
    if (systemCode(error) === 'ENOENT') return new Map();
    throw fileError('read', folder, error);
  }
  const found = new Map<string, string>();
  for (const file of files.sort()) {
    const name = file.slice(0, -extname(file).length);
    if (/\.json$/i.test(file) || !found.has(name)) found.set(name, join(folder, file));
  }
  return found;
}

export function savedFile(folder: string, name: string): string {
  const file = lessonFiles(folder).get(name);
  if (!file) throw new StepwiseError('not-found', `There is no saved lesson called "${name}".`);
  return file;
}

/** Moves a lesson's files to the library's `.deleted` folder, under a name that is free there. */
export function setAside(file: string): void {
  const stem = file.slice(0, -extname(file).length);
  const endings = [...new Set([extname(file), '.html', '.htm'])].filter((ending) => existsSync(stem + ending));
  const wanted = join(dirname(file), '.deleted', basename(stem));
  let target = wanted;
  for (let copy = 2; endings.some((ending) => existsSync(target + ending)); copy++) target = `${wanted}-${copy}`;
  try {
    mkdirSync(dirname(target), { recursive: true });
    for (const ending of endings) renameSync(stem + ending, target + ending);
  } catch (error) {
    throw fileError('write', file, error);
  }
}

function holdsOther(path: string, content: string): boolean {
  if (!existsSync(path)) return false;
  try {
    return readFileSync(path, 'utf8') !== content;
  } catch {
    return true;
  }
}

const claim = (path: string, content: string): boolean => writeIfAbsent(path, content) || !holdsOther(path, content);

export interface LessonContent {
  readonly title: string;
  readonly html: string;
  /** The MathSpec, or the bundle of a page that was not compiled from it. */
  readonly data: unknown;
  readonly date?: Date;
}

/** Saves NAME.html and NAME.json under the first name that is free or already holds exactly this lesson. */
export function saveLesson(folder: string, { title, html, data, date }: LessonContent): SavedLesson {
  const json = prettyJson(data);
  for (let copy = 1; ; copy++) {
    const name = slugify(title) + (copy > 1 ? `-${copy}` : '');
    const [pagePath, dataPath] = [resolve(folder, `${name}.html`), resolve(folder, `${name}.json`)];
    if (holdsOther(pagePath, html) || holdsOther(dataPath, json)) continue;
    const isNew = !existsSync(dataPath);
    if (!claim(dataPath, json) || !claim(pagePath, html)) continue;
    if (date && isNew) utimesSync(dataPath, date, date);
    return { name, pagePath, dataPath };
  }
}

/** Writes a file under the first free name of STEM.ENDING, STEM_2.ENDING, … */
export function saveUnderFreeName(stem: string, ending: string, content: string | Uint8Array): string {
  for (let copy = 1; ; copy++) {
    const path = resolve(`${stem}${copy > 1 ? `_${copy}` : ''}${ending}`);
    if (writeIfAbsent(path, content)) return path;
  }
}
