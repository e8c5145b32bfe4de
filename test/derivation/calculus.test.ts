import { expect, test } from 'vitest';
import { checkDerivation } from '../../src/derivation/check.js';
import { checkSteps, summary } from './helpers.js';

type Row = [steps: string, verdict: string, ...axioms: string[]];
const judges = (steps: string, verdict: string, ...axioms: string[]): void =>
  expect(summary(checkSteps(steps, { axioms }))).toBe(verdict);

test.each<Row>([
  ['s = integrate(v, (t, 0, t)) -> s = v*t', 'refuted', 'v = a*t'],
  ['s = integrate(v, (t, 0, t)) ; v = a*t -> s = a*t^2', 'refuted'],
  ['s = integrate(v, (t, 0, t)) ; v = a*t -> s = a*t^2/2', 'proved'],
  ['s = integrate(v(u), (u, 0, t)) ; v = a*t -> s = a*t^2/2', 'proved'],
  ['s = integrate(v, (t, 0, t)) -> s = v*t', 'unproved', 'a = v/t'],
  ['s = integrate(v, (t, 0, t)) -> s = v*t', 'proved'],
  ['y = x^2 -> diff(y, x) = 2*x', 'proved'],
  ['m = diff(x*y, x) -> m = y', 'refuted', 'y = x^2'],
  ['W = integrate(P, (V, V1, V2)) -> W = P*(V2 - V1)', 'refuted', 'P*V = n*R*T'],
  ['J = integrate(p, (t, 0, T)) -> J = p*T', 'refuted', 'p = m*v', 'v = a*t'],
  ['F = diff(m*v, t) ; v = a*t -> F = m*a', 'proved'],
  ['F = diff(m*v, t) ; v = a*t -> F = m*a', 'refuted', 'm = m0 - r*t'],
  ['V = laplace_transform(v, t, s) -> V = v/s', 'refuted', 'v = a*t'],
  ['V = laplace_transform(v, t, s) ; v = a*t -> V = a/s^2', 'proved if s > 0'],
])('what the axioms tie to the variable is no constant: %s is %s', judges);

test.each<Row>([
  ['diff(v(t), t) = a ; v(0) = u -> v(t) = u + a*t', 'proved'],
  ['diff(x(t), t) = v -> x(t) - x(t0) = v*(t - t0)', 'proved'],
  ['diff(x(t), t) = v -> x(t) = x(0) + v*t', 'refuted', 'v = a*t'],
  ['diff(N(t), t) = -k*N(t) -> N(t) = N(0)*exp(-k*t)', 'proved'],
  ['diff(N(t), t) = -k*N(t) -> N(t) = N(0)*exp(k*t)', 'refuted'],
  ['diff(T(t), t) = -k*(T(t) - Ta) -> T(t) = Ta + (T(0) - Ta)*exp(-k*t)', 'proved'],
  ['diff(y(t), t) = 2*t -> y(3) - y(1) = 8', 'proved'],
  ['diff(y(t), t) = 2*t -> y(3) - y(1) = 9', 'refuted'],
  ['integrate(diff(y(t), t), (t, 0, T)) = A -> y(T) - y(0) = A', 'proved'],
  ['diff(y(t), t) = y(t)^2 ; y(0) = 1 -> y(t) = 1/(1 - t)', 'unproved'],
  ['y = z ; z = 2*t + 1 -> y(0) = 1', 'proved'],
])('a function, its values and its derivative belong together: %s is %s', judges);

test.each<Row>([
  ['h(t) = 0 -> diff(h(t), t) = 0', 'refuted', 'h(t) = 20 - 5*t^2'],
  ['x1(t) = x2(t) -> diff(x1(t), t) = diff(x2(t), t)', 'refuted', 'x1(t) = 3*t', 'x2(t) = 10 - 2*t'],
  ['diff(h(t), t) = 0 -> h(t) = h(0)', 'refuted', 'h(t) = v0*t - g*t^2/2'],
  [
    'h(t) = v0*t - g*t^2/2 -> diff(h(t), t) = v0 - g*t\ndiff(h(t), t) = v0 - g*t ; diff(h(t), t) = 0 -> t = v0/g',
    'proved if g ≠ 0',
  ],
])('what holds at one instant is no law: %s is %s', judges);

test.each<Row>([
  ['y = integrate((x + 1)^2, x) -> y = (x + 1)^3/3', 'proved'],
  ['F = integrate(2*sin(x)*cos(x), x) -> F = -cos(x)^2', 'proved'],
  ['F = integrate(2*x, x) -> F = x^2 + C', 'proved'],
  ['F = integrate(2*x, x) -> F = x^2 + x', 'refuted'],
  ['diff(N(t), t) = -k*N(t) -> N(t) = C*exp(-k*t)', 'proved'],
])('an antiderivative is fixed up to a constant: %s is %s', judges);

test('the notes name the constants, what varies, and a formula that people read in two ways', () => {
  const notes = (steps: string): string => JSON.stringify(checkSteps(steps).notes);
  expect(notes('s = integrate(v, (t, 0, t)) ; v = a*t -> s = a*t^2/2')).toMatch(
    /v: taken to depend on t.*a: taken not to depend on t/,
  );
  expect(notes('y = e^2x -> 2*y = 2*x*e^2')).toContain('e^2x is read as');
  expect(notes('E = 6.6e-3*f -> 2*E = 13.2e-3*f')).not.toContain('is read as');
});

test.each([
  [9.81, 19.62, 'proved'],
  [5, 10, 'refuted'],
])('a calculation with g = %d beside the axiom g = 9.81', (g, force, status) => {
  const file = `
axioms:
  weight: {equation: "F = m*g"}
  gravity: {equation: "g = 9.81"}
calculations:
  c: {vars: [m, g], values: [2, ${g}], equation: "m*g", tolerance: 1e-3, expected_value: ${force}, expected_symbol: F}`;
  expect(checkDerivation(file).status).toBe(status);
});
