import { bundleOf, type ExportOptions, exportLesson, isCourse, packScorm } from '../commands/export.js';
import { StepwiseError } from '../support/errors.js';
import { type CommonFlags, printJson, printLine } from './io.js';
import { lessonArgument } from './lesson-argument.js';
import { watch } from './watch.js';

export async function run(reference: string | undefined, flags: CommonFlags & ExportOptions): Promise<void> {
  if (flags.output === '-' && flags.format !== 'scorm') {
    const lesson = await lessonArgument(reference, flags);
    return printJson(await watch(flags, (watched) => bundleOf(lesson, watched)));
  }
  const lesson = reference && isCourse(reference, flags) ? reference : await lessonArgument(reference, flags);
  if (flags.output === '-') {
    if (process.stdout.isTTY)
      throw new StepwiseError('usage', 'A zip cannot be shown in a terminal. Name a file with -o.');
    process.stdout.write((await watch(flags, (watched) => packScorm(lesson, { ...flags, ...watched }))).bytes);
    return;
  }
  const path = await watch(flags, (watched) => exportLesson(lesson, { ...flags, ...watched }));
  if (flags.json) printJson({ path });
  else printLine(path);
}
