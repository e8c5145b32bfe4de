import { expect, test } from 'vitest';
import { teach } from '../../src/tutor/teach.js';

test.each([
  ['Solve for x and show the answer on a number line and in interval notation: 2x + 1 > 7', '(3, ∞)'],
  ['Solve the system x + y = 5, x = y - 1 by substitution and explain all your steps in words.', 'x = 2, y = 3'],
  [
    'The sum of two numbers is 21. One number is five less than the other. Find the numbers.',
    'The first number is 8 and the second number is 13.',
  ],
  [
    'Two numbers add up to 40 and their difference is 6. What are the numbers?',
    'The first number is 23 and the second number is 17.',
  ],
  [
    'One number is twice the other. The sum of the two numbers is 27. Find the numbers.',
    'The first number is 18 and the second number is 9.',
  ],
])('%s', (problem, answer) => expect(teach(problem).answer?.text).toBe(answer));

test('an equation is not shown on a number line, so asking for that is declined', () =>
  expect(() => teach('Solve for x and show the answer on a number line: 2x + 1 = 7')).toThrow(
    expect.objectContaining({ code: 'declined' }),
  ));
