import type { Example } from '../catalogue/examples.js';
import { matchLesson } from '../catalogue/match.js';
import { StepwiseError } from '../support/errors.js';
import type { ProblemJson } from '../tutor/problem.js';
import type { ProblemSource, ReadOptions } from './read-problem.js';
import { readTyped } from './read-typed.js';

/** What is given and what is asked in a problem, as the built-in tutor reads it. `analyze({ reading })` teaches it. */
export async function read(problem: string | ProblemSource, options: ReadOptions = {}): Promise<ProblemJson> {
  const { text, refusal } =
    typeof problem === 'string'
      ? readTyped(problem)
      : await (await import('./read-problem.js')).readProblem(problem, options);
  if (text === undefined) throw refusal ?? new StepwiseError('unreadable', 'No problem could be read.');
  const ofLesson = ({ name }: Example): ProblemJson => ({ text, lesson: name, asks: [] });
  const example = matchLesson(text);
  if (example) return ofLesson(example);
  const { problemIn } = await import('../tutor/teach.js');
  try {
    return problemIn(text);
  } catch (error) {
    if (!(error instanceof StepwiseError) || error.code !== 'declined') throw error;
    const { onceRestated } = await import('./restated.js');
    const found = await onceRestated(text, { ofLesson, ofText: async (plainer) => problemIn(plainer) });
    if (!found) throw error;
    return found.result;
  }
}

/** The JSON Schema of a Problem. */
export const problemSchema = async (): Promise<object> =>
  (await import('../tutor/problem/json.js')).problemJsonSchema();
