import { expect, test } from 'vitest';
import { STANDARD } from '../../src/check/strategy.js';
import { parse } from '../../src/expr/parse.js';
import type { Expr } from '../../src/expr/tree.js';
import { type Plan, prove } from '../../src/kernel/proof.js';

const PLAIN: Plan = { strategy: STANDARD };

function follows(claim: string, assume: readonly string[], plan: (assumed: Expr[]) => Partial<Plan>): boolean {
  const assumed = assume.map((each) => parse(each));
  return !!prove({ claim: parse(claim), assume: assumed, scope: 'follows' }, { ...PLAIN, ...plan(assumed) });
}

test('a lemma has to be proved', () => {
  expect(follows('x > 0', ['x > 2'], () => ({ lemmas: [[parse('x > 1'), PLAIN]] }))).toBe(true);
  expect(follows('x > 3', ['x > 2'], () => ({ lemmas: [[parse('x > 4'), PLAIN]] }))).toBe(false);
  expect(follows('x != 0', [], () => ({ lemmas: [[parse('1/x = 1/x'), PLAIN]] }))).toBe(false);
});

test('a plan cannot bring assumptions or equations of its own', () => {
  expect(follows('x = 2', [], () => ({ only: [parse('x = 2')] }))).toBe(false);
  expect(follows('x = 2', [], () => ({ rewrites: [parse('x = 2')] }))).toBe(false);
  expect(follows('x = 2', ['x >= 2'], (rewrites) => ({ rewrites }))).toBe(false);
  expect(follows('sum(k, k in 1..2) = 10', ['k = 5'], (rewrites) => ({ rewrites }))).toBe(false);
});

test('a term that may have no value is not replaced by a symbol', () => {
  expect(follows('1/x = 1/x', [], () => ({ opaque: [parse('1/x')] }))).toBe(false);
});

test.each([
  ['divides(3, 4^n - 1)', ['n >= 0'], 0n],
  ['divides(3, 4^n - 1)', ['integer(n)', 'n >= -1'], 0n],
  ['divides(3, 4^n)', ['integer(n)', 'n >= 0'], 0n],
  ['2^n > n^2', ['integer(n)', 'n >= 0'], 0n],
])('induction does not prove %s from %s', (claim, assume, start) => {
  for (const bases of [0, 1])
    expect(follows(claim, assume, () => ({ induction: { name: 'n', start, bases } }))).toBe(false);
});
