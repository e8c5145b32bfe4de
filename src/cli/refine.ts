import { statSync } from 'node:fs';
import { locateLesson } from '../commands/load.js';
import { writeOutput } from '../commands/output.js';
import { type RefineOptions, refine } from '../commands/refine.js';
import { makeBundle } from '../library/bundle.js';
import { prettyJson } from '../library/folder.js';
import { StepwiseError } from '../support/errors.js';
import { type CommonFlags, printJson, tellUser } from './io.js';
import { lessonArgument } from './lesson-argument.js';
import { watch } from './watch.js';

interface Flags extends CommonFlags, RefineOptions {
  readonly feedback: string;
  readonly output?: string;
  readonly force?: boolean;
}

function isSameFile(first: string, second: string): boolean {
  const [one, other] = [first, second].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return Boolean(one && other && one.dev === other.dev && one.ino === other.ino);
}

export async function run(reference: string | undefined, flags: Flags): Promise<void> {
  const output = flags.output === '-' ? undefined : flags.output;
  const original = reference && locateLesson(reference, flags);
  if (output && original && !flags.force && isSameFile(output, original)) {
    throw new StepwiseError('file-exists', `${output} is the original, which refine keeps.`, {
      hint: 'Choose another name, or add --force to replace it.',
    });
  }
  const stored = await lessonArgument(reference, flags);
  const refined = await watch(flags, (watched) => refine(stored, flags.feedback, { ...flags, ...watched }));
  const { spec, code, kind, changes, status } = refined;
  tellUser(
    `A ${kind} change${status === 'proved' ? ', proved again' : ''}:\n${changes.map((change) => `  ${change}`).join('\n')}`,
  );
  const data =
    code === undefined ? spec : makeBundle({ spec, code, compiled: false, date: new Date(), source: stored.source });
  if (output) tellUser(`Wrote ${writeOutput(output, prettyJson(data), flags)}`);
  if (flags.json) printJson(refined);
  else if (!output) printJson(data);
}
