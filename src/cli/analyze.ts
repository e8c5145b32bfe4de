import { type AnalyzeOptions, analyze, type GivenReading } from '../commands/analyze.js';
import { withCounterexampleSaved } from '../commands/counterexample.js';
import { writeOutput } from '../commands/output.js';
import { StepwiseError } from '../support/errors.js';
import { readBytes } from '../support/files.js';
import { type CommonFlags, printJson, readStdin, tellUser } from './io.js';
import { type ProblemFlags, problemFrom } from './problem-argument.js';
import { watch } from './watch.js';

interface Flags extends CommonFlags, AnalyzeOptions, ProblemFlags {
  readonly reading?: string;
  readonly output?: string;
  readonly force?: boolean;
}

async function readingFrom(path: string, words: readonly string[]): Promise<GivenReading> {
  if (words.length > 0) throw new StepwiseError('usage', 'Give the problem as text or with --reading, not both.');
  const hint = 'If this is the second half of a pipe, see the message from the first half.';
  if (path === '-') return { reading: await readStdin('a reading', 'reading', hint) };
  const { decodeText } = await import('../support/decode.js');
  return { reading: decodeText(readBytes(path, 'reading')) };
}

export async function run(words: readonly string[], flags: Flags): Promise<void> {
  const problem =
    flags.reading === undefined ? await problemFrom('analyze', words, flags) : await readingFrom(flags.reading, words);
  const spec = await watch(flags, (watched) => analyze(problem, { ...flags, ...watched })).catch(async (error) => {
    throw await withCounterexampleSaved(error, flags);
  });
  if (!flags.output || flags.output === '-') printJson(spec);
  else tellUser(`Wrote ${writeOutput(flags.output, `${JSON.stringify(spec, undefined, 2)}\n`, flags)}`);
}
