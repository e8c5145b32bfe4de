import { bundleOf, type ExportOptions, exportLesson } from '../commands/export.js';
import { type CommonFlags, printJson, printLine } from './io.js';
import { lessonArgument } from './lesson-argument.js';
import { watch } from './watch.js';

export async function run(reference: string | undefined, flags: CommonFlags & ExportOptions): Promise<void> {
  const lesson = await lessonArgument(reference, flags);
  if (flags.output === '-') return printJson(await watch(flags, (watched) => bundleOf(lesson, watched)));
  const path = await watch(flags, (watched) => exportLesson(lesson, { ...flags, ...watched }));
  if (flags.json) printJson({ path });
  else printLine(path);
}
