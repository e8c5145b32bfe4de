import { expect, test } from 'vitest';
import { neg, num, product, quoted, sum, symbol } from '../../src/expr/build.js';
import { parse } from '../../src/expr/parse.js';
import { changesBetween } from '../../src/page/changes.js';
import { toMathml } from '../../src/page/mathml.js';

/** MathML as a line of text, with ‹› round each part of a two-dimensional form and «» round what is highlighted. */
function reading(mathml: string): string {
  const closers: string[] = [];
  let text = '';
  for (const [token, closing, name = ''] of mathml.matchAll(/<(\/?)(\w+)[^>]*>|[^<]+/g)) {
    if (!name) text += token;
    else if (closing) text += closers.pop();
    else {
      const isStacked = /^m(frac|sup|sub|sqrt|root)$/.test(name);
      text += token.includes('new') ? '«' : isStacked ? `${name.slice(1)}‹` : '';
      closers.push(token.includes('new') ? '»' : isStacked ? '›' : '');
    }
  }
  return text.replace(/\s+/g, ' ').replaceAll('&lt;', '<');
}

test.each([
  ['2*x^2 - 3*x + 1', '2sup‹x2›−3x+1'],
  ['2*3', '2×3'],
  ['x*2', 'x×2'],
  ['2*(1/3)', '2(frac‹13›)'],
  ['2*3^2', '2×sup‹32›'],
  ['2 1/3', '2frac‹13›'],
  ['(a + b)/(2c)', 'frac‹a+b2c›'],
  ['(-3)^2', 'sup‹(−3)2›'],
  ['-3^2', '−sup‹32›'],
  ['(a/b)^(n + 1)', 'sup‹(frac‹ab›)n+1›'],
  ['a - (b - c)', 'a−(b−c)'],
  ['6 ÷ (2*3)', '6÷(2×3)'],
  ['x = 3 ± sqrt(2)', 'x=3±sqrt‹2›'],
  ['abs(x - 1) <= 30%', '|x−1|≤30%'],
  ['sin(theta)^2', 'sup‹sin2›(θ)'],
  ['x_1 != 2.50', 'sub‹x1›≠2.50'],
  ['x < 1 or prime(x)', 'x<1 or x is prime'],
  ['prime(2) and prime(3) and prime(5)', '2,3 and 5 are prime'],
  ['prime(2) and even(4)', '2 is prime and 4 is even'],
  ['6 ÷ (3/4)', '6÷frac‹34›'],
  ['round(4870, -2) = 4900', '4870 to the nearest 100=4900'],
  ['2*round(x, 1) = 3', '2round(x,1)=3'],
])('%s is typeset as %s', (text, expected) => {
  expect(reading(toMathml(parse(text)))).toBe(expected);
});

test.each([
  [product(num(2), num(-3)), '2(−3)'],
  [product(num(2), num(0.5)), '2×0.5'],
  [sum(symbol('x'), product(num(-2), symbol('y'))), 'x+(−2y)'],
  [neg(neg(symbol('x'))), '−(−x)'],
  [neg(sum(symbol('x'), num(1))), '−(x+1)'],
])('a built tree gets the brackets and signs it needs: %#', (expr, expected) => {
  expect(reading(toMathml(expr))).toBe(expected);
});

test('only a long formula is cut into pieces that can wrap', () => {
  const pieces = (text: string): number => toMathml(parse(text)).split('<math>').length - 1;
  expect(pieces('2x + 3 = 11')).toBe(1);
  expect(pieces('x^5 + 5x^4 + 10x^3 + 10x^2 + 5x + 1 = (x + 1)^5')).toBeGreaterThan(2);
});

test('quoted words stay words', () => {
  expect(toMathml(quoted('<b>&'))).toBe('<math><mtext>&lt;b&gt;&amp;</mtext></math>');
});

test.each([
  ['2x + 3 = 11', '2x + 3 - 3 = 11 - 3', '2x+3«−3»=11«−3»'],
  ['2x + 3 - 3 = 11 - 3', '2x = 8', '2x=«8»'],
  ['2x = 8', '2x/2 = 8/2', 'frac‹2x«2»›=frac‹8«2»›'],
  ['1 + 2*3 + 4', '1 + 6 + 4', '1+«6»+4'],
  ['5 - 2*3', '5 - 6', '5−«6»'],
  ['3(x + 2) + 1', '3x + 6 + 1', '«3x»+«6»+1'],
  ['1 + 1 + 2^2', '1 + 1 + 4', '1+1+«4»'],
  ['x - 4 = 1', 'x - 4 + 4 = 1 + 4', 'x−4«+4»=1«+4»'],
  ['2 + 3', '5', '5'],
])('from %s to %s the change is %s', (before, after, expected) => {
  const { expr, marked } = changesBetween(parse(before), parse(after));
  expect(reading(toMathml(expr, { marked }))).toBe(expected);
});
