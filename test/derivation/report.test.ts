import { describe, expect, test } from 'vitest';
import { checkDerivation } from '../../src/derivation/check.js';
import { describeDerivation } from '../../src/derivation/describe.js';
import { checkSteps, type Extras, summary } from './helpers.js';

test.each<[string, string, Extras?]>([
  ['F = m*a -> F*d = m*a*d', 'proved'],
  ['x*y = 1 -> y = 1/x', 'proved'],
  ['w = exp(z) -> z = ln(w)', 'proved'],
  ['U = q*d -> q = U/d', 'proved if d ≠ 0'],
  ['a*c = b*c -> a = b', 'proved if c ≠ 0'],
  ['v^2 = 2*g*h -> v = sqrt(2*g*h)', 'proved if v ≥ 0'],
  ['y = ln(x^2) -> y = 2*ln(x)', 'proved if x > 0'],
  ['U = q*d -> q = U/d\nq = U/d : _1 -> q_1 = U_1/d_1', 'proved if d ≠ 0, d_1 ≠ 0'],
  ['a*c = b*c -> a = b', 'unproved', { strict: true }],
  ['a*c = b*c -> a = b', 'unproved', { strict: true, assume: ['c >= 0'] }],
  ['a*c = b*c -> a = b', 'proved if c ≠ 0', { strict: true, assume: ['c > 0'] }],
  ['a*c = b*c -> a = b', 'proved if c ≠ 0', { strict: true, assume: ['k > 1 and c > k'] }],
  ['a*c = b*c -> a = b', 'proved if c ≠ 0', { strict: true, axioms: ['c = 2'] }],
  ['a*c = b*c -> a = b', 'malformed', { assume: ['a = b'] }],
  ['a = b -> b = a', 'refuted', { assume: ['a > b'] }],
  ['x = y -> x = x', 'malformed'],
  ['P = V*I ; V = I*R -> V*I = P', 'malformed'],
  ['a = b -> a - b = 0\na + b = 0 -> a = -b', 'malformed'],
  ['V = 263.1 -> V/2 = 131.55', 'proved', { axioms: ['V = sqrt(3)*U', 'U = 152.0'] }],
  ['V = 273.1 -> V/2 = 136.55', 'refuted', { axioms: ['V = sqrt(3)*U', 'U = 152.0'] }],
  ['g = 9.8 -> g/2 = 4.9', 'refuted', { axioms: ['g = 9.81'] }],
])('%s is %s', (steps, expected, extras) => expect(summary(checkSteps(steps, extras))).toBe(expected));

test.each([
  ['x = y -> x^2 = y^2', true],
  ['F = m*a -> F*d = m*a*d', true],
  ['x = y -> x + 1 = y + 1', false],
  ['U = q*d -> q = U/d', false],
])('%s goes one way only: %s', (steps, oneWay) => expect(checkSteps(steps).claims[0]?.oneWay).toBe(oneWay));

test.each([
  ['v = u + a*t -> a = (v + u)/t', 'One sign would mend it: a = (v - u)/t'],
  ['K = m*v^2/2 -> v^2 = K/m', 'One factor would mend it: v^2/2 = K/m'],
  ['V = I*R -> I = R/V', 'Turning one fraction over would mend it: I = V/R'],
])('%s gets a suggestion', (steps, suggestion) => expect(checkSteps(steps).claims[0]?.suggestion).toBe(suggestion));

test('every wrong step is reported at its place, and a right one between them is not', () => {
  const report = checkSteps('a = b -> a = b + 1\na = b + 1 -> a - 1 = b\na - 1 = b -> a = 2*b', { file: 'slips.yaml' });
  expect(report.claims).toMatchObject([
    { status: 'refuted', line: 5, column: 5, counterexample: { a: '1', b: '1' } },
    { status: 'proved', line: 6, restsOn: 5 },
    { status: 'refuted', line: 7 },
  ]);
  expect(report.verdict).toMatch(/^Error! Math proofs are invalid: line 5: /);
  expect(describeDerivation(report)).toContain('slips.yaml:5:5: wrong: The result does not follow: with a = 1, b = 1');
  expect(JSON.parse(JSON.stringify(report))).toStrictEqual(report);
});

