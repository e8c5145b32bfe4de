import type { Unfinished } from './long-calls.js';
import { type ToolResult, textBlock } from './protocol.js';

/** How a tool that may be slow is called again: with the handle alone, or with the same arguments. */
export type Resumable = 'handle' | 'arguments';

/** Some clients show a model only the text and some only the data, so each says everything. */
export const reply = (lines: readonly (string | undefined | false)[], data: object): ToolResult => ({
  content: [textBlock(lines.filter(Boolean).join('\n'))],
  structuredContent: { ...data },
});

export function stillWorking(tool: string, resumable: Resumable, { handle, stage }: Unfinished): ToolResult {
  const how = resumable === 'handle' ? `{"handle": "${handle}"}, or with the same arguments,` : 'the same arguments';
  const next = `Call \`${tool}\` again with ${how} to collect the result. The work goes on, and is not repeated.`;
  const text = `Still working (${stage}; handle ${handle}). ${next}`;
  // The older tools promise a MathSpec or a page as their text, so anything else must be marked as an error.
  if (resumable === 'arguments') return { isError: true, content: [textBlock(text)] };
  return reply([text], { status: 'working', handle, next });
}
