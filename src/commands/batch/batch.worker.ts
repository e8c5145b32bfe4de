import { outcomeOfError, type Reading, wholeFile } from './problem.js';
import { type Solved, type SolveRequest, solve } from './solve.js';

export async function read(source: { path: string; name: string }): Promise<Reading> {
  try {
    return await (await import('./read-source.js')).readSource(source);
  } catch (error) {
    return wholeFile(outcomeOfError(error));
  }
}

export default async function solveAll(requests: readonly SolveRequest[]): Promise<Solved[]> {
  const results: Solved[] = [];
  for (const request of requests) results.push(await solve(request));
  return results;
}
