import { problemSchema, read } from '../commands/read.js';
import { type CommonFlags, printJson } from './io.js';
import { type ProblemFlags, problemFrom } from './problem-argument.js';
import { watch } from './watch.js';

interface Flags extends CommonFlags, ProblemFlags {
  readonly schema?: boolean;
}

export async function run(words: readonly string[], flags: Flags): Promise<void> {
  if (flags.schema) return printJson(await problemSchema());
  const problem = await problemFrom('read', words, flags);
  printJson(await watch(flags, (watched) => read(problem, watched)));
}
