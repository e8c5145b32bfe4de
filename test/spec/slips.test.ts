import { expect, test } from 'vitest';
import { nearestColor } from '../../src/spec/colors.js';
import { aboutTriangle, lesson } from './helpers.js';

const statusOf = (problem: string, kind: string, values: string[], text?: string) =>
  lesson({ problem, answer: { kind, values, text }, goal: ['1 + 1 = 2'] }).report.status;

test.each([
  ['x^2 = 9', 'system', ['3', '-3'], 'proved'],
  ['x^2 = 9', 'boolean', ['3', '-3'], 'proved'],
  ['x^2 = 9', 'boolean', ['3'], 'refuted'],
  ['decide(prime(7))', 'yes-no', ['true'], 'proved'],
  ['x + 1 = x', 'empty', [], 'proved'],
  ['x + 1 = 1 + x', 'identity', ['all'], 'proved'],
  ['x + y = 3, x - y = 1', 'system', ['2', '1'], 'proved'],
  ['x + y = 3; x - y = 1', 'system', ['1', '2'], 'refuted'],
  ['2x = 8', 'line', ['2*x = 8'], 'unproved'],
  ['factor(x^2 - 1)', 'expression', ['x*x - 1'], 'unproved'],
  ['factor(x^2 + 1)', 'expression', ['x^2 + 1'], 'proved'],
  ['expand((x + 1)^2)', 'expression', ['x*(x + 2) + 1'], 'unproved'],
  ['3 + 4', 'value', ['3 + 4'], 'unproved'],
  ['1 + sqrt(2)', 'value', ['1 + sqrt(2)'], 'proved'],
])('%s with the %s %j and no text is %s', (problem, kind, values, status) =>
  expect(statusOf(problem, kind, values)).toBe(status),
);

test.each([
  ['2x = 1', ['1/2'], '$x = \\frac{1}{2}$', '$x = \\frac{2}{1}$'],
  ['x^2 = 2', ['sqrt(2)', '-sqrt(2)'], '$x = \\pm\\sqrt{2}$', '$x = \\sqrt{2}$'],
  ['sqrt(x + 2) = x', ['2'], 'x = 2 (x = -1 is extraneous)', 'x = -1 (x = 2 is extraneous)'],
  ['2x = 8', ['4'], 'x is 4', 'x is not 4'],
  ['2x = 8', ['4'], 'One solution, 4', 'No solution (4 fails)'],
  ['-2x < 6', ['x > -3'], 'x is greater than -3', 'x is less than -3'],
  ['x = x + 1', [], 'The solution set is empty', 'The solution is 0'],
])('the answer to %s, %j, may read "%s" but not "%s"', (problem, values, right, wrong) => {
  expect([right, wrong].map((text) => statusOf(problem, 'solution', values, text))).toEqual(['proved', 'unproved']);
});

test.each([
  [{ step: { claim: 'a + b = c' } }, 'steps[0].claim is not read'],
  [{ step: { Claims: ['a + b = c'] } }, 'steps[0].Claims is not read'],
  [{ claims: ['a + b = c'] }, 'claims is not read'],
  [{ answers: ['5'] }, 'answers is not read'],
  [{ notes: ['a + b = c'], step: { goal: 'See the square' } }, undefined],
])('maths in a field that is not read keeps the badge away: %j', (fields, reason) => {
  expect(aboutTriangle(fields).report.reasons).toEqual(reason ? [expect.stringContaining(reason)] : []);
});

test.each([
  [{ ab: 'a*b' }, 'proved'],
  [{ ab: 'a*b + 1' }, 'unproved'],
  [{ OA: 'segment(A, O)' }, 'proved'],
  [{ OA: 'segment(O, B)' }, 'unproved'],
  [{ side: { is: 'segment(A, B)', name: 'c' } }, 'proved'],
  [{ side: { is: 'segment(O, B)', name: 'c' } }, 'unproved'],
  [{ g: { is: 'graph(y = a*x - 3)', label: '$a*x - 3$' } }, 'proved'],
  [{ g: { is: 'graph(y = a*x - 3)', label: '$a*x - 4$' } }, 'refuted'],
  [{ g: { is: 'graph(y = a*x - 3)', label: '(2)' } }, 'proved'],
  [{ g: { is: 'graph(y = a*x - 3)', label: '$f(x)$' } }, 'proved'],
])('a name or a label means what it says: %j is %s', (objects, status) => {
  expect(aboutTriangle({}, objects).report.status).toBe(status);
});

test('a scene may have parameters and no objects', () => {
  const scene = { params: { a: { min: 1, max: 2, value: 1 } } };
  expect(lesson({ goal: ['a^2 >= a'], scene }).report.status).toBe('proved');
});

test.each([
  ['α = θ', 'proved'],
  ['α = 2θ', 'refuted'],
])('names may be Greek letters: %s is %s', (goal, status) => {
  const objects = { U: { is: 'point(cos(θ), sin(θ))', drag: 'θ' }, α: 'angle(A, O, U)' };
  const step = { instruction: 'Watch [this](α).', show: ['U', 'α'], controls: ['θ'], set: { θ: 2 } };
  const { report } = aboutTriangle({ goal: [goal], step }, objects, { θ: { min: 0.5, max: 3, value: 1 } });
  expect(report.status).toBe(status);
});

test('colours may be written as in CSS', () => {
  const written = ['Blue', 'lightgreen', 'dark gray', 'brown', '#f00', '#3B82F6', '#111111', 'bleu'];
  expect(written.map(nearestColor)).toEqual(['blue', 'green', 'grey', 'orange', 'red', 'blue', 'ink', 'bleu']);
});

const many = (count: number, make: (at: number) => string): string[] =>
  Array.from({ length: count }, (_, at) => make(at));
const turns = many(1900, (at) => (at === 0 ? 'polygon(O, A, B)' : `turn(k${at - 1}, (1, 1), a)`));

test.each([
  ['limit of work', {}, Object.fromEntries(turns.map((is, at) => [`k${at}`, is]))],
  ['limit of work', { step: { move: { t1: many(3000, () => 'turn((1, 1), a)') } } }, {}],
  ['5,000 claims', { step: { claims: many(5001, (at) => `x + ${at} > x`) } }, {}],
  ['10,000 comparisons', { explanation: many(10_001, (at) => `So ${at} > 0.`).join(' ') }, {}],
  ['100 assumptions', { assume: many(101, (at) => `x != ${at}`) }, {}],
  ['1,000 values', { answer: { kind: 'roots', values: many(1001, String) } }, {}],
])('refuses a lesson past the %s', (words, fields, objects) => {
  expect(() => aboutTriangle(fields, objects)).toThrow(
    expect.objectContaining({ code: 'limit-exceeded', message: expect.stringContaining(words) }),
  );
});
