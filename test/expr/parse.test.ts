import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { call, neg, num, power, symbol } from '../../src/expr/build.js';
import { approximate } from '../../src/expr/numeric.js';
import { parse } from '../../src/expr/parse.js';
import { plain, pretty, print } from '../../src/expr/print.js';
import type { Expr } from '../../src/expr/tree.js';
import { StepwiseError } from '../../src/support/errors.js';

describe('reading', () => {
  test.each([
    ['2ab + 3x^2y', '2*a*b + 3*x^2*y'],
    ['-x^2', '-x^2'],
    ['2^3^2', '2^(3^2)'],
    ['2^-1x', '2^(-1)*x'],
    ['1/2x', '1/2*x'],
    ['a*b/2', 'a*b/2'],
    ['3/4 * 2/5', '3/4 * 2/5'],
    ['3/4 ÷ 2/5', '(3/4)/(2/5)'],
    ['3/4 / 2/5', '(3/4)/(2/5)'],
    ['6x^2 ÷ 2x', '6*x^2/(2*x)'],
    ['6 ÷ 2(1 + 2)', '6/2*(1 + 2)'],
    ['12 ÷ 3 × 2', '12/3*2'],
    ['-2 1/3', '-(2 + 1/3)'],
    ['2½ + \\frac12', '(2 + 1/2) + 1/2'],
    ['x² − 3x⁻¹ ≤ √2', 'x^2 - 3*x^(-1) <= sqrt(2)'],
    ['$\\frac{x+1}{2} \\geq \\sqrt[3]{8}\\left(x\\right)$', '(x + 1)/2 >= root(8, 3)*x'],
    ['2[x - {3 - y}]', '2*(x - (3 - y))'],
    ['|a||b| + ||x| - 1|', 'abs(a)*abs(b) + abs(abs(x) - 1)'],
    ['|3 - 2|x||', 'abs(3 - 2*abs(x))'],
    ['sin^2 x + sin 2x cos x', 'sin(x)^2 + sin(2*x)*cos(x)'],
    ['sinx + sin^-1(x) + \\cos 30^\\circ', 'sin(x) + asin(x) + cos(30°)'],
    ['log_2 8 + log10(x) + \\log_{3}(9)', 'log(8, 2) + log(x, 10) + log(9, 3)'],
    ['2pir + πr² + 3xsqrt(2)', '2*pi*r + pi*r^2 + 3*x*sqrt(2)'],
    ['3xyz(x + 1) + abc(a + 1)', '3*x*y*z*(x + 1) + a*b*c*(a + 1)'],
    ['abc = bac', 'a*b*c = b*a*c'],
    ['speed*x_1 + θ', 'speed*x_1 + theta'],
    ['h(a + b)/2 + f(x)', 'h*(a + b)/2 + f(x)'],
    ['on(P, c) and midpoint(A, B) = M', 'on(P, c) and midpoint(A, B) = M'],
    ['x<-3 or 1<x≤2', 'x < -3 or 1 < x <= 2'],
    ['a = 1 => b = 2 => c = 3', '(a = 1 => b = 2) and (b = 2 => c = 3)'],
    ['sum(k, k in 1..n) + mean([3])', 'sum(k, k in 1..n) + mean([3])'],
    ['x = (3 ± √5)/2', 'x = (3 ± sqrt(5))/2'],
    ['3e-4 + .5', '3e-4 + 0.5'],
  ])('%s is %s', (text, expected) => expect(plain(parse(text))).toBe(expected));

  test('known names and words stay whole', () => {
    expect(print(parse('area(sq) + 2e-1 + t1.moved', { known: new Set(['sq', 'e', 't1']) }))).toBe(
      'area(sq) + 2*e - 1 + t1.moved',
    );
    expect(print(parse('mv**2 + q(t) + gamma k_B', { words: true }))).toBe('mv^2 + q(t) + gamma*k_B');
  });

  test.each([
    ['1/2x', 1],
    ['6 ÷ 2(3)', 1],
    ['√2x', 1],
    ['(1/2)x', 0],
    ['x/2 + 1', 0],
    ['e^2x', 1],
    ['2^3t + 1', 1],
    ['e^-kt', 1],
    ['x^1/2', 1],
    ['2^3^2', 1],
    ['x^2y + e^(2x) + x^2/2', 0],
    ['2e-1', 1],
    ['6.626e-34', 0],
    ['5!=120', 1],
    ['n!=120', 1],
    ['x!=3 and 2x+1!=0', 0],
    ['0.(6)', 1],
    ['0.1(6)', 1],
    ['0.1(x + 6)', 0],
    ['a%b', 1],
    ['20%x + 15%(80)', 0],
  ])('%s has %i ambiguous places', (text, count) => {
    const places: number[] = [];
    parse(text, { onAmbiguity: (offset) => places.push(offset) });
    expect(places).toHaveLength(count);
  });

  test.each([
    ['5!=100', '5! = 100'],
    ['5 != 100', '5 != 100'],
    ['n!=n*(n-1)!', 'n! = n*(n - 1)!'],
    ['6!/4!=30', '6!/4! = 30'],
    ['x^2!=4', 'x^2 != 4'],
    ['0.(6)', '2/3'],
    ['12.(09)', '133/11'],
    ['0.1\\overline{6}', '1/6'],
    ['0.83\u0305', '5/6'],
    ['0.5(6)', '0.5*6'],
  ])('%s has its usual meaning, %s', (text, expected) => expect(plain(parse(text))).toBe(expected));

  test.each([
    ['3!!', 1, '3*(3 - 2)*(3 - 4)*… or as (3!)!'],
    ['10 % 3', 3, 'mod(10, 3) or as 10% * 3'],
    ['n % k', 2, 'mod(n, k) or as n% * k'],
    ['4*3!=24', 3, '4*3! = 24 or as 4*3 != 24'],
    ['2 +', 3, 'ends'],
    ['(x + 1', 0, 'never closed'],
    ['x + 1)', 5, 'closes nothing'],
    ['2 3', 2, 'operator is missing'],
    ['x + * 2', 4, 'should come before'],
    ['sqrt(1, 2)', 0, 'takes 1 argument'],
    ['1,200', 1, 'comma'],
    ['x @ 2', 2, 'no meaning'],
    ['\\int x', 0, '\\int'],
  ])('%s fails at %i', (text, offset, message) => {
    expect(() => parse(text)).toThrow(expect.objectContaining({ offset, message: expect.stringContaining(message) }));
  });

  test('limits are named', () => {
    const nest = (depth: number) => `${'2*(1-'.repeat(depth)}x${')'.repeat(depth)}`;
    expect(parse(nest(200)).kind).toBe('product');
    for (const text of [nest(201), `${'-'.repeat(5000)}1`, `1${'/2'.repeat(4000)}`, `x${'°'.repeat(9000)}`]) {
      expect(() => parse(text)).toThrow('200 levels');
    }
    expect(() => parse('1+'.repeat(5001))).toThrow('10,000 characters');
  });

  test('any text gives a tree or one of our errors', () => {
    const pieces = 'x 2 0.5 ( ) [ ] { } | + - * / ^ ÷ = < , ! \\frac \\sqrt sin log_ ² ½ √ and " _ e'.split(' ');
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.array(fc.constantFrom(...pieces, ' ')).map((parts) => parts.join('')),
    );
    const outcome = (source: string, words: boolean) => {
      try {
        return typeof print(parse(source, { words })) === 'string';
      } catch (error) {
        return error instanceof StepwiseError;
      }
    };
    fc.assert(fc.property(text, fc.boolean(), outcome), { seed: 1, numRuns: 4000 });
  });
});

