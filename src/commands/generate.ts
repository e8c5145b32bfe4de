import { type StoredLesson, specWithSource } from '../library/stored.js';
import { engineFor, type ModelOptions, serviceFor } from '../model/settings.js';
import { compilePage } from '../page/compile.js';
import { FREEFORM_AUTHOR, wrapUnverified } from '../page/freeform.js';
import type { Lesson, LessonReport } from '../spec/lesson.js';
import type { MathSpec } from '../spec/schema.js';
import { StepwiseError } from '../support/errors.js';
import type { Watched } from '../support/progress.js';
import { refutedLesson, UNVERIFIED, unprovedLesson, whyUnproved } from './lesson-verdict.js';
import { readLesson } from './load.js';
import { proveLesson } from './prove-lesson.js';

export interface GenerateOptions extends ModelOptions {
  /** Refuses a lesson that is not proved, rather than marking it on the page. */
  readonly strict?: boolean;
  /** Has a model write the whole page, which is then labelled as not verified. */
  readonly freeform?: boolean;
}

export interface Generated {
  readonly html: string;
  readonly report: LessonReport;
  /** The finished MathSpec, from which the same page can be built again with no model. */
  readonly spec: MathSpec;
  /** For a page that was not compiled from the spec: the HTML inside it. */
  readonly code?: string;
  /** Set if a model was asked, on either engine: how many repairs its scene took. Such a lesson is worth saving. */
  readonly gemini?: { readonly repairs?: number };
}

const hasClaims = (spec: MathSpec): boolean =>
  Boolean(spec.goal?.length) || spec.steps.some((step) => step.claims?.length);

const withNotice = (spec: MathSpec, notice: string): MathSpec =>
  spec.notices?.includes(notice) ? spec : { ...spec, notices: [...(spec.notices ?? []), notice] };

/** The best that can be done for a plan with no scene when no model is at hand. */
async function withoutModel(spec: MathSpec, { onProgress }: Watched): Promise<MathSpec> {
  const { lessonOnConcept, withFigureOf } = await import('../catalogue/borrow.js');
  const example = hasClaims(spec) ? undefined : lessonOnConcept(spec);
  const notice = example
    ? `This plan has no scene, so its figure is that of the built-in lesson "${example.title}".`
    : 'This plan has no scene, so it is shown as text steps.';
  onProgress?.({ kind: 'notice', text: `${notice} With GEMINI_API_KEY set, Gemini draws one.` });
  return hasClaims(spec) ? spec : withNotice(example ? withFigureOf(example, spec) : spec, notice);
}

/** If a proof's goal is false, the same problem with no lines and no figure of the author's shows why. */
function counterexampleIn({ spec, proof }: Lesson): MathSpec | undefined {
  if (!proof?.goal.some(({ status }) => status === 'refuted')) return undefined;
  return spec.proof?.length === 0 ? spec : { ...spec, proof: [], figure: undefined, answer: undefined };
}

function publish(lesson: Lesson, { strict, onProgress }: GenerateOptions): Generated {
  const { report, spec } = lesson;
  if (report.status === 'refuted') throw refutedLesson(report, counterexampleIn(lesson));
  if (report.status === 'unproved') {
    if (strict) throw unprovedLesson(report);
    onProgress?.({
      kind: 'notice',
      text: `Warning: the lesson is not proved, and the page says so.\n${whyUnproved(report)}`,
    });
  }
  return { html: compilePage(lesson), report, spec };
}

const needsScene = ({ scene, proof, author }: MathSpec): boolean =>
  !scene && !proof && author !== 'builtin' && author !== 'derivation';

/** A model must not be asked to dress up, or quietly correct, working that is false. */
async function refuseIfFalse(spec: MathSpec): Promise<void> {
  // A bare goal may speak of a figure that is yet to be drawn, and so may the text.
  if (!spec.scene && !spec.answer && !spec.steps.some((step) => step.claims?.length)) return;
  try {
    const { report } = await proveLesson(spec);
    const isWorking = (role: string): boolean => Boolean(spec.scene) || role === 'step' || role === 'answer';
    if (report.claims.some(({ status, role }) => status === 'refuted' && isWorking(role))) throw refutedLesson(report);
  } catch (error) {
    if (spec.scene || !(error instanceof StepwiseError) || error.code !== 'bad-spec') throw error;
  }
}

async function withModelScene(plan: MathSpec, options: GenerateOptions): Promise<Generated> {
  const { name } = serviceFor(options, { task: 'Writing a scene' });
  await refuseIfFalse(plan);
  const { lesson, repairs } = await (await import('../model/write/scene.js')).writeScene(plan, options);
  const mended = repairs === 0 ? '' : `, after ${repairs} ${repairs === 1 ? 'repair' : 'repairs'}`;
  options.onProgress?.({ kind: 'notice', text: `Scene written by ${name}${mended}.` });
  return { ...publish(lesson, options), gemini: { repairs } };
}

async function freeformPage({ spec, code }: StoredLesson, options: GenerateOptions): Promise<Generated> {
  if (options.strict) throw new StepwiseError('unproved', 'A free-form page is never proved, so --strict allows none.');
  if (code === undefined) {
    if (options.engine === 'builtin')
      throw new StepwiseError('usage', 'Only a model writes free-form pages, so the engine cannot be builtin.');
    serviceFor(options, { task: 'A free-form page' });
    await refuseIfFalse(spec);
  }
  const html = code ?? (await (await import('../model/write/freeform.js')).writeFreeform(spec, options));
  options.onProgress?.({
    kind: 'notice',
    text: 'Warning: this free-form page by a model is not verified, and says so.',
  });
  const marked = { ...spec, author: FREEFORM_AUTHOR };
  return {
    html: wrapUnverified(html, marked),
    report: UNVERIFIED,
    spec: marked,
    code: html,
    gemini: code === undefined ? {} : undefined,
  };
}

const isFreeform = ({ spec, code }: StoredLesson): boolean => code !== undefined && spec.author === FREEFORM_AUTHOR;

/** Whether building this lesson's page calls on a model. */
export function asksModel(stored: StoredLesson, options: GenerateOptions): boolean {
  if (options.freeform) return true;
  return !isFreeform(stored) && needsScene(stored.spec) && engineFor(options) !== undefined;
}

/** `generate` for a lesson that is already loaded. A free-form page of a model's is rebuilt from its own HTML. */
export async function generateStored(stored: StoredLesson, options: GenerateOptions = {}): Promise<Generated> {
  const plan = specWithSource(stored);
  if (options.freeform) return freeformPage({ spec: plan }, options);
  if (isFreeform(stored)) return freeformPage({ ...stored, spec: plan }, options);
  if (asksModel(stored, options)) return withModelScene(plan, options);
  return publish(await proveLesson(needsScene(plan) ? await withoutModel(plan, options) : plan), options);
}

/**
 * Proves a lesson and compiles its page. The lesson is a MathSpec or a bundle, as an object or as text, or the
 * text of a page or a YAML derivation. Throws `refuted` rather than return a page with a false claim on it.
 */
export async function generate(lesson: MathSpec | object | string, options: GenerateOptions = {}): Promise<Generated> {
  return generateStored(await readLesson(lesson), options);
}
