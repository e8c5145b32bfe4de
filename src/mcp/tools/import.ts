import * as z from 'zod/mini';
import { importLesson, importLessons } from '../../commands/import.js';
import { readStored } from '../../library/stored.js';
import { describeError } from '../../support/errors.js';
import { forAgent } from '../advice.js';
import { confineTree } from '../confine.js';
import { lessonFailure } from '../lesson-reply.js';
import { defineTool, exactlyOne, jsonOrText, maybe, texts } from '../tool.js';
import { reply } from '../tool-replies.js';

export const importTool = defineTool({
  name: 'import',
  title: 'Import lessons',
  description: 'Adds a bundle, a page, or a folder of them to the library, checked afresh.',
  input: z.strictObject({
    path: maybe(z.string()),
    content: maybe(jsonOrText(), 'In place of `path`.'),
    keep_html: maybe(z.boolean(), 'Keep a hand-edited page, unverified.'),
  }),
  output: z.object({
    imported: z.array(z.object({ name: z.string(), title: z.string(), status: z.string(), path: z.string() })),
    failed: z.array(z.object({ file: z.string(), error: z.string() })),
    notices: texts(),
  }),
  writes: 'adds',
  failure: lessonFailure,
  async run(args, { workspace, options: usual, notices: told }) {
    const options = { ...usual, keepHtml: args.keep_html };
    const result =
      exactlyOne(args, ['path', 'content']) === 'path'
        ? await importLessons(confineTree(workspace, args.path ?? ''), options)
        : { imported: [await importLesson(readStored(args.content), options)], failed: [] };
    const imported = result.imported.map(({ name, title, status, pagePath }) => ({
      name,
      title,
      status,
      path: pagePath,
    }));
    const failed = result.failed.map(({ file, error }) => ({ file, error: forAgent(describeError(error)) }));
    const notices = [
      ...new Set(told.map((notice) => notice.replace('add --keep-html', 'set `keep_html`'))),
      ...(workspace.libraryNotice ? [workspace.libraryNotice] : []),
    ];
    const lines = [
      ...imported.map(({ name, status, path }) => `Imported "${name}" (${status}). Page: ${path}`),
      ...failed.map(({ error }) => `Failed: ${error}`),
      ...notices,
    ];
    if (imported.length > 0) return reply(lines, { imported, failed, notices });
    return { isError: true, content: reply([...lines, 'Next: mend these files and call again.'], {}).content };
  },
});
