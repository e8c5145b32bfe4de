import * as z from 'zod/mini';
import { analyze } from '../commands/analyze.js';
import { counterexamplePage } from '../commands/counterexample.js';
import { bundleOf, scormOf } from '../commands/export.js';
import { generate } from '../commands/generate.js';
import { importPage } from '../commands/import.js';
import { readLesson } from '../commands/load.js';
import { PRACTICE_FORMATS } from '../commands/practice/formats.js';
import { refine } from '../commands/refine.js';
import { pageOf, save } from '../commands/save.js';
import { deleteLesson, renameLesson } from '../commands/saved.js';
import { readImage } from '../input/image.js';
import { bundleName } from '../library/bundle.js';
import { prettyJson } from '../library/folder.js';
import type { StoredLesson } from '../library/stored.js';
import { withoutBadge } from '../library/without-badge.js';
import type { Workspace } from '../mcp/workspace.js';
import { parseJson, readSpec } from '../spec/read.js';
import { decodeText } from '../support/decode.js';
import { StepwiseError } from '../support/errors.js';
import { enforceLimit } from '../support/limits.js';
import type { Watched } from '../support/progress.js';
import { slugify } from '../support/text.js';
import { markJob, markPageJob, practiceJob, workingJob } from './classwork.js';
import { withLines } from './fault-lines.js';
import { cardOf, lessonNamed, listGallery, savedFile } from './gallery.js';
import type { JobInput, JobName, JobResult } from './protocol.js';
import { viewOf } from './view.js';

type Context = Watched & Workspace;

const text = z.string();
const spec = z.pipe(
  z.unknown(),
  z.transform((given) => readSpec(given)),
);
const source = z.optional(z.object({ mode: z.enum(['Text', 'URL', 'Image']), data: text }));
const lesson = z.object({ spec, source, code: z.optional(text), title: z.optional(text), timestamp: z.optional(text) });
const lessonName = { origin: z.enum(['saved', 'example']), name: text };
const apiKey = z.optional(text);

const INPUTS: { [Name in JobName]: z.ZodMiniType<JobInput<Name>> } = {
  gallery: z.object({}),
  card: z.object({ ...lessonName, version: text }),
  open: z.object(lessonName),
  preview: z.object({ text }),
  make: z.object({
    problem: z.union([
      z.object({ text }),
      z.object({ url: text }),
      z.object({ image: text }),
      z.object({ reading: text }),
    ]),
    apiKey,
  }),
  refine: z.object({ lesson, feedback: text, apiKey }),
  build: z.object({ text, source }),
  wrap: z.object({ spec, code: text }),
  derivation: z.object({ text }),
  mark: z.object({ text }),
  markPage: z.object({ text }),
  working: z.object({ image: text, apiKey }),
  practice: z.object({
    like: z.union([text, spec]),
    count: z.number(),
    seed: text,
    versions: z.number(),
    format: z.enum(PRACTICE_FORMATS),
  }),
  save: z.object({ lesson }),
  export: z.object({ lesson, format: z.enum(['html', 'bundle', 'scorm']) }),
  import: z.object({ data: text, keepHtml: z.optional(z.boolean()) }),
  rename: z.object({ name: text, title: text }),
  delete: z.object({ name: text }),
  reading: z.object({ json: text }),
  picture: z.object({ image: text }),
};

const show = async (stored: StoredLesson, context: Context) => viewOf(await pageOf(stored, context), stored);

/** An image goes on as bytes, because `analyze` would take a string for a path on this machine. */
function problemOf(problem: JobInput<'make'>['problem']): Parameters<typeof analyze>[0] {
  if ('text' in problem) return problem.text;
  if ('reading' in problem) return problem;
  if ('url' in problem ? problem.url.trim() === '' : problem.image === '') {
    throw new StepwiseError('empty-input', 'url' in problem ? 'Type an address first.' : 'Choose an image first.');
  }
  return 'url' in problem ? problem : { image: Buffer.from(problem.image, 'base64') };
}

async function exported({ lesson, format }: JobInput<'export'>): Promise<[name: string, content: string | Uint8Array]> {
  const stem = slugify(lesson.spec.conceptTitle);
  if (format === 'bundle') return [`${bundleName(new Date())}.json`, prettyJson(await bundleOf(lesson))];
  if (format === 'scorm') return [`${stem}.zip`, (await scormOf(lesson)).bytes];
  return [`${stem}.html`, (await pageOf(lesson)).html];
}

