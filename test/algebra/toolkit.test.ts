import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from '../../src/expr/parse.js';
import { plain } from '../../src/expr/print.js';
import { Rational } from '../../src/expr/rational.js';
import { factoredToExpr, factorise } from '../../src/tutor/solve/algebra/factorise.js';
import { polynomialGcd } from '../../src/tutor/solve/algebra/gcd.js';
import { Polynomial, toPolynomial } from '../../src/tutor/solve/algebra/polynomial.js';
import { rootToExpr, simplifyRoot } from '../../src/tutor/solve/algebra/roots.js';
import { simplestNumber } from '../../src/tutor/solve/algebra/surds.js';

const read = (text: string): Polynomial => toPolynomial(parse(text)) as Polynomial;

test.each([
  ['(x + y)^2 - 2xy', 'x^2 + y^2'],
  ['(x - 1)/2 + 0.5', '(1/2)*x'],
  ['1/x', undefined],
  ['x^0.5', undefined],
  ['(a + b + c + d)^500', undefined],
])('%s as a polynomial is %s', (text, expected) => {
  const found = toPolynomial(parse(text));
  expect(found && expected ? found.equals(read(expected)) : found).toBe(expected ? true : undefined);
});

test.each([
  ['x^2 - 1', 'x^2 + 2x + 1', 'x + 1'],
  ['x^2 - 1', 'x^2 + 1', '1'],
  ['a^3 b - a b^3', 'a^2 b + a b^2', 'a^2*b + a*b^2'],
])('the gcd of %s and %s is %s', (a, b, expected) =>
  expect(plain(polynomialGcd(read(a), read(b)).toExpr())).toBe(expected),
);

test.each([
  ['x^4 + 4', 2],
  ['x^4 + 1', 1],
  ['x^4 - 10x^2 + 1', 1],
  ['x^5 + x + 1', 2],
  ['x^5 - x - 1', 1],
  ['x^12 - 1', 6],
  ['x^15 - 1', 4],
  ['x^6 - y^6', 4],
  ['a^3 + b^3 + c^3 - 3abc', 2],
  ['a^3 + b^3 + c^3 - 2abc', 1],
])('%s has %i irreducible factors', (text, count) => {
  const found = factorise(read(text));
  expect(found?.factors).toHaveLength(count);
  expect(found && toPolynomial(factoredToExpr(found))?.equals(read(text))).toBe(true);
});

test('a product of irreducible polynomials is split into just those', () => {
  // Irreducible by Eisenstein's criterion at 3.
  const irreducible = fc
    .tuple(fc.constantFrom(3, -3, 6, 15), fc.array(fc.integer({ min: -3, max: 3 }), { maxLength: 3 }))
    .map(([constant, middle]) => Polynomial.fromCoefficients('x', [constant, ...middle.map((each) => 3 * each), 1]));
  fc.assert(
    fc.property(fc.array(irreducible, { minLength: 1, maxLength: 3 }), (parts) => {
      const found = factorise(parts.reduce((all, part) => all.mul(part)))?.factors ?? [];
      const names = (items: Polynomial[]): string[] => items.map((item) => plain(item.toExpr())).sort();
      expect(names(found.flatMap(({ factor, multiplicity }) => new Array(multiplicity).fill(factor)))).toEqual(
        names(parts),
      );
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([
  [72, 1, 2, '6*sqrt(2)'],
  [70, 1, 2, 'sqrt(70)'],
  [1, 2, 2, 'sqrt(2)/2'],
  [-54, 1, 3, '-3*cbrt(2)'],
  [9, 4, 2, '3/2'],
])('the root of %i/%i with index %i is %s', (top, bottom, index, expected) =>
  expect(plain(rootToExpr(simplifyRoot(Rational.of(top, bottom), index), index))).toBe(expected),
);

test.each([
  ['sqrt(2)*sqrt(8)', '4'],
  ['sqrt(6)*sqrt(10)', '2*sqrt(15)'],
  ['2/(sqrt(5) - 1)', '(1 + sqrt(5))/2'],
  ['pi*3^2/(2*pi^2)', '9/(2*pi)'],
  ['sqrt(-4)', undefined],
  ['1/(1 + pi)', undefined],
])('the number %s is %s', (text, expected) => {
  const found = simplestNumber(parse(text), { oneFraction: true });
  expect(found && plain(found)).toBe(expected);
});
