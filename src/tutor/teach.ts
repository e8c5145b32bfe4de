import type { MathSpec } from '../spec/schema.js';
import { StepwiseError } from '../support/errors.js';
import { agreed, readAndSolve } from './agree.js';
import { teach as teachAsBefore } from './old/teach.js';
import { fromJson } from './problem/json.js';
import { tell } from './tell/lesson.js';

export { readingOf } from './old/teach.js';

/** Writes a lesson for a problem. Throws `declined` unless all of the request was understood and met. */
export function teach(text: string): MathSpec {
  const isSwitched = process.env.STEPWISE_NEW_TUTOR !== undefined;
  if (!isSwitched) return teachAsBefore(text);
  if (text.trim() === '') throw new StepwiseError('empty-input', 'There is no problem to solve: the text is empty.');
  const { problem, parts } = readAndSolve(text);
  return tell(problem, parts);
}

/** Writes a lesson for a Problem in JSON, whoever wrote it. */
export function teachReading(reading: unknown): MathSpec {
  const { problem, parts } = agreed([fromJson(reading)]);
  return tell(problem, parts);
}
