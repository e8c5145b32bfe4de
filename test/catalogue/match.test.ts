import { expect, test } from 'vitest';
import { listExamples } from '../../src/catalogue/examples.js';
import { matchLesson } from '../../src/catalogue/match.js';

const numberOf = (request: string) => matchLesson(request)?.name.slice(0, 3);

test.each([
  ['prove pythagoras', '002'],
  ['Prove the Pythagorean Theorem.', '002'],
  ["Can you show me Pythagoras' theorem, please?", '002'],
  ['why is a²+b²=c²', '002'],
  ['why does c^2 = a^2 + b^2?', '002'],
  ['why is a squared plus b squared equal to c squared', '002'],
  ['prove the pythagorian theorm', '002'],
  ['pythagorus', '002'],
  ['Explain y = mx + b', '006'],
  ['what is y=mx+c', '006'],
  ['slope-intercept form', '006'],
  ['(a + b)² as an area', '007'],
  ['Show that $(x+y)^2 = x^2 + 2xy + y^2$', '007'],
  ['Why are the diagonals of a rhombus perpendicular?', '005'],
  ['area of a trapezium', '003'],
  ['What is the probability of an odd sum when rolling two dice?', '001'],
  ['altitude to the hypotenuse', '004'],
])('"%s" is lesson %s', (request, number) => expect(numberOf(request)).toBe(number));

test.each([
  'pythagoras in 3D',
  'disprove pythagoras',
  'pythagoras with sides 5 and 12',
  'why is a^3 + b^3 = c^3',
  'show that (a+b)^2 = a^2 + b^2',
  'expand (a+b)^2',
  'solve y = mx + b for x',
  'explain y = 2x + 3',
  'the diagonals of a rectangle are perpendicular',
  'probability of an odd product of two dice',
  'prove',
])('"%s" is no lesson', (request) => expect(numberOf(request)).toBeUndefined());

test('the converse of a theorem is not the theorem', () => {
  expect(numberOf('the converse of Pythagoras')).not.toBe('002');
});

test.each(listExamples())('every name of $name finds it', ({ name, title, request, topics }) => {
  const missed = [title, request, ...topics].filter((phrase) => matchLesson(phrase)?.name !== name);
  expect(missed).toEqual([]);
});
