import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, join, posix, relative, resolve } from 'node:path';
import { StepwiseError } from '../../support/errors.js';
import { fileError } from '../../support/files.js';
import { compareText } from '../../support/text.js';
import { STATE_FOLDER } from './state.js';

export interface Source {
  readonly path: string;
  /** Its path below the folder that was given, with `/`. */
  readonly name: string;
  /** Where its pages go in the course: its name without the ending, made unique. */
  readonly stem: string;
  /** The path that it was found under, as seen from the course. */
  readonly input: string;
  readonly error?: StepwiseError;
}

const CLUTTER = /^(\.|~\$)|^(node_modules|__MACOSX|Thumbs\.db|desktop\.ini)$|~$/i;

// Not Intl.Collator, whose order depends on the machine's language and which is slow to start.
const sortKey = (name: string): string =>
  name
    .replace(/\.[a-z]\w*$/i, '')
    .toLowerCase()
    .replace(/\d+/g, (digits) => digits.padStart(24, '0'));

/** Orders names as people do: 2 before 10. */
export const naturalOrder = (a: string, b: string): number => compareText(sortKey(a), sortKey(b)) || compareText(a, b);

const realPath = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));

/** A path as the course remembers it: the same wherever the two are moved together. */
export const inputName = (path: string, output: string): string =>
  relative(resolve(output), resolve(path)).replaceAll('\\', '/');

class Walk {
  readonly found: Omit<Source, 'stem'>[] = [];
  private readonly seen = new Set<string>();
  private readonly links: (() => void)[] = [];

  constructor(private readonly course: string) {}

  visit(path: string, name: string, input: string): void {
    try {
      const real = realpathSync(path);
      if (this.seen.has(real)) return;
      this.seen.add(real);
      const stats = statSync(real);
      if (stats.isFile()) this.found.push({ path, name, input });
      else if (!stats.isDirectory()) throw new StepwiseError('bad-input', `${name} is not a regular file.`);
      else if (real !== this.course && !existsSync(join(real, STATE_FOLDER))) this.enter(path, name, input);
    } catch (error) {
      const shown = name || basename(path);
      this.found.push({ path, name: shown, input, error: fileError('read', shown, error) });
    }
  }

  /** Links come last, so that a file which can be reached in two ways goes by its real name. */
  followLinks(): void {
    for (const follow of this.links) follow();
  }

  private enter(folder: string, name: string, input: string): void {
    const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => naturalOrder(a.name, b.name));
    for (const entry of entries.filter((entry) => !CLUTTER.test(entry.name))) {
      const visit = (): void => this.visit(join(folder, entry.name), posix.join(name, entry.name), input);
      if (entry.isSymbolicLink()) this.links.push(visit);
      else visit();
    }
  }
}

function pathOrder(a: string, b: string): number {
  const [left, right] = [a.split('/'), b.split('/')];
  const at = left.findIndex((part, at) => part !== right[at]);
  return at < 0 ? left.length - right.length : naturalOrder(left[at] ?? '', right[at] ?? '');
}

/** The first of `name`, `name-2`, … that is free, even on a disk that ignores case. */
export function takeName(name: string, taken: Set<string>): string {
  let free = name;
  for (let copy = 2; taken.has(free.toLowerCase()); copy++) free = `${name}-${copy}`;
  taken.add(free.toLowerCase());
  return free;
}

const portable = (name: string): string =>
  name
    .split('/')
    .map((part) => [...part.replace(/[\p{Cc}<>:"\\|?*#%]|[. ]$/gu, '_')].slice(0, 60).join(''))
    .join('/');

function withStems(found: readonly Omit<Source, 'stem'>[]): Source[] {
  const taken = new Set(['index']);
  for (const { name } of found) {
    for (let folder = posix.dirname(name); folder !== '.'; folder = posix.dirname(folder))
      taken.add(portable(folder).toLowerCase());
  }
  return found.map((source) => {
    const ending = posix.extname(source.name);
    const stem = portable(source.name.slice(0, source.name.length - ending.length));
    const wanted = taken.has(stem.toLowerCase()) ? portable(`${stem}-${ending.slice(1)}`) : stem;
    return { ...source, stem: takeName(wanted, taken) };
  });
}

/** Every file under the paths, once each and in natural order. No course is read back, and no link goes round. */
export function findSources(paths: readonly string[], output: string): Source[] {
  const course = realPath(output);
  const walk = new Walk(course);
  const names = new Set<string>();
  for (const path of paths) {
    if (!existsSync(path)) throw new StepwiseError('not-found', `There is no file or folder ${path}.`);
    if (realPath(path) === course) {
      throw new StepwiseError('usage', `${path} cannot be both the input and the output.`, {
        hint: 'Name a folder of its own with -o. It may be inside the input.',
      });
    }
    const isFolder = statSync(path).isDirectory();
    const own = basename(resolve(path));
    const name = !isFolder && names.has(own.toLowerCase()) ? `${basename(resolve(path, '..'))}/${own}` : own;
    walk.visit(path, isFolder && paths.length === 1 ? '' : takeName(name, names), inputName(path, output));
  }
  walk.followLinks();
  return withStems(walk.found.sort((a, b) => pathOrder(a.name, b.name)));
}
