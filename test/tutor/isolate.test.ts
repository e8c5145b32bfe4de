import { expect, test } from 'vitest';
import { parse } from '../../src/expr/parse.js';
import { pretty } from '../../src/expr/print.js';
import { isolate } from '../../src/tutor/solve/equations/isolate.js';
import { solveFor } from '../../src/tutor/solve/equations/solve-for.js';
import type { Relation } from '../../src/tutor/solve/equations/statements.js';

const line = (text: string) => parse(text) as Relation;

test.each([
  ['3(x - 2) = x + 4', 'x', 'x = 5'],
  ['7 - 2x > 1', 'x', 'x < 3'],
  ['d = r t', 't', 't = d/r'],
])('isolating in %s gives a line for %s', (text, letter, expected) => {
  const found = isolate(line(text), letter);
  expect(found && pretty(found.line)).toBe(pretty(parse(expected)));
});

test('a length takes only the positive root', () => {
  const found = isolate(line('a^2 + 9 = 25'), 'a', { isPositive: true });
  expect(found && pretty(found.line)).toBe('a = 4');
});

test.each([
  ['x^2 - 5x + 6 = 0', ['2', '3']],
  ['sqrt(x + 2) = x', ['2']],
  ['x/(x - 2) = 2/(x - 2)', []],
])('the roots of %s', (text, roots) => {
  expect(solveFor(line(text), 'x')?.roots.map((root) => pretty(root))).toEqual(roots);
});
