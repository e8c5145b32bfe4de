import { decideObligation } from '../check/decide.js';
import { parse } from '../expr/parse.js';
import { plain, pretty } from '../expr/print.js';
import type { Expr } from '../expr/tree.js';
import { contains, symbolsOf } from '../expr/walk.js';
import { badgeFor } from '../kernel/badge.js';
import { isStatement } from '../kernel/statement.js';
import { StepwiseError } from '../support/errors.js';

export interface ClaimOptions {
  /** Statements taken as given, such as `x > 0`. */
  readonly assume?: readonly string[];
}

export interface ClaimResult {
  readonly claim: string;
  readonly status: 'proved' | 'refuted' | 'unproved';
  /** Where a proved claim is defined, such as `x ≠ 1`. */
  readonly conditions: string[];
  readonly counterexample?: Record<string, string>;
  readonly explanation?: string;
  /** How the claim was read where that could be in doubt, and what to do instead if it is no identity. */
  readonly notices?: string[];
}

function readStatement(text: string, role: string, notices: string[]): Expr {
  if (typeof text !== 'string' || text.trim() === '') throw new StepwiseError('empty-input', `The ${role} is empty.`);
  const advice = new Set<string>();
  const expr = parse(text, {
    onAmbiguity: (_, words = 'Add brackets if you meant something else.') => advice.add(words),
  });
  if (advice.size > 0) notices.push(`The ${role} was read as ${pretty(expr)}. ${[...advice].join(' ')}`);
  if (isStatement(expr)) return expr;
  throw new StepwiseError('bad-expression', `The ${role} "${text}" states nothing.`, {
    hint: 'Write an equation or an inequality, such as "(a + b)^2 = a^2 + 2ab + b^2".',
  });
}

/** An equation or inequality in one letter is more often a problem to solve than a claim. */
const mayBeAProblem = (claim: Expr): boolean =>
  claim.kind === 'relation' &&
  symbolsOf(claim).length === 1 &&
  !contains(claim, (node) => node.kind === 'call' && node.name !== 'abs' && node.name !== 'sqrt');

/** Decides whether a claim is true for all real values at which it is defined and the assumptions hold. */
export function checkClaim(claim: string, { assume = [] }: ClaimOptions = {}): ClaimResult {
  const notices: string[] = [];
  const statement = readStatement(claim, 'claim', notices);
  const given = assume.map((text) => readStatement(text, 'assumption', notices));
  const obligation = { claim: statement, assume: given, scope: 'whereDefined' } as const;
  const verdict = decideObligation(obligation);
  const proofs = verdict.status === 'proved' ? [verdict.proof] : [];
  const status = badgeFor({ obligations: [obligation], proofs }, [verdict.status]);
  if (verdict.status === 'refuted' && mayBeAProblem(statement)) {
    const request = `solve ${plain(statement)}`;
    notices.push(`This is not an identity: it is not true for every value. To solve it: stepwise analyze "${request}"`);
  }
  const common = { claim, status, conditions: [], ...(notices.length > 0 && { notices }) };
  if (verdict.status === 'proved') return { ...common, conditions: verdict.conditions.map(pretty) };
  if (verdict.status === 'unproved') return { ...common, explanation: verdict.why };
  const counterexample = Object.fromEntries([...verdict.counterexample].map(([name, value]) => [name, plain(value)]));
  return { ...common, counterexample, explanation: verdict.explanation };
}

/** A claim's result as text for people. */
export function describeClaim({ claim, status, conditions, explanation, notices = [] }: ClaimResult): string {
  const provided = conditions.length > 0 ? `Provided that ${conditions.join(' and ')}.` : undefined;
  return [`${status}: ${claim}`, provided, explanation, ...notices].filter(Boolean).join('\n  ');
}
