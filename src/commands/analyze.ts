import { exampleNamed, listExamples, specOf } from '../catalogue/examples.js';
import { matchLesson, nearestLessons, wordsBeyond } from '../catalogue/match.js';
import { ENGINES, engineFor, insistsOnModel, type ModelOptions, requireNamedEngine } from '../model/settings.js';
import type { MathSpec } from '../spec/schema.js';
import { StepwiseError } from '../support/errors.js';
import { enforceLimit, LONGEST_PROBLEM } from '../support/limits.js';
import type { ProblemJson } from '../tutor/problem.js';
import type { ProblemSource, Reading, ReadOptions } from './read-problem.js';
import { readTyped } from './read-typed.js';

export type AnalyzeOptions = ReadOptions & ModelOptions;

function withWaysOn(error: StepwiseError, text: string): StepwiseError {
  const near = nearestLessons(text);
  const offered = near.length > 0 ? near : listExamples().slice(0, 3);
  const hint = [
    error.hint,
    near.length > 0 ? 'The nearest built-in lessons:' : 'Some built-in lessons (`stepwise list` shows all):',
    ...offered.map(({ title, name }) => `  ${title}: stepwise open ${name.slice(0, 3)}`),
    'For more, set GEMINI_API_KEY so that a model reads the problem, or write a MathSpec (`stepwise guide`).',
  ];
  // The tutor blames the name of a built-in lesson, when it is the other words that ask for too much.
  const blamed = error.notUnderstood ?? [];
  const [nearest] = near;
  const isMisplaced = nearest && blamed.length > 0 && matchLesson(blamed.join(' ')) === nearest;
  const beyond = isMisplaced ? wordsBeyond(nearest, text) : [];
  const message = `The lesson "${nearest?.title}" does not cover "${beyond.join('", "')}".`;
  return new StepwiseError('declined', beyond.length > 0 ? message : error.message, {
    notUnderstood: beyond.length > 0 ? beyond : blamed,
    excerpt: error.excerpt,
    hint: hint.filter(Boolean).join('\n'),
  });
}

const ON_TOPIC_ONLY = 'This lesson was chosen by the title of the source, and answers none of its exercises.';

const FROM_HEADING = 'This is the problem in the heading of the page. The text under it was not used.';

async function onHeading(question: string | undefined): Promise<MathSpec | undefined> {
  if (question === undefined) return undefined;
  try {
    const spec = (await import('../tutor/try-next.js')).lessonOn(question);
    return { ...spec, notices: [...(spec.notices ?? []), FROM_HEADING] };
  } catch (error) {
    if (error instanceof StepwiseError && error.code === 'declined') return undefined;
    throw error;
  }
}

/** The lesson for a request such as "Sam says 1/2 + 1/3 = 2/5. What went wrong?". */
async function onMistake(text: string): Promise<MathSpec | undefined> {
  const { asksForMarking } = await import('../tutor/read/working/request.js');
  return text.length <= LONGEST_PROBLEM && asksForMarking(text)
    ? (await import('./practice/mistake-lesson.js')).mistakeLesson(text)
    : undefined;
}

/** The lesson for a request that has a teacher's talk round it, asks why, or only names a topic. */
async function onRestated(typed: string): Promise<MathSpec | undefined> {
  const { lessonOn } = await import('../tutor/try-next.js');
  const found = await (await import('./restated.js')).onceRestated(typed, {
    ofLesson: (example) => specOf(example),
    ofText: async (text) => (await onMistake(text)) ?? lessonOn(text),
  });
  if (!found) return undefined;
  const notices = [...found.notices(found.result), ...(found.result.notices ?? [])];
  return { ...found.result, ...(notices.length > 0 && { notices }) };
}

async function builtIn({ text, topics = [], question, refusal }: Reading): Promise<MathSpec> {
  const example = text === undefined ? undefined : matchLesson(text);
  if (example) return specOf(example);
  try {
    if (text === undefined) throw refusal;
    return (await import('../tutor/try-next.js')).lessonOn(text);
  } catch (error) {
    const isAboutMaths = error instanceof StepwiseError && (error.code === 'declined' || error.code === 'refuted');
    const marked = isAboutMaths && text !== undefined ? await onMistake(text) : undefined;
    if (marked) return marked;
    if (!(error instanceof StepwiseError) || (error !== refusal && error.code !== 'declined')) throw error;
    const restated = text === undefined ? undefined : await onRestated(text);
    if (restated) return restated;
    const onTopic = topics.map(matchLesson).find(Boolean);
    const spec = onTopic ? { ...specOf(onTopic), notices: [ON_TOPIC_ONLY] } : await onHeading(question);
    if (spec) return spec;
    if (error.code !== 'declined') throw error;
    const explained =
      text === undefined ? error : (await import('../tutor/too-large.js')).withSizeConsidered(error, text);
    throw withWaysOn(explained, text ?? topics.join(' '));
  }
}

