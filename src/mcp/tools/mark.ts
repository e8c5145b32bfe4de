import * as z from 'zod/mini';
import { type Marking, mark, markPage, type WorkingSource } from '../../commands/mark.js';
import { markingReport } from '../../commands/mark-report.js';
import { saveFile } from '../../commands/practice/practice.js';
import { problemIn } from '../authoring.js';
import { confine } from '../confine.js';
import { API_KEY, defineTool, exactlyOne, maybe } from '../tool.js';
import { reply } from '../tool-replies.js';

export const markTool = defineTool({
  name: 'mark',
  title: 'Mark working',
  description: "Marks a pupil's working line by line, and names the slip. Give one of `text`, `image` and `file`.",
  input: z.strictObject({
    text: maybe(z.string(), 'The problem, then the lines as written.'),
    image: maybe(z.string()),
    file: maybe(z.string()),
    output: maybe(z.string(), 'A file for a page that explains it.'),
    ...API_KEY,
  }),
  output: z.object({ status: z.string(), lines: z.array(z.unknown()), path: maybe(z.string()) }),
  writes: 'replaces',
  usesNetwork: true,
  async run(args, { workspace, options }) {
    const kind = exactlyOne(args, ['text', 'image', 'file']);
    const working = problemIn(kind === 'text' ? 'problem' : kind, args[kind] ?? '', workspace) as
      | string
      | WorkingSource;
    const output = args.output === undefined ? undefined : confine(workspace, args.output);
    const { html, ...marking }: Marking & { html?: string } = await (output ? markPage : mark)(working, options);
    const path = html && saveFile({ name: 'marked.html', content: html }, { output });
    return reply([markingReport(marking), path && `Page: ${path}`], { ...marking, path });
  },
});
