import { describe, expect, test } from 'vitest';
import { checkLesson } from '../../src/spec/lesson.js';
import { teach } from '../../src/tutor/teach.js';

/** The answer in words, once the lesson is known to be proved, drawn and to ask something. */
function solved(problem: string): string | undefined {
  const spec = teach(problem);
  const { report, figure } = checkLesson(spec);
  expect(report.reasons).toEqual([]);
  expect(report.status).toBe('proved');
  expect(figure?.shapes.length).toBeGreaterThan(0);
  expect(spec.steps.some((step) => step.task)).toBe(true);
  return spec.answer?.text.replaceAll('−', '-');
}

const titles = (problem: string): string[] => teach(problem).steps.map((step) => step.stepTitle);

describe.each<[string, [string, string][]]>([
  [
    'linear equations',
    [
      ['2x + 3 = 11', 'x = 4'],
      ['x = 10/4', 'x = 5/2'],
      ['5 - x/3 = 7', 'x = -6'],
      ['x - (-4/7) = 0', 'x = -4/7'],
      ['2[3 - 2(x - 4(x + 1))] = 10', 'x = -1'],
      ['(x + 1)/2 - (x - 3)/5 = 2', 'x = 3'],
      ['0.25x + 0.05(x + 3) = 2.85', 'x = 9'],
      ['(x + 1)(x - 1) = x^2 + 2x', 'x = -1/2'],
      ['3(x + 2) = 3x + 6', 'Every real number'],
      ['3(x + 2) = 3x + 5', 'No solution'],
      ['x + sqrt(9) = 10', 'x = 7'],
      ['sqrt(2)x = 4', 'x = 2√2'],
      ['2 pi r = 10', 'r = 5/π'],
      ['x + 20° + 70° = 180°', 'x = 90°'],
      ['Solve 4x = 10 as a mixed number', 'x = 2 1/2'],
      ['Solve 3x = 10 to 2 decimal places', 'x ≈ 3.33'],
      ['Solve 4x = 10 as a decimal', 'x = 2.5'],
    ],
  ],
  [
    'inequalities',
    [
      ['8 - 3y < 41', 'y > -11'],
      ['3y - 8 < 40', 'y < 16'],
      ['3x + 1 > 3x', 'Every real number'],
      ['2x + 5 < 2x', 'No solution'],
      ['Solve 2x - 1 >= 5 in interval notation', '[3, ∞)'],
      ['-2 <= 1 - 3x < 7', '-2 < x ≤ 1'],
      ['x - 1 < 2x + 3 < x + 10', '-4 < x < 7'],
      ['x < 2 and x > 5', 'No solution'],
      ['x < 2 or x > 5', 'x < 2 or x > 5'],
      ['x > 2 or x > 5', 'x > 2'],
      ['8 <= 1 + x/2 <= 6', 'No solution'],
      ['x >= 2 and x <= 2', 'x = 2'],
      ['x^2 - x > 6', 'x < -2 or x > 3'],
      ['x^2 - 2x - 1 <= 0', '1 - √2 ≤ x ≤ 1 + √2'],
      ['(x - 2)^2 > 0', 'Every real number except 2'],
      ['(x - 1)/(x + 3) >= 0', 'x < -3 or x ≥ 1'],
      ['1/x < 2', 'x < 0 or x > 1/2'],
    ],
  ],
  [
    'absolute values',
    [
      ['|2x - 1| = 7', 'x = -3 or x = 4'],
      ['|2x - 1| = -7', 'No solution'],
      ['|2x - 1| = |x + 4|', 'x = -1 or x = 5'],
      ['|x - 1| = 2x + 4', 'x = -1'],
      ['2|x - 3| + 1 >= 9', 'x ≤ -1 or x ≥ 7'],
      ['3 - 2|x + 1| > -5', '-5 < x < 3'],
      ['|x - 2| <= 0', 'x = 2'],
      ['6 - |3x + 4| = |x/3 + 4|', 'x = -9/4 or x = -3/5'],
      ['|x - 2| > -3', 'Every real number'],
    ],
  ],
  [
    'polynomial equations',
    [
      ['x^2 = 5x', 'x = 0 or x = 5'],
      ['6x^2 + x - 2 = 0', 'x = -2/3 or x = 1/2'],
      ['4x^2 = 28', 'x = -√7 or x = √7'],
      ['4x^2 = -28', 'No real solution'],
      ['(3 - x)^2 = 5', 'x = 3 - √5 or x = 3 + √5'],
      ['3x^2 - 4x = 2', 'x = (2 - √10)/3 or x = (2 + √10)/3'],
      ['x^2 + x + 1 = 0', 'No real solution'],
      ['x^2 = 9, x > 0', 'x = 3'],
      ['5x^2 - 3.2x + 2 = 4 - 3000x', 'x = (-7492 - √56130314)/25 or x = (-7492 + √56130314)/25'],
      ['x^3 = 16', 'x = 2∛2'],
      ['x^3 + 2x^2 - 9x - 18 = 0', 'x = -3 or x = -2 or x = 3'],
      ['x^4 - x^2 - 6 = 0', 'x = -√3 or x = √3'],
    ],
  ],
  [
    'rational, radical and exponential equations',
    [
      ['x = 6/(5 - x)', 'x = 2 or x = 3'],
      ['x/(x - 2) + 1/(x + 2) = 8/(x^2 - 4)', 'x = -5'],
      ['x/(x - 3) = 3/(x - 3)', 'No solution'],
      ['(x^2 - 1)/(x - 1) = x + 1', 'Every real number except 1'],
      ['sqrt(x + 7) + 5 = x', 'x = 9'],
      ['sqrt(2x - 1) + 4 = 1', 'No solution'],
      ['sqrt(x - 5) = sqrt(2x - 3)', 'No solution'],
      ['sqrt(2x + 3) - sqrt(x + 1) = 1', 'x = -1 or x = 3'],
      ['cbrt(2x + 1) = -3', 'x = -14'],
      ['sqrt(x - 5) = sqrt(2 - x)', 'No solution'],
      ['sqrt(x - 2) = sqrt(2 - x)', 'x = 2'],
      ['x^(2/3) - 2x^(1/3) - 24 = 0', 'x = -64 or x = 216'],
      ['4^(x + 1) = 8^x', 'x = 2'],
      ['3^(2x - 1) = 1/27', 'x = -1'],
      ['2^x = -4', 'No solution'],
    ],
  ],
  [
    'systems',
    [
      ['3x + 2y = 7, 5x - 3y = -1', 'x = 1, y = 2'],
      ['y = 2x - 1, 3x + 2y = 12', 'x = 2, y = 3'],
      ['0.3a + 0.2b = 1.3, 0.5a - 0.4b = 0.7', 'a = 3, b = 2'],
      ['x + y = 2, 2x + 2y = 4', 'Infinitely many solutions: y = 2 - x'],
      ['x + y = 2, 2x + 2y = 5', 'No solution'],
      ['x + y = 3, y + z = 5, x + z = 4', 'x = 1, y = 2, z = 3'],
      ['If 2x + y = 7 and x - y = 2, find x', 'x = 3'],
    ],
  ],
  [
    'formulas',
    [
      ['Solve A = (1/2)bh for h', 'h = 2A/b'],
      ['Solve 6x - 3y = 9 for y', 'y = 2x - 3'],
      ['Solve F = (9/5)C + 32 for C', 'C = 5(F - 32)/9'],
      ['Solve ax + b = cx + d for x', 'x = (d - b)/(a - c)'],
      ['Solve 1/f = 1/u + 1/v for u', 'u = fv/(v - f)'],
      ['Solve a^2 + b^2 = c^2 for a', 'a = -√(c² - b²) or a = √(c² - b²)'],
    ],
  ],
  [
    'sentences',
    [
      ['Translate and solve: Nine less than y is equal to 20.', 'y = 29'],
      ['Nine is less than y', 'y > 9'],
      ['Five more than twice a number is 21. Find the number.', 'The number is 8.'],
      ['Translate and solve: The sum of k and 4.7 is 0.3.', 'k = -4.4'],
      ['Translate to an equation and then solve it. The sum of -4n and 5n is -82.', 'n = -82'],
    ],
  ],
  [
    'one named root',
    [
      ['Find the smaller root of x^2 - 11x + 24 = 0', 'x = 3'],
      ['What is the larger solution of 2x^2 = 5x + 1?', 'x = (5 + √33)/4'],
      ['Find the greatest zero of f(x) = x^2 - 9', 'x = 3'],
    ],
  ],
  [
    'inequalities with a root',
    [
      ['Solve sqrt(x + 4) >= 3', 'x ≥ 5'],
      ['Solve 2sqrt(3 - x) + 1 < 7', '-6 < x ≤ 3'],
      ['Solve sqrt(2x - 1) > -2', 'x ≥ 1/2'],
      ['Solve sqrt(x - 10) < -1', 'No solution'],
      ['Solve sqrt(5 - x) >= 0', 'x ≤ 5'],
      ['Solve cbrt(x - 1) <= -2', 'x ≤ -7'],
      ['Solve sqrt(x^2 - 9) <= 4', '-5 ≤ x ≤ -3 or 3 ≤ x ≤ 5'],
      ['Three times the sum of a number and 2 is at most 12', 'n ≤ 2'],
    ],
  ],
  [
    'possible solutions',
    [
      ['Is x = 4 a solution of 2x + 3 = 11?', 'Yes'],
      ['Is x = 4 a solution of 2x + 3 = 12?', 'No'],
      ['Is x = -4 a solution of sqrt(x) = -2?', 'No'],
      ['Is 3 a solution of 2x - 1 > 5?', 'No'],
      ['Is 3 a solution of 2x - 1 >= 5?', 'Yes'],
      ['Is (2, -1) a solution of x + y = 1 and 2x - y = 5?', 'Yes'],
      ['Is (2, -1) a solution of x + y = 1 and 2x - y = 3?', 'No'],
      ['Is x = 2 a solution of x/(x - 2) = 2/(x - 2)?', 'No'],
    ],
  ],
])('%s', (_, rows) => {
  test.each(rows)('%s gives %s', (problem, answer) => expect(solved(problem)).toBe(answer));
});

