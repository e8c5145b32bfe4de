import { expect, test } from 'vitest';
import { labelsOf, merged } from '../../src/derivation/obligations/conditions.js';
import { relevantTo } from '../../src/derivation/search/relevance.js';
import { parse } from '../../src/expr/parse.js';

const nonZero = (name: string) => parse(`${name} != 0`);
const long = Array.from({ length: 40 }, (_, at) => nonZero(`k_${at}`));

test('a list does not see what was added to its extensions', () => {
  const left = merged(long, [nonZero('a')]);
  const right = merged(long, [nonZero('b'), nonZero('k_3')]);
  const step = [parse('a = b*k_7')];
  expect(labelsOf(relevantTo(step, long))).toEqual(['k_7 ≠ 0']);
  expect(labelsOf(relevantTo(step, left))).toEqual(['k_7 ≠ 0', 'a ≠ 0']);
  expect(labelsOf(relevantTo(step, right))).toEqual(['k_7 ≠ 0', 'b ≠ 0']);
  expect([long, left, right].map((list) => labelsOf(list).length)).toEqual([40, 41, 41]);
  expect(labelsOf(merged(long, [nonZero('a')])).at(-1)).toBe('a ≠ 0');
});

test('a list that gains nothing stays the same list', () => {
  expect(merged(long, [nonZero('k_39')])).toBe(long);
});
