import { describe, expect, test } from 'vitest';
import { aboutTriangle, lesson } from './helpers.js';

type Fields = Record<string, unknown>;

const solving = (fields: Fields & { step?: Fields }) =>
  lesson({
    problem: 'solve(2x + 3 = 11, x)',
    answer: { kind: 'roots', text: 'x = 4', values: ['4'] },
    goal: ['2x + 3 = 11 <=> x = 4'],
    ...fields,
  }).report.status;

describe('text outside the instructions', () => {
  const places = (text: string): Fields[] => [
    { conceptTitle: text },
    { educationalGoal: text },
    { explanation: text },
    { notices: [text] },
    { step: { stepTitle: text } },
    { step: { visualFocus: text } },
  ];
  test.each([
    ['Why $a^2 + b^2 = c^2$', 'proved'],
    ['Why $a + b = c$', 'unproved'],
    ['Why $2 + 2 = 5$', 'refuted'],
    ['Why \\(2 + 2 = 5\\)', 'refuted'],
    ['Why a² + b² = c²', 'proved'],
    ['Why a² + b² = c³', 'unproved'],
    ['Is a + b = c?', 'proved'],
    ['From $5 to $8, and $\\triangle = \\square$', 'proved'],
  ])('%s is %s', (text, status) => {
    for (const fields of places(text)) expect(aboutTriangle(fields).report.status).toBe(status);
  });
});

describe('a comparison with no $ signs', () => {
  test.each([
    ['So 9 + 16 = 25.', 'So 9 + 16 = 26.'],
    ['We have 3 x 4 = 12, and more.', 'We have 3 x 4 = 14, and more.'],
    ['It fits (since 3² + 4² = 5²).', 'It fits (since 3² + 4² = 6²).'],
    ['It is {a} × {b} = {a*b}.', 'It is {a} × {b} = {a + b}.'],
    ['So $a*b/2$ = {area(t1)}.', 'So $a*b$ = {area(t1)}.'],
    ['**1,200 + 50 = 1,250**', '**1,200 + 50 = 1,205**'],
    ['Then 1/3 = 0.33 and 49 × 21 ≈ 1000.', 'Then 1/3 = 0.35 and 49 × 21 ≈ 1000.'],
    ['So 1/2 > 1/3.', 'So 1/2 < 1/3.'],
    ['That leaves 180 − 50 = 130°.', 'That leaves 180 − 50 = 120°.'],
    ['So 1/4 = 25%.', 'So 1/4 = 40%.'],
    ['So $3 + 4$ is $7$.', 'So $3 + 4$ is $8$.'],
    ['Each [triangle](t1) has area {a*b/2}.', 'Each [triangle](t1) has area {a*b}.'],
    ['The area of the [square](inner) is $c^2$.', 'The area of the [square](big) is $c^2$.'],
    ['Area = ½ × {a} × {b} = {a*b/2}.', 'Area = ½ × {a} × {b} = {a*b}.'],
    ['No gap is left, so a + b = 7.', 'No gap is left, so a + b = 8.'],
    ['For an isosceles one, c² = 2a².', 'So c² = 2a².'],
    ['When a = b, c = a√2.', 'Always c = a√2.'],
    ['A common mistake: (a + b)² = a² + b².', 'Remember: (a + b)² = a² + b².'],
  ])('"%s" keeps the badge and "%s" does not', (...texts) => {
    const statuses = texts.map((instruction) => aboutTriangle({ step: { instruction } }).report.status);
    expect(statuses).toEqual(['proved', 'unproved']);
  });

  test.each([
    '20% of 50 = 10.',
    'Half of 6 + 2 = 4.',
    'The mean of 3 and 5 = 4.',
    '2 × 50 = 1 metre, and 100 cm = 1 m.',
    '7 ÷ 2 = 3 r 1.',
    'sin 30 = 0.5.',
    '£1 = $1.25.',
    '3:30 + 1 = 4:30.',
    'Start with a = 3 and b = 4, so c = 5.',
    'Keep a > b.',
    'So $15%$ is $30$. The first step in 3 + 4 × 2 is 8.',
    'Half the [square](big) has area {(a + b)^2/2}.',
    'A circle has A = πr², and a line y = mx + k.',
    '2 1/2 = 5/2 and 2/3 = 0.666…',
    'Area = 6, step 2 = the hard one -> go on => done <3',
  ])('"%s" is left alone', (instruction) =>
    expect(aboutTriangle({ step: { instruction } }).report.reasons).toEqual([]),
  );

  test.each([
    [{ conceptTitle: 'Solve 2x + 3 = 11' }, 'proved'],
    [{ conceptTitle: 'Solve 2x + 3 = 12' }, 'unproved'],
    [{ conceptTitle: 'Equations of the form ax + b = c' }, 'proved'],
    [{ explanation: 'Take 3 to get 2x = 8, so x = 4.' }, 'proved'],
    [{ explanation: 'Take 3 to get 2x = 14.' }, 'unproved'],
    [{ explanation: 'Halve, so x = 5.' }, 'unproved'],
    [{ explanation: 'Try x = 5.' }, 'proved'],
    [{ explanation: 'Take π = 22/7.', source: { mode: 'Text', data: 'Take π=22/7' } }, 'proved'],
  ])('beside a problem, %j is %s', (fields, status) => expect(solving(fields)).toBe(status));
});

