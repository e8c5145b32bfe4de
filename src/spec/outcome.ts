import type { ClaimReport } from './checked.js';

/** What was found out about one statement. */
export type Outcome = Pick<ClaimReport, 'status' | 'conditions' | 'counterexample' | 'explanation'>;

export const PROVED: Outcome = { status: 'proved', conditions: [] };
export const unproved = (explanation: string): Outcome => ({ status: 'unproved', conditions: [], explanation });
export const refuted = (explanation: string): Outcome => ({ status: 'refuted', conditions: [], explanation });

/** The outcome of several statements that must all hold. */
export function together(outcomes: readonly Outcome[]): Outcome {
  const worst =
    outcomes.find(({ status }) => status === 'refuted') ?? outcomes.find(({ status }) => status !== 'proved');
  return worst ?? { status: 'proved', conditions: [...new Set(outcomes.flatMap(({ conditions }) => conditions))] };
}

/** Says what a failed check was for, and where it fails. */
export function explained(outcome: Outcome, failure: string): Outcome {
  if (outcome.status === 'proved') return outcome;
  if (outcome.status === 'unproved') return unproved(`It could not be ruled out that ${failure}.`);
  const values = Object.entries(outcome.counterexample ?? {}).map(([name, value]) => `${name} = ${value}`);
  const sentence =
    values.length > 0
      ? `With ${values.join(', ')}, ${failure}.`
      : `${failure.replace(/^./, (first) => first.toUpperCase())}.`;
  return { ...outcome, explanation: sentence };
}
