import { specWithSource } from '../library/stored.js';
import { compilePage } from '../page/compile.js';
import type { Lesson, LessonReport } from '../spec/lesson.js';
import type { MathSpec } from '../spec/schema.js';
import type { Watched } from '../support/progress.js';
import type { Engine } from './analyze.js';
import { refutedLesson, unprovedLesson, whyUnproved } from './lesson-verdict.js';
import { readLesson } from './load.js';
import { proveLesson } from './prove-lesson.js';

export interface GenerateOptions extends Watched {
  /** `builtin` never calls a model. */
  readonly engine?: Engine;
  /** Refuses a lesson that is not proved, rather than marking it on the page. */
  readonly strict?: boolean;
}

export interface Generated {
  readonly html: string;
  readonly report: LessonReport;
  /** The finished MathSpec, from which the same page can be built again with no model. */
  readonly spec: MathSpec;
  /** For a page that was not compiled from the spec: the HTML inside it. */
  readonly code?: string;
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

function publish(lesson: Lesson, { strict, onProgress }: GenerateOptions): Generated {
  const { report, spec } = lesson;
  if (report.status === 'refuted') throw refutedLesson(report);
  if (report.status === 'unproved') {
    if (strict) throw unprovedLesson(report);
    onProgress?.({
      kind: 'notice',
      text: `Warning: the lesson is not proved, and the page says so.\n${whyUnproved(report)}`,
    });
  }
  return { html: compilePage(lesson), report, spec };
}

/**
 * Proves a lesson and compiles its page. The lesson is a MathSpec or a bundle, as an object or as text, or the
 * text of a page or a YAML derivation. Throws `refuted` rather than return a page with a false claim on it.
 */
export async function generate(lesson: MathSpec | object | string, options: GenerateOptions = {}): Promise<Generated> {
  const plan = specWithSource(await readLesson(lesson));
  const needsScene = !plan.scene && plan.author !== 'builtin' && plan.author !== 'derivation';
  return publish(await proveLesson(needsScene ? await withoutModel(plan, options) : plan), options);
}
