import { expect, test } from 'vitest';
import { STANDARD } from '../../src/check/strategy.js';
import { num } from '../../src/expr/build.js';
import { parse } from '../../src/expr/parse.js';
import { print } from '../../src/expr/print.js';
import { Rational } from '../../src/expr/rational.js';
import { Algebra } from '../../src/kernel/algebra/atoms.js';
import { encloseClosed } from '../../src/kernel/algebra/enclosure.js';
import { Precision } from '../../src/kernel/algebra/interval.js';
import { normalise } from '../../src/kernel/algebra/normal-form.js';
import { isolateRoots, rationalRoots } from '../../src/kernel/algebra/real-roots.js';
import { polynomialToExpr, simplified } from '../../src/kernel/algebra/to-expr.js';
import { badgeFor } from '../../src/kernel/badge.js';
import { exactValue } from '../../src/kernel/exact.js';
import { isProof, prove } from '../../src/kernel/proof.js';

test.each([
  ['0.1 + 0.2', '3/10'],
  ['(-8)^(2/3)', '4'],
  ['sqrt(9/4)', '3/2'],
  ['round(2.345, 2)', '47/20'],
  ['median(4, 1, 3, 2)', '5/2'],
  ['lcm(4, 6, 0)', '0'],
  ['probability(a + b = 7, a in 1..6, b in 1..6)', '1/6'],
  ['sum(k, k in 1..0)', '0'],
  ['sum(k, k in 3..1)', undefined],
  ['sqrt(2)', undefined],
  ['0^0', undefined],
  ['x', undefined],
  ['9^9^9^9', undefined],
])('the exact value of %s is %s', (text, value) => expect(exactValue(parse(text))?.toString()).toBe(value));

test.each([
  ['pi', '3.1415926535897932384626433832795028841971'],
  ['e', '2.7182818284590452353602874713526624977572'],
  ['ln(2)', '0.6931471805599453094172321214581765680755'],
  ['sqrt(2)', '1.4142135623730950488016887242096980785696'],
  ['sin(1)', '0.8414709848078965066525023216302989996225'],
  ['cos(1)', '0.5403023058681397174009366074429766037323'],
])('%s is enclosed tightly around %s', (text, digits) => {
  const algebra = new Algebra();
  const ends = encloseClosed(algebra, normalise(algebra, parse(text)), 192)!;
  const truncated = ends.map((end) => Rational.of(end.mul(Rational.of(10n ** 40n)).floor(), 10n ** 40n).toFixed(40));
  expect(truncated).toEqual([digits, digits]);
});

test.each([
  ['exp', Math.exp, -6, 6],
  ['ln', Math.log, 0.01, 900],
  ['sin', Math.sin, -40, 40],
  ['cos', Math.cos, -40, 40],
  ['asin', Math.asin, -1, 1],
  ['atan', Math.atan, -50, 50],
] as const)(
  'even with few bits, %s of an interval holds the value at each of its points',
  (name, reference, from, to) => {
    const precision = new Precision(16);
    const at = (step: number): number => from + ((to - from) * step) / 400;
    for (let step = 0; step < 398; step++) {
      const [first, last] = [at(step), at(Math.min(400, step + (step % 3) * (step % 17)))];
      const [low, high] = precision[name]([BigInt(Math.floor(first * 65536)), BigInt(Math.ceil(last * 65536))])!;
      for (const value of [0, 0.2, 0.4, 0.6, 0.8, 0.99].map(
        (share) => reference(first + share * (last - first)) * 65536,
      )) {
        expect(low <= value && value <= high, `${name} from ${first} to ${last}`).toBe(true);
      }
    }
  },
);

test('real roots are isolated, however close or repeated', () => {
  expect(isolateRoots([1n, 0n, 1n])).toHaveLength(0);
  expect(isolateRoots([4n, 0n, -4n, 0n, 1n])).toHaveLength(2);
  expect(isolateRoots([10n ** 30n - 1n, -2n * 10n ** 30n, 10n ** 30n])).toHaveLength(2);
  expect(rationalRoots([6n, -4n, -3n, 2n]).map(String)).toEqual(['3/2']);
});

test.each([
  ['x^4 - 1', ['x + 1', 'x - 1', 'x^2 + 1']],
  ['a*c + a*d + b*c + b*d', ['a + b', 'c + d']],
  ['x^3*y + 2*x^2*y + x*y', ['x', 'x + 1', 'y']],
  ['x^2 + x + 1', ['x^2 + x + 1']],
])('%s has the factors %j', (text, expected) => {
  const algebra = new Algebra();
  const { factors } = algebra.factors(normalise(algebra, parse(text)).top);
  expect(factors.map(({ base }) => print(polynomialToExpr(algebra, base))).sort()).toEqual(expected);
});

test.each([
  ['(x^2 - 1)/(x - 1)', 'x + 1'],
  ['sqrt(8)/2', 'sqrt(2)'],
  ['sin(x)^2 + cos(x)^2', '1'],
  ['1/0', '1/0'],
])('%s simplifies to %s', (text, expected) => expect(print(simplified(parse(text)))).toBe(expected));

test('only the kernel makes a proof, and only with an example that the claim speaks of', () => {
  const goal = { claim: parse('x/x = 1'), assume: [], scope: 'whereDefined' } as const;
  const at = (value: number) => ({ strategy: STANDARD, example: { values: new Map([['x', num(value)]]) } });
  const proof = prove(goal, at(1))!;
  expect(isProof(proof)).toBe(true);
  expect(isProof({ ...proof })).toBe(false);
  expect(prove(goal, at(0))).toBeUndefined();
  expect(prove({ ...goal, scope: 'everywhere' }, at(1))).toBeUndefined();
});

test('the badge needs a real proof of each obligation, and no objection', () => {
  const [first, second] = ['1 + 1 = 2', '2 < 3'].map(
    (text) => ({ claim: parse(text), assume: [], scope: 'whereDefined' }) as const,
  );
  const [one, other] = [first!, second!].map((each) => prove(each, { strategy: STANDARD })!);
  const obligations = [first!, second!];
  expect(badgeFor({ obligations, proofs: [one!, other!] }, ['proved'])).toBe('proved');
  expect(badgeFor({ obligations, proofs: [one!] }, ['proved', 'proved'])).toBe('unproved');
  expect(badgeFor({ obligations, proofs: [one!, { ...one!, of: second! }] }, [])).toBe('unproved');
  expect(badgeFor({ obligations, proofs: [one!, other!] }, ['unproved'])).toBe('unproved');
  expect(badgeFor({ obligations, proofs: [one!, other!] }, ['unproved', 'refuted'])).toBe('refuted');
});
