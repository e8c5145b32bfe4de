import type { Problem, Span } from '../problem.js';
import { tokenise } from './tokens.js';

export const overlaps = ([from, to]: Span, [start, end]: Span): boolean => from < end && start < to;

/** Marks as unused each number that lies in no fact, for a Problem that was written elsewhere. */
export function withUnusedMarked(problem: Problem): Problem {
  const { text, asks, unused = [] } = problem;
  const facts = [problem, ...asks].flatMap((scope) => scope.facts ?? []);
  if (![problem, ...asks].some(({ quantities }) => quantities?.length) || !facts.some(({ span }) => span))
    return problem;
  const used = [...unused, ...[...facts, ...asks].flatMap(({ span }) => (span ? [span] : []))];
  const isUnused = (span: Span): boolean => !used.some((other) => overlaps(span, other));
  const numbers = tokenise(text).filter(({ kind, span }) => kind === 'number' && isUnused(span));
  return numbers.length > 0 ? { ...problem, unused: [...unused, ...numbers.map(({ span }) => span)] } : problem;
}
