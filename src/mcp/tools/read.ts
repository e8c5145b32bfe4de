import * as z from 'zod/mini';
import { problemSchema, read } from '../../commands/read.js';
import { PROBLEM_SOURCES, problemIn } from '../authoring.js';
import { defineTool, exactlyOne, maybe } from '../tool.js';
import { reply } from '../tool-replies.js';

export const readTool = defineTool({
  name: 'read',
  title: 'Read a problem',
  description: 'How the tutor reads one problem, as JSON. Correct it and give it to `make_lesson` as `reading`.',
  input: z.strictObject({
    ...PROBLEM_SOURCES,
    schema: maybe(z.boolean(), 'Its JSON Schema instead.'),
  }),
  output: z.object({
    reading: maybe(z.looseObject({})),
    schema: maybe(z.looseObject({})),
  }),
  writes: 'nothing',
  usesNetwork: true,
  async run(args, { workspace, options }) {
    const kind = exactlyOne({ ...args, schema: args.schema || undefined }, [
      'problem',
      'url',
      'image',
      'file',
      'schema',
    ]);
    if (kind === 'schema') {
      const schema = await problemSchema();
      return reply([JSON.stringify(schema)], { schema });
    }
    const reading = await read(problemIn(kind, args[kind] ?? '', workspace), options);
    return reply([JSON.stringify(reading)], { reading });
  },
});
