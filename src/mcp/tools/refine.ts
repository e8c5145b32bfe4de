import * as z from 'zod/mini';
import { generate } from '../../commands/generate.js';
import { loadLesson } from '../../commands/load.js';
import { refine } from '../../commands/refine.js';
import { pageOf } from '../../commands/save.js';
import { specWithSource } from '../../library/stored.js';
import { StepwiseError } from '../../support/errors.js';
import { confineLesson } from '../confine.js';
import { EDIT, withEdits } from '../edits.js';
import { lessonFailure, SAVED_LESSON, saveAndSumUp } from '../lesson-reply.js';
import { API_KEY, defineTool, exactlyOne, LESSON, maybe, RESUME } from '../tool.js';

const USE_EDITS =
  'Or make the change yourself: read the MathSpec (`guide` with `lesson`), and call `refine` with `edits`.';

export const refineTool = defineTool({
  name: 'refine',
  title: 'Change a lesson',
  description: 'Changes a lesson by `feedback` or `edits`, proves it again and saves a copy.',
  input: z.strictObject({
    lesson: maybe(z.string(), LESSON),
    feedback: maybe(z.string(), 'Such as "dark mode", "make the triangle red", "change 11 to 15", "remove step 2".'),
    edits: maybe(z.array(EDIT).check(z.minLength(1)), 'To its MathSpec, which `guide` shows.'),
    ...API_KEY,
    ...RESUME,
  }),
  output: SAVED_LESSON,
  writes: 'adds',
  usesNetwork: true,
  showsLesson: true,
  resumable: 'handle',
  failure(error) {
    if (error.code !== 'declined' && error.code !== 'needs-key') return lessonFailure(error);
    return lessonFailure(
      new StepwiseError(error.code, error.message, { hint: `${error.hint ?? ''}\n${USE_EDITS}`.trim() }),
    );
  },
  async run(args, context) {
    const { workspace, options } = context;
    const { lesson, feedback = '', edits = [] } = args;
    if (lesson === undefined)
      throw new StepwiseError('usage', '`lesson` is required.', { hint: '`list` shows the names.' });
    const kind = exactlyOne(args, ['feedback', 'edits']);
    const stored = await loadLesson(confineLesson(workspace, lesson), options);
    if (kind === 'edits') {
      const page = await generate(withEdits(specWithSource(stored), edits), { ...options, engine: 'builtin' });
      const dropped =
        stored.code === undefined ? [] : ["The page was built from the MathSpec, without the original's own HTML."];
      return saveAndSumUp(page, { ...context, notices: [...context.notices, ...dropped] });
    }
    const { spec, code, changes } = await refine(stored, feedback, options);
    const page = await pageOf({ spec, code }, options);
    return saveAndSumUp(page, { ...context, notices: [...changes, ...context.notices] });
  },
});
