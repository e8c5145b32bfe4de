import * as z from 'zod/mini';
import { type Generated, generate } from '../../commands/generate.js';
import { save } from '../../commands/save.js';
import { messageOf } from '../../support/errors.js';
import { lessonFailure } from '../lesson-reply.js';
import { textBlock } from '../protocol.js';
import { API_KEY, defineTool, jsonOrText } from '../tool.js';

/** A scene by a model has cost the user time and quota, so it is kept. */
function keep(page: Generated, library: string): string {
  try {
    return `Saved as "${save(page, { library }).name}" in ${library}`;
  } catch (error) {
    return `The lesson was not saved. ${messageOf(error)}`;
  }
}

export const generateCode = defineTool({
  name: 'generate_code_from_concept',
  olderName: 'build_interactive_proof_from_specification',
  title: "Build a lesson's HTML",
  description: 'Proves a MathSpec and returns its page: 40,000 characters of HTML. Prefer `make_lesson`.',
  input: z.object({ concept_json: jsonOrText(), ...API_KEY }),
  // No structured content: it would repeat the page, or hide it in a client that shows nothing else.
  writes: 'adds',
  usesNetwork: true,
  resumable: 'arguments',
  failure: lessonFailure,
  async run({ concept_json }, { options, notices }) {
    const page = await generate(concept_json, options);
    const status = page.code === undefined ? page.report.status : 'unverified';
    const remarks = [`Proof status: ${status}.`, ...notices, ...(page.gemini ? [keep(page, options.library)] : [])];
    return { content: [textBlock(page.html), textBlock(remarks.join('\n'))] };
  },
});
