import { describe, expect, test } from 'vitest';
import { approximate } from '../../src/expr/numeric.js';
import { parse } from '../../src/expr/parse.js';
import { teach } from '../../src/tutor/teach.js';
import { COORDINATES } from './coordinates-problems.js';
import { GEOMETRY } from './geometry-problems.js';
import { provedLesson } from './proved-lesson.js';

test.each([...GEOMETRY, ...COORDINATES])('%s is %s', (problem, expected) => {
  const { answer } = provedLesson(problem);
  expect([answer?.values.join(', '), answer?.unit].filter(Boolean).join(' ')).toBe(expected);
});

test.each([
  'A rectangle is 4 by 5. Find the cost of painting it at $3 per square metre',
  'Find the area of a square inscribed in a circle of radius 5',
  'A rectangular garden is 4 m by 5 m and has a pond. Find the area of the pond.',
  'Find the surface area of an open cylinder with radius 2 and height 3',
  'area of a rectangle 5 ft 3 in by 2 ft',
  'Find twice the area of a square with side 3',
  'A right triangle has one side 5 and an angle of 30 degrees. Find the hypotenuse.',
  'Graph y = 2x + 1 for x from 0 to 500',
  'Find the slope of y = x^2',
])('declines: %s', (problem) => expect(() => teach(problem)).toThrow(expect.objectContaining({ code: 'declined' })));

test.each([
  ['Find the area of a triangle with sides 1, 2 and 5', /two shorter sides/],
  ['Two angles of a triangle are 100 and 95. Find the third angle', /would be −15/],
  ['A right triangle has hypotenuse 4 and a leg of 5. Find the other leg.', /hypotenuse must be longer/],
  ['Find the area of a circle with radius -3', /radius would be −3/],
  ['slope between (1, 2) and (1, 2)', /points are the same/],
])('refuses with the reason: %s', (problem, reason) => expect(() => teach(problem)).toThrow(reason));

describe('problems made from known answers', () => {
  let seed = 7;
  const next = (most: number): number => {
    seed = (seed * 48271) % 2147483647;
    return 1 + (seed % most);
  };
  const kinds: Record<string, (a: number, b: number, c: number) => [string, number[]]> = {
    width: (a, b) => [`A rectangle has perimeter ${2 * (a + b)} and length ${a}. Find the width.`, [b]],
    linked: (a, b) => [
      `The length of a rectangle is ${b} more than the width. The area is ${a * (a + b)}. Find the width.`,
      [a],
    ],
    trapezoid: (a, b, c) => [`A trapezoid has area ${((a + b) * c) / 2}, bases ${a} and ${b}. Find the height.`, [c]],
    hypotenuse: (a, b) => [`Find the hypotenuse of a right triangle with legs ${a} and ${b}`, [Math.hypot(a, b)]],
    angle: (a, b) => [`A triangle has angles of ${a}° and ${b}°. Find the third angle.`, [180 - a - b]],
    cone: (a, b) => [`volume of a cone with diameter ${a} and height ${b * 1000}`, [(Math.PI * a * a * b * 1000) / 12]],
    slope: (a, b, c) => [`slope through (${-a}, ${b}) and (${c - a}, ${b - a})`, [-a / c]],
    midpoint: (a, b, c) => [`midpoint of (${a - c}, ${-b - 1}) and (${a + c}, ${1 - b})`, [a, -b]],
    vertex: (a, b, c) => [`vertex of y = -${c}x^2 + ${2 * a * c}x - ${b}`, [a, a * a * c - b]],
  };
  test.each(Object.entries(kinds))('%s', (_, make) => {
    for (let round = 0; round < 6; round++) {
      const [problem, expected] = make(next(60), next(60), next(12));
      const values = provedLesson(problem).answer?.values.map((value) => approximate(parse(value)));
      expect(values, problem).toEqual(expected.map((value) => expect.closeTo(value, 5)));
    }
  });
});