describe('a hypothesis is not a fact', () => {
  test.each([
    ['2 + 2 = 5 => a = b', 'Look.', 'unproved'],
    ['2 + 2 = 5 <=> 1 = 2', 'Look.', 'unproved'],
    ['a + b = c => a*b = 0', 'We know that $a + b = c$.', 'unproved'],
    ['a + b = c => a*b = 0', 'Suppose that $a + b = c$. Then $a*b = 0$.', 'proved'],
    ['a = b => c^2 = 2a^2', 'If $a = b$ then $c^2 = 2a^2$.', 'proved'],
    ['a = b => c^2 = 2a^2', 'Clearly $a = b$.', 'unproved'],
    ['a = b => c^2 = 2a^2', 'Clearly $c^2 = 2a^2$.', 'unproved'],
    ['a = 3 and b = 4 => c = 5', 'With $a = 3$ and $b = 4$ we get $c = 5$.', 'proved'],
    ['not (2 + 2 = 5)', 'So $2 + 2 = 5$.', 'unproved'],
    ['not (2 + 2 = 5)', '$2 + 2 = 5$ is false.', 'proved'],
    ['2 + 2 = 5 <=> false', 'So $2 + 2 = 5$.', 'unproved'],
    ['a < b or a >= b', 'So $a < b$.', 'unproved'],
    ['a + b = c or a > 0', 'Look.', 'unproved'],
    ['y^2 = 9 <=> y = 3 or y = -3', 'Solve $y^2 = 9$ to get $y = 3$ or $y = -3$.', 'proved'],
    ['y^2 + y = -1 <=> y^2 + y + 1 = 0', 'Look.', 'proved'],
    ['y + 1 = y <=> false', 'Look.', 'proved'],
  ])('the claim %s with "%s" is %s', (claim, instruction, status) =>
    expect(aboutTriangle({ step: { claims: [claim], instruction } }).report.status).toBe(status),
  );

  test.each([
    [['2x + 3 = 11 <=> 2x = 8', '2x = 8 <=> x = 4'], 'Look.', 'proved'],
    [['8 = x + x <=> x = 4'], 'Look.', 'proved'],
    [['2x + 3 = 11 <=> 2x = 8', '2x = 6 <=> x = 3'], 'Look.', 'unproved'],
    [['x = 5 => 2x = 10'], 'So $x = 5$.', 'unproved'],
    [['x = 5 => 2x + 3 = 13'], 'Try $x = 5$.', 'proved'],
    [['x + 1 = 3 <=> x = 2'], 'First a simpler one.', 'proved'],
  ])('the working %j with "%s" is %s', (claims, instruction, status) =>
    expect(solving({ step: { claims, instruction } })).toBe(status),
  );

  test.each([
    [[], 'The axis of symmetry is x = 5/2.', 'proved'],
    [[], 'So x = -2 or x = -3.', 'unproved'],
    [['2x - 5 = 0 <=> x = 5/2'], 'This is the axis of symmetry.', 'proved'],
    [['x = 0 => x^2 - 5x + 6 = 6'], 'It crosses the axis at $x = 0$.', 'proved'],
    [['(x - 2)*(x - 3) = 0 <=> x = 2 or x = 3'], 'Look.', 'proved'],
    [['(x - 2)*(x + 3) = 0 <=> x = 2 or x = -3'], 'Look.', 'unproved'],
  ])('beside a quadratic, %j with "%s" is %s', (claims, instruction, status) => {
    const [problem, answer] = ['x^2 - 5x + 6 = 0', { kind: 'roots', values: ['2', '3'] }];
    expect(solving({ problem, answer, goal: [`${problem} <=> x = 2 or x = 3`], step: { claims, instruction } })).toBe(
      status,
    );
  });

  test.each([
    [[], 'So x > 4.', 'proved'],
    [[], 'So x < 4.', 'unproved'],
    [['12 < 3x <=> x > 4'], 'Divide.', 'proved'],
    [['3x > 2 <=> x > 2/3'], 'Divide.', 'unproved'],
  ])('beside an inequality, %j with "%s" is %s', (claims, instruction, status) => {
    const [problem, answer] = ['3x - 5 > 7', { kind: 'inequality', values: ['x > 4'] }];
    expect(solving({ problem, answer, goal: [`${problem} <=> x > 4`], step: { claims, instruction } })).toBe(status);
  });

  test('the goal solves the problem, and no other', () => {
    expect(solving({ goal: ['2x + 3 = 13 <=> x = 5'] })).toBe('unproved');
  });

  test('the working may reach what is never true', () => {
    const step = { claims: ['x + 1 = x <=> 1 = 0'], instruction: 'That leaves $1 = 0$.' };
    const answer = { kind: 'none', text: 'No solution', values: [] };
    expect(solving({ problem: 'x + 1 = x', answer, goal: ['x + 1 = x <=> false'], step })).toBe('proved');
  });
});

