import { expect, test } from 'vitest';
import { faultsOf, lesson } from './helpers.js';

const params = { k: { min: -3, max: 5, value: 2 }, p: { min: 1, max: 2, value: 1 } };
const moving = (g: string | object, motion: string, claim = 'k = k') =>
  lesson({ goal: ['p > 0'], scene: { params, objects: { g } }, step: { move: { g: motion }, claims: [claim] } });

test.each([
  ['y = x^2', 'slide(0, k)', 'on((p, p^2 + k), g)', 'proved'],
  ['y = x^2', 'slide(0, k)', 'on((p, p^2), g)', 'refuted'],
  ['y = x^2', 'slide(k, 1)', 'on((p + k, p^2 + 1), g)', 'proved'],
  ['y = x^2', 'slide(k, 1)', 'on((p - k, p^2 + 1), g)', 'refuted'],
  ['x^2 + y^2 = 25', 'slide((1, 1), (2, 3))', 'on((4, 6), g)', 'proved'],
  ['x = 2', 'slide(k, 0)', 'on((2 + k, p), g)', 'proved'],
  ['y = 2x', 'slide(k, p)', 'slope(g) = 2', 'proved'],
])('%s after %s: %s is %s', (equation, motion, claim, status) => {
  expect(moving(`graph(${equation})`, motion, claim).report.status).toBe(status);
});

test.each([
  ['y = (x - 1)^2 + k', 'proved'],
  ['y = (x + 1)^2 + k', 'refuted'],
])('a slid copy labelled %s is %s', (label, status) => {
  const objects = { g: 'graph(y = x^2)', copy: { is: 'slide(g, 1, k)', label: `$${label}$` } };
  expect(lesson({ goal: ['p > 0'], scene: { params, objects } }).report.status).toBe(status);
});

test('a graph cannot carry its old equation to a new place', () => {
  expect(moving({ is: 'graph(y = x^2)', label: '$y = x^2$' }, 'slide(0, k)').report.status).toBe('refuted');
});

test.each([
  ['turn((0, 0), 90°)', { fix: expect.stringContaining('second graph') }],
  ['slide(x, 0)', { code: 'unknown-object' }],
])('%s is refused with a reason', (motion, fault) => {
  expect(faultsOf(() => moving('graph(y = x^2)', motion))).toMatchObject([fault]);
});
