import type { MathSpec } from '../spec/schema.js';
import { StepwiseError } from '../support/errors.js';
import { tiedReading } from '../tutor/read/quoted/reading.js';
import { teachReading } from '../tutor/teach.js';
import { compareAnswers } from './batch/compare-answers.js';

const HOLDS = /^(true|yes)$/i;
const FAILS = /^(false|no)$/i;

/** The fault does not give our answer away, or a model would only copy it. The message is for people. */
function disagreement(expected: string, found: string): StepwiseError {
  const message = 'The facts lead to another answer. Work the problem again, and mend the facts, the asks or "expect".';
  return new StepwiseError('declined', `The reader expects ${expected}, but its reading gives ${found}.`, {
    faults: [{ code: 'other-answer', path: 'expect', message }],
  });
}

/** What the page must say if the two answers cannot be compared. Throws if they differ. */
function compared({ answer }: MathSpec, expected: string): string[] {
  // A proof has no answer but that its statement holds.
  const check = HOLDS.test(expected) && !answer ? 'same' : compareAnswers({ answer }, expected);
  if (check === 'differs' || (check !== 'same' && FAILS.test(expected)))
    throw disagreement(expected, answer?.values.join(', ') ?? 'a proof');
  return check === 'same'
    ? []
    : [`The reader expected "${expected.slice(0, 100)}", which could not be compared with the answer.`];
}

/** The lesson for a Problem that quotes its text and may state the answer that its reader expects. */
export async function teachQuoted({ expect, ...quoted }: Record<string, unknown>): Promise<MathSpec> {
  const expected = [expect ?? []].flat().join(', ').trim();
  const { reading, known } = tiedReading(quoted);
  let spec: MathSpec;
  try {
    spec = await teachReading(reading);
  } catch (error) {
    if (!(error instanceof StepwiseError) || error.code !== 'refuted' || !HOLDS.test(expected)) throw error;
    const message = `As read, the statement is false. A given may be missing, such as the order of points. ${error.message}`;
    throw new StepwiseError('declined', 'The reader expects the statement to hold, but as it was read it is false.', {
      faults: [{ code: 'other-answer', path: 'facts', message }],
    });
  }
  const supposed = known.map((each) => each.replace(/\.$/, '')).join('. ');
  const notices = [
    ...(spec.notices ?? []),
    ...(supposed ? [`Not in the problem, but taken as known: ${supposed}.`] : []),
    ...(expected ? compared(spec, expected) : []),
  ];
  return notices.length > 0 ? { ...spec, notices } : spec;
}
