import { StepwiseError } from '../support/errors.js';
import { enforceLimit, type Limit } from '../support/limits.js';

export interface CommonFlags {
  readonly library?: string;
  readonly apiKey?: string;
  readonly verbose?: boolean;
  readonly json?: boolean;
}

// Titles and claims come from other people's files, and must not be able to drive the terminal.
const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd');

export const printLine = (text: string): void => void process.stdout.write(`${printable(text)}\n`);

/** PowerShell re-encodes a pipe in the console's code page, which only ASCII survives. */
const asAscii = (json: string): string =>
  json.replace(/[\u007f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const printJson = (data: unknown): void =>
  void process.stdout.write(`${asAscii(JSON.stringify(data, undefined, 2))}\n`);
export const tellUser = (text: string): void => void process.stderr.write(`${printable(text)}\n`);

/** All of stdin. `what` names the missing thing if nothing comes. */
export async function readStdin(what: string, limit: Limit, hint: string): Promise<string> {
  if (process.stdin.isTTY) throw new StepwiseError('usage', `Give ${what}, as an argument or on stdin.`, { hint });
  const { decodeText } = await import('../support/decode.js');
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    size += chunk.length;
    enforceLimit(limit, limit === 'problemText' ? size / 4 : size);
    chunks.push(chunk);
  }
  const text = decodeText(Buffer.concat(chunks));
  if (text.trim() === '') throw new StepwiseError('empty-input', `Expected ${what}, but stdin was empty.`, { hint });
  return text;
}

export const readLessonText = (): Promise<string> =>
  readStdin('a lesson', 'bundle', 'If this is the second half of a pipe, see the message from the first half.');
