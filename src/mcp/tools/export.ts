import { join } from 'node:path';
import * as z from 'zod/mini';
import { EXPORT_FORMATS, exportLesson, isCourse } from '../../commands/export.js';
import { confine, confineLesson, confineTree, statOf } from '../confine.js';
import { lessonFailure } from '../lesson-reply.js';
import { about, defineTool, LESSON, maybe } from '../tool.js';
import { reply } from '../tool-replies.js';

export const exportTool = defineTool({
  name: 'export',
  title: 'Export a lesson',
  description:
    'Writes a lesson as one bundle file (its input, MathSpec and page) and returns the path. Use it to move a lesson to ' +
    'another library or to StepWise Math. For students, the page from `make_lesson` is enough. With format "scorm" it ' +
    'packs a lesson, or a course folder from `batch`, for a learning management system.',
  input: z.strictObject({
    lesson: about(z.string(), LESSON),
    format: maybe(z.enum(EXPORT_FORMATS), 'The default is bundle. scorm is a SCORM 1.2 zip.'),
    output: maybe(z.string(), 'The file or folder to write to. The default is a new file in "exports" in the library.'),
    force: maybe(z.boolean(), 'Let `output` replace a file that is not an earlier export.'),
  }),
  output: z.object({ path: z.string() }),
  writes: 'replaces',
  failure: lessonFailure,
  async run({ lesson, output, ...choices }, { workspace, options }) {
    const target = confine(workspace, output ?? join(workspace.library, 'exports'));
    const isFolder = output === undefined || /[\\/]$/.test(output) || statOf(target)?.isDirectory();
    const place = isFolder ? { folder: target } : { output: target };
    const isWholeCourse = isCourse(confine(workspace, lesson), options) && choices.format === 'scorm';
    const source = isWholeCourse ? confineTree(workspace, lesson) : confineLesson(workspace, lesson);
    const path = await exportLesson(source, { ...options, ...choices, ...place });
    return reply([`Exported to ${path}`], { path });
  },
});
