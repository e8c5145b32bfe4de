import { describe, expect, test } from 'vitest';
import { num } from '../../src/expr/build.js';
import { plain } from '../../src/expr/print.js';
import { StepwiseError } from '../../src/support/errors.js';
import { LessonBuilder, unmetDemands } from '../../src/tutor/old/lesson-builder.js';
import { readRequest } from '../../src/tutor/old/reading/read-request.js';
import { Words } from '../../src/tutor/old/reading/words.js';
import { readingOf, teach } from '../../src/tutor/teach.js';

function summary(text: string): string | undefined {
  const { command } = readRequest(text);
  if (!command) return undefined;
  const given = [...command.given].map(([name, value]) => `at ${name} = ${plain(value)}`);
  const parts = [
    command.verb,
    command.maths.map(plain).join('; '),
    command.unknown && `for ${command.unknown}`,
    ...given,
    command.unit,
  ];
  return parts.filter(Boolean).join(' ');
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
  ['12. Solve 2x = 8', 'solve 2*x = 8'],
  ['12.5 + 2', '12.5 + 2'],
  ['(a) -2x = 8', '-2*x = 8'],
  ['(a) - 2', 'a - 2'],
  ['(2) (3)', '2*3'],
  ['Q3: can u slove 2x = 8 for me pls? thanks!', 'solve 2*x = 8'],
  ['5!', '5!'],
  ['\ufeffSolve\r\n２x = ８ (2 marks)', 'solve 2*x = 8'],
  ['Factorise fully 6x^2 + 9x', 'factor 6*x^2 + 9*x'],
  ['Complete the square for x^2 + 6x', 'complete-the-square x^2 + 6*x'],
  ['Solve $2x = 8$ for $x$.', 'solve 2*x = 8 for x'],
  ['$5 + $7', '5 + 7 $'],
  ['3 cm × 4 cm', '3*4 cm²'],
  ['3m + 4m', '3*m + 4*m'],
  ['\\begin{cases} x + y = 5 \\\\ x - y = 1 \\end{cases}', 'x + y = 5; x - y = 1'],
  ['x + y = 5\n-x + y = 1', 'x + y = 5; -x + y = 1'],
  ['x+y=5,2x-y=1', 'x + y = 5; 2*x - y = 1'],
  ['2x+y=7 x-y=2', '2*x + y = 7; x - y = 2'],
  ['2x + y = 7, y = 3', '2*x + y = 7; y = 3'],
  ['2x + y, y = 3', 'evaluate 2*x + y at y = 3'],
  ['1,200x = 3,600', '1200*x = 3600'],
  ['1,5x + 3,125', '1.5*x + 3.125'],
  ['0,125 + 1', '0.125 + 1'],
  ['1.200,5 + 10 000', '1200.5 + 10000'],
  ['root((3/4)y^2,4)', 'root(3/4*y^2, 4)'],
  ['3 x 4 = ?', '3*4'],
  ['3 x + 4', '3*x + 4'],
  ['2x-3', '2*x - 3'],
  ['subtract 2x + 1 from 5x', 'subtract 5*x - (2*x + 1)'],
  ['the difference between 3 and 8', '8 - 3'],
  ['x squared minus four equals 0', 'x^2 - 4 = 0'],
  ['is x = 4 a solution of 2x = 8?', 'check 2*x = 8 at x = 4'],
  ['does the point (1, 3) lie on the line y = 2x + 1', 'check y = 2*x + 1 at x = 1 at y = 3'],
  ['Find the value of x that makes 3x = 9 true', 'solve 3*x = 9 for x'],
  ['Rearrange v = u + at to make t the subject', 'solve v = u + a*t for t'],
  ['Make λ the subject of the formula: v = fλ', 'solve v = f*lambda for lambda'],
  ['d = rt, find t when d = 100 and r = 50', 'solve d = r*t for t at d = 100 at r = 50'],
  ['Find the zeros of f(x) = x^2 - 4', 'solve x^2 - 4 = 0'],
  ['solve 2x + 1 => 7', 'solve 2*x + 1 >= 7'],
  [
    'Solve the inequality, graph the solution on the number line, and write the solution in interval notation: 4v >= 8',
    'solve 4*v >= 8',
  ],
  ['Solve 2x < 8. Represent the answer on a number line and in interval notation.', 'solve 2*x < 8'],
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
  'Solve 2x = 8 for y',
  '2x2 + 3x = 0',
  '3 cm + 4 kg',
  'Solve 2x = 8 and tell me a joke',
])('%j is not read as maths', (text) => expect(summary(text)).toBeUndefined());

test.each([
  ['x^2 = 2, giving your answers to 2 d.p.', { places: 2 }],
  ['x^2 = 2 (3sf)', { figures: 3 }],
  ['x^2 = 2. Round to the nearest tenth.', { places: 1 }],
  ['x^2 = 2 to the nearest ten', { places: -1 }],
  ['x^2 = 2 to the nearest metre', { places: 0, roundingUnit: 'm' }],
  ['Use the quadratic formula to solve x^2 = 2', { method: 'quadratic-formula' }],
  ['Solve by completing the square: x^2 = 2', { method: 'completing-the-square' }],
  ['Factorise and solve x^2 = 2', { method: 'factoring' }],
  ['x^2 = 2, leaving your answer in surd form', { form: 'radical' }],
  ['x^2 = 2. Assume all variables are positive.', { variables: 'positive' }],
])('%s asks for %j', (text, demands) => {
  const request = readRequest(text);
  expect(request).toMatchObject(demands);
  expect(request.command?.maths.map(plain)).toEqual(['x^2 = 2']);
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

  test('a lesson meets only the demands that it says it does', () => {
    const request = readRequest('2 by elimination, as a decimal, to 1 dp');
    const lesson = new LessonBuilder(request, { title: 'Two', problem: num(2) }).honour('form');
    expect(unmetDemands(lesson.finish({ kind: 'value', values: [num(2)] }), request)).toEqual(['method']);
  });

  test('a word problem is finished only when every word and number is used', () => {
    const words = new Words(readRequest('The radius is 4 and the height is 9'));
    expect(words.take(/radius is (\d+)/)?.[1]).toBe('4');
    expect(words.finished('height')).toBe(false);
    words.take(/height is \d+/);
    expect(words.finished()).toBe(true);
  });
});
