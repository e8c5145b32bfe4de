import { closeSync, openSync, readSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { StepwiseError } from '../support/errors.js';
import { fileError, writeAtomically } from '../support/files.js';

export interface OutputOptions {
  /** Replaces the output file whatever it holds. */
  readonly force?: boolean;
}

const SAMPLE_BYTES = 2 * 1024 * 1024;

function startOf(path: string): string {
  const file = openSync(path, 'r');
  try {
    const bytes = Buffer.allocUnsafe(SAMPLE_BYTES);
    return bytes.toString('latin1', 0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

function kindOf(text: string): string | undefined {
  if (/^(?:\xef\xbb\xbf|\ufeff)?number,problem,answer,values,/.test(text)) return 'problems';
  if (
    text.slice(0, 300).includes('stepwise-practice') ||
    (text.startsWith('PK') && text.includes('stepwise-practice-'))
  )
    return `practice ${text.slice(0, 2)}`;
  if (text.startsWith('PK')) return text.includes('imsmanifest.xml') ? 'course' : undefined;
  if (!text.includes('"conceptTitle"')) return undefined;
  if (/^\s*</.test(text)) return 'page';
  return text.includes('"input_mode"') ? 'bundle' : 'spec';
}

/** Writes the file that the user named. It replaces an earlier output of the same kind, but nothing else unasked. */
export function writeOutput(path: string, content: string | Uint8Array, { force }: OutputOptions = {}): string {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) {
      // A device or a pipe, such as /dev/stdout, must be written to rather than replaced.
      writeFileSync(path, content);
      return path;
    }
    if (existing?.size && !force) {
      const kind = kindOf(startOf(path));
      if (!kind || kind !== kindOf(typeof content === 'string' ? content : Buffer.from(content).toString('latin1'))) {
        throw new StepwiseError('file-exists', `${path} exists and is not an earlier output of this kind.`, {
          hint: 'Choose another name, or add --force to replace it.',
        });
      }
    }
  } catch (error) {
    throw fileError('write', path, error);
  }
  writeAtomically(path, content);
  return resolve(path);
}
