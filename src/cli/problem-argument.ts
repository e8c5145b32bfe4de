import type { ProblemSource } from '../commands/read-problem.js';
import { StepwiseError } from '../support/errors.js';
import { readStdin } from './io.js';

export interface ProblemFlags {
  readonly file?: string;
  readonly image?: string;
  readonly url?: string;
}

/** The problem that a command was given: as words, in a flag, or on stdin. */
export async function problemFrom(
  command: string,
  words: readonly string[],
  { file, image, url }: ProblemFlags,
): Promise<string | ProblemSource> {
  const unknown = words.find((word) => /^--[a-z]{2}/.test(word));
  if (unknown)
    throw new StepwiseError('usage', `Unknown option ${unknown.replace(/=.*/s, '')}.`, {
      hint: `See: stepwise ${command} --help`,
    });
  if (words.length > 0 && (file ?? image ?? url) !== undefined) {
    throw new StepwiseError('usage', 'Give the problem in one way only: as text, --file, --image or --url.');
  }
  if (file !== undefined) return { file };
  if (image !== undefined) return { image };
  if (url !== undefined) return { url };
  const text = words.join(' ');
  if (words.length > 0 && text !== '-') return text;
  return readStdin('a problem', 'problemText', `Try: stepwise ${command} "solve 2x + 3 = 11"`);
}
