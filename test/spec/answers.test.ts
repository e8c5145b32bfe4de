import { describe, expect, test } from 'vitest';
import { aboutTriangle, lesson } from './helpers.js';

function answerStatus(problem: string, kind: string, values: string[], fields: object = {}) {
  const { report } = lesson({ problem, answer: { kind, values, text: '' }, goal: ['1 + 1 = 2'], ...fields });
  return report.claims.find(({ path }) => path === 'answer')?.status;
}

test.each([
  ['2x + 3 = 11', 'roots', ['4'], 'proved'],
  ['2x + 3 = 11', 'roots', ['5'], 'refuted'],
  ['solve(x^2 = 9, x)', 'roots', ['-3', '3'], 'proved'],
  ['solve(x^2 = 9, x)', 'roots', ['3'], 'refuted'],
  ['solve(x^2 = 9, x)', 'roots', ['3', '-3', '6/2'], 'unproved'],
  ['solve(x^2 = 9, x)', 'roots', ['3', '-3', 'sqrt(-1)'], 'refuted'],
  ['solve(x^2 = 9, x)', 'roots', ['x'], 'unproved'],
  ['solve(sqrt(x + 2) = x, x)', 'roots', ['2'], 'proved'],
  ['solve(sqrt(x + 2) = x, x)', 'roots', ['2', '-1'], 'refuted'],
  ['solve(2e = 6, e)', 'roots', ['3'], 'proved'],
  ['x + 1 = x', 'none', [], 'proved'],
  ['x + 1 = 2x', 'none', [], 'refuted'],
  ['x + 1 = x', 'none', ['1'], 'unproved'],
  ['x + x = 2x', 'all', ['all'], 'proved'],
  ['x/x = 1', 'all', ['all'], 'refuted'],
  ['y - x = 1 and x + y = 5', 'system', ['2', '3'], 'proved'],
  ['y - x = 1 and x + y = 5', 'system', ['3', '2'], 'refuted'],
  ['x + y = 1 and 2x + 2y = 2', 'line', ['y = 1 - x'], 'proved'],
  ['x + y = 1 and 2x + 2y = 2', 'system', ['0', '1'], 'refuted'],
  ['-2x > 6', 'inequality', ['x < -3'], 'proved'],
  ['-2x > 6', 'inequality', ['x <= -3'], 'refuted'],
  ['-2x > 6', 'inequality', ['-2*x > 6'], 'unproved'],
  ['abs(x) > 1', 'union', ['x < -1', 'x > 1'], 'proved'],
  ['abs(x) > 1', 'union', ['x > 1'], 'refuted'],
  ['3/4 + 1/6', 'value', ['11/12'], 'proved'],
  ['3/4 + 1/6', 'value', ['4/10'], 'refuted'],
  ['1/(2 - 2)', 'none', [], 'proved'],
  ['expand((x + 1)^2)', 'expression', ['x^2 + 2*x + 1'], 'proved'],
  ['factor(x^2 - 1)', 'expression', ['(x - 1)^2'], 'refuted'],
  ['evaluate(x^2 + y, x = -2, y = 1)', 'value', ['5'], 'proved'],
  ['evaluate(2x = 8, x = 4)', 'boolean', ['true'], 'proved'],
  ['evaluate(2x = 8, x = 3)', 'boolean', ['true'], 'refuted'],
  ['decide(prime(91))', 'boolean', ['false'], 'proved'],
  ['simplify(12 : 18)', 'ratio', ['2', '3'], 'proved'],
  ['simplify(12 : 18)', 'ratio', ['3', '2'], 'refuted'],
  ['[1 + 1, 2 + 2]', 'list', ['2', '4'], 'proved'],
  ['midpoint((0, 0), (4, 2))', 'point', ['2', '1'], 'proved'],
  ['midpoint((0, 0), (4, 2))', 'point', ['1', '2'], 'refuted'],
  ['volume(cylinder(2, 5))', 'value', ['20*pi'], 'proved'],
  ['find(c, a = 2, b = 3, c^2 = a^2 + b^2, c > 0)', 'value', ['sqrt(13)'], 'proved'],
  ['find(c, c^2 = 25)', 'value', ['5'], 'refuted'],
  ['find(c, c = 1, c = 2)', 'value', ['7'], 'unproved'],
  ['find(c, c^2 = -1)', 'value', ['7'], 'unproved'],
  ['find(c, c = 2a)', 'value', ['c'], 'unproved'],
  ['find([a, b], a + b = 10, a = 4b)', 'list', ['8', '2'], 'proved'],
  ['find(y = m*x + b, 2 = m + b, 4 = 2m + b)', 'line', ['y = 2*x'], 'proved'],
  ['find(y = m*x + b, 2 = m + b, 4 = 2m + b)', 'line', ['y = x + 1'], 'refuted'],
  ['round(sqrt(2), 2)', 'value', ['1.41'], 'proved'],
  ['round(sqrt(2), 2)', 'value', ['1.4'], 'refuted'],
  ['round(1250, -2)', 'value', ['1300'], 'proved'],
  ['significant(2/300, 2)', 'value', ['0.0067'], 'proved'],
  ['significant(2/300, 2)', 'value', ['0.01'], 'refuted'],
  ['round(find(h, h = 10*sin(t), t = 40°), 1)', 'value', ['6.4'], 'proved'],
])('%s with the %s %j is %s', (problem, kind, values, status) =>
  expect(answerStatus(problem, kind, values)).toBe(status),
);

