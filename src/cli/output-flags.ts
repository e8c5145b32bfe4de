import { statSync } from 'node:fs';
import { StepwiseError } from '../support/errors.js';

export interface OutputFlags {
  readonly output?: string;
  readonly force?: boolean;
  readonly open?: boolean;
  readonly json?: boolean;
}

export const isFolder = (path: string): boolean =>
  /[\\/]$/.test(path) || Boolean(statSync(path, { throwIfNoEntry: false })?.isDirectory());

/** The file or the folder that `-o` names. */
export function placeFrom({ output, force, open, json }: OutputFlags): {
  output?: string;
  folder?: string;
  force?: boolean;
} {
  if (output === '-' && (open || json))
    throw new StepwiseError('usage', '-o - prints the page itself, so it cannot go with --open or --json.');
  return output !== undefined && isFolder(output) ? { folder: output } : { output, force };
}
