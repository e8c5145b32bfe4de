import { describe, expect, test } from 'vitest';
import { teach } from '../../src/tutor/teach.js';
import { provedLesson } from './proved-lesson.js';

const answers = (problem: string, answer: string): void => expect(provedLesson(problem).answer?.text).toBe(answer);

describe('instruction lines', () => {
  test.each([
    ['Solve each equation. Remember to check for extraneous solutions: sqrt(2n + 3) = n', 'n = 3'],
    ['Solve each equation for the indicated variable: u = 2x - 2, for x', 'x = (u + 2)/2'],
    ['Factorise fully 9x^2 + 6xy (Total for Question 3 is 2 marks)', '3x(3x + 2y)'],
    ['Solve 5x - 6 = 3(x - 1) x = ..........', 'x = 3/2'],
    ['Solve 3x + y = 7, x - y = 1. Show clear algebraic working.', 'x = 2, y = 1'],
    ['Factor: x^2 + 5x + 6. If not, write prime.', '(x + 2)(x + 3)'],
    ['Expand using suitable identities: (x + 4)^2', 'x² + 8x + 16'],
    ['Evaluate each using the values given: y ÷ 2 + x; use x = 1, and y = 2', '2'],
    ['Tell whether the ordered pair is a solution of the equation: y = 3x; (4, 13)', 'No'],
    ['Find the value of c that completes the square: x^2 + 6x + c', 'c = 9'],
    ['Graph the line with the given point and slope: (1, -2); m = 3', 'y = 3x − 5'],
    ['Find the other endpoint: Endpoint: (-1, 9), midpoint: (2, 4)', '(5, −1)'],
    ['Factor: x^2 + 7x + 12. Check your answer by multiplying.', '(x + 3)(x + 4)'],
    ['Solve: 5(x - 2) = 5x + 3. If the equation has no solution, write no solution.', 'No solution'],
    ['Hence, or otherwise, solve 2x^2 - x - 3 = 0', 'x = −1 or x = 3/2'],
    ['Carry out the following division: 28x^4 ÷ 7x', '4x³'],
    ['Simplify: 3. x - 9 + 12x', '13x − 9'],
    ['3(a) 4(t - 8) + 3t', '7t − 32'],
    ['solve for t -\nt - 2 = -6', 't = −4'],
    ['Solve – x - 6 = -4', 'x = 2'],
    ['Solve **2x + 1 = 7** :)', 'x = 3'],
    ['Simplify (b - 2) (2)', '2b − 4'],
    ['3x+2y=16\n+ 5x-2y=0', 'x = 2, y = 5'],
    ['solve 1 < 2 x < 8', '1/2 < x < 4'],
    ['solve 3x+1 less than 10', 'x < 3'],
    ['5: 60 = -3(b - 12)', 'b = −8'],
    ['1. y=2x-3\n2. y=x+1', 'x = 4, y = 5'],
    ['$$x + y = 5$$ $$-x + y = 1$$', 'x = 2, y = 3'],
    ['x = 4 y - 18  x + 2 y = 12', 'x = 2, y = 5'],
    ['Evaluate: 16\\) sqrt(9)', '3'],
    ['What number makes this equation true? 5x - 3 = 27', 'x = 6'],
    ['Rewrite the equation so that y is a function of x: 6x + 3y = 9', 'y = 3 − 2x'],
    ['Write (x - 4)^2 as a trinomial', 'x² − 8x + 16'],
    ['Find the quotient when x^2 + 9x + 20 is divided by x + 4', 'x + 5'],
    ['need help w/ 4x+9=-3', 'x = −3'],
    ['y int of 2x-5y=20', 'y-intercept (0, −4)'],
    ['Solve 3x = 2. Write your answer as an integer or a simplified fraction.', 'x = 2/3'],
    ['Solve the double inequality 1 ≤ 4 - 3x < 10', '−2 < x ≤ 1'],
    ['Find the point where the lines y = 2x and x + y = 12 intersect', 'x = 4, y = 8'],
    ['change x+2y=8 to slope intercept', 'y = −(1/2)x + 4'],
    ['Apply the distributive property: 5(3x - 2)', '15x − 10'],
    ['Write as a single power of x: x^5 × x^-2', 'x³'],
    ['Graph the solution of y > -x + 2', 'y > −x + 2'],
    ['(3) x - 2 + 12x = ?', '13x − 2'],
    ['Simplify (a) 2x + 3x', '5x'],
    ['16\\) sqrt(9)', '3'],
    ['Solve 2\\(x + 1\\) = 8', 'x = 3'],
    ['Find \\(x\\) if \\(2x = 4\\).', 'x = 2'],
  ])('%s', answers);
});

