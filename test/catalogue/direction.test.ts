import { expect, test } from 'vitest';
import { matchLesson } from '../../src/catalogue/match.js';

test.each([
  ['the base angles are equal when the triangle is isosceles', '012'],
  ['Prove that a triangle with equal base angles is isosceles', undefined],
  ['a triangle is isosceles if its base angles are equal', undefined],
  ['angles opposite equal sides are equal', '012'],
  ['sides opposite equal angles are equal', undefined],
  ['alternate angles are equal when lines are parallel', '008'],
  ['Prove that lines with equal alternate angles are parallel', undefined],
  ['a right angle at the circumference subtends a diameter', undefined],
  ['State and prove Pythagoras theorem', '002'],
  ['Prove the Pythagorean theorem using visual methods', '002'],
])('%s is lesson %s', (request, number) => expect(matchLesson(request)?.name.slice(0, 3)).toBe(number));
