import { type StoredLesson, specWithSource } from '../library/stored.js';
import { engineFor, insistsOnModel, type ModelOptions, requireNamedEngine, serviceFor } from '../model/settings.js';
import { FREEFORM_AUTHOR } from '../page/freeform.js';
import type { Lesson, Status } from '../spec/lesson.js';
import { readSpec } from '../spec/read.js';
import type { MathSpec } from '../spec/schema.js';
import { StepwiseError } from '../support/errors.js';
import { enforceLimit } from '../support/limits.js';
import { cleanText } from '../support/text.js';
import { refutedLesson, whyUnproved } from './lesson-verdict.js';
import { proveLesson } from './prove-lesson.js';
import { carryOver } from './refine/carry-over.js';
import { differences, kindOfChange } from './refine/differences.js';
import type { Draft, Edit, NumberChange, Subject } from './refine/edit.js';
import { isOnlyAboutLooks, readFeedback } from './refine/feedback.js';
import { problemText, reteach } from './refine/reteach.js';
import { withoutSteps } from './refine/steps.js';

export type RefineOptions = ModelOptions;

export interface Refined {
  readonly spec: MathSpec;
  /** The new HTML of a free-form or imported page. */
  readonly code?: string;
  /** A cosmetic change leaves the steps and the claims as they were. */
  readonly kind: 'cosmetic' | 'structural';
  readonly changes: string[];
  readonly status: Status;
}

const KEYLESS =
  'Without a model, refine takes requests such as "dark mode", "make the triangle red", "larger text", "grid off", ' +
  '"use a = 5", "change 11 to 15" and "remove step 2".\nFor anything else, set GEMINI_API_KEY.';

function refuseIfDerivation(spec: MathSpec): void {
  if ('derivation' in spec)
    throw new StepwiseError('declined', 'The steps of a derivation are changed in its YAML file.');
}

const finished = (spec: MathSpec, removed: ReadonlySet<number>, changes: string[]): Lesson | Promise<Lesson> =>
  removed.size > 0 ? withoutSteps(spec, removed, changes) : proveLesson(readSpec(spec));

/** The lesson for the changed Problem, with all that was done to the one before. */
async function renumbered(
  current: MathSpec,
  before: Subject,
  numbers: readonly NumberChange[],
  changes: string[],
): Promise<Lesson> {
  const { base, fresh, text } = await reteach(before.spec, before.problemText ?? '', numbers);
  changes.push(`The problem is now: ${text}`);
  const attempt = async (keepsNumbered: boolean): Promise<[Lesson, string[]]> => {
    const { spec, removed, notes } = carryOver(
      current,
      base,
      { ...fresh, source: { mode: 'Text', data: text } },
      keepsNumbered,
    );
    return [await finished(spec, removed, []), notes];
  };
  const first = await attempt(true);
  const [lesson, notes] = first[0].report.status === 'proved' ? first : await attempt(false);
  changes.push(...notes);
  return lesson;
}

/** Applies the edits to a copy, which must be as well proved as the original was. */
async function edited(before: Subject, edits: readonly Edit[]): Promise<Refined> {
  const draft: Draft = { spec: structuredClone(before.spec), removed: new Set(), numbers: [] };
  const changes = edits.flatMap((edit) => edit.apply(draft) ?? []);
  if (draft.removed.size > 0) refuseIfDerivation(draft.spec);
  const lesson = await finished(draft.spec, draft.removed, changes);
  const { report, spec } =
    draft.numbers.length > 0 ? await renumbered(lesson.spec, before, draft.numbers, changes) : lesson;
  const hint = 'Nothing was changed.';
  if (report.status === 'refuted') {
    const message =
      before.report.status === 'refuted' ? 'The lesson is refuted.' : 'That change would make the lesson false.';
    throw new StepwiseError('refuted', message, { faults: refutedLesson(report).faults, report, hint });
  }
  if (report.status === 'unproved' && before.report.status === 'proved') {
    throw new StepwiseError('unproved', `After that change the lesson would not be proved.\n${whyUnproved(report)}`, {
      report,
      hint,
    });
  }
  return {
    spec,
    kind: edits.some((edit) => edit.isStructural) ? 'structural' : 'cosmetic',
    changes,
    status: report.status,
  };
}

