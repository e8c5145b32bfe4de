import * as z from 'zod/mini';
import { generate } from '../../commands/generate.js';
import { lessonFailure } from '../lesson-reply.js';
import { textBlock } from '../protocol.js';
import { API_KEY, about, defineTool, jsonOrText } from '../tool.js';

export const generateCode = defineTool({
  name: 'generate_code_from_concept',
  olderName: 'build_interactive_proof_from_specification',
  title: "Build a lesson's HTML",
  description:
    'Proves a MathSpec and returns its whole page as HTML, about 40,000 characters, without saving it. Use it only when you ' +
    'need the HTML itself: `make_lesson` saves the page and returns a short summary.',
  input: z.object({ concept_json: about(jsonOrText(), 'The MathSpec, as JSON text or an object.'), ...API_KEY }),
  // No structured content: it would repeat the page, or hide it in a client that shows nothing else.
  writes: 'nothing',
  usesNetwork: true,
  resumable: 'arguments',
  failure: lessonFailure,
  async run({ concept_json }, { options, notices }) {
    const { html, report } = await generate(concept_json, options);
    return { content: [textBlock(html), textBlock([`Proof status: ${report.status}.`, ...notices].join('\n'))] };
  },
});
