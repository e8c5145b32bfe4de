import { expect } from 'vitest';
import { compilePage } from '../../src/page/compile.js';
import { checkLesson } from '../../src/spec/lesson.js';
import type { MathSpec } from '../../src/spec/schema.js';
import { teach } from '../../src/tutor/teach.js';

/** The tutor's lesson, once it is seen to be proved, drawn, no longer than `longestPage` and to ask something. */
export function provedLesson(problem: string, longestPage = 100_000): MathSpec {
  const spec = teach(problem);
  const lesson = checkLesson(spec);
  expect(lesson.report.reasons, problem).toEqual([]);
  expect(
    spec.steps.some((step) => step.task),
    problem,
  ).toBe(true);
  expect(spec.steps[0]?.only?.length, problem).toBeGreaterThan(0);
  // The slope of a vertical line is rightly called undefined.
  const leaks = /slope/.test(problem) ? /NaN|\[object/ : /undefined|NaN|\[object/;
  expect(JSON.stringify(spec), problem).not.toMatch(leaks);
  expect(compilePage(lesson).length, problem).toBeLessThan(longestPage);
  return spec;
}
