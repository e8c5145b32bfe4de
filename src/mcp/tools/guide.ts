import * as z from 'zod/mini';
import { loadLesson } from '../../commands/load.js';
import { sceneGuide, specJsonSchema } from '../../spec/guide.js';
import { closestExample, withoutImage } from '../authoring.js';
import { confineLesson } from '../confine.js';
import { DERIVATION_GUIDE } from '../texts.js';
import { defineTool, maybe } from '../tool.js';
import { reply } from '../tool-replies.js';

const NEXT =
  'Next: call `make_lesson` with your MathSpec as `spec`. It lists all that is wrong, and saves nothing that is false.';

function withExample(problem: string): string {
  const { name, spec } = closestExample(problem);
  return `${sceneGuide()}\n## The closest example: ${name}\n\n\`\`\`json\n${JSON.stringify(spec)}\n\`\`\`\n\n${NEXT}`;
}

export const guide = defineTool({
  name: 'guide',
  title: 'How to write a lesson',
  description:
    'Read this before you write or edit a MathSpec or a YAML derivation. By default it returns the guide to the MathSpec ' +
    "format, with the closest example if you give `problem`. With `lesson` it returns that lesson's MathSpec instead.",
  input: z.strictObject({
    problem: maybe(z.string(), 'What your lesson is about.'),
    topic: maybe(
      z.enum(['lesson', 'schema', 'derivation']),
      'The MathSpec guide (default), its JSON Schema, or the YAML format.',
    ),
    lesson: maybe(z.string(), 'The name of a saved lesson or example whose MathSpec you want to read.'),
  }),
  output: z.object({ text: z.string() }),
  writes: 'nothing',
  async run({ problem, topic = 'lesson', lesson }, { workspace }) {
    const topics = {
      lesson: () => (problem ? withExample(problem) : `${sceneGuide()}\n${NEXT}`),
      schema: () => JSON.stringify(specJsonSchema()),
      derivation: () => DERIVATION_GUIDE,
    };
    const stored = lesson ? await loadLesson(confineLesson(workspace, lesson), workspace) : undefined;
    const text = stored ? JSON.stringify(withoutImage(stored.spec)) : topics[topic]();
    return reply([text], { text });
  },
});