test.each([
  [['1.41', '-1.41'], 'x^2 = 2 <=> x = ±sqrt(2)', 'proved'],
  [['1.42', '-1.41'], 'x^2 = 2 <=> x = ±sqrt(2)', 'refuted'],
  [['1.41'], 'x^2 = 2 <=> x = ±sqrt(2)', 'refuted'],
  [['1.41'], 'x = sqrt(2) => x^2 = 2', 'unproved'],
])('the rounded roots %j with the goal %s are %s', (values, goal, status) => {
  expect(answerStatus('round(solve(x^2 = 2, x), 2)', 'roots', values, { goal: [goal] })).toBe(status);
});

describe('nothing can narrow the problem', () => {
  test.each([
    [{ assume: ['x > 0'] }],
    [{ assume: ['x = 3'] }],
    [{ assume: ['x != -3'] }],
    [{ scene: { params: { x: { min: 0, max: 5, value: 3 } }, objects: {} } }],
    [{ scene: { objects: { x: '3' } } }],
  ])('%j', (fields) => expect(answerStatus('solve(x^2 = 9, x)', 'roots', ['3'], fields)).toBe('refuted'));

  test.each([
    ['simplify(sqrt(x^2))', 'x', ['x > 0'], 'proved'],
    ['simplify(x^2)', '1', ['x >= 1', 'x <= 1'], 'refuted'],
    ['simplify(x^2)', '3*x - 2', ['0 < x < 3', 'integer(x)'], 'refuted'],
    ['solve(A = l*w, w)', 'A/l', ['l != 0'], 'proved'],
    ['solve(A = l*w, w)', 'A/l', [], 'refuted'],
  ])('%s is %s given %j: %s', (problem, value, assume, status) => {
    expect(answerStatus(problem, problem.startsWith('solve') ? 'roots' : 'expression', [value], { assume })).toBe(
      status,
    );
  });
});

test('a problem may be about the figure', () => {
  const answer = (value: string) => ({ problem: 'area(t1)', answer: { kind: 'value', text: value, values: [value] } });
  expect(aboutTriangle(answer('a*b/2')).report.status).toBe('proved');
  expect(aboutTriangle(answer('6')).report.status).toBe('refuted');
});

