import type { Obligation } from './obligation.js';
import { isProof, type Proof } from './proof.js';

export type Status = 'proved' | 'refuted' | 'unproved';

/** What a claim, a lesson or a derivation owes, and the proofs that were found. */
export interface Evidence {
  readonly obligations: readonly Obligation[];
  readonly proofs: readonly Proof[];
}

/**
 * The only way to the badge: a proof that the kernel made, for each obligation. `objections` are the findings of
 * every other check, and can only take the badge away.
 */
export function badgeFor({ obligations, proofs }: Evidence, objections: readonly Status[]): Status {
  if (objections.includes('refuted')) return 'refuted';
  const met = new Set(proofs.filter(isProof).map((proof) => proof.of));
  return obligations.every((each) => met.has(each)) && !objections.includes('unproved') ? 'proved' : 'unproved';
}