/** Whether a reading is written as a model writes one, with quotations in place of spans. */
function isQuoted(reading: unknown): reading is Record<string, unknown> {
  const { expect, facts, asks } = Object(reading);
  return expect !== undefined || [facts, asks].flat().some((item) => item?.words !== undefined);
}

/** The lesson for a Problem, as JSON text or already parsed. */
async function fromReading(given: unknown): Promise<MathSpec> {
  if (typeof given === 'string') enforceLimit('reading', given.length);
  const reading = typeof given === 'string' ? (await import('../spec/read.js')).parseJson(given, 'reading') : given;
  const { text, lesson } = (reading ?? {}) as Partial<ProblemJson>;
  if (isQuoted(reading)) return (await import('./teach-quoted.js')).teachQuoted(reading);
  if (typeof lesson !== 'string' || typeof text !== 'string')
    return (await import('../tutor/try-next.js')).lessonOnReading(reading);
  const example = exampleNamed(lesson);
  if (example) return { ...specOf(example), source: { mode: 'Text', data: text } };
  const faults = [{ code: 'bad-reading', path: 'lesson', message: 'No built-in lesson has this name.' }];
  throw new StepwiseError('bad-input', 'The reading is not a Problem.', {
    faults,
    hint: 'See the names with: stepwise list',
  });
}

const isBeyondBuiltIn = (error: unknown): error is StepwiseError =>
  error instanceof StepwiseError && error.exitStatus === 3;

async function teachProved(reading: Record<string, unknown>): Promise<MathSpec> {
  const spec = await (await import('./teach-quoted.js')).teachQuoted(reading);
  const { report } = await (await import('./prove-lesson.js')).proveLesson(spec);
  if (report.status === 'proved') return spec;
  throw new StepwiseError('unproved', `The lesson for this reading is not proved. ${report.reasons.join(' ')}`);
}

/** A model reads one problem, typed or pictured. For anything else it plans a lesson. */
async function byModel({ text, material }: Reading, options: AnalyzeOptions, mayRead: boolean): Promise<MathSpec> {
  const whole = material();
  const one = 'image' in whole || 'pdf' in whole ? whole : text && text.length <= LONGEST_PROBLEM && { text };
  if (!one || !mayRead) return (await import('../model/write/plan.js')).planLesson(whole, options);
  const spec = await (await import('../model/read.js')).readOrPlan(one, teachProved, options);
  const copied = 'text' in one ? undefined : spec.reading?.text;
  if (copied) options.onProgress?.({ kind: 'notice', text: `Read as: ${copied}` });
  return spec;
}

async function authored(reading: Reading, options: AnalyzeOptions, mayAskModel: boolean): Promise<MathSpec> {
  let spec: MathSpec;
  try {
    // This runs even if the user insists on a model: what the tutor shows to be false stays false.
    spec = await builtIn(reading);
  } catch (error) {
    if (!mayAskModel || !isBeyondBuiltIn(error)) throw error;
    options.onProgress?.({ kind: 'log', text: error.message });
    return byModel(reading, options, true);
  }
  // To name Gemini for a problem that needs no model is to ask for a lesson of its own.
  return insistsOnModel(options) ? byModel(reading, options, options.engine === 'model') : spec;
}

const AUTHORS = new Map([
  ['catalogue', 'the built-in lessons'],
  ['gemini', 'Gemini'],
  ['model', 'the model'],
]);

/** A Problem, as `read` gives it or as anyone has written it: an object, or its JSON. */
export interface GivenReading {
  readonly reading: ProblemJson | Readonly<Record<string, unknown>> | string;
}

async function planned(problem: string | ProblemSource | GivenReading, options: AnalyzeOptions): Promise<MathSpec> {
  const { engine = 'auto' } = options;
  if (!ENGINES.includes(engine)) throw new StepwiseError('usage', `The engine must be one of ${ENGINES.join(', ')}.`);
  if (typeof problem === 'object' && problem !== null && 'reading' in problem) {
    if (insistsOnModel(options))
      throw new StepwiseError('usage', 'A reading is taught by the built-in tutor, not by a model.');
    return fromReading(problem.reading);
  }
  const mayAskModel = engineFor(options) !== undefined;
  requireNamedEngine(options);
  const reading =
    typeof problem === 'string'
      ? readTyped(problem)
      : await (await import('./read-problem.js')).readProblem(problem, { ...options, skipOcr: mayAskModel });
  return { ...(await authored(reading, options, mayAskModel)), source: reading.source };
}

/** Plans a lesson for a problem, given as text or as `{ file }`, `{ image }`, `{ url }` or `{ reading }`. */
export async function analyze(
  problem: string | ProblemSource | GivenReading,
  options: AnalyzeOptions = {},
): Promise<MathSpec> {
  const spec = await planned(problem, options);
  const author = AUTHORS.get(spec.author ?? '') ?? 'the built-in tutor';
  options.onProgress?.({ kind: 'notice', text: `Answered by ${author}: ${spec.conceptTitle}` });
  for (const text of spec.notices ?? []) options.onProgress?.({ kind: 'notice', text });
  return spec;
}