test.each([
  ['a + b = c or true', 'unproved'],
  ['a + b = c or 1 < 2', 'unproved'],
  ['a + b = c or a^2 + b^2 = c^2', 'unproved'],
  ['a = b or a != b', 'unproved'],
  ['a < b or not (a < b)', 'unproved'],
  ['a = b => true', 'unproved'],
  ['a = b => 1 + 1 = 2', 'unproved'],
  ['a = b => c = 1 or a > 0', 'unproved'],
  ['a = b and c = 5 => b = a', 'unproved'],
  ['a = b <=> b = a', 'unproved'],
  ['a > b => (b > a => c = 1)', 'unproved'],
  ['false => a + b = c', 'unproved'],
  ['c = c and 1 + 1 = 2', 'unproved'],
  ['a^2 >= a*b or b^2 >= a*b', 'proved'],
  ['a = b => c = a*sqrt(2)', 'proved'],
  ['c^2 = 2a*b <=> a = b', 'proved'],
])('the goal %s is %s', (goal, status) => expect(aboutTriangle({ goal: [goal] }).report.status).toBe(status));

test('a sound goal does not carry a padded one', () => {
  expect(aboutTriangle({ goal: ['a^2 + b^2 = c^2', 'a + b = c or c > 0'] }).report.status).toBe('unproved');
  expect(solving({ goal: ['x = 5 or true'] })).toBe('unproved');
});

test.each([
  ['segment(A, B)', 'c > a', 'c < a'],
  ['segment(A, B)', '$c < a + b$', '$c > a + b$'],
  ['segment(A, B)', '> 1', '> 10'],
  ['segment(A, B)', '{c} > {a}', '{c} < {a}'],
  ['segment(A, B)', 'slope = {-b/a}', 'slope = {b/a}'],
  ['angle(O, A, B)', '< 90°', '> 90°'],
  ['point(1, 1)', '3 < 5', '3 > 5'],
  ['point(1, 1)', '2 + 2 = 4', '2 + 2 = 5'],
  ['point(4, 1)', 'x = 4', 'x = 1'],
  ['point(4, 1)', 'y = 1', 'y = 4'],
  ['polygon(O, A, B)', 'area = {a*b/2}', 'a + b = c'],
  ['polygon(O, A, B)', 'area < 20', 'area > 20'],
  ['rectangle(0, 0, 3, 2)', 'perimeter = 10 cm', 'perimeter = 6 cm'],
  ['circle(O, 3)', 'diameter 6', 'diameter 3'],
  ['circle(O, 3)', 'area = 9π', 'area = 6π'],
  ['graph(y = 2x + 1)', 'gradient 2', 'gradient 1'],
  ['graph(y = 2x + 1)', 'm = 2', 'm = 1'],
])('%s may be labelled "%s" but not "%s"', (is, ...labels) => {
  const isProved = (label: string) =>
    aboutTriangle({}, { grid: 'axes(0, 9, 0, 9)', it: { is, label } }).report.status === 'proved';
  expect(labels.map(isProved)).toEqual([true, false]);
});

