import { type ImportOptions, type ImportResult, importLesson, importLessons } from '../commands/import.js';
import { describeError } from '../support/errors.js';
import { type CommonFlags, printJson, printLine, tellUser } from './io.js';
import { lessonArgument } from './lesson-argument.js';
import { watch } from './watch.js';

export async function run(path: string, flags: CommonFlags & ImportOptions): Promise<void> {
  const piped = path === '-' ? await lessonArgument(path, flags) : undefined;
  const result = await watch(flags, async (watched): Promise<ImportResult> => {
    const options = { ...flags, ...watched };
    return piped ? { imported: [await importLesson(piped, options)], failed: [] } : importLessons(path, options);
  });
  if (flags.json) printJson(result);
  else for (const { pagePath } of result.imported) printLine(pagePath);
  for (const { error } of result.failed) tellUser(`Not imported: ${describeError(error)}`);
  process.exitCode = result.failed[0]?.error.exitStatus;
}
