import * as z from 'zod/mini';
import { listLessons } from '../../commands/list.js';
import { isFound, searchable, searchTerms } from '../../support/search.js';
import { mayReach } from '../confine.js';
import { defineTool, maybe, texts } from '../tool.js';
import { reply } from '../tool-replies.js';

export const list = defineTool({
  name: 'list',
  title: 'List lessons',
  description: 'Saved lessons, newest first, and the built-in examples.',
  input: z.strictObject({ search: maybe(z.string()), limit: maybe(z.number().check(z.gte(1))) }),
  output: z.object({
    library: z.string(),
    lessons: z.array(
      z.object({
        name: z.string(),
        origin: z.enum(['saved', 'example']),
        title: z.string(),
        status: z.string(),
        problem: maybe(z.string()),
        date: maybe(z.string()),
        error: maybe(z.string()),
      }),
    ),
    notices: texts(),
  }),
  writes: 'nothing',
  async run({ search = '', limit = 40 }, { workspace }) {
    const words = searchTerms(search);
    const found = listLessons(workspace)
      .filter(({ path }) => path === undefined || mayReach(workspace, path))
      .filter(({ name, title, problem = '' }) => isFound(words, searchable(`${name}|${title}|${problem}`)))
      .map(({ path, ...lesson }) => lesson);
    const lessons = found.filter(({ origin }, at) => origin === 'example' || at < limit);
    const notices = [
      found.length === 0 && 'No lesson matches. Try fewer words.',
      found.length > lessons.length &&
        `${found.length - lessons.length} older lessons are left out: give \`search\` or a higher \`limit\`.`,
      workspace.libraryNotice,
    ].filter((notice) => typeof notice === 'string');
    const lines = lessons.map(
      ({ name, title, origin, status, date, error }) =>
        `${name}: ${error ?? title} (${status}, ${date?.slice(0, 10) ?? origin})`,
    );
    return reply([`Library: ${workspace.library}`, ...lines, ...notices], {
      library: workspace.library,
      lessons,
      notices,
    });
  },
});
