import { describe, expect, test } from 'vitest';
import { num } from '../../src/expr/build.js';
import { plain } from '../../src/expr/print.js';
import { StepwiseError } from '../../src/support/errors.js';
import { mathsIn } from '../../src/tutor/problem/json.js';
import { readRequest } from '../../src/tutor/read/read.js';
import { problemIn, readingOf, teach } from '../../src/tutor/teach.js';

/** The maths of a request, with its unknown, its values and its unit. */
function summary(text: string): string | undefined {
  const reading = readRequest(text);
  if (reading.kind === 'none') return undefined;
  const { given, unknown, unit, ...ask } = {
    given: {},
    unknown: undefined,
    ...(reading.kind === 'one' ? reading.problem : reading.problems[0])?.asks[0],
  };
  const values = Object.keys(given ?? {}).map((name, at) => `at ${name} = ${mathsIn(given).map(plain)[at]}`);
  return [mathsIn(ask).map(plain).join('; '), unknown && `for ${unknown}`, ...values, unit].filter(Boolean).join(' ');
}

function refusal(text: string): StepwiseError {
  try {
    teach(text);
  } catch (error) {
    if (error instanceof StepwiseError) return error;
  }
  throw new Error(`Not refused: ${text}`);
}

test.each([
  ['12. Solve 2x = 8', '2*x = 8'],
  ['12.5 + 2', '12.5 + 2'],
  ['(a) -2x = 8', '-2*x = 8'],
  ['(a) - 2', 'a - 2'],
  ['(2) (3)', '2*3'],
  ['Q3: can u slove 2x = 8 for me pls? thanks!', '2*x = 8'],
  ['5!', '5!'],
  ['\ufeffSolve\r\n２x = ８ (2 marks)', '2*x = 8'],
  ['Factorise fully 6x^2 + 9x', '6*x^2 + 9*x'],
  ['Complete the square for x^2 + 6x', 'x^2 + 6*x'],
  ['Solve $2x = 8$ for $x$.', '2*x = 8 for x'],
  ['$5 + $7', '5 + 7 $'],
  ['3 cm × 4 cm', '3*4 cm²'],
  ['3m + 4m', '3*m + 4*m'],
  ['\\begin{cases} x + y = 5 \\\\ x - y = 1 \\end{cases}', 'x + y = 5; x - y = 1'],
  ['x + y = 5\n-x + y = 1', 'x + y = 5; -x + y = 1'],
  ['x+y=5,2x-y=1', 'x + y = 5; 2*x - y = 1'],
  ['2x+y=7 x-y=2', '2*x + y = 7; x - y = 2'],
  ['2x + y = 7, y = 3', '2*x + y = 7; y = 3'],
  ['2x + y, y = 3', '2*x + y at y = 3'],
  ['1,200x = 3,600', '1200*x = 3600'],
  ['1,5x + 3,125', '1.5*x + 3.125'],
  ['0,125 + 1', '0.125 + 1'],
  ['1.200,5 + 10 000', '1200.5 + 10000'],
  ['root((3/4)y^2,4)', 'root(3/4*y^2, 4)'],
  ['3 x 4 = ?', '3*4'],
  ['3 x + 4', '3*x + 4'],
  ['2x-3', '2*x - 3'],
  ['subtract 2x + 1 from 5x', '5*x - (2*x + 1)'],
  ['the difference between 3 and 8', '8 - 3'],
  ['x squared minus four equals 0', 'x^2 - 4 = 0'],
  ['is x = 4 a solution of 2x = 8?', '2*x = 8 at x = 4'],
  ['does the point (1, 3) lie on the line y = 2x + 1', 'y = 2*x + 1 at x = 1 at y = 3'],
  ['Find the value of x that makes 3x = 9 true', '3*x = 9 for x'],
  ['Rearrange v = u + at to make t the subject', 'v = u + a*t for t'],
  ['Make λ the subject of the formula: v = fλ', 'v = f*lambda for lambda'],
  ['d = rt, find t when d = 100 and r = 50', 'd = r*t for t at d = 100 at r = 50'],
  ['Find the zeros of f(x) = x^2 - 4', 'x^2 - 4 = 0'],
  ['solve 2x + 1 => 7', '2*x + 1 >= 7'],
  [
    'Solve the inequality, graph the solution on the number line, and write the solution in interval notation: 4v >= 8',
    '4*v >= 8',
  ],
  ['Solve 2x < 8. Represent the answer on a number line and in interval notation.', '2*x < 8'],
  ['ax + by = c', 'a*x + b*y = c'],
])('%j is read as %s', (text, expected) => expect(summary(text)).toBe(expected));

