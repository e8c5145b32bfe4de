import { expect, test } from 'vitest';
import { formatNumber, isRightNumber } from '../../src/page/player/numbers.js';
import { DECIMAL, DEGREES, FRACTION } from '../../src/page/player/program.js';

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
  ['30%', 30, true],
  ['$4.50', 4.5, true],
  ['0.33', 1 / 3, true],
  ['0.34', 1 / 3, false],
  ['0.3', 1 / 3, false],
  ['0.13', 0.125, false],
  ['0', 3e-14, false],
  ['1/0', 1, false],
  ['', 0, undefined],
  ['four', 4, undefined],
  ['2 + 2', 4, undefined],
])('typing "%s" for %d is right: %s', (typed, right, expected) => {
  expect(isRightNumber(typed, right)).toBe(expected);
});
