import * as z from 'zod/mini';
import { problemSchema, read } from '../../commands/read.js';
import { PROBLEM_SOURCES, problemIn } from '../authoring.js';
import { about, defineTool, exactlyOne, maybe } from '../tool.js';
import { reply } from '../tool-replies.js';

export const readTool = defineTool({
  name: 'read',
  title: 'Read a problem',
  description:
    'Shows how the built-in tutor reads a problem: what is given and what is asked, as JSON. Correct it, or write one ' +
    'yourself, and pass it to `make_lesson` as `reading`. Give exactly one of `problem`, `url`, `image`, `file` and `schema`.',
  input: z.strictObject({
    ...PROBLEM_SOURCES,
    schema: maybe(z.boolean(), 'Give the JSON Schema of a reading instead.'),
  }),
  output: z.object({
    reading: maybe(z.looseObject({}), 'The Problem.'),
    schema: maybe(about(z.looseObject({}), 'The JSON Schema of a Problem.')),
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
