import * as z from 'zod/mini';
import { analyze, type GivenReading } from '../../commands/analyze.js';
import { asksModel, generate, generateStored } from '../../commands/generate.js';
import { withPlanSaved } from '../../commands/keep-plan.js';
import { loadLesson } from '../../commands/load.js';
import { pageOf } from '../../commands/save.js';
import { ENGINES, insistsOnModel } from '../../model/settings.js';
import { PROBLEM_SOURCES, plan, problemIn } from '../authoring.js';
import { confineLesson } from '../confine.js';
import { lessonFailure, SAVED_LESSON, saveAndSumUp } from '../lesson-reply.js';
import { API_KEY, defineTool, exactlyOne, jsonOrText, LESSON, maybe, RESUME } from '../tool.js';

export const makeLesson = defineTool({
  name: 'make_lesson',
  title: 'Make a proved lesson',
  description:
    'Start here to solve, explain or prove a grade 6-10 maths problem. Proves the maths, saves an interactive step-by-step ' +
    'HTML page, and returns the answer, the proof status and the path. Needs no key. Give exactly one of `problem`, `url`, ' +
    '`image`, `file`, `reading`, `spec` and `lesson`. If the problem is declined, the reply says how to write the `spec` yourself.',
  input: z.strictObject({
    ...PROBLEM_SOURCES,
    reading: maybe(jsonOrText(), 'A Problem that `read` gave, or that you wrote to its schema.'),
    spec: maybe(jsonOrText(), 'A MathSpec that you wrote (see `guide`), or the text of a YAML derivation.'),
    lesson: maybe(z.string(), LESSON),
    engine: maybe(
      z.enum(ENGINES),
      'Who may write it. The default, auto, asks Gemini only if the tutor declines and there is a key.',
    ),
    strict: maybe(z.boolean(), 'Save no page unless the lesson is proved.'),
    freeform: maybe(z.boolean(), 'Have Gemini write the whole page. It needs a key, and is not verified.'),
    ...API_KEY,
    ...RESUME,
  }),
  output: SAVED_LESSON,
  writes: 'adds',
  usesNetwork: true,
  showsLesson: true,
  resumable: 'handle',
  failure: lessonFailure,
  async run(args, context) {
    const { workspace } = context;
    const { engine, strict, freeform } = args;
    const options = { ...context.options, engine, strict, freeform };
    const kind = exactlyOne(args, ['problem', 'url', 'image', 'file', 'reading', 'spec', 'lesson']);
    if (kind === 'reading') {
      const spec = await analyze({ reading: args.reading as GivenReading['reading'] }, options);
      return saveAndSumUp(await generate(spec, options), context);
    }
    if (kind === 'spec') return saveAndSumUp(await generate(args.spec ?? '', options), context);
    const given = args[kind] ?? '';
    if (kind === 'lesson') {
      const stored = await loadLesson(confineLesson(workspace, given), options);
      const keepsItsPage = stored.code !== undefined && !strict && !freeform && !insistsOnModel(options);
      return saveAndSumUp(await (keepsItsPage ? pageOf(stored) : generateStored(stored, options)), context, stored);
    }
    const spec = await plan(problemIn(kind, given, workspace), options);
    const page = await generate(spec, options).catch((error) => {
      throw asksModel({ spec }, options) && !options.signal.aborted ? withPlanSaved(error, spec, options) : error;
    });
    return saveAndSumUp(page, context);
  },
});
