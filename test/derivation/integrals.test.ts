import { expect, test } from 'vitest';
import { checkSteps, type Extras, summary } from './helpers.js';

const F = (body: string): string => `fourier_transform(${body}, t, k)`;
const L = (body: string): string => `laplace_transform(${body}, t, s)`;

test.each<[string, string, string, string]>([
  ['V^2/R*exp(-2*t/(R*C)), (t, 0, oo)', 'C*V^2/2', 'proved if R*C > 0', 'C*V^2'],
  ['t*a*exp(-a*t), (t, 0, oo)', '1/a', 'proved if a > 0', '-1/a'],
  ['1/(2*(x + 1)^2), (x, 0, oo)', '1/2', 'proved', '1'],
  ['exp(t), (t, -oo, 0)', '1', 'proved', '-1'],
  ['G/r^2, (r, R, oo)', 'G/R', 'proved if R > 0', '-G/R'],
  ['exp(k*x), (x, 0, 2)', '(exp(2*k) - 1)/k', 'proved if k ≠ 0', 'exp(2*k)/k'],
  ['x^n, (x, 1, 2)', '(2^(n + 1) - 1)/(n + 1)', 'proved if n + 1 ≠ 0', '2^(n + 1)/(n + 1)'],
  ['sin(w*t)^2, (t, 0, 2*pi/w)', 'pi/w', 'proved if w ≠ 0', '2*pi/w'],
  ['exp(-t/T), (t, 0, T)', 'T*(1 - exp(-1))', 'proved', 'T'],
  ['1/(4 + 9*x^2), (x, 0, 2/3)', 'pi/24', 'proved', 'pi/4'],
  ['1/(1 + x^2), (x, -oo, oo)', 'pi', 'proved', '0'],
  ['x/(1 + 3*x^2), (x, 0, 1)', 'ln(4)/6', 'proved', 'ln(4)/2'],
  ['x/(1 + x^2)^2, (x, 0, oo)', '1/2', 'proved', '1'],
  ['exp(-a*x^2), (x, -oo, oo)', 'sqrt(pi/a)', 'proved if a > 0', 'sqrt(pi*a)'],
  ['exp(-x^2), (x, 0, oo)', 'sqrt(pi)/2', 'proved', 'sqrt(pi)'],
  ['x*exp(-2*x^2), (x, 0, oo)', '1/4', 'proved', '1/2'],
  ['d/(x^2 + d^2)^(3/2), (x, -oo, oo)', '2/d', 'proved if d ≠ 0', '1/d'],
])('the integral of %s is %s', (integral, value, outcome, slip) => {
  expect(summary(checkSteps(`W = integrate(${integral}) -> W = ${value}`))).toBe(outcome);
  expect(checkSteps(`W = integrate(${integral}) -> W = ${slip}`).status).toBe('refuted');
});

test.each([
  ['1/r^2, (r, -oo, oo)', '0'],
  ['1/r^2, (r, -1, oo)', '-1'],
  ['1/sqrt(r), (r, 1, oo)', '-2'],
  ['sin(r), (r, 0, oo)', '1'],
  ['exp(-r), (r, -oo, oo)', '0'],
  ['r/(r^2 - 1)^2, (r, 0, oo)', '-1/2'],
])('the divergent integral of %s is not %s', (integral, value) =>
  expect(checkSteps(`W = integrate(${integral}) -> W = ${value}`).status).toBe('unproved'),
);

