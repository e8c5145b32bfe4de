import { expect, test } from 'vitest';
import { teach } from '../../src/tutor/teach.js';
import { provedLesson } from './proved-lesson.js';

test.each([
  ['A circle has a radius of 3 in. Area?', '9*pi'],
  ['Find the area of half a circle with radius 4', '8*pi'],
  ['Find the area and perimeter of a rectangle with length 7 m and width 2 m', '14, 18'],
  ['vol of cylinder r 2 h 5', '20*pi'],
  [
    'Mina wants a square garden plot. She has enough soil to cover an area of 64 square feet. How long can a side be?',
    '8',
  ],
  ['The length of a rectangular rug is 2 ft more than its width. Its area is 35 square feet. Find the width.', '5'],
  ['One angle of a right triangle is 10 degrees more than the smallest angle. Find the smallest angle.', '40'],
  ['sin 30° = x/8', '4'],
])('%s is %s', (problem, expected) => {
  expect(provedLesson(problem).answer?.values.join(', ')).toBe(expected);
});

test.each([
  'Why is the perimeter of a square 4s?',
  'The square of the side of a square is 36. Find the perimeter.',
  'The hypotenuse is 13 and one half of a leg is 6. Find the other leg.',
  'Two angles of a parallelogram are 4x and x + 30. Find x.',
  'A rectangular lawn is 6 m by 9 m. It has a path around it. Find the area.',
])('declines: %s', (problem) => expect(() => teach(problem)).toThrow(expect.objectContaining({ code: 'declined' })));
