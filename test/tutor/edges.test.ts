import { expect, test } from 'vitest';
import { checkLesson } from '../../src/spec/lesson.js';
import { teach } from '../../src/tutor/teach.js';

test.each([
  ['1 7/8', 'is its own answer'],
  ['x^2 = 2 to the nearest ten', 'has two roots that round alike'],
  ['Simplify 5st - 2ts', 'ends like an ordinal'],
  ['solve -2 <= 1 - 0x < 6', 'loses its letter'],
  ['solve 2 <= 1 - 0x < 6', 'loses its letter and is false'],
  ['Tom walks 3 km north and then 4 km east. How far is Tom from the start?', 'names its walker twice'],
])('%s, which %s, is proved', (problem) => expect(checkLesson(teach(problem)).report.status).toBe('proved'));

test.each([
  'x^2 = 1 (0sf)',
  'Tom walks 3 km north and then 4 km east. How far is Ann from the start?',
  'Three coins are tossed. What is the probability that all are not heads?',
])('%s is declined', (problem) => expect(() => teach(problem)).toThrow(expect.objectContaining({ code: 'declined' })));
