import { expect, test } from 'vitest';
import { isFound, kindsOf, searchable, searchTerms } from '../../src/support/search.js';

const finds = (query: string, text: string): boolean =>
  isFound(searchTerms(query), searchable(`${text}|${kindsOf(text)}`));

test.each([
  ['<=', 'Solve 2x ≤ 6', 'Solve 2x < 6'],
  ['≥', 'Solve 2x >= 6', 'Solve 2x = 6'],
  ['2x+3=11', 'Solve 2x + 3 = 11', 'Solve 3x + 2 = 11'],
  ['2 x + 3', 'Solve 2x+3=11', 'Solve 2x - 3 = 11'],
  ['x^2 - 9', 'Factor x² − 9', 'Factor x^2 + 9'],
  ['factor x^2-9', 'x^2 - 9: factor it', 'Solve x^2 - 9 = 0'],
  ['inequalities', 'Solve 2x < 6', 'Solve 2x = 6'],
  ['inequality 2x<6', 'Solve 2x < 6', 'Solve 3x < 6'],
  ['system', 'x + y = 3, x - y = 1', 'Evaluate x + y when x = 1, y = 2'],
  ['two-step', 'Two step equations', 'One-step equations'],
  ['two step', 'Two-step equations', 'Two equations'],
  ['y-intercept line', 'The line and its y intercept', 'The line'],
])('%j finds %j and not %j', (query, hit, miss) =>
  expect([finds(query, hit), finds(query, miss)]).toEqual([true, false]),
);
