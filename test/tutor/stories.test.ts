import { expect, test } from 'vitest';
import { teach } from '../../src/tutor/teach.js';
import { FIGURE_NEAR_MISSES, FIGURE_STORIES } from './figure-stories.js';
import { NEAR_MISSES } from './near-misses.js';
import { NUMBER_NEAR_MISSES, NUMBER_STORIES } from './number-stories.js';
import { provedLesson } from './proved-lesson.js';
import { TEXTBOOK_STORIES } from './textbook-stories.js';

test.each([...NUMBER_STORIES, ...FIGURE_STORIES, ...TEXTBOOK_STORIES])('%s is %s', (problem, expected) =>
  expect(provedLesson(problem).answer?.values.join('; ')).toBe(expected),
);

test.each([...NUMBER_NEAR_MISSES, ...FIGURE_NEAR_MISSES, ...NEAR_MISSES])('declines %s', (problem) => {
  expect(() => teach(problem)).toThrow(expect.objectContaining({ code: 'declined' }));
});

test.each([
  ['A shirt costs $22 with 10% tax. What is the total?', '$22 is taken to be the amount before the tax'],
  ['The bill is $54 and the tax is $4. What is the tax rate?', '$54 is taken to be the amount before the tax'],
  ['A right triangle has sides 6 and 10. Find the area.', 'taken to be the legs'],

  ['A team won 18 of its 24 games. What percent did it lose?', 'draw'],
  ['A 13 ft ladder leans against a 12 ft wall. How far is the foot from the wall?', 'top of the wall'],
  ['A right triangle has base 6 and side 10. Find its area.', 'taken to be the legs'],
  [
    'Triangle ABC is similar to triangle DEF with scale factor 2. AB = 10. Find DE.',
    'turn the first triangle into the second',
  ],
  ['Convert 2.5 tons to pounds', 'US ton'],
])('%s says how it was read', (problem, notice) => expect(teach(problem).notices?.join()).toContain(notice));

test('money is not rounded in the middle of the working', () => {
  const { steps, answer } = teach('Decrease $84.50 by 17.5%');
  expect(steps.map(({ instruction }) => instruction).join()).not.toContain('≈');
  expect(answer?.text).toBe('$69.7125 ≈ $69.71');
});

test('a change of unit is a step of its own', () => {
  const { steps } = teach('2 kg of apples cost £3. How much do 500 g cost?');
  expect(steps.map(({ instruction }) => instruction).join()).toContain('500 g is 0.5 kg');
});
