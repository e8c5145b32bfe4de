import * as z from 'zod/mini';
import { loadLesson } from '../../commands/load.js';
import { sceneGuide, specJsonSchema } from '../../spec/guide.js';
import { proofGuide } from '../../spec/proof/guide.js';
import { agentsReadingGuide } from '../../tutor/guide/guide.js';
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
  title: 'How to write',
  description:
    'How to write a `reading`, a MathSpec (the default; with `problem`, also the closest example), a geometry `proof` or a YAML derivation. ' +
    "With `lesson`, that lesson's MathSpec.",
  input: z.strictObject({
    problem: maybe(z.string()),
    topic: maybe(z.enum(['reading', 'lesson', 'proof', 'schema', 'derivation'])),
    lesson: maybe(z.string()),
  }),
  output: z.object({ text: z.string() }),
  writes: 'nothing',
  async run({ problem, topic = 'lesson', lesson }, { workspace }) {
    const topics = {
      reading: agentsReadingGuide,
      lesson: () => (problem ? withExample(problem) : `${sceneGuide()}\n${NEXT}`),
      proof: () => `${proofGuide()}\n${NEXT}`,
      schema: () => JSON.stringify(specJsonSchema()),
      derivation: () => DERIVATION_GUIDE,
    };
    const stored = lesson ? await loadLesson(confineLesson(workspace, lesson), workspace) : undefined;
    const text = stored ? JSON.stringify(withoutImage(stored.spec)) : topics[topic]();
    return reply([text], { text });
  },
});
