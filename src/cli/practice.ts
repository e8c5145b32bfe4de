import { formatOfName } from '../commands/practice/formats.js';
import { type PracticeOptions, practice, practiceTopics, saveFile } from '../commands/practice/practice.js';
import { StepwiseError } from '../support/errors.js';
import { openInBrowser } from './browser.js';
import { type CommonFlags, printJson, printLine, readStdin } from './io.js';
import { type OutputFlags, placeFrom } from './output-flags.js';
import { problemFrom } from './problem-argument.js';
import { watch } from './watch.js';

interface Flags extends CommonFlags, PracticeOptions, OutputFlags {
  readonly topics?: boolean;
}

/** What comes down a pipe may be a lesson from `analyze`. */
async function likeFrom(words: readonly string[]): Promise<Parameters<typeof practice>[0]> {
  if (words.length > 0 && words.join() !== '-') return (await problemFrom('practice', words, {})) as string;
  const text = await readStdin(
    'a problem, a topic or a lesson',
    'bundle',
    'Try: stepwise practice "two-step equations"',
  );
  return /^\s*(?:\{\s*"|<!doctype)/i.test(text)
    ? (await (await import('../commands/load.js')).readLesson(text)).spec
    : text;
}

export async function run(words: readonly string[], flags: Flags): Promise<void> {
  if (flags.topics) {
    const topics = await practiceTopics();
    return flags.json ? printJson({ topics }) : printLine(topics.map((names) => names.join(', ')).join('\n'));
  }
  const place = placeFrom(flags);
  const wantsFile = !flags.json || flags.output !== undefined || flags.open || flags.format !== undefined;
  const byName =
    flags.output === undefined || formatOfName(flags.output) === 'html'
      ? (flags.versions ?? 1) > 1
        ? 'print'
        : 'html'
      : formatOfName(flags.output);
  const format = wantsFile ? (flags.format ?? byName) : undefined;
  if (flags.open && format !== 'html' && format !== 'print')
    throw new StepwiseError('usage', '--open shows a page, so the format must be html or print.');
  const like = await likeFrom(words);
  const { file, ...set } = await watch(flags, (watched) => practice(like, { ...flags, ...watched, format }));
  if (file && flags.output === '-') return void process.stdout.write(file.content);
  const path = file && saveFile(file, place);
  if (flags.json) printJson({ ...set, path });
  else printLine(path ?? '');
  if (flags.open && path) await openInBrowser(path);
}
