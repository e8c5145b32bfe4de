import { expect, test } from 'vitest';
import { checkLesson } from '../../src/spec/lesson.js';
import { teach } from '../../src/tutor/teach.js';
import { NEAR_MISSES, WORDED } from './worded-problems.js';

test.each(WORDED)('%s', (problem, answer) => {
  const spec = teach(problem);
  const { report, figure } = checkLesson(spec);
  expect(spec.answer?.text).toBe(answer);
  expect(report.reasons).toEqual([]);
  expect(figure?.shapes.length).toBeGreaterThan(0);
  expect(spec.steps.some((step) => step.task)).toBe(true);
  expect(JSON.stringify(spec)).not.toMatch(/undefined|NaN|\[object/);
});

test.each(NEAR_MISSES)('declines %s', (problem) => {
  expect(() => teach(problem)).toThrow(expect.objectContaining({ code: 'declined' }));
});

test.each([
  ['3(x - 2) = x + 8', 'Solve 3(x − 2) = x + 8'],
  ['Solve x + y = 5, x - y = 1 by elimination', 'Solve x + y = 5 and x − y = 1 by elimination'],
  ['Make t the subject of v = u + at', 'Solve v = u + at for t'],
  ['What is 15% of £240?', 'Find 15% of £240'],
  [`${'100000x + '.repeat(8)}1 = 2`, 'Solve a linear equation'],
])('%s has the title %s', (problem, title) => expect(teach(problem).conceptTitle).toBe(title));

test.each([
  ['Simplify √12x', 'sqrt(12*x)'],
  ['Simplify x^1/2', 'x^(1/2)'],
  ['Simplify x^2-9/x+3', '(x^2 - 9)/(x + 3)'],
  ['Simplify 6x/3x', '6x/(3x)'],
])('the notice on %s shows %s', (problem, other) => expect(teach(problem).notices?.join()).toContain(other));

test('a lesson that makes e a letter cannot lean on its value', () => {
  const lesson = { conceptTitle: 'e', goal: ['e > 2'], steps: [{ stepTitle: 'e', instruction: 'Compare.' }] };
  expect(checkLesson(lesson).report.status).toBe('proved');
  expect(checkLesson({ ...lesson, letters: ['e'] }).report.status).toBe('refuted');
});

test.each([
  ['Solve sin(x) + x = 2', ['sin(x) + x = 2']],
  ['Solve x^5 + x + 1 = 0', ['x⁵ + x + 1 = 0']],
  ['The ratio of men to women is 3:5. There are 24 men. How many children are there?', ['children']],
])('%s is declined for %j', (problem, notUnderstood) => {
  expect(() => teach(problem)).toThrow(expect.objectContaining({ notUnderstood }));
});

test('a bar that is named after a colour is drawn in it', () => {
  const { figure } = checkLesson(
    teach('The ratio of red to blue counters is 2:3. There are 10 red counters. How many blue counters are there?'),
  );
  expect(figure?.shapes).toContainEqual(expect.objectContaining({ color: 'red' }));
});
