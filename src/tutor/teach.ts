import { and } from '../expr/build.js';
import type { Expr } from '../expr/tree.js';
import type { MathSpec } from '../spec/schema.js';
import { isStatement } from '../spec/statements.js';
import { StepwiseError } from '../support/errors.js';
import { agreed, readAndSolve, readingsOf } from './agree.js';

import { fromJson, mathsIn, toJson } from './problem/json.js';
import type { Problem, ProblemJson } from './problem.js';
import { withUnusedMarked } from './read/unused.js';
import { noticeFor, tell } from './tell/lesson.js';

/** Writes a lesson for a problem. Throws `declined` unless all of the request was understood and met. */
export function teach(text: string): MathSpec {
  const { problem, parts } = readAndSolve(text);
  return tell(problem, parts);
}

/** Writes a lesson for a Problem in JSON, whoever wrote it. */
export function teachReading(reading: unknown): MathSpec {
  const given = withUnusedMarked(fromJson(reading));
  try {
    const { problem, parts } = agreed([given]);
    return tell(problem, parts);
  } catch (cause) {
    if (cause instanceof StepwiseError) throw cause;
    // The schema cannot say all that each kind needs of its maths, and the solvers trust our own reader for that.
    throw new StepwiseError(
      'bad-input',
      `The maths of this reading does not suit ${given.asks.map(({ kind }) => `"${kind}"`).join(', ')}.`,
      {
        hint: 'See what each kind takes with: stepwise read --schema',
      },
    );
  }
}

/** The one reading of a request, whether or not the tutor can solve it. Of several, the one that they agree on. */
function readingIn(text: string): Problem {
  const problems = readingsOf(text);
  return problems.length > 1 ? agreed(problems).problem : (problems[0] as Problem);
}

/** The Problem in a request, as JSON. Throws `declined` if there is none. */
export const problemIn = (text: string): ProblemJson => toJson(readingIn(text));

/** How a text would be read, for a live preview. Text that cannot be read has no `problem`. */
export function readingOf(text: string): { problem: Expr | undefined; notices: readonly string[] } {
  try {
    const problem = readingIn(text);
    const notices = (problem.conventions ?? []).flatMap((convention) => noticeFor(convention, text));
    const [ask, more] = problem.asks;
    const maths = ask && !more && ('expression' in ask || 'statements' in ask) ? mathsIn(ask) : [];
    if (maths.length === 1 || (maths.length > 1 && maths.every(isStatement)))
      return { problem: and(...maths), notices };
    const solutions = agreed([problem]).parts.map(({ solution }) => solution);
    const noticed = solutions.flatMap(({ conventions }) => conventions.flatMap((each) => noticeFor(each, text)));
    return { problem: solutions[0]?.problem, notices: [...new Set([...notices, ...noticed])] };
  } catch (error) {
    if (error instanceof StepwiseError) return { problem: undefined, notices: [] };
    throw error;
  }
}
