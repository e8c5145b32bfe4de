import { describe, expect, test } from 'vitest';
import { describeLesson } from '../../src/commands/lesson-verdict.js';
import { pretty } from '../../src/expr/print.js';
import type { Inline } from '../../src/spec/checked.js';
import { aboutTriangle, faultsOf, lesson } from './helpers.js';

test.each([
  ['What is $OA$?', ['OA = a', 'OA = b'], ['a', 'b']],
  ['Which is always true?', ['OA = a', 'OA = b'], ['OA = a', 'OA = b']],
  ['Pick one.', ['OA = a', 'OB = a'], ['OA = a', 'OB = a']],
  ['Which holds next?', ['2x = 8 <=> x = 4', '2x = 8 <=> x = 6'], ['x = 4', 'x = 6']],
])('"%s" shows %j as %j', (prompt, claims, expected) => {
  const options = claims.map((claim) => ({ claim }));
  const task = aboutTriangle({ step: { task: { kind: 'choice', prompt, options } } }).steps[0]?.task;
  const shown = task?.kind === 'choice' ? task.options.flatMap(({ text }) => text) : [];
  expect(shown.map((part) => part.kind === 'math' && pretty(part.expr))).toEqual(expected);
});

describe('angles in degrees', () => {
  test.each([
    [{ claims: ['degrees(angle(A, O, B)) = 90'] }, {}, 'steps[0].claims[0]'],
    [{}, { mark: { is: 'angle(O, A, B)', label: '{angle(O, A, B)}°' } }, 'scene.objects.mark.label'],
  ])('an angle cannot be given a degree sign: %j %j', (step, objects, path) => {
    expect(faultsOf(() => aboutTriangle({ step }, objects))).toMatchObject([{ code: 'already-an-angle', path }]);
  });

  const onCircle = (claim: string) =>
    lesson({
      goal: [claim],
      scene: {
        params: { a: { min: 190, max: 240, value: 215 }, b: { min: 300, max: 350, value: 325 } },
        objects: {
          A: 'polar((0, 0), 4, a°)',
          B: 'polar((0, 0), 4, b°)',
          C: 'point(4, 0)',
          D: 'point(0, 4)',
          first: { is: 'angle(D, A, B)', label: '{angle(D, A, B)}' },
          second: 'angle(B, C, D)',
        },
      },
    }).report;
  test.each([
    ['(first + second)/1° = 180', 'proved'],
    ['(first + second)/1° = 181', 'refuted'],
    ['(first + second)/2° = 180', 'refuted'],
  ])('%s is %s', (claim, status) => expect(onCircle(claim).status).toBe(status));
});

describe('touchPoint', () => {
  const statusOf = (claim: string, min = 4) =>
    lesson({
      goal: [claim],
      scene: {
        params: { r: { min: 2, max: 3, value: 2 }, d: { min, max: 9, value: 7 } },
        objects: {
          O: 'point(1, 2)',
          P: 'O + (d, 0)',
          k: 'circle(O, r)',
          A: 'touchPoint(P, k, 1)',
          B: 'touchPoint(P, k, 2)',
        },
      },
    }).report.status;
  test.each([
    ['on(A, k) and on(B, k)', 'proved'],
    ['perpendicular(OA, PA)', 'proved'],
    ['PA = PB', 'proved'],
    ['A.y < 2 and B.y > 2', 'proved'],
    ['PA = OP', 'refuted'],
  ])('%s is %s', (claim, status) => expect(statusOf(claim)).toBe(status));
  test('the point must stay outside', () => expect(statusOf('PA = PB', 1)).toBe('refuted'));
});

test.each([
  [{ is: 'scale(t1, O, 2)', fill: 'none' }, 'ink'],
  [{ is: 'scale(t1, O, 2)', fill: 'none', color: 'red' }, 'red'],
  [{ is: 'scale(t1, O, 2)' }, 'blue'],
])('%j is drawn in %s', (frame, color) => {
  expect(aboutTriangle({}, { frame }).figure?.shapes.find(({ object }) => object === 'frame')?.color).toBe(color);
});

test('an unproved lesson gives each reason once', () => {
  const { report } = lesson({ step: { task: { kind: 'blank', prompt: 'Well?', answer: '4' } } });
  const text = describeLesson('lesson', report);
  expect(text.match(/The task has no/g)).toHaveLength(1);
  expect(text).toContain('The lesson has no goal.');
});

test.each([
  ['on(O, g)', { g: { is: 'graph(y = 2x)', label: '$y = 2x$' } }, 'O lies on y = 2x'],
  ['on(O, g)', { g: { is: 'graph(y = 2x)', label: '$y = 2x$', name: 'the line' } }, 'O lies on the line'],
  ['tiles(t1, u)', { u: { is: 'polygon(O, A, B)', label: '$ab/2$' } }, 'ab/2 exactly fills t1'],
  ['tiles(t1, u)', { u: 'polygon(O, A, B)' }, 'u exactly fills t1'],
  ['A.x = a', {}, 'x_A = a'],
])('%s with %j reads "%s"', (claim, objects, expected) => {
  const { words, expr } = aboutTriangle({ step: { claims: [claim] } }, objects).steps[0]!.claims[0]!;
  const spoken = (part: Inline): string =>
    'content' in part ? part.content.map(spoken).join('') : 'expr' in part ? pretty(part.expr) : part.text;
  expect(words?.map(spoken).join('') ?? pretty(expr)).toBe(expected);
});
