import { expect, test } from 'vitest';
import { matchLesson } from '../../src/catalogue/match.js';
import { decide } from '../../src/check/decide.js';
import { approximate } from '../../src/expr/numeric.js';
import { parse } from '../../src/expr/parse.js';
import { teach } from '../../src/tutor/teach.js';
import { provedLesson } from './proved-lesson.js';

test.each([
  ['sin 30°', '1/2'],
  ['find the exact value of cos 45 degrees', '√2/2'],
  ['tan 35° to 2 dp', '0.70'],
  ['Use a calculator to find sin 40°', '≈ 0.6428'],
  ['cos 100°', '≈ −0.1736'],
  ['What is the tangent of 60 degrees?', '√3'],
  ['sin 5 to 2 dp', '0.09'],
  ['sin x = 0.5 where x is an acute angle', 'x = 30°'],
  ['solve for x: tan x = 1', 'x = 45°'],
  ['cos A = 3/5 and A is acute. Find tan A', '4/3'],
  ['a right triangle has opposite 3 and hypotenuse 5, find sin A / cos / tan', '3/5, 4/5, 3/4'],
  ['sin(30)', '1/2'],
  ['find x if tan x = 3/4', 'x ≈ 36.87°'],
  ['sin θ = 0.5, find θ', 'θ = 30°'],
  ['cos A = 0.3, find angle A to the nearest degree', '73°'],
  ['solve \\cos\\theta = \\frac{\\sqrt{3}}{2}', 'θ = 30°'],
  ['sin^-1(0.6)', 'θ ≈ 36.87°'],
  ['a right triangle has opposite 3 and hypotenuse 5, find sin A', '3/5'],
  ['a right triangle has opposite 3 and hypotenuse 5, find cos A', '4/5'],
  ['opposite = 2 cm, adjacent = 4 cm. Find sin θ, cos θ and tan θ', '√5/5, 2√5/5, 1/2'],
  ['If sin A = 5/13, find tan A', '5/12'],
  ['If cos x = 0.6, find sin x', '4/5'],
])('%s is %s', (problem, expected) => expect(provedLesson(problem).answer?.text).toBe(expected));

test.each([
  ['sin', Math.sin],
  ['cos', Math.cos],
  ['tan', Math.tan],
])('%s round the circle', (name, ratio) => {
  for (const degrees of [0, 22.5, 30, 45, 60, 90, 120, 180, 225, 270, 330, 400, -30]) {
    if (name === 'tan' && degrees % 180 === 90) continue;
    const [value = ''] = provedLesson(`${name} ${degrees}°`).answer?.values ?? [];
    expect(approximate(parse(value))).toBeCloseTo(ratio((degrees * Math.PI) / 180), 9);
  }
});

test.each([
  ['sin x = √2/2', '45'],
  ['sin x = 1/√2', '45'],
  ['sin x = √3/2', '60'],
  ['cos x = 1/2', '60'],
  ['cos x = √2/2', '45'],
  ['tan x = 1', '45'],
  ['tan x = √3', '60'],
  ['tan x = 1/√3', '30'],
])('%s at the special angle %s', (problem, angle) => expect(provedLesson(problem).answer?.values).toEqual([angle]));

test('a wrong special angle is not proved', () =>
  expect(decide(parse('sin(x°) = sqrt(2)/2 and x > 0 and x < 180 => x = 45')).status).not.toBe('proved'));

test('says what it assumed', () => {
  expect(teach('sin x = 0.5').notices?.join()).toMatch(/acute angle, in degrees/);
  expect(teach('cos 60').notices?.join()).toMatch(/read as degrees/);
});

test.each([
  ['tan 90°', /has no value/],
  ['sin x = 2', /between −1 and 1/],
  ['opposite 5 and hypotenuse 3, find cos A', /hypotenuse must be longer/],
])('refuses with the reason: %s', (problem, reason) => expect(() => teach(problem)).toThrow(reason));

test.each([
  'solve sin x = 0.5 for 0 < x < 360',
  'sin x = 0.5, find x in radians',
  'sin x = 0.5, find y',
  'sin x = 1/2 x',
  'x sin x = 0.5',
  'find x sin x = 0.5',
  'sin A = 3/5, find sin A / cos A',
  'sin A = 3/5, find sin A cos A',
  'sin A = 3/5, find A and cos A',
  'sin A = 3/5, find cos B',
  'opposite 3 cm and hypotenuse 5 m, find sin A',
  'find the exact value of sin 40°',
])('declines: %s', (problem) => expect(() => teach(problem)).toThrow(expect.objectContaining({ code: 'declined' })));

test.each([
  ['quadrilateral', 360],
  ['pentagon', 540],
  ['hexagon', 720],
  ['octagon', 1080],
])('the angle sum of a %s is worked out, not looked up', (polygon, total) => {
  const problem = `What is the sum of the interior angles of a ${polygon}?`;
  expect(matchLesson(problem)?.name).toBeUndefined();
  expect(provedLesson(problem).answer?.values).toEqual([String(total)]);
});