const TEXTS: [problem: string, kind: string, values: string[], right: string[], wrong: string[]][] = [
  [
    '2x + 3 = 11',
    'roots',
    ['4'],
    ['x = 4', 'The answer is 4.', '4 cm', '$4'],
    ['x = 5', 'x = −4', 'x = 4 or x = 11', 'x > 4', 'No solution'],
  ],
  [
    'x^2 = 2',
    'roots',
    ['-sqrt(2)', 'sqrt(2)'],
    ['x = ±√2', 'x = −√2 or x = √2 (about ±1.41)', 'x = √2, x = −√2'],
    ['x = √2', 'x = ±1.41', 'x = ±2'],
  ],
  [
    'x + y = 5 and y - x = 1',
    'system',
    ['2', '3'],
    ['x = 2, y = 3', '(2, 3)', '(x, y) = (2, 3)'],
    ['x = 3, y = 2', '(3, 2)'],
  ],
  ['-2x > 6', 'inequality', ['x < -3'], ['x < −3', '−3 > x', 'x < −3, or (−∞, −3)'], ['x > −3', 'x ≤ −3', 'x < 3']],
  ['7/3', 'value', ['7/3'], ['2 1/3', '2⅓', '7/3 ≈ 2.33'], ['2.33', '3/7']],
  ['15/50*100', 'value', ['30'], ['30%', '15 is 30% of 50'], ['3%', '30% or 45']],
  ['1200 + 50', 'value', ['1250'], ['1,250', '£1,250.00', '1250 m²'], ['1,205']],
  ['simplify((x^2 - 1)/(x - 1))', 'expression', ['x + 1'], ['x + 1, x ≠ 1', '1 + x (for x ≠ 1)'], ['x − 1']],
  ['solve(v = u + a*t, u)', 'roots', ['v - a*t'], ['u = v − at'], ['u = v + at']],
  ['solve(F = G*m_1*m_2, m_1)', 'roots', ['F/(G*m_2)'], ['m_1 = F/(Gm₂)', 'm₁ = F/(Gm₂)'], ['m₁ = F/(Gm₁)']],
  ['simplify(4 : 6)', 'ratio', ['2', '3'], ['2 : 3', '2:3'], ['3 : 2']],
  ['2x = 8', 'roots', ['4'], ['x = 4'], ['y = 4']],
  ['-2x > 6', 'inequality', ['x < -3'], ['(−∞, −3)'], ['(−3, ∞)', '(−∞, −3]', 'y < −3']],
  [
    'abs(x) > 1',
    'union',
    ['x < -1', 'x > 1'],
    ['x < −1 or x > 1', '(−∞, −1) ∪ (1, ∞)'],
    ['x < −1 and x > 1', '(−1, 1)'],
  ],
  ['abs(x) < 1', 'inequality', ['-1 < x < 1'], ['x > −1 and x < 1', '(−1, 1)'], ['x > −1 or x < 1', '[−1, 1]']],
  ['simplify((x^2 - 4)/(x - 2))', 'expression', ['x + 2'], ['x + 2, x ≠ 2'], ['x + 2, x ≠ −2']],
  ['find([a, b], a + b = 10, a = 4b)', 'list', ['8', '2'], ['a = 8, b = 2'], ['a = 2, b = 8']],
  ['find(y = m*x + b, 2 = m + b, 5 = 2m + b)', 'line', ['y = 3*x - 1'], ['y = 3x − 1'], ['y > 3x − 1', 'x = 3x − 1']],
  ['1/2 + 1/4', 'value', ['3/4'], ['3/4 = 0.75'], ['3/4 = 1/2']],
  ['decide(3/4 > 2/3)', 'boolean', ['true'], ['Yes, 3/4 > 2/3'], ['Yes, 3/4 < 2/3']],
  ['x = x + 1', 'none', [], ['No solution'], ['x = 0']],
  ['decide(prime(7))', 'boolean', ['true'], ['Yes, 7 is prime', 'True'], ['No', '7 is not prime']],
];

test.each(TEXTS)('the text of the answer to %s must agree with its values', (problem, kind, values, right, wrong) => {
  const isProved = (text: string) =>
    lesson({ problem, answer: { kind, values, text }, goal: ['1 + 1 = 2'], assume: ['G*m_2 != 0'] }).report.status ===
    'proved';
  expect([...right, ...wrong].filter(isProved)).toEqual(right);
});

test.each([
  ['12 cm²', 'proved'],
  ['12 cm^2', 'proved'],
  ['12 cm squared', 'proved'],
  ['12 cm', 'unproved'],
  ['12 m²', 'unproved'],
])('an answer in cm² that reads "%s" is %s', (text, status) => {
  const answer = { kind: 'value', values: ['12'], unit: 'cm²', text };
  expect(lesson({ problem: '3*4', answer, goal: ['3*4 = 12'] }).report.status).toBe(status);
});
