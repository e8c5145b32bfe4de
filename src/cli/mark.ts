import { type MarkOptions, mark, type WorkingSource } from '../commands/mark.js';
import { markingReport } from '../commands/mark-report.js';
import { type CommonFlags, printJson, printLine } from './io.js';
import { type ProblemFlags, problemFrom } from './problem-argument.js';
import { watch } from './watch.js';

interface Flags extends CommonFlags, ProblemFlags, MarkOptions {}

const EXIT_STATUS = { right: 0, unfinished: 0, wrong: 1, unread: 3 } as const;

export async function run(words: readonly string[], flags: Flags): Promise<void> {
  const working = (await problemFrom('mark', words, flags)) as string | WorkingSource;
  const marking = await watch(flags, (watched) => mark(working, { ...flags, ...watched }));
  if (flags.json) printJson(marking);
  else printLine(markingReport(marking));
  process.exitCode = EXIT_STATUS[marking.status];
}
