import { expect } from 'vitest';
import { approximate } from '../../src/expr/numeric.js';
import { parse } from '../../src/expr/parse.js';
import { symbolsOf } from '../../src/expr/walk.js';
import { checkLesson } from '../../src/spec/lesson.js';
import type { MathSpec } from '../../src/spec/schema.js';
import { teach } from '../../src/tutor/teach.js';

/** The lesson for a problem, once it is known to be proved, to ask something, and to have a picture. */
export function provedLesson(problem: string): MathSpec {
  const spec = teach(problem);
  const { report, figure } = checkLesson(spec);
  expect(report.reasons, problem).toEqual([]);
  expect(report.status, problem).toBe('proved');
  expect(spec.steps.filter((step) => step.task).length, problem).toBeGreaterThan(0);
  expect(figure?.steps[0]?.visible.length, problem).toBeGreaterThan(0);
  return spec;
}

export const answerTo = (problem: string): string => provedLesson(problem).answer?.values.join(', ') ?? '';

export const wordsOf = (spec: MathSpec): string =>
  spec.steps.map((step) => `${step.stepTitle}. ${step.instruction}`).join('\n');

/** Compares by sampling, which shares no code with the tutor or the kernel. */
export function expectSameValue(ours: string, theirs: string): void {
  const sides = [parse(ours), parse(theirs)] as const;
  for (const start of [0.731, 1.913]) {
    const values = new Map(symbolsOf(...sides).map((name, at) => [name, start + 0.417 * at]));
    const [a, b] = [approximate(sides[0], values), approximate(sides[1], values)];
    expect(Math.abs(a - b), `${ours} against ${theirs}`).toBeLessThanOrEqual(1e-9 * Math.max(1, Math.abs(b)));
  }
}
