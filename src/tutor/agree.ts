import { plain } from '../expr/print.js';
import type { Problem } from './problem.js';
import { readRequest } from './read/read.js';
import type { Solution, Solved } from './solve/solution.js';
import { solve } from './solve/solve.js';
import { declineRivals, declineUnread, declineUnsolved } from './tell/declines.js';
import type { Part } from './tell/part.js';

export interface SolvedProblem {
  readonly problem: Problem;
  readonly parts: readonly Part[];
}

type Attempt = SolvedProblem | { readonly problem: Problem; readonly failure: Exclude<Solved, Solution> };

function attempt(problem: Problem): Attempt {
  const parts: Part[] = [];
  for (const ask of problem.asks) {
    const facts = [...(problem.facts ?? []), ...(ask.facts ?? [])];
    const question = { ask, facts, quantities: [...(problem.quantities ?? []), ...(ask.quantities ?? [])] };
    const solution = solve(question);
    if (solution.kind !== 'done') return { problem, failure: solution };
    parts.push({ question, solution });
  }
  return { problem, parts };
}

const answerOf = ({ parts }: SolvedProblem): string =>
  parts.map(({ solution }) => solution.result.values.map(plain).join()).join(';');

/** The first of these readings that has a solution, provided that all which have one give the same answer. */
export function agreed(problems: readonly Problem[]): SolvedProblem {
  const attempts = problems.map(attempt);
  const solved = attempts.filter((each) => 'parts' in each);
  const [first] = solved;
  if (!first) {
    const failures = attempts.filter((each) => 'failure' in each);
    const telling = failures.find(({ failure }) => failure.kind === 'unmet' || failure.why !== 'untaught');
    const { problem, failure } = telling ?? (failures[0] as (typeof failures)[number]);
    throw declineUnsolved(problem, failure);
  }
  const rival = solved.find((each) => answerOf(each) !== answerOf(first));
  if (rival) throw declineRivals([first.problem, rival.problem]);
  return first;
}

/** Reads and solves a request. Throws `declined` unless all of it was understood and met. */
export function readAndSolve(text: string): SolvedProblem {
  const reading = readRequest(text);
  if (reading.kind === 'none') throw declineUnread(text, reading.unread);
  return agreed(reading.kind === 'one' ? [reading.problem] : reading.problems);
}
