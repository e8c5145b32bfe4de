import { checkLesson, type Lesson, type LessonReport } from '../../spec/lesson.js';
import { readSpec } from '../../spec/read.js';
import { FORMAT_VERSION, type MathSpec } from '../../spec/schema.js';
import { StepwiseError } from '../../support/errors.js';
import { type Review, unreadable } from '../converse.js';
import { asData, type Part } from '../question.js';
import { fieldsOf, pick, refusalIn } from '../reply.js';
import type { Service } from '../settings.js';
import type { Commitments } from './commitments.js';
import { UNCHECKED_ANSWER } from './plan.js';

const WRITTEN =
  'conceptTitle educationalGoal explanation problem answer goal assume scene steps visualSpec theme'.split(' ');

/** A lesson as a model sees it. The source may be a whole picture, so only text goes along. */
export function lessonParts(spec: MathSpec, label: string): Part[] {
  const asked =
    spec.source?.mode === 'Text' && spec.source.data ? [asData('what the student asked', spec.source.data)] : [];
  return [...asked, asData(label, JSON.stringify(pick(spec, WRITTEN)))];
}

/** Every claim that is not proved, with its counterexample, and whatever else keeps the lesson from being proved. */
function faultsIn({ claims, reasons }: LessonReport): string {
  const open = claims.filter(({ status }) => status !== 'proved');
  const lines = open.map(({ path, claim, status, explanation = '', counterexample = {} }) => {
    const values = Object.entries(counterexample).map(([name, value]) => `${name} = ${value}`);
    const example = values.length > 0 ? ` Counterexample: ${values.join(', ')}.` : '';
    return `${path}: "${claim}" is ${status === 'refuted' ? 'false' : 'not proved'}.${example} ${explanation}`.trim();
  });
  const others = reasons.filter(
    (reason) => !/^And \d+ more/.test(reason) && !open.some(({ claim }) => reason.includes(`"${claim}"`)),
  );
  return [...lines, ...others].join('\n');
}

function readDraft(reply: string, base: MathSpec, inherited: readonly string[], { name, engine }: Service): MathSpec {
  const fields = fieldsOf(reply);
  const refusal = refusalIn(fields);
  if (refusal) throw new StepwiseError('declined', `${name} declined: ${refusal}`);
  const kept = Object.keys(base).filter(
    (field) => field !== 'notices' && (!WRITTEN.includes(field) || inherited.includes(field)),
  );
  const notices = base.notices?.filter(
    (notice) => !notice.endsWith(UNCHECKED_ANSWER) && !notice.startsWith('This plan has no scene'),
  );
  return readSpec({
    ...pick(base, kept),
    ...pick(fields, WRITTEN),
    ...(notices?.length && { notices }),
    formatVersion: FORMAT_VERSION,
    author: engine,
  });
}

/** Judges a model's drafts of one lesson in turn. A draft takes the `inherited` fields from `base` if it omits them. */
export function draftReviewer(
  base: MathSpec,
  inherited: readonly string[],
  commitments: Commitments,
  service: Service,
): (reply: string) => Review<Lesson> {
  return (reply) => {
    let draft: MathSpec;
    try {
      draft = readDraft(reply, base, inherited, service);
    } catch (error) {
      return unreadable(error);
    }
    const broken = commitments.broken(draft);
    const missing = draft.scene ? [] : ['The lesson has no "scene".'];
    const listed = (found: string): string => [...broken, ...missing, found].filter(Boolean).join('\n');
    let lesson: Lesson;
    try {
      lesson = checkLesson(draft);
    } catch (error) {
      const { faults = '' } = unreadable(error);
      if (broken.length === 0) commitments.record(draft, error as StepwiseError);
      return { faults: listed(faults) };
    }
    const { report } = lesson;
    const faults = listed(faultsIn(report));
    if (broken.length === 0) commitments.record(draft, report);
    if (faults === '') return { value: lesson };
    if (report.status === 'refuted' || broken.some((fault) => fault.includes('is false'))) {
      const message = `${service.name}'s lesson is still refuted after its repairs, so it was not kept.\n${faults.replace(/^/gm, '  ')}`;
      const hint = 'If the statement itself is true, try again or name another model.';
      return {
        faults,
        error: new StepwiseError('refuted', message, {
          hint,
          report: report.status === 'refuted' ? report : undefined,
        }),
      };
    }
    return { faults, value: broken.length + missing.length === 0 ? lesson : undefined };
  };
}
