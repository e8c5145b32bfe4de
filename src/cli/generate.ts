import { statSync } from 'node:fs';
import type { Engine } from '../commands/analyze.js';
import { generate } from '../commands/generate.js';
import { writeOutput } from '../commands/output.js';
import { save } from '../commands/save.js';
import { specWithSource } from '../library/stored.js';
import { StepwiseError } from '../support/errors.js';
import { openInBrowser } from './browser.js';
import { type CommonFlags, printJson, printLine, tellUser } from './io.js';
import { lessonArgument } from './lesson-argument.js';
import { watch } from './watch.js';

interface Flags extends CommonFlags {
  readonly output?: string;
  readonly force?: boolean;
  readonly open?: boolean;
  readonly strict?: boolean;
  readonly engine: Engine;
}

const isFolder = (path: string): boolean =>
  /[\\/]$/.test(path) || Boolean(statSync(path, { throwIfNoEntry: false })?.isDirectory());

export async function run(reference: string | undefined, flags: Flags): Promise<void> {
  const { output } = flags;
  if (output === '-' && (flags.open || flags.json)) {
    throw new StepwiseError('usage', '-o - prints the page itself, so it cannot go with --open or --json.');
  }
  const spec = specWithSource(await lessonArgument(reference, flags));
  const page = await watch(flags, (watched) => generate(spec, { ...flags, ...watched }));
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
