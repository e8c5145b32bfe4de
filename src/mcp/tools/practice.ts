import { join } from 'node:path';
import * as z from 'zod/mini';
import { loadLesson } from '../../commands/load.js';
import { formatOfName, PRACTICE_FORMATS } from '../../commands/practice/formats.js';
import { practiceFrom, saveFile } from '../../commands/practice/practice.js';
import { confine, confineLesson } from '../confine.js';
import { defineTool, exactlyOne, maybe } from '../tool.js';
import { reply } from '../tool-replies.js';

/** More would not fit in a reply. The file holds them all. */
const MOST_LISTED = 50;

export const practiceTool = defineTool({
  name: 'practice',
  title: 'Make practice',
  description: 'Makes proved problems like a problem, topic or saved lesson. With `format`, writes a file too.',
  input: z.strictObject({
    like: maybe(z.string(), 'A problem or a topic.'),
    lesson: maybe(z.string()),
    count: maybe(z.number()),
    seed: maybe(z.union([z.string(), z.number()])),
    versions: maybe(z.number()),
    format: maybe(z.enum(PRACTICE_FORMATS)),
    output: maybe(z.string()),
  }),
  output: z.object({ problems: z.array(z.unknown()), notices: maybe(z.array(z.string())), path: maybe(z.string()) }),
  writes: 'replaces',
  async run({ output, ...args }, { workspace, options }) {
    const isLesson = exactlyOne(args, ['like', 'lesson']) === 'lesson';
    const like = isLesson
      ? (await loadLesson(confineLesson(workspace, args.lesson ?? ''), options)).spec
      : (args.like ?? '');
    const place =
      output === undefined ? { folder: join(workspace.library, 'exports') } : { output: confine(workspace, output) };
    const isLong = (args.count ?? 0) * (args.versions ?? 1) > MOST_LISTED;
    const format = args.format ?? (output === undefined ? (isLong ? 'csv' : undefined) : formatOfName(output));
    const { file, problems: all, notices = [] } = await practiceFrom(like, { ...options, ...args, format }, false);
    const path = file && saveFile(file, place);
    const problems = all.slice(0, MOST_LISTED);
    const said = [
      ...notices,
      ...(all.length > problems.length
        ? [`These are the first ${MOST_LISTED} of ${all.length}. The file has them all.`]
        : []),
    ];
    const listed = problems.map(
      ({ text, answer, version = '' }, at) => `${version}${at + 1}. ${text}${answer ? `  [${answer.text}]` : ''}`,
    );
    return reply([...listed, ...said, path && `Written to ${path}`], {
      problems,
      ...(said.length > 0 && { notices: said }),
      path,
    });
  },
});
