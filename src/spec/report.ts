import { pretty } from '../expr/print.js';
import { badgeFor, type Evidence } from '../kernel/badge.js';
import type { ClaimReport, Conclusion, LessonReport } from './checked.js';
import type { Records } from './ledger.js';

const ROLE_ORDER = ['goal', 'answer', 'step', 'task', 'figure', 'text'];
const MOST_REASONS = 12;

function describe({ claim, status, step, path, explanation }: ClaimReport): string {
  const place = step === undefined ? path : `Step ${step}`;
  return `${place}: "${claim}" is ${status === 'refuted' ? 'false' : 'not proved'}. ${explanation ?? ''}`.trim();
}

/** `objections` are those that belong to no one claim. `borrowed` has its reasons worded already. */
export function reportOf(
  evidence: Evidence,
  { entries, granted }: Records,
  objections: readonly string[],
  conclusions: readonly Conclusion[],
  borrowed?: Pick<LessonReport, 'claims' | 'reasons'>,
): LessonReport {
  const rank = ({ role, step = 0 }: ClaimReport): number => step * ROLE_ORDER.length + ROLE_ORDER.indexOf(role);
  const own = entries.toSorted((a, b) => rank(a) - rank(b));
  const having = (wanted: string): string[] => own.filter(({ status }) => status === wanted).map(describe);
  const reasons = [...(borrowed?.reasons ?? []), ...having('refuted'), ...objections, ...having('unproved')];
  const more = reasons.splice(MOST_REASONS).length;
  if (more > 0) reasons.push(`And ${more} more.`);
  const claims = [...(borrowed?.claims ?? []), ...own];
  const status = badgeFor(evidence, [
    ...claims.map((claim) => claim.status),
    ...reasons.map(() => 'unproved' as const),
  ]);
  if (status !== 'proved' && reasons.length === 0) reasons.push('Not all that it rests on has a proof.');
  const assumed = conclusions.flatMap((each) => [...each.formulas, ...each.definitions]);
  return { status, claims, reasons, granted: [...granted], assumed: [...new Set(assumed.map(pretty))] };
}
