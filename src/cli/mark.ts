import { type Marking, type MarkOptions, mark, markPage, type WorkingSource } from '../commands/mark.js';
import { markingReport } from '../commands/mark-report.js';
import { saveFile } from '../commands/practice/practice.js';
import { openInBrowser } from './browser.js';
import { type CommonFlags, printJson, printLine } from './io.js';
import { type OutputFlags, placeFrom } from './output-flags.js';
import { type ProblemFlags, problemFrom } from './problem-argument.js';
import { watch } from './watch.js';

interface Flags extends CommonFlags, ProblemFlags, MarkOptions, OutputFlags {}

const EXIT_STATUS = { right: 0, unfinished: 0, wrong: 1, unread: 3 } as const;

export async function run(words: readonly string[], flags: Flags): Promise<void> {
  const working = (await problemFrom('mark', words, flags)) as string | WorkingSource;
  const place = placeFrom(flags);
  const wantsPage = flags.output !== undefined || flags.open;
  const { html, ...marking }: Marking & { html?: string } = await watch(flags, (watched) =>
    (wantsPage ? markPage : mark)(working, { ...flags, ...watched }),
  );
  process.exitCode = EXIT_STATUS[marking.status];
  if (flags.output === '-') return void process.stdout.write(html ?? '');
  const path = html && saveFile({ name: 'marked.html', content: html }, place);
  if (flags.json) printJson({ ...marking, path });
  else printLine([markingReport(marking), ...(path ? [path] : [])].join('\n'));
  if (flags.open && path) await openInBrowser(path);
}