async function revised(original: MathSpec, feedback: string, options: RefineOptions): Promise<Refined> {
  const { name } = serviceFor(options);
  const { spec, report } = (await (await import('../model/write/scene.js')).reviseLesson(original, feedback, options))
    .lesson;
  const changes = differences(original, spec);
  if (changes.length === 0)
    throw new StepwiseError('declined', `${name} changed nothing.`, { hint: 'Say more exactly what should change.' });
  options.onProgress?.({ kind: 'notice', text: `Revised by ${name}.` });
  if (report.status !== 'proved') {
    options.onProgress?.({
      kind: 'notice',
      text: `Warning: the revised lesson is not proved.\n${whyUnproved(report)}`,
    });
  }
  return { spec, kind: kindOfChange(original, spec), changes, status: report.status };
}

async function revisedPage(spec: MathSpec, before: string, feedback: string, options: RefineOptions): Promise<Refined> {
  if (options.engine === 'builtin')
    throw new StepwiseError('declined', 'Only a model can refine a free-form or imported page.');
  const { name } = serviceFor(options, { task: 'Refining a free-form or imported page' });
  const code = await (await import('../model/write/freeform.js')).reviseFreeform(before, feedback, options);
  if (code === before.trim())
    throw new StepwiseError('declined', `${name} changed nothing.`, { hint: 'Say more exactly what should change.' });
  const lines = new Set(before.split(/\r?\n/));
  const fresh = code.split('\n').filter((line) => !lines.has(line)).length;
  const changes = [
    `${name} rewrote the page, which is not verified: ${fresh} of its ${code.split('\n').length} lines are new.`,
  ];
  const kind = isOnlyAboutLooks(feedback) ? 'cosmetic' : 'structural';
  return { spec: { ...spec, author: FREEFORM_AUTHOR }, code, kind, changes, status: 'unproved' };
}

/** Changes a lesson as the feedback asks, and proves it again. The lesson that is passed in is left as it is. */
export async function refine(
  lesson: StoredLesson | MathSpec,
  feedback: string,
  options: RefineOptions = {},
): Promise<Refined> {
  enforceLimit('problemText', feedback.length);
  const request = cleanText(feedback).trim();
  if (request === '') throw new StepwiseError('empty-input', 'The feedback is empty.', { hint: KEYLESS });
  const stored =
    typeof lesson === 'object' && lesson && 'spec' in lesson && !('conceptTitle' in lesson)
      ? lesson
      : { spec: lesson as MathSpec };
  const spec = specWithSource({ ...stored, spec: readSpec(stored.spec) });
  if (stored.code !== undefined) return revisedPage(spec, stored.code, request, options);

  requireNamedEngine(options);
  if (!insistsOnModel(options)) {
    const mayAskModel = engineFor(options) !== undefined;
    const before = { ...(await proveLesson(spec)), problemText: await problemText(spec) };
    const { edits, notUnderstood } = readFeedback(request, before);
    if (notUnderstood.length > 0 && !mayAskModel) {
      const quoted = notUnderstood.slice(0, 5).map((part) => `"${part.slice(0, 100)}"`);
      throw new StepwiseError('declined', `Nothing was changed, as this was not understood: ${quoted.join(', ')}.`, {
        notUnderstood,
        hint: KEYLESS,
      });
    }
    try {
      if (notUnderstood.length === 0) return await edited(before, edits);
    } catch (error) {
      if (!mayAskModel || !(error instanceof StepwiseError) || error.code !== 'declined') throw error;
    }
  }
  refuseIfDerivation(spec);
  return revised(spec, request, options);
}
