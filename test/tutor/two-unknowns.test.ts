import { expect, test } from 'vitest';
import { checkLesson } from '../../src/spec/lesson.js';
import { teach } from '../../src/tutor/teach.js';

test.each([
  ['Two numbers add up to 40 and their difference is 6. What are the numbers?', 'x = 23, y = 17'],
  ['The larger number is three more than twice the smaller. Their sum is 36. Find the two numbers.', 'x = 25, y = 11'],
  ['One number is half the other. The sum of the two numbers is 27. Find the numbers.', 'x = 9, y = 18'],
  [
    'A rectangle has a perimeter of 46 cm. Its width is 5 cm less than its length. Find its dimensions.',
    'l = 14 cm, w = 9 cm',
  ],
  [
    'The length of a rectangle is 1 more than 3 times the width. The perimeter is 34. Find the length and width.',
    'l = 13, w = 4',
  ],
  [
    'One acute angle of a right triangle is 6 less than twice the other acute angle. Find both angles.',
    'x = 58°, y = 32°',
  ],
  ['Two angles are supplementary. The larger angle is four times the smaller. Find the angles.', 'x = 144°, y = 36°'],
  ['The difference of two complementary angles is 12 degrees. Find the measures of the angles.', 'x = 51°, y = 39°'],
  ['Solve for x and show the answer on a number line and in interval notation: 2x + 1 > 7', '(3, ∞)'],
  ['Solve the system x + y = 5, x = y - 1 by substitution and explain all your steps in words.', 'x = 2, y = 3'],
])('%s', (problem, answer) => {
  const spec = teach(problem);
  expect([spec.answer?.text, checkLesson(spec).report.status]).toEqual([answer, 'proved']);
});

test.each([
  'The sum of two numbers is 21. One number is five less than the other. Find the larger number.',
  'The sum of two numbers is 21. One number is five less than the square of the other. Find the numbers.',
  'The sum of two numbers is -30. The larger is twice the smaller. Find the numbers.',
  'The perimeter of a rectangle is 2 m. The length is 5 cm more than the width. Find the length and width.',
  'The perimeter of a rectangle is 10. The length is 8 more than the width. Find the length and width.',
])('%s is declined', (problem) => expect(() => teach(problem)).toThrow(expect.objectContaining({ code: 'declined' })));
