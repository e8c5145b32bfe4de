import * as z from 'zod/mini';
import type { FileReport, Report } from '../commands/verify.js';
import { about, maybe, texts } from './tool.js';

export const FINDING = z.object({
  status: about(z.string(), 'refuted, unproved or malformed'),
  path: about(z.string(), 'A JSON path in a MathSpec, or a line of a YAML derivation.'),
  claim: maybe(z.string()),
  message: maybe(z.string()),
  counterexample: maybe(z.record(z.string(), z.string())),
  hint: z.string(),
});
export type Finding = z.infer<typeof FINDING>;

export const CONDITIONS = maybe(texts(), 'What the result relies on, such as x ≠ 1. Tell the user.');

const SMALLER_STEPS = 'It may be true. Split it into smaller steps, or state the assumption that it needs.';
const EQUATION_STEP =
  'A claim must hold for every value of its letters. Write a step in solving as an equivalence: "2x = 8 <=> x = 4".';

function hintFor(status: string, claim: string, counterexample: object = {}): string {
  if (status === 'unproved') return SMALLER_STEPS;
  if (Object.keys(counterexample).length === 0) return 'Correct it.';
  const isBareEquation =
    /^[^=<>]*=[^=<>]*$/.test(claim) && /=\s*-?[\d./]+\s*$/.test(claim) && !/[a-z]{2}\(/i.test(claim);
  return isBareEquation
    ? EQUATION_STEP
    : 'Correct it, or rule out these values with an assumption or a narrower range.';
}

/** Everything in a report that stands between it and "proved". */
export function findingsOf(report: Report | FileReport): Finding[] {
  if ('error' in report) {
    const { faults, message, hint = 'Mend the file.' } = report.error;
    const all = faults ?? [{ path: '', message, fix: undefined }];
    return all.map((fault) => ({
      status: 'malformed',
      path: fault.path,
      message: fault.message,
      hint: fault.fix ?? hint,
    }));
  }
  const broken = ('faults' in report ? report.faults : []).map(({ line, message, fix }) => ({
    status: 'malformed',
    path: `line ${line}`,
    message,
    hint: fix ?? '`guide` with {"topic": "derivation"} gives the format.',
  }));
  const failed = [...report.claims]
    .filter(({ status }) => status !== 'proved')
    .map((found) => ({
      status: found.status,
      path: 'path' in found ? found.path : `line ${found.line}`,
      claim: found.claim,
      message: found.explanation,
      counterexample: found.counterexample,
      hint: ('suggestion' in found && found.suggestion) || hintFor(found.status, found.claim, found.counterexample),
    }));
  const lacking = ('reasons' in report && report.status === 'unproved' ? report.reasons : []).map((message) => ({
    status: 'unproved',
    path: '',
    message,
    hint: '`guide` says what a proved lesson needs.',
  }));
  return [...broken, ...failed, ...lacking];
}

export function describeFinding({ status, path, claim, message, counterexample = {}, hint }: Finding): string {
  const values = Object.entries(counterexample).map(([name, value]) => `${name} = ${value}`);
  const details = [claim && message, values.length > 0 && `Counterexample: ${values.join(', ')}.`, hint].filter(
    Boolean,
  );
  return `- ${path ? `${path}: ` : ''}${status}: ${claim ?? message}\n  ${details.join(' ')}`;
}

export const conditionsOf = (report: Report): string[] =>
  'conditions' in report
    ? [...report.conditions]
    : [...new Set(report.claims.flatMap(({ role, conditions }) => (role === 'goal' ? conditions : [])))];
