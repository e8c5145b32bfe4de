import { expect, test } from 'vitest';
import { compareAnswers } from '../../src/commands/batch/compare-answers.js';
import type { Answer } from '../../src/spec/schema.js';

const check = (kind: Answer['kind'], values: string[], given: string) =>
  compareAnswers({ answer: { kind, values, text: '' } }, given);

test.each<[Answer['kind'], string[], same: string, differs: string]>([
  ['roots', ['4'], 'x = 4.', 'x = -4'],
  ['roots', ['1/2'], '0.5', '0.6'],
  ['roots', ['1/4'], '2/8', '0.3'],
  ['roots', ['1/3'], '0.33', '0.34'],
  ['roots', ['5/2'], 's = 2 1/2 hours', 's = 2 1/3 hours'],
  ['roots', ['-2', '3'], 'x = 3 or x = −2', 'x = 3'],
  ['roots', ['-2', '3'], '{3; -2}', '3, -2, 0'],
  ['roots', ['2 - sqrt(3)', '2 + sqrt(3)'], 'x = 2 ± √3', 'x = -2 ± √3'],
  ['roots', ['63'], 'x - 12 = 51;x = 63', 'x - 12 = 51;x = 39'],
  ['roots', ['4'], '4', 'no solution'],
  ['roots', ['P/V'], 'I = P/V', 'I = V/P'],
  ['none', [], 'No solution', 'x = 0'],
  ['none', [], '∅', 'all real numbers'],
  ['all', ['all'], 'identity; all real numbers', 'no solution'],
  ['system', ['4', '-1'], '(4, -1)', '(-1, 4)'],
  ['system', ['4', '-1'], 'y = -1, x = 4', 'y = 4, x = -1'],
  ['system', ['1', '200'], '(1,200)', '(1,201)'],
  ['system', ['2', '-8'], 'The numbers are -8 and 2.', 'The numbers are 8 and 2.'],
  ['line', ['x = 2*y'], 'infinitely many solutions', 'no solution'],
  ['line', ['y = 2*x + 1'], '2x - y = -1', 'y = 2x - 1'],
  ['value', ['20900'], '$20,900', '$20,090'],
  ['value', ['3/2'], '1,5', '1,6'],
  ['value', ['30'], '30%', '3%'],
  ['value', ['45'], '45°', '54°'],
  ['value', ['24'], '24 square feet', '42 cm^2'],
  ['value', ['42'], '42 books', '24 books'],
  ['value', ['25*pi'], 'about 78.5', '75.8'],
  ['value', ['8.7'], 'sqrt(75)', 'sqrt(57)'],
  ['expression', ['(x + 2)*(x + 3)'], '(x+3)(x+2)', '(x+3)(x-2)'],
  ['expression', ['5*m'], '5m', '5m^2'],
  ['expression', ['3*abs(x)'], '3x', '9x'],
  ['inequality', ['x > 3'], '3 < x', 'x ≥ 3'],
  ['inequality', ['2 <= x < 5'], '[2, 5)', '(2, 5]'],
  ['inequality', ['2 <= x < 5'], 'x < 5 and x >= 2', 'x < 5 or x >= 2'],
  ['union', ['x < 1', 'x > 2'], '(-∞, 1) ∪ (2, ∞)', '(-∞, 1] ∪ (2, ∞)'],
  ['ratio', ['2', '3'], '4 : 6', '3:2'],
  ['boolean', ['true'], 'yes', 'No. It is not.'],
])('%s %j agrees with "%s" but not with "%s"', (kind, values, same, differs) => {
  expect([check(kind, values, same), check(kind, values, differs)]).toEqual(['same', 'differs']);
});

test.each(['Answers will vary.', 'see the graph', '((', 'yes'])('"%s" is not compared with a number', (given) =>
  expect(check('value', ['4'], given)).toBe('not-compared'),
);