describe('a form that is named as a thing', () => {
  test.each([
    ['Write the slope-intercept form of the equation of each line: 3x - 2y = -16', 'y = (3/2)x + 8'],
    ['Find the point-slope form of the line through (1, 2) and (3, 6)', 'y − 2 = 2(x − 1)'],
    ['What is the standard form of y = 2x + 3?', '2x − y = −3'],
    ['vertex form of y=2x^2+8x+3', '2(x + 2)² − 5'],
    ['Write y = (x - 2)^2 + 3 in standard form', 'x² − 4x + 7'],
    ['point slope (1, 6) (2, 9)', 'y − 6 = 3(x − 1)'],
    ['slope intercept (1, 6) and (2, 9)', 'y = 3x + 3'],
    ['4x-2y=8 to y=mx+b', 'y = 2x − 4'],
  ])('%s', answers);
});

describe('questions', () => {
  test.each([
    ['Find k if x = 2 is a root of x^2 + kx - 10 = 0', 'k = 3'],
    ['The line y = 3x + c passes through (2, 7). Find the value of c', 'c = 1'],
    ['Find the value of k if x - 1 is a factor of 4x^3 + 3x^2 - 4x + k', 'k = −3'],
    ['Find a if x^3 + ax^2 - 4 leaves a remainder of 8 when divided by x - 2', 'a = 1'],
    ['Find the sum and product of the roots of 3x^2 - 5x + 2 = 0', 'sum 5/3, product 2/3'],
    ['what is the product of the solutions to x^2-5x+6=0', '6'],
    ['Find the positive solution of x^2 = 16', 'x = 4'],
    ['Is -2 a zero of p(x) = x^3 + 8?', 'Yes'],
    ['If A = 3x^2 + 5x and B = -2x^2 + 7, find A - B', '5x² + 5x − 7'],
    ['What must be added to 2x + 3 to get 5x - 1?', '3x − 4'],
    ['Find the slope of a line perpendicular to the line through (1, 2) and (3, 8)', '−1/3'],
    ['For what values of x is x^2 - 4 positive?', 'x < −2 or x > 2'],
    ['When does x^2 - 9 equal zero?', 'x = −3 or x = 3'],
    ['Find y when x = 3 in y = 2x - 5', 'y = 1'],
    ['Solve 2x² − 8 = 0 for x > 0', 'x = 2'],
    ['Is (x + 2)^2 = x^2 + 4 always true?', 'No, not always'],
    ['Find the vertex of h(t) = -5t^2 + 20t', 'vertex (2, 20)'],
    ['Find the slope of the line d = 60t', '60'],
    ['does y=-2x^2+3 open up or down', 'opens downwards (a = −2)'],
    ['Find the range of y = x^2 - 4x + 1', 'range y ≥ −3'],
    ['Find the y-coordinate of the vertex of y = x^2 - 6x', 'y = −9'],
    ['Where is the minimum of y = x^2 - 4x + 1?', 'vertex (2, −3)'],
    ['quadratic formula 3x^2+2x-1', 'x = −1 or x = 1/3'],
    ['quadratic formula a=1 b=-5 c=-6', 'x = −1 or x = 6'],
    ['simplify radical 50', '5√2'],
    ['simplify ³√54', '3∛2'],
    ['Solve x^4 = 5', 'x = −∜5 or x = ∜5'],
  ])('%s', answers);
});

