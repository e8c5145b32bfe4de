import { type AnalyzeOptions, analyze } from '../commands/analyze.js';
import { writeOutput } from '../commands/output.js';
import type { ProblemSource } from '../commands/read-problem.js';
import { StepwiseError } from '../support/errors.js';
import { type CommonFlags, printJson, readStdin, tellUser } from './io.js';
import { watch } from './watch.js';

interface Flags extends CommonFlags, AnalyzeOptions {
  readonly file?: string;
  readonly image?: string;
  readonly url?: string;

  readonly output?: string;
  readonly force?: boolean;
}

async function problemFrom(words: readonly string[], { file, image, url }: Flags): Promise<string | ProblemSource> {
  const unknown = words.find((word) => /^--[a-z]{2}/.test(word));
  if (unknown)
    throw new StepwiseError('usage', `Unknown option ${unknown.replace(/=.*/s, '')}.`, {
      hint: 'See: stepwise analyze --help',
    });
  if (words.length > 0 && (file ?? image ?? url) !== undefined) {
    throw new StepwiseError('usage', 'Give the problem in one way only: as text, --file, --image or --url.');
  }
  if (file !== undefined) return { file };
  if (image !== undefined) return { image };
  if (url !== undefined) return { url };
  const text = words.join(' ');
  if (words.length > 0 && text !== '-') return text;
  return readStdin('a problem', 'problemText', 'Try: stepwise analyze "solve 2x + 3 = 11"');
}

export async function run(words: readonly string[], flags: Flags): Promise<void> {
  const problem = await problemFrom(words, flags);
  const spec = await watch(flags, (watched) => analyze(problem, { ...flags, ...watched }));
  if (!flags.output || flags.output === '-') printJson(spec);
  else tellUser(`Wrote ${writeOutput(flags.output, `${JSON.stringify(spec, undefined, 2)}\n`, flags)}`);
}
