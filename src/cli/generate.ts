import { withCounterexampleSaved } from '../commands/counterexample.js';
import { asksModel, type Generated, type GenerateOptions, generateStored } from '../commands/generate.js';
import { withPlanSaved } from '../commands/keep-plan.js';
import { writeOutput } from '../commands/output.js';
import { save } from '../commands/save.js';
import { specWithSource } from '../library/stored.js';
import { messageOf, StepwiseError } from '../support/errors.js';
import { openInBrowser } from './browser.js';
import { type CommonFlags, printJson, printLine, tellUser } from './io.js';
import { lessonArgument } from './lesson-argument.js';
import { isFolder } from './output-flags.js';
import { watch } from './watch.js';

interface Flags extends CommonFlags, GenerateOptions {
  readonly output?: string;
  readonly force?: boolean;
  readonly open?: boolean;
}

/** What a model wrote costs requests to write again, so it is kept wherever the page goes. */
function keepInLibrary(page: Generated, flags: Flags): void {
  try {
    tellUser(`Saved the finished lesson as ${save(page, flags).dataPath}`);
  } catch (error) {
    tellUser(`Warning: the lesson was not saved in the library. ${messageOf(error)}`);
  }
}

export async function run(reference: string | undefined, flags: Flags): Promise<void> {
  const { output } = flags;
  if (output === '-' && (flags.open || flags.json)) {
    throw new StepwiseError('usage', '-o - prints the page itself, so it cannot go with --open or --json.');
  }
  const stored = await lessonArgument(reference, flags);
  const page = await watch(flags, (watched) => generateStored(stored, { ...flags, ...watched })).catch(
    async (thrown) => {
      const error = await withCounterexampleSaved(thrown, flags, flags.open ? openInBrowser : undefined);
      const isOnlyCopy = reference === undefined || reference === '-';
      throw isOnlyCopy && asksModel(stored, flags) ? withPlanSaved(error, specWithSource(stored), flags) : error;
    },
  );
  if (page.gemini && output) keepInLibrary(page, flags);
  const { status, claims } = page.report;
  if (status === 'proved') tellUser(`Proved: the goal and every claim (${claims.length} in all).`);
  if (output === '-') return void process.stdout.write(page.html);

  const written =
    output && !isFolder(output)
      ? { pagePath: writeOutput(output, page.html, flags) }
      : save(page, { library: output ?? flags.library });
  if (flags.json) printJson({ ...written, status, report: page.report });
  else printLine(written.pagePath);
  if (flags.open) await openInBrowser(written.pagePath);
}