test.each([
  [{ it: { is: 'point(1, 1)', label: '$a > b$', when: 'a > b' } }, 'proved'],
  [{ it: { is: 'point(1, 1)', label: '$a > b$', when: 'a < b' } }, 'unproved'],
  [{ grid: 'axes(0, 9, 0, 9, "n", "")', it: { is: 'graph(y = x + 1)', label: '$n + 1$' } }, 'proved'],
  [{ grid: 'axes(0, 9, 0, 9, "n", "")', it: { is: 'graph(y = x + 1)', label: '$n - 1$' } }, 'refuted'],
  [{ A: { is: 'point(a, 0)', label: 'B' } }, 'unproved'],
  [{ it: 'numberLine(0, 9, [3, "x = 3"], [3, 7, "+4"], [7, 5, "−2"], [5, 2, "3"])' }, 'proved'],
  [{ it: 'numberLine(0, 9, [3, "x = 4"])' }, 'refuted'],
  [{ it: 'numberLine(0, 9, [7, 3, "+4"])' }, 'refuted'],
  [{ it: 'numberLine(0, 9, [3, "3 > 5"])' }, 'unproved'],
  [{ it: 'dotPlot([2, 3, 7], [4, "mean"], [3, "median = 3"], [2, 7, "range"])' }, 'proved'],
  [{ it: 'dotPlot([2, 3, 7], [3, "mean"])' }, 'refuted'],
  [{ it: 'dotPlot([2, 3, 7], [2, 7, "range = 7"])' }, 'refuted'],
])('a figure with %j is %s', (objects, status) => expect(aboutTriangle({}, objects).report.status).toBe(status));

test.each([
  ['simplify(x + 1)', '(x^2 - 1)/(x - 1)', [], 'unproved'],
  ['simplify((x^2 - 1)/(x - 1))', 'x + 1', [], 'proved'],
  ['simplify(ln(x^2))', '2*ln(x)', [], 'unproved'],
  ['simplify(ln(x^2))', '2*ln(x)', ['x > 0'], 'proved'],
  ['simplify(ln(x^2))', '2*ln(abs(x))', [], 'proved'],
  ['simplify(sqrt(x*y))', 'sqrt(x)*sqrt(y)', [], 'unproved'],
  ['simplify(sqrt(x^3))', 'x*sqrt(x)', [], 'proved'],
  ['simplify(1/x + 1/y)', '(x + y)/(x*y)', [], 'proved'],
  ['factor(x^2 + x)', 'x^2*(1 + 1/x)', [], 'unproved'],
  ['find(y, y = 2t)', '2*t^2/t', [], 'unproved'],
])('%s answered by %s, assuming %j, is %s', (problem, value, assume, status) => {
  const answer = { kind: 'expression', values: [value] };
  expect(lesson({ problem, answer, assume, goal: ['1 + 1 = 2'] }).report.status).toBe(status);
});

test.each([
  [{ conceptTitle: 'Simplify 2x + 3x' }, 'proved'],
  [{ conceptTitle: 'Simplify like terms' }, 'proved'],
  [{ conceptTitle: 'Simplify 2x + 4x' }, 'unproved'],
  [{ step: { instruction: 'Simplify $2x - 3x$. Count the tiles.' } }, 'unproved'],
])('the problem that is asked must be the one that is answered: %j is %s', (fields, status) => {
  const answer = { kind: 'expression', values: ['5*x'] };
  expect(lesson({ problem: 'simplify(2x + 3x)', answer, goal: ['2x + 3x = 5x'], ...fields }).report.status).toBe(
    status,
  );
});

