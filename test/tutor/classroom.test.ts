import { expect, test } from 'vitest';
import { teach, teachReading } from '../../src/tutor/teach.js';
import { CLASSROOM_LESSONS, CLASSROOM_NEAR_MISSES, CLASSROOM_WORDINGS } from './classroom-problems.js';
import { provedLesson } from './proved-lesson.js';

/** The values of a lesson's answer, or its goal if it has none. */
const outcomeOf = ({ answer, goal = [] }: ReturnType<typeof teach>): string => (answer?.values ?? goal).join('; ');

test.each(CLASSROOM_LESSONS)('%s is proved, has something to move, and comes to %s', (problem, expected) => {
  const spec = provedLesson(problem, 50_000);
  expect(outcomeOf(spec)).toBe(expected);
  expect(Object.keys(spec.scene?.params ?? {})).not.toEqual([]);
  expect(outcomeOf(teachReading(spec.reading))).toBe(expected);
});

test.each(CLASSROOM_WORDINGS)('%s comes to %s', (problem, expected) =>
  expect(outcomeOf(teach(problem))).toBe(expected),
);

test.each(CLASSROOM_NEAR_MISSES)('declines %s', (problem) =>
  expect(() => teach(problem)).toThrow(expect.objectContaining({ code: 'declined' })),
);

test.each([
  ['Find the quartiles of 1, 2, 3, 4, 5', /middle value belongs to neither half/],
  ['Rotate (2, 1) by 90°', /anticlockwise/],
  ['Dilate (2, 1) by a scale factor of 3', /origin/],
  ['Draw a histogram of 3, 12, 14, 27, 31', /lower edge/],
])('%s names its convention', (problem, notice) => expect(teach(problem).notices?.join(' ')).toMatch(notice));

test('two angles that are both asked for have different names', () =>
  expect(teach('Two angles are supplementary and one is 40° more than the other. Find both angles.').answer?.text).toBe(
    'The first angle is 110° and the second angle is 70°.',
  ));

test.each([
  ['Two parallel lines are cut by a transversal. One angle is 50°. Find the other angles.', '50; 50; 50; 130'],
  ['Compare two dot plots: class A 1, 2, 2, 3, 4 and class B 4, 5, 6, 6, 9', '2; 6; 2; 3'],
  ['A scale drawing uses 1 cm : 3 m. A room is 4 cm by 2 cm on the drawing. What are its real dimensions?', '12; 6'],
])('%s is proved in parts', (problem, expected) => {
  const { answer, parts = [] } = provedLesson(problem, 50_000);
  expect((answer?.values ?? parts.flatMap((part) => part.answer?.values ?? [])).join('; ')).toBe(expected);
});
