import { expect, test } from 'vitest';
import { teach } from '../../src/tutor/teach.js';
import { provedLesson } from './lessons.js';
import { INSTRUCTIONS, MISSING_BRACKETS, NOT_UNDERSTOOD, QUESTIONS } from './wordings.js';

test.each([...INSTRUCTIONS, ...QUESTIONS])('%s', (problem, answer) => {
  expect(provedLesson(problem).answer?.text).toBe(answer);
});

test.each(MISSING_BRACKETS)('%s is read with a notice', (problem, answer) => {
  const spec = provedLesson(problem);
  expect(spec.answer?.text).toBe(answer);
  expect(spec.notices?.join()).toMatch(/is read|joins only/);
});

test.each(NOT_UNDERSTOOD)('declines %s', (problem) => {
  expect(() => teach(problem)).toThrow(expect.objectContaining({ code: 'declined' }));
});

test.each([
  ['x^2+6x-7=0 quadratic formula', /formula/],
  ['x^2+6x-7=0 complete the square', /corner/],
  ['elimination 2x+y=5, x-y=1', /Eliminate/],
  ['Factor using trial and error: 6b^2 - 13b + 5', /Try again/],
  ['Simplify using the LCD: (1/x+1/y)/(x/y-y/x)', /Multiply by the common denominator/],
])('%s uses the method that it names', (problem, title) => {
  expect(
    teach(problem)
      .steps.map((step) => step.stepTitle)
      .join(),
  ).toMatch(title);
});