test.each([
  'hello',
  'abc',
  'a cat',
  'I am 5',
  'factor tax',
  'simplify my life',
  '5 cats + 3 dogs',
  '2x2 + 3x = 0',
  '3 cm + 4 kg',
  'Solve 2x = 8 and tell me a joke',
])('%j is not read as maths', (text) => expect(summary(text)).toBeUndefined());

test.each([
  ['x^2 = 2, giving your answers to 2 d.p.', { rounding: { to: 'places', digits: 2 } }],
  ['x^2 = 2 (3sf)', { rounding: { to: 'figures', digits: 3 } }],
  ['x^2 = 2. Round to the nearest tenth.', { rounding: { to: 'places', digits: 1 } }],
  ['x^2 = 2 to the nearest ten', { rounding: { to: 'places', digits: -1 } }],
  ['x^2 = 2 to the nearest metre', { rounding: { to: 'places', digits: 0, unit: 'm' } }],
  ['Use the quadratic formula to solve x^2 = 2', { method: 'quadratic-formula' }],
  ['Solve by completing the square: x^2 = 2', { method: 'completing-the-square' }],
  ['Factorise and solve x^2 = 2', { method: 'factoring' }],
  ['x^2 = 2, leaving your answer in surd form', { form: 'radical' }],
  ['x^2 = 2. Assume all variables are positive.', { variables: 'positive' }],
])('%s asks for %j', (text, demands) => {
  expect(problemIn(text).asks).toMatchObject([{ ...demands, statements: ['x^2 = 2'] }]);
});

test.each([
  ['1/2x', 1],
  ['6÷2(1+2)', 1],
  ['(1/2)x', 0],
  ['1/(2x)', 0],
  ['3,125 + 1', 1],
  ['1,200 + 1', 0],
])('%s has %i notices', (text, count) => expect(readingOf(text).notices).toHaveLength(count));

test('the preview reads word problems, and is empty for anything else', () => {
  expect(plain(readingOf('20% of 80').problem ?? num(0))).toBe('20%*80');
  expect(readingOf('what is love').problem).toBeUndefined();
  expect(readingOf('').problem).toBeUndefined();
});

describe('declining', () => {
  test.each([
    ['Solve x + 3 = 5 in Spanish', ['Spanish']],
    ['3 + 4 by completing the square', ['by completing the square']],
    ['20% of 80 in interval notation', ['in interval notation']],
    ['20% of 80 kg to the nearest gram', ['to the nearest gram']],
    ['A shirt costs $40 and is 25% off. What is the price of the hat?', ['hat']],
  ])('%s names %j', (text, notUnderstood) => expect(refusal(text)).toMatchObject({ code: 'declined', notUnderstood }));

  test('bad notation is pointed at', () => expect(refusal('Solve 2x + = 3').excerpt).toBe('2x + = 3\n     ^'));

  test.each([
    [' \n', 'empty-input'],
    ['1'.repeat(20_001), 'limit-exceeded'],
    [`Simplify ${'('.repeat(600)}1${')'.repeat(600)}`, 'limit-exceeded'],
    ['Add 1 and 2. '.repeat(1000), 'declined'],
  ])('empty or outsize text %#', (text, code) => expect(refusal(text).code).toBe(code));
});
