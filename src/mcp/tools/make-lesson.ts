import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod/mini';
import { analyze, type GivenReading } from '../../commands/analyze.js';
import { asksModel, generate, generateStored } from '../../commands/generate.js';
import { withPlanSaved } from '../../commands/keep-plan.js';
import { loadLesson } from '../../commands/load.js';
import { read } from '../../commands/read.js';
import { pageOf } from '../../commands/save.js';
import { readByModel } from '../../model/notice.js';
import { ENGINES, insistsOnModel } from '../../model/settings.js';
import type { MathSpec } from '../../spec/schema.js';
import { PROBLEM_SOURCES, plan, problemIn } from '../authoring.js';
import { confineLesson } from '../confine.js';
import { lessonFailure, SAVED_LESSON, saveAndSumUp } from '../lesson-reply.js';
import { API_KEY, defineTool, exactlyOne, jsonOrText, LESSON, maybe, RESUME } from '../tool.js';

/** Whether the caller only passed on what `read` gave it. */
async function isTutorsOwn({ reading }: MathSpec): Promise<boolean> {
  if (typeof reading?.text !== 'string') return true;
  const own = await read(reading.text).catch(() => undefined);
  return isDeepStrictEqual(JSON.parse(JSON.stringify(own ?? {})), JSON.parse(JSON.stringify(reading)));
}

export const makeLesson = defineTool({
  name: 'make_lesson',
  title: 'Make a proved lesson',
  description:
    'Start here to solve, explain or prove a grade 6-10 maths problem. Proves the maths, saves an interactive HTML page, ' +
    'and returns the answer, status and path. Only "proved" vouches for the maths. Give one of problem, url, image, file, ' +
    'reading, spec, lesson. If it declines, the reply says how to write the `reading`.',
  input: z.strictObject({
    ...PROBLEM_SOURCES,
    reading: maybe(jsonOrText(), 'What is given and asked (see `guide`).'),
    spec: maybe(jsonOrText(), 'A MathSpec, or a YAML derivation.'),
    lesson: maybe(z.string(), LESSON),
    engine: maybe(z.enum(ENGINES)),
    strict: maybe(z.boolean(), 'Save only if proved.'),
    freeform: maybe(z.boolean(), 'A model writes the whole page, unverified.'),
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
      const notices = [readByModel(), ...(spec.notices ?? [])];
      return saveAndSumUp(await generate((await isTutorsOwn(spec)) ? spec : { ...spec, notices }, options), context);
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
