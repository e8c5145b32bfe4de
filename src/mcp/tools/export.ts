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
  description: 'Writes a lesson as a bundle for another library, or a lesson or course folder as a SCORM zip.',
  input: z.strictObject({
    lesson: about(z.string(), LESSON),
    format: maybe(z.enum(EXPORT_FORMATS)),
    output: maybe(z.string(), 'A file or folder.'),
    force: maybe(z.boolean(), 'Replace any file.'),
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