describe('multiple choice', () => {
  test.each([
    ['Which is a solution of x^2 = 49? (A) 6 (B) 7 (C) 8', 'Option B: 7'],
    ['Which point lies on the line y = 2x + 1? A) (1, 2) B) (2, 5) C) (0, 0)', 'Option B: (2, 5)'],
    ['Which expression is equivalent to 3(x + 4) - 2x? A) 12 + x B) x + 4 C) 5x + 12', 'x + 12, option A'],
    ['Solve x^2 = 49 (A) x = 7 (B) x = ±7 (C) x = -7', 'x = −7 or x = 7, option B'],
    ['Solve -2x > 6 (a) x > -3 (b) x ≤ -3 (c) -3 > x', 'x < −3, option C'],
    ['Solve x + y = 5, x - y = 1 A. (2, 3) B. (3, 2) C. (4, 1)', 'x = 3, y = 2, option B'],
    ['Factor completely 2x^2 - 8 A) 2(x^2-4) B) 2(x+2)(x-2) C) 2(x-2)^2', '2(x − 2)(x + 2), option B'],
    ['Solve x + 1 = x A) 0 B) 1 C) no solution', 'No solution, option C'],
    ['How many solutions does 2x + 1 = 5 have? A) 0 B) 1 C) 2', 'Exactly one solution: x = 2, option B'],
    ['What is the axis of symmetry of y = x^2 - 4x? A) y = 2 B) x = 2 C) x = -2', 'axis of symmetry x = 2, option B'],
    ['Simplify 2x + 3x (1) 6x (2) 5x (3) x (4) x^2', '5x, the second option'],
    ['Which is a root of x^2 = 9? (1) 1 (2) 2 (3) 3 (4) 4', 'The third option: 3'],
    ['What is 15% of $80? A) $12 B) $8 C) $15', '$12, option A'],
  ])('%s', answers);
});

test.each([
  ['factorise x^2 + 5x + 6 (2)', '(x + 2)(x + 3)'],
  ['solve 2x + 3 = 11 [2]', 'x = 4'],
  ['Solve 2 - t = 4!', 't = −2'],
  ['find m -12m + 7 = 115', 'm = −9'],
  ['find y (y - 8)(y + 9) = 0', 'y = −9 or y = 8'],
  ['Simplify: (4) 9(y + 2) - 7y', '2y + 18'],
  ['Simplify: (4) (y + 2)', '4y + 8'],
  ['solve y=2x+1 y=-x+7', 'x = 2, y = 5'],
  ['solve x=2y 3x+y=14', 'x = 4, y = 2'],
  ['2x+y=5 -x+y=2', 'x = 1, y = 3'],
  ['solve x>2 x<7', '2 < x < 7'],
  ['Solve y = -5x - 18. y = -3x - 12', 'x = −3, y = −3'],
  ['Solve:\n- x + y = 5\n- x - y = 1', 'x = 3, y = 2'],
  ['Solve 2x + y = x - y = 3', 'x = 2, y = −1'],
  ['rationalise 5/2√3', '5√3/6'],
  ['rationalize 1/2+sqrt3', '2 − √3'],
  ['simplify 3/x-2 - 2/x+1', '(x + 7)/((x − 2)(x + 1))'],
  ['simplify (27x^6)^1/3', '9x⁶'],
  ['simplify √9/16', '3/16'],
  ['simplify sqrt16x^2', '4x²'],
  ['simplify 4x+8/4', '4x + 2'],
])('%s is read with a notice', (problem, answer) => {
  const spec = provedLesson(problem);
  expect(spec.answer?.text).toBe(answer);
  expect(spec.notices?.join()).toMatch(/is read/);
});

test.each([
  'Evaluate 2 + 16\\) sqrt(9)',
  'simplify (x + 1)2',
  'Simplify 12ft/4t',
  '-x +3y = 38 -5x -6y = -62',
  'linear equation 2x + 3',
  'Find the intercept form of 2x + 3y = 6',
  'Solve 2x = 8 A) 1 B) 2 C) 3',
  'Simplify sqrt(x^2) A) x B) -x C) 2x',
  'Which is a solution of x^2 = 49? (A) 6 (B) 7 (C) -7',
  'Which is not a solution of x^2 = 49? (A) 6 (B) 7 (C) -7',
])('declines %s', (problem) => {
  expect(() => teach(problem)).toThrow(expect.objectContaining({ code: 'declined' }));
});