describe('calculations', () => {
  const calculated = (
    steps: string,
    formula: string,
    inputs: Record<string, unknown>,
    target: string,
    value: unknown,
  ) => {
    const fields = `vars: [${Object.keys(inputs)}], values: [${Object.values(inputs)}], equation: "${formula}"`;
    const tail = `calculations:\n  one: {${fields}, tolerance: 1e-3, expected_value: ${value}, expected_symbol: ${target}}`;
    return checkSteps(steps, { tail });
  };
  const distance = 'd = v*t -> v*t = d';

  test.each<[string, string, Record<string, unknown>, string, unknown, string]>([
    [distance, 't*v', { v: '3e-4', t: '4.7E3' }, 'd', 1.41, 'proved'],
    [distance, 'v*t', { v: 1000, t: 1 }, 'd', 1000.9, 'proved'],
    [distance, 'v*t', { v: 1000, t: 1 }, 'd', 1001, 'refuted'],
    [distance, 'v*t', { v: 1e-9, t: 1 }, 'd', 2e-9, 'refuted'],
    [distance, 'v*t', { v: 0, t: 1 }, 'd', 0, 'proved'],
    [distance, 'v*t', { v: 0, t: 1 }, 'd', 1e-9, 'refuted'],
    [distance, 'v*t', { v: 3, t: 4 }, 't', 12, 'malformed'],
    [distance, 'v*t', { v: 3, t: '.inf' }, 'd', 12, 'malformed'],
    [distance, 'v*t', { v: 3 }, 'd', 12, 'malformed'],
    [distance, 'v_1*t', { v_1: 3, t: 4 }, 'd', 12, 'proved'],
    [distance, 'm*g', { m: 3, g: 4 }, 'd', 12, 'malformed'],
    ['d = v*t -> v = d/t', 'd/t', { d: 1, t: 0 }, 'v', 1, 'refuted'],
    ['a*c = 2*b*c -> a = 2*b', '2*b', { b: 1, c: 1 }, 'a', 2, 'proved'],
    ['a*c = 2*b*c -> a = 2*b', '2*b', { b: 1, c: 0 }, 'a', 2, 'refuted'],
    ['y = sqrt(x) -> sqrt(x) = y', 'sqrt(x)', { x: -1 }, 'y', 1, 'refuted'],
    ['y = sin(pi*x) -> sin(pi*x) = y', 'sin(pi*x)', { x: 1 }, 'y', 0, 'proved'],
    ['y = gamma(x) -> gamma(x) = y', 'gamma(x)', { x: 2.5 }, 'y', 1.3293, 'proved'],
    ['y = erf(x) -> erf(x) = y', 'erf(x)', { x: 1 }, 'y', 0.8427, 'proved'],
    ['y = log(x) -> log(x) = y', 'log(x)', { x: 20 }, 'y', 2.9957, 'proved'],
    ['y = h*exp(-x) -> h*exp(-x) = y', 'h*exp(-x)', { h: 6.6e-34, x: 300 }, 'y', 3.3978e-164, 'proved'],
    ['W = integrate(x^2, (x, 0, b)) -> W = b^3/3', 'integrate(x^2, (x, 0, b))', { b: 3 }, 'W', 9, 'proved'],
  ])('%s: %s at %j gives %s = %s: %s', (steps, formula, inputs, target, value, status) => {
    expect(calculated(steps, formula, inputs, target, value).status).toBe(status);
  });

  test('a renaming is told of', () => {
    expect(calculated(distance, 'v_1*t', { v_1: 3, t: 4 }, 'd', 12).notes[0]?.message).toContain('v_1 for v');
  });
});

test('a long product is rearranged without being multiplied out', () => {
  const long = Array.from({ length: 25 }, (_, at) => `(a${at} + b${at})`).join('*');
  expect(checkSteps(`y = ${long} -> y - 1 = ${long} - 1`).status).toBe('proved');
  expect(checkSteps(`y = ${long} -> y - 1 = ${long} + 1`).status).toBe('refuted');
});

test('the conditions of one theorem do not bind another', () => {
  const theorem = (name: string, sign: string): string => `${name}: {equation: "x^2 = a -> x = ${sign}sqrt(a)"}`;
  const text = `axioms: {square: {equation: "x^2 = a"}}\n${theorem('up', '')}\n${theorem('down', '-')}`;
  expect(summary(checkDerivation(text))).toBe('proved if x ≥ 0, x ≤ 0');
});
