import { describe, expect, test } from 'vitest';
import { decide, decideDefined, decideSolutionSet, findSolution } from '../../src/check/decide.js';
import { parse } from '../../src/expr/parse.js';
import { print } from '../../src/expr/print.js';
import { summary, verdictOn } from './verdicts.js';

test.each([
  ['x^2/x = x', 'x != 0'],
  ['(x^2 + 5x + 6)/(x^2 + x - 2) = (x + 3)/(x - 1)', 'x != -2, x != 1'],
  ['(6x^2*y)/(9x*y^3) = 2x/(3y^2)', 'x != 0, y != 0'],
  ['(2x - 3)/(4x - 6) = 1/2', 'x != 3/2'],
  ['(a - b)/(b - a) = -1', 'b != a'],
  ['1/(1 + 1/x) = x/(x + 1)', 'x != 0, x != -1'],
  ['x/sqrt(x) = sqrt(x)', 'x > 0'],
  ['sqrt(3 - 2x)^2 = 3 - 2x', 'x <= 3/2'],
  ['sqrt(4 - x^2)^2 = 4 - x^2', '-2 <= x <= 2'],
  ['sqrt((x - 1)/(x + 2)) >= 0', 'x < -2 or x >= 1'],
  ['ln(x*y) = ln(x) + ln(y)', 'x > 0, y > 0'],
  ['b^log(x, b) = x', 'x > 0, b > 0, b != 1'],
  ['sin(asin(x)) = x', '-1 <= x <= 1'],
  ['tan(x)*cos(x) = sin(x)', 'cos(x) != 0'],
  ['(x - 1)/(sqrt(x) - 1) = sqrt(x) + 1', 'x >= 0, sqrt(x) - 1 != 0'],
  ['x^0 = 1', 'x != 0'],
  ['0^x = 0', 'x > 0'],
  ['sum(k, k in 1..n) = n*(n + 1)/2', 'integer(n), n >= 0'],
  ['1/x + 1/y = (x + y)/(x*y) ; x > 0', 'y != 0'],
  ['x/(x - 2) = 2/(x - 2) <=> false', 'x != 2'],
])('%s is proved if %s', (claim, conditions) => expect(summary(verdictOn(claim))).toBe(`proved if ${conditions}`));

test.each([
  '(x^2 + 1)/(x^2 + 1) = 1',
  '(x^2 + x + 1)/(x^2 + x + 1) = 1',
  'sqrt(x^2) = abs(x)',
  'ln(exp(x)) = x',
  'x/sqrt(2) = x*sqrt(2)/2',
  '(2 + sin(x))/(2 + sin(x)) = 1',
  'x^2/x = x ; x > 3',
  'x^a*x^b = x^(a + b) ; x > 0',
])('%s needs no condition', (claim) => expect(summary(verdictOn(claim))).toBe('proved'));

test.each([
  ['(a + b)^2 = a^2 + b^2', 'With a = 1, b = 1 the left side is 4 and the right side is 2.'],
  ['sqrt(x^2) = x', 'With x = −1 the left side is 1 and the right side is −1.'],
  ['1/2 + 1/3 = 2/5', 'The left side is 5/6 and the right side is 2/5.'],
  ['0.1 + 0.2 = 0.4', 'The left side is 0.3 and the right side is 0.4.'],
  ['sqrt(2) + sqrt(3) = sqrt(5)', 'The left side is about 3.146 and the right side is about 2.236.'],
  ['cos(10^(-40)) = 1', 'The right side is larger by about 5.00 × 10^−81.'],
  ['atan(3/4) ≈ 36.8°', 'The left side is about 36.870° and the right side is 36.8°.'],
  ['x^2 > 0', 'With x = 0 both sides are 0.'],
  ['x^2 = 4 => x = 2', 'With x = −2, “x² = 4” is true but “x = 2” is not.'],
  ['1 < 3 < 2', '“3 < 2” is false: the left side is 3 and the right side is 2.'],
  ['1 + 1/(a - 2.5) != 1 ; 1 <= a <= 6 ; total', 'With a = 2.5, 1/(a − 2.5) has no value.'],
  ['f(a + b) = f(a) + f(b)', 'With a = 1, b = 1, f(x) = x² the left side is 4 and the right side is 2.'],
])('%s is refuted: %s', (claim, explanation) => expect(verdictOn(claim)).toMatchObject({ explanation }));

test.each([
  ['1/0 = 1/0', 'It is not defined for any values.'],
  ['x = x ; x > 1 ; x < 0', 'The assumptions contradict each other.'],
  ['sqrt(x) >= 0 ; x < 0', 'It is not defined for any values that the assumptions allow.'],
  ['9^9^9^9 > 1', 'Its numbers or powers are too large to check.'],
  ['x + 1', 'It is a value, not a statement.'],
])('%s is unproved: %s', (claim, why) => expect(verdictOn(claim)).toEqual({ status: 'unproved', why }));

describe('solution sets count an undefined side as false', () => {
  test.each([
    ['x/(x - 2) = 2/(x - 2)', 'false', 'proved'],
    ['x/(x - 2) = 2/(x - 2)', 'x = 2', 'refuted'],
    ['x/x = 1', 'x != 0', 'proved'],
    ['x/x = 1', 'true', 'refuted'],
    ['sqrt(x) < 2', '0 <= x < 4', 'proved'],
    ['sqrt(x) < 2', 'x < 4', 'refuted'],
    ['sqrt(-1 - x^2) = 1', 'false', 'proved'],
    ['x^2 = 2', 'x = sqrt(2)', 'refuted'],
  ])('%s has the solutions %s: %s', (problem, answer, status) =>
    expect(summary(decideSolutionSet(parse(problem), parse(answer)))).toBe(status),
  );
});

test.each([
  ['1/(x^2 + 1)', 'proved'],
  ['1/(x^2 - 2)', 'refuted'],
  ['sqrt(x - 1)', 'proved'],
  ['sqrt(2 - x)', 'refuted'],
  ['(1/x, ln(x))', 'proved'],
])('that %s is defined for x ≥ 1 is %s', (value, status) =>
  expect(decideDefined(parse(value), { assume: [parse('x >= 1')] }).status).toBe(status),
);

test('a solution is found only if there is one', () => {
  const found = findSolution([parse('x + y = 1000'), parse('x - y = 7')]);
  expect([...found!].map(([name, value]) => `${name} = ${print(value)}`)).toEqual(['x = 1007/2', 'y = 993/2']);
  expect(findSolution([parse('x^2 < 0')])).toBeUndefined();
});

test('a verdict does not depend on earlier work', () => {
  const claim = parse('sin(x) + sin(3x) < 1.5');
  const first = decide(claim);
  decide(parse('(a + b + c + d)^500 = (d + c + b + a)^500'));
  expect(decide(claim)).toEqual(first);
  expect(first.status).toBe('refuted');
});

test('deeply nested equivalences end within the budget', () => {
  const nested = Array.from({ length: 40 }).reduce<string>((inner, _, at) => `(${inner}) <=> (x_${at} = 1)`, 'x = 1');
  expect(decide(parse(nested)).status).not.toBe('proved');
});
