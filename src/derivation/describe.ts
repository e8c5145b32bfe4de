import { describeFault } from '../support/errors.js';
import { counted } from '../support/text.js';
import type { DerivationClaim, DerivationReport } from './report.js';
import type { Place } from './source.js';

function tally(claims: readonly DerivationClaim[]): string {
  const parts = (['step', 'calculation'] as const).flatMap((kind) => {
    const count = claims.filter((claim) => claim.kind === kind).length;
    return count > 0 ? [counted(count, kind)] : [];
  });
  return parts.join(', ') || 'axioms only';
}

function summary({ status, claims, faults, verdict }: DerivationReport): string {
  if (status === 'proved') return `${verdict} (${tally(claims)}).`;
  const count = (wanted: string): number => claims.filter((claim) => claim.status === wanted).length;
  const parts = [
    count('refuted') > 0 && `${count('refuted')} wrong`,
    count('unproved') > 0 && `${count('unproved')} not proved`,
    faults.length > 0 && counted(faults.length, 'fault'),
    count('proved') > 0 && `${count('proved')} proved`,
  ];
  const word = { refuted: 'Wrong', malformed: 'Malformed', unproved: 'Not proved' }[status];
  return `${word} (${parts.filter(Boolean).join(', ')}).`;
}

/** A report as a compiler would print it: each failure at its place, then a summary. */
export function describeDerivation(report: DerivationReport): string {
  const file = report.file ?? '<text>';
  const item = (place: Place, label: string, message: string, excerpt?: string, fix?: string) => ({
    line: place.line,
    text: describeFault({
      code: label,
      path: `${file}:${place.line}:${place.column}: ${label}`,
      message,
      excerpt,
      fix,
    }),
  });
  const items = [
    ...report.faults.map((fault) => item(fault, 'error', fault.message, fault.excerpt, fault.fix)),
    ...report.claims.flatMap((claim) => {
      if (claim.status !== 'refuted' && claim.status !== 'unproved') return [];
      const label = claim.status === 'refuted' ? 'wrong' : 'not proved';
      return [item(claim, label, claim.explanation ?? '', claim.excerpt ?? claim.claim, claim.suggestion)];
    }),
    ...report.notes.map((note) => item(note, 'note', note.message)),
  ];
  const lines = items.sort((a, b) => a.line - b.line).map(({ text }) => text);
  lines.push(`${file}: ${summary(report)}`);
  if (report.status === 'proved') {
    if (report.conditions.length > 0) lines.push(`  Relies on: ${report.conditions.join(', ')}`);
    for (const { oneWay, line, claim } of report.claims) {
      if (oneWay) lines.push(`  One way only, line ${line}: ${claim}`);
    }
  }
  return lines.join('\n');
}
