import type { MathSpec } from '../spec/schema.js';
import { StepwiseError } from '../support/errors.js';
import { tiedReading } from '../tutor/read/quoted/reading.js';
import { lessonOnReading } from '../tutor/try-next.js';
import { compareAnswers } from './batch/compare-answers.js';
import type { AnswerCheck } from './batch/manifest.js';

const HOLDS = /^(true|yes)$/i;
const FAILS = /^(false|no)$/i;

/** The fault does not give our answer away, or a model would only copy it. The message is for people. */
function disagreement(expected: string, found: string): StepwiseError {
  const message = 'The facts lead to another answer. Work the problem again, and mend the facts, the asks or "expect".';
  return new StepwiseError('declined', `The reader expects ${expected}, but its reading gives ${found}.`, {
    faults: [{ code: 'other-answer', path: 'expect', message }],
  });
}

function agreement({ answer, reading, problem = '' }: MathSpec, expected: readonly string[]): AnswerCheck {
  const said = expected.join(', ');
  // A proof has no answer but that its statement holds.
  if (!answer) return HOLDS.test(said) ? 'same' : FAILS.test(said) ? 'differs' : 'not-compared';
  const isFound = (reading?.asks as { kind: string }[] | undefined)?.every(({ kind }) => kind === 'find');
  // Two amounts that have changed places are a misreading, unless the tutor had to choose which is the smaller.
  if (!isFound || !/^(value|list)$/.test(answer.kind) || problem.includes(' < '))
    return compareAnswers({ answer }, said);
  if (answer.values.length !== expected.length) return 'differs';
  const checks = answer.values.map((value, at) =>
    compareAnswers({ answer: { kind: 'value', text: '', values: [value] } }, expected[at] ?? ''),
  );
  return checks.find((check) => check === 'differs') ?? checks.find((check) => check !== 'same') ?? 'same';
}

/** What the page must say if the two answers cannot be compared. Throws if they differ. */
function compared(spec: MathSpec, expected: readonly string[]): string[] {
  const [check, said] = [agreement(spec, expected), expected.join(', ').slice(0, 100)];
  if (check === 'differs') throw disagreement(said, spec.answer?.values.join(', ') ?? 'a proof');
  return check === 'same' ? [] : [`The reader expected "${said}", which could not be compared with the answer.`];
}

/** The lesson for a Problem that quotes its text and may state the answer that its reader expects. */
export async function teachQuoted({ expect, ...quoted }: Record<string, unknown>): Promise<MathSpec> {
  const expected = [expect ?? []].flat().map((value) => String(value).trim());
  const { reading, known } = tiedReading(quoted);
  let spec: MathSpec;
  try {
    spec = await lessonOnReading(reading);
  } catch (error) {
    if (!(error instanceof StepwiseError) || error.code !== 'refuted') throw error;
    if (expected.length === 0 || expected.some((value) => FAILS.test(value))) throw error;
    const message = `As read, the statement is false. A given may be missing, such as the order of points. ${error.message}`;
    throw new StepwiseError('declined', 'The reader expects the statement to hold, but as it was read it is false.', {
      faults: [{ code: 'other-answer', path: 'facts', message }],
    });
  }
  const supposed = known.map((each) => each.replace(/\.$/, '')).join('. ');
  const notices = [
    ...(spec.notices ?? []),
    ...(supposed ? [`Not in the problem, but taken as known: ${supposed}.`] : []),
    ...(expected.length > 0 ? compared(spec, expected) : []),
  ];
  return notices.length > 0 ? { ...spec, notices } : spec;
}
