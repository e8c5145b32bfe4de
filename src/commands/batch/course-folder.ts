import { lstatSync, mkdirSync, readFileSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { type Neighbours, withLinks, withoutLinks } from '../../library/course-links.js';
import { StepwiseError } from '../../support/errors.js';
import { fileError, PARTIAL_SUFFIX, writeAtomically } from '../../support/files.js';
import { INDEX_MARK } from './index-page.js';
import { INDEX, MANIFEST, readManifest } from './manifest.js';
import { digest, type Entry, type Journal, namesIn, readIfThere, STATE_FOLDER } from './state.js';

/** As bytes, which are half the size of the text and do not swell the heap of the thread that writes them. */
export interface Content {
  readonly html: Uint8Array;
  readonly json: Uint8Array;
}

/** A path from a journal or a manifest, which may have come from anywhere, must stay inside the course. */
export const isInside = (path: string): boolean => !/^\/|[\\:]|(^|\/)\./.test(path);

const unlinked = (content: string | Uint8Array): Buffer =>
  Buffer.from(withoutLinks(typeof content === 'string' ? content : Buffer.from(content).toString()));

/** The files of a course. Nothing is replaced or removed unless it is byte for byte what a batch wrote. */
export class CourseFolder {
  private readonly started = Date.now();
  private written?: Set<string>;

  constructor(
    readonly path: string,
    private readonly journal: Journal,
    private readonly inputs: ReadonlySet<string>,
  ) {}

  /** Refuses a folder whose index or manifest is somebody else's, before any work is done. */
  claim(force: boolean): void {
    const [index, manifest] = [INDEX, MANIFEST].map((name) => readIfThere(join(this.path, name)));
    const refuse = (name: string): StepwiseError =>
      new StepwiseError('file-exists', `${join(this.path, name)} exists, and is not part of a course.`, {
        hint: 'Choose another folder, or add --force to replace it.',
      });
    if (!force && index && !index.includes(INDEX_MARK)) throw refuse(INDEX);
    try {
      if (!force && manifest) readManifest(manifest.split('\n', 1).join());
    } catch (error) {
      throw error instanceof StepwiseError && error.hint ? error : refuse(MANIFEST);
    }
    try {
      mkdirSync(join(this.path, STATE_FOLDER), { recursive: true });
    } catch (error) {
      throw fileError('write', this.path, error);
    }
  }

  /** Whether an entry's lesson is still there. One file may have been edited, but not cut short or replaced by another lesson. */
  holds({ files }: Entry): boolean {
    const [spec, page] = files;
    if (!spec || !page) return true;
    const [json, pagePath] = [readIfThere(join(this.path, spec.path)), join(this.path, page.path)];
    if (json === undefined) return false;
    if (digest(json) !== spec.hash)
      return /\n\}\s*$/.test(json) && digest(unlinked(readIfThere(pagePath) ?? '')) === page.hash;
    return (
      statSync(pagePath, { throwIfNoEntry: false })?.size === page.size || /<\/html>/i.test(readIfThere(pagePath) ?? '')
    );
  }

  /** Saves a page and its MathSpec as `stem`, or beside it if other work has that name. */
  place(
    stem: string,
    { html, json }: Content,
    links: Neighbours,
    isReserved: (stem: string) => boolean,
  ): Pick<Entry, 'files' | 'links'> {
    for (let copy = 1; ; copy++) {
      const name = copy === 1 ? stem : `${stem}_${copy}`;
      if (copy > 1 && isReserved(name)) continue;
      const linked = Buffer.from(withLinks(Buffer.from(html).toString(), `${name}.html`, INDEX, links));
      const files = [
        { path: `${name}.json`, own: json, bytes: json },
        { path: `${name}.html`, own: html, bytes: linked },
      ].map((file) => ({ ...file, standing: this.standing(file.path, file.own, file.bytes) }));
      if (files.some(({ standing }) => standing === 'taken')) continue;
      for (const { path, bytes, standing } of files)
        if (standing === 'free') writeAtomically(join(this.path, path), bytes);
      return {
        files: files.map(({ path, own, bytes }) => ({ path, size: bytes.length, hash: digest(own) })),
        // A page that was there already has links of its own.
        links: files[1]?.standing === 'free' ? links : undefined,
      };
    }
  }

  /** Points a page at other neighbours, unless it was edited. Gives its entry as it then is. */
  relink(entry: Entry, links: Neighbours): Entry {
    const [spec, page] = entry.files;
    const found = page && isInside(page.path) ? readIfThere(join(this.path, page.path)) : undefined;
    if (!spec || !page || found === undefined || digest(unlinked(found)) !== page.hash) return { ...entry, links };
    const linked = withLinks(found, page.path, INDEX, links);
    if (linked !== found) writeAtomically(join(this.path, page.path), linked);
    return { ...entry, links, files: [spec, { ...page, size: Buffer.byteLength(linked) }] };
  }

  update(name: string, text: string): void {
    if (readIfThere(join(this.path, name)) !== text) writeAtomically(join(this.path, name), text);
  }

  /** Removes the files of problems that have gone from the input, unless they were edited or are in use again. */
  remove(stale: readonly Entry[], current: readonly Entry[]): void {
    if (stale.length === 0) return;
    const inUse = new Set(current.flatMap(({ files }) => files.map(({ path }) => path.toLowerCase())));
    for (const { path, hash } of stale.flatMap(({ files }) => files)) {
      if (inUse.has(path.toLowerCase()) || !isInside(path)) continue;
      try {
        if (digest(unlinked(readFileSync(join(this.path, path)))) !== hash) continue;
        rmSync(join(this.path, path));
        for (let up = posix.dirname(path); up !== '.'; up = posix.dirname(up)) rmdirSync(join(this.path, up));
      } catch {
        // The file has gone already, or its folder holds more.
      }
    }
  }

  /** Removes what a killed run was writing. A newer file of that kind belongs to a shard that is running now. */
  sweep(folders: Iterable<string>): void {
    for (const folder of new Set(['.', STATE_FOLDER, ...folders])) {
      for (const name of namesIn(join(this.path, folder)).filter((name) => name.endsWith(PARTIAL_SUFFIX))) {
        const path = join(this.path, folder, name);
        if ((statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) < this.started) rmSync(path, { force: true });
      }
    }
  }

  /** `own` is the file without its links. One that differs only in those is left for `relink`. */
  private standing(path: string, own: Uint8Array, bytes: Uint8Array): 'free' | 'same' | 'taken' {
    const full = join(this.path, path);
    try {
      const stats = lstatSync(full, { throwIfNoEntry: false });
      if (!stats) return 'free';
      if (!stats.isFile()) return 'taken';
      const found = readFileSync(full);
      const bare = unlinked(found);
      if (bare.equals(own)) return 'same';
      this.written ??= new Set(
        [...this.journal.entries.values()]
          .filter(({ input }) => this.inputs.has(input))
          .flatMap(({ files }) => files.map(({ path, hash }) => `${path} ${hash}`)),
      );
      const isCutShort = found.equals(bytes.subarray(0, found.length)) || bare.equals(own.subarray(0, bare.length));
      return isCutShort || this.written.has(`${path} ${digest(bare)}`) ? 'free' : 'taken';
    } catch (error) {
      throw fileError('write', full, error);
    }
  }
}
