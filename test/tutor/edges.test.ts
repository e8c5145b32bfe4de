import { expect, test } from 'vitest';
import { checkLesson } from '../../src/spec/lesson.js';
import { teach } from '../../src/tutor/teach.js';

test.each([
  ['1 7/8', 'is its own answer'],
  ['x^2 = 2 to the nearest ten', 'has two roots that round alike'],
])('%s, which %s, is proved', (problem) => expect(checkLesson(teach(problem)).report.status).toBe('proved'));
