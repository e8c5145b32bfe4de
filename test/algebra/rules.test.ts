import { expect, test } from 'vitest';
import { parse } from '../../src/expr/parse.js';
import { pretty } from '../../src/expr/print.js';
import { RULES } from '../../src/tutor/solve/algebra/rewriting/index.js';
import { settingFor } from '../../src/tutor/solve/algebra/rewriting/setting.js';
import { applied } from '../../src/tutor/solve/step.js';

test.each([
  ['5 - (x - 2)', 'subtract-bracket', '5 − x + 2', 'first-sign-only', '5 − x − 2'],
  ['1 + (x + 3)^2', 'square-binomial', '1 + x² + 6x + 9', 'middle-term-lost', '1 + x² + 3²'],
  ['2y*x^2*x^3', 'add-exponents', '2x⁵y', 'exponents-multiplied', '2yx⁶'],
  ['3x + 1 + 4x', 'collect-like-terms', '7x + 1', 'like-unit-changed', '7x² + 1'],
])('in %s, %s gives the whole next line, and so does its slip', (text, id, right, slip, wrong) => {
  const line = parse(text);
  const setting = settingFor(line, {}, []);
  const [step] = RULES.filter((rule) => rule.id === id).flatMap((rule) =>
    rule.find(line, setting).map((match) => applied(rule, match, setting)),
  );
  const mistake = step?.mistakes?.find((each) => each.slip === slip);
  expect([step, mistake].map((each) => each && pretty(each.after))).toEqual([right, wrong]);
});
