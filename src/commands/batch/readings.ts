import { rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { kindOfName } from '../../input/document.js';
import { readBytes, writeAtomically } from '../../support/files.js';
import { buildId } from '../../support/package-files.js';
import { outcomeOfError, type Reading, wholeFile } from './problem.js';
import type { Source } from './sources.js';
import { digest, namesIn, parseIfWhole, readIfThere, STATE_FOLDER } from './state.js';

const ALSO_READ = /\.(json|ya?ml|xml|png|jpe?g|webp|hei[cf])$/i;
const MAY_HOLD_PROBLEMS = /\.(doc|rtf|od[sp]|pages|ppt|xls|numbers|epub|djvu|zip|tiff?|bmp)$/i;

/** The reading of a file that need not be opened. */
function withoutOpening({ name, error }: Source): Reading | undefined {
  if (error) return wholeFile(outcomeOfError(error));
  if (kindOfName(name) || ALSO_READ.test(name)) return undefined;
  const ending = posix.extname(name);
  if (!MAY_HOLD_PROBLEMS.test(name))
    return wholeFile({
      status: 'skipped',
      reason: `Files ${ending ? `of type ${ending}` : 'with no ending'} are not read.`,
    });
  const reason = `Files of type ${ending} cannot be read. Save it as PDF, DOCX, XLSX, PPTX or PNG.`;
  return wholeFile({ status: 'failed', code: 'bad-input', reason });
}

/** What was found in each file, kept by content so that no PDF or picture is read twice. */
export class Readings {
  private readonly folder: string;
  private readonly version = buildId();
  private readonly hashes = new Map<Source, string>();

  constructor(
    course: string,
    private readonly isReadOnly: boolean,
  ) {
    this.folder = join(course, STATE_FOLDER);
  }

  /** The reading that needs no more work, if there is one. */
  known(source: Source, by: 'local' | 'model'): Reading | undefined {
    try {
      return withoutOpening(source) ?? parseIfWhole(readIfThere(this.pathOf(source, by)));
    } catch (error) {
      return wholeFile(outcomeOfError(error));
    }
  }

  keep(source: Source, by: 'local' | 'model', reading: Reading): void {
    if (!this.isReadOnly) writeAtomically(this.pathOf(source, by), JSON.stringify(reading));
  }

  /** Drops the readings of files that have changed or gone. Those that a model was paid for stay. */
  prune(): void {
    const current = new Set([...this.hashes.keys()].map((source) => this.pathOf(source, 'local')));
    for (const name of namesIn(this.folder).filter((name) => /^local-\w+\.reading$/.test(name))) {
      if (!current.has(join(this.folder, name))) rmSync(join(this.folder, name), { force: true });
    }
  }

  private pathOf(source: Source, by: 'local' | 'model'): string {
    const hash = this.hashes.get(source) ?? digest(readBytes(source.path, 'document'));
    this.hashes.set(source, hash);
    return join(
      this.folder,
      `${by}-${by === 'model' ? hash : digest(`${this.version} ${source.name} ${hash}`)}.reading`,
    );
  }
}