test.each([
  ['3', 'proved'],
  ['4', 'unproved'],
])('a circle of radius 3 that is drawn with r = %s is %s', (radius, status) => {
  const scene = { objects: { it: `shape("circle", "", [r, ${radius}, "cm"])` } };
  const answer = { kind: 'value', values: ['6'] };
  expect(lesson({ problem: 'find(d, d = 2r, r = 3)', answer, goal: ['2*3 = 6'], scene }).report.status).toBe(status);
});

describe('tasks', () => {
  const blank = (answer: string, equals: string, prompt = 'Well?') => ({ kind: 'blank', prompt, answer, equals });
  const choice = (options: string[][], more: Fields = {}) => ({
    kind: 'choice',
    prompt: 'Well?',
    options: options.map(([claim, text]) => ({ claim, text })),
    ...more,
  });
  const [right, wrong] = ['area(t1) = a*b/2', 'area(t1) = a*b'];
  test.each([
    [blank('7', '7'), 'unproved'],
    [blank('a*b', '(a*b)'), 'unproved'],
    [blank('a + b', 'a + b'), 'unproved'],
    [blank('7', '7.0'), 'unproved'],
    [blank('area(t1)', 'area(t1)'), 'proved'],
    [blank('12', '3*4', 'What is $3*4$?'), 'proved'],
    [blank('12', '3*4', 'What is $3*5$?'), 'unproved'],
    [blank('a + b', 'b + a', 'Work out {a} × {b}.'), 'unproved'],
    [blank('90', 'angle(A, O, B)', 'What is $angle(A, O, B)$?'), 'proved'],
    [
      choice([
        [right, '$a*b/2$'],
        [wrong, '$a*b$'],
      ]),
      'proved',
    ],
    [
      choice([
        [right, '$a*b$'],
        [wrong, '$a*b/2$'],
      ]),
      'refuted',
    ],
    [
      choice([
        [right, 'ab/3'],
        [wrong, 'ab'],
      ]),
      'refuted',
    ],
    [
      choice([
        [right, `$${wrong}$`],
        [wrong, `$${right}$`],
      ]),
      'refuted',
    ],
    [
      choice([
        [right, 'Half of it'],
        [wrong, 'All of it'],
      ]),
      'proved',
    ],
    [
      choice([
        ['angle(A, O, B) = 90°', '90°'],
        ['angle(A, O, B) = 60°', '60'],
      ]),
      'proved',
    ],
    [
      choice([
        ['angle(A, O, B) = 90°', '60°'],
        ['angle(A, O, B) = 60°', '90°'],
      ]),
      'refuted',
    ],
    [
      choice([
        ['3*4 = 12', '14 cm'],
        ['3*4 = 14', '12 cm'],
      ]),
      'refuted',
    ],
    [
      choice([
        ['3*4 = 12 and 3 + 4 = 7', '3 and 5'],
        ['2*6 = 12 and 2 + 6 = 7', '2 and 6'],
      ]),
      'refuted',
    ],
    [choice([['3*4 = 12'], ['3*4 = 7']], { prompt: 'What is $3 + 4$?' }), 'unproved'],
    [choice([[right], [wrong]], { hint: `Remember that $${wrong}$.` }), 'unproved'],
    [choice([[right], [wrong]], { hint: `It is not true that $${wrong}$.` }), 'proved'],
  ])('%j is %s', (task, status) => expect(aboutTriangle({ step: { task } }).report.status).toBe(status));

  test.each([
    ['8', 'What is left on the right?', 'proved'],
    ['3', 'What is left on the right?', 'unproved'],
    ['4', 'What is $x$?', 'proved'],
    ['8', 'What is $x$?', 'unproved'],
  ])('an answer %s to "%s" that only repeats itself is %s', (answer, prompt, status) => {
    expect(solving({ step: { claims: ['2x + 3 = 11 <=> 2x = 8'], task: blank(answer, answer, prompt) } })).toBe(status);
  });
});