describe('printing', () => {
  test.each([
    ['2*x^2 - sqrt(3)*y <= pi', '2x² − √3·y ≤ π'],
    ['(a + 1) * x*y', '(a + 1)xy'],
    ['a ÷ 27x/y', 'a ÷ (27x/y)'],
    ['1/2*b*h', '(1/2)bh'],
    ['2*3*abs(x_1)', '2 × 3|x₁|'],
    ['5 - -3 + -2', '5 − (−3) + (−2)'],
  ])('%s reads %s', (text, expected) => expect(pretty(parse(text))).toBe(expected));

  const { tree } = fc.letrec<{ tree: Expr }>((tie) => {
    const several = fc.array(tie('tree'), { minLength: 2, maxLength: 3 });
    const pair = fc.tuple(tie('tree'), tie('tree'));
    return {
      tree: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom<Expr>(num(2), num(7), num(0.5), symbol('x'), symbol('y'), parse('2 1/3')),
        tie('tree').map(neg),
        tie('tree').map((arg) => call('sqrt', call('abs', arg))),
        tie('tree').map((base) => power(base, num(-2))),
        several.map((terms): Expr => ({ kind: 'sum', terms })),
        fc
          .tuple(several, fc.constantFrom(undefined, 'times' as const))
          .map(([factors, style]): Expr => ({ kind: 'product', factors, style })),
        fc
          .tuple(pair, fc.constantFrom(undefined, 'obelus' as const))
          .map(([[top, bottom], style]): Expr => ({ kind: 'quotient', top, bottom, style })),
      ),
    };
  });

  test.each([print, plain, pretty])('%o keeps the value', (write) => {
    const values = new Map([
      ['x', 1.37],
      ['y', -2.91],
    ]);
    fc.assert(
      fc.property(tree, (expr) => {
        const expected = approximate(expr, values);
        fc.pre(Math.abs(expected) < 1e6 && Math.abs(expected) > 1e-6);
        expect(approximate(parse(write(expr)), values) / expected, write(expr)).toBeCloseTo(1, 6);
      }),
      { seed: 2, numRuns: 3000 },
    );
  });
});