const JOBS: { [Name in JobName]: (input: JobInput<Name>, context: Context) => Promise<JobResult<Name>> } = {
  gallery: async (_, context) => listGallery(context),
  card: cardOf,
  open: (name, context) => show(lessonNamed(name, context), context),

  preview: async ({ text }) => (await import('./preview.js')).previewOf(text),
  reading: async ({ json }) => (await import('./reading-words.js')).readingInWords(parseJson(json)),

  async make({ problem, apiKey }, context) {
    const options = { ...context, apiKey };
    const page = await analyze(problemOf(problem), options)
      .then((spec) => generate(spec, options))
      .catch(async (error) => (await counterexamplePage(error)) ?? Promise.reject(error));
    const view = viewOf(page);
    context.onProgress?.({ kind: 'log', text: `Checked ${view.report.claims.length} claims` });
    return view;
  },

  async refine({ lesson, feedback, apiKey }, context) {
    const { spec, code, changes } = await refine(lesson, feedback, { ...context, apiKey });
    context.onProgress?.({ kind: 'notice', text: changes.join(' ') });
    return show({ spec, code }, context);
  },

  async build({ text, source }, context) {
    try {
      const stored = await readLesson(text);
      const page = await pageOf({ ...stored, spec: { ...stored.spec, source: stored.spec.source ?? source } }, context);
      return viewOf(page, {}, text.trimStart().startsWith('{') ? text : undefined);
    } catch (error) {
      throw withLines(error, text);
    }
  },

  wrap: ({ spec, code }, context) => show({ spec, code: withoutBadge(code) }, context),

  async derivation({ text }) {
    enforceLimit('yaml', Buffer.byteLength(text));
    return (await import('../derivation/check.js')).checkDerivation(text, {});
  },

  mark: markJob,
  markPage: markPageJob,
  working: workingJob,
  practice: practiceJob,

  save: async ({ lesson }, context) => ({ name: save(await pageOf(lesson), context, lesson).name }),

  async export(input) {
    const [name, content] = await exported(input);
    return { name, data: Buffer.from(content).toString('base64') };
  },

  async import({ data, keepHtml }, context) {
    const stored = await readLesson(decodeText(Buffer.from(data, 'base64')));
    const [{ name, editsDropped }, page] = await importPage(stored, { ...context, keepHtml });
    return { name, editsDropped, view: viewOf(page, stored) };
  },

  async rename({ name, title }, context) {
    savedFile(name, context);
    return { name: (await renameLesson(name, title, context)).name };
  },

  async delete({ name }, context) {
    savedFile(name, context);
    deleteLesson(name, context);
    return { name };
  },

  async picture({ image }, context) {
    const lines = await (await import('../input/ocr.js')).recognise(readImage(Buffer.from(image, 'base64')), context);
    const found = (await import('../input/image-exercises.js')).imageExercises(lines).filter(({ skip }) => !skip);
    const problems = found.map(({ problem }) => problem);
    const text = problems.length === 1 ? problems.join() : lines.map((line) => line.text).join('\n');
    return { text, problems, doubt: lines.find(({ doubt }) => doubt)?.doubt };
  },
};

function inputOf<Name extends JobName>(name: Name, body: string): JobInput<Name> {
  try {
    return INPUTS[name].parse(JSON.parse(body));
  } catch (error) {
    if (error instanceof StepwiseError) throw error;
    // A JSON parser's message quotes the text, which may hold the key.
    throw new StepwiseError(
      'usage',
      error instanceof z.core.$ZodError ? z.prettifyError(error) : 'The request is not JSON.',
    );
  }
}

const run = <Name extends JobName>(name: Name, body: string, context: Context) =>
  JOBS[name](inputOf(name, body), context);

export async function runJob(
  { name, body, workspace }: { name: string; body: string; workspace: Workspace },
  watched: Watched,
): Promise<unknown> {
  if (!Object.hasOwn(JOBS, name)) throw new StepwiseError('not-found', `The studio has no job called "${name}".`);
  return run(name as JobName, body, { ...workspace, ...watched });
}