test.each<[string, string, Extras?]>([
  ['W = integrate(exp(-a*t), (t, 0, oo)) -> W = 1/a', 'refuted', { axioms: ['a = -1'] }],
  ['W = integrate(1/x^2, (x, a, b)) -> W = 1/a - 1/b', 'refuted', { axioms: ['a = -1', 'b = 1'] }],
  [`y = exp(-pi*t^2) -> ${F('y(t)')} = exp(-pi*k^2)`, 'proved'],
  [`y = exp(-pi*t^2) -> ${F('y(t)')} = exp(-k^2)`, 'refuted'],
  [`y = exp(-a*abs(t)) -> ${F('y(t)')} = 2*a/(a^2 + 4*pi^2*k^2)`, 'proved if a > 0'],
  [`y = sin(2*t) -> ${F('y(t)')} = ${F('2*sin(t)*cos(t)')}`, 'proved'],
  [`y = t/(t^2 + 1) -> ${F('y(t)')} = ${F('2*t/(2*t^2 + 2)')}`, 'proved'],
  [`y = sin(t) -> ${F('y(t)')} = 2*${F('sin(t)')}`, 'refuted'],
  [`y = sin(t) -> ${F('y(t)')} = ${F('sin(t)')} + 1`, 'refuted'],
  [`y = sin(t) -> ${F('y(t)')} = fourier_transform(sin(u), u, k)`, 'proved'],
  [`y = sin(t) -> ${F('y(t)')} = fourier_transform(sin(t), t, w)`, 'refuted'],
  [`y = abs(t) -> ${F('y(t)')} = ${F('t')}`, 'refuted'],
  [`y = sqrt(t)^2 -> ${F('y(t)')} = ${F('abs(t)')}`, 'unproved'],
  [`y = sin(t) -> ${F('y(t)')} = sin(t)`, 'refuted'],
  [`${F('y(t)')} = ${F('sin(t)')} -> y = cos(t)`, 'refuted'],
  [`y = sqrt(t)^2 -> y = t\ny = t -> ${L('y(t)')} = 1/s^2`, 'proved if s > 0'],
  ['y = sqrt(t)^2 -> y = t\ny = t -> integrate(y(t), (t, 0, 2)) = 2', 'proved'],
  [`y = sqrt(t) -> ${L('y(t)')} = ${L('t')}`, 'refuted'],
  [`${L('y(t)')} = 1/(s + a) -> y = exp(-a*t)`, 'proved if t > 0'],
  [`${L('y(t)')} = 1/(s + a) -> y = exp(a*t)`, 'refuted'],
  [`${L('y(t)')} = 1/(s*(1 + s*T)) -> y = 1 - exp(-t/T)`, 'proved if t > 0, T ≠ 0'],
  [`${L('y(t)')} = 1/s ; s = 1 -> y = t`, 'unproved'],
  ['y = tan(t) -> integrate(y(t), t) = integrate(tan(2*t), t)', 'refuted'],
  ['y = exp(t)/t -> integrate(y(t), (t, 1, 2)) = integrate(exp(u)/u, (u, 1, 2))', 'proved'],
  ['y = exp(t)/t -> integrate(y(t), (t, 1, 2)) = integrate(exp(t)/t, (t, 1, 2)) + 1', 'refuted'],
])('%s is %s', (steps, outcome, extras) => expect(summary(checkSteps(steps, extras))).toBe(outcome));

test.each([
  'y = sqrt(t)^2 -> y = t\ny = t -> y(-1) = -1',
  'y = sqrt(t)^2 -> y = t\ny = t -> integrate(y(t), (t, -1, 1)) = 0',
  'y*t = z*t -> y = z\ny = z -> y(0) = z(0)',
  `y = z*abs(t) -> y = z*t\ny = z*t -> ${F('y(t)')} = ${F('z(t)*t')}`,
  'y = z*abs(t) -> y = z*t\ny = z*t -> integrate(y(t), (t, -1, 1)) = integrate(z(t)*t, (t, -1, 1))',
  `${L('y(t)')} = 1/s ; s = 1 -> ${L('y(t)')} = 1/s^2\n${L('y(t)')} = 1/s^2 -> y = t`,
])('what holds at some values only is not used at all: %s', (steps) => {
  const { claims } = checkSteps(steps);
  expect(claims.map(({ status }) => status === 'proved')).toEqual([true, false]);
});

test.each([
  ['x = y -> x/0 = y/0', 'The result divides by zero.'],
  ['y = x -> y = 1.000000000001*x', 'its sides differ by about 1e-12'],
])('%s is explained', (steps, words) => expect(checkSteps(steps).verdict).toContain(words));
