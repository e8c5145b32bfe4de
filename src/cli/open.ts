import { pagePathOf } from '../commands/open.js';
import { openInBrowser } from './browser.js';
import { type CommonFlags, printJson, printLine } from './io.js';
import { watch } from './watch.js';

export async function run(name: string, flags: CommonFlags): Promise<void> {
  const pagePath = await watch(flags, (watched) => pagePathOf(name, { ...flags, ...watched }));
  if (flags.json) printJson({ pagePath });
  else printLine(pagePath);
  await openInBrowser(pagePath);
}
