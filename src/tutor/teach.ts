import { and } from '../expr/build.js';
import type { Expr } from '../expr/tree.js';
import type { MathSpec } from '../spec/schema.js';
import { isStatement } from '../spec/statements.js';
import { StepwiseError } from '../support/errors.js';
import { LONGEST_PROBLEM } from '../support/limits.js';
import { agreed, readAndSolve, readingsOf, type SolvedProblem } from './agree.js';
import { isAboutFigure, likeliestDiagram, teachFigure, whyUnread } from './figures.js';
import { lessonFor } from './lesson.js';
import { fromJson, mathsIn, toJson } from './problem/json.js';
import type { Problem, ProblemJson } from './problem.js';
import { isPlainlyOfFigure, maySpeakOfFigure, wantsReasons } from './read/figures/cues.js';
import { readFigure } from './read/figures/request.js';
import { readRequest } from './read/read.js';
import { waysOfTyping } from './read/typing.js';
import { withUnusedMarked } from './read/unused.js';
import { noticeFor } from './tell/lesson.js';
import { figureNotices } from './tell/proof.js';

function attempted<Result>(work: () => Result): Result | StepwiseError {
  try {
    return work();
  } catch (error) {
    if (error instanceof StepwiseError && (error.code === 'declined' || error.code === 'refuted')) return error;
    throw error;
  }
}

/** A request for reasons is a problem about a figure if it can be. Any other is one only if it is nothing else. */
function eitherWay<Result>(
  text: string,
  usual: () => Result,
  ofFigure: (diagrams: readonly Problem[]) => Result,
): Result {
  if (text.length > LONGEST_PROBLEM || !maySpeakOfFigure(text)) return usual();
  const early = wantsReasons(text) ? undefined : attempted(usual);
  if (early instanceof StepwiseError && early.code === 'refuted') throw early;
  if (early !== undefined && !(early instanceof StepwiseError)) return early;
  const reading = readFigure(text);
  const own = reading.kind === 'read' ? attempted(() => ofFigure(reading.problems)) : whyUnread(text, reading);
  if (!(own instanceof StepwiseError)) return own;
  const other = early ?? attempted(usual);
  if (!(other instanceof StepwiseError)) return other;
  const isBetterTold = (reading.kind === 'read' || isPlainlyOfFigure(text)) && readRequest(text).kind === 'none';
  throw own.code === 'refuted' || isBetterTold ? own : other;
}

/** What to add to the end of a lesson on a solved problem. */
type Ending = (solved: SolvedProblem) => Partial<MathSpec>;

function teachAsWritten(text: string, ending?: Ending): MathSpec {
  const usual = (): MathSpec => {
    const solved = readAndSolve(text);
    return { ...lessonFor(solved), ...ending?.(solved) };
  };
  return eitherWay(text, usual, teachFigure);
}

/** The text to read for what was typed: the likeliest that can be taught, or else the likeliest. */
export function textMeant(typed: string): string {
  const [likeliest, other] = typed.length > LONGEST_PROBLEM ? [typed] : waysOfTyping(typed);
  const isDeclined = (text: string): boolean => {
    const result = attempted(() => teachAsWritten(text));
    return result instanceof StepwiseError && result.code === 'declined';
  };
  return other !== undefined && isDeclined(likeliest) && !isDeclined(other) ? other : likeliest;
}

/** Writes a lesson for a problem. Throws `declined` unless all of the request was understood and met. */
export const teach = (typed: string, ending?: Ending): MathSpec => teachAsWritten(textMeant(typed), ending);

/** The lesson, unless the request is declined or its statement is false. */
export function taughtOrNot(text: string): MathSpec | undefined {
  const spec = attempted(() => teach(text));
  return spec instanceof StepwiseError ? undefined : spec;
}

/** Writes a lesson for a Problem in JSON, whoever wrote it. */
export function teachReading(reading: unknown, ending?: Ending): MathSpec {
  const given = withUnusedMarked(fromJson(reading));
  try {
    if (isAboutFigure(given)) return teachFigure([given]);
    const solved = agreed([given]);
    return { ...lessonFor(solved), ...ending?.(solved) };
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
  const usual = (): Problem => {
    const problems = readingsOf(text);
    return problems.length > 1 ? agreed(problems).problem : (problems[0] as Problem);
  };
  return eitherWay(text, usual, likeliestDiagram);
}

/** The Problem in a request, as JSON. Throws `declined` if there is none. */
export const problemIn = (text: string): ProblemJson => toJson(readingIn(textMeant(text)));

/** How a text would be read, for a live preview. Text that cannot be read has no `problem`. */
export function readingOf(typed: string): { problem: Expr | undefined; notices: readonly string[] } {
  try {
    const problem = readingIn(textMeant(typed));
    const { text } = problem;
    if (isAboutFigure(problem)) return { problem: undefined, notices: figureNotices(problem) };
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
