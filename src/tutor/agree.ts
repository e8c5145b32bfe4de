import { plain } from '../expr/print.js';
import { literalValue } from '../expr/walk.js';
import { StepwiseError } from '../support/errors.js';
import { enforceLimit, LONGEST_PROBLEM } from '../support/limits.js';
import type { Problem } from './problem.js';
import { notationFault, proofWordOf, tailsInWords, wordsDemanding } from './read/faults.js';
import { readRequest } from './read/read.js';
import { withUnusedMarked } from './read/unused.js';
import { theOneThatHolds } from './solve/options.js';
import type { Solution, Solved } from './solve/solution.js';
import { solve } from './solve/solve.js';
import {
  declineNotation,
  declineProof,
  declineRivals,
  declineStory,
  declineStuck,
  declineTail,
  declineTangled,
  declineTooLong,
  declineUnmet,
  declineUnread,
} from './tell/declines.js';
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
  const trials = parts.flatMap(({ question: { ask }, solution }) => (ask.tests ? { option: ask.tests, solution } : []));
  if (trials.length < parts.length) return { problem, parts };
  const { at, solved } = theOneThatHolds(trials);
  return solved.kind === 'done'
    ? { problem, parts: [{ ...(parts[at] as Part), solution: solved }] }
    : { problem, failure: solved };
}

const answerOf = ({ parts }: SolvedProblem): string =>
  parts
    .map(({ solution }) =>
      solution.result.values.map((value) => literalValue(value)?.toString() ?? plain(value)).join(),
    )
    .join(';');

/** The first of these readings that has a solution, provided that all which have one give the same answer. */
export function agreed(problems: readonly Problem[]): SolvedProblem {
  const attempts = problems.map(attempt);
  const solved = attempts.filter((each) => 'parts' in each);
  const [first] = solved;
  if (!first) {
    const failures = attempts.filter((each) => 'failure' in each);
    const telling = failures.find(({ failure }) => failure.kind === 'unmet' || failure.why !== 'untaught');
    const { problem, failure } = telling ?? (failures[0] as (typeof failures)[number]);
    throw failure.kind === 'stuck'
      ? declineStuck(problem, failure)
      : declineUnmet(problem, failure.demands, wordsDemanding(problem.text, failure.demands));
  }
  const rival = solved.find((each) => answerOf(each) !== answerOf(first));
  if (rival) throw declineRivals([first, rival]);
  return first;
}

function isAnswered(text: string): boolean {
  const reading = readRequest(text);
  return reading.kind === 'one' && 'parts' in attempt(reading.problem);
}

/** Every reading of a request. Throws `declined`, with the cause, if it has none. */
export function readingsOf(text: string): readonly Problem[] {
  if (text.trim() === '') throw new StepwiseError('empty-input', 'There is no problem to solve: the text is empty.');
  enforceLimit('problemText', text.length);
  if (text.length > LONGEST_PROBLEM && text.replace(/\s+/g, ' ').length > LONGEST_PROBLEM)
    throw declineTooLong(text, LONGEST_PROBLEM);
  const reading = readRequest(text);
  if (reading.kind !== 'none')
    return (reading.kind === 'one' ? [reading.problem] : reading.problems).map(withUnusedMarked);
  if (reading.isTooTangled) throw declineTangled(text);
  const proofWord = proofWordOf(text);
  const notation = notationFault(text, reading.unread);
  if (notation) throw declineNotation(notation.maths, notation.fault);
  // Most kinds are read as a whole, so one clause too many leaves all their words unread.
  const isBlameWide = reading.unread.length !== 1;
  const beyond = !proofWord && isBlameWide ? declineTail(text, tailsInWords(text), isAnswered) : undefined;
  if (beyond) throw beyond;
  if (!proofWord && reading.isStory && reading.unread.length === 0) throw declineStory(text);
  throw proofWord ? declineProof(text, proofWord) : declineUnread(text, reading.unread, isAnswered);
}

/** Reads and solves a request. Throws `declined` unless all of it was understood and met. */
export const readAndSolve = (text: string): SolvedProblem => agreed(readingsOf(text));
