import type { ClaimReport, LessonReport } from '../spec/checked.js';
import { describeFault, type Fault, StepwiseError } from '../support/errors.js';

const HEADINGS = { proved: 'Proved', refuted: 'False', unproved: 'Not proved' } as const;

/** The report of a page that was not compiled from its spec. */
export const UNVERIFIED: LessonReport = {
  status: 'unproved',
  claims: [],
  reasons: ['Its page is imported, edited or free-form HTML, which is not verified.'],
  granted: [],
};

export function asFault({ claim, status, step, path, explanation, counterexample = {} }: ClaimReport): Fault {
  const values = Object.entries(counterexample).map(([name, value]) => `${name} = ${value}`);
  const said = Object.keys(counterexample).every((name) => explanation?.includes(`${name} = `));
  return {
    code: status,
    path: step ? `step ${step} (${path})` : path,
    message: `${HEADINGS[status]}: ${claim}`,
    fix: [said ? '' : `Counterexample: ${values.join(', ')}.`, explanation].filter(Boolean).join(' ') || undefined,
  };
}

const faultsOf = (report: LessonReport, ...statuses: string[]): Fault[] =>
  report.claims.filter(({ status }) => statuses.includes(status)).map(asFault);

const indented = (lines: readonly string[]): string => lines.join('\n').replace(/^/gm, '  ');

/** The report's reasons include its open claims. Those are given once, as faults with their paths. */
export function whyUnproved(report: LessonReport): string {
  const open = report.claims.filter(({ status }) => status === 'unproved');
  const others = report.reasons.filter(
    (reason) => !open.some(({ claim }) => reason.includes(`"${claim}" is not proved`)),
  );
  return indented([...others, ...open.map(asFault).map(describeFault)]);
}

export const refutedLesson = (report: LessonReport, counterexample?: object): StepwiseError =>
  new StepwiseError('refuted', 'The lesson is refuted, so no page was written.', {
    faults: faultsOf(report, 'refuted'),
    report,
    counterexample,
  });

export const unprovedLesson = (report: LessonReport): StepwiseError =>
  new StepwiseError('unproved', `The lesson is not proved, so no page was written.\n${whyUnproved(report)}`, {
    report,
  });

/** A lesson's report as text for people. */
export function describeLesson(name: string, report: LessonReport): string {
  if (report.status === 'unproved') return `${name}: unproved\n${whyUnproved(report)}`;
  if (report.status === 'refuted') {
    return `${name}: refuted\n${indented(faultsOf(report, 'refuted', 'unproved').map(describeFault))}`;
  }
  const goals = report.claims
    .filter(({ role }) => role === 'goal')
    .map(
      ({ claim, conditions }) => `Goal: ${claim}${conditions.length > 0 ? `, provided ${conditions.join(', ')}` : ''}`,
    );
  const granted = report.granted.map((fact) => `Taken for granted: ${fact}`);
  const assumed = report.assumed?.length ? [`Assuming: ${report.assumed.join(', ')}`] : [];
  const count = `${report.claims.length} ${report.claims.length === 1 ? 'claim' : 'claims'}`;
  return `${name}: proved (${count})\n${indented([...goals, ...assumed, ...granted])}`;
}