test.each([
  ['x^2 - 6x + 8 = 0 by factoring', 'Factor', 'Fill the corner'],
  ['x^2 - 6x + 8 = 0 by completing the square', 'Fill the corner', 'Factor'],
  ['x^2 - 6x + 8 = 0 using the quadratic formula', 'Find the discriminant', 'Factor'],
  ['x^2 - 6x + 8 = 0 by graphing', 'Read the crossings', 'Factor'],
  ['x^2 - 9 = 0 by factoring', 'Factor', 'Take square roots'],
  ['x^2 - 9 = 0 by taking square roots', 'Take square roots', 'Factor'],
  ['x + y = 5, x - y = 1 by substitution', 'Substitute', 'Eliminate y'],
  ['y = 5 - x, x - y = 1 by elimination', 'Eliminate y', 'Substitute'],
  ['x + y = 5, x - y = 1 by graphing', 'Read the crossing', 'Eliminate y'],
])('solving %s uses that method', (problem, used, unused) => {
  expect(solved(`Solve ${problem}`)).toBeDefined();
  expect(titles(`Solve ${problem}`)).toContain(used);
  expect(titles(`Solve ${problem}`)).not.toContain(unused);
});

test('only a candidate that fails is rejected', () => {
  expect(titles('sqrt(x + 7) = x - 5')).toContain('Reject what does not fit');
  expect(titles('sqrt(x + 7) = 5')).not.toContain('Reject what does not fit');
});

test('a formula states what it divides by', () => {
  expect(teach('Solve d = rt for t').assume).toEqual(['r != 0']);
  expect(teach('Solve d = r + t for t').assume).toBeUndefined();
});

test.each([
  'Solve x^2 = 5 by factoring',
  'Solve x^3 + x + 1 = 0',
  'Solve 2^x = 10',
  'Solve x/0 = 3',
  'Solve sqrt(x^2) = x',
  'Solve 2x = 4 by elimination',
])('%s is declined', (problem) => expect(() => teach(problem)).toThrow(expect.objectContaining({ code: 'declined' })));
