import { describe, expect, test } from 'vitest';
import { problemIn, teach, teachReading } from '../../src/tutor/teach.js';
import { provedLesson } from './proved-lesson.js';

const ANSWERED = [
  ['Work out 2$\\frac{1}{4}$ × 8', '18'],
  ['Evaluate $ {9 + 6 \\over 5} $', '3'],
  ['0.777... + 0.(1)', '8/9'],
  ['Round 2·71828 to 3 dp', '2.718'],
  ['What is 30% of 4 million?', '1200000'],
  ['Simplify (a) 2x + 3x (b) 4y - y', '5*x; 3*y'],
  ['Evaluate 2x + 1 (a) x = 1 (b) x = 2 (c) x = 3', '3; 5; 7'],
  ['Find the quotient when x^2 + 1 is divided by x + 4', 'x - 4 + 17/(x + 4)'],
  ['Find k if x = 3 is a root of x^2 + kx - 15 = 0', '2'],
  ['A RIGHT TRIANGLE HAS OPPOSITE 3 AND HYPOTENUSE 5, FIND SIN A', '3/5'],
  ['FIND THE Y-INTERCEPT OF 2X + 5Y = 10', '2'],
  ['SOLVE THE FORMULA P = 2L + 2W FOR W', '(P - 2*L)/2'],
  ['Her wage was $500 last year\nThis year it was cut to $400\nFind the percent change', '-20'],
  ['Amy and Ben share some money in the ratio 3:7\nBen gets £20 more than Amy\nHow much does Amy get?', '15'],
  ['Tom has 9 pens. He gives\nMary 4 pens. How many pens does Tom have left?', '5'],
  ['Lia has $900 in stocks and bonds The amount in stocks is twice the amount in bonds How much is in bonds?', '300'],
  [
    'kim can ride her bike 4 mph faster than lee can ride his bike. it takes lee 1 hour longer than kim to ride 24 miles. how fast can kim ride her bike?',
    '12',
  ],
  ['Find the unit rate. Round to two decimal places. 150 calories per 9 ounces', '16.67'],
  [
    'in room 15, kim has 28 pens and 42 pads to put in identical sets with none left over. what is the greatest number of sets she can make?',
    '14',
  ],
  ['3x/3 = 12/3', '4'],
  ['Solve x = 3 - 3y/6 - 2 for y', '2 - 2*x'],
  ['Solve 12 - 12x = 1.5, 6y/2 + 6x/6 = 2/3', '0.875; -5/72'],
  ['compare 2/3 and 0.6', '2/3 > 0.6'],
  ['Fill in < or >: -0.4 ___ -0.9', '-0.4 > -0.9'],
  ['Which is closer to zero, -3 or 8?', '-3'],
  ['gcf of 12 and 18 and the lcm', '6; 36'],
  ['prime factors of 20000000122', '2*10000000061'],
  ['Decide whether 84 is divisible by 2, 3, 5 and 7', '2; 3; 7'],
  ['Find the reciprocal of each: -3/8', '-8/3'],
  ['Translate into an expression: the quotient of p and the sum of q and 2', 'p/(q + 2)'],
  ['Translate into an equation: the sum of twice k and 5 is 19', '2*k + 5 = 19'],
  ['Graph x - 2y > 4; y <= -1', 'y < 1/2*x - 2; y <= -1'],
  ['Evaluate when a = 9, b = 4 (a - b)^2', '25'],
  ['Translate and simplify: the product of -4 and 11', '-44'],
  ['Show -6 + 10 on a number line', '4'],
  ['Convert 5 miles to km', '8.04672'],
  ['Convert 50°F to Celsius', '10'],
  ['Convert -5°C to °F', '23'],
  ['Are x = 2 and y = 7 perpendicular?', 'true'],
  ['Graph y > 2x + 3, y < 2x - 1', ''],
  ['Find the line through (0, 1) parallel to the line through (1, 1) and (2, 4)', 'y = 3*x + 1'],
  ['Which is a factor of x^2 - 5x + 6? A) x + 2 B) x - 2 C) x - 6', 'true'],
] as const;

test.each(ANSWERED)('%s is %s', (problem, values) =>
  expect(provedLesson(problem).answer?.values.join('; ')).toBe(values),
);

test.each([
  ...ANSWERED.map(([problem]) => problem),
  'Solve 3(x - 1) = 2x + 5',
  '3 1/2 ÷ 3/4',
  '25% off $60',
  'Share £60 in the ratio 2:3',
  'vertex of y = x^2 - 4x',
])('the reading of %s, as JSON, gives the same lesson', (problem) =>
  expect(teachReading(JSON.parse(JSON.stringify(problemIn(problem))))).toEqual(teach(problem)),
);

describe('declining', () => {
  test.each([
    ['Solve 2x = 8 for y', /\by\b|no lesson/],
    ['3!!', /double factorial/],
    ['42', /do not add up/],
    ['Why is 3 + 4 seven?', /reason or a proof/],
    ['Prove that 20% of 80', /reason or a proof/],
    ['write an equation with solution x = 4', /did not understand/],
    ['A(2,3) B(8,11) find the length of AC', /do not add up|did not understand/],
    ['Convert 5 kg to metres', /no fixed number/],
    ['percent increase from 50 to 40', /falls/],
    ['Find the maximum value of y = x^2 + 1', /no single maximum/],
    [`Round 3.2 to the nearest 0.${'0'.repeat(400)}1`, /at most 100 digits/],
    ['the product of 3 and 4 increased by 5', /more than one way/],
  ])('%s', (problem, message) => expect(() => teach(problem)).toThrow(message));

  test.each([
    ['factors of 5040', 'Try: prime factors of 5040'],
    ['Solve x + 3 = 5 in Spanish', 'Try: Solve x + 3 = 5'],
    ['3 + 4 by completing the square', 'Try: 3 + 4'],
  ])('%s offers what would work', (problem, hint) =>
    expect(() => teach(problem)).toThrow(expect.objectContaining({ code: 'declined', hint })),
  );
});
