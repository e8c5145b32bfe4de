import { expect, test } from 'vitest';
import { formatNumber } from '../../src/page/player/numbers.js';
import { DECIMAL, DEGREES, FRACTION } from '../../src/page/player/program.js';
import { isCopied, isRightValue } from '../../src/page/player/typed.js';

test.each([
  [0.1 + 0.2, DECIMAL, '0.3'],
  [-2.5, DECIMAL, '−2.5'],
  [-1e-17, DECIMAL, '0'],
  [6.125, DECIMAL, '6.125'],
  [Math.SQRT2, DECIMAL, '≈ 1.41'],
  [5.000001, DECIMAL, '≈ 5'],
  [1 / 300, DECIMAL, '≈ 0.0033'],
  [3e-8, DECIMAL, '3 × 10⁻⁸'],
  [2 ** 45, DECIMAL, '35184372088832'],
  [2 ** 70, DECIMAL, '≈ 1.18 × 10²¹'],
  [Number.NaN, DECIMAL, '–'],
  [-17 / 36, FRACTION, '−17/36'],
  [4, FRACTION, '4'],
  [Math.PI, FRACTION, '≈ 3.14'],
  [Math.PI / 3, DEGREES, '60°'],
  [1, DEGREES, '≈ 57.3°'],
])('%d in format %d is shown as %s', (value, format, expected) => {
  expect(formatNumber(value, format).replace('\xa0', ' ')).toBe(expected);
});

test('a rounded value turns = into ≈', () => {
  expect([formatNumber(5, DECIMAL, 1), formatNumber(1 / 3, DECIMAL, 1)]).toEqual(['= 5', '≈\xa00.33']);
});

test.each([
  [' 8 ', 8, true],
  ['8.1', 8, false],
  ['x = 4', 4, true],
  ['−3', -3, true],
  ['3', -3, false],
  ['.75', 0.75, true],
  ['6/8', 0.75, true],
  ['¾', 0.75, true],
  ['3/-4', -0.75, true],
  ['-2 1/2', -2.5, true],
  ['2½', 2.5, true],
  ['21/2', 2.5, false],
  ['1,5', 1.5, true],
  ['1,200', 1200, true],
  ['1,200', 12, false],
  ['50%', 0.5, true],
  ['50 percent', 0.5, true],
  ['0.5%', 0.5, false],
  ['30%', 30, false],
  ['33.3%', 1 / 3, true],
  ['33.4%', 1 / 3, false],
  ['33 1/3%', 1 / 3, true],
  ['13 cm', 13, true],
  ['13m', 13, true],
  ['14 cm', 13, false],
  ['1,200 cm²', 1200, true],
  ['60 km/h', 60, true],
  ['8 square feet', 8, true],
  ['-4°C', -4, true],
  ['2 million', 2, undefined],
  ['5 squared', 5, undefined],
  ['3 fifths', 3, undefined],
  ['13 or 14', 13, undefined],
  ['c² = 169', 169, true],
  ['c^2 = 25 + 144 = 169', 169, true],
  ['∠ABC = 40°', 40, true],
  ['x ≈ 1.41', Math.SQRT2, true],
  ['13²', 169, true],
  ['13²', 13, false],
  ['-3^2', -9, true],
  ['2^-1', 0.5, true],
  ['10 - 3 - 2', 5, true],
  ['12 ÷ 3 × 2', 8, true],
  ['2(3 + 4)', 14, true],
  ['3 x 10⁻²', 0.03, true],
  ['2√3', Math.sqrt(12), true],
  ['sqrt(9 + 16)', 5, true],
  ['9pi cm^2', 9 * Math.PI, true],
  ['9π', 9, false],
  ['(2 + 3', 5, undefined],
  ['2 +', 2, undefined],
  ['2 3', 6, undefined],
  ['$4.50', 4.5, true],
  ['0.33', 1 / 3, true],
  ['0.34', 1 / 3, false],
  ['0.3', 1 / 3, false],
  ['0.13', 0.125, false],
  ['0', 3e-14, false],
  ['1/0', 1, false],
  ['', 0, undefined],
  ['four', 4, undefined],
  ['2 + 2', 4, true],
])('typing "%s" for %d is right: %s', (typed, right, expected) => {
  expect(isRightValue(typed, right)).toBe(expected);
});

test.each([
  ['30%', 30, { '%': 1 }, true],
  ['30', 30, { '%': 1 }, true],
  ['50%', 0.5, { '%': 1 }, false],
  ['a² + b²', 25, { a: 3, b: 4 }, true],
  ['2ab', 24, { a: 3, b: 4 }, true],
  ['2m + 1', 9, { m: 4 }, true],
  ['9 m', 9, { m: 4 }, true],
  ['2m', 9, { m: 4 }, false],
])('typing "%s" for %d, given %o, is right: %s', (typed, right, letters, expected) => {
  expect(isRightValue(typed, right, letters)).toBe(expected);
});

test.each([
  ['51^2 - 49^2', true],
  ['100 * 2', false],
  ['49', false],
])('"%s" only copies the question: %s', (typed, expected) => {
  expect(isCopied(typed, 'What is 51² − 49²?'.normalize('NFKC'))).toBe(expected);
});
