import * as z from 'zod/mini';
import { loadLesson } from '../../commands/load.js';
import { StepwiseError } from '../../support/errors.js';
import { confineLesson } from '../confine.js';
import { textBlock } from '../protocol.js';
import { about, defineTool, LESSON } from '../tool.js';

export const viewStep = defineTool({
  name: 'view_step',
  title: 'See a step',
  description: "A PNG of one step's figure, to check what you drew.",
  input: z.strictObject({ lesson: about(z.string(), LESSON), step: about(z.number(), 'From 1.') }),
  // No structured content: some clients would show that in place of the picture.
  writes: 'nothing',
  async run({ lesson, step }, { workspace, options }) {
    const { spec, code } = await loadLesson(confineLesson(workspace, lesson), options);
    if (code !== undefined) {
      const hint = 'Open its page in a browser.';
      throw new StepwiseError('declined', 'This page is free-form or imported HTML, which is not drawn here.', {
        hint,
      });
    }
    const { title, steps, png } = await (await import('../../commands/step-picture.js')).stepPicture(spec, step);
    const caption = textBlock(`Step ${step} of ${steps}: ${title}${png ? '' : '\nIt has no figure.'}`);
    if (!png) return { content: [caption] };
    return { content: [caption, { type: 'image', mimeType: 'image/png', data: Buffer.from(png).toString('base64') }] };
  },
});
