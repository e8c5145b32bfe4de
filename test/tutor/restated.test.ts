import { expect, test } from 'vitest';
import { analyze } from '../../src/commands/analyze.js';

const lessonFor = (request: string) => analyze(request, { engine: 'builtin' });

test.each([
  ['What is the reciprocal of -4 and what is its absolute value?', '-1/4; 4'],
  ['A cone and a cylinder both have radius 2 and height 6. Compare their volumes.', '8*pi; 24*pi'],
  ['What is the difference between 2x and x^2?', 'false'],
  ['What is the difference between 2^3 and 3^2?', '2^3 < 3^2'],
  ['What is the difference between 21 and 12?', '9'],
  ['Plot 2, -1.5 and 1/2 on a number line and order them from least to greatest', '-1.5; 1/2; 2'],
  ['Is √30 rational or irrational? Between which two whole numbers does it lie?', '5; 6'],
  ['Given f(x) = 2x + 1, find f(3) and solve f(x) = 11', '7; 5'],
  ['A train goes 120 km in 2 hours. Work out how far it goes in 5 hours.', '300'],
  ['My Year 8 class is stuck on equations. Can you show them 2x + 3 = 11 tomorrow?', '4'],
  ['Calculate -6 - 9 and explain with a number line', '-15'],
  ['Two dice are rolled. Show the sample space and find the probability that the sum is 8', '5/36'],
  ['Find the slope of the line through (-2, 1) and (4, 5) and show the rise and run', '2/3'],
  ['Find the area of a triangle with base 10 cm and height 7 cm and show why we halve', '35'],
  ['Find the midpoint and length of the segment from (-2, 3) to (4, -5)', '1; -1; 10'],
  ['Show why 6 ÷ 2/3 = 9', '9'],
  ['The line of best fit is y = 2.5x + 40. Predict y when x = 8', '60'],
  ['An inscribed angle intercepts an arc of 80°. Find the inscribed angle.', '40'],
  ['An inscribed angle is 35°. Find the central angle.', '70'],
  ['Find the length of the tangent from a point 13 cm from the centre of a circle of radius 5 cm', '12'],
  ['Two lines cross. One angle is 40°. Find the other three angles.', '140; 40; 140'],
  ['triangle abc, ab = ac, angle a = 40. find angle b', '70'],
  ['two-step equations', '4'],
  ['A die is rolled. Given that it is even, what is the probability that it is a 2?', '1/3'],
  ['A chord 24 cm long is drawn in a circle of radius 13 cm. How far is it from the centre?', '5'],
  ['Explain with a picture why 3 ÷ 1/2 = 6', '6'],
  ['Find the sum and difference of 8 and 3', '11; 5'],
  ['What do the roots of a quadratic mean on its graph?', '1; 3'],
  ['Show that 0.4444... = 4/9', '4/9'],
  ['Exponential decay: 800 g halves every 5 years. How much after 20 years?', '50'],
  ['Find the length of a chord that is 5 cm from the center of a circle with radius 13 cm', '24'],
  ['In a circle with centre O, angle ABC = 48°. Find angle AOC.', '96'],
  ['Prove that (2n + 1)^2 - (2n - 1)^2 is a multiple of 8', 'true'],
])('%s comes to %s', async (request, values) =>
  expect((await lessonFor(request)).answer?.values.join('; ')).toBe(values),
);

test.each([
  ['Why is 5^-2 equal to 1/25?', 'Negative exponents'],
  ['What does 2^-3 mean?', 'Negative exponents'],
  ['Why is taking away a negative like adding a positive?', 'Subtracting a negative'],
  ['Why do two minuses make a plus when you multiply?', 'A negative times a negative'],
  ['Why do we turn the second fraction upside down?', 'Dividing by a fraction'],
  ['Why does the inequality flip when you divide by -2?', 'Turning an inequality'],
  ['Why is a negative divided by a negative positive?', 'The sign of a quotient'],
  ['Why is the axis of symmetry x = -b/2a?', 'Where the vertex is'],
  ['Why does subtracting a negative magically become adding?', 'Subtracting a negative'],
  ["Why doesn't side-side-angle always give congruent triangles?", 'Why SSA fails'],
  ['Why do perpendicular slopes multiply to give -1?', 'Slopes of perpendicular lines'],
  ['Why do we multiply the base area by the height to get the volume of a prism?', 'The volume of a prism'],
  ['Why does a sphere have surface area 4πr²?', 'The surface area of a sphere'],
  ['Why is AAA not enough for congruence?', 'Which measures fix a triangle'],
  ['Why does a cone hold a third as much as a cylinder with the same base and height?', 'The volume of a cone'],
])('%s is the lesson "%s"', async (request, title) => expect((await lessonFor(request)).conceptTitle).toBe(title));

test.each([
  'Find the mean of 3, 5, 10 and show the outliers on a map',
  'Graph y = x^2 and label the focus',
  'Work out sin 30 using radians',
  '3 + 4 by completing the square',
  'An inscribed angle intercepts an arc of 80°. Find the length of the arc.',
  'An inscribed angle intercepts an arc of 80°. Find the central angle.',
  'Why is 2^-3 equal to -8?',
  'Why is a negative plus a negative positive?',
  'Why is a cylinder a third of a cone?',
  'mean of a histogram',
  'Why is 8 × 1.5 smaller than 8?',
  'Why is 6 ÷ 1/2 smaller than 6?',
  'Why is the diameter π times the circumference?',
  'Why is pi the ratio of diameter to circumference?',
  'Why is slope run over rise?',
  'Why is a cylinder two thirds of a sphere?',
  'Why is the square root of 2 rational?',
  'Why does SSA prove congruence?',
  'Why can you divide by zero?',
  'Why do you multiply exponents when multiplying powers?',
  'Why do the interior angles of a polygon add up to 360?',
  'Why does the inequality flip when you add a negative?',
  'A colony of 300 ants doubles every week. How many have joined after 6 weeks?',
  'Why does doubling the sides make the volume 4 times as big?',
  'Why is the volume of a truncated cone a third of a cylinder?',
  'Why is 0.999... equal to 1 in binary?',
  'Why is a negative divided by a negative negative?',
  'Prove that (2n + 1)^2 - (2n - 1)^2 is a multiple of 16',
  'the perimeter of a pentagram',
  'Why does a cone hold half as much as a cylinder?',
  'Why does the inequality flip when you add -2?',
])('declines %s', (request) => expect(lessonFor(request)).rejects.toMatchObject({ code: 'declined' }));

test('a decline blames the one clause too many, and offers the rest', () =>
  expect(lessonFor('Make a dot plot of 1, 1, 2, 4 and find the skewness')).rejects.toMatchObject({
    notUnderstood: ['find the skewness'],
    hint: expect.stringMatching(/^Try: Make a dot plot of 1, 1, 2, 4\n/),
  }));

test('the page says what was set aside, and what it does not show', async () => {
  const { notices } = await lessonFor('Find 8 + (-11) using counters');
  expect(notices?.join(' ')).toMatch(/taken as: Find 8 \+ \(-11\).*"counters"/);
});
