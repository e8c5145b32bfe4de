import * as z from 'zod/mini';
import type { FileReport, Report } from '../commands/verify.js';
import { maybe, texts } from './tool.js';

export const FINDING = z.object({
  status: z.string(),
  /** A JSON path in a MathSpec, or a line of a YAML derivation. */
  path: z.string(),
  claim: maybe(z.string()),
  message: maybe(z.string()),
  counterexample: maybe(z.record(z.string(), z.string())),
  hint: z.string(),
});
export type Finding = z.infer<typeof FINDING>;

export const CONDITIONS = maybe(texts());

const SMALLER_STEPS = 'It may be true. Split it into smaller steps, or state the assumption that it needs.';
const IN_TEXT = 'A statement between $ signs must be true, or a line of a claim. Correct it, or say it in words.';
const NEEDS = "A proved lesson has a `goal`, in the same letters and terms as the steps' `claims` or the scene.";
const EQUATION_STEP =
  'A claim must hold for every value of its letters. Write a step in solving as an equivalence: "2x = 8 <=> x = 4".';

function hintFor({ status, claim, counterexample = {}, ...found }: Report['claims'][number]): string {
  if ('suggestion' in found && found.suggestion) return found.suggestion;
  if ('role' in found && found.role === 'text') return IN_TEXT;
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
      hint: hintFor(found),
    }));
  const lacking = ('reasons' in report && report.status === 'unproved' ? report.reasons : []).map((message) => ({
    status: 'unproved',
    path: '',
    message,
    hint: /goal/i.test(message) ? NEEDS : '`guide` says what a proved lesson needs.',
  }));
  return [...broken, ...failed, ...lacking];
}

export function describeFinding({ status, path, claim, message, counterexample = {}, hint }: Finding): string {
  const values = Object.entries(counterexample).map(([name, value]) => `${name} = ${value}`);
  const details = [
    claim && message,
    !values.every((value) => message?.includes(value)) && `Counterexample: ${values.join(', ')}.`,
    hint,
  ].filter(Boolean);
  return `- ${path ? `${path}: ` : ''}${status}: ${claim ?? message}\n  ${details.join(' ')}`;
}

/** The conditions of the goal, or of every claim where there is no goal, as in a derivation. */
export function conditionsOf(report: Report): string[] {
  if ('conditions' in report) return [...report.conditions];
  const goals = report.claims.filter(({ role }) => role === 'goal');
  return [...new Set((goals.length > 0 ? goals : report.claims).flatMap(({ conditions }) => conditions))];
}
