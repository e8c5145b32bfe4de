import fc from 'fast-check';
import { expect, test } from 'vitest';
import { num } from '../../src/expr/build.js';
import { parse } from '../../src/expr/parse.js';
import { Rational } from '../../src/expr/rational.js';
import type { Expr } from '../../src/expr/tree.js';
import { substitute } from '../../src/expr/walk.js';
import { exactValue } from '../../src/kernel/exact.js';
import { NumericProgram } from '../../src/page/numeric.js';
import { createMachine } from '../../src/page/player/machine.js';

/** Runs `expr` as a page does: compiled once, sent as JSON, and then given the values. */
function run(expr: Expr, a: number, b: number): number {
  const numbers = new NumericProgram([
    { name: 'a', value: 1 },
    { name: 'b', value: 1 },
  ]);
  const term = numbers.term(expr);
  const machine = createMachine(JSON.parse(JSON.stringify(numbers.code)));
  machine.read(term);
  machine.write(0, a);
  machine.write(1, b);
  return machine.read(term);
}

const kernelValue = (expr: Expr, a: number, b: number): number | undefined =>
  exactValue(
    substitute(
      expr,
      new Map([
        ['a', num(Rational.fromNumber(a))],
        ['b', num(Rational.fromNumber(b))],
      ]),
    ),
  )?.toNumber();

test.each([
  ['sqrt(a^2 + b^2)', 3, 4],
  ['a^(2/3) + root(a, 3) + cbrt(a)', -8, 0],
  ['round(a/b, 2) + round(-a/2)', 5, 8],
  ['floor(a/b) + ceil(a/b)', 0.3, 0.1],
  ['mod(a, b) + gcd(a, b) + lcm(a, b)', -12, 18],
  ['choose(a, b) + b!', 7, 3],
  ['mean(a, b, 7) + median(a, b, 7, 1) + range(a, b, 7) + mode(a, b, 7, b)', 2, 9],
  ['sum(k^2, k in 1..a)', 6, 0],
  ['count(prime(k), k in 1..a)', 30, 0],
  ['probability(odd(j + k), j in 1..a, k in 1..b)', 3, 5],
  ['count(j + k >= a, j in [1, 5], k in 1..b)', 6, 5],
  ['a% * b + abs(-a) + min(a, b) + max(a, b) + sign(-b)', 20, 80],
])('%s at a = %d, b = %d has the value that the kernel gives', (text, a, b) => {
  expect(run(parse(text), a, b)).toBeCloseTo(kernelValue(parse(text), a, b)!, 9);
});

test.each([
  ['sin(a°) + cos(b°)', 30, 60, 1],
  ['log(a) + log(b, 2) + ln(e)', 100, 8, 6],
  ['acos(a + b + 0.7)', 0.1, 0.2, 0],
  ['a + b = 0.3', 0.1, 0.2, 1],
  ['a + b > 0.3', 0.1, 0.2, 0],
  ['a + b = 0.3000001', 0.1, 0.2, 0],
  ['1 < a <= b', 2, 2, 1],
  ['1 < a < b', 2, 2, 0],
  ['a != 2 or not b = 3', 2, 3, 0],
  ['a ≈ 3.14', Math.PI, 0, 1],
  ['a ≈ 3.15', Math.PI, 0, 0],
  ['(a, b) = (2, 3)', 2, 3, 1],
  ['1/a', 0, 0, Number.NaN],
  ['1/a != 2', 0, 0, 0],
  ['sqrt(a)', -1, 0, Number.NaN],
])('%s at a = %d, b = %d is %d', (text, a, b, expected) => {
  const value = run(parse(text), a, b);
  if (Number.isNaN(expected)) expect(value).toBeNaN();
  else expect(value).toBeCloseTo(expected, 7);
});

test('random arithmetic agrees with the kernel', () => {
  const { formula } = fc.letrec<{ formula: string }>((tie) => ({
    formula: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom('a', 'b', '2', '7', '0.5'),
      fc
        .tuple(tie('formula'), fc.constantFrom('+', '-', '*', '/'), tie('formula'))
        .map((parts) => `(${parts.join(' ')})`),
      fc
        .tuple(fc.constantFrom('abs(#)', '(#)^2', '(-#)', 'floor(#)'), tie('formula'))
        .map(([form, inner]) => form.replace('#', inner)),
    ),
  }));
  const tenths = fc.integer({ min: -60, max: 60 }).map((count) => count / 10);
  const agrees = (text: string, a: number, b: number): void => {
    const exact = kernelValue(parse(text), a, b);
    fc.pre(exact !== undefined);
    expect(Math.abs(run(parse(text), a, b) - exact)).toBeLessThan(1e-9 * Math.max(1, Math.abs(exact)));
  };
  fc.assert(fc.property(formula, tenths, tenths, agrees), { seed: 1, numRuns: 400 });
});

test('a tree that shares its parts compiles to a program of its own size', () => {
  let expr = parse('a + b');
  for (let depth = 0; depth < 40; depth++) expr = { kind: 'sum', terms: [expr, expr] };
  expect(run(expr, 1, 0)).toBe(2 ** 40);
});
